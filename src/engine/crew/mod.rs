//! Helpers' devices, and a spare that can carry on.
//!
//! The letter that confirms a deed waits for the disk. A door keeps what it was told is done, and sends again, in
//! order, what a new host lacks. A spare asks for the journal from where its copy ends, and then for the pictures.

mod deeds;
mod gap;
mod requests;
mod spare;

pub use deeds::{Basket, Deed, Does, moment};
pub use gap::{Gap, Given};
pub use requests::{Attendance, Help, Outcome};
pub use spare::{Copied, Piece, SpareCopy, next_term, piece};

use std::collections::HashMap;

use hall::{Badge, LiveEvent, Lobby, Role, within_limit};
use reply::{Code, Refusal, Reply};
use rules::limits;
use words::say;

use crate::command::{CrewAsk, Kind};
use crate::console::{Answer, ReadAnswer, Turn};
use crate::live::{Guest, live_link};
use crate::paper::links::reach_warning;

/// What the desk has in mind of its crew, and does not store.
#[derive(Default)]
pub struct Backstage {
    /// By the helper's place.
    pub present: HashMap<u32, Attendance>,
    pub gap: Option<Gap>,
    /// Who last had something done, and what kind of thing it was, until the page has taken that in.
    pub done: Option<(Badge, Kind)>,
}

impl Turn<'_> {
    pub(crate) fn crew(&mut self, ask: CrewAsk) -> ReadAnswer {
        Ok(match ask {
            CrewAsk::List => self.list_helpers(),
            CrewAsk::Invite(role) => return self.invite(role),
            CrewAsk::Dismiss(badge) => self.dismiss(badge)?,
            CrewAsk::Checkers(accept) => self.enter_live(LiveEvent::Checkers(accept))?,
            CrewAsk::TakeOver => return self.take_over(),
            CrewAsk::CatchUp(is_wanted) => self.settle_gap(is_wanted)?,
        })
    }

    fn list_helpers(&self) -> Reply {
        let lines = Vec::from_iter(self.state().live.crew().map(|helper| match helper.phone {
            Some(_) => format!("{}.", helper.badge),
            None => say!("helper-has-not-come", helper = helper.badge.to_string()),
        }));
        Reply::new(if lines.is_empty() { say!("no-helpers") } else { lines.join("\n") })
    }

    fn invite(&mut self, role: Role) -> ReadAnswer {
        let live = &self.state().live;
        within_limit(live.crew().count() as u64 + 1, limits::HELPERS as u64, "helpers")?;
        let (is_closed, is_new, lobby) =
            (live.open_room().is_none(), live.room.is_none(), live.lobby);
        if is_closed {
            self.open_room(None)?;
        }
        // On an evening of paper, the big screen must not invite the room to join.
        if is_new {
            self.enter_live(LiveEvent::Lobby(Lobby { door: false, ..lobby }))?;
        }
        self.enter_live(LiveEvent::Invite(role))?;
        let (state, closed) =
            (self.state(), || Refusal::new(Code::NoRelay, say!("open-the-room-first")));
        let helper = state.live.helpers.last().ok_or_else(closed)?;
        let link =
            live_link(state, &self.site(), Some(Guest::Helper(helper))).ok_or_else(closed)?;
        let reply = Reply::new(say!("link-for-helper", helper = helper.badge.to_string()))
            .and(&link.url)
            .and(reach_warning(Some(link.reach)))
            .and_each((role == Role::Spare).then(|| say!("spare-is-trusted")))
            .and_each(is_new.then(|| say!("room-is-for-helpers")));
        Ok(reply.link(link.url))
    }

    fn dismiss(&mut self, badge: Badge) -> Answer {
        let unknown = || say!("no-such-helper", helper = badge.to_string());
        let helper = self.state().live.crew().find(|helper| helper.badge == badge);
        let helper = helper.ok_or_else(|| Refusal::new(Code::UnknownUser, unknown()))?;
        let has_secret = badge.role == Role::Spare && helper.phone.is_some();
        let reply = self.enter_live(LiveEvent::Dismiss(helper.place))?;
        Ok(reply.and_each(has_secret.then(|| say!("removed-spare-has-secret"))))
    }
}

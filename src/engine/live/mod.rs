//! The host's commands for the live room.

mod letters;
mod links;
mod post;
mod seats;

pub use letters::{Letter, OwnWin, Seat, letter};
pub use links::{Guest, Site, helper_pass, live_link, token};
pub use post::{Post, Receipt, Request};

use std::collections::HashMap;

use hall::journal::Act;
use hall::{Arrival, Edition, LiveEvent, Lobby, Phone, Room};
use reply::{Code, Refusal, Reply};
use rules::name::Name;
use rules::{limits, link};
use serde::Deserialize;
use words::wording::cited;
use words::{Phrase, say};

use crate::calling::no_caller::Marks;
use crate::command::{At, LiveAsk};
use crate::console::{Answer, ReadAnswer, Turn};
use crate::crew::next_term;
use crate::describe;
use crate::paper::links::reach_warning;

/// What the room has in mind and does not store.
#[derive(Default)]
pub struct Foyer {
    /// The latest false shouts, one for each player.
    pub misses: Vec<Miss>,
    pub marks: Marks,
    /// When Bingo was last pressed on each phone, by its own clock.
    pressed: HashMap<Phone, u64>,
}

pub struct Miss {
    pub name: Name,
    pub why: Phrase,
    /// The game, and how many calls it had had.
    pub when: (u32, u16),
}

/// A room's keys, once its relay has been reached.
#[derive(Deserialize)]
pub struct Reached {
    pub secret: String,
    pub code: String,
}

impl Turn<'_> {
    pub(crate) fn live(&mut self, ask: LiveAsk) -> ReadAnswer {
        let lobby = self.state().live.lobby;
        Ok(match ask {
            LiveAsk::Status => self.live_status(),
            LiveAsk::On(relay) => return self.open_room(relay),
            LiveAsk::NewLink { phones } => return self.new_link(phones),
            LiveAsk::Off if self.state().live.is_open => self.enter_live(LiveEvent::Close)?,
            LiveAsk::Off => self.live_status(),
            LiveAsk::Cards(cards) => self.set_lobby(Lobby { cards, ..lobby })?,
            LiveAsk::Approval(approval) => self.set_lobby(Lobby { approval, ..lobby })?,
            LiveAsk::Door(door) => self.set_lobby(Lobby { door, ..lobby })?,
            LiveAsk::Daubs(daubs) => self.set_lobby(Lobby { daubs, ..lobby })?,
            LiveAsk::Admit(name) => self.admit(name.as_ref())?,
            LiveAsk::Refuse(name) => self.refuse(name.as_ref())?,
        })
    }

    pub(crate) fn enter_live(&mut self, event: LiveEvent) -> Answer {
        let said = describe::live(self.state(), &event);
        self.record(Act::Live(event))?;
        Ok(Reply::new(said + "."))
    }

    /// `relay` is nothing for the one chosen before, and holds nothing for the site's own.
    pub(crate) fn open_room(&mut self, relay: Option<Option<String>>) -> ReadAnswer {
        self.may_change()?;
        let live = &self.state().live;
        let (last, is_open) = (live.room.clone(), live.open_room().is_some());
        let relay = relay.unwrap_or_else(|| last.as_ref()?.relay.clone());
        if !is_open || last.as_ref().is_some_and(|room| room.relay != relay) {
            link::check_relay_from(self.host.address().as_deref(), relay.as_deref())?;
            let (count, most) = (self.state().seated().count(), limits::PUBLIC_PHONES);
            if relay.as_deref() == Some(link::PUBLIC_RELAYS) && count > most {
                let why = say!("too-many-phones-for-public-relays", most = most, count = count);
                return Err(Refusal::new(Code::Limit, why).into());
            }
            let secret = last.as_ref().map(|room| room.secret.as_str());
            let Reached { secret, code } = self.host.reach_relay(secret, relay.as_deref())?;
            // The seats of a room that a saved file has left out are of no use in another.
            if last.is_none() && self.state().live.phones().next().is_some() {
                self.enter_live(LiveEvent::Unseat)?;
            }
            let term = Some(next_term(self.state(), self.host.now(), None));
            let room = Room { secret, code, relay, term, edition: Edition::Second };
            self.enter_live(LiveEvent::Open(room))?;
        }
        self.hand_out()?;
        self.put_next_on_desk()?;
        Ok(self.live_status())
    }

    fn new_link(&mut self, keeps_phones: bool) -> ReadAnswer {
        self.may_change()?;
        let closed = || Refusal::new(Code::NoRelay, say!("open-the-room-first"));
        let relay = self.state().live.open_room().ok_or_else(closed)?.relay.clone();
        let Reached { secret, code } = self.host.reach_relay(None, relay.as_deref())?;
        if !keeps_phones {
            self.enter_live(LiveEvent::Unseat)?;
        }
        let room = Room { secret, code, relay, term: None, edition: Edition::Second };
        self.enter_live(LiveEvent::Move(room))?;
        let phones = match keeps_phones {
            true => say!("phones-move-over"),
            false => say!("phones-need-new-links"),
        };
        let told = say!("room-has-new-link", phones = phones);
        let status = self.live_status();
        Ok(Reply { text: format!("{told}\n{}", status.text), brief: Some(told), ..status })
    }

    fn live_status(&self) -> Reply {
        let state = self.state();
        let Some((room, link)) = state.live.open_room().zip(live_link(state, &self.site(), None))
        else {
            return Reply::new(say!("how-to-open-the-room"));
        };
        let waiting = &state.live.waiting;
        let names = describe::arrivals(waiting.iter());
        let players = state.seated().count();
        let reply = Reply::new(say!("room-is-open-with-code", code = &room.code))
            .and(&link.url)
            .and(reach_warning(Some(link.reach)))
            .and_each(
                self.is_public()
                    .then(|| say!("room-is-on-public-relays", most = limits::PUBLIC_PHONES)),
            )
            .and(say!(
                "lobby-and-players-so-far",
                lobby = describe::lobby(state.live.lobby),
                players = players
            ))
            .and_each((!waiting.is_empty()).then(|| say!("waiting-to-be-admitted", names = names)));
        let brief = Some(say!("room-is-open"));
        Reply { brief, ..reply.link(link.url) }
    }

    pub(crate) fn site(&self) -> Site {
        Site { own: self.host.address(), shared: self.host.shared_address() }
    }

    fn set_lobby(&mut self, lobby: Lobby) -> Answer {
        let state = self.state();
        let is_late = lobby.cards != state.live.lobby.cards
            && state.game.has_begun()
            && state.seated().next().is_some();
        let reply = self.enter_live(LiveEvent::Lobby(lobby))?;
        let count = self.deal_hands()?.len();
        let reply = reply.and_each((count > 0).then(|| say!("hands-changed", count = count)));
        Ok(reply.and_each(is_late.then(|| say!("hands-kept-until-next-game"))))
    }

    /// The one who waits under this name, or all.
    fn waiting(&self, name: Option<&At<Name>>) -> Result<Vec<Arrival>, Refusal> {
        let is_meant =
            |arrival: &&Arrival| name.is_none_or(|name| name.value.key() == arrival.name.key());
        let meant = Vec::from_iter(self.state().live.waiting.iter().filter(is_meant).cloned());
        match name {
            _ if !meant.is_empty() => Ok(meant),
            Some(At { value, span }) => {
                let message = say!("nobody-so-named-waits", name = cited(value.as_str()));
                Err(Refusal::new(Code::UnknownUser, message).at(span))
            }
            None => Err(Refusal::new(Code::UnknownUser, say!("nobody-waits"))),
        }
    }

    fn admit(&mut self, name: Option<&At<Name>>) -> Answer {
        let reply = self.enter_live(LiveEvent::Join(self.waiting(name)?))?;
        self.deal_hands()?;
        Ok(reply)
    }

    fn refuse(&mut self, name: Option<&At<Name>>) -> Answer {
        let meant = self.waiting(name)?;
        self.enter_live(LiveEvent::Refuse(
            meant.iter().map(|arrival| arrival.phone.clone()).collect(),
        ))?;
        let names = describe::arrivals(meant.iter());
        Ok(Reply::new(say!("players-turned-away", names = names)))
    }
}

//! A spare's copy of the hall, and one device taking over from another.

use hall::journal::{self, Act, Bookmark, RecordedHall, Stamp};
use hall::{HallState, LiveEvent};
use reply::{Code, Refusal, Reply};
use rules::deck::MediaId;
use rules::link::PUBLIC_RELAYS;
use rules::variant::Variant;
use serde::{Deserialize, Serialize};
use words::say;

use crate::console::{Answer, ReadAnswer, Turn, summary};
use crate::halls::damaged;

/// Bytes of the journal in one letter. A longer one would keep a shout's answer waiting.
const PIECE: usize = 48 << 10;
/// Terms that can start in one second, which are told apart by their helper's place.
const TERMS: u64 = 100;

/// How far a spare's copy has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Copied {
    pub text: Bookmark,
    /// Whole pictures, and bytes of the next.
    pub pictures: usize,
    pub bytes: usize,
}

/// What comes next in a copy.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Piece {
    /// It fits only the copy that stands here.
    pub after: Copied,
    /// Whether that copy is of another history, so that this starts a new one.
    pub is_afresh: bool,
    pub text: String,
    pub to: Bookmark,
    /// Whether it reaches the journal's end.
    pub is_last: bool,
    /// Whether the spare then has every picture too.
    pub is_all: bool,
    /// The next that the spare lacks, once it has all the text.
    pub picture: Option<MediaId>,
    pub helper: u32,
    pub summary: String,
}

impl Piece {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.picture.is_none()
    }
}

pub fn piece(recorded: &RecordedHall, helper: u32, after: Copied) -> Option<Piece> {
    let (journal, room) = (recorded.journal(), recorded.hall().state().live.room.as_ref()?);
    let is_afresh = journal.bookmark(after.text.bytes) != Some(after.text);
    let from = if is_afresh { 0 } else { after.text.bytes };
    let end = journal.text().floor_char_boundary(from + PIECE);
    let is_last = end == journal.text().len();
    let lacking = journal.pictures().get(if is_afresh { 0 } else { after.pictures });
    let lacking = lacking.filter(|_| room.relay.as_deref() != Some(PUBLIC_RELAYS));
    Some(Piece {
        after,
        is_afresh,
        text: journal.text()[from..end].to_owned(),
        to: journal.bookmark(end)?,
        is_last,
        is_all: is_last && lacking.is_none(),
        picture: lacking.filter(|_| from == end).cloned(),
        helper,
        summary: summary(recorded),
    })
}

#[derive(Deserialize)]
pub struct SpareCopy {
    pub helper: u32,
    /// It may end in mid-line.
    pub text: String,
}

/// It follows the clock, so that the later of two takeovers wins even where neither knows of the other.
pub fn next_term(state: &HallState, now: Stamp, helper: Option<u32>) -> u64 {
    let digits = String::from_iter(now.to_string().chars().filter(char::is_ascii_digit));
    let second = digits.parse().unwrap_or(0).max(state.live.term / TERMS + 1);
    second.saturating_mul(TERMS) + helper.map_or(0, |place| u64::from(place) % (TERMS - 1) + 1)
}

impl Turn<'_> {
    pub(super) fn take_over(&mut self) -> ReadAnswer {
        self.refuse_in_load("live take over")?;
        self.may_change()?;
        let none = || Refusal::new(Code::UnknownHall, say!("this-is-no-spare"));
        let SpareCopy { helper, mut text } = self.host.spare_copy()?.ok_or_else(none)?;
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        let mut recorded = RecordedHall::open(&journal::closed(text))
            .map_err(|damage| damaged(&say!("the-spares-copy"), &damage))?;
        recorded.hall().state().live.room.as_ref().ok_or_else(none)?;
        let term = next_term(recorded.hall().state(), self.host.now(), Some(helper));
        recorded.record(self.host.now(), Act::Live(LiveEvent::TakeOver { helper, term }))?;
        let reply = Reply::new(say!("this-device-has-taken-over", summary = summary(&recorded)));
        Ok(self.replace_hall(recorded, reply)?)
    }

    /// The hall is put away, so that nobody calls on in it by mistake.
    pub(crate) fn step_down(&mut self, term: u64) -> Answer {
        if term <= self.state().live.term {
            return Ok(Reply::new(""));
        }
        self.record(Act::Live(LiveEvent::Outranked(term)))?;
        let told = say!("another-device-has-taken-over", summary = summary(&self.console.recorded));
        let reply = self.replace_hall(RecordedHall::new(Variant::default()), Reply::new(&told))?;
        Ok(Reply { aside: Some(told), ..reply })
    }
}

//! What happens in a live room. The JSON is the saved format.

use rules::ball::Ball;
use rules::card::Daubs;
use rules::id::{CardId, IdSet};
use rules::name::Name;
use serde::{Deserialize, Serialize};

use super::Role;
use crate::Edition;

/// A phone's public key.
pub type Phone = String;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum LiveEvent {
    Open(Room),
    /// The room has a new link. The phones that have a seat are told it.
    Move(Room),
    /// Every phone loses its seat. The players stay.
    Unseat,
    Close,
    /// Phones that wait to be admitted.
    Wait(Vec<Arrival>),
    Refuse(Vec<Phone>),
    Lobby(Lobby),
    Join(Vec<Arrival>),
    Deal {
        /// The deck in use, as rules name it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        deck: Option<Name>,
        /// For each phone's player, all the cards of it that they now have from the room.
        hands: Vec<(Phone, Option<IdSet>)>,
    },
    /// Only those that win. A false shout leaves no record, so nobody can fill the journal with them.
    Shouts {
        game: u32,
        wins: Vec<Shout>,
    },
    /// With no caller: the marks with which a card completes a stage that its last did not.
    Daubs {
        game: u32,
        card: CardId,
        daubs: Daubs,
    },
    /// There is a link for one more helper, who has the next place.
    Invite(Role),
    /// A phone has opened a helper's link.
    Enlist {
        helper: u32,
        phone: Phone,
    },
    Dismiss(u32),
    /// Whether a checker may accept a claim.
    Checkers(bool),
    /// This spare now runs the room.
    TakeOver {
        helper: u32,
        term: u64,
    },
    /// Another device runs the room in this term, so it is closed here.
    Outranked(u64),
    /// The host has been told that the room had come so far.
    Settled(Milepost),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// The host's keys follow from it, and the code from those.
    pub secret: String,
    pub code: String,
    /// Without one, it is the site's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relay: Option<String>,
    /// Phones follow the device whose term is highest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub term: Option<u64>,
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    pub edition: Edition,
}

/// How far a room has come: a term, and how many entries its journal had, other than the live room's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Milepost {
    pub term: u64,
    pub entries: usize,
}

/// Who gets in, and what they get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Lobby {
    pub cards: u8,
    /// Whether a new player waits to be admitted.
    pub approval: bool,
    /// Whether a new player may come at all.
    pub door: bool,
    /// Whether phones may daub by themselves.
    pub daubs: bool,
}

impl Default for Lobby {
    fn default() -> Self {
        Self { cards: 1, approval: false, door: true, daubs: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub phone: Phone,
    /// A new player's name, or the first name of the one at `place`.
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shout {
    pub card: CardId,
    /// Counted from 1.
    pub stage: u8,
    /// The call that it was judged at, where there is a caller.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ball: Option<Ball>,
}

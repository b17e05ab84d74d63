//! The live room's part of a hall: whether it is open, and which phone is whose.
//!
//! What phones do is no step, so an undo passes over it and replays it in a hall that may have changed. A
//! [`LiveEvent`] is therefore never refused: whatever part of it no longer fits is left out. That is a hand whose deck
//! is not in use, whose ids are taken or that would change cards after a first ball, and a shout for another game.
//! A name that is taken gets a number.

mod crew;
mod event;
mod seating;
mod shout;

pub use crew::{Badge, Helper, Role, Transaction};
pub use event::{Arrival, LiveEvent, Lobby, Milepost, Phone, Room, Shout};
pub use shout::Shouted;

use imbl::{OrdMap, Vector};
use rules::id::IdSet;
use rules::limits;

use crate::floor::UserId;
use crate::{HallState, User};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Live {
    /// It stays when the room is closed, so that the same link works again.
    pub room: Option<Room>,
    pub is_open: bool,
    /// The highest that this hall has had, or has heard of.
    pub term: u64,
    pub helpers: Vector<Helper>,
    pub checkers_accept: bool,
    pub lobby: Lobby,
    pub waiting: Vector<Arrival>,
    /// The latest whom the host has turned away.
    pub refused: Vector<Phone>,
    /// In the order in which they came. A removed player's phones stay, so that they can be told.
    seats: OrdMap<u32, (Phone, UserId)>,
    by_phone: OrdMap<String, UserId>,
}

impl Live {
    pub fn open_room(&self) -> Option<&Room> {
        self.room.as_ref().filter(|_| self.is_open)
    }

    pub fn knows(&self, phone: &str) -> bool {
        self.by_phone.contains_key(phone)
    }

    /// Whether a phone may join by name without the host's leave. One that was removed may not.
    pub fn lets_in(&self, phone: &str) -> bool {
        self.lobby.door && !self.lobby.approval && !self.knows(phone)
    }

    pub fn phones(&self) -> impl Iterator<Item = &Phone> {
        self.seats.values().map(|(phone, _)| phone)
    }
}

impl HallState {
    pub fn player_on(&self, phone: &str) -> Option<&User> {
        self.roster.user_at(*self.live.by_phone.get(phone)?)
    }

    pub fn phones_of(&self, user: &User) -> impl Iterator<Item = &Phone> {
        self.live.seats.values().filter(|(_, of)| *of == user.place()).map(|(phone, _)| phone)
    }

    /// Each player who has a phone, with their first, in the order in which they came.
    pub fn seated(&self) -> impl Iterator<Item = (&Phone, &User)> {
        let mut is_listed = vec![false; self.roster.places()];
        self.live.seats.values().filter_map(move |(phone, place)| {
            let is_first = !std::mem::replace(&mut is_listed[*place as usize], true);
            Some((phone, self.roster.user_at(*place).filter(|_| is_first)?))
        })
    }

    /// Gives the cards that it brings into play, or nothing if it also takes some out.
    pub fn enter_live(&mut self, event: &LiveEvent) -> Option<Vec<IdSet>> {
        self.now += 1;
        match event {
            LiveEvent::Open(room) | LiveEvent::Move(room) => {
                if self.live.room.as_ref().is_some_and(|old| old.code != room.code) {
                    self.live.waiting.clear();
                }
                // No device could follow to a room whose link is lost.
                if self.live.room.is_none() || room.secret.is_empty() {
                    self.live.helpers.iter_mut().for_each(|helper| helper.is_removed = true);
                }
                self.live.term = room.term.unwrap_or(self.live.term);
                // A saved file leaves the secret out.
                self.live.room = Some(room.clone()).filter(|room| !room.secret.is_empty());
                self.live.is_open = true;
                self.edition = self.edition.max(room.edition);
            }
            LiveEvent::Unseat => (self.live.seats, self.live.by_phone) = Default::default(),
            LiveEvent::Wait(arrivals) => self.live.waiting.extend(arrivals.iter().cloned()),
            LiveEvent::Refuse(phones) => {
                let Live { waiting, refused, .. } = &mut self.live;
                waiting.retain(|arrival| !phones.contains(&arrival.phone));
                refused.extend(phones.iter().cloned());
                *refused = refused.skip(refused.len().saturating_sub(limits::LIVE_WAITING));
            }
            LiveEvent::Close => self.live.is_open = false,
            LiveEvent::Lobby(lobby) => self.live.lobby = *lobby,
            LiveEvent::Join(arrivals) => arrivals.iter().for_each(|arrival| self.arrive(arrival)),
            LiveEvent::Deal { deck, hands } => {
                // Even where it deals nothing now, it may in a replay, and the hall must then look at its cards again.
                self.change_cards();
                self.note_phones_cards();
                let hands = if *deck == self.game.rules().deck { &hands[..] } else { &[] };
                let dealt = Vec::from_iter(
                    hands.iter().map(|(phone, hand)| self.deal(phone, hand.as_ref())),
                );
                return dealt.into_iter().collect();
            }
            LiveEvent::Shouts { game, wins } if *game == self.game.number => {
                wins.iter().for_each(|&shout| self.game.shout(shout, self.now))
            }
            LiveEvent::Daubs { game, card, daubs }
                if *game == self.game.number && !self.game.has_caller() =>
            {
                self.game.shown.add(*card, Some(daubs.clone()), self.now)
            }
            LiveEvent::Shouts { .. } | LiveEvent::Daubs { .. } | LiveEvent::Settled(_) => {}
            &LiveEvent::Invite(role) => self.live.invite(role),
            LiveEvent::Enlist { helper, phone } => {
                self.live.change_helper(*helper, |helper| helper.phone = Some(phone.clone()))
            }
            &LiveEvent::Dismiss(helper) => {
                self.live.change_helper(helper, |helper| helper.is_removed = true)
            }
            &LiveEvent::Checkers(accept) => self.live.checkers_accept = accept,
            &LiveEvent::TakeOver { helper, term } => {
                self.live.change_helper(helper, |helper| helper.is_removed = true);
                (self.live.term, self.live.is_open) = (term, true);
            }
            &LiveEvent::Outranked(term) => (self.live.term, self.live.is_open) = (term, false),
        }
        Some(Vec::new())
    }
}

//! One simulation, and its division into batches.

use rules::card::TICKETS_IN_STRIP;
use rules::limits;
use rules::pattern::Pattern;
use rules::variant::Variant;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::lists::is_long;
use super::{Room, SimError};

/// Everything that decides a simulation's result.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SimSpec {
    room: Room,
    #[serde(deserialize_with = "read_games")]
    games: u64,
    seed: u64,
}

impl SimSpec {
    pub fn new(pattern: &Pattern, cards: u64, games: u64, seed: u64) -> Result<Self, SimError> {
        Ok(Self { room: Room::new(pattern, cards)?, games: checked_games(games)?, seed })
    }

    pub const fn room(&self) -> &Room {
        &self.room
    }

    pub const fn games(&self) -> u64 {
        self.games
    }

    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// How many batches the games make. Each takes some milliseconds, whatever the room.
    pub fn batches(&self) -> u64 {
        Schedule::new(self).batches()
    }
}

fn checked_games(games: u64) -> Result<u64, SimError> {
    let allowed = (1..=limits::SIMULATED_GAMES).contains(&games);
    if allowed { Ok(games) } else { Err(SimError::Games(games)) }
}

fn read_games<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    checked_games(u64::deserialize(from)?).map_err(de::Error::custom)
}

// Rough costs in nanoseconds. They are constants, not timings, because the batches decide the result.
const BATCH_COST: u64 = 8_000_000;
const ORDER_COST: u64 = 50;
const CARD_COST: u64 = 4;
const SHORT_LIST_CARD_COST: u64 = 8;
const LONG_LIST_CARD_COST: u64 = 80;
const TICKET_COST: u64 = 40;
const WAYS_A_NANOSECOND: u64 = 20;

/// Either several whole games make a batch, or several batches share the cards of one long game.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    games: u64,
    cards: u32,
    batch_games: u64,
    batch_cards: u32,
}

/// Games to play: all the cards of each, or some of the cards of one.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub first_game: u64,
    pub games: usize,
    pub cards: u32,
}

impl Schedule {
    pub fn new(spec: &SimSpec) -> Self {
        let (goal, cards) = (spec.room.goal(), spec.room.cards());
        let ways_cost = goal.ways().count() as u64 / WAYS_A_NANOSECOND;
        let card_cost = match goal.variant() {
            Variant::Ball90 => TICKET_COST,
            Variant::List(_) if is_long(goal) => LONG_LIST_CARD_COST + 2 * ways_cost,
            Variant::List(_) => SHORT_LIST_CARD_COST + ways_cost,
            _ => CARD_COST + ways_cost,
        };
        // A strip is dealt whole, and is never divided between batches.
        let strip = TICKETS_IN_STRIP as u64;
        let dealt = match goal.variant() {
            Variant::Ball90 => u64::from(cards).next_multiple_of(strip),
            _ => cards.into(),
        };
        let batch_games = (BATCH_COST / (ORDER_COST + dealt * card_cost)).max(1);
        let most_cards = (BATCH_COST / card_cost).max(1).next_multiple_of(strip);
        Self { games: spec.games, cards, batch_games, batch_cards: cards.min(most_cards as u32) }
    }

    fn parts(self) -> u64 {
        self.cards.div_ceil(self.batch_cards).into()
    }

    pub fn batches(self) -> u64 {
        self.games.div_ceil(self.batch_games) * self.parts()
    }

    /// `index` is below `batches()`.
    pub fn batch(self, index: u64) -> Batch {
        let first_game = index / self.parts() * self.batch_games;
        let cards_before = (index % self.parts()) as u32 * self.batch_cards;
        Batch {
            first_game,
            games: self.batch_games.min(self.games - first_game) as usize,
            cards: self.batch_cards.min(self.cards - cards_before),
        }
    }
}

//! The faces of the cards in play, and how near each is to winning.
//!
//! Everything here follows from the ledger. It is kept so that a call costs one pass over the cards.

use std::collections::{BTreeMap, HashMap};

use super::{Game, Ledger, Tick};
use crate::ball::{Ball, BallSet};
use crate::card::Card;
use crate::cell::{CellSet, MAX_CELLS};
use crate::id::{CardId, IdRange, IdSet};
use crate::variant::Variant;

/// Ids that share a page. A card comes or goes by moving at most this many others.
const PAGE: u64 = 256;
/// The `away` of a card that does not count in this game.
const SITTING_OUT: u8 = u8::MAX;

/// One card in play, scored for the stage being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub id: CardId,
    pub card: Card,
    pub joined: Tick,
    marks: CellSet,
    /// Cells of which any one would complete the pattern.
    needs: CellSet,
    /// Numbers still needed, by the nearest way.
    away: u8,
    /// The call on which it completed the pattern, where `away` is 0.
    call: u8,
}

impl Seat {
    /// How many numbers it still needs, if it counts in this game.
    pub fn away(&self) -> Option<u8> {
        Some(self.away).filter(|&away| away != SITTING_OUT)
    }

    pub fn completed_on(&self) -> Option<u8> {
        (self.away == 0).then_some(self.call)
    }

    /// The balls of which any one would make it win.
    pub fn waiting_for(&self) -> impl Iterator<Item = Ball> {
        self.card.balls_in(if self.away == 1 { self.needs } else { CellSet::EMPTY })
    }

    fn score(&mut self, game: &Game) {
        (self.marks, self.needs, self.away) = (game.marks(&self.card), CellSet::EMPTY, SITTING_OUT);
        if game.rules().counts(self.id) {
            self.measure(game.pattern().ways());
        }
        if self.away == 0 {
            let first = game.first_completion(game.stage(), &self.card, game.call_count());
            self.call = first.map_or(0, |first| first.call);
        }
    }

    fn measure(&mut self, ways: &[CellSet]) {
        let (mut away, mut needs) = (u32::from(self.away), self.needs.0);
        for way in ways {
            let missing = way.0 & !self.marks.0;
            let count = missing.count_ones();
            away = away.min(count);
            needs |= if count == 1 { missing } else { 0 };
        }
        (self.away, self.needs) = (away as u8, CellSet(needs));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// By `id / PAGE`, each in rising order.
    pages: BTreeMap<u64, Vec<Seat>>,
    /// How many cards have each set of numbers. Only 30-ball has so few sets that they repeat.
    sets: HashMap<BallSet, u32>,
}

impl Table {
    pub(super) fn new(ledger: &Ledger) -> Self {
        let mut table = Self::default();
        ledger.roster.runs().for_each(|run| table.seat(run.ids, run.joined, ledger));
        table
    }

    /// In the order of their ids.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.pages.values().flatten()
    }

    pub fn seats_of<'a>(&'a self, ids: &'a IdSet) -> impl Iterator<Item = &'a Seat> {
        ids.ranges().iter().flat_map(|&ids| {
            self.pages.range(pages_of(ids)).flat_map(move |(_, page)| &page[places_of(page, ids)])
        })
    }

    /// How many 30-ball cards in play have these very numbers.
    pub fn cards_with(&self, numbers: BallSet) -> u32 {
        self.sets.get(&numbers).copied().unwrap_or(0)
    }

    pub fn has_twin(&self, seat: &Seat) -> bool {
        !self.sets.is_empty() && self.cards_with(seat.card.balls()) > 1
    }

    pub(super) fn seat(&mut self, ids: IdRange, joined: Tick, ledger: &Ledger) {
        let mut faces = ledger.roster.faces(ids);
        for number in pages_of(ids) {
            let first = ids.first().number().max(number * PAGE);
            let count = (ids.last().number().min(number * PAGE + PAGE - 1) - first + 1) as usize;
            let page = self.pages.entry(number).or_default();
            let place = places_of(page, ids).start;
            page.reserve_exact(count);
            for (id, card) in faces.by_ref().take(count) {
                let none = CellSet::EMPTY;
                let mut seat =
                    Seat { id, card, joined, marks: none, needs: none, away: 0, call: 0 };
                seat.score(&ledger.game);
                page.push(seat);
                if card.variant() == Variant::Ball30 {
                    *self.sets.entry(card.balls()).or_default() += 1;
                }
            }
            page[place..].rotate_right(count);
        }
    }

    pub(super) fn unseat(&mut self, ids: IdRange) {
        for number in pages_of(ids) {
            let Some(page) = self.pages.get_mut(&number) else { continue };
            for seat in page.drain(places_of(page, ids)) {
                if let Some(count) = self.sets.get_mut(&seat.card.balls()) {
                    *count -= 1;
                }
            }
            page.shrink_to_fit();
            if page.is_empty() {
                self.pages.remove(&number);
            }
        }
    }

    pub(super) fn score(&mut self, game: &Game) {
        self.pages.values_mut().flatten().for_each(|seat| seat.score(game));
    }

    /// Marks one ball. Only the ways through its cell can have come nearer.
    pub(super) fn daub(&mut self, ball: Ball, call: u8, game: &Game) {
        let variant = game.pattern().variant();
        let column = variant.column_cells(variant.column_of(ball));
        let mut through = [const { Vec::new() }; MAX_CELLS];
        for cell in column.iter() {
            let ways = game.pattern().ways().iter().copied();
            through[cell.index()] = ways.filter(|way| way.contains(cell)).collect();
        }
        for page in self.pages.values_mut() {
            for seat in page.iter_mut().filter(|seat| !matches!(seat.away, 0 | SITTING_OUT)) {
                if let Some(cell) =
                    column.iter().find(|&cell| seat.card.ball_at(cell) == Some(ball))
                {
                    seat.marks |= cell.into();
                    seat.call = call;
                    seat.measure(&through[cell.index()]);
                }
            }
        }
    }
}

fn pages_of(ids: IdRange) -> std::ops::RangeInclusive<u64> {
    ids.first().number() / PAGE..=ids.last().number() / PAGE
}

fn places_of(page: &[Seat], ids: IdRange) -> std::ops::Range<usize> {
    page.partition_point(|seat| seat.id < ids.first())
        ..page.partition_point(|seat| seat.id <= ids.last())
}

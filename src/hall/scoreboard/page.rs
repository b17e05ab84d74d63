//! The cards of some neighbouring ids, kept cell by cell, so that a call reads only the cells that can hold its ball.
//!
//! Its passes are bare loops: the engine is built for size, where a range or an adapter is a call for each card.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x16};
use rules::ball::Ball;
use rules::card::Card;
use rules::cell::{Cell, CellSet, MAX_CELLS};
use rules::id::{CardId, IdRange};
use rules::pattern::{Need, Pattern, Ways};
use rules::variant::Variant;

use super::PAGE;
use super::rows::{BLOCK, Rows};
use crate::judge::Evidence;
use crate::{Game, Standing, Tick};

/// How far away a card is that does not count in this game.
const SITTING_OUT: u8 = u8::MAX;

/// One card in play.
#[derive(Clone, Copy)]
pub struct CardInPlay<'a> {
    pub id: CardId,
    pub joined: Tick,
    page: &'a Page,
    place: usize,
}

impl CardInPlay<'_> {
    pub fn card(&self) -> Card {
        self.page.card(self.place)
    }

    pub(crate) fn evidence(&self) -> Evidence {
        Evidence::Card { id: self.id, face: self.card(), joined: Some(self.joined) }
    }
}

/// What is known of a card that is near to a stage's pattern.
#[derive(Clone, Copy, Debug, Default)]
struct Finish {
    /// Where it is one away, the cells of which any one would complete it.
    needs: CellSet,
    /// Where it is complete, the call that made it so.
    call: u16,
}

#[derive(Clone, Debug)]
pub struct Page {
    variant: Variant,
    cells: usize,
    /// Each seat's id, in rising order, and when it joined.
    seats: Vec<(CardId, Tick)>,
    /// A row for each cell.
    numbers: Rows<u16>,
    /// One row.
    marks: Rows<CellSet>,
    /// For each stage being played, the balls that the nearest way lacks. No two rows share a block.
    away: Rows<u8>,
    /// A row for each of those stages.
    finishes: Rows<Finish>,
    /// Whether any card has completed one of them. A search for winners passes over the other pages.
    has_had_winner: bool,
}

/// A cell that can hold the ball being called, and the ways through it of each stage being played.
pub type Through = (Cell, Vec<Ways>);

/// Room to list a page's places, and to write two more.
pub type Places = [u16; PAGE as usize + 2];

/// Takes the lowest of some bits.
#[inline(always)]
const fn take_lowest(bits: &mut u32) -> usize {
    let lowest = bits.trailing_zeros();
    *bits &= bits.wrapping_sub(1);
    lowest as usize
}

/// A bit for each card of a block that is just so far away.
#[inline(always)]
fn just<S: Simd>(simd: S, block: u8x16<S>, away: u8) -> u32 {
    block.simd_eq(u8x16::splat(simd, away)).to_bitmask() as u32
}

impl Page {
    pub fn new(variant: Variant, stages: usize, seats: usize) -> Self {
        let cells = variant.rows() * variant.columns();
        Self {
            variant,
            cells,
            seats: Vec::with_capacity(seats),
            numbers: Rows::new(cells, seats, 0),
            marks: Rows::new(1, seats, CellSet::EMPTY),
            away: Rows::new(stages, seats.max(BLOCK), SITTING_OUT),
            finishes: Rows::new(stages, seats, Finish::default()),
            has_had_winner: false,
        }
    }

    pub fn places(&self) -> Range<usize> {
        0..self.seats.len()
    }

    pub fn places_of(&self, ids: IdRange) -> Range<usize> {
        self.seats.partition_point(|&(id, _)| id < ids.first())
            ..self.seats.partition_point(|&(id, _)| id <= ids.last())
    }

    pub fn seat(&self, place: usize) -> CardInPlay<'_> {
        let (id, joined) = self.seats[place];
        CardInPlay { id, joined, page: self, place }
    }

    fn card(&self, place: usize) -> Card {
        let (mut numbers, mut cell) = ([0; MAX_CELLS], 0);
        while cell < self.cells {
            numbers[cell] = self.numbers.get(cell, place);
            cell += 1;
        }
        Card::from_cells(self.variant, numbers)
    }

    /// Puts some cards, in rising order of their ids, where those at `places` were.
    pub fn splice(&mut self, places: Range<usize>, cards: &[(CardId, Card)], joined: Tick) {
        let (seats, count) = (self.seats.len(), cards.len());
        self.numbers.splice(seats, &places, count);
        self.marks.splice(seats, &places, count);
        self.away.splice(seats, &places, count);
        self.finishes.splice(seats, &places, count);
        for ((_, card), place) in cards.iter().zip(places.start..) {
            let (numbers, mut cell) = (card.numbers(), 0);
            while cell < self.cells {
                *self.numbers.at(cell, place) = numbers[cell];
                cell += 1;
            }
        }
        self.seats.splice(places, cards.iter().map(|&(id, _)| (id, joined)));
    }

    /// Scores every card afresh, for the stages that are now being played.
    pub fn score_all(&mut self, game: &Game) {
        let (stages, seats) = (game.round().len(), self.seats.len());
        self.away = Rows::new(stages, seats.max(BLOCK), SITTING_OUT);
        self.finishes = Rows::new(stages, seats, Finish::default());
        self.has_had_winner = false;
        for place in self.places() {
            self.score(place, &self.card(place), game);
        }
    }

    pub fn score(&mut self, place: usize, card: &Card, game: &Game) {
        *self.marks.at(0, place) = game.marks(card);
        let counts = game.rules().counts(self.seats[place].0);
        for (row, stage) in game.round().enumerate() {
            let pattern = &game.patterns()[stage];
            *self.away.at(row, place) = SITTING_OUT;
            *self.finishes.at(row, place) = Finish::default();
            let ways = pattern.packed();
            if counts
                && dispatch!(Level::new(), simd => self.measure(simd, row, place, pattern, ways))
            {
                let first = game.first_completion(stage, card, game.call_count());
                self.finishes.at(row, place).call = first.map_or(0, |first| first.call);
                self.has_had_winner = true;
            }
        }
    }

    /// Tells whether the card is now complete. `ways` are those of the pattern that can have come nearer.
    #[inline(always)]
    fn measure<S: Simd>(
        &mut self,
        simd: S,
        row: usize,
        place: usize,
        pattern: &Pattern,
        ways: &Ways,
    ) -> bool {
        let marks = self.marks.get(0, place);
        let (away, needs) = if matches!(pattern.need(), Need::All) {
            let away = ways.fewest_missing(simd, marks);
            (away, if away == 1 { ways.last_cells(simd, marks) } else { CellSet::EMPTY })
        } else {
            pattern.distance(&self.card(place), marks)
        };
        let nearest = self.away.at(row, place);
        *nearest = if away < *nearest { away } else { *nearest };
        if away == 1 {
            self.finishes.at(row, place).needs |= needs;
        }
        away == 0
    }

    /// Marks one ball, and tells whether that completed any card.
    #[inline(always)]
    pub fn daub<S: Simd>(
        &mut self,
        simd: S,
        (ball, call): (Ball, u16),
        patterns: &[Arc<Pattern>],
        cells: &[Through],
        found: &mut Places,
    ) -> bool {
        let mut any_completed = false;
        for (cell, ways) in cells {
            let holders = self.holders(simd, *cell, ball, found);
            let (ways, mut row) = (ways.as_slice(), 0);
            while row < ways.len() {
                let (pattern, ways, mut next) = (&*patterns[row], &ways[row], 0);
                while next < holders {
                    let place = found[next] as usize;
                    self.marks.at(0, place).0 |= 1 << cell.0;
                    if !matches!(self.away.get(row, place), 0 | SITTING_OUT)
                        && self.measure(simd, row, place, pattern, ways)
                    {
                        self.finishes.at(row, place).call = call;
                        any_completed = true;
                    }
                    next += 1;
                }
                row += 1;
            }
        }
        self.has_had_winner |= any_completed;
        any_completed
    }

    /// Lists the places of the cards that have a ball in a cell, and tells how many there are.
    #[inline(always)]
    fn holders<S: Simd>(&self, simd: S, cell: Cell, ball: Ball, found: &mut Places) -> usize {
        let (wanted, row) = (u16x16::splat(simd, ball.number()), cell.0 as usize);
        let (mut first, mut count) = (0, 0);
        while first < self.seats.len() {
            let numbers = u16x16::load_array_ref(simd, self.numbers.block(row, first));
            let mut holders = self.numbers.own(row, numbers.simd_eq(wanted).to_bitmask() as u32);
            let (mut next, end) = (count, count + holders.count_ones() as usize);
            // Two are written whether or not there are any, since a guess at how many is so often wrong.
            loop {
                found[next] = (first + take_lowest(&mut holders)) as u16;
                found[next + 1] = (first + take_lowest(&mut holders)) as u16;
                next += 2;
                if holders == 0 {
                    break;
                }
            }
            (first, count) = (first + BLOCK, end);
        }
        count
    }

    /// How far away each card of a block is, in the nearest of these rows.
    #[inline(always)]
    fn nearest<S: Simd>(&self, simd: S, mut rows: &[usize], first: usize) -> u8x16<S> {
        let mut nearest = u8x16::splat(simd, SITTING_OUT);
        while let [row, others @ ..] = rows {
            nearest = nearest.min(u8x16::load_array_ref(simd, self.away.block(*row, first)));
            rows = others;
        }
        nearest
    }

    /// Adds those at `places` that have completed a row's stage on a call or later, each with its call.
    #[inline(always)]
    pub fn complete<'a, S: Simd>(
        &'a self,
        simd: S,
        row: usize,
        places: Range<usize>,
        from_call: u16,
        found: &mut Vec<(CardInPlay<'a>, u16)>,
    ) {
        let mut first = places.start / BLOCK * BLOCK;
        while self.has_had_winner && first < places.end {
            let mut seats = just(simd, self.nearest(simd, &[row], first), 0);
            while seats != 0 {
                let place = first + take_lowest(&mut seats);
                let call = self.finishes.get(row, place).call;
                if places.start <= place && place < places.end && call >= from_call {
                    found.push((self.seat(place), call));
                }
            }
            first += BLOCK;
        }
    }

    /// Adds its cards to the standing for these rows' stages.
    #[inline(always)]
    pub fn survey<S: Simd>(&self, simd: S, rows: &[usize], standing: &mut Standing) {
        let mut first = 0;
        while first < self.seats.len() {
            let away = self.nearest(simd, rows, first);
            let (complete, mut one_away) = (just(simd, away, 0), just(simd, away, 1));
            standing.counting += (BLOCK as u32 - just(simd, away, SITTING_OUT).count_ones()) as u64;
            standing.away[0] += complete.count_ones() as u64;
            standing.away[1] += one_away.count_ones() as u64;
            standing.away[2] += just(simd, away, 2).count_ones() as u64;
            standing.away[3] += just(simd, away, 3).count_ones() as u64;
            // In a large hall, every ball that is left soon wins for someone.
            while one_away != 0 && standing.harmless > 0 {
                self.note_endings(rows, first + take_lowest(&mut one_away), standing);
            }
            let near = away.simd_le(u8x16::splat(simd, standing.furthest())).to_bitmask() as u32;
            let mut named = if standing.has_room_for_complete() { near } else { near & !complete };
            while named != 0 {
                let place = take_lowest(&mut named);
                standing.consider(self.seats[first + place].0, away[place]);
            }
            first += BLOCK;
        }
    }

    #[inline(always)]
    fn note_endings(&self, mut rows: &[usize], place: usize, standing: &mut Standing) {
        let mut needs = 0;
        while let [row, others @ ..] = rows {
            (needs, rows) = (needs | self.finishes.get(*row, place).needs.0, others);
        }
        while needs != 0 {
            if let Some(ball) = Ball::new(self.numbers.get(take_lowest(&mut needs), place)) {
                standing.harmless -= standing.ending.insert(ball) as u32;
            }
        }
    }
}

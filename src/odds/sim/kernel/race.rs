//! Any line of a 75 or 80-ball card, in a large room. Few cards ever come near winning, so a card is dealt
//! only as far as it takes to rule it out. Here a card is one bit of a vector.
//!
//! Each ball is dealt as it is called. That is a shuffle of its column's places, of which the first few are
//! the cells: the ball takes a random place among those left, and the last place moves into the gap. While
//! the last place is no cell, a ball thus hits each cell with a chance of one in the places left, and hitting
//! a marked one is a miss.
//!
//! Seven random bits cannot make that chance exactly, so they offer each cell a little too often. A card
//! whose offers make a line is then settled: an exact roll for each call turns down just the right share.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x8, u64x2};
use rules::variant::Variant;

use super::order::{CALLS, Order};
use super::source::{Source, VectorSource};
use crate::sim::Outcome;

/// Cards that race at once.
pub const FIELD: usize = 128;
/// The bits of an offer. Two or three name a row, and the rest say whether it is made.
pub const BITS: usize = 7;

pub const fn row_bits(rows: usize) -> usize {
    rows.next_power_of_two().ilog2() as usize
}

/// A bit for each card.
type Cards = [u8; FIELD / 8];

#[inline(always)]
const fn bit(cards: &Cards, card: usize) -> u8 {
    cards[card % FIELD / 8] >> (card % 8) & 1
}

/// A column's ball, by how many came before it.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Turn {
    /// In every lane, each bit of one less than the 128ths in which a cell is offered.
    threshold: [Cards; BITS - 2],
    places: u32,
    /// Seven bits have no room for a column's last balls, which are dealt card by card.
    is_late: bool,
    /// The highest word that lets an offer stand, and the highest that is fair to use.
    stands: u16,
    fair: u16,
}

impl Turn {
    fn new(places: u32, rows: usize) -> Self {
        if places < 1 << row_bits(rows) {
            return Self {
                places,
                is_late: true,
                stands: u16::MAX,
                fair: u16::MAX,
                ..Self::default()
            };
        }
        let offered = (1u32 << BITS).div_ceil(places);
        let unit = (1 << 16) / (places * offered);
        Self {
            threshold: std::array::from_fn(|bit| [u8::MAX * ((offered - 1) >> bit & 1) as u8; _]),
            places,
            is_late: false,
            stands: ((unit << BITS) - 1) as u16,
            fair: (unit * places * offered - 1) as u16,
        }
    }
}

/// For a card of `SIDE` rows and columns.
#[repr(align(16))]
pub struct Race<const SIDE: usize> {
    /// By column and row: the cards on which that cell is marked, or has an offer that is not settled.
    marks: [[Cards; SIDE]; SIDE],
    /// By call and row.
    offers: [[Cards; SIDE]; CALLS],
    present: Cards,
    /// Those whose offers have just made a line.
    hopeful: [u64; 2],
    /// By card: how many calls have been settled.
    settled: [[u8; 16]; FIELD / 16],
    /// Those of each call's turn.
    stands: [u16; CALLS + 8],
    fair: [u16; CALLS + 8],
    turns: [Turn; 32],
    level: Level,
}

impl<const SIDE: usize> Race<SIDE> {
    pub fn new(variant: Variant) -> Box<Self> {
        let balls = variant.column_range(0).len();
        Box::new(Self {
            marks: [[[0; _]; _]; _],
            offers: [[[0; _]; _]; _],
            present: [0; _],
            hopeful: [0; _],
            settled: [[0; _]; _],
            stands: [0; _],
            fair: [0; _],
            turns: std::array::from_fn(|turn| Turn::new(balls.saturating_sub(turn) as u32, SIDE)),
            level: Level::new(),
        })
    }

    /// Plays up to `FIELD` more cards of a game, for as long as they could win or tie.
    pub fn run(
        &mut self,
        cards: usize,
        order: &mut Order,
        source: &mut Source,
        outcome: &mut Outcome,
    ) {
        dispatch!(self.level, simd => {
            let none = u8x16::splat(simd, 0);
            let in_low = cards.min(64);
            let present = [u64::MAX >> (64 - in_low), u64::MAX.unbounded_shr((64 + in_low - cards) as u32)];
            let present: u8x16<_> = u64x2::load_array(simd, present).bitcast();
            present.store_array(&mut self.present);
            unrolled!(column < SIDE => {
                unrolled!(row < SIDE => { none.store_array(&mut self.marks[column][row]) });
            });
            if SIDE % 2 == 1 {
                present.store_array(&mut self.marks[SIDE / 2][SIDE / 2]);
            }
            unrolled!(pair < 4 => {
                none.store_array(&mut self.settled[2 * pair % 8]);
                none.store_array(&mut self.settled[(2 * pair + 1) % 8]);
            });
            let mut calls = 0;
            while calls < usize::from(outcome.call) {
                let last = order.reach(calls).min(outcome.call.into());
                calls = self.advance(calls, last, order, source);
                let (column, turn) = order.at(calls - 1);
                if self.turns[turn % 32].is_late {
                    self.deal_late(cards, calls, order, source);
                    let [rows, down, diagonals] = self.lines(simd, column);
                    self.hopeful = (rows | down | diagonals).bitcast::<u64x2<_>>().to_array();
                }
                let hopeful = std::mem::take(&mut self.hopeful);
                if hopeful[0] | hopeful[1] == 0 {
                    continue;
                }
                unrolled!(half < 2 => {
                    let mut hopeful = hopeful[half % 2];
                    while hopeful != 0 {
                        self.settle(64 * half + hopeful.trailing_zeros() as usize, calls, order, source);
                        hopeful &= hopeful - 1;
                    }
                });
                let lines = self.lines(simd, column);
                let [low, high] = (lines[0] | lines[1] | lines[2]).bitcast::<u64x2<_>>().to_array();
                let mut kinds = 0;
                unrolled!(kind < 3 => { kinds |= u8::from(lines[kind % 3].simd_ne(none).any_true()) << kind });
                if kinds != 0 {
                    outcome.join(Outcome { call: calls as u16, kinds, winners: low.count_ones() + high.count_ones() });
                }
            }
        });
    }

    /// Offers further balls until a card may have won, a late one comes, or there have been `last`. Gives how
    /// many calls there have been.
    #[inline(never)]
    fn advance(
        &mut self,
        mut calls: usize,
        last: usize,
        order: &Order,
        source: &mut Source,
    ) -> usize {
        dispatch!(self.level, simd => {
            let mut words = VectorSource::load(simd, source);
            loop {
                let (column, turn) = order.at(calls);
                let (turn, call) = (&self.turns[turn % 32], calls % CALLS);
                (self.stands[call], self.fair[call], calls) = (turn.stands, turn.fair, calls + 1);
                if turn.is_late {
                    break;
                }
                // The carry out of adding the threshold, and one, to some random bits.
                let mut is_made = words.bits() | u8x16::load_array_ref(simd, &turn.threshold[0]);
                unrolled!(place < BITS - row_bits(SIDE) - 1 => {
                    let added = u8x16::load_array_ref(simd, &turn.threshold[(place + 1) % (BITS - 2)]);
                    let random = words.bits();
                    is_made = is_made & (random | added) | random & added;
                });
                is_made &= u8x16::load_array_ref(simd, &self.present);
                let (low, middle) = (words.bits(), words.bits());
                let high = if SIDE > 4 { words.bits() } else { u8x16::splat(simd, 0) };
                let (first_two, next_two) = (is_made & !high & !middle, is_made & !high & middle);
                let fifth = is_made & high & !(low | middle);
                let rows = [first_two & !low, first_two & low, next_two & !low, next_two & low, fifth];
                let marks = &mut self.marks[column.min(SIDE - 1)];
                unrolled!(row < SIDE => {
                    rows[row].store_array(&mut self.offers[call][row]);
                    (u8x16::load_array_ref(simd, &marks[row]) | rows[row]).store_array(&mut marks[row]);
                });
                // No line is shorter than this.
                if calls >= 4 {
                    let [rows, down, diagonals] = self.lines(simd, column);
                    let hopeful = rows | down | diagonals;
                    if hopeful.simd_ne(0).any_true() {
                        self.hopeful = hopeful.bitcast::<u64x2<_>>().to_array();
                        break;
                    }
                }
                if calls == last {
                    break;
                }
            }
            words.save(source);
            calls
        })
    }

    /// The cards that have a row, this column, and a diagonal.
    #[inline(always)]
    fn lines<S: Simd>(&self, simd: S, column: usize) -> [u8x16<S>; 3] {
        // With a count that it knows, the compiler loads every cell first and runs out of registers.
        let side = black_box(SIDE);
        let mut down = u8x16::splat(simd, u8::MAX);
        let (mut rows, mut falling, mut rising) = (u8x16::splat(simd, 0), down, down);
        unrolled!(row < SIDE => {
            if row != 2 || side > 2 {
                let mut across = u8x16::splat(simd, u8::MAX);
                unrolled!(column < SIDE => {
                    let marks = u8x16::load_array_ref(simd, &self.marks[column][row]);
                    across &= marks;
                    if row == column {
                        falling &= marks;
                    }
                    if row + column == SIDE - 1 {
                        rising &= marks;
                    }
                });
                rows |= across;
                down &= u8x16::load_array_ref(simd, &self.marks[column.min(SIDE - 1)][row]);
            }
        });
        [rows, down, falling | rising]
    }

    /// Leaves one card with its true marks after so many calls.
    #[inline(never)]
    fn settle(&mut self, card: usize, calls: usize, order: &Order, source: &mut Source) {
        let mut first =
            std::mem::replace(&mut self.settled[card % FIELD / 16][card % 16], calls as u8)
                as usize;
        let mut refused = [0u64; 2];
        dispatch!(self.level, simd => {
            let mut words = VectorSource::load(simd, source);
            // A card that is settled already takes no roll.
            let mut skipped = if first < calls { first % 8 } else { 0 };
            first -= skipped;
            while first < calls {
                let due = (0xFF >> (first + 8).saturating_sub(calls)) & 0xFF << skipped;
                let eight = |bounds: &[u16; CALLS + 8]| u16x8::from_slice(simd, &bounds[first % CALLS..][..8]);
                let rolls = words.words();
                if rolls.simd_gt(eight(&self.fair)).to_bitmask() & due == 0 {
                    refused[first / 64 % 2] |= (rolls.simd_gt(eight(&self.stands)).to_bitmask() & due) << (first % 64);
                    (first, skipped) = (first + 8, 0);
                }
            }
            words.save(source);
        });
        unrolled!(half < 2 => {
            let refused = &mut refused[half % 2];
            while *refused != 0 {
                self.refuse(card, 64 * half + refused.trailing_zeros() as usize, calls, order);
                *refused &= *refused - 1;
            }
        });
    }

    /// Takes back any offer that a card had on one of so many calls.
    #[inline(always)]
    fn refuse(&mut self, card: usize, call: usize, calls: usize, order: &Order) {
        let mut rows = 0;
        unrolled!(row < SIDE => { rows |= bit(&self.offers[call % CALLS][row], card) << row });
        let (row, column) = (rows.trailing_zeros() as usize, order.at(call).0.min(SIDE - 1));
        if row >= SIDE || (SIDE % 2 == 1 && (row, column) == (SIDE / 2, SIDE / 2)) {
            return;
        }
        let (byte, own) = (card % FIELD / 8, 1 << (card % 8));
        self.offers[call % CALLS][row][byte] &= !own;
        let (mut others, mut other) = (0, 0);
        while other < calls {
            let alike = u8::from(order.at(other).0 == column).wrapping_neg();
            (others, other) = (others | self.offers[other % CALLS][row][byte] & alike, other + 1);
        }
        self.marks[column][row][byte] &= others | !own;
    }

    /// Deals the last call's ball to one of each card's unmarked cells, or to none.
    #[inline(never)]
    fn deal_late(&mut self, cards: usize, calls: usize, order: &Order, source: &mut Source) {
        let (column, turn) = order.at(calls - 1);
        self.offers[calls - 1] = [[0; _]; _];
        for card in 0..cards {
            self.settle(card, calls, order, source);
            let mut unmarked = self.marks[column].iter_mut().filter(|cell| bit(cell, card) == 0);
            if let Some(cell) = unmarked.nth(source.below(self.turns[turn].places) as usize) {
                cell[card / 8] |= 1 << (card % 8);
            }
        }
    }
}

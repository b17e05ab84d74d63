//! The plain simulator: the baseline that the tuned one is measured against.
//!
//! It uses `rand` on ChaCha8, deals a column or a list with `partial_shuffle`, shuffles the balls and plays
//! call by call. Each card has a ball-to-cell table and a bitmask, the ways are tested only after a
//! hit, and nothing is allocated inside a game. Keep it so. The page is built for size, but its ChaCha for
//! speed, so that this is not handicapped.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::card::{TICKETS_IN_STRIP, deal_strip};
use rules::cell::CellSet;
use rules::limits;
use rules::pattern::Need;
use rules::variant::Variant;

use super::{Outcome, SimSpec, Tally};

const NOT_ON_CARD: u8 = u8::MAX;

/// Room in a card's table for any number game's balls, and for any list's items.
const NUMBERS: usize = Variant::Ball90.balls() as usize + 1;
const ITEMS: usize = limits::DECK_ITEMS + 1;

#[derive(Clone, Copy)]
struct PlainCard<const BALLS: usize> {
    /// By the ball's number.
    cells: [u8; BALLS],
    marks: CellSet,
    blanks: CellSet,
}

struct PlainGame<const BALLS: usize> {
    variant: Variant,
    ways: Vec<CellSet>,
    need: Need,
    lines: [Vec<CellSet>; 3],
    rng: ChaCha8Rng,
    /// The balls of each column, or of a whole list.
    pools: Vec<Vec<u16>>,
    balls: Vec<u16>,
    cards: Vec<PlainCard<BALLS>>,
}

/// Plays all the games in one go. The seed gives other games here than in the tuned simulator.
pub fn run(spec: &SimSpec) -> Tally {
    let is_long = usize::from(spec.room().goal().variant().balls()) >= NUMBERS;
    if is_long { run_with::<ITEMS>(spec) } else { run_with::<NUMBERS>(spec) }
}

fn run_with<const BALLS: usize>(spec: &SimSpec) -> Tally {
    let goal = spec.room().goal();
    let variant = goal.variant();
    let balls: Vec<u16> = (1..=variant.balls()).collect();
    let column = |column| variant.column_range(column).map(u16::from).collect();
    let mut plain = PlainGame::<BALLS> {
        variant,
        ways: goal.ways().collect(),
        need: goal.need(),
        lines: goal.lines().unwrap_or_default(),
        rng: ChaCha8Rng::seed_from_u64(spec.seed()),
        pools: match variant {
            Variant::List(_) => vec![balls.clone()],
            _ => (0..variant.columns()).map(column).collect(),
        },
        balls,
        cards: vec![PlainGame::BLANK; spec.room().cards() as usize],
    };
    let mut tally = Tally::new(spec.room());
    for _ in 0..spec.games() {
        match variant {
            Variant::Ball90 => plain.deal_strips(),
            Variant::List(_) => plain.deal_lists(),
            _ => plain.deal_cards(),
        }
        tally.record(&[plain.play()]);
    }
    tally
}

impl<const BALLS: usize> PlainGame<BALLS> {
    const BLANK: PlainCard<BALLS> =
        PlainCard { cells: [NOT_ON_CARD; _], marks: CellSet::EMPTY, blanks: CellSet::EMPTY };

    fn deal_cards(&mut self) {
        let rows = self.variant.rows();
        for card in &mut self.cards {
            *card = Self::BLANK;
            for (column, pool) in self.pools.iter_mut().enumerate() {
                let (picked, _) = pool.partial_shuffle(&mut self.rng, rows);
                for (row, &ball) in picked.iter().enumerate() {
                    card.cells[usize::from(ball)] = (column * rows + row) as u8;
                }
            }
        }
    }

    fn deal_lists(&mut self) {
        let cells = self.variant.all_cells() - self.variant.free();
        for card in &mut self.cards {
            *card = Self::BLANK;
            let (picked, _) = self.pools[0].partial_shuffle(&mut self.rng, cells.len() as usize);
            for (cell, &ball) in cells.iter().zip(&*picked) {
                card.cells[usize::from(ball)] = cell.0;
            }
        }
    }

    fn deal_strips(&mut self) {
        for cards in self.cards.chunks_mut(TICKETS_IN_STRIP) {
            let strip = deal_strip(|bound| self.rng.random_range(0..bound as u32) as usize);
            for (card, ticket) in cards.iter_mut().zip(&strip) {
                *card = Self::BLANK;
                for (cell, &ball) in ticket.numbers().iter().enumerate() {
                    card.cells[usize::from(ball)] = cell as u8;
                    card.marks.0 |= u32::from(ball == 0) << cell;
                }
                card.blanks = card.marks;
            }
        }
    }

    fn play(&mut self) -> Outcome {
        self.balls.shuffle(&mut self.rng);
        let mut outcome = Outcome { call: 0, kinds: 0, winners: 0 };
        for &ball in &self.balls {
            outcome.call += 1;
            for card in &mut self.cards {
                let cell = card.cells[usize::from(ball)];
                if cell == NOT_ON_CARD {
                    continue;
                }
                card.marks.0 |= 1 << cell;
                let completes = |ways: &[CellSet]| ways.iter().any(|&way| card.marks.covers(way));
                let has_enough = |&way: &CellSet| {
                    let (cells, count) = self.need.among(self.variant, way - card.blanks);
                    (cells & card.marks).len() >= count
                };
                let wins = match self.need {
                    Need::All => completes(&self.ways),
                    _ => self.ways.iter().any(has_enough),
                };
                if wins {
                    outcome.winners += 1;
                    for (kind, ways) in self.lines.iter().enumerate() {
                        outcome.kinds |= u8::from(completes(ways)) << kind;
                    }
                }
            }
            if outcome.winners > 0 {
                break;
            }
        }
        outcome
    }
}

//! 90-ball games. Tickets come in real strips, and dealing them takes nearly all the time.

use super::kernel::{Purpose, Shuffler, Source};
use super::simulator::Games;
use super::{Goal, Outcome};
use crate::card::{Card, TICKETS_IN_STRIP, deal_strip};
use crate::cell::CellSet;
use crate::variant::Variant;

const GAME: Variant = Variant::Ball90;

/// An endless run of random strips.
pub struct Strips(Source);

impl Strips {
    pub fn new(seed: u64) -> Self {
        Self(Source::new(seed, Purpose::Cards, 0))
    }

    pub fn deal(&mut self) -> [Card; TICKETS_IN_STRIP] {
        deal(&mut self.0)
    }
}

fn deal(source: &mut Source) -> [Card; TICKETS_IN_STRIP] {
    deal_strip(|bound| source.below(bound as u32) as usize)
}

pub(super) struct StripGames {
    /// Each way as the rows that it needs: its cells in the first column.
    ways: Vec<CellSet>,
    shuffler: Shuffler,
}

impl StripGames {
    pub fn new(goal: &Goal) -> Self {
        let ways = goal.ways().map(|way| way & GAME.column_cells(0)).collect();
        Self { ways, shuffler: Shuffler::new(GAME) }
    }

    /// The call on which a ticket wins. `calls` is by the ball's number, with 0 for a blank.
    fn finish(&self, ticket: &Card, calls: &[u8; 256]) -> u8 {
        let mut rows = [0; GAME.rows()];
        for column in ticket.numbers().as_chunks::<{ GAME.rows() }>().0 {
            for (last, &number) in rows.iter_mut().zip(column) {
                *last = calls[usize::from(number)].max(*last);
            }
        }
        let finish = |way: &CellSet| way.iter().fold(0, |last, row| rows[row.index()].max(last));
        self.ways.iter().map(finish).fold(u8::MAX, u8::min)
    }
}

impl Games for StripGames {
    fn play(&mut self, cards: u32, calls: &mut Source, from: &mut Source, ends: &mut [Outcome]) {
        self.shuffler.shuffle(calls);
        let mut calls = [0; 256];
        for (game, outcome) in ends.iter_mut().enumerate() {
            for ball in 0..usize::from(GAME.balls()) {
                calls[ball + 1] = self.shuffler.calls()[ball][game];
            }
            for dealt in (0..cards as usize).step_by(TICKETS_IN_STRIP) {
                for ticket in deal(from).iter().take(cards as usize - dealt) {
                    outcome.join(Outcome {
                        call: self.finish(ticket, &calls),
                        kinds: 0,
                        winners: 1,
                    });
                }
            }
        }
    }
}

//! 90-ball games. Tickets come in real strips, and dealing them takes nearly all the time.

use super::kernel::{Purpose, Shuffler, Source};
use super::simulator::Games;
use super::{Goal, Outcome};
use crate::card::{Card, TICKETS_IN_STRIP, deal_strip};
use crate::cell::CellSet;
use crate::variant::Variant;

const GAME: Variant = Variant::Ball90;

/// A ticket's numbers, column by column, with 0 for a blank.
pub type Ticket = [u8; GAME.rows() * GAME.columns()];

/// Rooms of random strips.
pub struct Strips(Source);

impl Strips {
    pub fn new(seed: u64) -> Self {
        Self(Source::new(seed, Purpose::Cards, 0))
    }

    /// Whole strips, with at least `count` tickets. Only `layouts` strips are dealt from nothing.
    ///
    /// Placing the blanks is most of the cost of a strip. So further strips reuse those layouts with
    /// each column's numbers shuffled anew, and each is still a strip as `deal_strip` gives them.
    pub fn room(&mut self, count: usize, layouts: usize) -> Vec<Ticket> {
        let count = count.next_multiple_of(TICKETS_IN_STRIP);
        let dealt = count.min(layouts.max(1) * TICKETS_IN_STRIP);
        let mut tickets = Vec::with_capacity(count);
        while tickets.len() < dealt {
            for card in &deal(&mut self.0) {
                tickets.extend(card.numbers().first_chunk());
            }
        }
        while tickets.len() < count {
            let numbers = self.renumbering();
            for place in 0..dealt.min(count - tickets.len()) {
                tickets.push(renumbered(tickets[place], &numbers));
            }
        }
        tickets
    }

    /// For each number, another of its column.
    fn renumbering(&mut self) -> [u8; 256] {
        let mut numbers = std::array::from_fn(|number| number as u8);
        for range in (0..GAME.columns()).map(|column| GAME.column_range(column)) {
            let first = u32::from(*range.start());
            for number in range.map(u32::from) {
                numbers.swap(number as usize, (first + self.0.below(number - first + 1)) as usize);
            }
        }
        numbers
    }
}

fn renumbered(mut ticket: Ticket, numbers: &[u8; 256]) -> Ticket {
    for column in ticket.as_chunks_mut().0 {
        let [top, middle, bottom] = *column;
        let number = |old: u8| numbers[usize::from(old)];
        // Numbers rise down a column, and blanks stay where they are.
        let rising = |a: u8, b: u8| if a.min(b) == 0 { (a, b) } else { (a.min(b), a.max(b)) };
        let (top, bottom) = rising(number(top), number(bottom));
        let (top, middle) = rising(top, number(middle));
        let (middle, bottom) = rising(middle, bottom);
        *column = [top, middle, bottom];
    }
    ticket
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

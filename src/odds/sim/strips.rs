//! Whole rooms of 90-ball strips, for estimates that play each room many times.

use rules::card::{TICKETS_IN_STRIP, deal_strip};
use rules::variant::Variant;

use super::kernel::{Purpose, Source};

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
            for card in &deal_strip(|bound| self.0.below(bound as u32) as usize) {
                tickets.push(std::array::from_fn(|cell| card.numbers()[cell] as u8));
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

//! Every way that a 90-ball ticket's numbers can fill its rows, so that one roll picks one.

use super::kernel::Source;
use crate::card::strip::{ColumnCounts, try_rows};
use crate::variant::Variant;

const COLUMNS: usize = Variant::Ball90.columns();
const ROWS: usize = Variant::Ball90.rows();

/// By how many full columns a ticket has, which settles how many have two numbers and one. Each
/// layout is for columns in falling order of their counts.
pub struct Layouts([Vec<[u8; COLUMNS]>; 4]);

/// Where the columns with two numbers start, and those with one.
const fn starts(full: usize) -> (usize, usize) {
    (full, 6 - full)
}

impl Layouts {
    pub fn new() -> Self {
        Self(std::array::from_fn(|full| {
            let (twos, ones) = starts(full);
            let counts =
                std::array::from_fn(|column| 1 + u8::from(column < ones) + u8::from(column < twos));
            // A full column takes no roll. The digits of a number are the rolls of the others.
            let layout = |mut rolls: usize| {
                try_rows(&counts, &mut |bound| {
                    let roll = rolls % bound;
                    rolls /= bound;
                    roll
                })
            };
            (0..ROWS.pow((COLUMNS - full) as u32)).filter_map(layout).collect()
        }))
    }

    /// For each column, the rows that hold a number, as likely as `try_rows` would first give them.
    pub fn pick(&self, counts: &ColumnCounts, from: &mut Source) -> [u8; COLUMNS] {
        let full = counts.iter().filter(|&&count| usize::from(count) == ROWS).count();
        let layouts = &self.0[full];
        let layout = &layouts[from.below(layouts.len() as u32) as usize];
        let (twos, ones) = starts(full);
        let (mut next, mut filled) = ([0, ones, twos, 0], [0; COLUMNS]);
        for (rows, &count) in filled.iter_mut().zip(counts) {
            let place = &mut next[usize::from(count)];
            *rows = layout[*place];
            *place += 1;
        }
        filled
    }
}

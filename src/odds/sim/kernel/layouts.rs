//! Every way that a 90-ball ticket's numbers can fill its rows, so that one roll picks one.

use rules::card::strip::try_rows;
use rules::variant::Variant;

use super::Source;

const COLUMNS: usize = Variant::Ball90.columns();
const ROWS: usize = Variant::Ball90.rows();

/// Where a ticket's columns with two numbers start, and those with one, in falling order of their counts.
/// How many are full settles that.
pub const fn starts(full: usize) -> (usize, usize) {
    (full, 6 - full)
}

/// For each such column, the rows that hold a number. `try_rows` gives them all equally often.
pub fn all(full: usize) -> impl Iterator<Item = [u8; COLUMNS]> {
    let (twos, ones) = starts(full);
    let counts =
        std::array::from_fn(|column| 1 + u8::from(column < ones) + u8::from(column < twos));
    // A full column takes no roll. The digits of a number are the rolls of the others.
    (0..ROWS.pow((COLUMNS - full) as u32)).filter_map(move |mut rolls| {
        try_rows(&counts, &mut |bound| {
            let roll = rolls % bound;
            rolls /= bound;
            roll
        })
    })
}

/// A bit for each column with one number: whether that is at the top, and at the bottom. Then the same
/// for the blank of each column with two.
pub type Layout = [u8; 4];

/// By how many full columns a ticket has.
pub struct Layouts([Vec<Layout>; 4]);

impl Layouts {
    pub fn new() -> Self {
        Self(std::array::from_fn(|full| {
            let (twos, ones) = starts(full);
            let bits = |columns: &[u8], filled: u8| {
                columns.iter().rev().fold(0, |bits, &rows| bits << 1 | u8::from(rows == filled))
            };
            let layout = |rows: [u8; COLUMNS]| {
                let (doubles, singles) = (&rows[twos..ones], &rows[ones..]);
                [
                    bits(singles, 0b001),
                    bits(singles, 0b100),
                    bits(doubles, 0b110),
                    bits(doubles, 0b011),
                ]
            };
            all(full).map(layout).collect()
        }))
    }

    #[inline(always)]
    pub fn pick(&self, full: u8, from: &mut Source) -> Layout {
        let layouts = &self.0[usize::from(full) % 4];
        layouts[from.below(layouts.len() as u32) as usize]
    }
}

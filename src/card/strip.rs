//! A 90-ball strip: six tickets that hold each number once.
//!
//! Printed tickets depend on every step here and on their order. `docs/cards.md` is the specification.

use super::Card;
use crate::cell::MAX_CELLS;
use crate::variant::Variant;

pub const TICKETS_IN_STRIP: usize = 6;
pub const NUMBERS_IN_ROW: usize = 5;

const GAME: Variant = Variant::Ball90;
const COLUMNS: usize = GAME.columns();
const ROWS: usize = GAME.rows();
/// A ticket's numbers beyond the first of each column.
const EXTRAS: usize = ROWS * NUMBERS_IN_ROW - COLUMNS;

/// Deals a strip. `below(n)` gives a uniform number from 0 to `n - 1`.
pub fn deal_strip(mut below: impl FnMut(usize) -> usize) -> [Card; TICKETS_IN_STRIP] {
    let counts = column_counts(&mut below);
    let filled = counts.map(|counts| filled_rows(counts, &mut below));
    let mut tickets = [Card { variant: GAME, numbers: [0; MAX_CELLS] }; TICKETS_IN_STRIP];
    for column in 0..COLUMNS {
        let range = GAME.column_range(column);
        let mut pool: [u8; 11] = std::array::from_fn(|place| range.start() + place as u8);
        let mut left = &mut pool[..range.len()];
        shuffle(left, &mut below);
        for ((ticket, counts), filled) in tickets.iter_mut().zip(counts).zip(filled) {
            let (taken, rest) = left.split_at_mut(counts[column]);
            taken.sort_unstable();
            let rows = (0..ROWS).filter(|row| filled[column] >> row & 1 == 1);
            for (row, &number) in rows.zip(&*taken) {
                ticket.numbers[GAME.cell(column, row).index()] = number;
            }
            left = rest;
        }
    }
    tickets
}

fn shuffle(items: &mut [u8], below: &mut impl FnMut(usize) -> usize) {
    for place in 0..items.len() - 1 {
        items.swap(place, place + below(items.len() - place));
    }
}

/// How many numbers each ticket has in each column.
fn column_counts(below: &mut impl FnMut(usize) -> usize) -> [[usize; COLUMNS]; TICKETS_IN_STRIP] {
    let spare = |column| GAME.column_range(column).len() - TICKETS_IN_STRIP;
    let mut rising =
        (0..COLUMNS).flat_map(|column| std::iter::repeat_n(column as u8, spare(column)));
    let rising: [u8; EXTRAS * TICKETS_IN_STRIP] =
        std::array::from_fn(|_| rising.next().unwrap_or(0));
    loop {
        let mut extras = rising;
        shuffle(&mut extras, below);
        let mut counts = [[1; COLUMNS]; TICKETS_IN_STRIP];
        for (place, &column) in extras.iter().enumerate() {
            counts[place / EXTRAS][usize::from(column)] += 1;
        }
        if counts.as_flattened().iter().all(|&count| count <= ROWS) {
            return counts;
        }
    }
}

/// For each column of one ticket, the rows that hold a number, as bits.
fn filled_rows(counts: [usize; COLUMNS], below: &mut impl FnMut(usize) -> usize) -> [u8; COLUMNS] {
    loop {
        let filled = counts.map(|count| match count {
            1 => 1 << below(ROWS),
            2 => 0b111 ^ 1 << below(ROWS),
            _ => 0b111u8,
        });
        let in_row = |row: usize| filled.iter().filter(|&&rows| rows >> row & 1 == 1).count();
        if (0..ROWS).all(|row| in_row(row) == NUMBERS_IN_ROW) {
            return filled;
        }
    }
}

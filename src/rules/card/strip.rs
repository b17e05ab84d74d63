//! A 90-ball strip: six tickets that hold each number once.
//!
//! Printed tickets depend on every step here and on their order. `docs/cards.md` is the specification.

use super::Card;
use crate::cell::MAX_CELLS;
use crate::variant::Variant;

pub const TICKETS_IN_STRIP: usize = 6;
pub const NUMBERS_IN_ROW: usize = 5;
/// The numbers in the longest column, 80 to 90.
const MOST_IN_COLUMN: usize = 11;

const GAME: Variant = Variant::Ball90;
const COLUMNS: usize = GAME.columns();
const ROWS: usize = GAME.rows();
/// A ticket's numbers beyond the first of each column.
const EXTRAS: usize = ROWS * NUMBERS_IN_ROW - COLUMNS;

/// The column of each of a strip's extra numbers, rising.
const EXTRA_COLUMNS: [u8; EXTRAS * TICKETS_IN_STRIP] = {
    let (mut columns, mut place, mut column) = ([0; _], 0, 0);
    while column < COLUMNS {
        let numbers = GAME.column_range(column);
        let end = *numbers.end() as usize - TICKETS_IN_STRIP * (column + 1);
        while place < end {
            columns[place] = column as u8;
            place += 1;
        }
        column += 1;
    }
    columns
};

/// How many numbers a ticket has in each column.
pub type ColumnCounts = [u8; COLUMNS];

/// Deals a strip. `below(n)` gives a uniform number from 0 to `n - 1`.
pub fn deal_strip(mut below: impl FnMut(usize) -> usize) -> [Card; TICKETS_IN_STRIP] {
    let counts = column_counts(&mut below);
    let filled = counts.map(|counts| {
        loop {
            if let Some(filled) = try_rows(&counts, &mut below) {
                break filled;
            }
        }
    });
    let mut tickets = [Card { variant: GAME, numbers: [0; MAX_CELLS] }; TICKETS_IN_STRIP];
    for column in 0..COLUMNS {
        let range = GAME.column_range(column);
        let mut pool: [u8; MOST_IN_COLUMN] =
            std::array::from_fn(|place| range.start() + place as u8);
        let mut left = &mut pool[..range.len()];
        shuffle(left, &mut below);
        for ((ticket, counts), filled) in tickets.iter_mut().zip(&counts).zip(&filled) {
            let (taken, rest) = left.split_at_mut(counts[column].into());
            ticket.numbers.as_chunks_mut().0[column] =
                ticket_column(taken, filled[column]).map(u16::from);
            left = rest;
        }
    }
    tickets
}

#[inline(always)]
fn shuffle(items: &mut [u8], below: &mut impl FnMut(usize) -> usize) {
    for place in 0..items.len() - 1 {
        items.swap(place, place + below(items.len() - place));
    }
}

/// The first step: each ticket's counts.
fn column_counts(below: &mut impl FnMut(usize) -> usize) -> [ColumnCounts; TICKETS_IN_STRIP] {
    loop {
        let mut extras = EXTRA_COLUMNS;
        shuffle(&mut extras, below);
        let (mut counts, mut most) = ([[1; COLUMNS]; TICKETS_IN_STRIP], 1);
        for (counts, extras) in counts.iter_mut().zip(extras.as_chunks::<EXTRAS>().0) {
            for &column in extras {
                let count = &mut counts[usize::from(column)];
                *count += 1;
                most = (*count).max(most);
            }
        }
        if usize::from(most) <= ROWS {
            return counts;
        }
    }
}

/// The second step: for each column of one ticket, the rows that hold a number, as bits. It must be
/// tried again unless every row has its five numbers.
pub fn try_rows(
    counts: &ColumnCounts,
    below: &mut impl FnMut(usize) -> usize,
) -> Option<[u8; COLUMNS]> {
    // A byte counts each row's numbers.
    let (mut filled, mut in_rows) = ([0b111; COLUMNS], 0);
    for (rows, &count) in filled.iter_mut().zip(counts) {
        match count {
            1 => *rows = 1 << below(ROWS),
            2 => *rows ^= 1 << below(ROWS),
            _ => {}
        }
        in_rows += u32::from_le_bytes([*rows & 1, *rows >> 1 & 1, *rows >> 2, 0]);
    }
    (in_rows == NUMBERS_IN_ROW as u32 * 0x01_01_01).then_some(filled)
}

/// The last step: a column's numbers rise down its filled rows, and a blank is 0.
pub fn ticket_column(numbers: &mut [u8], filled: u8) -> [u8; ROWS] {
    numbers.sort_unstable();
    let mut column = [0; ROWS];
    for (row, &number) in (0..ROWS).filter(|row| filled >> row & 1 == 1).zip(&*numbers) {
        column[row] = number;
    }
    column
}

//! Deals a block of 90-ball strips, a lane for each, by the steps of `card::strip`.
//!
//! Every ticket has one number of each column. The rest are the strip's 36 extras, six to a ticket.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use rules::card::{NUMBERS_IN_ROW, TICKETS_IN_STRIP};
use rules::variant::Variant;

use super::layouts::Layouts;
use super::{Lanes, Rows, Shuffler, Source, as_bytes};

const GAME: Variant = Variant::Ball90;
const COLUMNS: usize = GAME.columns();
const ROWS: usize = GAME.rows();
const EXTRAS: usize = GAME.balls() as usize - COLUMNS * TICKETS_IN_STRIP;
/// Sharings of the extras that are tried at once.
pub const ATTEMPTS: usize = 64;
/// In a cell with no number.
const BLANK: u8 = u8::MAX;
/// After a ticket's cells: how many of its columns are full, and then its layout.
const FULL: usize = ROWS * COLUMNS;
const LAYOUT: usize = FULL + 1;

struct Column {
    /// Ticket `n` takes the number in row `n`. The later rows are the extras.
    numbers: Shuffler,
    /// Its extras' place among all.
    first: usize,
    extras: usize,
}

pub struct StripDealer {
    level: Level,
    columns: Vec<Column>,
    places: Shuffler,
    /// For each extra, the ticket that holds it.
    holders: Box<Rows>,
    layouts: Layouts,
}

impl StripDealer {
    pub fn new() -> Self {
        let mut next = 0;
        let column = |column| {
            let balls = GAME.column_range(column).len();
            let (first, extras) = (next, balls - TICKETS_IN_STRIP);
            next += extras;
            Column { numbers: Shuffler::picking(balls as u8, balls as u8), first, extras }
        };
        Self {
            level: Level::new(),
            columns: (0..COLUMNS).map(column).collect(),
            places: Shuffler::picking(EXTRAS as u8, EXTRAS as u8),
            holders: Rows::new(),
            layouts: Layouts::new(),
        }
    }

    /// Gives every number to a ticket.
    pub fn deal(&mut self, source: &mut Source, lanes: usize) {
        let mut shared = 0;
        while shared < lanes {
            shared = self.share_extras(source, shared, lanes);
        }
        for column in &mut self.columns {
            column.numbers.pick(source, lanes);
        }
    }

    /// Fills further lanes of `holders` with the attempts that give no ticket a fourth number in a column.
    fn share_extras(&mut self, source: &mut Source, mut shared: usize, lanes: usize) -> usize {
        let tried = self.places.pick(source, ATTEMPTS);
        dispatch!(self.level, simd => {
            // The 36 places go to the tickets six at a time. Without the first and last two, they halve to an index.
            let by_half = u8x16::load_array(simd, [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5]);
            let (three, most) = (u8x16::splat(simd, 3), u8x16::splat(simd, 34));
            let mut lane = 0;
            while lane < ATTEMPTS as u8 && shared < lanes {
                let mut spoilt = u8x16::splat(simd, 0);
                for column in &self.columns {
                    let mut holders = [u8x16::splat(simd, 0); 5];
                    unrolled!(extra < column.extras => {
                        let row = tried[column.first + extra].lanes_mut(lane);
                        let place = u8x16::load_array_ref(simd, row).max(three).min(most);
                        holders[extra] = by_half.swizzle_dyn((place - three) >> 1);
                        holders[extra].store_array(row);
                        let mut is_second = u8x16::splat(simd, 0);
                        unrolled!(earlier < extra => {
                            let is_same = as_bytes(holders[earlier].simd_eq(holders[extra]));
                            spoilt |= is_second & is_same;
                            is_second |= is_same;
                        });
                    });
                }
                let (mut sound, mut kept, mut count) = (spoilt.simd_eq(0).to_bitmask() as u16, [0; 16], 0);
                while sound != 0 {
                    kept[count % 16] = sound.trailing_zeros() as u8;
                    (sound, count) = (sound & (sound - 1), count + 1);
                }
                let kept = u8x16::load_array(simd, kept);
                for extra in 0..EXTRAS {
                    let holders = u8x16::load_array_ref(simd, tried[extra].lanes(lane));
                    holders.swizzle_dyn(kept).store_array(self.holders[extra].lanes_mut(shared as u8));
                }
                (lane, shared) = (lane + 16, shared + count);
            }
            shared
        })
    }

    /// Writes a row for each cell of one ticket: its ball, counted from 0 within the column, or `BLANK`.
    pub fn ticket(&self, ticket: u8, source: &mut Source, lanes: usize, cells: &mut Rows) {
        self.gather(ticket, lanes, cells);
        let mut lane = 0;
        while lane < lanes {
            let layout = self.layouts.pick(cells[FULL][usize::from(lane as u8)], source);
            unrolled!(part < 4 => { cells[LAYOUT + part][usize::from(lane as u8)] = layout[part % 4] });
            lane += 1;
        }
        self.lay_out(lanes, cells);
    }

    /// Puts a ticket's numbers at the top of their columns, rising.
    fn gather(&self, ticket: u8, lanes: usize, cells: &mut Rows) {
        dispatch!(self.level, simd => {
            let (own, blank) = (u8x16::splat(simd, ticket), u8x16::splat(simd, std::hint::black_box(BLANK)));
            let mut lane = 0;
            while lane < lanes {
                let (at, mut full, mut first_cell) = (lane as u8, u8x16::splat(simd, 0), 0);
                for column in &self.columns {
                    let numbers = column.numbers.calls();
                    let mut low = u8x16::load_array_ref(simd, numbers[ticket.into()].lanes(at)) + blank;
                    let (mut middle, mut high) = (blank, blank);
                    unrolled!(extra < column.extras => {
                        let holder = u8x16::load_array_ref(simd, self.holders[column.first + extra].lanes(at));
                        let number = u8x16::load_array_ref(simd, numbers[TICKETS_IN_STRIP + extra].lanes(at));
                        let number = (number + blank) | as_bytes(holder.simd_eq(own)) ^ blank;
                        (low, middle, high) = (low.min(number), middle.min(low.max(number)), high.min(middle.max(number)));
                    });
                    full -= as_bytes(high.simd_eq(blank)) ^ blank;
                    let column = cells.window::<ROWS>(first_cell, at);
                    unrolled!(row < ROWS => { [low, middle, high][row % ROWS].store_array(column[row % ROWS].lanes_mut(0)) });
                    first_cell += ROWS;
                }
                full.store_array(cells[FULL].lanes_mut(at));
                lane += 16;
            }
        });
    }

    /// Moves them down to the rows that their layouts give.
    fn lay_out(&self, lanes: usize, cells: &mut Rows) {
        dispatch!(self.level, simd => {
            let (none, blank) = (u8x16::splat(simd, 0), u8x16::splat(simd, std::hint::black_box(BLANK)));
            let mut lane = 0;
            while lane < lanes {
                let mut layout = [none; 4];
                unrolled!(part < 4 => {
                    layout[part % 4] = u8x16::load_array_ref(simd, cells[LAYOUT + part].lanes(lane as u8));
                });
                // The bits of the next column with one number, and with two.
                let (mut single_bit, mut double_bit) = (none - blank, none - blank);
                for column in 0..COLUMNS {
                    let column = cells.window::<ROWS>(column * ROWS, lane as u8);
                    let low = u8x16::load_array_ref(simd, column[0].lanes(0));
                    let middle = u8x16::load_array_ref(simd, column[1].lanes(0));
                    let high = u8x16::load_array_ref(simd, column[2].lanes(0));
                    let (is_single, is_short) = (as_bytes(middle.simd_eq(blank)), as_bytes(high.simd_eq(blank)));
                    let (single, double) = (single_bit & is_single, double_bit & (is_short ^ is_single));
                    (single_bit, double_bit) = (single_bit + single, double_bit + double);
                    // A row is odd where it has a column's only number, or its only blank.
                    let even_top = as_bytes((layout[0] & single | layout[2] & double).simd_eq(none));
                    let even_bottom = as_bytes((layout[1] & single | layout[3] & double).simd_eq(none));
                    let (has_top, has_bottom) = (even_top ^ is_single, even_bottom ^ is_single);
                    let lacks_middle = (even_top & even_bottom & is_short) ^ is_single;
                    let last = high.min(middle | !is_short).min(low | !is_single);
                    (low | !has_top).store_array(column[0].lanes_mut(0));
                    (middle.min(low | has_top) | lacks_middle).store_array(column[1].lanes_mut(0));
                    (last | !has_bottom).store_array(column[2].lanes_mut(0));
                }
                lane += 16;
            }
        });
    }
}

/// Slides the calls of each ticket to the left of their rows, over the blanks, which hold 0.
pub fn pack(level: Level, calls: &mut Rows, lanes: usize) {
    dispatch!(level, simd => {
        let none = u8x16::splat(simd, 0);
        let mut lane = 0;
        while lane < lanes {
            for row in 0..ROWS {
                let cells = calls.window::<{ ROWS * (COLUMNS - 1) + 1 }>(row, lane as u8);
                let (mut packed, mut column) = ([none; NUMBERS_IN_ROW], COLUMNS);
                while column > 0 {
                    column -= 1;
                    let mut call = u8x16::load_array_ref(simd, cells[column * ROWS].lanes(0));
                    let is_blank = call.simd_eq(none);
                    unrolled!(place < NUMBERS_IN_ROW => {
                        (packed[place], call) = (is_blank.select(packed[place], call), packed[place]);
                    });
                }
                unrolled!(place < NUMBERS_IN_ROW => { packed[place].store_array(cells[place * ROWS].lanes_mut(0)) });
            }
            lane += 16;
        }
    });
}

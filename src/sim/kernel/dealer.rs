//! Deals a block of uniform cards, and finds the call on which each of their cells is marked.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::dice::Dice;
use super::rows::Row;
use super::{ORDERS, Rows, Source, Tables, picks};
use crate::cell::CellSet;
use crate::variant::Variant;

/// The lanes of a block that hold the cards of one game.
#[derive(Clone, Copy)]
pub struct Seat {
    pub game: u8,
    pub first: u8,
    pub count: u16,
}

impl Seat {
    #[inline(always)]
    pub fn new(game: usize, first: usize, count: usize) -> Self {
        Self { game: game as u8, first: first as u8, count: count as u16 }
    }
}

/// The cells of one column that the pattern needs. The others cannot matter, and are not dealt.
struct Column {
    /// Counted from 0.
    first_ball: u8,
    first_row: usize,
    cells: usize,
}

pub struct Dealer {
    level: Level,
    /// Whether a column has more balls than one vector holds.
    long_columns: bool,
    columns: Vec<Column>,
    dice: Dice,
    picks: Box<Rows>,
    /// The game and the first lane of each vector to look up.
    vectors: Vec<[u8; 2]>,
}

impl Dealer {
    pub fn new(variant: Variant, cells: CellSet) -> Self {
        let (mut columns, mut sides) = (Vec::new(), Vec::new());
        let balls = variant.column_range(0).len() as u8;
        for column in 0..variant.columns() {
            let cells = (cells & variant.column_cells(column)).len() as u8;
            let first_ball = variant.column_range(column).start() - 1;
            columns.push(Column { first_ball, first_row: sides.len(), cells: cells.into() });
            sides.extend(balls - cells + 1..=balls);
        }
        Self {
            level: Level::new(),
            long_columns: balls > 16,
            columns,
            dice: Dice::new(sides),
            picks: Rows::new(),
            vectors: Vec::new(),
        }
    }

    /// Writes a row of `calls` for each needed cell, in the order of the cells.
    pub fn deal(
        &mut self,
        source: &mut Source,
        lanes: usize,
        seats: &[Seat],
        tables: &Tables,
        calls: &mut Rows,
    ) {
        self.dice.roll(source, &mut self.picks, lanes);
        self.vectors.clear();
        for seat in seats {
            let mut done = 0;
            while done < seat.count {
                self.vectors.push([seat.game, seat.first + done as u8]);
                done += 16;
            }
        }
        let (picks, vectors, long) = (&mut *self.picks, &self.vectors[..], self.long_columns);
        dispatch!(self.level, simd => {
            for &Column { first_ball, first_row: row, cells } in &self.columns {
                let work = Work { lanes, vectors, tables, first_ball, long };
                match cells {
                    1 => work.run::<_, 1>(simd, picks.run(row), calls.run(row)),
                    2 => work.run::<_, 2>(simd, picks.run(row), calls.run(row)),
                    3 => work.run::<_, 3>(simd, picks.run(row), calls.run(row)),
                    4 => work.run::<_, 4>(simd, picks.run(row), calls.run(row)),
                    5 => work.run::<_, 5>(simd, picks.run(row), calls.run(row)),
                    _ => {}
                }
            }
        });
    }
}

/// One column of one block.
struct Work<'a> {
    lanes: usize,
    vectors: &'a [[u8; 2]],
    tables: &'a Tables,
    first_ball: u8,
    long: bool,
}

impl Work<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(self, simd: S, rows: &mut [Row; N], calls: &mut [Row; N]) {
        let mut lane = 0;
        while lane < self.lanes {
            let balls = picks::distinct(simd, rows, lane as u8);
            unrolled!(cell < N => { picks::store(balls[cell], &mut rows[cell], lane as u8) });
            lane += picks::WIDTH;
        }
        // A vector may run on into the next game's lanes, which that game then writes over.
        let first = usize::from(self.first_ball.min(64));
        for &[game, lane] in self.vectors {
            let table = &self.tables.0[usize::from(game) % ORDERS][first..];
            let low = u8x16::from_slice(simd, &table[..16]);
            if N < 5 && self.long {
                let high = u8x16::from_slice(simd, &table[16..32]);
                unrolled!(cell < N => {
                    let balls = u8x16::load_array_ref(simd, rows[cell].lanes(lane));
                    let found = low.swizzle_dyn_precise(balls) | high.swizzle_dyn_precise(balls - 16);
                    found.store_array(calls[cell].lanes_mut(lane));
                });
            } else {
                unrolled!(cell < N => {
                    let balls = u8x16::load_array_ref(simd, rows[cell].lanes(lane));
                    low.swizzle_dyn(balls).store_array(calls[cell].lanes_mut(lane));
                });
            }
        }
    }
}

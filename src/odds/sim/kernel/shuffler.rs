//! Uniform orders of all the balls, with a lane for each game, or of some of them, with a lane for each card.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, u8x16};
use rules::variant::Variant;

use super::dice::Dice;
use super::{Lanes, ORDERS, Rows, Source, picks};

/// Balls that are held in registers together.
const HANDFUL: usize = 5;
/// Room for a vector that starts at any ball.
const TABLE: usize = 112;

/// For each game, the call on which each ball comes, from ball 1.
#[repr(align(16))]
pub struct Tables(pub [[u8; TABLE]; ORDERS]);

impl Tables {
    pub fn new() -> Box<Self> {
        Box::new(Self([[0; _]; _]))
    }
}

pub struct Shuffler {
    level: Level,
    balls: usize,
    dice: Dice,
    rows: Box<Rows>,
}

impl Shuffler {
    pub fn new(variant: Variant) -> Self {
        Self::picking(variant.balls() as u8, variant.balls() as u8)
    }

    /// Gives calls to only so many balls, out of at most `MOST_SIDES`.
    pub fn picking(balls: u8, calls: u8) -> Self {
        let dice = Dice::new(calls - balls + 1..=calls);
        Self { level: Level::new(), balls: balls.into(), dice, rows: Rows::new() }
    }

    /// A row for each ball from ball 1, holding the call on which it comes, counted from 1.
    pub fn calls(&self) -> &Rows {
        &self.rows
    }

    /// Makes `ORDERS` new orders.
    pub fn shuffle(&mut self, source: &mut Source) {
        self.pick(source, ORDERS);
    }

    /// In each lane, each ball picks a different call. The rows after theirs are free to work in.
    pub fn pick(&mut self, source: &mut Source, lanes: usize) -> &mut Rows {
        self.dice.roll(source, &mut self.rows, lanes);
        let (rows, balls) = (&mut *self.rows, self.balls);
        dispatch!(self.level, simd => {
            let one = picks::one(simd);
            for lane in (0..lanes).step_by(picks::WIDTH) {
                let (mut first, lane) = (balls % HANDFUL, lane as u8);
                match first {
                    1 => settle::<_, 1>(rows, 0, balls, lane, one),
                    2 => settle::<_, 2>(rows, 0, balls, lane, one),
                    3 => settle::<_, 3>(rows, 0, balls, lane, one),
                    4 => settle::<_, 4>(rows, 0, balls, lane, one),
                    _ => {}
                }
                while first < balls {
                    settle::<_, HANDFUL>(rows, first, balls, lane, one);
                    first += HANDFUL;
                }
            }
        });
        &mut self.rows
    }

    /// Writes the orders out game by game.
    pub fn transpose(&mut self, tables: &mut Tables) {
        let (rows, balls) = (&mut *self.rows, self.balls);
        dispatch!(self.level, simd => {
            for (tables, lane) in tables.0.as_chunks_mut::<16>().0.iter_mut().zip(0u8..) {
                for ball in (0..balls.min(TABLE - 16)).step_by(16) {
                    // Four rounds of zipping transpose 16 by 16 bytes, two rounds in each pass.
                    let rows = rows.window::<16>(ball, lane * 16);
                    let mut halfway = [u8x16::splat(simd, 0); 16];
                    unrolled!(set < 4 => {
                        let mut four = [u8x16::splat(simd, 0); 4];
                        unrolled!(n < 4 => {
                            four[n % 4] = u8x16::load_array_ref(simd, rows[(set + 4 * n) % 16].lanes(0));
                        });
                        let four = zipped(four);
                        unrolled!(n < 4 => { halfway[(4 * set + n) % 16] = four[n % 4] });
                    });
                    unrolled!(set < 4 => {
                        let mut four = [u8x16::splat(simd, 0); 4];
                        unrolled!(n < 4 => { four[n % 4] = halfway[(set + 4 * n) % 16] });
                        let four = zipped(four);
                        unrolled!(n < 4 => {
                            four[n % 4].store_slice(&mut tables[(4 * set + n) % 16][ball..ball + 16]);
                        });
                    });
                }
            }
        });
    }
}

/// Turns `N` rows of rolls into calls, which make way for the whole handfuls of rolls after them.
#[inline(always)]
fn settle<S: Simd, const N: usize>(
    rows: &mut Rows,
    first: usize,
    balls: usize,
    lane: u8,
    one: i8x32<S>,
) {
    let mut calls = picks::distinct(rows.window::<N>(first, lane), one);
    let mut later = first + N;
    while later < balls {
        let rolls = rows.window::<HANDFUL>(later, lane);
        unrolled!(new < HANDFUL => {
            let roll = picks::load(one.simd, &rolls[new]);
            unrolled!(old < N => { picks::make_way(&mut calls[old], roll) });
        });
        later += HANDFUL;
    }
    let done = rows.window::<N>(first, lane);
    unrolled!(ball < N => { picks::store(calls[ball] + one, &mut done[ball]) });
}

/// The bytes of four vectors, taken in turn.
#[inline(always)]
fn zipped<S: Simd>([a, b, c, d]: [u8x16<S>; 4]) -> [u8x16<S>; 4] {
    let (low, high) = ((a.zip_low(c), b.zip_low(d)), (a.zip_high(c), b.zip_high(d)));
    [low.0.zip_low(low.1), low.0.zip_high(low.1), high.0.zip_low(high.1), high.0.zip_high(high.1)]
}

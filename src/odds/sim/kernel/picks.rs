//! From rolls to distinct picks, with no swaps and no branches.
//!
//! Dice of `n - 2`, `n - 1` and `n` sides give three different numbers below `n`: each pick takes the
//! place that it rolled, and earlier picks at or above that place move up by one. Every arrangement
//! comes from exactly one set of rolls. Rolls are stored less one, so "at or above" is one comparison.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x32};

use super::rows::{Lanes, Row};

/// Lanes that are picked at once.
pub const WIDTH: usize = 32;

/// Hidden from the compiler, so that it stays in a register.
#[inline(always)]
pub fn one<S: Simd>(simd: S) -> i8x32<S> {
    i8x32::splat(simd, black_box(1))
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, row: &Row) -> i8x32<S> {
    u8x32::load_array_ref(simd, row.lanes(0)).bitcast()
}

#[inline(always)]
pub fn store<S: Simd>(picks: i8x32<S>, row: &mut Row) {
    picks.bitcast::<u8x32<S>>().store_array(row.lanes_mut(0));
}

/// Moves a pick out of the way of a later roll.
#[inline(always)]
pub fn make_way<S: Simd>(pick: &mut i8x32<S>, roll: i8x32<S>) {
    *pick -= pick.simd_gt(roll).to_vector();
}

/// The picks, counted from 0, that these rows of rolls give.
#[inline(always)]
pub fn distinct<S: Simd, const N: usize>(rolls: &[Row; N], one: i8x32<S>) -> [i8x32<S>; N] {
    let mut picks = [i8x32::splat(one.simd, 0); N];
    unrolled!(new < N => {
        let roll = load(one.simd, &rolls[new]);
        unrolled!(old < new => { make_way(&mut picks[old], roll) });
        picks[new] = roll + one;
    });
    picks
}

//! The first cards to finish, in many trials at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::ORDERS;

/// For each trial, the earliest finish so far and how many cards have it.
#[derive(Clone)]
pub struct Leaders {
    pub calls: [u8; ORDERS],
    pub counts: [u32; ORDERS],
}

impl Default for Leaders {
    fn default() -> Self {
        Self { calls: [u8::MAX; _], counts: [0; _] }
    }
}

impl Leaders {
    /// Takes in one more card.
    pub fn join(&mut self, finishes: &[u8; ORDERS]) {
        for first in [0, 64] {
            let mut level = trials_led(finishes, &self.calls, first);
            while level != 0 {
                let trial = (first + level.trailing_zeros() as usize) % ORDERS;
                let tied = finishes[trial] == self.calls[trial];
                self.counts[trial] = if tied { self.counts[trial] + 1 } else { 1 };
                self.calls[trial] = finishes[trial];
                level &= level - 1;
            }
        }
    }

    /// In how many trials these finishes win or tie.
    pub fn wins(&self, finishes: &[u8; ORDERS]) -> u32 {
        [0, 64].iter().map(|&first| trials_led(finishes, &self.calls, first).count_ones()).sum()
    }
}

/// A bit for each of 64 trials in which `finishes` is no later than `calls`.
#[inline(always)]
fn trials_led(finishes: &[u8; ORDERS], calls: &[u8; ORDERS], first: usize) -> u64 {
    dispatch!(Level::new(), simd => {
        let finishes = u8x64::from_slice(simd, &finishes[first..][..64]);
        finishes.simd_le(u8x64::from_slice(simd, &calls[first..][..64])).to_bitmask()
    })
}

/// Lowers each of `earliest` to the finish beside it, where that is sooner.
pub fn keep_earliest(earliest: &mut [u8; ORDERS], finishes: &[u8; ORDERS]) {
    dispatch!(Level::new(), simd => {
        for (kept, new) in earliest.as_chunks_mut().0.iter_mut().zip(finishes.as_chunks().0) {
            u8x64::load_array_ref(simd, kept).min(u8x64::load_array_ref(simd, new)).store_array(kept);
        }
    });
}

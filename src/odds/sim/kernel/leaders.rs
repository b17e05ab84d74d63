//! The first cards to finish, in many trials at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32};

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
}

/// A bit for each of 64 trials in which `finishes` is no later than `calls`.
#[inline(always)]
fn trials_led(finishes: &[u8; ORDERS], calls: &[u8; ORDERS], first: usize) -> u64 {
    dispatch!(Level::new(), simd => {
        let finishes = u8x64::from_slice(simd, &finishes[first..][..64]);
        finishes.simd_le(u8x64::from_slice(simd, &calls[first..][..64])).to_bitmask()
    })
}

/// The number of a call: a byte in the number games, and two for a list.
pub trait Call: Copy {
    /// Later than any call.
    const NEVER: Self;

    /// Lowers each of `earliest` to the finish beside it, where that is sooner.
    fn keep_earliest(earliest: &mut [Self; ORDERS], finishes: &[Self; ORDERS]);

    /// In how many trials these finishes are no later than the earliest.
    fn wins(earliest: &[Self; ORDERS], finishes: &[Self; ORDERS]) -> u32;
}

macro_rules! call {
    ($call:ty, $vector:ident) => {
        impl Call for $call {
            const NEVER: Self = Self::MAX;

            fn keep_earliest(earliest: &mut [Self; ORDERS], finishes: &[Self; ORDERS]) {
                dispatch!(Level::new(), simd => {
                    for (kept, new) in earliest.as_chunks_mut().0.iter_mut().zip(finishes.as_chunks().0) {
                        let new = $vector::load_array_ref(simd, new);
                        $vector::load_array_ref(simd, kept).min(new).store_array(kept);
                    }
                });
            }

            fn wins(earliest: &[Self; ORDERS], finishes: &[Self; ORDERS]) -> u32 {
                dispatch!(Level::new(), simd => {
                    let mut wins = 0;
                    for (first, ours) in earliest.as_chunks().0.iter().zip(finishes.as_chunks().0) {
                        let first = $vector::load_array_ref(simd, first);
                        wins += $vector::load_array_ref(simd, ours).simd_le(first).to_bitmask().count_ones();
                    }
                    wins
                })
            }
        }
    };
}

call!(u8, u8x64);
call!(u16, u16x32);

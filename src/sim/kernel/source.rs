//! Random bits: two of Chris Doty-Humphrey's SFC64 generators, side by side in a vector.
//!
//! SFC64 needs no multiplication and only one rotation, which suits wasm's vectors.

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u64x2};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Each purpose has streams of its own.
#[derive(Clone, Copy)]
pub enum Purpose {
    Calls,
    Cards,
}

/// The words `a`, `b`, `c` and the counter, each for both generators.
#[derive(Clone)]
pub struct Source([[u64; 2]; 4]);

impl Source {
    /// ChaCha makes the state, so that neighbouring seeds and streams are unrelated.
    pub fn new(seed: u64, purpose: Purpose, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        key[16] = purpose as u8;
        let mut chacha = ChaCha20Rng::from_seed(key);
        let mut state = [[0; 2]; 4];
        state.as_flattened_mut().fill_with(|| chacha.next_u64());
        Self(state)
    }

    /// The next word of generator 0 or 1.
    #[inline(always)]
    pub fn word(&mut self, lane: usize) -> u64 {
        let [a, b, c, counter] = &mut self.0;
        let word = a[lane].wrapping_add(b[lane]).wrapping_add(counter[lane]);
        counter[lane] = counter[lane].wrapping_add(1);
        a[lane] = b[lane] ^ b[lane] >> 11;
        b[lane] = c[lane].wrapping_add(c[lane] << 3);
        c[lane] = c[lane].rotate_left(24).wrapping_add(word);
        word
    }

    /// A uniform number below `bound`, by Lemire's method.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.word(0) >> 32) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

/// A source, held in registers for the length of a kernel.
pub struct VectorSource<S: Simd>([u64x2<S>; 4]);

impl<S: Simd> VectorSource<S> {
    #[inline(always)]
    pub fn load(simd: S, source: &Source) -> Self {
        let mut state = [u64x2::splat(simd, 0); 4];
        unrolled!(word < 4 => { state[word % 4] = u64x2::load_array(simd, source.0[word % 4]) });
        Self(state)
    }

    #[inline(always)]
    pub fn save(self, source: &mut Source) {
        unrolled!(word < 4 => { source.0[word % 4] = self.0[word % 4].to_array() });
    }

    #[inline(always)]
    pub fn words(&mut self) -> u16x8<S> {
        let [a, b, c, counter] = self.0;
        let words = a + counter + b;
        self.0 = [b ^ b >> 11, c + (c << 3), (c << 24 | c >> 40) + words, counter + 1];
        words.bitcast()
    }
}

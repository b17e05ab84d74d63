//! Random bits: four of Chris Doty-Humphrey's SFC32 generators, side by side in a vector.
//!
//! SFC32 takes a dozen vector instructions a step, all of which wasm has.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u32x4};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Each purpose has streams of its own.
#[derive(Clone, Copy)]
pub enum Purpose {
    Calls,
    Cards,
}

/// The words `a`, `b`, `c` and the counter, each for all four generators. The counter rules out a
/// cycle shorter than 2^32 words, far more than any stream here takes.
#[derive(Clone)]
pub struct Source([[u32; 4]; 4]);

impl Source {
    /// ChaCha makes the state, so that neighbouring seeds and streams are unrelated.
    pub fn new(seed: u64, purpose: Purpose, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        key[16] = purpose as u8;
        let mut chacha = ChaCha20Rng::from_seed(key);
        let mut state = [[0; 4]; 4];
        state.as_flattened_mut().fill_with(|| chacha.next_u32());
        Self(state)
    }

    /// The next word of one of the four generators.
    #[inline(always)]
    pub fn word(&mut self, lane: usize) -> u32 {
        let [a, b, c, counter] = &mut self.0;
        let word = a[lane].wrapping_add(b[lane]).wrapping_add(counter[lane]);
        counter[lane] = counter[lane].wrapping_add(1);
        a[lane] = b[lane] ^ b[lane] >> 9;
        b[lane] = c[lane].wrapping_mul(9);
        c[lane] = c[lane].rotate_left(21).wrapping_add(word);
        word
    }

    /// A uniform number below `bound`, by Lemire's method.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.word(0)) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

/// A source, held in registers for the length of a kernel.
pub struct VectorSource<S: Simd> {
    state: [u32x4<S>; 4],
    /// Every bit set: minus one, in lanes of any width.
    pub ones: u32x4<S>,
}

impl<S: Simd> VectorSource<S> {
    #[inline(always)]
    pub fn load(simd: S, source: &Source) -> Self {
        let mut state = [u32x4::splat(simd, 0); 4];
        unrolled!(word < 4 => { state[word % 4] = u32x4::load_array(simd, source.0[word % 4]) });
        // Browsers build a constant vector again at every use, but keep an unknown one in a register.
        Self { state, ones: u32x4::splat(simd, black_box(u32::MAX)) }
    }

    #[inline(always)]
    pub fn save(self, source: &mut Source) {
        unrolled!(word < 4 => { source.0[word % 4] = self.state[word % 4].to_array() });
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u8x16<S> {
        self.words().bitcast()
    }

    #[inline(always)]
    pub fn words(&mut self) -> u16x8<S> {
        let [a, b, c, counter] = self.state;
        let words = a + counter + b;
        // The mask keeps the compiler from making this a multiplication, which each step would wait for.
        let ninefold = (c << 3) + (c & self.ones);
        self.state = [b ^ b >> 9, ninefold, (c << 21 | c >> 11) + words, counter - self.ones];
        words.bitcast()
    }
}

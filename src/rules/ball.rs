//! Balls, and sets of balls.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::limits;

/// A place in a deck, from 1. In the number games, that is the number on the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(try_from = "u16")]
pub struct Ball(u16);

impl Ball {
    pub const fn new(number: u16) -> Option<Self> {
        if number >= 1 && number as usize <= limits::DECK_ITEMS { Some(Self(number)) } else { None }
    }

    pub const fn number(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Ball {
    type Error = &'static str;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("no deck has such a ball")
    }
}

const WORDS: usize = limits::DECK_ITEMS / 64 + 1;

/// A set of balls. Bit `n` is ball `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BallSet([u64; WORDS]);

impl BallSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub const fn contains(&self, ball: Ball) -> bool {
        self.0[ball.0 as usize / 64] >> (ball.0 % 64) & 1 == 1
    }

    /// Adds the ball, and tells whether it is new.
    pub const fn insert(&mut self, ball: Ball) -> bool {
        let new = !self.contains(ball);
        self.0[ball.0 as usize / 64] |= 1 << (ball.0 % 64);
        new
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The balls in rising order.
    pub fn iter(mut self) -> impl Iterator<Item = Ball> + Clone {
        let mut place = 0;
        std::iter::from_fn(move || {
            place += self.0[place..].iter().position(|&word| word != 0)?;
            let word = self.0[place];
            self.0[place] &= word - 1;
            Some(Ball(place as u16 * 64 + word.trailing_zeros() as u16))
        })
    }

    fn join(self, other: Self, words: fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|place| words(self.0[place], other.0[place])))
    }
}

impl FromIterator<Ball> for BallSet {
    fn from_iter<I: IntoIterator<Item = Ball>>(balls: I) -> Self {
        let mut set = Self::EMPTY;
        for ball in balls {
            set.insert(ball);
        }
        set
    }
}

impl BitOr for BallSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.join(other, |one, other| one | other)
    }
}

impl BitAnd for BallSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.join(other, |one, other| one & other)
    }
}

impl Sub for BallSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.join(other, |one, other| one & !other)
    }
}

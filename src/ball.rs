//! Balls, sets of balls, and how people write them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::variant::Variant;
use crate::wording::cited;

/// A numbered ball, from 1 to 90.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(try_from = "u8")]
pub struct Ball(u8);

/// Why some text is not a ball.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BallError {
    #[error("{} is not a ball. Write a number such as {example}.", cited(.text))]
    NotABall { text: String, example: &'static str },
    #[error("There is no ball {}: {variant} numbers run from 1 to {}.", cited(.text), .variant.balls())]
    OutOfRange { text: String, variant: Variant },
    #[error("There is no {letter}{number}: {number} is in column {column}.")]
    WrongColumn { letter: char, number: u8, column: String },
    #[error("{} has a letter, and {variant} numbers have none.", cited(.text))]
    NoLetters { text: String, variant: Variant },
}

impl Ball {
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= 90 { Some(Self(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Reads `51`, `G51`, `g-51` or `G 51`.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, BallError> {
        let text = text.trim();
        let letter = text.chars().next().map(|c| c.to_ascii_uppercase());
        let letter = letter.filter(|&c| "BINGO".contains(c));
        let digits = match letter {
            Some(_) => text[1..].strip_prefix('-').unwrap_or(&text[1..]).trim_start(),
            None => text,
        };
        let text = || text.to_owned();
        if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
            let example = if variant.has_letters() { "51 or G51" } else { "21" };
            return Err(BallError::NotABall { text: text(), example });
        }
        let ball = digits.parse().ok().and_then(|number| variant.ball(number));
        let ball = ball.ok_or_else(|| BallError::OutOfRange { text: text(), variant })?;
        let Some(letter) = letter else { return Ok(ball) };
        if !variant.has_letters() {
            return Err(BallError::NoLetters { text: text(), variant });
        }
        let column = variant.column_name(variant.column_of(ball));
        if !column.starts_with(letter) {
            return Err(BallError::WrongColumn { letter, number: ball.0, column });
        }
        Ok(ball)
    }

    /// `G51` in 75-ball, and `51` in the other games.
    pub fn label(self, variant: Variant) -> String {
        if variant.has_letters() {
            format!("{}{}", variant.column_name(variant.column_of(self)), self.0)
        } else {
            self.0.to_string()
        }
    }
}

impl TryFrom<u8> for Ball {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("balls run from 1 to 90")
    }
}

/// A set of balls. Bit `n` is ball `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BallSet(u128);

impl BallSet {
    pub const EMPTY: Self = Self(0);

    pub const fn contains(self, ball: Ball) -> bool {
        self.0 >> ball.0 & 1 == 1
    }

    /// Adds the ball, and tells whether it is new.
    pub const fn insert(&mut self, ball: Ball) -> bool {
        let new = !self.contains(ball);
        self.0 |= 1 << ball.0;
        new
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The balls in rising order.
    pub fn iter(self) -> impl Iterator<Item = Ball> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let ball = (left != 0).then(|| Ball(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            ball
        })
    }
}

impl FromIterator<Ball> for BallSet {
    fn from_iter<I: IntoIterator<Item = Ball>>(balls: I) -> Self {
        Self(balls.into_iter().fold(0, |bits, ball| bits | 1 << ball.0))
    }
}

impl BitOr for BallSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for BallSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for BallSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

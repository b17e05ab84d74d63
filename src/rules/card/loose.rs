//! One 75-ball card outside any hall.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Card, CardError, deal, validity};
use crate::ball::{Ball, BallSet};
use crate::cell::CellSet;
use crate::variant::Variant;

/// A 75-ball card that is marked by striking its numbers out: a marked cell holds 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LooseCard(Card);

impl LooseCard {
    pub const VARIANT: Variant = Variant::Ball75;

    /// Checks 25 numbers given column by column, with 0 for a marked or free cell.
    pub fn from_numbers(numbers: &[u8]) -> Result<Self, Vec<CardError>> {
        let faults = validity::number_faults(Self::VARIANT, numbers);
        if faults.is_empty() {
            Ok(Self(Card::unchecked(Self::VARIANT, numbers)))
        } else {
            Err(faults)
        }
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        Self(deal::deal_columns(Self::VARIANT, |bound| rng.random_range(0..bound)))
    }

    /// What is left of the card's numbers.
    pub const fn face(&self) -> &Card {
        &self.0
    }

    pub fn marks(&self) -> CellSet {
        self.0.marks(BallSet::EMPTY)
    }

    /// Marks the calls, and counts those that marked nothing.
    pub fn update(&mut self, calls: &[Ball]) -> usize {
        let mut unused = 0;
        for &ball in calls {
            match self.0.cell_of(ball) {
                Some(cell) => self.0.numbers[cell.index()] = 0,
                None => unused += 1,
            }
        }
        unused
    }

    /// The grid, 15 characters to a line.
    pub fn text(&self) -> String {
        self.0.text(self.marks())
    }
}

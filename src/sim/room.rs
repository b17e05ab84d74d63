//! What is played for, and by how many cards. Both are checked again when they are deserialised.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::cell::CellSet;
use crate::limits;
use crate::pattern::{LineKind, Pattern, lines};
use crate::variant::Variant;
use crate::wording::grouped;

/// Why a room or a simulation is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimError {
    #[error("A game takes from 1 to {} cards, not {}.", grouped(limits::CARDS), grouped(*.0))]
    Cards(u64),
    #[error(
        "A simulation takes from 1 to {} games, not {}.",
        grouped(limits::SIMULATED_GAMES), grouped(*.0)
    )]
    Games(u64),
    #[error("These ways to win are not a pattern of {0} bingo.")]
    Ways(Variant),
}

/// A pattern's game and its ways to win, without its names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(try_from = "(Variant, Vec<u32>)")]
pub struct Goal(#[cfg_attr(target_arch = "wasm32", tsify(type = "number"))] Variant, Vec<u32>);

impl Goal {
    pub fn new(pattern: &Pattern) -> Self {
        let variant = pattern.variant();
        Self(variant, pattern.ways().iter().map(|&way| (way - variant.free()).0).collect())
    }

    pub const fn variant(&self) -> Variant {
        self.0
    }

    /// At least one way. None is empty, and none holds a free cell.
    pub fn ways(&self) -> impl Iterator<Item = CellSet> + Clone {
        self.1.iter().map(|&way| CellSet(way))
    }

    /// The cells that some way needs.
    pub(super) fn cells(&self) -> CellSet {
        self.ways().fold(CellSet::EMPTY, |all, way| all | way)
    }

    /// The ways that are one row, one column or one diagonal, in that order. Asking which kind of
    /// line won has meaning only where two kinds can, and elsewhere this is `None`.
    pub(super) fn lines(&self) -> Option<[Vec<CellSet>; 3]> {
        let kinds = [LineKind::Row, LineKind::Column, LineKind::Diagonal].map(|kind| {
            let all = lines(self.0).iter().filter(|line| line.kind == kind);
            let all = all.map(|line| line.cells - self.0.free());
            all.filter(|cells| self.1.contains(&cells.0)).collect::<Vec<_>>()
        });
        (kinds.iter().filter(|ways| !ways.is_empty()).count() > 1).then_some(kinds)
    }
}

impl TryFrom<(Variant, Vec<u32>)> for Goal {
    type Error = SimError;

    fn try_from((variant, ways): (Variant, Vec<u32>)) -> Result<Self, SimError> {
        let whole_rows = |way: CellSet| {
            lines(variant).iter().all(|row| way.covers(row.cells) || (way & row.cells).is_empty())
        };
        let fits = |way: CellSet| {
            !way.is_empty()
                && (variant.all_cells() - variant.free()).covers(way)
                && (variant != Variant::Ball90 || whole_rows(way))
        };
        let goal = Self(variant, ways);
        let valid = !goal.1.is_empty() && goal.ways().all(fits);
        if valid { Ok(goal) } else { Err(SimError::Ways(variant)) }
    }
}

/// Some number of random cards, all playing for one pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Room {
    goal: Goal,
    #[serde(deserialize_with = "read_cards")]
    cards: u32,
}

impl Room {
    pub fn new(pattern: &Pattern, cards: u64) -> Result<Self, SimError> {
        Ok(Self { goal: Goal::new(pattern), cards: checked_cards(cards)? })
    }

    pub const fn goal(&self) -> &Goal {
        &self.goal
    }

    pub const fn cards(&self) -> u32 {
        self.cards
    }
}

fn checked_cards(cards: u64) -> Result<u32, SimError> {
    if (1..=limits::CARDS).contains(&cards) {
        Ok(cards as u32)
    } else {
        Err(SimError::Cards(cards))
    }
}

fn read_cards<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    checked_cards(u64::deserialize(from)?).map_err(de::Error::custom)
}

//! What a player has marked on their own card, in a game with no caller.

use serde::{Deserialize, Serialize};

use super::Card;
use crate::cell::{Cell, CellSet};
use crate::limits;
use crate::name::{fold, one_line};

/// What it takes to mark a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Marking {
    Ticks,
    /// The name of someone whom it fits.
    Names,
    /// The same, and each name counts in one square.
    NamesOnce,
}

impl Marking {
    pub const ALL: [Self; 3] = [Self::Ticks, Self::Names, Self::NamesOnce];

    /// The word for it in commands and links.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Ticks => "ticks",
            Self::Names => "names",
            Self::NamesOnce => "names-once",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Daubs {
    /// A bit for each cell.
    pub cells: u32,
    /// By cell, and empty where there is none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
}

impl Daubs {
    /// A player's own, as far as they count on this card, and a name that did not because it was used before.
    pub fn counted(&self, card: &Card, marking: Marking) -> (Self, Option<String>) {
        let cells = CellSet(self.cells) & card.filled();
        if marking == Marking::Ticks {
            return (Self { cells: cells.0, names: Vec::new() }, None);
        }
        let (mut counted, mut repeated) = (Self::default(), None);
        for cell in cells.iter() {
            let Ok(name) = one_line(self.name_in(cell), limits::SQUARE_NAME) else { continue };
            let is_used = || counted.names.iter().any(|other| fold(other) == fold(&name));
            if marking == Marking::NamesOnce && is_used() {
                repeated = Some(name);
            } else {
                counted.cells |= CellSet::from(cell).0;
                counted.names.resize(cell.index(), String::new());
                counted.names.push(name);
            }
        }
        (counted, repeated)
    }

    /// With the cells that are free or blank.
    pub fn marks(&self, card: &Card) -> CellSet {
        card.variant().all_cells() - (card.filled() - CellSet(self.cells))
    }

    pub fn name_in(&self, cell: Cell) -> &str {
        self.names.get(cell.index()).map_or("", String::as_str)
    }
}

#[test]
fn a_square_counts_only_with_a_name_within_the_limit() {
    let card = Card::from_id(crate::variant::Variant::Ball75, crate::id::CardId::MAX).unwrap();
    let names = [0, 1, 1_000_000].map(|more| "é".repeat(limits::SQUARE_NAME + more));
    let (counted, _) = Daubs { cells: 0b111, names: names.to_vec() }.counted(&card, Marking::Names);
    assert_eq!(counted, Daubs { cells: 0b1, names: names[..1].to_vec() });
}

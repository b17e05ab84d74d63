//! What a way asks of a card. Blanks fall differently on every 90-ball ticket, so a way there is whole
//! rows, and this says which of their numbers count.

use serde::{Deserialize, Serialize};

use crate::card::{Card, NUMBERS_IN_ROW};
use crate::cell::{Cell, CellSet};
use crate::variant::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Need {
    /// Every cell of the way.
    #[default]
    All,
    /// The first and the last number of each of its rows.
    Ends,
    /// Any so many of its numbers.
    Any(u8),
}

impl Need {
    /// The cells of a card that count towards a way, and how many of those it takes.
    pub fn on(self, way: CellSet, card: &Card) -> (CellSet, u32) {
        self.among(card.variant(), if self == Self::All { way } else { way & card.filled() })
    }

    /// The same, given those of the way's cells that hold a number.
    pub fn among(self, variant: Variant, numbers: CellSet) -> (CellSet, u32) {
        let cells = match self {
            Self::All => numbers,
            Self::Ends => ends(variant, numbers),
            Self::Any(count) => return (numbers, count.into()),
        };
        (cells, cells.len())
    }

    /// How many numbers a way takes on any 90-ball ticket.
    pub fn numbers(self, way: CellSet) -> usize {
        let rows = way.len() as usize / Variant::Ball90.columns();
        match self {
            Self::All => rows * NUMBERS_IN_ROW,
            Self::Ends => rows * 2,
            Self::Any(count) => count.into(),
        }
    }

    /// A way as it is drawn for people, on a ticket with no blanks.
    pub fn picture(self, variant: Variant, way: CellSet) -> CellSet {
        match self {
            Self::All => way,
            Self::Ends => ends(variant, way),
            Self::Any(count) => {
                // Scattered, so that nobody takes them to have to be neighbours.
                let step = way.len() as usize / usize::from(count);
                way.iter().skip(step / 2).step_by(step).take(count.into()).collect()
            }
        }
    }
}

fn ends(variant: Variant, cells: CellSet) -> CellSet {
    let rows = (0..variant.rows()).map(|row| cells & variant.row_cells(row));
    let of_row = |row: CellSet| [row.0.trailing_zeros(), row.0.ilog2()].map(|bit| Cell(bit as u8));
    rows.filter(|row| !row.is_empty()).flat_map(of_row).collect()
}

//! What makes a grid of numbers a card.

use super::strip::NUMBERS_IN_ROW;
use crate::cell::Cell;
use crate::variant::Variant;

/// A rule that a card breaks, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{rule}", self.place())]
pub struct CardError {
    variant: Variant,
    /// The cell at fault, where it is one cell.
    pub cell: Option<Cell>,
    pub rule: Broken,
}

/// A rule of cards, worded as broken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Broken {
    #[error("In {variant} bingo a card has {} cells, and this one has {found}.", .variant.all_cells().len())]
    Size { variant: Variant, found: usize },
    #[error("{number} does not belong in this column, which holds {low} to {high}.")]
    Range { number: u8, low: u8, high: u8 },
    #[error("{0} is on the card twice.")]
    Twice(u8),
    #[error("the centre is free, so it cannot hold {0}. Write 0, X or a word there.")]
    Centre(u8),
    #[error("this cell needs a number.")]
    Empty,
    #[error("Row {row} has {found} numbers, and a 90-ball row has {NUMBERS_IN_ROW}.")]
    RowCount { row: usize, found: usize },
    #[error("{0} is not a number of 90-ball bingo, which has 1 to 90.")]
    NoSuchNumber(u8),
}

impl CardError {
    fn place(&self) -> String {
        self.cell.map_or_else(String::new, |cell| {
            let (column, row) = self.variant.place(cell);
            format!("Column {}, row {}: ", self.variant.column_name(column), row + 1)
        })
    }
}

/// The faults of a card on which any cell may be 0, as a marked one is.
pub(super) fn number_faults(variant: Variant, numbers: &[u8]) -> Vec<CardError> {
    if numbers.len() != variant.all_cells().len() as usize {
        let rule = Broken::Size { variant, found: numbers.len() };
        return vec![CardError { variant, cell: None, rule }];
    }
    let fault = |cell: Cell| {
        let number = numbers[cell.index()];
        let range = variant.column_range(variant.place(cell).0);
        let rule = match number {
            0 => return None,
            _ if variant.free().contains(cell) => Broken::Centre(number),
            // Bought tickets have columns of several kinds, and only their rows win.
            91.. if variant == Variant::Ball90 => Broken::NoSuchNumber(number),
            _ if variant != Variant::Ball90 && !range.contains(&number) => {
                Broken::Range { number, low: *range.start(), high: *range.end() }
            }
            _ if numbers[..cell.index()].contains(&number) => Broken::Twice(number),
            _ => return None,
        };
        Some(CardError { variant, cell: Some(cell), rule })
    };
    variant.all_cells().iter().filter_map(fault).collect()
}

/// The faults of a whole, unmarked card.
pub(super) fn faults(variant: Variant, numbers: &[u8]) -> Vec<CardError> {
    let mut faults = number_faults(variant, numbers);
    if faults.iter().any(|fault| matches!(fault.rule, Broken::Size { .. })) {
        return faults;
    }
    let mut add = |cell, rule| faults.push(CardError { variant, cell, rule });
    let filled = |cell: &Cell| numbers[cell.index()] != 0;
    if variant != Variant::Ball90 {
        let needed = variant.all_cells() - variant.free();
        needed.iter().filter(|cell| !filled(cell)).for_each(|cell| add(Some(cell), Broken::Empty));
        return faults;
    }
    for row in 0..variant.rows() {
        let found = variant.row_cells(row).iter().filter(filled).count();
        if found != NUMBERS_IN_ROW {
            add(None, Broken::RowCount { row: row + 1, found });
        }
    }
    faults
}

/// Whether it is laid out as the cards that we deal are. Only a 90-ball ticket can be otherwise.
pub(super) fn is_regular(variant: Variant, numbers: &[u8]) -> bool {
    let is_usual = |(column, cells): (usize, &[u8])| {
        let mut filled = cells.iter().filter(|&&number| number > 0);
        filled.clone().next().is_some()
            && filled.clone().is_sorted()
            && filled.all(|number| variant.column_range(column).contains(number))
    };
    variant != Variant::Ball90 || numbers.chunks(variant.rows()).enumerate().all(is_usual)
}

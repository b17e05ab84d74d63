//! The columns of a 90-ball ticket whose rows are given without all their blanks.

use rules::variant::Variant;

use super::face::{Cells, Content, content, fits};
use super::rows::Field;

const GAME: Variant = Variant::Ball90;

/// Its column where those hold 1 to 10, 11 to 20 and so on, as on much tombola and loto paper.
pub fn column_by_tens(number: u8) -> usize {
    usize::from(number.saturating_sub(1) / 10)
}

fn number_in(field: &Field) -> u8 {
    if let Content::Number(number) = content(field) { number } else { 0 }
}

/// Its column on the cards that we deal.
pub fn usual_column(variant: Variant, field: &Field) -> usize {
    variant
        .ball(number_in(field).into())
        .map_or(variant.columns() - 1, |ball| variant.column_of(ball))
}

/// Rows of nine cells, if each number can have a column that is usual for it.
pub fn in_usual_columns<'a>(rows: &[Cells<'a>]) -> Option<Vec<Cells<'a>>> {
    let by_tens = |field: &Field| column_by_tens(number_in(field));
    let usual = |field: &Field| usual_column(GAME, field);
    let first =
        rows.iter().find(|row| row.len() != GAME.columns()).map_or(&rows[0][0], |row| &row[0]);
    // A spreadsheet's row may have lost the blanks at its ends, but its cells know their places.
    let as_placed = |first_column: usize| {
        placed(rows, &|field| {
            (field.column as usize + first_column).wrapping_sub(first.column as usize)
        })
    };
    as_placed(usual(first))
        .or_else(|| as_placed(by_tens(first)))
        .or_else(|| placed(rows, &usual))
        .or_else(|| placed(rows, &by_tens))
}

fn placed<'a>(rows: &[Cells<'a>], column_of: &dyn Fn(&Field) -> usize) -> Option<Vec<Cells<'a>>> {
    let spread = |row: &Cells<'a>| {
        let mut spread = vec![row[0].with(""); GAME.columns()];
        for field in row {
            let column =
                Some(column_of(field)).filter(|&c| fits(GAME, field, c) && spread[c].is_empty())?;
            spread[column] = field.clone();
        }
        Some(spread)
    };
    rows.iter()
        .map(|row| if row.len() == GAME.columns() { Some(row.clone()) } else { spread(row) })
        .collect()
}

/// Rows of nine cells, with the numbers in the order given, each as near to its usual column as can be.
pub fn in_nearest_columns<'a>(rows: &[Cells<'a>]) -> Vec<Cells<'a>> {
    let spread = |row: &Cells<'a>| {
        let (mut spread, mut next) = (vec![row[0].with(""); GAME.columns()], 0);
        for (place, field) in row.iter().enumerate() {
            let column = usual_column(GAME, field).clamp(next, GAME.columns() - row.len() + place);
            (spread[column], next) = (field.clone(), column + 1);
        }
        spread
    };
    rows.iter().map(spread).collect()
}

/// A number in a column that no maker's rule explains. It may be a slip of the typist's.
pub fn out_of_place<'c, 'a>(variant: Variant, cells: &'c [Field<'a>]) -> Option<&'c Field<'a>> {
    let is_stray = |(index, field): &(usize, &Field)| {
        number_in(field) > 0 && !fits(variant, field, index / variant.rows())
    };
    cells.iter().enumerate().find(is_stray).map(|(_, field)| field)
}

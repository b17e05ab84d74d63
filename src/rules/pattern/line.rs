//! The straight lines of each game's card.

use words::say;

use super::by_grid::ByGrid;
use crate::cell::CellSet;
use crate::variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Row,
    Column,
    Diagonal,
}

#[derive(Debug)]
pub struct Line {
    pub kind: LineKind,
    pub name: String,
    pub cells: CellSet,
}

/// Rows, then columns, then diagonals. A 90-ball ticket has only rows.
pub fn lines(variant: Variant) -> &'static [Line] {
    static LINES: ByGrid<Line> = ByGrid::new();
    LINES.get(variant, lines_of)
}

fn lines_of(variant: Variant) -> Vec<Line> {
    let side = variant.rows();
    let mut lines = Vec::new();
    let mut add = |kind, name, cells| lines.push(Line { kind, name, cells });
    for row in 0..side {
        add(LineKind::Row, say!("line-along-row", row = row + 1), variant.row_cells(row));
    }
    if variant.columns() == side {
        for column in 0..side {
            let name = say!("line-down-column", column = variant.column_name(column));
            add(LineKind::Column, name, variant.column_cells(column));
        }
        let falling = (0..side).map(|step| variant.cell(step, step)).collect();
        let rising = (0..side).map(|step| variant.cell(step, side - 1 - step)).collect();
        add(LineKind::Diagonal, say!("line-from-top-left"), falling);
        add(LineKind::Diagonal, say!("line-from-top-right"), rising);
    }
    lines
}

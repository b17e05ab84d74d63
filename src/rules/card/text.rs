//! A card as lines of text.

use super::Card;
use crate::cell::CellSet;
use crate::variant::Variant;

impl Card {
    /// The grid, three characters to a cell. Marked and free cells are `X`, and blank ones a dot.
    pub fn text(&self, marks: CellSet) -> String {
        let variant = self.variant;
        let mut lines: Vec<String> = Vec::new();
        if variant.has_letters() {
            let heading = |column| format!("{:>2} ", variant.column_name(column));
            lines.push((0..variant.columns()).map(heading).collect());
        }
        // Only 90-ball has blanks. In the other games a cell without a number is free or marked.
        let has_blanks = variant == Variant::Ball90;
        for row in 0..variant.rows() {
            let cells = variant.row_cells(row).iter().map(|cell| match self.ball_at(cell) {
                None if has_blanks => " . ".to_owned(),
                Some(ball) if !marks.contains(cell) => format!("{:>2} ", ball.number()),
                _ => " X ".to_owned(),
            });
            lines.push(cells.collect());
        }
        lines.join("\n")
    }
}

//! Grids that stand side by side, so that each line holds a row of every one.

use rules::variant::Variant;

use super::face::{Cells, Content, content, fits, is_cell, with_one_centre};
use super::fault::{Reason, in_row};
use super::grid::words;
use super::rows::{Field, Rows};
use super::ticket::usual_column;

pub struct Abreast<'a> {
    count: usize,
    /// The cells of each line, without blanks.
    lines: Vec<Cells<'a>>,
    pub rest: Rows<'a>,
}

/// Whether a short line of numbers has one for each of the grids under it.
pub fn are_labels(variant: Variant, line: &[Field], mut below: Rows) -> bool {
    let count = line.iter().filter(|word| !word.is_empty()).count();
    let mut ahead = below;
    if ahead.next().is_some_and(|row| !words(&row).iter().any(is_cell)) {
        below = ahead;
    }
    count != in_row(variant)
        && count != variant.columns()
        && Abreast::at(variant, below, count).is_some_and(|abreast| abreast.count == count)
}

impl<'a> Abreast<'a> {
    /// The grids that start at the next row. `headed` is how many the labels above seem to be for.
    pub fn at(variant: Variant, mut rest: Rows<'a>, headed: usize) -> Option<Self> {
        let is_ticket = variant == Variant::Ball90;
        let is_written = |word: &Field| match content(word) {
            Content::Blank => false,
            Content::Mark => !is_ticket,
            _ => true,
        };
        let mut lines = rest
            .by_ref()
            .filter(|row| !row.is_filler())
            .map(|row| words(&row).into_iter().filter(is_written).collect::<Cells>());
        let (top, width) = (lines.next()?, in_row(variant));
        let count =
            Some(top.len() / width).filter(|&count| count > 1 && count * width == top.len())?;
        let in_place = top
            .iter()
            .enumerate()
            .filter(|(place, word)| is_ticket || fits(variant, word, place % width));
        if !top.iter().all(is_cell) || in_place.count() * 3 < top.len() * 2 {
            return None;
        }
        // As many grids as a card has rows make lines that could each be one card.
        let edge = |word: &Field| i64::from(word.column) - usual_column(variant, word) as i64;
        let has_gaps = edge(&top[top.len() - width]) - edge(&top[0])
            >= ((count - 1) * (variant.columns() + 1)) as i64;
        let is_plain = count != variant.rows() || headed == count || has_gaps;
        if !is_plain && variant.free().is_empty() {
            return None;
        }
        let lines: Vec<Cells> = [top].into_iter().chain(lines.take(variant.rows() - 1)).collect();
        let numbers = |line: &Cells| {
            line.iter().filter(|word| matches!(content(word), Content::Number(_))).count()
        };
        let is_whole =
            lines.len() == variant.rows() && lines.iter().all(|line| numbers(line) > width);
        (is_whole && (is_plain || numbers(&lines[variant.rows() / 2]) == count * (width - 1)))
            .then_some(Self { count, lines, rest })
    }

    /// Each grid's rows, or the line that does not divide among them.
    pub fn grids(&self, variant: Variant) -> Result<Vec<Vec<Cells<'a>>>, (u32, Reason)> {
        let mut grids = vec![Vec::new(); self.count];
        for line in &self.lines {
            let line = with_one_centre(variant, line.clone());
            if !line.len().is_multiple_of(self.count) {
                return Err((
                    line[0].line,
                    Reason::UnevenGrids { grids: self.count, found: line.len() },
                ));
            }
            for (grid, row) in grids.iter_mut().zip(line.chunks(line.len() / self.count)) {
                grid.push(row.to_vec());
            }
        }
        Ok(grids)
    }
}

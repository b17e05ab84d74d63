//! Whether a list is a table. `Hello, Goodbye` among plain titles is one item, and `56,7 x 8` on every line is two cells.

use super::columns::is_heading;
use crate::import::{Rows, Split};

/// What the file's kind says of its lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Text,
    /// Its name says that it is a table.
    Table,
    /// A workbook's sheet, whose commas are ours.
    Sheet,
}

impl Origin {
    pub fn of(name: &str, is_workbook: bool) -> Self {
        let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase());
        match ending.as_deref() {
            _ if is_workbook => Self::Sheet,
            Some("csv" | "tsv") => Self::Table,
            _ => Self::Text,
        }
    }
}

/// Lines that are looked at. More make no deck.
const LINES: usize = rules::limits::DECK_ITEMS + 1;

pub fn separator(text: &str, origin: Origin) -> Option<char> {
    let stated = text.strip_prefix("sep=").and_then(|rest| rest.chars().next());
    if origin == Origin::Sheet || stated.is_some() {
        return stated.or(Some(','));
    }
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(LINES).collect();
    let weight = |sign: char| {
        let parted = lines.iter().filter(|line| !parts_of(line, sign).is_empty()).count();
        let tight = lines.iter().filter(|line| parts_of(line, sign).contains(&false)).count();
        let is_headed = lines.iter().take(5).zip(0..).any(|(line, place)| {
            let mut rows = Rows::new(line);
            rows.split = Split::By(sign);
            rows.next().is_some_and(|row| row.cells.len() > 1 && is_heading(&row, place == 0))
        });
        let is_numbers =
            || lines.iter().all(|line| line.trim().chars().all(|c| c.is_ascii_digit() || c == ','));
        let is_table = match (sign, origin) {
            ('\t' | '|', _) => parted > 0,
            (_, Origin::Table) => tight > 0 || parted * 2 > lines.len(),
            _ => (parted == lines.len() || tight * 2 > lines.len()) && !is_numbers(),
        };
        // Nobody types a tab or a bar as punctuation, so those count double.
        let marks = if matches!(sign, '\t' | '|') { 2 * parted } else { tight };
        (is_headed || is_table).then_some((is_headed, marks, parted))
    };
    // Of equals, the last wins.
    let weights = [',', ';', '|', '\t'].into_iter().filter_map(|sign| Some((weight(sign)?, sign)));
    weights.max_by_key(|(weight, _)| *weight).map(|(_, sign)| sign)
}

/// For each such sign outside quotes, whether it stands as in prose: before a space, or within `10,000`.
fn parts_of(line: &str, sign: char) -> Vec<bool> {
    let outside = line.trim_matches(' ').split('"').step_by(2);
    let in_part = |part: &'_ str| -> Vec<bool> {
        let is_prose = |(place, _)| {
            let (before, after): (&str, &str) = (&part[..place], &part[place + 1..]);
            let is_thousands = before.ends_with(|c: char| c.is_ascii_digit())
                && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
            after.starts_with(' ') || is_thousands
        };
        part.match_indices(sign).take(20).map(is_prose).collect()
    };
    outside.take(20).flat_map(in_part).collect()
}

//! What the host is told of rows that were passed over, or not taken just as they stand.

use std::collections::BTreeMap;

use words::wording::cited;

use super::fault::and_more;

/// Rows that a note quotes.
const QUOTED: usize = 3;
/// Rows of each kind that the preview can point out.
const KEPT: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    Fell,
    Repays,
    Unsettled,
    Hinted,
    AddedUp,
    Repeat,
    Namesake,
    Address,
    OutOfPlace,
    Nameless,
    Sum,
    UnusedKey,
    SharedSerial,
    Title,
}

impl Remark {
    fn sentence(self, rows: &str) -> String {
        match self {
            Self::Fell => format!("Skipped as refunded, cancelled or not coming: {rows}."),
            Self::Unsettled => format!("Kept, though perhaps not paid in full: {rows}."),
            Self::Repays => format!(
                "Skipped as a refund: {rows}. If the order that it repays has a row of its own, leave that out too."
            ),
            Self::Hinted => format!(
                "Kept, though a cell says that something is cancelled or someone is not coming: {rows}."
            ),
            Self::AddedUp => format!("Added up with an earlier row of the same player: {rows}."),
            Self::Repeat => format!("Taken as a repeat of an earlier row: {rows}."),
            Self::Namesake => format!(
                "Numbered, as an earlier player has the same name and another email address or number: {rows}."
            ),
            Self::Address => {
                format!("An email address is not stored, so it was cut from the name: {rows}.")
            }
            Self::OutOfPlace => {
                format!("Taken as given, though a number is far from its usual column: {rows}.")
            }
            Self::Nameless => format!("Skipped for having no name: {rows}."),
            Self::Sum => format!("Skipped as a total: {rows}."),
            Self::UnusedKey => format!("Keys that were not used: {rows}."),
            Self::SharedSerial => {
                format!("Not taken as a serial, as it stands over several cards: {rows}.")
            }
            Self::Title => format!("Skipped {rows}."),
        }
    }
}

#[derive(Default)]
struct Rows {
    lines: Vec<u32>,
    quoted: Vec<String>,
    count: usize,
}

#[derive(Default)]
pub struct Remarks(BTreeMap<Remark, Rows>);

impl Remarks {
    pub fn add(&mut self, remark: Remark, line: u32, text: &str) {
        let rows = self.0.entry(remark).or_default();
        rows.count += 1;
        rows.lines.extend((rows.count <= KEPT).then_some(line));
        if rows.count <= QUOTED {
            let start = text.trim().trim_matches([',', ';']).chars().take(100);
            let text: String = start.map(|c| if c == '\t' { ' ' } else { c }).collect();
            rows.quoted.push(format!("line {line} ({})", cited(&text)));
        }
    }

    pub fn has(&self, remark: Remark) -> bool {
        self.0.contains_key(&remark)
    }

    pub fn on(&self, line: u32) -> Option<Remark> {
        self.0.iter().find(|(_, rows)| rows.lines.contains(&line)).map(|(&remark, _)| remark)
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(remark, rows)| {
            remark.sentence(&(rows.quoted.join(", ") + &and_more(rows.count - rows.quoted.len())))
        })
    }
}

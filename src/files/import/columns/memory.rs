//! The choices that a host has made, kept for the next file with the same headings.

use rules::checksum::Checksum;
use serde::{Deserialize, Serialize};
use words::wording::joined;

use crate::import::rows::Row;
use crate::import::{Dealing, Use};

/// Kinds of file that are remembered. The oldest makes way.
const KEPT: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct Remembered {
    /// A checksum, so that a row of people that was taken for headings is not stored.
    pub headings: u32,
    pub sheet: Option<String>,
    /// By number, from 1.
    pub columns: Vec<(usize, Use)>,
    pub deal: Option<Dealing>,
}

pub struct Memory(Vec<Remembered>);

pub fn checksum(headings: &Row) -> u32 {
    let cells = joined(headings.cells.iter().map(|cell| cell.text.to_lowercase()), "\n");
    Checksum::of(cells.trim_end()).0
}

impl Memory {
    /// What cannot be read is forgotten: it is only a convenience.
    pub fn open(stored: &str) -> Self {
        Self(serde_json::from_str(stored).unwrap_or_default())
    }

    pub fn of(&self, headings: &Row) -> Option<&Remembered> {
        let wanted = (!self.0.is_empty()).then(|| checksum(headings))?;
        self.0.iter().find(|kept| kept.headings == wanted)
    }

    /// The text to store, with these headings' choices replaced.
    pub fn with(mut self, headings: u32, latest: Option<Remembered>) -> String {
        self.0.retain(|kept| kept.headings != headings);
        self.0.extend(latest);
        serde_json::to_string(&self.0[self.0.len().saturating_sub(KEPT)..]).unwrap_or_default()
    }
}

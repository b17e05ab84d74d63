//! From a file, or a folder's names, to a deck's items. `docs/decks.md` has the forms.
//!
//! Whether the items make a deck is not judged here: an empty line is an empty item.

mod columns;
mod folder;
mod saved;
mod separator;
mod table;

pub use folder::of_names;
pub use saved::{is_saved, lack, saved_text};
pub use table::{seconds, typed};

use rules::deck::{Item, List};
use serde::{Deserialize, Serialize};
use words::say;
use words::wording::{cited, joined};

use super::{ReadError, sheets_of};

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Listing {
    /// What `export deck` wrote.
    Saved(List),
    Rows(Vec<ItemRow>),
}

/// An item whose picture and sound are still files, beside the one that names them.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ItemRow {
    /// None in a folder.
    pub line: Option<u32>,
    pub text: String,
    pub clue: Option<String>,
    pub picture: Option<String>,
    pub sound: Option<String>,
    pub start: Option<u32>,
    pub length: Option<u32>,
}

impl ItemRow {
    pub fn wording(&self) -> Item {
        Item { text: self.text.clone(), clue: self.clue.clone(), ..Item::default() }
    }
}

/// The items, and what had to be assumed.
pub fn read(
    name: &str,
    bytes: &[u8],
    locale: &str,
) -> Result<(Listing, Option<String>), ReadError> {
    let (sheets, note) = sheets_of(name, bytes, locale)?;
    let mut notes = Vec::from_iter(note);
    let mut filled = sheets.iter().filter(|sheet| !sheet.csv.trim().is_empty());
    let listing = match filled.next() {
        None => Listing::Rows(Vec::new()),
        Some(sheet) if is_saved(sheet.csv.as_bytes()) => {
            Listing::Saved(saved::read(name, &sheet.csv)?)
        }
        Some(sheet) if sheet.csv.starts_with("bingo-hall ") => {
            let why = say!("saved-hall-is-not-a-deck", name = name);
            return Err(ReadError::Unreadable(why));
        }
        Some(sheet) => {
            notes.extend(
                filled.next().map(|_| say!("only-one-sheet-read", sheet = cited(&sheet.name))),
            );
            let origin = separator::Origin::of(name, !sheet.name.is_empty());
            Listing::Rows(
                table::read(&sheet.csv, origin, &mut notes).map_err(ReadError::Unreadable)?,
            )
        }
    };
    Ok((listing, (!notes.is_empty()).then(|| joined(notes, "\n"))))
}

#[cfg(test)]
mod tests;

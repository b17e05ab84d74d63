//! Books as they were printed. The JSON is the saved format.

use rules::id::IdSet;
use rules::limits;
use rules::name::Name;
use serde::{Deserialize, Serialize};

use crate::Rules;

/// What sheets are called by, and their ink. These are colours that paper is sold in too.
pub const COLOURS: [(&str, u32); 12] = [
    ("Blue", 0x1D_5FD1),
    ("Orange", 0xE8_6A0C),
    ("Green", 0x12_7E3E),
    ("Yellow", 0xF7_C31B),
    ("Pink", 0xF0_6EAA),
    ("Grey", 0x8A_919C),
    ("Red", 0xD3_2535),
    ("Purple", 0x7B_3FC4),
    ("Brown", 0x8A_5A2B),
    ("Teal", 0x09_7B86),
    ("Lime", 0xA5_D631),
    ("Navy", 0x1B_2A5C),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookRun {
    /// Which evening's books it adds to, counted from 0 among those that had any.
    pub set: u32,
    pub books: u32,
    /// The number before its first book's, which an undo must not change. Without it, that is the set's last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<u32>,
    /// On each sheet.
    pub cards: u8,
    pub sheets: Vec<Sheet>,
}

/// One game's sheet, in every book of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub game: Name,
    /// Its place among the `COLOURS`.
    pub colour: u8,
    pub rules: Rules,
    /// The first book's cards, then the second's, and so on.
    pub ids: IdSet,
}

impl BookRun {
    pub(super) fn is_sound(&self) -> bool {
        let cards = u64::from(self.books) * u64::from(self.cards);
        let is_sound = |sheet: &Sheet| {
            let has_faces = sheet.ids.iter().next().is_some_and(|id| id.number() > 0);
            let has_stages = (1..=limits::STAGES).contains(&sheet.rules.stages.len());
            sheet.ids.count() == cards
                && has_faces
                && has_stages
                && usize::from(sheet.colour) < COLOURS.len()
        };
        let all = self.sheets.iter().flat_map(|sheet| sheet.ids.ranges()).copied();
        (1..=limits::SHEET_CARDS).contains(&self.cards)
            && (1..=limits::PLANNED_GAMES).contains(&self.sheets.len())
            && self.sheets.iter().all(is_sound)
            && IdSet::new(all).is_ok()
    }
}

impl Sheet {
    pub fn colour_name(&self) -> &'static str {
        COLOURS[usize::from(self.colour)].0
    }
}

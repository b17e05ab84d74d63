//! A deck as one file: a first line, the list as JSON, and then its media lines.

use std::collections::BTreeSet;

use rules::deck::{List, MediaId, is_media_line};
use words::say;
use words::wording::{cited, some_of};

use crate::reader::ReadError;

const MAGIC: &str = "bingo-deck ";
const VERSION: u32 = 1;

pub fn is_saved(bytes: &[u8]) -> bool {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).starts_with(MAGIC.as_bytes())
}

/// Without the media lines, which the host adds.
pub fn saved_text(list: &List) -> String {
    format!("{MAGIC}{VERSION}\n{}\n", serde_json::to_string(list).unwrap_or_default())
}

pub fn read(name: &str, text: &str) -> Result<List, ReadError> {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let version = first.split(' ').nth(1).and_then(|version| version.parse::<u32>().ok());
    let json: String = rest.lines().filter(|line| !is_media_line(line.as_bytes())).collect();
    let why = match (version, serde_json::from_str(&json)) {
        (Some(VERSION), Ok(list)) => return Ok(list),
        (Some(version), _) if version > VERSION => say!("saved-deck-is-newer", name = name),
        _ => say!("saved-deck-is-damaged", name = name),
    };
    Err(ReadError::Unreadable(why))
}

/// Why a saved deck is not whole, if it names pictures or sounds that have not come with it.
pub fn lack(name: &str, list: &List, missing: &BTreeSet<MediaId>) -> Option<String> {
    let bare = list.items.iter().filter(|item| item.media().any(|id| missing.contains(id)));
    let count = bare.clone().count();
    (count > 0).then(|| {
        let items = some_of(bare.map(|item| cited(&item.text)), count);
        say!("saved-deck-lacks-media", name = name, items = items)
    })
}

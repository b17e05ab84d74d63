//! The lines of a saved hall. `docs/saved-halls.md` describes them.
//!
//! ```text
//! bingo-hall 1 75-ball
//! 2026-03-14T19:05:09Z {"add-user":"Ann"} 5f0c21aa
//! 2026-03-14T19:05:12Z undo 1b2c3d4e
//! end 2
//! ```

use rules::checksum::Checksum;
use rules::name::Name;
use rules::variant::Variant;
use serde::Serialize;
use words::say;

use super::{Act, By, Origin, Stamp};
use crate::Event;

const VERSION: u32 = 1;
const MAGIC: &str = "bingo-hall";

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{}", say!("flaw-not-a-hall", magic = MAGIC, version = VERSION))]
    NotAHall,
    #[error("{}", say!("flaw-newer", format = .0.to_string(), version = VERSION))]
    Newer(u32),
    #[error("{}", say!("flaw-unknown-entry"))]
    UnknownEntry,
    #[error("{}", say!("flaw-damaged"))]
    Damaged,
    #[error("{}", say!("flaw-cut"))]
    Cut,
    #[error("{}", say!("flaw-after-end"))]
    AfterEnd,
    #[error("{}", say!("flaw-impossible", why = .0))]
    Impossible(String),
}

impl Flaw {
    pub const fn is_newer(&self) -> bool {
        matches!(self, Self::Newer(_) | Self::UnknownEntry)
    }
}

pub fn header(variant: Variant) -> String {
    format!("{MAGIC} {VERSION} {variant}")
}

pub fn read_header(line: &str) -> Result<Variant, Flaw> {
    let mut words = line.split(' ');
    let version = words.next().filter(|&word| word == MAGIC).and(words.next());
    match version.and_then(|version| version.parse().ok()) {
        Some(version) if version > VERSION => Err(Flaw::Newer(version)),
        _ => Variant::ALL.into_iter().find(|&v| header(v) == line).ok_or(Flaw::NotAHall),
    }
}

pub fn end(entries: usize) -> String {
    format!("end {entries}")
}

/// An entry's line, and the checksum that it ends with. That runs on, so a lost or moved line shows too.
pub fn line(before: Checksum, (time, by): Origin, act: &Act) -> (String, Checksum) {
    let time = match by {
        Some(By { helper, request }) => format!("{time} by {helper}.{request}"),
        None => time.to_string(),
    };
    let body = match act {
        Act::Change { event, continues } => {
            format!("{time} {}{}", if *continues { "+" } else { "" }, json(event))
        }
        Act::Opening(event) => format!("{time} opening {}", json(event)),
        Act::Undo => format!("{time} undo"),
        Act::Redo => format!("{time} redo"),
        Act::Printed(ids, None) => format!("{time} printed {ids}"),
        Act::Printed(ids, Some(deck)) => format!("{time} printed {ids} of {deck}"),
        Act::Linked(deck) => format!("{time} linked {deck}"),
        Act::Books(run) => {
            format!("{time} books {}", json(run))
        }
        Act::Claims(from) => format!("{time} claims {}", json(from)),
        Act::Door(transaction) => format!("{time} door {}", json(transaction)),
        Act::Live(event) => {
            format!("{time} live {}", json(event))
        }
    };
    let checksum = before.after(&body);
    (format!("{body} {:08x}\n", checksum.0), checksum)
}

/// Entries hold only strings, numbers and lists, which always serialise.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The helper that some words start with, and the rest of them.
fn read_by(what: &str) -> Option<(By, &str)> {
    let (by, rest) = what.strip_prefix("by ")?.split_once(' ')?;
    let (helper, request) = by.split_once('.')?;
    Some((By { helper: helper.parse().ok()?, request: request.parse().ok()? }, rest))
}

pub fn read_line(before: Checksum, line: &str) -> Result<(Origin, Act, Checksum), Flaw> {
    let (body, written) = line.rsplit_once(' ').ok_or(Flaw::Damaged)?;
    let checksum = before.after(body);
    if written.len() != 8 || u32::from_str_radix(written, 16) != Ok(checksum.0) {
        return Err(Flaw::Damaged);
    }
    let (time, what) = body.split_once(' ').ok_or(Flaw::Damaged)?;
    let (by, what) = read_by(what).map_or((None, what), |(by, rest)| (Some(by), rest));
    let event = |json| serde_json::from_str(json).ok();
    let act = match (what, what.split_once(' ')) {
        ("undo", _) => Some(Act::Undo),
        ("redo", _) => Some(Act::Redo),
        (_, Some(("printed", batch))) => match batch.split_once(" of ") {
            Some((ids, deck)) => ids
                .parse()
                .ok()
                .zip(Name::new(deck).ok())
                .map(|(ids, deck)| Act::Printed(ids, Some(deck))),
            None => batch.parse().ok().map(|ids| Act::Printed(ids, None)),
        },
        (_, Some(("linked", deck))) => Name::new(deck).ok().map(Act::Linked),
        (_, Some(("books", json))) => serde_json::from_str(json).ok().map(Act::Books),
        (_, Some(("claims", json))) => serde_json::from_str(json).ok().map(Act::Claims),
        (_, Some(("door", json))) => serde_json::from_str(json).ok().map(Act::Door),
        (_, Some(("live", json))) => serde_json::from_str(json).ok().map(Act::Live),
        (_, Some(("opening", json))) => event(json)
            .filter(|event| {
                matches!(event, Event::Rules(_) | Event::Set(crate::Setting::Language(_)))
            })
            .map(Act::Opening),
        _ => {
            let json = what.strip_prefix('+');
            event(json.unwrap_or(what))
                .map(|event| Act::Change { event, continues: json.is_some() })
        }
    };
    Ok(((Stamp::parse(time).ok_or(Flaw::Damaged)?, by), act.ok_or(Flaw::UnknownEntry)?, checksum))
}

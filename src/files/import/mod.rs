//! Reads players and cards in the ways that people write them, and writes them back out.
//!
//! A text has one of four forms, each with its own reader: a `table` under headings, a Python or
//! JSON `notation`, `grid`s and lines of numbers, or a bare `list` of players. All of them report to
//! one `Reading`. `docs/import.md` describes the forms. A deck's `items` come from the same rows, with
//! the same choices and preview.

mod abreast;
mod amount;
mod choices;
mod columns;
mod duplicates;
mod export;
mod face;
mod fault;
mod form;
mod grid;
pub mod items;
mod label;
mod list;
mod notation;
mod offers;
mod orders;
mod phrases;
mod preview;
mod reading;
mod remarks;
mod rows;
mod serial;
mod sheets;
mod spoilt;
mod status;
mod table;
mod ticket;
mod typed;
mod workbook;

pub use choices::{Choices, Dealing, Use};
pub use export::export;
pub use fault::{Answer, Faults, numbers_on};
pub use preview::{Preview, preview};
pub use sheets::{Worksheet, chosen_sheet};
pub use typed::typed_cells;
pub use workbook::worksheets;

use rules::card::{Card, LooseCard};
use rules::id::IdSet;
use rules::name::Name;
use rules::serial::Serial;
use rules::variant::Variant;
use serde::{Deserialize, Serialize};
use words::say;

use columns::Heading;
use fault::Reason;
use form::{Form, Plan};
use reading::Reading;
use remarks::Remark;
use rows::Field;

/// So much of a refused file is tried as the cards of other games.
const TRIED_BYTES: usize = 32 << 10;

/// What a file holds.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    /// Never empty. A holder may have several entries, spelt in different letter cases, but only one
    /// without particular cards.
    pub entries: Vec<Entry>,
    /// Players of whom a row was refunded or cancelled.
    pub refunded: Vec<Name>,
    /// Sentences to show the host: what was skipped, and how doubtful numbers were taken.
    pub notes: Vec<String>,
    /// How each column was read, and what to type if that is wrong. The preview shows this in its own way.
    pub account: Vec<String>,
    /// What to keep for `Choices::memory`, if it has changed.
    pub memory: Option<String>,
}

/// A player, some cards, or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Where it starts in the file, from 1.
    pub line: u32,
    pub holder: Option<Name>,
    pub cards: Cards,
}

/// The cards of an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cards {
    /// Just a player.
    None,
    /// So many fresh cards, at least one. The entry has a holder.
    Deal(u64),
    /// The cards that these ids stand for.
    Ids(IdSet),
    /// A card given by its numbers. Unboxed, it would make every entry of a list of orders four times as large.
    Face { card: Box<Card>, serial: Box<Serial> },
}

impl Cards {
    pub fn face(card: Card, serial: Serial) -> Self {
        Self::Face { card: card.into(), serial: serial.into() }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::None => 0,
            Self::Deal(count) => *count,
            Self::Ids(ids) => ids.count(),
            Self::Face { .. } => 1,
        }
    }
}

/// Reads players and cards from a sheet whose lines end in `\n` or `\r\n`. It is all or nothing.
pub fn read(variant: Variant, sheet: &Worksheet, choices: &Choices) -> Result<Import, Faults> {
    let (reading, plan) = read_as_planned(variant, &sheet.csv, choices);
    outcome(reading, &plan, sheet, choices)
}

fn read_as_planned(variant: Variant, text: &str, choices: &Choices) -> (Reading, Plan) {
    let mut reading = Reading::new(variant);
    let plan = read_into(&mut reading, text, choices);
    if reading.faults.is_empty() {
        offers::adopt(&mut reading);
        orders::add_up(&mut reading, plan.deal);
    }
    duplicates::check(&mut reading);
    if reading.entries.is_empty() && reading.faults.is_empty() {
        let is_left_out = choices.skip.is_some()
            || !reading.refunded.is_empty()
            || reading.remarks.has(Remark::Fell);
        reading.refuse(if is_left_out { Reason::AllLeftOut } else { Reason::Nothing });
    }
    if !reading.faults.is_empty()
        && let Some(game) = other_game(variant, text)
    {
        reading.other_game(game);
    }
    (reading, plan)
}

fn outcome(
    reading: Reading,
    plan: &Plan,
    sheet: &Worksheet,
    choices: &Choices,
) -> Result<Import, Faults> {
    let Reading { entries, refunded, faults, mut notes, remarks, advice, uses, titles, .. } =
        reading;
    faults.into_result()?;
    notes.extend(remarks.notes());
    let mut account = Vec::from_iter(columns::account(&uses, &titles));
    account.extend(advice);
    if titles.len() > 1
        && entries.iter().all(|entry| entry.cards == Cards::None)
        && !uses.iter().any(|used| matches!(used, Use::Ids | Use::Count))
    {
        account.push(say!("no-column-gives-cards"));
    }
    account.extend(plan.is_remembered.then(|| say!("read-as-earlier-file")));
    account.extend(
        choices.skip.as_ref().map(|lines| say!("lines-left-out-as-asked", lines = lines.summary())),
    );
    Ok(Import { entries, refunded, notes, account, memory: plan.memory(sheet, choices) })
}

/// The game in which the start of a refused text is faultless cards.
fn other_game(hall: Variant, text: &str) -> Option<Variant> {
    let start = &text[..text.floor_char_boundary(TRIED_BYTES)];
    let fits = |&game: &Variant| {
        let mut reading = Reading::new(game);
        read_into(&mut reading, start, &Choices::default());
        // The last card may have been cut in two.
        let cut = if start.len() < text.len() { game.columns() } else { 0 };
        let faces = reading
            .entries
            .iter()
            .filter(|entry| matches!(entry.cards, Cards::Face { .. }))
            .count();
        reading.faults.count() <= cut && faces > cut && !reading.remarks.has(Remark::OutOfPlace)
    };
    Variant::ALL.into_iter().filter(|&game| game != hall).find(fits)
}

/// The game that a cell of an export names.
fn game_named(cell: &Field) -> Option<Variant> {
    let (count, kind) = cell.text.split_once('-')?;
    let count: usize = count.parse().ok()?;
    let size = kind.bytes().last()?.wrapping_sub(b'0');
    let lists = [false, true].into_iter().filter_map(|free| Variant::list(size, free, count).ok());
    Variant::ALL.into_iter().chain(lists).find(|game| game.to_string() == *cell.text)
}

/// Reads exactly one 75-ball card, on which 0 or X anywhere is a marked cell.
pub fn read_loose(text: &str) -> Result<LooseCard, Faults> {
    let mut reading = Reading::new(LooseCard::VARIANT);
    reading.loose = Some(Vec::new());
    match form::trimmed(text).map(|text| (Form::of(LooseCard::VARIANT, text), text)) {
        Ok((Form::List { .. } | Form::Table(Heading { line: 0, .. }), _)) => {}
        Ok((form, text)) => form.read(&mut reading, text, &[]),
        Err(reason) => reading.refuse(reason),
    }
    match reading.loose.take().unwrap_or_default()[..] {
        _ if !reading.faults.is_empty() => {}
        [card] => return Ok(card),
        [] => reading.refuse(Reason::NoCard),
        ref cards => reading.refuse(Reason::SeveralCards(cards.len())),
    }
    Err(reading.faults)
}

fn read_into(reading: &mut Reading, text: &str, choices: &Choices) -> Plan {
    let planned = form::trimmed(text).and_then(|text| {
        let text = form::without_lines(text, choices.skip.as_ref());
        let (form, plan) = Plan::new(reading.variant, &text, choices)?;
        form.read(reading, &text, &plan.columns);
        Ok(plan)
    });
    planned.map_err(|reason| reading.refuse(reason)).unwrap_or_default()
}

#[cfg(test)]
mod tests;

//! Players one to a line, with no headings: a name, and then perhaps their cards.

use super::Cards;
use super::amount::{Doubtful, is_numeric};
use super::fault::Reason;
use super::heading::{Heading, Role};
use super::reading::Reading;
use super::rows::{Field, Row, Rows};
use crate::wording::{cited, joined};

/// Whether a lone heading such as `Players` is only a title, over rows with more than a name.
pub fn has_title(text: &str, heading: &Heading) -> bool {
    let has_more = |row: Row| row.cells.iter().skip(1).any(|c| is_numeric(c) || is_contact(c));
    matches!(heading.columns[..], [(_, Role::Name)])
        && Rows::new(text).filter(|row| row.line > heading.line).take(100).any(has_more)
}

pub fn read(reading: &mut Reading, text: &str, after: u32) {
    let mut doubtful = Doubtful::default();
    let mut noted = false;
    for row in Rows::new(text).filter(|row| !row.is_filler()) {
        if reading.stopped {
            return;
        } else if row.line <= after {
            reading.skip(row.line, row.text);
            continue;
        }
        let name = player(reading, &mut doubtful, &row);
        let ends_in_number = |name: &String| {
            name.rsplit_once(' ')
                .is_some_and(|(_, last)| last.starts_with(|c: char| c.is_ascii_digit()))
        };
        if let Some(name) = name.filter(|name| !noted && ends_in_number(name)) {
            noted = true;
            let name = cited(&name);
            reading
                .note(format!("{name} was read as a name. Put a comma before a number of cards."));
        }
    }
    doubtful.settle(reading);
}

/// Reads a row, and gives back its name if that was all it held.
fn player(reading: &mut Reading, doubtful: &mut Doubtful, row: &Row) -> Option<String> {
    let mut cells = row.cells.iter().filter(|cell| !cell.is_empty());
    let first = cells.next()?;
    let (numbers, others): (Vec<&Field>, Vec<&Field>) =
        cells.filter(|cell| !is_contact(cell)).partition(|cell| is_numeric(cell));
    if row.is_comment() || (first.is_total() && !numbers.is_empty()) {
        reading.skip(row.line, row.text);
        return None;
    }
    if row.cells.iter().skip(first.column as usize).any(is_contact) {
        reading.note("Email addresses and phone numbers were not used.".to_owned());
    }
    let nameless =
        Some(first).filter(|cell| !cell.text.contains(char::is_alphabetic) && is_numeric(cell));
    if let Some(cell) = nameless.or(others.first().copied()) {
        reading.fault(cell, Reason::Unexplained(cell.text.to_string()));
        return None;
    }
    let holder = reading.name(&first.with(without_bullet(&first.text)))?;
    let Some(start) = numbers.first() else {
        reading.add(row.line, Some(holder.clone()), Cards::None);
        return Some(holder.to_string());
    };
    // Put back together, "1,002" is seen to be ambiguous.
    let glue = if row.text.contains(", ") || !row.text.contains(',') { " " } else { "," };
    let all = start.with(&joined(numbers.iter().map(|cell| cell.plain()), glue));
    let cards = doubtful.read(reading, &all)?;
    reading.add(row.line, Some(holder), cards);
    None
}

/// An email address or a phone number.
fn is_contact(cell: &Field) -> bool {
    let digits = cell.text.bytes().filter(u8::is_ascii_digit).count();
    let is_phone = digits >= 9 && cell.text.starts_with(['+', '(', '0']);
    is_phone || cell.text.split_once('@').is_some_and(|(_, domain)| domain.contains('.'))
}

/// Drops the `1.`, `2)`, `-` or `•` of a typed list.
fn without_bullet(text: &str) -> &str {
    let Some((bullet, rest)) = text.split_once(' ') else { return text };
    let number =
        bullet.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    if number || ["-", "*", "•"].contains(&bullet) { rest } else { text }
}

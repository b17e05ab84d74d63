//! The serials, holders and titles that are written around grids.

use words::wording::joined;

use super::columns::Role;
use super::face::Label;
use super::fault::Reason;
use super::phrases::{CARD, NUMBER, Phrase};
use super::reading::Reading;
use super::rows::{Field, Row};
use super::{Cards, Entry, serial};

/// Lines of text that may wait to learn how many grids they stand over.
const HELD: usize = 8;

/// What has been written for one card so far.
#[derive(Default)]
pub struct Written {
    pub label: Label,
    line: u32,
}

/// The text since the last card.
#[derive(Default)]
pub struct Labels<'a> {
    held: Vec<Row<'a>>,
    first: Written,
    /// How many grids stood side by side the last time.
    width: usize,
}

impl<'a> Labels<'a> {
    pub fn hold(&mut self, reading: &mut Reading, row: Row<'a>) {
        // In Markdown, "# Card 101" is a label.
        let words = row.text.split_once(|c: char| c.is_ascii_digit()).map(|(words, _)| words);
        let is_label = |words| {
            Phrase::new(words).has(CARD) && Role::announces_serial(&row.cells[0].with(words))
        };
        if row.is_comment() && !words.is_some_and(is_label) {
            return reading.skip(row.line, row.text);
        }
        if self.held.len() == HELD {
            let oldest = self.held.remove(0);
            self.first.read(reading, 0, &oldest, &filled(&oldest));
        }
        self.held.push(row);
    }

    /// How many grids the last label seems to be for: it has a number for each.
    pub fn abreast(&self) -> usize {
        self.held.last().map_or(0, |row| words(row).iter().filter(|word| has_digit(word)).count())
    }

    /// The labels of the next so many cards.
    pub fn take(&mut self, reading: &mut Reading, count: usize) -> Vec<Written> {
        let mut labels = vec![std::mem::take(&mut self.first)];
        labels.resize_with(count, Written::default);
        for row in self.held.drain(..) {
            let is_label =
                |part: &[Field]| part.iter().any(|word| has_digit(word) || word.text.contains(':'));
            let divides = |parts: &[Field]| !parts.is_empty() && parts.len().is_multiple_of(count);
            let parts = Some(filled(&row)).filter(|cells| divides(cells)).or_else(|| {
                Some(words(&row)).filter(|words| {
                    divides(words) && words.chunks(words.len() / count).all(is_label)
                })
            });
            let Some(parts) = parts else {
                reading.skip(row.line, row.text);
                continue;
            };
            for (ahead, (label, part)) in
                labels.iter_mut().zip(parts.chunks(parts.len() / count)).enumerate()
            {
                label.read(reading, ahead, &row, part);
            }
        }
        self.width = count;
        labels
    }

    /// A label left over is under its card. That is clear only where there is one card.
    pub fn finish(mut self, reading: &mut Reading) {
        if reading.loose.is_some() || reading.stopped {
            return;
        }
        for Written { label: Label { holder, serial }, line } in
            self.take(reading, self.width.max(1))
        {
            match &mut reading.entries[..] {
                _ if holder.is_none() && !serial.is_given() => {}
                [Entry { holder: held, cards: Cards::Face { serial: printed, .. }, .. }]
                    if !(held.is_some() && holder.is_some()
                        || printed.is_given() && serial.is_given()) =>
                {
                    *held = held.take().or(holder);
                    if serial.is_given() {
                        **printed = serial;
                    }
                }
                _ => reading.faults.add(line, Reason::StrayLabel),
            }
        }
    }
}

fn has_digit(word: &Field) -> bool {
    word.text.contains(|c: char| c.is_ascii_digit())
}

fn filled<'a>(row: &Row<'a>) -> Vec<Field<'a>> {
    row.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect()
}

fn words(row: &Row) -> Vec<Field<'static>> {
    let words =
        row.cells.iter().flat_map(|cell| cell.text.split_whitespace().map(|word| cell.with(word)));
    words.take(200).collect()
}

/// The cells with a tab between them, or a space where a comma in a line of text cut a number in two.
/// Each byte is where it is in the cells joined by spaces.
fn parted(row: &Row, cells: &[Field]) -> String {
    let is_text = row.text.len() < 256 && row.filled() == row.cells.len();
    let is_cut = |a: &Field, b: &Field| row.text.contains(&format!("{},{}", a.text, b.text));
    let runs = cells.chunk_by(|a, b| a.column == b.column || (is_text && is_cut(a, b)));
    joined(runs.map(|run| joined(run.iter().map(|cell| &cell.text), " ")), "\t")
}

impl Written {
    /// `Card 1001`, `#1001`, `1001`, `Name: Ann`, `Card 1001: Ann`, or a title. Its card comes after
    /// `ahead` others.
    fn read(&mut self, reading: &mut Reading, ahead: usize, row: &Row, cells: &[Field]) {
        let Some(first) = cells.first() else { return };
        let text = &joined(cells.iter().map(|cell| &cell.text), " ");
        let digits = text.find(|c: char| c.is_ascii_digit());
        let announces = |end: usize| Role::announces_serial(&first.with(&text[..end]));
        // In a spreadsheet, the end of the first cell does for a colon.
        let colon = text.find([':', '=']).or(Some(first.text.len()).filter(|_| cells.len() > 1));
        let after_colon = colon.map_or("", |colon| text[colon + 1..].trim());
        // A serial may start with letters, as in "Card A-017", which are not those of "Card No.17".
        let start = digits.map(|digit| {
            let word = text[..digit].rfind([' ', ':']).map_or(digit, |space| space + 1);
            let word = serial::series_start(&text[..digit]).unwrap_or(word);
            let letters = Phrase::new(&text[word..digit]);
            if letters.len() == 0 || letters.has(NUMBER) || !announces(word) { digit } else { word }
        });
        if colon.is_some_and(|colon| Role::of(&first.with(&text[..colon]).key()) == Role::Name) {
            self.set_holder(reading, &first.with(after_colon));
        } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.set_serial(reading, first);
        } else if let Some(start) = start.filter(|&start| announces(start)) {
            let parted = parted(row, cells);
            let (serial, rest) = serial::first_word(&parted[start..]);
            let rest = &text[text.len() - rest.len()..];
            self.set_serial(reading, &first.with(&serial));
            match rest.trim().strip_prefix([':', '-', '–']) {
                Some("") => {}
                Some(name) => self.set_holder(reading, &first.with(name)),
                None if rest.is_empty() => {}
                None => reading.skip(first.line, rest),
            }
        } else if digits.is_some() && colon.is_some_and(announces) {
            self.set_serial(reading, &first.with(after_colon));
        } else if !reading.offers.add(reading.entries.len() + ahead, None, &first.with(text)) {
            reading.skip(first.line, text);
        }
    }

    /// The words at the ends of a card's own line.
    pub fn read_words<'w>(
        &mut self,
        reading: &mut Reading,
        words: impl Iterator<Item = &'w Field<'w>>,
    ) {
        let mut name: Option<Field> = None;
        for word in words {
            let word = word.with(word.text.trim_end_matches(':'));
            let text = word.plain();
            let is_lettered =
                serial::is_likely(&text) && text.matches(|c: char| c.is_ascii_digit()).count() > 1;
            if is_lettered || text.trim_start_matches('#').starts_with(|c: char| c.is_ascii_digit())
            {
                self.set_serial(reading, &word);
            } else if !Role::announces_serial(&word) {
                name = Some(
                    name.map_or(word.clone(), |n| n.with(&format!("{} {}", n.text, word.text))),
                );
            }
        }
        if let Some(name) = name {
            self.set_holder(reading, &name);
        }
    }

    fn set_serial(&mut self, reading: &mut Reading, field: &Field) {
        if self.label.serial.is_given() {
            reading.fault(field, Reason::SecondLabel(field.text.to_string()));
        }
        (self.label.serial, self.line) = (reading.serial(field), field.line);
    }

    fn set_holder(&mut self, reading: &mut Reading, field: &Field) {
        if self.label.holder.is_some() {
            reading.fault(field, Reason::SecondLabel(field.text.to_string()));
        }
        (self.label.holder, self.line) = (reading.player(field, None), field.line);
    }
}

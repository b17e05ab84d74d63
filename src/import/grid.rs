//! Cards written as grids, or each on one line, with labels and titles between them.

use std::borrow::Cow;
use std::mem::take;

use super::face::{self, Cells, Content, Label, content, is_cell, named_column};
use super::fault::{Reason, in_row, on_card};
use super::heading::Role;
use super::reading::Reading;
use super::rows::{Field, Row, Rows, SEPARATORS};
use super::{Cards, Entry};
use crate::variant::Variant;

/// Far more than a card and its label have, so a line with more is refused on these alone.
const MOST_WORDS: usize = 200;

enum Line<'a> {
    Filler,
    /// `B I N G O`, as the column that each letter names.
    Letters(Vec<usize>),
    Row(Cells<'a>),
    Card(Cells<'a>),
    Text(Cells<'a>),
}

/// Whether the text has rows of a card near its start.
pub fn is_used(variant: Variant, text: &str) -> bool {
    Rows::new(text).filter(|row| !row.is_filler()).take(100).any(|row| has_numbers(variant, &row))
}

/// Whether a row is a card or part of one, and not a name followed by a few low ids.
pub fn has_numbers(variant: Variant, row: &Row) -> bool {
    match classify(variant, row) {
        Line::Row(words) => is_cell(&words[0]) || named_column(variant, &words[0]).is_some(),
        Line::Card(words) => {
            let cells = words.iter().filter(|word| is_cell(word)).count();
            is_cell(&words[0]) || cells + 1 >= on_card(variant)
        }
        Line::Letters(_) => true,
        Line::Filler | Line::Text(_) => false,
    }
}

pub fn read(reading: &mut Reading, text: &str) {
    let variant = reading.variant;
    let mut grids = Grids { reading, label: Label::default(), label_line: 0, order: Vec::new() };
    let mut rows = Rows::new(text);
    while !grids.reading.stopped {
        let bookmark = rows;
        let Some(row) = rows.next() else { break };
        match classify(variant, &row) {
            Line::Filler => {}
            Line::Letters(order) => grids.letters(row.line, order),
            Line::Row(_) => rows = grids.run(bookmark),
            Line::Card(words) => grids.card(row.line, &words),
            Line::Text(words) => grids.text(&row, &words),
        }
    }
    grids.finish();
}

/// A cell's words, for a cell that holds several numbers.
pub fn split_cell<'a>(cell: &Field<'a>) -> Cells<'a> {
    let between = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || "[]/".contains(c);
    let texts: Vec<Cow<str>> = match &cell.text {
        Cow::Borrowed(text) => {
            text.split(between).filter(|w| !w.is_empty()).take(MOST_WORDS).map(Cow::from).collect()
        }
        Cow::Owned(text) => {
            let words = text.split(between).filter(|w| !w.is_empty()).take(MOST_WORDS);
            words.map(|word| word.to_owned().into()).collect()
        }
    };
    // "FREE SPACE" is one cell.
    let kept = texts.into_iter().filter(|text| !text.eq_ignore_ascii_case("space"));
    kept.map(|text| Field { text, line: cell.line, column: cell.column }).collect()
}

/// The row's cells, without empty ones at its ends.
fn words<'a>(row: &Row<'a>) -> Cells<'a> {
    let start = row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
    let end = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let mut words = Vec::new();
    for cell in &row.cells[start..end] {
        let parts = if cell.text.len() > 2 { split_cell(cell) } else { Vec::new() };
        // "Table 3" beside a card is a name, and "B: 7" is two words.
        let is_name = |first| !is_cell(first) && !Field::plain(first).ends_with(':');
        if parts.len() < 2 || (end - start > 1 && parts.len() < 4 && is_name(&parts[0])) {
            words.push(cell.clone());
        } else {
            words.extend(parts);
        }
        if words.len() >= MOST_WORDS {
            break;
        }
    }
    if end - start == 1 {
        words.iter_mut().zip(1..).for_each(|(word, column)| word.column = column);
    }
    words
}

fn classify<'a>(variant: Variant, row: &Row<'a>) -> Line<'a> {
    if row.is_filler() {
        return Line::Filler;
    }
    let words = words(row);
    let cells = words.iter().filter(|word| is_cell(word)).count();
    let written = || words.iter().filter(|word| content(word) != Content::Blank);
    if row.is_comment() {
        Line::Text(words)
    } else if cells > variant.columns() + 2 {
        Line::Card(words)
    } else if cells >= (in_row(variant) - 2).max(2) && cells * 2 > written().count() {
        Line::Row(words)
    } else {
        let order =
            |game| written().map(|word| named_column(game, word)).collect::<Option<Vec<_>>>();
        match order(Variant::Ball75).or_else(|| order(variant)) {
            Some(order) if order.len() > 2 => Line::Letters(order),
            _ => Line::Text(words),
        }
    }
}

struct Grids<'r> {
    reading: &'r mut Reading,
    /// What was written above the next card.
    label: Label,
    label_line: u32,
    /// The columns under the last headings, if those were not in the usual order.
    order: Vec<usize>,
}

impl Grids<'_> {
    fn letters(&mut self, line: u32, order: Vec<usize>) {
        let variant = self.reading.variant;
        self.order.clear();
        if !variant.has_letters() && order.len() == Variant::Ball75.columns() {
            self.reading.stop(line, Reason::OtherGame(variant));
        } else if order.len() != variant.columns() || !(0..order.len()).all(|c| order.contains(&c))
        {
            self.reading.faults.add(line, Reason::Letters);
        } else if !order.is_sorted() {
            self.order = order;
        }
    }

    /// Reads the rows up to the next line of another kind, and gives back what follows them.
    fn run<'a>(&mut self, mut rows: Rows<'a>) -> Rows<'a> {
        let variant = self.reading.variant;
        let mut blocks = vec![0];
        let mut ahead = rows;
        for row in &mut ahead {
            let last = blocks.len() - 1;
            match classify(variant, &row) {
                Line::Row(_) => blocks[last] += 1,
                Line::Filler if blocks[last] > 0 => blocks.push(0),
                Line::Filler => {}
                _ => break,
            }
        }
        // Empty lines may fall anywhere. They part the cards only where rows are missing or extra.
        let total: usize = blocks.iter().sum();
        if total.is_multiple_of(variant.rows()) || total < variant.rows() {
            blocks = vec![total];
        }
        for mut left in blocks {
            while left > 0 && !self.reading.stopped {
                let height = if left < 2 * variant.rows() { left } else { variant.rows() };
                let lists = rows.by_ref().filter_map(|row| match classify(variant, &row) {
                    Line::Row(words) => Some(words),
                    _ => None,
                });
                self.grid(lists.take(height).collect());
                left -= height;
            }
        }
        rows
    }

    fn grid(&mut self, mut lists: Vec<Cells>) {
        let (line, label) = (lists[0][0].line, take(&mut self.label));
        for list in lists.iter_mut().filter(|list| list.len() == self.order.len()) {
            for (field, &column) in list.clone().into_iter().zip(&self.order) {
                list[column] = field;
            }
        }
        if let Some(cells) = face::from_lists(self.reading, lists) {
            face::add(self.reading, line, &cells, label);
        }
    }

    /// A whole card on a line, perhaps with a name and a serial at its ends.
    fn card(&mut self, line: u32, words: &[Field]) {
        let inside = |word: &Field| content(word) != Content::Other;
        let start = words.iter().position(inside).unwrap_or(0);
        let end = words.iter().rposition(inside).map_or(0, |last| last + 1);
        let mut name: Option<Field> = None;
        for word in words[..start].iter().chain(&words[end..]) {
            let word = word.with(word.text.trim_end_matches(':'));
            if word.plain().trim_start_matches('#').starts_with(|c: char| c.is_ascii_digit()) {
                self.set_serial(&word);
            } else if !Role::of(&word.key()).is_serial() {
                name = Some(
                    name.map_or(word.clone(), |n| n.with(&format!("{} {}", n.text, word.text))),
                );
            }
        }
        if let Some(name) = name {
            self.set_holder(&name);
        }
        let mut label = take(&mut self.label);
        let serial = Some(&mut label.serial).filter(|serial| serial.is_none());
        let start = start + words[start..end].iter().take_while(|word| word.is_empty()).count();
        if let Some(cells) = face::from_line(self.reading, &words[start..end], serial) {
            face::add(self.reading, line, &cells, label);
        }
    }

    /// `Card 1001`, `#1001`, `1001`, `Name: Ann`, `Card 1001: Ann`, or a title.
    fn text(&mut self, row: &Row, words: &[Field]) {
        let Some(first) = words.first().filter(|_| !row.is_comment()) else {
            return self.reading.skip(row.line, row.text);
        };
        let text = row.cells.iter().fold(String::new(), |text, cell| text + " " + &cell.text);
        let text = text.trim();
        let digits = text.find(|c: char| c.is_ascii_digit());
        let role = |end: usize| Role::of(&first.with(&text[..end]).key());
        // In a spreadsheet, the end of the first cell does for a colon.
        let first_end = row.cells.iter().find(|cell| !cell.is_empty()).map(|cell| cell.text.len());
        let colon =
            text.find([':', '=']).or(first_end.filter(|&end| text.get(end..=end) == Some(" ")));
        let after_colon = colon.map_or("", |colon| text[colon + 1..].trim());
        if colon.is_some_and(|colon| role(colon) == Role::Name) {
            self.set_holder(&first.with(after_colon));
        } else if digits.is_some() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.set_serial(first);
        } else if let Some(start) = digits.filter(|&start| role(start).is_serial()) {
            let rest = &text[start..];
            let (serial, rest) = rest.split_at(rest.find([' ', ':']).unwrap_or(rest.len()));
            self.set_serial(&first.with(serial));
            match rest.trim().strip_prefix([':', '-', '–']) {
                Some("") => {}
                Some(name) => self.set_holder(&first.with(name)),
                None if rest.is_empty() => {}
                None => self.reading.skip(row.line, rest),
            }
        } else if digits.is_some() && colon.is_some_and(|colon| role(colon).is_serial()) {
            self.set_serial(&first.with(after_colon));
        } else {
            self.reading.skip(row.line, row.text);
        }
    }

    fn set_serial(&mut self, field: &Field) {
        if self.label.serial.is_some() {
            self.reading.fault(field, Reason::SecondLabel(field.text.to_string()));
        }
        (self.label.serial, self.label_line) = (self.reading.serial(field), field.line);
    }

    fn set_holder(&mut self, field: &Field) {
        if self.label.holder.is_some() {
            self.reading.fault(field, Reason::SecondLabel(field.text.to_string()));
        }
        (self.label.holder, self.label_line) = (self.reading.name(field), field.line);
    }

    /// A label left over is under its card. That is clear only where there is one card.
    fn finish(self) {
        let Label { holder, serial } = self.label;
        if (holder.is_none() && serial.is_none())
            || self.reading.loose.is_some()
            || self.reading.stopped
        {
            return;
        }
        match &mut self.reading.entries[..] {
            [Entry { holder: held, cards: Cards::Face { serial: printed, .. }, .. }]
                if held.as_ref().and(holder.as_ref()).is_none()
                    && printed.and(serial).is_none() =>
            {
                *held = held.take().or(holder);
                *printed = printed.or(serial);
            }
            _ => self.reading.faults.add(self.label_line, Reason::StrayLabel),
        }
    }
}

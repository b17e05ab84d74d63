//! Cards as dictionaries and lists, in Python's or JSON's spelling.
//!
//! Each card is taken as its brackets close, so a large file never becomes a tree in memory.
//! json5 does not fit: it refuses tuples, a bare `X`, numbers as keys, curly quotes and `#` remarks.

use rules::serial::Serial;
use rules::variant::Variant;

use super::columns::Role;
use super::face::{self, Cells, Label, is_cell, named_column};
use super::fault::{Reason, in_row, numbers_on};
use super::reading::Reading;
use super::remarks::Remark;
use super::rows::Field;
use super::{Cards, grid, serial};

const DEEPEST: usize = 16;
/// More than any card has. Items past this are not kept.
const MOST_ITEMS: usize = 64;
/// Of the outermost list, which may be the cells of many cards.
const MOST_CELLS: usize = 3_000_000;
const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];

/// Whether one of the first lines opens a notation, perhaps after `card =`.
pub fn is_used(text: &str) -> bool {
    start(text).is_some()
}

/// The offset of the first bracket.
fn start(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(100) {
        if let Some(place) = line.find(['{', '[']) {
            let (before, inside) = (line[..place].trim(), text[offset + place + 1..].trim_start());
            let letter =
                inside.strip_prefix(['B', 'b']).is_some_and(|rest| rest.starts_with([':', ',']));
            let opens = inside.starts_with(|c: char| c.is_ascii_digit() || "{[(#".contains(c));
            if (before.is_empty() || before.ends_with('='))
                && (letter || opens || inside.starts_with(QUOTES))
            {
                return Some(offset + place);
            }
        }
        offset += line.len();
    }
    None
}

pub fn read(reading: &mut Reading, text: &str) {
    reading.is_notation = true;
    let mut parser = Parser { reading, rest: text, line: 1, column: 1, cards: 0 };
    parser.pass(start(text).unwrap_or(0));
    // Rows that stand alone, one to a line, are a card without its outer brackets.
    let mut rows: Vec<Cells> = Vec::new();
    while let Some(next) = parser.peek().filter(|_| !parser.reading.stopped) {
        let (here, cards) = (parser.here(), parser.cards);
        if !"{[(".contains(next) {
            let ends = |c| "{[\n".contains(c);
            if "]}".contains(next) {
                return parser.reading.fault(&here, Reason::Unexpected(next.to_string()));
            }
            parser.pass(parser.rest.find(ends).unwrap_or(parser.rest.len()));
            continue;
        }
        match parser.value(0, None) {
            Err((place, reason)) => return parser.reading.fault(&place, reason),
            Ok(Node::List(row)) if !row.is_empty() => rows.push(row),
            Ok(_) if parser.cards == cards => parser.reading.fault(&here, Reason::NotACard),
            Ok(_) => {}
        }
        if rows.len() == parser.reading.variant.rows() {
            parser.card_of_lists(rows[0][0].line, std::mem::take(&mut rows));
        }
    }
    if !rows.is_empty() && !parser.reading.stopped {
        parser.card_of_lists(rows[0][0].line, rows);
    }
}

enum Node<'a> {
    Word(Field<'a>),
    /// A list of words that is not a card by itself.
    List(Cells<'a>),
    /// Anything else. The cards in it have been taken.
    Taken,
}

/// After a slip in the syntax, nothing that follows can be trusted.
type Parsed<'a, T> = Result<T, (Field<'a>, Reason)>;

struct Parser<'r, 'a> {
    reading: &'r mut Reading,
    rest: &'a str,
    line: u32,
    column: u32,
    /// Cards met so far, valid or not.
    cards: usize,
}

impl<'a> Parser<'_, 'a> {
    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        for c in passed.chars() {
            (self.line, self.column) =
                if c == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.rest = rest;
        passed
    }

    /// Passes over text outside the brackets, such as `card =` or a title.
    fn pass(&mut self, bytes: usize) {
        let line = self.line;
        let text = self.advance(bytes);
        if grid::is_used(self.reading.variant, text) {
            self.reading.faults.add(line, Reason::MixedForms);
        } else if text.contains(char::is_alphanumeric) && !text.trim_end().ends_with('=') {
            self.reading.skip(line, text.trim_start().lines().next().unwrap_or(text));
        }
    }

    /// The next character after any spaces and comments.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            if !self.rest.starts_with('#') && !self.rest.starts_with("//") {
                return self.rest.chars().next();
            }
            self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
        }
    }

    fn here(&self) -> Field<'a> {
        Field { text: "".into(), line: self.line, column: self.column }
    }

    fn value(&mut self, depth: usize, key: Option<&Field>) -> Parsed<'a, Node<'a>> {
        match self.peek() {
            Some('{' | '[' | '(') if depth == DEEPEST => Err((self.here(), Reason::TooDeep)),
            Some('{') => self.dictionary(depth + 1, key),
            Some('[') => self.list(depth + 1, ['[', ']'], key),
            Some('(') => self.list(depth + 1, ['(', ')'], key),
            _ => self.word().map(Node::Word),
        }
    }

    fn word(&mut self) -> Parsed<'a, Field<'a>> {
        let place = self.here();
        let first = self.rest.chars().next().unwrap_or(' ');
        if !QUOTES.contains(&first) {
            let ends = |c: char| c.is_whitespace() || ",:{}[]()".contains(c);
            return match self.rest.find(ends).unwrap_or(self.rest.len()) {
                0 if self.rest.is_empty() => Err((place, Reason::Unclosed('{'))),
                0 => Err((place, Reason::Unexpected(first.to_string()))),
                end => Ok(Field { text: self.advance(end).into(), ..place }),
            };
        }
        self.advance(first.len_utf8());
        let closes = |c: char| {
            if first.is_ascii() { c == first } else { !c.is_ascii() && QUOTES.contains(&c) }
        };
        let mut escaped = false;
        for (end, c) in self.rest.char_indices().take_while(|&(_, c)| c != '\n') {
            if closes(c) && !escaped {
                let text = self.advance(end).trim();
                self.advance(c.len_utf8());
                let text = if text.contains('\\') { unescaped(text).into() } else { text.into() };
                return Ok(Field { text, ..place });
            }
            escaped = c == '\\' && !escaped;
        }
        Err((place, Reason::Unclosed(first)))
    }

    /// Moves to the next item, and tells whether there is one before the closing bracket.
    fn has_item(&mut self, opened: &Field<'a>, [open, close]: [char; 2]) -> Parsed<'a, bool> {
        if self.peek() == Some(',') {
            self.advance(1);
        }
        match self.peek() {
            _ if self.reading.stopped => Ok(false),
            None => Err((opened.clone(), Reason::Unclosed(open))),
            Some(next) if next == close => {
                self.advance(1);
                Ok(false)
            }
            Some(_) => Ok(true),
        }
    }

    /// `key` is the one that it stands under, in a dictionary.
    fn list(
        &mut self,
        depth: usize,
        brackets: [char; 2],
        key: Option<&Field>,
    ) -> Parsed<'a, Node<'a>> {
        let (variant, opened) = (self.reading.variant, self.here());
        self.advance(1);
        let (mut words, mut lists): (Cells, Vec<Cells>) = (Vec::new(), Vec::new());
        let (first_entry, first_card) = (self.reading.entries.len(), self.cards);
        let (most, mut is_mixed) = (if depth == 1 { MOST_CELLS } else { MOST_ITEMS }, false);
        while self.has_item(&opened, brackets)? {
            match self.value(depth, None)? {
                Node::Word(word) if words.len() < most => words.push(word),
                Node::List(list) if lists.len() < MOST_ITEMS && !list.is_empty() => {
                    lists.push(list)
                }
                _ => is_mixed = true,
            }
        }
        let cells = words.iter().filter(|word| is_cell(word)).count();
        // Under a key, a list far from a card's length is something else, such as the calls.
        let sizes = [numbers_on(variant), variant.all_cells().len() as usize];
        let is_spare = key.is_some_and(|key| {
            named_column(variant, key).is_some()
                || (Role::of(&key.key()) != Role::Numbers
                    && sizes.iter().all(|size| size.abs_diff(words.len()) > 3))
        });
        let has_gaps =
            words.iter().any(|word| !matches!(face::content(word), face::Content::Number(_)));
        let each = sizes[usize::from(has_gaps)];
        if depth == 1 && !is_mixed && words.len() > each && words.len() % each == 0 {
            for numbers in words.chunks(each) {
                let cells = face::from_line(self.reading, numbers, None);
                self.card(numbers[0].line, cells, Label::default());
            }
        } else if lists.iter().flatten().any(is_cell) {
            match words.first() {
                Some(word)
                    if words.len() > 2
                        || ![variant.rows(), variant.columns()].contains(&lists.len()) =>
                {
                    self.reading.fault(word, Reason::Unexpected(word.text.to_string()))
                }
                _ => self.card_of_lists(opened.line, lists),
            }
        } else if cells > variant.columns().max(in_row(variant) + 2) && !is_spare {
            let labels =
                words.iter().take_while(|word| face::content(word) == face::Content::Other).count();
            let (numbers, mut label) = (words.split_off(labels), Label::default());
            let serial = Some(&mut label.serial)
                .filter(|_| !words.iter().any(|word| serial::is_likely(&word.plain())));
            let cells = face::from_line(self.reading, &numbers, serial);
            self.card(opened.line, cells, label);
        } else if !is_mixed && lists.is_empty() {
            return Ok(Node::List(words));
        }
        // As in `[5, "Ann", [[…], […], […]]]`.
        if self.cards == first_card + 1 {
            let (serials, names): (Cells, Cells) =
                words.into_iter().partition(|word| serial::is_likely(&word.plain()));
            self.label(
                first_entry,
                names.into_iter().find(|word| face::content(word) == face::Content::Other),
                serials.into_iter().next(),
            );
        }
        Ok(Node::Taken)
    }

    fn dictionary(&mut self, depth: usize, own_key: Option<&Field>) -> Parsed<'a, Node<'a>> {
        let (variant, opened) = (self.reading.variant, self.here());
        self.advance(1);
        let (first_entry, first_card) = (self.reading.entries.len(), self.cards);
        let (mut words, mut lists, mut cardless) = (Vec::new(), Vec::new(), Vec::new());
        while self.has_item(&opened, ['{', '}'])? {
            let key = self.word()?;
            match self.peek() {
                Some(':') => self.advance(1),
                Some(other) => return Err((self.here(), Reason::Unexpected(other.to_string()))),
                None => return Err((opened, Reason::Unclosed('{'))),
            };
            let before = self.reading.entries.len();
            match self.value(depth, Some(&key))? {
                Node::List(_)
                    if !variant.has_letters() && named_column(Variant::Ball75, &key).is_some() =>
                {
                    self.reading.other_game(Variant::Ball75);
                }
                Node::List(list) if lists.len() < MOST_ITEMS => lists.push((key, list)),
                Node::Word(word)
                    if words.len() < MOST_ITEMS && face::content(&word) != face::Content::Blank =>
                {
                    words.push((key, word));
                }
                Node::Taken if key.text.starts_with(|c: char| c.is_ascii_digit()) => {
                    self.label(before, None, Some(key));
                }
                Node::Taken if self.reading.entries.len() == before + 1 => {
                    self.reading.offers.add(before, None, &key);
                }
                Node::Taken
                    if self.reading.entries.len() == before && cardless.len() < MOST_ITEMS =>
                {
                    cardless.push(key)
                }
                _ => {}
            }
        }
        self.card_of_keys(opened.line, lists, own_key);
        let mut take = |role: Role| {
            let has_role = |key: &Field| {
                Role::of(&key.key()) == role
                    || (role == Role::Ids && Role::of_phrase(&key.text).0 == role)
            };
            words.iter().rposition(|(key, _)| has_role(key)).map(|place| words.remove(place).1)
        };
        let (holder, serial) =
            (take(Role::Name), take(Role::Ids).or_else(|| take(Role::Reference)));
        if self.cards == first_card && holder.is_some() && depth <= 2 && !self.reading.stopped {
            self.reading.fault(&opened, Reason::NotACard);
        }
        if self.reading.entries.len() == first_entry + 1 {
            for (key, word) in &words {
                if !self.reading.offers.add(first_entry, Some(&key.text), word) {
                    self.reading.unused_key(key);
                }
            }
            cardless.iter().for_each(|key| self.reading.unused_key(key));
        }
        self.label(first_entry, holder, serial);
        Ok(Node::Taken)
    }

    /// A card whose columns or rows each have a key. Other lists of numbers are passed over.
    fn card_of_keys(
        &mut self,
        line: u32,
        lists: Vec<(Field<'a>, Cells<'a>)>,
        own_key: Option<&Field>,
    ) {
        let variant = self.reading.variant;
        let (columns, mut others): (Vec<_>, Vec<_>) =
            lists.into_iter().partition(|(key, _)| named_column(variant, key).is_some());
        others.retain(|(_, list)| list.iter().any(is_cell));
        let is_pool = columns.iter().all(|(_, list)| list.len() >= 2 * variant.rows());
        if let Some(key) = own_key.filter(|_| is_pool && !columns.is_empty()) {
            self.reading.unused_key(key);
        } else if !columns.is_empty() {
            let cells = face::from_named_columns(self.reading, columns);
            self.card(line, cells, Label::default());
        } else {
            let mut rows: Vec<_> = others
                .extract_if(.., |(key, list)| {
                    place_of(key).is_some() && list.len() <= variant.columns()
                })
                .collect();
            rows.sort_by_key(|(key, _)| place_of(key));
            if !rows.is_empty() {
                self.card_of_lists(line, rows.into_iter().map(|(_, row)| row).collect());
            }
        }
        for (key, _) in others {
            self.reading.unused_key(&key);
        }
    }

    /// Gives the cards from `first` on a holder, and a lone card a serial, unless they have their own.
    fn label(&mut self, first: usize, holder: Option<Field>, serial: Option<Field>) {
        let count = self.reading.entries.len() - first;
        let holder =
            holder.filter(|_| count > 0).and_then(|field| self.reading.player(&field, None));
        let mut given = serial
            .as_ref()
            .filter(|_| count == 1)
            .map_or_else(Serial::default, |field| self.reading.serial(field));
        let mut is_unnumbered = false;
        for entry in &mut self.reading.entries[first..] {
            entry.holder = entry.holder.take().or_else(|| holder.clone());
            if let Cards::Face { serial, .. } = &mut entry.cards
                && !serial.is_given()
            {
                **serial = std::mem::take(&mut given);
                is_unnumbered = true;
            }
        }
        if let Some(field) = serial.filter(|_| count > 1 && is_unnumbered) {
            self.reading.remarks.add(Remark::SharedSerial, field.line, &field.text);
        }
    }

    fn card_of_lists(&mut self, line: u32, mut lists: Vec<Cells>) {
        let variant = self.reading.variant;
        if lists.len() > 1 && lists[0].iter().all(|word| named_column(variant, word).is_some()) {
            lists.remove(0);
        }
        let cells = face::from_lists(self.reading, lists);
        self.card(line, cells, Label::default());
    }

    fn card(&mut self, line: u32, cells: Option<Cells>, label: Label) {
        self.cards += 1;
        if let Some(cells) = cells {
            face::add(self.reading, line, &cells, label);
        }
    }
}

/// Which row or column a key such as `row2` or `middle` is.
fn place_of(key: &Field) -> Option<usize> {
    let key = key.key();
    let number = key.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    number.or_else(|| ["top", "middle", "bottom"].iter().position(|word| key.starts_with(word)))
}

/// Undoes a string's backslashes. Python and JSON agree on those that a name can hold.
fn unescaped(text: &str) -> String {
    let mut units: Vec<u16> = Vec::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let c = if c == '\\' { chars.next().map_or(Ok(c), Err) } else { Ok(c) };
        let code = chars.as_str().get(..4).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        match (c, code) {
            (Err('u'), Some(code)) => {
                units.push(code as u16);
                chars.nth(3);
            }
            (Err('n' | 'r' | 't'), _) => units.push(u16::from(b' ')),
            (Ok(c) | Err(c), _) => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}

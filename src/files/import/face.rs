//! From written cells, in whatever order they came, to a checked card.

use rules::card::{Card, CardError, LooseCard};
use rules::name::Name;
use rules::serial::Serial;
use rules::variant::Variant;

use super::fault::{Reason, in_row, numbers_on};
use super::reading::Reading;
use super::remarks::Remark;
use super::rows::Field;
use super::{Cards, serial, ticket};

/// A card's cells, column by column.
pub type Cells<'a> = Vec<Field<'a>>;

/// What a cell says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Number(u8),
    /// Free, or marked.
    Mark,
    Blank,
    Other,
}

/// What is written beside a card.
#[derive(Default)]
pub struct Label {
    pub holder: Option<Name>,
    pub serial: Serial,
}

/// A label may be repeated on each row of its card, or stand on any one of them.
impl Label {
    pub fn differs_from(&self, other: &Self) -> bool {
        (self.serial.is_given() && other.serial.is_given() && self.serial != other.serial)
            || self.holder.as_ref().zip(other.holder.as_ref()).is_some_and(|(a, b)| a != b)
    }

    pub fn add(&mut self, other: Self) {
        if other.serial.is_given() {
            self.serial = other.serial;
        }
        self.holder = self.holder.take().or(other.holder);
    }
}

pub fn content(field: &Field) -> Content {
    const MARKS: [&str; 11] =
        ["x", "xx", "f", "free", "free space", "freespace", "fs", "*", "★", "☆", "×"];
    const BLANKS: [&str; 13] =
        ["", ".", "..", "·", "#", "-", "--", "–", "_", "__", "-1", "none", "null"];
    if field.text.len() > 16 {
        return Content::Other;
    }
    let text = field.plain();
    let digits = match text.strip_prefix(|c| "BINGObingo".contains(c)) {
        Some(rest) => rest.trim_start_matches(['-', ' ']),
        None => &text,
    };
    let is = |word: &&str| text.eq_ignore_ascii_case(word);
    match *digits.as_bytes() {
        [b'0'] | [b'0', b'0'] => Content::Mark,
        [ones @ b'0'..=b'9'] => Content::Number(ones - b'0'),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
            Content::Number((tens - b'0') * 10 + ones - b'0')
        }
        _ if MARKS.iter().any(is) => Content::Mark,
        _ if BLANKS.iter().any(is) => Content::Blank,
        _ => Content::Other,
    }
}

/// Whether a field is a number or a mark.
pub fn is_cell(field: &Field) -> bool {
    matches!(content(field), Content::Number(_) | Content::Mark)
}

/// The column that a heading such as `B` or `Red:` names.
pub fn named_column(variant: Variant, field: &Field) -> Option<usize> {
    let key = Some(field).filter(|f| f.text.starts_with(char::is_alphabetic))?.key();
    (0..variant.columns()).find(|&column| variant.column_name(column).eq_ignore_ascii_case(&key))
}

/// Checks the card, and adds it to what was read.
pub fn add(reading: &mut Reading, line: u32, cells: &[Field], label: Label) {
    let variant = reading.variant;
    let mut numbers = vec![0; cells.len()];
    let mut unreadable = vec![false; cells.len()];
    for (cell, field) in variant.all_cells().iter().zip(cells) {
        let before = reading.faults.count();
        match content(field) {
            Content::Number(number) if field.text.starts_with(char::is_alphabetic) => {
                let ball = variant.parse_ball(&field.plain());
                numbers[cell.index()] = reading.checked(field, ball).map_or(0, |_| number);
            }
            Content::Number(number) => numbers[cell.index()] = number,
            Content::Blank if reading.loose.is_some() && !variant.free().contains(cell) => {
                reading.fault(field, Reason::Blank);
            }
            Content::Mark | Content::Blank => {}
            Content::Other if variant.free().contains(cell) => {
                // It may be the card's serial.
                let text = field.plain();
                if serial::is_likely(&text)
                    || text.chars().all(|c| c.is_ascii_digit() || "-.,".contains(c))
                {
                    reading.fault(field, Reason::Centre(field.text.to_string()));
                }
            }
            Content::Other => {
                reading.fault(field, Reason::NotANumber(field.text.to_string(), variant))
            }
        }
        unreadable[cell.index()] = reading.faults.count() > before;
    }
    let errors: Vec<CardError> = match &mut reading.loose {
        Some(cards) => LooseCard::from_numbers(&numbers).map(|card| cards.push(card)),
        None => Card::from_numbers(variant, &numbers).map(|card| {
            if let Some(stray) = ticket::out_of_place(variant, cells) {
                reading.remarks.add(Remark::OutOfPlace, stray.line, &stray.text);
            }
            reading.add(line, label.holder, Cards::face(card, label.serial));
        }),
    }
    .err()
    .unwrap_or_default();
    // An unreadable cell has had its fault, and what follows from its being empty is only noise.
    for error in errors {
        match error.cell.map(|cell| cell.index()) {
            Some(index) if !unreadable[index] => reading.fault(&cells[index], error),
            None if !unreadable.contains(&true) => reading.faults.add(line, error),
            _ => {}
        }
    }
}

/// A card from its rows, or from its columns where letters or the numbers' ranges say so.
/// No list is empty.
pub fn from_lists<'a>(reading: &mut Reading, mut lists: Vec<Cells<'a>>) -> Option<Cells<'a>> {
    let variant = reading.variant;
    if lists.iter().all(|list| named_column(variant, &list[0]).is_some()) {
        let named = lists.into_iter().map(|mut list| (list.remove(0), list));
        return from_named_columns(reading, named.collect());
    }
    let mut lean = 0;
    for (outer, list) in lists.iter().enumerate() {
        for (inner, field) in list.iter().enumerate() {
            lean += i32::from(fits(variant, field, outer)) - i32::from(fits(variant, field, inner));
        }
    }
    let is_square = variant.rows() == variant.columns();
    if lists.len() == variant.columns() && (lean > 0 || !is_square) {
        let headed = |(column, list): (usize, Cells<'a>)| {
            (list[0].with(&variant.column_name(column)), Some(column), list)
        };
        return from_columns(reading, lists.into_iter().enumerate().map(headed).collect());
    }
    if lists.len() != variant.rows() {
        reading.faults.add(lists[0][0].line, Reason::RowCount { variant, found: lists.len() });
        return None;
    }
    let before = reading.faults.count();
    for (row, list) in lists.iter_mut().enumerate() {
        fill_row(reading, row, list);
    }
    if reading.faults.count() > before {
        return None;
    }
    if variant == Variant::Ball90 {
        lists =
            ticket::in_usual_columns(&lists).unwrap_or_else(|| ticket::in_nearest_columns(&lists));
    }
    Some(transposed(variant, &lists.concat()))
}

/// A card from columns under their names, in any order. There is at least one.
pub fn from_named_columns<'a>(
    reading: &mut Reading,
    columns: Vec<(Field<'a>, Cells<'a>)>,
) -> Option<Cells<'a>> {
    let variant = reading.variant;
    let placed = |(name, list)| {
        let column = named_column(variant, &name);
        (name, column, list)
    };
    from_columns(reading, columns.into_iter().map(placed).collect())
}

fn from_columns<'a>(
    reading: &mut Reading,
    columns: Vec<(Field<'a>, Option<usize>, Cells<'a>)>,
) -> Option<Cells<'a>> {
    let (variant, before) = (reading.variant, reading.faults.count());
    let mut cells = Vec::new();
    for column in 0..variant.columns() {
        let mut matching = columns.iter().filter(|given| given.1 == Some(column));
        let Some((head, _, list)) = matching.next() else {
            reading.faults.add(columns[0].0.line, Reason::NoColumn(variant.column_name(column)));
            continue;
        };
        if let Some((again, ..)) = matching.next() {
            reading.fault(again, Reason::SecondHeading(again.text.to_string()));
        }
        let mut list = list.clone();
        restore_centre(variant, column, &mut list);
        if list.len() != variant.rows() {
            let name = variant.column_name(column);
            reading.fault(
                head,
                Reason::ColumnLength { name, found: list.len(), needed: variant.rows() },
            );
        }
        cells.append(&mut list);
    }
    (reading.faults.count() == before).then_some(cells)
}

/// A card from all its cells in a row, by rows or by columns. If `serial` is given, the first number
/// may be one instead, where the card fits better without it.
pub fn from_line<'a>(
    reading: &mut Reading,
    given: &[Field<'a>],
    serial: Option<&mut Serial>,
) -> Option<Cells<'a>> {
    let variant = reading.variant;
    let size = variant.all_cells().len() as usize;
    let joined = (given.len() > size).then(|| with_one_centre(variant, given.to_vec()));
    let given = joined.as_deref().unwrap_or(given);
    let written: Cells = given.iter().filter(|f| content(f) != Content::Blank).cloned().collect();
    let mut best: Option<(usize, usize, Cells)> = None;
    for skipped in 0..=usize::from(serial.is_some()) {
        let mut lists = [given, &written].into_iter().filter_map(|list| list.get(skipped..));
        let fitting = |list: &&[Field]| list.len() + variant.free().len() as usize == size;
        let Some(list) = lists.find(|list| list.len() == size || fitting(list)) else { continue };
        let mut list = list.to_vec();
        if list.len() < size {
            list.insert(size / 2, list[size / 2].with(""));
        }
        for cells in [transposed(variant, &list), list] {
            let placed = cells.iter().enumerate();
            let fit = placed.filter(|(index, f)| fits(variant, f, index / variant.rows())).count();
            if best.as_ref().is_none_or(|best| fit > best.0) {
                best = Some((fit, skipped, cells));
            }
        }
    }
    // A ticket's fifteen numbers need no blanks, if they come row by row.
    let spare = written.len().checked_sub(numbers_on(variant));
    let (skipped, cells) = match (best, spare) {
        (Some((_, skipped, cells)), _) => (skipped, Some(cells)),
        (None, Some(spare))
            if variant == Variant::Ball90 && spare <= usize::from(serial.is_some()) =>
        {
            let rows: Vec<Cells> =
                written[spare..].chunks(in_row(variant)).map(<[Field]>::to_vec).collect();
            // Only the columns can show that they are in rows, and not just in order.
            let Some(rows) = ticket::in_usual_columns(&rows) else {
                let line = written[0].line;
                match written[spare..].iter().find(|field| !fits_any(variant, field)) {
                    Some(field) => {
                        reading.fault(field, Reason::NotANumber(field.text.to_string(), variant))
                    }
                    None => reading.faults.add(line, Reason::NoRows),
                }
                return None;
            };
            (spare, Some(transposed(variant, &rows.concat())))
        }
        _ => {
            reading
                .faults
                .add(given.first()?.line, Reason::LineLength { variant, found: written.len() });
            return None;
        }
    };
    if let (1, Some(serial)) = (skipped, serial) {
        *serial = reading.serial(written.first()?);
    }
    cells
}

/// Brings a row to the card's width, or a ticket's to its five numbers, or reports why it cannot be.
fn fill_row(reading: &mut Reading, row: usize, list: &mut Cells) {
    let (variant, first) = (reading.variant, list[0].with(""));
    let is_ticket = variant == Variant::Ball90;
    if list.len() == variant.columns() {
        return;
    }
    if is_ticket {
        list.retain(|field| !matches!(content(field), Content::Blank | Content::Mark));
    } else if list.len() > variant.columns() {
        list.retain(|field| !field.is_empty());
    }
    restore_centre(variant, row, list);
    if list.len() != in_row(variant) {
        reading.faults.add(first.line, Reason::RowLength { variant, found: list.len() });
    }
}

/// Makes one cell of several words in a free centre, as in `CASILLA LIBRE`.
pub fn with_one_centre(variant: Variant, mut list: Cells) -> Cells {
    let is_word = |field: &Field| !is_cell(field) && field.text.contains(char::is_alphabetic);
    let is_centre =
        |field: &Field| is_word(field) || (content(field) == Content::Mark && field.text.len() > 2);
    if !variant.free().is_empty() {
        list.dedup_by(|next, word| {
            is_centre(word) && is_centre(next) && (is_word(word) || is_word(next))
        });
    }
    list
}

/// Puts back a free centre that was left out of the middle row or column.
fn restore_centre(variant: Variant, place: usize, list: &mut Cells) {
    let middle = variant.rows() / 2;
    if place == middle && list.len() > variant.rows() {
        *list = with_one_centre(variant, std::mem::take(list));
    }
    if !variant.free().is_empty() && place == middle && list.len() + 1 == variant.rows() {
        list.insert(middle, list[middle].with(""));
    }
}

/// Whether the cell is a number that this column usually has.
pub fn fits(variant: Variant, field: &Field, column: usize) -> bool {
    let Content::Number(number) = content(field) else { return false };
    column < variant.columns()
        && (variant.column_range(column).contains(&number)
            || (variant == Variant::Ball90 && ticket::column_by_tens(number) == column))
}

fn fits_any(variant: Variant, field: &Field) -> bool {
    (0..variant.columns()).any(|column| fits(variant, field, column))
}

/// Cells given row by row, put column by column.
fn transposed<'a>(variant: Variant, by_rows: &[Field<'a>]) -> Cells<'a> {
    let places = variant.all_cells().iter().map(|cell| variant.place(cell));
    places.map(|(column, row)| by_rows[row * variant.columns() + column].clone()).collect()
}

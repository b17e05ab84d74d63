//! Finds a table's row of headings, and what each of its columns holds.

use super::face::{is_cell, named_column};
use super::rows::{Field, Row, Rows, Split};
use crate::variant::Variant;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    FirstName,
    LastName,
    Count,
    /// `Tickets bought`, which is the count unless another column could be.
    Sold,
    Ids,
    /// `Cards`, which could head counts or ids.
    Amount,
    /// `ID` or `No.`, which could number the cards, the people or the rows.
    Reference,
    /// One cell of a card, such as `B1` or `R2C3`.
    Cell {
        column: u8,
        row: u8,
        lettered: bool,
    },
    /// One column of a card, such as `B`.
    Column(usize),
    /// Some of a card's numbers, in order.
    Numbers,
    /// A heading that people's lists often have, of no use here.
    Contact,
    Unknown,
}

const WORDS: [(Role, &str); 9] = [
    (
        Role::Name,
        "name names fullname player players playername user users username holder cardholder owner \
         participant participants attendee attendees guests guestname member members membername \
         customer customername student studentname person displayname yourname nombre nom naam",
    ),
    (Role::FirstName, "first firstname firstnames forename givenname vorname prénom"),
    (Role::LastName, "last lastname surname familyname nachname"),
    (
        Role::Count,
        "count quantity qty howmany howmanycards numberofcards noofcards numcards ncards #cards \
         #ofcards cardcount numberoftickets nooftickets ticketcount deal",
    ),
    (
        Role::Ids,
        "ids card cardid cardids cardno cardnos cardnumber cardnumbers card# ticket ticketid \
         ticketids ticketno ticketnumber ticketnumbers ticket# serial serials serialno serial# \
         serialnumber serialnumbers cardserial",
    ),
    (Role::Amount, "cards tickets bingocards"),
    (Role::Reference, "id no nr number #"),
    (Role::Numbers, "numbers cells grid face"),
    (Role::Contact, "email emailaddress phone phonenumber mobile telephone address notes paid"),
];

const SOLD: &str = "bought sold purchased ordered wanted requested needed todeal";

impl Role {
    /// The role of a heading, from its `Field::key`.
    pub fn of(key: &str) -> Self {
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        if word.len() == key.len() {
            let known = WORDS.iter().find(|(_, words)| words.split(' ').any(|word| word == key));
            // As in "Tickets bought".
            let done = ["cards", "tickets"].iter().find_map(|noun| key.strip_prefix(noun));
            let is_count = done.is_some_and(|done| SOLD.split(' ').any(|word| word == done));
            return known
                .map_or(if is_count { Self::Sold } else { Self::Unknown }, |known| known.0);
        }
        match (key.as_bytes(), word) {
            (&[b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'], _) => {
                Self::Cell { column: column - b'1', row: row - b'1', lettered: false }
            }
            (&[_, row @ b'1'..=b'5'], "b" | "i" | "n" | "g" | "o") => {
                let column = "bingo".find(word).unwrap_or(0) as u8;
                Self::Cell { column, row: row - b'1', lettered: true }
            }
            (_, "n" | "c" | "no" | "num" | "number" | "cell" | "square" | "row") => Self::Numbers,
            (_, "card" | "ticket") if key.len() == word.len() + 1 => Self::Ids,
            _ => Self::Unknown,
        }
    }

    /// Whether a number under or after this word is a card's serial.
    pub const fn is_serial(self) -> bool {
        matches!(self, Self::Ids | Self::Reference)
    }

    pub const fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }

    pub const fn is_face(self) -> bool {
        matches!(self, Self::Cell { .. } | Self::Column(_) | Self::Numbers)
    }
}

/// Each row is read against every heading, so their number is bounded.
const MOST_COLUMNS: usize = 256;

/// A row of headings.
pub struct Heading {
    pub line: u32,
    pub split: Split,
    pub columns: Vec<(Field<'static>, Role)>,
}

impl Heading {
    /// The likeliest headings among the first rows. A title may look like a heading too.
    pub fn find(variant: Variant, text: &str) -> Option<Self> {
        let mut best: Option<(u8, Self)> = None;
        let rows = Rows::new(text).filter(|row| !row.is_filler());
        for (place, row) in rows.take(30).enumerate() {
            let Some(heading) = Self::of(variant, &row) else { continue };
            let rank = match heading.known() {
                2.. => return Some(heading),
                // Further down, a lone "Player" is somebody in a list.
                _ if place > 5 => continue,
                _ => u8::from(heading.columns.iter().filter(|c| !c.0.is_empty()).count() > 1),
            };
            if best.as_ref().is_none_or(|best| rank >= best.0) {
                best = Some((rank, heading));
            }
        }
        best.map(|(_, heading)| heading)
    }

    /// The row as headings, if it can be read so.
    pub fn of(variant: Variant, row: &Row) -> Option<Self> {
        let whole = Self::new(variant, row.line, row);
        if whole.is_some() || row.cells.len() > 1 {
            return whole;
        }
        let mut spaced = Rows::new(row.text);
        spaced.split = Split::Spaces;
        let heading = Self::new(variant, row.line, &spaced.next()?)?;
        let is_title = heading.columns.iter().all(|column| column.1.is_serial());
        (heading.known() == heading.columns.len() && !is_title).then_some(heading)
    }

    fn new(variant: Variant, line: u32, row: &Row) -> Option<Self> {
        let is_number = |cell: &Field| cell.text.starts_with(|c: char| c.is_ascii_digit());
        // Headings 1, 2, 3… count a card's cells. Any other number makes this a row of data.
        let numbers = row.cells.iter().filter(|cell| is_number(cell));
        let counting =
            numbers.clone().zip(1..).all(|(cell, n): (_, u32)| cell.text.parse() == Ok(n));
        if !counting || (1..9).contains(&numbers.count()) || row.is_comment() {
            return None;
        }
        let role = |cell: &Field| match named_column(variant, cell) {
            Some(column) => Role::Column(column),
            None if is_number(cell) => Role::Numbers,
            None => Role::of(&cell.key()),
        };
        let place = |cell: &Field| (Field { line, ..cell.with(&cell.text) }, role(cell));
        let width = row.cells.iter().rposition(|cell| !cell.is_empty())? + 1;
        let columns = row.cells[..width.min(MOST_COLUMNS)].iter().map(place).collect();
        let mut heading = Self { line, split: row.split, columns };
        // N1 to N5 are cells of the N column, unless N6 follows.
        if heading.columns.iter().any(|(cell, _)| cell.key() == "n6") {
            let cells = heading.columns.iter_mut().filter(|c| matches!(c.1, Role::Cell { .. }));
            cells.for_each(|column| column.1 = Role::Numbers);
        }
        let count =
            |wanted: fn(Role) -> bool| heading.columns.iter().filter(|c| wanted(c.1)).count();
        let cells = count(|role| matches!(role, Role::Cell { .. } | Role::Numbers));
        let columns = count(|role| matches!(role, Role::Column(_)));
        let mut others = heading.columns.iter().filter(|c| !c.0.is_empty() && !c.1.is_face());
        // A card written as B4, I22, N31 has a few cells that look like headings.
        let of_cells = cells >= 9 && !others.clone().any(|column| is_cell(&column.0));
        // B, I, N, G, O alone head grids, which may have labels between them.
        let of_columns = columns >= variant.columns() && others.next().is_some();
        let of_serials = count(Role::is_serial) > 0 && cells + columns > 0;
        let of_counts = count(|role| matches!(role, Role::Count | Role::Sold | Role::Amount)) > 0
            && heading.known() > 1;
        let of_people = count(|role| role.is_name() || role == Role::Ids) > 0;
        (of_people || of_counts || of_serials || of_columns || of_cells).then_some(heading)
    }

    /// One known word may instead be a key in JSON, or a label above a grid.
    pub fn is_certain(&self) -> bool {
        self.known() > 1 || self.columns.iter().any(|column| column.0.key() == "cardids")
    }

    /// How many of the headings mean something.
    pub fn known(&self) -> usize {
        self.columns.iter().filter(|column| column.1 != Role::Unknown).count()
    }

    pub fn has(&self, wanted: impl Fn(Role) -> bool) -> bool {
        self.columns.iter().any(|column| wanted(column.1))
    }
}

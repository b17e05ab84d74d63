//! Finds a table's row of headings.

use rules::variant::Variant;
use words::say;
use words::wording::cited;

use super::role::{Rank, Role};
use crate::import::amount::is_numeric;
use crate::import::face::{is_cell, named_column};
use crate::import::phrases::SERIES;
use crate::import::phrases::{LAST_NAME, Phrase};
use crate::import::rows::{Field, Row, Rows, Split, is_email};

/// Each row is read against every heading, so their number is bounded.
pub const MOST_COLUMNS: usize = 256;
/// Headings are among so many rows.
pub const FIRST_ROWS: usize = 30;

/// Those of a 30-ball card.
const FEWEST_CELLS: usize = 9;

pub struct Column {
    pub heading: Field<'static>,
    pub role: Role,
    pub rank: Rank,
    /// Whether its heading names a series or a sheet of cards.
    pub is_series: bool,
}

impl Column {
    fn new(variant: Variant, heading: Field<'static>) -> Self {
        let exact = match named_column(variant, &heading) {
            Some(column) => Role::Column(column),
            None if starts_with_digit(&heading) => Role::Numbers,
            None => Role::of(&heading.key()),
        };
        // "Name: Ann" is a label, and "Guest 1" a player.
        let is_label = heading.text.trim_end_matches(':').contains(':')
            || (heading.text.ends_with(|c: char| c.is_ascii_digit())
                && !Phrase::new(&heading.text).has(LAST_NAME));
        let (role, rank) = match exact {
            Role::Unknown if is_label => (exact, Rank::Loose),
            Role::Unknown => Role::of_phrase(&heading.text),
            _ => (exact, Rank::Exact),
        };
        Self { is_series: Phrase::new(&heading.text).has(SERIES), heading, role, rank }
    }

    /// Its heading in quotes, or else its number.
    pub fn title(&self) -> String {
        match self.heading.is_empty() {
            true => say!("column-by-number", column = self.heading.column.to_string()),
            false => cited(&self.heading.text),
        }
    }
}

/// `R1C1` to `R3C5`: a ticket's numbers row by row, without its blanks.
fn heads_rows_of_five(variant: Variant, columns: &[Column]) -> bool {
    let places = columns.iter().filter_map(|column| match column.role {
        Role::Cell { row, column, lettered: false } => Some((row, column)),
        _ => None,
    });
    variant == Variant::Ball90 && places.eq((0..15).map(|place| (place / 5, place % 5)))
}

fn starts_with_digit(cell: &Field) -> bool {
    cell.plain().starts_with(|c: char| c.is_ascii_digit())
}

/// A row of headings.
pub struct Heading {
    /// 0 where the table has none.
    pub line: u32,
    pub split: Split,
    pub columns: Vec<Column>,
}

impl Heading {
    pub const NONE: Self = Self { line: 0, split: Split::Any, columns: Vec::new() };

    /// The likeliest headings among the first rows. A title may look like a heading too.
    pub fn find(variant: Variant, text: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        let rows = Rows::new(text).filter(|row| !row.is_filler());
        let (mut next_line, mut is_unbroken) = (0, false);
        for (place, row) in rows.take(FIRST_ROWS).enumerate() {
            is_unbroken &= row.line == next_line;
            next_line = row.line + 1;
            let Some(heading) = Self::of(variant, &row) else { continue };
            // "Ann,Student" under "Name,Role" is one of that table's rows.
            let is_under = |above: &Self| {
                above.filled() >= heading.filled().max(2)
                    && !heading.columns.iter().any(|column| column.heading.key() == "name")
            };
            let is_data = is_unbroken && best.as_ref().is_some_and(is_under);
            if heading.exact() > 1 || (heading.known() > 1 && !is_data) {
                return Some(heading);
            }
            // Further down, a lone "Player" is somebody in a list.
            let is_near =
                place == 0 || (place <= 5 && (heading.exact() > 0 || heading.filled() > 1));
            let is_narrower = |above: &Self| above.filled() > 1 && heading.filled() == 1;
            if is_near && !is_data && !best.as_ref().is_some_and(is_narrower) {
                (best, is_unbroken) = (Some(heading), true);
            }
        }
        best
    }

    /// Headings in words that we do not know: a row of text, over columns of numbers or addresses.
    pub fn over_values(variant: Variant, text: &str) -> Option<Self> {
        let rows: Vec<Row> = Rows::new(text).filter(|r| !r.is_filler()).take(FIRST_ROWS).collect();
        let is_value = |cell: &Field| is_numeric(cell) || cell.is_email();
        let first =
            rows.iter().position(|row| row.cells.iter().any(is_value) && row.filled() > 1)?;
        let widest = rows[..first].iter().rev().max_by_key(|row| row.filled())?;
        let mut over = widest.cells.iter().zip(&rows[first].cells);
        let heads_values = over.any(|(heading, cell)| !heading.is_empty() && is_value(cell));
        (widest.filled() > 1 && heads_values).then(|| Self::at(variant, widest))
    }

    /// The row as headings, whatever it says.
    pub fn at(variant: Variant, row: &Row) -> Self {
        Self::of(variant, row).unwrap_or_else(|| Self::new(variant, row.line, row))
    }

    /// The row as headings, if it reads so.
    fn of(variant: Variant, row: &Row) -> Option<Self> {
        if !could_head(row) {
            return None;
        }
        let whole = Some(Self::new(variant, row.line, row)).filter(|h| h.is_telling(variant));
        if row.cells.len() > 1 || whole.as_ref().is_some_and(|whole| whole.exact() > 0) {
            return whole;
        }
        let mut spaced = Rows::new(row.text);
        spaced.split = Split::Spaces;
        let words = spaced.next().filter(could_head);
        let spaced = words.map(|words| Self::new(variant, row.line, &words)).filter(|heading| {
            let is_title = heading.columns.iter().all(|column| column.role.is_serial());
            heading.is_telling(variant) && heading.exact() == heading.columns.len() && !is_title
        });
        // Alone on its line, "Guest of Ann" is a player.
        let is_plain = |whole: &Self| {
            whole.has(Role::is_name)
                && (whole.columns[0].rank == Rank::Plain || row.text.trim_end().ends_with('?'))
        };
        spaced.or(whole.filter(is_plain))
    }

    fn new(variant: Variant, line: u32, row: &Row) -> Self {
        let column = |cell: &Field| Column::new(variant, Field { line, ..cell.with(&cell.text) });
        let mut columns: Vec<_> = row.written().iter().take(MOST_COLUMNS).map(column).collect();
        // N1 to N5 are cells of the N column, unless N6 follows or there is no B1.
        let has = |key| columns.iter().any(|column: &Column| column.heading.key() == key);
        if has("n6") || (has("n1") && !has("b1")) || heads_rows_of_five(variant, &columns) {
            let cells = columns.iter_mut().filter(|c| matches!(c.role, Role::Cell { .. }));
            cells.for_each(|column| column.role = Role::Numbers);
        }
        // A few years or marks are not a card's cells.
        if row.cells.iter().filter(|cell| starts_with_digit(cell)).count() < FEWEST_CELLS {
            let numbered = columns.iter_mut().filter(|column| starts_with_digit(&column.heading));
            numbered.for_each(|column| (column.role, column.rank) = (Role::Unknown, Rank::Loose));
        }
        Self { line, split: row.split, columns }
    }

    /// Adds columns without headings, up to this many.
    pub fn widen(&mut self, width: usize) {
        let line = self.line;
        self.columns.extend((self.columns.len()..width.min(MOST_COLUMNS)).map(|place| Column {
            is_series: false,
            heading: Field { text: "".into(), line, column: place as u32 + 1 },
            role: Role::Unknown,
            rank: Rank::Loose,
        }));
    }

    /// Whether its words are those of a list of people or of cards.
    fn is_telling(&self, variant: Variant) -> bool {
        let cells = self.count(|role| matches!(role, Role::Cell { .. } | Role::Numbers));
        let columns = self.count(|role| matches!(role, Role::Column(_)));
        let mut others = self.columns.iter().filter(|c| !c.heading.is_empty() && !c.role.is_face());
        // A card written as B4, I22, N31 has a few cells that look like headings.
        let of_cells =
            cells >= FEWEST_CELLS && !others.clone().any(|column| is_cell(&column.heading));
        // B, I, N, G, O alone head grids, which may have labels between them.
        let of_columns = columns >= variant.columns() && others.next().is_some();
        let of_serials = self.has(Role::is_serial) && cells + columns > 0;
        let of_counts = self.has(Role::is_count) && self.known() > 1;
        let of_people = self.has(|role| role.is_name() || role == Role::Ids);
        of_people || of_counts || of_serials || of_columns || of_cells
    }

    /// One known word may instead be a key in JSON, and "Card 1, Card 2" the labels of grids.
    pub fn is_certain(&self) -> bool {
        (self.exact() > 1 && self.has(|role| !matches!(role, Role::Ids | Role::Unknown)))
            || self.columns.iter().any(|column| column.heading.key() == "cardids")
    }

    /// Whether a name stands under its name, as none does under the label of a grid.
    pub fn heads_people(&self, text: &str) -> bool {
        let is_named = |row: Row| {
            let mut cells = row.cells.iter().zip(&self.columns);
            cells.any(|(cell, column)| {
                column.role.is_name() && cell.text.chars().filter(|c| c.is_alphabetic()).count() > 1
            })
        };
        self.has(Role::is_name)
            && (self.known() > 1 || (self.filled() > 2 && self.rows(text).take(2).all(is_named)))
    }

    /// How many of the headings mean something.
    fn known(&self) -> usize {
        self.count(|role| role != Role::Unknown)
    }

    pub fn exact(&self) -> usize {
        self.columns.iter().filter(|column| column.rank == Rank::Exact).count()
    }

    fn filled(&self) -> usize {
        self.columns.iter().filter(|column| !column.heading.is_empty()).count()
    }

    pub fn count(&self, wanted: impl Fn(Role) -> bool) -> usize {
        self.columns.iter().filter(|column| wanted(column.role)).count()
    }

    pub fn has(&self, wanted: impl Fn(Role) -> bool) -> bool {
        self.count(wanted) > 0
    }

    /// The rows below it.
    pub fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let mut rows = Rows::new(text);
        while rows.line() < self.line && rows.next().is_some() {}
        rows.split = self.split;
        rows.skip(usize::from(self.line > 0)).filter(|row| !row.is_filler())
    }

    /// Whether a row gives the headings again, as on each page or in a second section.
    pub fn is_repeated(&self, row: &Row) -> bool {
        let mut pairs = row.cells.iter().zip(&self.columns);
        let is_same = |(cell, column): (&Field, &Column)| cell.text == column.heading.text;
        let is_whole =
            self.line > 0 && row.cells.len() >= self.columns.len() && pairs.clone().all(is_same);
        is_whole
            || (pairs.any(|pair| pair.1.role.is_name() && !pair.0.is_empty() && is_same(pair))
                && row.filled() > 2
                && could_head(row))
    }
}

/// Headings 1, 2, 3… count a card's cells. Any other number, or an address, makes a row of data.
fn could_head(row: &Row) -> bool {
    let numbers = row.cells.iter().filter(|cell| starts_with_digit(cell));
    let counting =
        numbers.clone().zip(1..).all(|(cell, n): (_, u32)| cell.plain().parse() == Ok(n));
    counting
        && !(1..FEWEST_CELLS).contains(&numbers.count())
        && !row.is_comment()
        && !row.cells.iter().any(|cell| cell.text.split([' ', '<', '>']).any(is_email))
}

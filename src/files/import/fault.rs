//! Everything that is wrong with a file, and where.

use std::any::{Any, TypeId};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use rules::card::CardError;
use rules::id::CardId;
use rules::limits;
use rules::name::Name;
use rules::variant::Variant;
use serde::{Deserialize, Serialize};
use words::wording::{cited, counted, grouped, joined, listed};

use super::Use;

/// Faults of one kind that are told one by one. Any more, and they are one message.
const APART: usize = 3;
/// Further lines that such a message names.
const NAMED: usize = 5;

/// One way to settle a doubt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Answer {
    pub label: String,
    pub columns: Vec<(String, Use)>,
}

impl Answer {
    pub(super) fn new(label: impl Into<String>, columns: impl Into<Vec<(String, Use)>>) -> Self {
        Self { label: label.into(), columns: columns.into() }
    }

    /// What to add to the `import` command.
    pub(super) fn words(&self) -> String {
        joined(
            self.columns.iter().map(|(column, used)| format!("column {column} {}", used.word())),
            " ",
        )
    }

    pub(super) fn count_or_ids(column: usize) -> Vec<Self> {
        [Use::Count, Use::Ids].map(|used| Self::new(used.meaning(), [used.of(column)])).into()
    }
}

/// One thing wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// From 1. There is none for a fault of the whole file.
    pub line: Option<u32>,
    /// From 1: the cell in its row, or the character in a line of Python or JSON.
    column: Option<u32>,
    reason: String,
    pub answers: Vec<Answer>,
    /// In how many other places the same is wrong, and the first few of their lines.
    more: usize,
    pub more_lines: Vec<u32>,
    #[serde(skip)]
    kind: u64,
}

impl Fault {
    fn take_in(&mut self, line: Option<u32>) {
        self.more += 1;
        let is_new = |line: &u32| self.line != Some(*line) && !self.more_lines.contains(line);
        self.more_lines.extend(line.filter(is_new).filter(|_| self.more_lines.len() < NAMED));
    }
}

/// Why a file is refused: its faults, in the order of its lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub struct Faults {
    pub listed: Vec<Fault>,
    count: usize,
    /// The game that the cards are for, if it is not the hall's.
    pub game: Option<Variant>,
}

/// The same for errors that differ only in their details.
fn kind_of<T: 'static>(why: &T) -> u64 {
    let mut hasher = DefaultHasher::new();
    let rule = (why as &dyn Any).downcast_ref().map(|error: &CardError| discriminant(&error.rule));
    (TypeId::of::<T>(), discriminant(why), rule).hash(&mut hasher);
    hasher.finish()
}

impl Faults {
    pub(super) fn of_game(game: Variant, hall: Variant) -> Self {
        let mut faults = Self { game: Some(game), ..Self::default() };
        faults.push(None, None, &Reason::OtherGame { game, hall }, Vec::new());
        faults
    }

    /// Adds a fault of a whole line.
    pub fn add(&mut self, line: u32, reason: impl fmt::Display + 'static) {
        self.push(Some(line), None, &reason, Vec::new());
    }

    pub(super) fn push(
        &mut self,
        line: Option<u32>,
        column: Option<u32>,
        why: &(impl fmt::Display + 'static),
        answers: Vec<Answer>,
    ) {
        self.insert(line, column, kind_of(why), why, answers);
    }

    fn insert(
        &mut self,
        line: Option<u32>,
        column: Option<u32>,
        kind: u64,
        why: &dyn fmt::Display,
        answers: Vec<Answer>,
    ) {
        self.count += 1;
        let mut alike = self.listed.iter_mut().filter(|fault| fault.kind == kind && line.is_some());
        if let Some(first) = alike.next().filter(|first| first.more > 0 && first.line <= line) {
            return first.take_in(line);
        }
        let place =
            self.listed.partition_point(|fault| (fault.line, fault.column) <= (line, column));
        let reason = why.to_string();
        self.listed.insert(
            place,
            Fault { line, column, reason, answers, more: 0, more_lines: Vec::new(), kind },
        );
        let is_alike = |fault: &Fault| fault.kind == kind && fault.line.is_some();
        if self
            .listed
            .iter()
            .filter(|fault| is_alike(fault))
            .map(|fault| 1 + fault.more)
            .sum::<usize>()
            > APART
        {
            let first = self.listed.iter().position(is_alike).unwrap_or(place);
            let others: Vec<Fault> =
                self.listed.extract_if(first + 1.., |fault| is_alike(fault)).collect();
            for other in others {
                self.listed[first].take_in(other.line);
                self.listed[first].more += other.more;
            }
        }
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    pub const fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// `Ok` if there are none.
    pub fn into_result(self) -> Result<(), Self> {
        if self.is_empty() { Ok(()) } else { Err(self) }
    }
}

impl Fault {
    /// Its place, its reason and how often it comes.
    pub fn text(&self) -> String {
        let place = match (self.line, self.column) {
            (Some(line), Some(column)) => format!("Line {line}, column {column}: "),
            (Some(line), None) => format!("Line {line}: "),
            (None, _) => String::new(),
        };
        let more = counted(self.more as u64, "more place");
        let more = match &self.more_lines[..] {
            _ if self.more == 0 => String::new(),
            [] => format!(" The same in {more}."),
            [line] => format!(" The same in {more}, up to line {line}."),
            lines => format!(
                " The same in {more}: lines {}{}",
                joined(lines, ", "),
                if lines.len() < NAMED { "." } else { "…" }
            ),
        };
        place + &self.reason + &more
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, fault) in self.listed.iter().enumerate() {
            write!(f, "{}{}", if place == 0 { "" } else { "\n" }, fault.text())?;
            if !fault.answers.is_empty() {
                let answers = fault
                    .answers
                    .iter()
                    .map(|answer| format!("`{}` for {}", answer.words(), answer.label));
                write!(f, " Add to the command {}.", listed(answers, "or"))?;
            }
        }
        match self.game {
            None => Ok(()),
            Some(game) if game.is_list() => {
                write!(f, " Change to their deck with `use deck`, and import again.")
            }
            Some(game) => write!(
                f,
                " To change game, type `new hall {}` and import again. This hall is kept.",
                game.balls()
            ),
        }
    }
}

/// The readers' own reasons. Cards, ids and names bring theirs.
#[derive(Debug, thiserror::Error)]
pub(super) enum Reason {
    #[error("The file is larger than the limit of {} MiB.", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("This goes past the limit of {} in a hall.", counted(*.0, .1))]
    Limit(u64, &'static str),
    #[error("There are no players or cards here.")]
    Nothing,
    #[error("Every row was left out, so there are no players or cards here.")]
    AllLeftOut,
    #[error("These are {game} cards, and this hall plays {hall} bingo.")]
    OtherGame { game: Variant, hall: Variant },
    #[error("There is no card here. Write five rows of five numbers, with X or 0 in the centre.")]
    NoCard,
    #[error("There are {0} cards here. `open` takes one, and `import` takes several.")]
    SeveralCards(usize),

    #[error("{} is not a number of {} bingo, which has 1 to {}.", cited(.0), .1, .1.balls())]
    NotANumber(String, Variant),
    #[error("This cell is blank. Write its number, or X if it is marked.")]
    Blank,
    #[error("In {variant} bingo a row has {} numbers, and this one has {found}.", in_row(*.variant))]
    RowLength { variant: Variant, found: usize },
    #[error("In {variant} bingo a card has {} rows, and this one has {found}.", .variant.rows())]
    RowCount { variant: Variant, found: usize },
    #[error(
        "{grids} cards stand side by side here, and this line's {found} numbers do not divide among them."
    )]
    UnevenGrids { grids: usize, found: usize },
    #[error("Column {name} has {}, and needs {needed}.", counted(*.found as u64, "cell"))]
    ColumnLength { name: String, found: usize, needed: usize },
    #[error("Column {0} is missing.")]
    NoColumn(String),
    #[error(
        "There are {found} numbers here. In {variant} bingo a card has {} in a row, and {} in all.",
        in_row(*.variant), on_card(*.variant)
    )]
    LineLength { variant: Variant, found: usize },
    #[error("The rows are missing: these are a ticket's 15 numbers, but not five to a row.")]
    NoRows,
    #[error("The centre is free, so it cannot hold {}. Write 0, X or a word there.", cited(.0))]
    Centre(String),
    #[error("The columns must be B, I, N, G and O, once each.")]
    Letters,
    #[error("No card follows this line. Put a card's serial and holder above its numbers.")]
    StrayLabel,
    #[error("This card already has a serial or a holder, and {} would be another.", cited(.0))]
    SecondLabel(String),

    #[error("This {0} is never closed.")]
    Unclosed(char),
    #[error("{} does not belong here.", cited(.0))]
    Unexpected(String),
    #[error("The brackets are nested too deeply.")]
    TooDeep,
    #[error("This is not a card. Write one as {{'B': [7, 15, 11, 2, 10], 'I': …}}.")]
    NotACard,

    #[error("The heading {} repeats an earlier one. Remove or rename one of them.", cited(.0))]
    SecondHeading(String),
    #[error("In {} bingo a card has no cell {}.", .1, cited(.0))]
    NoSuchCell(String, Variant),
    #[error("There is no heading for {0}.")]
    NoHeading(String),
    #[error("{} has no heading. If it is part of the cell before it, put both in quotes.", cited(.0))]
    PastHeadings(String),
    #[error("These numbers are above the headings. Import them from a file of their own.")]
    AboveHeadings,
    #[error("It is not clear what {} is. If it is part of the name, put both in quotes.", cited(.0))]
    Unexplained(String),
    #[error("This row seems to hold a card's numbers.")]
    UnheadedCard,
    #[error("Which column is {0}: {1}?")]
    Which(&'static str, String),
    #[error("The numbers under {0} could be how many cards, or card ids.")]
    CountsOrIds(String),
    #[error("Does {0} say how many cards to deal?")]
    IsItCount(String),
    #[error("No column seems to hold names. Say which does, as in `column 2 name`.")]
    NoNames,
    #[error("This file has no column {}. Give its number, or its heading in quotes.", cited(.0))]
    NoSuchColumn(String),
    #[error("Line {0} has no headings: it is empty, or inside another row.")]
    NoSuchRow(u32),
    #[error("Grids and brackets are mixed here. Import them from separate files.")]
    MixedForms,
    #[error("Cell {0} holds the spreadsheet's error {1}. Mend its formula, or type the value.")]
    CellError(String, &'static str),
    #[error(
        "The spreadsheet has turned cell {0} into a date, as it does with ids such as 1-5. Format the column as text, and type it again."
    )]
    Date(String),
    #[error("{} is not a number of cards. Write a whole number, such as 3.", cited(.0))]
    NotACount(String),
    #[error("{0} could be a number of cards or a card's id.")]
    CountOrId(u64),
    #[error("This row asks for {}, and gives {given}.", counted(*.asked, "card"))]
    CountDiffers { asked: u64, given: u64 },
    #[error("There is no 90-ball ticket 0. Ids start at 1.")]
    TicketZero,

    #[error("Card {0} is already on line {1}.")]
    SameSerial(Name, u32),
    #[error("Card {0} is already on line {1}.")]
    SameId(CardId, u32),
    #[error("This card has the same numbers as the one on line {0}.")]
    SameFace(u32),
}

/// The cells of a row that are not blank.
pub(super) const fn in_row(variant: Variant) -> usize {
    if matches!(variant, Variant::Ball90) { 5 } else { variant.columns() }
}

/// The numbers on a card.
pub(super) const fn on_card(variant: Variant) -> usize {
    in_row(variant) * variant.rows() - variant.free().len() as usize
}

/// ` and 3 more`, or nothing.
pub(super) fn and_more(count: usize) -> String {
    if count == 0 { String::new() } else { format!(" and {} more", grouped(count as u64)) }
}

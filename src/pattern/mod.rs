//! What wins: a pattern is a list of ways, and any one of them is enough.

mod catalogue;
mod design;
mod line;
mod packed;

pub use catalogue::{built_in, catalogue, default_pattern, find};
pub use design::{Design, Moves, grid_text, parse_grid};
pub use line::{LineKind, lines};
pub use packed::Ways;

use crate::cell::CellSet;
use crate::variant::Variant;
use crate::wording::{cited, listed};

const CUSTOM_GROUP: &str = "Your own";

/// A named pattern of one game, with every position that it allows worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    variant: Variant,
    /// The name first, then other names for it.
    names: Vec<String>,
    title: String,
    group: String,
    ways: Vec<CellSet>,
    packed: Ways,
}

/// Why a pattern cannot be found or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("There is no pattern {}.{suggestion} `patterns` lists them all.", cited(.name))]
    Unknown { name: String, suggestion: String },
    #[error(
        "{name} belongs to {theirs} bingo, and this is {ours}. `patterns` lists the ones that fit."
    )]
    OtherGame { name: String, theirs: Variant, ours: Variant },
    #[error(
        "In {0} bingo a grid is {rows} rows of {columns} cells, with / between rows, # for a cell to mark and . for the rest.",
        rows = .0.rows(), columns = .0.columns()
    )]
    BadGrid(Variant),
    #[error("The pattern is empty. Choose at least one cell that is not free.")]
    Empty,
    #[error(
        "Blanks fall differently on every 90-ball ticket, so its patterns are whole rows that do not turn."
    )]
    NotRows,
    #[error("The shape does not fit twice. Let it turn or slide, or make it smaller.")]
    NoSecondPlace,
}

impl Pattern {
    /// A host's own pattern.
    pub fn custom(variant: Variant, name: &str, design: &Design) -> Result<Self, PatternError> {
        let ways = design.ways(variant)?;
        Ok(Self {
            variant,
            names: vec![slug(name)],
            title: name.to_owned(),
            group: CUSTOM_GROUP.to_owned(),
            packed: ways.iter().copied().collect(),
            ways,
        })
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The name that commands and saved halls use, such as `four-corners`.
    pub fn name(&self) -> &str {
        &self.names[0]
    }

    /// Its name and its other names.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// The name to show, such as `Four corners`.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn group(&self) -> &str {
        &self.group
    }

    pub fn is_custom(&self) -> bool {
        self.group == CUSTOM_GROUP
    }

    /// Whether each word of a search is in one of its names, its title or its group.
    pub fn matches(&self, search: &str) -> bool {
        let known = slug(&format!("{} {} {}", self.names.join(" "), self.title, self.group));
        let words = slug(search);
        // A lone letter or digit would be found inside nearly every name.
        words.split('-').all(|word| {
            if word.len() == 1 { known.split('-').any(|w| w == word) } else { known.contains(word) }
        })
    }

    /// Never empty. A way may hold free or blank cells, which count as marked.
    pub fn ways(&self) -> &[CellSet] {
        &self.ways
    }

    pub const fn packed(&self) -> &Ways {
        &self.packed
    }

    /// The ways that these marks complete.
    pub fn completed(&self, marks: CellSet) -> impl Iterator<Item = CellSet> {
        self.ways.iter().copied().filter(move |&way| marks.covers(way))
    }

    pub fn is_won(&self, marks: CellSet) -> bool {
        self.completed(marks).next().is_some()
    }

    /// The way with the fewest cells left to mark.
    pub fn nearest(&self, marks: CellSet) -> CellSet {
        self.ways.iter().copied().min_by_key(|&way| (way - marks).len()).unwrap_or_default()
    }

    /// Whether any way needs a ball of this column.
    pub fn uses_column(&self, column: usize) -> bool {
        let cells = self.variant.column_cells(column) - self.variant.free();
        self.ways.iter().any(|&way| !(way & cells).is_empty())
    }

    /// Winning cells in words: `row 3`, `row 1 and column B`, or the pattern's title.
    pub fn describe(&self, cells: CellSet) -> String {
        let inside: Vec<_> = lines(self.variant).iter().filter(|l| cells.covers(l.cells)).collect();
        let drawn = inside.iter().fold(CellSet::EMPTY, |all, line| all | line.cells);
        if self.group == "Lines"
            && !inside.is_empty()
            && drawn == cells
            && cells != self.variant.all_cells()
        {
            listed(inside.iter().map(|line| &line.name), "and")
        } else {
            self.title.clone()
        }
    }
}

/// The form in which pattern names are compared: `Four Corners` is `four-corners`.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c == '_').filter(|w| !w.is_empty());
    crate::name::fold(&words.collect::<Vec<_>>().join("-"))
}

#[cfg(test)]
mod tests;

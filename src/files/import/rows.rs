//! Text as rows of cells that know where they came from.
//!
//! The csv crate does not fit here. It splits `Ann, "Lee, Al"` inside the quotes, lets a stray quote
//! swallow the rows after it without a word, and has one separator where pasted lines have several.

use std::borrow::Cow;

use rules::spreadsheet::unguarded;

use super::phrases::{CARDS, Phrase, SUMMARY, TOTAL};

/// In order of preference: a line with tabs and commas has commas inside its cells.
pub const SEPARATORS: [char; 5] = ['\t', ';', '|', '│', ','];
/// A spreadsheet's width. The rest of a longer row stays in its last cell.
pub const MOST_CELLS: usize = 16_384;

/// A cell or a word, without the spaces and quotes around it.
#[derive(Clone)]
pub struct Field<'a> {
    pub text: Cow<'a, str>,
    pub line: u32,
    pub column: u32,
}

impl Field<'_> {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Another text in the same place.
    pub fn with(&self, text: &str) -> Field<'static> {
        let text = if text.is_empty() { Cow::Borrowed("") } else { Cow::Owned(text.to_owned()) };
        Field { text, line: self.line, column: self.column }
    }

    /// The text as a number is read: with no guard, `.0`, exponent or full-width characters.
    pub fn plain(&self) -> Cow<'_, str> {
        // Nearly every cell of a file of cards.
        if self.text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Cow::Borrowed(&self.text);
        }
        let text = match unguarded(&self.text) {
            Cow::Borrowed(text) => text,
            no_number => return no_number,
        };
        let text = [".0", ".00", ",0", ",00"]
            .iter()
            .find_map(|end| text.strip_suffix(end))
            .unwrap_or(text);
        if text.is_ascii() {
            return without_exponent(text).map_or(Cow::Borrowed(text), Cow::Owned);
        }
        let narrow = |c| match c {
            '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
            _ => c,
        };
        Cow::Owned(text.chars().map(narrow).collect())
    }

    /// Whether it labels a row of sums, or a gradebook's row of top marks.
    pub fn is_total(&self) -> bool {
        if self.text.len() > 40 {
            return false;
        }
        let phrase = Phrase::new(self.text.trim_end_matches(|c: char| !c.is_alphabetic()));
        let beside = "grand sub class general général geral players attendees";
        ((phrase.has(TOTAL) || phrase.has(SUMMARY))
            && phrase.is_only(&[TOTAL, SUMMARY, CARDS, beside]))
            || (phrase.len() == 2
                && phrase.is_only(&["points possible max maximum"])
                && phrase.has("points"))
    }

    pub fn is_email(&self) -> bool {
        is_email(&self.text)
    }

    /// The lower-case letters and digits, by which headings and keys are known. `Book(s)` is a plural.
    pub fn key(&self) -> String {
        let plain = self.plain().replace("(s)", "s").replace("(S)", "s");
        let words = plain.split(['(', '[']).next().unwrap_or_default();
        let kept = words.chars().take(60).filter(|&c| c.is_alphanumeric() || c == '#');
        kept.map(|c| c.to_ascii_lowercase()).collect()
    }
}

pub fn is_email(text: &str) -> bool {
    let is_address =
        |(user, domain): (&str, &str)| !user.is_empty() && domain.trim_matches('.').contains('.');
    text.split_once('@').is_some_and(is_address) && !text.contains(' ')
}

/// How a row is cut into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// By whichever separator the line has.
    Any,
    By(char),
    Spaces,
    Never,
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: u32,
    /// Its first line, as written.
    pub text: &'a str,
    pub split: Split,
    pub cells: Vec<Field<'a>>,
}

impl<'a> Row<'a> {
    /// How many of its cells have something in them.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Its cells, without empty ones at its end.
    pub fn written(&self) -> &[Field<'a>] {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        &self.cells[..last.map_or(0, |last| last + 1)]
    }

    /// Whether it is empty, a ruled line, a code fence or Excel's `sep=;`.
    pub fn is_filler(&self) -> bool {
        let ruling = |c: char| " -=+_|:~`".contains(c) || ('\u{2500}'..='\u{257F}').contains(&c);
        let text = self.text.trim();
        self.cells.iter().all(|cell| cell.text.chars().all(ruling))
            || text.starts_with("```")
            || (self.line == 1 && text.len() <= 5 && text.starts_with("sep="))
    }

    /// Whether it starts with `#` and then words, as a remark does. `# 12` is a serial.
    pub fn is_comment(&self) -> bool {
        let rest = self.text.trim_start().strip_prefix("# ").unwrap_or_default();
        rest.trim_start().starts_with(char::is_alphabetic)
    }
}

/// The rows that are left. A copy of it is a bookmark.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    rest: &'a str,
    line: u32,
    pub split: Split,
    /// Whether a separator inside round brackets is part of its cell, as in `(0, 9)`.
    pub keeps_brackets: bool,
}

impl<'a> Rows<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, split: Split::Any, keeps_brackets: false }
    }

    /// The line on which the next row starts.
    pub const fn line(&self) -> u32 {
        self.line
    }

    pub const fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes a cell, up to the separator or the end of the line.
    fn cell(&mut self, separator: char) -> Cow<'a, str> {
        let padding = |c: char| c != '\n' && c != separator && is_padding(c);
        let start = self.rest.trim_start_matches(padding);
        if let Some((inside, after)) = quoted(start) {
            let after = after.trim_start_matches(padding);
            if after.is_empty() || after.starts_with([separator, '\n']) {
                self.rest = after;
                self.line += inside.bytes().filter(|&byte| byte == b'\n').count() as u32;
                let inside = inside.trim();
                return if inside.contains('"') {
                    inside.replace("\"\"", "\"").into()
                } else {
                    inside.into()
                };
            }
        }
        let end_after = |from: usize| {
            start[from..].find([separator, '\n']).map_or(start.len(), |end| from + end)
        };
        let mut end = end_after(0);
        while let Some(close) = self.keeps_brackets.then(|| bracket_end(start, end)).flatten() {
            end = end_after(close);
        }
        let (text, after) = start.split_at(end);
        self.rest = after;
        Cow::Borrowed(text.trim_end())
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let text = self.rest.lines().next()?;
        let split = if self.split == Split::Any { split_of(text) } else { self.split };
        let mut row = Row { line: self.line, text, split, cells: Vec::new() };
        loop {
            let separator = match split {
                _ if row.cells.len() == MOST_CELLS => '\n',
                Split::By(separator) => separator,
                Split::Spaces => ' ',
                Split::Any | Split::Never => '\n',
            };
            let text = self.cell(separator);
            if split != Split::Spaces || !text.is_empty() {
                row.cells.push(Field { text, line: row.line, column: row.cells.len() as u32 + 1 });
            }
            let mut rest = self.rest.chars();
            let end = rest.next();
            self.rest = rest.as_str();
            if matches!(end, None | Some('\n')) {
                self.line += 1;
                return Some(row);
            }
        }
    }
}

/// Where a bracket closes that is open at `place`, if that is soon and on the same line.
fn bracket_end(text: &str, place: usize) -> Option<usize> {
    let is_mark = |&(_, c): &(usize, char)| "()\n".contains(c);
    let (_, before) = text[..place].char_indices().rev().take(100).find(is_mark)?;
    let (end, after) = text[place..].char_indices().take(100).find(is_mark)?;
    ((before, after) == ('(', ')')).then_some(place + end)
}

/// `1.5E+01` as `15`. Where digits are left out, as in `1.2E+11`, the number may have been rounded.
fn without_exponent(text: &str) -> Option<String> {
    let (digits, exponent) = text.split_once('+')?;
    let digits = digits.strip_suffix(['e', 'E'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let (kept, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    rest.bytes().all(|digit| digit == b'0').then(|| format!("{whole}{kept}"))
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')
}

/// What is inside the quotes that open the text, and what follows them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('"')?;
    let mut end = 0;
    loop {
        end += text[end..].find('"')?;
        if !text[end + 1..].starts_with('"') {
            return Some((&text[..end], &text[end + 1..]));
        }
        end += 2;
    }
}

fn split_of(line: &str) -> Split {
    let has = |separator| line.trim().split('"').step_by(2).any(|part| part.contains(separator));
    let found = SEPARATORS.into_iter().find(|&separator| has(separator));
    found.or_else(|| line.contains('\t').then_some('\t')).map_or(Split::Never, Split::By)
}

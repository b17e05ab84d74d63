//! Writes the words of a line, so that no field can be taken for a keyword or spill into the next.

use std::fmt::Display;

use hall::HallState;
use rules::ball::Ball;
use rules::id::IdSet;
use rules::name::in_quotes;

use super::forms::thing_in;
use crate::command::line::is_bare;
use crate::command::{sum_in_field, table};

pub struct Writer<'a> {
    pub state: &'a HallState,
    decimal: char,
    words: Vec<String>,
}

/// How a field is written, such as `Writer::ids`.
type Write<'a> = for<'w> fn(&'w mut Writer<'a>, &str) -> &'w mut Writer<'a>;

impl<'a> Writer<'a> {
    pub const fn new(state: &'a HallState, decimal: char) -> Self {
        Self { state, decimal, words: Vec::new() }
    }

    pub fn finish(&mut self) -> String {
        self.words.join(" ")
    }

    /// As they are: keywords, numbers, or balls as the host typed them.
    pub fn words(&mut self, words: impl Display) -> &mut Self {
        self.words.extend(Some(words.to_string().trim().to_owned()).filter(|w| !w.is_empty()));
        self
    }

    pub fn when(&mut self, is_wanted: bool, keyword: &str) -> &mut Self {
        self.words(if is_wanted { keyword } else { "" })
    }

    pub fn switch(&mut self, is_on: bool) -> &mut Self {
        self.words(if is_on { "on" } else { "off" })
    }

    pub fn quoted(&mut self, field: &str) -> &mut Self {
        self.words(in_quotes(field.trim()))
    }

    /// One of a list of keywords, such as a theme.
    pub fn choice(&mut self, field: &str) -> &mut Self {
        if is_bare(field.trim()) { self.words(field) } else { self.quoted(field) }
    }

    /// One word that is no keyword. It is bare where it can be, so that the log reads as a person would type.
    pub fn text(&mut self, field: &str) -> &mut Self {
        if table::is_keyword(field.trim()) { self.quoted(field) } else { self.choice(field) }
    }

    /// Each word of a field.
    pub fn fields(&mut self, field: &str) -> &mut Self {
        field.split_whitespace().fold(self, Self::text)
    }

    /// What cannot be read as ids may be serials, or else is for the command to refuse.
    pub fn ids(&mut self, field: &str) -> &mut Self {
        match IdSet::from_field(field) {
            Ok(ids) => self.words(ids),
            Err(_) => self.fields(field),
        }
    }

    pub fn ball(&mut self, ball: Ball) -> &mut Self {
        let mark = if self.state.variant().is_list() { "#" } else { "" };
        self.words(format!("{mark}{}", ball.number()))
    }

    /// A sum goes bare, with any sign, and a thing in quotes.
    pub fn prize(&mut self, field: &str) -> &mut Self {
        match sum_in_field(field, self.decimal) {
            Some((sum, sign)) => self.words(sign.unwrap_or_default() + &sum),
            None => self.quoted(thing_in(field)),
        }
    }

    /// The keyword and the field, unless that is empty.
    pub fn after(&mut self, keyword: &str, field: &str, write: Write<'a>) -> &mut Self {
        if field.trim().is_empty() { self } else { write(self.words(keyword), field) }
    }

    /// The field, or these words if it is empty.
    pub fn or(&mut self, field: &str, empty: &str, write: Write<'a>) -> &mut Self {
        if field.trim().is_empty() { self.words(empty) } else { write(self, field) }
    }

    /// The keyword and the number, if there is one.
    pub fn any(&mut self, keyword: &str, number: &Option<impl Display>) -> &mut Self {
        number.iter().fold(self, |w, number| w.words(keyword).words(number))
    }

    pub fn each<T>(
        &mut self,
        items: &[T],
        between: &str,
        write: impl for<'w> Fn(&'w mut Self, &T) -> &'w mut Self,
    ) -> &mut Self {
        items.iter().zip(0..).fold(self, |w, (item, place)| write(w.when(place > 0, between), item))
    }
}

//! A command that was not carried out, and why.

use std::fmt::Display;
use std::ops::Range;

use rules::deck::DeckError;
use rules::id::IdError;
use rules::link::{AddressError, LinkError, RelayError};
use rules::name::NameError;
use rules::pattern::PatternError;
use rules::variant::{BallError, SquareError};

use crate::Code;

/// Bytes of a typed line.
pub type Span = Range<usize>;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub code: Code,
    pub message: String,
    /// The words at fault.
    pub span: Option<Span>,
    pub remedy: Option<Box<Remedy>>,
}

/// A command to try instead, which the page offers as a button.
#[derive(Clone, Debug)]
pub struct Remedy {
    pub purpose: String,
    pub line: String,
}

impl Refusal {
    pub fn new(code: Code, message: impl Display) -> Self {
        Self { code, message: message.to_string(), span: None, remedy: None }
    }

    pub fn at(self, span: &Span) -> Self {
        Self { span: Some(span.clone()), ..self }
    }

    /// The message, and under it the line with the words at fault marked.
    pub fn text(&self, line: &str) -> String {
        const CONTEXT: usize = 36;
        let Some(span) = self.span.clone().filter(|span| line.get(span.clone()).is_some()) else {
            return self.message.clone();
        };
        let visible = |c: char| if c.is_control() { ' ' } else { c };
        let mut before: Vec<char> =
            line[..span.start].trim_start().chars().rev().take(CONTEXT + 1).collect();
        if let Some(cut) = before.get_mut(CONTEXT) {
            *cut = '…';
        }
        let rest = line[span.start..].trim_end().chars().take(2 * CONTEXT);
        let shown: String = before.iter().rev().copied().chain(rest).map(visible).collect();
        let marked = line[span].chars().take(2 * CONTEXT).count().max(1);
        format!(
            "{}\n  {}\n  {}{}",
            self.message,
            shown.trim_end(),
            " ".repeat(before.len()),
            "^".repeat(marked)
        )
    }
}

/// Gives each error type its code, by the first pattern that matches.
#[macro_export]
macro_rules! refusals {
    ($($error:ty { $($pattern:pat => $code:ident),+ })*) => {$(
        impl From<$error> for $crate::Refusal {
            fn from(error: $error) -> Self {
                Self::new(match error { $($pattern => $crate::Code::$code),+ }, error)
            }
        }
    )*};
}

refusals! {
    AddressError { _ => BadAddress }
    RelayError { _ => BadAddress }
    BallError { _ => BadBall }
    DeckError {
        DeckError::TooLong { .. } | DeckError::Square(SquareError::TooMany) => Limit,
        DeckError::BuiltIn(_) => BadName,
        _ => BadDeck
    }
    IdError { _ => BadId }
    LinkError { LinkError::TooMany(_) | LinkError::TooLong(_) | LinkError::ListTooLong(_) => Limit, LinkError::NoCards => NoCards, _ => BadId }
    NameError { NameError::TooLong { .. } => Limit, _ => BadName }
    PatternError { PatternError::Unknown { .. } => UnknownPattern, _ => BadPattern }
}

//! Something to say, in no language yet.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Phrase {
    /// Shown as it is.
    Text(String),
    /// It chooses a plural, and is written as the language writes numbers.
    Number(u64),
    Sum {
        hundredths: u64,
    },
    /// One of `languages/en.ftl`, with its named values.
    Message {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        id: Cow<'static, str>,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, Phrase][]"))]
        values: Vec<(Cow<'static, str>, Phrase)>,
    },
}

/// `phrase!("shout-has", card = id, pattern = title)`.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::Message { id: $id.into(), values: vec![$((stringify!($name).into(), $value.into())),*] }
    };
}

impl Phrase {
    /// One of a family of messages, by its English: `Four corners` is `pattern-four-corners`.
    pub fn id(family: &str, english: &str) -> String {
        format!("{family}-{}", english.replace(',', "").replace(' ', "-").to_ascii_lowercase())
    }

    pub fn colour(english: &str) -> Self {
        phrase!(Self::id("colour", english))
    }

    /// The parts that are shown as they are, which someone may have typed.
    pub fn texts(&self) -> Vec<&str> {
        match self {
            Self::Text(text) => vec![text],
            Self::Message { values, .. } => {
                values.iter().flat_map(|(_, value)| value.texts()).collect()
            }
            _ => Vec::new(),
        }
    }
}

macro_rules! from {
    ($($kind:ty: $value:ident => $phrase:expr,)*) => {
        $(impl From<$kind> for Phrase {
            fn from($value: $kind) -> Self {
                $phrase
            }
        })*
    };
}

from! {
    String: text => Self::Text(text),
    &str: text => Self::Text(text.to_owned()),
    &String: text => Self::Text(text.clone()),
    u32: number => Self::Number(number.into()),
    u64: number => Self::Number(number),
    u8: number => Self::Number(number.into()),
    u16: number => Self::Number(number.into()),
    usize: number => Self::Number(number as u64),
}

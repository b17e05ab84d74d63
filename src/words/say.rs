//! Replies in words. Each crate keeps its sentences in an `en.ftl` beside its `lib.rs`, so that a module of the
//! page carries only those that it can say. `tests/messages.rs` checks every id and value.

use std::fmt;

use crate::{Phrase, Translator};

/// At a crate's root, this reads its `en.ftl` for `say!`.
#[macro_export]
macro_rules! sentences {
    () => {
        thread_local! {
            static SENTENCES: $crate::Translator =
                $crate::Translator::english(Some(include_str!("en.ftl")));
        }
    };
}

/// `say!("cards-dealt", count = 3u8, name = &name)`, as text. A value is anything that makes a `Phrase`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "the sentences are the caller's")]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::said(&crate::SENTENCES, $id, &[$((stringify!($name), $value.into())),*])
    };
}

#[doc(hidden)]
pub fn said(
    sentences: &'static std::thread::LocalKey<Translator>,
    id: &str,
    values: &[(&str, Phrase)],
) -> String {
    sentences.with(|sentences| {
        sentences.message(id, &mut values.iter().map(|(name, value)| (*name, value)))
    })
}

/// What the room is told in its language, the host is told in English, in the same words.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        thread_local! {
            static ROOM: Translator = Translator::english(None);
        }
        f.write_str(&ROOM.with(|room| room.say(self)))
    }
}

//! Names of players, games and prizes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use words::letters::{decomposed, lowered, raised};
use words::{Phrase, say};

use crate::limits;

/// One to 64 characters of plain text on one line, shown as typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(try_from = "String")]
pub struct Name(#[cfg_attr(target_arch = "wasm32", tsify(type = "string"))] Arc<str>);

/// Why some text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{}", say!("name-is-empty"))]
    Empty,
    #[error("{}", say!(
        "name-has-too-many-characters", most = limits::NAME_LENGTH, length = length.to_string()
    ))]
    TooLong { length: usize },
    #[error("{}", say!("name-holds-control-character", code = code_point(*.0)))]
    Control(char),
}

/// As in `U+001B`.
pub(crate) fn code_point(letter: char) -> String {
    format!("U+{:04X}", u32::from(letter))
}

impl Name {
    pub fn new(text: &str) -> Result<Self, NameError> {
        one_line(text, limits::NAME_LENGTH).map(|text| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for two names that differ only in case or Unicode normalisation.
    pub fn key(&self) -> String {
        fold(&self.0)
    }

    /// The name as a command takes it: in quotes unless it is one plain word.
    pub fn quoted(&self) -> String {
        quoted(&self.0)
    }
}

/// Plain text of 1 to `most` characters. Spaces at the ends are dropped, and a run of them inside becomes one.
pub fn one_line(typed: &str, most: usize) -> Result<String, NameError> {
    let mut text = String::with_capacity(typed.len());
    for word in typed.split_whitespace() {
        text.extend((!text.is_empty()).then_some(' '));
        text.push_str(word);
    }
    // An unclosed direction override would reverse the id and prize printed after the name.
    let steers = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if let Some(control) = text.chars().find(|&c| c.is_control() || steers(c)) {
        return Err(NameError::Control(control));
    }
    match text.chars().count() {
        0 => Err(NameError::Empty),
        length if length > most => Err(NameError::TooLong { length }),
        _ => Ok(text),
    }
}

/// Any text as one word of a command.
pub fn quoted(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)) {
        text.to_owned()
    } else {
        in_quotes(text)
    }
}

pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// The form in which names are compared and searched: decomposed, and without case.
pub fn fold(text: &str) -> String {
    const MOST_KNOWN: usize = 10_000;
    thread_local! {
        /// In the page each step is a call to the browser, and a list of names has the same few letters throughout.
        static KNOWN: RefCell<HashMap<String, String>> = RefCell::default();
    }

    // No step reaches across an ASCII character, so what lies between two folds by itself.
    let (mut folded, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.bytes().position(|byte| !byte.is_ascii()) {
        let (ascii, other) = rest.split_at(start);
        let run;
        (run, rest) = other.split_at(other.bytes().take_while(|byte| !byte.is_ascii()).count());
        folded.push_str(ascii);
        KNOWN.with_borrow_mut(|known| match known.get(run) {
            Some(same) => folded.push_str(same),
            None => {
                if known.len() >= MOST_KNOWN {
                    known.clear();
                }
                folded.push_str(known.entry(run.into()).or_insert(fold_by_steps(run)));
            }
        });
    }
    folded.push_str(rest);
    folded.make_ascii_lowercase();
    folded
}

/// Saved halls rely on these very steps. Going through upper case joins ß with ss, and ı with i, which
/// Unicode's own folding keeps apart. A sigma's form depends on its place, which would defeat a search.
fn fold_by_steps(text: &str) -> String {
    decomposed(&lowered(&raised(&lowered(&decomposed(text))))).replace('ς', "σ")
}

/// Text as a search compares it: without case, accents or apostrophes, which keyboards differ in.
pub fn searchable(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in fold(text).chars() {
        // Unicode does not decompose a letter with a stroke, nor a ligature.
        match letter {
            '\u{300}'..='\u{36F}' | '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' => {}
            // Marks that cannot be seen come with pasted text, and cannot be typed.
            '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => {}
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            'đ' | 'ð' => plain.push('d'),
            'ħ' => plain.push('h'),
            'ŧ' => plain.push('t'),
            'þ' => plain.push_str("th"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            other => plain.push(other),
        }
    }
    plain
}

/// What a game is called in a list, in the languages that hosts write theirs in.
pub const GAME_WORDS: &str =
    "game partie partida partita jogo juego spiel runde spel ronde rodada खेल गेम";

/// Whether a game's name is no more than its number, such as `Partie 3` or `3.`.
pub fn is_numbered_game(name: &str) -> bool {
    let name = fold(name);
    let word = GAME_WORDS.split(' ').find_map(|word| name.strip_prefix(&fold(word)));
    let number = word.unwrap_or(&name).trim_matches([' ', '.', ')', '#', 'n', 'o', 'º', '°']);
    number.parse::<u16>().is_ok()
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

impl From<u16> for Name {
    fn from(number: u16) -> Self {
        Self(number.to_string().into())
    }
}

impl From<&Name> for Phrase {
    fn from(name: &Name) -> Self {
        Self::Text(name.to_string())
    }
}

#[cfg(test)]
#[test]
fn a_name_folds_in_pieces_as_it_does_whole() {
    // Letters that grow, depend on their neighbours or become ASCII, and marks that change places.
    let letters =
        Vec::from_iter("aZ 'ÉẞİıΣςᾳǰ\u{212A}\u{301}\u{323}\u{345}\u{93C}\u{94D}क한".chars());
    for number in 0..letters.len().pow(4) {
        let letter = |place| letters[number / letters.len().pow(place) % letters.len()];
        let text = String::from_iter((0..4).map(letter));
        assert_eq!(fold(&text), fold_by_steps(&text), "{text:?}");
    }
}

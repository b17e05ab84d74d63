//! What the readers have found so far.

use std::fmt::Display;

use rules::card::LooseCard;
use rules::limits;
use rules::name::{Name, NameError};
use rules::serial::Serial;
use rules::spreadsheet::unguarded;
use rules::variant::Variant;
use words::say;

use super::fault::{Answer, Faults, Reason};
use super::offers::Offers;
use super::orders::Namesakes;
use super::remarks::{Remark, Remarks};
use super::rows::{Field, is_email};
use super::spoilt::spoilt;
use super::{Cards, Entry, Use, serial};

#[derive(Default)]
pub struct Reading {
    pub variant: Variant,
    pub entries: Vec<Entry>,
    /// Players of whom a row was refunded or cancelled.
    pub refunded: Vec<Name>,
    /// Present when marked cards are wanted. They are kept here, and not as entries.
    pub loose: Option<Vec<LooseCard>>,
    pub faults: Faults,
    pub remarks: Remarks,
    pub offers: Offers,
    pub is_notation: bool,
    /// What each column was read as, and its title, if it is worth telling.
    pub uses: Vec<Use>,
    pub titles: Vec<Option<String>>,
    pub notes: Vec<String>,
    /// What could be typed to read the file otherwise.
    pub advice: Vec<String>,
    namesakes: Namesakes,
    unused_keys: Vec<String>,
    card_count: u64,
    /// Whether reading on would be in vain: a limit was passed, or the cards are for another game.
    pub stopped: bool,
}

impl Reading {
    pub fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    pub fn add(&mut self, line: u32, holder: Option<Name>, cards: Cards) {
        let limit = self.variant.card_limit();
        self.card_count = self.card_count.saturating_add(cards.count());
        if self.card_count > limit {
            self.stop(line, Reason::Limit(limit, "card"));
        } else if self.entries.len() >= limit as usize + limits::USERS {
            self.stop(line, Reason::Limit(limits::USERS as u64, "player"));
        } else {
            self.entries.push(Entry { line, holder, cards });
        }
    }

    /// Changes the cards of an entry.
    pub fn replace(&mut self, place: usize, cards: Cards) {
        let Some(entry) = self.entries.get_mut(place) else { return };
        self.card_count = (self.card_count - entry.cards.count()).saturating_add(cards.count());
        entry.cards = cards;
        let (line, limit) = (entry.line, self.variant.card_limit());
        if self.card_count > limit {
            self.stop(line, Reason::Limit(limit, "card"));
        }
    }

    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.card_count = 0;
        std::mem::take(&mut self.entries)
    }

    pub fn stop(&mut self, line: u32, reason: Reason) {
        if !std::mem::replace(&mut self.stopped, true) {
            self.faults.add(line, reason);
        }
    }

    /// A fault of the whole file.
    pub fn refuse(&mut self, reason: Reason) {
        self.ask(reason, Vec::new());
    }

    /// A doubt about the whole file, and what would settle it.
    pub fn ask(&mut self, reason: Reason, answers: Vec<Answer>) {
        self.faults.push(None, None, &reason, answers);
    }

    /// Nothing else is worth saying of cards that are for another game.
    pub fn other_game(&mut self, game: Variant) {
        (self.faults, self.stopped) = (Faults::of_game(game, self.variant), true);
    }

    pub fn fault(&mut self, field: &Field, reason: impl Display + 'static) {
        self.ask_at(field, reason, Vec::new());
    }

    pub fn ask_at(&mut self, field: &Field, reason: impl Display + 'static, answers: Vec<Answer>) {
        let (line, column) = (Some(field.line), Some(field.column));
        match spoilt(field) {
            Some(cause) => self.faults.push(line, column, &cause, Vec::new()),
            None => self.faults.push(line, column, &reason, answers),
        }
    }

    /// The value, or else its error as a fault of the field.
    pub fn checked<T>(
        &mut self,
        field: &Field,
        result: Result<T, impl Display + 'static>,
    ) -> Option<T> {
        result.map_err(|error| self.fault(field, error)).ok()
    }

    /// A name just as it is written.
    pub fn name(&mut self, field: &Field) -> Option<Name> {
        self.checked(field, spoilt(field).map_or(Ok(()), Err))?;
        // A whole file may be one cell, and `Name::new` would split it into words.
        let name = match field.text.len() {
            ..=4096 => Name::new(&unguarded(&field.text)),
            _ => Err(NameError::TooLong { length: field.text.chars().count() }),
        };
        self.checked(field, name)
    }

    /// A player's name, without any email address, and unlike that of any other player in the file.
    pub fn player(&mut self, field: &Field, email: Option<&Field>) -> Option<Name> {
        let words =
            || field.text.split([' ', '<', '>', '(', ')', ',']).filter(|word| !word.is_empty());
        let inside = words().take(100).find(|word| is_email(word));
        let name = match inside {
            None => self.name(field)?,
            Some(address) => {
                let mut rest: Vec<&str> =
                    words().filter(|word| !is_email(word)).take(100).collect();
                rest.extend(address.split('@').next().filter(|_| rest.is_empty()));
                let name = self.name(&field.with(&rest.join(" ")))?;
                self.remarks.add(Remark::Address, field.line, name.as_str());
                name
            }
        };
        let email = email.map(|cell| &*cell.text).or(inside);
        let numbered = email.and_then(|email| self.namesakes.numbered(&name, email));
        if let Some(numbered) = &numbered {
            self.remarks.add(Remark::Namesake, field.line, numbered.as_str());
        }
        numbered.or(Some(name))
    }

    pub fn serial(&mut self, field: &Field) -> Serial {
        let serial = self.checked(field, spoilt(field).map_or(Ok(()), Err));
        serial.and_then(|()| self.checked(field, serial::parse(&field.plain()))).unwrap_or_default()
    }

    /// Passes over a title or a remark. The host is told, in case it was meant as more.
    pub fn skip(&mut self, line: u32, text: &str) {
        self.remarks.add(Remark::Title, line, text);
    }

    /// Tells of a dictionary's key once, however many cards have it.
    pub fn unused_key(&mut self, key: &Field) {
        if self.unused_keys.len() < 20 && self.unused_keys.iter().all(|told| *told != key.text) {
            self.unused_keys.push(key.text.to_string());
            self.remarks.add(Remark::UnusedKey, key.line, &key.text);
        }
    }

    pub fn note(&mut self, note: String) {
        if self.notes.len() < 20 && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn advise(&mut self, other: Use, column: usize) {
        self.advice.push(say!(
            "how-to-read-numbers-otherwise",
            meaning = other.meaning(),
            words = Answer::new("", [other.of(column)]).words()
        ));
    }
}

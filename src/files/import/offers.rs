//! Finds cards' serials, where no word that we know announces them.

use std::collections::{BTreeMap, HashSet};

use rules::serial::Serial;
use words::say;
use words::wording::cited;

use super::Cards;
use super::phrases::{CARD, NOT_CARDS, NOT_SERIALS, Phrase};
use super::reading::Reading;
use super::rows::Field;
use super::serial::{first_word, is_likely, parse};

/// Different labels or keys that are weighed.
const MOST_KINDS: usize = 64;

/// Whether a number after or under these words is that of a page, a table or the like.
pub fn numbers_something_else(words: &str) -> bool {
    let phrase = Phrase::new(words);
    phrase.has(NOT_CARDS) || (phrase.has(NOT_SERIALS) && !phrase.has(CARD))
}

struct Offer {
    /// The place of its card among the entries.
    entry: usize,
    label: Field<'static>,
    number: String,
}

/// Labels and keys with a number in them, by their words.
#[derive(Default)]
pub struct Offers(BTreeMap<String, Vec<Offer>>);

impl Offers {
    /// Keeps a label that may number a card, and tells whether it could. A `key` is JSON's.
    pub fn add(&mut self, entry: usize, key: Option<&str>, label: &Field) -> bool {
        let written = label.plain();
        if written.len() >= 256 {
            return false;
        }
        let text = &in_words(&written);
        let words = text.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        // In "Cartella12" the number is the end of a word.
        let ending = Some(&text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]);
        let number =
            words.rev().find(|word| is_likely(word)).or(ending.filter(|end| is_likely(end)));
        let Some(number) = number else { return false };
        let kind = key.map_or_else(
            || text.replace(number, "").replace(|c: char| c.is_ascii_digit(), ""),
            str::to_owned,
        );
        let mut kind = kind.trim().to_owned();
        if self.0.len() >= MOST_KINDS && !self.0.contains_key(&kind) {
            if key.is_some() || numbers_something_else(&kind) {
                return false;
            }
            kind.clear();
        }
        let offer = Offer { entry, label: label.with(&written), number: number.to_owned() };
        self.0.entry(kind).or_default().push(offer);
        true
    }
}

/// A label with a space between its words, and none inside a serial.
fn in_words(label: &str) -> String {
    let spaced = label.replace(['_', '°', 'º', '№', '#'], " ");
    let (mut words, mut rest) = (Vec::new(), spaced.as_str());
    while !rest.is_empty() {
        let (word, after) = first_word(rest);
        words.push(word);
        rest = after.trim_start_matches([' ', '\t', ':']);
    }
    words.join(" ")
}

/// Takes for serials the labels that most unnumbered cards have, and that differ on each.
pub fn adopt(reading: &mut Reading) {
    let mut kinds: Vec<_> = std::mem::take(&mut reading.offers).0.into_iter().collect();
    kinds.sort_by_key(|(words, _)| !Phrase::new(words).has(CARD));
    let mut odd = Vec::new();
    for (words, mut offers) in kinds {
        // Labels that are left over at the end, with none before the first card, are under their cards.
        let over = offers.iter().filter(|offer| offer.entry >= reading.entries.len()).count();
        if offers.iter().all(|offer| offer.entry >= over) {
            offers.iter_mut().for_each(|offer| offer.entry -= over);
        }
        if adopts(reading, &words, &offers) {
            continue;
        } else if reading.is_notation {
            let key = if words.is_empty() { &*offers[0].label.text } else { &words };
            reading.unused_key(&offers[0].label.with(key));
        } else if numbers_something_else(&words) || offers.len() >= reading.entries.len() {
            offers.iter().for_each(|offer| reading.skip(offer.label.line, &offer.label.text));
        } else {
            odd.append(&mut offers);
        }
    }
    // Each card's label may have other words: "Red 101", "Blue 102".
    odd.sort_by_key(|offer| offer.entry);
    if !adopts(reading, "", &odd) {
        odd.iter().for_each(|offer| reading.skip(offer.label.line, &offer.label.text));
    }
}

fn adopts(reading: &mut Reading, words: &str, offers: &[Offer]) -> bool {
    let Some(serials) = serials_of(reading, words, offers) else { return false };
    for (offer, given) in offers.iter().zip(serials) {
        if let Cards::Face { serial, .. } = &mut reading.entries[offer.entry].cards {
            **serial = given;
        }
    }
    let example = cited(&offers[0].label.text);
    reading.note(say!("labels-read-as-serials", example = example));
    true
}

fn serials_of(reading: &Reading, words: &str, offers: &[Offer]) -> Option<Vec<Serial>> {
    let lacks = |cards: &Cards| matches!(cards, Cards::Face { serial, .. } if !serial.is_given());
    let lacking = reading.entries.iter().filter(|entry| lacks(&entry.cards)).count();
    let fits = offers.iter().all(|o| reading.entries.get(o.entry).is_some_and(|e| lacks(&e.cards)))
        && offers.is_sorted_by(|a, b| a.entry < b.entry);
    if numbers_something_else(words) || !fits || offers.len() * 2 <= lacking {
        return None;
    }
    // Where "Book 2 ticket 1" follows "Book 1 ticket 6", only the whole label tells them apart.
    let texts: [fn(&Offer) -> &str; 2] = [|offer| &offer.number, |offer| &offer.label.text];
    texts.into_iter().find_map(|text| {
        let mut seen = HashSet::new();
        let serial = |offer| {
            parse(text(offer)).ok().filter(|_| seen.insert(rules::serial::key(text(offer))))
        };
        offers.iter().map(serial).collect()
    })
}

//! A deck that is being edited, before it is saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::host::PageJob;
use crate::card::Card;
use crate::cell::CellSet;
use crate::command;
use crate::console::{self, Fate, Job};
use crate::deck::{Deck, Item, List, MediaId};
use crate::id::CardId;
use crate::journal::RecordedHall;
use crate::name::Name;
use crate::reader::deck::saved_text;
use crate::reply::Refusal;
use crate::views::{CardView, DeckView};

/// The editor's fields.
#[derive(Deserialize)]
pub struct DeckForm {
    name: String,
    size: u8,
    free: bool,
    headings: String,
    wordless: bool,
    items: Vec<Item>,
    /// How many seconds its sound files last.
    measured: BTreeMap<MediaId, u32>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum DraftView {
    Unfit {
        refused: String,
        /// The items at fault, counted from 1.
        places: Vec<usize>,
    },
    Fit(Box<FitDraft>),
}

#[derive(Serialize, Tsify)]
pub struct FitDraft {
    deck: Option<DeckView>,
    sample: Option<CardView>,
    summary: String,
    /// The odds of a line in the room, unless there is no such room.
    odds: Option<PageJob>,
    shortness: Option<String>,
    /// What saving it would do to a deck with its name.
    fate: Option<String>,
    is_new_deck: bool,
    /// The name that it would be saved under.
    name: Name,
    /// For `define deck` to read.
    file: String,
}

pub fn draft(recorded: &RecordedHall, form: DeckForm, cards: u64, sample: CardId) -> DraftView {
    let DeckForm { name, size, free, headings, wordless, items, measured } = form;
    let unfit = |places, refusal: Refusal| DraftView::Unfit { refused: refusal.message, places };
    let name = match Name::new(&name) {
        Ok(name) => name,
        Err(error) => return unfit(Vec::new(), error.into()),
    };
    let list =
        List { name, size, free, headings: command::deck_headings(&headings), wordless, items };
    let deck = match list.check_starts(&measured).and_then(|()| Deck::own(list.clone())) {
        Ok(deck) => deck,
        Err(error) => return unfit(error.items(), error.into()),
    };
    let (list, variant) = (deck.list().unwrap_or(&list), deck.variant());
    let (name, fate) = console::fate(recorded, list);
    DraftView::Fit(Box::new(FitDraft {
        deck: DeckView::new(&deck),
        sample: Card::from_id(variant, sample)
            .map(|card| CardView::plain(&deck, &card, CellSet::default())),
        summary: console::deck_summary(&deck),
        odds: console::line_odds(variant, cards).ok().map(|job| PageJob::from(&Job::Odds(job))),
        shortness: console::shortness(variant, cards),
        is_new_deck: matches!(fate, Fate::Parted { .. }),
        fate: fate.foretold(&name),
        name,
        file: saved_text(list),
    }))
}

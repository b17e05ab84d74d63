//! The QR codes of a batch's cards, and the room that they need to be scanned.

use std::sync::Arc;

use rules::deck::Deck;
use rules::id::IdRange;
use rules::link::{Link, QrCode};

use crate::outline::Area;
use crate::slot::Slot;

/// The side of a module: 0.46 mm where there is room, and never under 0.35 mm.
const GOOD_MODULE: i32 = 13;
const LEAST_MODULE: i32 = 10;
/// Version 20. A phone's camera struggles with more, whatever their size.
const MOST_MODULES: i32 = 97;
/// Every card can spare this, which holds a number card's link with the longest address.
const SPARE: i32 = 61 * LEAST_MODULE;

pub struct Codes {
    deck: Arc<Deck>,
    address: String,
    /// What the densest of them needs.
    pub side: i32,
}

impl Codes {
    /// Nothing where any card's code would be too fine, since a room in which only some open would be a puzzle.
    pub fn new(deck: &Arc<Deck>, address: String, slots: &[Slot], frame: Area) -> Option<Self> {
        let codes = Self { deck: Arc::clone(deck), address, side: 0 };
        let longer = |longest: String, slot| {
            codes.link(slot).map(|link| if link.len() > longest.len() { link } else { longest })
        };
        let longest = slots.iter().try_fold(String::new(), longer)?;
        let modules = QrCode::quick(&longest).ok()?.size() as i32;
        let spare = (frame.height * 2 / 9).min(frame.width / 3).max(SPARE);
        (modules <= MOST_MODULES && modules * LEAST_MODULE <= spare)
            .then(|| Self { side: modules * GOOD_MODULE.min(spare / modules), ..codes })
    }

    pub fn of(&self, slot: &Slot) -> Option<QrCode> {
        QrCode::quick(&self.link(slot)?).ok()
    }

    fn link(&self, slot: &Slot) -> Option<String> {
        let mut link = Link { deck: Arc::clone(&self.deck), ..Link::default() };
        match slot.imported {
            Some(card) => link.imported.push((slot.id, card)),
            None => link.generated = IdRange::from(slot.id).into(),
        }
        Some(self.address.clone() + &link.to_fragment().ok()?)
    }
}

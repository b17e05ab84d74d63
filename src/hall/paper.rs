//! Imported faces and their printed serials. They outlive their time in play, because the paper does.

use imbl::OrdMap;
use rules::card::Card;
use rules::id::CardId;
use rules::name::Name;
use rules::serial;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paper {
    faces: OrdMap<CardId, Card>,
    /// Serials that are not whole numbers.
    printed: OrdMap<CardId, Name>,
    /// By `serial::key`.
    by_printed: OrdMap<String, CardId>,
}

impl Paper {
    pub fn face(&self, id: CardId) -> Option<&Card> {
        self.faces.get(&id)
    }

    pub fn printed(&self, id: CardId) -> Option<&Name> {
        self.printed.get(&id)
    }

    /// The card with this serial, however it is spaced or padded.
    pub fn id_of(&self, printed: &str) -> Option<CardId> {
        self.by_printed.get(&serial::key(printed)).copied()
    }

    pub fn has_printed(&self) -> bool {
        !self.printed.is_empty()
    }

    pub(super) fn add_face(&mut self, id: CardId, face: Card) {
        self.faces.insert(id, face);
        if let Some(old) = self.printed.remove(&id) {
            self.by_printed.remove(&serial::key(old.as_str()));
        }
    }

    pub(super) fn add_printed(&mut self, id: CardId, printed: &Name) {
        if let Some(old) = self.by_printed.insert(serial::key(printed.as_str()), id) {
            self.printed.remove(&old);
        }
        self.printed.insert(id, printed.clone());
    }
}

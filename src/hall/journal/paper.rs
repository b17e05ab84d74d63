//! What is on paper or in links. No undo calls it back, so it is known here and not in the hall.

use rules::deck::List;
use rules::id::{CardId, IdSet};
use rules::name::Name;

use super::{Act, Journal};
use crate::{Event, HallState};

/// Cards that were printed together.
pub(super) struct Batch {
    ids: IdSet,
    /// As rules name it.
    deck: Option<Name>,
    /// The place of the entry that had defined it.
    defined: Option<usize>,
    is_in_books: bool,
}

impl Journal {
    /// Each batch of a deck's cards that has been printed, other than in books.
    pub fn printed(&self, deck: Option<&Name>) -> Vec<&IdSet> {
        let batches = self.printed.iter().filter(|batch| !batch.is_in_books);
        batches.filter(|batch| batch.deck.as_ref() == deck).map(|batch| &batch.ids).collect()
    }

    /// A deck as it stood when cards of it were last printed or linked, whatever has been undone since.
    pub fn issued(&self, name: &Name) -> Option<&List> {
        self.issued.get(&name.key()).and_then(|&place| self.list_at(place))
    }

    /// The other deck that an id was printed for, unless it was also printed with the face that it has now.
    pub fn printed_for(&self, state: &HallState, id: CardId) -> Option<Name> {
        let in_use = state.game.rules().deck.as_ref();
        let is_current = |batch: &&Batch| {
            let undone = batch.defined.filter(|&place| self.is_undone(place));
            let lists = undone.and_then(|place| self.list_at(place)).zip(state.deck().list());
            batch.deck.as_ref() == in_use
                && lists.is_none_or(|(old, new)| old.upheaval(new).is_none())
        };
        let mut batches = self.printed.iter().filter(|batch| batch.ids.contains(id));
        let batch =
            batches.clone().next_back().filter(|_| !batches.any(|batch| is_current(&batch)))?;
        Some(batch.deck.clone().unwrap_or_else(|| self.variant.balls().into()))
    }

    fn is_undone(&self, place: usize) -> bool {
        self.steps[self.entries[place].step].undone
    }

    fn list_at(&self, place: usize) -> Option<&List> {
        match &self.entries[place].act {
            Act::Change { event: Event::DefineDeck(list), .. } => Some(list),
            _ => None,
        }
    }

    pub(super) fn note_paper(&mut self, act: &Act) {
        match act {
            Act::Printed(ids, deck) => self.note_batch(ids, deck.as_ref(), false),
            Act::Books(run) => run
                .sheets
                .iter()
                .for_each(|sheet| self.note_batch(&sheet.ids, sheet.rules.deck.as_ref(), true)),
            Act::Linked(deck) => _ = self.note_issued(deck),
            _ => {}
        }
    }

    fn note_batch(&mut self, ids: &IdSet, deck: Option<&Name>, is_in_books: bool) {
        let defined = deck.and_then(|deck| self.note_issued(deck));
        self.printed.push(Batch { ids: ids.clone(), deck: deck.cloned(), defined, is_in_books });
    }

    /// Gives the place of the entry that defines it.
    fn note_issued(&mut self, deck: &Name) -> Option<usize> {
        let key = deck.key();
        let is_in_force = |&place: &usize| {
            !self.is_undone(place) && self.list_at(place).is_some_and(|list| list.name.key() == key)
        };
        let defined = self.defined.iter().copied().rfind(is_in_force);
        match defined {
            Some(place) => self.issued.insert(key, place),
            None => self.issued.remove(&key),
        };
        defined
    }
}

//! The cards of a batch one by one, each with its holder and any imported face.

use rules::ball::BallSet;
use rules::card::Card;
use rules::id::{CardId, IdSet};
use rules::limits;
use rules::name::Name;
use rules::variant::Variant;

use crate::spec::{CardBatch, PrintError};

pub struct Slot {
    pub id: CardId,
    pub holder: Option<Name>,
    pub imported: Option<Card>,
}

impl Slot {
    pub fn card(&self, variant: Variant) -> Option<Card> {
        self.imported.or_else(|| Card::from_id(variant, self.id))
    }
}

/// The cards that these ids stand for, with no holders.
pub fn unheld(ids: &IdSet) -> impl Iterator<Item = Slot> {
    ids.iter().map(|id| Slot { id, holder: None, imported: None })
}

/// The balls that are on any of the cards.
pub fn balls_on(variant: Variant, slots: &[Slot]) -> BallSet {
    let cards = slots.iter().filter_map(|slot| slot.card(variant));
    cards.fold(BallSet::EMPTY, |balls, card| balls | card.balls())
}

/// At least one, in the order of their ids.
pub fn slots(variant: Variant, cards: &CardBatch) -> Result<Vec<Slot>, PrintError> {
    match cards.ids.count() {
        0 => return Err(PrintError::NoCards),
        count if count > limits::PRINTED_CARDS => return Err(PrintError::TooMany(count)),
        _ => {}
    }
    let mut slots: Vec<Slot> = unheld(&cards.ids).collect();
    let from = |slots: &[Slot], id| slots.partition_point(|slot| slot.id < id);
    for held in cards.holders.iter().filter(|_| cards.show_holder) {
        for range in held.ids.ranges() {
            let start = from(&slots, range.first());
            for slot in slots[start..].iter_mut().take_while(|slot| slot.id <= range.last()) {
                if slot.holder.replace(held.name.clone()).is_some() {
                    return Err(PrintError::TwoHolders(slot.id));
                }
            }
        }
    }
    for face in
        cards.imported.iter().filter(|face| cards.ids.contains(face.id) && !variant.is_list())
    {
        let card = Card::from_numbers(variant, &face.numbers)
            .map_err(|mut faults| PrintError::Face(face.id, faults.swap_remove(0)))?;
        let place = from(&slots, face.id);
        slots[place].imported = Some(card);
    }
    if slots[0].card(variant).is_none() {
        return Err(PrintError::TicketZero);
    }
    Ok(slots)
}

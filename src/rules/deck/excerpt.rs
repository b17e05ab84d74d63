//! As much of a deck as some of its cards show.

use super::{Deck, Item, List};
use crate::ball::BallSet;
use crate::variant::Variant;

impl Deck {
    /// A deck of `variant` whose list has just the items at `places`, in order. Its other items are blank.
    pub fn excerpt(variant: Variant, shown: List, places: BallSet) -> Option<Self> {
        let Self { list, fingerprint, .. } = Self::own(shown).ok()?;
        let mut list = list.filter(|list| list.items.len() == places.len() as usize)?;
        let mut items = vec![Item::default(); variant.balls().into()];
        for (place, item) in places.iter().zip(list.items) {
            *items.get_mut(usize::from(place.number()) - 1)? = item;
        }
        list.items = items;
        Some(Self { variant, list: Some(list), fingerprint })
    }
}

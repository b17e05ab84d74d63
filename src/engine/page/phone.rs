//! A player's cards on a phone. It knows only its link, and never a hall.

use std::sync::Arc;

use rules::ball::BallSet;
use rules::card::Card;
use rules::cell::CellSet;
use rules::id::CardId;
use rules::link::{Link, LinkError};
use rules::name::Name;
use rules::pattern::{self, Pattern};
use serde::Serialize;
use words::Phrase;

use crate::views::{CardView, DeckView, GameShape, PatternView};

/// The cards that a link opens.
pub struct Phone {
    link: Link,
    cards: Vec<(CardId, Card)>,
    patterns: Vec<Arc<Pattern>>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PhoneView {
    shape: GameShape,
    holder: Option<Name>,
    pattern: PatternView,
    /// The name, title and group of each pattern to choose from.
    patterns: Vec<(String, Phrase, Phrase)>,
    cards: Vec<CardView>,
}

impl Phone {
    /// Gives the id of a message for the player, where the link is broken.
    pub fn new(fragment: &str) -> Result<Self, &'static str> {
        let link = Link::parse(fragment).map_err(|error| match error {
            LinkError::NotALink => "link-foreign",
            LinkError::Cut => "link-cut",
            LinkError::Newer => "link-newer",
            _ => "link-damaged",
        })?;
        let variant = link.deck.variant();
        let own = link
            .patterns
            .iter()
            .filter_map(|(name, design)| Pattern::custom(variant, name.as_str(), design).ok());
        let patterns =
            own.map(Arc::new).chain(pattern::catalogue(variant).iter().cloned()).collect();
        Ok(Self { cards: link.cards(), patterns, link })
    }

    /// The words of a host's own deck, as far as the cards show them.
    pub fn deck(&self) -> Option<DeckView> {
        DeckView::new(&self.link.deck)
    }

    /// `daubs` has the cells that the player has tapped on each card.
    pub fn view(&self, pattern: &str, daubs: &[u32]) -> PhoneView {
        let (variant, deck) = (self.link.deck.variant(), &self.link.deck);
        let chosen = self.patterns.iter().find(|known| known.name() == pattern);
        let pattern = &chosen.cloned().unwrap_or_else(|| pattern::default_pattern(variant));
        let daubs = daubs.iter().copied().chain(std::iter::repeat(0));
        let cards = self.cards.iter().zip(daubs).map(|(&(id, card), daubs)| {
            let marks = card.marks(BallSet::EMPTY) | CellSet(daubs) & variant.all_cells();
            let imported = !self.link.generated.contains(id);
            CardView { id: Some(id), imported, ..CardView::scored(deck, &card, marks, pattern) }
        });
        PhoneView {
            shape: GameShape::new(deck),
            holder: self.link.holder.clone(),
            pattern: PatternView::new(pattern),
            patterns: self
                .patterns
                .iter()
                .map(|p| (p.name().into(), p.phrase(), p.group_phrase()))
                .collect(),
            cards: cards.collect(),
        }
    }
}

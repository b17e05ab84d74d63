//! Links that open a player's cards on a phone.
//!
//! Printed QR codes hold these for ever, so a version never changes. `docs/links.md` is the
//! specification:
//!
//! ```text
//! #play=1.75.c1001-1006.f77-<cells>.nAnn-20Lee.p<moves>-<shapes>=<name>.k<check>
//! #play=3.4x40.c7.dAnimals.iCat.iSea-lion….k<check>
//! ```

mod address;
mod fields;
mod items;
mod list;
mod qr;
mod relay;
mod whole_deck;

pub use address::{Address, AddressError, Reach, address};
pub use fields::{escaped, unescaped};
pub use qr::{Qr, QrCode, qr};
pub use relay::{PUBLIC_RELAYS, RelayError, check_relay_from, relay};
pub use whole_deck::{deck_fragment, shared_deck};

use std::sync::Arc;

use words::say;
use words::wording::grouped;

use crate::ball::BallSet;
use crate::card::{Card, Marking};
use crate::checksum::Checksum;
use crate::deck::Deck;
use crate::id::{CardId, IdRange, IdSet};
use crate::name::Name;
use crate::pattern::{Design, Moves, Need};
use crate::variant::Variant;

/// What every link's fragment starts with, whatever its version.
pub const PREFIX: &str = "#play=";
/// The most cards in one link.
pub const MOST_CARDS: u64 = 300;
/// The most patterns of the host's own in one link.
const MOST_PATTERNS: usize = 20;
/// The most characters from the `#` on, where a link carries a deck's words. Chat apps cut longer messages.
pub const LONGEST: usize = 4_000;
/// A link has the lowest version that can hold it, so that it still opens in older pages.
const WITH_TICKETS: u32 = 2;
const WITH_LIST: u32 = 3;
const WITH_SUBTITLES: u32 = 4;
const WITH_OFFERS: u32 = 5;

/// The cards that a link opens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Of a host's own, a link carries only the words on its cards.
    pub deck: Arc<Deck>,
    pub holder: Option<Name>,
    /// Cards that their ids stand for.
    pub generated: IdSet,
    /// Cards that travel with their numbers.
    pub imported: Vec<(CardId, Card)>,
    /// The host's own patterns. A link carries the first `MOST_PATTERNS` that a phone can work out.
    pub patterns: Vec<(Name, Design)>,
    /// In a link for anyone, which has the whole deck and no cards: each visitor takes one of their own.
    pub offer: Option<Offer>,
}

/// The game that a link for anyone is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub pattern: String,
    pub marking: Marking,
}

/// Why a link cannot be made or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", say!("not-a-link-to-cards"))]
    NotALink,
    #[error("{}", say!("link-was-cut-short"))]
    Cut,
    #[error("{}", say!("link-is-damaged"))]
    Damaged,
    #[error("{}", say!("link-is-from-newer-release"))]
    Newer,
    #[error("{}", say!("link-needs-a-card"))]
    NoCards,
    #[error("{}", say!("link-has-too-many-cards", most = MOST_CARDS, count = grouped(*.0)))]
    TooMany(u64),
    #[error("{}", say!("link-too-long-for-its-words", length = *.0, most = LONGEST))]
    TooLong(usize),
    #[error("{}", say!("list-too-long-for-a-link", length = *.0, most = LONGEST))]
    ListTooLong(usize),
    #[error("{}", say!("link-has-bad-card", card = *.0))]
    BadCard(CardId),
    #[error("{}", say!("deck-link-cannot-hold-media"))]
    OwnMedia,
    #[error("{}", say!("number-game-needs-no-link"))]
    BuiltIn,
    #[error("{}", say!("deck-link-too-long"))]
    LongDeck,
}

impl Link {
    /// The part of the address from `#` on.
    pub fn to_fragment(&self) -> Result<String, LinkError> {
        self.check_cards()?;
        let (variant, list) = (self.deck.variant(), self.deck.list());
        let is_regular = self.imported.iter().all(|(_, card)| card.is_regular());
        let carried = self.patterns.iter().filter(|(_, design)| fields::is_modest(design));
        let carried = carried.take(MOST_PATTERNS);
        let has_places = carried.clone().any(|(_, design)| design.need != Need::All);
        let version = match list {
            _ if has_places || self.offer.is_some() => WITH_OFFERS,
            Some(list) if list.items.iter().any(|item| item.subtitle.is_some()) => WITH_SUBTITLES,
            Some(_) => WITH_LIST,
            None if is_regular => 1,
            None => WITH_TICKETS,
        };
        let game = list.map_or_else(|| variant.balls().to_string(), |_| list::grid_text(variant));
        let mut text = format!("{PREFIX}{version}.{game}");
        if let Some(Offer { pattern, marking }) = &self.offer {
            text += &format!(".o{}={}", *marking as u8, escaped(pattern));
        }
        for range in self.generated.ranges() {
            text += &format!(".c{range}");
        }
        for (id, card) in &self.imported {
            text += &match card.is_regular() {
                true => format!(".f{id}-{}", fields::face_text(card)),
                false => format!(".t{id}-{}", fields::ticket_text(card)),
            };
        }
        text.extend(list.map(|list| list::text(list, self.shown())));
        if let Some(holder) = &self.holder {
            text += &format!(".n{}", fields::name_text(holder));
        }
        for (name, design) in carried {
            let design = match design.need {
                Need::All => format!("p{}", fields::design_text(design)),
                _ => format!("q{}", escaped(&design.text(variant))),
            };
            text += &format!(".{design}={}", fields::name_text(name));
        }
        let text = format!("{text}.k{}", check(&text));
        if list.is_some() && text.len() > LONGEST {
            let error =
                if self.offer.is_some() { LinkError::ListTooLong } else { LinkError::TooLong };
            return Err(error(text.len()));
        }
        Ok(text)
    }

    /// Reads a fragment, or a whole address that ends in one.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let (version, body) = checked(text, PREFIX, WITH_OFFERS)?;
        let (mut link, fields) = Self::from_body(version, &body).ok_or(LinkError::Damaged)?;
        link.check_cards()?;
        let variant = link.deck.variant();
        if variant.is_list() {
            let deck =
                fields.list(variant).and_then(|list| Deck::excerpt(variant, list, link.shown()));
            link.deck = deck.ok_or(LinkError::Damaged)?.into();
        }
        Ok(link)
    }

    /// Every card: the generated ones by id, then the imported ones.
    pub fn cards(&self) -> Vec<(CardId, Card)> {
        let ranges = self.generated.ranges().iter();
        let generated = ranges.flat_map(|&range| Card::from_ids(self.deck.variant(), range));
        generated.chain(self.imported.iter().copied()).collect()
    }

    /// The balls that are on any of its cards, or could be.
    fn shown(&self) -> BallSet {
        if self.offer.is_some() {
            return self.deck.variant().all_balls();
        }
        self.cards().iter().fold(BallSet::EMPTY, |shown, (_, card)| shown | card.balls())
    }

    /// The deck has no labels yet: those can only be placed once the cards are known to be few.
    fn from_body(version: u32, body: &str) -> Option<(Self, list::Fields)> {
        let mut parts = body.split('.').skip(1);
        let variant = match (version, parts.next()?) {
            (WITH_OFFERS.., balls) if let Ok(balls) = balls.parse() => Variant::of_balls(balls)?,
            (WITH_LIST.., grid) => list::grid(grid)?,
            (_, balls) => Variant::of_balls(balls.parse().ok()?)?,
        };
        let mut link = Self { deck: Deck::numbers(variant).into(), ..Self::default() };
        let mut list = list::Fields::default();
        let mut ranges: Vec<IdRange> = Vec::new();
        for part in parts {
            match part.split_at_checked(1)? {
                ("c", range) => ranges.push(range.parse().ok()?),
                ("f", face) if !variant.is_list() => {
                    let (id, cells) = face.split_once('-')?;
                    link.imported.push((id.parse().ok()?, fields::face(variant, cells)?));
                }
                ("t", ticket) if version >= WITH_TICKETS && !variant.is_list() => {
                    let (id, cells) = ticket.split_once('-')?;
                    link.imported.push((id.parse().ok()?, fields::ticket(variant, cells)?));
                }
                ("n", name) => link.holder = Some(fields::name(name)?),
                ("p", pattern) if link.patterns.len() < MOST_PATTERNS => {
                    let (design, name) = pattern.split_once('=')?;
                    link.patterns.push((fields::name(name)?, fields::design(variant, design)?));
                }
                ("q", pattern) if version >= WITH_OFFERS && link.patterns.len() < MOST_PATTERNS => {
                    let (grid, name) = pattern.split_once('=')?;
                    let design = Design::drawn(variant, &unescaped(grid)?, Moves::default());
                    link.patterns.push((fields::name(name)?, design.ok()?));
                }
                ("o", offer) if version >= WITH_OFFERS => {
                    let (marking, pattern) = offer.split_once('=')?;
                    let marking = *Marking::ALL.get(marking.parse::<usize>().ok()?)?;
                    link.offer = Some(Offer { pattern: unescaped(pattern)?, marking });
                }
                ("s", _) if version < WITH_SUBTITLES => return None,
                (tag, text) if variant.is_list() => list.take(tag, text)?,
                _ => return None,
            }
        }
        link.generated = IdSet::new(ranges).ok()?;
        Some((link, list))
    }

    fn check_cards(&self) -> Result<(), LinkError> {
        match self.generated.count() + self.imported.len() as u64 {
            0 if self.offer.is_none() => return Err(LinkError::NoCards),
            count if count > MOST_CARDS => return Err(LinkError::TooMany(count)),
            _ => {}
        }
        let (variant, lowest) = (self.deck.variant(), self.generated.iter().next());
        if let Some(id) = lowest.filter(|&id| Card::from_id(variant, id).is_none()) {
            return Err(LinkError::BadCard(id));
        }
        for (place, &(id, card)) in self.imported.iter().enumerate() {
            let earlier = self.imported[..place].iter().any(|other| other.0 == id);
            if earlier || self.generated.contains(id) || card.variant() != variant {
                return Err(LinkError::BadCard(id));
            }
        }
        Ok(())
    }
}

/// The version of the link in a text, and all of it before its check.
fn checked(text: &str, prefix: &str, newest: u32) -> Result<(u32, String), LinkError> {
    // Some mail programs escape the `=`, and a link in a sentence picks up its punctuation.
    let text = text.replace("%3D", "=").replace("%3d", "=");
    let start = text.find(prefix).ok_or(LinkError::NotALink)?;
    let text = text[start..].trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let version = text.get(prefix.len()..).and_then(|rest| rest.split('.').next());
    let version = match version.ok_or(LinkError::Cut)?.parse::<u32>() {
        Ok(version) if version > newest => return Err(LinkError::Newer),
        Ok(version @ 1..) => version,
        _ => return Err(LinkError::Damaged),
    };
    let (body, given) = text.rsplit_once(".k").ok_or(LinkError::Cut)?;
    match check(body) {
        expected if given == expected => Ok((version, body.to_owned())),
        expected if expected.starts_with(given) => Err(LinkError::Cut),
        _ => Err(LinkError::Damaged),
    }
}

/// Six hex digits of CRC-32. They come last, so that no cut link opens.
fn check(body: &str) -> String {
    format!("{:06x}", Checksum::of(body).0 & 0xFF_FFFF)
}

#[cfg(test)]
mod tests;

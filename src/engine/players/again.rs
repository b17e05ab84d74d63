//! Sets a list against the hall, which may have had an earlier copy of it.

use std::collections::HashMap;

use files::import::{Cards, Entry};
use hall::{Hall, Roster, User};
use rules::card::Card;
use rules::id::CardId;
use rules::name::Name;
use serde::Serialize;

use super::intake::given_ids;

/// Where a player of the list stands.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    /// As the hall has it.
    pub name: Name,
    #[serde(skip)]
    pub is_new: bool,
    /// Cards that they have been issued before.
    #[serde(skip)]
    pub issued: u64,
    /// Cards that the list gives them, and that they get now.
    pub listed: u64,
    pub gets: u64,
    /// Cards that they hold, before the import.
    pub holds: u64,
    /// Whether a row of theirs was refunded or cancelled.
    #[serde(skip)]
    pub is_refunded: bool,
}

impl Standing {
    /// Whether they hold cards that the list no longer gives them.
    pub const fn has_too_many(&self) -> bool {
        self.holds > self.listed
            && self.issued > self.listed
            && (self.is_refunded || self.listed > 0)
    }
}

#[derive(Default)]
pub struct Comparison {
    /// In the order of the list, then any of the hall's whom it has only as refunded.
    pub players: Vec<Standing>,
    /// How many of the list's particular cards are in play.
    pub in_play: u64,
}

/// Finds a name's place among the standings, and adds it if it is not there. `has` gives what a known player
/// holds and has been issued. Only with `again` is a player known by a former name.
pub fn placer<'a>(
    roster: &Roster,
    issued: impl Fn(&Name) -> Option<(&'a User, u64)>,
    again: bool,
    has: impl Fn(&User, u64) -> (u64, u64),
) -> impl FnMut(&mut Vec<Standing>, &Name) -> usize {
    let mut places: HashMap<String, usize> = HashMap::new();
    move |players, name| {
        let known = issued(name).filter(|_| again || roster.find_user(name).is_some());
        let name = known.map_or(name, |(user, _)| &user.name);
        *places.entry(name.key()).or_insert_with(|| {
            let (holds, issued) = known.map_or((0, 0), |(user, issued)| has(user, issued));
            players.push(Standing {
                name: name.clone(),
                is_new: known.is_none(),
                issued,
                listed: 0,
                gets: 0,
                holds,
                is_refunded: false,
            });
            players.len() - 1
        })
    }
}

/// With `again`, it also takes out of the entries all that the hall has had already.
pub fn compare(hall: &Hall, entries: &mut [Entry], refunded: &[Name], again: bool) -> Comparison {
    let roster = &hall.state().roster;
    let issued = roster.issued();
    let has_faces = entries.iter().any(|entry| matches!(entry.cards, Cards::Face { .. }));
    let seats = hall.scoreboard().seats().take_while(|_| has_faces);
    let faces: HashMap<Card, CardId> = seats.map(|seat| (seat.card(), seat.id)).collect();
    let mut comparison = Comparison::default();
    let has = |user: &User, issued| (roster.cards_of(user).count(), issued);
    let mut place_of = placer(roster, &issued, again, has);
    // A player's particular cards are no part of what a count owes them.
    let mut own = Vec::new();
    for is_count in [false, true] {
        for entry in entries.iter_mut() {
            let place = entry.holder.as_ref().map(|name| place_of(&mut comparison.players, name));
            if matches!(entry.cards, Cards::Deal(_)) != is_count {
                continue;
            }
            own.resize(comparison.players.len(), 0);
            let mut player = place.map(|place| &mut comparison.players[place]);
            let listed = entry.cards.count();
            let left = match &entry.cards {
                Cards::Deal(count) => {
                    let had = player
                        .as_ref()
                        .zip(place)
                        .map_or(0, |(player, place)| player.issued.saturating_sub(own[place]));
                    count.checked_sub(had).filter(|&more| more > 0).map_or(Cards::None, Cards::Deal)
                }
                Cards::Ids(ids) => Some(ids.keeping(&|id| roster.run_of(id).is_none()))
                    .filter(|ids| !ids.is_empty())
                    .map_or(Cards::None, Cards::Ids),
                Cards::Face { card, .. }
                    if faces.get(card).is_some_and(|&id| {
                        given_ids(&entry.cards).is_none_or(|given| given.contains(id))
                    }) =>
                {
                    Cards::None
                }
                cards => cards.clone(),
            };
            if !is_count {
                comparison.in_play += listed - left.count();
                place.into_iter().for_each(|place| own[place] += listed - left.count());
            }
            if again {
                entry.cards = left;
            }
            if let Some(player) = &mut player {
                entry.holder = Some(player.name.clone());
                player.listed += listed;
                player.gets += entry.cards.count();
            }
        }
    }
    for name in refunded.iter().filter(|name| issued(name).is_some()) {
        let place = place_of(&mut comparison.players, name);
        comparison.players[place].is_refunded = true;
    }
    comparison
}

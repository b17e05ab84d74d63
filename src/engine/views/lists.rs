//! The long lists: players, cards and history.

use hall::journal::RecordedHall;
use hall::{Hall, Roster, User};
use rules::id::{IdRange, IdSet};
use rules::name::{Name, searchable};
use serde::Serialize;

use super::{CardView, Paged};
use crate::halls::history::{self, HistoryLine};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayerView {
    name: Name,
    cards: u64,
    ids: String,
}

/// The users whose name holds the search, or who hold the card that it names.
pub fn matching_users<'a>(roster: &'a Roster, search: &str) -> Vec<&'a User> {
    let search = searchable(search.trim());
    let holder = search.parse().ok().and_then(|id| roster.holder_of(id));
    let matches = |user: &&User| {
        search.is_empty()
            || holder == Some(&user.name)
            || searchable(user.name.as_str()).contains(&search)
    };
    roster.users().filter(matches).collect()
}

pub fn players(hall: &Hall, search: &str, page: usize) -> Paged<PlayerView> {
    let roster = &hall.state().roster;
    let users = matching_users(roster, search);
    Paged::new(users.len(), 12, page, |skip| {
        users[skip..].iter().map(|user| {
            let ids = roster.cards_of(user);
            PlayerView { name: user.name.clone(), cards: ids.count(), ids: ids.summary() }
        })
    })
}

pub fn cards(hall: &Hall, search: &str, holder: Option<&str>, page: usize) -> Paged<CardView> {
    let roster = &hall.state().roster;
    let holder = holder.and_then(|name| roster.find_user(&Name::new(name).ok()?));
    let printed =
        |error| roster.paper().id_of(search).map(|id| IdRange::from(id).into()).ok_or(error);
    let ranges: Vec<IdRange> = match (holder, IdSet::from_field(search).or_else(printed)) {
        (Some(user), _) => roster.cards_of(user).ranges().to_vec(),
        (None, Ok(ids)) => roster.in_play(&ids).ranges().to_vec(),
        (None, Err(_)) if search.trim().is_empty() => roster.runs().map(|run| run.ids).collect(),
        (None, Err(_)) => matching_users(roster, search)
            .iter()
            .flat_map(|user| roster.cards_of(user).ranges().to_vec())
            .collect(),
    };
    let total = ranges.iter().map(|range| range.count() as usize).sum();
    Paged::new(total, 12, page, |skip| {
        let ids = ranges.iter().flat_map(|range| range.iter()).skip(skip);
        ids.filter_map(|id| Some(CardView::in_hall(hall, id, &roster.face(id).ok()?)))
    })
}

pub fn history(recorded: &RecordedHall, page: usize) -> Paged<HistoryLine> {
    Paged::new(recorded.journal().commands().count(), 25, page, |skip| {
        history::history_lines(recorded, skip)
    })
}

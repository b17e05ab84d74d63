//! All that leaves the desk for everyone: for the audience window, a television or the phones.

use hall::Milepost;
use rules::deck::Item;
use rules::name::Name;
use serde::Serialize;

use super::card::Excerpt;
use super::live::{InvitationView, invitation};
use super::race::Race;
use super::room::{CheckedCard, RoomView, room};
use crate::console::{Console, Spotlight};
use crate::crew::Given;
use crate::live::Site;

/// The latest calls whose items it names. More could not be read from the back of a room.
const ITEMS: usize = 70;
/// Positions of the pattern. A screen shows one at a time, and some patterns have thousands.
const WAYS: usize = 100;
/// Players whom the lobby names. Past them it counts in steps, since each new view goes to every phone.
const NAMES: usize = 40;
/// Winners of one prize that a phone can tell a later host of.
const SHARES: usize = 20;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AudienceView {
    room: RoomView,
    items: Option<Excerpt>,
    /// The game's number in the hall, which a new evening does not start afresh.
    game: u32,
    live: Option<LiveRoom>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct LiveRoom {
    door: bool,
    daubs: bool,
    /// How to join, while the door is open.
    invitation: Option<InvitationView>,
    /// Until the first ball: the first who have joined, and how many more there are at least.
    joined: Vec<Name>,
    more: usize,
    /// Seconds after which a phone asks for its letter again, in case one was lost.
    again: usize,
    /// Seconds that a phone lets pass between two reports of its marks.
    pace: usize,
    /// How far the room has come, and this game's prizes. A host that is behind learns these from a phone.
    known: Vec<Milepost>,
    paid: Vec<Given>,
}

/// Takes out all that would give away an item that the room must still work out.
fn veil(console: &Console, room: &mut RoomView) {
    let hall = console.recorded.hall();
    let Some(riddle) = room.calls.last_mut().filter(|_| console.is_riddle()) else { return };
    // A place past the list's end stands in for it.
    *riddle = hall.state().variant().balls() + 1;
    // A card that is claimed shows the answer even unmarked, as the gap in its line.
    if let Some(CheckedCard { card, ruling }) = &mut room.checked {
        (card.numbers, card.marks, card.winning, card.missing) = Default::default();
        (card.away, card.late, card.aim, *ruling) = Default::default();
    }
    if let Some(Race::StandUp { names, last, .. }) = &mut room.race {
        (*names, *last) = Default::default();
    }
    room.winners.take_if(|_| hall.last_won().into_iter().any(|stage| console.is_withheld(stage)));
    for winner in room.winners.iter_mut().flat_map(|winners| &mut winners.shown) {
        (winner.card, winner.what) = Default::default();
    }
}

pub fn audience(console: &Console, site: &Site) -> AudienceView {
    let (state, mut room) = (console.recorded.hall().state(), room(console));
    let deck = state.deck();
    room.pattern.ways.truncate(WAYS);
    let last = state.game.calls().next_back().and_then(|ball| deck.item(ball));
    veil(console, &mut room);
    let called = room.calls.iter().rev().take(ITEMS).copied();
    let shown = room.cards().flat_map(|card| card.numbers.iter().copied());
    let mut items = Excerpt::new(deck, &mut called.chain(shown));
    if let Some((excerpt, (last, place))) = items.as_mut().zip(last.zip(room.calls.last())) {
        if console.is_riddle() {
            excerpt.items.insert(0, (*place, Item::default()));
        }
        excerpt.items[0].1.clue.clone_from(&last.clue);
    }
    let lobby = state.live.lobby;
    // The last game's winners have the same place on the screen.
    let is_marked =
        matches!(&room.race, Some(Race::NoCaller { nearest, .. }) if !nearest.is_empty());
    let is_waiting = room.calls.is_empty() && room.news.is_empty() && !is_marked;
    let joined = || state.seated().filter(|_| is_waiting).map(|(_, user)| &user.name);
    let more = joined().skip(NAMES).count();
    let wins = console.told_wins().filter(|win| win.game == state.game.number);
    let paid = wins.flat_map(|win| Given::of(win).take(SHARES));
    let live = state.live.is_open.then(|| LiveRoom {
        known: console.recorded.journal().mileposts(),
        paid: paid.collect(),
        joined: joined().take(NAMES).cloned().collect(),
        more: more - more % 10usize.pow(more.max(1).ilog10()),
        door: lobby.door,
        daubs: lobby.daubs,
        invitation: invitation(state, site, room.calls.is_empty()).filter(|_| lobby.door),
        // In steps, so that a crowd's joins do not each change the view.
        again: 60 * (1 + state.live.phones().count() / 3000),
        pace: 1 + state.live.phones().count() / 50,
    });
    AudienceView { room, items, game: state.game.number, live }
}

/// The lines that would show the audience what it sees now, after a reload.
pub fn spotlight(console: &Console) -> Vec<String> {
    let shown = console.spotlight.map(|spotlight| match spotlight {
        Spotlight::Card(id) => format!("show card {id}"),
        Spotlight::Winners => "show winners".to_owned(),
        Spotlight::Welcome => "show welcome".to_owned(),
        Spotlight::Break { minutes, raised, .. } => {
            format!("show break {minutes}{}", if raised { " raised" } else { "" })
        }
        Spotlight::Leaders => "show leaders".to_owned(),
        Spotlight::Raffle => "show raffle".to_owned(),
    });
    let answer = console.is_revealed().then(|| "show answer".to_owned());
    answer.into_iter().chain(shown).collect()
}

//! What the host sees of the game being played.

use hall::{BEST, Declare, Goods, Hall, Split, StageRules, Standing};
use rules::ball::{Ball, BallSet};
use rules::day::Day;
use rules::deck::MediaId;
use rules::id::CardId;
use rules::name::Name;
use serde::Serialize;
use words::say;

use super::CardView;
use super::live::LiveView;
use super::progress::Progress;
use super::room::{RoomView, WinnersView, room};
use crate::calling::no_caller::Near;
use crate::command::RulesForm;
use crate::console::Console;
use crate::halls::history;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DeskView {
    room: RoomView,
    progress: Progress,
    has_begun: bool,
    users: usize,
    cards: u64,
    /// The cards that count in this game.
    counting: u64,
    /// Whether the last ball was drawn here, and not marked from elsewhere.
    is_drawing: bool,
    /// Balls that can still be drawn.
    left: u32,
    /// How many cards need no, one, two and three more numbers.
    away: [u64; 4],
    /// How many are complete with no accepted claim, where players must claim.
    unclaimed: u64,
    /// The first of those.
    first_unclaimed: Option<CardId>,
    /// The cards that matter most, in that order. The desk shows as many as it has room for.
    closest: Vec<CardView>,
    /// The balls that would complete a card.
    ending: Vec<Ball>,
    /// Whether they would win a prize, so that the caller should not see them unasked.
    is_at_stake: bool,
    /// Who has the prize that was won last, while that is news.
    winners: Option<WinnersView>,
    /// Who has each stage's prize, in words.
    won_by: Vec<Option<String>>,
    /// How many players hold no card of the deck in use, where the hall has had others.
    waiting: usize,
    /// What `undo` would take back.
    undo: Option<String>,
    redo: Option<String>,
    rules: RulesForm,
    settings: SettingsView,
    /// Whether nothing has happened since the hall was opened.
    is_untouched: bool,
    /// The deck in use: `75-ball`, or its name.
    deck: String,
    /// Whether a card may be known by a serial with letters.
    has_printed: bool,
    /// How many books this evening has.
    books: u64,
    /// How many cards the host owns.
    stock: u64,
    /// What the door has to sell.
    goods: Vec<Goods>,
    /// The cause's logo and sponsors, and the prizes.
    pictures: Vec<MediaId>,
    /// The thing that several have won, until it is drawn for.
    tie: Option<Name>,
    /// Nothing while the live room is closed.
    live: Option<LiveView>,
    /// How many lines of the host's the journal has. It grows with every change.
    entries: usize,
    /// How many it had after the last print, sale or prize, which a host could not bear to lose.
    precious: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct SettingsView {
    declare: Declare,
    /// Whether handing out cards would change that.
    is_undecided: bool,
    last_number: bool,
    skip_columns: bool,
    one_prize: bool,
    fresh_row: bool,
    split: Split,
    currency: Option<Name>,
    coin: String,
    date: Option<Day>,
}

/// Winners, then cards that could claim, then the nearest, then those that were complete too late.
fn closest(hall: &Hall, standing: &Standing, unclaimed: &[CardId], near: &[Near]) -> Vec<CardView> {
    // However many go unclaimed, the nearest cards stay in view.
    let (sooner, later) = unclaimed.split_at(unclaimed.len().min(3));
    let paid = hall
        .last_won()
        .into_iter()
        .filter(|&stage| hall.is_news(stage))
        .flat_map(|stage| hall.paid_cards(stage))
        .take(BEST);
    let nearest = standing.best.iter().map(|&(id, _)| id);
    let rest = later.iter().chain(&standing.complete).copied();
    let mut cards: Vec<CardView> = Vec::new();
    for id in paid.chain(sooner.iter().copied()).chain(nearest).chain(rest) {
        if cards.len() < BEST && cards.iter().all(|card| card.id != Some(id)) {
            let judged = || Some(CardView::in_hall(hall, id, &hall.state().roster.face(id).ok()?));
            let marked = near.iter().take(BEST).find(|near| near.card == id);
            cards.extend(marked.map_or_else(judged, |near| CardView::near(hall, near)));
        }
    }
    cards
}

fn won_by(hall: &Hall, stage: usize) -> Option<String> {
    let mut shares = hall.awards_of(stage).iter().flat_map(|award| &award.shares);
    let first = shares.next()?.winner();
    Some(say!("winner-and-others", first = first, others = shares.count()))
}

pub fn desk(console: &Console) -> DeskView {
    let (recorded, hall) = (&console.recorded, console.recorded.hall());
    let (state, journal, mut standing) = (hall.state(), recorded.journal(), hall.standing());
    let near = console.nearest();
    if !state.game.has_caller() {
        standing.away =
            [0, 1, 2, 3].map(|away| near.iter().filter(|near| near.away == away).count() as u64);
        standing.best.splice(..0, near.iter().take(BEST).map(|near| (near.card, near.away)));
    } else if hall.still_standing().is_some() {
        // To the scoreboard, a card that is out is complete.
        (standing.complete, standing.ending) = (Vec::new(), BallSet::EMPTY);
    }
    let settings = &state.settings;
    // A prize that has just been given can still be tied for.
    let is_claimable = |&stage: &usize| hall.awards_of(stage).is_empty() || hall.is_news(stage);
    let unclaimed = hall.unclaimed(&Vec::from_iter(state.game.round().filter(is_claimable)));
    let complete: Vec<CardId> = unclaimed.first.iter().map(|&(id, _)| id).collect();
    DeskView {
        room: room(console),
        progress: Progress::new(console, unclaimed.count),
        has_begun: state.game.has_begun(),
        users: state.roster.user_count(),
        cards: state.roster.card_count(),
        counting: standing.counting,
        is_drawing: state
            .game
            .calls()
            .next_back()
            .is_some_and(|ball| !state.game.by_hand().contains(ball)),
        left: hall.cage().len(),
        away: standing.away,
        unclaimed: unclaimed.count,
        first_unclaimed: complete.first().copied(),
        closest: closest(hall, &standing, &complete, &near),
        ending: standing.ending.iter().collect(),
        is_at_stake: hall
            .unwon()
            .map(|stage| &state.game.rules().stages[stage])
            .any(StageRules::has_prize),
        winners: WinnersView::new(hall)
            .filter(|_| hall.last_won().into_iter().any(|stage| hall.is_news(stage))),
        won_by: (0..state.game.patterns().len()).map(|stage| won_by(hall, stage)).collect(),
        waiting: if state.is_mixed { state.roster.users_without_cards() } else { 0 },
        undo: journal.to_undo().map(|step| history::step_text(recorded, step)),
        redo: journal.to_redo().map(|step| history::step_text(recorded, step)),
        rules: RulesForm::new(state, state.game.rules()),
        settings: SettingsView {
            declare: state.declare(),
            is_undecided: settings.is_undecided(),
            last_number: settings.last_number,
            skip_columns: settings.skip_columns,
            one_prize: settings.one_prize,
            fresh_row: settings.fresh_row,
            split: settings.split,
            currency: settings.currency.clone(),
            coin: settings.coin.plain(),
            date: settings.date.clone(),
        },
        deck: state.deck().to_string(),
        is_untouched: journal.is_untouched(),
        has_printed: state.roster.paper().has_printed(),
        books: state.books.tonight().map_or(0, |set| set.count()),
        stock: state.stock().owned().count(),
        goods: state.goods(),
        pictures: state.settings.cause.pictures().cloned().collect(),
        tie: hall.open_tie().and_then(|award| award.thing()).cloned(),
        live: LiveView::new(console),
        entries: journal.own_entries(),
        precious: match hall.is_round_won() && hall.awards().iter().any(|won| won.prize.is_some()) {
            true => journal.own_entries(),
            false => journal.precious_entries(),
        },
    }
}

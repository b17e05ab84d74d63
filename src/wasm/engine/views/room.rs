//! The game as the room knows it. Nothing here tells of a win that the host has not chosen to show.

use serde::Serialize;
use tsify::Tsify;

use super::interlude::{CauseView, Interlude};
use super::preview::CheckView;
use super::{CardView, GameShape, PatternView};
use crate::ball::Ball;
use crate::cell::CellSet;
use crate::colour::Colour;
use crate::console::{Console, Spotlight, told};
use crate::hall::{Award, COLOURS, Declare, Hall, HallState, Money, Phase, Prize, Rules, Wild};
use crate::id::IdSet;
use crate::language::{Language, Phrase, phrase};
use crate::name::Name;

/// Winners that are drawn.
const DRAWN: usize = 6;

#[derive(Serialize, Tsify)]
pub struct RoomView {
    language: Language,
    shape: GameShape,
    /// The deck in use: `75-ball`, or its name.
    deck: String,
    title: Option<Name>,
    /// Its number within the evening.
    game: u32,
    name: Option<Name>,
    pub(super) calls: Vec<u16>,
    /// Whether the room must not be shown the last call's item yet, but only its clue or sound.
    is_riddle: bool,
    /// Numbers that the first ball freed.
    wild: Vec<Ball>,
    wild_text: Option<Phrase>,
    /// The cards that count, where not all do.
    only: Option<String>,
    /// Numbers that the draw passes over.
    skipped: Vec<Ball>,
    /// The stage being played, counted from 0, and how many are open at once from there.
    stage: usize,
    open: usize,
    stages: Vec<StageView>,
    pub(super) pattern: PatternView,
    /// The next planned game.
    next: Option<Name>,
    /// Its stages, while it waits to be started.
    due: Option<Vec<StageView>>,
    checked: Option<CheckView>,
    winners: Option<WinnersView>,
    /// The colour of the books' sheet for the game that is shown, and its ink.
    sheet: Option<(Phrase, String)>,
    cause: CauseView,
    interlude: Option<Interlude>,
}

#[derive(Serialize, Tsify)]
struct StageView {
    title: Phrase,
    /// Whether the room may know that it has been won.
    is_won: bool,
    prize: Option<Phrase>,
    /// The jackpot and its limit, in words.
    jackpot: Option<Phrase>,
    /// Calls left in which it can be won.
    jackpot_left: Option<u16>,
    /// What to say of it once its limit has passed.
    jackpot_gone: Option<Phrase>,
}

/// Who has the prizes that were won last.
#[derive(Serialize, Tsify)]
pub struct WinnersView {
    count: usize,
    shown: Vec<WinnerView>,
}

#[derive(Serialize, Tsify)]
struct WinnerView {
    /// `Ann (card 7)`.
    who: Phrase,
    /// `row 3`.
    what: String,
    pattern: Phrase,
    /// Counted from 1.
    stage: u8,
    card: Option<CardView>,
    /// Who claimed, where it is bought paper.
    paper: Option<Name>,
    call: u16,
    /// What this winner gets, if there is a prize.
    gets: Option<Phrase>,
    jackpot: bool,
}

impl WinnersView {
    pub fn new(hall: &Hall) -> Option<Self> {
        let awards: Vec<&Award> =
            hall.last_won().into_iter().flat_map(|stage| hall.awards_of(stage)).collect();
        let (state, game) = (hall.state(), &hall.state().game);
        let currency = state.settings.currency();
        let shares =
            || awards.iter().flat_map(|award| award.shares.iter().map(move |share| (award, share)));
        let shown = shares().take(DRAWN).map(|(award, share)| {
            let face = share.card.and_then(|id| Some((id, state.roster.face(id).ok()?)));
            let stage = usize::from(award.stage) - 1;
            let card = face.map(|(id, card)| CardView::for_stage(hall, stage, id, &card));
            WinnerView {
                who: told::winner(share),
                pattern: game.patterns()[stage].phrase(),
                stage: award.stage,
                what: game.patterns()[stage]
                    .describe(CellSet(card.as_ref().map_or(0, |card| card.winning))),
                card,
                paper: share.user.clone().filter(|_| share.card.is_none()),
                call: share.call,
                gets: told::gets(award, share, currency),
                jackpot: award.jackpot,
            }
        });
        (!awards.is_empty()).then(|| Self { count: shares().count(), shown: shown.collect() })
    }
}

fn stages(
    state: &HallState,
    game: &Rules,
    sales: Money,
    calls: u16,
    is_won: &dyn Fn(usize) -> bool,
) -> Vec<StageView> {
    let currency = state.settings.currency();
    let may_claim_late = state.settings.declare == Declare::Claim && !state.settings.last_number;
    let stages = game.stages.iter().zip(0..).map(|(rules, stage)| {
        let left = rules.jackpot.as_ref().map(|jackpot| jackpot.within.checked_sub(calls));
        StageView {
            title: state
                .pattern_for(state.deck_of(game).variant(), &rules.pattern)
                .map_or_else(|_| rules.pattern.as_str().into(), |pattern| pattern.phrase()),
            is_won: is_won(stage),
            prize: rules.prize.as_ref().map(|prize| match *prize {
                Prize::Share(percent) if sales > Money::ZERO => {
                    phrase!(
                        "prize-share-known",
                        sum = told::prize(&prize.given(sales, state.settings.coin), currency),
                        percent = percent
                    )
                }
                _ => told::prize(prize, currency),
            }),
            jackpot: rules.jackpot.as_ref().map(|jackpot| told::jackpot(jackpot, currency)),
            jackpot_left: left.flatten(),
            jackpot_gone: rules.jackpot.as_ref().filter(|_| left == Some(None)).map(|jackpot| {
                phrase!(
                    if may_claim_late { "jackpot-claimable" } else { "jackpot-gone" },
                    call = jackpot.within
                )
            }),
        }
    });
    stages.collect()
}

fn wilds(wild: Wild, first: Option<Ball>) -> Phrase {
    match (wild, first.map(Ball::number)) {
        (Wild::LastDigit, None) => phrase!("wild-digit-to-come"),
        (Wild::OddEven, None) => phrase!("wild-parity-to-come"),
        (Wild::LastDigit, Some(number)) => phrase!("wild-digit", digit = number % 10),
        (Wild::OddEven, Some(number)) => {
            phrase!(if number % 2 == 1 { "wild-odd" } else { "wild-even" })
        }
    }
}

impl RoomView {
    /// The cards that it shows.
    pub(super) fn cards(&self) -> impl Iterator<Item = &CardView> {
        let winners = self.winners.iter().flat_map(|winners| &winners.shown);
        winners
            .flat_map(|winner| &winner.card)
            .chain(self.checked.as_ref().map(|checked| &checked.card))
    }
}

pub fn room(console: &Console) -> RoomView {
    let hall = console.recorded.hall();
    let (state, game) = (hall.state(), &hall.state().game);
    // Until the programme is started, the room is told of its next game, and not of a placeholder.
    let due = state.next_plan().filter(|_| hall.phase() == Phase::Due);
    // A declared win is the host's to tell, until the next ball.
    let is_told =
        state.settings.declare == Declare::Claim || console.spotlight == Some(Spotlight::Winners);
    let is_won = |stage| !hall.awards_of(stage).is_empty() && (is_told || !hall.is_news(stage));
    let aim = game.round().find(|&stage| !is_won(stage)).unwrap_or(game.round().end - 1);
    let mut printings = state.books.tonight().into_iter().flat_map(|set| &set.printings);
    let sheet = printings.find_map(|printing| {
        let sheet =
            due.map_or_else(|| printing.sheet_for(game), |plan| printing.sheet_named(&plan.name))?;
        Some(COLOURS[usize::from(printing.run.sheets[sheet].colour)])
    });
    RoomView {
        language: state.settings.language.clone(),
        sheet: sheet.map(|(name, ink)| (Phrase::colour(name), Colour(ink).to_string())),
        cause: CauseView::new(state),
        interlude: Interlude::new(console),
        shape: GameShape::new(state.deck()),
        deck: state.deck().to_string(),
        is_riddle: console.is_riddle(),
        open: game.round().len(),
        title: state.settings.title.clone(),
        game: state.place_of(game.number),
        name: game.name.clone(),
        calls: game.calls().map(Ball::number).collect(),
        wild: (game.covered() - game.calls().collect()).iter().collect(),
        wild_text: game.rules().wild.map(|wild| wilds(wild, game.calls().next())),
        only: game.rules().only.as_ref().map(IdSet::summary),
        skipped: hall.skipped().iter().collect(),
        stage: game.stage(),
        stages: stages(state, game.rules(), game.sales, game.call_count(), &is_won),
        due: due.map(|plan| stages(state, &plan.rules, state.sales_for(&plan.name), 0, &|_| false)),
        pattern: PatternView::new(&game.patterns()[aim]),
        next: state.next_plan().map(|plan| plan.name.clone()),
        checked: match console.spotlight {
            Some(Spotlight::Card(id)) => {
                hall.check(id).ok().map(|judged| CheckView::for_audience(hall, id, &judged))
            }
            _ => None,
        },
        winners: match console.spotlight {
            Some(Spotlight::Winners) => WinnersView::new(hall),
            _ => None,
        },
    }
}

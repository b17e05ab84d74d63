//! Patterns, and the rules of games as a form holds them.

use serde::Serialize;

use super::GameShape;
use super::fundraiser::typed;
use crate::command::sum_in_field;
use crate::console;
use crate::deck::Deck;
use crate::hall::{Hall, HallState, Prize, Rules, STARTS, StageRules};
use crate::language::Phrase;
use crate::name::Name;
use crate::pattern::Pattern;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PatternView {
    name: String,
    title: String,
    /// The title for the room.
    told: Phrase,
    group: String,
    pub(super) ways: Vec<u32>,
    /// Whether the host drew it.
    own: bool,
}

impl PatternView {
    pub fn new(pattern: &Pattern) -> Self {
        Self {
            name: pattern.name().to_owned(),
            title: pattern.title().to_owned(),
            told: pattern.phrase(),
            group: pattern.group().to_owned(),
            ways: pattern.pictures().map(|way| way.0).collect(),
            own: pattern.is_custom(),
        }
    }
}

pub fn patterns(state: &HallState, deck: &Deck, search: &str) -> Vec<PatternView> {
    state
        .patterns_for(deck.variant())
        .filter(|pattern| pattern.matches(search))
        .map(|pattern| PatternView::new(pattern))
        .collect()
}

/// Each field is as the host would type it, and empty where it is not set.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RulesForm {
    /// As `use deck` takes it.
    deck: Name,
    stages: Vec<StageForm>,
    wild: String,
    only: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct StageForm {
    pattern: String,
    and: bool,
    prize: String,
    jackpot: String,
    within: String,
    step: String,
    plus: String,
    carried: u16,
    from: Option<u16>,
}

impl RulesForm {
    pub fn new(state: &HallState, rules: &Rules) -> Self {
        let written = |prize: &Prize| match prize {
            Prize::Money(money) => typed(*money),
            Prize::Share(percent) => format!("{percent}%"),
            // As when it was typed, quotes keep it from being read as a sum.
            Prize::Thing(thing) if sum_in_field(&thing.to_string(), '.').is_some() => {
                format!("\"{thing}\"")
            }
            Prize::Thing(thing) => thing.to_string(),
        };
        let carry = |stage: &StageRules| stage.jackpot.as_ref()?.carry;
        let stages = rules.stages.iter().map(|stage| StageForm {
            step: carry(stage).map(|carry| typed(carry.step)).unwrap_or_default(),
            plus: carry(stage).map(|carry| carry.plus.to_string()).unwrap_or_default(),
            carried: carry(stage).map_or(0, |carry| carry.carried),
            from: carry(stage).and_then(|carry| carry.from),
            pattern: stage.pattern.clone(),
            and: stage.and,
            prize: stage.prize.as_ref().map(written).unwrap_or_default(),
            jackpot: stage
                .jackpot
                .as_ref()
                .map(|jackpot| written(&jackpot.prize))
                .unwrap_or_default(),
            within: stage
                .jackpot
                .as_ref()
                .map(|jackpot| jackpot.within.to_string())
                .unwrap_or_default(),
        });
        Self {
            deck: state.deck_of(rules).name(),
            stages: stages.collect(),
            wild: rules.wild.map(|wild| wild.word().to_owned()).unwrap_or_default(),
            only: rules.only.as_ref().map(ToString::to_string).unwrap_or_default(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlanView {
    name: Name,
    text: String,
    rules: RulesForm,
    shape: GameShape,
    patterns: Vec<PatternView>,
    started: bool,
    playing: bool,
}

pub fn programme(hall: &Hall) -> Vec<PlanView> {
    let state = hall.state();
    let plans = state.programme.plans().iter().map(|plan| {
        let patterns = state.patterns_of(&plan.rules).into_iter().flatten();
        PlanView {
            name: plan.name.clone(),
            text: console::plan_text(hall, plan),
            rules: RulesForm::new(state, &plan.rules),
            shape: GameShape::new(&state.deck_of(&plan.rules)),
            patterns: patterns.map(|pattern| PatternView::new(&pattern)).collect(),
            started: state.has_started(plan),
            playing: state.game.name.as_ref() == Some(&plan.name),
        }
    });
    plans.collect()
}

/// A deck that a game can be played with.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DeckChoice {
    /// As `use deck` takes it.
    name: Name,
    title: String,
    summary: String,
    shape: GameShape,
    in_use: bool,
}

pub fn decks(state: &HallState) -> Vec<DeckChoice> {
    let choices = state.decks().map(|deck| DeckChoice {
        name: deck.name(),
        title: deck.to_string(),
        summary: console::deck_summary(&deck),
        shape: GameShape::new(&deck),
        in_use: state.key_of(&deck) == state.game.rules().deck,
    });
    choices.collect()
}

/// A ready-made game.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StartView {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    title: &'static str,
    /// Its patterns, in words.
    text: String,
    rules: RulesForm,
    /// The command that opens a hall for it.
    line: String,
    /// Whether the open game has its balls and its patterns.
    is_played: bool,
}

pub fn starts(open: &HallState) -> Vec<StartView> {
    let patterns = |rules: &Rules| {
        Vec::from_iter(rules.stages.iter().map(|stage| (stage.pattern.clone(), stage.and)))
    };
    let starts = STARTS.iter().map(|start| {
        let (state, rules) = (HallState::new(start.variant), start.rules());
        StartView {
            title: start.title,
            text: console::rules_text(&state, &rules),
            rules: RulesForm::new(&state, &rules),
            line: format!("new hall {} {}", start.variant.balls(), console::rules_phrase(&rules)),
            is_played: open.variant() == start.variant
                && patterns(open.game.rules()) == patterns(&rules),
        }
    });
    starts.collect()
}

//! The games planned for an evening, and the games that have been played.

use std::sync::Arc;

use rules::ball::{Ball, BallSet};
use rules::name::Name;
use words::wording::suggestion;

use crate::{Award, Game, HallError, Rules, Settings, StageRules};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub name: Name,
    pub rules: Rules,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Programme(Vec<Plan>);

/// A game as the report lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub number: u32,
    pub name: Option<Name>,
    pub rules: Rules,
    pub calls: Vec<Ball>,
    /// Those of them that were entered, and not drawn.
    pub by_hand: BallSet,
    pub awards: Arc<[Award]>,
    /// The sign of its sums, which a later change of the hall's does not touch.
    pub currency: Option<Name>,
}

impl Programme {
    pub fn plans(&self) -> &[Plan] {
        &self.0
    }

    pub fn place_of(&self, name: &Name) -> Option<usize> {
        let key = name.key();
        self.0.iter().position(|plan| plan.name.key() == key)
    }

    pub fn plan(&self, name: &Name) -> Result<&Plan, HallError> {
        self.place_of(name).map(|place| &self.0[place]).ok_or_else(|| {
            let suggestion =
                suggestion(name.as_str(), self.0.iter().map(|plan| plan.name.as_str()));
            HallError::UnknownGame { name: name.clone(), suggestion }
        })
    }

    /// Adds a game at the end, or replaces the rules of the one with this name.
    pub(super) fn put(&mut self, name: &Name, rules: &Rules) {
        match self.place_of(name) {
            Some(place) => self.0[place].rules = rules.clone(),
            None => self.0.push(Plan { name: name.clone(), rules: rules.clone() }),
        }
    }

    pub(super) fn stage_mut(&mut self, name: &Name, stage: usize) -> Option<&mut StageRules> {
        let place = self.place_of(name)?;
        self.0[place].rules.stages.get_mut(stage)
    }

    pub(super) fn rename(&mut self, old: &Name, new: &Name) {
        if let Some(place) = self.place_of(old) {
            self.0[place].name.clone_from(new);
        }
    }

    /// Takes a game out, and puts it back at `place` where one is given.
    pub(super) fn shift(&mut self, name: &Name, place: Option<usize>) {
        let plan = self.place_of(name).map(|old| self.0.remove(old));
        if let Some((plan, place)) = plan.zip(place) {
            self.0.insert(place, plan);
        }
    }
}

impl Played {
    pub fn new(game: &Game, awards: Arc<[Award]>, settings: &Settings) -> Self {
        Self {
            number: game.number,
            name: game.name.clone(),
            rules: game.rules().clone(),
            calls: game.calls().collect(),
            by_hand: game.by_hand(),
            awards,
            currency: settings.currency.clone(),
        }
    }

    pub fn currency(&self) -> &str {
        self.currency.as_ref().map_or("", Name::as_str)
    }
}

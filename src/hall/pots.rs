//! The programme's jackpots. Each is a pot with a record of its own, whatever becomes of its game.

use super::{Award, Game, Hall, HallState, Jackpot, Rules, StageRules};
use crate::name::Name;

/// What has come of a pot this evening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    #[default]
    Waiting,
    /// It was played for up to its limit, and not won.
    Missed,
    Won,
}

#[derive(Clone, Debug, PartialEq)]
struct Pot {
    game: Name,
    /// Its place in that game's plan, unless it has been taken out.
    stage: Option<usize>,
    pattern: String,
    jackpot: Jackpot,
    /// Of its game's deck, which its limit cannot pass.
    balls: u16,
    /// In the games that have ended.
    fate: Fate,
    was_ever_won: bool,
}

/// A pot is known by its place here, and is never taken out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Pots(Vec<Pot>);

impl Pots {
    /// Those that are in its plan come first.
    fn of_plan(&self, name: &Name) -> Vec<usize> {
        let key = name.key();
        let mut pots =
            Vec::from_iter((0..self.0.len()).filter(|&pot| self.0[pot].game.key() == key));
        pots.sort_by_key(|&pot| self.0[pot].stage.unwrap_or(usize::MAX));
        pots
    }

    /// The pots that a game's jackpots are taken from.
    pub fn of_game(&self, game: &Game) -> Vec<usize> {
        game.name.as_ref().map_or_else(|| game.pots.clone(), |name| self.of_plan(name))
    }

    /// Which of these pots each stage's jackpot is: by its sum and pattern, by either, or else in order.
    fn by_stage(&self, mut left: Vec<usize>, rules: &Rules) -> Vec<Option<usize>> {
        let mut found = vec![None; rules.stages.len()];
        for (by_sum, by_pattern) in [(true, true), (true, false), (false, true), (false, false)] {
            for (stage, found) in rules.stages.iter().zip(&mut found) {
                let Some(jackpot) = stage.jackpot.as_ref().filter(|_| found.is_none()) else {
                    continue;
                };
                let is_it = |&pot: &usize| {
                    (!by_sum || self.0[pot].jackpot.prize == jackpot.prize)
                        && (!by_pattern || self.0[pot].pattern == stage.pattern)
                };
                *found = left.iter().position(is_it).map(|place| left.remove(place));
            }
        }
        found
    }

    /// Takes in a game's new plan.
    pub fn plan(&mut self, name: &Name, rules: &Rules, balls: u16) {
        let known = self.of_plan(name);
        let found = self.by_stage(known.clone(), rules);
        known.into_iter().for_each(|pot| self.0[pot].stage = None);
        for (stage, (StageRules { pattern, jackpot, .. }, pot)) in
            rules.stages.iter().zip(found).enumerate()
        {
            let Some(jackpot) = jackpot.clone() else { continue };
            let (fate, was_ever_won) =
                pot.map(|pot| (self.0[pot].fate, self.0[pot].was_ever_won)).unwrap_or_default();
            let (game, stage, pattern) = (name.clone(), Some(stage), pattern.clone());
            let planned = Pot { game, stage, pattern, jackpot, balls, fate, was_ever_won };
            match pot {
                Some(pot) => self.0[pot] = planned,
                None => self.0.push(planned),
            }
        }
    }

    pub fn unplan(&mut self, name: &Name) {
        self.of_plan(name).into_iter().for_each(|pot| self.0[pot].stage = None);
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        self.of_plan(old).into_iter().for_each(|pot| self.0[pot].game.clone_from(new));
    }

    /// Notes what came of the pots in a game that paid these awards.
    pub fn settle(&mut self, game: &Game, paid: &[Award]) {
        let pots = self.by_stage(self.of_game(game), game.rules());
        for ((stage, pot), number) in game.rules().stages.iter().zip(pots).zip(1..) {
            let Some((jackpot, pot)) = stage.jackpot.as_ref().zip(pot) else { continue };
            let pot = &mut self.0[pot];
            if paid.iter().any(|award| award.jackpot && award.stage == number) {
                (pot.fate, pot.was_ever_won) = (Fate::Won, true);
            } else if game.call_count() >= jackpot.within {
                pot.fate = pot.fate.max(Fate::Missed);
            }
        }
    }

    /// An evening of the first edition has carried its jackpots in its own way.
    pub fn forget_evening(&mut self) {
        self.0.iter_mut().for_each(|pot| pot.fate = Fate::Waiting);
    }
}

impl Pot {
    fn next_time(&self) -> Jackpot {
        let mut jackpot = self.jackpot.clone();
        if self.fate != Fate::Waiting {
            jackpot.carry_over(self.fate == Fate::Won, self.balls);
        }
        jackpot
    }
}

impl HallState {
    /// At the end of an evening, each pot that was missed grows, and each that was won starts again.
    pub(super) fn carry_pots(&mut self) {
        for pot in &mut self.pots.0 {
            (pot.jackpot, pot.fate) = (pot.next_time(), Fate::Waiting);
            let planned = pot.stage.and_then(|stage| self.programme.stage_mut(&pot.game, stage));
            planned.into_iter().for_each(|stage| stage.jackpot = Some(pot.jackpot.clone()));
        }
    }
}

impl Hall {
    /// A planned game's rules, with each jackpot changed by what is known of its pot, the game being played too.
    fn by_pots(
        &self,
        name: &Name,
        rules: &Rules,
        change: &dyn Fn(&Pot, Jackpot) -> Option<Jackpot>,
    ) -> Rules {
        let mut rules = rules.clone();
        if rules.stages.iter().any(|stage| stage.jackpot.is_some()) {
            let mut pots = self.state.pots.clone();
            pots.settle(&self.state.game, self.awards());
            let found = pots.by_stage(pots.of_plan(name), &rules);
            for (stage, pot) in rules.stages.iter_mut().zip(found) {
                let Some(pot) = pot else { continue };
                stage.jackpot = stage.jackpot.take().and_then(|own| change(&pots.0[pot], own));
            }
        }
        rules
    }

    /// Without the jackpots that have been won this evening.
    pub fn still_to_win(&self, name: &Name, rules: &Rules) -> Rules {
        self.by_pots(name, rules, &|pot, own| (pot.fate != Fate::Won).then_some(own))
    }

    /// With the jackpots as they will be next evening.
    pub fn next_time(&self, name: &Name, rules: &Rules) -> Rules {
        self.by_pots(name, rules, &|pot, _| Some(pot.next_time()))
    }

    /// Rules from a file, with each jackpot of which this hall has the later record.
    pub fn by_the_record(&self, name: &Name, rules: &Rules) -> Rules {
        self.by_pots(name, rules, &|pot, filed| {
            let is_stale = pot.jackpot.carry.zip(filed.carry).is_some_and(|(known, theirs)| {
                // It may have grown in another hall, unless this one knows better.
                let has_grown = theirs.carried > known.carried
                    && pot.fate == Fate::Waiting
                    && !pot.was_ever_won;
                (pot.jackpot.seed(), known.step) == (filed.seed(), theirs.step) && !has_grown
            });
            Some(if is_stale { pot.jackpot.clone() } else { filed })
        })
    }
}

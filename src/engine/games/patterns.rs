//! Commands that set what wins, and the house rules.

use std::collections::HashSet;
use std::sync::Arc;

use hall::{
    Declare, Drawing, Event, Gift, HallError, HallState, Jackpot, OwnPattern, Phase, Prize, Rules,
    Setting, StageRules,
};
use reply::{Refusal, Reply, Span};
use rules::pattern::{self, Pattern};
use words::wording::joined;
use words::{phrase, say};

use crate::command::{At, Signs, TypedRules};
use crate::console::{Answer, Turn, at};
use crate::describe;

/// Typed rules as an event holds them.
pub(crate) fn rules_of(state: &HallState, typed: TypedRules) -> Result<Rules, Refusal> {
    let TypedRules { mut rules, patterns, signs } = typed;
    signs.check(state.settings.currency())?;
    let variant = state.deck_of(&rules).variant();
    for (stage, typed) in rules.stages.iter_mut().zip(&patterns) {
        state
            .pattern_for(variant, &typed.value)
            .map_err(at(&typed.span))?
            .name()
            .clone_into(&mut stage.pattern);
    }
    rules.currency.take_if(|_| state.settings.currency.is_some());
    Ok(rules.with_houses())
}

/// The old stage whose prizes each new one keeps. They go with their pattern, or else stay in their place.
fn prizes_for(old: &Rules, new: &[Arc<Pattern>]) -> Vec<Option<StageRules>> {
    let mut left = Vec::from_iter(old.stages.iter().cloned().map(Some));
    let mut kept = vec![None; new.len()];
    for (by_pattern, by_place) in [(true, true), (true, false), (false, true)] {
        for ((pattern, kept), place) in new.iter().zip(&mut kept).zip(0..) {
            let is_it = |(old, old_place): &(&mut Option<StageRules>, usize)| {
                old.as_ref().is_some_and(|old| !by_pattern || old.pattern == pattern.name())
                    && (!by_place || *old_place == place)
            };
            if kept.is_none() {
                *kept = left.iter_mut().zip(0..).find(is_it).and_then(|(old, _)| old.take());
            }
        }
    }
    kept
}

impl Turn<'_> {
    pub(crate) fn set_rules(&mut self, typed: TypedRules) -> Answer {
        let new = rules_of(self.state(), typed)?;
        self.change_rules(|rules| *rules = new)
    }

    pub(crate) fn pattern(&self, typed: &At<String>) -> Result<Arc<Pattern>, Refusal> {
        self.state().pattern(&typed.value).map_err(at(&typed.span))
    }

    pub(crate) fn set_patterns(&mut self, typed: &[(At<String>, bool)]) -> Answer {
        let patterns =
            typed.iter().map(|(typed, _)| self.pattern(typed)).collect::<Result<Vec<_>, _>>()?;
        let (game, won) = (&self.state().game, self.hall().awards());
        let changed =
            game.patterns().iter().zip(&patterns).take_while(|(old, new)| old == new).count();
        let advice = (!game.is_several()
            && won.iter().any(|award| usize::from(award.stage) > changed))
        .then(|| {
            let played = describe::chained(&game.rules().stages[..=game.stage()], &|stage| {
                stage.pattern.clone()
            });
            say!("how-to-keep-win", next = &typed[typed.len() - 1].0.value, played = played)
        });
        let reply = self.change_rules(|rules| {
            let kept = prizes_for(rules, &patterns);
            let stages =
                patterns.iter().zip(typed).zip(kept).map(|((pattern, &(_, and)), kept)| {
                    let prizes = kept.unwrap_or_else(|| StageRules::new(""));
                    StageRules { pattern: pattern.name().to_owned(), and, ..prizes }
                });
            rules.stages = stages.collect();
        });
        Ok(reply?.advise(advice))
    }

    pub(crate) fn play_to(
        &mut self,
        places: &At<u64>,
        prizes: Vec<Prize>,
        signs: &Signs,
    ) -> Answer {
        signs.check(self.state().settings.currency())?;
        let places = places.value as usize;
        self.change_rules(|rules| {
            rules.play_to(places);
            let first = rules.stages.len() - places;
            let stages = rules.stages[first..].iter_mut().zip(prizes);
            stages.for_each(|(stage, prize)| {
                (stage.prize, stage.gift) = (Some(prize), Gift::default())
            });
        })
    }

    pub(crate) fn set_prize(
        &mut self,
        prize: Option<Prize>,
        gift: Gift,
        stage: Option<At<u64>>,
        signs: &Signs,
    ) -> Answer {
        signs.check(self.state().settings.currency())?;
        let stage = self.stage_or(stage, self.state().game.stage())?;
        let gift = if prize.is_some() { gift } else { Gift::default() };
        self.change_rules(|rules| {
            (rules.stages[stage].prize, rules.stages[stage].gift) = (prize, gift)
        })
    }

    pub(crate) fn set_jackpot(
        &mut self,
        jackpot: Option<Jackpot>,
        stage: Option<At<u64>>,
        signs: &Signs,
    ) -> Answer {
        signs.check(self.state().settings.currency())?;
        let stage = self.stage_or(stage, self.state().game.patterns().len() - 1)?;
        let has_step = jackpot.as_ref().is_some_and(|jackpot| jackpot.carry.is_some());
        let reply = self.change_rules(|rules| rules.stages[stage].jackpot = jackpot)?;
        Ok(reply.advise(has_step.then(|| say!("how-to-keep-jackpot"))))
    }

    fn stage_or(&self, typed: Option<At<u64>>, otherwise: usize) -> Result<usize, Refusal> {
        let Some(typed) = typed else { return Ok(otherwise) };
        self.state().check(&Event::Stage(typed.value as u8)).map_err(at(&typed.span))?;
        Ok(typed.value as usize - 1)
    }

    pub(crate) fn change_rules(&mut self, edit: impl FnOnce(&mut Rules)) -> Answer {
        let mut rules = self.state().game.rules().clone();
        edit(&mut rules);
        let rules = rules.with_houses_as_in(self.state().game.rules());
        if rules == *self.state().game.rules() {
            let text =
                say!("already-playing-for", rules = describe::rules_text(self.state(), &rules));
            return Ok(Reply::new(text).winners(Vec::new()));
        }
        // Starting the programme would drop rules that are no planned game's.
        if self.hall().phase() == Phase::Due && self.state().game.name.is_none() {
            return Ok(self.new_game_with(rules)?.winners(Vec::new()));
        }
        Ok(self.change_target(Event::Rules(Box::new(rules)), None)?.and_each(self.share_advice()))
    }

    pub(crate) fn previous_stage(&mut self) -> Answer {
        let game = &self.state().game;
        let before = game.stage().checked_sub(1).map(|stage| game.rules().round_of(stage).start);
        self.go_to_stage(before.map_or(0, |stage| stage + 1))
    }

    pub(crate) fn go_to_stage(&mut self, stage: usize) -> Answer {
        let event = Event::Stage(stage as u8);
        self.state().check(&event)?;
        let (state, currency) = (self.state(), self.state().settings.currency());
        let target = describe::stages_text(
            state,
            state.game.rules(),
            state.game.rules().round_of(stage - 1),
            currency,
        );
        let reply =
            Reply::new(format!("{}: {target}.", describe::event(state, state.game.number, &event)));
        self.change_target(event, Some(reply))
    }

    /// Changes the target, and declares the cards that this completes.
    fn change_target(&mut self, event: Event, said: Option<Reply>) -> Answer {
        let old_patterns = self.state().game.patterns().to_vec();
        let known: HashSet<_> =
            self.declared(None, 0).iter().map(|winner| (winner.card, winner.stage)).collect();
        let plain = self.change(event)?;
        let is_same = |stage: usize| {
            old_patterns.get(stage - 1) == self.state().game.patterns().get(stage - 1)
        };
        let mut winners = self.declared(None, 0);
        winners.retain(|winner| {
            !(known.contains(&(winner.card, winner.stage)) && is_same(winner.stage))
        });
        Ok(self.declare(said.unwrap_or(plain), winners))
    }

    pub(crate) fn set(&mut self, setting: Setting) -> Answer {
        // Paper and phones could change who declares, so saying it counts even if it is as before.
        let settings = &self.state().settings;
        let is_choice = matches!(setting, Setting::Declare(_)) && !settings.is_declare_chosen;
        if settings.all().contains(&setting) && !is_choice {
            return Ok(Reply::new(say!(
                "setting-as-before",
                setting = describe::setting(&setting, settings.currency())
            )));
        }
        let is_moot =
            setting == Setting::LastNumber(true) && self.state().settings.declare == Declare::Auto;
        let note = is_moot.then(|| say!("lateness-is-moot"));
        Ok(self.change_target(Event::Set(setting), None)?.advise(note))
    }

    pub(crate) fn rules(&self) -> Reply {
        let (state, game) = (self.state(), &self.state().game);
        let rules = describe::rules_text(state, game.rules());
        let round = game.round();
        Reply::new(say!(
            "game-and-stage",
            deck = state.deck().to_string(),
            game = state.place_of(game.number).to_string(),
            open = round.len(),
            first = round.start + 1,
            last = round.end,
            stages = game.patterns().len()
        ))
        .and(say!("playing-for-rules", rules = rules))
        .and_each(self.still_open())
        .and_each(
            state
                .settings
                .all()
                .iter()
                .map(|setting| describe::setting(setting, state.settings.currency()) + "."),
        )
    }

    pub(crate) fn list_patterns(&self, search: Option<&str>) -> Answer {
        let Some(search) = search else {
            let all: Vec<_> = self.state().patterns_for(self.state().variant()).collect();
            let groups = all.chunk_by(|a, b| a.group() == b.group());
            let line = |group: &[&Arc<Pattern>]| {
                format!("{}: {}", group[0].group(), joined(group.iter().map(|p| p.name()), ", "))
            };
            return Ok(Reply::new("").and_each(groups.map(line)).and(say!("how-to-draw-patterns")));
        };
        let found: Vec<String> = self
            .state()
            .patterns_for(self.state().variant())
            .filter(|p| p.matches(search))
            .map(|p| picture(p))
            .collect();
        if found.is_empty() {
            self.state().pattern(search)?;
        }
        Ok(Reply::new(found.join("\n")))
    }

    pub(crate) fn define_pattern(
        &mut self,
        mut drawing: Drawing,
        name: &Span,
        grid: &Span,
    ) -> Answer {
        let state = self.state();
        let own = OwnPattern::new(state.variant(), &drawing).map_err(at(grid))?;
        drawing.grid = own.design.text(state.variant());
        if state.own_patterns.iter().any(|known| known.drawing == drawing) {
            return Ok(Reply::new(say!("pattern-already-here", name = drawing.name.to_string())));
        }
        if pattern::is_reserved(state.variant(), own.pattern.name()) {
            return Err(at(name)(HallError::DuplicatePattern(own.pattern.name().to_owned())));
        }
        Ok(self
            .change_at(Event::DefinePattern(Box::new(drawing)), name)?
            .and(picture(&own.pattern)))
    }

    pub(crate) fn remove_pattern(&mut self, typed: &At<String>) -> Answer {
        self.change_at(Event::RemovePattern(self.pattern(typed)?.name().to_owned()), &typed.span)
    }
}

/// A pattern's name, and its first few ways side by side.
fn picture(pattern: &Pattern) -> String {
    if pattern.is_stand_up() {
        return format!("{}: {}", pattern.name(), phrase!("ways-standing"));
    }
    let variant = pattern.variant();
    let grids: Vec<String> =
        pattern.pictures().take(6).map(|way| pattern::grid_text(variant, way)).collect();
    let row = |row| {
        format!("  {}", joined(grids.iter().filter_map(|grid| grid.split('/').nth(row)), "  "))
    };
    let ways = say!("count-of-pattern-ways", count = pattern.ways().len());
    format!(
        "{}: {}, {ways}\n{}",
        pattern.name(),
        pattern.title(),
        joined((0..variant.rows()).map(row), "\n")
    )
}

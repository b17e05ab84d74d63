//! Going from game to game, and the programme that plans them.

use std::sync::Arc;

use super::patterns::rules_of;
use super::report::Report;
use super::{Answer, Turn, at, describe};
use crate::command::{At, TypedRules};
use crate::deck::Deck;
use crate::hall::{Drawing, Event, NewGame, Rules};
use crate::name::Name;
use crate::reply::{Code, Ids, Refusal, Reply};
use crate::wording::{counted, joined};

pub const NO_PLANS: &str = "No games are planned. To plan one: plan Opener pattern line prize 10";

impl Turn<'_> {
    pub(super) fn new_game(&mut self, typed: Option<TypedRules>) -> Answer {
        if let Some(typed) = typed {
            return self.new_game_with(rules_of(self.state(), typed)?);
        }
        let game = &self.state().game;
        if game.call_count() == 0 && game.stage() == 0 {
            return Ok(Reply::new(format!(
                "Game {} is ready: no ball has been called.",
                self.state().place_of(game.number)
            )));
        }
        self.start_game(None, None, false)
    }

    /// The page's form starts from the last game's rules, and so may still hold a jackpot that was won.
    fn new_game_with(&mut self, mut rules: Rules) -> Answer {
        let stages = &self.state().game.rules().stages;
        let won = self.hall().awards().iter().filter(|award| award.jackpot);
        let won: Vec<_> =
            won.filter_map(|award| stages[usize::from(award.stage) - 1].jackpot.clone()).collect();
        let dropped = rules
            .stages
            .iter_mut()
            .filter_map(|stage| stage.jackpot.take_if(|jackpot| won.contains(jackpot)));
        let note = "A jackpot that was won is not played for again. `jackpot` sets another.";
        let advice = (dropped.count() > 0).then(|| note.to_owned());
        Ok(self.start_game(None, Some(rules), false)?.advise(advice))
    }

    pub(super) fn play(&mut self, name: &At<Name>) -> Answer {
        let plan = self.state().programme.plan(&name.value).map_err(at(&name.span))?;
        self.start_game(Some(plan.name.clone()), None, false)
    }

    pub(super) fn next_game(&mut self) -> Answer {
        let state = self.state();
        // A game without calls leaves no record, so passing over it would bring it round again.
        if let Some(name) = state.game.name.as_ref().filter(|_| state.game.call_count() == 0) {
            return Ok(Reply::new(format!(
                "{name} is ready: no ball has been called. `play GAME` starts another."
            )));
        }
        match state.next_plan() {
            Some(plan) => self.start_game(Some(plan.name.clone()), None, false),
            None if state.programme.plans().is_empty() => self.new_game(None),
            None => {
                let message = "Every planned game has been played. `new game` plays another, and `new evening` starts the programme again.";
                Err(Refusal::new(Code::UnknownGame, message))
            }
        }
    }

    pub(super) fn start_game(
        &mut self,
        play: Option<Name>,
        rules: Option<Rules>,
        evening: bool,
    ) -> Answer {
        let next = NewGame {
            number: self.state().next_game_number(),
            play,
            rules,
            evening,
            paid: self.hall().awards().to_vec(),
        };
        let is_unpaid = self.hall().has_unpaid_winner();
        let note = "The last game ended with a complete card, and no claim accepted. `undo` goes back to it.";
        let game = &self.state().game;
        let ended = (evening && game.call_count() > 0).then(|| {
            format!("That ended game {} of the last one.", self.state().place_of(game.number))
        });
        let (plans, set) = (self.state().programme.clone(), self.state().books.current());
        let reply = self.change(Event::NewGame(Box::new(next)))?.and_each(ended);
        let state = self.state();
        let carried = state.programme.plans().iter().filter(|plan| !plans.plans().contains(plan));
        let carried = carried.map(|plan| {
            format!("{} is now for {}.", plan.name, describe::rules_text(state, &plan.rules))
        });
        let used_up = (state.books.current() != set).then(|| {
            format!(
                "The last evening's books can no longer win. For its money: takings evening {}",
                state.evening() - 1
            )
        });
        let reply = reply.and_each(carried).and_each(used_up);
        let reply = reply.and(if is_unpaid { note } else { "" });
        Ok(reply
            .and(format!(
                "Playing for {}.",
                describe::rules_text(self.state(), self.state().game.rules())
            ))
            .and_each(self.dealing_advice()))
    }

    pub(super) fn plan(&mut self, name: Name, typed: TypedRules, now: bool) -> Answer {
        let rules = rules_of(self.state(), typed)?;
        // After the first ball, a win could be lost.
        let now = now && self.state().is_about_to_play(&name);
        let note = (self.state().is_playing(&name) && !now).then(|| {
            format!(
                "The game being played keeps its rules. `play {}` starts it afresh.",
                name.quoted()
            )
        });
        Ok(self.change(Event::Plan { name, rules: Box::new(rules), now })?.and_each(note))
    }

    pub(super) fn rename_game(&mut self, old: &At<Name>, new: At<Name>) -> Answer {
        let old = self.state().programme.plan(&old.value).map_err(at(&old.span))?.name.clone();
        self.change_at(Event::RenamePlan { old, new: new.value }, &new.span)
    }

    pub(super) fn move_game(&mut self, name: At<Name>, place: &At<u64>) -> Answer {
        self.state().programme.plan(&name.value).map_err(at(&name.span))?;
        self.change_at(
            Event::MovePlan { name: name.value, place: place.value.try_into().unwrap_or(u32::MAX) },
            &place.span,
        )
    }

    pub(super) fn programme(&self) -> Reply {
        let state = self.state();
        if state.programme.plans().is_empty() {
            return Reply::new(NO_PLANS);
        }
        Reply::new("").and_each(state.programme.plans().iter().zip(1..).map(|(plan, place)| {
            let note = match state.has_started(plan) {
                true if state.game.name.as_ref() == Some(&plan.name) => " (playing)",
                true => " (played)",
                false => "",
            };
            format!("{place}. {}{note}: {}", plan.name, describe::rules_text(state, &plan.rules))
        }))
    }

    /// Commands that plan the same games in another hall.
    pub(super) fn programme_script(&self) -> String {
        let state = self.state();
        let mut lines =
            vec![format!("# A programme of {} bingo. To use it, load this file.", state.deck())];
        lines.extend(
            state.settings.currency.iter().map(|sign| format!("set currency {}", sign.quoted())),
        );
        let plans = state.programme.plans();
        let is_planned =
            |deck: &Deck| plans.iter().any(|plan| plan.rules.deck == state.key_of(deck));
        let is_mixed = state
            .decks()
            .any(|deck| is_planned(&deck) && (deck.list().is_some() || deck != *state.deck()));
        let own_decks = state.decks().filter(|deck| deck.list().is_some() && is_planned(deck));
        lines.extend(own_decks.map(|deck| format!("# Define the deck {deck} first.")));
        // A pattern is drawn on the cards of the deck in use.
        let mut in_use = Arc::clone(state.deck());
        let mut use_deck = |deck: Arc<Deck>| {
            let line = format!("use deck {}", deck.name().quoted());
            (std::mem::replace(&mut in_use, deck) != in_use).then_some(line)
        };
        for own in &state.own_patterns {
            let mut decks = [Arc::clone(state.deck())].into_iter().chain(state.decks());
            let Some(deck) = decks.find(|deck| own.pattern.fits(deck.variant())) else { continue };
            let Drawing { name, grid, turning, sliding, twice, apart } = &own.drawing;
            let moves = [
                (turning, " turning"),
                (sliding, " sliding"),
                (twice, " twice"),
                (apart, " apart"),
            ];
            let moves = joined(moves.iter().filter(|(on, _)| **on).map(|(_, word)| word), "");
            lines.extend(use_deck(deck));
            lines.push(format!("define pattern {} {grid}{moves}", name.quoted()));
        }
        lines.extend(use_deck(Arc::clone(state.deck())));
        lines.extend(plans.iter().map(|plan| {
            let deck =
                is_mixed.then(|| format!(" deck {}", state.deck_of(&plan.rules).name().quoted()));
            format!(
                "plan {}{} {}",
                plan.name.quoted(),
                deck.unwrap_or_default(),
                describe::rules_phrase(&plan.rules)
            )
        }));
        lines.join("\n") + "\n"
    }

    pub(super) fn review(&self, number: &At<u64>) -> Answer {
        let latest = self.state().game.number;
        let game = u32::try_from(number.value).ok().filter(|&game| game <= latest);
        let Some(then) =
            game.and_then(|game| self.console.recorded.journal().state_at_end_of(game))
        else {
            let message = format!(
                "There is no such game: this hall has had {}.",
                counted(latest.into(), "game")
            );
            return Err(Refusal::new(Code::UnknownGame, message).at(&number.span));
        };
        let (cards, calls) = (then.game.rules().counting(then.roster.cards()), then.game.calls());
        let mut report = Report::new(self.hall(), true);
        report.games.retain(|game| game.number == then.game.number);
        let text = report
            .games
            .first()
            .map_or_else(|| "This game has had no calls.".to_owned(), |game| game.text());
        Ok(Reply::new(text)
            .and(format!("In play: {}.", describe::cards(&cards)))
            .calls(calls.collect())
            .cards(Ids(cards)))
    }
}

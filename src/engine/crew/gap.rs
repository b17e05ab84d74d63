//! A room that had gone further than this hall, as the views that its last host signed show.

use hall::journal::{Act, RecordedHall};
use hall::{Event, Hall, LiveEvent, Milepost, Money, Plan, Prize, Share, StageRules, Win};
use reply::{Code, Refusal, Reply};
use rules::ball::Ball;
use rules::id::{CardId, IdRange};
use rules::name::Name;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use words::say;
use words::wording::listed;

use crate::command::At;
use crate::console::{Answer, Turn};

/// The parts of an `AudienceView` that say how far the game had come.
#[derive(Deserialize)]
pub struct Gap {
    game: u32,
    room: Game,
    live: Record,
}

#[derive(Deserialize)]
struct Game {
    /// Its number in the evening.
    game: u32,
    name: Option<Name>,
    deck: String,
    calls: Vec<u16>,
    stage: usize,
    stages: Vec<Stage>,
}

#[derive(Deserialize)]
struct Stage {
    title: Value,
}

#[derive(Deserialize)]
struct Record {
    known: Vec<Milepost>,
    paid: Vec<Given>,
}

/// A stage from 1, the card unless it was bought paper, the call, and what a share of the sales came to, with
/// whether that was the jackpot.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Given(
    u8,
    Option<CardId>,
    u16,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))] Option<(Money, bool)>,
);

impl Given {
    pub fn of(Win { rules, award, .. }: Win) -> impl Iterator<Item = Self> {
        let own = &rules.stages[usize::from(award.stage) - 1];
        let jackpot = own.jackpot.as_ref().filter(|_| award.jackpot).map(|jackpot| &jackpot.prize);
        let sum = match (jackpot.or(own.prize.as_ref()), &award.prize) {
            (Some(Prize::Share(_)), &Some(Prize::Money(sum))) => Some((sum, award.jackpot)),
            _ => None,
        };
        award.shares.iter().map(move |share| Self(award.stage, share.card, share.call, sum))
    }
}

impl Gap {
    fn milepost(&self) -> Milepost {
        self.live.known.last().copied().unwrap_or_default()
    }

    fn is_this_game(&self, hall: &Hall) -> bool {
        let state = hall.state();
        (self.game, &self.room.name) == (state.game.number, &state.game.name)
            && self.room.deck == state.deck().name().as_str()
    }

    fn is_later_game(&self, hall: &Hall) -> bool {
        self.game >= hall.state().game.number && !self.is_this_game(hall)
    }

    /// Those of its calls that the game on the desk lacks, each with its place from 1.
    fn calls(&self, hall: &Hall) -> Vec<(u16, Ball)> {
        let state = hall.state();
        let calls = (1..).zip(&self.room.calls);
        let balls = calls.filter_map(|(call, &ball)| Some((call, state.variant().ball(ball)?)));
        balls.filter(|&(_, ball)| !state.game.was_called(ball)).collect()
    }

    fn prizes(&self, hall: &Hall) -> Vec<Given> {
        let is_here = |&Given(stage, card, ..): &Given| {
            let mut awards = hall.awards().iter().filter(|award| award.stage == stage);
            awards.any(|award| award.shares.iter().any(|share| share.card == card))
        };
        let is_lacking = |paid: &Given| !self.is_this_game(hall) || !is_here(paid);
        self.live.paid.iter().copied().filter(is_lacking).collect()
    }

    /// Whether play must wait for the host's answer, since a ball could come twice or a prize be paid twice.
    pub fn holds_up(&self, hall: &Hall) -> bool {
        let is_short = !self.calls(hall).is_empty() || !self.prizes(hall).is_empty();
        self.is_later_game(hall) || self.is_this_game(hall) && is_short
    }

    /// Whether this hall has the game, and so can take its calls.
    pub fn can_be_entered(&self, hall: &Hall) -> bool {
        let state = hall.state();
        let plan = self.room.name.as_ref().map(|name| state.programme.plan(name));
        let rules = plan.map_or(Some(state.game.rules()), |plan| Some(&plan.ok()?.rules));
        let has_deck =
            rules.is_some_and(|rules| state.deck_of(rules).name().as_str() == self.room.deck);
        self.holds_up(hall) && (self.is_this_game(hall) || has_deck)
    }

    pub fn text(&self, recorded: &RecordedHall) -> String {
        let (hall, state, reached) = (recorded.hall(), recorded.hall().state(), self.milepost());
        let known = recorded.journal().reach_in(reached.term);
        let count = known.map_or(0, |known| reached.entries.saturating_sub(known));
        let mut lines = vec![say!("room-had-gone-further", count = count)];
        let missing = self.calls(hall);
        if self.is_later_game(hall) {
            let game = crate::calling::told::heading(self.room.game, self.room.name.as_ref());
            lines.push(say!("room-was-in-later-game", game = game, calls = self.room.calls.len()));
        } else if self.is_this_game(hall) && !missing.is_empty() {
            let balls = state.deck().labels(missing.iter().map(|&(_, ball)| ball));
            lines.push(say!("room-had-more-calls", balls = balls));
        }
        if self.is_this_game(hall) && self.room.calls.contains(&(state.variant().balls() + 1)) {
            lines.push(say!("room-had-a-riddle"));
        }
        let named = |Given(_, card, ..)| {
            let place = card.and_then(|card| state.books.place_of(card));
            Share::nameless(place.map(|place| place.book), card)
        };
        let winners = Vec::from_iter(self.prizes(hall).into_iter().map(named));
        if !winners.is_empty() {
            lines.push(say!("room-had-winners", winners = listed(&winners)));
        }
        lines.join(" ")
    }
}

impl Turn<'_> {
    /// The wire has proved that a host of this room signed it.
    pub(crate) fn hear_witness(&mut self, view: &str) {
        let Ok(gap) = serde_json::from_str::<Gap>(view) else { return };
        let (journal, reached) = (self.console.recorded.journal(), gap.milepost());
        let known = &mut self.console.backstage.gap;
        let is_further = journal.reach_in(reached.term).is_none_or(|own| own < reached.entries);
        if is_further && known.as_ref().is_none_or(|known| known.milepost() < reached) {
            *known = Some(gap);
        }
    }

    pub(crate) fn check_caught_up(&self, act: &Act) -> Result<(), Refusal> {
        use Event::{Accept, AcceptFor, AcceptPaper, Draw, Mark, NewGame, Stage};
        let is_play = matches!(
            act,
            Act::Change {
                event: Draw(_)
                    | Mark(_)
                    | Accept(_)
                    | AcceptFor(_)
                    | AcceptPaper { .. }
                    | Stage(_)
                    | NewGame(_),
                ..
            }
        );
        match &self.console.backstage.gap {
            Some(gap) if is_play && gap.holds_up(self.hall()) => {
                Err(Refusal::new(Code::TooLate, say!("catch-up-first")))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn settle_gap(&mut self, is_wanted: bool) -> Answer {
        self.may_change()?;
        let Some(gap) = self.console.backstage.gap.take() else {
            return Ok(Reply::new(say!("nothing-to-catch-up")));
        };
        let mut reply = Reply::new(gap.text(&self.console.recorded));
        let told = match is_wanted && gap.can_be_entered(self.hall()) {
            true => self.enter_gap(&gap)?,
            false => say!("carrying-on-from-here"),
        };
        self.record(Act::Live(LiveEvent::Settled(gap.milepost())))?;
        reply.brief = Some(told.clone());
        Ok(reply.and(told))
    }

    /// Plays its calls and claims again in their order, by the commands that a host would use.
    fn enter_gap(&mut self, gap: &Gap) -> Result<String, Refusal> {
        let mut prizes = gap.prizes(self.hall());
        if gap.is_later_game(self.hall()) {
            self.go_to_game(gap)?;
        }
        let titles = self.state().game.patterns().iter().map(|pattern| pattern.phrase());
        let titles = titles.map(|title| serde_json::to_value(title).unwrap_or_default());
        let has_same_rules = titles.eq(gap.room.stages.iter().map(|stage| stage.title.clone()));
        let (mut calls, count) = (gap.calls(self.hall()), gap.calls(self.hall()).len());
        let mut unpaid = !has_same_rules && !prizes.is_empty();
        prizes.sort_by_key(|&Given(stage, _, call, _)| (call, stage));
        for Given(stage, card, call, sum) in prizes.into_iter().filter(|_| has_same_rules) {
            self.reach_stage(usize::from(stage).saturating_sub(1))?;
            let due = calls.drain(..calls.partition_point(|&(place, _)| place <= call));
            self.mark(&Vec::from_iter(due.map(|(_, ball)| ball)))?;
            // This hall may lack sales that the share was of.
            if let Some((sum, is_jackpot)) = sum {
                self.change_rules(|rules| {
                    match rules.stages.get_mut(usize::from(stage).wrapping_sub(1)) {
                        Some(StageRules { jackpot: Some(pot), .. }) if is_jackpot => {
                            pot.prize = Prize::Money(sum);
                        }
                        Some(own) => own.prize = Some(Prize::Money(sum)),
                        None => {}
                    }
                })?;
            }
            let cards = card.map(|card| At::nowhere(IdRange::from(card).into()));
            let stages = [At::nowhere(stage.into())];
            unpaid |= cards.is_none_or(|cards| self.accept(&cards, &stages).is_err());
        }
        if has_same_rules {
            self.reach_stage(gap.room.stage)?;
        }
        self.mark(&Vec::from_iter(calls.into_iter().map(|(_, ball)| ball)))?;
        let lines = [
            Some(say!("caught-up-with-calls", count = count)),
            (!has_same_rules).then(|| say!("room-had-other-rules")),
            unpaid.then(|| say!("prize-could-not-be-entered")),
        ];
        Ok(Vec::from_iter(lines.into_iter().flatten()).join(" "))
    }

    fn go_to_game(&mut self, gap: &Gap) -> Answer {
        let state = self.state();
        let Some(name) = &gap.room.name else { return self.new_game(None) };
        let earlier = state.programme.plans().iter().take_while(|plan| plan.name != *name);
        let has_no_record =
            |plan: &&Plan| !state.has_started(plan) || state.is_about_to_play(&plan.name);
        let between = gap.game.saturating_sub(state.next_game_number()) as usize;
        let played = Vec::from_iter(
            earlier.filter(has_no_record).take(between).map(|plan| plan.name.clone()),
        );
        if !played.is_empty() {
            self.change(Event::PlayedElsewhere(played))?;
        }
        self.play(&At::nowhere(name.clone()))
    }

    /// Counted from 0.
    fn reach_stage(&mut self, stage: usize) -> Result<(), Refusal> {
        while self.state().game.round().end <= stage {
            self.go_to_stage(self.state().game.round().end + 1)?;
        }
        Ok(())
    }
}

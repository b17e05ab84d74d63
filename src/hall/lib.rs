//! A hall: its players, their cards, the game being played and the evening's programme.
//!
//! Only a journal's [`Act`](journal::Act) changes a hall, and a refused one changes nothing.

mod accounts;
mod award;
mod bars;
mod books;
mod cause;
mod chance;
mod claim;
mod decks;
mod error;
mod evening;
mod event;
mod floor;
mod game;
mod game_rules;
mod guard;
mod houses;
pub mod journal;
mod judge;
mod leaders;
mod ledger;
mod live;
mod money;
mod moves;
mod news;
mod no_caller;
mod paper;
mod pots;
mod programme;
mod progress;
mod raffle;
mod roster;
mod round;
mod sales;
mod scoreboard;
mod settings;
mod shares;
mod stage;
mod stand_up;
mod standing;
mod starts;
mod state;
mod stock;
mod winners;

pub use accounts::{Accounts, Heading, Sums, totals};
pub use award::{Award, Share};
pub use bars::{Bar, player};
pub use books::{BookRun, BookSet, COLOURS, Sheet};
pub use cause::{Cause, Picture};
pub use claim::{Judgement, PaperJudgement};
pub use error::{HallError, held, within_limit};
pub use event::{Drawing, Drawn, Edition, Event, Holding, Intake, NewGame};
pub use game::{Completion, Game, Moment};
pub use game_rules::{Carry, Gift, Jackpot, Prize, Rules, StageRules, Wild};
pub use ledger::{Account, LedgerLine};
pub use live::{
    Arrival, Badge, Helper, LiveEvent, Lobby, Milepost, Phone, Role, Room, Shout, Shouted,
    Transaction,
};
pub use money::Money;
pub use moves::Move;
pub use news::{Win, tally};
pub use programme::{Plan, Played, Programme};
pub use progress::{NextStep, Phase};
pub use raffle::{Drum, Fill, Lot, Ticket};
pub use roster::{Roster, User};
pub use sales::{CardPrices, CashBox, Goods, Sale, Sales, Sold, Till};
pub use scoreboard::{CardInPlay, Scoreboard};
pub use settings::{ClaimsFrom, Declare, Setting, Settings, Split};
pub use shares::Shares;
pub use stage::Claimant;
pub use standing::{BEST, Standing};
pub use starts::STARTS;
pub use state::{HallState, OwnPattern, Tick};
pub use stock::{Delivery, Stock};

use std::cell::OnceCell;
use std::sync::Arc;

use rules::id::IdSet;
use rules::limits;

use bars::Rationing;
use leaders::Leaders;
use stand_up::Finish;
use winners::Winners;

words::sentences!();

#[derive(Clone)]
pub struct Hall {
    state: HallState,
    scoreboard: Scoreboard,
    /// Who leads each stage, worked out when first needed.
    leaders: [OnceCell<Leaders>; limits::STAGES],
    /// These are worked out at most once after each change.
    finishes: [OnceCell<Option<Finish>>; limits::STAGES],
    rationings: [OnceCell<Rationing>; limits::STAGES],
    winners: [OnceCell<Winners>; limits::STAGES],
    awards: OnceCell<Arc<[Award]>>,
}

impl Hall {
    pub fn new(state: HallState) -> Self {
        let scoreboard = Scoreboard::new(&state);
        Self {
            state,
            scoreboard,
            leaders: Default::default(),
            finishes: Default::default(),
            rationings: Default::default(),
            winners: Default::default(),
            awards: OnceCell::new(),
        }
    }

    pub const fn state(&self) -> &HallState {
        &self.state
    }

    pub const fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    /// Applies an event that has passed `HallState::check`, after which nothing here fails.
    pub fn apply(&mut self, event: &Event) -> Result<(), HallError> {
        self.apply_at(None, event)
    }

    /// The same, for one that a helper made at a door.
    fn apply_at(&mut self, door: Option<u8>, event: &Event) -> Result<(), HallError> {
        let leaving = match event {
            Event::RemoveUser(name) => self.state.roster.cards_of(self.state.roster.user(name)?),
            Event::RemoveCards(ids) => ids.clone(),
            Event::Unsell { goods, numbers, game } => {
                self.state.cards_sold(*goods, numbers, game.as_ref())
            }
            _ => IdSet::default(),
        };
        let (calls_before, cards_before) = (self.state.game.call_count(), self.state.cards_changed);
        self.forget_dependents();
        self.state.apply(door, event)?;
        self.awards.take();
        self.forget_dependents();
        match event {
            Event::Accept(_) | Event::AcceptFor(_) | Event::AcceptPaper { .. } => {
                self.take_in_claims()
            }
            _ => self.winners = Default::default(),
        }

        let game = &self.state.game;
        match event {
            Event::AddCards(holding) => self.seat(&holding.ids),
            Event::Import(intake) | Event::AddUsers(intake) => {
                intake.cards.iter().for_each(|holding| self.seat(&holding.ids))
            }
            Event::RemoveUser(_) | Event::RemoveCards(_) | Event::Unsell { .. } => {
                self.unseat(&leaving)
            }
            Event::Mark(_) | Event::Draw(_) if calls_before == 0 && game.rules().wild.is_some() => {
                self.score();
            }
            Event::Mark(_) | Event::Draw(_) => {
                for (ball, call) in game.calls().zip(1..).skip(calls_before.into()) {
                    // Once a card leads, no later call can bring another level with it.
                    // A card that came late may have been complete already, and win only now.
                    if self.scoreboard.daub(ball, call, game) || game.has_latecomers() {
                        for known in &mut self.leaders[game.round()] {
                            if known.get().is_some_and(Leaders::is_empty) {
                                known.take();
                            }
                        }
                    }
                }
            }
            Event::Sell(sales) if self.state.cards_changed != cards_before => {
                for Sale { goods, numbers, game, .. } in sales {
                    let state = &self.state;
                    let is_new = |id| {
                        state.roster.run_of(id).is_some_and(|run| run.joined == state.cards_changed)
                    };
                    self.seat(&state.cards_sold(*goods, numbers, game.as_ref()).keeping(&is_new));
                }
            }
            // Another deck or another sheet has come into use, with its own cards.
            _ if self.state.cards_changed != cards_before => self.seat_anew(),
            Event::Unmark(_)
            | Event::Correct { .. }
            | Event::Rules(_)
            | Event::Stage(_)
            | Event::Plan { now: true, .. }
            | Event::NewGame(_) => {
                self.score();
            }
            _ => {}
        }
        Ok(())
    }

    pub fn add_run(&mut self, run: &BookRun) {
        self.state.add_run(run);
        self.forget_winners();
    }

    pub fn start_claims(&mut self, from: ClaimsFrom) {
        self.state.start_claims(from);
        self.forget_winners();
    }

    pub fn apply_live(&mut self, event: &LiveEvent) {
        self.forget_winners();
        match self.state.enter_live(event) {
            Some(hands) => hands.iter().for_each(|hand| self.seat(hand)),
            None => self.seat_anew(),
        }
    }

    /// Moves to an earlier or later state of this same hall, redoing only what differs.
    pub fn travel(&mut self, state: HallState) {
        self.forget_dependents();
        let left = std::mem::replace(&mut self.state, state);
        self.forget_winners();
        let Some([leaving, entering]) = left.roster.exchange(&self.state.roster) else {
            return self.seat_anew();
        };
        leaving.iter().for_each(|(cards, _)| self.unseat(cards));
        if !self.state.game.plays_as(&left.game) {
            self.score();
        }
        for (cards, joined) in entering {
            // Unlike a new card, one that comes back may have led a stage that is over.
            let round = self.state.game.round();
            (0..limits::STAGES)
                .filter(|stage| !round.contains(stage))
                .for_each(|stage| _ = self.leaders[stage].take());
            self.seat_since(&cards, joined);
        }
    }

    fn forget_winners(&mut self) {
        (self.winners, self.awards) = Default::default();
        self.forget_dependents();
    }

    /// Any change may move a prize that follows from other wins or other cards. So may the end of a rule that made it so.
    fn forget_dependents(&mut self) {
        (self.finishes, self.rationings) = Default::default();
        for stage in 0..self.state.game.patterns().len() {
            if self.is_dependent(stage) {
                self.leaders[stage].take();
                self.winners[stage].take();
            }
        }
    }

    fn unseat(&mut self, cards: &IdSet) {
        cards.ranges().iter().for_each(|&ids| self.scoreboard.unseat(ids));
        for known in &mut self.leaders {
            if known.get().is_some_and(|leaders| leaders.includes_any(cards)) {
                known.take();
            }
        }
    }

    fn seat_anew(&mut self) {
        // The old faces go first, so that a full hall is never held twice.
        (self.scoreboard, self.leaders) = Default::default();
        self.scoreboard = Scoreboard::new(&self.state);
    }

    /// Seats cards that have just come into play.
    fn seat(&mut self, cards: &IdSet) {
        self.seat_since(cards, self.state.cards_changed);
    }

    fn seat_since(&mut self, cards: &IdSet, joined: Tick) {
        for &ids in cards.ranges() {
            self.scoreboard.seat(ids, joined, &self.state);
        }
        for stage in self.state.game.round() {
            if let Some(mut leaders) = self.leaders[stage].take() {
                let complete = self.complete(0, Some(cards), stage);
                leaders.consider(complete.into_iter().map(|(seat, _)| seat).collect(), self, stage);
                self.leaders[stage] = leaders.into();
            }
        }
    }

    fn score(&mut self) {
        self.scoreboard.score(&self.state.game);
        self.leaders = Default::default();
    }
}

#[cfg(test)]
mod language_tests;

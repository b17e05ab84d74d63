//! A hall: its players, their cards, the game being played and the evening's programme.
//!
//! Only an [`Event`] changes a hall, and a refused one changes nothing.

mod award;
mod chance;
mod claim;
mod error;
mod event;
mod game;
mod guard;
mod ledger;
mod money;
mod programme;
mod roster;
mod rules;
mod settings;
mod standing;
mod table;

use std::cell::OnceCell;

pub use award::{Award, Share};
pub use claim::{Judgement, PaperJudgement, Verdict};
pub use error::{HallError, held, within_limit};
pub use event::{Drawing, Event, Holding, Intake, NewGame};
pub use game::{Completion, Game};
pub use ledger::{Ledger, OwnPattern, Tick};
pub use money::Money;
pub use programme::{Plan, Played, Programme};
pub use roster::{Roster, User};
pub use rules::{Jackpot, Prize, Rules, StageRules, Wild};
pub use settings::{Declare, Setting, Settings, Split};
pub use table::{Seat, Table};

use crate::id::IdSet;

pub struct Hall {
    ledger: Ledger,
    table: Table,
    /// Who led each earlier stage of this game, worked out when first needed.
    closed: OnceCell<Vec<award::Leaders>>,
    /// The same for the stage being played.
    leading: OnceCell<award::Leaders>,
}

impl Hall {
    pub fn new(ledger: Ledger) -> Self {
        Self {
            table: Table::new(&ledger),
            ledger,
            closed: OnceCell::new(),
            leading: OnceCell::new(),
        }
    }

    pub const fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// Applies an event, or refuses it and changes nothing.
    pub fn enter(&mut self, event: &Event) -> Result<(), HallError> {
        self.ledger.check(event)?;
        let leaving = match event {
            Event::RemoveUser(name) => self.ledger.roster.cards_of(self.ledger.roster.user(name)?),
            Event::RemoveCards(ids) => ids.clone(),
            _ => IdSet::default(),
        };
        let calls_before = self.ledger.game.call_count();
        self.ledger.apply(event)?;

        let game = &self.ledger.game;
        match event {
            Event::AddCards(holding) => self.seat(holding),
            Event::Import(intake) => intake.cards.iter().for_each(|holding| self.seat(holding)),
            Event::RemoveUser(_) | Event::RemoveCards(_) => {
                leaving.ranges().iter().for_each(|&ids| self.table.unseat(ids));
                let mut known = self.closed.get().into_iter().flatten().chain(self.leading.get());
                if known.any(|leaders| leaders.includes_any(&leaving)) {
                    (self.closed, self.leading) = Default::default();
                }
            }
            Event::Mark(_) | Event::Draw(_) if calls_before == 0 && game.rules().wild.is_some() => {
                self.score();
            }
            Event::Mark(_) | Event::Draw(_) => {
                for (ball, call) in game.calls().zip(1..).skip(calls_before.into()) {
                    // Once a card leads, no later call can bring another level with it.
                    if self.table.daub(ball, call, game)
                        && self.leading.get().is_some_and(award::Leaders::is_empty)
                    {
                        self.leading.take();
                    }
                }
            }
            Event::Unmark(_)
            | Event::Correct { .. }
            | Event::Rules(_)
            | Event::Stage(_)
            | Event::NewGame(_) => {
                self.score();
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves to an earlier or later ledger of this same hall, keeping the faces where the cards are the same.
    pub fn travel(&mut self, ledger: Ledger) {
        let same_cards = ledger.cards_changed == self.ledger.cards_changed;
        self.ledger = ledger;
        if same_cards {
            self.score();
        } else {
            // The old faces go first, so that a full hall is never held twice.
            (self.table, self.closed, self.leading) = Default::default();
            self.table = Table::new(&self.ledger);
        }
    }

    fn seat(&mut self, holding: &Holding) {
        for &ids in holding.ids.ranges() {
            self.table.seat(ids, self.ledger.cards_changed, &self.ledger);
        }
        if let Some(leaders) = self.leading.get_mut() {
            leaders.consider_seats(&mut self.table.seats_of(&holding.ids), &self.ledger.game);
        }
    }

    fn score(&mut self) {
        self.table.score(&self.ledger.game);
        (self.closed, self.leading) = Default::default();
    }
}

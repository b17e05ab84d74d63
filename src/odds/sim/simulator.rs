//! Runs batches of a simulation.

use std::ops::Range;

use rules::variant::Variant;

use super::columns::ColumnGames;
use super::games::Games;
use super::kernel::{ORDERS, Purpose, Source};
use super::lists::{LongListGames, ShortListGames, is_long};
use super::races::{is_race, races};
use super::spec::Schedule;
use super::strip_games::StripGames;
use super::{Outcome, SimSpec, Tally};

/// The tuned simulator. Its memory is the same for any number of cards and games.
pub struct Simulator {
    schedule: Schedule,
    seed: u64,
    blank: Tally,
    games: Box<dyn Games>,
}

impl Simulator {
    pub fn new(spec: &SimSpec) -> Self {
        let goal = spec.room().goal();
        let games: Box<dyn Games> = match goal.variant() {
            Variant::Ball90 => Box::new(StripGames::new(goal)),
            Variant::List(_) if is_long(goal) => Box::new(LongListGames::new(goal)),
            Variant::List(_) => Box::new(ShortListGames::new(goal)),
            variant if is_race(spec.room()) => races(variant),
            _ => Box::new(ColumnGames::new(goal)),
        };
        Self::with(spec, games)
    }

    pub(super) fn with(spec: &SimSpec, games: Box<dyn Games>) -> Self {
        let blank = Tally::new(spec.room());
        Self { schedule: Schedule::new(spec), seed: spec.seed(), blank, games }
    }

    /// Plays these batches. Any that the simulation does not have are left out.
    pub fn run(&mut self, batches: Range<u64>) -> Tally {
        let mut tally = self.blank.clone();
        let mut outcomes = [Outcome::UNPLAYED; ORDERS];
        for index in batches.start..batches.end.min(self.schedule.batches()) {
            let batch = self.schedule.batch(index);
            // The batches that share a long game hear the same calls, and deal different cards.
            let mut calls = Source::new(self.seed, Purpose::Calls, batch.first_game);
            let mut deal = Source::new(self.seed, Purpose::Cards, index);
            for played in (0..batch.games).step_by(ORDERS) {
                let outcomes = &mut outcomes[..ORDERS.min(batch.games - played)];
                outcomes.fill(Outcome::UNPLAYED);
                self.games.play(batch.cards, &mut calls, &mut deal, outcomes);
                if batch.cards == tally.cards() {
                    tally.record(outcomes);
                } else {
                    tally.record_part(batch.first_game, batch.cards, outcomes[0]);
                }
            }
        }
        tally
    }
}

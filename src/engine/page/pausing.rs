//! When auto-call must wait for the host.

use super::outcome::LineOutcome;
use crate::command::Kind;
use crate::console::{Console, Spotlight};

/// As much of the hall as decides that.
pub struct Glance {
    game: u32,
    calls: u16,
    shouts: usize,
    has_winners: bool,
    is_between_calls: bool,
    is_cage_empty: bool,
}

impl Glance {
    pub fn new(console: &Console) -> Self {
        let (hall, game) = (console.recorded.hall(), &console.recorded.hall().state().game);
        Self {
            game: game.number,
            calls: game.call_count(),
            shouts: hall.shouts(&|_| true).count(),
            has_winners: hall.last_won().into_iter().any(|stage| hall.is_news(stage)),
            is_between_calls: console
                .spotlight
                .is_some_and(|shown| shown.is_interlude() || shown == Spotlight::Raffle),
            is_cage_empty: hall.cage().is_empty(),
        }
    }

    pub fn why_pause(&self, outcome: &LineOutcome, now: &Self) -> Option<&'static str> {
        let reasons = [
            (outcome.replaced, "another hall was opened"),
            (outcome.replies.iter().any(|said| said.bingo), "there is a winner"),
            (now.shouts > self.shouts, "there was a shout"),
            (now.has_winners && !self.has_winners, "there is a winner"),
            (outcome.kind == Kind::Claim, "there was a claim"),
            (
                now.is_between_calls && !self.is_between_calls,
                "the audience is shown something else",
            ),
            (now.game != self.game, "the game has ended"),
            (now.calls < self.calls, "a call was taken back"),
            (now.is_cage_empty, "no ball is left"),
        ];
        reasons.into_iter().find_map(|(holds, why)| holds.then_some(why))
    }
}

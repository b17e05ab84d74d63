//! The stages being played: one, or several prizes that are open at once.

use crate::{Award, Hall, Judgement};

impl Hall {
    /// The awards of the stages being played.
    pub fn round_awards(&self) -> impl Iterator<Item = &Award> + Clone {
        self.state.game.round().flat_map(|stage| self.awards_of(stage))
    }

    /// The stages being played that nobody has won.
    pub fn unwon(&self) -> impl Iterator<Item = usize> {
        self.state.game.round().filter(|&stage| self.awards_of(stage).is_empty())
    }

    pub fn is_round_won(&self) -> bool {
        self.unwon().next().is_none()
    }

    /// The stages that were won last, with no ball between them.
    pub fn last_won(&self) -> Vec<usize> {
        let round = self.state.game.round();
        let last = round.clone().filter_map(|stage| self.given_after(stage)).max();
        round.filter(|&stage| last.is_some() && self.given_after(stage) == last).collect()
    }

    /// The stages that the room is playing for: those not won, or once all are, the last that were.
    pub fn at_stake(&self) -> Vec<usize> {
        if self.is_round_won() { self.last_won() } else { self.unwon().collect() }
    }

    /// Whether a prize is still the news: nothing else is played for, or no ball has come since it was given.
    pub fn is_news(&self, stage: usize) -> bool {
        let is_last = || self.is_round_won() && self.last_won().contains(&stage);
        self.is_just_won(stage) || is_last()
    }

    /// Whether a shout that names no prize is taken to claim this one. Once a ball has come, a prize that was
    /// given is shared only if the host says so, or a claim for the corners could split the early five.
    pub fn is_claimed(&self, judged: &Judgement) -> bool {
        judged.is_in_time() && self.is_to_be_had(judged.stage)
    }

    pub(super) fn is_to_be_had(&self, stage: usize) -> bool {
        self.awards_of(stage).is_empty() || self.is_just_won(stage)
    }

    fn is_just_won(&self, stage: usize) -> bool {
        self.given_after(stage) == Some(self.state.game.call_count())
    }

    /// Whether a card is complete for a stage whose prize nobody has.
    pub fn has_unpaid_winner(&self) -> bool {
        self.unwon().any(|stage| self.is_any_card_complete(stage))
    }

    /// How many calls had been made when a stage's prize was given.
    pub(super) fn given_after(&self, stage: usize) -> Option<u16> {
        let first = self.awards_of(stage).first()?.shares[0].call;
        Some(self.prize_given(stage).map_or(first, |given| self.state.game.calls_by(given.shout)))
    }
}

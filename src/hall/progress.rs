//! How far the evening has come, and what must happen before another ball.

use serde::Serialize;

use crate::Hall;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A planned game waits to be started.
    Due,
    Playing,
    /// The stage is won, and another follows.
    StageWon,
    GameWon,
    /// The programme's last game is won.
    EveningOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    StartProgramme,
    NextStage,
    NextGame,
    Finish,
}

impl Hall {
    pub fn phase(&self) -> Phase {
        let (state, game) = (&self.state, &self.state.game);
        let has_plan = || state.next_plan().is_some();
        if !self.is_round_won() {
            if game.is_due() && has_plan() { Phase::Due } else { Phase::Playing }
        } else if game.round().end < game.patterns().len() {
            Phase::StageWon
        } else if state.programme.plans().is_empty() || has_plan() {
            Phase::GameWon
        } else {
            Phase::EveningOver
        }
    }

    /// Calling on in a stage that is won, or outside a programme that waits, would play for the wrong prize.
    pub fn next_step(&self) -> Option<NextStep> {
        match self.phase() {
            Phase::Due => Some(NextStep::StartProgramme),
            Phase::Playing => None,
            Phase::StageWon => Some(NextStep::NextStage),
            _ if self.is_playing_on() => None,
            Phase::GameWon => Some(NextStep::NextGame),
            Phase::EveningOver => Some(NextStep::Finish),
        }
    }

    /// Whether the last thing that the host did was to call in a game that was won already.
    fn is_playing_on(&self) -> bool {
        let given = self.state.game.round().filter_map(|stage| self.prize_given(stage)).max();
        given.zip(self.state.calling_since).is_some_and(|(given, called)| given.shout < called)
    }
}

//! Cards in players' hands. The hall cannot see who is marking them, so it pays only those who claim.

use hall::journal::Act;
use hall::{ClaimsFrom, Event};
use reply::Refusal;
use rules::id::IdSet;

use crate::console::Turn;

impl Turn<'_> {
    /// Makes winners claim, unless the host has chosen. A win that has been declared stands.
    pub(crate) fn hand_out(&mut self) -> Result<(), Refusal> {
        // A tab that only follows can still give links.
        if !self.state().settings.is_undecided() || self.may_change().is_err() {
            return Ok(());
        }
        let game = &self.state().game;
        let is_won = self.hall().round_awards().next().is_some();
        let stage = if is_won { game.round().end } else { game.stage() } + 1;
        self.record(Act::Claims(ClaimsFrom { game: game.number, stage }))
    }

    /// Whether an event puts printed cards in play, or starts a game for paper or phones that a stored hall has.
    pub(crate) fn has_paper_after(&self, event: &Event) -> bool {
        let (state, printed) = (self.state(), || self.console.recorded.printed().into_iter());
        let is_printed = |ids: &IdSet| printed().any(|batch| ids.without(batch) != *ids);
        state.settings.is_undecided()
            && match event {
                Event::AddCards(holding) => is_printed(&holding.ids),
                Event::Import(intake) => intake.ids().is_ok_and(|ids| is_printed(&ids)),
                Event::NewGame(_) => {
                    state.live.is_open || printed().any(|ids| !state.roster.in_play(ids).is_empty())
                }
                _ => false,
            }
    }
}

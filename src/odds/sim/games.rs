//! What each way of simulating offers the simulator.

use super::Outcome;
use super::kernel::Source;

/// A way to deal and play. Browsers optimise a wasm function only between calls to it, so the
/// indirect call also keeps the hot code out of the one long call that runs all the batches.
pub(super) trait Games {
    /// Plays one game of `cards` cards for each outcome, of which there are at most `ORDERS`.
    fn play(&mut self, cards: u32, calls: &mut Source, deal: &mut Source, outcomes: &mut [Outcome]);
}

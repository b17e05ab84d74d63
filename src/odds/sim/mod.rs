//! Simulated games: fresh cards and a fresh order of calls in every one.
//!
//! A [`SimSpec`] divides its games into batches. Any [`Simulator`] may run any of them, in any order,
//! and the merged [`Tally`] is the same. For that, each batch is seeded by its number, through ChaCha20.

mod columns;
pub mod fit;
mod games;
mod goal;
mod kernel;
mod lists;
pub mod plain;
mod races;
mod replay;
mod room;
mod simulator;
mod spec;
mod strip_games;
mod strips;
mod summary;
mod tally;

pub use goal::Goal;
pub use kernel::{Call, Leaders};
pub use replay::{ListReplay, NumberReplay, Replay, TRIALS};
pub use room::{Room, SimError};
pub use simulator::Simulator;
pub use spec::SimSpec;
pub use strips::Strips;
pub use summary::{SimSummary, percent};

use tally::Outcome;
pub use tally::Tally;

#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod twin;
#[cfg(test)]
mod uniformity;

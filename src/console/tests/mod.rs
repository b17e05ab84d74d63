//! The console on a test desk. `tests/transcripts` covers its wording.

mod books;
mod commands;
mod dealing;
mod drawing;
mod history;
mod importing;
mod limits;
mod links;
mod live;
mod media;
mod model;
mod payouts;
mod raffle;
mod standing;
mod takings;
mod winners;

use super::test_desk::Desk;

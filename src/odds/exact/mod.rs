//! Exact odds for a room of random cards.
//!
//! The cards share one order of calls, so they are not independent. They become so once the number of
//! balls called in each column is fixed, and that is a state here. A list is one column. [`Model`] holds
//! the chance that one card has won in every state, and a room's odds are sums over the states.

mod model;
mod room;
mod winning_sets;

pub use model::Model;
pub use room::RoomOdds;

#[cfg(test)]
mod tests;

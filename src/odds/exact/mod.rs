//! Exact odds for a room of random cards.
//!
//! The cards share one order of calls, so they are not independent. They become so once the number of
//! balls called in each column is fixed, and that is a state here. A list is one column. [`Model`] holds
//! the chance that one card has won in every state, and a room's odds are sums over the states:
//!
//! 1. The winning sets of marks are counted by their marks in each column.
//! 2. Each column's hypergeometric chances turn those counts into `p(c)`, one card's chance in the state `c`.
//! 3. `P(c) (1 - (1 - p(c))^n)`, over the states with `m` balls, is the chance of a winner by call `m`.
//! 4. Over each step from `c` to `c'`, `n (p' - p) (1 - p)^(n-1)` gives the expected winners, and
//!    `n (p' - p) (1 - p')^(n-1)` the chance of a sole one.

mod model;
mod room;
mod winning_sets;

pub use model::Model;
pub use room::RoomOdds;

#[cfg(test)]
mod tests;

//! Exact odds, simulated games, and the forecasts that join the two.

mod exact;
pub mod forecast;
pub mod jobs;
pub mod sim;

words::sentences!();

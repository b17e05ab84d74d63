//! The plain simulator, which the benchmarks measure the tuned one against. It is no part of the site.

use glue::{Thrown, thrown};
use odds::jobs::Question;
use odds::sim::plain;
use wasm_bindgen::prelude::*;

/// Plays all the games of a `sim` job, and gives their tally.
#[wasm_bindgen]
pub fn play(job: &str) -> Thrown<String> {
    let Question::Sim(job) = serde_json::from_str(job).map_err(thrown)? else {
        return Err(thrown("This is no simulation."));
    };
    serde_json::to_string(&plain::run(&job.spec)).map_err(thrown)
}

#![doc = include_str!("../docs/library.md")]
// Each host and each of the page's modules uses only a part. Dead code shows in the lint of them all together.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "_engine", feature = "_library")),
    allow(dead_code, unused_imports)
)]

// Imports point down this list. `docs/code-map.md` says what each layer does.
#[cfg(fuzzing)]
pub mod fuzz;
mod library;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
#[warn(dead_code, unused_imports)]
pub mod terminal;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(any(test, target_arch = "wasm32"))]
mod views;

mod command;
mod console;
mod journal;
mod reply;

mod forecast;
mod media;
mod reader;

mod hall;
mod import;
mod odds;
mod print;
mod sim;
mod wire;

mod card;
mod deck;
mod link;
mod pattern;

mod ball;
mod cell;
mod checksum;
mod colour;
mod id;
mod language;
mod letters;
mod limits;
mod name;
mod serial;
mod spreadsheet;
mod variant;
mod wording;

pub use library::{
    Card, Error, check_bingo, generate_random_card, simulate_bingo, update_bingo_card,
};

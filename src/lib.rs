#![doc = include_str!("../docs/library.md")]
// Much of the engine serves only the page. The wasm build is where its dead code shows.
#![cfg_attr(any(not(target_arch = "wasm32"), starter), allow(dead_code, unused_imports))]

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

mod command;
mod console;
mod journal;
mod reply;

mod forecast;

mod hall;
mod import;
mod odds;
mod print;
mod sim;

mod card;
mod link;
mod pattern;

mod ball;
mod cell;
mod encoding;
mod id;
mod limits;
mod name;
mod spreadsheet;
mod variant;
mod wording;

pub use library::{
    Card, Error, check_bingo, generate_random_card, simulate_bingo, update_bingo_card,
};

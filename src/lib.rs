//! Bingo Hall's engine.
#![allow(dead_code, unused_imports)]

mod ball;
mod card;
mod cell;
mod encoding;
mod forecast;
mod id;
mod import;
mod limits;
mod link;
mod name;
mod odds;
mod pattern;
mod print;
mod sim;
mod spreadsheet;
mod variant;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod wording;

//! Bingo Hall's engine.
#![allow(dead_code, unused_imports)]

mod ball;
mod card;
mod cell;
mod forecast;
mod id;
mod limits;
mod name;
mod odds;
mod pattern;
mod sim;
mod variant;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod wording;

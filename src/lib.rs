//! Bingo Hall's engine.
#![allow(dead_code, unused_imports)]

mod ball;
mod card;
mod cell;
mod id;
mod limits;
mod name;
mod pattern;
mod variant;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod wording;

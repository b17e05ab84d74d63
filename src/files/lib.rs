//! Users' files: lists of players, cards and items, pictures and sounds, and spreadsheets.

pub mod export;
pub mod import;
pub mod media;
pub mod reader;

words::sentences!();

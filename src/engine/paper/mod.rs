//! Cards on paper, on phones and in spreadsheets.

pub mod export;
pub mod links;
pub mod printing;

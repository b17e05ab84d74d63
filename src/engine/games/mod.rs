//! A game's rules, the programme, and the evening that they make.

pub mod evening;
pub mod patterns;
pub mod programme;
pub mod report;

//! What follows `define deck`.

use rules::name::Name;
use words::say;

use super::args::{Args, Parsed};
use super::{At, Command};

#[derive(Debug)]
pub struct DeckAsk {
    pub name: At<Name>,
    pub file: At<String>,
    pub size: Option<u8>,
    pub free: bool,
    pub headings: Option<Vec<String>>,
    pub wordless: bool,
}

pub fn define(a: &mut Args) -> Parsed<Command> {
    let name = a.name()?;
    a.expect("from")?;
    let mut ask =
        DeckAsk { name, file: a.file()?, size: None, free: false, headings: None, wordless: false };
    while !a.is_empty() {
        match a.choice(&["size", "free", "headings", "wordless"])? {
            0 => ask.size = Some(a.choice(&["3", "4", "5"])? as u8 + 3),
            1 => ask.free = true,
            2 => ask.headings = Some(headings(&a.text(|| say!("needs-the-headings"))?.value)),
            _ => ask.wordless = true,
        }
    }
    Ok(Command::DefineDeck(ask))
}

/// `Red, Green, Blue`, `Red Green Blue`, or a letter each as in `BINGO`.
pub fn headings(text: &str) -> Vec<String> {
    let text = text.trim();
    if text.contains(',') {
        text.split(',').map(|heading| heading.trim().to_owned()).collect()
    } else if text.contains(char::is_whitespace) {
        text.split_whitespace().map(str::to_owned).collect()
    } else {
        text.chars().map(String::from).collect()
    }
}

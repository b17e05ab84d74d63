//! Finishing a half-typed line.

use hall::HallState;
use rules::name::{Name, fold, quoted};
use serde::Serialize;

use super::line::{self, Word};
use super::table::{self, specs};

const MOST: usize = 12;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completion {
    /// The part of the line that stays.
    pub kept: String,
    /// Words that may follow it.
    pub words: Vec<String>,
    /// Whether there are others besides.
    pub more: bool,
    /// How the command is used, once it is known.
    pub usage: Option<String>,
}

pub fn complete(state: &HallState, line: &str) -> Completion {
    // A name in quotes is usually still open.
    let closed = format!("{line}\"");
    let mut words = line::split(line).or_else(|_| line::split(&closed)).unwrap_or_default();
    let begun = words.pop_if(|word| word.span.end >= line.len());
    let kept = line[..begun.as_ref().map_or(line.len(), |word| word.span.start)].to_owned();
    let begun = begun.map(|word| fold(&word.text)).unwrap_or_default();
    let found = table::find(&words);

    let asks_help = words.first().is_some_and(|word| word.is("help"));
    let mut keywords: Vec<_> = name_words(&words[usize::from(asks_help)..]).collect();
    let decks: Vec<Name> = state.decks().map(|deck| deck.name()).collect();
    let mut choices: Vec<&str> = Vec::new();
    if let Some((spec, args)) = found {
        let follows = |word: &Word| spec.terms().skip_while(|term| !word.is(term)).nth(1);
        let expected = args.last().map_or_else(|| spec.terms().next(), follows);
        match expected {
            Some("NAME") if spec.name != "add user" => {
                choices.extend(state.roster.users().map(|user| user.name.as_str()));
            }
            Some("GAME") => {
                choices.extend(state.programme.plans().iter().map(|plan| plan.name.as_str()))
            }
            Some("DECK") => choices.extend(decks.iter().map(Name::as_str)),
            _ if spec.args.contains("BALL") && !state.deck().items().is_empty() => {
                choices.extend(state.deck().items().iter().map(|item| item.text.as_str()));
            }
            Some("P") => {
                choices.extend(state.patterns_for(state.variant()).map(|pattern| pattern.name()))
            }
            Some(term) => {
                keywords.extend(spec.keywords().filter(|&k| term.split('|').any(|t| t == k)))
            }
            None => {
                keywords.extend(spec.keywords().filter(|&k| !args.iter().any(|word| word.is(k))))
            }
        }
    }
    choices.extend_from_slice(&keywords);
    let mut words: Vec<String> = Vec::new();
    for choice in choices.into_iter().filter(|choice| fold(choice).starts_with(&begun)).map(quoted)
    {
        if words.len() > MOST {
            break;
        } else if !words.contains(&choice) {
            words.push(choice);
        }
    }
    let more = words.len() > MOST;
    words.truncate(MOST);
    Completion { kept, words, more, usage: found.map(|(spec, _)| spec.usage()) }
}

/// The next word of each command's name that starts with these words.
fn name_words(words: &[Word]) -> impl Iterator<Item = &'static str> {
    specs().filter_map(move |spec| {
        let mut name = spec.name.split(' ');
        words
            .iter()
            .all(|word| name.next().is_some_and(|part| word.is(part)))
            .then(|| name.next())?
    })
}

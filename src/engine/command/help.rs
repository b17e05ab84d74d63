//! `help`, from the command table.

use reply::{Code, Refusal};
use words::letters::lowered;
use words::say;
use words::wording::{cited, joined, suggestion};

use super::table::{TOPICS, specs};
use super::{At, Wording};

/// What the capitals in a usage stand for.
const TERMS: [(&str, Wording); 14] = [
    ("BALL", || say!("term-ball")),
    ("IDS", || say!("term-ids")),
    ("NUMBERS", || say!("term-numbers")),
    ("NAME", || say!("term-name")),
    ("GAME", || say!("term-game")),
    ("DECK", || say!("term-deck")),
    ("TEXT", || say!("term-text")),
    ("P", || say!("term-p")),
    ("GRID", || say!("term-grid")),
    ("PRIZE", || say!("term-prize")),
    ("FILE", || say!("term-file")),
    ("COLUMN", || say!("term-column")),
    ("USE", || say!("term-use")),
    ("LINES", || say!("term-lines")),
];

pub fn help(about: Option<&At<String>>) -> Result<String, Refusal> {
    let Some(about) = about else {
        let topics = TOPICS.iter().map(|(topic, specs)| {
            format!(
                "{}\n{}",
                topic(),
                joined(specs.iter().map(|spec| format!("  {}", spec.usage())), "\n")
            )
        });
        return Ok(joined(topics.chain([say!("how-to-get-more-help")]), "\n"));
    };
    let wanted =
        joined(lowered(&about.value).replace("quit", "exit").split_whitespace(), " ") + " ";
    let found: Vec<_> =
        specs().filter(|spec| format!("{} ", spec.name).starts_with(&wanted)).collect();
    if found.is_empty() {
        let near = suggestion(&about.value, specs().map(|spec| spec.name));
        let message = say!("word-is-no-command", word = cited(&about.value)) + &near;
        return Err(Refusal::new(Code::UnknownCommand, message).at(&about.span));
    }
    let is_used = |term: &str| {
        found.iter().flat_map(|spec| spec.terms()).any(|used| used.split('|').next() == Some(term))
    };
    let terms = TERMS
        .iter()
        .filter(|(term, _)| is_used(term))
        .map(|(term, is)| format!("{term}: {}", is()));
    Ok(joined(
        found.iter().map(|spec| format!("{}\n  {}", spec.usage(), (spec.does)())).chain(terms),
        "\n",
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MARK: &str =
        "<!-- The rest is generated from the source: UPDATE_DOCS=1 cargo test reference -->\n";

    fn reference() -> String {
        let row =
            |left: &str, right: &str| format!("| `{}` | {right} |\n", left.replace('|', "\\|"));
        let mut text = String::from("\n## Words\n\n| In a usage | Stands for |\n|---|---|\n");
        text.extend(TERMS.map(|(term, is)| row(term, &is())));
        for (topic, specs) in TOPICS {
            text += &format!("\n## {}\n\n| Command | Does |\n|---|---|\n", topic());
            text.extend(specs.iter().map(|spec| row(&spec.usage(), &(spec.does)())));
        }
        text += "\n## Codes\n\n| Code | Meaning |\n|---|---|\n";
        text.extend(Code::ALL.iter().map(|(code, meaning)| row(code, meaning)));
        text
    }

    #[test]
    fn the_reference_matches_the_table() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/commands.md");
        let written = std::fs::read_to_string(path).unwrap();
        let current = format!("{}{MARK}{}", written.split(MARK).next().unwrap(), reference());
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &current).unwrap();
        } else {
            assert!(
                written == current,
                "docs/commands.md is stale: UPDATE_DOCS=1 cargo test reference"
            );
        }
    }
}

//! `help`, from the command table.

use reply::{Code, Refusal};
use words::letters::lowered;
use words::wording::{cited, joined, suggestion};

use super::At;
use super::table::{TOPICS, specs};

/// What the capitals in a usage stand for.
const TERMS: [(&str, &str); 14] = [
    (
        "BALL",
        "51, G51, g-51 or G 51. In your own deck, an item's text, or #7 for the seventh. A list has spaces or commas between them.",
    ),
    ("IDS", "One id, a list, or a range such as 1001-1300."),
    ("NUMBERS", "Of books or tickets, written as ids are."),
    ("NAME", "A player: one word, or several in double quotes. Case does not matter."),
    ("GAME", "The name of a planned game."),
    ("DECK", "75, 90, 80, 30, or the name of a deck of your own."),
    ("TEXT", "One word, or several in double quotes."),
    ("P", "A pattern's name, such as four-corners."),
    ("GRID", "Rows from the top, with / between them: #...#/...../...../...../#...#"),
    (
        "PRIZE",
        "A sum such as 25, 7.50 or 50 pounds, a share of the game's sales such as 50%, or text such as \"A hamper\".",
    ),
    ("FILE", "One word, or in double quotes. Where nothing can follow it, the rest of the line."),
    ("COLUMN", "A column's number from 1, a range such as 3-27, or its heading."),
    ("USE", "name, first-name, last-name, count, ids, serial, status, email, cell or unused."),
    ("LINES", "Line numbers and ranges with no spaces, such as 3,7-9."),
];

pub fn help(about: Option<&At<String>>) -> Result<String, Refusal> {
    let Some(about) = about else {
        let topics = TOPICS.iter().map(|(topic, specs)| {
            format!(
                "{topic}\n{}",
                joined(specs.iter().map(|spec| format!("  {}", spec.usage())), "\n")
            )
        });
        return Ok(format!("{}\n`help COMMAND` says more about one.", joined(topics, "\n")));
    };
    let wanted =
        joined(lowered(&about.value).replace("quit", "exit").split_whitespace(), " ") + " ";
    let found: Vec<_> =
        specs().filter(|spec| format!("{} ", spec.name).starts_with(&wanted)).collect();
    if found.is_empty() {
        let near = suggestion(&about.value, specs().map(|spec| spec.name));
        let message = format!("{} is not a command.{near}", cited(&about.value));
        return Err(Refusal::new(Code::UnknownCommand, message).at(&about.span));
    }
    let is_used = |term: &str| {
        found.iter().flat_map(|spec| spec.terms()).any(|used| used.split('|').next() == Some(term))
    };
    let terms =
        TERMS.iter().filter(|(term, _)| is_used(term)).map(|(term, is)| format!("{term}: {is}"));
    Ok(joined(
        found.iter().map(|spec| format!("{}\n  {}", spec.usage(), spec.does)).chain(terms),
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
        text.extend(TERMS.map(|(term, is)| row(term, is)));
        for (topic, specs) in TOPICS {
            text += &format!("\n## {topic}\n\n| Command | Does |\n|---|---|\n");
            text.extend(specs.iter().map(|spec| row(&spec.usage(), spec.does)));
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

//! A programme that a release saved with its deck only in the heading.

use super::line;

/// The same script with the deck in each plan, unless it is no such programme. Its lines keep their numbers.
pub fn with_decks(script: &str) -> Option<String> {
    let (heading, rest) = script.split_once('\n')?;
    let balls = heading.trim_end().strip_prefix("# A programme of ")?;
    let balls = balls.strip_suffix("-ball bingo. To use it, load this file.")?;
    // A pattern is drawn on the cards of the deck in use.
    let has_patterns = rest.contains("\ndefine pattern ") || rest.starts_with("define pattern ");
    let first = if has_patterns { format!("use deck {balls}") } else { heading.to_owned() };
    let lines = rest.split_inclusive('\n').map(|line| match line::split(line).as_deref() {
        Ok([plan, _, next, ..]) if plan.is("plan") && next.is("pattern") => {
            let (before, after) = line.split_at(next.span.start);
            format!("{before}deck {balls} {after}")
        }
        _ => line.to_owned(),
    });
    Some(first + "\n" + &lines.collect::<String>())
}

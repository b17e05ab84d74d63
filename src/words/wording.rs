//! Small pieces of English that messages share.

use std::fmt::Display;

use crate::letters::lowered;

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 card`, `1,200 cards`.
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `a, b and c`, with `last` as the word before the last item.
pub fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The first few of `count` items, and how many more there are.
pub fn some_of(items: impl Iterator<Item = String>, count: usize) -> String {
    const NAMED: usize = 10;
    let more = (count > NAMED).then(|| format!("{} more", grouped((count - NAMED) as u64)));
    listed(items.take(NAMED).chain(more).collect::<Vec<_>>(), "and")
}

/// What someone typed, in quotes, cut short and made safe to show in a terminal.
pub fn cited(typed: &str) -> String {
    const LONGEST: usize = 70;
    let visible = |c: char| if c.is_control() { '\u{FFFD}' } else { c };
    let shown: String = typed.chars().take(LONGEST).map(visible).collect();
    let cut = if typed.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}{cut}\"")
}

/// Up to three of `choices` that `typed` may have meant, the nearest first.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = lowered(&typed.chars().take(80).collect::<String>());
    let length = typed.chars().count();
    let slips = length.div_ceil(4).clamp(1, 3);
    let mut near: Vec<(usize, &str)> = Vec::new();
    for choice in choices {
        let lower = lowered(choice);
        let distance = strsim::osa_distance(&typed, &lower);
        if distance <= slips && distance < length {
            near.push((distance, choice));
        } else if length >= 3 && lower.contains(&typed) {
            near.push((slips + 1, choice));
        }
    }
    let mut best = Vec::new();
    for distance in 0..=slips + 1 {
        best.extend(near.iter().filter(|n| n.0 == distance).map(|n| n.1));
    }
    best.dedup();
    best.truncate(3);
    best
}

/// ` Did you mean a or b?`, or nothing where no choice is near.
pub fn suggestion<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    match nearest(typed, choices) {
        near if near.is_empty() => String::new(),
        near => format!(" Did you mean {}?", listed(near, "or")),
    }
}

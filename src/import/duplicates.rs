//! Players, ids and faces that a file gives twice.

use std::collections::{BinaryHeap, HashMap};

use super::Cards;
use super::fault::Reason;
use super::reading::Reading;
use crate::card::Card;
use crate::id::{CardId, IdRange};
use crate::limits;
use crate::variant::Variant;

pub fn check(reading: &mut Reading) {
    // Ids and faces both become spans of numbers, so that one sort finds every overlap.
    let mut spans: Vec<(u128, u64, u32)> = Vec::new();
    let span = |ids: IdRange, line| (u128::from(ids.first().number()), ids.count(), line);
    // The line on which each player was listed without particular cards, if any.
    let mut players: HashMap<String, Option<u32>> = HashMap::new();
    for entry in &reading.entries {
        match &entry.cards {
            Cards::Ids(ids) => spans.extend(ids.ranges().iter().map(|&ids| span(ids, entry.line))),
            Cards::Face { card, serial } => {
                spans.extend(serial.map(|id| span(id.into(), entry.line)));
                spans.push((face_key(card), 1, entry.line));
            }
            Cards::None | Cards::Deal(_) => {}
        }
        let Some(holder) = &entry.holder else { continue };
        let listed = players.entry(holder.key()).or_default();
        // Several rows of cards may share a holder. Two plain rows may be two people.
        if matches!(entry.cards, Cards::None | Cards::Deal(_)) {
            match *listed {
                Some(line) => {
                    reading.faults.add(entry.line, Reason::SamePlayer(holder.clone(), line))
                }
                None => *listed = Some(entry.line),
            }
        }
        if players.len() > limits::USERS {
            return reading.stop(entry.line, Reason::Limit(limits::USERS as u64, "player"));
        }
    }
    // A heap sorts in a fraction of the code that `sort_unstable` adds to the page.
    let spans = BinaryHeap::from(spans).into_sorted_vec();
    let (mut reached, mut reached_on) = (0, 0);
    for (start, count, line) in spans {
        if start < reached {
            let (earlier, later) = (line.min(reached_on), line.max(reached_on));
            let reason = match u64::try_from(start).ok().and_then(CardId::new) {
                Some(id) => Reason::SameId(id, earlier),
                None => Reason::SameFace(earlier),
            };
            reading.faults.add(later, reason);
        }
        if start + u128::from(count) > reached {
            (reached, reached_on) = (start + u128::from(count), line);
        }
    }
}

/// A number above every id, the same for two cards only if they always win together.
fn face_key(card: &Card) -> u128 {
    let variant = card.variant();
    let key = if variant == Variant::Ball30 {
        // Only a full house wins, so the order of the numbers is nothing.
        card.numbers().iter().fold(0, |bits, number| bits | 1 << number)
    } else {
        card.numbers().iter().enumerate().fold(0, |key, (index, number)| {
            let range = variant.column_range(index / variant.rows());
            key * (range.len() as u128 + 1) + u128::from(number.saturating_sub(range.start() - 1))
        })
    };
    1 << 120 | key
}

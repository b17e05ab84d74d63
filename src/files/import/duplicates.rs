//! Ids, serials and faces that a file gives twice.

use std::collections::{HashMap, HashSet};

use rules::id::IdRange;
use rules::variant::Variant;
use rules::{limits, serial};

use super::Cards;
use super::fault::Reason;
use super::reading::Reading;

pub fn check(reading: &mut Reading) {
    let mut spans: Vec<(IdRange, u32)> = Vec::new();
    let (mut players, mut faces, mut serials) = (HashSet::new(), HashMap::new(), HashMap::new());
    for entry in &reading.entries {
        let line = entry.line;
        match &entry.cards {
            Cards::Ids(ids) => spans.extend(ids.ranges().iter().map(|&ids| (ids, line))),
            Cards::Face { card, serial } => {
                spans.extend(serial.id.map(|id| (id.into(), line)));
                let mut numbers = card.numbers().to_vec();
                if card.variant() == Variant::Ball30 {
                    // Only a full house wins, so the order of the numbers is nothing.
                    numbers.sort_unstable();
                }
                if let Some(earlier) = faces.insert(numbers, line) {
                    reading.faults.add(line, Reason::SameFace(earlier));
                }
                if let Some(printed) = &serial.printed
                    && let Some(earlier) = serials.insert(serial::key(printed.as_str()), line)
                {
                    reading.faults.add(line, Reason::SameSerial(printed.clone(), earlier));
                }
            }
            Cards::None | Cards::Deal(_) => {}
        }
        players.extend(entry.holder.as_ref().map(|holder| holder.key()));
        if players.len() > limits::USERS {
            return reading.stop(line, Reason::Limit(limits::USERS as u64, "player"));
        }
    }
    spans.sort_unstable();
    let mut reached: Option<(IdRange, u32)> = None;
    for (ids, line) in spans {
        if let Some((_, other)) = reached.filter(|(reached, _)| ids.first() <= reached.last()) {
            reading.faults.add(line.max(other), Reason::SameId(ids.first(), line.min(other)));
        }
        reached = reached.filter(|(reached, _)| reached.last() >= ids.last()).or(Some((ids, line)));
    }
}

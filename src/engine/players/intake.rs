//! From entries to a hall's new players and cards.

use std::collections::HashMap;

use files::import::{Cards, Entry, Faults};
use hall::journal::RecordedHall;
use hall::{Hall, HallError, Holding, Intake};
use rand::Rng;
use rules::card::{Card, TICKETS_IN_STRIP};
use rules::id::{CardId, IdRange, IdSet};
use rules::name::Name;
use rules::variant::Variant;

/// Gives fresh ids to the entries that need them. The hall must have room.
pub(crate) fn intake_of(
    recorded: &RecordedHall,
    entries: &[Entry],
    to: Option<&Name>,
    rng: &mut impl Rng,
) -> Result<Intake, HallError> {
    let (hall, state) = (recorded.hall(), recorded.hall().state());

    let mut reserved = recorded.printed_ranges();
    reserved.extend(
        entries
            .iter()
            .filter_map(|entry| given_ids(&entry.cards))
            .flat_map(|ids| ids.ranges().to_vec()),
    );
    // Each player's fresh 90-ball tickets start on a strip.
    let strip = if state.variant() == Variant::Ball90 { TICKETS_IN_STRIP as u64 } else { 1 };
    let needed = |entry: &Entry| match entry.cards {
        Cards::Deal(count) => count.next_multiple_of(strip),
        Cards::Face { ref serial, .. } if serial.id.is_none() => strip,
        _ => 0,
    };
    let fresh = match entries.iter().map(needed).sum() {
        0 => IdSet::default(),
        count => hall.fresh_ids(count, Hall::DEALT_DIGITS, &reserved, rng)?,
    };
    let mut fresh = fresh.iter();

    let mut intake = Intake::default();
    let mut names: HashMap<String, Name> = HashMap::new();
    for entry in entries {
        let to = entry.holder.as_ref().or(to).map(|name| match state.roster.find_user(name) {
            Some(user) => user.name.clone(),
            None => names
                .entry(name.key())
                .or_insert_with(|| {
                    intake.users.push(name.clone());
                    name.clone()
                })
                .clone(),
        });
        let taken: Vec<CardId> = fresh.by_ref().take(needed(entry) as usize).collect();
        let dealt =
            || IdSet::new(taken.iter().take(entry.cards.count() as usize).map(|&id| id.into()));
        let ids = given_ids(&entry.cards).unwrap_or_else(|| dealt().unwrap_or_default());
        if let Cards::Face { card, serial } = &entry.cards {
            intake.faces.extend(ids.iter().map(|id| (id, card.bytes())));
            intake.serials.extend(ids.iter().zip(serial.printed.clone()));
        }
        intake.cards.extend((!ids.is_empty()).then_some(Holding { ids, to }));
    }
    Ok(intake)
}

pub(crate) fn given_ids(cards: &Cards) -> Option<IdSet> {
    match cards {
        Cards::Ids(ids) => Some(ids.clone()),
        Cards::Face { serial, .. } => serial.id.map(|id| IdRange::from(id).into()),
        _ => None,
    }
}

/// The entries that this hall has no room for, or has already.
pub(crate) fn clashes(hall: &Hall, entries: &[Entry]) -> Faults {
    let state = hall.state();
    let mut faults = Faults::default();
    let mut faces: HashMap<Card, u32> = HashMap::new();
    let mut count = 0;
    for entry in entries {
        count += entry.cards.count();
        if let Err(error) = state.check_room(count) {
            faults.add(entry.line, error);
            return faults;
        }
        if let Some(Err(error)) = given_ids(&entry.cards)
            .map(|ids| state.check_new_cards(&ids).and_then(|()| state.check_unstocked(&ids)))
        {
            faults.add(entry.line, error);
        } else if matches!(entry.cards, Cards::Face { .. }) && state.variant().is_list() {
            faults.add(entry.line, HallError::ListFace);
        } else if let Cards::Face { card, serial } = &entry.cards {
            match serial.printed.as_ref().map(|printed| state.check_serial_free(printed)) {
                Some(Err(error)) => faults.add(entry.line, error),
                _ => drop(faces.insert(**card, entry.line)),
            }
        }
    }
    for seat in hall.scoreboard().seats().take_while(|_| !faces.is_empty()) {
        if let Some(&line) = faces.get(&seat.card()) {
            faults.add(line, HallError::SameFace(seat.id));
        }
    }
    faults
}

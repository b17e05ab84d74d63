//! From rows to players: one player may have several rows, and two players one name.

use std::collections::{HashMap, HashSet};

use rules::limits;
use rules::name::Name;
use words::letters::lowered;

use super::reading::Reading;
use super::remarks::Remark;
use super::{Cards, Dealing, Entry};

/// Tells people of one name apart by their email addresses or student numbers, which go no further.
#[derive(Default)]
pub struct Namesakes {
    /// How many people have each name.
    counts: HashMap<String, usize>,
    /// By name and address. The first of a name has none of their own.
    known: HashMap<(String, String), Option<Name>>,
}

impl Namesakes {
    /// `Ann Lee (2)`, if an earlier Ann Lee has another address.
    pub fn numbered(&mut self, name: &Name, email: &str) -> Option<Name> {
        let person = (name.key(), lowered(email));
        if let Some(known) = self.known.get(&person) {
            return known.clone();
        }
        let numbered = loop {
            let count = self.counts.entry(name.key()).or_default();
            *count += 1;
            if *count == 1 {
                break None;
            }
            let number = format!(" ({count})");
            let stem: String =
                name.as_str().chars().take(limits::NAME_LENGTH - number.len()).collect();
            let numbered = Name::new(&(stem + &number)).ok()?;
            if *self.counts.entry(numbered.key()).or_default() == 0 {
                self.counts.insert(numbered.key(), 1);
                break Some(numbered);
            }
        };
        self.known.insert(person, numbered.clone());
        numbered
    }
}

/// Makes one entry of each player's rows that give no particular cards, and deals to those who have none.
pub fn add_up(reading: &mut Reading, dealing: Option<Dealing>) {
    let rows = reading.take_entries();
    let with_cards = rows.iter().filter(|row| dealing.is_some() && row.cards != Cards::None);
    let served: HashSet<String> =
        with_cards.filter_map(|row| Some(row.holder.as_ref()?.key())).collect();
    let mut places: HashMap<String, usize> = HashMap::new();
    for Entry { line, holder, cards } in rows {
        if reading.stopped {
            return;
        }
        let Some(name) = holder.clone().filter(|_| matches!(cards, Cards::None | Cards::Deal(_)))
        else {
            reading.add(line, holder, cards);
            continue;
        };
        let place = *places.entry(name.key()).or_insert(reading.entries.len());
        let is_first = place == reading.entries.len();
        let cards = match dealing {
            Some(Dealing { cards, per_row })
                if (is_first || per_row) && !served.contains(&name.key()) =>
            {
                Cards::Deal(cards)
            }
            _ => cards,
        };
        if is_first {
            reading.add(line, holder, cards);
        } else if let Cards::Deal(more) = cards {
            reading.remarks.add(Remark::AddedUp, line, name.as_str());
            reading.replace(
                place,
                Cards::Deal(reading.entries[place].cards.count().saturating_add(more)),
            );
        } else {
            reading.remarks.add(Remark::Repeat, line, name.as_str());
        }
    }
}

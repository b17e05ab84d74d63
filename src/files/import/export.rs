//! Players and cards as one table that `read` gives back unchanged.

use rules::spreadsheet::{self, Value};
use rules::variant::Variant;

use super::columns::cell_heading;
use super::{Cards, Entry};

/// A CSV file with a row for each entry. The entries' lines are not used.
pub fn export(variant: Variant, entries: &[Entry]) -> Vec<u8> {
    let has_counts = entries.iter().any(|entry| matches!(entry.cards, Cards::Deal(_)));
    let mut headings = vec![Value::text("Name"), Value::text("Card ids")];
    headings.extend(has_counts.then(|| Value::text("Number of cards")));
    if entries.iter().any(|entry| matches!(entry.cards, Cards::Face { .. })) {
        let places = variant.all_cells().iter().map(|cell| variant.place(cell));
        headings
            .extend(places.map(|(column, row)| Value::Text(cell_heading(variant, column, row))));
    }
    let has_serials = entries.iter().any(
        |entry| matches!(&entry.cards, Cards::Face { serial, .. } if serial.printed.is_some()),
    );
    headings.extend(has_serials.then(|| Value::text("Printed serial")));
    headings.push(Value::text("Game"));
    let width = headings.len();
    let row = |entry: &Entry| {
        let mut row = vec![Value::Empty; width];
        row[0] = entry.holder.as_ref().map_or(Value::Empty, Value::text);
        row[width - 1] = Value::Game(variant);
        match &entry.cards {
            Cards::None => {}
            Cards::Deal(count) => row[2] = Value::Number(*count),
            Cards::Ids(ids) => match ids.ranges() {
                [only] if only.count() == 1 => row[1] = Value::Number(only.first().number()),
                _ => row[1] = Value::text(ids),
            },
            Cards::Face { card, serial } => {
                row[1] = serial.id.map_or(Value::Empty, |id| Value::Number(id.number()));
                if let Some(printed) = &serial.printed {
                    row[width - 2] = Value::text(printed);
                }
                let cells = row.iter_mut().skip(2 + usize::from(has_counts));
                for (value, &number) in cells.zip(card.numbers()).filter(|(_, number)| **number > 0)
                {
                    *value = Value::Number(number.into());
                }
            }
        }
        row
    };
    spreadsheet::csv(std::iter::once(headings).chain(entries.iter().map(row)))
}

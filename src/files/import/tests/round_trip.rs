use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::card::Card;
use rules::id::CardId;
use rules::name::Name;
use rules::serial::Serial;
use rules::variant::Variant;

use super::read;
use crate::import::{Cards, Entry, export};

pub fn assert_comes_back(variant: Variant, entries: &[Entry]) {
    let file = export(variant, entries);
    let text = str::from_utf8(&file).unwrap();
    let import = read(variant, text).unwrap_or_else(|faults| panic!("{faults}\n{text}"));
    let numbered = entries.iter().zip(2..).map(|(entry, line)| Entry { line, ..entry.clone() });
    let mut numbered = Vec::from_iter(numbered);
    // Only stock has sheets, and an export is of the cards in play.
    for entry in &mut numbered {
        if let Cards::Face { serial, .. } = &mut entry.cards {
            serial.sheet = None;
        }
    }
    assert_eq!(import.entries, numbered, "{text}");
    assert!(import.notes.iter().all(|note| note.starts_with("Taken as given")), "{text}");
}

#[test]
fn any_hall_comes_back_unchanged() {
    let names = [
        "Ann",
        "=1+1",
        "+44",
        "@x",
        "007",
        "'007",
        "'t Hooft",
        "Name",
        "Total",
        "ann@example.org",
        "Refunded",
        "Card ids",
        "# one",
        "Lee, \"Al\"",
        "\"",
        "a;b|c",
        "---",
        "```",
        "sep=;",
        "sep=",
        "Sum",
        "[1]",
        "李明",
        "TRUE",
        "May 5",
        "1.0",
        "X",
        "\u{200B}Zed\u{FEFF}",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for round in 0..2000 {
        let variant = Variant::ALL[round % 4];
        let first = rng.random_range(0..names.len());
        let mut entries = Vec::new();
        for place in 0..rng.random_range(1..6) {
            let id = place as u64 * 100 + [1, 999_999_999_000_000][rng.random_range(0..2)];
            let card = Card::from_id(variant, CardId::new(id).unwrap()).unwrap();
            let name = names[(first + place) % names.len()];
            let cards = match rng.random_range(0..7) {
                0 => Cards::None,
                1 => Cards::Deal(rng.random_range(1..2000)),
                2 => Cards::Ids(id.to_string().parse().unwrap()),
                3 => Cards::Ids(format!("{id}-{} {}", id + 4, id + 9).parse().unwrap()),
                kind => {
                    let printed =
                        Name::new(&format!("{}{place}", ["A-01", "1-", "MAR"][round % 3])).ok();
                    let (id, printed) =
                        (CardId::new(id).filter(|_| kind > 4), printed.filter(|_| kind > 5));
                    Cards::face(card, Serial { id, printed, sheet: None })
                }
            };
            let is_held =
                matches!(cards, Cards::None | Cards::Deal(_)) || rng.random_range(0..4) > 0;
            let holder = is_held.then(|| Name::new(name).unwrap());
            entries.push(Entry { line: 0, holder, cards });
        }
        assert_comes_back(variant, &entries);
    }
}

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::id::{CardId, IdRange};

fn cards(variant: Variant, last: u64) -> impl Iterator<Item = Card> {
    Card::from_ids(variant, IdRange::new(1, last).unwrap()).map(|(_, card)| card)
}

#[test]
fn known_ids_give_their_cards() {
    let known = [
        (
            0,
            [
                [6, 8, 12, 7, 11],
                [20, 19, 21, 24, 26],
                [45, 38, 0, 32, 42],
                [59, 48, 58, 47, 57],
                [66, 71, 70, 72, 62],
            ],
        ),
        (
            999_999_999_999_999,
            [
                [11, 3, 4, 10, 2],
                [22, 29, 18, 26, 16],
                [36, 35, 0, 41, 44],
                [57, 60, 52, 55, 54],
                [62, 68, 63, 74, 64],
            ],
        ),
    ];
    for (id, columns) in known {
        assert_eq!(
            Card::from_id(Variant::Ball75, CardId::new(id).unwrap()).unwrap().columns(),
            columns
        );
    }
}

/// The digests came from a separate program, written from that page. They must never be updated.
#[test]
fn the_generators_match_their_documented_digests() {
    for variant in Variant::ALL {
        let bytes: Vec<u8> = cards(variant, 12_000).flat_map(|card| card.bytes()).collect();
        let row = format!("| {variant} | `{:08x}` |", crate::checksum::Checksum::of(&bytes).0);
        assert!(include_str!("../../../docs/cards.md").contains(&row), "{row}");
    }
}

/// So did these.
#[test]
fn the_generator_for_lists_matches_its_documented_digests() {
    for (size, free, items) in [(3, true, 8), (4, false, 40), (5, true, 1000)] {
        let variant = Variant::list(size, free, items).unwrap();
        let numbers = cards(variant, 12_000).flat_map(|card| card.numbers().to_vec());
        let bytes: Vec<u8> = numbers.flat_map(u16::to_le_bytes).collect();

        let row = format!("| {variant} | `{:08x}` |", crate::checksum::Checksum::of(&bytes).0);
        assert!(include_str!("../../../docs/cards.md").contains(&row), "{row}");
    }
}

#[test]
fn generated_cards_pass_the_checks_for_imported_ones() {
    for card in Variant::ALL.into_iter().flat_map(|variant| cards(variant, 600)) {
        assert_eq!(Card::from_numbers(card.variant(), &card.bytes()), Ok(card));
        assert!(card.is_regular());
    }
}

#[test]
fn a_ticket_is_the_same_alone_as_in_its_strip() {
    for (card, id) in cards(Variant::Ball90, 20).zip(1..) {
        assert_eq!(Card::from_id(Variant::Ball90, CardId::new(id).unwrap()), Some(card));
    }
    assert_eq!(Card::from_id(Variant::Ball90, CardId::new(0).unwrap()), None);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_hundred_thousand_strips_meet_the_rules_and_starve_nothing() {
    const STRIPS: usize = 100_000;
    let tickets: Vec<Card> = cards(Variant::Ball90, 6 * STRIPS as u64).collect();
    let mut on_ticket = [[0; 6]; 91];
    let mut in_row = [[0; 3]; 91];
    let mut filled = [[0; 3]; 9];
    for strip in tickets.chunks(6) {
        let mut seen = [0; 91];
        for (place, ticket) in strip.iter().enumerate() {
            let columns = ticket.columns();
            assert!((0..3).all(|row| columns.iter().filter(|column| column[row] > 0).count() == 5));
            for (column, cells) in columns.iter().enumerate() {
                let numbers: Vec<u16> =
                    cells.iter().copied().filter(|&number| number > 0).collect();
                assert!(!numbers.is_empty() && numbers.is_sorted());
                for (row, &number) in cells.iter().enumerate().filter(|(_, number)| **number > 0) {
                    let number = usize::from(number);
                    assert_eq!((number / 10).min(8), column);
                    seen[number] += 1;
                    on_ticket[number][place] += 1;
                    in_row[number][row] += 1;
                    filled[column][row] += 1;
                }
            }
        }
        assert_eq!(seen[1..], [1; 90]);
    }
    let near = |count: usize, expected: usize| count.abs_diff(expected) < expected / 25;
    assert!(on_ticket[1..].as_flattened().iter().all(|&count| near(count, STRIPS / 6)));
    for (column, rows) in filled.iter().enumerate() {
        let numbers = Variant::Ball90.column_range(column).len();
        assert!(rows.iter().all(|&count| near(count, STRIPS * numbers / 3)));
    }
    // Columns rise downward, so a low number is rarer at the bottom. Still, each reaches every row.
    assert!(in_row[1..].as_flattened().iter().all(|&count| count > STRIPS / 20));
}

#[test]
fn each_line_of_a_75_ball_card_is_15_characters() {
    let card = cards(Variant::Ball75, 1).next().unwrap();
    assert!(card.text(CellSet(0b1011)).lines().all(|line| line.len() == 15));
}

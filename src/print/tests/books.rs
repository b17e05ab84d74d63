//! The pages of books and of the takings. The engine's tests follow books through the guillotine.

use super::*;

#[test]
fn a_books_sheets_are_tidy_in_every_size() {
    let games = [Ball75, Ball90, Variant::Ball80].map(|variant| {
        let PrintContent::Programme(mut games) = programme(variant, 2, "A ham") else { panic!() };
        let (deck, game) = (Deck::numbers(variant).into(), games.swap_remove(0));
        BookGame { deck, game, colour: 0x1f5fbf, colour_name: words::Phrase::colour("Blue") }
    });
    for (cards, paper, large_print) in [
        (1, Paper::A4, false),
        (3, Paper::A4, false),
        (6, Paper::Letter, false),
        (1, Paper::A4, true),
    ] {
        let ids = format!("100001-{}", 100_000 + cards);
        let book = |number| PrintedBook {
            number,
            holder: Name::new("Ann").ok(),
            sheets: (0..games.len()).map(|game| (game, ids.parse().unwrap())).collect(),
        };
        let batch = BookBatch {
            games: games.to_vec(),
            books: (1..=10).map(book).collect(),
            per_page: None,
            by_game: false,
            cut_marks: true,
            address: None,
        };
        let title = Some("Friends of the cottage hospital".into());
        let spec =
            PrintSpec { paper, large_print, title, ..job_of(Ball75, PrintContent::Books(batch)) };
        sheets(spec).iter().for_each(assert_tidy);
    }
}

#[test]
fn the_treasurers_page_has_its_rows() {
    let rows = ["For,Sales,Donations,Prizes,Costs,Profit", "The evening,£30.00,–,–,£42.50,-£12.50"];
    let rows = rows.map(|row| row.split(',').map(String::from).collect()).into();
    let table = Table { subject: "Takings".into(), rows, notes: vec!["6 books sold.".into()] };
    let spec = job_of(Ball75, PrintContent::Takings(table));
    sheets(spec.clone()).iter().for_each(assert_tidy);
    let text = text_of(&pdf(spec));
    assert!(text.contains("The evening £30.00 – – £42.50 -£12.50"), "{text}");
}

//! Books as they come off the guillotine.

use std::collections::BTreeSet;

use print::{PrintContent, PrintJob, Sheet};
use rules::variant::Variant::Ball75;

use super::Desk;

const GAMES: [&str; 3] = ["Opener", "Tickets", "Finale"];

fn evening() -> Desk {
    let mut desk = Desk::new(Ball75, 1);
    for line in [
        "set title \"Friends of the cottage hospital\"",
        "plan Opener pattern line prize 10 then full-house prize 25",
        "plan Tickets deck 90 pattern line prize 20",
        "plan Finale deck 80 pattern four-corners prize \"A ham\"",
    ] {
        desk.run(line);
    }
    desk
}

fn printed(desk: &mut Desk, line: &str) -> Vec<Sheet> {
    desk.run(line);
    let job = PrintJob::new(desk.printed().unwrap()).unwrap();
    (0..job.pages()).map(|page| job.sheet(page).unwrap()).collect()
}

/// The book and the game of each sheet, once the pages are cut into so many columns and rows and the piles
/// are laid end to end.
fn cut(pages: &[Sheet], [columns, rows]: [i32; 2]) -> Vec<(u64, &str)> {
    let piece = |pile: i32, page: usize| {
        let page = &pages[page];
        let pile_at = |x, y| x * columns / page.width + y * rows / page.height * columns;
        let mut words = page
            .texts
            .iter()
            .filter(|text| pile_at(text.left(), text.y) == pile)
            .map(|text| text.text.as_str());
        let book = words.clone().find_map(|text| text.strip_prefix("Book ")?.parse().ok())?;
        Some((book, words.find(|text| GAMES.contains(text)).unwrap()))
    };
    (0..columns * rows)
        .flat_map(|pile| (0..pages.len()).filter_map(move |page| piece(pile, page)))
        .collect()
}

#[test]
fn cut_piles_are_whole_books_in_the_order_of_their_numbers() {
    let whole = Vec::from_iter((1..=10).flat_map(|book| GAMES.map(|game| (book, game))));
    for (options, grid, pages) in [
        ("", [2, 2], 9),
        ("cards 3", [1, 2], 15),
        ("cards 6 letter", [1, 1], 30),
        ("large", [1, 1], 30),
    ] {
        let sheets = printed(&mut evening(), &format!("print books 10 to books.pdf {options}"));
        assert_eq!((cut(&sheets, grid), sheets.len()), (whole.clone(), pages), "{options}");
    }
}

#[test]
fn for_coloured_paper_each_games_pages_come_together() {
    let sheets = printed(&mut evening(), "print books 10 to books.pdf by-game");
    for (pages, game) in sheets.chunks(3).zip(GAMES) {
        assert_eq!(cut(pages, [2, 2]), Vec::from_iter((1..=10).map(|book| (book, game))));
    }
}

#[test]
fn a_lost_book_has_its_own_cards_again_and_more_books_have_others() {
    let mut desk = evening();
    let ids = |pages: &[Sheet]| {
        Vec::from_iter(
            pages
                .iter()
                .flat_map(|page| &page.texts)
                .filter_map(|text| text.text.strip_prefix("Card ")?.parse::<u64>().ok()),
        )
    };
    let first = ids(&printed(&mut desk, "print books 4 to books.pdf cards 6"));
    desk.run("move game Finale to 1");
    desk.run("plan Tickets deck 30 pattern full-house");
    assert_eq!(ids(&printed(&mut desk, "reprint books 2 to again.pdf")), first[18..36]);
    let more = printed(&mut desk, "print books 2 to more.pdf");
    assert_eq!(cut(&more, [1, 1])[0], (5, "Finale"));
    assert_eq!(BTreeSet::from_iter(first.into_iter().chain(ids(&more))).len(), 6 * 18);
}

#[test]
fn the_treasurers_page_has_the_sums() {
    let mut desk = evening();
    for line in [
        "set currency £",
        "set price book 5",
        "print books 9 to books.pdf",
        "sell books 1-6",
        "takings add cost 42.50 Hire",
        "print takings to takings.pdf",
    ] {
        desk.run(line);
    }
    let PrintContent::Takings(table) = desk.printed().unwrap().content else { panic!() };
    assert_eq!(table.rows.last().unwrap().join(" "), "The evening £30.00 – – £42.50 -£12.50");
}

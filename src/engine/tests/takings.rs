//! The treasurer's figures, against sums made by hand.

use reply::Code;

use super::Desk;
use super::books::{after, cards, cover, evening, refused};

pub fn figures(desk: &mut Desk, line: &str) -> [i64; 5] {
    let keys = desk.run(line).keys;
    let [sales, donations, prizes, costs] =
        [keys.sales, keys.donations, keys.prizes, keys.costs].map(|sum| sum.unwrap() as i64);
    [sales, donations, prizes, costs, keys.profit.unwrap()]
}

fn win(desk: &mut Desk, book: u64, sheet: usize) -> u64 {
    let card = cards(desk, book, sheet)[0];
    cover(desk, &[card]);
    desk.run(&format!("accept {card}"));
    desk.recorded().hall().awards()[0].shares[0].amount.hundredths()
}

#[test]
fn each_sale_keeps_the_price_that_was_paid() {
    let mut desk = evening();
    for line in [
        "sell books 1-10",
        "set price book 5",
        "sell books 11-12",
        "sell sheets 19-20 for Tickets",
        "takings add cost 80 \"=Hall hire\"",
        "takings add donation 7.25",
        "takings add sale 3 Dabbers for Opener",
        "next game",
    ] {
        desk.run(line);
    }
    assert!(desk.run("unsell books 10").text.contains("Refund 6."));
    win(&mut desk, 1, 0);
    // 9 books at 6 and 2 at 5, two sheets at 1.50, and the dabbers.
    let sums = [7000, 725, 1000, 8000, -1275];
    assert_eq!(figures(&mut desk, "takings"), sums);
    desk.run("export takings takings.csv");
    let csv = String::from_utf8(desk.file("takings.csv").to_vec()).unwrap();
    // 64.00 does not divide by three games.
    for row in [
        "Opener,24.34,0.00,10.00,0.00,14.34",
        "Tickets,24.33,0.00,0.00,0.00,24.33",
        "Finale,21.33,0.00,0.00,0.00,21.33",
        "The evening,70.00,7.25,10.00,80.00,-12.75",
    ] {
        assert!(csv.lines().any(|line| line.starts_with(row)), "{row} in {csv}");
    }

    refused(&mut desk, "reprice books", Code::Syntax, "several prices");
    desk.run("reprice books 1-9");
    assert_eq!(figures(&mut desk, "takings")[0], 6100);
    desk.run("undo");
    desk.run("new evening");
    assert_eq!(
        (figures(&mut desk, "takings"), figures(&mut desk, "takings evening 1")),
        ([0; 5], sums)
    );
}

#[test]
fn a_share_follows_the_games_sales_until_it_is_given_and_never_after() {
    let half = |lines: &[&str]| {
        let mut desk = after(&["plan Half pattern line prize 50%", "set price book 5"]);
        let opening = ["print books 30 to books.pdf", "next game"];
        opening.iter().chain(lines).for_each(|line| drop(desk.run(line)));
        (win(&mut desk, 1, 0), desk)
    };
    assert_eq!(half(&["sell books 1-20", "draw", "unsell books 3-20"]).0, 500);
    let (paid, mut desk) = half(&["sell books 1", "draw", "sell books 2-20"]);
    assert_eq!(paid, 5000);
    for line in [
        "sell books 21",
        "unsell books 2-5",
        "reprice books to 9",
        "takings add sale 7 for Half",
        "set coin 20",
    ] {
        assert!(desk.run(line).keys.moved.is_none(), "{line}");
    }
    assert_eq!(figures(&mut desk, "takings")[2], 5000);
    assert!(!desk.try_run("prize 101%").ok);
}

#[test]
fn a_wrong_price_is_mended_without_the_early_birds() {
    let mut desk = evening();
    for line in [
        "sell books 1-5",
        "set price book 80",
        "sell books 6-7",
        "set price book 8",
        "sell books 8",
        "sell sheets 20 for Opener",
        "sell sheets 20 for Finale",
    ] {
        desk.run(line);
    }
    refused(
        &mut desk,
        "reprice books",
        Code::Syntax,
        "(1-5) for 6, book 8 for 8 and 2 books (6-7) for 80",
    );
    refused(&mut desk, "reprice books 8-9", Code::NotSold, "book 9");
    for (line, sales) in [
        ("reprice books 6-7", 5700),
        ("reprice books 1 to 0", 5100),
        ("reprice sheets 20 for Finale to 1", 5050),
    ] {
        desk.run(line);
        assert_eq!(figures(&mut desk, "takings")[0], sales, "{line}");
    }
}

#[test]
fn the_planner_gives_the_fewest_books_that_cover_the_prizes() {
    let mut desk = after(&["plan One pattern line prize 100", "plan Two pattern line prize 50%"]);
    assert_eq!(desk.run("planner").keys.cover, Some(None));
    desk.run("set price book 6");
    // Each book leaves 4.50 after the share: 22 leave 99.
    assert_eq!(desk.run("planner books 80").keys.cover, Some(Some(23)));
}

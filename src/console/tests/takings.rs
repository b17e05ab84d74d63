//! The treasurer's figures, against sums made by hand.

use super::Desk;
use super::books::{after, cards, cover, evening, state};

fn figures(desk: &mut Desk, line: &str) -> [i64; 5] {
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

    desk.run("reprice books");
    assert_eq!(figures(&mut desk, "takings")[0], 6100);
    desk.run("undo");
    desk.run("new evening");
    assert_eq!(
        (figures(&mut desk, "takings"), figures(&mut desk, "takings evening 1")),
        ([0; 5], sums)
    );
}

#[test]
fn a_share_is_of_what_was_sold_for_the_game_by_its_first_ball() {
    let mut desk = evening();
    for line in [
        "plan Opener pattern line prize 50%",
        "set coin 1",
        "next game",
        "sell books 1-11",
        "sell sheets 20 for Opener",
        "draw",
        "sell books 12-19",
    ] {
        desk.run(line);
    }
    // Half of 11 thirds of 6 and 1.50, in whole coins.
    assert_eq!(win(&mut desk, 1, 0), 1100);
    assert!(!desk.try_run("prize 101%").ok);
}

#[test]
fn a_jackpot_carries_until_it_is_won_and_then_starts_again() {
    let mut desk = after(&[
        "plan Snowball pattern line prize 5 jackpot 100 within 20 step 25 plus 2",
        "add card 42",
    ]);
    let mut evening = |lines: &[&str]| {
        lines.iter().chain(&["new evening"]).for_each(|line| drop(desk.run(line)));
        let jackpot = state(&desk).programme.plans()[0].rules.stages[0].jackpot.clone().unwrap();
        (jackpot.prize.text(""), jackpot.within)
    };
    assert_eq!(evening(&["next game", "mark 1"]), ("125".to_owned(), 22));
    // It was not played for.
    assert_eq!(evening(&["new game pattern full-house", "mark 1"]), ("125".to_owned(), 22));
    assert_eq!(evening(&["next game", "mark 1"]), ("150".to_owned(), 24));
    assert_eq!(evening(&["next game", "mark 3 17 45 57 73"]), ("100".to_owned(), 20));
    assert_eq!(figures(&mut desk, "takings evening 4")[2], 15000);
}

#[test]
fn a_limit_that_the_last_ball_has_stopped_goes_back_to_where_it_began() {
    let mut desk =
        after(&["plan Snowball pattern line jackpot 100 within 60 step 25 plus 10", "add card 42"]);
    let evening = |desk: &mut Desk, calls: &str| {
        ["next game", calls, "new evening"].iter().for_each(|line| drop(desk.run(line)));
        let jackpot = state(desk).programme.plans()[0].rules.stages[0].jackpot.clone().unwrap();
        (jackpot.prize.text(""), jackpot.within)
    };
    assert_eq!([(); 3].map(|()| evening(&mut desk, "mark 1").1), [70, 75, 75]);
    let typed =
        "plan Snowball pattern line jackpot 175 within 75 step 25 plus 10 carried 3 from 60";
    assert_eq!(state(&after(&[typed])).programme.plans(), state(&desk).programme.plans());
    assert_eq!(evening(&mut desk, "mark 3 17 45 57 73"), ("100".to_owned(), 60));
    assert_eq!(evening(&mut desk, "mark 1"), ("125".to_owned(), 70));
    desk.run(&typed.replace("within 75", "within 50"));
    assert_eq!(evening(&mut desk, "mark 3 17 45 57 73"), ("100".to_owned(), 20));
}

#[test]
fn the_planner_gives_the_fewest_books_that_cover_the_prizes() {
    let mut desk = after(&["plan One pattern line prize 100", "plan Two pattern line prize 50%"]);
    assert_eq!(desk.run("planner").keys.cover, Some(None));
    desk.run("set price book 6");
    // Each book leaves 4.50 after the share: 22 leave 99.
    assert_eq!(desk.run("planner books 80").keys.cover, Some(Some(23)));
}

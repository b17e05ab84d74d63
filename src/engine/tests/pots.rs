//! A jackpot is a pot, whatever becomes of its game.

use words::wording::joined;

use super::Desk;
use super::books::{after, state};
use super::claiming::ROW;
use super::takings::figures;

const PLAN: &str = "plan J pattern line prize 10 jackpot 500 within 30 step 100 carried 4";

fn snowball(lines: &[&str]) -> Desk {
    after(&[&["add card 42", PLAN, "next game"], lines].concat())
}

/// The first planned jackpot, and its limit.
fn pot(desk: &Desk) -> (String, u16) {
    let stages = state(desk).programme.plans().iter().flat_map(|plan| &plan.rules.stages);
    let jackpot = stages.flat_map(|stage| &stage.jackpot).next().unwrap();
    (jackpot.prize.text(""), jackpot.within)
}

/// So many calls that give card 42 no line.
fn misses(count: usize) -> String {
    let diagonals = [3, 29, 56, 70, 74, 16, 40, 73];
    let balls = (1..=75).filter(|ball| !diagonals.contains(ball));
    format!("mark {}", joined(balls.take(count), " "))
}

#[test]
fn a_win_takes_it_back_to_its_seed_wherever_it_was_won() {
    for lines in [
        &[ROW][..],
        &["mark 1", "new game", ROW],
        &["mark 1", "new game", "mark 1", "new game pattern any-row jackpot 500 within 9", ROW],
        &["pattern four-corners then line", "next stage", ROW],
        &["jackpot off", "jackpot 550 within 20", ROW],
        &[ROW, "rename game J to K"],
        &[ROW, "plan J pattern four-corners then line jackpot 500 within 30 step 100 carried 4"],
        &[ROW, "new game", "remove game J", PLAN],
        &[&misses(31), "play J", ROW],
        &["mark 1", "new game pattern line prize 10", "jackpot 500 within 6", ROW],
        &[
            "mark 1",
            "new game pattern coverall",
            "mark 1",
            "new game pattern line jackpot 500 within 6",
            ROW,
        ],
    ] {
        let mut desk = snowball(lines);
        desk.run("new evening");
        assert_eq!(pot(&desk).0, "100", "{lines:?}");
        desk.reopens();
    }
}

#[test]
fn it_grows_once_and_only_when_its_limit_has_been_reached() {
    let missed = misses(30);
    for (lines, sum) in [
        (&["mark 1"][..], "500"),
        (&[&misses(29)], "500"),
        (&[&missed], "600"),
        (&[&missed, "play J", &missed], "600"),
        (&["mark 1", "new game", &missed], "600"),
        (&["mark 1", "new game pattern line jackpot 20 within 30", ROW], "500"),
        (&[ROW, "undo"], "500"),
        (&[&missed, "new game", "jackpot 25 within 6", ROW], "600"),
        (&["jackpot 20 within 10", ROW], "500"),
        (&[&missed, "plan J pattern line jackpot 600 within 30 step 100 carried 5"], "600"),
        (&[&missed, "plan J pattern line jackpot 1000 within 20 step 50"], "1,000"),
        (&[ROW, "plan J pattern line jackpot 1000 within 20 step 50"], "1,000"),
    ] {
        let mut desk = snowball(lines);
        desk.run("new evening");
        assert_eq!(pot(&desk).0, sum, "{lines:?}");
    }
}

#[test]
fn it_is_paid_once_in_an_evening() {
    for again in [&["play J"][..], &["new game", "play J"], &["play J", &format!("{PLAN} now")]] {
        let mut desk = snowball(&[&[ROW], again, &[ROW]].concat());
        assert_eq!(figures(&mut desk, "takings")[2], 51_000, "{again:?}");
    }
}

#[test]
fn it_stays_with_its_pattern_when_a_stage_is_put_before_it() {
    let reply = snowball(&[]).run("pattern four-corners then line");
    assert!(reply.text.starts_with("Playing for Four corners, then Any line (jackpot 500"));
}

#[test]
fn a_programme_is_saved_with_the_pot_as_it_will_be_next_time() {
    for (calls, sum) in [(ROW, "100"), (&misses(30), "600"), ("mark 1", "500")] {
        let mut desk = snowball(&[calls, "export programme next.txt"]);
        assert_eq!(desk.run("programme").text.contains(&format!("Next time: {sum}")), sum != "500");
        for line in ["load next.txt", "new evening"] {
            desk.run(line);
        }
        assert_eq!(pot(&desk).0, sum);
        ["new hall", "load next.txt"].iter().for_each(|line| drop(desk.run(line)));
        assert_eq!(pot(&desk).0, sum);
    }
}

#[test]
fn loading_an_old_programme_neither_winds_it_back_nor_fills_it_again() {
    for (calls, sum) in [(&*misses(30), "600"), (ROW, "100")] {
        let mut desk = snowball(&["export programme old.txt", calls, "new evening"]);
        assert!(desk.run("load old.txt").text.contains(&format!("stays at {sum}")));
        assert_eq!(pot(&desk).0, sum);
        assert!(desk.run(PLAN).text.contains(&format!("stood at {sum}")));
        assert_eq!(pot(&desk).0, "500");
    }
    let mut desk =
        after(&[PLAN]).with_file("newer.txt", PLAN.replace("500", "700").replace('4', "6"));
    assert!(desk.run("load newer.txt").text.contains("stood at 500"));
    assert_eq!(pot(&desk).0, "700");
}

#[test]
fn its_limit_grows_too_and_goes_back_to_where_it_began() {
    let mut desk = after(&["plan J pattern line jackpot 100 within 60 step 25 plus 10"]);
    let all = format!("mark {}", joined(1..=75, " "));
    let evening = |desk: &mut Desk, lines: &[&str]| {
        ["next game"]
            .iter()
            .chain(lines)
            .chain(&["new evening"])
            .for_each(|line| drop(desk.run(line)));
        pot(desk)
    };
    let won = ["add card 42", ROW, "new game", "remove card 42"];
    assert_eq!([(); 3].map(|()| evening(&mut desk, &[&all]).1), [70, 75, 75]);
    let typed = "plan J pattern line jackpot 175 within 75 step 25 plus 10 carried 3 from 60";
    assert_eq!(state(&after(&[typed])).programme.plans(), state(&desk).programme.plans());
    assert_eq!(evening(&mut desk, &won), ("100".to_owned(), 60));
    assert_eq!(figures(&mut desk, "takings evening 4")[2], 17_500);
    assert_eq!(evening(&mut desk, &[&all]), ("125".to_owned(), 70));
    desk.run(&typed.replace("within 75", "within 50"));
    assert_eq!(evening(&mut desk, &won), ("100".to_owned(), 20));
}

#[test]
fn a_step_outside_a_plan_is_said_to_need_one() {
    assert!(after(&[]).run("jackpot 500 within 30 step 100").text.contains("with plan"));
    assert!(!after(&[]).run("jackpot 500 within 30").text.contains("with plan"));
}

#[test]
fn another_jackpot_under_the_name_of_one_that_was_won_is_played_for() {
    let mut desk =
        snowball(&[ROW, "new game", "remove game J", "plan J pattern line jackpot 30 within 20"]);
    assert!(desk.run("play J").text.contains("jackpot 30"));
}

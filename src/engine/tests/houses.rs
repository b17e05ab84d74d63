//! The same pattern twice in one game.

use reply::Code;
use rules::verdict::Verdict;

use super::books::{after, refused};
use super::claiming::paid;

/// The numbers of the 90-ball tickets 1 and 2.
const FIRST: &str = "2 32 44 65 81 8 20 37 52 72 9 16 39 74 84";
const SECOND: &str = "12 35 43 60 75 1 14 45 58 83 17 29 66 77 87";

fn houses(joint: &str, declare: &str) -> super::Desk {
    let hall = format!("new hall 90 pattern full-house prize 50 {joint} full-house prize 20");
    after(&[&hall, "add card 1-2", &format!("set declare {declare}"), &format!("mark {FIRST}")])
}

#[test]
fn the_second_house_is_declared_for_the_next_card() {
    for joint in ["then", "and"] {
        let mut desk = houses(joint, "auto");
        assert!(desk.try_run("next stage").keys.winners.unwrap_or_default().is_empty());
        assert_eq!(paid(&mut desk), [(1, 1)]);
        assert!(desk.run(&format!("mark {SECOND}")).text.contains("20, goes to card 2"));
        assert_eq!(paid(&mut desk), [(1, 1), (2, 2)]);
    }
}

#[test]
fn a_card_that_has_the_first_house_cannot_claim_the_second() {
    for joint in ["then", "and"] {
        let mut desk = houses(joint, "claim");
        desk.run("accept 1");
        desk.try_run("next stage");
        assert_eq!(desk.recorded().hall().unclaimed(&[1]).count, 0);
        refused(&mut desk, "accept 1 stage 2", Code::BadClaim, "for another card");
        desk.run(&format!("mark {SECOND}"));
        assert_eq!(desk.run("check 2").keys.verdict, Some(Verdict::Win));
        desk.run("accept 2");
        assert_eq!(paid(&mut desk), [(1, 1), (2, 2)]);
    }
}

#[test]
fn nor_can_the_same_paper() {
    let mut desk = houses("and", "claim");
    desk.run(&format!("accept paper Ann {FIRST}"));
    refused(&mut desk, &format!("accept paper Bo {FIRST} stage 2"), Code::BadClaim, "another card");
    desk.run(&format!("mark {SECOND}"));
    desk.run(&format!("accept paper Bo {SECOND}"));
    assert_eq!(paid(&mut desk), [(1, 0), (2, 0)]);
}

#[test]
fn cards_that_tie_share_the_first_and_leave_the_second_open() {
    let mut desk = houses("and", "claim");
    desk.run(&format!("mark {SECOND}"));
    ["accept 1", "accept 2"].iter().for_each(|line| drop(desk.run(line)));
    assert_eq!(paid(&mut desk), [(1, 1), (1, 2)]);
}

#[test]
fn a_released_game_that_paid_one_card_twice_still_does_after_an_edit() {
    let saved = include_str!("../../../tests/released/one-card-two-houses.bingo");
    let mut desk = after(&[]).with_file("old.bingo", saved);
    desk.run("restore old.bingo");
    for edit in ["prize 60 stage 1", "rules pattern line prize 50 then line prize 20"] {
        desk.run(edit);
        assert_eq!(paid(&mut desk), [(1, 42), (2, 42)]);
    }
}

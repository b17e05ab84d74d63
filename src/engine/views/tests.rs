//! What leaves the desk.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use words::wording::joined;

use crate::live::Site;
use crate::test_desk::Desk;
use crate::tests::books::after;
use crate::tests::live::room;

const ROW: &str = "mark 3 17 45 57 73";

fn shown(desk: &Desk) -> Value {
    json!(super::audience(desk.console(), &Site { own: None, shared: None }))
}

fn shown_after(desk: &mut Desk, line: &str) -> Value {
    desk.run(line);
    shown(desk)["room"].take()
}

/// Twelve items that all have one clue, on the phones of Ann and Bob, with a third card on the desk.
fn riddles(lines: &[&str]) -> Desk {
    let items = joined((1..=12).map(|item| format!("answer {item},Guess")), "\n");
    let mut desk = room(&[]).with_file("list.csv", format!("Text,Clue\n{items}"));
    let opening = ["define deck Quiz from list.csv size 3", "use deck Quiz", "add card 1"];
    opening.iter().chain(lines).for_each(|line| drop(desk.run(line)));
    ["Ann", "Bob"].iter().for_each(|name| drop(desk.join(name)));
    desk
}

/// Two halls differ only in the item that was called last. A claim that the host has accepted is told, so
/// one is accepted only where it is the same in both.
#[test]
fn nothing_that_leaves_the_desk_depends_on_an_unrevealed_answer() {
    let (mut differing, mut accepted) = (0, 0);
    for seed in 0..300 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let count = rng.random_range(2..10);
        let calls = Vec::from_iter(
            Vec::from_iter(1..=12).sample(&mut rng, count).map(|item| format!("#{item}")),
        );
        let declare = ["set declare auto", "set declare claim"].choose(&mut rng).unwrap();
        let rules =
            ["line jackpot 9 within 5", "line prize 5 and four-corners", "line then full-house"];
        let rules = format!("rules pattern {}", rules.choose(&mut rng).unwrap());
        let mut desks = [0, 1].map(|answer| {
            let mut desk = riddles(&[declare, &rules]);
            desk.try_run(&format!("mark {}", calls[2..].join(" ")));
            desk.run(&format!("mark {}", calls[answer]));
            desk
        });
        let card = *[1, desks[0].card("Ann").number()].choose(&mut rng).unwrap();
        let checks = desks.each_mut().map(|desk| desk.run(&format!("check {card}")).keys);
        let claim = |desk: &Desk| {
            let hall = desk.recorded().hall();
            let judged = hall.check_all(rules::id::CardId::new(card).unwrap()).unwrap();
            Vec::from_iter(judged.iter().map(|judged| judged.completion.map(|way| way.call)))
        };
        let is_same = claim(&desks[0]) == claim(&desks[1]);
        differing += u32::from(!is_same);
        let mut lines = vec!["calls".to_owned(), format!("show card {card}")];
        if is_same && declare.ends_with("claim") && checks[0].call != Some(None) {
            accepted += 1;
            lines.extend([format!("accept {card}"), "show winners".to_owned(), lines[1].clone()]);
        }
        for line in lines {
            let [one, other] = desks.each_mut().map(|desk| {
                desk.try_run(&line);
                json!([
                    shown(desk),
                    super::letter(desk.console(), "Ann"),
                    super::letter(desk.console(), "Bob")
                ])
            });
            assert_eq!(one, other, "seed {seed}: {line}");
        }
        if let [Some(one), Some(other)] = desks.each_mut().map(|desk| desk.shout("Bob", 0, 0)) {
            assert_eq!(one, other, "seed {seed}");
        }
        let [one, other] = desks.each_mut().map(|desk| shown_after(desk, "show answer"));
        assert_ne!(one, other);
    }
    assert!(differing > 30 && accepted > 10, "too tame: {differing}, {accepted}");
}

#[test]
fn an_answer_that_is_taken_back_is_hidden_when_it_comes_again() {
    let mut desk = riddles(&[]);
    for (lines, is_riddle) in [
        (&["draw", "show answer"][..], false),
        (&["undo", "draw"], true),
        (&["show answer", "undo", "redo"], true),
        (&["show answer", "draw", "undo"], false),
    ] {
        lines.iter().for_each(|line| drop(desk.run(line)));
        assert_eq!(shown(&desk)["room"]["is_riddle"], is_riddle, "{lines:?}");
    }
}

#[test]
fn a_card_that_waited_for_the_answer_gets_its_verdict_with_it() {
    let mut desk = riddles(&["draw"]);
    let checked = &shown_after(&mut desk, "show card 1")["checked"];
    assert_eq!([&checked["ruling"], &checked["card"]["numbers"]], [&Value::Null, &json!([])]);
    assert_eq!(shown_after(&mut desk, "show answer")["checked"]["ruling"]["verdict"], "no-win");
}

#[test]
fn the_room_learns_of_a_win_by_itself_and_still_does_in_the_next_game() {
    for (declare, last) in [("set declare auto", "calls"), ("set declare claim", "accept 42")] {
        let mut desk = after(&[declare, "add card 42", ROW]);
        assert_eq!(shown_after(&mut desk, last)["news"][0]["is_new"], true);
        for (line, count) in [("new game", 1), ("mark 1 2 4 5", 1), ("mark 6", 0)] {
            assert_eq!(shown_after(&mut desk, line)["news"].as_array().unwrap().len(), count);
        }
    }
    assert_eq!(
        shown(&after(&["set declare claim", "add card 42", ROW]))["room"]["news"],
        json!([])
    );
}

#[test]
fn the_screen_names_what_really_comes_next_and_stops_a_won_jackpots_countdown() {
    let plan = "plan One pattern line jackpot 50 within 30 then any-row";
    let mut desk = after(&["add card 42", plan, "plan Two pattern line", "next game"]);
    let room = shown_after(&mut desk, ROW);
    assert_eq!(room["next"]["id"], "pattern-any-row");
    let stage = &room["stages"][0];
    assert_eq!(
        (&stage["jackpot_left"], &stage["jackpot_gone"]["id"]),
        (&Value::Null, &json!("jackpot-won"))
    );
    assert_eq!(shown_after(&mut desk, "next stage")["next"], "Two");
}

#[test]
fn a_ball_that_is_entered_in_a_drawn_game_is_marked_as_such() {
    let mut desk = after(&[]);
    assert_eq!(shown_after(&mut desk, "mark 1")["by_hand"], json!([]));
    assert_eq!(shown_after(&mut desk, "draw")["by_hand"], json!([1]));
    assert_eq!(shown_after(&mut desk, "mark 2")["by_hand"], json!([1, 3]));
}

#[test]
fn the_desk_counts_the_players_who_have_no_card_of_the_deck_in_use() {
    let mut desk = Desk::new(rules::variant::Variant::Ball75, 1);
    for (line, waiting) in [
        ("add user Ann and Bob and Cy deal 1", 0),
        ("use deck 90", 3),
        ("add card 1-3, 7 to Ann", 2),
        ("give 2 to Bob", 1),
        ("remove card 1, 3", 1),
        ("remove card 7", 2),
        ("undo", 1),
        ("remove user Bob", 1),
        ("use deck 75", 0),
    ] {
        desk.run(line);
        assert_eq!(json!(super::desk(desk.console()))["waiting"], waiting, "{line}");
    }
}

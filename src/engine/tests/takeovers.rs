//! A spare's copy, carrying on from it, and learning from the phones what it lacks.

use reply::Code;
use rules::variant::Variant;
use serde_json::{Value, json};

use super::Desk;
use super::books::{cards, cover, evening};
use super::crew::sell;
use crate::crew::{Copied, SpareCopy};
use crate::live::Post;

/// As the page keeps it.
#[derive(Default)]
pub struct Spare {
    pub text: String,
    pub copied: Copied,
    pub helper: u32,
    pub was_whole: bool,
}

impl Spare {
    /// Tells whether the piece brought anything.
    pub fn take(&mut self, piece: &Value) -> bool {
        if piece["after"] != json!(self.copied) {
            return false;
        }
        if piece["is_afresh"] == true {
            *self = Self::default();
        }
        self.text += piece["text"].as_str().unwrap();
        self.copied.text = serde_json::from_value(piece["to"].clone()).unwrap();
        self.copied.pictures += usize::from(piece["picture"].is_string());
        self.helper = piece["helper"].as_u64().unwrap() as u32;
        self.was_whole |= piece["is_last"] == true;
        piece["after"] != json!(self.copied)
    }

    /// Gives how many pieces it took.
    fn copy(&mut self, desk: &mut Desk) -> usize {
        let mut ask = || {
            let told = desk.help("spare", json!({"copied": self.copied}));
            self.take(&told["job"]["piece"]).then_some(())
        };
        std::iter::from_fn(&mut ask).count()
    }

    pub fn device(&self) -> Desk {
        let copy = SpareCopy { helper: self.helper, text: self.text.clone() };
        Desk::new(Variant::Ball75, 2).with_copy(copy)
    }

    fn take_over(&self) -> Desk {
        let mut desk = self.device();
        desk.run("live take over");
        desk
    }
}

fn hear(desk: &mut Desk, views: &[String]) {
    desk.take_post(&Post { witnesses: views.into(), ..Post::default() });
}

fn copied(setup: &[&str]) -> (Desk, Spare) {
    let (mut desk, mut spare) = (evening().with_crew(&["door", "spare"]), Spare::default());
    ["sell books 1-4"].iter().chain(setup).for_each(|line| drop(desk.run(line)));
    spare.copy(&mut desk);
    (desk, spare)
}

fn win(desk: &mut Desk, book: u64, sheet: usize) {
    let card = cards(desk, book, sheet)[0];
    cover(desk, &[card]);
    desk.run(&format!("accept {card}"));
}

#[test]
fn a_copy_comes_in_pieces_and_starts_afresh_for_another_history() {
    let (mut desk, mut spare) = copied(&[]);
    let older = desk.recorded().journal().saved();
    desk.run(&format!(
        "add user {}",
        Vec::from_iter((0..9000).map(|n| format!("李明é{n}"))).join(" and ")
    ));
    assert!(spare.copy(&mut desk) > 2);
    assert_eq!(spare.text, desk.recorded().journal().text());

    let cut =
        Spare { text: spare.text[..spare.text.len() - 20].into(), helper: 1, ..Spare::default() };
    assert_eq!(cut.take_over().state().roster.user_count(), 0, "half a line is left out");

    let mut desk = desk.with_file("older", older);
    desk.run("restore older");
    desk.run("live on");
    spare.copy(&mut desk);
    assert_eq!(spare.text, desk.recorded().journal().text());
    assert_eq!(
        Desk::new(Variant::Ball75, 1).try_run("live take over").code,
        Some(Code::UnknownHall)
    );
}

#[test]
fn a_spare_that_is_up_to_date_has_nothing_to_learn_and_the_old_desk_stops() {
    let (mut old, mut spare) = copied(&["next game", "mark 1 2 3"]);
    let before_an_undo = old.view();
    old.run("undo");
    spare.copy(&mut old);
    let mut new = spare.take_over();
    hear(&mut new, &[before_an_undo, old.view(), "junk".into()]);
    assert!(new.console().backstage.gap.is_none());
    assert!(new.state().live.term > old.state().live.term);
    new.does("door", sell("5")).unwrap();

    old.run("sell books 9");
    let outranked = |term| Post { outranked: Some(term), ..Post::default() };
    old.take_post(&outranked(old.state().live.term));
    assert!(old.state().live.is_open);
    old.take_post(&outranked(new.state().live.term));
    assert!(old.recorded().journal().is_untouched());
    assert!(old.last_kept().unwrap().contains(r#""books":"9""#));
    assert!(old.take_asides().concat().contains("Another device has taken over"));
}

#[test]
fn missing_calls_and_a_paid_prize_come_back_from_a_phone() {
    let (mut old, spare) =
        copied(&["next game", "pattern line then double-line", "prize 5 stage 2", "draw"]);
    win(&mut old, 2, 0);
    old.run("next stage");
    old.run("draw");
    let mut new = spare.take_over();
    hear(&mut new, &[old.view()]);
    for line in ["draw", "next stage"] {
        assert!(new.try_run(line).text.contains("gone further"), "{line}");
    }
    let told = new.run("live catch up").text;
    assert!(told.contains("A prize had been given to book 2"), "{told}");
    for line in ["calls", "winners", "rules"] {
        assert_eq!(new.run(line).text, old.run(line).text);
    }
    assert_eq!(new.recorded().hall().awards(), old.recorded().hall().awards());
    new.reload();
    hear(&mut new, &[old.view()]);
    new.run("draw");
}

#[test]
fn an_older_file_goes_on_at_the_rooms_game_and_plays_none_twice() {
    let (mut desk, _) = copied(&["next game", "mark 1"]);
    let older = desk.recorded().journal().saved();
    for sheet in 0..2 {
        win(&mut desk, 1, sheet);
        desk.run("next game");
    }
    desk.run("mark 5 6");
    let view = desk.view();
    let mut desk = desk.with_file("older", older);
    desk.run("restore older");
    // What is done before the room opens again must not pass for what was lost.
    (0..20).for_each(|cost| drop(desk.run(&format!("takings add cost {}", cost + 1))));
    desk.run("live on");
    hear(&mut desk, &[view]);
    let told = desk.run("live catch up").text;
    assert!(told.contains("It had reached Game 3: Finale, with 2 calls."), "{told}");
    assert_eq!(desk.run("calls").text, "2 calls: B5 B6");
    assert_eq!(desk.try_run("next game").code, Some(Code::UnknownGame));
    desk.reopens();
}

#[test]
fn the_host_may_carry_on_without_what_is_missing() {
    let (mut old, spare) = copied(&["next game"]);
    old.run("mark 7");
    let mut new = spare.take_over();
    hear(&mut new, &[old.view()]);
    assert!(new.run("live catch up none").text.contains("B7"));
    assert_eq!(new.state().game.call_count(), 0);
    new.run("draw");
}

#[test]
fn a_sale_that_a_door_sends_again_is_as_early_as_it_was_and_a_share_keeps_its_sum() {
    let (mut old, spare) = copied(&["next game", "prize 50%"]);
    let sale = |old: &mut Desk, book| {
        let mut sent = old.deed("door", sell(book));
        old.send("door", &sent).unwrap();
        sent["deed"]["again"] = true.into();
        sent
    };
    let early = sale(&mut old, "10");
    let [winner, latecomer] = [10, 11].map(|book| cards(&old, book, 0)[0]);
    cover(&mut old, &[winner, latecomer]);
    old.run(&format!("accept {winner}"));
    let late = sale(&mut old, "11");

    let mut new = spare.take_over();
    hear(&mut new, &[old.view()]);
    assert!(new.run("live catch up").text.contains("Accept that claim again"));
    for sent in [early, late] {
        new.send("door", &sent).unwrap();
    }
    new.run(&format!("accept {winner}"));
    assert_eq!(new.recorded().hall().awards(), old.recorded().hall().awards());
    assert_eq!(new.run("takings").text, old.run("takings").text);
    assert_eq!(new.run("check book 11").keys.verdict, Some(rules::verdict::Verdict::Late));
    new.reopens();
}

#[test]
fn a_jackpot_that_is_a_share_keeps_its_sum_without_the_desks_last_sales() {
    let (mut old, spare) = copied(&["next game", "jackpot 50% within 70"]);
    old.run("sell books 5-9");
    win(&mut old, 2, 0);
    let mut new = spare.take_over();
    hear(&mut new, &[old.view()]);
    new.run("live catch up");
    assert!(old.recorded().hall().awards()[0].jackpot);
    assert_eq!(new.recorded().hall().awards(), old.recorded().hall().awards());
}

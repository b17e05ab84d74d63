//! What each release answered and saved, which every later one must still give and open. The first is commit 611cfb8.

use std::fs;
use std::process::Command;

use serde::Deserialize;
use serde_json::Value;

/// Keys that have been added since the first. No other may appear unnoticed, since each is kept for good.
const ADDED: [&str; 2] = ["labels", "moved"];

#[derive(Deserialize)]
struct Evening {
    #[serde(default)]
    script: Vec<String>,
    #[serde(default)]
    replies: Vec<Value>,
    saved: String,
    questions: Vec<String>,
    answers: Vec<Value>,
}

fn evenings() -> Vec<Evening> {
    let lines = include_str!("released/evenings.jsonl").lines();
    let evenings: Vec<_> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(evenings.len(), 30);
    evenings
}

/// The replies to some lines, without their wording, in a hall that is empty or restored.
fn replies(saved: Option<&str>, lines: &[String]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("saved"), saved.unwrap_or_default()).unwrap();
    let first = if saved.is_some() { "restore saved" } else { "rules" };
    fs::write(folder.path().join("script"), format!("{first}\n{}", lines.join("\n"))).unwrap();
    let mut bingo = Command::new(env!("CARGO_BIN_EXE_bingo"));
    let output = bingo.args(["--json", "script"]).current_dir(&folder).output().unwrap();
    let mut replies = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    assert_eq!(replies.next().unwrap().unwrap()["ok"], true);
    let released = |mut reply: Value| {
        reply.as_object_mut().unwrap().remove("text");
        reply
    };
    replies.map(|reply| released(reply.unwrap())).collect()
}

fn assert_same(lines: &[String], actual: &[Value], released: &[Value]) {
    for ((line, actual), released) in lines.iter().zip(actual).zip(released) {
        let mut actual = actual.clone();
        let is_added = |key: &str| ADDED.contains(&key) && released.get(key).is_none();
        actual.as_object_mut().unwrap().retain(|key, _| !is_added(key));
        assert_eq!(&actual, released, "{line}");
    }
    assert_eq!(actual.len(), released.len());
}

#[test]
fn every_script_gives_the_same_keys_and_values() {
    for Evening { script, replies: released, .. } in evenings() {
        assert_same(&script, &replies(None, &script), &released);
    }
}

#[test]
fn every_saved_hall_opens_with_the_same_answers() {
    for Evening { saved, questions, answers, .. } in evenings() {
        assert_same(&questions, &replies(Some(&saved), &questions), &answers);
    }
}

#[test]
fn a_claim_that_was_accepted_again_after_a_step_back_is_paid_once() {
    let winners = &replies(Some(include_str!("released/stepped-back.bingo")), &["winners".into()]);
    let paid = winners[0]["paid"].as_array().unwrap().iter();
    let paid: Vec<_> =
        paid.map(|paid| ["stage", "card", "hundredths"].map(|key| paid[key].clone())).collect();
    assert_eq!(paid, [[1, 42, 1000], [2, 42, 2000]].map(|row| row.map(Value::from)));
}

/// They have books, takings, a raffle, several decks, prizes that are open at once, and pictures.
#[test]
fn the_second_releases_halls_open_with_the_same_answers() {
    let files = [include_str!("released/second.jsonl"), include_str!("released/fundraisers.jsonl")];
    let halls = Vec::from_iter(files.into_iter().flat_map(str::lines));
    assert_eq!(halls.len(), 9);
    for hall in halls {
        let Evening { saved, questions, answers, .. } = serde_json::from_str(hall).unwrap();
        assert_same(&questions, &replies(Some(&saved), &questions), &answers);
    }
}

#[test]
fn the_second_releases_deck_file_gives_the_same_cards() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/colours.deck");
    let lines = [&format!("define deck C from \"{file}\""), "use deck C", "display card 5"];
    let replies = replies(None, &lines.map(str::to_owned));
    assert_eq!(replies[0]["items"], 9);
    assert_eq!(replies[2]["columns"], serde_json::json!([[6, 4, 5], [3, 2, 1], [8, 7, 9]]));
}

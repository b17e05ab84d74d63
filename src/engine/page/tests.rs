//! The engine as the page sees it: JSON in, and JSON out.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{Engine, Surroundings};
use crate::console::KeptHall;

struct Browser;

impl crate::console::Calendar for Browser {
    fn day(&self, stamp: Option<&str>) -> String {
        stamp.map_or("2026-01-01", |stamp| &stamp[..10]).to_owned()
    }
}

#[rustfmt::skip]
impl Surroundings for Browser {
    fn has_file(&self, name: &str) -> bool { name != "missing" }
    fn kept(&self) -> Vec<KeptHall> { Vec::new() }
    fn import_memory(&self) -> String { String::new() }
    fn is_following(&self) -> bool { false }
    fn address(&self) -> String { "https://example.org/".into() }
    fn shared_address(&self) -> Option<String> { None }
    fn now(&self) -> String { "2026-01-01T00:00:00Z".into() }
    fn local_time(&self, stamp: &str) -> String { stamp.into() }
    fn entropy(&self) -> [u8; 32] { [7; 32] }
    fn progress(&self, _: f64) {}
}

/// Card 42 wins a line with these.
const ROW: &str = "mark 3 17 45 57 73";

impl Engine {
    fn ask(&mut self, name: &str, details: Value) -> Value {
        let request = serde_json::from_value(json!({name: details})).unwrap();
        json!(self.answer(request))[name].take()
    }

    fn desk(&mut self) -> Value {
        self.ask("desk", Value::Null)
    }

    fn typed(&mut self, line: &str) -> Value {
        self.ask("run", json!({"line": line}))
    }

    fn press(&mut self, press: Value) -> Value {
        let line = self.ask("line", press);
        self.typed(line.as_str().unwrap())
    }

    /// Opens the room, and has these phones join by name.
    fn seat(&mut self, names: &[&str]) {
        assert_eq!(self.typed("live on")["need"]["need"], "relay");
        let code = wire::Station::new("secret", [0; 32], 0, 0).code().to_string();
        self.ask("resume", json!({"Ok": {"secret": "secret", "code": code}}).to_string().into());
        names.iter().for_each(|name| drop(self.post(name, json!({"join": name}))));
    }

    fn post(&mut self, phone: &str, body: Value) -> Value {
        let requests = [json!({"phone": phone, "at": 0, "body": body.to_string()})];
        self.ask("takePost", json!({"calls": [], "requests": requests}))["outcome"].take()
    }
}

fn after(lines: &[&str]) -> Engine {
    let mut engine = Engine::new(Rc::new(Browser));
    for line in lines {
        assert_eq!(engine.typed(line)["replies"][0]["ok"], true, "{line}");
    }
    engine
}

#[test]
fn a_hall_opens_again_from_what_its_lines_gave_to_store() {
    let mut engine = after(&[]);
    let mut stored = engine.ask("journal", Value::Null).as_str().unwrap().to_owned();
    for line in ["add user Ann deal 2", "draw", "draw", "undo"] {
        stored += engine.typed(line)["journal"].as_str().unwrap();
    }
    let loose = engine.typed("random")["effects"][0]["stored"].take();
    let mut other = after(&[]);
    assert_eq!(other.ask("open", json!({"journal": stored, "loose": loose})), Value::Null);
    assert_eq!(other.desk(), engine.desk());
    assert_eq!(other.ask("loose", Value::Null), engine.ask("loose", Value::Null));
    assert_eq!(json!(other.console.loose), json!(engine.console.loose));

    let damaged = json!({"journal": stored.replace("undo", "redo"), "loose": ""});
    assert_eq!(other.ask("open", damaged)["is_newer"], false);
    assert_eq!(other.desk()["room"]["calls"].as_array().unwrap().len(), 2);
}

#[test]
fn an_outcome_says_what_its_command_is_and_why_auto_call_must_pause() {
    let mut engine = after(&["add card 42"]);
    for (line, kind, is_evident, pause) in [
        ("mark 1", "call", false, None),
        ("add user Ann", "other", false, None),
        ("check 42", "claim", true, Some("there was a claim")),
        ("check nobody", "claim", true, Some("there was a claim")),
        ("unmark 1", "other", false, Some("a call was taken back")),
        ("show welcome", "other", true, Some("the big screen is showing something else")),
        ("set title Fair", "other", false, None),
        (ROW, "call", false, Some("there is a winner")),
        ("show winners", "other", true, None),
        ("new game", "other", false, Some("the game has ended")),
        ("save hall.bingo", "save", false, None),
        ("new hall 30", "other", false, Some("another hall was opened")),
        (
            &format!("mark {}", words::wording::joined(1..=30, " ")),
            "call",
            false,
            Some("no ball is left"),
        ),
    ] {
        let outcome = engine.typed(line);
        let found = json!([outcome["kind"], outcome["is_evident"], outcome["pause"]]);
        assert_eq!(found, json!([kind, is_evident, pause]), "{line}");
    }
}

#[test]
fn a_shout_pauses_auto_call_and_is_not_passed_over_without_a_word() {
    let mut engine = after(&["pattern line then full-house"]);
    engine.seat(&["Ann", "Bob"]);
    for name in ["Ann", "Bob"] {
        let card = engine.ask("cards", json!({"search": "", "holder": name, "page": 0}));
        let column = &card["items"][0]["numbers"].as_array().unwrap()[..5];
        engine.press(json!({"mark": words::wording::joined(column, " ")}));
    }
    let calls = engine.desk()["room"]["calls"].as_array().unwrap().len();
    for name in ["Ann", "Bob"] {
        assert_eq!(engine.post(name, json!({"shout": [1, calls]}))["pause"], "there was a shout");
    }
    let mut desk = engine.desk();
    assert_eq!(desk["progress"]["passed_shout"], Value::Null);
    assert!(desk["progress"]["stage_unfinished"].is_string());

    engine.press(desk["live"]["shouts"][1]["accept"].take());
    let passed = engine.desk()["progress"]["passed_shout"].take();
    assert!(passed.as_str().unwrap().starts_with("Ann has shouted for Any line"), "{passed}");
}

#[test]
fn a_sum_in_a_field_is_read_by_the_hosts_language() {
    let price = json!({"set": {"bookPrice": "1.000"}});
    assert!(after(&[]).ask("fault", price.clone()).as_str().unwrap().contains("ambiguous"));
    assert_eq!(after(&[]).ask("thing", json!("£10 voucher")), "£10 voucher");
    assert_eq!(after(&[]).ask("thing", json!("£10")), Value::Null);
    words::speak(
        "de".to_owned().try_into().unwrap(),
        Some(include_str!("../../words/languages/de.ftl")),
    );
    assert_eq!(after(&[]).ask("line", price), "set price book 1000");
}

#[test]
fn the_rules_that_the_desk_shows_change_nothing_when_sent_back() {
    let rules = "rules pattern line prize \"20\" and four-corners prize 50% then full-house prize 7.50 \
        jackpot 100 within 40 step 10 plus 1 carried 2 wild odd-even only 1-9";
    let mut engine = after(&[rules]);
    let form = engine.desk()["rules"].take();
    engine.typed("undo");
    assert_eq!(engine.press(json!({"rules": form}))["replies"][0]["ok"], true);
    assert_eq!(engine.desk()["rules"], form);
}

#[test]
fn each_list_is_previewed_as_the_terminal_reads_it() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/lists");
    let file = |name: &str| std::fs::read(format!("{folder}/{name}")).unwrap();
    let lists: Value = serde_json::from_slice(&file("expected.json")).unwrap();
    for (name, list) in ["read", "refused"].iter().flat_map(|part| lists[part].as_object().unwrap())
    {
        let mut engine = after(&[&format!("new hall {}", list["game"].as_u64().unwrap_or(75))]);
        let press = json!({"import": {"file": name}});
        let need = engine.ask("importNeed", press.clone());
        let (_, form): (String, _) = serde_json::from_str(need["job"].as_str().unwrap()).unwrap();
        let read = json!(files::reader::read(name, &file(name), &form, "en-GB")).to_string();
        let view = engine.ask("importPreview", json!({"press": press, "read": read}));
        let all = |key| view[key].as_array().into_iter().flatten();
        if lists["refused"].get(name).is_some() {
            let mut why = all("faults").map(|fault| &fault["text"]).chain(view.get("refused"));
            let says = list["says"].as_str().unwrap();
            assert!(why.any(|why| why.as_str().unwrap().contains(says)), "{name}: {view}");
            continue;
        }
        let new = all("new").map(|player| (player["name"].as_str().unwrap(), &player["gets"]));
        assert_eq!(json!(std::collections::BTreeMap::from_iter(new)), list["players"], "{name}");
        let cards = list["cards"].as_array().map_or(name.starts_with("id-").into(), Vec::len);
        assert_eq!(all("faces").filter(|face| !face["id"].is_null()).count(), cards, "{name}");
    }
}

#[test]
fn numbered_cards_are_the_same_each_time_and_are_nobody_elses() {
    let batch = |engine: &mut Engine, count: &str, after: u64| {
        let press = json!({"print": {"what": {"fresh": count}, "file": "a.pdf"}});
        engine.ask("newBatch", json!({"press": press, "after": after}))
    };
    let mut engine = after(&["add user Ann", "print 1-14 to a.pdf play", "give 3 to Ann"]);
    let again = batch(&mut engine, "14", 0);
    assert_eq!(
        json!([again["ids"], again["unsold"], again["is_printed"]]),
        json!(["1-14", "", true])
    );
    assert_eq!(engine.desk()["settings"]["declare"], "claim");
    engine.typed("add card 16 to Ann");
    assert_eq!(batch(&mut engine, "3", 14)["ids"], "15 17-18");
    assert!(batch(&mut engine, "20001", 0)["refused"].is_string());

    // Some of these have the same numbers as an earlier one.
    let mut engine = after(&["new hall 30"]);
    let quick = batch(&mut engine, "5000", 0);
    let ids = quick["ids"].as_str().unwrap();
    assert!(quick["count"] == 5000 && ids.starts_with("1-") && ids.contains(' '), "{ids}");
}

#[test]
fn paper_has_the_coming_date_and_takings_that_of_their_evening() {
    let printed = |engine: &mut Engine, what: Value| {
        let job = engine.ask("job", json!({"print": {"what": what, "file": "a.pdf"}}));
        job["json"].as_str().unwrap().to_owned()
    };
    let books = json!({"books": {"count": "2", "cards": ""}});
    let mut engine = after(&["plan A pattern line", "set date 2026-1-9"]);
    assert!(printed(&mut engine, books.clone()).contains(r#""date":"2026-01-09""#));
    assert!(printed(&mut engine, json!({"cards": "1"})).contains(r#""date":null"#));
    assert_eq!(engine.ask("date", Value::Null), "2026-01-09");
    for line in ["draw", "new evening"] {
        engine.typed(line);
    }
    assert!(
        printed(&mut engine, json!({"takings": {"evening": 1}})).contains("Takings of 2026-01-01")
    );
    engine.typed("set date 2025-12-31");
    assert!(printed(&mut engine, books).contains(r#""date":null"#));
    assert_eq!(engine.typed("set date 2026-02-29")["replies"][0]["code"], "bad-number");
}

#[test]
fn the_lobby_names_the_first_who_join_until_the_first_ball() {
    let (mut engine, names) = (after(&[]), Vec::from_iter((1..=65).map(|n| format!("P{n}"))));
    engine.seat(&Vec::from_iter(names.iter().map(String::as_str)));
    let live = engine.ask("audience", Value::Null)["live"].take();
    assert_eq!((&live["joined"], &live["more"]), (&json!(names[..40]), &json!(20)));
    engine.typed("draw");
    assert_eq!(engine.ask("audience", Value::Null)["live"]["joined"], json!([]));
}

#[test]
fn every_typed_file_that_the_page_lacks_is_asked_for_and_may_have_another_name() {
    for line in [
        "load missing",
        "open missing",
        "import missing",
        "restore missing",
        "salvage missing",
        "define deck Zoo from missing",
        "set logo missing",
        "set picture Hamper missing",
        "add sponsor missing",
        "print 1 to cards.pdf centre-picture missing",
    ] {
        let mut engine = after(&[]);
        let asked = json!({"effect": "need-file", "name": "missing"});
        assert_eq!(engine.typed(line)["effects"][0], asked, "{line}");
        let again = engine.ask("withFile", json!({"line": line, "name": "other"}));
        assert_eq!(again["typed"], line.replace("missing", "other"));
    }
}

#[test]
fn what_a_command_does_to_the_phones_is_told() {
    let mut engine = after(&["live cards 2"]);
    engine.seat(&["Ann"]);
    for (line, told) in [
        ("live cards 0", "Players whose cards have changed: 1."),
        ("new hall 75 pattern line no-caller", "Closed the live room."),
        ("auto", "has no caller"),
    ] {
        let text = engine.typed(line)["replies"][0]["text"].take();
        assert!(text.as_str().unwrap().contains(told), "{text}");
    }
}

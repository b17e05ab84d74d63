//! Helpers: who becomes one, what each may do, and that nothing is done twice.

use reply::Code;
use serde_json::{Value, json};
use wire::Invitation;

use super::Desk;
use super::books::{cards, cover, evening};
use super::live::request;
use crate::live::Post;

impl Desk {
    pub fn invite(&mut self, role: &str) -> String {
        let link = self.run(&format!("live helper {role}")).keys.link.unwrap();
        Invitation::parse(&link).unwrap().pass.unwrap()
    }

    /// Makes each phone a helper in the role that its name starts with.
    pub fn with_crew(mut self, phones: &[&str]) -> Self {
        for phone in phones {
            let pass = self.invite(phone.trim_end_matches(char::is_numeric));
            assert_eq!(self.post(phone, 0, json!({"help": {"pass": pass}})), None);
        }
        self
    }

    /// Gives what a helper is told, once it has asked this.
    pub fn help(&mut self, phone: &str, mut help: Value) -> Value {
        help["pass"] = "".into();
        self.post(phone, 0, json!({ "help": help }));
        self.letter_to(phone)["helper"].take()
    }

    /// A deed with a new id, for the moment that the helper is shown now.
    pub fn deed(&self, phone: &str, does: Value) -> Value {
        let told = &self.letter_to(phone)["helper"];
        let id = told["outcome"]["id"].as_u64().unwrap_or(0) + 1;
        json!({"deed": {"id": id, "saw": told["moment"], "during": told["during"], "does": does}})
    }

    pub fn send(&mut self, phone: &str, deed: &Value) -> Result<String, String> {
        let outcome = self.help(phone, deed.clone())["outcome"].take();
        let text = outcome["text"].as_str().unwrap_or_default().to_owned();
        if outcome["ok"] == true { Ok(text) } else { Err(text) }
    }

    pub fn does(&mut self, phone: &str, does: Value) -> Result<String, String> {
        self.send(phone, &self.deed(phone, does))
    }
}

pub fn sell(books: &str) -> Value {
    json!({"sell": {"what": {"numbers": books}}})
}

fn crewed() -> Desk {
    let mut desk = evening().with_crew(&["door1", "door2", "checker", "caller", "spare"]);
    desk.run("next game");
    desk
}

#[test]
fn a_link_admits_one_device_once_and_no_players_pass_will_do() {
    let mut desk = evening();
    let pass = desk.invite("door");
    assert!(!desk.state().live.lobby.door, "a room that is opened for helpers invites no player");
    desk.run("add user Ann");
    let (anns, guess) = (desk.pass("Ann"), format!("0-{}", "0".repeat(20)));
    for wrong in [anns, guess, String::new()] {
        let note = desk.post("eve", 0, json!({"help": {"pass": wrong}})).unwrap();
        assert!(note.contains("no longer works"), "{note}");
    }
    assert!(desk.post("ann", 0, json!({ "ask": pass })).is_some(), "nor does it seat a player");
    let asked = json!({"help": {"pass": pass}});
    assert_eq!([desk.post("door", 0, &asked), desk.post("door", 0, &asked)], [None, None]);
    assert!(desk.post("eve", 0, &asked).unwrap().contains("works only once"));

    let deed = desk.deed("door", sell("1"));
    desk.run("live dismiss door 1");
    for phone in ["eve", "door"] {
        assert_eq!(desk.help(phone, deed.clone()), Value::Null);
    }
    assert!(!desk.state().has_sold());
    assert_eq!(desk.letter_to("door")["seat"], "removed");
    assert_ne!(desk.invite("door"), pass);
    (1..rules::limits::HELPERS).for_each(|_| drop(desk.invite("checker")));
    assert_eq!(desk.try_run("live helper door").code, Some(Code::Limit));
    desk.reopens();
}

#[test]
fn no_role_can_do_anothers_job_whatever_it_sends() {
    let mut desk = crewed();
    desk.run("sell books 1-2");
    desk.run("live checkers accept on");
    let card = cards(&desk, 1, 0)[0];
    cover(&mut desk, &[card]);
    let jobs = [
        ("door", vec![sell("3"), json!({"refund": {"numbers": "2"}})]),
        ("checker", Vec::from_iter(["send", "show", "accept"].map(|what| json!({ what: card })))),
        ("caller", Vec::from_iter(["draw", "step", "undo", "auto", "pause"].map(Value::from))),
    ];
    let entries = desk.entries();
    for phone in ["door1", "checker", "caller", "spare"] {
        let others = jobs.iter().filter(|(role, _)| !phone.starts_with(role));
        for does in others.flat_map(|(_, deeds)| deeds) {
            assert!(desk.does(phone, does.clone()).unwrap_err().contains("job"), "{phone} {does}");
        }
        for text in [json!({"typed": "draw"}), json!({"mark": "1\nnew hall"}), sell("3 to Ann")] {
            assert!(desk.does(phone, text).is_err());
        }
        assert_eq!(desk.post(phone, 0, json!({"join": "Eve"})), None);
        let copied =
            json!({"copied": {"text": {"bytes": 0, "mark": 0}, "pictures": 0, "bytes": 0}});
        assert_eq!(desk.help(phone, copied).to_string().contains("secret"), phone == "spare");
    }
    assert_eq!(desk.entries(), entries);
}

#[test]
fn what_was_paid_ahead_is_in_nobodys_cash_box() {
    let mut desk = crewed().with_file("orders.csv", "Name,Qty\nAnn,4");
    for line in ["import orders.csv books", "sell books 20", "unsell books 1"] {
        desk.run(line);
    }
    desk.does("door1", json!({"refund": {"numbers": "2"}})).unwrap();
    let takings = desk.run("takings").text;
    for line in ["The desk has taken 6,", "Door 1 has taken -6,", "orders came to 18,"] {
        assert!(takings.contains(line), "{takings}");
    }
}

#[test]
fn two_doors_never_sell_one_book_and_each_has_its_own_cash() {
    let mut desk = crewed();
    let both = ["door1", "door2"].map(|phone| {
        let mut help =
            desk.deed(phone, json!({"sell": {"what": {"numbers": "1 to 3"}, "to": "Ann"}}));
        help["pass"] = "".into();
        request(phone, 0, json!({ "help": help }))
    });
    desk.take_post(&Post { requests: both.into(), ..Post::default() });
    let told = desk.letter_to("door2")["helper"]["outcome"].take();
    assert_eq!(
        (&told["ok"], told["text"].as_str().unwrap().contains("Ann")),
        (&json!(false), true)
    );

    desk.does("door2", sell("10-11")).unwrap();
    desk.does("door2", json!({"sell": {"what": {"numbers": "12", "game": "Finale"}}})).unwrap();
    desk.run("sell books 20");
    // The money comes out of the box of whoever pays it back.
    desk.does("door2", json!({"refund": {"numbers": "3"}})).unwrap();
    desk.run("unsell books 11");
    let cash = ["door1", "door2"].map(|phone| desk.help(phone, json!({}))["job"]["cash"].take());
    assert_eq!(cash, ["18", "7.50"]);
    let takings = desk.run("takings");
    assert_eq!(takings.keys.sales, Some(2550));
    for line in ["The desk has taken 0,", "Door 1 has taken 18,", "Door 2 has taken 7.50,"] {
        assert!(takings.text.contains(line), "{}", takings.text);
    }
    let found = desk.help("door2", json!({"look": "an"}))["job"]["sales"].take();
    assert_eq!((&found[0]["numbers"], &found[0]["buyer"]), (&json!("1-2"), &json!("Ann")));
    assert!(desk.run("history").text.contains("Door 2: Took back book 3"));
    desk.reopens();
}

#[test]
fn a_repeat_does_a_thing_once_even_after_a_reload() {
    let mut desk = crewed();
    let (sale, draw) = (desk.deed("door1", sell("1")), desk.deed("caller", "draw".into()));
    let first = [desk.send("door1", &sale), desk.send("caller", &draw)];
    // Both would be in order again.
    desk.run("unsell books 1");
    desk.run("undo");
    desk.run("undo");
    desk.run("unsell books 1");
    let entries = desk.entries();
    assert_eq!([desk.send("door1", &sale), desk.send("caller", &draw)], first);
    desk.reload();
    assert!(desk.send("door1", &sale).is_ok() && desk.send("caller", &draw).is_ok());
    assert_eq!(desk.entries(), entries);

    desk.run("sell books 5");
    let refused = desk.deed("door1", sell("5"));
    desk.send("door1", &refused).unwrap_err();
    desk.run("unsell books 5");
    desk.send("door1", &refused).unwrap_err();
}

#[test]
fn a_request_that_saw_another_moment_is_refused() {
    let mut desk = crewed();
    let (draw, sale) = (desk.deed("caller", "draw".into()), desk.deed("door1", sell("1")));
    desk.run("draw");
    desk.run("set price book 7");
    assert!(desk.send("caller", &draw).unwrap_err().contains("moved on"));
    assert!(desk.send("door1", &sale).unwrap_err().contains("price"));
    assert_eq!((desk.state().game.call_count(), desk.state().has_sold()), (1, false));
}

#[test]
fn no_undo_takes_back_a_doors_sale_or_anothers_change() {
    let mut desk = crewed();
    desk.does("caller", "draw".into()).unwrap();
    desk.does("door1", sell("1")).unwrap();
    desk.does("caller", "undo".into()).unwrap();
    assert_eq!((desk.state().game.call_count(), desk.state().roster.card_count()), (0, 2));
    desk.run("draw");
    desk.does("caller", "undo".into()).unwrap_err();
    desk.does("door1", sell("2")).unwrap();
    desk.run("undo");
    assert_eq!(desk.run("takings").keys.sales, Some(1200));

    for step in ["unsell books 1", "new evening"] {
        desk.run(step);
        desk.run("print books 2 to more.pdf");
        let first = desk.state().unsold(hall::Goods::Books).iter().next().unwrap();
        desk.does("door2", sell(&first.to_string())).unwrap();
        let refusal = desk.try_run("undo");
        assert!(refusal.code == Some(Code::InUse) && refusal.text.contains("Door 2"), "{step}");
    }
    desk.reopens();
}

#[test]
fn a_checker_accepts_only_if_the_host_allows_and_never_a_prize_that_has_gone() {
    let mut desk = crewed();
    desk.run("sell books 1-2");
    let [card, other] = [1, 2].map(|book| cards(&desk, book, 0)[0]);
    let look =
        |desk: &mut Desk, typed: &str| desk.help("checker", json!({ "look": typed }))["job"].take();
    assert_eq!(look(&mut desk, "1")["found"]["check"]["verdict"], "no-win");
    assert!(look(&mut desk, "Zed")["problem"].as_str().unwrap().contains("Zed"));
    desk.does("checker", json!({ "send": card })).unwrap_err();
    cover(&mut desk, &[card]);
    assert_eq!(look(&mut desk, "book 1")["has_claim"], true);
    for _ in 0..2 {
        desk.does("checker", json!({ "send": card })).unwrap();
    }
    assert_eq!(desk.recorded().hall().shouts(&|_| true).count(), 1);
    assert!(desk.does("checker", json!({ "accept": card })).unwrap_err().contains("Only the desk"));
    desk.run("live checkers accept on");
    assert!(desk.does("checker", json!({ "accept": card })).unwrap().contains("10"));
    desk.does("checker", json!({ "accept": card })).unwrap_err();
    assert!(desk.does("caller", "draw".into()).unwrap_err().contains("First press"));
    cover(&mut desk, &[other]);
    desk.does("checker", json!({ "accept": other })).unwrap_err();
    assert_eq!(desk.run("takings").keys.prizes, Some(1000));
    assert_eq!(desk.recorded().hall().awards()[0].shares.len(), 1);
}

#[test]
fn a_remote_draws_no_ball_where_there_is_a_cage() {
    let mut desk = crewed();
    for (does, calls) in [(json!("draw"), 0), (json!({"mark": " b 7"}), 1)] {
        let mut help = desk.deed("caller", does);
        help["pass"] = "".into();
        let requests = vec![request("caller", 0, json!({ "help": help }))];
        desk.take_post(&Post { requests, has_cage: true, ..Post::default() });
        assert_eq!(desk.state().game.call_count(), calls);
    }
}

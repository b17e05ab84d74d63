//! What a file that is passed on leaves out, and what it must not turn into.

use hall::journal::{RecordedHall, without_secrets};

use super::books::{after, state};
use super::claiming::paid;
use super::live::room;

#[test]
fn a_saved_file_has_no_secret_and_pays_the_same() {
    let mut desk = room(&["live on relay wss://me:hush@example.org", "set declare auto"]);
    desk.run("mark 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    desk.join("Ann");
    let old = state(&desk).live.room.clone().unwrap();
    desk.run("live new link");
    let new = state(&desk).live.room.clone().unwrap();
    for (line, has_secrets) in [("export room file", true), ("save file", false)] {
        desk.run(line);
        let text = String::from_utf8(desk.file("file").to_vec()).unwrap();
        for secret in [&old.secret, &old.code, &new.secret, &new.code, "hush"] {
            assert_eq!(text.contains(secret), has_secrets, "{line}");
        }
    }
    assert!(desk.run("restore file").text.contains("does not hold its live room's link"));
    assert_eq!((paid(&mut desk), state(&desk).roster.card_count()), (vec![], 1));
    desk.run("live on");
    assert_ne!(state(&desk).live.room.as_ref().unwrap().secret, new.secret);
    assert_eq!(state(&desk).seated().count(), 0);
}

#[test]
fn a_damaged_hall_loses_its_secrets_and_keeps_its_damage() {
    let desk = room(&["add user Ann", "add user Bob", "live new link"]);
    let damaged = desk.recorded().journal().saved().replace("Bob", "Rob");
    let passed_on = without_secrets(&damaged);
    assert!(!passed_on.contains(&state(&desk).live.room.as_ref().unwrap().secret));
    let line = |text| RecordedHall::open(text).err().unwrap().line;
    assert_eq!(line(&passed_on), line(&damaged));
}

#[test]
fn no_export_has_a_formula_where_a_spreadsheet_splits_at_semicolons() {
    let text = "a;=1+1;b";
    let mut desk = after(&[
        &format!("set currency \"{text}\""),
        &format!("plan \"{text}\" pattern line prize \"{text}\""),
        &format!("add user \"{text}\""),
        &format!("add card 42 to \"{text}\""),
        &format!("takings add cost 5 \"{text}\""),
        &format!("raffle tickets \"{text}\" 1 for \"{text}\""),
        "mark 3 17 45 57 73",
    ]);
    for what in ["report", "reports", "takings", "links", "cards"] {
        desk.run(&format!("export {what} file.csv"));
        let csv = String::from_utf8(desk.file("file.csv").to_vec()).unwrap();
        assert!(csv.contains("a;'=1+1;b") && !csv.contains(";="), "{csv}");
    }
    ["new hall", "import file.csv"].iter().for_each(|line| drop(desk.run(line)));
    assert_eq!(desk.run("display").keys.users.unwrap()[0].name.as_str(), text);
}

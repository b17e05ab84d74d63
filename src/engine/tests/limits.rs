//! Each limit, at it and one past it.

use reply::Code;
use rules::variant::Variant;

use super::Desk;

fn desk() -> Desk {
    Desk::new(Variant::Ball75, 1)
}

#[track_caller]
fn edge(desk: &mut Desk, at: &str, past: &str, limit: &str) {
    desk.run(at);
    let entries = desk.recorded().journal().entries().len();
    let reply = desk.try_run(past);
    assert!(reply.code == Some(Code::Limit) && reply.text.contains(limit), "{}", reply.text);
    assert_eq!(desk.recorded().journal().entries().len(), entries);
}

fn script(count: usize, line: impl Fn(usize) -> String) -> Desk {
    desk().with_file("script", (0..count).map(|place| line(place) + "\n").collect::<String>())
}

#[test]
fn cards() {
    edge(&mut desk(), "deal 1e6", "add card 1", "1,000,000");
    edge(&mut Desk::new(Variant::Ball30, 1), "deal 100,000", "deal 1", "100,000");
    edge(&mut desk(), "add card 999999999999999", "add card 0-999999999999998", "1,000,000");
    edge(&mut desk(), "print 1-20000 to a.pdf", "print 1-20001 to a.pdf", "20,000");
}

#[test]
fn users_and_names() {
    edge(
        &mut script(100_000, |n| format!("add user u{n}")),
        "load script",
        "add user more",
        "100,000",
    );
    edge(
        &mut desk(),
        &format!("add user {}", "é".repeat(64)),
        &format!("add user {}", "é".repeat(65)),
        "64",
    );
}

#[test]
fn simulations() {
    edge(&mut desk(), "sim 1e6 1e10", "sim 1,000,001 1", "1,000,000");
    edge(&mut desk(), "odds 1e6", "sim 1 10000000001", "10,000,000,000");
}

#[test]
fn stages_games_and_patterns() {
    let stages = |count| format!("pattern {}", vec!["line"; count].join(" then "));
    edge(&mut desk(), &stages(12), &stages(13), "12");
    edge(
        &mut script(200, |n| format!("plan g{n} pattern line")),
        "load script",
        "plan more pattern line",
        "200",
    );
    let define = |n| format!("define pattern p{n} #..../...../...../...../.....");
    edge(&mut script(500, define), "load script", &define(500), "500");
}

#[test]
fn files() {
    let comment = |bytes| vec![b'#'; bytes];
    edge(
        &mut desk().with_file("at", comment(64 << 20)).with_file("past", comment((64 << 20) + 1)),
        "load at",
        "load past",
        "64 MiB",
    );
}

#[test]
fn loads() {
    let mut deep = (0..16)
        .fold(desk(), |desk, n| desk.with_file(&n.to_string(), format!("load {}", n + 1)))
        .with_file("16", "draw");
    deep.run("load 1");
    assert!(!deep.try_run("load 0").ok);
    assert_eq!(deep.recorded().hall().state().game.call_count(), 1);

    let pauses = "pause\n".repeat(1_999_999);
    let mut long = desk()
        .with_file("at", format!("{pauses}add user Ann"))
        .with_file("past", format!("{pauses}add user Bo\nadd user Cy"));
    long.run("load at");
    assert_eq!(long.try_run("load past").code, Some(Code::Limit));
    // The lines that ran stay.
    assert_eq!(long.recorded().hall().state().roster.user_count(), 2);
}

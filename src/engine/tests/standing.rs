//! Who is close, against measuring every card afresh, while cards come and go among others.

use hall::{BEST, Hall};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::ball::{Ball, BallSet};
use rules::card::Card;
use rules::id::CardId;
use rules::variant::Variant;

use super::Desk;

fn expect_standing(hall: &Hall, ids: &[CardId], context: &str) {
    let (state, game) = (hall.state(), &hall.state().game);
    let cards = Vec::from_iter(ids.iter().map(|&id| (id, state.roster.face(id).unwrap())));
    let seated = Vec::from_iter(hall.scoreboard().seats().map(|seat| (seat.id, seat.card())));
    assert_eq!(seated, cards, "{context}");

    let stages = Vec::from_iter(game.round());
    let distances = |card: &Card| {
        let marks = game.marks(card);
        Vec::from_iter(stages.iter().map(|&stage| game.patterns()[stage].distance(card, marks)))
    };
    let (mut by_distance, mut ending) = (Vec::new(), BallSet::EMPTY);
    for (id, card) in cards.iter().filter(|&&(id, _)| game.rules().counts(id)) {
        let distances = distances(card);
        let away = distances.iter().map(|&(away, _)| away).min().unwrap();
        by_distance.push((*id, away));
        let needs = distances.iter().filter(|_| away == 1).flat_map(|&(_, cells)| cells.iter());
        ending = ending | card.balls_in(needs.collect()).collect();
    }
    by_distance.sort_by_key(|&(_, away)| away);
    let at = |wanted| by_distance.iter().filter(move |&&(_, away)| away == wanted);

    let standing = hall.scoreboard().standing(game, &stages);
    assert_eq!(standing.counting, by_distance.len() as u64, "{context}");
    assert_eq!(standing.away, [0, 1, 2, 3].map(|away| at(away).count() as u64), "{context}");
    assert_eq!(standing.complete, Vec::from_iter(at(0).take(BEST).map(|&(id, _)| id)), "{context}");
    let best = by_distance.iter().copied().filter(|&(_, away)| away > 0).take(BEST);
    assert_eq!(standing.best, Vec::from_iter(best), "{context}");
    assert_eq!(standing.ending, ending, "{context}");
}

#[test]
fn the_standing_is_that_of_the_cards_in_play() {
    let games = [
        (Variant::Ball75, "pattern line"),
        (Variant::Ball75, "pattern four-corners and triple-line"),
        (Variant::Ball90, "pattern early-five and line and full-house"),
        (Variant::Ball80, "only 1-1100, 1520-1530"),
        (Variant::Ball30, "pattern line"),
    ];
    for (seed, (variant, rules)) in (0..20).zip(games.into_iter().cycle()) {
        let (mut desk, mut rng) = (Desk::new(variant, seed), ChaCha8Rng::seed_from_u64(seed));
        desk.run("add card 1020-1030");
        desk.run(rules);
        for step in 0..120 {
            // Lone cards share a block of their page, and runs cross pages.
            let first = rng.random_range(1..if step % 2 == 0 { 2100 } else { 40_000 });
            let last = first + [0, 0, 2, 17, 300][rng.random_range(0..5)];
            let held =
                desk.recorded().hall().scoreboard().seats().nth(first % 40).map(|seat| seat.id);
            let line = match (rng.random_range(0..10), held) {
                (0..3, _) => format!("add card {first}-{last}"),
                (3, Some(id)) => format!("remove card {id}"),
                (4, Some(id)) => format!("remove card {id}-{}", id.number() + 9),
                (5, _) => "undo".to_owned(),
                _ => "draw".to_owned(),
            };
            desk.try_run(&line);
            let hall = desk.recorded().hall();
            let ids = Vec::from_iter(hall.state().roster.runs().flat_map(|run| run.ids.iter()));
            expect_standing(hall, &ids, &format!("seed {seed}, step {step}: {line}"));
        }
    }
}

#[test]
fn a_number_outside_its_usual_column_is_daubed() {
    let ticket = "90,.,20,.,40,.,60,.,1\n.,10,.,30,.,50,.,70,2\n89,11,21,31,41,.,.,.,.\n";
    let mut desk = Desk::new(Variant::Ball90, 1).with_file("ticket.csv", ticket);
    for line in ["add card 100-150", "import ticket.csv", "pattern line", "mark 20 40 60 1"] {
        desk.run(line);
    }
    let winners = desk.run("mark 90").keys.winners.unwrap();
    let won_with = |cells: &[Ball]| Vec::from_iter(cells.iter().map(|ball| ball.number()));
    assert!(winners.iter().any(|winner| won_with(&winner.cells) == [90, 20, 40, 60, 1]));
}

//! Random evenings against the model: every payout is right, and none changes untold.

use std::collections::BTreeMap;

use hall::{Money, Prize};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reply::{Paid, Reply};
use rules::variant::Variant;
use words::wording::joined;

use super::Desk;
use super::model::{Model, PLAN, Payout, Target, Who};

const EVENINGS: u64 = 400;
const PLAYERS: [&str; 3] = ["Ann", "Bo", "Cy"];
const TICKET_PATTERNS: [&str; 4] = ["line", "top-line", "four-corners", "three-in-a-row"];
const PATTERNS: [&str; 4] = ["line", "any-row", "four-corners", "double-line"];

fn payout(game: u32, paid: &Paid) -> Payout {
    let (card, holder) =
        (paid.card.map(|id| id.number()), paid.user.as_ref().map(ToString::to_string));
    (game, paid.stage.into(), paid.jackpot, card, holder, paid.call, paid.hundredths)
}

fn sorted(mut payouts: Vec<Payout>) -> Vec<Payout> {
    payouts.sort();
    payouts
}

/// A command, and the model as it is if the command changes anything.
fn any_command(old: &Model, is_live: bool, rng: &mut ChaCha8Rng) -> (String, Model) {
    let mut model = old.clone();
    let (id, name, on) = (rng.random_range(1..14), *PLAYERS.choose(rng).unwrap(), rng.random());
    let switch = |off, on_word| if on { on_word } else { off };
    let any_ball = rng.random_range(1..=75);
    // Mistakes in the latest calls move the most prizes.
    let late = old.calls.len().saturating_sub(rng.random_range(1..8));
    let called = old.calls.get(late).map_or(any_ball, |call| call.0);
    let (round, stage) = (old.round(), rng.random_range(old.round()));
    let pattern = old.targets[stage].pattern;
    // Where one stage is played it need not be named, and where several are, a card's claim can be for all.
    let named = if round.len() > 1 || on { format!("stage {}", stage + 1) } else { String::new() };
    let (meant, some) = if on { (stage..stage + 1, named.as_str()) } else { (round.clone(), "") };
    let lacks = |way: &Vec<u16>| way.iter().filter(|&&ball| old.call_of(ball).is_none()).count();
    let nearest = |id| old.ways(pattern, id).into_iter().min_by_key(lacks).unwrap();
    let line = match rng.random_range(0..if old.plan.is_some() { 116 } else { 100 }) {
        0..22 => {
            let balls = if on { nearest(id) } else { vec![any_ball] };
            balls.iter().for_each(|&ball| model.call(ball));
            format!("mark {}", joined(balls, " "))
        }
        22..38 => {
            let winning: Vec<_> =
                old.cards.keys().filter(|&&id| old.wins_now(stage, &Who::Card(id))).collect();
            let id = winning.choose(rng).map_or(id, |&&id| id);
            let is_won = |&stage: &usize| {
                meant.len() == 1
                    || (old.wins_in_time(stage, &Who::Card(id)) && !old.is_paid(stage, id))
            };
            meant.clone().filter(is_won).for_each(|stage| model.accept(stage, Who::Card(id)));
            format!("accept {id} {some}")
        }
        38..44 => {
            let mut read = nearest(id);
            read.sort_unstable();
            model.accept(stage, Who::Paper(name.to_owned(), read.clone()));
            format!("accept paper {name} {} {named}", joined(read, " "))
        }
        44..46 => {
            model.withdraw(meant, |who| *who == Who::Card(id));
            format!("withdraw {id} {some}")
        }
        46 => {
            model.withdraw(meant, |who| matches!(who, Who::Paper(by, _) if by == name));
            format!("withdraw paper {name} {some}")
        }
        47..51 => {
            model.calls.retain(|call| call.0 != called);
            format!("unmark {called}")
        }
        51..55 => {
            model
                .calls
                .iter_mut()
                .filter(|call| call.0 == called)
                .for_each(|call| call.0 = any_ball);
            format!("correct {called} to {any_ball}")
        }
        55..65 if round.end < old.targets.len() => {
            model.step(true);
            "next stage".to_owned()
        }
        55..70 if old.stage > 0 => {
            model.step(false);
            "previous stage".to_owned()
        }
        55..74 => {
            let mut targets = old.targets.clone();
            targets.resize(rng.random_range(1..5).max(rng.random_range(1..4)), Target::default());
            let patterns = if old.variant == Variant::Ball90 { TICKET_PATTERNS } else { PATTERNS };
            for (place, target) in targets.iter_mut().enumerate() {
                if target.pattern.is_empty() || rng.random_bool(0.1) {
                    target.pattern = patterns.choose(rng).unwrap();
                    target.and = place > 0 && rng.random_bool(0.4);
                }
                target.is_share = old.plan.is_some() && rng.random();
                target.prize = rng.random_range(1..if target.is_share { 100 } else { 3000 });
                target.jackpot = rng.random_bool(0.6).then(|| (9999, rng.random_range(4..30)));
            }
            // A game that plays for the pot has no other jackpot, wherever the host moves it.
            if let Some(plan) = old.plan.as_ref().filter(|plan| plan.is_at_stake) {
                let mut jackpots = targets.iter_mut().filter(|target| target.jackpot.is_some());
                let pot = jackpots.next_back().and_then(|target| target.jackpot.as_mut());
                pot.into_iter().for_each(|pot| pot.0 = plan.pot);
                jackpots.for_each(|target| target.jackpot = None);
            }
            let sum = |sum: u64| format!("{}.{:02}", sum / 100, sum % 100);
            let stages = targets.iter().map(|Target { pattern, and, prize, is_share, jackpot }| {
                let jackpot =
                    jackpot.map(|(prize, limit)| format!("jackpot {} within {limit}", sum(prize)));
                format!(
                    "{} {pattern} prize {} {}",
                    if *and { "and" } else { "then" },
                    if *is_share { format!("{prize}%") } else { sum(*prize) },
                    jackpot.unwrap_or_default()
                )
            });
            model.wild ^= old.calls.len() < 2 && rng.random_bool(0.2);
            let wild = if model.wild { "last-digit" } else { "off" };
            let line =
                format!("rules pattern {} wild {wild}", &joined(stages, " ")["then ".len()..]);
            model.set_targets(targets);
            line
        }
        74..77 => {
            model.add_cards(id..=id + u64::from(on), Some(name), is_live);
            format!("add card {id}-{} to {name}", id + u64::from(on))
        }
        77..80 => {
            model.cards.remove(&id);
            format!("remove card {id}")
        }
        80..82 => {
            model.cards.entry(id).and_modify(|card| card.0 = Some(name.to_owned()));
            format!("give {id} to {name}")
        }
        82..85 => {
            model.must_claim = on;
            format!("set declare {}", switch("auto", "claim"))
        }
        85..87 => {
            model.last_number = on;
            format!("set last-number {}", switch("off", "on"))
        }
        87..89 => {
            model.by_player = on;
            format!("set split {}", switch("card", "player"))
        }
        89 => {
            model.set_purse(old.sales(), if on { 50 } else { 1 });
            format!("set coin {}", switch("0.01", "0.50"))
        }
        90..92 => {
            model.new_game();
            "new game".to_owned()
        }
        92..96 => "undo".to_owned(),
        96..98 => "redo".to_owned(),
        98..100 => "restore saved".to_owned(),
        100..110 => {
            model.set_purse(old.sales() + id * 111, old.coin);
            format!("takings add sale {}.{:02} for G", id * 111 / 100, id * 111 % 100)
        }
        110..113 => {
            model.play(false);
            "play G".to_owned()
        }
        _ => {
            model.new_evening();
            "new evening".to_owned()
        }
    };
    (line, model)
}

/// What the hall pays, in this game and in those that have ended.
fn payouts(desk: &mut Desk) -> Vec<Payout> {
    let paid = desk.run("winners").keys.paid.unwrap();
    let state = desk.recorded().hall().state();
    let mut all: Vec<_> = paid.iter().map(|paid| payout(state.game.number, paid)).collect();
    for game in state.played.values() {
        for award in game.awards.iter() {
            all.extend(award.shares.iter().map(|share| payout(game.number, &award.paid(share))));
        }
    }
    sorted(all)
}

/// The payouts as a program would know them, from the last ones and a reply. The text must name each winner.
fn as_told(mut known: Vec<Payout>, reply: &Reply) -> Vec<Payout> {
    for moved in reply.keys.moved.iter().flatten() {
        for paid in &moved.before {
            let place = known.iter().position(|known| *known == payout(moved.game, paid));
            known.remove(place.expect("only what was paid can be taken back"));
        }
        known.extend(moved.after.iter().map(|paid| payout(moved.game, paid)));
        for Paid { card, user, .. } in moved.before.iter().chain(&moved.after) {
            let winner = card.map_or_else(
                || format!("{} (paper)", user.as_ref().unwrap()),
                |id| format!("card {id}"),
            );
            let names = |line: &str| {
                line.starts_with("The ") && (line.contains(&winner) || line.contains(" other"))
            };
            assert!(reply.text.lines().any(names), "{winner} is not in: {}", reply.text);
        }
    }
    sorted(known)
}

fn play(seed: u64, met: &mut BTreeMap<&str, u32>) {
    let variant = if seed % 4 == 3 { Variant::Ball90 } else { Variant::Ball75 };
    let (mut rng, mut desk, mut model) =
        (ChaCha8Rng::seed_from_u64(seed), Desk::new(variant, seed), Model::new(variant));
    desk.run("add user Ann and Bo and Cy");
    for (ids, holder) in [(1..=4, Some("Ann")), (5..=7, Some("Bo")), (8..=10, None)] {
        let to = holder.map(|name| format!("to {name}")).unwrap_or_default();
        desk.run(&format!("add card {}-{} {to}", ids.start(), ids.end()));
        model.add_cards(ids, holder, false);
    }
    model.must_claim = !seed.is_multiple_of(3);
    desk.run(if model.must_claim { "set declare claim" } else { "set declare auto" });

    if seed % 5 < 2 {
        desk.run(PLAN);
        model.plan_the_evening();
    }
    // Cards that come to a player while the room is open are for a phone.
    let is_live = seed % 7 < 3;
    let (mut done, mut undone, mut script, mut known) =
        (Vec::new(), Vec::new(), String::new(), Vec::new());
    for _ in 0..120 {
        if is_live {
            desk.run("live on");
        }
        let (line, next) = any_command(&model, is_live, &mut rng);
        match line.as_str() {
            "undo" if done.is_empty() => continue,
            "restore saved" => drop(desk.run("save saved")),
            _ => {}
        }
        script += &format!("\n{line}");
        let entries = desk.recorded().journal().own_entries();
        let foreseen = desk.foresee(&line);
        let reply = desk.try_run(&line);
        let is_changed = desk.recorded().journal().own_entries() > entries;
        let numbers: Vec<u64> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        if line.starts_with("accept ") && !line.contains("paper") && model.must_claim {
            let wins = match numbers[..] {
                [id, stage] => model.wins_now(stage as usize - 1, &Who::Card(id)),
                _ if model.round().len() == 1 => {
                    model.wins_now(model.stage, &Who::Card(numbers[0]))
                }
                _ => model.round().any(|stage| model.wins_in_time(stage, &Who::Card(numbers[0]))),
            };
            assert_eq!(reply.ok, wins, "seed {seed}:{script}");
        }
        let was_stepped_back = model.is_stepped_back().then_some(model.round().end - 1);
        match line.as_str() {
            _ if !is_changed => {}
            "undo" => undone.push(std::mem::replace(&mut model, done.pop().unwrap())),
            "redo" => done.push(std::mem::replace(&mut model, undone.pop().unwrap())),
            _ => {
                done.push(std::mem::replace(&mut model, next));
                undone.clear();
            }
        }

        let (actual, paid) = (payouts(&mut desk), model.paid());
        assert_eq!(
            actual,
            sorted([model.ended.clone(), paid.clone()].concat()),
            "seed {seed}:{script}"
        );
        assert_eq!(as_told(known, &reply), actual, "seed {seed}:{script}");
        let lost: Vec<_> =
            reply.keys.moved.iter().flatten().flat_map(|moved| &moved.before).collect();
        assert_eq!(foreseen.is_empty(), lost.is_empty(), "seed {seed}:{script}");
        let prizes: Vec<_> =
            paid.chunk_by(|one, other| (one.1, one.2) == (other.1, other.2)).collect();
        for shares in &prizes {
            let (_, stage, is_jackpot, ..) = shares[0];
            let Target { prize, is_share, jackpot, .. } = model.targets[usize::from(stage) - 1];
            let prize = if is_share { model.sales() * prize / 100 } else { prize };
            let most = if is_jackpot { jackpot.unwrap().0 } else { prize };
            let given = actual
                .iter()
                .filter(|paid| (paid.0, paid.1, paid.2) == (model.game, stage, is_jackpot));
            assert!(given.map(|paid| paid.6).sum::<u64>() <= most, "seed {seed}:{script}");
        }

        if let Some(plan) = &model.plan {
            let planned = &desk.recorded().hall().state().programme.plans()[0].rules.stages[1];
            let pot = Prize::Money(Money::total(plan.pot));
            assert_eq!(planned.jackpot.as_ref().unwrap().prize, pot, "seed {seed}:{script}");
        }
        let pots = [done.last().unwrap_or(&model), &model]
            .map(|model| model.plan.as_ref().map(|plan| plan.pot));
        let target = |paid: &Payout| &model.targets[usize::from(paid.1) - 1];
        let is_late = |id: &u64| {
            let judged = rules::id::CardId::new(*id).map(|id| desk.recorded().hall().check(id));
            judged.is_some_and(|judged| judged.is_ok_and(|judged| judged.came_late))
        };
        let given: Vec<_> =
            reply.keys.moved.iter().flatten().flat_map(|moved| &moved.after).collect();
        let is_several = model.round().len() > 1;
        let has_later = |payouts: &[Payout], game| {
            was_stepped_back.is_some_and(|stage| {
                payouts.iter().any(|paid| paid.0 == game && usize::from(paid.1) > stage + 1)
            })
        };
        for (case, holds) in [
            ("a tie", prizes.iter().any(|shares| shares.len() > 1)),
            (
                "a tie beside another open prize",
                is_several && prizes.len() > 1 && prizes.iter().any(|shares| shares.len() > 1),
            ),
            (
                "one claim for several prizes",
                line.starts_with("accept") && given.iter().any(|paid| paid.stage != given[0].stage),
            ),
            (
                "one of several prizes corrected",
                is_several && line.starts_with("correct") && !lost.is_empty() && !paid.is_empty(),
            ),
            ("a pot that grew", line == "new evening" && pots[0] < pots[1]),
            ("a pot that was won", line == "new evening" && pots[0] > pots[1]),
            (
                "a sale after a share was given",
                line.starts_with("takings")
                    && paid.iter().any(|paid| target(paid).is_share && paid.6 > 0),
            ),
            (
                "a second house",
                paid.iter().any(|one| {
                    paid.iter().any(|other| {
                        one.1 < other.1 && target(one).pattern == target(other).pattern
                    })
                }),
            ),
            (
                "a card that came complete",
                line.starts_with("add card") && model.cards.keys().any(is_late),
            ),
            ("paper", paid.iter().any(|paid| paid.3.is_none())),
            (
                "a jackpot beside a consolation",
                prizes.windows(2).any(|two| two[0][0].1 == two[1][0].1),
            ),
            (
                "a corrected jackpot",
                line.starts_with("correct") && lost.iter().any(|paid| paid.jackpot),
            ),
            ("a call while stepped back", line.starts_with("mark") && has_later(&paid, model.game)),
            (
                "an end while stepped back",
                line == "new game" && has_later(&model.ended, model.game - 1),
            ),
        ] {
            *met.entry(case).or_default() += u32::from(holds);
        }
        known = actual;
    }
}

#[test]
fn random_evenings_pay_as_the_rules_say_and_tell_every_change() {
    let mut met = BTreeMap::new();
    let evenings = std::env::var("EVENINGS").map_or(EVENINGS, |count| count.parse().unwrap());
    (0..evenings).for_each(|seed| play(seed, &mut met));
    assert!(met.values().all(|&times| times >= 10), "the evenings are too tame: {met:?}");
}

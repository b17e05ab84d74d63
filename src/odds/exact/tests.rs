use rules::cell::CellSet;
use rules::pattern::{built_in, catalogue};
use rules::variant::Variant;

use super::Model;
use crate::sim::Goal;

fn model(variant: Variant, name: &str) -> Model {
    let goal = Goal::new(built_in(variant, name).unwrap());
    Model::new(variant, goal.winning_sets().into_iter())
}

fn mean(cdf: &[f64]) -> f64 {
    1.0 + cdf.iter().map(|won| 1.0 - won).sum::<f64>()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not {expected}");
}

/// Half a unit in the last digit that a source printed. Trailing zeros were dropped from the file.
fn printed_precision(value: f64, source: &str) -> f64 {
    match source {
        _ if source.starts_with("Wizard of Odds") => 0.5e-8,
        _ if source.starts_with("Durango Bill") => 0.5e-5 * 10f64.powf(value.log10().floor()),
        _ => 0.5e-9,
    }
}

/// `published.csv` credits each figure to its source. `pmf` is on that call, and `cdf` by it.
#[test]
fn published_figures_are_reproduced_to_their_printed_digits() {
    let mut curves = std::collections::HashMap::new();
    let rows: Vec<&str> = include_str!("published.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 62);
    for row in rows {
        let [balls, name, quantity, call, value, source] = row.split(',').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let variant = Variant::of_balls(balls.parse().unwrap()).unwrap();
        let cdf = curves.entry((balls, name)).or_insert_with(|| model(variant, name).room(1).cdf);
        let (call, value): (usize, f64) = (call.parse().unwrap(), value.parse().unwrap());
        let found = cdf[call - 1] - if quantity == "pmf" { cdf[call - 2] } else { 0.0 };
        assert!((found - value).abs() <= printed_precision(value, source), "{row}: {found}");
    }
}

/// These figures are not from a publication: two other programs, written separately, agree on them.
#[test]
fn rooms_playing_for_a_line() {
    let line = model(Variant::Ball75, "line");
    for (cards, calls, winners, tie) in [
        (1, 41.3686, 1.0, 0.0),
        (10, 25.6107, 1.0889, 0.0810),
        (100, 16.1519, 1.2012, 0.1615),
        (1000, 10.8201, 1.5990, 0.3432),
    ] {
        let odds = line.room(cards);
        assert_near(mean(&odds.cdf), calls, 0.5e-4);
        assert_near(odds.expected_winners, winners, 0.5e-4);
        assert_near(odds.tie, tie, 0.5e-4);
    }
}

#[test]
fn one_card_needing_given_cells_has_the_mean_of_the_last_of_them() {
    for variant in [Variant::Ball75, Variant::Ball80, Variant::Ball30] {
        for pattern in catalogue(variant).iter().filter(|p| p.ways().len() == 1).step_by(6) {
            let cells = f64::from((pattern.ways()[0] - variant.free()).len());
            let expected = cells * f64::from(variant.balls() + 1) / (cells + 1.0);
            assert_near(mean(&model(variant, pattern.name()).room(1).cdf), expected, 1e-9);
        }
    }
    assert_near(mean(&model(Variant::Ball90, "full-house").room(1).cdf), 15.0 * 91.0 / 16.0, 1e-9);
}

#[test]
fn tiny_chances_keep_their_digits() {
    let one_card: f64 = (0..24).map(|cell| f64::from(24 - cell) / f64::from(75 - cell)).product();
    let cdf = model(Variant::Ball75, "coverall").room(1_000_000).cdf;
    assert_eq!(cdf[22], 0.0);
    assert_near(cdf[23] / (1e6 * one_card), 1.0, 1e-6);
    assert_eq!(cdf[74], 1.0);
}

/// With one cell to mark, a room is small enough to reason about: each card names one of ten balls.
#[test]
fn ties_and_holdings_in_a_one_cell_game() {
    let model = Model::new(Variant::Ball30, [CellSet(1)].into_iter());
    let (cards, held) = (7, 3);
    let later = |rank: i32, cards: i32| (f64::from(10 - rank) / 10.0).powi(cards);
    let over_ranks = |term: &dyn Fn(i32) -> f64| (1..=10).map(term).sum::<f64>();
    let odds = model.room(cards as u32);
    assert_near(odds.tie, 1.0 - over_ranks(&|rank| 0.7 * later(rank, cards - 1)), 1e-12);
    assert_near(odds.expected_winners, over_ranks(&|rank| 0.7 * later(rank - 1, cards - 1)), 1e-12);
    let ours = |rank| (later(rank - 1, held) - later(rank, held)) * later(rank - 1, cards - held);
    assert_near(model.holding(held as u32, (cards - held) as u32), over_ranks(&ours), 1e-12);
}

/// Every way to deal `cells` different items of a list.
fn faces(items: usize, cells: usize) -> Vec<Vec<usize>> {
    (0..cells).fold(vec![Vec::new()], |faces, _| {
        let longer = |face: &Vec<usize>| {
            let fresh = (1..=items).filter(|item| !face.contains(item));
            fresh.map(|item| [&face[..], &[item]].concat()).collect::<Vec<_>>()
        };
        faces.iter().flat_map(longer).collect()
    })
}

/// Plays every face against the list called in its own order, which is as good as any other, and then
/// takes every combination of three cards' winning calls.
#[test]
fn a_short_list_agrees_with_a_count_of_every_room() {
    for (free, items, name) in [
        (true, 8, "line"),
        (true, 9, "line"),
        (false, 9, "line"),
        (true, 9, "double-line"),
        (false, 14, "four-corners"),
        (true, 9, "full-house"),
    ] {
        let variant = Variant::list(3, free, items).unwrap();
        let ways = built_in(variant, name).unwrap().ways();
        let cells = ways.iter().fold(CellSet::EMPTY, |all, &way| all | way) - variant.free();
        let faces = faces(items, cells.len() as usize);
        let mut on_call = vec![0.0; items + 1];
        for face in &faces {
            let last = |way: &CellSet| {
                cells.iter().zip(face).filter(|(cell, _)| way.contains(*cell)).map(|c| *c.1).max()
            };
            on_call[ways.iter().filter_map(last).min().unwrap()] += 1.0;
        }
        let (mut ends, mut tie, mut winners, mut first_wins) = (vec![0.0; items], 0.0, 0.0, 0.0);
        for room in 0..items.pow(3) {
            let calls = [0, 1, 2].map(|card| room / items.pow(card) % items + 1);
            let chance: f64 =
                calls.iter().map(|&call| on_call[call] / faces.len() as f64).product();
            let end = calls.into_iter().min().unwrap();
            let count = calls.iter().filter(|&&call| call == end).count() as f64;
            ends[end - 1] += chance;
            tie += chance * f64::from(count > 1.0);
            winners += chance * count;
            first_wins += chance * f64::from(calls[..2].contains(&end));
        }
        let model = model(variant, name);
        let odds = model.room(3);
        assert_eq!(odds.cdf.len(), items);
        for (call, &won) in odds.cdf.iter().enumerate() {
            assert_near(won, ends[..=call].iter().sum(), 1e-12);
        }
        assert_near(mean(&odds.cdf), ends.iter().zip(1..).map(|(p, c)| p * c as f64).sum(), 1e-11);
        assert_near(odds.tie, tie, 1e-12);
        assert_near(odds.expected_winners, winners, 1e-12);
        assert_near(model.holding(2, 1), first_wins, 1e-12);
    }
}

#[test]
fn lists_at_their_limits() {
    let full = |items| model(Variant::list(5, false, items).unwrap(), "coverall");
    // Every card holds every item, so all win together on the last call.
    let odds = full(25).room(1_000_000);
    assert_eq!((odds.cdf[23], odds.cdf[24], odds.tie), (0.0, 1.0, 1.0));
    assert_near(odds.expected_winners, 1e6, 1e-6);

    let longest = full(1000);
    assert_near(mean(&longest.room(1).cdf), 25.0 * 1001.0 / 26.0, 1e-8);
    let by =
        |call: u32| (0..25).map(|c| f64::from(call - c) / f64::from(1000 - c)).product::<f64>();
    let odds = longest.room(1_000_000);
    for call in [25, 300, 500, 580, 650] {
        assert_near(odds.cdf[call as usize - 1] / -(1e6 * (-by(call)).ln_1p()).exp_m1(), 1.0, 1e-9);
    }
    let sole = |call| 1e6 * (by(call) - by(call - 1)) * (999_999.0 * (-by(call)).ln_1p()).exp();
    assert_near(odds.tie, 1.0 - (26..1000).map(sole).sum::<f64>(), 1e-9);
}

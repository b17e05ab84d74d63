//! Tests that orders of calls, simulated cards and the cards of consecutive ids are uniform, and that
//! these same tests catch a biased shuffle.

use rules::ball::BallSet;
use rules::card::{Card, TICKETS_IN_STRIP, deal_strip};
use rules::id::IdRange;
use rules::variant::Variant::{self, *};

use super::Strips;
use super::fit::{SUSPICIOUS, difference, uniform_misfit};
use super::kernel::{Dealer, Dice, LANES, ORDERS, Purpose, Rows, Shuffler, Source, StripDealer};

const SAMPLES: usize = 120 * LANES;

/// The worst misfit among samples that should be independent, uniform arrangements of different
/// numbers below `bound`: of each place, of each with the next, and of each with the next sample's.
fn worst_misfit(samples: &[Vec<usize>], bound: usize) -> f64 {
    let places = samples[0].len();
    let alone = (0..places).map(|at| uniform_misfit(samples.iter().map(|s| s[at]), bound));
    let beside = (1..places).map(|at| {
        let pair = |s: &Vec<usize>| {
            assert_ne!(s[at - 1], s[at]);
            s[at - 1] * (bound - 1) + s[at] - usize::from(s[at] > s[at - 1])
        };
        uniform_misfit(samples.iter().map(pair), bound * (bound - 1))
    });
    let following = (0..places).map(|at| {
        let pairs = samples.chunks_exact(2).map(|two| two[0][at] * bound + two[1][at]);
        uniform_misfit(pairs, bound * bound)
    });
    alone.chain(beside).chain(following).fold(f64::MIN, f64::max)
}

#[test]
fn orders_of_calls_are_uniform() {
    for variant in Variant::ALL {
        let balls = usize::from(variant.balls());
        let (mut shuffler, mut source) =
            (Shuffler::new(variant), Source::new(1, Purpose::Calls, 0));
        let mut orders = Vec::new();
        while orders.len() < SAMPLES {
            shuffler.shuffle(&mut source);
            let call = |ball: usize, game: usize| usize::from(shuffler.calls()[ball][game]) - 1;
            orders.extend((0..ORDERS).map(|game| (0..balls).map(|b| call(b, game)).collect()));
        }
        assert!(worst_misfit(&orders, balls) < SUSPICIOUS, "{variant}");
    }
}

#[test]
fn simulated_cards_are_uniform() {
    for variant in [Ball75, Ball80, Ball30] {
        let dealer = Dealer::new(variant, variant.all_cells());
        let (mut source, mut rows) = (Source::new(2, Purpose::Cards, 0), Rows::new());
        let mut columns = vec![Vec::new(); variant.columns()];
        for _ in 0..SAMPLES / LANES {
            dealer.deal(&mut source, LANES, &mut rows);
            for (column, samples) in columns.iter_mut().enumerate() {
                let cells = variant.column_cells(column).iter();
                let balls =
                    |lane: usize| cells.clone().map(|c| rows[c.index()][lane].into()).collect();
                samples.extend((0..LANES).map(balls));
            }
        }
        for samples in columns {
            assert!(
                worst_misfit(&samples, variant.column_range(0).len()) < SUSPICIOUS,
                "{variant}"
            );
        }
    }
}

/// No sample could show a bias of one word in 65,536, so this counts the words themselves.
#[test]
fn every_throw_gives_each_combination_from_as_many_words() {
    let plans = [Dice::new(1..=90), Dice::new(1..=75), Dice::new([11, 12, 13, 14, 15].repeat(5))];
    for throw in plans.iter().flat_map(|dice| &dice.throws) {
        let combinations: usize = throw.dice.iter().map(|die| usize::from(die.sides)).product();
        let mut words = vec![0; combinations];
        for product in (0..1 << 16).map(|word| word * combinations) {
            words[product >> 16] += usize::from(product as u16 >= throw.refused);
        }
        assert!(words.iter().all(|&count| count == (1 << 16) / combinations), "{combinations}");
    }
}

#[test]
fn cards_of_consecutive_ids_are_uniform() {
    for (variant, first) in [(Ball75, 1), (Ball75, 999_999_999_000_000), (Ball80, 1), (Ball30, 1)] {
        let ids = IdRange::new(first, first + SAMPLES as u64).unwrap();
        let cards: Vec<Card> = Card::from_ids(variant, ids).map(|(_, card)| card).collect();
        for column in 0..variant.columns() {
            let (range, cells) = (variant.column_range(column), variant.column_cells(column));
            let picks = |card: &Card| {
                card.balls_in(cells)
                    .map(|ball| (ball.number() as u8 - range.start()).into())
                    .collect()
            };
            let samples: Vec<Vec<usize>> = cards.iter().map(picks).collect();
            assert!(worst_misfit(&samples, range.len()) < SUSPICIOUS, "{variant}, column {column}");
        }
    }
}

#[test]
fn each_number_is_as_likely_on_every_ticket_of_consecutive_strips() {
    let ids = IdRange::new(1, SAMPLES as u64).unwrap();
    let tickets: Vec<_> = Card::from_ids(Ball90, ids).map(|(_, card)| card.balls()).collect();
    for ball in Ball90.all_balls().iter() {
        let strips = tickets.chunks(TICKETS_IN_STRIP);
        let holders = strips.map(|strip| strip.iter().position(|t| t.contains(ball)).unwrap());
        assert!(uniform_misfit(holders, TICKETS_IN_STRIP) < SUSPICIOUS, "{ball:?}");
    }
}

#[test]
fn the_well_known_wrong_shuffles_are_caught() {
    type Partner = fn(&mut Source, u32, u32) -> u32;
    let right: Partner = |source, place, count| place + source.below(count - place);
    let any_place: Partner = |source, _, count| source.below(count);
    let never_itself: Partner = |source, place, count| place + 1 + source.below(count - place - 1);
    let by_remainder: Partner = |source, place, count| place + source.below(128) % (count - place);
    for (places, count) in [(5, 15), (74, 75)] {
        let misfit = |partner: Partner| {
            let mut source = Source::new(3, Purpose::Calls, 0);
            let mut shuffled = || {
                let mut pool: Vec<usize> = (0..count as usize).collect();
                for place in 0..places {
                    pool.swap(place as usize, partner(&mut source, place, count) as usize);
                }
                pool[..places as usize].to_vec()
            };
            worst_misfit(&(0..SAMPLES).map(|_| shuffled()).collect::<Vec<_>>(), count as usize)
        };
        assert!(misfit(right) < SUSPICIOUS);
        for wrong in [any_place, never_itself, by_remainder] {
            assert!(misfit(wrong) > SUSPICIOUS);
        }
    }
}

#[test]
fn strips_that_reuse_a_layout_are_valid_and_uniform() {
    let tickets = Strips::new(4).room(SAMPLES - 1, 2);
    assert_eq!(tickets.len(), SAMPLES);
    let cards: Vec<_> = tickets.iter().map(|t| Card::from_numbers(Ball90, t).unwrap()).collect();
    assert!(cards.iter().all(Card::is_regular));
    for strip in cards.chunks(TICKETS_IN_STRIP) {
        assert_eq!(strip.iter().fold(BallSet::EMPTY, |all, t| all | t.balls()), Ball90.all_balls());
    }
    let repeats = || cards.iter().step_by(2 * TICKETS_IN_STRIP);
    for column in 0..Ball90.columns() {
        let (range, cells) = (Ball90.column_range(column), Ball90.column_cells(column));
        let balls = repeats().flat_map(|card| card.balls_in(cells));
        let numbers = balls.map(|ball| usize::from(ball.number() as u8 - range.start()));
        assert!(uniform_misfit(numbers, range.len()) < SUSPICIOUS, "column {column}");
    }
}

#[test]
fn strips_in_vectors_are_distributed_as_printed_ones() {
    let (mut dealer, mut source) = (StripDealer::new(), Source::new(5, Purpose::Cards, 0));
    let (mut rows, mut simulated) = (Rows::new(), vec![Vec::new(); TICKETS_IN_STRIP]);
    for _ in 0..SAMPLES / LANES {
        dealer.deal(&mut source, LANES);
        for (ticket, samples) in (0..).zip(&mut simulated) {
            dealer.ticket(ticket, &mut source, LANES, &mut rows);
            let number = |cell: usize, lane: usize| match rows[cell][lane] {
                u8::MAX => 0,
                ball => u16::from(ball + Ball90.column_range(cell / 3).start()),
            };
            samples.extend((0..LANES).map(|lane| std::array::from_fn(|cell| number(cell, lane))));
        }
    }
    let printed = Vec::from_iter(
        (0..SAMPLES).map(|_| deal_strip(|bound| source.below(bound as u32) as usize)),
    );
    for (ticket, simulated) in simulated.iter().enumerate() {
        let printed =
            Vec::from_iter(printed.iter().map(|strip| strip[ticket].numbers().try_into().unwrap()));
        let differ = |trait_of: &dyn Fn(&[u16; 27]) -> u64| {
            difference(simulated.iter().map(trait_of), printed.iter().map(trait_of))
        };
        let blanks = |cells: &[u16]| {
            cells.iter().fold(0, |bits, &number| bits << 1 | u64::from(number == 0))
        };
        for first in (0..27).step_by(3) {
            let column = |ticket: &[u16; 27]| {
                ticket[first..first + 3].iter().fold(0, |all, &number| all << 8 | u64::from(number))
            };
            assert!(differ(&column) < SUSPICIOUS, "ticket {ticket}, cell {first}");
            let three_columns = |ticket: &[u16; 27]| blanks(&ticket[first.min(18)..][..9]);
            assert!(
                differ(&three_columns) < SUSPICIOUS,
                "ticket {ticket}, blanks from cell {first}"
            );
        }
    }
}

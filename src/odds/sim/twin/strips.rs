//! The twin of the strip dealer, which makes real tickets, and checks each as an imported one is.

use rules::card::strip::ticket_column;
use rules::card::{Card, TICKETS_IN_STRIP};
use rules::cell::CellSet;
use rules::variant::Variant::Ball90;

use super::{fair, roll};
use crate::sim::games::Games;
use crate::sim::kernel::{ATTEMPTS, Dice, LANES, ORDERS, Source, layouts};
use crate::sim::{Goal, Outcome};

pub struct StripTwin(pub Goal);

/// Each ticket's numbers, by column.
type Strip = [[Vec<u8>; 9]; TICKETS_IN_STRIP];

fn shuffles(length: usize, source: &mut Source, lanes: usize) -> Vec<Vec<usize>> {
    roll(&Dice::new(1..=length as u8), source, lanes).iter().map(|rolls| fair(rolls)).collect()
}

fn strips(source: &mut Source, lanes: usize) -> Vec<Strip> {
    let sizes = (0..9).map(|column| Ball90.column_range(column).len());
    // For each strip and column, the ticket that takes each place of its shuffle.
    let mut takers: Vec<Vec<Vec<usize>>> = Vec::new();
    while takers.len() < lanes {
        for places in shuffles(36, source, ATTEMPTS) {
            let mut holders = places.iter().map(|place| place / 6);
            let column =
                |size: usize| Vec::from_iter((0..6).chain(holders.by_ref().take(size - 6)));
            let columns = Vec::from_iter(sizes.clone().map(column));
            let fits = |takers: &Vec<usize>| {
                (0..6).all(|own| takers.iter().filter(|&&ticket| ticket == own).count() <= 3)
            };
            takers.extend(columns.iter().all(fits).then_some(columns));
        }
    }
    let mut strips = vec![Strip::default(); lanes];
    for (column, size) in sizes.enumerate() {
        for ((strip, takers), numbers) in
            strips.iter_mut().zip(&takers).zip(shuffles(size, source, lanes))
        {
            for (&ticket, number) in takers[column].iter().zip(numbers) {
                strip[ticket][column].push(Ball90.column_range(column).start() + number as u8);
            }
        }
    }
    strips
}

fn lay_out(columns: &mut [Vec<u8>; 9], all: &[Vec<[u8; 9]>], source: &mut Source) -> Card {
    let full = columns.iter().filter(|numbers| numbers.len() == 3).count();
    let layout = all[full][source.below(all[full].len() as u32) as usize];
    let (twos, ones) = layouts::starts(full);
    let mut next = [0, ones, twos, 0];
    let numbers = columns.iter_mut().flat_map(|numbers| {
        next[numbers.len()] += 1;
        let filled = layout[next[numbers.len()] - 1];
        ticket_column(numbers, filled)
    });
    let card = Card::from_numbers(Ball90, &Vec::from_iter(numbers)).unwrap();
    assert!(card.is_regular());
    card
}

impl StripTwin {
    /// `calls` has the call of each ball, both counted from 0.
    fn finish(&self, card: &Card, calls: &[usize]) -> u16 {
        let when = |way: CellSet| {
            let (cells, count) = self.0.need().among(Ball90, way & card.filled());
            let mut calls = Vec::from_iter(
                card.balls_in(cells).map(|ball| calls[usize::from(ball.number()) - 1]),
            );
            calls.sort_unstable();
            calls[count as usize - 1] as u16 + 1
        };
        self.0.ways().map(when).min().unwrap()
    }
}

impl Games for StripTwin {
    fn play(&mut self, cards: u32, calls: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        let (orders, cards) = (shuffles(90, calls, ORDERS), cards as usize);
        let all = [0, 1, 2, 3].map(|full| layouts::all(full).collect());
        let each = cards.div_ceil(TICKETS_IN_STRIP);
        for first in (0..ends.len() * each).step_by(LANES) {
            let mut strips =
                strips(deal, LANES.min(ends.len() * each - first).next_multiple_of(ORDERS));
            for ticket in 0..TICKETS_IN_STRIP.min(cards) {
                for (place, strip) in (first..).zip(&mut strips) {
                    let (card, game) = (lay_out(&mut strip[ticket], &all, deal), place / each);
                    if game < ends.len() && place % each * TICKETS_IN_STRIP + ticket < cards {
                        ends[game].join(Outcome {
                            call: self.finish(&card, &orders[game]),
                            kinds: 0,
                            winners: 1,
                        });
                    }
                }
            }
        }
    }
}

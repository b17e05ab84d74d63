//! The twin of the race, which keeps each card's offers in a list.

use rules::cell::{Cell, CellSet};

use super::{eight_words, win};
use crate::sim::games::Games;
use crate::sim::kernel::{BITS, FIELD, Order, Source, row_bits};
use crate::sim::{Goal, Outcome};

const CODES: usize = 1 << BITS;

pub struct RaceTwin(pub Goal);

/// For each call, how many offers are made for every `CODES` that should be.
type Excess = Vec<usize>;

#[derive(Clone, Default)]
struct Racer {
    marks: CellSet,
    /// By call, since the last that was settled.
    offers: Vec<Option<Cell>>,
}

impl Racer {
    fn hopes(&self) -> CellSet {
        self.marks | self.offers.iter().flatten().copied().collect()
    }

    fn settle(&mut self, excess: &Excess, source: &mut Source) {
        let due = Vec::from_iter((excess.len() - self.offers.len()..).zip(self.offers.drain(..)));
        for eight in due.chunk_by(|one, other| one.0 / 8 == other.0 / 8) {
            let roll =
                |words: &[usize; 8], call: usize| words[call % 8] / (0x1_0000 / excess[call]);
            let is_fair = |words: &[usize; 8]| {
                eight.iter().all(|&(call, _)| roll(words, call) < excess[call])
            };
            let words = std::iter::repeat_with(|| eight_words(source)).find(is_fair).unwrap();
            self.marks |= eight
                .iter()
                .filter(|(call, _)| roll(&words, *call) < CODES)
                .filter_map(|offer| offer.1)
                .collect();
        }
    }
}

impl RaceTwin {
    fn deal(
        &self,
        field: &mut [Racer],
        column: usize,
        places: usize,
        excess: &mut Excess,
        source: &mut Source,
    ) {
        let variant = self.0.variant();
        let (spare, offered) = (BITS - row_bits(variant.rows()), CODES.div_ceil(places));
        if offered > 1 << spare {
            excess.push(CODES);
            for card in field {
                card.offers.push(None);
                card.settle(excess, source);
                let unmarked = variant.column_cells(column) - variant.free() - card.marks;
                card.marks |=
                    unmarked.iter().nth(source.below(places as u32) as usize).into_iter().collect();
            }
            return;
        }
        excess.push(places * offered);
        let words = [(); BITS].map(|()| eight_words(source));
        for (place, card) in field.iter_mut().enumerate() {
            let bits: usize =
                (0..BITS).map(|bit| (words[bit][place / 16] >> (place % 16) & 1) << bit).sum();
            let (row, chance) = (bits >> spare, bits % (1 << spare));
            let is_made = row < variant.rows() && chance + offered >= 1 << spare;
            card.offers.push(is_made.then(|| variant.cell(column, row)));
        }
    }
}

impl Games for RaceTwin {
    fn play(&mut self, cards: u32, calls: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        let balls = self.0.variant().column_range(0).len();
        let mut order = Order::new(self.0.variant(), calls.clone());
        for outcome in ends {
            order.next_game();
            for first in (0..cards as usize).step_by(FIELD) {
                let mut field = vec![Racer::default(); FIELD.min(cards as usize - first)];
                let (mut excess, mut call) = (Excess::new(), 0);
                while call < outcome.call {
                    order.reach(call.into());
                    let (column, turn) = order.at(call.into());
                    self.deal(&mut field, column, balls - turn, &mut excess, deal);
                    call += 1;
                    for card in
                        field.iter_mut().filter(|card| win(&self.0, card.hopes(), call).is_some())
                    {
                        card.settle(&excess, deal);
                        win(&self.0, card.marks, call)
                            .into_iter()
                            .for_each(|won| outcome.join(won));
                    }
                }
            }
        }
        *calls = order.into_source();
    }
}

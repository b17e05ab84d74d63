//! Games of a list, with fresh cards in each.
//!
//! Any item can be in any cell, so a game loses nothing if its items are numbered in the order that they
//! are called. Dealing a card then gives its cells' calls, with no order to shuffle or to look up.

use fearless_simd::Level;

use super::games::Games;
use super::kernel::{Circuit, MOST_SIDES, ORDERS, Shuffler, Source, WideRow, in_blocks, judge};
use super::{Goal, Outcome};

/// Whether a list is too long to be dealt in bytes.
pub(super) fn is_long(goal: &Goal) -> bool {
    goal.variant().balls() > MOST_SIDES.into()
}

/// A byte for each card, as in the number games.
pub(super) struct ShortListGames {
    level: Level,
    dealer: Shuffler,
    circuit: Circuit,
    wiring: [u8; 256],
}

impl ShortListGames {
    pub fn new(goal: &Goal) -> Self {
        Self {
            level: Level::new(),
            dealer: Shuffler::picking(goal.cells().len() as u8, goal.variant().balls() as u8),
            circuit: Circuit::new(goal, goal.lines()),
            wiring: Circuit::wiring(Circuit::FINISH as u8),
        }
    }
}

impl Games for ShortListGames {
    fn play(&mut self, cards: u32, _: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        in_blocks(cards, ends.len(), |lanes, seats| {
            let slots = self.dealer.pick(deal, lanes);
            for first in (0..lanes).step_by(ORDERS) {
                self.circuit.run(slots, &self.wiring, first as u8);
            }
            judge(self.level, slots, seats, ends);
        });
    }
}

/// Cards are dealt one by one, and played in vectors.
pub(super) struct LongListGames {
    items: u16,
    cells: usize,
    circuit: Circuit,
    slots: Vec<WideRow>,
}

impl LongListGames {
    pub fn new(goal: &Goal) -> Self {
        Self {
            items: goal.variant().balls(),
            cells: goal.cells().len() as usize,
            circuit: Circuit::new(goal, goal.lines()),
            slots: vec![[0; _]; Circuit::SLOTS],
        }
    }
}

impl Games for LongListGames {
    fn play(&mut self, cards: u32, _: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        // Made anew, so that no batch depends on the one that was played before it.
        let mut pool: Vec<u16> = (1..=self.items).collect();
        let (cards, wiring) = (cards as usize, std::array::from_fn(|slot| slot));
        for first in (0..ends.len() * cards).step_by(ORDERS) {
            let lanes = ORDERS.min(ends.len() * cards - first);
            for lane in 0..lanes {
                for (place, row) in self.slots[..self.cells].iter_mut().enumerate() {
                    let other = place + deal.below(u32::from(self.items) - place as u32) as usize;
                    pool.swap(place, other);
                    row[lane] = pool[place];
                }
            }
            self.circuit.run_wide(&mut self.slots, &wiring);
            for lane in 0..lanes {
                let call = self.slots[Circuit::FINISH][lane];
                let had =
                    |kind: usize| u8::from(self.slots[Circuit::KINDS + kind][lane] == call) << kind;
                let kinds = had(0) | had(1) | had(2);
                ends[(first + lane) / cards].join(Outcome { call, kinds, winners: 1 });
            }
        }
    }
}

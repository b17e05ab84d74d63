//! A pattern as minima and maxima of rows: a card wins on the earliest, over the ways, of the latest
//! call among the way's cells.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32};
use rules::cell::{CellSet, MAX_CELLS};
use rules::pattern::lines;

use super::{Lanes, ORDERS, Rows, WideRow};
use crate::sim::Goal;

/// A cell that fewer ways share is cheaper to read again than to factor out.
const WORTH_FACTORING: usize = 4;

/// Writes the latest of some slots to another, or the earlier of that and what was there.
struct Step {
    first: u8,
    others: Vec<u8>,
    output: u8,
    replaces: bool,
}

/// Steps over numbered slots: the needed cells in their order from 0, then `FINISH`, the three
/// `KINDS`, one for each line, and one for each depth of factoring.
pub struct Circuit {
    level: Level,
    steps: Vec<Step>,
}

impl Circuit {
    /// The slot for the call on which each card wins.
    pub const FINISH: usize = MAX_CELLS;
    /// The slots for the call of its first row, column and diagonal. Unused ones are not written.
    pub const KINDS: usize = Self::FINISH + 1;
    const LINES: usize = Self::KINDS + 3;
    const SPARE: usize = Self::LINES + 12;
    pub const SLOTS: usize = u64::BITS as usize;

    pub fn new(goal: &Goal, kinds: Option<[Vec<CellSet>; 3]>) -> Self {
        let cells = goal.cells();
        let slots = |way: CellSet| {
            let needed = cells.iter().enumerate().filter(|&(_, cell)| way.contains(cell));
            needed.fold(0, |slots, (slot, _)| slots | 1 << slot)
        };
        let kinds = kinds.unwrap_or_default();
        let whole = goal.wants().filter(|(way, count)| way.len() == *count).map(|(way, _)| way);
        let others: Vec<_> =
            whole.filter(|way| !kinds.iter().any(|kind| kind.contains(way))).collect();
        let mut finishes: Vec<u64> = others.iter().copied().map(slots).collect();
        let mut circuit = Self { level: Level::new(), steps: Vec::new() };
        // A line that is part of several ways is worked out once.
        for (line, slot) in lines(goal.variant()).iter().zip(Self::LINES..Self::SPARE) {
            let line = line.cells & goal.packed();
            if others.iter().filter(|way| way.covers(line)).count() > 1 {
                let inputs = slots(line);
                circuit.earliest(vec![inputs], slot, Self::SPARE);
                for (finish, _) in
                    finishes.iter_mut().zip(&others).filter(|(_, way)| way.covers(line))
                {
                    *finish = *finish & !inputs | 1 << slot;
                }
            }
        }
        for (ways, slot) in kinds.iter().zip(Self::KINDS..).filter(|(ways, _)| !ways.is_empty()) {
            circuit.earliest(ways.iter().copied().map(slots).collect(), slot, Self::SPARE);
            finishes.push(1 << slot);
        }
        circuit.earliest(finishes, Self::FINISH, Self::SPARE);
        for (way, count) in goal.wants().filter(|(way, count)| way.len() > *count) {
            circuit.any(slots(way), count as usize);
        }
        circuit
    }

    /// Adds steps that finish once `count` of these slots have come. Spare slots hold the call on which
    /// the first, the second and so on came, among the slots taken so far.
    fn any(&mut self, slots: u64, count: usize) {
        let slot_of = |nth| if nth == count { Self::FINISH } else { Self::SPARE + nth } as u8;
        let spare = slots.count_ones() as usize - count;
        let slots = (0..Self::SLOTS as u8).filter(|slot| slots >> slot & 1 == 1);
        for (first, taken) in slots.zip(1usize..) {
            for nth in (taken.saturating_sub(spare).max(1)..=taken.min(count)).rev() {
                let others = (nth > 1).then(|| slot_of(nth - 1)).into_iter().collect();
                let output = slot_of(nth);
                let is_rival = nth == count && self.steps.iter().any(|step| step.output == output);
                self.steps.push(Step {
                    first,
                    others,
                    output,
                    replaces: nth == taken && !is_rival,
                });
            }
        }
    }

    /// Adds steps that leave the earliest of these sets of slots in `output`. Cells that many ways
    /// share are factored out, so thousands of ways cost a few rows each.
    fn earliest(&mut self, mut ways: Vec<u64>, output: usize, spare: usize) {
        let mut replaces = true;
        while let Some(&last) = ways.last() {
            let sharing = |slot: usize| ways.iter().filter(|&&way| way >> slot & 1 == 1).count();
            let busiest = (0..Self::SPARE).max_by_key(|&slot| sharing(slot)).unwrap_or(0);
            let mut inputs = last;
            if sharing(busiest) < WORTH_FACTORING || spare == Self::SLOTS {
                ways.pop();
            } else {
                let mut inner = ways.clone();
                inner.retain(|way| way >> busiest & 1 == 1);
                ways.retain(|way| way >> busiest & 1 == 0);
                inputs = inner.iter().fold(u64::MAX, |shared, way| shared & way);
                // Where the shared cells are a way themselves, the longer ways never come first.
                if !inner.contains(&inputs) {
                    inner.iter_mut().for_each(|way| *way &= !inputs);
                    self.earliest(inner, spare, spare + 1);
                    inputs |= 1 << spare;
                }
            }
            let first = inputs.trailing_zeros() as u8;
            let others =
                (first + 1..Self::SLOTS as u8).filter(|slot| inputs >> slot & 1 == 1).collect();
            self.steps.push(Step { first, others, output: output as u8, replaces });
            replaces = false;
        }
    }

    /// Rows read and written in one run.
    pub fn cost(&self) -> usize {
        self.steps.iter().map(|step| step.others.len() + 3).sum()
    }

    /// The row of each slot: a cell's own number, and `work` onwards from `FINISH`.
    pub fn wiring(work: u8) -> [u8; 256] {
        std::array::from_fn(|slot| match slot.checked_sub(Self::FINISH) {
            Some(beyond) => work.wrapping_add(beyond as u8),
            None => slot as u8,
        })
    }

    /// Works out the `ORDERS` lanes from `lane`, which is 0 or `ORDERS`.
    pub fn run(&self, rows: &mut Rows, wiring: &[u8; 256], lane: u8) {
        let (lane, next) = (lane & 128, lane & 128 | 64);
        dispatch!(self.level, simd => {
            for step in &self.steps {
                let row = &rows[wiring[usize::from(step.first)].into()];
                let mut low = u8x64::load_array_ref(simd, row.lanes(lane));
                let mut high = u8x64::load_array_ref(simd, row.lanes(next));
                for &slot in &step.others {
                    let row = &rows[wiring[usize::from(slot)].into()];
                    low = low.max(u8x64::load_array_ref(simd, row.lanes(lane)));
                    high = high.max(u8x64::load_array_ref(simd, row.lanes(next)));
                }
                let row = &mut rows[wiring[usize::from(step.output)].into()];
                if !step.replaces {
                    low = low.min(u8x64::load_array_ref(simd, row.lanes(lane)));
                    high = high.min(u8x64::load_array_ref(simd, row.lanes(next)));
                }
                low.store_array(row.lanes_mut(lane));
                high.store_array(row.lanes_mut(next));
            }
        });
    }

    /// The same for calls of two bytes.
    pub fn run_wide(&self, rows: &mut [WideRow], wiring: &[usize; Self::SLOTS]) {
        const HALF: usize = ORDERS / 2;
        let row_of = |slot: u8| wiring[usize::from(slot) % Self::SLOTS];
        dispatch!(self.level, simd => {
            for (lane, next) in [(0, HALF / 2), (HALF, HALF + HALF / 2)] {
                for step in &self.steps {
                    let row = &rows[row_of(step.first)];
                    let mut low = u16x32::from_slice(simd, &row[lane..][..32]);
                    let mut high = u16x32::from_slice(simd, &row[next..][..32]);
                    for &slot in &step.others {
                        let row = &rows[row_of(slot)];
                        low = low.max(u16x32::from_slice(simd, &row[lane..][..32]));
                        high = high.max(u16x32::from_slice(simd, &row[next..][..32]));
                    }
                    let row = &mut rows[row_of(step.output)];
                    if !step.replaces {
                        low = low.min(u16x32::from_slice(simd, &row[lane..][..32]));
                        high = high.min(u16x32::from_slice(simd, &row[next..][..32]));
                    }
                    low.store_slice(&mut row[lane..][..32]);
                    high.store_slice(&mut row[next..][..32]);
                }
            }
        });
    }
}

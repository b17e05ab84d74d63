//! The chance that one random card has won, in every state.

use rules::cell::CellSet;
use rules::variant::Variant;

use super::winning_sets;

/// Balls that are alike to a card, and the cells that they can mark.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub balls: usize,
    cells: usize,
}

/// One pattern, worked out for rooms of any size.
pub struct Model {
    /// A state counts the balls called from each. The first varies fastest in `won`.
    pub(super) axes: Vec<Axis>,
    pub(super) won: Vec<f64>,
}

impl Model {
    /// `ways` holds no free or blank cell. A 90-ball model is exact for one ticket only, because the
    /// tickets of a strip depend on one another.
    pub fn new(variant: Variant, ways: impl Iterator<Item = CellSet> + Clone) -> Self {
        let needed = ways.clone().fold(CellSet::EMPTY, |all, way| all | way);
        let mut axes = Vec::new();
        // One ticket's numbers are as likely to come as any others, so its columns do not matter.
        if variant == Variant::Ball90 || variant.is_list() {
            axes.push(Axis { balls: variant.balls().into(), cells: needed.len() as usize });
        } else {
            let mut idle = Axis { balls: 0, cells: 0 };
            for column in 0..variant.columns() {
                let balls = variant.column_range(column).len();
                match (needed & variant.column_cells(column)).len() as usize {
                    0 => idle.balls += balls,
                    cells => axes.push(Axis { balls, cells }),
                }
            }
            axes.extend(Some(idle).filter(|idle| idle.balls > 0));
        }

        let (mut strides, mut size) = (Vec::new(), 1);
        for axis in &axes {
            strides.resize(strides.len() + axis.cells, size);
            size *= axis.cells + 1;
        }
        let packed = |way: CellSet| {
            let bits =
                needed.iter().zip(0..).map(|(cell, bit)| u32::from(way.contains(cell)) << bit);
            bits.sum()
        };
        let mut counts = vec![0; size];
        winning_sets::count(ways.map(packed), &strides, &mut counts);

        let mut won: Vec<f64> = counts.into_iter().map(f64::from).collect();
        let mut inner = 1;
        for axis in &axes {
            won = axis.contract(&won, inner);
            inner *= axis.balls + 1;
        }
        Self { axes, won }
    }
}

impl Axis {
    /// The chance that `called` balls mark a given `marks` of the cells, and none of the others.
    fn chance(self, called: usize, marks: usize) -> f64 {
        let factor = |cell: usize| {
            let fitting = match cell.checked_sub(marks) {
                None => called.saturating_sub(cell),
                Some(unmarked) => (self.balls - called).saturating_sub(unmarked),
            };
            fitting as f64 / (self.balls - cell) as f64
        };
        (0..self.cells).map(factor).product()
    }

    /// Turns this axis of a table from cells marked into balls called. `inner` is its stride.
    fn contract(self, table: &[f64], inner: usize) -> Vec<f64> {
        let (before, after) = (inner * (self.cells + 1), inner * (self.balls + 1));
        let mut result = vec![0.0; table.len() / before * after];
        for called in 0..=self.balls {
            for marks in 0..=self.cells {
                let chance = self.chance(called, marks);
                if chance == 0.0 {
                    continue;
                }
                for (from, to) in table.chunks_exact(before).zip(result.chunks_exact_mut(after)) {
                    let from = &from[marks * inner..][..inner];
                    for (to, from) in to[called * inner..][..inner].iter_mut().zip(from) {
                        *to += chance * from;
                    }
                }
            }
        }
        result
    }
}

//! Plays given cards against many random orders of the balls that are left.

use rules::ball::BallSet;
use rules::cell::{CellSet, MAX_CELLS};
use rules::variant::Variant;

use super::Goal;
use super::kernel::{Call, Circuit, Lanes, ORDERS, Purpose, Rows, Shuffler, Source, WideRow};

/// Orders of calls that are tried at once.
pub const TRIALS: usize = ORDERS;

/// Row `n` holds the calls of ball `n`, and stays 0 if it is covered. The circuit works in later rows.
pub trait Replay {
    type Call: Call;

    /// The work of trying one card, in rows of bytes read.
    fn cost(&self) -> usize;

    /// The work of `shuffle`, where it is worth counting.
    fn shuffle_cost(&self) -> usize {
        0
    }

    /// Starts new trials. Call it before the first.
    fn shuffle(&mut self);

    /// Makes a card of the goal's game ready to be tried.
    fn entry(&self, numbers: &[u16]) -> Entry<Self::Call>;

    /// When the card wins in each trial: the call if no ball was covered, and otherwise a number that
    /// ranks it against other cards.
    fn finishes(&mut self, entry: &Entry<Self::Call>) -> &[Self::Call; TRIALS];
}

/// The balls in those of a card's cells that count, in order.
pub type Entry<Call> = [Call; MAX_CELLS];

fn balls_in(cells: CellSet, numbers: &[u16]) -> Entry<u16> {
    let mut entry = [0; _];
    for (ball, cell) in entry.iter_mut().zip(cells.iter()) {
        *ball = numbers.get(cell.index()).copied().unwrap_or(0);
    }
    entry
}

/// The number games, whose calls fit a byte.
pub struct NumberReplay {
    variant: Variant,
    covered: BallSet,
    cells: CellSet,
    /// The blanks that are passed over in the rows that count.
    blanks: usize,
    source: Source,
    shuffler: Shuffler,
    circuit: Circuit,
    wiring: [u8; 256],
    rows: Box<Rows>,
}

impl NumberReplay {
    pub fn new(goal: &Goal, covered: BallSet, seed: u64) -> Self {
        let blanks = goal.ways().map(|way| way - goal.packed()).reduce(|all, way| all | way);
        Self {
            variant: goal.variant(),
            covered,
            cells: goal.cells(),
            blanks: blanks.unwrap_or_default().len() as usize,
            source: Source::new(seed, Purpose::Calls, 0),
            shuffler: Shuffler::new(goal.variant()),
            circuit: Circuit::new(goal, None),
            wiring: Circuit::wiring(Variant::Ball90.balls() as u8 + 1),
            rows: Rows::new(),
        }
    }
}

/// A 90-ball ticket with its numbers at the left of their rows.
fn packed(ticket: &[u16]) -> [u16; MAX_CELLS] {
    const ROWS: usize = Variant::Ball90.rows();
    let (mut packed, mut next) = ([0; MAX_CELLS], [0, 1, 2]);
    for column in ticket.as_chunks::<ROWS>().0.iter().take(MAX_CELLS / ROWS) {
        for (&number, next) in column.iter().zip(&mut next) {
            packed[*next] = number;
            *next += ROWS * usize::from(number > 0);
        }
    }
    packed
}

impl Replay for NumberReplay {
    type Call = u8;

    fn cost(&self) -> usize {
        self.circuit.cost() + self.blanks
    }

    /// All the balls are shuffled and the covered ones passed over, which leaves the others in a
    /// uniform order.
    fn shuffle(&mut self) {
        self.shuffler.shuffle(&mut self.source);
        for ball in (self.variant.all_balls() - self.covered).iter() {
            let number = usize::from(ball.number());
            self.rows[number] = self.shuffler.calls()[number - 1];
        }
    }

    fn entry(&self, numbers: &[u16]) -> Entry<u8> {
        let balls = match self.variant {
            Variant::Ball90 => balls_in(self.cells, &packed(numbers)),
            _ => balls_in(self.cells, numbers),
        };
        balls.map(|ball| ball as u8)
    }

    fn finishes(&mut self, entry: &Entry<u8>) -> &[u8; TRIALS] {
        self.wiring[..MAX_CELLS].copy_from_slice(entry);
        self.circuit.run(&mut self.rows, &self.wiring, 0);
        self.rows[self.wiring[Circuit::FINISH].into()].lanes(0)
    }
}

/// A list, whose calls take two bytes.
pub struct ListReplay {
    uncalled: Vec<usize>,
    cells: CellSet,
    source: Source,
    circuit: Circuit,
    wiring: [usize; Circuit::SLOTS],
    rows: Vec<WideRow>,
}

impl ListReplay {
    pub fn new(goal: &Goal, covered: BallSet, seed: u64) -> Self {
        let work = usize::from(goal.variant().balls()) + 1;
        let uncalled = goal.variant().all_balls() - covered;
        Self {
            uncalled: uncalled.iter().map(|ball| ball.number().into()).collect(),
            cells: goal.cells(),
            source: Source::new(seed, Purpose::Calls, 0),
            circuit: Circuit::new(goal, None),
            wiring: std::array::from_fn(|slot| work + slot),
            rows: vec![[0; _]; work + Circuit::SLOTS],
        }
    }
}

impl Replay for ListReplay {
    type Call = u16;

    fn cost(&self) -> usize {
        size_of::<u16>() * self.circuit.cost()
    }

    fn shuffle_cost(&self) -> usize {
        self.uncalled.len() * TRIALS
    }

    /// Each item in turn comes last, and then changes places with a random one of those so far.
    fn shuffle(&mut self) {
        for (&item, last) in self.uncalled.iter().zip(1..) {
            for trial in 0..TRIALS {
                let other = self.uncalled[self.source.below(u32::from(last)) as usize];
                self.rows[item][trial] = self.rows[other][trial];
                self.rows[other][trial] = last;
            }
        }
    }

    fn entry(&self, numbers: &[u16]) -> Entry<u16> {
        balls_in(self.cells, numbers)
    }

    fn finishes(&mut self, entry: &Entry<u16>) -> &[u16; TRIALS] {
        self.wiring.iter_mut().zip(entry).for_each(|(row, &item)| *row = item.into());
        self.circuit.run_wide(&mut self.rows, &self.wiring);
        &self.rows[self.wiring[Circuit::FINISH]]
    }
}

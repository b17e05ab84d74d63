//! 75, 80 and 30-ball games, in vectors.
//!
//! The cards of consecutive games follow one another through blocks of lanes, so that no lane is idle
//! however small the room. Only finding a card's calls, and the winners, is done game by game.

use super::kernel::{Circuit, Dealer, LANES, ORDERS, Rows, Seat, Shuffler, Source, Tables, judge};
use super::simulator::Games;
use super::{Goal, Outcome};

pub(super) struct ColumnGames {
    shuffler: Shuffler,
    tables: Box<Tables>,
    dealer: Dealer,
    circuit: Circuit,
    wiring: [u8; 256],
    rows: Box<Rows>,
    seats: Vec<Seat>,
}

impl ColumnGames {
    pub fn new(goal: &Goal) -> Self {
        Self {
            shuffler: Shuffler::new(goal.variant()),
            tables: Tables::new(),
            dealer: Dealer::new(goal.variant(), goal.cells()),
            circuit: Circuit::new(goal, goal.lines()),
            wiring: Circuit::wiring(Circuit::FINISH as u8),
            rows: Rows::new(),
            seats: Vec::with_capacity(ORDERS),
        }
    }
}

impl Games for ColumnGames {
    fn play(&mut self, cards: u32, calls: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        self.shuffler.shuffle(calls);
        self.shuffler.transpose(&mut self.tables);
        let (mut game, mut unseated) = (0, cards as usize);
        while game < ends.len() {
            let mut lanes = 0;
            self.seats.clear();
            while lanes < LANES && game < ends.len() {
                let count = unseated.min(LANES - lanes);
                self.seats.push(Seat::new(game, lanes, count));
                lanes += count;
                unseated -= count;
                if unseated == 0 {
                    (game, unseated) = (game + 1, cards as usize);
                }
            }
            let lanes = lanes.next_multiple_of(ORDERS);
            self.dealer.deal(deal, lanes, &self.seats, &self.tables, &mut self.rows);
            for first in (0..lanes).step_by(ORDERS) {
                self.circuit.run(&mut self.rows, &self.wiring, first as u8);
            }
            judge(&self.rows, &self.seats, ends);
        }
    }
}

//! 75, 80 and 30-ball games, in vectors. Only finding a card's calls, and the winners, is done game by game.

use fearless_simd::Level;
use rules::variant::Variant;

use super::games::Games;
use super::kernel::{
    Circuit, Dealer, ORDERS, Rows, Seat, Shuffler, Source, Tables, in_blocks, judge, judge_alone,
    play_lines,
};
use super::{Goal, Outcome};

pub(super) struct ColumnGames {
    level: Level,
    shuffler: Shuffler,
    tables: Box<Tables>,
    dealer: Dealer,
    circuit: Circuit,
    any_line: bool,
    wiring: [u8; 256],
    cards: Box<Rows>,
    slots: Box<Rows>,
}

impl ColumnGames {
    pub fn new(goal: &Goal) -> Self {
        Self {
            level: Level::new(),
            shuffler: Shuffler::new(goal.variant()),
            tables: Tables::new(),
            dealer: Dealer::new(goal.variant(), goal.cells()),
            circuit: Circuit::new(goal, goal.lines()),
            any_line: goal.variant() == Variant::Ball75 && goal.is_any_line(),
            wiring: Circuit::wiring(Circuit::FINISH as u8),
            cards: Rows::new(),
            slots: Rows::new(),
        }
    }

    fn play_block(
        &mut self,
        deal: &mut Source,
        lanes: usize,
        seats: &[Seat],
        ends: &mut [Outcome],
    ) {
        let Self { level, tables, cards, slots, .. } = self;
        self.dealer.deal(deal, lanes, cards);
        if self.any_line {
            play_lines(*level, cards, seats, tables, slots);
        } else {
            self.dealer.look_up(cards, seats, tables, slots);
            for first in (0..lanes).step_by(ORDERS) {
                self.circuit.run(slots, &self.wiring, first as u8);
            }
        }
        judge(*level, slots, seats, ends);
    }

    /// With one card a game, cards and orders have the same lanes, and nothing is done game by game.
    fn play_alone(&mut self, deal: &mut Source, ends: &mut [Outcome]) {
        self.dealer.deal(deal, ORDERS, &mut self.cards);
        self.dealer.match_up(&mut self.cards, self.shuffler.calls(), &mut self.slots);
        self.circuit.run(&mut self.slots, &self.wiring, 0);
        judge_alone(&self.slots, ends);
    }
}

impl Games for ColumnGames {
    fn play(&mut self, cards: u32, calls: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        self.shuffler.shuffle(calls);
        if cards == 1 {
            return self.play_alone(deal, ends);
        }
        self.shuffler.transpose(&mut self.tables);
        in_blocks(cards, ends.len(), |lanes, seats| self.play_block(deal, lanes, seats, ends));
    }
}

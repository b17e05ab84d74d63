//! 90-ball games, with fresh strips in each. A lane is a strip, and its tickets take turns in it.

use fearless_simd::Level;
use rules::card::TICKETS_IN_STRIP;
use rules::variant::Variant;

use super::games::Games;
use super::kernel::{
    Circuit, Dealer, ORDERS, Rows, Shuffler, Source, StripDealer, Tables, in_blocks, judge, pack,
};
use super::{Goal, Outcome};

const GAME: Variant = Variant::Ball90;

pub(super) struct StripGames {
    level: Level,
    shuffler: Shuffler,
    tables: Box<Tables>,
    strips: StripDealer,
    /// Only for looking calls up.
    columns: Dealer,
    circuit: Circuit,
    wiring: [u8; 256],
    cells: Box<Rows>,
    slots: Box<Rows>,
}

impl StripGames {
    pub fn new(goal: &Goal) -> Self {
        let mut wiring = Circuit::wiring(Circuit::FINISH as u8);
        wiring.iter_mut().zip(goal.cells().iter()).for_each(|(row, cell)| *row = cell.0);
        Self {
            level: Level::new(),
            shuffler: Shuffler::new(GAME),
            tables: Tables::new(),
            strips: StripDealer::new(),
            columns: Dealer::new(GAME, GAME.all_cells()),
            circuit: Circuit::new(goal, None),
            wiring,
            cells: Rows::new(),
            slots: Rows::new(),
        }
    }
}

impl Games for StripGames {
    fn play(&mut self, cards: u32, calls: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        self.shuffler.shuffle(calls);
        self.shuffler.transpose(&mut self.tables);
        let Self { level, cells, slots, .. } = self;
        let strips = (cards as usize).div_ceil(TICKETS_IN_STRIP);
        let in_last = cards as usize - (strips - 1) * TICKETS_IN_STRIP;
        let mut seated = 0;
        in_blocks(strips as u32, ends.len(), |lanes, seats| {
            self.strips.deal(deal, lanes);
            for ticket in 0..TICKETS_IN_STRIP.min(cards as usize) {
                self.strips.ticket(ticket as u8, deal, lanes, cells);
                self.columns.look_up(cells, seats, &self.tables, slots);
                pack(*level, slots, lanes);
                for first in (0..lanes).step_by(ORDERS) {
                    self.circuit.run(slots, &self.wiring, first as u8);
                }
                if ticket >= in_last {
                    // A game's last strip is not all in play.
                    let lasts = (strips - 1 - seated % strips..lanes).step_by(strips);
                    lasts.for_each(|lane| slots[Circuit::FINISH][lane] = u8::MAX);
                }
                judge(*level, slots, seats, ends);
            }
            seated += lanes;
        });
    }
}

//! Games for any line, in rooms that are large enough to be played call by call.

use rules::variant::Variant;

use super::games::Games;
use super::kernel::{FIELD, Order, Race, Source};
use super::{Outcome, Room};

/// A race takes as long for a few cards as for a full field, so a small room is quicker dealt whole.
pub(super) fn is_race(room: &Room) -> bool {
    let fewest = match room.goal().variant() {
        Variant::Ball75 => 76,
        Variant::Ball80 => 56,
        _ => return false,
    };
    room.cards() >= fewest && room.goal().is_any_line()
}

pub(super) fn races(variant: Variant) -> Box<dyn Games> {
    match variant.rows() {
        5 => Box::new(Races::<5>(variant, Race::new(variant))),
        _ => Box::new(Races::<4>(variant, Race::new(variant))),
    }
}

struct Races<const SIDE: usize>(Variant, Box<Race<SIDE>>);

impl<const SIDE: usize> Games for Races<SIDE> {
    fn play(&mut self, cards: u32, calls: &mut Source, deal: &mut Source, ends: &mut [Outcome]) {
        // Made anew, so that no batch depends on the one that was played before it.
        let mut order = Order::new(self.0, calls.clone());
        for outcome in ends {
            order.next_game();
            let mut left = cards as usize;
            while left > 0 {
                self.1.run(left.min(FIELD), &mut order, deal, outcome);
                left = left.saturating_sub(FIELD);
            }
        }
        *calls = order.into_source();
    }
}

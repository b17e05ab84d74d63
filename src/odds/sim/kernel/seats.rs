//! The cards of consecutive games follow one another through blocks of lanes, so that no lane is idle
//! however small the room.

use super::{LANES, ORDERS};

/// The lanes of a block that hold the cards of one game, with both ends included.
///
/// Kernels take the seats in order. A seat's last vector may run on into the next seat's lanes, which
/// that seat then writes over.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub game: u8,
    pub first: u8,
    pub last: u8,
}

/// Seats up to `ORDERS` games, and plays each block: the lanes to deal, and the seats among them.
#[inline(always)]
pub fn in_blocks(cards: u32, games: usize, mut play: impl FnMut(usize, &[Seat])) {
    let mut seats = [Seat::default(); ORDERS];
    let (mut game, mut unseated) = (0, cards as usize);
    while game < games {
        let (mut lanes, mut seated) = (0, 0);
        while lanes < LANES && game < games {
            let count = unseated.min(LANES - lanes);
            seats[seated % ORDERS] =
                Seat { game: game as u8, first: lanes as u8, last: (lanes + count - 1) as u8 };
            (seated, lanes, unseated) = (seated + 1, lanes + count, unseated - count);
            if unseated == 0 {
                (game, unseated) = (game + 1, cards as usize);
            }
        }
        play(lanes.next_multiple_of(ORDERS), &seats[..seated]);
    }
}

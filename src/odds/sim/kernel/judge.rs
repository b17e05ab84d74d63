//! Finds each game's winners in a block of cards.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::{Circuit, Lanes, Rows, Seat};
use crate::sim::Outcome;

/// Read from `16 - n`, it hides all but the first `n` lanes of a vector.
static CURTAIN: [[u8; 16]; 2] = [[0; 16], [u8::MAX; 16]];

/// Joins the seated cards to their games' outcomes. `rows` holds a circuit's slots.
pub fn judge(level: Level, rows: &Rows, seats: &[Seat], outcomes: &mut [Outcome]) {
    let finishes = &rows[Circuit::FINISH];
    dispatch!(level, simd => {
        for seat in seats {
            let Some(outcome) = outcomes.get_mut(usize::from(seat.game)) else { continue };
            let whole = (seat.last - seat.first) & !15;
            let (last, shown) = (seat.first + whole, usize::from((seat.last - seat.first) & 15) + 1);
            let curtain = u8x16::from_slice(simd, &CURTAIN.as_flattened()[16 - shown..][..16]);
            let tail = u8x16::load_array_ref(simd, finishes.lanes(last)) | curtain;
            let (mut earliest, mut lane) = (tail, seat.first);
            while lane != last {
                earliest = earliest.min(u8x16::load_array_ref(simd, finishes.lanes(lane)));
                lane += 16;
            }
            let call = earliest.reduce_min();
            if u16::from(call) > outcome.call {
                continue;
            }
            let mut found = Outcome { call: call.into(), kinds: 0, winners: 0 };
            let (mut vector, mut lane) = (tail, last);
            loop {
                let mut winners = vector.simd_eq(call).to_bitmask() as u32;
                while winners != 0 {
                    found.kinds |= kinds(rows, lane + winners.trailing_zeros() as u8, call);
                    found.winners += 1;
                    winners &= winners - 1;
                }
                if lane == seat.first {
                    break;
                }
                lane -= 16;
                vector = u8x16::load_array_ref(simd, finishes.lanes(lane));
            }
            outcome.join(found);
        }
    });
}

/// The outcomes of games of one card, each in its own lane.
pub fn judge_alone(rows: &Rows, outcomes: &mut [Outcome]) {
    for (lane, outcome) in outcomes.iter_mut().enumerate() {
        let call = rows[Circuit::FINISH][usize::from(lane as u8)];
        *outcome = Outcome { call: call.into(), kinds: kinds(rows, lane as u8, call), winners: 1 };
    }
}

/// The kinds of line that one card completes on this call. An unused slot holds 0, which is no call.
#[inline(always)]
fn kinds(rows: &Rows, lane: u8, call: u8) -> u8 {
    let mut kinds = 0;
    unrolled!(kind < 3 => {
        kinds |= u8::from(rows[Circuit::KINDS + kind][usize::from(lane)] == call) << kind;
    });
    kinds
}

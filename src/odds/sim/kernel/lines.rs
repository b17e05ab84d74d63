//! The usual game, any line of a 75-ball card, in a small room and without the general circuit: each cell's call goes
//! straight from its lookup into its row, column and diagonal, all held in registers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::{Circuit, Lanes, ORDERS, Rows, Seat, Tables};

const SIDE: usize = 5;
const CENTRE: usize = SIDE * SIDE / 2;
const COLUMN_BALLS: usize = 15;

/// Fills the slots `FINISH` and `KINDS`, as the lookup and the circuit would.
pub fn play_lines(
    level: Level,
    cards: &mut Rows,
    seats: &[Seat],
    tables: &Tables,
    slots: &mut Rows,
) {
    // With a count that it knows, the compiler regroups the work by line and runs out of registers.
    let side = std::hint::black_box(SIDE);
    dispatch!(level, simd => {
        for seat in seats {
            let table = &tables.0[usize::from(seat.game) % ORDERS];
            let mut lane = seat.first;
            loop {
                let cells = cards.window::<{ SIDE * SIDE - 1 }>(0, lane);
                let mut rows = [u8x16::splat(simd, 0); SIDE];
                let [mut falling, mut rising] = [u8x16::splat(simd, 0); 2];
                let mut columns = u8x16::splat(simd, u8::MAX);
                unrolled!(column < side => {
                    let calls = u8x16::from_slice(simd, &table[column * COLUMN_BALLS..][..16]);
                    let mut last = u8x16::splat(simd, 0);
                    unrolled!(row < SIDE => {
                        let cell = column * SIDE + row;
                        if cell != CENTRE {
                            let balls = cells[cell - usize::from(cell > CENTRE)].lanes(0);
                            let call = calls.swizzle_dyn(u8x16::load_array_ref(simd, balls));
                            last = last.max(call);
                            rows[row] = rows[row].max(call);
                            if row == column {
                                falling = falling.max(call);
                            } else if row + column == SIDE - 1 {
                                rising = rising.max(call);
                            }
                        }
                    });
                    columns = columns.min(last);
                });
                let rows = rows[0].min(rows[1]).min(rows[2]).min(rows[3]).min(rows[4]);
                let diagonals = falling.min(rising);
                let [finish, by_row, by_column, by_diagonal] = slots.window(Circuit::FINISH, lane);
                rows.min(columns).min(diagonals).store_array(finish.lanes_mut(0));
                rows.store_array(by_row.lanes_mut(0));
                columns.store_array(by_column.lanes_mut(0));
                diagonals.store_array(by_diagonal.lanes_mut(0));
                if seat.last - lane < 16 {
                    break;
                }
                lane += 16;
            }
        }
    });
}

//! Orders of calls, as columns. A lane is a game, and they are drawn only as far as the longest goes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x8};
use rules::variant::Variant;

use super::source::{Source, VectorSource};

/// Room for any number game's calls.
pub const CALLS: usize = 128;

const GAMES: usize = 8;
/// Most games need no more.
const FIRST_DRAWN: usize = 20;
const DRAWN_AT_ONCE: usize = 4;

type Lanes = [i16; GAMES];

#[repr(align(16))]
pub struct Order {
    /// By call: its column, and how many of that column came before it.
    calls: [[Lanes; 2]; CALLS],
    /// For each column but a fifth: the balls that are left in it and in those before it.
    sums: [Lanes; 4],
    source: Source,
    level: Level,
    balls: usize,
    in_column: i16,
    drawn: usize,
    /// The lane of the game being played.
    game: usize,
}

impl Order {
    /// For a game of four or five equal columns.
    pub fn new(variant: Variant, source: Source) -> Self {
        Self {
            calls: [[[0; _]; _]; _],
            sums: [[0; _]; _],
            source,
            level: Level::new(),
            balls: variant.balls().into(),
            in_column: variant.column_range(0).len() as i16,
            drawn: 0,
            game: GAMES - 1,
        }
    }

    pub const fn into_source(self) -> Source {
        self.source
    }

    #[inline(always)]
    pub fn next_game(&mut self) {
        self.game = (self.game + 1) % GAMES;
        if self.game == 0 {
            self.drawn = 0;
            unrolled!(column < 4 => { self.sums[column % 4] = [self.in_column * (column as i16 + 1); _] });
        }
    }

    /// Draws some more calls, unless this one has been drawn. Gives how many have been.
    #[inline(always)]
    pub fn reach(&mut self, call: usize) -> usize {
        if call >= self.drawn {
            self.draw_until(self.balls.min(FIRST_DRAWN.max(self.drawn + DRAWN_AT_ONCE)));
        }
        self.drawn
    }

    /// Each ball that is left has an equal stretch of the 15-bit numbers, column by column.
    #[inline(never)]
    fn draw_until(&mut self, end: usize) {
        dispatch!(self.level, simd => {
            let mut words = VectorSource::load(simd, &self.source);
            while self.drawn < end {
                let left = (self.balls - self.drawn) as i16;
                let stretch = i16::MAX / left;
                let rolls: i16x8<_> = (words.words() >> 1).bitcast();
                if rolls.simd_ge(stretch * left).any_true() {
                    continue;
                }
                let (mut column, mut places) = (i16x8::splat(simd, 4), i16x8::splat(simd, 0));
                let mut after = i16x8::splat(simd, left);
                // From the last column down, so that `places` ends as those of the first sum above the roll.
                let mut was_below = rolls.simd_ge(0);
                unrolled!(step < 4 => {
                    let sum = i16x8::load_array_ref(simd, &self.sums[3 - step % 4]);
                    let is_below = rolls.simd_lt(sum * stretch);
                    let one = is_below.select(i16x8::splat(simd, 1), i16x8::splat(simd, 0));
                    places = was_below.select(after - sum, places);
                    (column, after, was_below) = (column - one, sum, is_below);
                    (sum - one).store_array(&mut self.sums[3 - step % 4]);
                });
                let turn = i16x8::splat(simd, self.in_column) - was_below.select(after, places);
                column.store_array(&mut self.calls[self.drawn % CALLS][0]);
                turn.store_array(&mut self.calls[self.drawn % CALLS][1]);
                self.drawn += 1;
            }
            words.save(&mut self.source);
        });
    }

    /// The column of a call that has been drawn, and its turn there. All count from 0.
    #[inline(always)]
    pub const fn at(&self, call: usize) -> (usize, usize) {
        let [columns, turns] = &self.calls[call % CALLS];
        (columns[self.game % GAMES] as usize, turns[self.game % GAMES] as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::super::source::Purpose;
    use super::*;

    /// The exact odds check how often each column comes, in `forecast::agreement`.
    #[test]
    fn each_game_calls_every_ball_of_each_column_in_turn() {
        for variant in [Variant::Ball75, Variant::Ball80] {
            let mut order = Order::new(variant, Source::new(1, Purpose::Calls, 0));
            for _ in 0..100 {
                order.next_game();
                let mut come = vec![0; variant.columns()];
                for call in 0..variant.balls().into() {
                    order.reach(call);
                    let (column, turn) = order.at(call);
                    assert_eq!(turn, come[column]);
                    come[column] += 1;
                }
                assert!(come.iter().all(|&balls| balls == variant.column_range(0).len()));
            }
        }
    }
}

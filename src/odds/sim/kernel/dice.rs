//! Exactly uniform small numbers, sixteen at a time.
//!
//! A 16-bit word is a fraction. Multiplied by a die's sides, its whole part is the roll, and the
//! fraction that is left serves the next die. Refusing the few words whose last fraction is below
//! 65,536 modulo the product of the sides leaves every combination equally likely (Brackett-Rozinsky
//! and Lemire, "Batched Ranged Random Integer Generation").

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x8, u8x16, u16x8};

use super::source::{Source, VectorSource};
use super::{Lanes, Rows};

/// Rolls are compared as signed bytes.
pub const MOST_SIDES: u8 = i8::MAX as u8;
const WORDS: u32 = 1 << 16;
const MOST_IN_THROW: usize = 4;
/// Sixteen words are refused together, so this many in 65,536 wastes one vector in twenty.
const MOST_REFUSED: u32 = 200;

#[derive(Clone, Copy)]
pub struct Die {
    pub sides: u8,
    pub row: u8,
}

/// The dice that share one word.
pub struct Throw {
    pub dice: Vec<Die>,
    /// Words whose last fraction is below this are refused.
    pub refused: u16,
}

/// A die for each row.
pub struct Dice {
    level: Level,
    pub throws: Vec<Throw>,
}

impl Dice {
    /// Sides are from 1 to `MOST_SIDES`.
    pub fn new(sides: impl IntoIterator<Item = u8>) -> Self {
        let mut left: Vec<Die> = (0..).zip(sides).map(|(row, sides)| Die { sides, row }).collect();
        let mut throws = Vec::new();
        while let Some(largest) = (0..left.len()).max_by_key(|&place| left[place].sides) {
            let mut dice = vec![left.remove(largest)];
            let mut best = Throw { dice: dice.clone(), refused: (WORDS % product(&dice)) as u16 };
            improve(&mut best, &mut dice, &left);
            left.retain(|die| best.dice.iter().all(|taken| taken.row != die.row));
            throws.push(best);
        }
        Self { level: Level::new(), throws }
    }

    /// Fills each die's row with rolls from -1 to two below its sides, the form that `picks` reads.
    /// `lanes` is a multiple of 16.
    pub fn roll(&self, source: &mut Source, rows: &mut Rows, lanes: usize) {
        dispatch!(self.level, simd => {
            let mut words = VectorSource::load(simd, source);
            for throw in &self.throws {
                match throw.dice.len() {
                    1 => throw.roll::<_, 1>(simd, &mut words, rows, lanes),
                    2 => throw.roll::<_, 2>(simd, &mut words, rows, lanes),
                    3 => throw.roll::<_, 3>(simd, &mut words, rows, lanes),
                    _ => throw.roll::<_, MOST_IN_THROW>(simd, &mut words, rows, lanes),
                }
            }
            words.save(source);
        });
    }
}

fn product(dice: &[Die]) -> u32 {
    dice.iter().map(|die| u32::from(die.sides)).product()
}

/// Searches `others` for the most dice that can join `dice`, and then for the fewest refusals.
fn improve(best: &mut Throw, dice: &mut Vec<Die>, others: &[Die]) {
    let so_far = product(dice);
    for (place, &die) in others.iter().enumerate() {
        let combinations = so_far * u32::from(die.sides);
        if combinations >= WORDS {
            continue;
        }
        dice.push(die);
        let refused = (WORDS % combinations) as u16;
        let better = (dice.len(), best.refused) > (best.dice.len(), refused);
        if better && u32::from(refused) <= MOST_REFUSED {
            *best = Throw { dice: dice.clone(), refused };
        }
        if dice.len() < MOST_IN_THROW {
            improve(best, dice, &others[place + 1..]);
        }
        dice.pop();
    }
}

impl Throw {
    #[inline(always)]
    fn roll<S: Simd, const DICE: usize>(
        &self,
        simd: S,
        source: &mut VectorSource<S>,
        rows: &mut Rows,
        lanes: usize,
    ) {
        let Some(&dice) = self.dice.first_chunk::<DICE>() else { return };
        let mut sides = [u16x8::splat(simd, 0); DICE];
        unrolled!(die < DICE => { sides[die] = u16x8::splat(simd, dice[die].sides.into()) });
        let refused = u16x8::splat(simd, self.refused);
        let mut lane = 0;
        while lane < lanes {
            loop {
                let (mut low, mut high) = (source.words(), source.words());
                unrolled!(die < DICE => {
                    let negated = negated_roll(&mut low, sides[die]);
                    let negated = negated.saturating_narrow(negated_roll(&mut high, sides[die]));
                    let rolls = negated.bitcast::<u8x16<S>>() ^ source.ones.bitcast::<u8x16<S>>();
                    rolls.store_array(rows[dice[die].row.into()].lanes_mut(lane as u8));
                });
                let shortfall: u8x16<S> = refused.saturating_sub(low.min(high)).bitcast();
                if !shortfall.simd_ne(0).any_true() {
                    break;
                }
            }
            lane += 16;
        }
    }
}

/// Minus the whole part of `fraction * sides`, leaving the rest in `fraction`.
///
/// Wasm has no high half of a product. The high bytes alone miss 256 times it by less than `sides`,
/// and always to one side, so rounding recovers it.
#[inline(always)]
fn negated_roll<S: Simd>(fraction: &mut u16x8<S>, sides: u16x8<S>) -> i16x8<S> {
    let coarse = (*fraction >> 8) * sides;
    *fraction *= sides;
    ((*fraction >> 8) - coarse).bitcast::<i16x8<S>>() >> 8
}

//! Each holder's chance of winning from here, from the real cards and the uncalled balls.

use rules::ball::{Ball, BallSet};
use rules::card::Card;
use rules::id::IdRange;
use rules::limits;
use rules::pattern::Pattern;
use serde::{Deserialize, Serialize};

use super::ForecastError;
use crate::sim::{Call, Goal, ListReplay, NumberReplay, Replay, TRIALS};

const SEED: u64 = 1;
/// The work allowed, in the units of `Replay::cost`, and what a card costs besides.
const WORK: usize = 100_000_000;
const CARD_OVERHEAD: usize = 20;
/// The work allowed where a single round takes more than `WORK`.
const MOST_WORK: usize = 10 * WORK;
const MOST_ROUNDS: usize = 800;

/// A game in progress. Holders are numbered from 0, up to the limit on users.
#[derive(Debug, Serialize, Deserialize)]
pub struct Position {
    goal: Goal,
    covered: Vec<Ball>,
    /// The first id, the last id and the holder.
    ranges: Vec<(u64, u64, u32)>,
    /// A card's numbers and its holder.
    faces: Vec<(Vec<u8>, u32)>,
}

/// The simulated chances in a position.
#[derive(Debug)]
pub struct Chances {
    /// By holder, up to the last one with a card: the chance to win or share. With ties they add up
    /// to more than 1.
    pub holders: Vec<f64>,
    pub trials: usize,
}

impl Position {
    /// `covered` is the balls that count as marked, by a call or as wilds. A card that is already
    /// complete wins every trial.
    pub fn new(
        pattern: &Pattern,
        covered: BallSet,
        ranges: impl IntoIterator<Item = (IdRange, u32)>,
        faces: impl IntoIterator<Item = (Card, u32)>,
    ) -> Self {
        let ends =
            |(ids, holder): (IdRange, u32)| (ids.first().number(), ids.last().number(), holder);
        Self {
            goal: Goal::new(pattern),
            covered: covered.iter().collect(),
            ranges: ranges.into_iter().map(ends).collect(),
            faces: faces.into_iter().map(|(card, holder)| (card.bytes(), holder)).collect(),
        }
    }

    /// What `entry` makes of every card, with its holder.
    fn cards<E>(
        &self,
        affordable: u64,
        entry: impl Fn(Card) -> E,
    ) -> Result<Vec<(E, u32)>, ForecastError> {
        let variant = self.goal.variant();
        let not_cards = || ForecastError::NotCards(variant);
        let mut ranges = Vec::new();
        let mut count = self.faces.len() as u64;
        for &(first, last, holder) in &self.ranges {
            let ids = IdRange::new(first, last).ok_or_else(not_cards)?;
            count = count.saturating_add(ids.count());
            ranges.push((ids, holder));
        }
        if count > limits::CARDS {
            return Err(ForecastError::TooManyCards);
        }
        if count > affordable {
            return Err(ForecastError::TooMuchWork(affordable));
        }
        let mut cards = Vec::with_capacity(count as usize);
        for (ids, holder) in ranges {
            cards.extend(Card::from_ids(variant, ids).map(|(_, card)| (entry(card), holder)));
        }
        for (numbers, holder) in &self.faces {
            cards.push((
                entry(Card::from_numbers(variant, numbers).map_err(|_| not_cards())?),
                *holder,
            ));
        }
        if cards.len() as u64 == count { Ok(cards) } else { Err(not_cards()) }
    }
}

/// Plays the position out many times. Larger halls get fewer trials, so the work is bounded, and the
/// same position always gives the same figures.
pub fn chances(position: &Position) -> Result<Chances, ForecastError> {
    let covered = position.covered.iter().copied().collect();
    match position.goal.variant().is_list() {
        true => play_out(position, ListReplay::new(&position.goal, covered, SEED)),
        false => play_out(position, NumberReplay::new(&position.goal, covered, SEED)),
    }
}

fn play_out<R: Replay>(position: &Position, mut replay: R) -> Result<Chances, ForecastError> {
    let card_cost = replay.cost() + CARD_OVERHEAD;
    let cards =
        position.cards((MOST_WORK / card_cost) as u64, |card| replay.entry(card.numbers()))?;
    let last_holder = cards.iter().map(|&(_, holder)| holder as usize).max();
    let holders = match last_holder.ok_or(ForecastError::NoCards)? {
        last @ ..=limits::USERS => last + 1,
        _ => return Err(ForecastError::TooManyHolders),
    };
    let round_cost = card_cost.saturating_mul(cards.len().max(holders));
    let rounds = (WORK / round_cost.saturating_add(replay.shuffle_cost())).clamp(1, MOST_ROUNDS);

    let mut wins = vec![0; holders];
    let mut earliest = vec![[R::Call::NEVER; TRIALS]; holders];
    for _ in 0..rounds {
        replay.shuffle();
        earliest.as_flattened_mut().fill(R::Call::NEVER);
        for (card, holder) in &cards {
            Call::keep_earliest(&mut earliest[*holder as usize], replay.finishes(card));
        }
        let mut leaders = [R::Call::NEVER; TRIALS];
        earliest.iter().for_each(|finishes| Call::keep_earliest(&mut leaders, finishes));
        for (wins, finishes) in wins.iter_mut().zip(&earliest) {
            *wins += Call::wins(&leaders, finishes);
        }
    }
    let trials = rounds * TRIALS;
    let holders = wins.into_iter().map(|wins| f64::from(wins) / trials as f64).collect();
    Ok(Chances { holders, trials })
}

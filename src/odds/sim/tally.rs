//! Whole-number counts of simulated games, which add up the same in any order.

use serde::{Deserialize, Serialize};

use super::Room;

/// How a game ended, among the cards seen so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The winning call, counted from 1.
    pub call: u16,
    /// Bits 0, 1 and 2 tell whether a winner had a row, a column or a diagonal.
    pub kinds: u8,
    pub winners: u32,
}

impl Outcome {
    pub const UNPLAYED: Self = Self { call: u16::MAX, kinds: 0, winners: 0 };

    /// Takes in other cards of the same game.
    #[inline(always)]
    pub fn join(&mut self, other: Self) {
        if other.call < self.call {
            *self = other;
        } else if other.call == self.call {
            self.kinds |= other.kinds;
            self.winners = self.winners.saturating_add(other.winners);
        }
    }
}

/// A long game whose other cards are in batches that have not been merged yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct OpenGame {
    game: u64,
    cards: u32,
    outcome: Outcome,
}

/// The games of some batches of one simulation. The default is no games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    cards: u32,
    /// Games by their winning call, from call 1.
    pub(super) histogram: Vec<u64>,
    pub(super) ties: u64,
    pub(super) winners: u64,
    /// Games by `Outcome::kinds`. Empty where the kinds have no meaning.
    pub(super) kinds: Vec<u64>,
    open: Vec<OpenGame>,
}

impl Tally {
    pub(super) fn new(room: &Room) -> Self {
        let goal = room.goal();
        Self {
            cards: room.cards(),
            histogram: vec![0; goal.variant().balls().into()],
            kinds: vec![0; if goal.lines().is_some() { 1 << 3 } else { 0 }],
            ..Self::default()
        }
    }

    /// The cards in each game.
    pub(super) const fn cards(&self) -> u32 {
        self.cards
    }

    /// Counts finished games.
    pub(super) fn record(&mut self, outcomes: &[Outcome]) {
        let (mut ties, mut winners) = (0, 0);
        for outcome in outcomes {
            count(&mut self.histogram, usize::from(outcome.call).wrapping_sub(1));
            count(&mut self.kinds, outcome.kinds.into());
            ties += u64::from(outcome.winners > 1);
            winners += u64::from(outcome.winners);
        }
        self.ties = self.ties.saturating_add(ties);
        self.winners = self.winners.saturating_add(winners);
    }

    /// Takes in some cards of a long game, and counts the game once it has them all.
    pub(super) fn record_part(&mut self, game: u64, cards: u32, outcome: Outcome) {
        let place = self.open.partition_point(|open| open.game < game);
        if self.open.get(place).is_none_or(|open| open.game != game) {
            self.open.insert(place, OpenGame { game, cards: 0, outcome: Outcome::UNPLAYED });
        }
        let open = &mut self.open[place];
        open.cards = open.cards.saturating_add(cards);
        open.outcome.join(outcome);
        if open.cards >= self.cards {
            let finished = self.open.remove(place);
            self.record(&[finished.outcome]);
        }
    }

    /// Adds other batches of the same simulation.
    pub fn merge(&mut self, other: &Self) {
        self.cards = self.cards.max(other.cards);
        add(&mut self.histogram, &other.histogram);
        add(&mut self.kinds, &other.kinds);
        self.ties = self.ties.saturating_add(other.ties);
        self.winners = self.winners.saturating_add(other.winners);
        for open in &other.open {
            self.record_part(open.game, open.cards, open.outcome);
        }
    }
}

#[inline(always)]
fn count(counts: &mut [u64], place: usize) {
    if let Some(count) = counts.get_mut(place) {
        *count = count.wrapping_add(1);
    }
}

fn add(counts: &mut Vec<u64>, more: &[u64]) {
    counts.resize(counts.len().max(more.len()), 0);
    for (count, &more) in counts.iter_mut().zip(more) {
        *count = count.saturating_add(more);
    }
}

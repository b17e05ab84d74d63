//! The one comparison of who is paid before a change and after it.

use std::collections::HashMap;
use std::sync::Arc;

use rules::name::Name;

use crate::{Award, Hall, Share};

/// The awards of some games, in the order of their numbers.
pub struct Payouts(Vec<(u32, Arc<[Award]>)>);

/// One prize that a change gave, took away or shared anew.
#[derive(Clone, Debug)]
pub struct Move {
    pub game: u32,
    pub before: Option<Award>,
    pub after: Option<Award>,
}

impl Hall {
    /// What this game, and each from `first` on, has paid.
    pub fn payouts_since(&self, first: u32) -> Payouts {
        let ended = self
            .state
            .played
            .range(first..)
            .map(|(&game, played)| (game, Arc::clone(&played.awards)));
        Payouts(ended.chain([(self.state.game.number, Arc::clone(self.awards()))]).collect())
    }
}

impl Payouts {
    /// In the order of games and stages, with a stage's jackpot first.
    pub fn moves_to(&self, after: &Self) -> Vec<Move> {
        let games = || self.0.iter().chain(&after.0).map(|&(game, _)| game);
        let (first, last) = (games().min().unwrap_or(1), games().max().unwrap_or(0));
        let mut moves = Vec::new();
        for game in first..=last {
            let sides = [self.of(game), after.of(game)];
            let stages = sides.iter().flat_map(|awards| *awards).map(|award| award.stage).max();
            for prize in (1..=stages.unwrap_or(0)).flat_map(|stage| [(stage, true), (stage, false)])
            {
                let [before, after] = sides.map(|awards| {
                    awards.iter().find(|award| (award.stage, award.jackpot) == prize)
                });
                if before != after {
                    moves.push(Move { game, before: before.cloned(), after: after.cloned() });
                }
            }
        }
        moves
    }

    fn of(&self, game: u32) -> &[Award] {
        self.0.binary_search_by_key(&game, |&(game, _)| game).map_or(&[], |place| &self.0[place].1)
    }
}

impl Move {
    /// The shares whose winners have no part in this prize any more.
    pub fn lost(&self) -> Vec<&Share> {
        // A card keeps its win when it changes hands. Paper is known only by its holder.
        let winner = |share: &Share| share.card.ok_or_else(|| share.user.as_ref().map(Name::key));
        unmatched(self.before.as_ref(), self.after.as_ref(), winner)
    }

    /// The shares that differ in any way: as they were, and as they are.
    pub fn changed(&self) -> [Vec<&Share>; 2] {
        let (before, after) = (self.before.as_ref(), self.after.as_ref());
        let [was, is] = [before, after].map(|award| award.and_then(Award::thing));
        let whole = |share: &Share| {
            let user = share.user.as_ref().map(Name::to_string);
            (share.card, user, share.call, share.amount.hundredths(), share.lost)
        };
        [(before, after), (after, before)]
            .map(|(award, other)| unmatched(award, other.filter(|_| was == is), whole))
    }
}

/// The shares of one award that have no counterpart in another.
fn unmatched<'a, K: Eq + std::hash::Hash>(
    award: Option<&'a Award>,
    other: Option<&'a Award>,
    key: impl Fn(&Share) -> K,
) -> Vec<&'a Share> {
    let [own, others] = match (award, other) {
        (Some(award), Some(other)) => award.shares.apart_from(&other.shares),
        _ => return award.into_iter().flat_map(|award| &award.shares).collect(),
    };
    let mut left: HashMap<K, isize> = HashMap::new();
    for share in others {
        *left.entry(key(share)).or_default() += 1;
    }
    let is_unmatched = |share: &&Share| {
        let count = left.entry(key(share)).or_default();
        *count -= 1;
        *count < 0
    };
    own.into_iter().filter(is_unmatched).collect()
}

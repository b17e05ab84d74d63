//! A stage of a game that has been opened: when it was played for, and the claims accepted in it.

use std::collections::HashSet;

use rules::ball::{Ball, BallSet};
use rules::id::CardId;
use rules::name::Name;

use crate::{Declare, Tick};

#[derive(Clone, Debug, PartialEq)]
pub enum Claimant {
    Card(CardId),
    /// Bought paper: who shouted, and the numbers that were read back.
    Paper(Name, BallSet),
}

impl Claimant {
    pub fn paper(name: &Name, balls: &[Ball]) -> Self {
        Self::Paper(name.clone(), balls.iter().copied().collect())
    }

    pub(super) fn is_paper_of(&self, name: &Name) -> bool {
        matches!(self, Self::Paper(by, _) if by.key() == name.key())
    }

    pub(super) fn has_read(&self, balls: &[Ball]) -> bool {
        matches!(self, Self::Paper(_, read) if *read == balls.iter().copied().collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub by: Claimant,
    pub accepted: Tick,
    /// Whether the last-number rule was in force then.
    pub last_number: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    opened: Tick,
    /// Each time that balls were called for an earlier stage: when this one was left, and opened again.
    breaks: Vec<(Tick, Tick)>,
    /// In the order in which they were accepted.
    pub(super) claims: Vec<Claim>,
    /// The cards that have ever been among them.
    claimed: HashSet<CardId>,
    /// When the host last went from it to another stage.
    pub left: Tick,
    /// Who declared wins then. A later change of that setting does not reach back.
    pub(super) left_under: Option<Declare>,
}

impl Stage {
    pub(super) fn new(opened: Tick) -> Self {
        Self {
            opened,
            breaks: Vec::new(),
            claims: Vec::new(),
            claimed: HashSet::new(),
            left: opened,
            left_under: None,
        }
    }

    pub(super) fn accept(&mut self, claim: Claim) {
        if let Claimant::Card(id) = claim.by {
            self.claimed.insert(id);
        }
        self.claims.push(claim);
    }

    pub(super) fn has_claimed(&self, id: CardId) -> bool {
        self.claimed.contains(&id)
    }

    pub(super) const fn leave(&mut self, declare: Declare, now: Tick) {
        (self.left, self.left_under) = (now, Some(declare));
    }

    /// Plays for it again after a step back.
    pub(super) fn resume(&mut self, last_called: Tick, now: Tick) {
        if last_called > self.left {
            self.breaks.push((self.left, now));
        }
    }

    pub(super) fn openings(&self) -> impl Iterator<Item = Tick> {
        [self.opened].into_iter().chain(self.breaks.iter().map(|&(_, resumed)| resumed))
    }

    /// The first time, from this one on, at which the stage was open.
    pub(super) fn open_from(&self, tick: Tick) -> Tick {
        let during = self.breaks.iter().find(|&&(left, resumed)| (left..resumed).contains(&tick));
        during.map_or(tick.max(self.opened), |&(_, resumed)| resumed)
    }
}

//! One deck's cards in play, and who holds them. Each deck has its own ids.

use imbl::OrdMap;
use imbl::ordmap::DiffItem;
use rules::id::{IdRange, IdSet};

use crate::Tick;
use crate::paper::Paper;

/// A place in the list of users. It is never given to another.
pub(super) type UserId = u32;

/// Consecutive cards that came into play together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub ids: IdRange,
    pub(super) holder: Option<UserId>,
    /// Its first holder.
    pub(super) buyer: Option<UserId>,
    pub joined: Tick,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Held {
    /// How many cards imports have brought them.
    pub imported: u64,
    /// Those cards, unless they have been recalled.
    pub listed: Vec<IdSet>,
    /// How many runs they hold.
    pub runs: u32,
    /// Whether they have ever held a card.
    pub has_had: bool,
    /// What the live room has dealt them, if it was the first to.
    pub dealt: Option<IdSet>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Floor {
    /// By first id.
    pub runs: OrdMap<u64, Run>,
    /// Each holder, with the first id of each of their runs.
    by_holder: OrdMap<(UserId, u64), ()>,
    held: OrdMap<UserId, Held>,
    pub cards: u64,
    /// How many users hold any.
    pub holders: usize,
    /// Whether any card has ever been in play.
    pub was_dealt: bool,
    pub paper: Paper,
}

impl Floor {
    /// The runs that hold any of these ids, the highest first.
    pub fn runs_in(&self, ids: IdRange) -> impl Iterator<Item = &Run> {
        let up_to_last = self.runs.range(..=ids.last().number()).rev().map(|(_, run)| run);
        up_to_last.take_while(move |run| run.ids.last() >= ids.first())
    }

    pub fn runs_of(&self, user: UserId) -> impl Iterator<Item = &Run> {
        self.by_holder.range((user, 0)..=(user, u64::MAX)).map(|((_, first), ())| &self.runs[first])
    }

    pub fn held(&self, user: UserId) -> &Held {
        static NOTHING: Held =
            Held { imported: 0, listed: Vec::new(), runs: 0, has_had: false, dealt: None };
        self.held.get(&user).unwrap_or(&NOTHING)
    }

    pub fn held_mut(&mut self, user: UserId) -> &mut Held {
        self.held.entry(user).or_default()
    }

    /// The cards that lists have brought a user, and that are in play, but for those with a face of their own.
    pub fn listed_for(&self, user: UserId) -> IdSet {
        let ranges = self.held(user).listed.iter().flat_map(IdSet::ranges);
        let parts = ranges.flat_map(|&ids| {
            let runs = self.runs_in(ids).filter(|run| run.buyer == Some(user));
            runs.filter_map(move |run| run.ids.within(ids))
        });
        IdSet::new(parts).unwrap_or_default().keeping(&|id| self.paper.face(id).is_none())
    }

    pub fn remove_holder(&mut self, user: UserId) {
        let firsts = Vec::from_iter(self.runs_of(user).map(|run| run.ids.first().number()));
        firsts.into_iter().for_each(|first| self.take_run(first));
    }

    /// The cards that an earlier or later floor lacks, or took in at another time, each lot with its own
    /// time. It costs only as much as the two differ.
    pub fn beyond(&self, other: &Self) -> Vec<(IdSet, Tick)> {
        let own = self.runs.diff(&other.runs).filter_map(|item| match item {
            DiffItem::Remove(_, run) | DiffItem::Update { old: (_, run), .. } => Some(run),
            DiffItem::Add(..) => None,
        });
        let lacking = |run: &Run| {
            let alike = other.runs_in(run.ids).filter(|other| other.joined == run.joined);
            let alike = IdSet::new(alike.map(|other| other.ids)).unwrap_or_default();
            (IdSet::from(run.ids).without(&alike), run.joined)
        };
        own.map(lacking).filter(|(ids, _)| !ids.is_empty()).collect()
    }

    /// Gives the runs, or parts of runs, that it took out.
    pub fn remove(&mut self, ids: &IdSet) -> Vec<Run> {
        let mut removed = Vec::new();
        for &range in ids.ranges() {
            for run in self.runs_in(range).copied().collect::<Vec<_>>() {
                let (first, last) = (run.ids.first().number(), run.ids.last().number());
                self.take_run(first);
                let below =
                    range.first().number().checked_sub(1).and_then(|to| IdRange::new(first, to));
                let above = IdRange::new(range.last().number() + 1, last);
                for ids in [below, above].into_iter().flatten() {
                    self.put_run(Run { ids, ..run });
                }
                removed.extend(run.ids.within(range).map(|ids| Run { ids, ..run }));
            }
        }
        removed
    }

    pub fn put_run(&mut self, run: Run) {
        let first = run.ids.first().number();
        self.runs.insert(first, run);
        self.cards += run.ids.count();
        self.was_dealt = true;
        if let Some(holder) = run.holder {
            self.by_holder.insert((holder, first), ());
            let held = self.held_mut(holder);
            (held.runs, held.has_had) = (held.runs + 1, true);
            self.holders += usize::from(held.runs == 1);
        }
    }

    fn take_run(&mut self, first: u64) {
        let Some(run) = self.runs.remove(&first) else { return };
        self.cards -= run.ids.count();
        if let Some(holder) = run.holder {
            self.by_holder.remove(&(holder, first));
            let held = self.held_mut(holder);
            held.runs -= 1;
            self.holders -= usize::from(held.runs == 0);
        }
    }
}

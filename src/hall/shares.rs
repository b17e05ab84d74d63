//! An award's shares. Copies have them in common, so one more costs the same however many there are.

use std::ops::Index;

use imbl::OrdMap;
use imbl::ordmap::{DiffItem, Values};
use imbl::shared_ptr::DefaultSharedPtr;
use serde::{Deserialize, Serialize, Serializer};

use crate::Share;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<Share>")]
pub struct Shares(OrdMap<usize, Share>);

type Iter<'a> = Values<'a, usize, Share, DefaultSharedPtr>;

impl Shares {
    pub fn iter(&self) -> Iter<'_> {
        self.0.values()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push(&mut self, share: Share) {
        self.0.insert(self.len(), share);
    }

    /// Changes each, given its place.
    pub(super) fn change(&mut self, change: &dyn Fn(usize, &mut Share)) {
        self.0.iter_mut().for_each(|(&place, share)| change(place, share));
    }

    /// Those of each side that the other does not have in the same place.
    pub(super) fn apart_from<'a>(&'a self, other: &'a Self) -> [Vec<&'a Share>; 2] {
        let [mut own, mut others] = [Vec::new(), Vec::new()];
        for item in self.0.diff(&other.0) {
            match item {
                DiffItem::Remove(_, share) => own.push(share),
                DiffItem::Add(_, share) => others.push(share),
                DiffItem::Update { old, new } => {
                    own.push(old.1);
                    others.push(new.1);
                }
            }
        }
        [own, others]
    }
}

impl From<Vec<Share>> for Shares {
    fn from(shares: Vec<Share>) -> Self {
        Self(shares.into_iter().enumerate().collect())
    }
}

impl Serialize for Shares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl Index<usize> for Shares {
    type Output = Share;

    fn index(&self, place: usize) -> &Share {
        &self.0[&place]
    }
}

impl<'a> IntoIterator for &'a Shares {
    type Item = &'a Share;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

//! The cards that won a stage before any other, which is who has its prize where wins are declared.

use rules::id::{CardId, IdSet};

use crate::judge::{Bingo, Terms, judge};
use crate::{CardInPlay, Game};

/// In the order of their ids. All have the same moment.
#[derive(Clone, Debug, Default)]
pub(super) struct Leaders(Vec<(CardId, Bingo)>);

impl Leaders {
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn cards(&self) -> &[(CardId, Bingo)] {
        &self.0
    }

    pub fn includes_any(&self, ids: &IdSet) -> bool {
        self.0.iter().any(|&(id, _)| ids.contains(id))
    }

    pub fn consider(
        &mut self,
        seats: &mut dyn Iterator<Item = CardInPlay>,
        game: &Game,
        stage: usize,
    ) {
        // A declared card does not have to shout, so it is never late.
        let mut terms = Terms::now(stage, false);
        if !game.round().contains(&stage) {
            terms.at = game.stages()[stage].left;
        }
        for seat in seats {
            let Some(bingo) = judge(game, &seat.evidence(), terms).win() else { continue };
            match self.0.first().map(|(_, leader)| leader.moment) {
                Some(first) if first < bingo.moment => continue,
                Some(first) if first > bingo.moment => self.0.clear(),
                _ => {}
            }
            self.0.insert(self.0.partition_point(|&(other, _)| other < seat.id), (seat.id, bingo));
        }
    }
}

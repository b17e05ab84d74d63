//! What has been done with the loose card, so that it can be taken back and can outlast a reload.

use serde::{Deserialize, Serialize};

use super::LooseCard;
use crate::ball::Ball;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LooseStep {
    /// A new card's numbers, column by column.
    Card(Vec<u8>),
    /// Balls that this card had not heard yet.
    Calls(Vec<Ball>),
}

/// The steps of the card in hand, after those of the card that it replaced.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LoosePlay(Vec<LooseStep>);

/// A card as it was opened, and the calls since.
pub struct LooseGame {
    pub opened: LooseCard,
    pub calls: Vec<Ball>,
}

impl LooseGame {
    /// The card with its first so many calls struck out.
    pub fn after(&self, calls: usize) -> LooseCard {
        let mut card = self.opened;
        card.update(&self.calls[..calls]);
        card
    }

    pub fn card(&self) -> LooseCard {
        self.after(self.calls.len())
    }
}

impl LoosePlay {
    fn start(&self) -> Option<usize> {
        self.0.iter().rposition(|step| matches!(step, LooseStep::Card(_)))
    }

    pub fn game(&self) -> Option<LooseGame> {
        let (mut opened, mut calls) = (None, Vec::new());
        for step in &self.0[self.start()?..] {
            match step {
                LooseStep::Card(numbers) => opened = LooseCard::from_numbers(numbers).ok(),
                LooseStep::Calls(balls) => calls.extend(balls),
            }
        }
        Some(LooseGame { opened: opened?, calls })
    }

    pub fn open(&mut self, card: &LooseCard) {
        self.0.drain(..self.start().unwrap_or(0));
        self.0.push(LooseStep::Card(card.face().bytes()));
    }

    /// As in a hall, a repeat is not a call.
    pub fn call(&mut self, balls: &[Ball]) {
        let mut calls = self.game().map(|game| game.calls).unwrap_or_default();
        let known = calls.len();
        for ball in balls {
            if !calls.contains(ball) {
                calls.push(*ball);
            }
        }
        if calls.len() > known {
            self.0.push(LooseStep::Calls(calls.split_off(known)));
        }
    }

    pub fn last(&self) -> Option<&LooseStep> {
        self.0.last()
    }

    pub fn undo(&mut self) {
        self.0.pop();
    }
}

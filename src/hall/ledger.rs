//! Money that comes in and goes out, other than for books, cards from stock and prizes.

use rules::name::Name;
use serde::{Deserialize, Serialize};

use crate::{Edition, Game, HallState, Money, Prize, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Account {
    Sale,
    Cost,
    Donation,
}

impl Account {
    pub const ALL: [(Self, &str); 3] =
        [(Self::Sale, "sale"), (Self::Cost, "cost"), (Self::Donation, "donation")];
}

/// The JSON is the saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LedgerLine {
    pub account: Account,
    pub sum: Money,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub what: Option<Name>,
    /// The planned game that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Name>,
}

/// What a prize that is a share is reckoned from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Purse {
    sales: Money,
    coin: Money,
}

impl Game {
    fn purse(&self, at: Tick) -> Purse {
        let held = self.purses.iter().rfind(|(since, _)| *since <= at);
        held.map_or(Purse { sales: Money::ZERO, coin: Money::CENT }, |&(_, purse)| purse)
    }

    /// A prize that is given at this time, with a share as the sum that it comes to.
    pub fn worth(&self, prize: &Prize, at: Tick) -> Prize {
        let Prize::Share(percent) = *prize else { return prize.clone() };
        let Purse { sales, coin } = self.purse(at);
        Prize::Money(sales.percent(percent, coin))
    }
}

impl HallState {
    /// Keeps the game's purse up to date. In the first edition it was fixed, unless it `is_reckoned_anew`.
    pub(super) fn note_purse(&mut self, is_reckoned_anew: bool) {
        let (last, follows) = (self.game.purse(Tick::MAX), self.edition > Edition::First);
        let sold = || self.game.sold_as().map(|name| self.sales_for(name)).unwrap_or_default();
        let sales = if follows || is_reckoned_anew { sold() } else { last.sales };
        let purse = Purse { sales, coin: self.settings.coin };
        if purse == last {
            return;
        }
        if follows && self.game.has_begun() {
            self.game.purses.push_back((self.now, purse));
        } else {
            self.game.purses = imbl::vector![(0, purse)];
        }
    }

    /// An evening's lines. Evenings count from 1.
    pub fn ledger(&self, evening: usize) -> &[LedgerLine] {
        self.ledgers.get(evening.wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn ledger_mut(&mut self) -> &mut Vec<LedgerLine> {
        let evening = self.evening();
        self.ledgers.resize(evening, Vec::new());
        &mut self.ledgers[evening - 1]
    }

    /// What has been sold this evening for one game, which a prize can be a share of.
    pub fn sales_for(&self, game: &Name) -> Money {
        let is_its = |line: &&LedgerLine| {
            line.account == Account::Sale
                && line.game.as_ref().is_some_and(|own| own.key() == game.key())
        };
        let others = self.ledger(self.evening()).iter().filter(is_its).map(|line| line.sum);
        let cards = self.card_takings(self.evening()).into_iter();
        let cards = cards.filter(|(own, _)| own.is_some_and(|own| own == game)).map(|(_, sum)| sum);
        others.chain(cards).chain(self.books.tonight().map(|set| set.sales_for(game))).sum()
    }
}

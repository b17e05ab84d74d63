//! What the door has sold: books, or cards from stock. Both are entered, refunded and counted alike.

mod prices;
mod selling;

pub use prices::CardPrices;

use std::collections::BTreeMap;

use imbl::OrdMap;
use rules::id::{CardId, IdSet};
use rules::name::Name;
use serde::{Deserialize, Serialize};

use crate::{Money, User};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Goods {
    #[default]
    Books,
    /// Of the deck in use. Each plays in all of this evening's games with that deck.
    Cards,
}

impl Goods {
    pub fn are_books(&self) -> bool {
        *self == Self::Books
    }

    /// The word for one in commands, by which a message chooses its own.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Books => "book",
            Self::Cards => "card",
        }
    }
}

/// The JSON is the saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sale {
    #[serde(default, skip_serializing_if = "Goods::are_books")]
    pub goods: Goods,
    #[serde(rename = "books")]
    pub numbers: IdSet,
    /// Where just this game's sheet is torn out of each book, and sold as an extra.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Name>,
    /// A buyer who is not a player yet becomes one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Name>,
    /// Of each.
    pub price: Money,
    /// The first edition did not say, and let a book that came late win by the calls before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Till>,
}

/// Where a sale was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Till {
    Door,
    /// An imported list of orders.
    List,
    /// A count of the leftovers, which enters sales that were made before.
    Count,
    /// A door's, which an earlier host had taken before this game began.
    Resent,
}

/// Where an evening's money is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CashBox {
    Desk,
    Door(u8),
    /// Wherever a list's orders were paid.
    Ahead,
}

impl Sale {
    /// At the door, with no buyer.
    pub const fn new(goods: Goods, numbers: IdSet, game: Option<Name>, price: Money) -> Self {
        Self { goods, numbers, game, to: None, price, by: Some(Till::Door) }
    }

    pub fn sum(&self) -> Money {
        self.price.times(self.numbers.count())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sold {
    /// Nothing for a whole book, or a card.
    pub sheet: Option<usize>,
    /// The buyer's place in the list of users.
    pub holder: Option<u32>,
    pub price: Money,
    pub by: Option<Till>,
    /// The helper's door, unless it was sold at the desk.
    pub door: Option<u8>,
}

impl Sold {
    pub const fn is_from_door(&self) -> bool {
        matches!(self.by, Some(Till::Door | Till::Resent))
    }

    const fn cash_box(&self) -> CashBox {
        match (self.door, self.by) {
            (Some(door), _) => CashBox::Door(door),
            (None, Some(Till::List)) => CashBox::Ahead,
            (None, _) => CashBox::Desk,
        }
    }

    pub fn covers(&self, sheet: usize) -> bool {
        self.sheet.is_none_or(|own| own == sheet)
    }

    /// Whether it takes in any of a sheet, or without one, of the whole book.
    fn overlaps(&self, part: Option<usize>) -> bool {
        part.is_none_or(|sheet| self.covers(sheet))
    }
}

/// One evening's sales of one kind of goods.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sales {
    by_number: OrdMap<u64, Vec<Sold>>,
    total: Money,
    /// The hundredths that each box has kept or paid out because one refunded what another had sold.
    refunds: BTreeMap<CashBox, i64>,
    /// The number that was sold last, or 0.
    pub last: u64,
}

impl Sales {
    pub fn is_empty(&self) -> bool {
        self.by_number.is_empty()
    }

    pub const fn total(&self) -> Money {
        self.total
    }

    /// Its sale as a whole, or those of its sheets.
    pub fn of(&self, number: u64) -> &[Sold] {
        self.by_number.get(&number).map_or(&[], Vec::as_slice)
    }

    /// Each number, with each sale of it.
    pub fn iter(&self) -> impl Iterator<Item = (u64, &Sold)> {
        self.by_number.iter().flat_map(|(&number, all)| all.iter().map(move |sold| (number, sold)))
    }

    /// Those of which anything is sold.
    pub fn numbers(&self) -> IdSet {
        let ids =
            self.by_number.keys().filter_map(|&number| rules::id::IdRange::new(number, number));
        IdSet::new(ids).unwrap_or_default()
    }

    pub(crate) fn bought_by(&self, user: &User) -> IdSet {
        let own = self.iter().filter(|(_, sold)| sold.holder == Some(user.place()));
        let mut numbers = Vec::from_iter(own.map(|(number, _)| number));
        numbers.dedup();
        IdSet::new(numbers.into_iter().filter_map(CardId::new).map(Into::into)).unwrap_or_default()
    }

    /// Adds the hundredths that each cash box should have from these.
    pub fn count_cash(&self, cash: &mut BTreeMap<CashBox, i64>) {
        let sold = self.iter().map(|(_, sold)| (sold.cash_box(), sold.price.hundredths() as i64));
        for (cash_box, sum) in sold.chain(self.refunds.clone()) {
            *cash.entry(cash_box).or_default() += sum;
        }
    }

    fn add(&mut self, number: u64, sold: Sold) {
        self.by_number.entry(number).or_default().push(sold);
        self.total = self.total.plus(sold.price);
    }

    fn take(&mut self, number: u64, part: Option<usize>) -> Option<Sold> {
        let all = self.by_number.get_mut(&number)?;
        let sold = all.remove(all.iter().position(|sold| sold.sheet == part)?);
        if all.is_empty() {
            self.by_number.remove(&number);
        }
        self.total = self.total.less(sold.price);
        Some(sold)
    }

    /// Hands the sales of the numbers after this one to another evening.
    pub(crate) fn pass_on(&mut self, last: u64, next: &mut Self) {
        let later = self.iter().filter(|&(number, _)| number > last);
        for (number, part) in Vec::from_iter(later.map(|(number, sold)| (number, sold.sheet))) {
            self.take(number, part).into_iter().for_each(|sold| next.add(number, sold));
        }
    }
}

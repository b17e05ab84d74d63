//! Cards that the host owns, and sells afresh each evening. Only those that are sold are in play.

use std::sync::{Arc, LazyLock};

use imbl::OrdMap;
use rules::id::{CardId, IdSet};
use rules::name::Name;
use serde::{Deserialize, Serialize};

use crate::state::face;
use crate::{Goods, HallError, HallState, Money, Sales};

/// Cards that come into stock. The JSON is the saved format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delivery {
    pub ids: IdSet,
    /// As an `Intake` has them.
    pub faces: Vec<(CardId, Vec<u8>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub serials: Vec<(CardId, Name)>,
    /// Each sheet's number, and the cards on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<(u64, IdSet)>,
}

/// One deck's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stock {
    /// As rules name it.
    deck: Option<Name>,
    /// These can come into play only by being sold.
    owned: Arc<IdSet>,
    /// What this hall has printed can be sold too, or just put in play.
    printed: Arc<IdSet>,
    sheets: OrdMap<u64, IdSet>,
    evenings: OrdMap<usize, Sales>,
    /// For each evening that has ended, the games that its sales were for.
    games: OrdMap<usize, Vec<Name>>,
}

impl Stock {
    pub fn owned(&self) -> &IdSet {
        &self.owned
    }

    /// All that can be sold.
    pub fn cards(&self) -> IdSet {
        self.owned.with(&self.printed)
    }

    pub fn has(&self, id: CardId) -> bool {
        self.owned.contains(id) || self.printed.contains(id)
    }

    pub const fn sheets(&self) -> &OrdMap<u64, IdSet> {
        &self.sheets
    }

    /// Those of these cards that make up whole sheets, sheet by sheet, and the rest.
    pub fn by_sheet(&self, cards: &IdSet) -> (Vec<&IdSet>, IdSet) {
        let is_whole = |sheet: &&IdSet| sheet.iter().all(|id| cards.contains(id));
        let whole = Vec::from_iter(self.sheets.values().filter(is_whole));
        let on_sheets = IdSet::new(whole.iter().flat_map(|sheet| sheet.ranges()).copied());
        (whole, cards.without(&on_sheets.unwrap_or_default()))
    }

    pub fn sales(&self, evening: usize) -> Option<&Sales> {
        self.evenings.get(&evening)
    }
}

impl HallState {
    /// That of the deck in use.
    pub fn stock(&self) -> &Stock {
        static NONE: LazyLock<Stock> = LazyLock::new(Stock::default);
        self.stocks().find(|stock| stock.deck == self.game.rules().deck).unwrap_or(&NONE)
    }

    pub(crate) fn stocks(&self) -> impl Iterator<Item = &Stock> {
        self.stocks.iter()
    }

    fn stock_mut(&mut self, deck: Option<Name>) -> &mut Stock {
        match self.stocks.iter().position(|stock| stock.deck == deck) {
            Some(place) => &mut self.stocks[place],
            None => self.stocks.push_mut(Stock { deck, ..Stock::default() }),
        }
    }

    pub(crate) fn card_sales_mut(&mut self) -> &mut Sales {
        let evening = self.evening();
        self.stock_mut(self.game.rules().deck.clone()).evenings.entry(evening).or_default()
    }

    /// Whether this evening goes by cards from stock.
    pub fn sells_cards(&self) -> bool {
        !self.stock().owned.is_empty() || self.sales(Goods::Cards).is_some()
    }

    pub(crate) fn note_printed(&mut self, ids: &IdSet, deck: Option<&Name>) {
        let stock = self.stock_mut(deck.cloned());
        stock.printed = stock.printed.with(ids).into();
    }

    /// Refuses any of these that the host owns, since it plays only when it is sold.
    pub fn check_unstocked(&self, ids: &IdSet) -> Result<(), HallError> {
        let owned = self.stock().owned();
        let both = ids.ranges().iter().find_map(|&ids| owned.first_in(ids));
        both.map_or(Ok(()), |id| Err(HallError::InStock(id)))
    }

    pub(crate) fn check_delivery(&self, delivery: &Delivery) -> Result<(), HallError> {
        let Delivery { ids, faces, serials, sheets } = delivery;
        self.check_unstocked(ids)?;
        self.check_new_cards(ids)?;
        let count = self.stock().owned.count().saturating_add(ids.count());
        crate::within_limit(count, self.variant().card_limit(), "cards")?;
        let named = faces.iter().map(|face| face.0).chain(serials.iter().map(|serial| serial.0));
        let mut named = named.chain(sheets.iter().flat_map(|(_, cards)| cards.iter()));
        named.find(|&id| !ids.contains(id)).map_or(Ok(()), |id| Err(HallError::NotInStock(id)))?;
        faces.iter().try_for_each(|(_, numbers)| face(self.variant(), numbers).map(drop))?;
        serials.iter().try_for_each(|(_, printed)| self.check_serial_free(printed))
    }

    pub(crate) fn take_delivery(&mut self, delivery: &Delivery) -> Result<(), HallError> {
        self.add_paper(&delivery.faces, &delivery.serials)?;
        let stock = self.stock_mut(self.game.rules().deck.clone());
        stock.owned = stock.owned.with(&delivery.ids).into();
        for (number, cards) in &delivery.sheets {
            let sheet = stock.sheets.entry(*number).or_default();
            *sheet = sheet.with(cards);
        }
        Ok(())
    }

    pub(crate) fn check_unstock(&self, ids: &IdSet) -> Result<(), HallError> {
        let lacking = ids.without(self.stock().owned()).iter().next();
        lacking.map_or(Ok(()), |id| Err(HallError::NotInStock(id)))?;
        self.check_sales(&[crate::Sale::new(Goods::Cards, ids.clone(), None, Money::ZERO)])
    }

    pub(crate) fn unstock(&mut self, ids: &IdSet) {
        let stock = self.stock_mut(self.game.rules().deck.clone());
        stock.owned = stock.owned.without(ids).into();
        let left = stock.sheets.iter().map(|(&number, cards)| (number, cards.without(ids)));
        stock.sheets = left.filter(|(_, cards)| !cards.is_empty()).collect();
    }

    /// The games that an evening's cards of a stock are sold for.
    fn games_of<'a>(&'a self, stock: &'a Stock, evening: usize) -> Vec<&'a Name> {
        let plans = self.programme.plans().iter().filter(|plan| plan.rules.deck == stock.deck);
        let ended = stock.games.get(&evening).map(Vec::from_iter);
        ended.unwrap_or_else(|| plans.map(|plan| &plan.name).collect())
    }

    /// What an evening's cards have brought in, spread evenly over their games, or for none if none is planned.
    pub fn card_takings(&self, evening: usize) -> Vec<(Option<&Name>, Money)> {
        let mut takings = Vec::new();
        for stock in self.stocks() {
            let Some(total) = stock.sales(evening).map(Sales::total) else { continue };
            let games = self.games_of(stock, evening);
            takings.extend(games.is_empty().then_some((None, total)));
            let parts = (0..games.len()).map(|place| total.part(place, games.len()));
            takings.extend(games.iter().copied().map(Some).zip(parts));
        }
        takings
    }

    /// At an evening's end, all that was sold comes back.
    pub(crate) fn return_stock(&mut self) {
        let evening = self.evening();
        for mut stock in std::mem::take(&mut self.stocks) {
            if let Some(sold) = stock.sales(evening).map(Sales::numbers) {
                self.change_cards().remove_cards_of(stock.deck.as_ref(), &sold);
                let games = self.games_of(&stock, evening).into_iter().cloned().collect();
                stock.games.insert(evening, games);
            }
            self.stocks.push(stock);
        }
    }
}

//! Selling books and cards, and taking them back.

use std::collections::{BTreeMap, HashSet};

use rules::id::{CardId, IdSet};
use rules::name::Name;

use super::{CashBox, Goods, Sale, Sales, Sold, Till};
use crate::{HallError, HallState, Money, User};

impl HallState {
    /// This evening's.
    pub fn sales(&self, goods: Goods) -> Option<&Sales> {
        match goods {
            Goods::Books => self.books.tonight().map(|set| &set.sales),
            Goods::Cards => self.stock().sales(self.evening()),
        }
    }

    /// Each number of this evening's, with each sale of it.
    pub fn each_sale(&self, goods: Goods) -> impl Iterator<Item = (u64, &Sold)> {
        self.sales(goods).into_iter().flat_map(Sales::iter)
    }

    pub fn sales_of(&self, goods: Goods, number: u64) -> &[Sold] {
        self.sales(goods).map_or(&[], |sales| sales.of(number))
    }

    /// Those of an evening's books, and of each deck's cards.
    pub fn all_sales(&self, evening: usize) -> impl Iterator<Item = (Goods, &Sales)> {
        let books = self.books_of_evening(evening).map(|set| (Goods::Books, &set.sales));
        let cards = self.stocks().filter_map(move |stock| stock.sales(evening));
        books.into_iter().chain(cards.map(|sales| (Goods::Cards, sales)))
    }

    pub fn has_sold(&self) -> bool {
        self.all_sales(self.evening()).any(|(_, sales)| !sales.is_empty())
    }

    /// The hundredths that each cash box should have.
    pub fn cash(&self, evening: usize) -> BTreeMap<CashBox, i64> {
        let mut cash = BTreeMap::new();
        self.all_sales(evening).for_each(|(_, sales)| sales.count_cash(&mut cash));
        cash
    }

    /// What is still on the table.
    pub fn unsold(&self, goods: Goods) -> IdSet {
        let all = match goods {
            Goods::Books => self.books.tonight().map(|set| set.numbers()).unwrap_or_default(),
            Goods::Cards => self.stock().cards().without(&self.roster.cards()),
        };
        self.sales(goods).map_or_else(|| all.clone(), |sales| all.without(&sales.numbers()))
    }

    /// This evening's books, or a refusal that names this one.
    pub fn books_with(&self, book: u64) -> Result<&crate::BookSet, HallError> {
        self.books.tonight().ok_or(HallError::UnknownBook { book, printed: IdSet::default() })
    }

    /// Which part of a book is meant: nothing for all of it, or for a card. It must be there to sell.
    fn part(
        &self,
        goods: Goods,
        id: CardId,
        game: Option<&Name>,
    ) -> Result<Option<usize>, HallError> {
        let book = id.number();
        if goods == Goods::Cards {
            let is_stocked = self.stock().has(id) && game.is_none();
            return if is_stocked { Ok(None) } else { Err(HallError::NotInStock(id)) };
        }
        let printing = self.books_with(book)?.printing_of(book)?;
        let sheet = |game: &Name| {
            printing.sheet_named(game).ok_or(HallError::NoSheet { book, game: game.clone() })
        };
        game.map(sheet).transpose()
    }

    /// What was paid for these, or for their sheets of a game.
    pub fn refund(
        &self,
        goods: Goods,
        numbers: &IdSet,
        game: Option<&Name>,
    ) -> Result<Money, HallError> {
        let paid = |id: CardId| {
            let (part, sales) = (self.part(goods, id, game)?, self.sales_of(goods, id.number()));
            let sold = sales.iter().find(|sold| sold.sheet == part);
            sold.map(|sold| sold.price).ok_or(HallError::NotSold {
                goods,
                number: id.number(),
                is_otherwise: sales.iter().any(|sold| sold.overlaps(part)),
            })
        };
        numbers.iter().map(paid).sum()
    }

    /// The game whose sheet was sold out of a book, unless all of it was.
    pub fn game_sold(&self, book: u64, sold: &Sold) -> Option<&Name> {
        let sheet = sold.sheet?;
        self.books.tonight()?.printing_of(book).ok()?.games.get(sheet)
    }

    pub fn buyer(&self, sold: &Sold) -> Option<&Name> {
        Some(&self.roster.user_at(sold.holder?)?.name)
    }

    /// What a player has bought, or bought a sheet of.
    pub fn bought_by(&self, goods: Goods, user: &User) -> IdSet {
        self.sales(goods).map(|sales| sales.bought_by(user)).unwrap_or_default()
    }

    pub const fn price(&self, of_sheet: bool) -> Money {
        if of_sheet { self.settings.sheet_price } else { self.settings.book_price }
    }

    /// What these go for, as one purchase.
    pub fn purchase(&self, goods: Goods, numbers: IdSet, game: Option<Name>) -> Vec<Sale> {
        match goods {
            Goods::Cards => self.settings.card_prices.sales([&numbers]),
            Goods::Books => {
                let price = self.price(game.is_some());
                vec![Sale::new(goods, numbers, game, price)]
            }
        }
    }

    /// What the door has to sell this evening.
    pub fn goods(&self) -> Vec<Goods> {
        let has_books = self.books.tonight().is_some();
        let has_cards = self.sells_cards() || !has_books && !self.unsold(Goods::Cards).is_empty();
        let books = has_books.then_some(Goods::Books);
        books.into_iter().chain(has_cards.then_some(Goods::Cards)).collect()
    }

    /// The cards of this game that go with a sale.
    pub fn cards_sold(&self, goods: Goods, numbers: &IdSet, game: Option<&Name>) -> IdSet {
        if goods.are_books() { self.sheets_sold(numbers, game) } else { numbers.clone() }
    }

    /// Changes one sale, from what it was to what it becomes.
    fn post(
        &mut self,
        (goods, number, part): (Goods, u64, Option<usize>),
        change: impl FnOnce(&mut Sales, Option<Sold>) -> Option<Sold>,
    ) {
        let sales = match goods {
            Goods::Books => self.books.tonight_mut().map(|set| &mut set.sales),
            Goods::Cards => Some(self.card_sales_mut()),
        };
        let Some(sales) = sales else { return };
        let old = sales.take(number, part);
        let new = change(sales, old);
        new.into_iter().for_each(|sold| sales.add(number, sold));
        if let Some(set) = self.books.tonight_mut().filter(|_| goods.are_books()) {
            old.into_iter().for_each(|sold| set.note(number, sold, Money::less));
            new.into_iter().for_each(|sold| set.note(number, sold, Money::plus));
        }
    }

    pub(crate) fn reprice(&mut self, sheets: bool) {
        let price = self.price(sheets);
        let sales = self.each_sale(Goods::Books).filter(|(_, sold)| sold.sheet.is_some() == sheets);
        for sale in Vec::from_iter(sales.map(|(book, sold)| (Goods::Books, book, sold.sheet))) {
            self.post(sale, |_, old| Some(Sold { price, ..old? }));
        }
    }

    pub(crate) fn charge(&mut self, sale: &Sale) -> Result<(), HallError> {
        for id in sale.numbers.iter() {
            let part = self.part(sale.goods, id, sale.game.as_ref())?;
            self.post((sale.goods, id.number(), part), |_, old| {
                Some(Sold { price: sale.price, ..old? })
            });
        }
        Ok(())
    }

    pub(crate) fn check_sales(&self, sales: &[Sale]) -> Result<(), HallError> {
        for &Sale { goods, ref numbers, ref game, .. } in sales {
            for id in numbers.iter() {
                let (part, number) = (self.part(goods, id, game.as_ref())?, id.number());
                let clash = self.sales_of(goods, number).iter().find(|sold| sold.overlaps(part));
                if let Some(sold) = clash {
                    let (is_part, to) = (sold.sheet.is_some(), self.buyer(sold).cloned());
                    return Err(HallError::AlreadySold { goods, number, is_part, to });
                }
            }
            if let Some(lowest) = numbers.iter().next().filter(|_| !goods.are_books()) {
                self.roster.face(lowest)?;
                self.check_new_cards(numbers)?;
            }
        }
        IdSet::new(sales.iter().flat_map(|sale| sale.numbers.ranges()).copied())?;
        let buyers = sales.iter().filter_map(|sale| sale.to.as_ref());
        let new: HashSet<String> =
            buyers.filter(|name| self.roster.find_user(name).is_none()).map(Name::key).collect();
        self.check_room_for_users(new.len())
    }

    pub(crate) fn sell(&mut self, door: Option<u8>, sale: &Sale) -> Result<(), HallError> {
        let &Sale { goods, ref numbers, ref game, ref to, price, by } = sale;
        if let Some(name) = to.as_ref().filter(|name| self.roster.find_user(name).is_none()) {
            self.roster.add_user(name);
        }
        let holder = to.as_ref().and_then(|name| self.roster.find_user(name)).map(User::place);
        for id in numbers.iter() {
            let sheet = self.part(goods, id, game.as_ref())?;
            self.post((goods, id.number(), sheet), |sales, _| {
                sales.last = id.number();
                Some(Sold { sheet, holder, price, by, door })
            });
        }
        self.seat_sold(&self.cards_sold(goods, numbers, game.as_ref()), holder);
        if let Some(Till::Door | Till::List) = by {
            self.game.note_latecomers(self.now);
        }
        Ok(())
    }

    pub(crate) fn unsell(
        &mut self,
        door: Option<u8>,
        goods: Goods,
        numbers: &IdSet,
        game: Option<&Name>,
    ) -> Result<(), HallError> {
        let cards = self.cards_sold(goods, numbers, game);
        self.change_cards().remove_cards(&cards);
        for id in numbers.iter() {
            let part = self.part(goods, id, game)?;
            self.post((goods, id.number(), part), |sales, old| {
                let sold = old.filter(|sold| sold.door != door)?;
                let price = sold.price.hundredths() as i64;
                *sales.refunds.entry(sold.cash_box()).or_default() += price;
                *sales.refunds.entry(door.map_or(CashBox::Desk, CashBox::Door)).or_default() -=
                    price;
                None
            });
        }
        Ok(())
    }
}

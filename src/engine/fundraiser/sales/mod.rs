//! Selling books and cards at the door, and taking them back.

mod listed;
mod prices;

pub use listed::sales_to_list;
pub use prices::odd_prices;

use hall::{Event, Goods, HallError, HallState, Money, Sale, Till};
use reply::{Code, Ids, Refusal, Reply};
use rules::id::{CardId, IdSet};
use rules::name::Name;
use serde::Serialize;
use words::say;
use words::wording::joined;

use super::books::mismatches;
use super::stock::with_sheets;
use crate::command::{At, SaleAsk};
use crate::console::{Answer, Turn, at};

/// `card 7`, `12 books (1-12)` or `the sheet for Opener of book 7`.
pub fn goods_text(goods: Goods, numbers: &IdSet, game: Option<&Name>) -> String {
    let text = numbers.named(goods.noun());
    game.map_or_else(|| text.clone(), |game| say!("sheet-of-books", books = &text, game = game))
}

pub fn numbers_in(sales: &[Sale]) -> IdSet {
    IdSet::new(sales.iter().flat_map(|sale| sale.numbers.ranges()).copied()).unwrap_or_default()
}

/// How many there are and are sold, and what they have brought in.
pub fn sold_text(state: &HallState, goods: Goods) -> Option<String> {
    let whole = state.each_sale(goods).filter(|(_, sold)| sold.sheet.is_none()).count();
    let sum = state.sales(goods).map_or(Money::ZERO, |sales| sales.total());
    let sum = sum.text(state.settings.currency());
    if goods.are_books() {
        let (books, extras) =
            (state.books.tonight()?.count(), state.each_sale(goods).count() - whole);
        return Some(say!(
            "books-sold-so-far",
            sold = whole,
            books = books,
            extras = extras,
            sum = sum
        ));
    }
    let cards = state.unsold(goods).count() + whole as u64;
    (cards > 0).then(|| say!("cards-sold-so-far", sold = whole, cards = cards, sum = sum))
}

fn nothing_to_sell(goods: Goods) -> Refusal {
    match goods {
        Goods::Books => Refusal::new(Code::UnknownBook, say!("no-books-printed")),
        Goods::Cards => Refusal::new(Code::NoCards, say!("no-cards-in-stock")),
    }
}

/// The numbers that are meant, and the game as the programme spells it.
fn meant(state: &HallState, ask: &SaleAsk) -> Result<(At<IdSet>, Option<Name>), Refusal> {
    let plan = |game: &At<Name>| {
        state.programme.plan(&game.value).map_or(&game.value, |plan| &plan.name).clone()
    };
    let (goods, named) = (ask.goods, with_sheets(state, &ask.numbers, ask.sheets.as_ref())?);
    if !ask.all_but {
        return Ok((named, ask.game.as_ref().map(plan)));
    }
    sold_text(state, goods).ok_or_else(|| nothing_to_sell(goods))?;
    // A slip in this list would let something win that is unsold.
    let is_torn =
        |id: CardId| state.sales_of(goods, id.number()).iter().any(|sold| sold.sheet.is_some());
    let torn = state.sales(goods).map(|sales| sales.numbers().keeping(&is_torn));
    let whole = Sale::new(goods, named.value.without(&torn.unwrap_or_default()), None, Money::ZERO);
    state.check(&Event::Sell(vec![whole])).map_err(at(&named.span))?;
    let mut value = state.unsold(goods).without(&named.value);
    if let Some(set) = state.books.tonight().filter(|_| goods.are_books()) {
        // Books that a new programme has left with no game are not on the table.
        value = value.keeping(&|book| {
            set.printing_of(book.number()).is_ok_and(|one| one.has_game_in(&state.programme))
        });
    }
    if value.is_empty() {
        return Err(Refusal::new(Code::AlreadySold, say!("nothing-else-to-sell")));
    }
    Ok((At { value, span: named.span }, None))
}

/// What a sale would enter, at the prices that are set.
fn sales_for(state: &HallState, ask: &SaleAsk) -> Result<Vec<Sale>, Refusal> {
    let (goods, (At { value: numbers, span }, game)) = (ask.goods, meant(state, ask)?);
    let unpriced = Sale::new(goods, numbers.clone(), game.clone(), Money::ZERO);
    let to =
        ask.to.as_ref().map(|name| state.roster.find_user(name).map_or(name, |user| &user.name));
    state.check(&Event::Sell(vec![Sale { to: to.cloned(), ..unpriced }])).map_err(at(&span))?;
    let is_many_buyers = ask.all_but && to.is_none();
    let sales = if is_many_buyers && !goods.are_books() {
        let (sheets, rest) = state.stock().by_sheet(&numbers);
        let mut sales = state.settings.card_prices.sales(sheets);
        let singly = Sale::new(goods, rest, None, state.settings.card_prices.of_one());
        sales.extend(Some(singly).filter(|sale| !sale.numbers.is_empty()));
        sales
    } else {
        state.purchase(goods, numbers, game)
    };
    // Where no computer is at the door, all that is not left over was bought in good time.
    let is_count = is_many_buyers && state.each_sale(goods).all(|(_, sold)| !sold.is_from_door());
    let by = Some(if is_count { Till::Count } else { Till::Door });
    Ok(sales.into_iter().map(|sale| Sale { to: to.cloned(), by, ..sale }).collect())
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Quote {
    /// The sum to ask for, in words.
    text: String,
    /// As a field holds them, with a number in place of each code that was scanned.
    numbers: String,
}

pub fn quote(state: &HallState, ask: &SaleAsk) -> Result<Quote, Refusal> {
    let sales = sales_for(state, ask)?;
    let sum = sales.iter().map(Sale::sum).sum::<Money>().text(state.settings.currency());
    let text = say!("sum-to-ask", count = numbers_in(&sales).count(), sum = sum);
    Ok(Quote { text, numbers: ask.numbers.value.to_string() })
}

impl Turn<'_> {
    pub(crate) fn sell(&mut self, ask: &SaleAsk) -> Answer {
        let reply = self.make_sales(sales_for(self.state(), ask)?)?;
        let has_bundles = self.state().settings.card_prices.iter().any(|(count, _)| count > 1);
        let is_guess = ask.all_but && ask.to.is_none() && !ask.goods.are_books() && has_bundles;
        Ok(reply.and_each(is_guess.then(|| say!("count-is-priced-by-sheet"))))
    }

    /// A door's sale from before this game began, which a host that has since been replaced had taken.
    pub(crate) fn sell_in_time(&mut self, ask: &SaleAsk) -> Answer {
        let resent = |sale| Sale { by: Some(Till::Resent), ..sale };
        self.make_sales(sales_for(self.state(), ask)?.into_iter().map(resent).collect())
    }

    pub(crate) fn make_sales(&mut self, sales: Vec<Sale>) -> Answer {
        let (goods, game, numbers) = (sales[0].goods, sales[0].game.clone(), numbers_in(&sales));
        let is_free = sales.iter().all(|sale| sale.price == Money::ZERO);
        let what = if game.is_some() { "sheet" } else { goods.noun() };
        let is_in_time = matches!(sales[0].by, Some(Till::Count | Till::Resent));
        let reply = self.change(Event::Sell(sales))?;
        let state = self.state();
        let price = is_free.then(|| say!("sold-without-price", what = what));
        let cards = state.cards_sold(goods, &numbers, game.as_ref());
        let is_over = |game: &&Name| {
            !state.is_playing(game)
                && state.tonight().any(|played| played.name.as_ref() == Some(game))
        };
        let over =
            game.as_ref().filter(is_over).map(|game| say!("game-played-already", game = game));
        let calls = state.game.call_count();
        let late = (calls > 0 && !cards.is_empty() && !is_in_time && !self.hall().is_round_won())
            .then(|| say!("sold-after-game-began", call = calls));
        let reply = reply.and_each(price).and_each(over).and_each(late);
        let reply =
            if calls > 0 { self.declare(reply, self.declared(Some(&cards), 0)) } else { reply };
        Ok(naming(reply, goods, numbers))
    }

    pub(crate) fn unsell(&mut self, ask: &SaleAsk) -> Answer {
        let (state, goods) = (self.state(), ask.goods);
        let (At { value: numbers, span }, game) = meant(state, ask)?;
        let refund =
            state.refund(goods, &numbers, game.as_ref()).map_err(at::<HallError>(&span))?;
        // Its prize would go with it, though the money has left the till.
        let cards = state.cards_sold(goods, &numbers, game.as_ref());
        let shares = self.hall().awards().iter().flat_map(|award| &award.shares);
        let mut winners = shares.filter_map(|share| Some((share.card?, share.book)));
        if let Some((card, book)) = winners.find(|&(card, _)| cards.contains(card)) {
            let number = book.unwrap_or(card.number()).to_string();
            let message = say!("sold-has-a-prize", goods = goods.noun(), number = number);
            return Err(Refusal::new(Code::InUse, message).at(&span));
        }
        let refund = (refund > Money::ZERO)
            .then(|| say!("refund-sum", sum = refund.text(state.settings.currency())));
        let reply = self.change(Event::Unsell { goods, numbers: numbers.clone(), game })?;
        Ok(naming(reply.and_each(refund), goods, numbers))
    }

    pub(crate) fn list_goods(&self, goods: Goods) -> Reply {
        let (state, unsold) = (self.state(), self.state().unsold(goods));
        let Some(sold) = sold_text(state, goods) else {
            return Reply::new(match goods {
                Goods::Books => say!("how-to-print-books"),
                Goods::Cards => say!("no-cards-in-stock"),
            });
        };
        let unsold = (!unsold.is_empty())
            .then(|| say!("books-not-sold", books = joined(unsold.ranges(), ", ")));
        Reply::new(sold).and_each(unsold).and_each(mismatches(state))
    }
}

fn naming(reply: Reply, goods: Goods, numbers: IdSet) -> Reply {
    if goods.are_books() { reply.books(Ids(numbers)) } else { reply.cards(Ids(numbers)) }
}

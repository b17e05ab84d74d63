//! Mending what a sale went for.

use std::collections::BTreeMap;

use hall::{Event, HallState, Money, Sale};
use reply::{Code, Refusal, Reply};
use rules::id::{IdRange, IdSet};
use rules::name::Name;
use words::say;
use words::wording::listed;

use super::{books_text, stock_text};
use crate::command::RepriceAsk;
use crate::console::{Answer, Turn, at};

/// This evening's sales of whole books, or of extra sheets, by their price and game.
fn sales(state: &HallState, sheets: bool) -> Vec<Sale> {
    let mut alike = BTreeMap::new();
    let Some(set) = state.books.tonight() else { return Vec::new() };
    for (book, sold) in set.sales().filter(|(_, sold)| sold.sheet.is_some() == sheets) {
        let game = sold.sheet.and_then(|sheet| set.printing_of(book).ok()?.games.get(sheet));
        let (_, books): &mut (_, Vec<IdRange>) =
            alike.entry((sold.price, game.map(Name::key))).or_insert((game, Vec::new()));
        books.extend(IdRange::new(book, book));
    }
    let sale = |((price, _), (game, books)): (_, (Option<&Name>, Vec<_>))| {
        Sale::new(IdSet::new(books).unwrap_or_default(), game.cloned(), price)
    };
    alike.into_iter().map(sale).collect()
}

/// Those that went for another price than the one that is set.
pub fn odd_prices(state: &HallState, sheets: bool) -> Vec<Sale> {
    sales(state, sheets).into_iter().filter(|sale| sale.price != state.price(sheets)).collect()
}

impl Turn<'_> {
    pub(crate) fn reprice(&mut self, ask: &RepriceAsk) -> Answer {
        let (state, &RepriceAsk { sheets, ref numbers, ref game, price }) = (self.state(), ask);
        let (price, mut meant) = (price.unwrap_or(state.price(sheets)), sales(state, sheets));
        let game = game.as_ref().map(|game| game.value.key());
        meant.retain(|sale| game.is_none() || sale.game.as_ref().map(Name::key) == game);
        if let Some(numbers) = numbers {
            let rest =
                meant.iter().fold(numbers.value.clone(), |rest, sale| rest.without(&sale.books));
            if let Some(book) = rest.iter().next() {
                let message = if sheets {
                    say!("no-such-sheet-sold", book = book)
                } else {
                    say!("no-such-book-sold", book = book)
                };
                let unsold = Refusal::new(Code::NotSold, message);
                return Err(at(&numbers.span)(unsold));
            }
            for sale in &mut meant {
                sale.books = sale.books.keeping(&|book| numbers.value.contains(book));
            }
        }
        meant.retain(|sale| !sale.books.is_empty());
        let currency = state.settings.currency();
        let Some(odd) = meant.iter().map(|sale| sale.price).find(|&own| own != price) else {
            return Ok(Reply::new(say!(
                "none-sold-at-another-price",
                price = price.text(currency)
            )));
        };
        // Any but those with no price may have been early-bird sales, and only the host knows which.
        let is_plain =
            |sale: &Sale| sale.price == odd || (odd == Money::ZERO && sale.price == price);
        if numbers.is_none() && !meant.iter().all(is_plain) {
            let each = meant.iter().map(|sale| {
                say!(
                    "books-for-price",
                    books = books_text(&sale.books, sale.game.as_ref()),
                    price = sale.price.text(currency)
                )
            });
            let what = if sheets { "sheets" } else { "books" };
            let message = say!("sold-at-several-prices", prices = listed(each, "and"), what = what);
            return Err(Refusal::new(Code::Syntax, message));
        }
        meant.retain(|sale| sale.price != price);
        let mended = meant.into_iter().map(|sale| Sale { price, by: None, ..sale }).collect();
        Ok(self.change(Event::Charge(mended))?.and_each(stock_text(self.state())))
    }
}

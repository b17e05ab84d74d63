//! An imported list whose counts are books, or cards from stock, that have been paid for.

use std::collections::{HashMap, VecDeque};

use files::import::{Cards, Entry, Faults};
use hall::{Event, Goods, HallState, Money, Sale, Till, User};
use reply::Refusal;
use rules::id::{CardId, IdRange, IdSet};
use rules::name::Name;
use words::say;

use super::{nothing_to_sell, sold_text};
use crate::players::again::{Comparison, placer};

/// What is left to sell.
struct Pile<'a> {
    sheets: VecDeque<&'a IdSet>,
    loose: VecDeque<CardId>,
}

impl Pile<'_> {
    /// Whole sheets from the top, and then the lowest loose ones. A sheet is broken up from the bottom.
    fn take(&mut self, count: u64) -> Option<IdSet> {
        let mut taken = Vec::new();
        while let wanted @ 1.. = count - taken.len() as u64 {
            match self.sheets.pop_front_if(|sheet| sheet.count() <= wanted) {
                Some(sheet) => taken.extend(sheet.iter()),
                None if self.loose.is_empty() => self.loose.extend(self.sheets.pop_back()?.iter()),
                None => taken.extend(self.loose.pop_front()),
            }
        }
        IdSet::new(taken.into_iter().map(IdRange::from)).ok()
    }
}

/// Each buyer gets the lowest numbers that are left, or those that the list gives. With `again`, what a list
/// has brought them counts towards that, and what they bought at the door does not.
pub fn sales_to_list(
    state: &HallState,
    goods: Goods,
    entries: &[Entry],
    refunded: &[Name],
    again: bool,
) -> Result<(Result<Vec<Sale>, Faults>, Comparison), Refusal> {
    sold_text(state, goods).ok_or_else(|| nothing_to_sell(goods))?;
    let (issued, mut held) = (state.roster.issued(), HashMap::<String, u64>::new());
    for name in state
        .each_sale(goods)
        .filter(|(_, sold)| sold.sheet.is_none() && !sold.is_from_door())
        .filter_map(|(_, sold)| state.buyer(sold))
    {
        *held.entry(name.key()).or_default() += 1;
    }
    let has = |user: &User, _| held.get(&user.name.key()).map_or((0, 0), |&books| (books, books));
    let (mut players, mut place_of) = (Vec::new(), placer(&state.roster, &issued, again, has));
    let given = entries.iter().filter_map(|entry| match &entry.cards {
        Cards::Ids(numbers) => Some(numbers.ranges()),
        _ => None,
    });
    let unsold = state.unsold(goods);
    let most = unsold.count() + state.each_sale(goods).count() as u64;
    // Rows that name the same number are refused below.
    let unsold = unsold.without(&IdSet::new(given.flatten().copied()).unwrap_or_default());
    let (sheets, loose) = match goods {
        Goods::Books => (Vec::new(), unsold.clone()),
        Goods::Cards => state.stock().by_sheet(&unsold),
    };
    let mut left = Pile { sheets: sheets.into(), loose: loose.iter().collect() };
    let (mut sales, mut faults) = (Vec::new(), Faults::default());
    for entry in entries {
        let place = entry.holder.as_ref().map(|name| place_of(&mut players, name));
        let player = place.map(|place| &mut players[place]);
        let had = player
            .as_ref()
            .filter(|_| again)
            .map_or(0, |player| player.holds.saturating_sub(player.listed));
        let to = player.as_ref().map(|player| player.name.clone());
        let books = match &entry.cards {
            Cards::None => IdSet::default(),
            Cards::Deal(count) => {
                let Some(numbers) = left.take(count.saturating_sub(had)) else {
                    let why = say!("goods-run-out", goods = goods.noun(), count = unsold.count());
                    faults.add(entry.line, why);
                    break;
                };
                numbers
            }
            Cards::Ids(books) if books.count() > most => books.clone(),
            Cards::Ids(books) => books.keeping(&|book| {
                let mut sales = state.sales_of(goods, book.number()).iter();
                !again || sales.all(|sold| sold.sheet.is_some() || state.buyer(sold) != to.as_ref())
            }),
            Cards::Face { .. } => {
                faults.add(entry.line, say!("card-is-no-number-of-books"));
                break;
            }
        };
        if let Some(player) = player {
            (player.listed, player.gets) =
                (player.listed + entry.cards.count(), player.gets + books.count());
        }
        let listed = |sale| Sale { to: to.clone(), by: Some(Till::List), ..sale };
        let unpriced = listed(Sale::new(goods, books.clone(), None, Money::ZERO));
        match state.check(&Event::Sell(vec![unpriced])) {
            Err(error) => faults.add(entry.line, error),
            Ok(()) if books.is_empty() => {}
            Ok(()) => sales.extend(state.purchase(goods, books, None).into_iter().map(listed)),
        }
    }
    for name in refunded.iter().filter(|name| issued(name).is_some()) {
        let place = place_of(&mut players, name);
        players[place].is_refunded = true;
    }
    Ok((faults.into_result().map(|()| sales), Comparison { players, in_play: 0 }))
}

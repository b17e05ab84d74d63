//! An imported list whose counts are books that have been paid for.

use std::collections::HashMap;

use files::import::{Cards, Entry, Faults};
use hall::{Event, HallState, Sale, Till, User};
use reply::Refusal;
use rules::id::{IdRange, IdSet};
use rules::name::Name;
use words::say;

use super::no_books;
use crate::players::again::{Comparison, placer};

/// Each buyer gets the lowest numbers that are left, or those that the list gives. With `again`, the books
/// that a list has brought them count towards that, and those from the door do not.
pub fn sales_to_list(
    state: &HallState,
    entries: &[Entry],
    refunded: &[Name],
    again: bool,
) -> Result<(Result<Vec<Sale>, Faults>, Comparison), Refusal> {
    let (set, issued) = (state.books.tonight().ok_or_else(no_books)?, state.roster.issued());
    let mut held: HashMap<String, u64> = HashMap::new();
    for name in set
        .sales()
        .filter(|(_, sold)| sold.sheet.is_none() && sold.by != Some(Till::Door))
        .filter_map(|(_, sold)| state.buyer(sold))
    {
        *held.entry(name.key()).or_default() += 1;
    }
    let has = |user: &User, _| held.get(&user.name.key()).map_or((0, 0), |&books| (books, books));
    let (mut players, mut place_of) = (Vec::new(), placer(&state.roster, &issued, again, has));
    let given =
        Vec::from_iter(entries.iter().filter_map(|entry| {
            if let Cards::Ids(books) = &entry.cards { Some(books) } else { None }
        }));
    let unsold = set.unsold().keeping(&|book| given.iter().all(|books| !books.contains(book)));
    let (mut left, mut sales, mut faults) = (unsold.iter(), Vec::new(), Faults::default());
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
                let wanted = count.saturating_sub(had);
                let books = IdSet::new(left.by_ref().take(wanted as usize).map(IdRange::from))
                    .unwrap_or_default();
                if books.count() < wanted {
                    faults.add(entry.line, say!("books-run-out", count = unsold.count()));
                    break;
                }
                books
            }
            Cards::Ids(books) if books.count() > set.count() => books.clone(),
            Cards::Ids(books) => books.keeping(&|book| {
                !again
                    || set
                        .sales_of(book.number())
                        .iter()
                        .all(|sold| sold.sheet.is_some() || state.buyer(sold) != to.as_ref())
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
        let sale =
            Sale { to, by: Some(Till::List), ..Sale::new(books, None, state.settings.book_price) };
        match state.check(&Event::Sell(vec![sale.clone()])) {
            Err(error) => faults.add(entry.line, error),
            Ok(()) => sales.extend((!sale.books.is_empty()).then_some(sale)),
        }
    }
    for name in refunded.iter().filter(|name| issued(name).is_some()) {
        let place = place_of(&mut players, name);
        players[place].is_refunded = true;
    }
    Ok((faults.into_result().map(|()| sales), Comparison { players, in_play: 0 }))
}

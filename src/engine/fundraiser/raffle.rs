//! Drawing a raffle, or for a thing that several have won.

use hall::journal::RecordedHall;
use hall::{Drum, Event, Fill, HallState, Lot, Prize, Ticket};
use rand::seq::IndexedRandom;
use reply::{Code, Refusal};
use rules::name::Name;
use words::wording::counted;

use crate::command::RaffleAsk;
use crate::console::{Answer, Spotlight, Turn};

/// `Blue 17`, `Book 17`, or in a tie a card or a name.
pub fn ticket_text(
    state: &HallState,
    Lot { drum, ticket: Ticket { number, name }, .. }: &Lot,
) -> String {
    match (drum, number, name) {
        (Drum::Books, Some(book), _) => format!("Book {book}"),
        (Drum::Tie { .. }, Some(card), _) => state
            .books
            .place_of(*card)
            .map_or_else(|| format!("Card {card}"), |place| format!("Book {}", place.book)),
        (_, Some(number), Some(colour)) => format!("{colour} {number}"),
        (_, Some(number), None) => format!("Ticket {number}"),
        (_, None, name) => name.as_ref().map(ToString::to_string).unwrap_or_default(),
    }
}

pub fn ticket_holder<'a>(state: &'a HallState, lot: &Lot) -> Option<&'a Name> {
    match lot.drum {
        Drum::Books => {
            state.buyer(state.books.tonight()?.sales_of(lot.ticket.number?.number()).first()?)
        }
        Drum::Tie { .. } => state.roster.holder_of(lot.ticket.number?),
        Drum::Tickets(_) => None,
    }
}

/// A line for each ticket that was drawn in an evening, also those that were taken back and stayed in the drum.
pub fn raffle_lines(recorded: &RecordedHall, evening: usize, currency: &str) -> Vec<String> {
    let state = recorded.hall().state();
    let line = |lot: &Lot, fate: &str| {
        let prize = lot.prize().map(|prize| format!(", for {}", prize.text(currency)));
        format!("Raffle{}: {}{fate}.", prize.unwrap_or_default(), ticket_text(state, lot))
    };
    let standing = state.lots_drawn(evening).map(|(lot, is_claimed)| {
        line(lot, if is_claimed { "" } else { ", for which nobody came forward" })
    });
    let came_again = |lot: &Lot| state.raffle(evening).any(|other| other.ticket.is(&lot.ticket));
    let undone = recorded.journal().undone_lots(evening).map(|(_, lot)| lot);
    let undone = undone.filter(|lot| lot.is_raffle() && !came_again(lot));
    standing.chain(undone.map(|lot| line(lot, ", which was taken back"))).collect()
}

impl Turn<'_> {
    pub(crate) fn raffle(&mut self, ask: RaffleAsk) -> Answer {
        let mut rng = self.rng()?;
        let (hall, state) = (self.hall(), self.state());
        let none = |message| Refusal::new(Code::NoTickets, message);
        let (drum, prize, again) = match ask {
            RaffleAsk::From(drum, prize) => (drum, prize, false),
            RaffleAsk::Again => {
                let last = state
                    .raffle(state.evening())
                    .next_back()
                    .ok_or_else(|| none("No raffle has been drawn this evening."))?;
                (last.drum.clone(), last.prize(), true)
            }
            RaffleAsk::Tie => {
                let tie = hall.open_tie().map(|award| (award.tie(), award.prize.clone(), false));
                tie.ok_or_else(|| none("This game has no tie for a thing that is still to be settled. Money is split."))?
            }
        };
        let tickets = hall.tickets_in(&drum)?;
        let among = Some(Fill::new(state.evening(), &tickets));
        // One whose draw was undone comes again from the same drum, so nobody can fish for another.
        let undone = self.console.recorded.journal().undone_lots(state.evening());
        let undone = undone.filter(|(game, lot)| {
            lot.among == among
                && lot.drum.is_like(&drum)
                && (lot.is_raffle() || *game == state.game.number)
        });
        let ticket =
            { undone }.find_map(|(_, lot)| tickets.iter().find(|ticket| ticket.is(&lot.ticket)));
        let empty = if drum == Drum::Books {
            "No sold book is left to draw."
        } else {
            "Every one of these tickets has been drawn."
        };
        let ticket =
            ticket.or_else(|| tickets.choose(&mut rng)).cloned().ok_or_else(|| none(empty))?;
        let sum = if let Some(Prize::Money(sum)) = prize { Some(sum) } else { None };
        let prize = prize.as_ref().and_then(Prize::thing).cloned();
        let (number, lot) = (ticket.number, Lot { drum, ticket, prize, sum, among, again });
        let holder = ticket_holder(state, &lot)
            .map(|name| format!(" It is held by {name}."))
            .unwrap_or_default();
        let among = format!("The drum had {}.{holder}", counted(tickets.len() as u64, "ticket"));
        let reply = self.change(Event::Raffle(Box::new(lot)))?.and(among);
        self.console.spotlight = Some(Spotlight::Raffle);
        Ok(reply.ticket(number))
    }

    pub(crate) fn show_raffle(&mut self) -> Answer {
        self.state()
            .last_lot()
            .ok_or_else(|| Refusal::new(Code::NoTickets, "Nothing has been drawn yet."))?;
        Ok(self.show(Some(Spotlight::Raffle), "the last ticket"))
    }
}

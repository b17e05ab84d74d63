//! Draws by lot.

use reply::Code;
use rules::variant::Variant;

use super::Desk;
use super::books::{cards, cover, evening, refused};

fn drawn(desk: &mut Desk, line: &str) -> u64 {
    desk.run(line).keys.ticket.unwrap().unwrap().number()
}

#[test]
fn each_ticket_has_the_same_chance_however_the_lots_are_cut() {
    let mut counts = [0.0f64; 10];
    for seed in 0..2000 {
        counts[drawn(
            &mut Desk::new(Variant::Ball30, seed),
            "raffle tickets Blue 1 and Pink 2-8 9-10",
        ) as usize
            - 1] += 1.0;
    }
    let chi_square: f64 = counts.iter().map(|count| (count - 200.0).powi(2) / 200.0).sum();
    // One fair drum in a thousand passes this, with nine degrees of freedom.
    assert!(chi_square < 27.9, "{counts:?}");
}

#[test]
fn no_ticket_comes_out_twice_and_only_sold_books_go_in() {
    let mut desk = evening();
    refused(&mut desk, "raffle books", Code::NoTickets, "No sold book");
    for line in ["sell books 3-6", "unsell books 4", "sell sheets 9 for Opener"] {
        desk.run(line);
    }
    let mut books = ["raffle books for Wine", "raffle again", "raffle books"]
        .map(|line| drawn(&mut desk, line));
    let told = format!("Raffle, for Wine: Book {}, for which nobody came forward.", books[0]);
    assert!(desk.run("takings").text.contains(&told));
    books.sort_unstable();
    assert_eq!(books, [3, 5, 6]);
    refused(&mut desk, "raffle again", Code::NoTickets, "No sold book");
    assert!(!desk.try_run("raffle tickets 1-10 and 10-20").ok);
    refused(&mut desk, "raffle tickets 1-999999999999999", Code::Limit, "100,000");
}

#[test]
fn undo_cannot_fish_for_another_ticket() {
    let mut desk = evening();
    let first = drawn(&mut desk, "raffle tickets 1-5000");
    for line in ["raffle tickets 1-5000", "raffle tickets 4001-5000 and 1-4000 for Wine"] {
        desk.run("undo");
        assert_eq!(drawn(&mut desk, line), first);
    }
}

#[test]
fn an_undone_ticket_has_no_better_chance_in_another_drum_and_is_listed() {
    let mut low = [0; 2];
    for seed in 0..100 {
        let mut desk = Desk::new(Variant::Ball30, seed);
        let first = drawn(&mut desk, "raffle tickets 1-50");
        desk.run("undo");
        let second = drawn(&mut desk, "raffle tickets 1-500");
        low[0] += u32::from(second <= 50);
        let told = format!("Raffle: Ticket {first}, which was taken back.");
        assert_eq!(desk.run("takings").text.contains(&told), first != second);

        for line in ["plan One pattern line", "print books 10 to books.pdf", "sell books 1"] {
            desk.run(line);
        }
        for line in ["raffle books", "undo", "sell books 2-10"] {
            desk.run(line);
        }
        low[1] += u32::from(drawn(&mut desk, "raffle books") == 1);
    }
    assert!(low.iter().all(|times| (2..25).contains(times)), "{low:?}");
}

#[test]
fn a_prize_of_money_is_in_the_takings_once_somebody_has_come_for_it() {
    let mut desk = evening();
    for line in ["raffle tickets 1-9 for £10", "raffle again", "raffle tickets 1-9 for .50"] {
        desk.run(line);
    }
    desk.run("raffle tickets 1-9 for \"£10 voucher\"");
    assert_eq!(desk.run("takings").keys.prizes, Some(1050));
    refused(&mut desk, "raffle books for 50%", Code::Syntax, "a sum or a thing");
}

#[test]
fn a_tie_for_a_thing_goes_to_one_and_opens_again_for_a_further_winner() {
    let mut desk = evening();
    desk.run("sell books 1-3");
    desk.run("play Finale");
    let tied = [1, 2, 3].map(|book| cards(&desk, book, 2)[0]);
    cover(&mut desk, &tied);
    desk.run(&format!("accept {}", tied[0]));
    refused(&mut desk, "raffle tie", Code::NoTickets, "no tie");
    desk.run(&format!("accept {}", tied[1]));
    let winner = drawn(&mut desk, "raffle tie");
    let takers = |desk: &mut Desk| {
        let paid = desk.run("winners").keys.paid.unwrap();
        Vec::from_iter(
            paid.iter().filter(|paid| paid.thing.is_some()).map(|paid| paid.card.unwrap().number()),
        )
    };
    assert_eq!(takers(&mut desk), [winner]);
    refused(&mut desk, "raffle tie", Code::NoTickets, "no tie");
    desk.run(&format!("accept {}", tied[2]));
    assert_eq!(takers(&mut desk).len(), 3);
    let winner = drawn(&mut desk, "raffle tie");
    let loser = tied.iter().find(|card| card.number() != winner).unwrap();
    desk.run(&format!("withdraw {loser}"));
    assert_eq!(takers(&mut desk), [winner]);
}

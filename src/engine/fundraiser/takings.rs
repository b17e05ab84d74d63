//! An evening's money, as the treasurer wants it.

use hall::journal::RecordedHall;
use hall::{
    Account, Accounts, Badge, CashBox, Event, Goods, HallState, Heading, LedgerLine, Money, Role,
    Sums,
};
use reply::{Code, Refusal, Reply};
use rules::name::Name;
use rules::spreadsheet::Value;
use serde::Serialize;
use words::wording::{in_mid_sentence, joined};
use words::{phrase, say};

use super::raffle::raffle_lines;
use crate::command::{At, Signs};
use crate::console::{Answer, Turn, at};

fn headings() -> [String; 6] {
    [
        say!("takings-column-for"),
        say!("takings-column-sales"),
        say!("takings-column-donations"),
        say!("takings-column-prizes"),
        say!("takings-column-costs"),
        say!("takings-column-profit"),
    ]
}

pub struct Takings {
    /// Each game, and then each line of the ledger that belongs to none.
    rows: Vec<(String, Sums)>,
    pub total: Sums,
    /// What the figures rest on, and the prizes that were not money.
    notes: Vec<String>,
    currency: String,
}

/// The takings in words, for the page and the printer. The first row has the headings, and the last the total.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TakingsTable {
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

const fn columns(sums: &Sums) -> [Money; 4] {
    [sums.sales, sums.donations, sums.prizes, sums.costs]
}

/// `Cost: Hall hire, for Opener`, without its sum.
pub fn line_text(LedgerLine { account, what, game, .. }: &LedgerLine) -> String {
    let mut text = match account {
        Account::Sale => say!("ledger-sale"),
        Account::Cost => say!("ledger-cost"),
        Account::Donation => say!("ledger-donation"),
    };
    text.extend(what.as_ref().map(|what| format!(": {what}")));
    match game {
        Some(game) => say!("ledger-line-for-game", line = text, game = game),
        None => text,
    }
}

/// `137 books at £5: £685`, for each price, and what each cash box should have.
fn sales_notes(state: &HallState, evening: usize, currency: &str) -> Vec<String> {
    let mut kinds: Vec<((Goods, bool, Money), u64)> = Vec::new();
    for (goods, sales) in state.all_sales(evening) {
        for kind in sales.iter().map(|(_, sold)| (goods, sold.sheet.is_some(), sold.price)) {
            match kinds.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, count)) => *count += 1,
                None => kinds.push((kind, 1)),
            }
        }
    }
    let note = |&((goods, is_extra, price), count): &((Goods, bool, Money), u64)| {
        let (each, sum) = (price.text(currency), price.times(count).text(currency));
        match goods {
            _ if is_extra => say!("sheets-sold-at", count = count, price = each, sum = sum),
            Goods::Books => say!("books-sold-at", count = count, price = each, sum = sum),
            Goods::Cards => say!("cards-sold-at", count = count, price = each, sum = sum),
        }
    };
    let books = state.books_of_evening(evening).into_iter().flat_map(|set| {
        let (unsold, printed) =
            (set.count() - set.sales.numbers().count(), set.count().to_string());
        [say!("books-left-unsold", count = unsold, printed = printed), say!("book-price-is-spread")]
    });
    let cards = kinds.iter().any(|&((goods, ..), _)| !goods.are_books());
    let cash = state.cash(evening);
    let is_spread = cash.keys().any(|&cash_box| cash_box != CashBox::Desk);
    let boxes = cash.iter().filter(|_| is_spread).map(|(&cash_box, &sum)| {
        let sum = signed(sum, |sum| sum.text(currency));
        match cash_box {
            CashBox::Desk => say!("cash-at-desk", sum = sum),
            CashBox::Door(number) => {
                let door = Badge { role: Role::Door, number }.to_string();
                say!("cash-at-door", door = door, sum = sum)
            }
            CashBox::Ahead => say!("cash-paid-ahead", sum = sum),
        }
    });
    kinds
        .iter()
        .map(note)
        .chain(boxes)
        .chain(books)
        .chain(cards.then(|| say!("card-price-is-spread")))
        .collect()
}

/// Hundredths that may be less than nothing.
pub fn signed(sum: i64, text: impl Fn(Money) -> String) -> String {
    format!("{}{}", if sum < 0 { "-" } else { "" }, text(Money::total(sum.unsigned_abs())))
}

impl Takings {
    /// Evenings count from 1.
    pub fn new(recorded: &RecordedHall, evening: usize) -> Self {
        let (state, accounts) = (recorded.hall().state(), Accounts::new(recorded.hall(), evening));
        let currency = accounts.currency.as_str();
        let unnamed = |place: u32| phrase!("game", number = place.to_string()).to_string();
        let mut notes = sales_notes(state, evening, currency);
        for game in &accounts.games {
            let name = game
                .name
                .as_ref()
                .map_or_else(|| unnamed(state.place_of(game.number)), Name::to_string);
            let things = game.awards.iter().filter_map(|award| award.thing());
            notes.extend(
                things.map(|thing| say!("gave-prize-not-money", name = &name, thing = thing)),
            );
            if game.currency() != currency && !game.currency().is_empty() {
                notes.push(say!(
                    "prizes-in-other-currency",
                    name = &name,
                    currency = game.currency()
                ));
            }
        }
        let for_games = state.ledger(evening).iter().filter(|line| line.game.is_some());
        notes.extend(
            for_games.map(|line| format!("{}: {}.", line_text(line), line.sum.text(currency))),
        );
        notes.extend(raffle_lines(recorded, evening, currency));
        let heading = |heading| match heading {
            Heading::Game(name) => name.to_string(),
            Heading::UnnamedGame(place) => unnamed(place),
            Heading::Line(line) => line_text(line),
            Heading::Cards => say!("takings-cards"),
            Heading::Raffle => phrase!("raffle").to_string(),
        };
        Self {
            total: accounts.total(),
            rows: accounts.rows.into_iter().map(|(what, sums)| (heading(what), sums)).collect(),
            notes,
            currency: accounts.currency,
        }
    }

    fn all(&self) -> impl Iterator<Item = (String, &Sums)> {
        self.rows
            .iter()
            .map(|(name, sums)| (name.clone(), sums))
            .chain([(say!("takings-whole-evening"), &self.total)])
    }

    pub fn table(&self) -> TakingsTable {
        let row = |(name, sums): (String, &Sums)| {
            let figures = columns(sums).map(|sum| {
                if sum == Money::ZERO { "–".to_owned() } else { sum.exact(&self.currency) }
            });
            let profit = signed(sums.profit(), |sum| sum.exact(&self.currency));
            [name].into_iter().chain(figures).chain([profit]).collect()
        };
        let rows = [headings().to_vec()].into_iter().chain(self.all().map(row));
        TakingsTable { rows: rows.collect(), notes: self.notes.clone() }
    }

    pub fn cells(&self) -> Vec<Vec<Value>> {
        let row = |(name, sums): (String, &Sums)| {
            let figures =
                columns(sums).map(|sum| sum.hundredths() as i64).into_iter().chain([sums.profit()]);
            [Value::text(name)]
                .into_iter()
                .chain(figures.map(Value::Hundredths))
                .chain([Value::Sign(self.currency.clone())])
                .collect()
        };
        let titles = headings()
            .into_iter()
            .chain([say!("report-column-currency")])
            .map(Value::text)
            .collect();
        let note = |note: &String| {
            [Value::text(note)].into_iter().chain(headings().map(|_| Value::Empty)).collect()
        };
        [titles].into_iter().chain(self.all().map(row)).chain(self.notes.iter().map(note)).collect()
    }
}

/// The evening that was typed, or else this one.
pub fn evening_meant(state: &HallState, typed: Option<&At<u64>>) -> Result<usize, Refusal> {
    match typed {
        Some(typed) if typed.value > state.evening() as u64 => {
            let message = say!("no-such-evening", count = state.evening());
            Err(Refusal::new(Code::BadNumber, message).at(&typed.span))
        }
        _ => Ok(typed.map_or(state.evening(), |typed| typed.value as usize)),
    }
}

impl Turn<'_> {
    pub(crate) fn takings(&self, evening: Option<&At<u64>>) -> Answer {
        let evening = evening_meant(self.state(), evening)?;
        let takings = Takings::new(&self.console.recorded, evening);
        let (TakingsTable { rows, notes }, total) = (takings.table(), &takings.total);
        let line = |row: &Vec<String>| {
            let figures = rows[0].iter().zip(row).skip(1).filter(|(_, figure)| *figure != "–");
            format!(
                "{}: {}.",
                row[0],
                joined(
                    figures
                        .map(|(heading, figure)| format!("{} {figure}", in_mid_sentence(heading))),
                    ", "
                )
            )
        };
        let ledger = self
            .state()
            .ledger(evening)
            .iter()
            .zip(1..)
            .filter(|_| evening == self.state().evening());
        let ledger =
            joined(ledger.map(|(line, number)| format!("{number}. {}", line_text(line))), "; ");
        Ok(Reply::new("")
            .and_each(rows.iter().skip(1).map(line))
            .and_each(notes)
            .and_each((!ledger.is_empty()).then(|| say!("removable-takings-lines", lines = ledger)))
            .sales(total.sales.hundredths())
            .prizes(total.prizes.hundredths())
            .costs(total.costs.hundredths())
            .donations(total.donations.hundredths())
            .profit(total.profit()))
    }

    pub(crate) fn add_to_ledger(
        &mut self,
        mut line: LedgerLine,
        game: Option<&At<Name>>,
        signs: &Signs,
    ) -> Answer {
        signs.check(self.state().settings.currency())?;
        let plan = game
            .map(|game| self.state().programme.plan(&game.value).map_err(at(&game.span)))
            .transpose()?;
        line.game = plan.map(|plan| plan.name.clone());
        self.change(Event::Enter(line))
    }
}

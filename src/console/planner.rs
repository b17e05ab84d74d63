//! Before the doors open: how long the evening will be, and how many books must sell.

use serde::{Deserialize, Serialize};

use super::jobs::duration;
use super::programme::NO_PLANS;
use super::takings::Takings;
use crate::command::PlannerAsk;
use crate::forecast::{self, Room};
use crate::hall::{Money, Prize, within_limit};
use crate::journal::RecordedHall;
use crate::limits;
use crate::reply::{Code, Refusal, Reply};
use crate::wording::{counted, grouped};

/// Seconds that are allowed for checking and paying each prize.
const CLAIM: f64 = 90.0;
const USUAL_PACE: u32 = 8;
const USUAL_BOOKS: u64 = 100;

#[derive(Debug, Serialize, Deserialize)]
pub struct PlannerJob {
    /// The last stage of each game.
    games: Vec<Room>,
    prizes: usize,
    books: u64,
    pace: u32,
    money: Vec<String>,
    cover: Option<u64>,
}

/// The books that must sell, at the price that is set, and that in words.
fn break_even(recorded: &RecordedHall) -> (Option<u64>, Vec<String>) {
    let state = recorded.hall().state();
    let (plans, currency, price) =
        (state.programme.plans(), state.settings.currency(), state.settings.book_price);
    if price == Money::ZERO {
        return (
            None,
            vec!["With a price for a book, this also says how many must sell.".to_owned()],
        );
    }
    // A stage pays its jackpot or its prize. Each is a sum, and a percentage of one game's sales.
    let cost = |prize: Option<&Prize>| match prize {
        Some(&Prize::Money(sum)) => (sum, 0),
        Some(&Prize::Share(percent)) => (Money::ZERO, u64::from(percent)),
        _ => (Money::ZERO, 0),
    };
    let books = |with_jackpots: bool, costs: Money| {
        let stages = plans.iter().flat_map(|plan| &plan.rules.stages).map(|stage| {
            let jackpot =
                stage.jackpot.as_ref().filter(|_| with_jackpots).map(|jackpot| &jackpot.prize);
            cost(jackpot.or(stage.prize.as_ref()))
        });
        let (sum, shares) = stages
            .fold((costs, 0), |(sum, shares), (more, share)| (sum.plus(more), shares + share));
        let whole = 100 * plans.len() as u64;
        let kept = u128::from(price.hundredths()) * u128::from(whole.saturating_sub(shares));
        let needed = (kept > 0)
            .then(|| (u128::from(sum.hundredths()) * u128::from(whole)).div_ceil(kept) as u64);
        needed.map(|needed| (needed, sum.text(currency)))
    };
    let Some((cover, sum)) = books(false, Money::ZERO) else {
        return (None, vec!["The prizes that are shares take all the sales, so no number of books makes a profit.".to_owned()]);
    };
    let costs = Takings::new(recorded, state.evening()).total.costs;
    let more = |(needed, sum): (u64, String), what| {
        (needed != cover).then(|| format!("{what}, {} must sell, for {sum}.", grouped(needed)))
    };
    let lines = [
        Some(format!(
            "At {} each, {} must sell to cover the prizes of {sum}.",
            price.text(currency),
            counted(cover, "book")
        )),
        books(true, Money::ZERO).and_then(|found| more(found, "If the jackpots are won")),
        books(false, costs).and_then(|found| more(found, "With the costs so far")),
    ];
    (Some(cover), lines.into_iter().flatten().collect())
}

pub fn planner_job(recorded: &RecordedHall, ask: &PlannerAsk) -> Result<PlannerJob, Refusal> {
    let state = recorded.hall().state();
    let plans = state.programme.plans();
    if plans.is_empty() {
        return Err(Refusal::new(Code::UnknownGame, NO_PLANS));
    }
    let set = state.books.tonight();
    let books = ask.books.or(set.map(|set| set.count())).unwrap_or(USUAL_BOOKS);
    within_limit(books, limits::BOOKS, "books for one evening")?;
    let each = set.and_then(|set| set.printings.last()).map_or(1, |printing| printing.run.cards);
    let room = |plan: &crate::hall::Plan| {
        Room::new(&*state.patterns_of(&plan.rules).ok()?.pop()?, books * u64::from(each)).ok()
    };
    let (cover, money) = break_even(recorded);
    Ok(PlannerJob {
        games: plans.iter().filter_map(room).collect(),
        prizes: plans.iter().map(|plan| plan.rules.stages.len()).sum(),
        books,
        pace: ask.pace.unwrap_or(USUAL_PACE),
        money,
        cover,
    })
}

impl PlannerJob {
    pub fn reply(&self) -> Reply {
        let calling: f64 =
            self.games.iter().map(|room| forecast::forecast(room).seconds(self.pace.into())).sum();
        let text = format!(
            "With {} and {} a call, the evening takes about {}, without breaks. That is {} of calling, and {CLAIM} seconds for each of {}.",
            counted(self.books, "book"),
            counted(self.pace.into(), "second"),
            duration(calling + CLAIM * self.prizes as f64),
            duration(calling),
            counted(self.prizes as u64, "prize"),
        );
        Reply::new(text).and_each(self.money.clone()).cover(self.cover)
    }
}

//! An evening's money: what came in and went out, and how many books would cover the prizes.

use rules::name::Name;

use crate::{Account, Award, BookSet, Hall, HallState, LedgerLine, Lot, Money, Played, Prize};

#[derive(Default)]
pub struct Sums {
    pub sales: Money,
    pub donations: Money,
    pub prizes: Money,
    pub costs: Money,
}

/// What a row of the accounts is for.
pub enum Heading<'a> {
    Game(Name),
    /// By its place in the evening.
    UnnamedGame(u32),
    /// A line of the ledger that belongs to no game.
    Line(&'a LedgerLine),
    /// Those from stock, where no game is planned for them.
    Cards,
    Raffle,
}

pub struct Accounts<'a> {
    pub rows: Vec<(Heading<'a>, Sums)>,
    pub games: Vec<Played>,
    pub books: Option<&'a BookSet>,
    pub currency: String,
}

impl Sums {
    pub fn profit(&self) -> i64 {
        let sum = |one: Money, other: Money| one.plus(other).hundredths() as i64;
        sum(self.sales, self.donations) - sum(self.prizes, self.costs)
    }

    fn enter(&mut self, line: &LedgerLine) {
        let sum = match line.account {
            Account::Sale => &mut self.sales,
            Account::Cost => &mut self.costs,
            Account::Donation => &mut self.donations,
        };
        *sum = sum.plus(line.sum);
    }
}

impl<'a> Accounts<'a> {
    /// Evenings count from 1.
    pub fn new(hall: &'a Hall, evening: usize) -> Self {
        let (state, is_tonight) = (hall.state(), evening == hall.state().evening());
        let is_in = |game: &&Played| state.evening_of(game.number) == evening;
        let current = hall.being_played();
        let games = Vec::from_iter(state.played.values().chain(&current).filter(is_in).cloned());
        let books = state.books_of_evening(evening);
        let last = games.last().filter(|_| !is_tonight);
        let currency = last.map_or(state.settings.currency(), Played::currency).to_owned();
        let mut accounts = Self { rows: Vec::new(), games: Vec::new(), books, currency };

        for game in &games {
            let unnamed = Heading::UnnamedGame(state.place_of(game.number));
            let sums = accounts.row(game.name.clone().map_or(unnamed, Heading::Game));
            sums.prizes = game.awards.iter().map(Award::money).chain([sums.prizes]).sum();
        }
        let planned = state.programme.plans().iter().filter(|_| is_tonight).map(|plan| &plan.name);
        let printed = books.into_iter().flat_map(|set| &set.printings).flat_map(|run| &run.games);
        for name in planned.chain(printed) {
            accounts.row(Heading::Game(name.clone()));
        }
        for (game, sum) in state.card_takings(evening) {
            let sums = accounts.row(game.cloned().map_or(Heading::Cards, Heading::Game));
            sums.sales = sums.sales.plus(sum);
        }
        for line in state.ledger(evening) {
            accounts.row(line.game.clone().map_or(Heading::Line(line), Heading::Game)).enter(line);
        }
        let claimed = state.lots_drawn(evening).filter(|&(_, is_claimed)| is_claimed);
        let prizes = claimed.filter_map(|(lot, _)| lot.sum).sum();
        if prizes > Money::ZERO {
            accounts.row(Heading::Raffle).prizes = prizes;
        }
        Self { games, ..accounts }
    }

    /// A named game has one row, however often it is played, and that starts with its sales.
    fn row(&mut self, heading: Heading<'a>) -> &mut Sums {
        let mut sales = Money::ZERO;
        if let Heading::Game(name) = &heading {
            let is_it = |row: &(Heading, Sums)| matches!(&row.0, Heading::Game(game) if game.key() == name.key());
            if let Some(place) = self.rows.iter().position(is_it) {
                return &mut self.rows[place].1;
            }
            sales = self.books.map(|set| set.sales_for(name)).unwrap_or_default();
        }
        &mut self.rows.push_mut((heading, Sums { sales, ..Sums::default() })).1
    }

    pub fn total(&self) -> Sums {
        let sum = |of: fn(&Sums) -> Money| self.rows.iter().map(|row| of(&row.1)).sum();
        Sums {
            sales: sum(|sums| sums.sales),
            donations: sum(|sums| sums.donations),
            prizes: sum(|sums| sums.prizes),
            costs: sum(|sums| sums.costs),
        }
    }
}

impl Award {
    /// What its winners get between them.
    pub fn money(&self) -> Money {
        self.shares.iter().map(|share| share.amount).sum()
    }
}

/// A sum over these games' awards, for each currency that has any. Different ones are never added up.
pub fn totals<'a>(
    games: impl Iterator<Item = &'a Played>,
    sum: fn(&Award) -> Money,
) -> Vec<(&'a str, Money)> {
    let mut totals: Vec<(&str, Money)> = Vec::new();
    for game in games {
        let paid: Money = game.awards.iter().map(sum).sum();
        match totals.iter_mut().find(|(currency, _)| *currency == game.currency()) {
            Some((_, total)) => *total = total.plus(paid),
            None => totals.extend((paid > Money::ZERO).then(|| (game.currency(), paid))),
        }
    }
    totals
}

impl Hall {
    /// This game as if it had ended, once it has calls.
    pub fn being_played(&self) -> Option<Played> {
        let HallState { game, settings, .. } = self.state();
        game.has_begun().then(|| Played::new(game, self.awards().clone(), settings))
    }
}

impl HallState {
    /// An evening's raffle, each draw with whether anybody came forward for it.
    pub fn lots_drawn(&self, evening: usize) -> impl Iterator<Item = (&Lot, bool)> {
        let lots = self.raffle(evening);
        lots.clone().zip(lots.skip(1).map(|next| !next.again).chain([true]))
    }

    /// The books that must sell to pay the programme's prizes and these costs, and the sum of those, with
    /// the shares of that many sales.
    /// Nothing, where the prizes that are shares take all the sales.
    pub fn books_to_cover(&self, with_jackpots: bool, costs: Money) -> Option<(u64, Money)> {
        let plans = self.programme.plans();
        let (mut sum, mut percent) = (costs, 0);
        for stage in plans.iter().flat_map(|plan| &plan.rules.stages) {
            let jackpot = stage.jackpot.as_ref().filter(|_| with_jackpots);
            match jackpot.map(|jackpot| &jackpot.prize).or(stage.prize.as_ref()) {
                Some(&Prize::Money(prize)) => sum = sum.plus(prize),
                Some(&Prize::Share(share)) => percent += u128::from(share),
                _ => {}
            }
        }
        // Each share is of one game's sales.
        let whole = 100 * plans.len() as u128;
        let price = u128::from(self.settings.book_price.hundredths());
        let kept = price * whole.saturating_sub(percent);
        (kept > 0).then(|| {
            let books = (u128::from(sum.hundredths()) * whole).div_ceil(kept);
            (books as u64, sum.plus(Money::total((books * price * percent / whole) as u64)))
        })
    }
}

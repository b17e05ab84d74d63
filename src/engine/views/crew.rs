//! The crew: what the desk sees of it, and what each helper is told.

use hall::{Goods, HallState, Helper, Role, Sold};
use rules::link::{self, Qr, Reach};
use rules::name::{Name, searchable};
use serde::Serialize;

use super::card::Excerpt;
use super::fundraiser::{SaleRow, TillView, games_in_books, sale_rows, tills};
use super::preview::{LinePreview, preview};
use super::progress::Progress;
use crate::command::{At, Command};
use crate::console::{Console, Spotlight};
use crate::crew::{self, Attendance, Basket, Outcome, Piece};
use crate::fundraiser::sales::Quote;
use crate::fundraiser::takings::signed;
use crate::fundraiser::{books, sales};
use crate::halls::history::{entry_text, step_text};
use crate::live::{Guest, Site, live_link};
use crate::page::OrRefused;

/// Sales, and names, that a door is shown.
const LISTED: usize = 8;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HelperRow {
    badge: String,
    role: Role,
    number: u8,
    /// Nothing until its link has been opened.
    phone: Option<String>,
    /// For a door: what its cash box should have.
    cash: Option<String>,
    /// For a spare: whether it has said that it has everything.
    is_up_to_date: bool,
}

fn cash_at(state: &HallState, door: u8) -> String {
    let cash = state.cash(state.evening()).get(&hall::CashBox::Door(door)).copied();
    signed(cash.unwrap_or(0), |sum| sum.text(state.settings.currency()))
}

fn piece_for(console: &Console, helper: &Helper) -> Option<Piece> {
    let copied = console.backstage.present.get(&helper.place)?.copied?;
    crew::piece(&console.recorded, helper.place, copied)
}

pub fn helpers(console: &Console) -> Vec<HelperRow> {
    let state = console.recorded.hall().state();
    let rows = state.live.crew().map(|helper| HelperRow {
        badge: helper.badge.to_string(),
        role: helper.badge.role,
        number: helper.badge.number,
        phone: helper.phone.clone(),
        cash: (helper.badge.role == Role::Door).then(|| cash_at(state, helper.badge.number)),
        is_up_to_date: piece_for(console, helper).is_some_and(|piece| piece.is_empty()),
    });
    rows.collect()
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HelperLink {
    url: String,
    qr: Option<Qr>,
    reach: Reach,
}

/// Nothing once it has been used.
pub fn helper_link(state: &HallState, site: &Site, badge: &str) -> Option<HelperLink> {
    let is_it = |helper: &&Helper| helper.phone.is_none() && helper.badge.to_string() == badge;
    let link = live_link(state, site, Some(Guest::Helper(state.live.crew().find(is_it)?)))?;
    Some(HelperLink { qr: link::qr(&link.url).ok(), url: link.url, reach: link.reach })
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GapView {
    text: String,
    holds_up: bool,
    can_be_entered: bool,
}

pub fn gap(console: &Console) -> Option<GapView> {
    let (gap, recorded) = (console.backstage.gap.as_ref()?, &console.recorded);
    Some(GapView {
        text: gap.text(recorded),
        holds_up: gap.holds_up(recorded.hall()),
        can_be_entered: gap.can_be_entered(recorded.hall()),
    })
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HelperView {
    /// The desk's, in which all of this is worded.
    language: words::Language,
    badge: String,
    /// What a deed must name, to be carried out.
    pub moment: String,
    /// The game being played, once it has begun.
    during: Option<u32>,
    /// The id of its last deed that the journal has.
    pub stored: u64,
    pub outcome: Option<Outcome>,
    /// What this answers.
    look: String,
    pub job: HelpersJob,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum HelpersJob {
    Door(DoorJob),
    Checker(Box<CheckerJob>),
    Caller(CallerJob),
    Spare { piece: Option<Piece> },
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DoorJob {
    tills: Vec<TillView>,
    /// What it is about to sell, with the sum to ask for, or why that cannot be sold.
    quote: Option<(Basket, OrRefused<Quote>)>,
    cash: String,
    book_price: String,
    sheet_price: String,
    games: Vec<Name>,
    /// Those that match what it looks for, or else its own.
    sales: Vec<SaleRow>,
    /// Players who match, and have bought nothing.
    names: Vec<Name>,
}

fn door(state: &HallState, number: u8, look: &str, basket: Option<&Basket>) -> DoorJob {
    let (search, currency) = (searchable(look.trim()), state.settings.currency());
    let is_own = |sold: &Sold| sold.door == Some(number);
    let last = || Some(state.each_sale(Goods::Books).filter(|(_, sold)| is_own(sold)).last()?.0);
    let quote = |basket: &Basket| basket.ask(state, "").and_then(|ask| sales::quote(state, &ask));
    let has_bought =
        |user| state.goods().into_iter().any(|goods| !state.bought_by(goods, user).is_empty());
    let users = state.roster.users().take(if search.is_empty() { 0 } else { usize::MAX });
    let named = users.filter(|user| searchable(user.name.as_str()).contains(&search)).take(LISTED);
    let sales = sale_rows(state, look, &|sold| !search.is_empty() || is_own(sold), LISTED, 0);
    DoorJob {
        tills: tills(state, last),
        quote: basket.map(|basket| (basket.clone(), quote(basket).into())),
        cash: cash_at(state, number),
        book_price: state.settings.book_price.text(currency),
        sheet_price: state.settings.sheet_price.text(currency),
        games: games_in_books(state),
        sales: sales.items,
        names: Vec::from_iter(named.filter(|user| !has_bought(user)).map(|user| user.name.clone())),
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CheckerJob {
    /// Why what it looks at is no card.
    problem: Option<String>,
    found: Option<LinePreview>,
    items: Option<Excerpt>,
    /// Whether the card wins a prize that it has not been given.
    has_claim: bool,
    is_at_the_desk: bool,
    is_shown: bool,
    may_accept: bool,
    has_books: bool,
    /// Whether a card's number may have letters.
    has_serials: bool,
}

fn checker(console: &Console, look: &str) -> CheckerJob {
    let (hall, state) = (console.recorded.hall(), console.recorded.hall().state());
    let idle = CheckerJob {
        may_accept: state.live.checkers_accept,
        has_books: state.books.tonight().is_some(),
        has_serials: state.roster.paper().has_printed(),
        ..CheckerJob::default()
    };
    if look.trim().is_empty() {
        return idle;
    }
    let checked = books::claimed_card(hall, look).and_then(|card| {
        Ok((card, preview(&console.recorded, &Command::Check(At::nowhere(card)))?))
    });
    match checked {
        Err(refusal) => CheckerJob { problem: Some(refusal.message), ..idle },
        Ok((card, found)) => CheckerJob {
            found: Some(found),
            items: (state.roster.face(card).ok())
                .and_then(|face| Excerpt::new(state.deck(), &mut face.numbers().iter().copied())),
            has_claim: hall.has_claim(card),
            is_at_the_desk: hall.shouts(&|other| other == card).any(|shout| !shout.is_paid),
            is_shown: console.spotlight == Some(Spotlight::Card(card)),
            ..idle
        },
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CallerJob {
    /// What must happen before another ball.
    step: Option<String>,
    ends_game: bool,
    /// Its own last change, if nothing has come since.
    undo: Option<String>,
    /// How many true claims wait at the desk.
    claims: usize,
}

fn caller(console: &Console, helper: &Helper) -> CallerJob {
    let recorded = &console.recorded;
    let (journal, step) = (recorded.journal(), Progress::new(console, 0).step);
    let own = journal.to_undo().filter(|step| journal.maker_of(step) == Some(helper.place));
    CallerJob {
        ends_game: step.as_ref().is_some_and(|step| step.ends_game),
        step: step.map(|step| step.label),
        undo: own.map(|step| step_text(recorded, step)),
        claims: recorded.hall().shouts(&|_| true).filter(|shout| !shout.is_paid).count(),
    }
}

pub fn helper(console: &Console, phone: &str) -> Option<HelperView> {
    let (recorded, state) = (&console.recorded, console.recorded.hall().state());
    let helper = state.live.helper_on(phone).filter(|helper| !helper.is_removed)?;
    let absent = Attendance::default();
    let Attendance { look, basket, outcome, .. } =
        console.backstage.present.get(&helper.place).unwrap_or(&absent);
    let last = recorded.journal().last_of(helper.place);
    let stored = last.and_then(|entry| entry.by).map_or(0, |by| by.request);
    // After a reload, the journal still knows what was done.
    let from_journal = || {
        last.map(|entry| Outcome { id: stored, ok: true, text: entry_text(recorded, entry) + "." })
    };
    Some(HelperView {
        language: words::spoken(),
        badge: helper.badge.to_string(),
        moment: crew::moment(state, helper.badge.role),
        during: state.game.has_begun().then_some(state.game.number),
        stored,
        outcome: outcome.clone().or_else(from_journal),
        look: look.clone(),
        job: match helper.badge.role {
            Role::Door => HelpersJob::Door(door(state, helper.badge.number, look, basket.as_ref())),
            Role::Checker => HelpersJob::Checker(Box::new(checker(console, look))),
            Role::Caller => HelpersJob::Caller(caller(console, helper)),
            Role::Spare => HelpersJob::Spare { piece: piece_for(console, helper) },
        },
    })
}

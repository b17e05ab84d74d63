//! Events and rules in words, for replies and for the history.

use std::ops::Range;

use hall::{
    Carry, Declare, Drum, Event, HallState, Holding, Jackpot, LiveEvent, Lobby, Money, Prize,
    Rules, Sale, Setting, Split, StageRules, held,
};
use rules::ball::Ball;
use rules::deck::Item;
use rules::id::IdSet;
use rules::name::{Name, quoted};
use words::wording::{counted, joined, listed, some_of};

use crate::command::PageAction;
use crate::fundraiser::books::books_text;
use crate::fundraiser::raffle::ticket_text;
use crate::fundraiser::takings::line_text;

/// `56 (7 x 8)`.
pub fn item(item: &Item) -> String {
    item.clue.as_ref().map_or_else(|| item.text.clone(), |clue| format!("{} ({clue})", item.text))
}

/// `card 7`, or `300 cards (1001-1300)`.
pub fn cards(ids: &IdSet) -> String {
    match ids.count() {
        0 => "no cards".to_owned(),
        1 => format!("card {ids}"),
        count => format!("{} ({})", counted(count, "card"), ids.summary()),
    }
}

/// What an event of some game did, without a full stop.
pub fn event(state: &HallState, game: u32, event: &Event) -> String {
    let deck = state.deck_of_game(game);
    let (label, currency) = (|&ball: &Ball| deck.label(ball), state.currency_of(game));
    match event {
        Event::AddUser(name) => format!("Added {name}"),
        Event::AddUsers(intake) if intake.users.is_empty() => {
            format!(
                "Dealt {} to {}",
                cards(&intake.ids().unwrap_or_default()),
                counted(intake.cards.len() as u64, "player")
            )
        }
        Event::AddUsers(intake) => {
            let dealt = intake.ids().ok().filter(|ids| !ids.is_empty());
            let dealt = dealt.map(|ids| format!(", with {}", cards(&ids))).unwrap_or_default();
            format!("Added {}{dealt}", listed(&intake.users, "and"))
        }
        Event::RemoveUser(name) => format!("Removed {name}"),
        Event::RenameUser { old, new } | Event::RenamePlan { old, new } => {
            format!("Renamed {old} to {new}")
        }
        Event::AddCards(Holding { ids, to: Some(name) }) => format!("Gave {name} {}", cards(ids)),
        Event::AddCards(Holding { ids, to: None }) => format!("Put {} in play", cards(ids)),
        Event::Give(Holding { ids, to }) => format!("Now {}: {}", held(to.as_ref()), cards(ids)),
        Event::RemoveCards(ids) => format!("Took {} out of play", cards(ids)),
        Event::Import(intake) => {
            let cards =
                intake.cards.iter().fold(0, |sum, holding| holding.ids.count().saturating_add(sum));
            format!(
                "Imported {} and {}",
                counted(intake.users.len() as u64, "new user"),
                counted(cards, "card")
            )
        }
        Event::Mark(called) => format!("Marked {}", deck.labels(called.iter().copied())),
        Event::Draw(drawn) => format!("Drew {}", label(&drawn.ball())),
        Event::Unmark(ball) => format!("Took back {}", label(ball)),
        Event::Correct { wrong, right } => {
            format!("Corrected {} to {}", label(wrong), label(right))
        }
        Event::Rules(rules) => format!("Playing for {}", rules_text(state, rules)),
        Event::Stage(stage) => format!("Moved to stage {stage}"),
        Event::Accept(ids) => format!("Accepted {}", cards(ids)),
        Event::AcceptPaper { name, .. } => format!("Accepted the paper of {name}"),
        Event::AcceptFor(stages) => {
            let each = stages.chunk_by(|one, other| one.1 == other.1).map(|alike| {
                let plural = if alike.len() > 1 { "s" } else { "" };
                format!(
                    "{} for stage{plural} {}",
                    cards(&alike[0].1),
                    listed(alike.iter().map(|(stage, _)| stage), "and")
                )
            });
            format!("Accepted {}", listed(each, "and"))
        }
        Event::WithdrawFor(stage, id) => {
            format!("Withdrew the claim of card {id} for stage {stage}")
        }
        Event::WithdrawPaperFor(stage, name) => {
            format!("Withdrew the claim of {name} for stage {stage}")
        }
        Event::DefineDeck(list) => format!(
            "Defined the deck {}, with {}",
            list.name,
            counted(list.items.len() as u64, "item")
        ),
        Event::RemoveDeck(name) => format!("Removed the deck {name}"),
        Event::Withdraw(id) => format!("Withdrew the claim of card {id}"),
        Event::WithdrawPaper(name) => format!("Withdrew the claim of {name}"),
        Event::NewGame(next) => match &next.play {
            _ if next.evening => "Started a new evening, with game 1".to_owned(),
            Some(name) if next.due => format!("Put {name} on the desk"),
            None if next.due => "Cleared the desk".to_owned(),
            Some(name) => format!("Started game {}, {name}", state.place_of(next.number)),
            None => format!("Started game {}", state.place_of(next.number)),
        },
        Event::Set(change) => setting(change),
        Event::DefinePattern(drawing) => format!("Added the pattern {}", drawing.name),
        Event::RemovePattern(name) => format!("Removed the pattern {name}"),
        Event::Plan { name, rules, .. } => format!("Planned {name}: {}", rules_text(state, rules)),
        Event::Sell(sales) => {
            let books = IdSet::new(sales.iter().flat_map(|sale| sale.books.ranges()).copied())
                .unwrap_or_default();
            let sum: Money = sales.iter().map(|sale| sale.price.times(sale.books.count())).sum();
            let sum = if sum > Money::ZERO {
                format!(" for {}", sum.text(state.currency_of(game)))
            } else {
                String::new()
            };
            let buyers = Vec::from_iter(
                sales.iter().filter_map(|sale| sale.to.as_ref().map(Name::to_string)),
            );
            let to = if buyers.is_empty() {
                String::new()
            } else {
                format!(" to {}", some_of(buyers.iter().cloned(), buyers.len()))
            };
            format!(
                "Sold {}{to}{sum}",
                books_text(&books, sales.first().and_then(|sale| sale.game.as_ref()))
            )
        }
        Event::Unsell { books, game } => format!("Took back {}", books_text(books, game.as_ref())),
        Event::Charge(sales) => {
            let each = sales.iter().map(|Sale { books, game, price, .. }| {
                format!("{} to {}", books_text(books, game.as_ref()), price.text(currency))
            });
            format!("Changed the price of {}", listed(each, "and"))
        }
        Event::Recall(names) => {
            let names = some_of(names.iter().map(Name::to_string), names.len());
            format!("Took out of play the cards that a list had given {names}")
        }
        &Event::Reprice { sheets } => format!(
            "Changed the price of every {} that is sold",
            if sheets { "extra sheet" } else { "book" }
        ),
        Event::Enter(line) => {
            format!("Entered {}. {}", line.sum.text(state.currency_of(game)), line_text(line))
        }
        Event::Strike(line) => format!("Took line {line} out of the takings"),
        Event::Raffle(lot) => {
            let what = match lot.drum {
                Drum::Tie { .. } => "The tie",
                _ if lot.again => "Again, the raffle",
                _ => "The raffle",
            };
            let prize = lot.prize().map(|prize| format!(" for {}", prize.text(currency)));
            let prize = prize.unwrap_or_default();
            format!("{what}{prize} drew {}", ticket_text(state, lot))
        }
        Event::Unplan(name) => format!("Took {name} off the programme"),
        Event::MovePlan { name, place } => format!("Moved {name} to place {place}"),
    }
}

pub fn setting(setting: &Setting) -> String {
    let named = |what: &str, name: Option<&str>| match name {
        Some(name) => format!("The {what} is {name}"),
        None => format!("No {what} is set"),
    };
    match setting {
        Setting::Title(title) => named("title", title.as_ref().map(Name::as_str)),
        Setting::Currency(currency) => named("currency", currency.as_ref().map(Name::as_str)),
        Setting::Address(address) => named("address for phones", address.as_deref()),
        Setting::Language(language) => format!("The room's language is {}", language.code()),
        Setting::BookPrice(price) => format!("A book costs {}", price.plain()),
        Setting::SheetPrice(price) => format!("An extra sheet costs {}", price.plain()),
        Setting::Logo(logo) => named("logo", logo.as_ref().map(|_| "set")),
        Setting::Colour(colour) => {
            named("colour", colour.map(|colour| colour.to_string()).as_deref())
        }
        Setting::HouseRules(line) => named("line of house rules", line.as_deref()),
        Setting::Sponsors(all) => {
            format!("The room's screen thanks {}", counted(all.len() as u64, "sponsor"))
        }
        Setting::Coin(coin) => format!("Shares are rounded down to {}", coin.plain()),
        Setting::Declare(Declare::Auto) => "Winners are declared at once".to_owned(),
        Setting::Declare(Declare::Claim) => "Winners must claim".to_owned(),
        Setting::LastNumber(true) => "A claim must include the last ball".to_owned(),
        Setting::LastNumber(false) => "A claim need not include the last ball".to_owned(),
        Setting::SkipColumns(true) => {
            "The draw skips columns that the stage does not use".to_owned()
        }
        Setting::SkipColumns(false) => "The draw takes from every column".to_owned(),
        Setting::Split(Split::Card) => "Ties are split by card".to_owned(),
        Setting::Split(Split::Player) => "Ties are split by player".to_owned(),
    }
}

pub fn jackpot_text(jackpot: &Jackpot, currency: &str) -> String {
    format!("{} within {}", jackpot.prize.text(currency), counted(jackpot.within.into(), "call"))
}

/// `jackpot £500 within 50 calls, or else £50`, or nothing.
fn prizes_text(stage: &StageRules, currency: &str) -> String {
    let jackpot =
        stage.jackpot.iter().map(|jackpot| format!("jackpot {}", jackpot_text(jackpot, currency)));
    let prize = stage.prize.iter().map(|prize| prize.text(currency));
    joined(jackpot.chain(prize), ", or else ")
}

/// Some stages of these rules, with their prizes.
pub fn stages_text(
    state: &HallState,
    rules: &Rules,
    stages: Range<usize>,
    currency: &str,
) -> String {
    chained(&rules.stages[stages], ", then ", &|stage| {
        let (title, prizes) =
            (state.pattern_title(rules, &stage.pattern), prizes_text(stage, currency));
        let growth = stage.jackpot.as_ref().and_then(|jackpot| jackpot.carry).map(
            |Carry { step, plus, .. }| {
                let calls = if plus > 0 {
                    format!(" and {}", counted(plus.into(), "call"))
                } else {
                    String::new()
                };
                format!("; it grows by {}{calls}", step.text(currency))
            },
        );
        if prizes.is_empty() {
            title
        } else {
            format!("{title} ({prizes}{})", growth.unwrap_or_default())
        }
    })
}

/// Stages with `and` between those that are open at once, and `then` between the others.
pub fn chained(stages: &[StageRules], then: &str, text: &dyn Fn(&StageRules) -> String) -> String {
    let rounds = stages.chunk_by(|_, next| next.and);
    joined(rounds.map(|round| joined(round.iter().map(text), " and ")), then)
}

pub fn rules_text(state: &HallState, rules: &Rules) -> String {
    rules_text_in(
        state,
        rules,
        rules.currency.as_ref().map_or(state.settings.currency(), Name::as_str),
    )
}

pub fn rules_text_in(state: &HallState, rules: &Rules, currency: &str) -> String {
    let mut text = stages_text(state, rules, 0..rules.stages.len(), currency);
    if state.is_mixed || rules.deck.is_some() {
        text += &format!(", with {}", state.deck_of(rules));
    }
    if let Some(wild) = rules.wild {
        text += &format!("; {}", wild.text(None));
    }
    if let Some(ids) = &rules.only {
        text += &format!("; only cards {}", ids.summary());
    }
    text
}

/// The rules as a command takes them, but for their deck.
pub fn rules_phrase(rules: &Rules) -> String {
    let prize = |prize: &Prize| match prize {
        Prize::Money(money) => money.plain(),
        Prize::Share(percent) => format!("{percent}%"),
        Prize::Thing(thing) => rules::name::in_quotes(thing.as_str()),
    };
    let stages = chained(&rules.stages, " then ", &|stage| {
        let jackpot = stage.jackpot.iter().map(|j| {
            let carry = j.carry.map(|Carry { step, plus, carried, from }| {
                let from = from.map(|from| format!(" from {from}")).unwrap_or_default();
                format!(" step {} plus {plus} carried {carried}{from}", step.plain())
            });
            format!("jackpot {} within {}{}", prize(&j.prize), j.within, carry.unwrap_or_default())
        });
        let prize = stage.prize.iter().map(|won| format!("prize {}", prize(won)));
        joined([quoted(&stage.pattern)].into_iter().chain(prize).chain(jackpot), " ")
    });
    let wild = rules.wild.map(|wild| format!(" wild {}", wild.word())).unwrap_or_default();
    let only = rules.only.as_ref().map(|ids| format!(" only {ids}")).unwrap_or_default();
    format!("pattern {stages}{wild}{only}")
}

pub fn page_action(action: PageAction) -> String {
    match action {
        PageAction::Auto { pace: Some(pace) } => {
            format!("Auto-call is on, every {}.", counted(pace.into(), "second"))
        }
        PageAction::Auto { pace: None } => "Auto-call is on.".to_owned(),
        PageAction::Pause => "Auto-call is paused.".to_owned(),
        PageAction::Audience => "Opening the audience screen.".to_owned(),
        PageAction::Voice { on } => format!("The voice is {}.", if on { "on" } else { "off" }),
        PageAction::Theme { theme } => format!("The theme is {theme}."),
    }
}

/// Like `event`. It never gives the relay, whose address may hold a password.
pub fn live(event: &LiveEvent) -> String {
    match event {
        LiveEvent::Open(_) => "Opened the live room".to_owned(),
        LiveEvent::Move(_) => "Gave the live room a new link".to_owned(),
        LiveEvent::Unseat => "Every phone lost its seat".to_owned(),
        LiveEvent::Wait(arrivals) => {
            let names = arrivals.iter().map(|arrival| arrival.name.to_string());
            format!("{} asked to be admitted", some_of(names, arrivals.len()))
        }
        LiveEvent::Refuse(phones) => {
            format!("Turned away {}", counted(phones.len() as u64, "phone"))
        }
        LiveEvent::Close => "Closed the live room".to_owned(),
        LiveEvent::Lobby(settings) => lobby(*settings),
        LiveEvent::Join(arrivals) => {
            let names = arrivals.iter().map(|arrival| arrival.name.to_string());
            format!("{} joined by phone", some_of(names, arrivals.len()))
        }
        LiveEvent::Deal { hands, .. } => {
            format!("The live room dealt to {}", counted(hands.len() as u64, "player"))
        }
        LiveEvent::Shouts { wins, .. } => {
            let cards = wins.chunk_by(|one, other| one.card == other.card);
            let ids = cards.clone().map(|shouts| format!("card {}", shouts[0].card));
            format!("A true shout came by phone for {}", some_of(ids, cards.count()))
        }
    }
}

pub fn lobby(Lobby { cards, approval, door, daubs }: Lobby) -> String {
    let entry = match (door, approval) {
        (false, _) => "The door is closed",
        (true, true) => "New players wait to be admitted",
        (true, false) => "Anyone with the link can join",
    };
    let daubs = if daubs { ", and phones may daub by themselves" } else { "" };
    format!("{entry}. The room deals each player {}{daubs}", counted(cards.into(), "card"))
}

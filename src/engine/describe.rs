//! Events and rules in words, for replies and for the history.

use std::collections::BTreeSet;
use std::ops::Range;

use hall::{
    Arrival, Carry, Declare, Drum, Event, Goods, HallState, Holding, LiveEvent, Lobby, Money,
    Prize, Rules, Sale, Setting, Split, StageRules, held,
};
use rules::ball::Ball;
use rules::card::Marking;
use rules::deck::Item;
use rules::id::{CardId, IdRange, IdSet};
use rules::name::{Name, is_numbered_game, quoted};
use words::wording::{in_mid_sentence, in_rounds, joined, listed, some_of};
use words::{phrase, say};

use crate::calling::told;
use crate::command::PageAction;
use crate::fundraiser::raffle::ticket_text;
use crate::fundraiser::sales::{goods_text, numbers_in};
use crate::fundraiser::takings::line_text;

/// `56 (7 x 8)`.
pub fn item(item: &Item) -> String {
    let subtitle = item.subtitle.as_ref().map(|subtitle| format!(" – {subtitle}"));
    let clue = item.clue.as_ref().map(|clue| format!(" ({clue})"));
    [Some(item.text.clone()), subtitle, clue].into_iter().flatten().collect()
}

/// `card 7`, or `300 cards (1001-1300)`.
pub fn cards(ids: &IdSet) -> String {
    match ids.count() {
        0 => say!("these-cards-none"),
        count => say!("these-cards", count = count, ids = ids.summary()),
    }
}

/// Cards that claim, by their books if they are in any.
fn claims(state: &HallState, ids: &IdSet) -> String {
    let books = ids.iter().map(|id| CardId::new(state.books.place_of(id)?.book));
    let books = books.collect::<Option<BTreeSet<_>>>();
    match books.and_then(|books| IdSet::new(books.into_iter().map(Into::into)).ok()) {
        Some(books) => goods_text(Goods::Books, &books, None),
        None => cards(ids),
    }
}

/// What an event of some game did, without a full stop.
pub fn event(state: &HallState, game: u32, event: &Event) -> String {
    let deck = state.deck_of_game(game);
    let (label, currency) = (|&ball: &Ball| deck.label(ball), state.currency_of(game));
    match event {
        Event::AddUser(name) => say!("event-added-user", name = name),
        Event::AddUsers(intake) if intake.users.is_empty() => {
            say!(
                "event-dealt",
                cards = cards(&intake.ids().unwrap_or_default()),
                players = intake.cards.len()
            )
        }
        Event::AddUsers(intake) => {
            let names = listed(&intake.users);
            match intake.ids().ok().filter(|ids| !ids.is_empty()) {
                Some(ids) => say!("event-added-with-cards", names = names, cards = cards(&ids)),
                None => say!("event-added-users", names = names),
            }
        }
        Event::RemoveUser(name) => say!("event-removed-user", name = name),
        Event::RenameUser { old, new } | Event::RenamePlan { old, new } => {
            say!("event-renamed", old = old, new = new)
        }
        Event::AddCards(Holding { ids, to: Some(name) }) => {
            say!("event-gave", cards = cards(ids), name = name)
        }
        Event::AddCards(Holding { ids, to: None }) => say!("event-put-in-play", cards = cards(ids)),
        Event::Give(Holding { ids, to }) => {
            say!("event-now-held", held = held(to.as_ref()), cards = cards(ids))
        }
        Event::RemoveCards(ids) => say!("event-took-out-of-play", cards = cards(ids)),
        Event::Import(intake) => {
            let cards =
                intake.cards.iter().fold(0, |sum, holding| holding.ids.count().saturating_add(sum));
            say!("event-imported", users = intake.users.len(), cards = cards)
        }
        Event::Mark(called) => say!("event-marked", balls = deck.labels(called.iter().copied())),
        Event::Draw(drawn) => say!("event-drew", ball = label(&drawn.ball())),
        Event::Unmark(ball) => say!("event-took-back-ball", ball = label(ball)),
        Event::Correct { wrong, right } => {
            say!("event-corrected", wrong = label(wrong), right = label(right))
        }
        Event::Rules(rules) => say!("event-playing-for", rules = rules_text(state, rules)),
        Event::Stage(stage) => say!("event-moved-to-stage", stage = *stage),
        Event::Accept(ids) => say!("event-accepted", claims = claims(state, ids)),
        Event::AcceptPaper { name, .. } => say!("event-accepted-paper", name = name),
        Event::AcceptFor(stages) => {
            let each = stages.chunk_by(|one, other| one.1 == other.1).map(|alike| {
                let stages = listed(alike.iter().map(|(stage, _)| stage));
                say!(
                    "cards-for-stages",
                    cards = claims(state, &alike[0].1),
                    count = alike.len(),
                    stages = stages
                )
            });
            say!("event-accepted", claims = listed(each))
        }
        Event::WithdrawFor(stage, id) => {
            say!(
                "event-withdrew-card-for-stage",
                card = claims(state, &IdRange::from(*id).into()),
                stage = *stage
            )
        }
        Event::WithdrawPaperFor(stage, name) => {
            say!("event-withdrew-paper-for-stage", stage = *stage, name = name)
        }
        Event::DefineDeck(list) => {
            say!("event-defined-deck", name = &list.name, items = list.items.len())
        }
        Event::RemoveDeck(name) => say!("event-removed-deck", name = name),
        Event::Withdraw(id) => {
            say!("event-withdrew-card", card = claims(state, &IdRange::from(*id).into()))
        }
        Event::Daub(id, daubs) => say!("event-daubed", id = *id, count = daubs.cells.count_ones()),
        Event::TurnDown(id) => say!("event-turned-down", id = *id),
        Event::WithdrawPaper(name) => say!("event-withdrew-paper", name = name),
        Event::NewGame(next) => match &next.play {
            _ if next.evening => say!("event-started-evening"),
            Some(name) if next.due => say!("event-put-on-desk", name = name),
            None if next.due => say!("event-cleared-desk"),
            Some(name) if !is_numbered_game(name.as_str()) => say!(
                "event-started-named-game",
                number = state.place_of(next.number).to_string(),
                name = name
            ),
            _ => say!("event-started-game", number = state.place_of(next.number).to_string()),
        },
        Event::Set(change) => setting(change, currency),
        Event::DefinePattern(drawing) => {
            say!("event-added-pattern", name = drawing.name.to_string())
        }
        Event::RemovePattern(name) => say!("event-removed-pattern", name = name),
        Event::Plan { name, rules, .. } => {
            say!("event-planned", rules = rules_text(state, rules), name = name)
        }
        Event::Stock(delivery) => say!("event-stocked", cards = cards(&delivery.ids)),
        Event::Unstock(ids) => say!("event-unstocked", cards = cards(ids)),
        Event::Sell(sales) => {
            let sum: Money = sales.iter().map(Sale::sum).sum();
            let sum = (sum > Money::ZERO).then(|| sum.text(currency));
            let mut buyers = Vec::from_iter(sales.iter().flat_map(|sale| &sale.to));
            buyers.dedup();
            let names = buyers.iter().map(ToString::to_string);
            let to = (!buyers.is_empty()).then(|| some_of(names, buyers.len()));
            let text = |sale: &Sale| goods_text(sale.goods, &numbers_in(sales), sale.game.as_ref());
            let books = sales.first().map(text).unwrap_or_default();
            match (to, sum) {
                (Some(to), Some(sum)) => {
                    say!("event-sold-to-for", books = books, to = to, sum = sum)
                }
                (Some(to), None) => say!("event-sold-to", books = books, to = to),
                (None, Some(sum)) => say!("event-sold-for", books = books, sum = sum),
                (None, None) => say!("event-sold", books = books),
            }
        }
        Event::Unsell { goods, numbers, game } => {
            say!("event-took-back-books", books = goods_text(*goods, numbers, game.as_ref()))
        }
        Event::Charge(sales) => {
            let each = sales.iter().map(|Sale { goods, numbers, game, price, .. }| {
                say!(
                    "books-to-price",
                    books = goods_text(*goods, numbers, game.as_ref()),
                    price = price.text(currency)
                )
            });
            say!("event-changed-prices", changes = listed(each))
        }
        Event::Recall(names) => {
            let names = some_of(names.iter().map(Name::to_string), names.len());
            say!("event-recalled", names = names)
        }
        Event::Reprice { sheets: true } => say!("event-repriced-sheets"),
        Event::Reprice { sheets: false } => say!("event-repriced-books"),
        Event::Enter(line) => {
            say!("event-entered", sum = line.sum.text(currency), line = line_text(line))
        }
        Event::Strike(line) => say!("event-struck-line", line = line.to_string()),
        Event::Raffle(lot) => {
            let draw = match lot.drum {
                Drum::Tie { .. } => "tie",
                _ if lot.again => "again",
                _ => "raffle",
            };
            let ticket = ticket_text(state, lot);
            match lot.prize() {
                Some(prize) => say!(
                    "event-drew-ticket-for",
                    draw = draw,
                    prize = prize.text(currency),
                    ticket = ticket
                ),
                None => say!("event-drew-ticket", draw = draw, ticket = ticket),
            }
        }
        Event::PlayedElsewhere(names) => {
            say!("event-played-elsewhere", names = listed(names))
        }
        Event::Unplan(name) => say!("event-unplanned", name = name),
        Event::MovePlan { name, place } => say!("event-moved-plan", place = *place, name = name),
    }
}

pub fn setting(setting: &Setting, currency: &str) -> String {
    match setting {
        Setting::Title(Some(title)) => say!("setting-title", title = title),
        Setting::Title(None) => say!("setting-no-title"),
        Setting::Date(Some(day)) => say!("setting-date", day = day.as_str()),
        Setting::Date(None) => say!("setting-no-date"),
        Setting::Currency(Some(sign)) => say!("setting-currency", sign = sign),
        Setting::Currency(None) => say!("setting-no-currency"),
        Setting::Address(Some(address)) => say!("setting-address", address = address),
        Setting::Address(None) => say!("setting-no-address"),
        Setting::Language(language) => say!("setting-language", code = language.code()),
        Setting::BookPrice(price) => say!("setting-book-price", price = price.exact(currency)),
        Setting::SheetPrice(price) => say!("setting-sheet-price", price = price.exact(currency)),
        &Setting::CardPrice(count, Money::ZERO) => say!("setting-no-card-price", count = count),
        Setting::CardPrice(count, price) => {
            say!("setting-card-price", count = *count, price = price.exact(currency))
        }
        Setting::GiftPicture(prize, Some(_)) => say!("setting-picture", prize = prize),
        Setting::GiftPicture(prize, None) => say!("setting-no-picture", prize = prize),
        Setting::Logo(Some(_)) => say!("setting-logo"),
        Setting::Logo(None) => say!("setting-no-logo"),
        Setting::Colour(Some(colour)) => say!("setting-colour", colour = colour.to_string()),
        Setting::Colour(None) => say!("setting-no-colour"),
        Setting::HouseRules(Some(line)) => say!("setting-house-rules", line = line),
        Setting::HouseRules(None) => say!("setting-no-house-rules"),
        Setting::Sponsors(all) => {
            say!("setting-sponsors", count = all.len())
        }
        Setting::Coin(coin) => say!("setting-coin", coin = coin.exact(currency)),
        Setting::Declare(Declare::Auto) => say!("setting-declare-auto"),
        Setting::Declare(Declare::Claim) => say!("setting-declare-claim"),
        Setting::LastNumber(true) => say!("setting-last-ball"),
        Setting::LastNumber(false) => say!("setting-any-ball"),
        Setting::SkipColumns(true) => {
            say!("setting-skip-columns")
        }
        Setting::SkipColumns(false) => say!("setting-every-column"),
        Setting::OnePrize(true) => say!("setting-one-prize"),
        Setting::OnePrize(false) => say!("setting-any-prizes"),
        Setting::FreshRow(true) => say!("setting-fresh-row"),
        Setting::FreshRow(false) => say!("setting-any-row"),
        Setting::Split(Split::Card) => say!("setting-split-by-card"),
        Setting::Split(Split::Player) => say!("setting-split-by-player"),
    }
}

/// Some stages of these rules, with their prizes.
pub fn stages_text(
    state: &HallState,
    rules: &Rules,
    stages: Range<usize>,
    currency: &str,
) -> String {
    let text = |stage: &StageRules| {
        let title = state.pattern_title(rules, &stage.pattern);
        let Some(prizes) = told::prizes(stage, currency) else { return title };
        let Some(jackpot) = &stage.jackpot else { return format!("{title} ({prizes})") };
        let prizes = in_mid_sentence(prizes);
        match jackpot.carry {
            Some(Carry { step, plus, .. }) => say!(
                "stage-with-growing-jackpot",
                pattern = title,
                prizes = prizes,
                step = step.text(currency),
                calls = plus
            ),
            None => format!("{title} ({prizes})"),
        }
    };
    in_rounds(rules.stages[stages].chunk_by(|_, next| next.and).map(|round| round.iter().map(text)))
}

/// Stages as a command takes them, with `and` between those that are open at once, and `then` between the others.
pub fn chained(stages: &[StageRules], text: &dyn Fn(&StageRules) -> String) -> String {
    let rounds = stages.chunk_by(|_, next| next.and);
    joined(rounds.map(|round| joined(round.iter().map(text), " and ")), " then ")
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
        text = say!("rules-with-deck", rules = text, deck = state.deck_of(rules).to_string());
    }
    if let Some(wild) = rules.wild {
        text += &format!("; {}", in_mid_sentence(wild.phrase(None)));
    }
    if let Some(ids) = &rules.only {
        text += &format!("; {}", in_mid_sentence(phrase!("only-cards", cards = ids.summary())));
    }
    match rules.no_caller {
        Some(marking) => say!("rules-with-no-caller", rules = text, marking = marking.word()),
        None => text,
    }
}

pub fn no_caller_phrase(marking: Option<Marking>) -> String {
    match marking {
        None => String::new(),
        Some(Marking::Ticks) => " no-caller".to_owned(),
        Some(marking) => format!(" no-caller {}", marking.word()),
    }
}

/// The rules as a command takes them, but for their deck.
pub fn rules_phrase(rules: &Rules) -> String {
    let prize = |prize: &Prize| match prize {
        Prize::Money(money) => money.plain(),
        Prize::Share(percent) => format!("{percent}%"),
        Prize::Thing(thing) => rules::name::in_quotes(thing.as_str()),
    };
    let stages = chained(&rules.stages, &|stage| {
        let jackpot = stage.jackpot.iter().map(|j| {
            let carry = j.carry.map(|Carry { step, plus, carried, from }| {
                let from = from.map(|from| format!(" from {from}")).unwrap_or_default();
                format!(" step {} plus {plus} carried {carried}{from}", step.plain())
            });
            format!("jackpot {} within {}{}", prize(&j.prize), j.within, carry.unwrap_or_default())
        });
        let prize = stage.prize.iter().map(|won| format!("prize {}", prize(won)));
        let donor = stage.gift.donor.iter().map(|name| format!("donor {}", name.quoted()));
        let value = stage.gift.value.map(|value| format!("value {}", value.plain()));
        let prize = prize.chain(donor).chain(value);
        joined([quoted(&stage.pattern)].into_iter().chain(prize).chain(jackpot), " ")
    });
    let wild = rules.wild.map(|wild| format!(" wild {}", wild.word())).unwrap_or_default();
    let only = rules.only.as_ref().map(|ids| format!(" only {ids}")).unwrap_or_default();
    format!("pattern {stages}{wild}{only}{}", no_caller_phrase(rules.no_caller))
}

pub fn page_action(action: PageAction) -> String {
    match action {
        PageAction::Auto { pace: Some(pace) } => {
            say!("auto-call-on-every", seconds = pace)
        }
        PageAction::Auto { pace: None } => say!("auto-call-on"),
        PageAction::Pause => say!("auto-call-paused"),
        PageAction::Repeat => say!("call-said-again"),
        PageAction::Audience => say!("opening-audience-screen"),
        PageAction::Voice { on: true } => say!("voice-is-on"),
        PageAction::Voice { on: false } => say!("voice-is-off"),
        PageAction::Theme { theme } => say!("theme-is", theme = theme.to_string()),
    }
}

/// Like `event`. It never gives the relay, whose address may hold a password.
pub fn live(state: &HallState, event: &LiveEvent) -> String {
    let badge = |&place: &u32| state.live.badge_of(place);
    match event {
        LiveEvent::Invite(role) => say!("event-helper-invited", role = role.word()),
        LiveEvent::Enlist { helper, .. } => say!("event-helper-came", helper = badge(helper)),
        LiveEvent::Dismiss(helper) => say!("event-helper-removed", helper = badge(helper)),
        LiveEvent::Checkers(true) => say!("event-checkers-accept"),
        LiveEvent::Checkers(false) => say!("event-desk-accepts"),
        LiveEvent::TakeOver { helper, .. } => say!("event-taken-over", helper = badge(helper)),
        LiveEvent::Outranked(_) => say!("event-outranked"),
        LiveEvent::Settled(_) => say!("event-settled"),
        LiveEvent::Open(_) => say!("event-room-opened"),
        LiveEvent::Move(_) => say!("event-room-moved"),
        LiveEvent::Unseat => say!("event-phones-unseated"),
        LiveEvent::Wait(all) => say!("event-asked-to-be-admitted", names = arrivals(all.iter())),
        LiveEvent::Refuse(phones) => {
            say!("event-turned-away", count = phones.len())
        }
        LiveEvent::Close => say!("event-room-closed"),
        LiveEvent::Lobby(settings) => lobby(*settings),
        LiveEvent::Join(all) => say!("event-joined-by-phone", names = arrivals(all.iter())),
        LiveEvent::Deal { hands, .. } => {
            say!("event-room-dealt", count = hands.len())
        }
        LiveEvent::Daubs { card, daubs, .. } => {
            say!("event-daubed", id = *card, count = daubs.cells.count_ones())
        }
        LiveEvent::Shouts { wins, .. } => {
            let cards = wins.chunk_by(|one, other| one.card == other.card);
            let ids = cards
                .clone()
                .map(|shouts| phrase!("winner-card", card = shouts[0].card).to_string());
            say!("event-true-shout", cards = some_of(ids, cards.count()))
        }
    }
}

/// The first few of their names.
pub fn arrivals<'a>(all: impl ExactSizeIterator<Item = &'a Arrival>) -> String {
    let count = all.len();
    some_of(all.map(|arrival| arrival.name.to_string()), count)
}

pub fn lobby(Lobby { cards, approval, door, daubs }: Lobby) -> String {
    let entry = match (door, approval) {
        (false, _) => say!("lobby-door-closed"),
        (true, true) => say!("lobby-admits"),
        (true, false) => say!("lobby-open"),
    };
    if daubs {
        say!("lobby-deals-and-daubs", entry = entry, cards = cards)
    } else {
        say!("lobby-deals", entry = entry, cards = cards)
    }
}

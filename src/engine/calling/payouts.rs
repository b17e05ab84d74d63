//! Who has a prize, and how a change moved one, in words and as data.

use std::sync::Arc;

use hall::{Award, HallState, Money, Move, Prize, Share};
use reply::{Moved, Paid, Reply};
use rules::pattern::Pattern;
use words::wording::{counted, listed};

/// Shares that a sentence names.
const NAMED: usize = 12;
/// Prizes that one reply tells of in words: all that a game can have. Its data has every one.
const TOLD: usize = 2 * rules::limits::STAGES;

/// Adds the prizes that a command moved to its reply.
pub fn tell(reply: Reply, state: &HallState, moves: &[Move]) -> Reply {
    let games = moves.chunk_by(|one, other| one.game == other.game).map(|moves| {
        let mut moved = Moved { game: moves[0].game, before: Vec::new(), after: Vec::new() };
        for one in moves {
            let [before, after] = one.changed();
            moved.before.extend(paid(one.before.as_ref(), before));
            moved.after.extend(paid(one.after.as_ref(), after));
        }
        moved
    });
    let games: Vec<Moved> = games.filter(|game| game.before.len() + game.after.len() > 0).collect();
    let reply = reply.and_each(moves_text(state, moves));
    if games.is_empty() { reply } else { reply.moved(games) }
}

fn paid(award: Option<&Award>, shares: Vec<&Share>) -> impl Iterator<Item = Paid> {
    shares.into_iter().filter_map(move |share| Some(award?.paid(share)))
}

pub fn moves_text(state: &HallState, moves: &[Move]) -> Vec<String> {
    let told = moves.iter().take(TOLD).flat_map(|moved| {
        let given = moved.after.as_ref().map(|award| award_text(state, moved.game, award));
        [loss_text(state, moved), given].into_iter().flatten()
    });
    let more = moves.len().saturating_sub(TOLD) as u64;
    let more = (more > 0).then(|| format!("…and {} moved.", counted(more, "more prize")));
    told.chain(more).collect()
}

fn loss_text(state: &HallState, moved: &Move) -> Option<String> {
    let (award, lost) = (moved.before.as_ref()?, moved.lost());
    if lost.is_empty() {
        return None;
    }
    // The rules may have changed, so that the stage's pattern is no longer the one that was won.
    let (which, prize) = (which(state, moved.game, award), prize(state, moved.game, award));
    let kind = match award.jackpot {
        true => "jackpot",
        false if award.prize.is_some() => "prize",
        false => "win",
    };
    let winners = named(lost.iter().map(|share| share.winner()));
    Some(format!("The {which}{kind}{prize} no longer stands for {winners}."))
}

pub fn award_text(state: &HallState, game: u32, award: &Award) -> String {
    let currency = state.currency_of(game);
    let is_split = award.shares.len() > 1 && matches!(award.prize, Some(Prize::Money(_)));
    let winners = named(award.shares.iter().map(|share| match is_split {
        true => format!("{} {}", share.winner(), share.amount.text(currency)),
        false => share.winner(),
    }));
    let kind = if award.jackpot { "jackpot" } else { "prize" };
    let verb = if award.shares.len() > 1 { "is shared by" } else { "goes to" };
    let titled = several(state, award)
        .filter(|_| game == state.game.number)
        .map(|pattern| format!("{} ", pattern.title()));
    let (which, prize) =
        (titled.unwrap_or_else(|| which(state, game, award)), prize(state, game, award));
    let mut text =
        match award.is_drawn_for().then(|| award.shares.iter().find(|share| !share.lost)).flatten()
        {
            Some(drawn) => format!(
                "The {which}{kind}{prize} goes to {}, by a draw among {winners}.",
                drawn.winner()
            ),
            None => format!("The {which}{kind}{prize} {verb} {winners}."),
        };
    if game == state.game.number && !award.jackpot {
        let jackpot = &state.game.rules().stages[usize::from(award.stage) - 1].jackpot;
        if jackpot.as_ref().is_some_and(|jackpot| award.shares[0].call <= jackpot.within) {
            text += " The jackpot's limit had passed before the stage opened, or before the card came into play.";
        }
    }
    if award.remainder > Money::ZERO {
        text += &format!(" {} is left over.", award.remainder.text(currency));
    }
    text
}

fn named(winners: impl ExactSizeIterator<Item = String>) -> String {
    let more = winners.len().saturating_sub(NAMED) as u64;
    listed(winners.take(NAMED).chain((more > 0).then(|| counted(more, "other"))), "and")
}

/// `game 3, stage 2 `, with as much left out as is plain anyway.
fn which(state: &HallState, game: u32, award: &Award) -> String {
    if game != state.game.number {
        format!("game {}, stage {} ", state.place_of(game), award.stage)
    } else if award.stage > 1 || state.game.patterns().len() > 1 {
        format!("stage {} ", award.stage)
    } else {
        String::new()
    }
}

/// `, £10,` or nothing.
fn prize(state: &HallState, game: u32, award: &Award) -> String {
    let prize = award.prize.as_ref().map(|prize| prize.text(state.currency_of(game)));
    prize.map(|prize| format!(", {prize},")).unwrap_or_default()
}

/// Prizes that are open at once are known by their patterns, and not by their order.
fn several<'a>(state: &'a HallState, award: &Award) -> Option<&'a Arc<Pattern>> {
    let stage = usize::from(award.stage) - 1;
    state.game.patterns().get(stage).filter(|_| state.game.rules().round_of(stage).len() > 1)
}

//! What the room is told of prizes and claims, in its own language.

use hall::{Award, Gets, Hall, HallState, Jackpot, Judgement, Prize, Rules, Share, StageRules};
use rules::id::CardId;
use rules::pattern::Need;
use rules::verdict::Verdict;
use words::{Phrase, phrase};

pub fn prize(prize: &Prize, currency: &str) -> Phrase {
    match prize {
        Prize::Money(sum) => sum.phrase(currency),
        Prize::Thing(thing) => thing.into(),
        &Prize::Share(percent) => phrase!("prize-share", percent = percent),
    }
}

pub fn jackpot(jackpot: &Jackpot, currency: &str) -> Phrase {
    phrase!("jackpot", prize = prize(&jackpot.prize, currency), calls = jackpot.within)
}

pub fn prizes(stage: &StageRules, currency: &str) -> Option<Phrase> {
    let own = stage.prize.as_ref().map(|own| prize(own, currency));
    match (stage.jackpot.as_ref().map(|more| jackpot(more, currency)), own) {
        (Some(jackpot), Some(prize)) => {
            Some(phrase!("jackpot-or-else", jackpot = jackpot, prize = prize))
        }
        (jackpot, prize) => jackpot.or(prize),
    }
}

/// What a stage, counted from 1, is played for.
pub fn pattern(state: &HallState, rules: &Rules, stage: u8) -> Phrase {
    let stage = rules.stages.get(usize::from(stage).wrapping_sub(1));
    let name = stage.map_or("", |stage| &stage.pattern);
    let pattern = state.pattern_for(state.deck_of(rules).variant(), name);
    pattern.map_or_else(|_| name.into(), |pattern| pattern.phrase())
}

pub fn gets(award: &Award, share: &Share, currency: &str) -> Option<Phrase> {
    Some(match award.gets(share)? {
        Gets::Counted => phrase!("gets-counted"),
        Gets::Lost => phrase!("gets-lost"),
        Gets::Money(sum) => sum.phrase(currency),
        Gets::Shared(thing) => phrase!("gets-shared", prize = thing),
        Gets::Thing(thing) => thing.into(),
    })
}

pub fn winner(share: &Share) -> Phrase {
    let card = match (share.book, share.card) {
        (Some(book), _) => phrase!("winner-book", book = book.to_string()),
        (_, Some(card)) => phrase!("winner-card", card = card),
        _ => phrase!("winner-paper"),
    };
    match &share.user {
        Some(name) => phrase!("winner-held", name = name, card = card),
        None => card,
    }
}

/// Shorter than the host's, who has more to weigh.
pub fn verdict(hall: &Hall, id: CardId, judged: &Judgement) -> Phrase {
    let (deck, target) = (hall.state().deck(), &hall.state().game.patterns()[judged.stage]);
    let (pattern, balls) = (target.phrase(), |cells| deck.labels(judged.card.balls_in(cells)));
    let count = judged.missing.len() as usize;
    match (judged.verdict, judged.completion) {
        (Verdict::NotInPlay, _) => phrase!("told-out"),
        _ if judged.house.is_some() => phrase!("told-house", pattern = pattern),
        (_, Some(_)) if judged.came_late => phrase!("told-came-late", pattern = pattern),
        (_, Some(way)) if judged.is_beaten => {
            phrase!("told-beaten", pattern = pattern, call = way.call)
        }
        (Verdict::Win, Some(way)) => {
            phrase!("told-win", pattern = pattern, call = way.call, balls = balls(way.cells))
        }
        (Verdict::Late, Some(way)) => {
            phrase!(
                if hall.is_paid(judged.stage, id) { "told-kept" } else { "told-late" },
                pattern = pattern,
                call = way.call
            )
        }
        _ if matches!(target.need(), Need::Any(_)) => {
            phrase!("told-short-of-any", pattern = pattern, count = count)
        }
        _ => phrase!("told-short", pattern = pattern, count = count, balls = balls(judged.missing)),
    }
}

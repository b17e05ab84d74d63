//! Verdicts in words.

use hall::journal::RecordedHall;
use hall::{Claimant, Hall, Judgement, PaperJudgement};
use rules::ball::Ball;
use rules::id::CardId;
use rules::name::Name;
use rules::pattern::Need;
use rules::verdict::Verdict;
use words::wording::{counted, listed};

use crate::fundraiser::books::sheet_fault;

/// `Top line and Full house`.
pub fn stage_titles(hall: &Hall, stages: &[usize]) -> String {
    listed(stages.iter().map(|&stage| hall.state().game.patterns()[stage].title()), "and")
}

/// The verdict in a sentence, which the room may hear.
pub fn verdict_text(hall: &Hall, id: CardId, judged: &Judgement) -> String {
    let (state, game) = (hall.state(), &hall.state().game);
    if let Some(fault) = sheet_fault(state, id) {
        return fault;
    }
    let pattern = &game.patterns()[judged.stage];
    let balls = |cells| state.deck().labels(judged.card.balls_in(cells));
    let way =
        judged.completion.map(|way| (pattern.describe(way.cells), way.call, balls(way.cells)));
    match (judged.verdict, way) {
        _ if let Some(house) = judged.house => house_text(hall, house),
        (_, Some((what, call, _))) if judged.is_beaten && judged.joined_after >= Some(call) => {
            format!("It has {what}, but it came into play in mid-game, and the prize has gone.")
        }
        (_, Some((what, call, _))) if judged.is_beaten => {
            format!("It had {what} on call {call}, but the prize had gone by then.")
        }
        (Verdict::Win, Some((what, call, balls))) => {
            format!("It wins on call {call}, with {what}: {balls}")
        }
        (Verdict::Late, Some((what, call, _))) if judged.came_late => {
            format!("It is late. It had {what} by call {call}, before it came into play.")
        }
        (Verdict::Late, Some((what, call, _))) if hall.is_paid(judged.stage, id) => {
            format!("It won on call {call}, with {what}. That was in time, so it keeps the prize.")
        }
        (Verdict::Late, Some((what, call, _))) => {
            format!(
                "It is late. It had {what} on call {call}, and a claim must include the last ball."
            )
        }
        (Verdict::NotInPlay, _) if state.roster.run_of(id).is_some() => {
            "It does not count in this game.".to_owned()
        }
        (Verdict::NotInPlay, _) => "It is not in play, so it cannot win.".to_owned(),
        _ => {
            let stage = if judged.stage > 0 || game.is_several() {
                format!(" for {}", pattern.title())
            } else {
                String::new()
            };
            format!("No win{stage}. {}", shortfall(hall, judged))
        }
    }
}

fn house_text(hall: &Hall, house: usize) -> String {
    let title = stage_titles(hall, &[house]);
    format!(
        "No win here. It has the {title} of stage {}, and this one is for another card.",
        house + 1
    )
}

/// What a card was printed for, where the hall would judge its number by another face.
fn misprint(recorded: &RecordedHall, id: CardId) -> Option<String> {
    let state = recorded.hall().state();
    let deck =
        recorded.journal().printed_for(state, id).filter(|_| sheet_fault(state, id).is_none())?;
    Some(match state.find_deck(&deck) {
        _ if deck.key() == state.deck().name().key() => {
            format!(
                "Card {id} was printed for another list of {deck}, which has since been undone."
            )
        }
        Ok(deck) => format!(
            "Card {id} was printed for {deck}, and this game is played with {}.",
            state.deck()
        ),
        Err(_) => format!("Card {id} was printed for {deck}, which is no longer in this hall."),
    })
}

/// The whole verdict on paper whose face here would mislead.
pub fn foreign_text(recorded: &RecordedHall, id: CardId, judged: &Judgement) -> Option<String> {
    let state = recorded.hall().state();
    let is_other_sheet = state.books.book_of(&state.game, id).is_none();
    // Another deck may have a card of its own with this number, but another list of this deck may not.
    let is_other_list = |deck: Name| deck.key() == state.deck().name().key();
    let is_void = judged.verdict == Verdict::NotInPlay
        || recorded.journal().printed_for(state, id).is_some_and(is_other_list);
    sheet_fault(state, id)
        .filter(|_| is_other_sheet)
        .or_else(|| misprint(recorded, id).filter(|_| is_void))
}

/// What the nearest way lacks.
pub fn shortfall(hall: &Hall, judged: &Judgement) -> String {
    let (deck, game) = (hall.state().deck(), &hall.state().game);
    let short = counted(judged.missing.len().into(), deck.noun());
    match game.patterns()[judged.stage].need() {
        Need::Any(_) => format!("It is short of {short}."),
        _ => {
            format!("It is short of {short}: {}", deck.labels(judged.card.balls_in(judged.missing)))
        }
    }
}

/// What the host should weigh before paying, or before sending the player away.
pub fn verdict_notes(recorded: &RecordedHall, id: CardId, judged: &Judgement) -> Vec<String> {
    let (hall, state) = (recorded.hall(), recorded.hall().state());
    let game = &state.game;
    let mut notes = Vec::new();
    notes.extend(misprint(recorded, id));
    notes.extend(judged.joined_after.map(|calls| format!("It came into play after call {calls}.")));
    if state.roster.run_of(id).is_none() && recorded.printed().iter().any(|ids| ids.contains(id)) {
        notes.push("It was printed in this hall, and has not been put in play as sold.".to_owned());
    }
    if game.call_count() == 0 && state.tonight().next().is_some() {
        notes.push(
            "This game has had no calls. For a claim in the last one, undo its ending.".to_owned(),
        );
    }
    notes.extend(judged.earlier_stage.map(|earlier| earlier_stage_note(hall, earlier)));
    let Some(way) = judged.completion.filter(|_| !hall.is_paid(judged.stage, id)) else {
        return notes;
    };
    if let Some(note) = won_before(hall, judged.stage, way.call) {
        notes.push(note);
    } else if judged.verdict == Verdict::Win && !judged.is_beaten && way.call < game.call_count() {
        notes.push(format!(
            "That was {} ago. It counts, since a claim need not include the last ball here.",
            counted((game.call_count() - way.call).into(), "call")
        ));
    }
    if let Some((other, call)) = hall
        .unclaimed(&[judged.stage])
        .first
        .iter()
        .find(|&&(other, call)| other != id && call < way.call)
    {
        let book = hall.state().books.book_of(game, *other);
        let other = book.map_or_else(|| format!("Card {other}"), |book| format!("Book {book}"));
        notes.push(format!("{other} was complete on call {call}, and has not claimed."));
    }
    notes
}

/// Whose claim the host is weighing.
#[derive(Clone, Copy)]
pub enum Claimed<'a> {
    Card(CardId),
    Paper(&'a [Ball]),
}

/// What accepting a claim would pay, unless that is nothing or it cannot be accepted.
pub fn prospect(hall: &Hall, stage: usize, claimed: Claimed) -> Option<String> {
    let (state, game) = (hall.state(), &hall.state().game);
    let by = match claimed {
        Claimed::Card(id) => hall.may_accept(stage, id).then_some(Claimant::Card(id))?,
        // Nobody has said whose it is, so it counts as one more player's.
        Claimed::Paper(balls) => Claimant::paper(&Name::new("?").ok()?, balls),
    };
    let (award, share) = hall.if_accepted(stage, by)?;
    let gets = award.text_of(&share, state.settings.currency())?;
    let part = if award.shares.len() > 1 { "a share of " } else { "" };
    let kind = if award.jackpot { "jackpot" } else { "prize" };
    let limit = game.rules().stages[stage].jackpot.as_ref().map(|jackpot| jackpot.within);
    let why = limit.filter(|&limit| award.jackpot && limit < game.call_count()).map(|limit| {
        format!(" It was complete within the limit of {}.", counted(limit.into(), "call"))
    });
    Some(format!("Accepting it pays {part}the {kind}: {gets}.{}", why.unwrap_or_default()))
}

/// What the host should weigh about bought paper.
pub fn paper_notes(hall: &Hall, judged: &PaperJudgement) -> Vec<String> {
    let game = &hall.state().game;
    let mut notes = Vec::new();
    notes.extend(judged.accepted.as_ref().map(|(stage, name)| {
        format!(
            "These numbers have already been accepted for {}, from {name}.",
            game.patterns()[*stage].title()
        )
    }));
    notes.extend(judged.earlier_stage.map(|earlier| earlier_stage_note(hall, earlier)));
    let complete = judged.call.filter(|_| judged.verdict != Verdict::NoWin);
    notes.extend(complete.and_then(|call| won_before(hall, judged.stage, call)));
    if judged.displaces {
        notes.push("It was complete first, so accepting it takes the whole prize from those who have it now.".to_owned());
    }
    notes
}

fn earlier_stage_note(hall: &Hall, (stage, call): (usize, u16)) -> String {
    let game = &hall.state().game;
    let title = game.patterns()[stage].title();
    format!(
        "It had {title} on call {call}. No ball has come since that stage ended, so it can still claim there."
    )
}

fn won_before(hall: &Hall, stage: usize, call: u16) -> Option<String> {
    let awards = hall.awards_of(stage);
    let shares = awards.iter().flat_map(|award| &award.shares);
    let first = shares.filter(|share| share.call < call).min_by_key(|share| share.call)?;
    Some(format!("The prize was won before that, on call {}, by {}.", first.call, first.winner()))
}

pub fn paper_verdict_text(hall: &Hall, judged: &PaperJudgement) -> String {
    let state = hall.state();
    let title = state.game.patterns()[judged.stage].title();
    match (judged.verdict, judged.call) {
        _ if let Some(house) = judged.house => house_text(hall, house),
        (_, Some(call)) if judged.is_beaten => {
            format!("All were called by call {call}, but the prize had gone by then.")
        }
        (Verdict::Win, Some(call)) => {
            format!("All were called, by call {call}. See that they make the pattern: {title}.")
        }
        (Verdict::Late, Some(call)) => format!(
            "It is late. All were called by call {call}, and a claim must include the last ball."
        ),
        (_, Some(_)) => format!(
            "No win yet. These were called, but they do not fit the pattern: {title}. Read back just the winning cells."
        ),
        (_, None) => {
            format!("No win. Not called: {}", state.deck().labels(judged.missing.iter().copied()))
        }
    }
}

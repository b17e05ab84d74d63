//! Checking and accepting claims, and showing them to the room.

use std::collections::HashSet;

use super::{Answer, Spotlight, Turn, at, describe};
use crate::ball::Ball;
use crate::command::At;
use crate::hall::{Declare, Event, Hall, Judgement, PaperJudgement, Verdict};
use crate::id::{CardId, IdSet};
use crate::name::Name;
use crate::reply::{Code, Refusal, Reply};
use crate::wording::{counted, joined};

/// The verdict in a sentence, then anything that the host should weigh before paying.
pub fn verdict_text(hall: &Hall, id: CardId, judged: &Judgement) -> (String, Vec<String>) {
    let ledger = hall.ledger();
    let game = &ledger.game;
    let balls = |cells| describe::balls(ledger.variant, judged.card.balls_in(cells));
    let way = judged
        .completion
        .map(|way| (game.pattern().describe(way.cells), way.call, balls(way.cells)));
    let verdict = match (judged.verdict, way) {
        (Verdict::Win, Some((what, call, balls))) => {
            format!("It wins with {what}, on call {call}: {balls}")
        }
        (Verdict::Late, Some((what, call, _))) => {
            format!(
                "It is late. It had {what} on call {call}, and a claim must include the last ball."
            )
        }
        (Verdict::NotInPlay, _) if ledger.roster.run_of(id).is_some() => {
            "It does not count in this game.".to_owned()
        }
        (Verdict::NotInPlay, _) => "It is not in play, so it cannot win.".to_owned(),
        _ => format!(
            "No win. It is short of {}: {}",
            counted(judged.missing.len().into(), "number"),
            balls(judged.missing)
        ),
    };
    let joined = judged.joined_after.map(|calls| format!("It came into play after call {calls}."));
    let near = Some(ledger.roster.near_ids(id).trim().to_owned());
    let near = near.filter(|near| judged.verdict == Verdict::NotInPlay && !near.is_empty());
    let mut notes: Vec<String> = joined.into_iter().chain(near).collect();
    if let Some(way) = judged.completion {
        let is_paid = hall.is_paid(id);
        let awards = hall.awards_of(game.stage());
        let first = awards.iter().flat_map(|award| &award.shares).min_by_key(|share| share.call);
        if let Some(first) = first.filter(|first| !is_paid && first.call < way.call) {
            notes.push(format!(
                "The prize was won before that, on call {}, by {}.",
                first.call,
                first.winner()
            ));
        } else if is_paid && judged.verdict == Verdict::Late {
            notes.push(
                "Its win was declared or accepted in time, so it keeps the prize.".to_owned(),
            );
        }
    }
    (verdict, notes)
}

impl Turn<'_> {
    pub(super) fn check(&self, id: &At<CardId>) -> Answer {
        let judged = self.hall().judge(id.value).map_err(at(&id.span))?;
        let (verdict, notes) = verdict_text(self.hall(), id.value, &judged);
        let mut reply = Reply::new(self.card_heading(id.value)).and(verdict).and_each(notes);
        if judged.completion.is_some() {
            let awards = self.hall().awards_of(self.ledger().game.stage());
            reply = reply.and_each(awards.iter().map(|award| self.award_text(award)));
            if judged.verdict == Verdict::Win && self.hall().may_accept(id.value) {
                let what = if awards.is_empty() { "pay it" } else { "give it a share" };
                reply = reply.and(format!("To {what}: accept {}", id.value));
            }
        }
        let cells = judged.completion.map(|way| way.cells).unwrap_or_default();
        Ok(self
            .with_face(reply, id.value, &judged.card)
            .verdict(judged.verdict)
            .call(judged.completion.map(|way| way.call))
            .cells(judged.card.balls_in(cells).collect())
            .missing(judged.card.balls_in(judged.missing).collect()))
    }

    pub(super) fn check_paper(&self, balls: &[Ball]) -> Reply {
        let (variant, game) = (self.ledger().variant, &self.ledger().game);
        let judged = self.hall().judge_paper(balls);
        let each = balls.iter().map(|&ball| match game.call_of(ball) {
            Some(call) if game.was_called(ball) => {
                format!("{} was call {call}.", ball.label(variant))
            }
            Some(_) => format!("{} is wild.", ball.label(variant)),
            None => format!("{} has NOT been called.", ball.label(variant)),
        });
        let reply = Reply::new(paper_verdict_text(self.hall(), &judged)).and_each(each);
        reply.verdict(judged.verdict).call(judged.call).missing(judged.missing)
    }

    pub(super) fn accept(&mut self, ids: At<IdSet>) -> Answer {
        self.ledger().check(&Event::Accept(ids.value.clone())).map_err(at(&ids.span))?;
        for id in ids.value.iter() {
            let judged = self.hall().judge(id)?;
            if judged.verdict != Verdict::Win {
                let (verdict, _) = verdict_text(self.hall(), id, &judged);
                return Err(Refusal::new(
                    Code::BadClaim,
                    format!("Card {id} cannot be accepted. {verdict}"),
                )
                .at(&ids.span));
            }
        }
        let awards = self.hall().awards_of(self.ledger().game.stage());
        let standing = joined(awards.iter().map(|award| self.award_text(award)), " ");
        let paid: HashSet<_> =
            awards.iter().flat_map(|award| &award.shares).filter_map(|share| share.card).collect();
        // Accepting a card again would date its claim anew, which could cost it a jackpot.
        let unpaid = ids.value.keeping(&|id| !paid.contains(&id));
        match self.ledger().settings.declare {
            _ if unpaid.is_empty() => {
                Ok(Reply::new(format!("That win already stands. {standing}")))
            }
            Declare::Claim => self.correction(Event::Accept(unpaid), &ids.span),
            Declare::Auto => Err(beaten(&standing).at(&ids.span)),
        }
    }

    pub(super) fn accept_paper(&mut self, name: Name, balls: Vec<Ball>) -> Answer {
        let judged = self.hall().judge_paper(&balls);
        if judged.verdict != Verdict::Win {
            let verdict = paper_verdict_text(self.hall(), &judged);
            return Err(Refusal::new(
                Code::BadClaim,
                format!("This paper cannot be accepted. {verdict}"),
            ));
        }
        if self.hall().has_accepted_paper(&name, &balls) {
            return Ok(Reply::new("That paper has already been accepted."));
        }
        if !self.hall().may_accept_paper(&judged) {
            let awards = self.hall().awards_of(self.ledger().game.stage());
            return Err(beaten(&joined(awards.iter().map(|award| self.award_text(award)), " ")));
        }
        self.correction(Event::AcceptPaper { name, balls }, &(0..0))
    }

    pub(super) fn show_card(&mut self, id: &At<CardId>) -> Answer {
        self.ledger().roster.face(id.value).map_err(at(&id.span))?;
        Ok(self.show(Some(Spotlight::Card(id.value)), &format!("card {}", id.value)))
    }

    pub(super) fn show_winners(&mut self) -> Answer {
        if self.hall().awards_of(self.ledger().game.stage()).is_empty() {
            return Err(Refusal::new(Code::NoClaim, "Nobody has won this stage yet."));
        }
        Ok(self.show(Some(Spotlight::Winners), "the winners"))
    }

    pub(super) fn show(&mut self, spotlight: Option<Spotlight>, what: &str) -> Reply {
        self.console.spotlight = spotlight;
        Reply::new(format!("The audience sees {what}."))
    }
}

fn beaten(standing: &str) -> Refusal {
    let how = "To pay whoever shouts instead: set declare claim";
    Refusal::new(Code::BadClaim, format!("Another card won first. {standing} {how}"))
}

pub fn paper_verdict_text(hall: &Hall, judged: &PaperJudgement) -> String {
    let ledger = hall.ledger();
    let title = ledger.game.pattern().title();
    match (judged.verdict, judged.call) {
        (Verdict::Win, Some(call)) => {
            format!("All were called, by call {call}. See that they make the pattern: {title}.")
        }
        (Verdict::Late, Some(call)) => format!(
            "It is late. All were called by call {call}, and a claim must include the last ball."
        ),
        (_, Some(_)) => format!(
            "No win yet. These were called, but they do not fit the pattern: {title}. Read back just the winning cells."
        ),
        (_, None) => format!(
            "No win. Not called: {}",
            describe::balls(ledger.variant, judged.missing.iter().copied())
        ),
    }
}

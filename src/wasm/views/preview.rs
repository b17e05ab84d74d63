//! What a line would find, shown while the host is still typing it.

use serde::Serialize;
use tsify::Tsify;

use super::{CardView, PatternView};
use crate::ball::Ball;
use crate::command::Command;
use crate::console;
use crate::hall::{Hall, HallError, OwnPattern, Verdict};
use crate::id::CardId;
use crate::reply::{Code, Refusal};

#[derive(Default, Serialize, Tsify)]
pub struct Preview {
    check: Option<CheckView>,
    paper: Option<PaperView>,
    pattern: Option<PatternView>,
}

#[derive(Serialize, Tsify)]
pub struct CheckView {
    verdict: Verdict,
    text: String,
    /// What the host should weigh before paying.
    notes: Vec<String>,
    card: CardView,
    /// Whether it has the stage's prize, or a share of it.
    paid: bool,
    may_accept: bool,
}

#[derive(Serialize, Tsify)]
struct PaperView {
    verdict: Verdict,
    text: String,
    /// Each number that was read, and whether it has been called.
    balls: Vec<(Ball, bool)>,
}

impl CheckView {
    pub fn new(hall: &Hall, id: CardId) -> Result<Self, HallError> {
        let (ledger, judged) = (hall.ledger(), hall.judge(id)?);
        let (text, notes) = console::verdict_text(hall, id, &judged);
        let winning = judged.completion.map_or(0, |way| way.cells.0);
        Ok(Self {
            verdict: judged.verdict,
            text,
            notes,
            card: CardView {
                winning,
                missing: judged.missing.0,
                ..CardView::in_hall(ledger, id, &judged.card)
            },
            paid: hall.is_paid(id),
            may_accept: judged.verdict == Verdict::Win && hall.may_accept(id),
        })
    }

    /// The notes name other cards, and are for the host alone.
    pub fn for_audience(self) -> Self {
        Self { notes: Vec::new(), ..self }
    }
}

pub fn preview(hall: &Hall, command: &Command) -> Result<Preview, Refusal> {
    let mut preview = Preview::default();
    match command {
        Command::Check(id) => preview.check = Some(CheckView::new(hall, id.value)?),
        Command::CheckPaper(typed) => {
            let balls: Vec<Ball> = typed.iter().map(|ball| ball.value).collect();
            let judged = hall.judge_paper(&balls);
            let balls = balls.iter().map(|ball| (*ball, !judged.missing.contains(ball))).collect();
            preview.paper = Some(PaperView {
                verdict: judged.verdict,
                text: console::paper_verdict_text(hall, &judged),
                balls,
            });
        }
        Command::DefinePattern { drawing, .. } => {
            preview.pattern =
                Some(PatternView::new(&OwnPattern::new(hall.ledger().variant, drawing)?.pattern));
        }
        _ => return Err(Refusal::new(Code::Syntax, "This has no preview.")),
    }
    Ok(preview)
}

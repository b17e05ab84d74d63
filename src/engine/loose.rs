//! The loose card: `random`, `open` and `update`.

use files::reader::{Content, Form};
use reply::{Code, Refusal, Reply};
use rules::ball::Ball;
use rules::card::{LooseCard, LooseGame, LoosePlay, LooseStep};
use rules::deck::Deck;
use rules::pattern;
use words::say;

use crate::command::At;
use crate::console::reading::misread;
use crate::console::{Answer, ReadAnswer, Turn};

impl Turn<'_> {
    pub(crate) fn random(&mut self) -> Answer {
        let card = LooseCard::random(&mut self.rng()?);
        Ok(self.hold(card))
    }

    pub(crate) fn open(&mut self, file: &At<String>) -> ReadAnswer {
        let Content::LooseCard(card) = self.read(file, Form::LooseCard)?.reading.content else {
            return Err(misread().into());
        };
        let refuse = |faults| {
            Refusal::new(
                Code::BadCard,
                format!("{}\n{faults}", say!("loose-card-not-valid", file = &file.value)),
            )
        };
        Ok(self.hold(card.map_err(refuse)?))
    }

    pub(crate) fn update(&mut self, calls: &[Ball]) -> Answer {
        let none = || Refusal::new(Code::NoCards, say!("no-loose-card"));
        let unused = self.console.loose.game().ok_or_else(none)?.card().update(calls);
        self.console.loose.call(calls);
        let unmarked = say!("calls-marked-nothing", count = unused as u64);
        Ok(self.show_loose(Reply::new("")).and(unmarked).unused(unused))
    }

    pub(crate) fn undo_update(&mut self) -> Answer {
        let none = || Refusal::new(Code::NothingToUndo, say!("loose-card-has-no-undo"));
        let undone = last_change(&self.console.loose).ok_or_else(none)?;
        self.console.loose.undo();
        Ok(self.show_loose(Reply::new(say!("step-undone", step = undone))))
    }

    fn hold(&mut self, card: LooseCard) -> Reply {
        self.console.loose.open(&card);
        self.show_loose(Reply::new(""))
    }

    fn show_loose(&self, reply: Reply) -> Reply {
        let Some(game) = self.console.loose.game() else { return reply };
        let (card, win) = (game.card(), win_text(&game));
        let reply = reply.columns(card.face().columns()).bingo(win.is_some());
        reply.and(card.text()).and(win.unwrap_or_else(|| say!("loose-card-has-no-bingo")))
    }
}

/// The first line that the card completed, and when.
pub fn win_text(game: &LooseGame) -> Option<String> {
    let line = pattern::default_pattern(LooseCard::VARIANT);
    let (call, way) = (0..=game.calls.len()).find_map(|call| {
        Some((call, *line.completed(game.opened.face(), game.after(call).marks(), &|_| 0).first()?))
    })?;
    let way = line.describe(way);
    Some(match game.calls[..call].last() {
        Some(&ball) => say!(
            "loose-card-won-on-call",
            way = way,
            call = call.to_string(),
            ball = LooseCard::VARIANT.label(ball)
        ),
        None => say!("loose-card-has-bingo", way = way),
    })
}

/// What `update undo` would take back.
pub fn last_change(play: &LoosePlay) -> Option<String> {
    Some(match play.last()? {
        LooseStep::Card(_) => say!("loose-card-opened"),
        LooseStep::Calls(balls) => {
            say!(
                "loose-card-marked",
                balls = Deck::numbers(LooseCard::VARIANT).labels(balls.iter().copied())
            )
        }
    })
}

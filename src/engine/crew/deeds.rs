//! What each role may do, and doing it.

use hall::{Goods, HallState, Helper, LiveEvent, Role};
use reply::{Code, Refusal, Reply};
use rules::id::{CardId, IdRange, IdSet};
use rules::name::Name;
use serde::{Deserialize, Serialize};
use words::say;

use crate::command::{At, Kind, PageAction, SaleAsk, cards_in_field};
use crate::console::{Answer, Halt, ReadAnswer, Turn};
use crate::views::Progress;

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Deed {
    /// Higher than any that this helper has sent before, unless it is the same deed.
    pub id: u64,
    /// The `moment` that its sender was showing.
    saw: String,
    /// Whether an earlier desk had confirmed it, and this one lacks it.
    #[serde(default)]
    pub again: bool,
    /// The game that had begun when it was first sent, if one had.
    #[serde(default)]
    during: Option<u32>,
    /// The id of the door's sale or refund before it. While the hall lacks that, this one waits.
    #[serde(default)]
    pub after: u64,
    pub does: Does,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[rustfmt::skip]
pub enum Does {
    Sell { what: Basket, #[serde(default)] to: String },
    Refund(Basket),

    /// Puts a true claim before the host.
    Send(CardId),
    Show(CardId),
    ShowBoard,
    Accept(CardId),

    Draw,
    Mark(String),
    /// Whatever must happen before another ball.
    Step,
    Undo,
    Auto,
    Pause,
    Repeat,
    Reveal,
}

impl Does {
    const fn role(&self) -> Role {
        match self {
            Self::Sell { .. } | Self::Refund(_) => Role::Door,
            Self::Send(_) | Self::Show(_) | Self::ShowBoard | Self::Accept(_) => Role::Checker,
            _ => Role::Caller,
        }
    }

    pub(super) const fn kind(&self) -> Kind {
        match self {
            Self::Send(_) | Self::Show(_) | Self::Accept(_) => Kind::Claim,
            Self::Draw | Self::Mark(_) => Kind::Call,
            Self::Undo => Kind::Undo,
            Self::Reveal => Kind::Reveal,
            _ => Kind::Other,
        }
    }

    /// Whether it is just as right after the game has moved on.
    const fn is_timeless(&self) -> bool {
        matches!(self, Self::Send(_) | Self::Show(_) | Self::ShowBoard | Self::Pause | Self::Repeat)
    }
}

/// As much of the hall as a role's deeds rest on. One that saw another moment is refused.
pub fn moment(state: &HallState, role: Role) -> String {
    let (game, settings) = (&state.game, &state.settings);
    if role == Role::Door {
        let prices = [settings.book_price, settings.sheet_price].map(|price| price.hundredths());
        let bundles = settings.card_prices.iter().map(|(count, sum)| (count, sum.hundredths()));
        return format!("{} {prices:?} {:?}", state.evening(), Vec::from_iter(bundles));
    }
    let last = game.calls().next_back().map_or(0, |ball| ball.number());
    format!("{} {} {} {} {last}", game.number, game.is_due(), game.stage(), game.call_count())
}

fn refused(why: String) -> Halt {
    Refusal::new(Code::TooLate, why).into()
}

/// A door's fields, as they were typed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Basket {
    goods: Goods,
    numbers: String,
    /// Of the stock.
    sheets: String,
    /// Where just its sheet of each book is meant.
    game: Option<Name>,
}

impl Basket {
    pub fn ask(&self, state: &HallState, to: &str) -> Result<SaleAsk, Refusal> {
        let listed = |field: &str, what: &str| {
            IdSet::from_field(field).map_err(|error| Refusal::new(Code::BadId, error.among(what)))
        };
        let sheets = Some(&self.sheets).filter(|field| !field.trim().is_empty());
        let sheets = sheets.map(|field| listed(field, "sheet").map(At::nowhere)).transpose()?;
        let numbers = match self.goods {
            Goods::Books => listed(&self.numbers, "book")?,
            Goods::Cards => cards_in_field(state, &self.numbers)?,
        };
        if numbers.is_empty() && sheets.is_none() {
            return Err(Refusal::new(
                Code::BadId,
                say!("type-its-number", goods = self.goods.noun()),
            ));
        }
        let to = (!to.trim().is_empty()).then(|| Name::new(to)).transpose()?;
        let game = self.game.clone().map(At::nowhere);
        Ok(SaleAsk { sheets, game, to, ..SaleAsk::of(self.goods, At::nowhere(numbers)) })
    }
}

impl Turn<'_> {
    pub(super) fn perform(&mut self, helper: &Helper, deed: Deed, has_cage: bool) -> Answer {
        self.try_deed(helper, deed, has_cage).map_err(|halt| match halt {
            Halt::Refused(refusal) => Refusal { span: None, ..refusal },
            Halt::Waiting => Refusal::new(Code::PageOnly, say!("not-this-helpers-job")),
        })
    }

    fn try_deed(
        &mut self,
        helper: &Helper,
        Deed { saw, again, during, does, .. }: Deed,
        has_cage: bool,
    ) -> ReadAnswer {
        let role = helper.badge.role;
        if does.role() != role {
            return Err(refused(say!("not-this-helpers-job")));
        }
        if !does.is_timeless() && saw != moment(self.state(), role) {
            return Err(refused(say!("helper-was-behind", role = role.word())));
        }
        Ok(match does {
            Does::Sell { what, to } if again && during < Some(self.state().game.number) => {
                self.sell_in_time(&what.ask(self.state(), &to)?)?
            }
            Does::Sell { what, to } => self.sell(&what.ask(self.state(), &to)?)?,
            Does::Refund(what) => self.unsell(&what.ask(self.state(), "")?)?,
            Does::Send(card) => self.send_claim(card)?,
            Does::Show(card) => self.show_card(&At::nowhere(card))?,
            Does::ShowBoard => self.show(None, &say!("sees-the-board")),
            Does::Accept(_) if !self.state().live.checkers_accept => {
                return Err(refused(say!("only-the-desk-accepts")));
            }
            // To share a prize that had gone is the host's choice.
            Does::Accept(card) if !self.hall().has_claim(card) => {
                return Err(refused(say!("card-has-no-claim")));
            }
            Does::Accept(card) => self.accept(&At::nowhere(IdRange::from(card).into()), &[])?,
            Does::Draw | Does::Auto if has_cage => return Err(refused(say!("desk-has-a-cage"))),
            Does::Draw => self.may_call().and_then(|()| Ok(self.draw()?))?,
            Does::Auto => {
                self.may_call()?;
                self.page(PageAction::Auto { pace: None })?
            }
            Does::Mark(ball) => {
                let ball = self.state().deck().parse(ball.trim())?;
                self.may_call().and_then(|()| Ok(self.mark(&[ball])?))?
            }
            Does::Step => self.take_step()?,
            Does::Undo => {
                let journal = self.console.recorded.journal();
                if journal.to_undo().and_then(|step| journal.maker_of(step)) != Some(helper.place) {
                    return Err(refused(say!("last-change-is-anothers")));
                }
                self.undo()?
            }
            Does::Pause => self.page(PageAction::Pause)?,
            Does::Repeat => self.page(PageAction::Repeat)?,
            Does::Reveal => self.show_answer()?,
        })
    }

    fn send_claim(&mut self, card: CardId) -> ReadAnswer {
        let (game, wins) = (self.state().game.number, self.hall().claims_of(card, None));
        if wins.is_empty() {
            return Err(refused(say!("card-has-no-claim")));
        }
        if self.hall().shouts(&|other| other == card).count() < wins.len() {
            self.enter_live(LiveEvent::Shouts { game, wins })?;
        }
        Ok(Reply::new(say!("claim-is-at-the-desk")))
    }

    /// Where the desk would ask "Are you sure?", the remote leaves it to the desk.
    fn may_call(&self) -> Result<(), Halt> {
        let progress = Progress::new(self.console, 0);
        let due = progress.step.map(|step| say!("take-the-step-first", step = step.label));
        due.or(progress.passed_shout).map_or(Ok(()), |why| Err(refused(why)))
    }

    fn take_step(&mut self) -> ReadAnswer {
        let Progress { step, stage_unfinished, .. } = Progress::new(self.console, 0);
        let step = step.ok_or_else(|| refused(say!("no-step-is-due")))?;
        if let Some(why) = stage_unfinished {
            return Err(refused(say!("answer-at-the-desk", why = why)));
        }
        Ok(self.reply_to(&step.press.typed)?.unwrap_or_else(|| Reply::new("")))
    }
}

//! The one dispatcher. A typed line and a click both arrive here as text.
//!
//! ```text
//! line -> Command -> Event -> journal and hall -> Reply
//! ```

mod changes;
mod host;
pub(crate) mod reading;
mod running;

pub use crate::games::dates::Calendar;
pub use host::{File, Halt, Host, Job, KeptHall, summary};

use hall::journal::{By, RecordedHall, Stamp};
use hall::{Badge, Declare, Event, Hall, HallState, Move, Win};
use odds::jobs::Question;
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use reply::{Refusal, Reply, Span};
use rules::ball::Ball;
use rules::card::LoosePlay;
use rules::id::CardId;
use words::say;

use crate::calling::payouts;
use crate::command::{self, At, Command, PageAction};
use crate::fundraiser::books;
use crate::fundraiser::planner::planner_job;
use crate::games::report::Report;
use crate::{crew, describe, live};
pub(crate) use running::Running;

/// What the host has chosen to show the audience in place of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spotlight {
    Card(CardId),
    Winners,
    Welcome,
    Break {
        since: Stamp,
        minutes: u16,
        /// Whether it shows the sum raised.
        raised: bool,
    },
    /// The last draw by lot.
    Raffle,
    /// Who has won how often this evening.
    Leaders,
}

impl Spotlight {
    /// Whether it stays up while the host and the door get on with other things.
    pub(crate) const fn is_interlude(self) -> bool {
        matches!(self, Self::Welcome | Self::Break { .. } | Self::Leaders)
    }
}

pub struct Console {
    pub recorded: RecordedHall,
    pub loose: LoosePlay,
    pub spotlight: Option<Spotlight>,
    pub foyer: live::Foyer,
    pub backstage: crew::Backstage,
    /// The game and the call whose answer the audience has been given.
    pub(crate) revealed: Option<(u32, Ball)>,
    /// The identity of the file that the typed lines come from, if they do.
    pub script: Option<String>,
    /// A line that is not finished.
    paused: Option<Running>,
}

/// Whether the program goes on after a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// The line is not finished, and `resume` goes on with it.
    Paused,
    Exit,
}

pub(crate) type Answer = Result<Reply, Refusal>;
/// The answer of a command that reads something, which the host may have to fetch first.
pub(crate) type ReadAnswer = Result<Reply, Halt>;

/// The command has changed nothing, and must run again.
pub(crate) struct Waiting;

/// A typed line being carried out.
pub(crate) struct Turn<'a> {
    pub(crate) console: &'a mut Console,
    pub(crate) host: &'a mut dyn Host,
    pub(crate) run: Running,
    /// The prizes that the command in hand has moved.
    pub(crate) moves: Vec<Move>,
    /// What else it has brought about, which its reply must tell.
    pub(crate) notes: Vec<String>,
    /// Present where a change is only tried, on a copy of the hall: what it would do to the prizes.
    pub(crate) foreseen: Option<Vec<String>>,
    /// The helper whose request is being carried out.
    pub(crate) helper: Option<(Badge, By)>,
}

impl Console {
    pub fn new(recorded: RecordedHall) -> Self {
        Self {
            recorded,
            loose: LoosePlay::default(),
            spotlight: None,
            foyer: live::Foyer::default(),
            backstage: crew::Backstage::default(),
            revealed: None,
            script: None,
            paused: None,
        }
    }

    /// Whether the audience has been given the answer to the last call.
    pub fn is_revealed(&self) -> bool {
        let game = &self.recorded.hall().state().game;
        game.calls().next_back().is_some_and(|last| self.revealed == Some((game.number, last)))
    }

    /// An answer is given for one call. If that is taken back, it must be given again.
    pub fn forget_stale_answer(&mut self) {
        let game = &self.recorded.hall().state().game;
        self.revealed
            .take_if(|&mut (number, ball)| number != game.number || !game.was_called(ball));
    }

    /// Whether the room must not be shown the last call's item yet, but only its clue or sound.
    pub fn is_riddle(&self) -> bool {
        let state = self.recorded.hall().state();
        let last = state.game.calls().next_back();
        !self.is_revealed() && last.is_some_and(|ball| state.deck().is_riddle(ball))
    }

    /// Whether a stage's win must wait for the answer. Nobody has claimed it, so it would only give that away.
    pub fn is_withheld(&self, stage: usize) -> bool {
        let (hall, state) = (self.recorded.hall(), self.recorded.hall().state());
        let mut shares = hall.awards_of(stage).iter().flat_map(|award| &award.shares);
        state.declare() == Declare::Auto
            && self.is_riddle()
            && shares.any(|share| share.call == state.game.call_count())
    }

    /// The wins that may leave the desk.
    pub fn told_wins(&self) -> impl Iterator<Item = Win<'_>> {
        let game = self.recorded.hall().state().game.number;
        let wins = self.recorded.hall().wins();
        wins.filter(move |win| {
            win.game != game || !self.is_withheld(usize::from(win.award.stage) - 1)
        })
    }

    /// Runs a line, and hands its replies to the host.
    pub fn run(&mut self, line: &str, host: &mut dyn Host) -> Flow {
        self.carry_out(Running::new(line, false), host)
    }

    /// Like `run`, where one undo should take back both this line and the change before it.
    pub fn run_on(&mut self, line: &str, host: &mut dyn Host) -> Flow {
        self.carry_out(Running::new(line, true), host)
    }

    pub fn resume(&mut self, host: &mut dyn Host) -> Flow {
        let run = self.paused.take().unwrap_or_default();
        self.carry_out(run, host)
    }

    fn carry_out(&mut self, run: Running, host: &mut dyn Host) -> Flow {
        let mut turn = Turn::new(self, host, run);
        let (flow, run) = (turn.go_on(), turn.run);
        self.paused = (flow == Flow::Paused).then_some(run);
        flow
    }

    /// What a line's reply would say of prizes, if it would touch any that has been given.
    pub fn foresee(&mut self, line: &str, host: &mut dyn Host) -> Vec<String> {
        if self.recorded.hall().awards().is_empty() {
            return Vec::new();
        }
        let aside = (self.loose.clone(), self.spotlight);
        let mut turn =
            Turn { foreseen: Some(Vec::new()), ..Turn::new(self, host, Running::default()) };
        let _ = turn.reply_to(line);
        let foreseen = turn.foreseen.unwrap_or_default();
        (self.loose, self.spotlight) = aside;
        foreseen
    }

    /// Forgets all but the first `length` bytes of the journal, where the disk failed after taking the rest.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn forget_after(&mut self, length: usize, why: &Refusal) {
        let kept = hall::journal::closed(self.recorded.journal().text()[..length].to_owned());
        if let Ok(recorded) = RecordedHall::open(&kept) {
            self.recorded = recorded;
        }
        if let Some(run) = &mut self.paused {
            run.stop = Some(why.clone());
        }
    }
}

impl<'a> Turn<'a> {
    pub(crate) fn new(console: &'a mut Console, host: &'a mut dyn Host, run: Running) -> Self {
        let (moves, notes) = Default::default();
        Self { console, host, run, moves, notes, foreseen: None, helper: None }
    }

    /// A blank line has no reply, and nor has a `load` until its file has run.
    fn answer(&mut self, line: &str) -> Result<Option<Reply>, Waiting> {
        let (set, known) = (self.state().books.current(), books::mismatches(self.state()));
        let mut reply = match self.reply_to(line) {
            Ok(Some(reply)) => reply,
            Ok(None) => return Ok(None),
            Err(Halt::Refused(refusal)) => Reply::refused(&refusal, line),
            Err(Halt::Waiting) => return Err(Waiting),
        };
        let (moves, advice) = (std::mem::take(&mut self.moves), reply.advice.take());
        let mut mismatches = books::mismatches(self.state());
        mismatches.retain(|line| set == self.state().books.current() && !known.contains(line));
        let notes = std::mem::take(&mut self.notes);
        reply.aside = (!notes.is_empty()).then(|| notes.join("\n"));
        if let Some((brief, aside)) = reply.brief.as_mut().zip(reply.aside.as_ref()) {
            *brief += &format!("\n{aside}");
        }
        let reply = payouts::tell(reply.and_each(notes), self.state(), &moves);
        Ok(Some(reply.and_each(mismatches).and_each(advice)))
    }

    pub(crate) fn reply_to(&mut self, line: &str) -> Result<Option<Reply>, Halt> {
        command::parse(self.state(), line)?.map_or(Ok(None), |command| self.dispatch(command))
    }

    pub(crate) fn hall(&self) -> &Hall {
        self.console.recorded.hall()
    }

    pub(crate) fn state(&self) -> &HallState {
        self.hall().state()
    }

    pub(crate) fn rng(&mut self) -> Result<ChaCha20Rng, Refusal> {
        self.host.entropy().map(ChaCha20Rng::from_seed)
    }

    pub(crate) fn page(&mut self, action: PageAction) -> Answer {
        if matches!(action, PageAction::Auto { .. }) && !self.state().game.has_caller() {
            return Err(hall::HallError::NoCaller.into());
        }
        self.host.page(action).map(|()| Reply::new(describe::page_action(action)))
    }

    fn dispatch(&mut self, command: Command) -> Result<Option<Reply>, Halt> {
        let answer = match command {
            Command::AddUsers(names, cards) => self.add_users(names, cards.as_ref()),
            Command::RemoveUser(name) => self.remove_user(&name),
            Command::RenameUser(old, new) => self.rename_user(&old, new),
            Command::AddCard(ids, to) => self.add_cards(ids, to.as_ref()),
            Command::Deal(count, to) => self.deal(&count, to.as_ref()),
            Command::DealEach(count) => self.deal_each(&count),
            Command::RemoveCard(ids) => self.change_at(Event::RemoveCards(ids.value), &ids.span),
            Command::Give(ids, to) => self.give(ids, &to),
            Command::Display => Ok(self.display()),
            Command::DisplayUser(name) => self.display_user(&name),
            Command::DisplayCard(id) => self.display_card(&id),

            Command::Mark(balls) => self.mark(&values(balls)),
            Command::Draw => self.draw(),
            Command::Unmark(ball) => self.change_call(Event::Unmark(ball.value), &ball.span),
            Command::Correct(wrong, right) => self.correct(&wrong, &right),
            Command::Calls => Ok(self.calls()),
            Command::Nearest => Ok(self.nearest()),
            Command::NewGame(rules) => self.new_game(rules),

            Command::Check(id) => self.check(&id),
            Command::CheckPaper(balls, stage) => self.check_paper(&values(balls), stage.as_ref()),
            Command::Accept(ids, stages) => self.accept(&ids, &stages),
            Command::AcceptPaper(name, balls, stage) => {
                self.accept_paper(name, values(balls), stage.as_ref())
            }
            Command::Withdraw(id, stage) => self.withdraw(&id, stage.as_ref()),
            Command::WithdrawPaper(name, stage) => self.withdraw_paper(name, stage.as_ref()),
            Command::Daub(id, balls) => self.daub(&id, &balls),
            Command::TurnDown(id) => self.turn_down(&id),
            Command::Winners => Ok(self.winners()),

            Command::Pattern(patterns) => self.set_patterns(&patterns),
            Command::Patterns(search) => self.list_patterns(search.as_deref()),
            Command::DefinePattern { drawing, name, grid } => {
                self.define_pattern(drawing, &name, &grid)
            }
            Command::RemovePattern(name) => self.remove_pattern(&name),
            Command::DefineDeck(ask) => Ok(self.define_deck(ask)?),
            Command::UseDeck(deck) => self.use_deck(&deck),
            Command::Decks(deck) => Ok(self.decks(deck.as_deref())),
            Command::RemoveDeck(name) => self.remove_deck(&name),
            Command::PlayTo(places, prizes, signs) => self.play_to(&places, prizes, &signs),
            Command::NextStage => self.go_to_stage(self.state().game.round().end + 1),
            Command::PreviousStage => self.previous_stage(),
            Command::Prize(prize, gift, stage, signs) => self.set_prize(prize, gift, stage, &signs),
            Command::Jackpot(jackpot, stage, signs) => self.set_jackpot(jackpot, stage, &signs),
            Command::Wild(wild) => self.change_rules(|rules| rules.wild = wild),
            Command::Only(ids) => self.change_rules(|rules| rules.only = ids),
            Command::Set(setting) => self.set(setting),
            Command::Rules(None) => Ok(self.rules()),
            Command::Rules(Some(rules)) => self.set_rules(rules),

            Command::Plan { name, rules, now } => self.plan(name, rules, now),
            Command::RemoveGame(name) => self.remove_game(name),
            Command::RenameGame(old, new) => self.rename_game(&old, new),
            Command::MoveGame(name, place) => self.move_game(name, &place),
            Command::Programme => Ok(self.programme()),
            Command::Play(name) => self.play(&name),
            Command::NextGame => self.next_game(),
            Command::Report { all } => {
                Ok(Reply::new(Report::new(&self.console.recorded, all).text()))
            }
            Command::Review(number) => self.review(&number),
            Command::NewEvening => self.new_evening(),

            Command::Import(ask) => Ok(self.import(&ask)?),
            Command::Export(what, file) => Ok(self.export(what, &file)?),
            Command::Print(ask) => Ok(self.print(ask)?),
            Command::LinkDeck(deck) => self.link_deck(&deck),
            Command::LinkAnyone => self.link_anyone(),
            Command::LinkUser(name) => self.link_user(&name),
            Command::LinkCard(ids) => self.link(&ids.value, None, &ids.span),

            Command::Sell(ask) => self.sell(&ask),
            Command::Unsell(ask) => self.unsell(&ask),
            Command::Reprice(ask) => self.reprice(&ask),
            Command::Goods(goods) => Ok(self.list_goods(goods)),
            Command::AddStock(ask) => self.add_stock(ask),
            Command::RemoveStock(ids) => self.change_at(Event::Unstock(ids.value), &ids.span),
            Command::CheckBook(book) => self.check_book(&book),
            Command::CheckCode(text) => self.check_code(&text),
            Command::Takings(evening) => self.takings(evening.as_ref()),
            Command::AddToLedger(line, game, signs) => {
                self.add_to_ledger(line, game.as_ref(), &signs)
            }
            Command::Strike(line) => {
                self.change_at(Event::Strike(line.value.try_into().unwrap_or(u32::MAX)), &line.span)
            }
            Command::Planner(ask) => {
                self.work(Job::Ask(Question::Planner(planner_job(&self.console.recorded, &ask)?)))
            }
            Command::Raffle(ask) => self.raffle(ask),
            Command::SetLogo(file) => Ok(self.set_logo(file.as_ref())?),
            Command::SetPicture(prize, file) => Ok(self.set_picture(prize, file.as_ref())?),
            Command::AddSponsor(file) => Ok(self.add_sponsor(&file)?),
            Command::RemoveSponsor(number) => self.remove_sponsor(&number),
            Command::ShowWelcome => {
                Ok(self.show(Some(Spotlight::Welcome), &say!("sees-the-welcome")))
            }
            Command::ShowBreak { minutes, raised } => Ok(self.show_break(minutes, raised)),
            Command::ShowRaffle => self.show_raffle(),
            Command::Live(ask) => Ok(self.live(ask)?),
            Command::Crew(ask) => Ok(self.crew(ask)?),
            Command::Undo => Ok(self.undo()?),
            Command::Redo => self.redo(),
            Command::History(count) => Ok(self.history(count)),
            Command::Save(file) => self.save(&file),
            Command::Restore { file, salvage } => Ok(self.restore(&file, salvage)?),
            Command::NewHall(variant, rules) => self.new_hall(variant, rules),
            Command::Halls => Ok(self.halls()),
            Command::Reopen(number) => Ok(self.reopen(&self.kept(&number)?)?),
            Command::RenameHall(number, title) => Ok(self.rename_hall(&number, title)?),
            Command::DeleteHall(number) => self.delete_hall(&number),

            Command::Random => self.random(),
            Command::Open(file) => Ok(self.open(&file)?),
            Command::Update(balls) => self.update(&values(balls)),
            Command::UndoUpdate => self.undo_update(),

            Command::Sim(ask) => self.sim(&ask),
            Command::Odds(ask) => self.odds(&ask),
            Command::Chances => self.chances(),

            Command::ShowCard(id) => self.show_card(&id),
            Command::ShowWinners => self.show_winners(),
            Command::ShowLeaders => {
                Ok(self.show(Some(Spotlight::Leaders), &say!("sees-the-leaders")))
            }
            Command::ShowAnswer => self.show_answer(),
            Command::ShowBoard => Ok(self.show(None, &say!("sees-the-board"))),
            Command::Page(action) => self.page(action),

            Command::Load(file) => return self.load(&file).map(|()| None),
            Command::Help(about) => command::help(about.as_ref()).map(Reply::new),
            Command::Exit => {
                self.run.exits = true;
                Ok(Reply::new(say!("goodbye")))
            }
        };
        Ok(Some(answer?))
    }
}

/// Turns an error into a refusal that points at these words.
pub(crate) fn at<E: Into<Refusal>>(span: &Span) -> impl FnOnce(E) -> Refusal {
    move |error| error.into().at(span)
}

pub(crate) fn values<T>(typed: Vec<At<T>>) -> Vec<T> {
    typed.into_iter().map(|typed| typed.value).collect()
}

//! The command language.
//!
//! A line is a command's name, then its arguments. Keywords ignore case. Text in double quotes is one
//! word, in which `""` is a quote. A comment starts at a `#` that opens the line or stands alone.
//! [`table::TOPICS`] drives parsing, `help`, completion and `docs/commands.md`.

mod args;
mod complete;
mod deck;
mod fundraiser;
mod help;
mod import;
mod jobs;
mod line;
mod live;
mod phrases;
mod press;
mod prize;
mod programme;
mod sum;
mod table;

pub use args::{Kind, Spec, Wording, cards_in_field};
pub use complete::{Completion, complete};
pub use deck::{DeckAsk, headings as deck_headings};
pub use fundraiser::{PlannerAsk, RaffleAsk, RepriceAsk, SaleAsk, StockAsk};
pub use help::help;
pub use import::ImportAsk;
pub use jobs::{OddsAsk, PrintAsk, PrintWhat, SimAsk};
pub use live::{CrewAsk, LiveAsk};
pub use press::{Press, RulesForm, Written, thing_with_a_figure};
pub use prize::Signs;
pub use programme::with_decks;
pub use sum::sum_in_field;

use std::sync::Arc;

use hall::{Drawing, Gift, Goods, HallState, Jackpot, LedgerLine, Prize, Rules, Setting, Wild};
use reply::{Code, Refusal, Span};
use rules::ball::Ball;
use rules::deck::Deck;
use rules::id::{CardId, IdSet};
use rules::name::Name;
use rules::variant::Variant;
use serde::Serialize;
use words::say;
use words::wording::{cited, either, suggestion};

use args::Args;
use line::Word;

/// A value, and where it was typed.
#[derive(Clone, Debug)]
pub struct At<T> {
    pub value: T,
    pub span: Span,
}

impl<T> At<T> {
    /// For a value that was not typed.
    pub const fn nowhere(value: T) -> Self {
        Self { value, span: 0..0 }
    }
}

/// All the rules of a game, with each stage's pattern as it was typed.
#[derive(Debug)]
pub struct TypedRules {
    pub rules: Rules,
    pub patterns: Vec<At<String>>,
    pub signs: Signs,
}

/// What was asked. `table` says what each does.
#[derive(Debug)]
pub enum Command {
    /// The players, and how many cards each is dealt.
    AddUsers(Vec<At<Name>>, Option<At<u64>>),
    RemoveUser(At<Name>),
    RenameUser(At<Name>, At<Name>),
    AddCard(At<IdSet>, Option<At<Name>>),
    Deal(At<u64>, Option<At<Name>>),
    DealEach(At<u64>),
    RemoveCard(At<IdSet>),
    Give(At<IdSet>, At<Name>),
    Display,
    DisplayUser(At<Name>),
    DisplayCard(At<CardId>),

    Mark(Vec<At<Ball>>),
    Draw,
    Unmark(At<Ball>),
    Correct(At<Ball>, At<Ball>),
    Calls,
    Nearest,
    NewGame(Option<TypedRules>),

    Check(At<CardId>),
    CheckPaper(Vec<At<Ball>>, Option<At<u64>>),
    /// The cards, and any stages that are named.
    Accept(At<IdSet>, Vec<At<u64>>),
    AcceptPaper(Name, Vec<At<Ball>>, Option<At<u64>>),
    Daub(At<CardId>, Vec<At<Ball>>),
    TurnDown(At<CardId>),
    Withdraw(At<CardId>, Option<At<u64>>),
    WithdrawPaper(At<Name>, Option<At<u64>>),
    Winners,

    /// Each pattern, and whether it is open at once with the one before.
    Pattern(Vec<(At<String>, bool)>),
    Patterns(Option<String>),
    DefinePattern {
        drawing: Drawing,
        name: Span,
        grid: Span,
    },
    RemovePattern(At<String>),
    DefineDeck(DeckAsk),
    UseDeck(Arc<Deck>),
    Decks(Option<Arc<Deck>>),
    RemoveDeck(At<Name>),
    /// So many winners, and any prizes for them in order.
    PlayTo(At<u64>, Vec<Prize>, Signs),
    NextStage,
    PreviousStage,
    Prize(Option<Prize>, Gift, Option<At<u64>>, Signs),
    Jackpot(Option<Jackpot>, Option<At<u64>>, Signs),
    Wild(Option<Wild>),
    Only(Option<IdSet>),
    Set(Setting),
    Rules(Option<TypedRules>),

    Plan {
        name: Name,
        rules: TypedRules,
        now: bool,
    },
    RemoveGame(At<Name>),
    RenameGame(At<Name>, At<Name>),
    MoveGame(At<Name>, At<u64>),
    Programme,
    Play(At<Name>),
    NextGame,
    Report {
        all: bool,
    },
    Review(At<u64>),
    NewEvening,

    Import(ImportAsk),
    Export(Export, At<String>),
    Print(PrintAsk),
    LinkUser(At<Name>),
    LinkDeck(Arc<Deck>),
    LinkCard(At<IdSet>),
    LinkAnyone,

    Live(LiveAsk),
    Crew(CrewAsk),
    Sell(SaleAsk),
    Unsell(SaleAsk),
    Reprice(RepriceAsk),
    Goods(Goods),
    AddStock(StockAsk),
    RemoveStock(At<IdSet>),
    CheckBook(At<u64>),
    CheckCode(At<String>),
    /// Of an evening, or of this one.
    Takings(Option<At<u64>>),
    /// With any game that it is for.
    AddToLedger(LedgerLine, Option<At<Name>>, Signs),
    Strike(At<u64>),
    Planner(PlannerAsk),
    Raffle(RaffleAsk),
    SetLogo(Option<At<String>>),
    /// Of the prizes with this name.
    SetPicture(Name, Option<At<String>>),
    AddSponsor(At<String>),
    RemoveSponsor(At<u64>),
    ShowWelcome,
    ShowBreak {
        minutes: u16,
        raised: bool,
    },
    ShowRaffle,
    ShowLeaders,
    Undo,
    Redo,
    History(Option<u64>),
    Save(At<String>),
    Restore {
        file: At<String>,
        salvage: bool,
    },
    NewHall(Variant, Option<TypedRules>),
    Halls,
    Reopen(At<u64>),
    RenameHall(At<u64>, Name),
    DeleteHall(At<u64>),

    Random,
    Open(At<String>),
    Update(Vec<At<Ball>>),
    UndoUpdate,

    Sim(SimAsk),
    Odds(OddsAsk),
    Chances,

    ShowCard(At<CardId>),
    ShowWinners,
    ShowAnswer,
    ShowBoard,
    Page(PageAction),

    Load(At<String>),
    Help(Option<At<String>>),
    Exit,
}

#[derive(Debug)]
pub enum Export {
    Cards,
    Links,
    Report {
        all: bool,
    },
    Programme,
    Hall(At<u64>),
    /// The open hall, with its live room's secret.
    Room,
    Takings(Option<At<u64>>),
    Deck(std::sync::Arc<rules::deck::Deck>),
}

/// Something that only the page can do.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum PageAction {
    /// Starts auto-call, at the last pace where none is given.
    Auto {
        pace: Option<u32>,
    },
    Pause,
    /// Says the last call again.
    Repeat,
    Audience,
    Voice {
        on: bool,
    },
    Theme {
        theme: &'static str,
    },
}

/// Reads a line. A blank line or a comment is no command.
pub fn parse(state: &HallState, line: &str) -> Result<Option<Command>, Refusal> {
    let words = line::split(line)?;
    let Some(last) = words.last() else { return Ok(None) };
    let (spec, rest) = table::find(&words).ok_or_else(|| unknown(state.deck(), &words))?;

    let line = &line[..last.span.end];
    let mut args = Args {
        deck: Arc::clone(state.deck()),
        state,
        line,
        spec,
        words: rest,
        signs: Signs::default(),
    };
    let command = (spec.parse)(&mut args)?;
    args.end().map(|()| Some(command))
}

/// A line that reads a file, with another file in its place.
pub fn with_file(state: &HallState, line: &str, name: &str) -> Option<String> {
    use Command::{
        AddSponsor, DefineDeck, Import, Load, Open, Print, Restore, SetLogo, SetPicture,
    };
    let (Load(file)
    | Open(file)
    | Import(ImportAsk { file, .. })
    | Restore { file, .. }
    | SetLogo(Some(file))
    | SetPicture(_, Some(file))
    | AddSponsor(file)
    | Print(PrintAsk { centre_picture: Some(file), .. })
    | DefineDeck(DeckAsk { file, .. })) = parse(state, line).ok()??
    else {
        return None;
    };
    Some([&line[..file.span.start], &rules::name::quoted(name), &line[file.span.end..]].concat())
}

/// The row of a line's command in the table, even if the rest of the line is wrong.
pub fn spec_of(line: &str) -> Option<&'static Spec> {
    table::find(&line::split(line).ok()?).map(|(spec, _)| spec)
}

fn unknown(deck: &Deck, words: &[Word]) -> Refusal {
    let first = &words[0];
    let names = || table::specs().map(|spec| spec.name);
    let seconds: Vec<&str> =
        names().filter_map(|n| n.split_once(' ')).filter(|n| first.is(n.0)).map(|n| n.1).collect();
    let (message, word) = if seconds.is_empty() {
        let hint = match suggestion(&first.text, names().filter_map(|name| name.split(' ').next()))
        {
            _ if deck.parse(&first.text).is_ok() => {
                format!(" {}", say!("how-to-call-it", ball = &*first.text))
            }
            near if near.is_empty() => format!(" {}", say!("how-to-list-commands")),
            near => near,
        };
        (say!("word-is-no-command", word = cited(&first.text)) + &hint, first)
    } else {
        let near = words.get(1).map(|word| suggestion(&word.text, seconds.iter().copied()));
        let message = say!("after-word-comes", word = &*first.text, choices = either(&seconds));
        (message + &near.unwrap_or_default(), words.get(1).unwrap_or(first))
    };
    Refusal::new(Code::UnknownCommand, message).at(&word.span)
}

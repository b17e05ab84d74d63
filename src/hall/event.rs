//! The changes that a hall can undergo. Their JSON is the saved format, whose lines `docs/saved-halls.md` describes.
//!
//! An event holds outcomes, such as the ball that came or the prizes that were paid, and never typed
//! text, so that no later grammar or rule can alter a saved game.

use rules::ball::Ball;
use rules::card::Daubs;
use rules::deck::List;
use rules::id::{CardId, IdError, IdSet};
use rules::name::Name;
use serde::{Deserialize, Serialize};

use crate::{Award, Delivery, Goods, LedgerLine, Lot, Rules, Sale, Setting};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    AddUser(Name),
    /// Players who come together, or with cards.
    AddUsers(Box<Intake>),
    RemoveUser(Name),
    RenameUser {
        old: Name,
        new: Name,
    },
    AddCards(Holding),
    RemoveCards(IdSet),
    /// Cards that are in play change hands, and keep any win.
    Give(Holding),
    Import(Box<Intake>),
    Mark(Vec<Ball>),
    Draw(Drawn),
    Unmark(Ball),
    /// The right ball takes the wrong one's place in the order.
    Correct {
        wrong: Ball,
        right: Ball,
    },
    Rules(Box<Rules>),
    /// The stage now played for, counted from 1.
    Stage(u8),
    Accept(IdSet),
    /// Where prizes are open at once: stages, each with the cards that are accepted for it.
    AcceptFor(Vec<(u8, IdSet)>),
    /// Who claimed, and the numbers that were read back.
    AcceptPaper {
        name: Name,
        balls: Vec<Ball>,
        /// Which it is for, where prizes are open at once.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stage: Option<u8>,
    },
    /// With no caller: the marks that the host has seen on a card.
    Daub(CardId, Daubs),
    /// The host does not believe the marks that a card has shown.
    TurnDown(CardId),
    Withdraw(CardId),
    WithdrawPaper(Name),
    /// For just one of the prizes that are open at once.
    WithdrawFor(u8, CardId),
    WithdrawPaperFor(u8, Name),
    NewGame(Box<NewGame>),
    Set(Setting),
    DefinePattern(Box<Drawing>),
    RemovePattern(String),
    /// A new deck, or a change to the one with this name.
    DefineDeck(Box<List>),
    RemoveDeck(Name),
    Plan {
        name: Name,
        rules: Box<Rules>,
        /// Whether it is the game being played, which has had no call and takes these rules too.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        now: bool,
    },
    RenamePlan {
        old: Name,
        new: Name,
    },
    Unplan(Name),
    /// Planned games that another device has played this evening, and that this hall has no record of.
    PlayedElsewhere(Vec<Name>),
    /// A planned game, and its new place, counted from 1.
    MovePlan {
        name: Name,
        place: u32,
    },
    Stock(Box<Delivery>),
    Unstock(IdSet),
    Sell(Vec<Sale>),
    Unsell {
        #[serde(default, skip_serializing_if = "Goods::are_books")]
        goods: Goods,
        #[serde(rename = "books")]
        numbers: IdSet,
        /// Where just this game's sheets come back.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        game: Option<Name>,
    },
    /// Sales that stand take these prices.
    Charge(Vec<Sale>),
    /// Only in stored halls: all of this evening's whole books, or extra sheets, take the price that is set.
    Reprice {
        sheets: bool,
    },
    /// The cards that lists have brought these players leave play, in every deck.
    Recall(Vec<Name>),
    Enter(LedgerLine),
    /// Takes out a line of this evening's ledger, counted from 1.
    Strike(u32),
    Raffle(Box<Lot>),
}

/// The edition of the house rules that games are started and rooms opened under. A hall follows the first
/// until its first entry of the second. What it did before that stays as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edition {
    /// A share is fixed at the first ball or the evening's first sale. A new evening counts only after a ball,
    /// retires every book, and grows a jackpot by its game's name and its stage's place.
    #[default]
    First,
    /// A share follows the sales, and phones' cards can be late.
    Second,
}

impl Edition {
    pub fn is_first(&self) -> bool {
        *self == Self::First
    }
}

/// A ball that was drawn, and what else the cage held.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Drawn {
    /// From what the game's last draw left, or as its first from all the balls of the hall's first game.
    Next(Ball),
    From {
        ball: Ball,
        from: IdSet,
    },
}

impl Drawn {
    pub const fn ball(&self) -> Ball {
        let (Self::Next(ball) | Self::From { ball, .. }) = self;
        *ball
    }
}

/// Cards, and who holds them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holding {
    pub ids: IdSet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Name>,
}

/// Players and cards that came in together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Intake {
    pub users: Vec<Name>,
    /// Ids that stand for these numbers from now on, given column by column.
    pub faces: Vec<(CardId, Vec<u8>)>,
    pub cards: Vec<Holding>,
    /// What is printed on some of those faces, in place of their ids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub serials: Vec<(CardId, Name)>,
}

impl Intake {
    pub fn ids(&self) -> Result<IdSet, IdError> {
        IdSet::new(self.cards.iter().flat_map(|holding| holding.ids.ranges()).copied())
    }
}

/// The end of one game and the start of the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// The new game's number. A game with no calls leaves no record, and passes its number on.
    pub number: u32,
    /// The planned game that starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Name>,
    /// Without them, they are the planned game's, or else stay as they were.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// Whether the report, the programme and the rules start afresh.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub evening: bool,
    /// What the game that ended paid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paid: Vec<Award>,
    /// Whether it is only put on the desk, to wait for the host to start it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub due: bool,
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    pub edition: Edition,
}

/// A pattern that the host drew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    pub name: Name,
    pub grid: String,
    pub turning: bool,
    pub sliding: bool,
    pub twice: bool,
    pub apart: bool,
}

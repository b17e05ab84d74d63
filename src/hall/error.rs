//! Why a hall refuses a change.

use reply::{Code, Refusal};
use rules::card::CardError;
use rules::deck::{DeckError, Upheaval};
use rules::id::{CardId, IdError, IdSet};
use rules::name::Name;
use rules::pattern::PatternError;
use rules::variant::Variant;
use words::wording::{cited, grouped};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum HallError {
    #[error("There is already a user named {0}.")]
    DuplicateUser(Name),
    #[error("There is no user named {}.{suggestion}", cited(.name.as_str()))]
    UnknownUser { name: Name, suggestion: String },
    #[error("Card {id} is already in play, {}.", held(.holder.as_ref()))]
    DuplicateCard { id: CardId, holder: Option<Name> },
    #[error("Card {0}, which is in play, has the same numbers.")]
    SameFace(CardId),
    #[error("Card {id} is not in play.{suggestion}")]
    UnknownCard { id: CardId, suggestion: String },
    #[error("There is no 90-ball ticket 0. Ids 1 to 6 are the first strip.")]
    NoTicket,
    #[error("That passes the limit of {} {what}.", grouped(*.limit))]
    Limit { limit: u64, what: &'static str },
    #[error("{0} has not been called in this game.")]
    NotCalled(String),
    #[error(
        "{0} was never called: the first ball made it wild. Take back the first ball to change that."
    )]
    OnlyWild(String),
    #[error("{0} has already been called.")]
    AlreadyCalled(String),
    #[error("There is no ball {0} in {1} bingo.")]
    NoSuchBall(u16, Variant),
    #[error("There is no stage {wanted}: this game has {stages}. `pattern P then P` sets more.")]
    NoStage { wanted: usize, stages: usize },
    #[error("Wilds follow from the first ball, so they cannot change after the second.")]
    WildTooLate,
    #[error("A jackpot's limit is from 1 to {} calls.", .0.balls())]
    JackpotLimit(Variant),
    #[error("The smallest coin must be worth more than nothing.")]
    NoCoin,
    #[error("No claim by {0} has been accepted in this stage.")]
    NoClaim(String),
    #[error("There is already a pattern named {0}. Choose another name.")]
    DuplicatePattern(String),
    #[error("The pattern {name} cannot be removed: {why}.")]
    PatternInUse { name: String, why: String },
    #[error("The programme has no game named {}.{suggestion}", cited(.name.as_str()))]
    UnknownGame { name: Name, suggestion: String },
    #[error("The programme already has a game named {0}.")]
    DuplicateGame(Name),
    #[error("The programme has no place {wanted}: its games run from 1 to {games}.")]
    NoPlace { wanted: u32, games: usize },
    #[error("Game {0} cannot come next.")]
    OutOfTurn(u32),
    #[error("Stage {0} is not being played.")]
    StageClosed(u8),
    #[error("There is no deck named {}.{suggestion} `decks` lists them.", cited(.name.as_str()))]
    UnknownDeck { name: Name, suggestion: String },
    #[error("This game has had a call, so its deck cannot change. Start another first: `new game`")]
    DeckTooLate,
    #[error("The deck {name} cannot be removed: {why}.")]
    DeckInUse { name: Name, why: &'static str },
    #[error("That would change cards of {name} that have been handed out: {why}.")]
    DeckIssued { name: Name, why: Upheaval },
    #[error("Wilds go by a ball's number, so they are only for the number games.")]
    NoWilds,
    #[error(
        "The list is too short to give the room different cards: it is good for at most {}. Add items to it.",
        grouped(*.0)
    )]
    FewFaces(u64),
    #[error("A card of a deck of your own follows from its id, and cannot be given by its items.")]
    ListFace,
    #[error("Book {book} is not one of this evening's: {}.", if .printed.is_empty() { "it has no books".to_owned() } else { format!("they are {}", .printed.summary()) })]
    UnknownBook { book: u64, printed: IdSet },
    #[error("{} {book} is already sold{}.", if *.is_part { "A sheet of book" } else { "Book" }, .to.as_ref().map(|name| format!(", to {name}")).unwrap_or_default())]
    AlreadySold { book: u64, is_part: bool, to: Option<Name> },
    #[error("Book {book} has not been sold{}.", if *.is_otherwise { " in that way: a book and an extra sheet each come back as they went" } else { "" })]
    NotSold { book: u64, is_otherwise: bool },
    #[error("Book {book} has no sheet for {}.", cited(.game.as_str()))]
    NoSheet { book: u64, game: Name },
    #[error("Card {id} is printed in book {book}, and plays when that is sold.")]
    BookCard { id: CardId, book: u64 },
    #[error("{name} has bought books. Take those back first: unsell books {books}")]
    HoldsBooks { name: Name, books: IdSet },
    #[error("The books have another sheet that is named {0}. Choose another name.")]
    SheetNamed(Name),
    #[error("These books do not hold together.")]
    UnsoundBooks,
    #[error("This evening's takings have no line {0}. `takings` lists them.")]
    NoLine(u32),
    #[error("A share is from 1% to 100%.")]
    NoShare,
    #[error(transparent)]
    Deck(#[from] DeckError),
    #[error(transparent)]
    Pattern(#[from] PatternError),
    #[error(transparent)]
    Card(#[from] CardError),
    #[error(transparent)]
    Id(#[from] IdError),
}

/// `held by Ann`, or `with no holder`.
pub fn held(holder: Option<&Name>) -> String {
    holder.map_or_else(|| "with no holder".to_owned(), |name| format!("held by {name}"))
}

/// Refuses a count that is past its limit.
pub fn within_limit(count: u64, limit: u64, what: &'static str) -> Result<(), HallError> {
    if count <= limit { Ok(()) } else { Err(HallError::Limit { limit, what }) }
}

impl From<HallError> for Refusal {
    fn from(error: HallError) -> Self {
        let code = match error {
            HallError::Pattern(error) => return error.into(),
            HallError::DuplicateUser(_) => Code::DuplicateUser,
            HallError::UnknownUser { .. } => Code::UnknownUser,
            HallError::DuplicateCard { .. } | HallError::SameFace(_) => Code::DuplicateCard,
            HallError::UnknownCard { .. } => Code::UnknownCard,
            HallError::NoTicket | HallError::Id(_) => Code::BadId,
            HallError::Deck(error) => return error.into(),
            HallError::UnknownDeck { .. } => Code::UnknownDeck,
            HallError::DeckInUse { .. } | HallError::DeckIssued { .. } => Code::InUse,
            HallError::UnknownBook { .. } | HallError::UnsoundBooks => Code::UnknownBook,
            HallError::AlreadySold { .. } => Code::AlreadySold,
            HallError::NotSold { .. } => Code::NotSold,
            HallError::NoSheet { .. } => Code::UnknownGame,
            HallError::BookCard { .. }
            | HallError::HoldsBooks { .. }
            | HallError::SheetNamed(_) => Code::InUse,
            HallError::NoLine(_) | HallError::NoShare => Code::BadNumber,
            HallError::NoWilds => Code::BadPattern,
            HallError::Limit { .. } | HallError::FewFaces(_) => Code::Limit,
            HallError::NotCalled(_) | HallError::OnlyWild(_) => Code::NotCalled,
            HallError::AlreadyCalled(_) => Code::AlreadyCalled,
            HallError::NoSuchBall(..) => Code::BadBall,
            HallError::NoStage { .. } | HallError::StageClosed(_) => Code::NoStage,
            HallError::WildTooLate | HallError::DeckTooLate => Code::TooLate,
            HallError::JackpotLimit(_) | HallError::NoCoin | HallError::NoPlace { .. } => {
                Code::BadNumber
            }
            HallError::NoClaim(_) => Code::NoClaim,
            HallError::DuplicatePattern(_) => Code::DuplicatePattern,
            HallError::PatternInUse { .. } | HallError::DuplicateGame(_) => Code::InUse,
            HallError::UnknownGame { .. } | HallError::OutOfTurn(_) => Code::UnknownGame,
            HallError::Card(_) | HallError::ListFace => Code::BadCard,
        };
        Self::new(code, error)
    }
}

//! Whether a spec can be printed.

use rules::cell::CellSet;
use rules::name::Name;
use rules::variant::Variant;
use rules::{limits, link};
use words::Phrase;

use crate::slot::slots;
use crate::spec::{CardBatch, LONGEST_TEXT, PrintContent, PrintError, PrintSpec, PrintedGame};

impl PrintSpec {
    /// Gives any error that `PrintJob::new` would. It must not reach the font or the PDF writer,
    /// which the hall's engine does not link.
    pub fn check(&self) -> Result<(), PrintError> {
        self.tidy_title()?;
        match &self.content {
            PrintContent::Cards(cards) => cards.check(self.deck.variant()),
            PrintContent::CallerSheet | PrintContent::Takings(_) => Ok(()),
            PrintContent::Books(batch) if batch.books.is_empty() => Err(PrintError::NoCards),
            PrintContent::Books(batch) => {
                url(batch.address.as_deref())?;
                // A pattern of the host's own may have gone since its sheets were printed.
                let mut games = batch.games.iter().filter(|game| !game.game.stages.is_empty());
                games.try_for_each(|game| check_programme(std::slice::from_ref(&game.game)))
            }
            PrintContent::Programme(games) => check_programme(games),
        }
    }

    pub(super) fn tidy_title(&self) -> Result<Option<String>, PrintError> {
        match self.title.as_deref().filter(|title| !title.trim().is_empty()) {
            Some(title) => Ok(Some(Name::new(title).map_err(PrintError::Title)?.to_string())),
            None => Ok(None),
        }
    }
}

impl CardBatch {
    fn check(&self, variant: Variant) -> Result<(), PrintError> {
        if let Some(count) = self.per_page.filter(|count| !matches!(count, 1 | 2 | 4 | 6)) {
            return Err(PrintError::PerPage(count));
        }
        url(self.address.as_deref())?;
        slots(variant, self).map(drop)
    }
}

/// What a QR code holds before the link's fragment.
pub(super) fn url(address: Option<&str>) -> Result<String, PrintError> {
    match address.filter(|text| !text.trim().is_empty()) {
        Some(text) => Ok(link::address(text)?.url),
        None => Ok(String::new()),
    }
}

fn check_programme(games: &[PrintedGame]) -> Result<(), PrintError> {
    let is_sized = |game: &PrintedGame| (1..=limits::STAGES).contains(&game.stages.len());
    if games.is_empty() {
        return Err(PrintError::NoGames);
    } else if games.len() > limits::PLANNED_GAMES || !games.iter().all(is_sized) {
        return Err(PrintError::ProgrammeSize);
    }
    for PrintedGame { variant, stages, .. } in games {
        let fits = |&way: &u32| way != 0 && variant.all_cells().covers(CellSet(way));
        let misfit =
            stages.iter().find(|stage| stage.ways.is_empty() || !stage.ways.iter().all(fits));
        if let Some(stage) = misfit {
            return Err(PrintError::Pattern(stage.pattern.texts().concat(), *variant));
        }
    }
    let is_bad =
        |text: &&str| text.chars().count() > LONGEST_TEXT || text.contains(char::is_control);
    match games.iter().flat_map(PrintedGame::texts).find(is_bad) {
        Some(text) => Err(PrintError::Text(text.to_owned())),
        None => Ok(()),
    }
}

impl PrintedGame {
    /// The texts that someone typed.
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let stages =
            self.stages.iter().flat_map(|stage| stage.prize.iter().chain([&stage.pattern]));
        [self.name.as_str()]
            .into_iter()
            .chain([&self.deck].into_iter().chain(stages).flat_map(Phrase::texts))
    }
}

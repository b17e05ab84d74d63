//! The open hall, as the page holds it.

mod draft;
mod fundraiser;
mod host;
mod live;
mod paper;
mod phone;
mod replies;

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::command::{self, Command};
use crate::console::{Console, Flow, Report, Spotlight};
use crate::id::IdSet;
use crate::journal::{self, RecordedHall};
use crate::name::Name;
use crate::reply::{Code, Refusal};
use crate::variant::Variant;
use crate::views;
use host::{LineOutcome, Page, Surroundings};

/// Runs commands, and answers questions about the hall. No question changes anything.
#[wasm_bindgen]
pub struct Engine {
    console: Console,
    surroundings: Surroundings,
    damage: Option<Unreadable>,
    /// The host of a line that waits for something.
    waiting: Option<Page>,
}

/// Why a stored journal did not open whole.
#[derive(serde::Serialize, tsify::Tsify)]
struct Unreadable {
    why: String,
    /// Whether a later release could read it.
    is_newer: bool,
}

/// A refusal as data: `{ refused: "why" }`.
fn or_refused<T: serde::Serialize>(result: Result<T, Refusal>) -> JsValue {
    #[derive(serde::Serialize, tsify::Tsify)]
    struct Refused {
        refused: String,
    }
    result
        .map_or_else(|refusal| to_js(&Refused { refused: refusal.message }), |value| to_js(&value))
}

#[wasm_bindgen]
impl Engine {
    /// Opens a stored journal, or as much of it as is intact. Without one, the hall is empty.
    #[wasm_bindgen(constructor)]
    pub fn new(surroundings: Surroundings, stored: String) -> Self {
        let opened = (!stored.is_empty()).then(|| RecordedHall::open(&journal::closed(stored)));
        let damage = opened.as_ref().and_then(|opened| opened.as_ref().err());
        let damage = damage
            .map(|damage| Unreadable { why: damage.to_string(), is_newer: damage.flaw.is_newer() });
        let recorded =
            opened.and_then(|opened| opened.map_or_else(journal::Damage::into_intact, Some));
        Self {
            console: Console::new(
                recorded.unwrap_or_else(|| RecordedHall::new(Variant::default())),
            ),
            surroundings,
            damage,
            waiting: None,
        }
    }

    /// Why the stored journal did not open whole.
    #[wasm_bindgen(unchecked_return_type = "Unreadable | undefined")]
    pub fn damage(&self) -> JsValue {
        to_js(&self.damage)
    }

    /// A stored journal as a saved file.
    pub fn closed(stored: String) -> String {
        journal::closed(stored)
    }

    /// The journal's text.
    pub fn journal(&self) -> String {
        self.console.recorded.journal().text().to_owned()
    }

    /// Runs a typed line. If the journal has just `after` entries of the host's, its change joins the last for undo.
    #[wasm_bindgen(unchecked_return_type = "LineOutcome")]
    pub fn run(&mut self, line: &str, after: Option<usize>) -> JsValue {
        let mut page = self.page(line);
        let flow = if after == Some(self.console.recorded.journal().own_entries()) {
            self.console.run_on(line, &mut page)
        } else {
            self.console.run(line, &mut page)
        };
        self.outcome(page, flow)
    }

    /// Goes on with a line, given what it needs, or nothing if that cannot be had.
    #[wasm_bindgen(unchecked_return_type = "LineOutcome")]
    pub fn resume(&mut self, fetched: Option<String>) -> JsValue {
        let mut page = self.waiting.take().unwrap_or_else(|| self.page(""));
        page.supply(fetched);
        let flow = self.console.resume(&mut page);
        self.outcome(page, flow)
    }

    /// What a line would do to the prizes, if it would touch any that has been given.
    pub fn foresee(&mut self, line: &str) -> Vec<String> {
        let mut page = self.page(line);
        self.console.foresee(line, &mut page)
    }

    /// The ready-made games.
    #[wasm_bindgen(unchecked_return_type = "StartView[]")]
    pub fn starts(&self) -> JsValue {
        to_js(&views::starts(self.console.recorded.hall().state()))
    }

    /// The decks that a game can be played with.
    #[wasm_bindgen(unchecked_return_type = "DeckChoice[]")]
    pub fn decks(&self) -> JsValue {
        to_js(&views::decks(self.console.recorded.hall().state()))
    }

    /// The items of one of the host's own decks, by its key.
    #[wasm_bindgen(unchecked_return_type = "DeckView | undefined")]
    pub fn deck(&self, key: u32) -> JsValue {
        let found = self
            .console
            .recorded
            .hall()
            .state()
            .decks()
            .find(|deck| deck.fingerprint() == Some(key));
        to_js(&found.as_deref().and_then(views::DeckView::new))
    }

    /// The places of the items that a few typed letters may mean, the likeliest first.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn items(&self, typed: &str) -> JsValue {
        to_js(&self.console.recorded.hall().state().deck().matching(typed))
    }

    /// The commands that play for a pattern which the host has picked.
    #[wasm_bindgen(js_name = playFor, unchecked_return_type = "PlayFor")]
    pub fn play_for(&self, pattern: &str) -> JsValue {
        to_js(&views::play_for(self.console.recorded.hall(), pattern))
    }

    /// The commands that would show the audience what it sees now, where that is more than the board.
    pub fn spotlight(&self) -> Vec<String> {
        let shown = self.console.spotlight.map(|spotlight| match spotlight {
            Spotlight::Card(id) => format!("show card {id}"),
            Spotlight::Winners => "show winners".to_owned(),
            Spotlight::Welcome => "show welcome".to_owned(),
            Spotlight::Break { minutes, raised, .. } => {
                format!("show break {minutes}{}", if raised { " raised" } else { "" })
            }
            Spotlight::Raffle => "show raffle".to_owned(),
        });
        let answer = self.console.is_revealed().then(|| "show answer".to_owned());
        answer.into_iter().chain(shown).collect()
    }

    /// Takes in lines that another tab has written. False means that they do not follow on.
    pub fn follow(&mut self, lines: &str) -> bool {
        self.console.spotlight = None;
        let follows = self.console.recorded.follow(lines).is_ok();
        self.console.forget_stale_answer();
        follows
    }

    /// A line that reads a file, with the file that was chosen in its place.
    #[wasm_bindgen(js_name = withFile)]
    pub fn with_file(&self, line: &str, name: &str) -> Option<String> {
        command::with_file(self.console.recorded.hall().state(), line, name)
    }

    /// The ids in a form's field, as a command takes them. What cannot be read is left for that to refuse.
    pub fn ids(&self, field: &str) -> String {
        IdSet::from_field(field).map_or_else(|_| field.trim().to_owned(), |ids| ids.to_string())
    }

    /// Ways to finish a half-typed line.
    #[wasm_bindgen(unchecked_return_type = "Completion")]
    pub fn complete(&self, line: &str) -> JsValue {
        to_js(&command::complete(self.console.recorded.hall().state(), line))
    }

    /// The game being played.
    #[wasm_bindgen(unchecked_return_type = "DeskView")]
    pub fn desk(&self) -> JsValue {
        to_js(&views::desk(&self.console))
    }

    /// What any `check` line or `define pattern` would find, what `plan`, `rules` or `accept paper` would
    /// replace, or why `rename game` would be refused.
    #[wasm_bindgen(unchecked_return_type = "LinePreview | Refused")]
    pub fn preview(&self, line: &str) -> JsValue {
        or_refused(
            self.parse(line).and_then(|command| views::preview(&self.console.recorded, &command)),
        )
    }

    /// One page of the players whose name, or one of whose cards, matches.
    #[wasm_bindgen(unchecked_return_type = "Paged<PlayerView>")]
    pub fn players(&self, search: &str, page: usize) -> JsValue {
        to_js(&views::players(self.console.recorded.hall(), search, page))
    }

    /// One page of the cards of one holder, or else of those whose id or holder matches.
    #[wasm_bindgen(unchecked_return_type = "Paged<CardView>")]
    pub fn cards(&self, search: &str, holder: Option<String>, page: usize) -> JsValue {
        to_js(&views::cards(self.console.recorded.hall(), search, holder.as_deref(), page))
    }

    /// The patterns that match, of a deck or of the one in use.
    #[wasm_bindgen(unchecked_return_type = "PatternView[]")]
    pub fn patterns(&self, search: &str, deck: Option<String>) -> JsValue {
        let state = self.console.recorded.hall().state();
        let named = deck.and_then(|name| state.find_deck(&Name::new(&name).ok()?).ok());
        to_js(&views::patterns(state, named.as_ref().unwrap_or(state.deck()), search))
    }

    /// The sum that a prize field holds, as a command's word, and any currency. Nothing for a thing.
    #[wasm_bindgen(unchecked_return_type = "[string, string | undefined] | undefined")]
    pub fn sum(&self, field: &str, decimal: char) -> JsValue {
        to_js(&command::sum_in_field(field, decimal))
    }

    /// The planned games.
    #[wasm_bindgen(unchecked_return_type = "PlanView[]")]
    pub fn programme(&self) -> JsValue {
        to_js(&views::programme(self.console.recorded.hall()))
    }

    /// This evening's report, or that of all.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self, all: bool) -> JsValue {
        to_js(&Report::new(&self.console.recorded, all).abridged())
    }

    /// The books that a new evening would end.
    pub fn retiring(&self) -> Option<String> {
        self.console.recorded.hall().state().retiring_books().map(|books| books.summary())
    }

    /// When a ball was last called.
    #[wasm_bindgen(js_name = lastCall)]
    pub fn last_call(&self) -> Option<String> {
        self.console.recorded.journal().last_call().map(|stamp| stamp.to_string())
    }

    /// One page of the history, the newest first.
    #[wasm_bindgen(unchecked_return_type = "Paged<HistoryLine>")]
    pub fn history(&self, page: usize) -> JsValue {
        to_js(&views::history(&self.console.recorded, page))
    }
}

impl Engine {
    fn page(&self, line: &str) -> Page {
        Page::new(&self.surroundings, self.console.recorded.journal(), line)
    }

    fn outcome(&mut self, page: Page, flow: Flow) -> JsValue {
        if flow != Flow::Paused {
            return to_js(&page.finish(self.console.recorded.journal(), flow == Flow::Exit));
        }
        let need = self.waiting.insert(page).need.clone();
        to_js(&LineOutcome { need, ..LineOutcome::default() })
    }

    fn parse(&self, line: &str) -> Result<Command, Refusal> {
        let command = command::parse(self.console.recorded.hall().state(), line)?;
        command.ok_or_else(|| Refusal::new(Code::Syntax, "This is not a command."))
    }
}

//! The page as the console's host. It gathers what must be done, and JavaScript then does it.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::replies::Replies;
use crate::command::{self, PageAction};
use crate::console::live::{Reached, Site};
use crate::console::{ExportJob, File, Halt, Host, Job, KeptHall, PrintOrder, SimJob};
use crate::deck::MediaId;
use crate::journal::{Journal, Stamp};
use crate::language::Language;
use crate::letters::lowered;
use crate::media::{Held, MediaError, MediaSource, named_in};
use crate::reader::{Form, ReadError, Reading};
use crate::reply::{Code, Refusal, Reply};
use crate::wasm::as_bytes;
use crate::wasm::said::Said;
use crate::wording::cited;

/// Jobs that one `load` may start, since none of them waits for the one before.
const JOBS: usize = 100;

#[wasm_bindgen(typescript_custom_section)]
const SURROUNDINGS: &str = r"
export interface Surroundings {
  /** Whether the user has chosen or dropped this file, and it has not been found changed since. */
  hasFile(name: string): boolean;
  kept(): KeptHall[];
  importMemory(): string;
  isFollowing(): boolean;
  address(): string;
  sharedAddress(): string | undefined;
  now(): string;
  localTime(stamp: string): string;
  /** 32 random bytes. */
  entropy(): Uint8Array;
  /** Hears what part of a script has run, from 0 to 1. */
  progress(done: number): void;
}
";

#[wasm_bindgen]
extern "C" {
    /// What the page knows and the engine does not.
    #[wasm_bindgen(typescript_type = "Surroundings")]
    #[derive(Clone)]
    pub type Surroundings;
    #[wasm_bindgen(method, js_name = hasFile)]
    fn has_file(this: &Surroundings, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn kept(this: &Surroundings) -> JsValue;
    #[wasm_bindgen(method, js_name = importMemory)]
    pub fn import_memory(this: &Surroundings) -> String;
    #[wasm_bindgen(method, js_name = isFollowing)]
    fn is_following(this: &Surroundings) -> bool;
    #[wasm_bindgen(method)]
    pub fn address(this: &Surroundings) -> String;
    #[wasm_bindgen(method, js_name = sharedAddress)]
    fn shared_address(this: &Surroundings) -> Option<String>;
    #[wasm_bindgen(method)]
    fn now(this: &Surroundings) -> String;
    #[wasm_bindgen(method, js_name = localTime)]
    fn local_time(this: &Surroundings, stamp: &str) -> String;
    #[wasm_bindgen(method)]
    fn entropy(this: &Surroundings) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn progress(this: &Surroundings, done: f64);
}

impl Surroundings {
    pub fn seed(&self) -> [u8; 32] {
        self.entropy().try_into().expect("the page hands in 32 bytes")
    }

    pub fn site(&self) -> Site {
        Site { own: Some(self.address()), shared: self.shared_address() }
    }
}

/// All that came of one line, or else what it waits for.
#[derive(Default, Serialize, Tsify)]
pub struct LineOutcome {
    /// The command's name, however it was spelt.
    #[tsify(type = "string | undefined")]
    pub command: Option<&'static str>,
    /// The line's own reply is last.
    pub replies: Vec<Said>,
    /// What the journal has gained, or all of it where the hall was replaced.
    pub journal: String,
    pub replaced: bool,
    pub effects: Vec<Effect>,
    pub exit: bool,
    pub need: Option<Need>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "effect", rename_all = "kebab-case")]
pub enum Effect {
    Keep {
        hall: KeptHall,
        saved: String,
    },
    Discard {
        number: u32,
    },
    Download {
        name: String,
        #[tsify(type = "Uint8Array<ArrayBuffer>")]
        #[serde(serialize_with = "as_bytes")]
        bytes: Vec<u8>,
        /// The pictures and sounds whose lines go after those bytes.
        media: Vec<MediaId>,
    },
    Job {
        job: PageJob,
    },
    Page {
        action: PageAction,
    },
    KeepImportMemory {
        memory: String,
    },
    /// The line can be run again once the page has this file.
    NeedFile {
        name: String,
    },
}

/// What a line waits for. `Engine::resume` takes it.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "need", rename_all = "kebab-case")]
pub enum Need {
    /// What the reader makes of a file, given this job.
    Reading { name: String, job: String },
    /// A kept hall's saved text.
    Kept { number: u32 },
    /// What the page holds for each of these, once it has stored them.
    Media { sources: Vec<MediaSource> },
    /// The keys of the room with this secret, or of a new one, once this relay or the site's own has answered.
    Relay { secret: Option<String>, relay: Option<String> },
}

impl Need {
    pub fn reading(name: &str, form: &Form) -> Self {
        Self::Reading {
            name: name.to_owned(),
            job: serde_json::to_string(&(name, form)).unwrap_or_default(),
        }
    }
}

/// What the reader answered, if the page could start it.
pub fn reading(json: Option<&str>) -> Result<Reading, Refusal> {
    Ok(tool_answer::<Result<Reading, ReadError>>(json)??)
}

fn tool_answer<T: serde::de::DeserializeOwned>(json: Option<&str>) -> Result<T, Refusal> {
    let message =
        "The tool that reads files has not arrived, or has stopped. Check the connection.";
    json.and_then(|json| serde_json::from_str(json).ok())
        .ok_or_else(|| Refusal::new(Code::Loading, message))
}

/// A job for a worker.
#[derive(Serialize, Tsify)]
pub struct PageJob {
    #[tsify(type = "'sim' | 'odds' | 'chances' | 'print' | 'export'")]
    kind: &'static str,
    asked: Option<OddsAsked>,
    /// That of a print, whose messages the printer must be handed.
    language: Option<Language>,
    /// Whether the printer needs the fonts for that, too.
    has_devanagari: bool,
    /// For the tool that does it. A long one crosses the page as a file.
    #[tsify(type = "string | File")]
    json: String,
}

/// What a `sim` or `odds` line asked, so that the screen can show the same figures as the log.
#[derive(Default, Serialize, Tsify)]
struct OddsAsked {
    cards: u32,
    pattern: String,
    pace: Option<u32>,
    holding: Option<u64>,
    one_in: Option<u32>,
    games: Option<u64>,
    seed: Option<u64>,
}

impl From<&Job> for PageJob {
    fn from(job: &Job) -> Self {
        let kind = match job {
            Job::Sim(_) => "sim",
            Job::Odds(_) | Job::Planner(_) => "odds",
            Job::Chances(_) => "chances",
            Job::Print(_) => "print",
            Job::Export(_) => "export",
        };
        let asked = match job {
            Job::Sim(SimJob { spec, pattern, .. }) => Some(OddsAsked {
                cards: spec.room().cards(),
                pattern: pattern.name.clone(),
                games: Some(spec.games()),
                seed: Some(spec.seed()),
                ..OddsAsked::default()
            }),
            Job::Odds(job) => Some(OddsAsked {
                cards: job.room.cards(),
                pattern: job.pattern.name.clone(),
                pace: job.pace,
                holding: job.holding,
                one_in: job.one_in,
                ..OddsAsked::default()
            }),
            _ => None,
        };
        let json = match job {
            Job::Print(order) => serde_json::to_string(order),
            Job::Export(export) => serde_json::to_string(export),
            job => serde_json::to_string(job),
        };
        let language =
            if let Job::Print(order) = job { Some(order.spec.language.clone()) } else { None };
        let json = json.unwrap_or_default();
        let has_devanagari =
            json.contains(|c| matches!(c, '\u{900}'..='\u{97f}' | '\u{a8e0}'..='\u{a8ff}'));
        Self { kind, asked, language, has_devanagari, json }
    }
}

/// The host of one line, from its start to its last reply.
pub struct Page {
    surroundings: Surroundings,
    kept: Vec<KeptHall>,
    /// The journal's length before the line.
    start: usize,
    /// The next entropy. Each follows from the last, since a line is handed just one.
    seed: [u8; 32],
    pub need: Option<Need>,
    /// Nothing, where the page could not get it.
    fetched: HashMap<Need, Option<String>>,
    replies: Replies,
    outcome: LineOutcome,
}

impl Page {
    pub fn new(surroundings: &Surroundings, journal: &Journal, line: &str) -> Self {
        Self {
            kept: serde_wasm_bindgen::from_value(surroundings.kept()).unwrap_or_default(),
            surroundings: surroundings.clone(),
            start: journal.text().len(),
            seed: surroundings.seed(),
            need: None,
            fetched: HashMap::new(),
            replies: Replies::default(),
            outcome: LineOutcome { command: command::name_of(line), ..LineOutcome::default() },
        }
    }

    pub fn supply(&mut self, text: Option<String>) {
        self.fetched.extend(self.need.take().map(|need| (need, text)));
    }

    pub fn finish(self, journal: &Journal, exit: bool) -> LineOutcome {
        let replies = self.replies.finish();
        let from = if self.outcome.replaced { 0 } else { self.start };
        LineOutcome { journal: journal.text()[from..].to_owned(), replies, exit, ..self.outcome }
    }

    fn fetch(&mut self, need: Need) -> Result<Option<&str>, Halt> {
        self.fetched.get(&need).map(Option::as_deref).ok_or_else(|| {
            self.need = Some(need);
            Halt::Waiting
        })
    }

    fn ask(&mut self, effect: Effect) -> Result<(), Refusal> {
        self.outcome.effects.push(effect);
        Ok(())
    }
}

/// A browser knows files only by their own names.
fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned()
}

impl Host for Page {
    fn now(&self) -> Stamp {
        Stamp::parse(&self.surroundings.now()).unwrap_or(Stamp::UNKNOWN)
    }

    fn local_time(&self, stamp: Stamp) -> String {
        self.surroundings.local_time(&stamp.to_string())
    }

    fn entropy(&mut self) -> Result<[u8; 32], Refusal> {
        let mut next = ChaCha20Rng::from_seed(self.seed);
        // Whoever is given the seed reads stream 0.
        next.set_stream(1);
        Ok(std::mem::replace(&mut self.seed, next.random()))
    }

    fn progress(&self, done: f64) {
        self.surroundings.progress(done);
    }

    fn address(&self) -> Option<String> {
        Some(self.surroundings.address())
    }

    fn shared_address(&self) -> Option<String> {
        self.surroundings.shared_address()
    }

    fn reach_relay(&mut self, secret: Option<&str>, relay: Option<&str>) -> Result<Reached, Halt> {
        let need = Need::Relay { secret: secret.map(Into::into), relay: relay.map(Into::into) };
        let answer = self.fetch(need)?.and_then(|json| serde_json::from_str(json).ok());
        let reached: Result<_, String> =
            answer.unwrap_or_else(|| Err("The relay gave no answer.".into()));
        Ok(reached.map_err(|why| Refusal::new(Code::NoRelay, why))?)
    }

    fn read(&mut self, path: &str, beside: Option<&str>, form: &Form) -> Result<File, Halt> {
        let name = file_name(path);
        if self.surroundings.has_file(&name) {
            let reading = reading(self.fetch(Need::reading(&name, form))?)?;
            return Ok(File { identity: lowered(&name), reading });
        }
        let how = if beside.is_some() {
            "Choose or drop it together with the file that names it."
        } else {
            "Choose it, or drop it on the page."
        };
        let refusal = Refusal::new(
            Code::FileNotFound,
            format!(
                "The page has no file {}, or it has changed since it was chosen. {how}",
                cited(&name)
            ),
        );
        self.outcome.effects.extend(beside.is_none().then_some(Effect::NeedFile { name }));
        Err(refusal.into())
    }

    fn write(&mut self, path: &str, _: Option<&str>, bytes: Vec<u8>) -> Result<(), Refusal> {
        self.ask(Effect::Download { name: file_name(path), bytes, media: Vec::new() })
    }

    fn save(&mut self, path: &str, _: Option<&str>, text: Vec<u8>) -> Result<(), Refusal> {
        let media = Vec::from_iter(named_in(&String::from_utf8_lossy(&text)));
        self.ask(Effect::Download { name: file_name(path), bytes: text, media })
    }

    fn hold_media(&mut self, sources: &[MediaSource], _: &str) -> Result<Vec<Option<Held>>, Halt> {
        let answer = self.fetch(Need::Media { sources: sources.to_vec() })?;
        Ok(tool_answer::<Result<_, MediaError>>(answer)??)
    }

    fn import_memory(&self) -> String {
        let latest = self.outcome.effects.iter().rev().find_map(|effect| match effect {
            Effect::KeepImportMemory { memory } => Some(memory.clone()),
            _ => None,
        });
        latest.unwrap_or_else(|| self.surroundings.import_memory())
    }

    fn keep_import_memory(&mut self, memory: String) {
        self.outcome.effects.push(Effect::KeepImportMemory { memory });
    }

    fn may_change(&self) -> Result<(), Refusal> {
        if self.surroundings.is_following() {
            return Err(Refusal::new(
                Code::Following,
                "Another tab is running this hall. Take over to make changes here.",
            ));
        }
        Ok(())
    }

    /// JavaScript stores what the journal has gained, before it shows any reply.
    fn store(&mut self, _: &Journal, _: &str) -> Result<(), Refusal> {
        Ok(())
    }

    fn reply(&mut self, reply: Reply) {
        self.replies.push(reply);
    }

    fn work(&mut self, mut job: Job, _: Option<&str>) -> Result<Reply, Refusal> {
        if let Job::Print(PrintOrder { file, .. }) | Job::Export(ExportJob { file, .. }) = &mut job
        {
            *file = file_name(file);
        }
        if self.outcome.effects.iter().filter(|effect| matches!(effect, Effect::Job { .. })).count()
            == JOBS
        {
            return Err(Refusal::new(
                Code::Limit,
                format!(
                    "In the page, one load starts at most {JOBS} simulations, prints or exports."
                ),
            ));
        }
        self.ask(Effect::Job { job: PageJob::from(&job) })?;
        Ok(Reply::new(match job {
            Job::Sim(_) => "Simulating…",
            Job::Odds(_) | Job::Chances(_) | Job::Planner(_) => "Working it out…",
            Job::Print(_) => "Making the pages…",
            Job::Export(_) => "Making the file…",
        }))
    }

    fn page(&mut self, action: PageAction) -> Result<(), Refusal> {
        if matches!(action, PageAction::Auto { .. }) {
            self.may_change()?;
        }
        self.ask(Effect::Page { action })
    }

    fn kept(&self) -> Vec<KeptHall> {
        self.kept.clone()
    }

    fn read_kept(&mut self, number: u32) -> Result<Vec<u8>, Halt> {
        let lost = || {
            Refusal::new(Code::BadFile, "That hall could not be read from this browser's storage.")
        };
        Ok(self.fetch(Need::Kept { number })?.ok_or_else(lost)?.into())
    }

    fn keep(&mut self, hall: KeptHall, saved: String) -> Result<(), Refusal> {
        self.kept.push(hall.clone());
        self.ask(Effect::Keep { hall, saved })
    }

    fn discard(&mut self, number: u32) -> Result<(), Refusal> {
        self.ask(Effect::Discard { number })
    }

    fn replace_journal(&mut self, _: &Journal) -> Result<(), Refusal> {
        self.outcome.replaced = true;
        Ok(())
    }
}

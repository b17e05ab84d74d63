//! The page as the console's host. It gathers what must be done, and JavaScript then does it.

use std::collections::HashMap;
use std::rc::Rc;

use files::export::ExportJob;
use files::media::{Held, MediaError, MediaSource, named_in};
use files::reader::{Form, ReadError, Reading};
use hall::journal::{Journal, Stamp};
use odds::jobs::Question;
use print::PrintOrder;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use reply::{Code, Refusal, Reply};
use words::letters::lowered;
use words::say;
use words::wording::cited;

use super::jobs::PageJob;
use super::outcome::{Effect, LineOutcome, Need};
use super::pausing::Glance;
use super::replies::Replies;
use crate::command::{self, Kind, PageAction};
use crate::console::{Calendar, Console, File, Halt, Host, Job, KeptHall};
use crate::crew::SpareCopy;
use crate::live::Reached;

/// Jobs that one `load` may start, since none of them waits for the one before.
const JOBS: usize = 100;

/// What the page knows and the engine does not.
pub trait Surroundings: Calendar {
    /// Whether the user has chosen or dropped this file, and it has not been found changed since.
    fn has_file(&self, name: &str) -> bool;
    fn kept(&self) -> Vec<KeptHall>;
    fn import_memory(&self) -> String;
    fn is_following(&self) -> bool;
    fn address(&self) -> String;
    fn shared_address(&self) -> Option<String>;
    fn now(&self) -> String;
    fn local_time(&self, stamp: &str) -> String;
    fn entropy(&self) -> [u8; 32];
    /// Hears what part of a script has run, from 0 to 1.
    fn progress(&self, done: f64);
}

/// What the reader answered, if the page could start it.
pub fn reading(json: Option<&str>) -> Result<Reading, Refusal> {
    Ok(tool_answer::<Result<Reading, ReadError>>(json)??)
}

fn tool_answer<T: serde::de::DeserializeOwned>(json: Option<&str>) -> Result<T, Refusal> {
    json.and_then(|json| serde_json::from_str(json).ok())
        .ok_or_else(|| Refusal::new(Code::Loading, say!("reader-not-arrived")))
}

/// The host of one line, from its start to its last reply.
pub struct Page {
    surroundings: Rc<dyn Surroundings>,
    kept: Vec<KeptHall>,
    /// The journal's length before the line.
    start: usize,
    before: Glance,
    /// The next entropy. Each follows from the last, since a line is handed just one.
    seed: [u8; 32],
    pub need: Option<Need>,
    /// Nothing, where the page could not get it.
    fetched: HashMap<Need, Option<String>>,
    replies: Replies,
    pub outcome: LineOutcome,
}

impl Page {
    /// The name of a file that the page has. It asks the host for one that was typed.
    fn chosen(&mut self, path: &str, beside: Option<&str>) -> Result<String, Refusal> {
        let name = file_name(path);
        if self.surroundings.has_file(&name) {
            return Ok(name);
        }
        let how = match beside {
            Some(_) => say!("choose-file-with-script"),
            None => say!("choose-or-drop-file"),
        };
        let message = say!("page-has-no-file", file = cited(&name), how = how);
        self.outcome.effects.extend(beside.is_none().then_some(Effect::NeedFile { name }));
        Err(Refusal::new(Code::FileNotFound, message))
    }

    pub fn new(surroundings: Rc<dyn Surroundings>, console: &Console, line: &str) -> Self {
        let spec = command::spec_of(line);
        let (kind, is_evident) = spec.map(|spec| (spec.kind, spec.is_evident)).unwrap_or_default();
        Self {
            kept: surroundings.kept(),
            seed: surroundings.entropy(),
            surroundings,
            start: console.recorded.journal().text().len(),
            before: Glance::new(console),
            need: None,
            fetched: HashMap::new(),
            replies: Replies::default(),
            outcome: LineOutcome { kind, is_evident, ..LineOutcome::default() },
        }
    }

    pub fn supply(&mut self, text: Option<String>) {
        self.fetched.extend(self.need.take().map(|need| (need, text)));
    }

    pub fn finish(self, console: &Console, exit: bool) -> LineOutcome {
        let from = if self.outcome.replaced { 0 } else { self.start };
        let journal = console.recorded.journal().text()[from..].to_owned();
        let mut outcome =
            LineOutcome { journal, replies: self.replies.finish(), exit, ..self.outcome };
        if matches!(outcome.kind, Kind::Loose | Kind::Load) {
            let stored = serde_json::to_string(&console.loose).unwrap_or_default();
            outcome.effects.push(Effect::KeepLoose { stored });
        }
        outcome.pause = self.before.why_pause(&outcome, &Glance::new(console));
        outcome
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

impl Calendar for Page {
    fn day(&self, stamp: Option<&str>) -> String {
        self.surroundings.day(stamp)
    }

    fn spelt(&self, day: &str, language: &str) -> String {
        self.surroundings.spelt(day, language)
    }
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
            answer.unwrap_or_else(|| Err(say!("relay-gave-no-answer")));
        Ok(reached.map_err(|why| Refusal::new(Code::NoRelay, why))?)
    }

    fn spare_copy(&mut self) -> Result<Option<SpareCopy>, Halt> {
        Ok(self.fetch(Need::Copy)?.and_then(|json| serde_json::from_str(json).ok()))
    }

    fn read(&mut self, path: &str, beside: Option<&str>, form: &Form) -> Result<File, Halt> {
        let name = self.chosen(path, beside)?;
        let reading = reading(self.fetch(Need::reading(&name, form))?)?;
        Ok(File { identity: lowered(&name), reading })
    }

    fn write(&mut self, path: &str, _: Option<&str>, bytes: Vec<u8>) -> Result<(), Refusal> {
        self.ask(Effect::Download { name: file_name(path), bytes, media: Vec::new() })
    }

    fn save(&mut self, path: &str, _: Option<&str>, text: Vec<u8>) -> Result<(), Refusal> {
        let media = Vec::from_iter(named_in(&String::from_utf8_lossy(&text)));
        self.ask(Effect::Download { name: file_name(path), bytes: text, media })
    }

    fn hold_media(
        &mut self,
        sources: &[MediaSource],
        beside: &str,
    ) -> Result<Vec<Option<Held>>, Halt> {
        if let ([MediaSource::File(_, typed)], "") = (sources, beside) {
            self.chosen(typed, None)?;
        }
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
            return Err(Refusal::new(Code::Following, say!("another-tab-runs-hall")));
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
            return Err(Refusal::new(Code::Limit, say!("too-many-jobs", most = JOBS)));
        }
        self.ask(Effect::Job { job: PageJob::from(&job) })?;
        Ok(Reply::new(match job {
            Job::Ask(Question::Sim(_)) => say!("job-simulating"),
            Job::Ask(Question::Odds(_))
            | Job::Ask(Question::Chances(_))
            | Job::Ask(Question::Planner(_)) => say!("job-working-out"),
            Job::Print(_) => say!("job-making-pages"),
            Job::Export(_) => say!("job-making-file"),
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
        let lost = || Refusal::new(Code::BadFile, say!("kept-hall-unread"));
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

//! One typed line with all that it loads, a command at a time, so that it can pause between any two.

use std::rc::Rc;

use files::reader::Form;
use reply::{Code, Refusal, Reply};
use rules::limits;
use words::say;

use super::{Flow, Halt, Turn};
use crate::command::{self, At};

#[derive(Default)]
pub struct Running {
    /// The typed line, until it has been carried out.
    typed: Option<String>,
    /// The files being loaded, the innermost last.
    scripts: Vec<Script>,
    commands: u64,
    /// Why the scripts go no further.
    pub(crate) stop: Option<Refusal>,
    /// Whether it has changed this hall yet. Its further changes join the same step.
    pub(crate) has_changed: bool,
    pub(crate) exits: bool,
}

struct Script {
    name: String,
    identity: String,
    text: Rc<str>,
    /// What its summary must tell, since its replies may go unread.
    notes: Vec<String>,
    /// The bytes and the lines that are done.
    done: (usize, u64),
    ran: u64,
    refused: u64,
    /// A long script's replies can bury a refusal, so its summary names this line.
    first_refused: Option<u64>,
}

impl Running {
    pub(crate) fn new(line: &str, has_changed: bool) -> Self {
        Self { typed: Some(line.to_owned()), has_changed, ..Self::default() }
    }

    /// Adds to the summary of the file that is being loaded.
    pub(crate) fn remark(&mut self, note: String) {
        let notes = self.scripts.first_mut().map(|script| &mut script.notes);
        if let Some(notes) = notes.filter(|notes| notes.len() < limits::PLANNED_GAMES) {
            notes.push(note);
        }
    }

    /// The file that paths are relative to.
    pub(crate) fn file(&self) -> Option<&str> {
        self.scripts.last().map(|script| script.identity.as_str())
    }
}

impl Script {
    fn summary(self, stop: Option<&Refusal>) -> Reply {
        let (name, ran) = (self.name, self.ran);
        let refused = |code, message| Reply::refused(&Refusal::new(code, message), "");
        let reply = match (stop, self.first_refused) {
            (Some(stop), _) => refused(
                stop.code,
                say!("script-stopped", file = name, count = ran, why = &stop.message),
            ),
            (None, None) => Reply::new(say!("script-loaded", file = name, count = ran)),
            (None, Some(line)) => refused(
                Code::LoadFailed,
                say!(
                    "script-loaded-with-refusals",
                    file = name,
                    count = ran,
                    refused = self.refused,
                    line = line.to_string()
                ),
            ),
        };
        reply.and_each(self.notes)
    }
}

impl Turn<'_> {
    pub(crate) fn go_on(&mut self) -> Flow {
        if let Some(line) = self.run.typed.take() {
            let Ok(reply) = self.answer(&line) else {
                self.run.typed = Some(line);
                return Flow::Paused;
            };
            self.send(reply);
        }
        while let Some(depth) = self.run.scripts.len().checked_sub(1) {
            if self.host.wants_pause() {
                return Flow::Paused;
            }
            let script = &self.run.scripts[depth];
            let (text, (read, number)) = (Rc::clone(&script.text), script.done);
            let goes_on = self.run.stop.is_none() && !self.run.exits;
            let Some(line) = text[read..].split_inclusive('\n').next().filter(|_| goes_on) else {
                let summary =
                    self.run.scripts.pop().map(|script| script.summary(self.run.stop.as_ref()));
                self.send(summary);
                continue;
            };
            let is_command = !line.trim_start().starts_with('#') && !line.trim().is_empty();
            if is_command && self.run.commands == limits::LOAD_COMMANDS {
                let why = say!("script-too-long", limit = limits::LOAD_COMMANDS);
                self.run.stop = Some(Refusal::new(Code::Limit, why));
                continue;
            }
            let Ok(reply) = self.answer(line.trim_end_matches('\n')) else { return Flow::Paused };
            self.run.commands += u64::from(is_command);
            if depth == 0 && number % 256 == 0 {
                self.host.progress(read as f64 / text.len() as f64);
            }
            self.run.scripts[depth].done = (read + line.len(), number + 1);
            self.send(reply);
        }
        if self.run.exits { Flow::Exit } else { Flow::Continue }
    }

    /// Hands the host a reply to the line in hand.
    fn send(&mut self, reply: Option<Reply>) {
        let Some(mut reply) = reply else { return };
        if let Some(script) = self.run.scripts.last_mut() {
            script.ran += 1;
            if !reply.ok {
                script.refused += 1;
                script.first_refused.get_or_insert(script.done.1);
                reply.text = format!("{}:{}: {}", script.name, script.done.1, reply.text);
            }
        }
        self.host.reply(reply);
    }

    pub(crate) fn refuse_in_load(&self, command: &str) -> Result<(), Refusal> {
        match self.run.file() {
            Some(_) => {
                Err(Refusal::new(Code::NotInLoad, say!("not-from-a-script", command = command)))
            }
            None => Ok(()),
        }
    }

    /// Opens a script. Its own reply comes after those of its lines.
    pub(crate) fn load(&mut self, path: &At<String>) -> Result<(), Halt> {
        let name = path.value.clone();
        let refuse = |code, message| Err(Refusal::new(code, message).at(&path.span).into());
        if self.run.scripts.len() == limits::LOAD_DEPTH {
            return refuse(Code::Limit, say!("scripts-too-deep", depth = limits::LOAD_DEPTH));
        }
        let file = self.read(path, Form::Script)?;
        let (identity, note) = (file.identity, file.reading.note);
        let text = super::reading::text_of(file.reading.content)?;
        let text: Rc<str> = command::with_decks(&text).unwrap_or(text).into();
        let open = self.run.scripts.iter().map(|script| &script.identity);
        if open.chain(&self.console.script).any(|open| *open == identity) {
            return refuse(Code::LoadCycle, say!("script-loads-itself", name = name));
        }
        if text.starts_with("bingo-hall ") {
            return refuse(Code::BadFile, say!("script-is-a-saved-hall", name = name));
        }
        self.run.scripts.push(Script {
            name,
            identity,
            text,
            notes: note.into_iter().collect(),
            done: (0, 0),
            ran: 0,
            refused: 0,
            first_refused: None,
        });
        Ok(())
    }
}

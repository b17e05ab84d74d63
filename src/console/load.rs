//! Files that commands read and write, and `load`, which runs one.

use super::{Answer, File, Flow, Turn, at};
use crate::command::At;
use crate::reply::{Code, Refusal, Reply};
use crate::wording::{counted, grouped};
use crate::{encoding, limits};

/// The state of one `load`, with all that it loads.
#[derive(Default)]
pub struct Loading {
    /// The identities of the files being run, the innermost last.
    files: Vec<String>,
    commands: u64,
    /// Whether the limit on commands has stopped it.
    stopped: bool,
}

impl Loading {
    /// The file that paths are relative to.
    pub fn file(&self) -> Option<&str> {
        self.files.last().map(String::as_str)
    }
}

/// A script's, a card's or an import's bytes as text.
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, Refusal> {
    if bytes.len() > limits::FILE_BYTES {
        let message =
            format!("{name} is larger than the limit of {} MiB.", limits::FILE_BYTES >> 20);
        return Err(Refusal::new(Code::Limit, message));
    }
    // The page turns a workbook into text before the engine sees it.
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(text) = crate::import::workbook_text(bytes) {
        return text.map_err(|error| Refusal::new(Code::BadFile, error));
    }
    Ok(encoding::decode(bytes)?.into_owned())
}

impl Turn<'_> {
    pub(super) fn read(&mut self, path: &At<String>, most: usize) -> Result<File, Refusal> {
        self.host.read(&path.value, self.loading.file(), most).map_err(at(&path.span))
    }

    /// A file's identity and text.
    pub(super) fn read_text(&mut self, path: &At<String>) -> Result<(String, String), Refusal> {
        let file = self.read(path, limits::FILE_BYTES + 1)?;
        Ok((file.identity, text_of(&path.value, &file.bytes).map_err(at(&path.span))?))
    }

    pub(super) fn write(&mut self, path: &At<String>, bytes: Vec<u8>) -> Result<(), Refusal> {
        self.host.write(&path.value, self.loading.file(), bytes).map_err(at(&path.span))
    }

    pub(super) fn refuse_in_load(&self, command: &str) -> Result<(), Refusal> {
        match self.loading.file() {
            Some(_) => Err(Refusal::new(
                Code::NotInLoad,
                format!("`{command}` cannot run from a loaded file."),
            )),
            None => Ok(()),
        }
    }

    pub(super) fn load(&mut self, path: &At<String>) -> Answer {
        let name = &path.value;
        if self.loading.files.len() == limits::LOAD_DEPTH {
            let message = format!(
                "That passes the limit of {} files inside one another.",
                limits::LOAD_DEPTH
            );
            return Err(Refusal::new(Code::Limit, message).at(&path.span));
        }
        let (identity, text) = self.read_text(path)?;
        if self.loading.files.iter().chain(&self.console.script).any(|file| *file == identity) {
            let message =
                format!("{name} is already being loaded, so loading it again would be a cycle.");
            return Err(Refusal::new(Code::LoadCycle, message).at(&path.span));
        }
        if text.starts_with("bingo-hall ") {
            let message =
                format!("{name} is a saved hall, and not a script. To open it: restore {name}");
            return Err(Refusal::new(Code::BadFile, message).at(&path.span));
        }
        self.loading.files.push(identity);
        let (ran, refused) = self.run_lines(name, &text);
        self.loading.files.pop();

        let ran = counted(ran, "command");
        if self.loading.stopped {
            let limit = grouped(limits::LOAD_COMMANDS);
            let message = format!(
                "{name} was stopped after {ran}, at the limit of {limit} in one load. Those that ran stay."
            );
            Err(Refusal::new(Code::Limit, message))
        } else if refused > 0 {
            Err(Refusal::new(
                Code::LoadFailed,
                format!("Loaded {name}: {ran}, {} refused.", grouped(refused)),
            ))
        } else {
            Ok(Reply::new(format!("Loaded {name}: {ran}.")))
        }
    }

    /// Gives how many commands there were, and how many of them were refused.
    fn run_lines(&mut self, name: &str, text: &str) -> (u64, u64) {
        let (mut ran, mut refused) = (0, 0);
        for (line, number) in text.lines().zip(1u64..) {
            if line.trim_start().starts_with('#') || line.trim().is_empty() {
                continue;
            }
            self.loading.stopped |= self.loading.commands == limits::LOAD_COMMANDS;
            if self.loading.stopped || self.flow == Flow::Exit {
                break;
            }
            self.loading.commands += 1;
            let Some(mut reply) = self.answer(line) else { continue };
            ran += 1;
            if !reply.ok {
                refused += 1;
                reply.text = format!("{name}:{number}: {}", reply.text);
            }
            self.send(reply);
        }
        (ran, refused)
    }
}

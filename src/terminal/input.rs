//! Where lines come from: a prompt, a script or a pipe.

use std::io::{BufRead, Read};
use std::path::Path;

use engine::command;
use engine::console::{Console, Flow};
use files::reader::text_of;
use rules::limits;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;

use crate::host::Terminal;
use crate::paths;
use crate::warning::warn;

fn lines(name: &str, text: &str, console: &mut Console, terminal: &mut Terminal) {
    for (line, number) in text.lines().zip(1..) {
        if terminal.run(console, line, Some((name, number))) == Flow::Exit {
            break;
        }
    }
}

pub fn script(path: &Path, console: &mut Console, terminal: &mut Terminal) -> Result<(), String> {
    let name = path.to_string_lossy();
    let bytes = paths::read(path, &name, rules::limits::FILE_BYTES + 1)
        .map_err(|refusal| refusal.message)?;
    let (text, note) =
        text_of(&name, &bytes, &terminal.locale).map_err(|error| error.to_string())?;
    note.iter().for_each(|note| warn(note));
    let identity = paths::identity(path);
    // A script that is a pipe, as from `<(…)`, has no folder for its paths to start from.
    terminal.script = path.is_file().then(|| identity.clone());
    console.script = Some(identity);
    lines(&name, &text, console, terminal);
    Ok(())
}

/// Answers each line as it arrives, so that another program can hold a conversation.
pub fn piped(console: &mut Console, terminal: &mut Terminal) -> Result<(), String> {
    const NAME: &str = "standard input";
    let failed = |error| format!("Cannot read {NAME}: {error}");
    let mut input = std::io::stdin().lock();
    // UTF-16 cannot be cut into lines byte by byte.
    let is_utf16 = matches!(input.fill_buf().map_err(failed)?, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    loop {
        let mut bytes = Vec::new();
        let mut limited = input.by_ref().take(limits::FILE_BYTES as u64 + 1);
        let read = if is_utf16 {
            limited.read_to_end(&mut bytes)
        } else {
            limited.read_until(b'\n', &mut bytes)
        };
        if read.map_err(failed)? == 0 {
            return Ok(());
        }
        let text = match text_of(NAME, &bytes, &terminal.locale) {
            Ok((text, note)) => {
                note.iter().for_each(|note| warn(note));
                text
            }
            Err(error) if bytes.len() > limits::FILE_BYTES => return Err(error.to_string()),
            Err(_) => String::from_utf8_lossy(&bytes).into_owned(),
        };
        if text.lines().any(|line| terminal.run(console, line, None) == Flow::Exit) {
            return Ok(());
        }
    }
}

/// Lends the console to the line editor, for completion.
struct Helper<'a>(&'a mut Console);

impl rustyline::completion::Completer for Helper<'_> {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let completion = command::complete(self.0.recorded.hall().state(), &line[..cursor]);
        Ok((completion.kept.len(), completion.words.into_iter().map(|word| word + " ").collect()))
    }
}

impl rustyline::hint::Hinter for Helper<'_> {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Helper<'_> {}
impl rustyline::validate::Validator for Helper<'_> {}
impl rustyline::Helper for Helper<'_> {}

pub fn prompt(console: &mut Console, terminal: &mut Terminal) -> Result<(), String> {
    let failed = |error| format!("Cannot use the terminal: {error}");
    let config = rustyline::Config::builder()
        .auto_add_history(true)
        .completion_type(rustyline::CompletionType::List);
    let mut editor =
        rustyline::Editor::<Helper, DefaultHistory>::with_config(config.build()).map_err(failed)?;
    editor.set_helper(Some(Helper(console)));
    loop {
        let text = match editor.readline("bingo> ") {
            Ok(text) => text,
            // Ctrl-C drops the line, and not a hall that may be only in memory.
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(error) => return Err(failed(error)),
        };
        let Some(Helper(console)) = editor.helper_mut() else { return Ok(()) };
        if text.lines().any(|line| terminal.run(console, line, None) == Flow::Exit) {
            return Ok(());
        }
    }
}

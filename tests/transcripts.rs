//! Runs the transcripts, and those in the docs, through the real `bingo` program.
//!
//! A transcript is commands after `> `, each followed by its reply. It runs in a copy of `fixtures/`,
//! with `--json` if its name says so. `UPDATE_TRANSCRIPTS=1` writes the replies anew.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A command whose reply marks the end of the one before.
const DIVIDER: &str = "pause";
const DIVIDER_REPLY: &str = "works only in the page";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in files_in(from) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy(&path, &target);
        } else {
            fs::copy(&path, &target).unwrap();
        }
    }
}

fn replayed(transcript: &str, json: bool) -> String {
    let folder = tempfile::tempdir().unwrap();
    copy(Path::new("tests/fixtures"), folder.path());
    let commands: Vec<&str> =
        transcript.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    let mut bingo = Command::new(env!("CARGO_BIN_EXE_bingo"));
    bingo.args(json.then_some("--json")).current_dir(&folder).env("TZ", "UTC");
    let mut bingo = bingo.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let input: String = commands.iter().map(|command| format!("{command}\n{DIVIDER}\n")).collect();
    bingo.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = String::from_utf8(bingo.wait_with_output().unwrap().stdout).unwrap();

    let mut lines = output.lines();
    let mut text = String::new();
    for command in commands {
        text += &format!("> {command}\n");
        for line in lines.by_ref().take_while(|line| !line.contains(DIVIDER_REPLY)) {
            text += &format!("{}\n", line.trim_end());
        }
    }
    text
}

fn compare(path: &Path, written: &str, actual: &str) {
    if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
        return fs::write(path, actual).unwrap();
    }
    for ((written, actual), line) in written.lines().zip(actual.lines()).zip(1..) {
        assert_eq!(actual, written, "{}:{line}", path.display());
    }
    assert_eq!(actual.lines().count(), written.lines().count(), "{}", path.display());
}

#[test]
fn transcripts() {
    let paths = files_in(Path::new("tests/transcripts"));
    assert!(!paths.is_empty());
    for path in paths {
        let written = fs::read_to_string(&path).unwrap();
        compare(&path, &written, &replayed(&written, path.to_string_lossy().contains("json")));
    }
}

#[test]
fn examples_in_the_docs() {
    const FENCE: &str = "```transcript\n";
    let mut examples = 0;
    let pages = files_in(Path::new("docs")).into_iter().chain(["README.md".into()]);
    for path in pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let written = fs::read_to_string(&path).unwrap();
        let mut parts = written.split(FENCE);
        let mut actual = parts.next().unwrap().to_owned();
        for part in parts {
            let (example, rest) = part.split_once("```").unwrap();
            actual +=
                &format!("{FENCE}{}```{rest}", replayed(example, example.contains("{\"ok\"")));
            examples += 1;
        }
        compare(&path, &written, &actual);
    }
    assert!(examples > 0);
}

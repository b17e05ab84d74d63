//! Splitting a line into words.

use std::borrow::Cow;

use reply::{Code, Refusal, Span};
use words::say;

#[derive(Debug)]
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    /// A word in quotes is never a keyword.
    pub quoted: bool,
    pub span: Span,
}

impl Word<'_> {
    pub fn is(&self, keyword: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

const fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

/// Whether it is read as one word without quotes.
pub fn is_bare(text: &str) -> bool {
    !["", "#"].contains(&text) && !text.contains(|c| is_gap(c) || matches!(c, '"' | '“'))
}

/// The words before any comment.
pub fn split(line: &str) -> Result<Vec<Word<'_>>, Refusal> {
    let mut words = Vec::new();
    let mut end = 0;
    while let Some(gap) = line[end..].find(|c| !is_gap(c)) {
        let start = end + gap;
        let rest = &line[start..];
        let bare = &rest[..rest.find(is_gap).unwrap_or(rest.len())];
        if bare == "#" || words.is_empty() && bare.starts_with('#') {
            break;
        }
        // Phones and word processors type curly quotes.
        let word = match rest.chars().next() {
            Some('"') => in_quotes(line, start, '"', '"')?,
            Some('“') => in_quotes(line, start, '“', '”')?,
            _ => Word { text: bare.into(), quoted: false, span: start..start + bare.len() },
        };
        end = word.span.end;
        words.push(word);
    }
    Ok(words)
}

fn in_quotes(line: &str, start: usize, open: char, close: char) -> Result<Word<'_>, Refusal> {
    let inside = start + open.len_utf8();
    let mut text = String::new();
    let mut chars = line[inside..].char_indices().peekable();
    while let Some((place, c)) = chars.next() {
        if c == close && chars.next_if(|&(_, next)| next == close).is_none() {
            return Ok(Word {
                text: text.into(),
                quoted: true,
                span: start..inside + place + c.len_utf8(),
            });
        }
        text.push(c);
    }
    Err(Refusal::new(Code::Syntax, say!("quote-never-closed")).at(&(start..line.len())))
}

//! Files that commands read and write.

use files::media::{Held, MediaSource};
use files::reader::{Content, Form};
use reply::{Code, Refusal};
use words::say;

use super::{File, Halt, Turn, at};
use crate::command::At;

/// For a host that answers with another form than it was asked for.
pub fn misread() -> Refusal {
    Refusal::new(Code::BadFile, say!("file-misread"))
}

pub fn text_of(content: Content) -> Result<String, Refusal> {
    if let Content::Text(text) = content { Ok(text) } else { Err(misread()) }
}

impl Turn<'_> {
    /// A command reads before it changes anything, since it may have to wait and start again.
    pub(crate) fn read(&mut self, path: &At<String>, form: Form) -> Result<File, Halt> {
        self.host.read(&path.value, self.run.file(), &form).map_err(|halt| match halt {
            Halt::Refused(refusal) => refusal.at(&path.span).into(),
            Halt::Waiting => halt,
        })
    }

    pub(crate) fn write(&mut self, path: &At<String>, bytes: Vec<u8>) -> Result<(), Refusal> {
        self.host.write(&path.value, self.run.file(), bytes).map_err(at(&path.span))
    }

    /// Writes a saved hall or deck.
    pub(crate) fn write_saved(&mut self, path: &At<String>, text: Vec<u8>) -> Result<(), Refusal> {
        self.host.save(&path.value, self.run.file(), text).map_err(at(&path.span))
    }

    /// Has the host keep pictures and sounds, before any entry names them.
    pub(crate) fn hold_media(
        &mut self,
        sources: &[MediaSource],
        beside: &str,
    ) -> Result<Vec<Option<Held>>, Halt> {
        if sources.is_empty() { Ok(Vec::new()) } else { self.host.hold_media(sources, beside) }
    }
}

//! `--hall FILE`: a saved hall that is kept up to date, so that `restore` reads it too.
//!
//! Its pictures and sounds come straight after the first line, so that an entry is added without moving them.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use files::media::{Album, named_in};
use files::reader;
use hall::journal::{Flaw, Journal, RecordedHall};
use reply::Refusal;
use rules::checksum::Checksum;
use rules::variant::Variant;
use same_file::Handle;

use crate::paths;
use crate::warning::warn;

pub struct HallFile {
    path: PathBuf,
    file: File,
    /// Files that it has replaced. They stay locked, against a program that opened one a moment before.
    replaced: Vec<File>,
    album: Album,
    stored: Stored,
    /// The file's length and time after the last write.
    stamp: Option<(u64, SystemTime)>,
    /// Whether it has been written since the last wait for the disk.
    is_unsynced: bool,
    /// Whether its bytes are not quite the journal's, so that nothing can be added to them.
    is_untidy: bool,
}

/// How much of the journal's text is on the disk, and enough to know a copy of that file.
#[derive(Default)]
struct Stored {
    length: usize,
    checksum: Checksum,
    end_line: String,
}

impl Stored {
    fn catch_up(&mut self, journal: &Journal) {
        if journal.text().len() < self.length {
            *self = Self::default();
        }
        self.checksum = self.checksum.after(&journal.text()[self.length..]);
        (self.length, self.end_line) = (journal.text().len(), journal.ending(""));
    }

    fn matches(&self, bytes: &[u8], album: &Album) -> bool {
        let (header, rest) = after_header(bytes);
        let entries = album.lines().try_fold(rest, |rest, line| rest.strip_prefix(line.as_bytes()));
        let entries = entries.and_then(|entries| entries.strip_suffix(self.end_line.as_bytes()));
        entries.is_some_and(|entries| Checksum::of(header).after(entries) == self.checksum)
    }
}

fn after_header(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1))
}

fn whole_file(journal: &Journal, album: &Album) -> Vec<u8> {
    let saved = journal.saved();
    let (header, rest) = after_header(saved.as_bytes());
    let parts = [header].into_iter().chain(album.lines().map(str::as_bytes)).chain([rest]);
    parts.collect::<Vec<_>>().concat()
}

fn stamp(file: &File) -> Option<(u64, SystemTime)> {
    let metadata = file.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

impl HallFile {
    pub fn open(path: &Path) -> Result<(RecordedHall, Self), String> {
        let name = path.display();
        let failed = |error: io::Error| format!("Cannot open {name}: {error}.");
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(failed)?;
        if !file.metadata().map_err(failed)?.is_file() {
            return Err(format!("Cannot keep a hall in {name}: it is not an ordinary file."));
        }
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                format!("{name} is open in another bingo. Close that one first.")
            }
            TryLockError::Error(error) => failed(error),
        })?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(failed)?;

        let mut album = Album::default();
        let recorded = if bytes.is_empty() {
            RecordedHall::new(Variant::default())
        } else {
            recover(path, &album.sift(&bytes))?
        };
        let journal = recorded.journal();
        let album = album.named_in(journal.text());
        if album.count() < named_in(journal.text()).len() {
            warn(&format!("Some pictures or sounds of {name} are missing or damaged."));
        }
        let mut hall_file = Self {
            album,
            path: path.into(),
            stamp: stamp(&file),
            file,
            replaced: Vec::new(),
            stored: Stored::default(),
            is_unsynced: false,
            is_untidy: false,
        };
        if bytes == whole_file(journal, &hall_file.album) {
            hall_file.stored.catch_up(journal);
        } else {
            // On a full disk the hall can still be looked at, and its next change tries again.
            hall_file.is_untidy = hall_file.replace(journal).is_err();
        }
        Ok((recorded, hall_file))
    }

    pub const fn album(&self) -> &Album {
        &self.album
    }

    /// Writes the file anew if it lacks any of these.
    pub fn add_media(&mut self, journal: &Journal, media: &Album) -> Result<(), Refusal> {
        match (media.count() > 0).then(|| self.album.joined(media)) {
            Some(album) if album.count() > self.album.count() => self.replace_with(journal, album),
            _ => Ok(()),
        }
    }

    /// Writes more lines in place of the end line. If they do not fit, the file is left as the journal is.
    pub fn store(&mut self, journal: &Journal, more: &str) -> Result<(), Refusal> {
        if self.is_untidy || !self.is_unsynced && !self.is_untouched() {
            self.replace(journal)?;
        }
        self.is_unsynced = true;
        let written = self.write_ending(journal, more);
        if written.is_err() || more.is_empty() {
            // This needs no more room than the file had before.
            let end = self.write_ending(journal, "").and_then(|()| self.file.stream_position());
            self.is_untidy = end.and_then(|end| self.file.set_len(end)).is_err();
        }
        written.map_err(|error| paths::write_failed(&self.path, &error))
    }

    fn write_ending(&mut self, journal: &Journal, more: &str) -> io::Result<()> {
        let media: usize = self.album.lines().map(str::len).sum();
        self.file.seek(SeekFrom::Start((media + journal.text().len()) as u64))?;
        self.file.write_all(journal.ending(more).as_bytes())
    }

    /// Waits until all that was stored is on the disk, under the hall's name.
    pub fn sync(&mut self, journal: &Journal) -> Result<(), Refusal> {
        if std::mem::take(&mut self.is_unsynced) {
            self.stamp = stamp(&self.file);
            paths::sync(&self.file).map_err(|error| paths::write_failed(&self.path, &error))?;
            self.stored.catch_up(journal);
        }
        if self.is_untouched() { Ok(()) } else { self.replace(journal) }
    }

    /// Sync clients and editors swap files or write over them, and what is appended then would be lost.
    fn is_untouched(&self) -> bool {
        let held = self.file.try_clone().and_then(Handle::from_file);
        held.is_ok_and(|held| Handle::from_path(&self.path).is_ok_and(|named| named == held))
            && stamp(&self.file) == self.stamp
    }

    /// Copies what another program has put in the hall's place, unless it is the same.
    fn set_other_aside(&self) -> io::Result<()> {
        if self.is_untouched() || !self.path.is_file() {
            return Ok(());
        }
        let other = std::fs::read(&self.path)?;
        if !self.stored.matches(&other, &self.album) {
            let mut aside = self.path.with_added_extension("replaced");
            let mut copies = 1;
            while aside.exists() {
                copies += 1;
                aside = self.path.with_added_extension(format!("replaced-{copies}"));
            }
            paths::replace(&aside, &other)?;
            let (name, aside) = (self.path.display(), aside.display());
            warn(&format!("Another program replaced {name}. Its file is now {aside}."));
        }
        Ok(())
    }

    fn replace(&mut self, journal: &Journal) -> Result<(), Refusal> {
        self.replace_with(journal, self.album.clone())
    }

    pub fn replace_with(&mut self, journal: &Journal, album: Album) -> Result<(), Refusal> {
        if self.is_unsynced {
            self.stamp = stamp(&self.file);
        }
        self.set_other_aside().map_err(|error| paths::write_failed(&self.path, &error))?;
        let written = paths::replace_open(&self.path, &whole_file(journal, &album), |new| {
            self.replaced.clear();
            new.try_clone().map(|new| self.file = new)
        });
        let file = written.map_err(|error| paths::write_failed(&self.path, &error))?;
        self.replaced.push(std::mem::replace(&mut self.file, file));
        if self.replaced.len() > 8 {
            self.replaced.remove(0);
        }
        (self.album, self.stored, self.stamp) = (album, Stored::default(), stamp(&self.file));
        (self.is_unsynced, self.is_untidy) = (false, false);
        self.stored.catch_up(journal);
        Ok(())
    }
}

/// A crash can tear only the end of the file. Damage anywhere else is left for the user to judge.
fn recover(path: &Path, bytes: &[u8]) -> Result<RecordedHall, String> {
    let damage = match RecordedHall::open(&reader::saved_hall(bytes)) {
        Ok(recorded) => return Ok(recorded),
        Err(damage) => damage,
    };
    let name = path.display();
    let lines = bytes.trim_ascii_end().split(|&byte| byte == b'\n').count();
    let is_torn = damage.flaw == Flaw::Cut || damage.flaw == Flaw::Damaged && damage.line >= lines;
    let line = damage.line;
    let mut refusal = format!("{name}, {damage}. It has been left as it is.");
    match damage.into_intact() {
        Some(recorded) if is_torn => {
            warn(&format!("{name} was cut short at line {line}. All before that is recovered."));
            return Ok(recorded);
        }
        Some(_) => refusal += " To open its intact part, use `salvage` in another hall.",
        None => {}
    }
    Err(refusal)
}

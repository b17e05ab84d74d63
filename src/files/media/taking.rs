//! Users' pictures and sounds on their way into an album. The page has the browser for this.

use std::thread::{Builder, scope};

use super::scaling::scaled;
use super::{Album, Held, Media, MediaError, MediaKind, MediaSource};

/// Each has a thread, and may hold hundreds of megabytes of pixels.
const AT_ONCE: usize = 4;

struct UsersFile<'a> {
    kind: MediaKind,
    name: &'a str,
    bytes: Vec<u8>,
}

impl UsersFile<'_> {
    fn taken(&self) -> Result<Media, MediaError> {
        let Self { kind, name, ref bytes } = *self;
        super::weigh(&[(kind, name.to_owned(), bytes.len() as u64)])?;
        let bytes = match kind {
            MediaKind::Picture => scaled(bytes).map_err(|_| kind.denied(name, bytes))?,
            MediaKind::Sound => bytes.clone(),
        };
        Media::new(kind, name, bytes)
    }
}

fn taken_together(files: &[Option<UsersFile>]) -> Vec<Option<Result<Media, MediaError>>> {
    scope(|scope| {
        let threads = Vec::from_iter(files.iter().map(|file| {
            let file = file.as_ref()?;
            Some((file, Builder::new().spawn_scoped(scope, || file.taken())))
        }));
        let taken = threads.into_iter().map(|started| {
            let (file, thread) = started?;
            // Where a thread cannot be started, this one does its work.
            Some(thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(|| file.taken()))
        });
        taken.collect()
    })
}

impl Album {
    /// What it holds for each source. `read` gives a file, or nothing for a song that is not there.
    pub fn hold<E: From<MediaError>>(
        &mut self,
        sources: &[MediaSource],
        mut read: impl FnMut(MediaKind, &str, bool) -> Result<Option<Vec<u8>>, E>,
    ) -> Result<Vec<Option<Held>>, E> {
        let (mut held, mut unfit) = (Vec::new(), Vec::new());
        for sources in sources.chunks(AT_ONCE) {
            let files = sources.iter().map(|source| {
                let (kind, name, may_lack) = match source {
                    MediaSource::Id(_) => return Ok(None),
                    MediaSource::File(kind, name) => (*kind, name, false),
                    MediaSource::Song(name) => (MediaKind::Sound, name, true),
                };
                Ok(read(kind, name, may_lack)?.map(|bytes| UsersFile { kind, name, bytes }))
            });
            let files = files.collect::<Result<Vec<_>, E>>()?;
            for (source, taken) in sources.iter().zip(taken_together(&files)) {
                match (source, taken) {
                    (MediaSource::Id(id), _) => held.push(self.held(id)),
                    (_, None) => held.push(None),
                    (_, Some(Ok(media))) => {
                        held.push(Some((media.id.clone(), media.bytes.len() as u64, None)));
                        self.extend([media]);
                    }
                    (_, Some(Err(error @ MediaError::TooLarge(..)))) => return Err(error.into()),
                    (_, Some(Err(error))) => unfit.push(error),
                }
            }
        }
        MediaError::check(unfit)?;
        Ok(held)
    }
}

#[cfg(test)]
#[test]
fn a_samsung_recording_is_a_sound() {
    let bytes = b"\0\0\0\x18ftyp3gp4\0\0\0\0isom3gp4".to_vec();
    assert!(UsersFile { kind: MediaKind::Sound, name: "Voice 001.m4a", bytes }.taken().is_ok());
}

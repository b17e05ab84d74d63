//! Reading and writing the user's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use reply::{Code, Refusal};
use words::wording::{cited, suggestion};

/// A path as typed, from the folder of the file `beside`.
pub fn resolve(path: &str, beside: Option<&str>) -> PathBuf {
    beside
        .and_then(|file| Path::new(file).parent())
        .map_or_else(|| path.into(), |folder| folder.join(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The same for every path that leads to a file.
pub fn identity(path: &Path) -> String {
    fs::canonicalize(path).unwrap_or_else(|_| path.into()).to_string_lossy().into_owned()
}

/// Reads until it has `most` bytes.
pub fn read(path: &Path, name: &str, most: usize) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    read_pieces(path, name, |piece| {
        bytes.extend_from_slice(piece);
        bytes.len() >= most
    })?;
    Ok(bytes)
}

/// Reads until `take` has had enough.
pub fn read_pieces(
    path: &Path,
    name: &str,
    mut take: impl FnMut(&[u8]) -> bool,
) -> Result<(), Refusal> {
    let read = File::open(path).and_then(|file| {
        // A saved hall has no limit, but a device has no end.
        let most = if file.metadata()?.is_file() { u64::MAX } else { 1 << 30 };
        let (mut file, mut piece) = (file.take(most), Vec::new());
        while file.by_ref().take(1 << 20).read_to_end(&mut piece)? > 0 && !take(&piece) {
            piece.clear();
        }
        Ok(())
    });
    match read {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let entries = fs::read_dir(folder_of(path)).into_iter().flatten().flatten().take(2000);
            let names: Vec<String> =
                entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
            let near = suggestion(
                &path.file_name().unwrap_or_default().to_string_lossy(),
                names.iter().map(String::as_str),
            );
            Err(Refusal::new(
                Code::FileNotFound,
                format!("There is no file {}.{near}", cited(name)),
            ))
        }
        Err(error) => {
            Err(Refusal::new(Code::BadFile, format!("Cannot read {}: {error}.", cited(name))))
        }
    }
}

/// The names of a folder's files, without the folders in it.
pub fn names_in(folder: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.path().is_file())
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
}

pub fn write_failed(path: &Path, error: &io::Error) -> Refusal {
    Refusal::new(Code::WriteFailed, format!("Cannot write {}: {error}.", path.display()))
}

/// Writes a file that a command names. A hall that a `bingo` is keeping is not written over.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Refusal> {
    let written = match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => fs::write(path, bytes),
        Ok(_)
            if File::open(path)
                .is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))) =>
        {
            Err(io::Error::other("it is an open hall, which is saved with each change"))
        }
        _ => replace(path, bytes).map(drop),
    };
    written.map_err(|error| write_failed(path, &error))
}

/// Waits for the disk. On macOS this asks for more than a network share gives, so there it asks for less.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_data();
    #[cfg(unix)]
    if cfg!(target_os = "macos") && synced.is_err() {
        return Ok(rustix::fs::fsync(file)?);
    }
    synced
}

/// Puts a whole new file in place, or leaves the old one. The new one is returned, locked.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<File> {
    replace_open(path, bytes, |_| Ok(()))
}

/// On FAT, Windows does not replace a file that is open. `let_go` then trades the old one for the new.
pub fn replace_open(
    path: &Path,
    bytes: &[u8],
    let_go: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<File> {
    // A link stays a link, also when its target has gone.
    let target =
        fs::canonicalize(path).or_else(|_| fs::read_link(path).map(|to| folder_of(path).join(to)));
    let path = target.unwrap_or_else(|_| path.into());
    let draft = path.with_added_extension(format!("{}.part", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        // Some file systems have no locks, and a file can still be saved on them.
        let _ = file.try_lock();
        file.write_all(bytes)?;
        if let Ok(old) = fs::metadata(&path) {
            file.set_permissions(old.permissions())?;
        }
        sync(&file)?;
        fs::rename(&draft, &path).or_else(|error| match cfg!(windows) {
            true => let_go(&file).and_then(|()| fs::rename(&draft, &path)),
            false => Err(error),
        })?;
        // The new name must reach the disk too. Windows cannot open a folder, and has no need.
        if let Ok(folder) = File::open(folder_of(&path)) {
            let _ = folder.sync_all();
        }
        Ok(file)
    });
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

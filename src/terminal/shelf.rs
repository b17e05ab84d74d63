//! Where the terminal keeps replaced halls, and choices for imports: beside the hall's file, or else in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use engine::console::KeptHall;
use reply::Refusal;

use crate::paths;

pub enum Shelf {
    Memory {
        halls: BTreeMap<u32, (KeptHall, Vec<u8>)>,
        imports: String,
    },
    /// Holds `1.bingo`, a saved hall, and `1.json`, its line in the list, and so on.
    Folder(PathBuf),
}

const IMPORTS: &str = "imports.json";

fn file(folder: &Path, number: u32, extension: &str) -> PathBuf {
    folder.join(format!("{number}.{extension}"))
}

impl Shelf {
    pub fn new(hall: Option<&Path>) -> Self {
        hall.map_or(Self::Memory { halls: BTreeMap::new(), imports: String::new() }, |path| {
            Self::Folder(path.with_added_extension("kept"))
        })
    }

    pub fn import_memory(&self) -> String {
        match self {
            Self::Memory { imports, .. } => imports.clone(),
            Self::Folder(folder) => fs::read_to_string(folder.join(IMPORTS)).unwrap_or_default(),
        }
    }

    pub fn keep_import_memory(&mut self, memory: String) {
        match self {
            Self::Memory { imports, .. } => *imports = memory,
            Self::Folder(folder) => {
                let _ = fs::create_dir_all(&*folder);
                let _ = paths::write(&folder.join(IMPORTS), memory.as_bytes());
            }
        }
    }

    pub fn list(&self) -> Vec<KeptHall> {
        let folder = match self {
            Self::Memory { halls, .. } => {
                return halls.values().map(|(hall, _)| hall.clone()).collect();
            }
            Self::Folder(folder) => folder,
        };
        let names =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let mut numbers: Vec<u32> =
            names.filter_map(|name| name.to_str()?.strip_suffix(".bingo")?.parse().ok()).collect();
        numbers.sort_unstable();
        let listed = |number| {
            let line = fs::read(file(folder, number, "json"))
                .ok()
                .and_then(|json| serde_json::from_slice(&json).ok());
            let unknown = || KeptHall {
                number,
                title: format!("Hall {number}"),
                summary: "a saved hall".into(),
                changed: String::new(),
            };
            KeptHall { number, ..line.unwrap_or_else(unknown) }
        };
        numbers.into_iter().map(listed).collect()
    }

    pub fn read(&self, number: u32) -> Result<Vec<u8>, Refusal> {
        match self {
            Self::Memory { halls, .. } => {
                Ok(halls.get(&number).map(|(_, saved)| saved.clone()).unwrap_or_default())
            }
            Self::Folder(folder) => {
                let path = file(folder, number, "bingo");
                paths::read(&path, &path.to_string_lossy(), usize::MAX)
            }
        }
    }

    pub fn keep(&mut self, hall: KeptHall, saved: Vec<u8>) -> Result<(), Refusal> {
        match self {
            Self::Memory { halls, .. } => drop(halls.insert(hall.number, (hall, saved))),
            Self::Folder(folder) => {
                fs::create_dir_all(&*folder)
                    .map_err(|error| paths::write_failed(folder, &error))?;
                paths::write(&file(folder, hall.number, "bingo"), &saved)?;
                // The hall is kept now. Without its line, it is listed by its number.
                let line = serde_json::to_vec(&hall).unwrap_or_default();
                let _ = paths::write(&file(folder, hall.number, "json"), &line);
            }
        }
        Ok(())
    }

    pub fn discard(&mut self, number: u32) -> Result<(), Refusal> {
        match self {
            Self::Memory { halls, .. } => drop(halls.remove(&number)),
            Self::Folder(folder) => {
                let path = file(folder, number, "bingo");
                fs::remove_file(&path).map_err(|error| paths::write_failed(&path, &error))?;
                // A list line without its hall is never read.
                let _ = fs::remove_file(file(folder, number, "json"));
            }
        }
        Ok(())
    }
}

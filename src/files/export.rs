//! A spreadsheet that the host has asked for.

use reply::Reply;
use rules::spreadsheet::{self, Value};
use rules::variant::Variant;
use serde::{Deserialize, Serialize};
use words::say;

use crate::import::{self, Entry};

#[derive(Debug, Serialize, Deserialize)]
pub struct ExportJob {
    pub file: String,
    /// What it holds, in a word or two.
    pub name: String,
    pub contents: Contents,
    /// What to tell the host afterwards.
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Contents {
    Cards(Variant, Vec<Entry>),
    Rows(Vec<Vec<Value>>),
}

impl ExportJob {
    pub fn reply(&self) -> Reply {
        wrote(&self.name, &self.file).and_each(self.notes.clone())
    }
}

impl Contents {
    pub fn csv(self) -> Vec<u8> {
        match self {
            Self::Cards(variant, entries) => import::export(variant, &entries),
            Self::Rows(rows) => spreadsheet::csv(rows),
        }
    }
}

pub fn wrote(name: &str, file: &str) -> Reply {
    Reply::new(say!("export-was-written", name = name, file = file))
}

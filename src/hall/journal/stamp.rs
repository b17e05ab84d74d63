//! When something was entered.

use std::fmt;

use serde::{Serialize, Serializer};

/// A moment in UTC, to the second, as the host's clock wrote it: `2026-03-14T19:05:09Z`.
///
/// It is only carried here. Each host writes and reads it with its own library: jiff, or `Date`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp([u8; 20]);

impl Stamp {
    /// Stands in where a clock gives nonsense, which must not stop a game.
    pub const UNKNOWN: Self = Self(*b"1970-01-01T00:00:00Z");

    pub fn parse(text: &str) -> Option<Self> {
        let bytes: [u8; 20] = text.as_bytes().try_into().ok()?;
        bytes.iter().all(u8::is_ascii_graphic).then_some(Self(bytes))
    }
}

impl Serialize for Stamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(std::str::from_utf8(&self.0).unwrap_or_default())
    }
}

//! Whom an evening is for, as the room's screen and the books show it. Its name is the hall's title.

use rules::colour::Colour;
use rules::deck::MediaId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cause {
    pub logo: Option<Picture>,
    pub colour: Option<Colour>,
    /// One line.
    pub house_rules: Option<String>,
    pub sponsors: Vec<Picture>,
}

/// Under this key, a saved hall knows to carry the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    pub picture: MediaId,
}

impl Cause {
    pub fn pictures(&self) -> impl Iterator<Item = &MediaId> {
        self.logo.iter().chain(&self.sponsors).map(|each| &each.picture)
    }
}

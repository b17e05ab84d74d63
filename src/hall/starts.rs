//! Ready-made games, as each country plays them.

use rules::variant::Variant;
use words::say;

use crate::{Rules, StageRules};

pub struct Start {
    pub title: fn() -> String,
    pub variant: Variant,
    /// Each round's patterns.
    rounds: &'static [&'static [&'static str]],
}

/// The first of each variant is how that is usually played.
pub const STARTS: [Start; 4] = [
    Start {
        title: || say!("start-british"),
        variant: Variant::Ball90,
        rounds: &[&["line"], &["double-line"], &["full-house"]],
    },
    Start {
        title: || say!("start-tambola"),
        variant: Variant::Ball90,
        rounds: &[&[
            "early-five",
            "top-line",
            "middle-line",
            "bottom-line",
            "four-corners",
            "full-house",
        ]],
    },
    Start {
        title: || say!("start-loto"),
        variant: Variant::Ball90,
        rounds: &[&["line"], &["double-line"], &["full-house"]],
    },
    Start {
        title: || say!("start-tombola"),
        variant: Variant::Ball90,
        rounds: &[
            &["two-in-a-row"],
            &["three-in-a-row"],
            &["four-in-a-row"],
            &["line"],
            &["full-house"],
        ],
    },
];

impl Start {
    pub fn rules(&self) -> Rules {
        let stages = self.rounds.iter().flat_map(|round| round.iter().zip(0..));
        Rules::of(
            stages
                .map(|(name, place)| StageRules { and: place > 0, ..StageRules::new(name) })
                .collect(),
        )
    }
}

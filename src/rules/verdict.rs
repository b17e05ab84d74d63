//! What the judge says of a claim.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Win,
    /// Complete, but before a late phone or book came, or without the last ball under the last-number rule.
    Late,
    NoWin,
    NotInPlay,
}

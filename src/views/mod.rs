//! What the page draws. Lists come a page at a time, so that no call serialises a large hall.
//!
//! Sets of cells are bits, with cells numbered down each column from the left.

mod audience;
mod card;
mod desk;
mod fundraiser;
mod import;
mod interlude;
mod lists;
mod live;
mod paper;
mod preview;
mod progress;
mod room;
mod rules;

use serde::Serialize;

pub use audience::audience;
pub use card::{CardView, DeckView, GameShape, loose};
pub use desk::desk;
pub use fundraiser::{door, show, takings};
pub use import::import;
pub use lists::{cards, history, players};
pub use live::{invitation, letter, lobby};
pub use paper::{batches, links, sold, unprinted};
pub use preview::preview;
pub use progress::play_for;
pub use rules::{PatternView, decks, patterns, programme, starts};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Paged<T> {
    items: Vec<T>,
    /// Counted from 0.
    page: usize,
    pages: usize,
    total: usize,
}

impl<T> Paged<T> {
    /// `from(n)` gives the items after the first `n`. A page past the end becomes the last.
    fn new<I: Iterator<Item = T>>(
        total: usize,
        size: usize,
        page: usize,
        from: impl FnOnce(usize) -> I,
    ) -> Self {
        let pages = total.div_ceil(size).max(1);
        let page = page.min(pages - 1);
        Self { items: from(page * size).take(size).collect(), page, pages, total }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

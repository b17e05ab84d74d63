//! The kernels' memory: rows of bytes, with a lane for each card or game.

use std::ops::{Index, IndexMut};

/// Cards that are dealt at once. A lane's number fits a byte, which spares the bounds checks.
pub const LANES: usize = 256;
/// Orders of calls that are shuffled at once.
pub const ORDERS: usize = 128;
/// A row has room for a vector that starts in its last lane.
const STRIDE: usize = LANES + 32;
const ROWS: usize = 128;

pub type Row = [u8; STRIDE];
/// For calls that may not fit a byte.
pub type WideRow = [u16; ORDERS];

/// A vector's worth of a row.
pub trait Lanes {
    fn lanes<const N: usize>(&self, first: u8) -> &[u8; N];
    fn lanes_mut<const N: usize>(&mut self, first: u8) -> &mut [u8; N];
}

impl Lanes for Row {
    #[inline(always)]
    fn lanes<const N: usize>(&self, first: u8) -> &[u8; N] {
        self[first.into()..].first_chunk().expect("a vector ends within its row")
    }

    #[inline(always)]
    fn lanes_mut<const N: usize>(&mut self, first: u8) -> &mut [u8; N] {
        self[first.into()..].first_chunk_mut().expect("a vector ends within its row")
    }
}

/// Enough rows for every ball and a circuit's work. An index wraps, in place of a bounds check.
#[repr(align(32))]
pub struct Rows([Row; ROWS]);

impl Rows {
    pub fn new() -> Box<Self> {
        Box::new(Self([[0; _]; _]))
    }

    #[inline(always)]
    pub fn rows(&self, first: usize, count: usize) -> &[Row] {
        self.0.get(first..first + count).unwrap_or_default()
    }

    /// `N` rows from `first`, each starting at `lane`. They lie at fixed distances from one address,
    /// which saves an addition on every load and store.
    #[inline(always)]
    pub fn window<const N: usize>(&mut self, first: usize, lane: u8) -> &mut [Row; N] {
        let start = first.min(ROWS - N - 1) * STRIDE + usize::from(lane);
        let bytes = &mut self.0.as_flattened_mut()[start..start + N * STRIDE];
        bytes.as_chunks_mut().0.first_chunk_mut().expect("these are N rows")
    }
}

impl Index<usize> for Rows {
    type Output = Row;

    #[inline(always)]
    fn index(&self, row: usize) -> &Row {
        &self.0[row % ROWS]
    }
}

impl IndexMut<usize> for Rows {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut Row {
        &mut self.0[row % ROWS]
    }
}

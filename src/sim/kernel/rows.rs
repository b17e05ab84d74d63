//! The kernels' memory: rows of bytes, with a lane for each card or game.

use std::ops::{Index, IndexMut};

/// Cards that are dealt at once. A lane's number fits a byte, which spares the bounds checks.
pub const LANES: usize = 256;
/// Orders of calls that are shuffled at once.
pub const ORDERS: usize = 128;
/// Room for a vector that starts in the last lane.
const OVERHANG: usize = 32;
const ROWS: usize = 128;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Row(pub [u8; LANES + OVERHANG]);

impl Row {
    #[inline(always)]
    pub fn lanes<const N: usize>(&self, first: u8) -> &[u8; N] {
        self.0[first.into()..].first_chunk().expect("a vector ends within the overhang")
    }

    #[inline(always)]
    pub fn lanes_mut<const N: usize>(&mut self, first: u8) -> &mut [u8; N] {
        self.0[first.into()..].first_chunk_mut().expect("a vector ends within the overhang")
    }
}

/// Enough rows for every ball and a circuit's work. An index wraps, in place of a bounds check.
pub struct Rows([Row; ROWS]);

impl Rows {
    pub fn new() -> Box<Self> {
        Box::new(Self([Row([0; _]); _]))
    }

    /// `N` neighbouring rows, which the kernels then reach from one address.
    #[inline(always)]
    pub fn run<const N: usize>(&mut self, first: usize) -> &mut [Row; N] {
        self.0[first..].first_chunk_mut().expect("no game has this many balls or cells")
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

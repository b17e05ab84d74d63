//! Ways side by side in vectors, since every call measures every card against them.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use crate::cell::CellSet;

/// The last four are filled up with a way that needs every bit, which is never the nearest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ways(Vec<[u32; 4]>);

impl Ways {
    /// How many cells the nearest way lacks, or 255 if there is none.
    #[inline(always)]
    pub fn fewest_missing<S: Simd>(&self, simd: S, marks: CellSet) -> u8 {
        let (unmarked, mut fewest) = (u32x4::splat(simd, !marks.0), u32x4::splat(simd, 255));
        for ways in self.0.as_slice() {
            fewest = fewest.min((u32x4::load_array_ref(simd, ways) & unmarked).count_ones());
        }
        fewest.reduce_min() as u8
    }

    /// The cells of which any one would complete a way.
    #[inline(always)]
    pub fn last_cells<S: Simd>(&self, simd: S, marks: CellSet) -> CellSet {
        let (unmarked, one) = (u32x4::splat(simd, !marks.0), u32x4::splat(simd, 1));
        let (none, mut cells) = (u32x4::splat(simd, 0), u32x4::splat(simd, 0));
        for ways in self.0.as_slice() {
            let missing = u32x4::load_array_ref(simd, ways) & unmarked;
            cells |= missing.count_ones().simd_eq(one).select(missing, none);
        }
        CellSet(cells[0] | cells[1] | cells[2] | cells[3])
    }
}

impl FromIterator<CellSet> for Ways {
    fn from_iter<I: IntoIterator<Item = CellSet>>(ways: I) -> Self {
        let mut ways: Vec<u32> = ways.into_iter().map(|way| way.0).collect();
        ways.resize(ways.len().next_multiple_of(4), u32::MAX);
        Self(ways.as_chunks().0.to_vec())
    }
}

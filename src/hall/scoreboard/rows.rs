//! Rows of values with one for each seat of a page, in blocks that are compared at once.

use std::ops::Range;

pub const BLOCK: usize = 16;

#[derive(Clone, Debug)]
pub struct Rows<T> {
    /// Row after row. Rows that are narrower than a block share one, so a page of one card is small.
    blocks: Vec<[T; BLOCK]>,
    count: usize,
    /// A power of two.
    width: usize,
    /// What stands where there is no seat.
    blank: T,
}

impl<T: Copy> Rows<T> {
    pub fn new(count: usize, seats: usize, blank: T) -> Self {
        let width = seats.next_power_of_two();
        Self { blocks: vec![[blank; BLOCK]; (count * width).div_ceil(BLOCK)], count, width, blank }
    }

    #[inline(always)]
    pub fn get(&self, row: usize, place: usize) -> T {
        let at = row * self.width + place;
        self.blocks.as_slice()[at / BLOCK][at % BLOCK]
    }

    #[inline(always)]
    pub fn at(&mut self, row: usize, place: usize) -> &mut T {
        let at = row * self.width + place;
        &mut self.blocks.as_mut_slice()[at / BLOCK][at % BLOCK]
    }

    /// The block that has a place's value.
    #[inline(always)]
    pub fn block(&self, row: usize, place: usize) -> &[T; BLOCK] {
        &self.blocks.as_slice()[(row * self.width + place) / BLOCK]
    }

    /// Of a bit for each value in one of a row's blocks, those of that row alone.
    #[inline(always)]
    pub const fn own(&self, row: usize, bits: u32) -> u32 {
        if self.width < BLOCK {
            bits >> (row * self.width % BLOCK) & ((1 << self.width) - 1)
        } else {
            bits
        }
    }

    /// In rows of so many seats, moves those after `places` to leave room for `count` in their stead.
    pub fn splice(&mut self, seats: usize, places: &Range<usize>, count: usize) {
        let after = seats - places.len() + count;
        if after > self.width {
            let wider = Self::new(self.count, after, self.blank);
            let old = std::mem::replace(self, wider);
            let rows = self.blocks.as_flattened_mut().chunks_mut(self.width);
            for (row, was) in rows.zip(old.blocks.as_flattened().chunks(old.width)).take(old.count)
            {
                row[..old.width].copy_from_slice(was);
            }
        }
        // Most cards come at the end, where nothing has to move.
        if places.start < seats {
            for row in self.blocks.as_flattened_mut().chunks_mut(self.width).take(self.count) {
                row.copy_within(places.end..seats, places.start + count);
                row[after..].fill(self.blank);
            }
        }
    }
}

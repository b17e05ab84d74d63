//! Counts the sets of marks that win.

/// A word of the bit set holds the sets that differ only in this many lowest cells.
const LOW_CELLS: usize = 5;
/// For each of those cells, the bits of a word whose sets lack it.
const LACKING: [u32; LOW_CELLS] = [0x5555_5555, 0x3333_3333, 0x0F0F_0F0F, 0x00FF_00FF, 0x0000_FFFF];

/// Adds one to `counts` for every winning set, at the sum of its cells' strides.
///
/// There is a stride for each of up to 25 cells, and a way is a bit set of those cells.
pub fn count(ways: impl Iterator<Item = u32>, strides: &[usize], counts: &mut [u32]) {
    let (low, high) = strides.split_at(strides.len().min(LOW_CELLS));
    let mut wins = vec![0u32; 1 << high.len()];
    for way in ways {
        let mut word = 1 << (way % 32);
        for (cell, lacking) in LACKING[..low.len()].iter().enumerate() {
            word |= (word & lacking) << (1 << cell);
        }
        wins[way as usize / 32] |= word;
    }
    // A set wins if it would without one of its cells.
    for cell in 0..high.len() {
        for pair in wins.chunks_exact_mut(2 << cell) {
            let (without, with) = pair.split_at_mut(1 << cell);
            with.iter_mut().zip(without).for_each(|(with, without)| *with |= *without);
        }
    }
    // The bits of a word that share a place in `counts` are counted together.
    let mut groups: Vec<(usize, u32)> = Vec::new();
    for bit in 0..1 << low.len() {
        let place = (0..low.len()).map(|cell| (bit >> cell & 1) * low[cell]).sum();
        match groups.iter_mut().find(|group| group.0 == place) {
            Some(group) => group.1 |= 1 << bit,
            None => groups.push((place, 1 << bit)),
        }
    }
    // From one word to the next, one cell joins the set and those below it leave.
    let mut steps = [0; 33];
    for (cell, stride) in high.iter().enumerate() {
        steps[cell] = stride.wrapping_sub(high[..cell].iter().sum());
    }
    let mut base = 0usize;
    for (index, &word) in (0u32..).zip(&wins) {
        if word != 0 {
            for &(place, bits) in &groups {
                counts[base + place] += (word & bits).count_ones();
            }
        }
        base = base.wrapping_add(steps[index.trailing_ones() as usize]);
    }
}

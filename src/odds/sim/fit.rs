//! Pearson's chi-square test, for the tests of randomness.

use std::collections::BTreeMap;

/// A fair source exceeds this about once in 300,000 tests, and every test here is seeded.
pub const SUSPICIOUS: f64 = 4.5;

/// How far counts are from their chances, in standard deviations (by Wilson and Hilferty's
/// approximation). Neighbouring outcomes are pooled until ten of them are expected.
pub fn misfit(counts: &[u64], chances: &[f64]) -> f64 {
    assert_eq!(counts.len(), chances.len());
    let total = counts.iter().sum::<u64>() as f64;
    let mut pools: Vec<(f64, f64)> = vec![(0.0, 0.0)];
    let mut to_come = total;
    for (&count, &chance) in counts.iter().zip(chances) {
        if pools.last().unwrap().1 >= 10.0 && to_come >= 10.0 {
            pools.push((0.0, 0.0));
        }
        let (seen, expected) = pools.last_mut().unwrap();
        *seen += count as f64;
        *expected += chance * total;
        to_come -= chance * total;
    }
    assert!(pools.len() > 1, "too few counts to test");
    let chi_square: f64 = pools.iter().map(|(seen, due)| (seen - due).powi(2) / due).sum();
    deviations(chi_square, pools.len() - 1)
}

/// The same for two samples of one size, which should come from one source. Rare values are left out.
pub fn difference(one: impl Iterator<Item = u64>, other: impl Iterator<Item = u64>) -> f64 {
    let mut counts: BTreeMap<u64, [f64; 2]> = BTreeMap::new();
    one.for_each(|value| counts.entry(value).or_default()[0] += 1.0);
    other.for_each(|value| counts.entry(value).or_default()[1] += 1.0);
    counts.retain(|_, [one, other]| *one + *other >= 20.0);
    assert!(counts.len() > 1, "too few counts to test");
    let chi_square =
        counts.values().map(|[one, other]| (one - other).powi(2) / (one + other)).sum();
    deviations(chi_square, counts.len() - 1)
}

fn deviations(chi_square: f64, freedom: usize) -> f64 {
    let freedom = freedom as f64;
    let variance = 2.0 / (9.0 * freedom);
    ((chi_square / freedom).cbrt() - 1.0 + variance) / variance.sqrt()
}

/// The misfit of values that should be uniform below `bound`.
pub fn uniform_misfit(values: impl Iterator<Item = usize>, bound: usize) -> f64 {
    let mut counts = vec![0; bound];
    values.for_each(|value| counts[value] += 1);
    misfit(&counts, &vec![1.0 / bound as f64; bound])
}

//! What is worked out once for each grid.

use std::sync::OnceLock;

use crate::variant::Variant;

/// The four number games, and a list's three sizes with and without a free centre.
pub struct ByGrid<T>([OnceLock<Vec<T>>; 10]);

impl<T> ByGrid<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; 10])
    }

    pub fn get(&self, variant: Variant, make: fn(Variant) -> Vec<T>) -> &[T] {
        let of_list =
            || Variant::ALL.len() + (variant.rows() - 3) * 2 + variant.free().len() as usize;
        let place = Variant::ALL.iter().position(|&game| game == variant).unwrap_or_else(of_list);
        self.0[place].get_or_init(|| make(variant.grid()))
    }
}

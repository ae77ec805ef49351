//! The arithmetic of a letter's answer over several words.

use crate::partition::{Odds, x_log_x};

/// The bits in a yes or no with this chance.
pub fn binary_entropy(chance: f64) -> f64 {
    0.0 - x_log_x(chance) - x_log_x(1.0 - chance)
}

/// Adds a letter's odds in one more word, which answers independently of the others.
pub fn add_independent(all: &mut Odds, one: &Odds) {
    all.hit = 1.0 - (1.0 - all.hit) * (1.0 - one.hit);
    all.bits += one.bits;
    all.fills += one.fills;
    all.splits |= one.splits;
}

//! The listed words that fit a board.

use std::sync::Arc;

use crate::index::Candidates;
use crate::weights::Weights;

/// The candidates, with weights that are exact enough to compare them with each other.
pub struct Listed {
    pub candidates: Candidates,
    pub weights: Arc<Weights>,
}

impl Listed {
    pub fn weight(&self) -> u64 {
        match self.weights.is_even() {
            true => self.candidates.count as u64,
            false => self.candidates.words.iter().map(|word| self.weights.of(word)).sum(),
        }
    }
}

//! What the solver may ask of a belief, whether it is of one word or of a phrase.

use std::borrow::Cow;
use std::sync::Arc;

use crate::alphabet::LetterSet;
use crate::board::Board;
use crate::index::Candidates;
use crate::partition::{Detail, Odds};
use crate::weights::Weights;

/// A way to fill the board, and its chance to be the secret.
pub type Reading<'a> = (Cow<'a, str>, f64);

/// Readings that are few enough to search.
pub(crate) struct Shortlist<'a> {
    pub candidates: Cow<'a, Candidates>,
    pub weights: Arc<Weights>,
    /// The chance that the secret is none of them.
    pub doubt: f64,
}

/// One word of a phrase.
pub struct SlotSummary {
    pub pattern: String,
    pub count: usize,
    pub words: Vec<String>,
    pub guesses: Vec<String>,
    pub unlisted: f64,
}

/// Wherever `offensive` is false, offensive words are left out. They count in every chance.
pub(crate) trait Belief: Send + Sync {
    fn board(&self) -> &Board;

    /// The odds of the unguessed `letters`, by alphabet.
    fn odds(&self, letters: LetterSet, detail: Detail) -> Vec<Odds>;

    /// Those of the unguessed `letters` that hit in every listed reading.
    fn certain(&self, letters: LetterSet) -> LetterSet;

    /// How many readings the list gives.
    fn count(&self) -> u128;

    /// How many of those are offensive.
    fn offensive(&self) -> u128;

    /// The chance that the secret, or some word of it, is not listed.
    fn unlisted(&self) -> f64;

    /// The chance that the secret is none of the names that a clue brings beside the list.
    fn no_name(&self) -> f64 {
        1.0
    }

    /// Whether one reading is left, and the secret is another with a chance of `doubt` at most.
    fn is_settled(&self, doubt: f64) -> bool;

    /// The listed readings, likeliest first and then by alphabet.
    fn readings(&self, limit: usize, offensive: bool) -> Vec<Reading<'_>>;

    /// The likeliest readings that need the letter model.
    fn guesses(&self, limit: usize, offensive: bool) -> Vec<String>;

    /// The words of a phrase; none for a board that is read as a whole.
    fn slots(&self, _limit: usize, _offensive: bool) -> Vec<SlotSummary> {
        Vec::new()
    }

    /// None if the readings are too many to search, or there are none.
    fn shortlist(&self) -> Option<Shortlist<'_>>;

    /// For a phrase, how many bits of information are worth as much as the last life. A phrase has too
    /// many readings to search, so the solver trades bits against misses at this rate.
    fn last_life(&self) -> Option<f64> {
        None
    }
}

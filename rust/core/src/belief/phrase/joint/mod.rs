//! What is believed of a phrase that is read as a whole, with each word informing its neighbours.

mod posterior;
mod counts;
mod odds;
mod readings;

pub use posterior::Joint;

use crate::alphabet::LetterSet;
use crate::belief::interface::{Belief, Reading, Shortlist, SlotSummary};
use crate::board::Board;
use crate::partition::{Detail, Odds};

impl Belief for Joint {
    fn board(&self) -> &Board {
        &self.board
    }

    fn odds(&self, _: LetterSet, detail: Detail) -> Vec<Odds> {
        if detail == Detail::Entropy { self.summed_odds() } else { self.letter_odds() }.to_vec()
    }

    fn certain(&self, letters: LetterSet) -> LetterSet {
        self.certain_letters(letters)
    }

    fn count(&self) -> u128 {
        self.count_all()
    }

    fn offensive(&self) -> u128 {
        self.count_all() - self.count_inoffensive()
    }

    fn unlisted(&self) -> f64 {
        self.unlisted_chance()
    }

    fn is_settled(&self, doubt: f64) -> bool {
        self.count() == 1 && self.unlisted() <= doubt
    }

    fn readings(&self, limit: usize, offensive: bool) -> Vec<Reading<'_>> {
        const KEPT: usize = 20;
        if !(1..=KEPT).contains(&limit) {
            return self.listed_readings(limit, offensive);
        }
        let first = self.first[usize::from(offensive)]
            .get_or_init(|| self.listed_readings(KEPT, offensive));
        first.iter().take(limit).cloned().collect()
    }

    fn guesses(&self, limit: usize, offensive: bool) -> Vec<String> {
        self.unlisted_readings(limit, offensive)
    }

    fn slots(&self, limit: usize, offensive: bool) -> Vec<SlotSummary> {
        (0..self.slots.len()).map(|at| self.summary(at, limit, offensive)).collect()
    }

    fn shortlist(&self) -> Option<Shortlist<'_>> {
        self.likely_shortlist()
    }

    /// High, since the bits of words that go together are counted more than once.
    fn last_life(&self) -> Option<f64> {
        Some(200.0)
    }
}

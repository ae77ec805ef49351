//! Each letter's odds on an English phrase.

use super::posterior::Joint;
use crate::alphabet::{Letter, LetterSet};
use crate::belief::phrase::answers::add_independent;
use crate::partition::Odds;

/// Once denials leave less than this share of the model's score, its single floats cannot be trusted.
const LEAST_LEFT: f64 = 0.05;

impl Joint {
    fn letters_of(&self, reading: &[u32]) -> LetterSet {
        self.slots.iter().zip(reading).flat_map(|(slot, &choice)| slot.filling(choice)).collect()
    }

    /// The odds of the unguessed letters. The chances to hit are exact. The bits are the sum of those
    /// that each word gives.
    pub(super) fn letter_odds(&self) -> &[Odds] {
        self.odds.get_or_init(|| self.work_out_odds(self.board.unguessed(self.words.alphabet())))
    }

    fn work_out_odds(&self, letters: LetterSet) -> Vec<Odds> {
        let mut all: Vec<Odds> = letters.iter().map(Odds::hopeless).collect();
        for (slot, chances) in
            self.slots.iter().zip(&self.chances).filter(|(slot, _)| !slot.board.is_complete())
        {
            let own = slot.odds(chances);
            all.iter_mut().for_each(|all| add_independent(all, &own[all.letter.index()]));
        }
        let letters: Vec<Letter> = letters.iter().collect();
        let misses = match self.scale * LEAST_LEFT < 1.0 {
            true => self.trellis.misses(&letters),
            false => letters.iter().map(|&letter| self.trellis.exact_miss(letter)).collect(),
        };
        let mut sums: Vec<[f64; 2]> =
            misses.iter().map(|miss| [miss * self.scale, (1.0 - miss) * self.scale]).collect();
        for (reading, amount) in self.known.iter().chain(&self.denied) {
            let held = self.letters_of(reading);
            sums.iter_mut()
                .zip(&letters)
                .for_each(|(sums, &letter)| sums[usize::from(held.contains(letter))] += amount);
        }
        for (odds, [miss, hit]) in all.iter_mut().zip(sums) {
            odds.hit = (hit / f64::max(hit + miss, f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        }
        all
    }
}

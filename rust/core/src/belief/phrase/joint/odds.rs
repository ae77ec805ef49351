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

    /// The odds of the unguessed letters, if the words answered independently.
    pub(super) fn summed_odds(&self) -> &[Odds] {
        self.summed_odds.get_or_init(|| {
            let letters = self.board.unguessed(self.words.alphabet());
            let mut all: Vec<Odds> = letters.iter().map(Odds::hopeless).collect();
            let slots = self.slots.iter().zip(&self.chances);
            for (slot, chances) in slots.filter(|(slot, _)| !slot.board.is_complete()) {
                let own = slot.odds(chances);
                all.iter_mut().for_each(|all| add_independent(all, &own[all.letter.index()]));
            }
            all
        })
    }

    /// The same with exact chances to hit. The bits stay the sum of those that each word gives.
    pub(super) fn letter_odds(&self) -> &[Odds] {
        self.odds.get_or_init(|| self.with_exact_hits(self.summed_odds().to_vec()))
    }

    fn with_exact_hits(&self, mut all: Vec<Odds>) -> Vec<Odds> {
        let letters: Vec<Letter> = all.iter().map(|odds| odds.letter).collect();
        let (trellis, held) = (&self.trellis, self.held());
        let misses = match self.scale * LEAST_LEFT < 1.0 {
            true => trellis.misses(&letters, held),
            false => letters.iter().map(|&letter| trellis.exact_miss(letter, held)).collect(),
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

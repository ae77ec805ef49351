//! Each letter's odds in one word of a phrase.

use rustc_hash::FxHashMap;

use super::choices::Slot;
use crate::alphabet::{Letter, LetterSet, MAX_ALPHABET};
use crate::belief::phrase::answers::binary_entropy;
use crate::partition::{Odds, x_log_x};

/// A word of less chance is left out of the bits and the fills, though never of the chance to hit.
const SLIGHT: f64 = 5e-6;

impl Slot {
    /// By letter, its odds in this word alone, when the choices have these `chances`.
    pub fn odds(&self, chances: &[f64]) -> Vec<Odds> {
        let mut families = FxHashMap::<(Letter, u64), f64>::default();
        let (mut places, mut spelt) = ([0u64; MAX_ALPHABET], 0.0);
        for (choice, &chance) in
            (0..self.len()).zip(chances).filter(|(_, chance)| **chance > SLIGHT)
        {
            let mut held = LetterSet::default();
            for (blank, letter) in self.filling(choice).enumerate() {
                places[letter.index()] |= 1 << (blank % 64);
                held = held.with(letter);
            }
            for letter in held.iter() {
                *families
                    .entry((letter, std::mem::take(&mut places[letter.index()])))
                    .or_default() += chance;
            }
            spelt += chance;
        }
        let unlisted = chances.get(self.len() as usize).copied().unwrap_or(0.0);
        let alike = self.alone.unlisted.as_ref().map_or(0.0, |unlisted| unlisted.like_listed);
        let total = f64::max(spelt + unlisted * (1.0 - alike), f64::MIN_POSITIVE);

        // The bits of where a letter is, given that it hits, and then those of whether it does.
        let mut all: Vec<Odds> = (0..MAX_ALPHABET as u8).map(Letter).map(Odds::hopeless).collect();
        let mut families: Vec<_> = families.into_iter().collect();
        families.sort_unstable_by_key(|&(family, _)| family);
        for ((letter, places), chance) in families {
            let (odds, share) = (&mut all[letter.index()], chance / total);
            odds.hit += share;
            odds.fills += share * f64::from(places.count_ones());
            odds.bits -= x_log_x(share);
        }
        all.iter_mut().for_each(|odds| odds.bits += x_log_x(odds.hit));
        for own in self.unlisted_odds() {
            let (odds, share) = (&mut all[own.letter.index()], unlisted / total);
            odds.hit += share * own.hit;
            odds.fills += share * own.fills;
            odds.bits += share * (own.bits - binary_entropy(own.hit));
        }
        for odds in &mut all {
            odds.hit = odds.hit.min(1.0);
            odds.bits = (odds.bits + binary_entropy(odds.hit)).max(0.0);
            odds.splits = odds.bits > 1e-9;
        }
        all
    }

    /// The odds if the word is unlisted, but for the share that is like the candidates.
    pub(super) fn unlisted_odds(&self) -> impl Iterator<Item = Odds> {
        let letters = self.board.unguessed(self.words.alphabet());
        self.alone.unlisted.iter().flat_map(move |unlisted| {
            let chance = unlisted.chance.max(f64::MIN_POSITIVE);
            unlisted.odds(None, letters).into_iter().map(move |odds| {
                let (hit, of_places) = (odds.hit / chance, odds.bits - binary_entropy(odds.hit));
                let bits = of_places / chance + binary_entropy(hit);
                Odds { hit, bits, fills: odds.fills / chance, ..odds }
            })
        })
    }
}

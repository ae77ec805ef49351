//! Each letter's odds in one word of a phrase.

use rustc_hash::FxHashMap;

use super::choices::Slot;
use crate::alphabet::{Letter, LetterSet, MAX_ALPHABET};
use crate::belief::phrase::answers::binary_entropy;
use crate::belief::phrase::forward_backward::Held;
use crate::partition::{Odds, Tally, x_log_x};
use crate::pattern::Positions;

/// A word of less chance is left out of the bits and the fills, though never of the chance to hit.
const SLIGHT: f64 = 5e-6;
/// From this many candidates on, the group's index of families is worth building.
const WORTH_INDEX: usize = 200;
/// A tally takes a chance as a whole number of these parts, and may add it up 64 times over.
const PARTS: f64 = (1u64 << 56) as f64;

/// The chance of each answer that hits: a letter and its positions.
type Families = FxHashMap<(Letter, Positions), f64>;

impl Slot {
    /// The families of the choices whose chance is more than slight, and those chances together.
    fn families(&self, chances: &[f64]) -> (Families, f64) {
        // Always written and only sometimes kept: a branch here would be a coin toss.
        let (mut likely, mut count) = (vec![0; self.len() as usize], 0);
        for (choice, &chance) in (0..self.len()).zip(chances) {
            likely[count] = choice;
            count += usize::from(chance > SLIGHT);
        }
        likely.truncate(count);
        let total = likely.iter().map(|&choice| chances[choice as usize]).sum();
        let (mut families, mut others) = (Families::default(), &likely[..]);
        let listed = likely.partition_point(|&choice| (choice as usize) < self.candidates.len());
        if let Some(group) = self.group.as_ref().filter(|_| listed >= WORTH_INDEX) {
            let mut parts = vec![0; group.size()];
            let weigh = |&choice: &u32| {
                let word = self.candidates[choice as usize];
                parts[word as usize] = (chances[choice as usize] * PARTS) as i64 as u64;
                word
            };
            let words: Vec<u32> = likely[..listed].iter().map(weigh).collect();
            let mut tally = Tally::new(group, self.board.blanks());
            tally.each_family(
                &words,
                |word| parts[word as usize],
                |family, parts| {
                    *families.entry((family.letter, family.positions)).or_default() +=
                        parts as f64 / PARTS;
                },
            );
            others = &likely[listed..];
        }
        let mut positions = [0u64; MAX_ALPHABET];
        for &choice in others {
            let mut held = LetterSet::default();
            for (letter, bit) in self.filling(choice).zip(self.blank_bits()) {
                positions[letter.index()] |= bit;
                held = held.with(letter);
            }
            for letter in held.iter() {
                let positions = Positions(std::mem::take(&mut positions[letter.index()]));
                *families.entry((letter, positions)).or_default() += chances[choice as usize];
            }
        }
        (families, total)
    }

    /// By letter, its odds in this word alone, when the choices have these `chances`.
    pub fn odds(&self, chances: &[f64]) -> Vec<Odds> {
        let (families, spelt) = self.families(chances);
        let unlisted = chances.get(self.len() as usize).copied().unwrap_or(0.0);
        let alike = self.alone.unlisted.as_ref().map_or(0.0, |unlisted| unlisted.like_listed);
        let total = f64::max(spelt + unlisted * (1.0 - alike), f64::MIN_POSITIVE);

        // The bits of where a letter is, given that it hits, and then those of whether it does.
        let mut all: Vec<Odds> = self.words.alphabet().all().iter().map(Odds::hopeless).collect();
        // A hash map's order differs between machines, and so would the sums' last digits.
        let mut families: Vec<_> = families.into_iter().collect();
        families.sort_unstable_by_key(|&(family, _)| family);
        for ((letter, places), chance) in families {
            let (odds, share) = (&mut all[letter.index()], chance / total);
            odds.hit += share;
            odds.fills += share * f64::from(places.count());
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

    pub fn held(&self) -> Held {
        let letters: Vec<LetterSet> =
            (0..self.len()).map(|choice| self.filling(choice).collect()).collect();
        let mut hits = vec![0.0; self.words.alphabet().size()];
        if let Some(unlisted) = &self.alone.unlisted {
            let listed = &letters[..self.candidates.len()];
            let each = unlisted.like_listed / listed.len() as f64;
            for letter in listed.iter().flat_map(|held| held.iter()) {
                hits[letter.index()] += each;
            }
            self.unlisted_odds().for_each(|odds| hits[odds.letter.index()] += odds.hit);
        }
        Held { letters, unlisted_hits: hits.into_iter().map(|hit| hit.min(1.0)).collect() }
    }

    /// The odds if the word is unlisted, but for the share that is like the candidates.
    fn unlisted_odds(&self) -> impl Iterator<Item = Odds> {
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

//! Fits the model to the listed words of one length.
//!
//! The n-grams know nothing of a word's length, yet long words have other letters than short ones. So
//! a word's chance gets a factor for each letter that it holds. The factors are found by iterative
//! proportional fitting, until each letter is in the model's words as often as in the list's.

use super::sample::Spelling;
use crate::alphabet::{Letter, LetterSet};
use crate::index::Group;

/// With fewer listed words than this, the factors stay 1.
const FEWEST_WORDS: usize = 10;
/// Beside the listed words, the model's own shares count as this many.
const MODEL_WORDS: f64 = 3.0;
/// Bounds a factor both ways, since large ones would leave a sample with few spellings that count.
const LARGEST_FACTOR: f64 = 20.0;
const ROUNDS: usize = 8;

#[derive(Clone)]
pub struct LengthFit {
    /// Turns a chance by the n-grams into one among the unlisted words of this length.
    pub ngram_scale: f32,
    /// Makes the chances add up to 1 again after the `factors`.
    scale: f32,
    /// By letter.
    factors: Vec<f32>,
}

impl LengthFit {
    /// `spellings` are those of the blank board, and `listed` the plain words of its length.
    pub fn new(
        ngram_scale: f32,
        spellings: &[Spelling],
        listed: Option<&Group>,
        letters: LetterSet,
    ) -> Self {
        let Some(listed) = listed.filter(|listed| listed.size() >= FEWEST_WORDS) else {
            return Self { ngram_scale, scale: 1.0, factors: vec![1.0; letters.count()] };
        };
        let weighed =
            |spelling: &Spelling| (spelling.filling.iter().copied().collect(), spelling.weight);
        let mut sample: Vec<(LetterSet, f64)> = spellings.iter().map(weighed).collect();
        let targets: Vec<f64> = (letters.iter().zip(holders(listed)))
            .map(|(letter, holders)| {
                (holders + MODEL_WORDS * share(&sample, letter))
                    / (listed.size() as f64 + MODEL_WORDS)
            })
            .collect();
        let mut factors = vec![1.0; letters.count()];
        for letter in (0..ROUNDS).flat_map(|_| letters.iter()) {
            let (factor, target) = (&mut factors[letter.index()], targets[letter.index()]);
            let wanted = *factor * odds(target) / odds(share(&sample, letter));
            let change = wanted.clamp(LARGEST_FACTOR.recip(), LARGEST_FACTOR) / *factor;
            *factor *= change;
            for (held, weight) in &mut sample {
                *weight *= if held.contains(letter) { change } else { 1.0 };
            }
        }
        let total: f64 = sample.iter().map(|(_, weight)| weight).sum();
        let scale = if total > 0.0 { total.recip() as f32 } else { 1.0 };
        Self { ngram_scale, scale, factors: factors.iter().map(|&factor| factor as f32).collect() }
    }

    /// The factor for a word that holds these letters.
    pub fn factor(&self, held: LetterSet) -> f64 {
        let factors = held.iter().map(|letter| f64::from(self.factors[letter.index()]));
        f64::from(self.scale) * factors.product::<f64>()
    }

    /// The two scales and the factors, as little-endian floats.
    pub fn to_bytes(&self) -> impl Iterator<Item = u8> {
        let scales = [self.ngram_scale, self.scale].into_iter();
        scales.chain(self.factors.iter().copied()).flat_map(f32::to_le_bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut floats = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        Some(Self { ngram_scale: floats.next()?, scale: floats.next()?, factors: floats.collect() })
    }
}

/// By letter, how many of the words hold it.
fn holders(group: &Group) -> Vec<f64> {
    let mut counts = vec![0.0; group.script.alphabet.size()];
    for word in group.all_letters().chunks_exact(group.width) {
        let held: LetterSet = word.iter().copied().collect();
        held.iter().for_each(|letter| counts[letter.index()] += 1.0);
    }
    counts
}

/// The share of a sample's weight that holds a letter.
fn share(sample: &[(LetterSet, f64)], letter: Letter) -> f64 {
    let mut sums = [0.0; 2];
    sample.iter().for_each(|(held, weight)| sums[usize::from(held.contains(letter))] += weight);
    sums[1] / f64::max(sums[0] + sums[1], f64::MIN_POSITIVE)
}

/// A share that a sample can hardly tell from none or all is drawn back from there.
fn odds(share: f64) -> f64 {
    const MARGIN: f64 = 0.003;
    (share + MARGIN) / (1.0 - share + MARGIN)
}

//! The derived words with their chances, laid out alike whether they were just learnt or are mapped
//! from a file.
//!
//! For each length from 1 to `LONGEST_DERIVED`: the count of its words, and the chance of level 0, in
//! 32 little-endian bits each; a level for each word; and the words by alphabet, a byte a letter.

use std::ops::Range;
use std::sync::Arc;

use super::odds::{Made, derive};
use crate::alphabet::{Letter, LetterSet};
use crate::shipped::Bytes;

pub const LONGEST_DERIVED: usize = 32;
/// The likeliest are kept, this many for each listed word, and at least this many in all.
const KEPT_A_WORD: f32 = 0.5;
const FEWEST_KEPT: usize = 50_000;
/// No word's odds count for more, since a list may have good reason to lack it.
const HIGHEST_ODDS: f32 = 20.0;
/// A length counts as having this many more words, so that a few derived ones never take a rare length.
const SPARE_WORDS: usize = 100;
/// The most that the derived words of one length may have together. The n-grams have the rest.
const LARGEST_SHARE: f32 = 0.8;
/// Each level has this share of the chance of the one before.
const LEVEL_RATIO: f32 = std::f32::consts::FRAC_1_SQRT_2;

#[derive(Clone)]
pub struct DerivedWords {
    bytes: Bytes,
    /// By length, from 1.
    lengths: Vec<OfLength>,
}

#[derive(Clone)]
struct OfLength {
    /// The chance of level 0.
    highest: f32,
    levels: Range<usize>,
    letters: Range<usize>,
}

/// What each level is worth, beside level 0.
const LEVELS: [f32; 256] = {
    let (mut worth, mut level) = ([1.0; 256], 1);
    while level < worth.len() {
        worth[level] = worth[level - 1] * LEVEL_RATIO;
        level += 1;
    }
    worth
};

impl DerivedWords {
    /// `words` must be distinct.
    pub fn learn(words: &[&[Letter]]) -> Self {
        let mut derived = derive(words);
        derived.sort_by(|a, b| b.1.total_cmp(&a.1));
        derived.truncate(FEWEST_KEPT.max((KEPT_A_WORD * words.len() as f32) as usize));
        derived.sort_unstable_by(|a, b| (a.0.len(), &a.0).cmp(&(b.0.len(), &b.0)));

        let (mut bytes, mut rest) = (Vec::new(), &derived[..]);
        for length in 1..=LONGEST_DERIVED {
            let count = rest.partition_point(|(word, _)| word.len() == length);
            let listed = words.iter().filter(|word| word.len() == length).count();
            write_length(rest.split_off(..count).unwrap_or_default(), listed, &mut bytes);
        }
        Self::read(Arc::new(bytes)).expect("it was just written")
    }

    /// Any bytes after the last length are ignored.
    pub fn read(bytes: Bytes) -> Option<Self> {
        let (content, mut at) = ((*bytes).as_ref(), 0);
        let of_length = |length: usize| {
            let (&[count, highest], _) = content.get(at..)?.as_chunks().0.split_first_chunk()?;
            let count = u32::from_le_bytes(count) as usize;
            let levels = at + 8..at + 8 + count;
            let letters = levels.end..levels.end + count * length;
            at = letters.end;
            let highest = f32::from_le_bytes(highest);
            (at <= content.len()).then_some(OfLength { highest, levels, letters })
        };
        let lengths = (1..=LONGEST_DERIVED).map(of_length).collect::<Option<_>>()?;
        Some(Self { bytes, lengths })
    }

    pub fn bytes(&self) -> &[u8] {
        let end = self.lengths.last().map_or(0, |last| last.letters.end);
        &(*self.bytes).as_ref()[..end]
    }

    /// The chance that an unlisted word of some length is a derived one.
    pub fn share(&self, length: usize) -> f64 {
        self.of_length(length).map(|(_, chance)| f64::from(chance)).sum()
    }

    /// The words that have one of the `allowed` letters in each place, with their chances.
    pub fn fitting(&self, allowed: &[LetterSet]) -> impl Iterator<Item = (&[u8], f32)> {
        // Starting with the strictest place rules most words out at once.
        let mut places: Vec<(usize, LetterSet)> = allowed.iter().copied().enumerate().collect();
        places.sort_by_key(|(_, letters)| letters.count());
        self.of_length(allowed.len()).filter(move |(word, _)| {
            places.iter().all(|&(at, letters)| letters.contains(Letter(word[at])))
        })
    }

    fn of_length(&self, length: usize) -> impl Iterator<Item = (&[u8], f32)> {
        let content = (*self.bytes).as_ref();
        let (highest, levels, letters) = match self.lengths.get(length.wrapping_sub(1)) {
            Some(all) => (all.highest, &content[all.levels.clone()], &content[all.letters.clone()]),
            None => (0.0, &[][..], &[][..]),
        };
        let chances = levels.iter().map(move |&level| highest * LEVELS[usize::from(level)]);
        letters.chunks_exact(length.max(1)).zip(chances)
    }
}

/// A word's chance is its odds over the number of `listed` words of its length.
fn write_length(words: &[(Made, f32)], listed: usize, bytes: &mut Vec<u8>) {
    let level = |odds: f32| (libm::logf(odds / HIGHEST_ODDS) / libm::logf(LEVEL_RATIO) + 0.5) as u8;
    let levels: Vec<u8> = words.iter().map(|&(_, odds)| level(odds)).collect();
    let total: f32 = levels.iter().map(|&level| LEVELS[usize::from(level)]).sum();
    let highest = (HIGHEST_ODDS / (listed + SPARE_WORDS) as f32).min(LARGEST_SHARE / total);
    bytes.extend((words.len() as u32).to_le_bytes());
    bytes.extend(highest.to_le_bytes());
    bytes.extend(levels);
    bytes.extend(words.iter().flat_map(|(word, _)| word).map(|letter| letter.0));
}

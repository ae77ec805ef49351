//! Every answer that a group's words can give, numbered, so that a partition is plain counting.

use rustc_hash::FxHashMap;

use crate::alphabet::{Letter, MAX_ALPHABET};
use crate::pattern::Positions;

/// One answer to a guess that hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    pub letter: Letter,
    pub positions: Positions,
    /// How many those are.
    pub count: u8,
}

#[derive(Debug, Default)]
pub struct Families {
    pub all: Vec<Family>,
    /// Word after word, the family of each distinct letter.
    numbers: Vec<u32>,
    starts: Vec<u32>,
}

impl Families {
    pub fn new<'a>(words: impl ExactSizeIterator<Item = &'a [Letter]>) -> Self {
        let mut families = Self { starts: Vec::with_capacity(words.len() + 1), ..Self::default() };
        let mut known = vec![FxHashMap::default(); MAX_ALPHABET];
        let mut positions = [0u64; MAX_ALPHABET];
        let mut distinct = [Letter(0); MAX_ALPHABET];
        families.starts.push(0);
        for word in words {
            let mut count = 0;
            for (place, &letter) in word.iter().rev().enumerate() {
                distinct[count] = letter;
                count += usize::from(positions[letter.index()] == 0);
                positions[letter.index()] |= 1 << place;
            }
            families.numbers.extend(distinct[..count].iter().map(|&letter| {
                let positions = Positions(std::mem::take(&mut positions[letter.index()]));
                *known[letter.index()].entry(positions).or_insert_with(|| {
                    families.all.push(Family { letter, positions, count: positions.count() as u8 });
                    families.all.len() as u32 - 1
                })
            }));
            families.starts.push(families.numbers.len() as u32);
        }
        families
    }

    /// The numbers of the families that a word belongs to: one for each of its letters.
    #[inline]
    pub fn of(&self, word: u32) -> &[u32] {
        &self.numbers[self.starts[word as usize] as usize..self.starts[word as usize + 1] as usize]
    }
}

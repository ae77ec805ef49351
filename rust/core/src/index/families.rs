//! Every answer that a group's words can give, numbered, so that a partition is plain counting.

use rustc_hash::FxHashMap;

use crate::alphabet::Letter;
use crate::pattern::Positions;
use crate::platform::{prefetch, unrolled};

/// One answer to a guess that hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    pub letter: Letter,
    pub positions: Positions,
    /// How many those are.
    pub count: u8,
}

/// Up to this width, a plain table of every possible answer is small, and quicker than a hash map.
const TABLE_WIDTH: usize = 12;

#[derive(Debug)]
pub struct Families {
    /// By number, starting with a stand-in for `NONE`.
    pub all: Vec<Family>,
    /// Word after word, the family of the letter at each place.
    numbers: Vec<u32>,
    width: usize,
}

impl Families {
    /// Stands where a word repeats a letter, so that all words take loops of one length.
    pub const NONE: u32 = 0;

    /// `letters` holds the words one after another, each `width` letters long.
    pub fn new(letters: &[Letter], width: usize, alphabet_size: usize) -> Self {
        let mut all = vec![Family { letter: Letter(0), positions: Positions(0), count: 0 }];
        let mut new_family = |letter, positions: Positions| {
            all.push(Family { letter, positions, count: positions.count() as u8 });
            all.len() as u32 - 1
        };
        let numbers = if width <= TABLE_WIDTH && letters.len() >= 1 << width {
            let mut known = vec![u32::MAX; alphabet_size << width];
            known[..alphabet_size].fill(Self::NONE);
            numbered(letters, width, |letter, positions| {
                let number = &mut known[positions.0 as usize * alphabet_size + letter.index()];
                if *number == u32::MAX {
                    *number = new_family(letter, positions);
                }
                *number
            })
        } else {
            let mut known = FxHashMap::default();
            numbered(letters, width, |letter, positions| match positions {
                Positions(0) => Self::NONE,
                _ => *known
                    .entry((letter, positions))
                    .or_insert_with(|| new_family(letter, positions)),
            })
        };
        Self { all, numbers, width }
    }

    /// The numbers of the families that a word belongs to, one for each of its letters, and `NONE`s.
    #[inline]
    pub fn of(&self, word: u32) -> &[u32] {
        &self.numbers[word as usize * self.width..][..self.width]
    }

    /// Calls `visit` with each of `words` and what `of` gives for it.
    #[inline(always)]
    pub fn each(&self, words: &[u32], mut visit: impl FnMut(u32, &[u32])) {
        // The words lie far apart, so each is sent for some turns before it is read.
        const AHEAD: usize = 16;
        let numbers = &self.numbers[..];
        unrolled(
            self.width,
            #[inline(always)]
            |width| {
                let send_for = |&word: &u32| prefetch(&numbers[word as usize * width]);
                words.iter().take(AHEAD).for_each(send_for);
                for (turn, &word) in words.iter().enumerate() {
                    words.get(turn + AHEAD).into_iter().for_each(send_for);
                    visit(word, &numbers[word as usize * width..][..width]);
                }
            },
        );
    }
}

/// Asks `number` about each place of each word. A letter's positions are given at its first place
/// only, and are empty at the others.
fn numbered(
    letters: &[Letter],
    width: usize,
    mut number: impl FnMut(Letter, Positions) -> u32,
) -> Vec<u32> {
    let mut numbers = vec![0; letters.len()];
    // As many as a byte has values, so that no index needs checking.
    let mut positions = [0u64; 256];
    for (word, numbers) in letters.chunks_exact(width).zip(numbers.chunks_exact_mut(width)) {
        let mut bit = 1;
        for letter in word.iter().rev() {
            positions[letter.index()] |= bit;
            bit <<= 1;
        }
        for (&letter, slot) in word.iter().zip(numbers) {
            *slot = number(letter, Positions(std::mem::take(&mut positions[letter.index()])));
        }
    }
    numbers
}

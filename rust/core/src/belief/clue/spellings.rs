//! The English spellings of one length that have a meaning, in alphabetical order.

use std::cmp::Ordering;

use crate::index::first_where;

/// The number of a headword, whose meaning its inflections share.
pub type Headword = usize;

pub struct Spellings<'a> {
    pub length: usize,
    pub text: &'a [u8],
    /// The low, middle and high bytes of each spelling's head.
    pub heads: [&'a [u8]; 3],
    pub head_count: usize,
}

impl Spellings<'_> {
    pub fn head(&self, word: &str) -> Option<Headword> {
        let at = first_where(self.heads[0].len(), |at| self.compare(at, word).is_ge());
        self.compare(at, word).is_eq().then(|| self.head_at(at))?
    }

    /// Looks up words that come in alphabetical order too, in one pass.
    pub fn sorted_finder(self) -> impl FnMut(&str) -> Option<Headword> {
        let mut at = 0;
        move |word| loop {
            match self.compare(at, word) {
                Ordering::Less => at += 1,
                Ordering::Equal => return self.head_at(at),
                Ordering::Greater => return None,
            }
        }
    }

    /// A place past the last spelling compares as greater than any word.
    #[inline]
    fn compare(&self, at: usize, word: &str) -> Ordering {
        if at >= self.heads[0].len() {
            return Ordering::Greater;
        }
        self.text[at * self.length..][..self.length].cmp(word.as_bytes())
    }

    #[inline]
    fn head_at(&self, at: usize) -> Option<Headword> {
        let [low, middle, high] = self.heads;
        let head = u32::from_le_bytes([low[at], middle[at], high[at], 0]) as Headword;
        (head < self.head_count).then_some(head)
    }
}

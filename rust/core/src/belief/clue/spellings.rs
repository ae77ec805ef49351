//! The English spellings of one length that have a meaning, in alphabetical order.

use std::cmp::Ordering;

use crate::index::first_where;

/// The number of a headword, whose meaning its inflections share.
pub type Headword = usize;

#[derive(Clone, Copy)]
pub struct Spellings<'a> {
    pub length: usize,
    /// How many shorter spellings there are.
    pub first: usize,
    pub text: &'a [u8],
    /// The low, middle and high bytes of each spelling's head.
    pub heads: [&'a [u8]; 3],
    pub head_count: usize,
}

impl<'a> Spellings<'a> {
    pub fn head(&self, word: &str) -> Option<Headword> {
        self.head_at(self.number(word)? - self.first)
    }

    /// Its place among the spellings of all lengths.
    pub fn number(&self, word: &str) -> Option<usize> {
        let at = first_where(self.heads[0].len(), |at| self.compare(at, word).is_ge());
        self.compare(at, word).is_eq().then_some(self.first + at)
    }

    /// As `head`, for words that come in alphabetical order too, in one pass.
    pub fn sorted_finder(self) -> impl FnMut(&str) -> Option<Headword> {
        let mut number_of_next = self.sorted_numbers();
        move |word| self.head_at(number_of_next(word)? - self.first)
    }

    /// Likewise as `number`.
    pub fn sorted_numbers(self) -> impl FnMut(&str) -> Option<usize> {
        let mut at = 0;
        move |word| loop {
            match self.compare(at, word) {
                Ordering::Less => at += 1,
                Ordering::Equal => return Some(self.first + at),
                Ordering::Greater => return None,
            }
        }
    }

    pub fn into_words(self) -> impl Iterator<Item = &'a [u8]> {
        self.text.chunks_exact(self.length.max(1)).take(self.heads[0].len())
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

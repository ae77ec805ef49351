//! The entries of one length, stored column by column.

use super::Strings;
use crate::orthography::Orthography;

/// A word and what its list says of it. A text is empty for none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry<'a> {
    pub spelling: &'a str,
    /// As its source has it, where that is not the spelling: `Käse`.
    pub written: &'a str,
    pub hint: &'a str,
    /// One on each line, the main one first.
    pub categories: &'a str,
    pub mark: Mark,
}

/// Where two entries merge, the later of these wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Obscure,
    /// A name or a phrase, which a host may pick only from its category.
    InCategory,
    /// A host may pick it. Every entry of a user's list is so.
    #[default]
    Drawable,
    Offensive,
}

impl Mark {
    const CODES: [(u8, Self); 4] = [
        (b'-', Self::Obscure),
        (b'c', Self::InCategory),
        (b'h', Self::Drawable),
        (b'x', Self::Offensive),
    ];

    /// From the character that stands for it in files.
    #[inline]
    pub fn of(code: u8) -> Option<Self> {
        Self::CODES.into_iter().find(|&(known, _)| known == code).map(|(_, mark)| mark)
    }

    pub fn code(self) -> char {
        char::from(Self::CODES[self as usize].0)
    }
}

impl<'a> Entry<'a> {
    pub fn new(spelling: &'a str) -> Self {
        Self { spelling, ..Self::default() }
    }

    pub fn as_written(&self) -> &'a str {
        if self.written.is_empty() { self.spelling } else { self.written }
    }

    pub fn categories(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.categories.lines()
    }

    pub fn is_drawable(&self) -> bool {
        self.mark == Mark::Drawable
    }

    pub fn is_offensive(&self) -> bool {
        self.mark == Mark::Offensive
    }
}

/// A column ends where only default values would follow, so a plain list stores spellings alone.
#[derive(Debug, Default)]
pub struct Bucket {
    spellings: Strings,
    written: Strings,
    hints: Strings,
    categories: Strings,
    marks: Vec<Mark>,
}

impl Bucket {
    #[inline]
    pub fn push(&mut self, entry: Entry) {
        let index = self.len();
        self.spellings.push(entry.spelling);
        self.written.put(index, entry.written);
        self.hints.put(index, entry.hint);
        self.categories.put(index, entry.categories);
        if entry.mark != Mark::Drawable {
            self.marks.resize(index, Mark::Drawable);
            self.marks.push(entry.mark);
        }
    }

    pub fn len(&self) -> usize {
        self.spellings.len()
    }

    /// Every spelling, run together.
    pub fn text(&self) -> &str {
        self.spellings.text()
    }

    #[inline]
    pub fn spelling(&self, index: usize) -> &str {
        self.spellings.get(index)
    }

    #[inline]
    pub fn mark(&self, index: usize) -> Mark {
        self.marks.get(index).copied().unwrap_or_default()
    }

    #[inline]
    pub fn entry(&self, index: usize) -> Entry<'_> {
        Entry {
            spelling: self.spelling(index),
            written: self.written.get(index),
            hint: self.hints.get(index),
            categories: self.categories.get(index),
            mark: self.mark(index),
        }
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        (0..self.len()).map(|index| self.entry(index))
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    pub fn has_categories(&self) -> bool {
        self.categories.len() > 0
    }

    /// The place of a key, in a bucket that is sorted by key.
    pub fn find(&self, key: &str, orthography: &Orthography) -> Option<usize> {
        let key_at = |index| orthography.key_of(self.spelling(index));
        let index = first_where(self.len(), |index| *key_at(index) >= *key);
        (index < self.len() && key_at(index) == key).then_some(index)
    }
}

/// The first number below `end` from which on `holds` is true, or `end`.
pub fn first_where(mut end: usize, holds: impl Fn(usize) -> bool) -> usize {
    let mut start = 0;
    while start < end {
        let middle = start.midpoint(end);
        if holds(middle) { end = middle } else { start = middle + 1 }
    }
    start
}

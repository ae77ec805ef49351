//! The entries of one length, stored column by column.

use std::sync::OnceLock;

use super::Usage;
use crate::orthography::Orthography;
use crate::random::running_totals;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry<'a> {
    pub spelling: &'a str,
    /// How likely it is as a secret on its own.
    pub weight: f64,
    /// How likely it is as a word of a phrase.
    pub running: f64,
    /// Empty for none.
    pub hint: &'a str,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A host may pick it. Every entry of a user's list is so.
    Drawable,
    Obscure,
    Offensive,
}

impl<'a> Entry<'a> {
    pub fn new(spelling: &'a str, weight: f64, hint: &'a str) -> Self {
        Self { spelling, weight, running: weight, hint, mark: Mark::Drawable }
    }

    pub fn is_drawable(&self) -> bool {
        self.mark == Mark::Drawable
    }

    pub fn is_offensive(&self) -> bool {
        self.mark == Mark::Offensive
    }
}

/// Many short strings in one allocation.
#[derive(Debug, Default)]
pub struct Strings {
    text: String,
    count: usize,
    /// The bytes in the first string. While all are that long, `ends` stays empty.
    width: usize,
    ends: Vec<usize>,
}

impl Strings {
    #[inline]
    pub fn push(&mut self, string: &str) {
        if self.count == 0 {
            self.width = string.len();
        }
        self.text.push_str(string);
        if string.len() != self.width || !self.ends.is_empty() {
            let width = self.width;
            self.ends.extend((self.ends.len()..self.count).map(|index| (index + 1) * width));
            self.ends.push(self.text.len());
        }
        self.count += 1;
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&str> {
        let end_of = |count: usize| {
            self.ends.get(count.wrapping_sub(1)).copied().unwrap_or(count * self.width)
        };
        (index < self.count).then(|| &self.text[end_of(index)..end_of(index + 1)])
    }
}

/// A column ends where only default values would follow, so a plain list stores spellings alone.
#[derive(Debug, Default)]
pub struct Shelf {
    spellings: Strings,
    weights: Vec<f64>,
    running: Vec<f64>,
    hints: Strings,
    marks: Vec<Mark>,
    draw_totals: OnceLock<Vec<f64>>,
}

impl Shelf {
    pub fn of<'a>(entries: impl Iterator<Item = Entry<'a>>, weighted: bool) -> Self {
        let mut shelf = Self::default();
        for entry in entries {
            shelf.push(if weighted { entry } else { Entry { weight: 1.0, running: 1.0, ..entry } });
        }
        shelf
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) {
        let index = self.len();
        self.spellings.push(entry.spelling);
        put(&mut self.weights, index, entry.weight, 1.0);
        // No weight is zero, so zero can stand for "the same as a secret on its own".
        put(
            &mut self.running,
            index,
            if entry.running == entry.weight { 0.0 } else { entry.running },
            0.0,
        );
        put(&mut self.marks, index, entry.mark, Mark::Drawable);
        if !entry.hint.is_empty() {
            (self.hints.count..index).for_each(|_| self.hints.push(""));
            self.hints.push(entry.hint);
        }
    }

    pub fn len(&self) -> usize {
        self.spellings.count
    }

    /// Every spelling, run together.
    pub fn text(&self) -> &str {
        &self.spellings.text
    }

    #[inline]
    pub fn spelling(&self, index: usize) -> &str {
        self.spellings.get(index).unwrap_or_default()
    }

    #[inline]
    pub fn weight(&self, index: usize, usage: Usage) -> f64 {
        let running =
            self.running.get(index).filter(|&&running| usage == Usage::InPhrase && running > 0.0);
        running.or(self.weights.get(index)).copied().unwrap_or(1.0)
    }

    #[inline]
    pub fn mark(&self, index: usize) -> Mark {
        self.marks.get(index).copied().unwrap_or(Mark::Drawable)
    }

    pub fn entry(&self, index: usize) -> Entry<'_> {
        Entry {
            spelling: self.spelling(index),
            weight: self.weight(index, Usage::Secret),
            running: self.weight(index, Usage::InPhrase),
            hint: self.hints.get(index).unwrap_or_default(),
            mark: self.mark(index),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.len()).map(|index| self.entry(index))
    }

    pub fn has_weights(&self) -> bool {
        !(self.weights.is_empty() && self.running.is_empty())
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The place of a key, on a shelf that is sorted by key.
    pub fn find(&self, key: &str, orthography: &Orthography) -> Option<usize> {
        let key_at = |index| orthography.key_of(self.spelling(index));
        let index = first_where(self.len(), |index| *key_at(index) >= *key);
        (index < self.len() && key_at(index) == key).then_some(index)
    }

    /// The running total of the weights with which a host draws.
    pub fn draw_totals(&self) -> &[f64] {
        let weight = |entry: Entry| if entry.is_drawable() { entry.weight } else { 0.0 };
        self.draw_totals.get_or_init(|| running_totals(self.entries().map(weight)))
    }
}

#[inline]
fn put<T: Copy + PartialEq>(column: &mut Vec<T>, index: usize, value: T, default: T) {
    if value != default {
        column.resize(index, default);
        column.push(value);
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

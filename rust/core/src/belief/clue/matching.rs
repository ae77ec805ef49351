//! How well a clue matches a list's categories and hints, from 0 to 1, in any language.

use rustc_hash::FxHashMap;

use super::glossary::Glossary;
use super::subject::Subject;
use super::wording::Wording;
use crate::index::{Bucket, Entry};
use crate::wordlist::WordList;

/// The cosines between which a clue goes from not meaning a category to surely meaning it.
const LIKENESS: [f64; 2] = [0.55, 0.85];
/// The most that a match can be when the words are not the same.
const ALL_BUT_SURE: f64 = 0.95;
/// Texts match in part if one holds this share of the other.
const LEAST_SHARED: f64 = 0.5;

pub struct Matcher<'a> {
    pub glossary: &'a Glossary,
    /// The clue without its claims about spelling.
    pub clue: &'a Wording,
    /// And with them, since a list may have a category such as `nouns` or `starts with b`.
    pub whole: &'a Wording,
    pub subject: Option<&'a Subject>,
}

#[derive(Clone, Copy)]
pub struct Match {
    pub place: usize,
    pub category: f64,
    pub hint: f64,
}

impl Match {
    pub fn either(self) -> f64 {
        1.0 - (1.0 - self.category) * (1.0 - self.hint)
    }
}

impl Matcher<'_> {
    /// Whether it matches any hint or category that a user gave a list.
    pub fn matches_notes_of(&self, list: &WordList) -> bool {
        !list.is_packed() && list.buckets().any(|bucket| self.on(bucket).next().is_some())
    }

    /// The entries that it matches at all.
    pub fn on(&self, bucket: &Bucket) -> impl Iterator<Item = Match> {
        let mut known = FxHashMap::default();
        let is_noted =
            |(_, entry): &(_, Entry)| !(entry.categories.is_empty() && entry.hint.is_empty());
        bucket.entries().enumerate().filter(is_noted).filter_map(move |(place, entry)| {
            let named = |name| *known.entry(name).or_insert_with(|| self.category(name));
            let category = entry.categories().map(named).fold(0.0, f64::max);
            let hint = if entry.hint.is_empty() { 0.0 } else { self.hint(entry.hint) };
            (category + hint > 0.0).then_some(Match { place, category, hint })
        })
    }

    pub fn category(&self, name: &str) -> f64 {
        let name = Wording::in_language(name, self.glossary);
        if self.clue.is_same(&name) || self.whole.is_same(&name) {
            return 1.0;
        }
        let [low, high] = LIKENESS;
        let likeness = self.subject.map_or(0.0, |subject| subject.likeness(&name));
        // `car parts` shares a word with `body parts`, and does not name them.
        let shared = self.overlap(&name, 1.0);
        ALL_BUT_SURE * ((likeness - low) / (high - low)).clamp(shared, 1.0)
    }

    fn hint(&self, hint: &str) -> f64 {
        let hint = Wording::in_language(hint, self.glossary);
        match [self.whole, self.clue].into_iter().find(|clue| clue.is_same(&hint)) {
            Some(clue) if clue.is_identical(&hint) => 1.0,
            Some(_) => ALL_BUT_SURE,
            None => ALL_BUT_SURE * self.overlap(&hint, LEAST_SHARED),
        }
    }

    /// 0 unless one of the texts holds a `least` share of the other.
    fn overlap(&self, other: &Wording, least: f64) -> f64 {
        let (one, two) = (self.clue.share_in(other), other.share_in(self.clue));
        let (more, less) = (one.max(two), one.min(two));
        if more < least { 0.0 } else { (2.0 * more + less) / 3.0 }
    }
}

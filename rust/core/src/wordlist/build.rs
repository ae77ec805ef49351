//! Turns raw entries into a list: cleans, sorts, merges duplicates and counts what it skips.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::store::{Draft, Store};
use super::{Weighed, WordList};
use crate::alphabet::{Alphabet, MAX_ALPHABET};
use crate::error::quoted;
use crate::index::{Entry, Mark, Script, Strings};
use crate::orthography::{Flaw, MAX_LENGTH, Orthography, is_a_to_z, is_letter};
use crate::{Error, Result};

/// Far below the largest float, so that no sum of weights or costs overflows.
const HEAVIEST: f64 = 1e290;

#[derive(Clone, Debug)]
pub struct Skipped {
    pub count: usize,
    pub example: String,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub duplicates: usize,
    pub skipped: BTreeMap<Flaw, Skipped>,
}

pub struct Builder {
    orthography: Orthography,
    weighted: bool,
    general: bool,
    drafts: Vec<Draft>,
    /// The least positive weight so far.
    lightest: Option<f64>,
    /// The size of all hints and categories.
    note_bytes: usize,
    report: Report,
}

#[inline]
pub(super) fn check_weight(word: &str, weight: f64) -> Result<()> {
    if (0.0..=HEAVIEST).contains(&weight) {
        return Ok(());
    }
    let fault = if weight < 0.0 { "negative" } else { "not a number below 1e290" };
    Err(Error::WordList(format!("the weight of {} is {fault}", quoted(word))))
}

/// What a weight of zero stands for: the least likely, not impossible.
pub(super) fn least_beside(lightest: f64) -> f64 {
    (lightest / 2.0).max(f64::from_bits(1))
}

impl Builder {
    /// In a `weighted` list the weights of duplicates add up; in any other they count once.
    pub fn new(orthography: Orthography, weighted: bool) -> Self {
        Self {
            orthography,
            weighted,
            general: false,
            drafts: (0..=MAX_LENGTH).map(|_| Draft::default()).collect(),
            lightest: None,
            note_bytes: 0,
            report: Report::default(),
        }
    }

    /// See `WordList::is_general`.
    #[must_use]
    pub fn general(self, general: bool) -> Self {
        Self { general, ..self }
    }

    /// Adds an entry by the way it is `written`.
    #[inline]
    pub fn add(&mut self, (notes, weights): Weighed) -> Result<()> {
        let (entry, weight) = (notes.written, weights[0]);
        weights.into_iter().try_for_each(|weight| check_weight(entry, weight))?;
        self.note_bytes += notes.hint.len() + notes.categories.len();
        if self.note_bytes > Strings::MOST_BYTES / 2 {
            return Err(Error::WordList("the hints and categories pass the limit of 2 GB".into()));
        }
        match self.orthography.spell(entry) {
            Ok(spelling) => {
                let is_plain = entry == spelling;
                let length = self.orthography.key_length(&spelling);
                let written = if is_plain { "".into() } else { tidy(entry, &spelling) };
                let categories = category_names(notes.categories);
                let entry = Entry {
                    spelling: &spelling,
                    written: &written,
                    categories: &categories,
                    ..notes
                };
                let too_long = || Error::WordList(format!("{} is too long", quoted(&spelling)));
                let draft = self.drafts.get_mut(length).ok_or_else(too_long)?;
                draft.push((entry, if self.weighted { weights } else { [1.0; 2] }));
                if weight > 0.0 && self.lightest.is_none_or(|lightest| weight < lightest) {
                    self.lightest = Some(weight);
                }
            }
            Err(_) if entry.trim().is_empty() => {}
            Err(flaw) => {
                let first =
                    || Skipped { count: 0, example: entry.trim().chars().take(200).collect() };
                self.report.skipped.entry(flaw).or_insert_with(first).count += 1;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<(WordList, Report)> {
        let alphabet = Alphabet::of(self.letters(), |c| self.orthography.played(c) == c)?;
        let mut drafts = std::mem::take(&mut self.drafts);
        for draft in &mut drafts {
            if let Some(tidy) = self.tidied(draft) {
                self.report.duplicates += draft.bucket.len() - tidy.bucket.len();
                *draft = tidy;
            }
        }
        let store =
            Store::new(Arc::new(Script { orthography: self.orthography, alphabet }), drafts, None);
        Ok((WordList::new(Arc::new(store), self.weighted, self.general), self.report))
    }

    /// The entries of one length, for a list that is built a length at a time.
    pub(super) fn finish_length(mut self, length: usize) -> Draft {
        let draft = std::mem::take(&mut self.drafts[length]);
        self.tidied(&draft).unwrap_or(draft)
    }

    /// The distinct letters, or at least too many of them.
    fn letters(&self) -> Vec<char> {
        let mut letters = BTreeSet::new();
        let mut seen = vec![false; char::MAX as usize + 1];
        for c in self.drafts.iter().flat_map(|draft| draft.bucket.text().chars()) {
            if !seen[c as usize] {
                seen[c as usize] = true;
                let mut bytes = [0; 4];
                let key = self.orthography.key_chars(c.encode_utf8(&mut bytes));
                letters.extend(key.filter(|&c| is_letter(c)));
                if letters.len() > MAX_ALPHABET {
                    break;
                }
            }
        }
        letters.into_iter().collect()
    }

    /// The draft sorted by key, each key once; none if it is so already.
    fn tidied(&self, Draft { bucket, columns }: &Draft) -> Option<Draft> {
        let mut folded = Strings::default();
        let keys = || self.orthography.key_chars(bucket.text());
        if !bucket.text().is_ascii() && !keys().eq(bucket.text().chars()) {
            bucket
                .entries()
                .for_each(|entry| folded.push(&self.orthography.key_of(entry.spelling)));
        }
        let key = |index| if folded.len() > 0 { folded.get(index) } else { bucket.spelling(index) };
        if !self.weighted && (1..bucket.len()).all(|index| key(index - 1) < key(index)) {
            return None;
        }
        // Most comparisons are settled by the first bytes, without a visit to the text.
        let mut order: Vec<(u64, usize)> =
            (0..bucket.len()).map(|index| (prefix(key(index)), index)).collect();
        order.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| key(a.1).cmp(key(b.1))));
        let (mut tidy, mut categories) = (Draft::default(), String::new());
        for run in order.chunk_by(|a, b| a.0 == b.0 && key(a.1) == key(b.1)) {
            let twins = run.iter().map(|&(_, index)| (bucket.entry(index), columns.get(index)));
            tidy.push(self.merged(twins, &mut categories));
        }
        Some(tidy)
    }

    /// One entry for several with the same key: the spelling of the heaviest that a host may draw,
    /// the first hint, the gravest mark and all the categories.
    fn merged<'a>(
        &self,
        twins: impl Iterator<Item = Weighed<'a>>,
        categories: &'a mut String,
    ) -> Weighed<'a> {
        let mut merged = Entry { mark: Mark::Obscure, ..Entry::default() };
        let (mut foremost, mut totals) = ((false, -1.0), [0.0; 2]);
        let mut named = BTreeSet::new();
        categories.clear();
        for (twin, weights) in twins {
            if (twin.is_drawable(), weights[0]) > foremost {
                foremost = (twin.is_drawable(), weights[0]);
                (merged.spelling, merged.written) = (twin.spelling, twin.written);
            }
            totals = [totals[0] + weights[0], totals[1] + weights[1]];
            merged.hint = if merged.hint.is_empty() { twin.hint } else { merged.hint };
            merged.mark = merged.mark.max(twin.mark);
            for name in twin.categories().filter(|&name| named.insert(name)) {
                categories.extend([if categories.is_empty() { "" } else { "\n" }, name]);
            }
        }
        let least = self.lightest.map_or(1.0, least_beside);
        let weight = |total| {
            if !self.weighted {
                1.0
            } else if total > 0.0 {
                total
            } else {
                least
            }
        };
        (Entry { categories, ..merged }, totals.map(weight))
    }
}

/// An entry as it was written but for its spacing; empty if that is its spelling.
fn tidy<'a>(entry: &'a str, spelling: &str) -> Cow<'a, str> {
    let is_spaced = entry.contains(char::is_whitespace);
    let tidy = if is_spaced {
        entry.split_whitespace().collect::<Vec<_>>().join(" ").into()
    } else {
        Cow::from(entry)
    };
    let tidy = if is_nfc(&tidy) { tidy } else { tidy.nfc().collect() };
    // Invisible characters could make it any length.
    if tidy == spelling || tidy.len() > 4 * spelling.len() { "".into() } else { tidy }
}

/// Names on lines of their own, each in lower case and with single spaces.
pub fn category_names(names: &str) -> Cow<'_, str> {
    if is_a_to_z(names) {
        return names.into();
    }
    let name = |line: &str| {
        line.split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .nfc()
            .collect::<String>()
            .to_lowercase()
    };
    names.lines().map(name).filter(|name| !name.is_empty()).collect::<Vec<_>>().join("\n").into()
}

fn prefix(key: &str) -> u64 {
    let mut bytes = [0; 8];
    bytes.iter_mut().zip(key.bytes()).for_each(|(slot, byte)| *slot = byte);
    u64::from_be_bytes(bytes)
}

//! Turns raw entries into a list: cleans, sorts, merges duplicates and counts what it skips.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::shelf::{Entry, Shelf, Strings};
use super::{Script, WordList};
use crate::alphabet::{Alphabet, MAX_ALPHABET};
use crate::error::quoted;
use crate::orthography::{Flaw, MAX_LENGTH, Orthography, is_letter};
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
    shelves: Vec<Shelf>,
    /// The least positive weight so far.
    lightest: Option<f64>,
    report: Report,
}

impl Builder {
    /// In a `weighted` list the weights of duplicates add up; in any other they count once.
    pub fn new(orthography: Orthography, weighted: bool) -> Self {
        let shelves = (0..=MAX_LENGTH).map(|_| Shelf::default()).collect();
        Self { orthography, weighted, shelves, lightest: None, report: Report::default() }
    }

    pub fn add(&mut self, entry: &str, weight: f64, hint: &str) -> Result<()> {
        if !(0.0..=HEAVIEST).contains(&weight) {
            let fault = if weight < 0.0 { "negative" } else { "not a number below 1e290" };
            return Err(Error::WordList(format!("the weight of {} is {fault}", quoted(entry))));
        }
        match self.orthography.spell(entry) {
            Ok(spelling) => {
                self.shelves[spelling.chars().count()].push(Entry::new(&spelling, weight, hint));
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
        let mut shelves = std::mem::take(&mut self.shelves);
        for shelf in &mut shelves {
            if let Some(tidy) = self.tidied(shelf) {
                self.report.duplicates += shelf.len() - tidy.len();
                *shelf = tidy;
            }
        }
        let script = Arc::new(Script { orthography: self.orthography, alphabet });
        Ok((WordList::new(script, shelves, None, self.weighted), self.report))
    }

    /// The distinct letters, or at least too many of them.
    fn letters(&self) -> Vec<char> {
        let mut letters = BTreeSet::new();
        let mut seen = vec![false; char::MAX as usize + 1];
        for c in self.shelves.iter().flat_map(|shelf| shelf.text().chars()) {
            if !seen[c as usize] {
                seen[c as usize] = true;
                letters.extend(is_letter(c).then(|| self.orthography.played(c)));
                if letters.len() > MAX_ALPHABET {
                    break;
                }
            }
        }
        letters.into_iter().collect()
    }

    /// The shelf sorted by key, each key once; none if it is so already.
    fn tidied(&self, shelf: &Shelf) -> Option<Shelf> {
        let mut folded = Strings::default();
        if !shelf.text().is_ascii() && (self.orthography.fold || shelf.text().contains('ς')) {
            shelf.entries().for_each(|entry| folded.push(&self.orthography.key_of(entry.spelling)));
        }
        let key = |index: usize| folded.get(index).unwrap_or_else(|| shelf.spelling(index));
        if !self.weighted && (1..shelf.len()).all(|index| key(index - 1) < key(index)) {
            return None;
        }
        // Most comparisons are settled by the first bytes, without a visit to the text.
        let mut order: Vec<(u64, usize)> =
            (0..shelf.len()).map(|index| (prefix(key(index)), index)).collect();
        order.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| key(a.1).cmp(key(b.1))));
        let runs = order.chunk_by(|a, b| a.0 == b.0 && key(a.1) == key(b.1));
        let merged = runs.map(|run| self.merged(run.iter().map(|&(_, index)| shelf.entry(index))));
        Some(Shelf::of(merged, self.weighted))
    }

    /// One entry for several with the same key: the heaviest's spelling, and the first hint.
    fn merged<'a>(&self, twins: impl Iterator<Item = Entry<'a>>) -> Entry<'a> {
        let (mut spelling, mut heaviest, mut total, mut hint) = ("", -1.0, 0.0, "");
        for twin in twins {
            if twin.weight > heaviest {
                (spelling, heaviest) = (twin.spelling, twin.weight);
            }
            total += twin.weight;
            hint = if hint.is_empty() { twin.hint } else { hint };
        }
        // Zero means the least likely, not impossible.
        let least = self.lightest.map_or(1.0, |lightest| (lightest / 2.0).max(f64::from_bits(1)));
        Entry::new(spelling, if total > 0.0 { total } else { least }, hint)
    }
}

fn prefix(key: &str) -> u64 {
    let mut bytes = [0; 8];
    bytes.iter_mut().zip(key.bytes()).for_each(|(slot, byte)| *slot = byte);
    u64::from_be_bytes(bytes)
}

//! An immutable word list, indexed one length at a time as the lengths are asked for.
//!
//! A list has a `Shelf` of entries for each length, and a shelf has a `Group` for each shape.

mod shelf;
mod build;
mod packed;
mod weights;
mod families;
mod rows;
mod group;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub use build::{Builder, Report, Skipped};
pub(crate) use families::{Families, Family};
pub(crate) use group::{Candidates, Group};
pub use packed::Packed;
pub use shelf::Entry;
pub(crate) use shelf::Shelf;
pub(crate) use weights::{Usage, Weights};

use crate::alphabet::Alphabet;
use crate::board::Board;
use crate::orthography::{MAX_LENGTH, Orthography};
use crate::pattern::shape;
use crate::random::scramble;
use crate::spelling::Model;

#[derive(Default)]
struct Length {
    shelf: OnceLock<Arc<Shelf>>,
    groups: OnceLock<BTreeMap<String, Arc<Group>>>,
}

pub struct WordList {
    script: Arc<Script>,
    lengths: Vec<Length>,
    /// Where the shelves that are not loaded yet come from.
    packed: Option<Packed>,
    weighted: bool,
    model: OnceLock<Model>,
}

/// How a list's spellings turn into letters.
#[derive(Debug)]
pub(crate) struct Script {
    pub orthography: Orthography,
    pub alphabet: Alphabet,
}

impl WordList {
    /// `shelves[n]` holds the entries of length `n`.
    fn new(
        script: Arc<Script>,
        shelves: Vec<Shelf>,
        packed: Option<Packed>,
        weighted: bool,
    ) -> Self {
        let loaded = |shelf: Shelf| Length {
            shelf: OnceLock::from(Arc::new(shelf)),
            groups: OnceLock::new(),
        };
        let mut lengths: Vec<Length> = shelves.into_iter().map(loaded).collect();
        lengths.resize_with(MAX_LENGTH + 1, Length::default);
        Self { script, lengths, packed, weighted, model: OnceLock::new() }
    }

    /// The built-in English list, which is read one length at a time.
    pub fn from_packed(packed: Packed) -> Self {
        let orthography = Orthography { fold: true, ..Orthography::default() };
        let script = Script { orthography, alphabet: Alphabet::english() };
        Self::new(Arc::new(script), Vec::new(), Some(packed), true)
    }

    pub fn orthography(&self) -> &Orthography {
        &self.script.orthography
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.script.alphabet
    }

    pub fn is_weighted(&self) -> bool {
        self.weighted
    }

    /// The lengths that have entries.
    pub fn lengths(&self) -> Vec<usize> {
        let has_entries = |&length: &usize| match &self.packed {
            Some(packed) => !packed.lines(length).is_empty(),
            None => self.shelf(length).len() > 0,
        };
        (1..=MAX_LENGTH).filter(has_entries).collect()
    }

    pub fn size(&self) -> usize {
        self.shelves().map(|shelf| shelf.len()).sum()
    }

    /// The entries of one length or of all, by length and then alphabet.
    pub fn entries(&self, length: Option<usize>) -> impl Iterator<Item = Entry<'_>> {
        let lengths = length.map_or(1..=MAX_LENGTH, |length| length..=length);
        lengths.flat_map(|length| self.shelf(length).entries())
    }

    /// The entry that any spelling of a word stands for.
    pub fn find(&self, word: &str) -> Option<Entry<'_>> {
        let key = self.orthography().key(word);
        let shelf = self.shelf(key.chars().count());
        shelf.find(&key, self.orthography()).map(|index| shelf.entry(index))
    }

    /// The same entries, all equally likely.
    #[must_use]
    pub fn uniform(&self) -> Self {
        let shelves = match self.packed {
            Some(_) => Vec::new(),
            None => self.shelves().map(|shelf| Shelf::of(shelf.entries(), false)).collect(),
        };
        Self::new(self.script.clone(), shelves, self.packed.clone(), false)
    }

    /// The entries of some lengths, or an even sample of those.
    #[must_use]
    pub fn select(&self, lengths: Option<&[usize]>, sample: Option<usize>, seed: u64) -> Self {
        let wanted = |length: &usize| lengths.is_none_or(|lengths| lengths.contains(length));
        let size = (0..=MAX_LENGTH).filter(wanted).map(|length| self.shelf(length).len()).sum();
        // Each entry in turn is taken with the chance (places left) / (entries left).
        let (mut places, mut left) = (sample.unwrap_or(size) as u64, size as u64);
        let mut is_taken = || {
            let taken = scramble(scramble(seed) ^ left) % left < places;
            places -= u64::from(taken);
            left -= 1;
            taken
        };
        let shelves = (0..=MAX_LENGTH).map(|length| match wanted(&length) {
            true => Shelf::of(self.shelf(length).entries().filter(|_| is_taken()), self.weighted),
            false => Shelf::default(),
        });
        Self::new(self.script.clone(), shelves.collect(), None, self.weighted)
    }

    /// No entry is longer than the limit or empty, so length 0 answers for all longer lengths.
    fn length(&self, length: usize) -> &Length {
        self.lengths.get(length).unwrap_or(&self.lengths[0])
    }

    pub(crate) fn shelf(&self, length: usize) -> &Arc<Shelf> {
        self.length(length).shelf.get_or_init(|| {
            let packed = self.packed.as_ref().filter(|_| (1..=MAX_LENGTH).contains(&length));
            Arc::new(packed.map(|packed| packed.shelf(length, self.weighted)).unwrap_or_default())
        })
    }

    pub(crate) fn shelves(&self) -> impl Iterator<Item = &Arc<Shelf>> {
        (0..=MAX_LENGTH).map(|length| self.shelf(length))
    }

    /// The entries of one length, by shape.
    pub(crate) fn groups(&self, length: usize) -> &BTreeMap<String, Arc<Group>> {
        self.length(length).groups.get_or_init(|| Group::all_of(self.shelf(length), &self.script))
    }

    /// The entries that fit a board; none rather than an empty set.
    pub(crate) fn candidates(&self, board: &Board) -> Option<Candidates> {
        let group = self.groups(board.pattern().chars().count()).get(&shape(board.pattern()))?;
        Candidates::on(board, group)
    }

    /// The letter model, learnt on first use.
    pub(crate) fn model(&self) -> &Model {
        self.model.get_or_init(|| {
            let (orthography, alphabet) = (self.orthography(), self.alphabet());
            match &self.packed {
                Some(packed) => Model::learn(packed.spellings(), orthography, alphabet),
                None => Model::learn(
                    self.entries(None).map(|entry| entry.spelling),
                    orthography,
                    alphabet,
                ),
            }
        })
    }
}

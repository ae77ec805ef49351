//! What every weighting of a list shares: its entries, their index and its letter model.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Packed, Weighed};
use crate::alphabet::Letter;
use crate::index::{Bucket, Group, Script};
use crate::lazy::Lazy;
use crate::orthography::MAX_LENGTH;
use crate::spelling::{Counts, DerivedFile, Model};
use crate::weights::{Column, Columns};

/// The entries of one length and their weights, as they are being written.
#[derive(Default)]
pub(super) struct Draft {
    pub bucket: Bucket,
    pub columns: Columns,
}

impl Draft {
    #[inline]
    pub fn push(&mut self, (entry, weights): Weighed) {
        self.columns.put(self.bucket.len(), weights);
        self.bucket.push(entry);
    }
}

impl<'a> FromIterator<Weighed<'a>> for Draft {
    fn from_iter<I: IntoIterator<Item = Weighed<'a>>>(entries: I) -> Self {
        let mut draft = Self::default();
        entries.into_iter().for_each(|entry| draft.push(entry));
        draft
    }
}

pub(super) struct StoredLength {
    pub bucket: Arc<Bucket>,
    /// The weights that the entries came with.
    pub columns: [Column; 2],
    pub has_room: Lazy<()>,
    groups: Lazy<BTreeMap<String, Arc<Group>>>,
}

impl From<Draft> for StoredLength {
    fn from(draft: Draft) -> Self {
        Self {
            bucket: Arc::new(draft.bucket),
            columns: draft.columns.finish(),
            has_room: Lazy::new(),
            groups: Lazy::new(),
        }
    }
}

/// Where the entries of a length come from when they are first asked for.
pub(super) enum Source {
    English(Packed),
    Language(Box<dyn LazyEntries>),
}

/// A list that is made a length at a time.
pub(super) trait LazyEntries: Send + Sync {
    fn draft(&self, length: usize) -> Draft;

    /// Whether a length is sure to have entries. If not, it still may.
    fn surely_has(&self, length: usize) -> bool;

    /// The words for the letter model. All of them would take too long to learn.
    fn commonest(&self) -> Vec<&str>;
}

pub(super) struct Store {
    pub script: Arc<Script>,
    lengths: Vec<Lazy<StoredLength>>,
    /// None where every length is loaded from the start.
    pub source: Option<Source>,
    held: Lazy<Vec<usize>>,
    model: Lazy<Model>,
}

/// No entry is longer than the limit or empty, so length 0 answers for all longer lengths.
pub(super) fn within_limit(length: usize) -> usize {
    if length > MAX_LENGTH { 0 } else { length }
}

impl Store {
    /// `drafts[n]` holds the entries of length `n`.
    pub fn new(script: Arc<Script>, drafts: Vec<Draft>, source: Option<Source>) -> Self {
        let mut lengths: Vec<_> =
            drafts.into_iter().map(StoredLength::from).map(Lazy::from).collect();
        lengths.resize_with(MAX_LENGTH + 1, Lazy::new);
        Self { script, lengths, source, held: Lazy::new(), model: Lazy::new() }
    }

    pub fn packed(&self) -> Option<&Packed> {
        match &self.source {
            Some(Source::English(packed)) => Some(packed),
            _ => None,
        }
    }

    #[inline]
    pub fn length(&self, length: usize) -> &StoredLength {
        let length = within_limit(length);
        self.lengths[length].get_or_init(|| self.load(length).into())
    }

    fn load(&self, length: usize) -> Draft {
        match &self.source {
            Some(Source::English(packed)) if length > 0 => packed.entries(length).collect(),
            Some(Source::Language(words)) if length > 0 => words.draft(length),
            _ => Draft::default(),
        }
    }

    /// The lengths that have entries.
    pub fn held(&self) -> &[usize] {
        let has_entries = |&length: &usize| match &self.source {
            Some(Source::English(packed)) => !packed.lines(length).is_empty(),
            Some(Source::Language(words)) if words.surely_has(length) => true,
            _ => self.length(length).bucket.len() > 0,
        };
        self.held.get_or_init(|| (1..=MAX_LENGTH).filter(has_entries).collect())
    }

    #[inline]
    pub fn groups(&self, length: usize) -> &BTreeMap<String, Arc<Group>> {
        let StoredLength { bucket, groups, .. } = self.length(length);
        groups.get_or_init(|| Group::all_of(bucket, within_limit(length), &self.script))
    }

    pub fn model(&self) -> &Model {
        let shipped = || {
            let packed = self.packed()?;
            let counts = Arc::unwrap_or_clone(packed.data_file::<Counts>()?);
            Some(Model::stored(counts, Arc::unwrap_or_clone(packed.data_file::<DerivedFile>()?)))
        };
        self.model.get_or_init(|| shipped().unwrap_or_else(|| self.learn_model()))
    }

    pub fn learn_model(&self) -> Model {
        let Script { orthography, alphabet } = &*self.script;
        if let Some(Source::Language(words)) = &self.source {
            // Deriving words would take many times as long as the rest of a command.
            let counts = Counts::learn(words.commonest().into_iter(), orthography, alphabet);
            return Model::learn(counts, &[]);
        }
        let buckets = || self.held().iter().map(|&length| (length, &self.length(length).bucket));
        let letters: usize = buckets().map(|(length, bucket)| length * bucket.len()).sum();
        let stride = letters.div_ceil(Counts::MOST_LETTERS).max(1);
        let sample = buckets().flat_map(|(_, bucket)| {
            (0..bucket.len()).step_by(stride).map(|place| bucket.spelling(place))
        });
        let counts = Counts::learn(sample, orthography, alphabet);
        // A sample lacks most of a word's relatives, so no words are derived from one.
        Model::learn(counts, &if stride == 1 { self.plain_words() } else { Vec::new() })
    }

    /// The entries that hold nothing but letters.
    fn plain_words(&self) -> Vec<&[Letter]> {
        let plain =
            self.held().iter().filter_map(|&length| self.groups(length).get(&"_".repeat(length)));
        plain.flat_map(|group| group.all_letters().chunks_exact(group.width)).collect()
    }
}

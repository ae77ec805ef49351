//! An immutable word list: a store of indexed entries, and one weighting of them. Both are worked
//! out one length at a time, as the lengths are asked for.

mod packed;
mod lexicon;
mod frequencies;
mod tokens;
mod store;
mod build;
mod language;
mod derive;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use build::{Builder, Report, Skipped, category_names};
pub use derive::Selection;
pub use language::{FrequencyFile, Language};
pub(crate) use lexicon::{Lexeme, Lexicon};
pub use packed::Packed;
pub use tokens::WordShape;

use self::language::LanguageWords;
use self::store::{Source, Store, within_limit};
use crate::Result;
use crate::alphabet::Alphabet;
use crate::board::{Board, Notes};
use crate::control::check_memory;
use crate::index::{Bucket, Candidates, Entry, Group, Script};
use crate::lazy::Lazy;
use crate::orthography::{MAX_LENGTH, Orthography};
use crate::pattern::shape;
use crate::random::running_totals;
use crate::shipped::Shipped;
use crate::spelling::Spelling;
use crate::weights::{Column, Usage, Weights};

/// An entry with its weights, by `Usage`.
pub type Weighed<'a> = (Entry<'a>, [f64; 2]);

/// The weights of one length for one use.
type Weighting = dyn Fn(usize, Usage) -> Column + Send + Sync;

pub struct WordList {
    store: Arc<Store>,
    /// None for the weights that the entries came with.
    weighting: Option<Arc<Weighting>>,
    by_length: Vec<Lazy<LengthWeights>>,
    weighted: bool,
    general: bool,
}

/// What follows from the weights of one length, by `Usage`.
#[derive(Default)]
struct LengthWeights {
    columns: [Lazy<Column>; 2],
    /// By the group's number.
    units: Lazy<Vec<[Lazy<Arc<Weights>>; 2]>>,
    draw_totals: Lazy<Vec<f64>>,
}

impl WordList {
    fn new(store: Arc<Store>, weighted: bool, general: bool) -> Self {
        let by_length = (0..=MAX_LENGTH).map(|_| Lazy::new()).collect();
        Self { store, weighting: None, by_length, weighted, general }
    }

    /// The built-in English list.
    pub fn from_packed(packed: Packed) -> Self {
        let orthography = Orthography { fold: true, ..Orthography::PLAIN };
        let script = Arc::new(Script { orthography, alphabet: Alphabet::english() });
        Self::new(
            Arc::new(Store::new(script, Vec::new(), Some(Source::English(packed)))),
            true,
            true,
        )
    }

    /// The list of another language. `shipped` is the package's data for that language.
    pub fn of_language(
        language: Language,
        orthography: Orthography,
        shipped: &Shipped,
    ) -> Result<Self> {
        let words = LanguageWords::new(language, orthography, shipped)?;
        let script = Arc::new(words.script()?);
        let source = Source::Language(Box::new(words));
        Ok(Self::new(Arc::new(Store::new(script, Vec::new(), Some(source))), true, true))
    }

    /// An error once a part of the built-in list has turned out to be damaged.
    pub fn check(&self) -> Result<()> {
        self.store.packed().map_or(Ok(()), Packed::check)
    }

    pub fn orthography(&self) -> &Orthography {
        &self.store.script.orthography
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.store.script.alphabet
    }

    pub fn is_weighted(&self) -> bool {
        self.weighted
    }

    /// Whether it stands for a language at large, as a language's own list and those grown from it
    /// do. A phrase is then any that the language allows, and not just one that is listed.
    pub fn is_general(&self) -> bool {
        self.general
    }

    /// Whether it is the very list that the other data files were worked out from.
    pub fn is_as_shipped(&self) -> bool {
        self.weighting.is_none()
            && self.store.packed().is_some_and(|packed| packed.shipped.is_some())
    }

    /// Its letter model, learnt afresh, as the names and contents of data files.
    pub fn model_files(&self) -> Vec<(&'static str, Vec<u8>)> {
        self.store.learn_model().files(self.alphabet(), |length| self.groups(length)).into()
    }

    /// Whether its entries are those of a language as it ships, which are read one length at a time.
    pub(crate) fn is_packed(&self) -> bool {
        self.store.source.is_some()
    }

    /// The lengths that have entries.
    pub fn lengths(&self) -> Vec<usize> {
        self.store.held().to_vec()
    }

    pub fn size(&self) -> usize {
        self.buckets().map(|bucket| bucket.len()).sum()
    }

    /// The entries of one length or of all, by length and then alphabet.
    pub fn entries(&self, length: Option<usize>) -> impl Iterator<Item = Entry<'_>> {
        each_length(length).flat_map(|length| self.bucket(length).entries())
    }

    /// The same with their weights.
    pub fn weighed(&self, length: Option<usize>) -> impl Iterator<Item = Weighed<'_>> {
        each_length(length).filter(|&length| self.bucket(length).len() > 0).flat_map(|length| {
            let columns = [Usage::Secret, Usage::InPhrase].map(|usage| self.column(length, usage));
            let entries = self.bucket(length).entries().enumerate();
            entries.map(move |(place, entry)| (entry, columns.map(|column| column.get(place))))
        })
    }

    pub fn categories(&self) -> BTreeSet<&str> {
        let buckets = self.buckets().filter(|bucket| bucket.has_categories());
        let entries = buckets.flat_map(|bucket| bucket.entries());
        entries.fold(BTreeSet::new(), |mut names, entry| {
            names.extend(entry.categories());
            names
        })
    }

    /// The length and the place in its bucket of the entry that any spelling of a word stands for.
    pub fn locate(&self, word: &str) -> Option<(usize, usize)> {
        let key = self.orthography().key(word);
        let length = key.chars().count();
        self.bucket(length).find(&key, self.orthography()).map(|place| (length, place))
    }

    pub fn find(&self, word: &str) -> Option<Entry<'_>> {
        self.locate(word).map(|(length, place)| self.bucket(length).entry(place))
    }

    /// The weight of a listed word.
    pub fn weight(&self, word: &str, usage: Usage) -> Option<f64> {
        self.locate(word).map(|(length, place)| self.column(length, usage).get(place))
    }

    /// Reads a board as people type it. An entry with an odd symbol in it is a board too.
    pub fn board(&self, typed: &str, notes: Notes) -> Result<Board> {
        Board::parse(typed, notes, self.orthography()).or_else(|error| match self.find(typed) {
            Some(_) => Board::new(typed, notes, self.orthography()),
            None => Err(error),
        })
    }

    pub(crate) fn bucket(&self, length: usize) -> &Bucket {
        &self.store.length(length).bucket
    }

    pub(crate) fn buckets(&self) -> impl Iterator<Item = &Bucket> {
        (0..=MAX_LENGTH).map(|length| self.bucket(length))
    }

    /// The entries of one length, by shape.
    pub(crate) fn groups(&self, length: usize) -> &BTreeMap<String, Arc<Group>> {
        self.store.groups(length)
    }

    /// An error if there is no memory for the index of a length.
    pub(crate) fn make_room(&self, length: usize) -> Result<()> {
        let stored = self.store.length(length);
        let check = || {
            let (size, per_letter) = (stored.bucket.len(), 5 + self.alphabet().size() / 4);
            check_memory(size * length * per_letter, || {
                format!("an index of {size} words of one length")
            })
        };
        stored.has_room.get_or_try_init(check).copied()
    }

    /// The entries that fit a board; none rather than an empty set.
    #[inline]
    pub(crate) fn candidates(&self, board: &Board) -> Option<Candidates> {
        let groups = self.groups(board.length());
        // Most boards are plain words, whose shape sorts after ASCII's punctuation.
        let is_plain = |group: &&Arc<Group>| group.width == group.length && board.is_one_word();
        let plain = groups.last_key_value().map(|(_, group)| group).filter(is_plain);
        Candidates::on(board, plain.or_else(|| groups.get(&shape(board.pattern())))?)
    }

    /// The unlisted words that fit a board, as `Model::spell` gives them. The letter model is learnt on
    /// first use.
    pub(crate) fn spell(&self, board: &Board, size: usize) -> Vec<Spelling> {
        self.store.model().spell(board, self.alphabet(), self.groups(board.length()), size)
    }

    /// The chance that an unlisted word of a board's length fits the board, from a small sample.
    pub(crate) fn unlisted_fit(&self, board: &Board) -> f64 {
        const SAMPLE: usize = 300;
        self.spell(board, SAMPLE).iter().map(|spelling| spelling.weight).sum::<f64>().min(1.0)
    }

    fn length_weights(&self, length: usize) -> &LengthWeights {
        self.by_length[within_limit(length)].get_or_init(LengthWeights::default)
    }

    /// The weights of one length, by place in its bucket.
    pub fn column(&self, length: usize, usage: Usage) -> &Column {
        match &self.weighting {
            None => &self.store.length(length).columns[usage as usize],
            Some(weighting) => self.length_weights(length).columns[usage as usize]
                .get_or_init(|| weighting(within_limit(length), usage)),
        }
    }

    /// The weight of each word of one of this list's groups.
    pub(crate) fn weigher<'a>(
        &'a self,
        group: &'a Group,
        usage: Usage,
    ) -> impl Fn(u32) -> f64 + Clone {
        let column = self.column(group.length, usage);
        move |word| column.get(group.place(word))
    }

    /// The weights of one of this list's groups, as integers.
    pub(crate) fn weights(&self, group: &Group, usage: Usage) -> &Arc<Weights> {
        let each_group =
            || self.groups(group.length).values().map(|_| Default::default()).collect();
        let units = self.length_weights(group.length).units.get_or_init(each_group);
        units[group.number][usage as usize].get_or_init(|| {
            Arc::new(match self.column(group.length, usage).is_even() {
                true => Weights::even(group.size()),
                false => Weights::new((0..group.size() as u32).map(self.weigher(group, usage))),
            })
        })
    }

    /// As `weights`, but true to some `words` even if they are all slight beside the rest.
    pub(crate) fn weights_among(
        &self,
        group: &Group,
        usage: Usage,
        words: impl FnOnce() -> Vec<u32>,
    ) -> Arc<Weights> {
        match self.weights(group, usage) {
            weights if !weights.is_rough => weights.clone(),
            _ => Arc::new(Weights::among(group.size(), &words(), self.weigher(group, usage))),
        }
    }

    /// The running total of the weights with which a host draws from one length.
    pub(crate) fn draw_totals(&self, length: usize) -> &[f64] {
        let weight = |(entry, [weight, _]): Weighed| if entry.is_drawable() { weight } else { 0.0 };
        let totals = || running_totals(self.weighed(Some(length)).map(weight));
        self.length_weights(length).draw_totals.get_or_init(totals)
    }
}

fn each_length(length: Option<usize>) -> std::ops::RangeInclusive<usize> {
    length.map_or(1..=MAX_LENGTH, |length| length..=length)
}

//! The entries of one shape, with their index.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::rows::Rows;
use super::{Bucket, Entry, Families, Mark, Script};
use crate::alphabet::Letter;
use crate::bitset::{InterleavedRows, Row};
use crate::lazy::Lazy;
use crate::orthography::{BLANK, is_a_to_z, is_letter};
use crate::pattern::{Positions, shape};

/// Its words are numbered from 0 in alphabetical order. Each part of the index is built when
/// first needed.
#[derive(Debug)]
pub struct Group {
    pub shape: String,
    /// The letters in each word.
    pub width: usize,
    /// The characters in each word.
    pub length: usize,
    /// Which of its bucket's groups it is.
    pub number: usize,
    pub script: Arc<Script>,
    bucket: Arc<Bucket>,
    /// Where each word is in the bucket; empty if it has the bucket to itself, as most have.
    places: Vec<u32>,
    letters: Lazy<Vec<Letter>>,
    frequencies: Lazy<Vec<u32>>,
    rows: Lazy<Rows>,
    holders: Lazy<Vec<InterleavedRows>>,
    families: Lazy<Families>,
    phrase_records: Lazy<Box<dyn Any + Send + Sync>>,
}

impl Group {
    /// The groups of the bucket of one length, by shape.
    pub fn all_of(
        bucket: &Arc<Bucket>,
        length: usize,
        script: &Arc<Script>,
    ) -> BTreeMap<String, Arc<Self>> {
        let mut shapes = BTreeMap::<String, Vec<u32>>::new();
        let (mut plain, are_all_plain) = (Vec::new(), is_a_to_z(bucket.text()));
        for place in (0..bucket.len()).take_while(|_| !are_all_plain) {
            let spelling = bucket.spelling(place);
            if is_a_to_z(spelling) || spelling.chars().all(is_letter) {
                plain.push(place as u32);
            } else {
                let shape = shape(&script.orthography.key_of(spelling));
                shapes.entry(shape).or_default().push(place as u32);
            }
        }
        if !plain.is_empty() || (are_all_plain && bucket.len() > 0) {
            shapes.insert("_".repeat(length), plain);
        }
        let group = |(number, (shape, places)): (usize, (String, Vec<u32>))| {
            let group = Self {
                shape: shape.clone(),
                width: shape.matches(BLANK).count(),
                length,
                number,
                script: script.clone(),
                bucket: bucket.clone(),
                places: if places.len() == bucket.len() { Vec::new() } else { places },
                letters: Lazy::new(),
                frequencies: Lazy::new(),
                rows: Lazy::new(),
                holders: Lazy::new(),
                families: Lazy::new(),
                phrase_records: Lazy::new(),
            };
            (shape, Arc::new(group))
        };
        shapes.into_iter().enumerate().map(group).collect()
    }

    pub fn size(&self) -> usize {
        if self.places.is_empty() { self.bucket.len() } else { self.places.len() }
    }

    /// Where a word is in its bucket.
    pub fn place(&self, word: u32) -> usize {
        self.places.get(word as usize).copied().unwrap_or(word) as usize
    }

    pub fn entry(&self, word: u32) -> Entry<'_> {
        self.bucket.entry(self.place(word))
    }

    pub fn mark(&self, word: u32) -> Mark {
        self.bucket.mark(self.place(word))
    }

    pub fn is_offensive(&self, word: u32) -> bool {
        self.mark(word) == Mark::Offensive
    }

    #[inline]
    pub fn spelling(&self, word: u32) -> &str {
        self.bucket.spelling(self.place(word))
    }

    pub fn key(&self, word: u32) -> String {
        self.script.orthography.key_of(self.spelling(word)).into_owned()
    }

    pub fn find(&self, key: &str) -> Option<u32> {
        let place = self.bucket.find(key, &self.script.orthography)? as u32;
        match self.places.is_empty() {
            true => Some(place),
            false => self.places.binary_search(&place).ok().map(|word| word as u32),
        }
    }

    pub fn has_marks(&self) -> bool {
        self.bucket.has_marks()
    }

    /// Word after word.
    pub fn all_letters(&self) -> &[Letter] {
        self.letters.get_or_init(|| {
            let Script { orthography, alphabet } = &*self.script;
            let mut letters = Vec::with_capacity(self.size() * self.width);
            let spellings = (0..self.size() as u32).map(|word| self.spelling(word));
            let starts_a_to_z = alphabet.chars().iter().copied().take(26).eq('a'..='z');
            if starts_a_to_z && self.width == self.length && self.bucket.text().is_ascii() {
                let mut read = |text: &str| letters.extend(text.bytes().map(|c| Letter(c - b'a')));
                if self.size() == self.bucket.len() {
                    read(self.bucket.text())
                } else {
                    spellings.for_each(read)
                }
            } else {
                let keys = spellings.flat_map(|spelling| orthography.key_chars(spelling));
                letters.extend(keys.filter_map(|c| alphabet.letter(c)));
            }
            letters
        })
    }

    pub fn letters(&self, word: u32) -> &[Letter] {
        &self.all_letters()[word as usize * self.width..][..self.width]
    }

    /// The words, in their order, by the answer that they give to `letter` in `blanks`. A miss comes
    /// first.
    pub fn split(
        &self,
        words: &[u32],
        letter: Letter,
        blanks: Positions,
    ) -> Vec<(Positions, Vec<u32>)> {
        let letters = self.all_letters();
        let mut families: Vec<(Positions, Vec<u32>)> = Vec::new();
        for &word in words {
            let spelt = &letters[word as usize * self.width..][..self.width];
            let answer = Positions(
                spelt.iter().fold(0, |bits, &held| bits << 1 | u64::from(held == letter)),
            ) & blanks;
            match families.binary_search_by_key(&answer, |family| family.0) {
                Ok(family) => families[family].1.push(word),
                Err(place) => families.insert(place, (answer, vec![word])),
            }
        }
        families
    }

    pub fn families(&self) -> &Families {
        self.families.get_or_init(|| {
            Families::new(self.all_letters(), self.width, self.script.alphabet.size())
        })
    }

    /// Keeps what the model of phrases has on these words. That model lies above the index, so the
    /// type is its own.
    pub fn phrase_records<T: Any + Send + Sync>(&self, find: impl FnOnce() -> T) -> &T {
        let records = self.phrase_records.get_or_init(|| Box::new(find()));
        records.downcast_ref().expect("the records have one type")
    }

    pub fn rows(&self) -> &Rows {
        self.rows
            .get_or_init(|| Rows::new(self.all_letters(), self.width, self.script.alphabet.size()))
    }

    /// The words that hold each letter, a few dozen letters at a time.
    pub fn holders(&self) -> &[InterleavedRows] {
        self.holders.get_or_init(|| {
            let letters = self.script.alphabet.all().iter();
            let rows: Vec<Row> = letters.map(|letter| self.rows().with_more(letter, 0)).collect();
            rows.chunks(InterleavedRows::ROWS)
                .map(|rows| InterleavedRows::new(rows, self.size()))
                .collect()
        })
    }

    /// By letter, how often it occurs in a sample of the words.
    pub fn frequencies(&self) -> &[u32] {
        const SAMPLE: usize = 2000;
        self.frequencies.get_or_init(|| {
            let mut counts = vec![0; self.script.alphabet.size()];
            let sample =
                self.all_letters().chunks_exact(self.width).step_by(self.size().div_ceil(SAMPLE));
            sample.flatten().for_each(|letter| counts[letter.index()] += 1);
            counts
        })
    }
}

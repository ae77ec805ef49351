//! The entries of one shape, with their index, and the candidates among them.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::rows::Rows;
use super::shelf::Mark;
use super::{Entry, Families, Script, Shelf, Usage, Weights};
use crate::alphabet::{Letter, MAX_ALPHABET};
use crate::bitset::BitSet;
use crate::board::Board;
use crate::orthography::{BLANK, is_a_to_z, is_letter, is_place};
use crate::pattern::{Positions, shape};
use crate::platform::Vectors;

/// Its words are numbered from 0 in alphabetical order. Each part of the index is built when
/// first needed.
#[derive(Debug)]
pub struct Group {
    pub shape: String,
    /// The letters in each word.
    pub width: usize,
    pub script: Arc<Script>,
    shelf: Arc<Shelf>,
    /// Where each word is on the shelf.
    places: Vec<u32>,
    letters: OnceLock<Vec<Letter>>,
    frequencies: OnceLock<Vec<u32>>,
    rows: OnceLock<Rows>,
    families: OnceLock<Families>,
    weights: [OnceLock<Weights>; 2],
}

impl Group {
    pub(super) fn all_of(shelf: &Arc<Shelf>, script: &Arc<Script>) -> BTreeMap<String, Arc<Self>> {
        let mut shapes = BTreeMap::<String, Vec<u32>>::new();
        let mut plain = Vec::with_capacity(shelf.len());
        for place in 0..shelf.len() {
            let spelling = shelf.spelling(place);
            if is_a_to_z(spelling) || spelling.chars().all(is_letter) {
                plain.push(place as u32);
            } else {
                shapes.entry(shape(spelling)).or_default().push(place as u32);
            }
        }
        if let Some(&first) = plain.first() {
            shapes.insert(shape(shelf.spelling(first as usize)), plain);
        }
        let group = |shape: &String, places| Self {
            shape: shape.clone(),
            width: shape.matches(BLANK).count(),
            script: script.clone(),
            shelf: shelf.clone(),
            places,
            letters: OnceLock::new(),
            frequencies: OnceLock::new(),
            rows: OnceLock::new(),
            families: OnceLock::new(),
            weights: Default::default(),
        };
        shapes
            .into_iter()
            .map(|(shape, places)| (shape.clone(), Arc::new(group(&shape, places))))
            .collect()
    }

    pub fn size(&self) -> usize {
        self.places.len()
    }

    /// Where a word is on its shelf.
    pub fn place(&self, word: u32) -> usize {
        // Most shelves have one shape, and then this needs no trip to memory.
        (if self.size() == self.shelf.len() { word } else { self.places[word as usize] }) as usize
    }

    pub fn entry(&self, word: u32) -> Entry<'_> {
        self.shelf.entry(self.place(word))
    }

    pub fn is_offensive(&self, word: u32) -> bool {
        self.shelf.mark(self.place(word)) == Mark::Offensive
    }

    pub fn spelling(&self, word: u32) -> &str {
        self.shelf.spelling(self.place(word))
    }

    pub fn key(&self, word: u32) -> String {
        self.script.orthography.key_of(self.spelling(word)).into_owned()
    }

    pub fn find(&self, key: &str) -> Option<u32> {
        let place = self.shelf.find(key, &self.script.orthography)?;
        self.places.binary_search(&(place as u32)).ok().map(|word| word as u32)
    }

    pub fn has_marks(&self) -> bool {
        self.shelf.has_marks()
    }

    fn all_letters(&self) -> &[Letter] {
        self.letters.get_or_init(|| {
            let Script { orthography, alphabet } = &*self.script;
            let mut letters = Vec::with_capacity(self.size() * self.width);
            let letter = |c| alphabet.letter(orthography.played(c));
            let is_plain = self.width == self.shape.len() && self.shelf.text().is_ascii();
            for spelling in self.places.iter().map(|&place| self.shelf.spelling(place as usize)) {
                if is_plain {
                    letters.extend(
                        spelling
                            .bytes()
                            .map(|byte| letter(char::from(byte & 0x7f)).unwrap_or(Letter(0))),
                    );
                } else {
                    letters.extend(spelling.chars().filter_map(letter));
                }
            }
            letters
        })
    }

    pub fn letters(&self, word: u32) -> &[Letter] {
        &self.all_letters()[word as usize * self.width..][..self.width]
    }

    /// The words, in their order, by the answer that they give to `letter`. A miss comes first.
    pub fn split(&self, words: &[u32], letter: Letter) -> Vec<(Positions, Vec<u32>)> {
        let letters = self.all_letters();
        let mut families: Vec<(Positions, Vec<u32>)> = Vec::new();
        for &word in words {
            let spelt = &letters[word as usize * self.width..][..self.width];
            let answer = Positions(
                spelt.iter().fold(0, |bits, &held| bits << 1 | u64::from(held == letter)),
            );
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

    pub fn weights(&self, usage: Usage) -> &Weights {
        self.weights[usage as usize].get_or_init(|| {
            if !self.shelf.has_weights() {
                return Weights::even(self.size());
            }
            Weights::new(self.places.iter().map(|&place| self.shelf.weight(place as usize, usage)))
        })
    }

    fn rows(&self) -> &Rows {
        self.rows
            .get_or_init(|| Rows::new(self.all_letters(), self.width, self.script.alphabet.size()))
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

    /// The words with `letter` at `place`.
    pub fn with_at(&self, letter: Letter, place: usize) -> &[u64] {
        self.rows().with_at(letter, place)
    }

    /// The words that hold `letter` more than `times` times, which is less than the width.
    pub fn with_more(&self, letter: Letter, times: usize) -> &[u64] {
        self.rows().with_more(letter, times)
    }
}

/// Some words of a group, at least one.
#[derive(Clone, Debug)]
pub struct Candidates {
    pub group: Arc<Group>,
    pub words: BitSet,
    pub count: usize,
}

impl Candidates {
    /// The words that fit a board of the group's shape.
    pub(super) fn on(board: &Board, group: &Arc<Group>) -> Option<Self> {
        let alphabet = &group.script.alphabet;
        let mut within = Vec::with_capacity(group.width);
        let mut outside = Vec::with_capacity(group.width + board.missed().len());
        let mut times = [0u8; MAX_ALPHABET];
        let places = board.pattern().chars().filter(|&c| is_place(c));
        for (place, c) in places.enumerate().filter(|&(_, c)| c != BLANK) {
            let letter = alphabet.letter(c)?;
            within.push(group.with_at(letter, place));
            times[letter.index()] += 1;
        }
        for letter in board.guessed().filter_map(|c| alphabet.letter(c)) {
            let shown = usize::from(std::mem::replace(&mut times[letter.index()], u8::MAX));
            if shown < group.width {
                outside.push(group.with_more(letter, shown));
            }
        }
        let mut words = BitSet::full(group.size());
        words.narrow(&within, &outside, Vectors::fastest());
        board.denied().iter().filter_map(|key| group.find(key)).for_each(|word| words.remove(word));
        let count = words.count();
        (count > 0).then(|| Self { group: group.clone(), words, count })
    }

    pub fn to_vec(&self) -> Vec<u32> {
        let mut words = Vec::with_capacity(self.count);
        words.extend(self.words.iter().take(self.count));
        words
    }
}

//! A slot's choices: the words that may stand in it.
//!
//! They are numbered: first the list's candidates, then the extra words by alphabet, and last, if the
//! secret may be unlisted, one number for all that the letter model can spell.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::extras::{ExtraWord, extra_words};
use crate::alphabet::Letter;
use crate::belief::phrase::file::Vocabulary;
use crate::belief::phrase::pieces::Piece;
use crate::belief::prior::Prior;
use crate::belief::word::Word;
use crate::board::Board;
use crate::index::{Candidates, Group};
use crate::orthography::{BLANK, is_place};
use crate::weights::Usage;
use crate::wordlist::WordList;

pub struct Slot {
    /// Its bytes in the phrase's pattern.
    pub range: Range<usize>,
    pub board: Board,
    /// Which of its places are blank.
    blanks: Vec<usize>,
    /// How many places it has.
    width: usize,
    pub(super) words: Arc<WordList>,
    pub(super) group: Option<Arc<Group>>,
    pub(super) candidates: Vec<u32>,
    pub(super) extras: Vec<(String, ExtraWord)>,
    /// The choice that each known phrase makes; none if that word was denied.
    pub known: Vec<Option<u32>>,
    /// What the list and the letter model say of it on its own.
    pub alone: Word,
}

impl Slot {
    /// `known` holds what the known phrases have in this place.
    pub fn new(
        prior: &Prior,
        vocabulary: &Vocabulary,
        phrase: &Board,
        (start, pattern): Piece,
        known: &[&str],
    ) -> Self {
        let board = phrase.part(pattern);
        let candidates = prior.words.candidates(&board);
        let group = candidates.as_ref().map(|candidates| candidates.group.clone());
        let places = || pattern.chars().filter(|&c| is_place(c));
        let mut slot = Self {
            range: start..start + pattern.len(),
            blanks: places().enumerate().filter(|&(_, c)| c == BLANK).map(|(at, _)| at).collect(),
            width: places().count(),
            words: prior.words.clone(),
            group,
            candidates: candidates.as_ref().map(Candidates::to_vec).unwrap_or_default(),
            extras: Vec::new(),
            known: Vec::new(),
            alone: Word::new(prior, board.clone(), candidates, Usage::InPhrase),
            board,
        };
        slot.add_extras(prior, vocabulary, known);
        slot
    }

    fn add_extras(&mut self, prior: &Prior, vocabulary: &Vocabulary, known: &[&str]) {
        let listed: Vec<Option<u32>> = known.iter().map(|key| self.find(key)).collect();
        let mut extras = extra_words(prior, vocabulary, &self.board);
        extras.retain(|key, _| self.find(key).is_none());
        for (&key, _) in known.iter().zip(&listed).filter(|(_, choice)| choice.is_none()) {
            if !self.board.is_denied(key) {
                extras.entry(key.into()).or_insert(ExtraWord::UNHEARD);
            }
        }
        self.extras = extras.into_iter().collect();
        let choice = |(key, listed): (&&str, Option<u32>)| listed.or_else(|| self.find_extra(key));
        self.known = known.iter().zip(listed).map(choice).collect();
    }

    /// How many choices have a spelling.
    pub fn len(&self) -> u32 {
        (self.candidates.len() + self.extras.len()) as u32
    }

    fn entry(&self, choice: u32) -> Option<(&Group, u32)> {
        self.group.as_deref().zip(self.candidates.get(choice as usize).copied())
    }

    fn extra(&self, choice: u32) -> Option<&(String, ExtraWord)> {
        self.extras.get((choice as usize).checked_sub(self.candidates.len())?)
    }

    pub fn find(&self, key: &str) -> Option<u32> {
        self.find_candidate(key).or_else(|| self.find_extra(key))
    }

    fn find_extra(&self, key: &str) -> Option<u32> {
        let found = self.extras.binary_search_by_key(&key, |(key, _)| key).ok()?;
        Some((self.candidates.len() + found) as u32)
    }

    fn find_candidate(&self, key: &str) -> Option<u32> {
        let (group, alphabet) = (self.group.as_deref()?, self.words.alphabet());
        // Words of one shape are in the order of their letters, which are quicker to compare.
        let letters: SmallVec<[Letter; 24]> =
            key.chars().filter_map(|c| alphabet.letter(c)).collect();
        let (all, width) = (group.all_letters(), group.width);
        let is_before = |&word: &u32| all[word as usize * width..][..width] < letters[..];
        let at = self.candidates.partition_point(is_before);
        let spelling = group.spelling(*self.candidates.get(at)?);
        (self.words.orthography().key_of(spelling) == key).then_some(at as u32)
    }

    pub fn spelling(&self, choice: u32) -> &str {
        match self.entry(choice) {
            Some((group, word)) => group.spelling(word),
            None => self.extra(choice).map_or("", |(key, _)| key),
        }
    }

    /// A finished word is certain, and counts as listed.
    pub fn is_listed(&self, choice: u32) -> bool {
        self.entry(choice).is_some()
            || self
                .extra(choice)
                .is_some_and(|(_, extra)| extra.is_listed || self.board.is_complete())
    }

    /// How many choices count as listed.
    pub fn listed_count(&self) -> usize {
        let extras = self.candidates.len() as u32..self.len();
        self.candidates.len() + extras.filter(|&choice| self.is_listed(choice)).count()
    }

    /// Whether any choice does not.
    pub fn may_be_unlisted(&self) -> bool {
        self.alone.unlisted.is_some() || self.listed_count() < self.len() as usize
    }

    /// A finished word never is: the user has typed it.
    pub fn is_offensive(&self, choice: u32) -> bool {
        let is_marked = match self.entry(choice) {
            Some((group, word)) => group.is_offensive(word),
            None => self.extra(choice).is_some_and(|(_, extra)| extra.is_offensive),
        };
        is_marked && !self.board.is_complete()
    }

    /// The sum of the unlisted choices' `chances`.
    pub fn unlisted_among(&self, chances: &[f64]) -> f64 {
        let extras = (0..).zip(chances).skip(self.candidates.len());
        extras
            .filter(|&(choice, _)| !self.is_listed(choice))
            .fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// Each blank's bit in `Positions`.
    pub(super) fn blank_bits(&self) -> impl Iterator<Item = u64> {
        self.blanks.iter().map(|&place| 1 << ((self.width - 1 - place) % 64))
    }

    /// The letter that a choice puts in each blank.
    pub fn filling(&self, choice: u32) -> impl Iterator<Item = Letter> {
        let letters: Cow<[Letter]> = match self.entry(choice) {
            Some((group, word)) => group.letters(word).into(),
            None => {
                let places = self.spelling(choice).chars().filter(|&c| is_place(c));
                places.map(|c| self.words.alphabet().letter(c).unwrap_or(Letter(0))).collect()
            }
        };
        self.blanks.iter().map(move |&place| letters[place])
    }
}

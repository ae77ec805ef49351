//! The words that may stand in one place of an English phrase.
//!
//! They are numbered: first the list's candidates, then the others by alphabet, and last, if the
//! secret may be unlisted, one number for all that the letter model can spell.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::file::{Habits, Model, Vocabulary};
use super::forms::{self, Form};
use super::leaning::Leaning;
use super::odds::toss;
use super::pieces::Piece;
use super::trellis::{Layer, Node};
use crate::Result;
use crate::alphabet::{Letter, LetterSet};
use crate::belief::word::Word;
use crate::board::Board;
use crate::index::{Candidates, Group};
use crate::orthography::{BLANK, is_place};
use crate::partition::Odds;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// What the odds on an unlisted word make of the weight of a word that only the model has, and of
/// the weight that the letter model's words have together.
const STRANGER: f64 = 20.0;
const UNLISTED: f64 = 0.4;
/// The running weight of a word that is only on the board, or only in a known phrase.
const UNHEARD: f64 = 0.1;

/// A word that is no entry of the list.
#[derive(Clone, Copy)]
struct Other {
    running: f64,
    /// Whether it is a form of a listed word, and so as good as listed.
    is_listed: bool,
    is_offensive: bool,
}

impl Other {
    fn unlisted(running: f64) -> Self {
        Self { running, is_listed: false, is_offensive: false }
    }
}

pub struct Slot {
    /// Its bytes in the phrase's pattern.
    pub range: Range<usize>,
    pub board: Board,
    /// Which of its places are blank.
    blanks: Vec<usize>,
    words: Arc<WordList>,
    group: Option<Arc<Group>>,
    candidates: Vec<u32>,
    others: Vec<(String, Other)>,
    /// What the list and the letter model say of it on its own.
    pub alone: Word,
}

impl Slot {
    /// `known` holds what the known phrases have in this place.
    pub fn new<'a>(
        leaning: &Leaning,
        model: &Model,
        phrase: &Board,
        (start, pattern): Piece,
        known: impl Iterator<Item = &'a str>,
    ) -> Result<(Self, Layer)> {
        let prior = &leaning.prior;
        let (words, board) = (&prior.words, phrase.part(pattern));
        let (candidates, length) = (words.candidates(&board), pattern.chars().count());
        let vocabulary = model.vocabulary(length)?;
        let doubt = prior.unknown / (1.0 - prior.unknown);

        let listed = |form: Form| {
            (
                form.key,
                Other { running: form.running, is_listed: true, is_offensive: form.is_offensive },
            )
        };
        let mut others: BTreeMap<_, _> =
            forms::fitting(words, &board).into_iter().map(listed).collect();
        for (key, running) in vocabulary.strangers().filter(|(key, _)| board.fits(key)) {
            let running = running * STRANGER * doubt;
            match others.get_mut(key) {
                Some(form) => form.running = form.running.max(running),
                None if doubt > 0.0 => drop(others.insert(key.into(), Other::unlisted(running))),
                None => {}
            }
        }
        let group = candidates.as_ref().map(|candidates| candidates.group.clone());
        let is_entry = |key: &str| group.as_ref().is_some_and(|group| group.find(key).is_some());
        others.retain(|key, _| !is_entry(key));
        let shown = board.is_complete().then_some(pattern);
        for key in known
            .map(Cow::from)
            .chain(shown.map(|key| key.to_owned().into()))
            .filter(|key| !is_entry(key))
        {
            others.entry(key.into()).or_insert(Other::unlisted(UNHEARD));
        }

        let places = pattern.chars().filter(|&c| is_place(c)).enumerate();
        let slot = Self {
            range: start..start + pattern.len(),
            blanks: places.filter(|&(_, c)| c == BLANK).map(|(place, _)| place).collect(),
            words: words.clone(),
            group,
            candidates: candidates.as_ref().map(Candidates::to_vec).unwrap_or_default(),
            others: others.into_iter().collect(),
            alone: Word::new(prior, board.clone(), candidates, Usage::InPhrase),
            board,
        };
        let mut layer = slot.layer(&vocabulary, length, doubt);
        for (choice, node) in (0..).zip(&mut layer.nodes).filter(|_| prior.clue.is_some()) {
            // A word too rare for a record is not worth the time.
            let meaning = node.habits.rank.map_or(1.0, |_| leaning.on_word(slot.spelling(choice)));
            node.weight *= meaning * leaning.classes[usize::from(node.habits.following)];
        }
        Ok((slot, layer))
    }

    fn layer(&self, vocabulary: &Vocabulary, length: usize, doubt: f64) -> Layer {
        let node = |choice: u32, record: Option<usize>, running: f64, habits: Habits| Node {
            weight: running * record.map_or(vocabulary.rare_bias, |word| vocabulary.bias(word)),
            habits: record.map_or(habits, |word| vocabulary.habits(word)),
            letters: self.filling(choice).collect(),
        };
        let (mut nodes, mut running) = (Vec::with_capacity(self.len() as usize + 1), 0.0);
        if let Some(group) = &self.group {
            let (mut find, weight_of) =
                (vocabulary.finder(), self.words.weigher(group, Usage::InPhrase));
            for (choice, &word) in (0..).zip(&self.candidates) {
                let record = find(&self.words.orthography().key_of(group.spelling(word)));
                nodes.push(node(choice, record, weight_of(word), Habits::RARE));
                running += weight_of(word);
            }
        }
        let find = |key: &str| vocabulary.finder()(key);
        let rare = if forms::stem(self.board.pattern()).is_some() {
            Habits::POSSESSIVE
        } else {
            Habits::RARE
        };
        for (key, other) in &self.others {
            nodes.push(node(nodes.len() as u32, find(&forms::in_full(key)), other.running, rare));
        }
        let Some(unlisted) = &self.alone.unlisted else {
            return Layer { length, nodes, unlisted_hits: None };
        };
        let running = match self.group {
            Some(_) => running * unlisted.chance / (1.0 - unlisted.chance).max(f64::EPSILON),
            None => self.running_total(length) * doubt.max(1e-6) * unlisted.evidence(),
        };
        let weight = (running * UNLISTED * vocabulary.rare_bias).max(1e-200);
        let hits = self.unlisted_hits(&nodes[..self.candidates.len()], unlisted.like_listed);
        nodes.push(Node { weight, habits: rare, letters: LetterSet::default() });
        Layer { length, nodes, unlisted_hits: Some(hits) }
    }

    /// The running weight of all plain words of a length.
    fn running_total(&self, length: usize) -> f64 {
        let weights = |group: &Arc<Group>| self.words.weights(group, Usage::InPhrase);
        let plain = self.words.groups(length).get(&"_".repeat(length)).map(weights);
        plain.map_or(1.0, |weights| weights.worth(weights.total))
    }

    /// By letter, the chance to hit an unlisted word, which with the chance `alike` is like any of
    /// the `listed` ones.
    fn unlisted_hits(&self, listed: &[Node], alike: f64) -> Vec<f64> {
        const SAMPLE: usize = 500;
        let mut hits = vec![0.0; self.words.alphabet().size()];
        let sample = listed.iter().step_by(listed.len().div_ceil(SAMPLE).max(1));
        let each = alike / sample.len() as f64;
        sample.flat_map(|node| node.letters.iter()).for_each(|letter| hits[letter.index()] += each);
        self.unlisted_odds().for_each(|odds| hits[odds.letter.index()] += odds.hit);
        hits.into_iter().map(|hit| hit.min(1.0)).collect()
    }

    /// The odds if the word is unlisted, but for the share that is like the candidates.
    pub fn unlisted_odds(&self) -> impl Iterator<Item = Odds> {
        let letters = self.board.unguessed(self.words.alphabet());
        self.alone.unlisted.iter().flat_map(move |unlisted| {
            let chance = unlisted.chance.max(f64::MIN_POSITIVE);
            unlisted.odds(None, letters).into_iter().map(move |odds| {
                let (hit, of_places) = (odds.hit / chance, odds.bits - toss(odds.hit));
                let bits = of_places / chance + toss(hit);
                Odds { hit, bits, fills: odds.fills / chance, ..odds }
            })
        })
    }

    /// How many choices have a spelling.
    pub fn len(&self) -> u32 {
        (self.candidates.len() + self.others.len()) as u32
    }

    fn entry(&self, choice: u32) -> Option<(&Group, u32)> {
        self.group.as_deref().zip(self.candidates.get(choice as usize).copied())
    }

    fn other(&self, choice: u32) -> Option<&(String, Other)> {
        self.others.get((choice as usize).checked_sub(self.candidates.len())?)
    }

    pub fn find(&self, key: &str) -> Option<u32> {
        let word = self.group.as_ref().and_then(|group| group.find(key));
        let choice = match word {
            Some(word) => self.candidates.binary_search(&word).ok()?,
            None => {
                self.candidates.len()
                    + self.others.binary_search_by_key(&key, |(key, _)| key).ok()?
            }
        };
        Some(choice as u32)
    }

    pub fn spelling(&self, choice: u32) -> &str {
        match self.entry(choice) {
            Some((group, word)) => group.spelling(word),
            None => self.other(choice).map_or("", |(key, _)| key),
        }
    }

    /// A finished word is what it is, and counts as listed.
    pub fn is_listed(&self, choice: u32) -> bool {
        self.entry(choice).is_some()
            || self
                .other(choice)
                .is_some_and(|(_, other)| other.is_listed || self.board.is_complete())
    }

    /// Nor is a finished word hidden from one who has typed it.
    pub fn is_offensive(&self, choice: u32) -> bool {
        let is_marked = match self.entry(choice) {
            Some((group, word)) => group.is_offensive(word),
            None => self.other(choice).is_some_and(|(_, other)| other.is_offensive),
        };
        is_marked && !self.board.is_complete()
    }

    /// The sum of the unlisted choices' `chances`.
    pub fn unlisted_among(&self, chances: &[f64]) -> f64 {
        let others = (0..).zip(chances).skip(self.candidates.len());
        others
            .filter(|&(choice, _)| !self.is_listed(choice))
            .fold(0.0, |sum, (_, chance)| sum + chance)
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

//! What a clue's English words say of other English words.

use std::sync::Arc;

use super::meanings::{Meanings, Vector};
use super::scan::{self, Likelihoods};
use super::spellings::Headword;
use super::wording::{Wording, head_of, loosely, words_of};
use crate::index::Bucket;
use crate::lazy::Lazy;
use crate::orthography::is_a_to_z;

pub struct Subject {
    meanings: Arc<Meanings>,
    heads: Vec<Headword>,
    /// The clue's heads and their plurals.
    own: Vec<Headword>,
    direction: Vector,
    likelihoods: Lazy<Likelihoods>,
}

/// What is known of one word or entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Rating {
    Unknown,
    /// It is a word of the clue.
    InClue,
    /// How many times likelier it is, if the clue is true.
    Likelihood(f64),
}

impl Subject {
    /// None if the words say nothing.
    pub fn new(clue: &Wording, meanings: &Arc<Meanings>) -> Option<Self> {
        let heads = clue.heads(meanings);
        let plurals = meanings.plurals().filter(|(_, singular)| heads.contains(singular));
        let own = plurals.map(|(plural, _)| plural).chain(heads.clone()).collect();
        let direction = scan::direction(&heads, meanings);
        let meanings = meanings.clone();
        (!heads.is_empty()).then(|| Self {
            meanings,
            heads,
            own,
            direction,
            likelihoods: Lazy::new(),
        })
    }

    /// The cosine between the clue and another text.
    pub fn likeness(&self, other: &Wording) -> f64 {
        let other = scan::direction(&other.heads(&self.meanings), &self.meanings);
        scan::dot(&self.direction, &other).into()
    }

    /// Any word or phrase. A phrase that has no meaning of its own takes the mean of its words.
    pub fn rate(&self, entry: &str) -> Rating {
        let entry = loosely(entry);
        if let Some(head) = head_of(&entry, &self.meanings) {
            return self.rating(head);
        }
        let heads = words_of(&entry).filter_map(|word| head_of(word, &self.meanings));
        let telling = heads.filter(|&head| !self.meanings.is_silent(head));
        match telling.fold((0.0, 0), |(sum, count), head| (sum + self.likelihood(head), count + 1))
        {
            (_, 0) => Rating::Unknown,
            (sum, count) => Rating::Likelihood(sum / f64::from(count)),
        }
    }

    /// Each entry of one length.
    pub fn rate_all(&self, bucket: &Bucket, length: usize) -> Vec<Rating> {
        let mut head_of_next = self.meanings.spellings(length).sorted_finder();
        let rate = |spelling| match is_a_to_z(spelling) {
            true => head_of_next(spelling).map_or(Rating::Unknown, |head| self.rating(head)),
            false if is_latin(spelling) => self.rate(spelling),
            false => Rating::Unknown,
        };
        (0..bucket.len()).map(|place| bucket.spelling(place)).map(rate).collect()
    }

    /// Whether a bucket has English words, going by an even sample of a long one.
    pub fn knows_words_of(&self, bucket: &Bucket) -> bool {
        let sample =
            (0..bucket.len()).step_by(1 + bucket.len() / 200).map(|at| bucket.spelling(at));
        sample
            .filter(|entry| is_latin(entry))
            .any(|entry| !matches!(self.rate(entry), Rating::Unknown))
    }

    #[inline]
    pub fn rating(&self, head: Headword) -> Rating {
        match self.own.contains(&head) {
            true => Rating::InClue,
            false => Rating::Likelihood(self.likelihood(head)),
        }
    }

    #[inline]
    fn likelihood(&self, head: Headword) -> f64 {
        let all = || Likelihoods::new(&self.heads, &self.own, &self.meanings);
        self.likelihoods.get_or_init(all).of(head)
    }
}

fn is_latin(spelling: &str) -> bool {
    spelling.chars().all(|c| c < '\u{250}')
}

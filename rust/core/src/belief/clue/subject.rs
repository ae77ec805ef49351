//! What a clue's words say of other words, by their meanings in English.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::glossary::{Glossary, glossed, with_other_ending};
use super::meanings::{Meanings, Vector};
use super::scan::{self, Likelihoods};
use super::spellings::Headword;
use super::wording::{Wording, head_of, loosely, words_of};
use crate::index::Bucket;
use crate::lazy::Lazy;
use crate::orthography::is_a_to_z;
use crate::wordlist::{Lexeme, Lexicon, WordList};

/// The factor of a word that an English clue translates, over that of the likeliest other word.
const TRANSLATION: f64 = 4.0;
/// In a list with more entries of one length than this, only dictionary forms are looked up.
const MOST_INFLECTED: usize = 2000;

pub struct Subject {
    meanings: Arc<Meanings>,
    /// None where the list is in English.
    lexicon: Option<Arc<Lexicon>>,
    clue: Wording,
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
    pub fn new(clue: &Wording, glossary: &Glossary) -> Option<Self> {
        let Glossary { meanings, lexicon } = glossary.clone();
        // Nothing is known of the words of a language that is not screened.
        if lexicon.as_ref().is_some_and(|lexicon| lexicon.is_empty()) {
            return None;
        }
        let heads = clue.heads(&meanings);
        let plurals = meanings.plurals().filter(|(_, singular)| heads.contains(singular));
        let own = plurals.map(|(plural, _)| plural).chain(heads.clone()).collect();
        let direction = scan::direction(&heads, &meanings);
        (!heads.is_empty()).then(|| Self {
            meanings,
            lexicon,
            clue: clue.clone(),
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

    /// One word of a phrase.
    pub fn rate_word(&self, word: &str) -> Rating {
        if let Some(lexicon) = &self.lexicon {
            return self.rate_glossed(glossed(lexicon, word).into_iter());
        }
        let head = self.meanings.head(word).filter(|&head| !self.meanings.is_silent(head));
        head.map_or(Rating::Unknown, |head| self.rating(head))
    }

    /// Any word or phrase. A phrase that has no meaning of its own takes the mean of its words.
    pub fn rate(&self, entry: &str) -> Rating {
        if let Some(lexicon) = &self.lexicon {
            let whole = glossed(lexicon, entry);
            let words = words_of(entry).filter(|_| whole.is_none());
            return self.rate_glossed(
                words.filter_map(|word| with_other_ending(lexicon, word)).chain(whole),
            );
        }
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
    pub fn rate_all(&self, list: &WordList, length: usize) -> Vec<Rating> {
        if let Some(lexicon) = &self.lexicon {
            return self.rate_all_glossed(lexicon, list, length);
        }
        let bucket = list.bucket(length);
        let mut head_of_next = self.meanings.spellings(length).sorted_finder();
        let rate = |spelling| match is_a_to_z(spelling) {
            true => head_of_next(spelling).map_or(Rating::Unknown, |head| self.rating(head)),
            false if is_latin(spelling) => self.rate(spelling),
            false => Rating::Unknown,
        };
        (0..bucket.len()).map(|place| bucket.spelling(place)).map(rate).collect()
    }

    fn rate_all_glossed(&self, lexicon: &Lexicon, list: &WordList, length: usize) -> Vec<Rating> {
        let (bucket, orthography) = (list.bucket(length), list.orthography());
        // Where accents fold, one entry may stand for several words.
        let key = |spelling| match orthography.fold {
            true => orthography.key(spelling).into(),
            false => Cow::Borrowed(spelling),
        };
        let mut by_key = FxHashMap::<_, Vec<Lexeme>>::default();
        for lexeme in lexicon.of_length(length).filter(|lexeme| lexeme.glosses().next().is_some()) {
            by_key.entry(key(lexeme.spelling)).or_default().push(lexeme);
        }
        let is_short = !list.is_general() && bucket.len() <= MOST_INFLECTED;
        let rate = |spelling| match by_key.get(&key(spelling)) {
            Some(lexemes) => self.rate_glossed(lexemes.iter().copied()),
            None if is_short => self.rate(spelling),
            None => Rating::Unknown,
        };
        (0..bucket.len()).map(|place| bucket.spelling(place)).map(rate).collect()
    }

    /// Words of another language, by the mean of all their glosses.
    fn rate_glossed<'a>(&self, lexemes: impl Iterator<Item = Lexeme<'a>>) -> Rating {
        let (mut sum, mut count) = (0.0, 0);
        for lexeme in lexemes {
            for head in lexeme.glosses().flat_map(|gloss| self.heads_of_gloss(gloss)) {
                let factor = match self.own.contains(&head) {
                    true if self.is_in_clue(lexeme) => return Rating::InClue,
                    true if self.is_one_english_word() => TRANSLATION,
                    _ => 1.0,
                };
                sum += factor * self.likelihood(head);
                count += 1;
            }
        }
        if count == 0 { Rating::Unknown } else { Rating::Likelihood(sum / f64::from(count)) }
    }

    /// Whether a word that means what one of the clue's does is just that word again. The members
    /// of categories are not: `Hamburg` is glossed as `city`.
    fn is_in_clue(&self, lexeme: Lexeme) -> bool {
        match self.clue.is_translated() {
            true => self.clue.holds_form_of(lexeme.spelling, &self.meanings),
            false => lexeme.categories.is_empty() && !self.is_one_english_word(),
        }
    }

    /// Such a clue may well be the secret in English, as in a vocabulary test.
    fn is_one_english_word(&self) -> bool {
        !self.clue.is_translated() && self.clue.words().count() == 1
    }

    /// Its own head, or else those of its words.
    fn heads_of_gloss<'a>(&'a self, gloss: &'a str) -> impl Iterator<Item = Headword> {
        let whole = self.meanings.head(gloss);
        let words = gloss.split(' ').filter(move |_| whole.is_none());
        let heads = words.filter_map(|word| self.meanings.head(word)).chain(whole);
        heads.filter(|&head| !self.meanings.is_silent(head))
    }

    /// Whether a bucket has words with a meaning, going by an even sample of a long one.
    pub fn knows_words_of(&self, bucket: &Bucket) -> bool {
        let sample =
            (0..bucket.len()).step_by(1 + bucket.len() / 200).map(|at| bucket.spelling(at));
        sample
            .filter(|entry| self.lexicon.is_some() || is_latin(entry))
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

//! A clue's factor for each entry: from its meaning, and from the list's own categories and hints.

use std::convert::identity;

use super::glossary::Glossary;
use super::matching::{Match, Matcher};
use super::subject::{Rating, Subject};
use super::wording::Wording;
use crate::weights::{Column, Usage};
use crate::wordlist::WordList;

/// The chance that the clue is wrong or misread. Every word keeps this share of its weight.
const DOUBT: f64 = 0.05;
/// The factor of a word that the clue itself holds: people seldom give the secret away.
const IN_CLUE: f64 = 0.02;
/// The odds on the entries whose hint or category, in a user's list, the clue repeats.
const OWN_ODDS: f64 = 100.0;
/// The odds on a built-in category, which is only a sample: most animals are not among `animals`.
const SAMPLE_ODDS: f64 = 2.0;
/// Those odds are halved where its members hold only this share of their length's weight.
const FEW_MEMBERS: f64 = 0.003;
/// The odds on a category of the built-in list with words added, which may be a sample or a user's.
const GROWN_ODDS: f64 = 10.0;

/// What a clue's subject says of a list's entries.
pub struct Interpretation {
    glossary: Glossary,
    wording: Wording,
    whole: Wording,
    subject: Option<Subject>,
    /// Whether its words have a meaning, and the list has words to weigh by it.
    pub has_meaning: bool,
    /// Whether it matches hints or categories that a user gave the list.
    pub matches_notes: bool,
}

impl Interpretation {
    /// `wording` is the `whole` clue without its claims about spelling. None if it tells nothing of
    /// this list's words.
    pub fn new(
        wording: Wording,
        whole: Wording,
        list: &WordList,
        glossary: Glossary,
    ) -> Option<Self> {
        let subject = Subject::new(&wording, &glossary);
        let has_meaning = subject.as_ref().is_some_and(|subject| {
            list.is_general() || list.buckets().any(|bucket| subject.knows_words_of(bucket))
        });
        let mut read =
            Self { glossary, wording, whole, subject, has_meaning, matches_notes: false };
        read.matches_notes = read.matcher().matches_notes_of(list);
        (read.has_meaning || read.matches_notes).then_some(read)
    }

    pub fn matcher(&self) -> Matcher<'_> {
        let Self { glossary, wording, whole, subject, .. } = self;
        Matcher { glossary, clue: wording, whole, subject: subject.as_ref() }
    }

    /// How many times likelier a word is by its meaning; None if it has none, or is in the clue.
    pub fn likelihood(&self, word: &str) -> Option<f64> {
        match self.subject.as_ref()?.rate_word(word) {
            Rating::Likelihood(likelihood) => Some(DOUBT + (1.0 - DOUBT) * likelihood),
            _ => None,
        }
    }

    pub fn factor(&self, word: &str) -> f64 {
        self.likelihood(word).unwrap_or(1.0)
    }

    /// For the entries of one length, by place.
    pub fn factors(&self, list: &WordList, length: usize, usage: Usage) -> Vec<f64> {
        let bucket = list.bucket(length);
        if usage == Usage::InPhrase {
            // Only some of a phrase's words are on its subject.
            return bucket.entries().map(|entry| self.factor(entry.spelling).sqrt()).collect();
        }
        let (ratings, weights) = (self.ratings(list, length), list.column(length, usage));
        let unknown = mean(&ratings, weights, |rating| f64::from(rating == Rating::Unknown));
        // In a list with few English words, seeming unrelated in English counts less against a word.
        let floor = DOUBT + (1.0 - DOUBT) * unknown * unknown;
        let flattenings = if list.is_general() {
            flattenings(weights, bucket.len())
        } else {
            vec![1.0; bucket.len()]
        };
        let factor = |(rating, flattening): (&Rating, &f64)| match rating {
            Rating::Unknown => floor,
            Rating::InClue => IN_CLUE,
            Rating::Likelihood(likelihood) => floor + (1.0 - DOUBT) * likelihood * flattening,
        };
        let mut factors: Vec<f64> = ratings.iter().zip(&flattenings).map(factor).collect();

        let mut matches: Vec<Match> = self.matcher().on(bucket).collect();
        matches.retain(|found| ratings[found.place] != Rating::InClue || found.hint == 1.0);
        let Some((best, shares)) = shares(&matches, &factors) else { return factors };
        let [all, matched] = [&factors, &shares].map(|values| mean(values, weights, identity));
        let is_sample = list.is_general() && matches.iter().all(|found| found.hint == 0.0);
        let (odds, few) = match (is_sample, list.is_packed()) {
            (true, true) => (SAMPLE_ODDS * best * best, FEW_MEMBERS * sureness(best)),
            (true, false) => (GROWN_ODDS * sureness(best), 0.0),
            (false, _) => (OWN_ODDS * sureness(best), 0.0),
        };
        // Weights may be so far apart that the matched share rounds to nothing.
        let scale = odds * all / (matched + few).max(1e-200);
        let doubt = if is_sample { odds * DOUBT } else { 0.0 };
        for (factor, share) in factors.iter_mut().zip(shares) {
            *factor += scale * share + if *factor == IN_CLUE { 0.0 } else { doubt };
        }
        factors
    }

    fn ratings(&self, list: &WordList, length: usize) -> Vec<Rating> {
        let (bucket, orthography) = (list.bucket(length), list.orthography());
        let mut ratings = match &self.subject {
            Some(subject) => subject.rate_all(list, length),
            None => vec![Rating::Unknown; bucket.len()],
        };
        let typed = self.wording.words().map(|word| orthography.key(self.wording.as_typed(word)));
        let in_clue = typed.filter_map(|key| bucket.find(&key, orthography));
        in_clue.for_each(|place| ratings[place] = Rating::InClue);
        ratings
    }
}

/// A narrow subject has few words to choose from, so people pick rarer ones than they would with
/// no subject. These factors raise the weights to the power 5/8, and leave their sum as it is.
fn flattenings(weights: &Column, count: usize) -> Vec<f64> {
    let flattening = |place| {
        let fourth_root = weights.get(place).sqrt().sqrt();
        1.0 / (fourth_root * fourth_root.sqrt())
    };
    let mut flattenings: Vec<f64> = (0..count).map(flattening).collect();
    let scale = 1.0 / mean(&flattenings, weights, identity);
    flattenings.iter_mut().for_each(|flattening| *flattening *= scale);
    flattenings
}

/// How good the best match is, and by place how the matched entries share their gain, at any scale.
fn shares(matches: &[Match], factors: &[f64]) -> Option<(f64, Vec<f64>)> {
    let best = matches.iter().map(|found| found.either()).reduce(f64::max)?;
    let has_hint = matches.iter().any(|found| found.hint == 1.0);
    let mut shares = vec![0.0; factors.len()];
    for found in matches {
        // An exact hint beats an exact category, and that beats any partial match.
        let degree = if has_hint { found.hint } else { found.either() };
        if degree == 1.0 || best < 1.0 {
            // What the clue says beyond a category, as in `red fruit`, chooses among its members.
            shares[found.place] =
                sureness(degree) * libm::pow(factors[found.place], (2.0 - 2.0 * degree).min(1.0));
        }
    }
    Some((best, shares))
}

/// How far a match is trusted. The high power makes a partial one count for little.
fn sureness(degree: f64) -> f64 {
    libm::pow(degree, 6.0)
}

/// The weighted mean of a value over one length's entries.
fn mean<T: Copy>(items: &[T], weights: &Column, value: impl Fn(T) -> f64) -> f64 {
    let (mut sum, mut total) = (0.0, 0.0);
    for (place, &item) in items.iter().enumerate() {
        sum += value(item) * weights.get(place);
        total += weights.get(place);
    }
    sum / total
}

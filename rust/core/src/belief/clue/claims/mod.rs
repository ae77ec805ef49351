//! What a clue claims of the secret's spelling, sound and grammar: `starts with b`, `rhymes with
//! cat`, `a verb`. The claims are taken out of the clue, and what is left is its subject.

mod claim;
mod description;
mod tokens;
mod letters;
mod wordings;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

pub use claim::Claim;

use self::claim::{Candidate, Property};
use self::tokens::{Cursor, Token, tokens};
use super::dictionary::{Dictionary, Facts};
use super::meanings::Meanings;
use crate::Result;
use crate::orthography::{Orthography, is_a_to_z, is_letter};
use crate::shipped::Shipped;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// The chance that a claim is wrong or misread. A word that it is false of keeps this share.
pub const DOUBT: f64 = 0.02;
/// No claim is taken to fit a smaller share of the weight than this, which bounds its gain.
const LEAST_SHARE: f64 = 1e-6;

/// Where a part of a clue ends and the next begins.
const JOINING: &str = ",|and|but|that|which";
/// A part that holds one of these, and is no claim, is about spelling all the same.
const SPELLING_TALK: &str = "vowel|vowels|consonant|consonants|syllable|syllables|rhymes with|\
    silent letter|silent letters|same letter|first letter is|last letter is|alphabetical order|\
    homophone of|spelled|spelt";

pub struct Claims {
    pub all: Vec<Claim>,
    meanings: Arc<Meanings>,
    /// Only if some claim needs it.
    dictionary: Option<Arc<Dictionary>>,
}

/// A clue taken apart.
pub struct Parts {
    pub claims: Claims,
    /// What seems to be about spelling, and could not be used.
    pub unread: Vec<String>,
    /// All the rest.
    pub subject: String,
}

/// Sound and grammar are known only of English, so elsewhere a rhyme goes by spelling.
pub fn take_apart(
    text: &str,
    list: &WordList,
    is_english: bool,
    shipped: &Shipped,
) -> Result<Parts> {
    let meanings = shipped.get::<Meanings>()?;
    let tokens = tokens(text, list.orthography(), &meanings);
    let span =
        |words: &Range<usize>| tokens[words.start].span.start..tokens[words.end - 1].span.end;
    let (mut all, mut unread, mut subject) = (Vec::new(), Vec::new(), text.to_owned());
    for (words, found) in stretches(&tokens, list.orthography()) {
        let span = span(&words);
        subject.replace_range(span.clone(), &" ".repeat(span.len()));
        let is_usable = |claim: &Claim| is_english || !claim.property.needs_dictionary();
        match found.filter(|claims| claims.iter().all(is_usable)) {
            Some(claims) => all.extend(claims),
            None => unread.push(text[span].to_owned()),
        }
    }

    let may_be_looked_up = |claim: &Claim| {
        claim.property.needs_dictionary() || matches!(claim.property, Property::Rhymes(..))
    };
    let wants_dictionary = is_english && all.iter().any(may_be_looked_up);
    let dictionary = wants_dictionary.then(|| shipped.get()).transpose()?;
    let mut claims = Claims { all: Vec::new(), meanings, dictionary };
    for mut claim in all {
        if let Property::Rhymes(word, facts) = &mut claim.property {
            *facts = claims.facts(word).filter(|facts| facts.is_pronounced());
        }
        if !claims.all.contains(&claim) {
            claims.all.push(claim);
        }
    }
    Ok(Parts { claims, unread, subject })
}

/// The runs of tokens that are about spelling, each with its claims, or None if it cannot be read.
fn stretches(
    tokens: &[Token],
    orthography: &Orthography,
) -> Vec<(Range<usize>, Option<Vec<Claim>>)> {
    let mut found = Vec::new();
    let (mut cursor, mut part_start) = (Cursor { tokens, at: 0 }, 0);
    while !cursor.is_at_end() {
        let start = cursor.at;
        if let Some(claims) = cursor.attempt(|cursor| wordings::claims(cursor, orthography)) {
            found.push((start..cursor.at, Some(claims)));
        } else if tokens.len() > 1 && cursor.take(SPELLING_TALK).is_some() {
            while !cursor.is_at_end() && !cursor.sees(JOINING) {
                cursor.next();
            }
            found.push((part_start..cursor.at, None));
        } else if cursor.take(JOINING).is_none() {
            if cursor.sees("with|has") {
                part_start = start;
            }
            cursor.next();
            continue;
        }
        part_start = cursor.at;
    }
    found
}

impl Claims {
    /// Those of an entry's last word.
    fn facts(&self, key: &str) -> Option<Facts> {
        let word = key.rsplit([' ', '-']).next()?;
        self.dictionary.as_ref()?.facts(self.meanings.spellings(word.len()).number(word)?)
    }

    /// For each claim, how well it fits each entry of one length.
    fn fits(&self, list: &WordList, length: usize) -> Vec<Vec<f64>> {
        let (bucket, orthography) = (list.bucket(length), list.orthography());
        let mut number_of_next = self.meanings.spellings(length).sorted_numbers();
        let mut fits = vec![Vec::with_capacity(bucket.len()); self.all.len()];
        for spelling in (0..bucket.len()).map(|place| bucket.spelling(place)) {
            let key = orthography.key_of(spelling);
            let facts = match &self.dictionary {
                Some(dictionary) if is_a_to_z(spelling) => {
                    number_of_next(spelling).and_then(|number| dictionary.facts(number))
                }
                _ => self.facts(&key),
            };
            let word = Candidate { letters: &letters_of(&key), facts, orthography };
            self.all.iter().zip(&mut fits).for_each(|(claim, fits)| fits.push(claim.fit(&word)));
        }
        fits
    }

    /// Each claim gives all the chance but `DOUBT` to the entries of one length that it fits.
    pub fn weigh(&self, list: &WordList, length: usize) -> Weighing {
        let (weights, count) = (list.column(length, Usage::Secret), list.bucket(length).len());
        let total: f64 = (0..count).map(|place| weights.get(place)).sum();
        let mut weighing = Weighing { factors: vec![1.0; count], gains: Vec::new() };
        for fits in self.fits(list, length) {
            let fitting: f64 = fits.iter().enumerate().map(|(at, fit)| fit * weights.get(at)).sum();
            let gain = (1.0 - DOUBT) / (fitting / total).max(LEAST_SHARE);
            for (factor, fit) in weighing.factors.iter_mut().zip(fits) {
                *factor = with_claim(*factor, gain, fit);
            }
            weighing.gains.push(gain);
        }
        weighing
    }

    /// The factor of an unlisted word, on the scale of its length's entries.
    pub fn factor(&self, key: &str, weighing: &Weighing, orthography: &Orthography) -> f64 {
        let word = Candidate { letters: &letters_of(key), facts: self.facts(key), orthography };
        let claims = self.all.iter().zip(&weighing.gains);
        claims.fold(1.0, |factor, (claim, &gain)| with_claim(factor, gain, claim.fit(&word)))
    }
}

/// What the claims make of the entries of one length.
pub struct Weighing {
    /// By place.
    pub factors: Vec<f64>,
    /// For each claim, what a word that it fits gains.
    gains: Vec<f64>,
}

/// The bounds keep a clue of very many claims from rounding any word's chance to nothing.
fn with_claim(factor: f64, gain: f64, fit: f64) -> f64 {
    (factor * (DOUBT + gain * fit)).clamp(1e-12, 1e12)
}

fn letters_of(key: &str) -> Cow<'_, str> {
    if is_a_to_z(key) { key.into() } else { key.chars().filter(|&c| is_letter(c)).collect() }
}

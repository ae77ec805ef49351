//! One thing that a clue says of the secret's spelling, sound or grammar, and which words it fits.

use crate::belief::clue::dictionary::{Facts, Part};
use crate::orthography::{BLANK, Orthography, is_letter, is_place};

/// How well a word fits a part of speech, by `Use`.
const FIT_BY_USE: [f64; 4] = [0.0, 0.05, 0.5, 1.0];
/// The fit of a word whose last syllable alone rhymes. There are very many of those.
const NEAR_RHYME: f64 = 0.005;
/// The fit of a word that the dictionary lacks, if its spelling suggests that the claim is true.
const BY_SPELLING: f64 = 0.3;
/// And if its spelling says nothing.
const UNKNOWN: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub enum Letters {
    /// Any one of these letters or runs of letters, as the list plays them.
    OneOf(Vec<String>),
    Vowel,
    Consonant,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Starts(Letters),
    Ends(Letters),
    /// The place counts from 1.
    At(usize, Letters),
    Holds(Letters),
    Count(usize, Letters),
    /// The same letter twice in a row: one of these, or any.
    Double(Option<Letters>),
    RepeatedLetter,
    SameEnds,
    Palindrome,
    Length(usize),
    Anagram(String),
    /// With the word's facts, where it is to be compared by sound.
    Rhymes(String, Option<Facts>),
    Syllables(usize),
    Is(Part),
    Plural,
    Past,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub property: Property,
    pub is_denied: bool,
}

/// An entry, as claims see it.
pub struct Candidate<'a> {
    /// Its letters as they are played, without spaces or punctuation.
    pub letters: &'a str,
    /// Those of its last word.
    pub facts: Option<Facts>,
    pub orthography: &'a Orthography,
}

impl Letters {
    fn includes(&self, letter: char, orthography: &Orthography) -> bool {
        match self {
            Self::OneOf(runs) => runs.iter().any(|run| run.chars().eq([letter])),
            Self::Vowel => orthography.is_vowel(letter),
            Self::Consonant => !orthography.is_vowel(letter),
        }
    }

    fn begin(&self, text: &str, orthography: &Orthography) -> bool {
        match self {
            Self::OneOf(runs) => runs.iter().any(|run| text.starts_with(run)),
            _ => text.starts_with(|letter| self.includes(letter, orthography)),
        }
    }

    fn end(&self, text: &str, orthography: &Orthography) -> bool {
        match self {
            Self::OneOf(runs) => runs.iter().any(|run| text.ends_with(run)),
            _ => text.ends_with(|letter| self.includes(letter, orthography)),
        }
    }

    fn count_in(&self, text: &str, orthography: &Orthography) -> usize {
        text.char_indices().filter(|&(at, _)| self.begin(&text[at..], orthography)).count()
    }

    /// The run of letters, if there is no choice of several.
    fn only(&self) -> Option<&str> {
        match self {
            Self::OneOf(runs) if runs.len() == 1 => Some(&runs[0]),
            _ => None,
        }
    }
}

impl Property {
    /// Whether it is judged by the English dictionary, and not by letters.
    pub fn needs_dictionary(&self) -> bool {
        use Property::{Is, Past, Plural, Rhymes, Syllables};
        matches!(self, Rhymes(_, Some(_)) | Syllables(_) | Is(_) | Plural | Past)
    }

    fn fit(&self, word: &Candidate) -> f64 {
        let Candidate { letters: text, facts, orthography } = *word;
        let sure = f64::from;
        let by_ending = |ending| if text.ends_with(ending) { BY_SPELLING } else { 0.0 };
        match self {
            Self::Starts(letters) => sure(letters.begin(text, orthography)),
            Self::Ends(letters) => sure(letters.end(text, orthography)),
            Self::At(place, letters) => {
                let rest = text.char_indices().nth(place - 1).map_or("", |(at, _)| &text[at..]);
                sure(letters.begin(rest, orthography))
            }
            Self::Holds(letters) => sure(letters.count_in(text, orthography) > 0),
            Self::Count(count, letters) => sure(letters.count_in(text, orthography) == *count),
            Self::Double(letters) => {
                let is_meant = |c| letters.as_ref().is_none_or(|all| all.includes(c, orthography));
                sure(text.chars().zip(text.chars().skip(1)).any(|(a, b)| a == b && is_meant(a)))
            }
            Self::RepeatedLetter => sure(text.char_indices().any(|(at, c)| text[..at].contains(c))),
            Self::SameEnds => sure(text.chars().next() == text.chars().next_back()),
            Self::Palindrome => sure(text.chars().eq(text.chars().rev())),
            Self::Length(length) => sure(text.chars().count() == *length),
            Self::Anagram(other) => sure(is_anagram(text, other)),
            Self::Rhymes(other, its_facts) => rhyme_fit(word, other, *its_facts),
            Self::Syllables(count) => match facts.filter(|facts| facts.is_pronounced()) {
                Some(facts) => sure(facts.syllables() == *count),
                None => UNKNOWN,
            },
            Self::Is(part) => match (facts, part) {
                (Some(facts), _) => FIT_BY_USE[facts.use_as(*part) as usize],
                (None, Part::Adverb) => by_ending("ly"),
                (None, Part::Noun | Part::Verb | Part::Adjective) => UNKNOWN,
                (None, _) => 0.0,
            },
            Self::Plural => facts.map_or_else(|| by_ending("s"), |facts| sure(facts.is_plural())),
            Self::Past => facts.map_or_else(|| by_ending("ed"), |facts| sure(facts.is_past())),
        }
    }
}

impl Claim {
    /// From 0, if it is false of the word, to 1, if it is surely true.
    pub fn fit(&self, word: &Candidate) -> f64 {
        let fit = self.property.fit(word);
        if self.is_denied { 1.0 - fit } else { fit }
    }

    /// The letters that the secret holds if this is true, or lacks if this is a denial.
    pub fn named_letters(&self) -> Vec<char> {
        use Property::{At, Count, Double, Ends, Holds, Starts};
        match (&self.property, self.is_denied) {
            (Holds(Letters::OneOf(runs)), true) => runs.iter().flat_map(|r| r.parse()).collect(),
            (Starts(run) | Ends(run) | At(_, run) | Holds(run), false)
            | (Count(1.., run) | Double(Some(run)), false) => {
                run.only().unwrap_or_default().chars().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether a pattern already shows other letters at the end that this is about.
    pub fn is_refuted_by(&self, pattern: &str) -> bool {
        let places = pattern.chars().filter(|&c| is_place(c));
        let differs = |(shown, claimed)| shown != BLANK && shown != claimed;
        let named = self.named_letters().into_iter();
        match self.property {
            Property::Starts(_) => places.zip(named).any(differs),
            Property::Ends(_) => places.rev().zip(named.rev()).any(differs),
            _ => false,
        }
    }
}

fn is_anagram(one: &str, other: &str) -> bool {
    let as_often = |letter| one.matches(letter).count() == other.matches(letter).count();
    one.len() == other.len() && one != other && one.chars().all(as_often)
}

fn rhyme_fit(word: &Candidate, other: &str, its_facts: Option<Facts>) -> f64 {
    if word.letters == other {
        return 0.0;
    }
    let is_spelt_alike = || word.letters.ends_with(written_rhyme(other, word.orthography));
    match (word.facts.filter(|facts| facts.is_pronounced()), its_facts) {
        (Some(ours), Some(theirs)) if ours.rhymes_with(theirs) => 1.0,
        (Some(ours), Some(theirs)) if ours.ends_like(theirs) => NEAR_RHYME,
        (Some(_), Some(_)) => 0.0,
        (None, Some(_)) => BY_SPELLING * f64::from(is_spelt_alike()),
        (_, None) => f64::from(is_spelt_alike()),
    }
}

/// A word from its last vowels that a consonant follows: `at` of `cat`, and `ake` of `cake`.
fn written_rhyme<'a>(word: &'a str, orthography: &Orthography) -> &'a str {
    let is_vowel = |c| orthography.is_vowel(c);
    let before_final_vowels = word.trim_end_matches(is_vowel);
    let through_vowels = before_final_vowels.trim_end_matches(|c| is_letter(c) && !is_vowel(c));
    match through_vowels {
        "" if before_final_vowels != word => &word[before_final_vowels.len()..],
        _ => &word[through_vowels.trim_end_matches(is_vowel).len()..],
    }
}

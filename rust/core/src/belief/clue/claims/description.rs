//! A claim in a few words, as advice reports it.

use super::claim::{Claim, Letters, Property};
use crate::belief::clue::dictionary::Part;

impl Claim {
    pub fn description(&self) -> String {
        let either = |affirmed, denied| if self.is_denied { denied } else { affirmed };
        let (has, is) = (either("has", "does not have"), either("", "not "));
        match &self.property {
            Property::Starts(letters) => {
                format!("{} with {}", either("starts", "does not start"), named(letters))
            }
            Property::Ends(letters) => {
                format!("{} with {}", either("ends", "does not end"), named(letters))
            }
            Property::At(place, letters) => format!("letter {place} is {is}{}", named(letters)),
            Property::Holds(letters) => format!("{has} {}", named(letters)),
            Property::Count(count, letters) => format!("{has} {}", counted(*count, &noun(letters))),
            Property::Double(None) => format!("{has} a double letter"),
            Property::Double(Some(letters)) => format!("{has} a double {}", noun(letters)),
            Property::RepeatedLetter => format!("{has} a repeated letter"),
            Property::SameEnds => format!("{is}the same letter first and last"),
            Property::Palindrome => format!("{is}a palindrome"),
            Property::Length(length) => format!("{has} {}", counted(*length, "letter")),
            Property::Anagram(word) => format!("{is}an anagram of {word}"),
            Property::Rhymes(word, facts) => {
                let how = if facts.is_some() { "" } else { ", by its spelling" };
                format!("{} with {word}{how}", either("rhymes", "does not rhyme"))
            }
            Property::Syllables(count) => format!("{has} {}", counted(*count, "syllable")),
            Property::Is(part) => format!("{is}{}", part_of_speech(*part)),
            Property::Plural => format!("{is}a plural"),
            Property::Past => format!("{is}a past tense"),
        }
    }
}

/// `B or C`, or `vowel`.
fn noun(letters: &Letters) -> String {
    match letters {
        Letters::OneOf(runs) => {
            runs.iter().map(|run| run.to_uppercase()).collect::<Vec<_>>().join(" or ")
        }
        Letters::Vowel => "vowel".into(),
        Letters::Consonant => "consonant".into(),
    }
}

/// `B or C`, or `a vowel`.
fn named(letters: &Letters) -> String {
    let article = if matches!(letters, Letters::OneOf(_)) { "" } else { "a " };
    format!("{article}{}", noun(letters))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn part_of_speech(part: Part) -> &'static str {
    match part {
        Part::Noun => "a noun",
        Part::Verb => "a verb",
        Part::Adjective => "an adjective",
        Part::Adverb => "an adverb",
        Part::Pronoun => "a pronoun",
        Part::Preposition => "a preposition",
        Part::Conjunction => "a conjunction",
        Part::Interjection => "an interjection",
    }
}

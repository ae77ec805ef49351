//! The words of a clue, a hint or a category's name, and how far two such texts agree.

use std::cmp::Reverse;

use super::glossary::Glossary;
use super::meanings::Meanings;
use super::spellings::Headword;
use super::typos::slips;
use crate::orthography::{Orthography, is_letter};

/// In any language, words this long that are one slip apart are taken for the same word.
const LEAST_FOR_A_TYPO: usize = 6;
/// A text is plainly English if it has this many words that the list's language lacks, and no others
/// that English lacks.
const LEAST_FOR_PLAIN_ENGLISH: usize = 2;

#[derive(Clone)]
pub struct Wording {
    text: String,
    words: Vec<Word>,
}

#[derive(Clone)]
struct Word {
    spelling: String,
    /// In lower case, with its accents.
    typed: String,
    /// Whether it was read in the list's language, where that is not English.
    is_translated: bool,
    /// The headword of its singular, or of its English gloss.
    head: Option<Headword>,
    /// How much it counts in a match. That goes by its length, which works in any language.
    size: u32,
}

/// Text in lower case and without accents, whichever the list plays with.
pub fn loosely(text: &str) -> String {
    Orthography::UNACCENTED.key(text).replace('ı', "i").replace('ß', "ss")
}

/// The words of a loose text. An apostrophe parts `dog's` and `l'eau` alike, and the stub is dropped.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !(is_letter(c) || c.is_numeric() || c == '\''));
    let stem = |run| match str::split_once(run, '\'') {
        Some((verb, "t")) if verb.ends_with('n') => "not",
        Some((word, "s" | "re" | "ve" | "ll" | "d" | "m" | "")) => word,
        Some((stub, word)) if stub.len() <= 2 => word.trim_end_matches('\''),
        _ => run,
    };
    runs.map(stem).filter(|word| !word.is_empty())
}

/// The head of a word, or of its singular if it is a plural that is too rare to be listed.
pub fn head_of(word: &str, meanings: &Meanings) -> Option<Headword> {
    let singular = |(ending, end): (&str, &str)| {
        meanings.head(&[word.strip_suffix(ending).filter(|stem| stem.len() > 2)?, end].concat())
    };
    meanings
        .head(word)
        .or_else(|| [("s", ""), ("es", ""), ("ies", "y")].into_iter().find_map(singular))
}

impl Wording {
    /// A text in English.
    pub fn new(text: &str, meanings: &Meanings) -> Self {
        let lowered = Orthography::PLAIN.lowered(text).into_owned();
        let words = words_of(&lowered).map(|typed| Word::in_english(typed, meanings));
        Self { words: words.collect(), text: loosely(text) }
    }

    /// A text in a list's language or in English. A word is taken as English only if the language
    /// lacks it, or if the whole text is plainly English: `a kind of hat` is not about a `Kind`.
    pub fn in_language(text: &str, glossary: &Glossary) -> Self {
        let mut wording = Self::new(text, &glossary.meanings);
        let is_only_english = |word: &&Word| word.head.is_some() && !glossary.has(&word.typed);
        let is_plainly_english = wording.words.iter().all(|word| word.head.is_some())
            && wording.words.iter().filter(is_only_english).count() >= LEAST_FOR_PLAIN_ENGLISH;
        if glossary.lexicon.is_some() && !is_plainly_english {
            for word in wording.words.iter_mut().filter(|word| !is_only_english(&&**word)) {
                *word = Word::new(&word.typed, glossary.translate(&word.typed), &glossary.meanings);
                word.is_translated = true;
            }
        }
        wording
    }

    /// Whether any word that says something was read in another language than English.
    pub fn is_translated(&self) -> bool {
        self.words.iter().any(|word| word.is_translated && word.head.is_some() && word.size > 0)
    }

    /// Whether it holds some form of a word, in any language.
    pub fn holds_form_of(&self, word: &str, meanings: &Meanings) -> bool {
        let other = Word::new(word, None, meanings);
        self.words.iter().any(|word| word.is_form_of(&other))
    }

    /// One of its words as it was typed, but in lower case.
    pub fn as_typed<'a>(&'a self, spelling: &'a str) -> &'a str {
        self.words
            .iter()
            .find(|word| word.spelling == spelling)
            .map_or(spelling, |word| &word.typed)
    }

    /// With each unknown word replaced by the one that was `meant`, where there is one.
    pub fn respelt(self, meanings: &Meanings, meant: impl Fn(&str) -> Option<String>) -> Self {
        let respelt = |word: &Word| {
            let meant = if word.head.is_none() { meant(&word.spelling) } else { None };
            meant.unwrap_or_else(|| word.spelling.clone())
        };
        let words: Vec<String> = self.words.iter().map(respelt).collect();
        if self.words().eq(&words) { self } else { Self::new(&words.join(" "), meanings) }
    }

    /// The heads of its English words and compounds that say something, the most important first.
    /// There are none if all are vague, or if the text seems to be in another language.
    pub fn heads(&self, meanings: &Meanings) -> Vec<Headword> {
        let english = self.words.iter().filter(|word| word.head.is_some());
        if 3 * english.map(|word| word.size).sum::<u32>() < self.size() {
            return Vec::new();
        }
        let words = self.affirmed();
        let compounds = words.windows(2).filter_map(|pair| {
            // `boys names` and `sport car` are found as well.
            let (first, last) = (&pair[0].spelling, &pair[1].spelling);
            let stem = first.strip_suffix('s').unwrap_or(first);
            ["", "s"].iter().find_map(|ending| head_of(&format!("{stem}{ending} {last}"), meanings))
        });
        let mut heads: Vec<_> =
            words.iter().filter_map(|word| word.head).chain(compounds).collect();
        heads.retain(|&head| !meanings.is_silent(head));
        heads.sort_unstable_by_key(|&head| (Reverse(meanings.importance(head)), head));
        heads.dedup();
        if heads.iter().all(|&head| meanings.is_vague(head)) { Vec::new() } else { heads }
    }

    /// Whether a word follows `not a`, as in `a fruit, but not an apple`.
    fn is_denied(&self, at: usize) -> bool {
        match &self.words[..at] {
            [.., not, a] => not.spelling == "not" && matches!(&*a.spelling, "a" | "an"),
            _ => false,
        }
    }

    fn affirmed(&self) -> Vec<&Word> {
        (0..self.words.len()).filter(|&at| !self.is_denied(at)).map(|at| &self.words[at]).collect()
    }

    /// The words that it does not deny, each with its head if it is English.
    pub fn affirmed_words(&self) -> impl Iterator<Item = (&str, Option<Headword>)> {
        self.affirmed().into_iter().map(|word| (word.spelling.as_str(), word.head))
    }

    /// Each denial, as `not an apple`.
    pub fn denials(&self) -> impl Iterator<Item = String> {
        let denial = |at: usize| self.words().skip(at - 2).take(3).collect::<Vec<_>>().join(" ");
        (0..self.words.len()).filter(|&at| self.is_denied(at)).map(denial)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| word.spelling.as_str())
    }

    /// Whether the two differ only in capitals, accents, plurals and punctuation.
    pub fn is_same(&self, other: &Self) -> bool {
        let is_as_long = self.words.len() == other.words.len() && !self.words.is_empty();
        let mut pairs = self.words.iter().zip(&other.words);
        self.text == other.text || (is_as_long && pairs.all(|(one, other)| one.is_like(other)))
    }

    /// Whether the two differ only in capitals, accents and the like, or in plurals known as such.
    pub fn is_identical(&self, other: &Self) -> bool {
        let mut pairs = self.words.iter().zip(&other.words);
        let is_equal = |(a, b): (&Word, &Word)| {
            a.spelling == b.spelling || a.head.is_some() && a.head == b.head
        };
        self.is_same(other) && pairs.all(is_equal)
    }

    /// The share of what it says that another text holds too.
    pub fn share_in(&self, other: &Self) -> f64 {
        let others = other.affirmed();
        let shared =
            self.affirmed().into_iter().filter(|word| others.iter().any(|o| word.is_like(o)));
        f64::from(shared.map(|word| word.size).sum::<u32>()) / f64::from(self.size().max(1))
    }

    fn size(&self) -> u32 {
        self.words.iter().map(|word| word.size).sum()
    }
}

impl Word {
    fn new(typed: &str, head: Option<Headword>, meanings: &Meanings) -> Self {
        let (spelling, head) = (loosely(typed), head.map(|head| meanings.singular(head)));
        // Without the letters that a plural adds or changes.
        let letters = spelling.trim_end_matches(['s', 'e', 'i', 'y']).chars().count();
        let is_silent = head.is_some_and(|head| meanings.is_silent(head));
        let size = if is_silent { 0 } else { (letters.clamp(1, 5) as u32).pow(2) };
        Self { spelling, typed: typed.to_owned(), is_translated: false, head, size }
    }

    fn in_english(typed: &str, meanings: &Meanings) -> Self {
        Self::new(typed, head_of(&loosely(typed), meanings), meanings)
    }

    fn is_like(&self, other: &Self) -> bool {
        if self.head.is_some() && self.head == other.head {
            return true;
        }
        // Two forms of a word may have different glosses, so only English heads tell words apart.
        let is_english = |word: &Self| word.head.is_some() && !word.is_translated;
        if is_english(self) && is_english(other) {
            return false;
        }
        self.is_form_of(other) || self.is_typo_of(other)
    }

    /// Beyond English, forms of one word are taken to differ in two last letters at most:
    /// `Tier` and `Tiere`, `animal` and `animaux`.
    fn is_form_of(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|word| word.spelling.chars());
        let shared = one.clone().zip(other.clone()).take_while(|(a, b)| a == b).count();
        let is_ending = |word: std::str::Chars| {
            word.clone().count() <= shared + 2 && word.skip(shared).all(is_letter)
        };
        let [short, long] = [one.clone().count(), other.clone().count()].map(|all| all - shared);
        let least = if short.min(long) == 0 { 3 } else { 4 };
        short + long == 0 || (shared >= least && is_ending(one) && is_ending(other))
    }

    fn is_typo_of(&self, other: &Self) -> bool {
        let is_long_word = |word: &Self| {
            word.spelling.chars().count() >= LEAST_FOR_A_TYPO
                && word.spelling.chars().all(is_letter)
        };
        let letters = |word: &Self| word.spelling.chars().collect::<Vec<_>>();
        is_long_word(self)
            && is_long_word(other)
            && slips(&letters(self), &letters(other)) == Some(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_like(one: &str, other: &str) -> bool {
        let word = |text| Word {
            spelling: loosely(text),
            typed: String::new(),
            is_translated: false,
            head: None,
            size: 1,
        };
        word(one).is_like(&word(other))
    }

    #[test]
    fn forms_of_a_word_are_alike_in_any_language() {
        let forms = [
            ("Tier", "TIERE"),
            ("animal", "animaux"),
            ("животное", "Животные"),
            ("país", "paises"),
        ];
        assert!(forms.iter().all(|(one, other)| is_like(one, other) && is_like(other, one)));
        let others = [("1", "12"), ("unit1", "unit2"), ("haus", "haut"), ("tier", "tierarzt")];
        assert!(!others.iter().any(|(one, other)| is_like(one, other)));
    }

    #[test]
    fn apostrophes_and_punctuation_part_words() {
        let words: Vec<_> = words_of("it's the dog's 'toy', isn't it? l'eau; week-2").collect();
        assert_eq!(words, ["it", "the", "dog", "toy", "not", "it", "eau", "week", "2"]);
    }
}

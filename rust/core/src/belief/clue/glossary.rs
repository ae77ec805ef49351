//! The bridge from a list's language to English, which is all that `Meanings` knows. A word of
//! another language means what its English glosses do.

use std::cmp::Reverse;
use std::sync::Arc;

use super::meanings::Meanings;
use super::spellings::Headword;
use crate::Result;
use crate::orthography::Orthography;
use crate::shipped::Shipped;
use crate::wordlist::{Lexeme, Lexicon};

/// Two forms of one word share a stem, and each has at most this many letters after it.
const LONGEST_ENDING: usize = 3;
/// A stem has this many letters, or one fewer if it is a word itself.
const SHORTEST_STEM: usize = 4;
/// Each part of a compound has this many.
const SHORTEST_PART: usize = 4;

#[derive(Clone)]
pub struct Glossary {
    pub meanings: Arc<Meanings>,
    /// None for English.
    pub lexicon: Option<Arc<Lexicon>>,
}

impl Glossary {
    pub fn new(shipped: &Shipped) -> Result<Self> {
        let lexicon = (!shipped.is_english()).then(|| shipped.get()).transpose()?;
        Ok(Self { meanings: shipped.get()?, lexicon })
    }

    /// Whether the language has a word, which is then not to be taken for English.
    pub fn has(&self, word: &str) -> bool {
        self.lexicon.as_ref().is_some_and(|lexicon| lexicon.find(word).is_some())
    }

    /// What a word of a clue means in the language, in its main sense. It may be inflected, lack its
    /// accents, follow an elided word or be a compound.
    pub fn translate(&self, word: &str) -> Option<Headword> {
        let lexicon = self.lexicon.as_ref()?;
        let word = word.rsplit('\'').next().unwrap_or(word);
        let lexeme = glossed(lexicon, word)
            .or_else(|| with_other_accents(lexicon, word))
            .or_else(|| with_other_ending(lexicon, word))
            .or_else(|| with_other_ending(lexicon, &UNACCENTED.key(word)))
            .or_else(|| last_part(lexicon, word))?;
        // Of a gloss of two words that has no meaning of its own, the second is the main one.
        let gloss = lexeme.glosses().next()?;
        self.meanings.head(gloss).or_else(|| self.meanings.head(gloss.rsplit(' ').next()?))
    }
}

static UNACCENTED: Orthography = Orthography::UNACCENTED;

fn is_glossed(lexeme: &Lexeme) -> bool {
    lexeme.glosses().next().is_some()
}

pub fn glossed<'a>(lexicon: &'a Lexicon, word: &str) -> Option<Lexeme<'a>> {
    lexicon.find(word).filter(is_glossed)
}

fn with_other_accents<'a>(lexicon: &'a Lexicon, word: &str) -> Option<Lexeme<'a>> {
    let plain = UNACCENTED.key(word);
    let is_alike = |lexeme: &Lexeme| UNACCENTED.key_chars(lexeme.spelling).eq(plain.chars());
    lexicon.of_length(word.chars().count()).filter(is_alike).find(is_glossed)
}

/// The word that shares the longest stem with it, and of those the most familiar and shortest.
pub fn with_other_ending<'a>(lexicon: &'a Lexicon, word: &str) -> Option<Lexeme<'a>> {
    let stem_ends = word.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
    stem_ends.take(LONGEST_ENDING + 1).map(|end| &word[..end]).find_map(|stem| {
        let longest_ending = match stem.chars().count() {
            SHORTEST_STEM.. => LONGEST_ENDING - 1,
            letters if letters + 1 == SHORTEST_STEM => 0,
            _ => return None,
        };
        let ending = |lexeme: &Lexeme| lexeme.spelling[stem.len()..].chars().count();
        let forms = lexicon.starting_with(stem).filter(|it| ending(it) <= longest_ending);
        forms.filter(is_glossed).min_by_key(|it| (Reverse(it.is_familiar()), ending(it)))
    })
}

/// What a compound is a kind of: the `Tier` of `Waldtier`.
fn last_part<'a>(lexicon: &'a Lexicon, word: &str) -> Option<Lexeme<'a>> {
    let starts = word.char_indices().map(|(at, _)| at).skip(SHORTEST_PART);
    starts.map(|at| word.split_at(at)).find_map(|(first, last)| {
        let is_compound = last.chars().count() >= SHORTEST_PART
            && [Some(first), first.strip_suffix(['s', 'n', 'e'])]
                .into_iter()
                .flatten()
                .any(|first| glossed(lexicon, first).is_some());
        glossed(lexicon, last).filter(|_| is_compound)
    })
}

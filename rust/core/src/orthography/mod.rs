//! How text becomes letters: case, accents, look-alike punctuation, and what can be played.
//!
//! An entry's *spelling* is its lower-case, composed form. Its *key* is the spelling as played,
//! with accents folded where the language folds them. A Korean key is longer than its spelling.

mod hangul;
mod writing;
mod display;

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub use writing::Writing;

use crate::error::quoted;
use crate::{Error, Result};

pub const BLANK: char = '_';
pub const MAX_LETTERS: usize = 64;
/// Spaced out, the board of the longest entry is still a pattern that may be typed.
pub const MAX_LENGTH: usize = 128;

/// Whether a character is guessed. Any other is shown from the start.
#[inline]
pub fn is_letter(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphabetic() } else { is_other_letter(c) }
}

/// Out of line, so that the loops over ASCII stay small.
#[inline(never)]
fn is_other_letter(c: char) -> bool {
    is_settled(c) || c.is_alphabetic() || is_combining_mark(c)
}

/// The commonest of the letters that every language spells as they are. It saves looking them up.
#[inline]
fn is_settled(c: char) -> bool {
    matches!(c, 'a'..='z' | 'ß'..='å' | 'ç'..='ö' | 'ø'..='ÿ' | 'ά'..='ώ' | 'а'..='џ')
        || (matches!(c, 'ā'..='ž') && !matches!(c, 'ĳ' | 'ŀ' | 'ŉ' | 'œ') && c.is_lowercase())
        || matches!(c, 'א'..='ת' | 'ء'..='غ' | 'ف'..='ي')
}

/// Whether a character of a pattern stands for a letter, hidden or shown.
#[inline]
pub(crate) fn is_place(c: char) -> bool {
    (c == BLANK) | is_letter(c)
}

/// Whether text is all plain small letters, as most entries are. It takes no branches.
#[inline]
pub(crate) fn is_a_to_z(text: &str) -> bool {
    text.bytes().fold(true, |plain, byte| plain & byte.is_ascii_lowercase())
}

/// Whether a character would command a terminal or reorder its text.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether one of the `marks` has a letter or blank right after it, and so looks like a blank.
pub fn has_stray_mark(text: &str, marks: &[char]) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(c, next)| marks.contains(&c) && is_place(next))
}

/// Why an entry cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Flaw {
    #[error("no letters")]
    NoLetters,
    #[error("more than {MAX_LETTERS} letters")]
    TooManyLetters,
    #[error("more than {MAX_LENGTH} characters")]
    TooLong,
    #[error("a control character")]
    Control,
    #[error("an underscore, which would look like a blank")]
    Underscore,
    #[error("a question mark or star inside a word, which would look like a blank")]
    StrayMark,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orthography {
    /// `I` is the capital of `ı`, and `İ` of `i`.
    pub turkish: bool,
    /// An accented letter is played as its plain one.
    pub fold: bool,
    /// Letters that stay whole where others fold, like the Spanish `ñ`.
    pub keep: String,
    pub writing: Writing,
    /// Look-alikes, each with the letter that it is played as: the Romanian `ş` is `ș`.
    pub same: Vec<(char, char)>,
    /// Letters that are vowels in this language though not in all, like the Polish `y`.
    pub vowels: String,
}

impl Orthography {
    /// The rules of no language, under which every key stays as it is.
    pub const PLAIN: Self = Self {
        turkish: false,
        fold: false,
        keep: String::new(),
        writing: Writing::Other,
        same: Vec::new(),
        vowels: String::new(),
    };

    /// The same, but with every accent folded.
    pub const UNACCENTED: Self = {
        let mut rules = Self::PLAIN;
        rules.fold = true;
        rules
    };

    /// Any text in lower case and composed, with one kind of apostrophe, hyphen and space.
    pub fn lowered<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if text.bytes().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_uppercase()) {
            return Cow::Borrowed(text);
        }
        let mut text = self.writing.unmarked(composed(Cow::Borrowed(text)));
        if text.chars().any(|c| !c.is_lowercase()) {
            let capitals = if self.turkish { text.replace('I', "ı").into() } else { text };
            text = capitals.replace('İ', "i").to_lowercase().into();
        }
        let mut plain = String::with_capacity(text.len());
        for c in text.chars() {
            match c {
                _ if c.is_ascii_lowercase() => plain.push(c),
                _ if self.keep.contains(c) => plain.push(c),
                '‘' | '’' | 'ʼ' | '´' | '`' | '′' => plain.push('\''),
                '‐'..='―' | '−' => plain.push('-'),
                '…' => plain.push_str("..."),
                'ﬀ'..='ﬆ' => plain.extend(std::iter::once(c).nfkc()),
                'œ' if self.fold => plain.push_str("oe"),
                'æ' | 'ǽ' | 'ǣ' if self.fold => plain.push_str("ae"),
                // An accent that makes no letter with its base, like a Russian stress mark.
                '\u{300}'..='\u{36f}' => {}
                // Invisible: the soft hyphen, joiners, direction marks, variation selectors.
                '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
                '\u{fe00}'..='\u{fe0f}' => {}
                _ if c.is_whitespace() => {
                    if !plain.is_empty() && !plain.ends_with(' ') {
                        plain.push(' ');
                    }
                }
                _ => plain.push(c),
            }
        }
        plain.truncate(plain.trim_end().len());
        composed(Cow::Owned(plain))
    }

    /// A character of a spelling as it is played; of a Korean syllable, the first letter.
    #[inline]
    pub fn played(&self, c: char) -> char {
        if c.is_ascii() {
            return c;
        }
        let c = self.same_letter(c);
        self.writing.letter(c, self.fold && !self.keep.contains(c))
    }

    /// The letter that a look-alike stands for. Any other character stays as it is.
    #[inline]
    pub(crate) fn same_letter(&self, c: char) -> char {
        self.same.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
    }

    /// The characters of a spelling's key.
    #[inline]
    pub fn key_chars(&self, spelling: &str) -> impl Iterator<Item = char> {
        let (mut chars, mut parts) = (spelling.chars(), None);
        std::iter::from_fn(move || {
            if self.writing != Writing::Hangul {
                return chars.next().map(|c| self.played(c));
            }
            parts.as_mut().and_then(Iterator::next).or_else(|| {
                let c = chars.next()?;
                parts = hangul::letters(c);
                parts.as_mut().map_or_else(|| Some(self.played(c)), Iterator::next)
            })
        })
    }

    /// How many those are.
    #[inline]
    pub fn key_length(&self, spelling: &str) -> usize {
        match self.writing {
            _ if spelling.is_ascii() => spelling.len(),
            Writing::Hangul => self.key_chars(spelling).count(),
            _ => spelling.chars().count(),
        }
    }

    /// Whether a letter of a key is a vowel.
    pub fn is_vowel(&self, c: char) -> bool {
        writing::is_vowel(c) || self.vowels.contains(writing::unaccented(c))
    }

    /// Any text as it is played.
    pub fn key(&self, text: &str) -> String {
        self.key_of(&self.lowered(text)).into_owned()
    }

    pub fn key_of<'a>(&self, spelling: &'a str) -> Cow<'a, str> {
        if spelling.is_ascii() {
            return Cow::Borrowed(spelling);
        }
        self.key_chars(spelling).collect()
    }

    /// The spelling of an entry that can be played, or why it cannot.
    pub fn spell<'a>(&self, entry: &'a str) -> std::result::Result<Cow<'a, str>, Flaw> {
        let is_short = (1..=MAX_LETTERS).contains(&entry.len());
        if is_short && (is_a_to_z(entry) || entry.chars().all(is_settled)) {
            return Ok(Cow::Borrowed(entry));
        }
        let mut spelling = self.lowered(entry);
        if self.writing == Writing::Hangul {
            let unfolded = Self { writing: Writing::Hangul, ..Self::PLAIN };
            spelling = hangul::in_syllables(&unfolded.key_of(&spelling)).into();
        }
        let letters = self.key_chars(&spelling).filter(|&c| is_letter(c)).count();
        let length = self.key_length(&spelling);
        match letters {
            0 => Err(Flaw::NoLetters),
            _ if letters > MAX_LETTERS => Err(Flaw::TooManyLetters),
            _ if letters == length => Ok(spelling),
            _ if length > MAX_LENGTH => Err(Flaw::TooLong),
            _ if spelling.contains(is_control) => Err(Flaw::Control),
            _ if spelling.contains(BLANK) => Err(Flaw::Underscore),
            _ if has_stray_mark(&spelling, &['?', '*']) => Err(Flaw::StrayMark),
            _ => Ok(spelling),
        }
    }

    /// As `spell`, for one word that a caller asks for by name.
    pub fn spelling(&self, entry: &str) -> Result<String> {
        let refuse =
            |flaw| Error::WordList(format!("{} cannot be played: it has {flaw}", quoted(entry)));
        self.spell(entry).map(Cow::into_owned).map_err(refuse)
    }

    /// The one letter that a guess means.
    pub fn letter(&self, guess: &str) -> Result<char> {
        let key = self.key(guess);
        let mut chars = key.chars();
        match (chars.next(), chars.next()) {
            (Some(letter), None) if is_letter(letter) => Ok(letter),
            (Some(_), Some(_)) if self.writing == Writing::Hangul && key != self.lowered(guess) => {
                Err(Error::Guess(format!(
                    "{} is not one letter, but {}",
                    quoted(guess),
                    quoted(&key)
                )))
            }
            _ => Err(Error::Guess(format!("{} is not one letter", quoted(guess)))),
        }
    }
}

fn composed(text: Cow<'_, str>) -> Cow<'_, str> {
    match is_nfc_quick(text.chars()) {
        IsNormalized::Yes => text,
        _ => text.nfc().collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_settled_letter_is_one_that_no_language_respells() {
        for writing in [Writing::Other, Writing::Hebrew, Writing::Arabic, Writing::Hangul] {
            let rules = Orthography { turkish: true, fold: true, writing, ..Orthography::PLAIN };
            for c in ('\0'..='\u{7ff}').filter(|&c| is_settled(c)) {
                assert!(c.is_alphabetic());
                assert_eq!(rules.lowered(&c.to_string()), c.to_string(), "{writing:?}");
            }
        }
    }
}

//! Tells a language's words from the rest of wordfreq's tokens, and spells them as people do.
//!
//! wordfreq counts numbers, emoji and other scripts too. It also folds case, which turns `ß` into
//! `ss` and `ς` into `σ`.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::lexicon::Lexicon;
use crate::orthography::{Orthography, Writing};

/// Longer tokens are jokes, and runs of one letter.
pub const LONGEST: usize = 40;

/// What the words of a language look like.
pub struct WordShape {
    /// Its letters, as they are written. Korean needs none.
    pub letters: String,
    /// The marks of which a word may have one between its letters, such as an apostrophe.
    pub marks: String,
    /// The letters that are words by themselves.
    pub lone_letters: String,
}

pub(super) struct Tokens {
    shape: WordShape,
    pub orthography: Orthography,
    /// By code point.
    is_letter: Vec<bool>,
    /// The words with `ß`, by their tokens.
    sharp_s: FxHashMap<Vec<u8>, String>,
    has_final_sigma: bool,
    /// Whether every character of a token takes one place on a board.
    is_one_to_one: bool,
}

impl Tokens {
    pub fn new(shape: WordShape, orthography: Orthography, lexicon: &Lexicon) -> Self {
        let is_korean = orthography.writing == Writing::Hangul;
        let mut is_letter = Vec::new();
        for letter in shape.letters.chars().chain(('가'..='힣').filter(|_| is_korean)) {
            is_letter.resize(is_letter.len().max(letter as usize + 1), false);
            is_letter[letter as usize] = true;
        }
        let mut sharp_s = FxHashMap::default();
        if shape.letters.contains('ß') {
            let words = lexicon.matching(|spelling| spelling.contains('ß'));
            sharp_s.extend(
                words.map(|word| (word.spelling.replace('ß', "ss").into(), word.spelling.into())),
            );
        }
        let has_final_sigma = shape.letters.contains('ς');
        let takes_one_place = |c: char| orthography.key(&c.to_string()).chars().count() == 1;
        let is_one_to_one = !(is_korean || has_final_sigma)
            && shape.letters.chars().chain(shape.marks.chars()).all(takes_one_place);
        Self { shape, orthography, is_letter, sharp_s, has_final_sigma, is_one_to_one }
    }

    /// A token as people spell it, and the length of its key. Both texts are in UTF-8.
    #[inline]
    pub fn spelt<'a>(&'a self, token: &'a [u8]) -> (Cow<'a, [u8]>, usize) {
        let has_ss = !self.sharp_s.is_empty() && token.windows(2).any(|pair| pair == b"ss");
        let sharp = if has_ss { self.sharp_s.get(token) } else { None };
        let token = sharp.map_or(token, String::as_bytes);
        if self.is_one_to_one || token.is_ascii() {
            let starts_character = |byte: &&u8| !(0x80..0xc0).contains(*byte);
            return (token.into(), token.iter().filter(starts_character).count());
        }
        let spelling = self.respelt(&String::from_utf8_lossy(token));
        let length = self.orthography.key_length(&self.orthography.lowered(&spelling));
        (spelling.into_bytes().into(), length)
    }

    fn respelt(&self, token: &str) -> String {
        let own_form = |c| if self.is_letter(c) { c } else { self.orthography.same_letter(c) };
        let mut spelling: String = token.nfc().map(own_form).collect();
        if self.has_final_sigma && spelling.ends_with('σ') {
            spelling.pop();
            spelling.push('ς');
        }
        spelling
    }

    #[inline]
    fn is_letter(&self, c: char) -> bool {
        self.is_letter.get(c as usize) == Some(&true)
    }

    pub fn is_word(&self, spelling: &str) -> bool {
        let is_letters = |text: &str| !text.is_empty() && text.chars().all(|c| self.is_letter(c));
        if is_letters(spelling) {
            let is_lone_letter =
                spelling.chars().nth(1).is_none() && !self.shape.letters.is_empty();
            return !is_lone_letter || self.shape.lone_letters.contains(spelling);
        }
        let halves = spelling.split_once(|c| self.shape.marks.contains(c));
        halves.is_some_and(|(first, second)| is_letters(first) && is_letters(second))
    }

    /// The letters that its words are played in.
    pub fn played_letters(&self) -> Vec<char> {
        let letters = if self.shape.letters.is_empty() { "가" } else { &self.shape.letters };
        let keys = letters.chars().map(|letter| self.orthography.key(&letter.to_string()));
        let mut played: Vec<char> = keys.collect::<String>().chars().collect();
        played.sort_unstable();
        played.dedup();
        played
    }
}

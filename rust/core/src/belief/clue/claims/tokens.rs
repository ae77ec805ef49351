//! A clue as a row of words and punctuation, and a cursor that reads them.

use std::ops::Range;

use crate::belief::clue::meanings::Meanings;
use crate::belief::clue::typos::slips;
use crate::orthography::{Orthography, is_letter};

/// What every mark that ends a clause is read as.
pub const COMMA: &str = ",";
const APOSTROPHES: [char; 3] = ['\'', '’', '`'];
const OPENING_QUOTES: [char; 7] = ['"', '\'', '“', '‘', '«', '„', '`'];
const NEGATIONS_WITHOUT_APOSTROPHE: [&str; 5] = ["doesnt", "isnt", "dont", "hasnt", "aint"];
const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

pub struct Token {
    /// In lower case and without an ending such as `'s`. `doesn't` and the like are `not`.
    pub word: String,
    /// Its bytes in the clue.
    pub span: Range<usize>,
    /// Whether it is set off as mere letters: `"cat"` or `-ing`.
    pub is_quoted: bool,
    pub is_english: bool,
}

impl Token {
    fn is(&self, word: &str) -> bool {
        let is_typo = || slips(self.word.as_bytes(), word.as_bytes()).is_some();
        self.word == word || (!self.is_english && !self.is_quoted && is_typo())
    }

    pub fn letter_count(&self) -> usize {
        if self.word.chars().all(is_letter) { self.word.chars().count() } else { 0 }
    }
}

pub fn tokens(text: &str, orthography: &Orthography, meanings: &Meanings) -> Vec<Token> {
    let is_in_word = |c: char| is_letter(c) || c.is_numeric();
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let (before, rest) = text.split_at(start);
        let mut end = start + first.len_utf8();
        if is_in_word(first) {
            let run = rest.split(|c| !is_in_word(c) && !APOSTROPHES.contains(&c)).next();
            let written = run.unwrap_or(rest).trim_end_matches(APOSTROPHES);
            end = start + written.len();
            let word = plain_word(written, orthography);
            found.push(Token {
                is_english: meanings.head(&word).is_some(),
                is_quoted: before.ends_with(OPENING_QUOTES) || before.ends_with(" -"),
                span: start..end,
                word,
            });
        } else if ",;.!?()\n".contains(first) {
            let word = COMMA.to_owned();
            found.push(Token { word, span: start..end, is_quoted: false, is_english: true });
        }
        start = end;
    }
    found
}

fn plain_word(written: &str, orthography: &Orthography) -> String {
    // The wordings are English, whose `I` is `i` even where the list's is `ı`.
    let is_one_letter = written.chars().count() == 1;
    let rules = if is_one_letter { orthography } else { &Orthography::PLAIN };
    let word = rules.lowered(written);
    match word.split_once('\'') {
        Some((_, "t")) => "not".to_owned(),
        Some((stem, _)) => stem.to_owned(),
        None if NEGATIONS_WITHOUT_APOSTROPHE.contains(&&*word) => "not".to_owned(),
        None => word.into_owned(),
    }
}

/// A place among the tokens. A method that finds nothing leaves it where it was.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// Moves past the first of some wordings that comes next. They are written `one|or another`.
    pub fn take(&mut self, wordings: &str) -> Option<()> {
        let rest = &self.tokens[self.at..];
        let comes_next = |wording: &&str| {
            let mut words = wording.split(' ').enumerate();
            words.all(|(at, word)| rest.get(at).is_some_and(|token| token.is(word)))
        };
        self.at += wordings.split('|').find(comes_next)?.split(' ').count();
        Some(())
    }

    /// Moves past any number of these wordings, and says whether there was one.
    pub fn skip(&mut self, wordings: &str) -> bool {
        std::iter::from_fn(|| self.take(wordings)).count() > 0
    }

    pub fn sees(mut self, wordings: &str) -> bool {
        self.take(wordings).is_some()
    }

    pub fn is_at_end(self) -> bool {
        self.at == self.tokens.len()
    }

    pub fn next(&mut self) -> Option<&'a Token> {
        let token = self.tokens.get(self.at)?;
        self.at += 1;
        Some(token)
    }

    /// What `read` finds from here, if it finds anything.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// In figures or in words.
    pub fn number(&mut self) -> Option<usize> {
        self.attempt(|cursor| {
            let word = &cursor.next()?.word;
            word.parse().ok().or_else(|| NUMBERS.iter().position(|number| number == word))
        })
    }
}

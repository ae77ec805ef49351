//! Reads the letters that a clue names, and tells them from words: `starts with a` names one, and
//! `starts with a bang` does not.

use super::claim::Letters;
use super::tokens::{COMMA, Cursor, Token};
use crate::orthography::Orthography;

/// An English word up to this long may be meant as an ending: `ends in ball`, not `ends in tears`.
const LONGEST_BARE_RUN: usize = 4;
/// What may follow a letter. After `a` or `t` anything else makes it part of a noun: `a t shirt`.
const AFTER_A_LETTER: &str = ",|and|or|nor|but|in|at|as|that|which|it|is|has|with|too|also|\
    somewhere|anywhere|twice|starts|starting|begins|beginning|ends|ending|rhymes|contains|no";

/// Where in the secret the letters are said to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The wording leaves no doubt that letters are meant, as `starts with` does.
    Stated,
    /// As after `has`, which is mostly followed by something else.
    Anywhere,
}

pub fn is_at_break(cursor: Cursor) -> bool {
    cursor.is_at_end() || cursor.sees(AFTER_A_LETTER)
}

/// A letter or a run of them, or a choice of several: `the letter b`, `a vowel`, `b, c or d`.
pub fn letters(cursor: &mut Cursor, place: Place, orthography: &Orthography) -> Option<Letters> {
    if let Some(class) = cursor.attempt(class) {
        return Some(class);
    }
    cursor.skip("either");
    let mut runs = vec![run(cursor, place, orthography)?];
    let choices = cursor.attempt(|cursor| {
        let mut more = Vec::new();
        while !cursor.sees(", or") && cursor.take(COMMA).is_some() {
            more.push(run(cursor, Place::Anywhere, orthography)?);
        }
        let mut after_or = |cursor: &mut Cursor| {
            cursor.take(", or|or|nor")?;
            more.push(run(cursor, place, orthography)?);
            Some(())
        };
        cursor.attempt(&mut after_or)?;
        while cursor.attempt(&mut after_or).is_some() {}
        Some(more)
    });
    runs.extend(choices.into_iter().flatten());
    Some(Letters::OneOf(runs))
}

fn class(cursor: &mut Cursor) -> Option<Letters> {
    cursor.skip("a|any");
    let vowel = cursor.take("vowel|vowels").map(|()| Letters::Vowel);
    vowel.or_else(|| cursor.take("consonant|consonants").map(|()| Letters::Consonant))
}

fn run(cursor: &mut Cursor, place: Place, orthography: &Orthography) -> Option<String> {
    let mut read = |has_article: bool| {
        cursor.attempt(|cursor| {
            if has_article {
                cursor.take("an|a|the|any")?;
            }
            let is_announced = cursor.skip("letters|letter|capital|silent|prefix|suffix");
            let token = cursor.next().filter(|token| token.letter_count() > 0)?;
            let is_letters = is_announced && !token.is_english
                || token.is_quoted
                || is_bare_run(token, place, has_article, is_at_break(*cursor))
                || is_announced && token.letter_count() == 1;
            is_letters.then(|| orthography.key(&token.word))
        })
    };
    read(true).or_else(|| read(false))
}

/// Whether a token that nothing sets off is meant as letters.
fn is_bare_run(token: &Token, place: Place, has_article: bool, ends_clause: bool) -> bool {
    let (word, count) = (&token.word, token.letter_count());
    let is_doubled_letter = count == 2 && word.chars().next() == word.chars().last();
    let is_no_word = !token.is_english || is_doubled_letter;
    match (place, count) {
        (Place::Stated, 1) => ends_clause || word != "a",
        (Place::Anywhere, 1) => ends_clause,
        (_, ..=LONGEST_BARE_RUN) if is_no_word => ends_clause,
        (Place::Stated, ..=LONGEST_BARE_RUN) => ends_clause && !has_article,
        (Place::Stated, _) => ends_clause && !has_article && is_no_word,
        (Place::Anywhere, _) => false,
    }
}

/// What can be counted, doubled or lacked: `e`, `e's`, `es` or `vowels`.
pub fn counted(cursor: &mut Cursor, orthography: &Orthography) -> Option<Letters> {
    cursor.attempt(class).or_else(|| {
        cursor.attempt(|cursor| {
            cursor.skip("letter");
            let token = cursor.next()?;
            let letter = match token.letter_count() {
                1 => &token.word,
                2 => token.word.strip_suffix('s')?,
                _ => return None,
            };
            is_at_break(*cursor).then(|| Letters::OneOf(vec![orthography.key(letter)]))
        })
    })
}

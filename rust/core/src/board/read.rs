//! The one place where text becomes a valid board.

use unicode_normalization::char::is_combining_mark;

use super::{Board, Letters, MAX_PATTERN, Pattern, refuse, sorted, typed};
use crate::Result;
use crate::error::quoted;
use crate::orthography::{Orthography, is_control, is_letter, is_place};

/// All that a board holds besides its pattern, as text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notes<'a> {
    pub missed: &'a str,
    pub denied: &'a [String],
    pub given: &'a str,
    pub free: &'a str,
    /// Every shown letter is given.
    pub crossword: bool,
}

impl Board {
    /// Reads an exact pattern, in which only `_` is blank.
    pub fn new(pattern: &str, notes: Notes, spelling: &Orthography) -> Result<Self> {
        let pattern = Pattern::plain(pattern).map_or_else(|| exact(pattern, spelling), Ok)?;
        Self::noted(pattern, notes, spelling)
    }

    /// Reads a pattern as people type it: any blank mark, spaced out or not, or just the lengths.
    pub fn parse(text: &str, notes: Notes, spelling: &Orthography) -> Result<Self> {
        let read = || {
            check_size(text)?;
            exact(&typed::exact_pattern(text, spelling)?, spelling)
        };
        Self::noted(Pattern::plain(text).map_or_else(read, Ok)?, notes, spelling)
    }

    fn noted(pattern: Pattern, notes: Notes, spelling: &Orthography) -> Result<Self> {
        let missed = read_letters(notes.missed, spelling)?;
        let mut board = Self { pattern, missed, ..Self::default() };
        if !(notes.given.is_empty() && notes.free.is_empty()) {
            board.given = read_letters(notes.given, spelling)?[..].into();
            board.free = read_letters(notes.free, spelling)?[..].into();
        }
        for word in notes.denied {
            match spelling.spell(word) {
                Ok(word) => board.denied.insert_mut(spelling.key_of(&word).into_owned()),
                Err(flaw) => return refuse(format!("the denied word {} has {flaw}", quoted(word))),
            }
        }
        if let Some(absent) = board.given.iter().find(|&&letter| !board.pattern.contains(letter)) {
            return refuse(format!("'{absent}' is given, but the pattern does not show it"));
        }
        // A given letter that was then played for free has shown all of itself.
        if !board.free.is_empty() {
            board.given = board.given.iter().copied().filter(|c| !board.free.contains(c)).collect();
        }
        if notes.crossword {
            board = board.loosened();
        }
        for letter in &board.missed {
            if board.free.contains(letter) {
                return refuse(format!(
                    "'{letter}' is both free and missed: a free letter costs nothing"
                ));
            }
            if board.pattern.contains(*letter) && !board.given.contains(letter) {
                return refuse(format!("'{letter}' is both shown in the pattern and missed"));
            }
        }
        Ok(board)
    }

    /// The same board in another list's letters, with more notes.
    pub fn reread(&self, more: Notes, spelling: &Orthography) -> Result<Self> {
        let Notes { missed, denied, given, free, crossword } = more;
        let has_more = crossword || !denied.is_empty() || [missed, given, free] != [""; 3];
        let is_ascii = self.pattern.is_ascii() && self.guessed().all(|c| c.is_ascii());
        if !has_more && is_ascii && self.denied().all(|word| word.is_ascii()) {
            return Ok(self.clone());
        }
        let with = |letters: &[char], more: &str| {
            letters.iter().flat_map(|&letter| [letter, ',']).chain(more.chars()).collect::<String>()
        };
        let notes = Notes {
            missed: &with(&self.missed, missed),
            denied: &self.denied().chain(denied).cloned().collect::<Vec<_>>(),
            given: &with(&self.given, given),
            free: &with(&self.free, free),
            crossword,
        };
        Self::new(&self.pattern, notes, spelling)
    }
}

/// The distinct letters of `es`, `e, s` or `ES`, by alphabet.
pub fn read_letters(text: &str, spelling: &Orthography) -> Result<Letters> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Ok(sorted(text.bytes().map(char::from)));
    }
    // A vowel sign is a letter of its own, and must not fuse with the letter listed before it.
    let is_sign = |c: char| ('\u{370}'..'\u{3000}').contains(&c) && is_combining_mark(c);
    let parted: String =
        text.chars().flat_map(|c| is_sign(c).then_some(',').into_iter().chain([c])).collect();
    let mut letters: Vec<char> = spelling.key(&parted).chars().collect();
    letters.retain(|c| !matches!(c, ' ' | ',' | ';'));
    if let Some(other) = letters.iter().find(|&&c| !is_letter(c)) {
        return refuse(format!("only letters can be guessed or missed, and {other:?} is none"));
    }
    Ok(sorted(letters))
}

/// An exact pattern as it is played.
fn exact(pattern: &str, spelling: &Orthography) -> Result<Pattern> {
    check_size(pattern)?;
    let pattern = spelling.key(pattern);
    if pattern.contains(is_control) {
        return refuse(format!("the pattern {} holds a control character", quoted(&pattern)));
    }
    if !pattern.contains(is_place) {
        let fault = if pattern.is_empty() { "is empty" } else { "has no letter and no blank" };
        return refuse(format!(
            "the pattern {fault}: write _ for each hidden letter, as in _la___g"
        ));
    }
    Ok(Pattern::new(&pattern))
}

fn check_size(pattern: &str) -> Result<()> {
    match pattern.chars().count() {
        0..=MAX_PATTERN => Ok(()),
        size => {
            refuse(format!("the pattern has {size} characters, and the limit is {MAX_PATTERN}"))
        }
    }
}

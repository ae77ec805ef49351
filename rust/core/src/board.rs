//! What the guesser knows, read from exact or typed text.

use unicode_normalization::char::is_combining_mark;

use crate::error::quoted;
use crate::orthography::{BLANK, Orthography, has_stray_mark, is_control, is_letter, is_place};
use crate::pattern::redact;
use crate::{Error, Result};

pub const MAX_PATTERN: usize = 256;
/// The first of these that a typed pattern holds is its blank.
const BLANK_MARKS: [char; 5] = [BLANK, '?', '.', '*', '-'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pattern: String,
    missed: Vec<char>,
    denied: Vec<String>,
}

impl Board {
    /// Reads an exact pattern, in which only `_` is blank.
    pub fn new(
        pattern: &str,
        missed: &str,
        denied: &[String],
        spelling: &Orthography,
    ) -> Result<Self> {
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
        let missed = read_letters(missed, spelling)?;
        if let Some(both) = missed.iter().find(|&&letter| pattern.contains(letter)) {
            return refuse(format!("'{both}' is both shown in the pattern and missed"));
        }
        let key = |word: &String| match spelling.spell(word) {
            Ok(word) => Ok(spelling.key_of(&word).into_owned()),
            Err(flaw) => refuse(format!("the denied word {} has {flaw}", quoted(word))),
        };
        let denied = sorted(denied.iter().map(key).collect::<Result<_>>()?);
        Ok(Self { pattern, missed, denied })
    }

    /// Reads a pattern as people type it: any blank mark, spaced out or not.
    pub fn parse(
        typed: &str,
        missed: &str,
        denied: &[String],
        spelling: &Orthography,
    ) -> Result<Self> {
        if typed.bytes().all(|byte| byte == BLANK as u8 || byte.is_ascii_alphabetic()) {
            return Self::new(typed, missed, denied, spelling);
        }
        check_size(typed)?;
        let words: Vec<String> = typed.split('/').map(|part| closed_up(part, spelling)).collect();
        let pattern = spelling.lowered(&words.join(" ")).into_owned();
        let mark = BLANK_MARKS.into_iter().find(|&mark| pattern.contains(mark)).unwrap_or(BLANK);
        // Phones and word processors turn two hyphens into one dash, and a blank is lost.
        if mark == '-' && typed.contains(['–', '—']) {
            return refuse(
                "a long dash may be one blank or two: write _ for each hidden letter".into(),
            );
        }
        let pattern = pattern.replace(mark, "_");
        if has_stray_mark(&pattern) {
            let typed = quoted(typed);
            return refuse(format!(
                "the pattern {typed} mixes blank marks: use just one, such as _"
            ));
        }
        Self::new(&pattern, missed, denied, spelling)
    }

    /// The board before the first guess, for a word or a shape.
    pub fn opening(word: &str) -> Self {
        Self { pattern: crate::pattern::shape(word), missed: Vec::new(), denied: Vec::new() }
    }

    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    /// The wrong letters, by alphabet.
    pub fn missed(&self) -> &[char] {
        &self.missed
    }

    /// The whole words guessed in vain, by alphabet.
    pub fn denied(&self) -> &[String] {
        &self.denied
    }

    /// Every letter shown or missed, some perhaps more than once.
    pub fn guessed(&self) -> impl Iterator<Item = char> {
        self.pattern.chars().filter(|&c| is_letter(c)).chain(self.missed.iter().copied())
    }

    pub fn is_guessed(&self, letter: char) -> bool {
        self.pattern.contains(letter) || self.missed.contains(&letter)
    }

    pub fn is_complete(&self) -> bool {
        !self.pattern.contains(BLANK)
    }

    pub fn is_phrase(&self) -> bool {
        self.pattern.contains(' ')
    }

    /// What is left of `lives`: each missed letter and each denied word has cost one.
    pub fn lives_left(&self, lives: u64) -> u64 {
        lives.saturating_sub((self.missed.len() + self.denied.len()) as u64)
    }

    /// Whether `key` would have answered every letter so. No blank hides a guessed letter.
    pub fn shows(&self, key: &str) -> bool {
        !key.contains(self.missed.as_slice())
            && redact(key, |c| self.is_guessed(c), BLANK) == self.pattern
    }

    /// Whether the secret could be `key`.
    pub fn fits(&self, key: &str) -> bool {
        self.shows(key) && !self.denied.iter().any(|denied| denied == key)
    }

    /// The board after `letter` is guessed, when the secret is `key`.
    #[must_use]
    pub fn after(&self, letter: char, key: &str) -> Self {
        let mut next = self.clone();
        if key.contains(letter) {
            next.pattern = redact(key, |c| c == letter || self.pattern.contains(c), BLANK);
        } else if let Err(place) = next.missed.binary_search(&letter) {
            next.missed.insert(place, letter);
        }
        next
    }

    /// The board of one word of a phrase. Letters shown only in other words are missed in this one.
    pub(crate) fn part(&self, pattern: &str) -> Self {
        let missed = sorted(self.guessed().filter(|&c| !pattern.contains(c)).collect());
        Self { pattern: pattern.to_owned(), missed, denied: Vec::new() }
    }
}

/// The distinct letters of `es`, `e, s` or `ES`, by alphabet.
pub fn read_letters(text: &str, spelling: &Orthography) -> Result<Vec<char>> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Ok(sorted(text.chars().collect()));
    }
    // A vowel sign is a letter of its own, and must not fuse with the letter listed before it.
    let is_sign = |c: char| ('\u{370}'..'\u{3000}').contains(&c) && is_combining_mark(c);
    let parted: String =
        text.chars().flat_map(|c| is_sign(c).then_some(',').into_iter().chain([c])).collect();
    let mut letters: Vec<char> =
        spelling.lowered(&parted).chars().map(|c| spelling.played(c)).collect();
    letters.retain(|c| !matches!(c, ' ' | ',' | ';'));
    if let Some(other) = letters.iter().find(|&&c| !is_letter(c)) {
        return refuse(format!("only letters can be guessed or missed, and {other:?} is none"));
    }
    Ok(sorted(letters))
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// Takes the spacing out of `_ _ e _`. A gap wider than the narrowest still parts two words.
fn closed_up(part: &str, spelling: &Orthography) -> String {
    let part = part.replace('\t', "    ");
    let mut pieces = Vec::new();
    let mut gap = 0;
    for piece in part.trim().split(char::is_whitespace) {
        gap += 1;
        if !piece.is_empty() {
            pieces.push((std::mem::take(&mut gap), spelling.lowered(piece)));
        }
    }
    let spaced_out = pieces.iter().all(|(_, piece)| piece.chars().count() <= 1);
    let narrowest = pieces.iter().skip(1).map(|&(gap, _)| gap).min().filter(|_| spaced_out);
    let space = |gap| if narrowest.is_some_and(|narrowest| gap <= narrowest) { "" } else { " " };
    pieces.iter().flat_map(|(gap, piece)| [space(*gap), piece]).collect()
}

fn check_size(pattern: &str) -> Result<()> {
    match pattern.chars().count() {
        0..=MAX_PATTERN => Ok(()),
        size => {
            refuse(format!("the pattern has {size} characters, and the limit is {MAX_PATTERN}"))
        }
    }
}

fn refuse<T>(message: String) -> Result<T> {
    Err(Error::Board(message))
}

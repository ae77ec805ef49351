//! What the guesser knows, and every rule of the game: what fits, what a guess costs, who has won.
//!
//! A *given* letter is shown in some places without having been guessed, so more of it may hide in a
//! blank. A *free* letter was played at no cost. Words and letters here are keys.

mod pattern;
mod typed;
mod read;
mod opening;

use rpds::RedBlackTreeSetSync;
use smallvec::SmallVec;

pub use opening::Give;
pub use read::{Notes, read_letters};

use self::pattern::Pattern;
use crate::alphabet::{Alphabet, LetterSet};
use crate::orthography::{BLANK, is_letter, is_place};
use crate::pattern::Positions;
use crate::{Error, Result};

pub const MAX_PATTERN: usize = 256;

/// As many as most boards have missed take no allocation.
type Letters = SmallVec<[char; 6]>;

/// The letters are sorted. The denied words are shared with the board before, so that a long game
/// does not copy them at every guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pattern: Pattern,
    missed: Letters,
    denied: RedBlackTreeSetSync<String>,
    given: Box<[char]>,
    free: Box<[char]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// What some misses leave of `lives`. None is no limit.
pub fn lives_after(lives: Option<u64>, misses: u64) -> Option<u64> {
    lives.map(|lives| lives.saturating_sub(misses))
}

impl Status {
    /// A game is lost with its last life, even if it is played on to the end.
    pub fn of(is_complete: bool, lives_left: Option<u64>) -> Self {
        match (lives_left, is_complete) {
            (Some(0), _) => Self::Lost,
            (_, true) => Self::Won,
            (_, false) => Self::Playing,
        }
    }
}

impl Board {
    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    /// The wrong letters, by alphabet.
    pub fn missed(&self) -> &[char] {
        &self.missed
    }

    /// The whole words guessed in vain, by alphabet.
    pub fn denied(&self) -> impl Iterator<Item = &String> {
        // The set's own iterator allocates, even when there is nothing to visit.
        (!self.denied.is_empty()).then(|| self.denied.iter()).into_iter().flatten()
    }

    pub fn denied_count(&self) -> usize {
        self.denied.size()
    }

    pub fn is_denied(&self, key: &str) -> bool {
        self.denied.contains(key)
    }

    /// One that is missed too was asked for, and there was no more of it.
    pub fn given(&self) -> &[char] {
        &self.given
    }

    pub fn free(&self) -> &[char] {
        &self.free
    }

    /// Calls `visit` with every letter that no blank can hide, some perhaps more than once.
    #[inline]
    fn each_guessed(&self, mut visit: impl FnMut(char)) {
        self.each_shown(|_, shown| {
            if !self.given.contains(&shown) {
                visit(shown);
            }
        });
        self.missed.iter().copied().for_each(&mut visit);
        self.free.iter().copied().for_each(visit);
    }

    /// Those letters, in no order.
    pub fn guessed(&self) -> impl Iterator<Item = char> {
        let mut letters = SmallVec::<[char; 32]>::new();
        self.each_guessed(|letter| letters.push(letter));
        letters.into_iter()
    }

    /// The other letters of an alphabet.
    pub fn unguessed(&self, alphabet: &Alphabet) -> LetterSet {
        let mut left = alphabet.all();
        self.each_guessed(|c| left = alphabet.letter(c).map_or(left, |it| left.without(it)));
        left
    }

    pub fn is_guessed(&self, letter: char) -> bool {
        (self.pattern.contains(letter) && !self.given.contains(&letter))
            || self.missed.contains(&letter)
            || self.free.contains(&letter)
    }

    /// Which of the last 64 places are blank. A guess hits if one of them holds the letter.
    pub fn blanks(&self) -> Positions {
        self.pattern.blanks()
    }

    pub fn is_complete(&self) -> bool {
        !self.pattern.has_blank()
    }

    pub fn is_phrase(&self) -> bool {
        !self.is_one_word() && self.pattern.contains(' ')
    }

    /// Whether the pattern has nothing but blanks and letters.
    pub fn is_one_word(&self) -> bool {
        self.pattern.is_one_word()
    }

    /// The characters in the pattern.
    pub fn length(&self) -> usize {
        self.pattern.length()
    }

    /// Calls `visit` with each shown letter and its place, which counts blanks and letters alone.
    #[inline]
    pub fn each_shown(&self, visit: impl FnMut(usize, char)) {
        self.pattern.each_shown(visit);
    }

    // What a guess costs, and who has won

    /// Each missed letter and each denied word has cost a life.
    pub fn misses(&self) -> u64 {
        (self.missed.len() + self.denied_count()) as u64
    }

    pub fn lives_left(&self, lives: Option<u64>) -> Option<u64> {
        lives_after(lives, self.misses())
    }

    pub fn status(&self, lives: Option<u64>) -> Status {
        Status::of(self.is_complete(), self.lives_left(lives))
    }

    // What fits

    /// Whether `key` would have answered every letter so. No blank hides a guessed letter.
    pub fn shows(&self, key: &str) -> bool {
        self.shows_in(&self.pattern, key)
    }

    fn shows_in(&self, pattern: &str, key: &str) -> bool {
        let mut letters = key.chars();
        let agrees = |shown| match letters.next() {
            Some(c) if shown == BLANK => is_letter(c) && !self.is_guessed(c),
            c => c == Some(shown),
        };
        pattern.chars().all(agrees) && letters.next().is_none()
    }

    /// Whether the secret could be `key`.
    pub fn fits(&self, key: &str) -> bool {
        self.shows(key) && !self.is_denied(key)
    }

    /// Whether the phrase `key` fills an unfinished word with one that was denied on its own. To a
    /// host that was just a wrong guess, so `key` still fits; but a solver should not offer it.
    pub fn strikes(&self, key: &str) -> bool {
        let is_struck = |(shown, word): (&str, &str)| {
            shown.contains(BLANK) && self.is_denied(word.trim_matches(|c| !is_letter(c)))
        };
        !self.denied.is_empty() && self.pattern.split(' ').zip(key.split(' ')).any(is_struck)
    }

    /// A guess at the whole secret is judged by its letters alone, so they are laid into this board's
    /// shape: `starwars` becomes `star wars`. None if they are too few or too many, which is a slip.
    pub fn shaped(&self, guess: &str) -> Option<String> {
        let mut letters = guess.chars().filter(|&c| is_letter(c));
        let fill = |c| if is_place(c) { letters.next() } else { Some(c) };
        let shaped = self.pattern.chars().map(fill).collect::<Option<String>>();
        shaped.filter(|_| letters.next().is_none())
    }

    // Guessing

    /// Whether guessing `letter` fills a blank, when the secret is `key`.
    pub fn is_hit(&self, letter: char, key: &str) -> bool {
        self.pattern.chars().zip(key.chars()).any(|(shown, c)| shown == BLANK && c == letter)
    }

    /// The board after `letter` is guessed, when the secret is `key`. A repeat changes nothing.
    #[must_use]
    pub fn after(&self, letter: char, key: &str) -> Self {
        let mut next = self.clone();
        if self.is_hit(letter, key) {
            let filled = |(shown, c)| if c == letter { c } else { shown };
            next.pattern = self.pattern.chars().zip(key.chars()).map(filled).collect();
            next.given = self.given.iter().copied().filter(|&given| given != letter).collect();
        } else if !self.is_guessed(letter) {
            next.missed.insert(self.missed.partition_point(|&missed| missed < letter), letter);
        }
        next
    }

    /// The board after the whole `word` is guessed, when the secret is `key`.
    #[must_use]
    pub fn after_word(&self, word: &str, key: &str) -> Self {
        if word == key {
            Self { pattern: Pattern::new(key), ..self.clone() }
        } else {
            self.denying(word)
        }
    }

    #[must_use]
    pub fn denying(&self, word: &str) -> Self {
        Self { denied: self.denied.insert(word.to_owned()), ..self.clone() }
    }

    /// The board with another answer to `letter`, which makes it `pattern`.
    #[must_use]
    pub(crate) fn answered_anew(&self, letter: char, pattern: &str) -> Self {
        let is_miss = !pattern.contains(letter) && !self.free.contains(&letter);
        let others = |letters: &[char]| sorted(letters.iter().copied().filter(|&c| c != letter));
        Self {
            pattern: Pattern::new(pattern),
            missed: sorted(others(&self.missed).into_iter().chain(is_miss.then_some(letter))),
            given: others(&self.given)[..].into(),
            ..self.clone()
        }
    }

    // Other views of the same game

    /// The board of one word of a phrase, which says what fits it and nothing of lives. Letters
    /// guessed and shown only in other words are missed in this one.
    pub(crate) fn part(&self, pattern: &str) -> Self {
        let is_open = |&c: &char| pattern.contains(c) && !self.is_guessed(c);
        let denied = self.denied().filter(|word| self.shows_in(pattern, word));
        Self {
            pattern: Pattern::new(pattern),
            missed: sorted(self.guessed().filter(|&c| !pattern.contains(c))),
            denied: denied.filter(|_| pattern.contains(BLANK)).cloned().collect(),
            given: self.given.iter().copied().filter(is_open).collect(),
            free: Box::default(),
        }
    }

    /// The board as a crossword: every shown letter that is not free is given.
    #[must_use]
    pub fn loosened(&self) -> Self {
        let shown = self.pattern.chars().filter(|c| is_letter(*c) && !self.free.contains(c));
        Self { given: sorted(shown)[..].into(), ..self.clone() }
    }

    /// Whether it looks like the opening of a host who gives the first and the last letter.
    pub fn shows_only_its_ends(&self) -> bool {
        let has_bare_middle = |text: &str| {
            let blank: Vec<bool> =
                text.chars().filter(|&c| is_place(c)).map(|c| c == BLANK).collect();
            !matches!(blank[..], [true, ..] | [.., true])
                && blank.iter().skip(1).rev().skip(1).all(|&blank| blank)
        };
        self.misses() == 0
            && self.free.is_empty()
            && !self.is_complete()
            && (has_bare_middle(&self.pattern) || self.pattern.split(' ').all(has_bare_middle))
    }
}

fn refuse<T>(message: String) -> Result<T> {
    Err(Error::Board(message))
}

fn sorted(letters: impl IntoIterator<Item = char>) -> Letters {
    let mut letters = Letters::from_iter(letters);
    letters.sort_unstable();
    letters.dedup();
    letters
}

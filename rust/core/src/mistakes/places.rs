//! One word of a board, as the letters that each of its places allows.

use crate::alphabet::{Alphabet, Letter, LetterSet};
use crate::board::Board;
use crate::orthography::{BLANK, is_place};

#[derive(Clone, Copy)]
pub struct Place {
    /// None for a blank.
    pub shown: Option<char>,
    /// The shown letter, or in a blank any that is not guessed yet.
    pub allowed: LetterSet,
}

pub struct Places {
    pub each: Vec<Place>,
    pub unguessed: LetterSet,
}

impl Places {
    pub fn new(board: &Board, alphabet: &Alphabet) -> Self {
        let unguessed = board.unguessed(alphabet);
        let place = |c: char| match c {
            BLANK => Place { shown: None, allowed: unguessed },
            _ => Place { shown: Some(c), allowed: alphabet.letter(c).into_iter().collect() },
        };
        let each = board.pattern().chars().filter(|&c| is_place(c)).map(place).collect();
        Self { each, unguessed }
    }

    pub fn allows(&self, place: usize, letter: Letter) -> bool {
        self.each[place].allowed.contains(letter)
    }

    /// How many letters at the start of a word fit the first places.
    pub fn fitting_start(&self, word: &[Letter]) -> usize {
        self.each
            .iter()
            .zip(word)
            .take_while(|(place, letter)| place.allowed.contains(**letter))
            .count()
    }

    /// How many letters at its end fit the last places.
    pub fn fitting_end(&self, word: &[Letter]) -> usize {
        let pairs = self.each.iter().rev().zip(word.iter().rev());
        pairs.take_while(|(place, letter)| place.allowed.contains(**letter)).count()
    }
}

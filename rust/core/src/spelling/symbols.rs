//! The symbols that n-grams are made of, and how n-grams are numbered.

use crate::alphabet::{Alphabet, Letter};
use crate::orthography::{BLANK, is_letter};

/// The longest n-gram.
pub const ORDER: usize = 6;

/// The letters follow these.
pub type Symbol = u8;
/// A shown letter that is not in the alphabet. It is in no n-gram, where 0 stands for no symbol.
pub const FOREIGN: Symbol = 0;
pub const START: Symbol = 1;
pub const END: Symbol = 2;
pub const APOSTROPHE: Symbol = 3;
pub const FIRST_LETTER: Symbol = 4;

pub fn symbol(letter: Letter) -> Symbol {
    FIRST_LETTER + letter.0
}

/// One step through a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Blank,
    Shown(Symbol),
}

/// The steps through a pattern, after its first `START`. A space, hyphen or digit parts two words.
pub fn places(pattern: &str, alphabet: &Alphabet) -> Vec<Place> {
    let mut places = Vec::new();
    // The closing space ends the last word.
    for c in pattern.chars().chain([' ']) {
        let is_in_word = places.last().is_some_and(|&last| last != Place::Shown(START));
        match alphabet.letter(c) {
            Some(letter) => places.push(Place::Shown(symbol(letter))),
            None if c == BLANK => places.push(Place::Blank),
            None if c == '\'' => places.push(Place::Shown(APOSTROPHE)),
            None if is_letter(c) => places.push(Place::Shown(FOREIGN)),
            None if is_in_word => places.extend([END, START].map(Place::Shown)),
            None => {}
        }
    }
    places.pop_if(|last| *last == Place::Shown(START));
    places
}

/// A node's number. The root, 0, is the empty context, and its child for symbol `s` is node `s`.
pub type NodeId = u32;
pub const ROOT: NodeId = 0;

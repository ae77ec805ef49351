//! Explains a board by a word for which one letter was answered wrongly.

use super::places::Places;
use super::rates;
use crate::alphabet::{Alphabet, Letter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongAnswer {
    pub letter: char,
    /// The odds that a host with this word in mind would answer so.
    pub chance: f64,
}

/// The one letter whose answer keeps `word` from fitting, if there is just one. `phrase` is the
/// whole board's pattern, where the letter may be shown in another word.
pub fn wrong_answer(
    places: &Places,
    word: &[Letter],
    alphabet: &Alphabet,
    phrase: &str,
) -> Option<WrongAnswer> {
    // As bits: the blanks that should show the letter, and the places that should not.
    let (mut wrong_letter, mut hidden, mut misplaced) = (None, 0u64, 0u64);
    for (at, (place, &held)) in places.each.iter().zip(word).enumerate() {
        if place.allowed.contains(held) {
            continue;
        }
        let (letter, positions) = match place.shown {
            None => (alphabet.char(held), &mut hidden),
            Some(shown) if places.unguessed.contains(held) => (shown, &mut misplaced),
            // The answers to both letters would be wrong.
            Some(_) => return None,
        };
        if *wrong_letter.get_or_insert(letter) != letter {
            return None;
        }
        *positions |= 1 << at;
    }
    let letter = wrong_letter?;
    let is_shown = phrase.contains(letter);
    let are_neighbours = hidden == misplaced << 1 || hidden << 1 == misplaced;
    let chance = match (hidden.count_ones(), misplaced.count_ones()) {
        (left_out, 0) if is_shown => {
            (1..left_out).fold(rates::OVERLOOKED, |chance, _| chance * rates::FURTHER_OVERLOOKED)
        }
        (_, 0) => rates::DENIED,
        (1, 1) if are_neighbours => rates::ONE_PLACE_OFF,
        _ => rates::OTHER_ANSWER,
    };
    Some(WrongAnswer { letter, chance })
}

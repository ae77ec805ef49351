//! The known phrases that fit a board: the model's, and the list's own entries.

use std::collections::BTreeMap;

use super::clue_factors::ClueFactors;
use super::file::PhraseModel;
use super::pieces::words_only;
use crate::Result;
use crate::belief::prior::Prior;
use crate::board::Board;
use crate::orthography::BLANK;
use crate::weights::Usage;

/// What a unit of an entry's weight adds to its score: the built-in list's weights add up to 10⁷.
const ENTRY: f64 = 1e-7;

/// Each one's key, with what its being known adds to its score.
pub fn fitting(
    prior: &Prior,
    factors: &ClueFactors,
    model: &PhraseModel,
    board: &Board,
) -> Result<BTreeMap<String, f64>> {
    let (plain, words) = (words_only(board.pattern()), &prior.words);
    let played: [char; 256] =
        std::array::from_fn(|byte| words.orthography().played(model.character(byte as u8)));
    let unguessed = board.unguessed(words.alphabet());
    let may_hide =
        played.map(|c| words.alphabet().letter(c).is_some_and(|letter| unguessed.contains(letter)));
    // As `Board::shows`, but quick enough for thousands of phrases.
    let agrees = |(shown, &byte): (char, &u8)| match shown {
        BLANK => may_hide[usize::from(byte)],
        _ => shown == played[usize::from(byte)],
    };
    let mut found = BTreeMap::new();
    for known in model.known(&plain)? {
        if !plain.chars().zip(known.text).all(agrees) {
            continue;
        }
        let text: String = known.text.iter().map(|&byte| model.character(byte)).collect();
        if let Some(key) = board.shaped(&words.orthography().key_of(&text)) {
            *found.entry(key).or_insert(0.0) +=
                known.weight * factors.on_known(&text, known.category);
        }
    }
    if let Some(entries) = prior.words.candidates(board) {
        let weight_of = prior.words.weigher(&entries.group, Usage::Secret);
        for entry in entries.words.iter() {
            let weight = found.entry(entries.group.key(entry)).or_insert(0.0);
            *weight = weight.max(weight_of(entry) * ENTRY);
        }
    }
    found.retain(|key, _| !board.is_denied(key) && !board.strikes(key));
    Ok(found)
}

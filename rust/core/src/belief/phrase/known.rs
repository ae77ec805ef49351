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
    let plain = board.part(&words_only(board.pattern()));
    // Most known phrases have another shape, and this quick test rules them out.
    let has_shape = |text: &str| {
        let agrees = |(shown, c): (u8, u8)| shown == c || (shown == BLANK as u8 && c != b' ');
        plain.pattern().bytes().zip(text.bytes()).all(agrees)
    };
    let mut found = BTreeMap::new();
    for known in model.known(plain.pattern().len())? {
        if has_shape(known.text)
            && plain.shows(known.text)
            && let Some(key) = board.shaped(known.text)
        {
            *found.entry(key).or_insert(0.0) +=
                known.weight * factors.on_known(known.text, known.category);
        }
    }
    if let Some(entries) = prior.words.candidates(board) {
        let weight_of = prior.words.weigher(&entries.group, Usage::Secret);
        for entry in entries.words.iter() {
            let weight = found.entry(entries.group.key(entry)).or_insert(0.0);
            *weight = weight.max(weight_of(entry) * ENTRY);
        }
    }
    found.retain(|key, _| board.fits(key) && !board.strikes(key));
    Ok(found)
}

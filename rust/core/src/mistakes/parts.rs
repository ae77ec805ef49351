//! Which parts of a board are judged as words.

use super::word::WordOnBoard;
use crate::Result;
use crate::belief::{Belief, Prior, SlotSummary};
use crate::orthography::BLANK;
use crate::weights::Usage;

/// The whole board if it is taken for one entry of the list, and otherwise each word of the phrase.
pub fn words_of<'a>(prior: &'a Prior, belief: &dyn Belief) -> Result<Vec<WordOnBoard<'a>>> {
    let (words, board) = (&*prior.words, belief.board());
    let whole =
        WordOnBoard { words, start: 0, board: board.clone(), usage: Usage::Secret, share: 1.0 };
    let slots = belief.slots(0, true);
    if slots.is_empty() {
        return Ok(vec![whole]);
    }
    // In a list of phrases, a board is read word by word once a mistake leaves no entry fitting.
    let may_be_an_entry = !words.is_general() && !are_listed_words(prior, &slots);
    if may_be_an_entry && !whole.neighbours()?.is_empty() {
        return Ok(vec![whole]);
    }
    let (mut judged, mut end) = (Vec::new(), 0);
    let share = 1.0 / slots.len() as f64;
    for slot in slots {
        let start = end + board.pattern()[end..].find(&slot.pattern).unwrap_or_default();
        end = start + slot.pattern.len();
        let part = board.part(&slot.pattern);
        // The model of phrases knows forms and names that the list lacks, such as `john's`.
        let is_only_in_model =
            slot.count > 0 && !part.is_complete() && words.candidates(&part).is_none();
        if part.is_one_word() && !is_only_in_model {
            judged.push(WordOnBoard { words, start, board: part, usage: Usage::InPhrase, share });
        }
    }
    Ok(judged)
}

/// Whether the list explains most of a phrase's words one by one.
fn are_listed_words(prior: &Prior, slots: &[SlotSummary]) -> bool {
    let is_listed = |slot: &&SlotSummary| match slot.pattern.contains(BLANK) {
        true => slot.count > 0,
        false => prior.words.find(&slot.pattern).is_some(),
    };
    2 * slots.iter().filter(is_listed).count() >= slots.len()
}

//! A board of several words. A language's own list has a model of the whole phrase, `Joint`;
//! in any other the words are `Separate`. Either way the time grows with the number of words, and
//! not with the number of ways to combine them.

mod pieces;
mod answers;
mod separate;
mod stored;
mod file;
mod trellis;
mod forward_backward;
mod ranking;
mod counting;
mod clue_factors;
mod forms;
mod known;
mod slot;
mod joint;

use self::joint::Joint;
use self::pieces::pieces;
use self::separate::Separate;
use super::interface::Belief;
use super::prior::Prior;
use crate::Result;
use crate::board::Board;

/// None if the board is one word.
pub fn on(prior: &Prior, board: &Board) -> Result<Option<Box<dyn Belief>>> {
    let words = &prior.words;
    // A clue gives any list weights, but must not change how a board is read.
    let is_weighted = prior.clue.as_ref().map_or(words, |clue| clue.plain()).is_weighted();
    let is_joint = words.is_general() && is_weighted && prior.unknown < 1.0;
    let is_listed = |text: &str| words.candidates(&board.part(text)).is_some();
    // An apostrophe that ends a word may close a quotation.
    let has_quote = board.pattern().split(' ').any(|word| word.starts_with('\''));
    let has_forms = is_joint && prior.shipped.is_english();
    let is_form = |text: &str| {
        has_forms && forms::stem(text).is_some() && !(has_quote && text.ends_with('\''))
    };
    // An elided word leans on the next. By itself, `e'` is a way to type `è`.
    let is_elided = |text: &str| !prior.shipped.is_english() && is_listed(text);
    // A denied word such as `yo-yo` can only be struck from one slot, not from two.
    let has_denied_word = |text: &str| {
        text != board.pattern() && board.denied().any(|word| board.part(text).shows(word))
    };
    let stays = |text: &str| {
        let is_word = is_listed(text) && !(text.ends_with('\'') && is_elided(text));
        is_word || is_form(text) || has_denied_word(text)
    };
    let found = pieces(board.pattern(), stays, is_elided);
    if found.iter().all(|&(_, text)| text == board.pattern() && !is_form(text)) {
        return Ok(None);
    }
    Ok(Some(match is_joint {
        true => Box::new(Joint::new(prior, board, &found)?),
        false => Box::new(Separate::new(prior, board, &found)),
    }))
}

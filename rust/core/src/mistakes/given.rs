//! Explains a board by its shown letters having been given, so that they may hide in blanks too.

use super::parts::words_of;
use super::rates;
use super::word::{NO_SHARE, WordOnBoard};
use crate::Result;
use crate::belief::{Belief, Prior};
use crate::board::Board;

/// Keeps the odds of a long phrase finite.
const LARGEST_ODDS: f64 = 1e200;

/// The odds of that against the strict rule. Each word comes with the weight of its honest
/// explanations under the strict rule.
pub fn given_odds(board: &Board, words: &[(&WordOnBoard, f64)]) -> f64 {
    if !is_strict(board) {
        return 0.0;
    }
    let loosened = board.loosened();
    let gain = |&(word, honest): &(&WordOnBoard, f64)| {
        let fitting_loosely = word.weight_fitting(&loosened.part(word.board.pattern()));
        1.0 + (fitting_loosely - word.listed_weight()) / honest
    };
    let rate = if board.shows_only_its_ends() { rates::GIVEN_ENDS } else { rates::GIVEN_ANY };
    (rate * words.iter().map(gain).product::<f64>()).min(LARGEST_ODDS)
}

/// Whether those odds are better than even.
pub(crate) fn is_loose(prior: &Prior, belief: &dyn Belief) -> Result<bool> {
    let board = belief.board();
    if !is_strict(board) || board.shows_only_its_ends() {
        return Ok(is_strict(board));
    }
    if board.loosened().given().is_empty() {
        return Ok(false);
    }
    let words = words_of(prior, belief)?;
    // Unlisted words only lower the odds, so most boards are spared the letter model.
    let mut weighed: Vec<_> = words.iter().map(|word| (word, word.honest_weight(0.0))).collect();
    if prior.unknown == 1.0 || given_odds(board, &weighed) <= 1.0 {
        return Ok(false);
    }
    for (word, honest) in &mut weighed {
        let unlisted = word.unlisted_weight(&word.neighbours()?, prior.unknown_on(board));
        *honest = word.honest_weight(unlisted) / belief.no_name().max(NO_SHARE);
    }
    prior.words.check()?;
    Ok(given_odds(board, &weighed) > 1.0)
}

fn is_strict(board: &Board) -> bool {
    board.given().is_empty() && !board.is_complete()
}

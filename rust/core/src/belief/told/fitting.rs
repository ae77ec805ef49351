//! How well the names that a clue asks for explain a board, and how well all other secrets do.

use crate::belief::clue::{Clue, Expectation, length_share};
use crate::belief::prior::Prior;
use crate::belief::word::Word;
use crate::board::Board;
use crate::index::Candidates;
use crate::orthography::is_place;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// The chance that a secret has a space or a hyphen, roughly.
const OF_SEVERAL_WORDS: f64 = 0.1;
/// The chance that a word of a phrase shows a board that no listed word fits, roughly.
const UNLISTED_FIT: f64 = 1e-7;

/// The names that fit a board, each with the chance that it is the secret.
pub struct Fitting {
    pub names: Vec<(String, f64)>,
    /// The chance that the secret is anything else, and shows this board.
    pub others: f64,
}

/// `word` is the ordinary belief, unless the board is read word by word.
pub fn fitting(
    prior: &Prior,
    clue: &Clue,
    expectation: &Expectation,
    board: &Board,
    word: Option<&Word>,
) -> Fitting {
    let names = clue.unlisted_names(board);
    let of_shape = if board.is_one_word() { 1.0 } else { OF_SEVERAL_WORDS };
    let others = match word {
        // With no name to weigh it against, the figure does not matter.
        _ if names.is_empty() => 1.0,
        Some(word) => of_shape * chance_of_word(&prior.words, expectation, word),
        None => of_shape * expectation.no_name * chance_of_phrase(clue.plain(), board),
    };
    Fitting { names, others }
}

fn chance_of_word(words: &WordList, expectation: &Expectation, word: &Word) -> f64 {
    let unlisted_chance = word.unlisted.as_ref().map_or(0.0, |unlisted| unlisted.chance);
    match (&word.listed, &word.unlisted) {
        (Some(listed), _) if unlisted_chance < 1.0 => {
            let fit = share_of_weight(words, &listed.candidates, Usage::Secret);
            expectation.listed * fit / (1.0 - unlisted_chance)
        }
        (_, Some(unlisted)) => expectation.unknown * unlisted.evidence(),
        (_, None) => 0.0,
    }
}

/// A rough figure, which takes the words to be independent. It need be no better: a name of several
/// words that still fits after a few letters is far likelier than any chance meeting of words.
fn chance_of_phrase(words: &WordList, board: &Board) -> f64 {
    let of_word = |pattern: &str| {
        let part = board.part(pattern);
        let share = |fitting| share_of_weight(words, &fitting, Usage::InPhrase);
        length_share(part.length()) * words.candidates(&part).map_or(0.0, share).max(UNLISTED_FIT)
    };
    board.pattern().split(|c| !is_place(c)).filter(|word| !word.is_empty()).map(of_word).product()
}

/// The candidates' share of the weight of all words of their shape.
fn share_of_weight(words: &WordList, candidates: &Candidates, usage: Usage) -> f64 {
    let weight_of = words.weigher(&candidates.group, usage);
    let total: f64 = (0..candidates.group.size() as u32).map(&weight_of).sum();
    candidates.words.iter().map(weight_of).sum::<f64>() / total
}

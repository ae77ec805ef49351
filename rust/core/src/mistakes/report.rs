//! A mistake as a player is told it.

use super::slips::Slip;
use super::word::{Fault, Suspect, WordOnBoard};
use crate::alphabet::LetterSet;
use crate::board::Board;
use crate::orthography::{BLANK, is_place};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// What the host would have in mind; in a phrase, one word of it.
    pub word: String,
    /// That the host has this word in mind, out of all explanations of the board.
    pub chance: f64,
    /// The likeliest error that would hide the word.
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Answer {
        letter: char,
        /// As it would be after the right answer.
        board: Box<Board>,
    },
    Spelling {
        /// The host's likeliest spelling as it is played, with `_` for a blank too many.
        spelling: String,
        /// The letters that it has in the blanks, each once.
        finish: String,
    },
}

pub type Located<'a> = (&'a WordOnBoard<'a>, &'a Suspect<'a>);

/// A wrong answer is also corrected in those of the `evident` suspects that have the same letter.
pub fn report(
    board: &Board,
    (word, suspect): Located,
    evident: &[Located],
    chance: f64,
) -> Mistake {
    let kind = match suspect.fault {
        Fault::Answer(answer) => {
            let shares_it = |&&(other, suspect): &&Located| {
                other.start != word.start
                    && matches!(suspect.fault, Fault::Answer(its) if its.letter == answer.letter)
            };
            let all = evident.iter().filter(shares_it).copied().chain([(word, suspect)]);
            let board = Box::new(corrected(board, answer.letter, all.collect()));
            Kind::Answer { letter: answer.letter, board }
        }
        Fault::Spelling(slip) => misspelling(word, suspect, slip),
    };
    Mistake { word: suspect.group.spelling(suspect.word).to_owned(), chance, kind }
}

/// The board with `letter` just where the `suspects` have it, within their own words.
fn corrected(board: &Board, letter: char, mut suspects: Vec<Located>) -> Board {
    let mut pattern = board.pattern().to_owned();
    // From the last word back, since a change may move the bytes that follow it.
    suspects.sort_by_key(|(word, _)| std::cmp::Reverse(word.start));
    for (word, suspect) in suspects {
        let (told, key) = (word.board.pattern(), suspect.group.key(suspect.word));
        let right = told.chars().zip(key.chars()).map(|(shown, held)| match shown {
            _ if held == letter => letter,
            _ if shown == letter => BLANK,
            _ => shown,
        });
        pattern.replace_range(word.start..word.start + told.len(), &String::from_iter(right));
    }
    board.answered_anew(letter, &pattern)
}

fn misspelling(word: &WordOnBoard, suspect: &Suspect, slip: Slip) -> Kind {
    let (group, alphabet) = (suspect.group, word.words.alphabet());
    let commonest = |letters: LetterSet| {
        letters.iter().max_by_key(|letter| group.frequencies()[letter.index()])
    };
    let mut letters = slip.applied(group.letters(suspect.word), commonest).into_iter();
    let (mut spelling, mut finish) = (String::new(), String::new());
    for shown in word.board.pattern().chars() {
        let letter = if is_place(shown) { letters.next().flatten() } else { None };
        let letter = letter.map(|letter| alphabet.char(letter));
        spelling.push(letter.unwrap_or(shown));
        finish.extend(letter.filter(|&letter| shown == BLANK && !finish.contains(letter)));
    }
    Kind::Spelling { spelling, finish }
}

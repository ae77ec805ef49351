//! Text, boards and the rules as plain functions.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use hangwise_core::board::{Board, read_letters};
use hangwise_core::pattern::{self, Positions};
use hangwise_core::{orthography, partition as families};
use pyo3::prelude::*;

use crate::errors::{OrRaise, WordListError};

/// Pattern, missed letters and denied words.
pub type BoardParts = (String, String, Vec<String>);

pub fn parts_of(board: &Board) -> BoardParts {
    (board.pattern().to_owned(), board.missed().iter().collect(), board.denied().to_vec())
}

pub fn read_board(
    spelling: &orthography::Orthography,
    pattern: &str,
    missed: &str,
    denied: &[String],
    typed: bool,
) -> PyResult<Board> {
    let read = if typed { Board::parse } else { Board::new };
    read(pattern, missed, denied, spelling).or_raise()
}

#[pyclass(frozen, module = "hangwise._core")]
pub struct Orthography(pub orthography::Orthography);

#[pymethods]
impl Orthography {
    #[new]
    #[pyo3(signature = (turkish = false, fold = false, keep = ""))]
    fn new(turkish: bool, fold: bool, keep: &str) -> Self {
        Self(orthography::Orthography { turkish, fold, keep: keep.to_owned() })
    }

    fn spelling(&self, entry: &str) -> PyResult<String> {
        self.0.spelling(entry).or_raise()
    }

    fn key(&self, entry: &str) -> PyResult<String> {
        Ok(self.0.key(&self.spelling(entry)?))
    }

    fn letter(&self, guess: &str) -> PyResult<char> {
        self.0.letter(guess).or_raise()
    }

    fn board(
        &self,
        pattern: &str,
        missed: &str,
        denied: Vec<String>,
        typed: bool,
    ) -> PyResult<BoardParts> {
        read_board(&self.0, pattern, missed, &denied, typed).map(|board| parts_of(&board))
    }
}

const PLAIN: &orthography::Orthography =
    &orthography::Orthography { turkish: false, fold: false, keep: String::new() };

/// Duplicates count once.
fn distinct_keys(words: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    words.iter().map(|word| PLAIN.key(word)).filter(|key| seen.insert(key.clone())).collect()
}

#[pyfunction]
pub fn bitmask(word: &str, letter: &str) -> PyResult<u64> {
    let positions = Positions::of(&PLAIN.key(word), PLAIN.letter(letter).or_raise()?);
    positions
        .map(|positions| positions.0)
        .ok_or_else(|| WordListError::new_err("a word may have at most 64 letters"))
}

#[pyfunction]
pub fn entropy(words: Vec<String>, letter: &str) -> PyResult<f64> {
    Ok(families::entropy(&distinct_keys(&words), PLAIN.letter(letter).or_raise()?))
}

#[pyfunction]
pub fn guessed(pattern: &str, missed: &str) -> PyResult<String> {
    let letters: BTreeSet<char> =
        Board::new(pattern, missed, &[], PLAIN).or_raise()?.guessed().collect();
    Ok(letters.into_iter().collect())
}

#[pyfunction]
pub fn redact(word: &str, guessed: &str, blank: char) -> PyResult<String> {
    let guessed = read_letters(guessed, PLAIN).or_raise()?;
    Ok(pattern::redact(&PLAIN.key(word), |c| guessed.contains(&c), blank))
}

#[pyfunction]
pub fn matches(word: &str, pattern: &str, missed: &str, denied: Vec<String>) -> PyResult<bool> {
    Ok(Board::new(pattern, missed, &denied, PLAIN).or_raise()?.fits(&PLAIN.key(word)))
}

#[pyfunction]
pub fn partition(words: Vec<String>, guessed: &str) -> PyResult<BTreeMap<String, Vec<String>>> {
    Ok(pattern::partition(distinct_keys(&words), &read_letters(guessed, PLAIN).or_raise()?))
}

//! The board and its rules.

use std::collections::BTreeSet;

use hangwise_core::board::{self, Notes, Status};
use hangwise_core::orthography::Orthography as Spelling;
use hangwise_core::wordlist::WordList;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;

use crate::errors::{GuessError, OrRaise};
use crate::orthography::Orthography;

pub const PLAIN: &Spelling = &Spelling::PLAIN;

#[pyclass(frozen, eq, module = "hangwise._core")]
#[derive(Clone, PartialEq)]
pub struct Board(pub board::Board);

/// Missed letters, denied words, given letters, free letters, and whether it is a crossword.
#[derive(FromPyObject)]
pub struct OwnedNotes(PyBackedStr, Vec<String>, PyBackedStr, PyBackedStr, bool);

impl OwnedNotes {
    pub fn borrowed(&self) -> Notes<'_> {
        let Self(missed, denied, given, free, crossword) = self;
        Notes { missed, denied, given, free, crossword: *crossword }
    }
}

/// A board as a caller gives it.
pub enum BoardArgument {
    /// A pattern and perhaps missed letters, as people type them.
    Typed(PyBackedStr, Option<PyBackedStr>),
    Read(Py<Board>),
}

impl FromPyObject<'_, '_> for BoardArgument {
    type Error = PyErr;

    // Derived, each kind that is tried in vain would cost an exception.
    fn extract(argument: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(board) = argument.cast::<Board>() {
            Ok(Self::Read(board.to_owned().unbind()))
        } else if argument.is_instance_of::<PyString>() {
            Ok(Self::Typed(argument.extract()?, None))
        } else {
            argument.extract().map(|(pattern, missed)| Self::Typed(pattern, Some(missed)))
        }
    }
}

impl BoardArgument {
    pub fn read(&self, words: &WordList, notes: Notes) -> hangwise_core::Result<board::Board> {
        match self {
            Self::Typed(pattern, None) => words.board(pattern, notes),
            Self::Typed(pattern, Some(missed)) => words.board(pattern, Notes { missed, ..notes }),
            Self::Read(board) => board.get().0.reread(notes, words.orthography()),
        }
    }
}

impl Board {
    /// The key of a secret, which must be one that the board shows.
    fn secret(&self, secret: &str) -> PyResult<String> {
        let key = PLAIN.key(secret);
        let misfit = || GuessError::new_err("the secret does not fit the board");
        if self.0.shows(&key) { Ok(key) } else { Err(misfit()) }
    }
}

fn word_key(word: &str) -> PyResult<String> {
    let spelling = PLAIN.spelling(word).map_err(|error| GuessError::new_err(error.to_string()))?;
    Ok(PLAIN.key(&spelling))
}

#[pymethods]
impl Board {
    #[new]
    fn new(
        pattern: &str,
        notes: OwnedNotes,
        orthography: &Orthography,
        typed: bool,
    ) -> PyResult<Self> {
        let read = if typed { board::Board::parse } else { board::Board::new };
        read(pattern, notes.borrowed(), &orthography.0).map(Self).or_raise()
    }

    #[getter]
    fn pattern(&self) -> &str {
        self.0.pattern()
    }

    #[getter]
    fn missed(&self) -> String {
        self.0.missed().iter().collect()
    }

    #[getter]
    fn denied(&self) -> Vec<&String> {
        self.0.denied().collect()
    }

    #[getter]
    fn given(&self) -> String {
        self.0.given().iter().collect()
    }

    #[getter]
    fn free(&self) -> String {
        self.0.free().iter().collect()
    }

    #[getter]
    fn guessed(&self) -> String {
        self.0.guessed().collect::<BTreeSet<_>>().into_iter().collect()
    }

    #[getter]
    fn misses(&self) -> u64 {
        self.0.misses()
    }

    fn lives_left(&self, lives: Option<u64>) -> Option<u64> {
        self.0.lives_left(lives)
    }

    fn status(&self, lives: Option<u64>) -> &'static str {
        match self.0.status(lives) {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    fn is_denied(&self, key: &str) -> bool {
        self.0.is_denied(key)
    }

    fn fits(&self, word: &str) -> bool {
        self.0.fits(&PLAIN.key(word))
    }

    fn shaped(&self, guess: &str) -> Option<String> {
        self.0.shaped(&PLAIN.key(guess))
    }

    fn after(&self, letter: &str, secret: &str) -> PyResult<Self> {
        Ok(Self(self.0.after(PLAIN.letter(letter).or_raise()?, &self.secret(secret)?)))
    }

    fn after_word(&self, word: &str, secret: &str) -> PyResult<Self> {
        Ok(Self(self.0.after_word(&word_key(word)?, &self.secret(secret)?)))
    }

    fn denying(&self, word: &str) -> PyResult<Self> {
        Ok(Self(self.0.denying(&word_key(word)?)))
    }
}

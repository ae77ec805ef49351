//! What a solver says about one board.

use std::borrow::Cow;

use hangwise_core::mistakes::{self, Kind};
use hangwise_core::solver;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};

use crate::board::Board;
use crate::errors::OrRaise;

type Slot = (String, usize, Vec<String>, Vec<String>, f64);
/// Its word and chance; for an answer the letter and board, and else the spelling and its finish.
type Mistake = (String, f64, Option<(char, Board)>, Option<(String, String)>);

fn flattened(mistakes::Mistake { word, chance, kind }: mistakes::Mistake) -> Mistake {
    match kind {
        Kind::Answer { letter, board } => (word, chance, Some((letter, Board(*board))), None),
        Kind::Spelling { spelling, finish } => (word, chance, None, Some((spelling, finish))),
    }
}

/// The base of the package's own `Advice`, with what is read most. Written in Python, its
/// constructor and properties add about an eighth to a batch of greedy suggestions.
#[pyclass(frozen, subclass, module = "hangwise._core")]
pub struct AdviceBase {
    #[pyo3(get, name = "_source")]
    source: Py<PyAny>,
    /// The clue that was given; None if there was none, or it told the solver nothing.
    #[pyo3(get)]
    clue: Py<PyAny>,
    /// The letter to guess; None when no blank, or no letter of the alphabet, is left.
    #[pyo3(get)]
    letter: Py<PyAny>,
    /// How many candidates there are, hidden ones included; for a phrase, how many readings.
    #[pyo3(get)]
    count: Py<PyAny>,
}

#[pymethods]
impl AdviceBase {
    #[new]
    #[pyo3(signature = (source, clue = None, /))]
    fn new(py: Python, source: Bound<PyAny>, clue: Option<Py<PyAny>>) -> PyResult<Self> {
        let (letter, count) = match source.cast_exact::<Advice>().map(Bound::get) {
            Ok(live) => (live.letter().into_bound_py_any(py)?, live.count(py)?),
            Err(_) => (source.getattr("letter")?, source.getattr("count")?),
        };
        let clue = clue.unwrap_or_else(|| py.None());
        Ok(Self { source: source.unbind(), clue, letter: letter.unbind(), count: count.unbind() })
    }
}

#[pyclass(frozen, module = "hangwise._core")]
pub struct Advice(pub solver::Advice);

#[pymethods]
impl Advice {
    #[getter]
    fn board(&self) -> Board {
        Board(self.0.board().clone())
    }

    #[getter]
    fn letter(&self) -> Option<char> {
        self.0.letter()
    }

    #[getter]
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        // The stable ABI has no quick way with 128 bits.
        match u64::try_from(self.0.count()) {
            Ok(count) => count.into_bound_py_any(py),
            Err(_) => self.0.count().into_bound_py_any(py),
        }
    }

    #[getter]
    fn hidden(&self) -> u128 {
        self.0.hidden()
    }

    #[getter]
    fn unlisted(&self) -> f64 {
        self.0.unlisted()
    }

    #[getter]
    fn win_chance(&self) -> Option<f64> {
        self.0.win_chance()
    }

    #[getter]
    fn proven(&self) -> bool {
        self.0.is_proven()
    }

    fn letters(&self, py: Python) -> Vec<(char, f64, f64)> {
        py.detach(|| self.0.letters())
            .into_iter()
            .map(|(letter, odds)| (letter, odds.hit, odds.bits))
            .collect()
    }

    fn certain(&self) -> String {
        self.0.certain()
    }

    #[pyo3(signature = (limit, /))]
    fn words<'py>(&self, limit: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
        let py = limit.py();
        let limit =
            if limit.is_none() { usize::MAX } else { limit.cast_exact::<PyInt>()?.extract()? };
        // Letting go of the GIL would take as long as finding a few plain words.
        match self.0.brief_words(limit) {
            Some(words) => PyList::new(py, words.iter().copied()),
            None => {
                PyList::new(py, py.detach(|| self.0.readings(limit)).iter().map(|(text, _)| text))
            }
        }
    }

    fn chances(&self, py: Python, limit: Option<usize>) -> Vec<(Cow<'_, str>, f64)> {
        py.detach(|| self.0.readings(limit.unwrap_or(usize::MAX)))
    }

    fn mistakes(&self, py: Python) -> PyResult<Vec<Mistake>> {
        Ok(py.detach(|| self.0.mistakes()).or_raise()?.iter().cloned().map(flattened).collect())
    }

    fn loose(&self, py: Python) -> PyResult<String> {
        py.detach(|| self.0.loose()).or_raise()
    }

    fn account_of_clue(&self) -> (String, String) {
        let account = self.0.account_of_clue();
        (account.understood.join("; "), account.not_understood.join("; "))
    }

    fn names(&self, limit: usize) -> Vec<(&str, f64)> {
        self.0.names(limit)
    }

    fn guesses(&self, py: Python, limit: usize) -> Vec<String> {
        py.detach(|| self.0.guesses(limit))
    }

    fn slots(&self, py: Python, limit: usize) -> Vec<Slot> {
        let slots = py.detach(|| self.0.slots(limit)).into_iter();
        slots
            .map(|slot| (slot.pattern, slot.count, slot.words, slot.guesses, slot.unlisted))
            .collect()
    }
}

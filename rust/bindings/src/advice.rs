//! What a solver says about one board.

use std::borrow::Cow;

use hangwise_core::solver;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyType};
use pyo3::{IntoPyObjectExt, ffi};

use crate::board::Board;
use crate::errors::OrRaise;

type Slot = (String, usize, Vec<String>, Vec<String>, f64);

/// How many words a caller wants. The package judges whatever is not plainly a number.
fn limit_of(limit: &Bound<PyAny>) -> PyResult<usize> {
    if limit.is_none() {
        return Ok(usize::MAX);
    }
    let plain = limit.cast_exact::<PyInt>().ok().and_then(|limit| limit.extract::<u32>().ok());
    let judged = || {
        let checks = limit.py().import("hangwise._support.checks")?;
        let limit: u64 = checks.call_method1("word_limit", (limit,))?.extract()?;
        Ok(usize::try_from(limit).unwrap_or(usize::MAX))
    };
    plain.map_or_else(judged, |limit| Ok(limit as usize))
}

/// The base of the package's own `Advice`. Python's frames would take as long to wrap a quick
/// answer and hand out these few things as the engine takes to find it.
#[pyclass(frozen, subclass, module = "hangwise._core")]
pub struct Headline {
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

impl Headline {
    /// One of a batch, as the package's `kind`. It can be in no cycle, so it is hidden from the
    /// collector, which would go through the whole batch again and again.
    pub fn among_many(
        kind: &Bound<PyType>,
        advice: Advice,
        clue: &Py<PyAny>,
    ) -> PyResult<Py<Self>> {
        let made = kind.call1((advice, clue))?.cast_into::<Self>()?;
        // SAFETY: the object is alive, the GIL is held, and only a tracked object is untracked.
        unsafe {
            if ffi::PyObject_GC_IsTracked(made.as_ptr()) != 0 {
                ffi::PyObject_GC_UnTrack(made.as_ptr().cast());
            }
        }
        Ok(made.unbind())
    }
}

#[pymethods]
impl Headline {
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
        let (py, limit) = (limit.py(), limit_of(limit)?);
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

    fn loose(&self, py: Python) -> PyResult<String> {
        py.detach(|| self.0.loose()).or_raise()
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

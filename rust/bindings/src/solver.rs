//! Advice, traces and whole lists of games.

use std::borrow::Cow;
use std::sync::Arc;

use hangwise_core::board::Board;
use hangwise_core::control::Control;
use hangwise_core::search::DEFAULT_EFFORT;
use hangwise_core::simulate::{self, Totals};
use hangwise_core::strategy::Strategy;
use hangwise_core::{Error, solver};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::OrRaise;
use crate::rules::{BoardParts, parts_of};
use crate::watch::watch_whole;
use crate::words::Words;

type Step = (char, bool, String, u128);
type Hardest = Vec<(String, u32, u32)>;
type Slot = (String, usize, Vec<String>, Vec<String>, f64);

#[pyclass(frozen, module = "hangwise._core")]
pub struct Solver(solver::Solver);

fn custom(callable: Py<PyAny>) -> Strategy {
    Strategy::Custom(Arc::new(move |board: &Board, candidates: &[Cow<str>]| {
        let (pattern, missed, denied) = parts_of(board);
        let answer = Python::attach(|py| {
            callable.call1(py, (pattern, missed, denied, candidates))?.extract(py)
        });
        answer.map_err(|raised: PyErr| Error::Custom(Box::new(raised)))
    }))
}

impl Solver {
    /// A job that is over in a moment is not worth a thread to listen for Ctrl-C.
    fn run<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce(&Control) -> hangwise_core::Result<T> + Send,
    ) -> PyResult<T> {
        if matches!(self.0.strategy, Strategy::Searched(_)) && self.0.effort > DEFAULT_EFFORT {
            watch_whole(py, job, |_, _| Ok(()))
        } else {
            py.detach(|| job(&Control::default())).or_raise()
        }
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        words: &Words,
        strategy: Bound<PyAny>,
        lives: Option<u64>,
        effort: u64,
        unknown: f64,
        offensive: bool,
    ) -> PyResult<Self> {
        let strategy = match strategy.cast::<PyString>() {
            Ok(name) => name.to_str()?.parse().or_raise()?,
            Err(_) => custom(strategy.unbind()),
        };
        Ok(Self(solver::Solver {
            words: words.list.clone(),
            strategy,
            lives,
            effort,
            unknown,
            offensive,
        }))
    }

    fn advise(
        &self,
        py: Python,
        pattern: &str,
        missed: &str,
        denied: Vec<String>,
    ) -> PyResult<Advice> {
        let board = Board::new(pattern, missed, &denied, self.0.words.orthography()).or_raise()?;
        self.run(py, |control| self.0.advise(board, control)).map(Advice)
    }

    #[pyo3(signature = (pattern, missed, /))]
    fn advise_typed(&self, py: Python, pattern: &str, missed: &str) -> PyResult<Advice> {
        let board = Board::parse(pattern, missed, &[], self.0.words.orthography()).or_raise()?;
        self.run(py, |control| self.0.advise(board, control)).map(Advice)
    }

    fn trace(&self, py: Python, secret: &str) -> PyResult<(Vec<Step>, u32, bool)> {
        let (steps, game) = self.run(py, |control| simulate::trace(&self.0, secret, control))?;
        let steps =
            steps.into_iter().map(|step| (step.letter, step.hit, step.pattern, step.candidates));
        Ok((steps.collect(), game.guesses.into(), game.is_won(self.0.lives)))
    }

    fn play(
        &self,
        py: Python,
        secrets: &Words,
        threads: usize,
        hardest: usize,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<(Vec<Tally>, Hardest)> {
        let results = watch_whole(
            py,
            |control| simulate::play_all(&self.0, &secrets.list, threads, hardest, control),
            |py, control| {
                progress
                    .iter()
                    .try_for_each(|progress| progress.call1(py, (control.done(),)).map(drop))
            },
        )?;
        let hardest = results
            .hardest
            .into_iter()
            .map(|(word, game)| (word, game.misses.into(), game.guesses.into()));
        Ok((results.by_length.into_iter().map(Tally::from).collect(), hardest.collect()))
    }
}

#[pyclass(frozen, module = "hangwise._core")]
pub struct Advice(solver::Advice);

#[pymethods]
impl Advice {
    #[getter]
    fn board(&self) -> BoardParts {
        parts_of(self.0.board())
    }

    #[getter]
    fn letter(&self) -> Option<char> {
        self.0.letter()
    }

    #[getter]
    fn count(&self) -> u128 {
        self.0.count()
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

    fn words(&self, limit: Option<usize>) -> Vec<Cow<'_, str>> {
        self.0.words(limit.unwrap_or(usize::MAX))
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

#[pyclass(frozen, get_all, module = "hangwise._core")]
pub struct Tally {
    length: usize,
    games: u64,
    won: u64,
    guesses: u64,
    misses: u64,
    worst: u64,
    weight: f64,
    weighted_won: f64,
    weighted_guesses: f64,
    weighted_misses: f64,
}

impl From<Totals> for Tally {
    fn from(totals: Totals) -> Self {
        let Totals {
            length,
            games,
            won,
            guesses,
            misses,
            worst,
            weight,
            weighted_won,
            weighted_guesses,
            weighted_misses,
        } = totals;
        Self {
            length,
            games,
            won,
            guesses,
            misses,
            worst,
            weight,
            weighted_won,
            weighted_guesses,
            weighted_misses,
        }
    }
}

//! Advice, traces and whole lists of games.

use std::borrow::Cow;
use std::sync::Arc;

use hangwise_core::batch::Ready;
use hangwise_core::belief::Prior;
use hangwise_core::board::{self, Notes};
use hangwise_core::control::Control;
use hangwise_core::search::DEFAULT_EFFORT;
use hangwise_core::simulate::{self, Clues, Game, Settings};
use hangwise_core::strategy::Strategy;
use hangwise_core::{Error, Result, solver};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::advice::Advice;
use crate::board::{Board, BoardArgument, OwnedNotes};
use crate::errors::{OptionError, OrRaise};
use crate::shipped::Shipped;
use crate::watch::{run, watch_whole};
use crate::words::Words;

type Step = (char, bool, String, u128);
/// The games of one length: it, and for each secret its weight, win, guesses, misses and aided moves.
type Columns = (usize, Vec<f64>, Vec<u8>, Vec<u8>, Vec<u8>, Vec<u8>);
type Hardest = Vec<(String, u32, u32)>;

#[pyclass(frozen, module = "hangwise._core")]
pub struct Solver {
    solver: Arc<solver::Solver>,
    /// Whether one board may take long enough for a user to interrupt it.
    is_slow: bool,
}

/// Takes the GIL from inside the engine, which hands any exception back as it is.
fn with_gil<T>(call: impl FnOnce(Python) -> PyResult<T>) -> Result<T> {
    Python::attach(call).map_err(|raised| Error::Custom(Box::new(raised)))
}

fn custom(callable: Py<PyAny>) -> Strategy {
    Strategy::Custom(Arc::new(move |board: &board::Board, candidates: &[Cow<str>]| {
        with_gil(|py| callable.call1(py, (Board(board.clone()), candidates))?.extract(py))
    }))
}

impl Solver {
    fn advice(&self, py: Python, board: board::Board) -> PyResult<Advice> {
        run(py, self.is_slow, &self.solver, |solver, control| solver.advise(board, control))
            .map(Advice)
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        words: &Words,
        shipped: &Shipped,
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
        let is_slow = match strategy {
            Strategy::Greedy(_) => words.is_large,
            Strategy::Searched(_) => words.is_large || effort > DEFAULT_EFFORT,
            // It is called on the caller's own thread.
            Strategy::Custom(_) => false,
        };
        let prior =
            Prior { words: words.list.clone(), unknown, clue: None, shipped: shipped.0.clone() };
        let solver = Arc::new(solver::Solver { prior, strategy, lives, effort, offensive });
        Ok(Self { solver, is_slow })
    }

    fn told(&self, py: Python, clue: String) -> PyResult<Option<Self>> {
        let solver = run(py, self.is_slow, &self.solver, move |solver, _| solver.told(&clue))?;
        Ok(solver
            .prior
            .clue
            .is_some()
            .then_some(Self { solver: Arc::new(solver), is_slow: self.is_slow }))
    }

    fn advise(&self, py: Python, board: BoardArgument, notes: OwnedNotes) -> PyResult<Advice> {
        self.advice(py, board.read(self.solver.words(), notes.borrowed()).or_raise()?)
    }

    #[pyo3(signature = (pattern, missed, /))]
    fn advise_typed(&self, py: Python, pattern: &str, missed: &str) -> PyResult<Advice> {
        let notes = Notes { missed, ..Notes::default() };
        self.advice(py, self.solver.words().board(pattern, notes).or_raise()?)
    }

    #[pyo3(signature = (boards, threads, class, clue, /))]
    fn advise_many(
        &self,
        boards: Bound<PyAny>,
        threads: usize,
        class: Py<PyType>,
        clue: Py<PyAny>,
    ) -> PyResult<Option<Vec<Py<PyAny>>>> {
        let (py, Ok(boards)) = (boards.py(), boards.extract::<Vec<BoardArgument>>()) else {
            return Ok(None);
        };
        let advise = move |solver: &Arc<solver::Solver>, control: &Control| {
            let mut all = Vec::with_capacity(boards.len());
            let mut wrap = |py: Python, ready: Ready<solver::Advice>| {
                py.check_signals()?;
                for advice in ready {
                    all.push(class.call1(py, (Advice(advice), &clue))?);
                }
                Ok(())
            };
            let read = |board: &BoardArgument| board.read(solver.words(), Notes::default());
            let take = |ready| control.check().and_then(|()| with_gil(|py| wrap(py, ready)));
            solver.advise_many(&boards, read, threads, control, take)?;
            // These come back too, to be let go of under the GIL.
            Ok((all, (boards, class, clue)))
        };
        run(py, self.is_slow, &self.solver, advise).map(|(all, _)| Some(all))
    }

    fn trace(&self, py: Python, secret: String) -> PyResult<(Vec<Step>, u32, bool)> {
        let play = move |solver: &_, control: &_| simulate::trace(solver, &secret, control);
        let (steps, game) = run(py, self.is_slow, &self.solver, play)?;
        let steps =
            steps.into_iter().map(|step| (step.letter, step.hit, step.pattern, step.candidates));
        Ok((steps.collect(), game.guesses.into(), game.is_won(self.solver.lives)))
    }

    #[expect(clippy::too_many_arguments)]
    fn play(
        &self,
        py: Python,
        secrets: &Words,
        threads: usize,
        hardest: usize,
        progress: Option<Py<PyAny>>,
        clues: Option<&str>,
        play_on: bool,
    ) -> PyResult<(Vec<Columns>, Hardest)> {
        let clues = match clues {
            None => None,
            Some("category") => Some(Clues::Category),
            Some("hint") => Some(Clues::Hint),
            Some(_) => return Err(OptionError::new_err("clues are category or hint")),
        };
        let settings = Settings { clues, play_on, threads };
        let (solver, list) = (self.solver.clone(), secrets.list.clone());
        let results = watch_whole(
            py,
            move |control| simulate::play_all(&solver, &list, settings, hardest, control),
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
        let columns = |(length, games): (usize, Vec<Game>)| -> Columns {
            let weights = secrets.list.weighed(Some(length)).map(|(_, [weight, _])| weight);
            let column = |of: &dyn Fn(&Game) -> u8| games.iter().map(of).collect();
            (
                length,
                weights.collect(),
                column(&|game| game.is_won(self.solver.lives).into()),
                column(&|game| game.guesses),
                column(&|game| game.misses),
                column(&|game| game.aided),
            )
        };
        Ok((results.by_length.into_iter().map(columns).collect(), hardest.collect()))
    }
}

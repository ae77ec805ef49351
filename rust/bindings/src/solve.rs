//! Optimal play for one length or board.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hangwise_core::search::{
    self, Limits, Mix, Mixes, Next, Objective, Progress, Solution, Start, Stop, Tree,
};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString};

use crate::board::Board;
use crate::errors::{OptionError, OrRaise};
use crate::watch::watch;
use crate::words::Words;

#[derive(FromPyObject)]
pub enum LengthOrBoard {
    Length(usize),
    Board(Py<Board>),
}

#[pyclass(frozen, module = "hangwise._core")]
pub struct Solved {
    #[pyo3(get)]
    words: usize,
    #[pyo3(get)]
    weight: f64,
    #[pyo3(get)]
    value: f64,
    #[pyo3(get)]
    lower: f64,
    #[pyo3(get)]
    upper: f64,
    #[pyo3(get)]
    proven: bool,
    #[pyo3(get)]
    stopped_by: Option<&'static str>,
    #[pyo3(get)]
    letter: Option<char>,
    #[pyo3(get)]
    nodes: u64,
    #[pyo3(get)]
    interrupted: bool,
    trees: Vec<(String, Tree)>,
    mixes: Mixes,
}

#[pymethods]
impl Solved {
    fn trees<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let all = by_pattern(py, &self.trees)?;
        for mix in &self.mixes.guesser {
            all.set_item(mix.opening(), positions(py, mix)?)?;
        }
        Ok(all)
    }

    fn secrets<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.mixes.picker.as_ref().map(|secrets| secrets.chances().into_py_dict(py)).transpose()
    }
}

fn positions<'py>(py: Python<'py>, mix: &Mix) -> PyResult<Bound<'py, PyAny>> {
    if let Next::Word(key) = mix.start() {
        return key.into_bound_py_any(py);
    }
    let positions = PyList::empty(py);
    for position in mix.positions() {
        py.check_signals()?;
        let turns = PyList::empty(py);
        for turn in position {
            let (node, answers) = (PyDict::new(py), PyDict::new(py));
            for (pattern, next) in turn.answers {
                match next {
                    Next::Word(key) => answers.set_item(pattern, key)?,
                    Next::Position(number) => answers.set_item(pattern, number)?,
                }
            }
            node.set_item(pyo3::intern!(py, "guess"), turn.letter)?;
            node.set_item(pyo3::intern!(py, "chance"), turn.chance)?;
            node.set_item(pyo3::intern!(py, "answers"), answers)?;
            turns.append(node)?;
        }
        positions.append(turns)?;
    }
    Ok(positions.into_any())
}

fn by_pattern<'py>(py: Python<'py>, trees: &[(String, Tree)]) -> PyResult<Bound<'py, PyDict>> {
    let all = PyDict::new(py);
    for (pattern, tree) in trees {
        py.check_signals()?;
        match tree {
            Tree::Word(key) => all.set_item(pattern, PyString::new(py, key))?,
            Tree::Guess(letter, answers) => {
                let node = PyDict::new(py);
                node.set_item(pyo3::intern!(py, "guess"), letter)?;
                node.set_item(pyo3::intern!(py, "answers"), by_pattern(py, answers)?)?;
                all.set_item(pattern, node)?;
            }
        }
    }
    Ok(all)
}

#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn solve(
    py: Python,
    words: &Words,
    start: LengthOrBoard,
    objective: &str,
    lives: u64,
    seconds: Option<f64>,
    effort: Option<u64>,
    threads: usize,
    memory: usize,
    keeps_trees: bool,
    progress: Option<Py<PyAny>>,
) -> PyResult<Solved> {
    let start = match start {
        LengthOrBoard::Length(length) => Start::Length(length),
        LengthOrBoard::Board(board) => Start::Board(board.get().0.clone()),
    };
    let objective = match objective {
        "wins" => Some(Objective::Wins(lives)),
        "misses" => Some(Objective::Misses),
        "guesses" => Some(Objective::Guesses),
        "worst" => Some(Objective::Worst),
        "equilibrium" => None,
        _ => return Err(OptionError::new_err(format!("unknown objective {objective:?}"))),
    };
    // A time too long to count is no limit.
    let deadline = seconds
        .and_then(|seconds| Instant::now().checked_add(Duration::try_from_secs_f64(seconds).ok()?));
    let limits = Limits { deadline, effort, threads, memory, keeps_trees };
    let state = Arc::new(Progress::default());
    let (list, shared) = (words.list.clone(), state.clone());
    let (solution, raised) = watch(
        py,
        move |control| match objective {
            Some(objective) => search::solve(&list, &start, objective, limits, control, &shared)
                .map(|solution| (solution, Mixes::default())),
            None => search::equilibrium(&list, &start, lives, limits, control, &shared),
        },
        |py, control| {
            let mut reports = progress.iter().zip(state.bounds());
            reports.try_for_each(|(progress, (lower, upper))| {
                progress.call1(py, (control.done(), lower, upper)).map(drop)
            })
        },
    );
    let interrupted = match raised {
        Some(raised) if !raised.is_instance_of::<PyKeyboardInterrupt>(py) => return Err(raised),
        raised => raised.is_some(),
    };
    let (solution, mixes) = solution.ok_or_else(|| PyKeyboardInterrupt::new_err(()))?.or_raise()?;
    let Solution { words, weight, value, lower, upper, proven, stopped_by, letter, nodes, trees } =
        solution;
    let stopped_by = stopped_by.map(|stop| match stop {
        Stop::Seconds => "seconds",
        Stop::Effort => "effort",
        Stop::Memory => "memory",
        Stop::Interrupt => "interrupt",
    });
    Ok(Solved {
        words,
        weight,
        value,
        lower,
        upper,
        proven,
        stopped_by,
        letter,
        nodes,
        interrupted,
        trees,
        mixes,
    })
}

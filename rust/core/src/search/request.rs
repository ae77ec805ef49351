//! What a caller asks of a long search: where it starts, its limits, and its progress.

use std::sync::Mutex;
use std::time::Instant;

use super::shared::Budget;
use super::table::ID_BITS;
use crate::board::Board;
use crate::control::Control;
use crate::index::Candidates;
use crate::wordlist::WordList;
use crate::{Error, Result};

#[derive(Clone, Debug)]
pub enum Start {
    /// Every word of a length.
    Length(usize),
    Board(Board),
}

impl Start {
    /// A board for each shape, with its words. The largest comes last, for whatever time is left.
    pub(super) fn positions(&self, words: &WordList) -> Result<Vec<(Board, Candidates)>> {
        words.make_room(match self {
            Start::Length(length) => *length,
            Start::Board(board) => board.length(),
        })?;
        let boards = match self {
            Start::Length(length) => {
                words.groups(*length).keys().map(|shape| Board::opening(shape)).collect()
            }
            Start::Board(board) => vec![board.clone()],
        };
        let mut positions: Vec<(Board, Candidates)> = boards
            .into_iter()
            .filter_map(|board| words.candidates(&board).map(|found| (board, found)))
            .collect();
        positions.sort_by_key(|(_, candidates)| candidates.count);
        match positions.last() {
            None => {
                Err(Error::WordList("no listed word fits, so there is nothing to solve".into()))
            }
            Some((_, largest)) if largest.count >> ID_BITS > 0 => Err(Error::WordList(format!(
                "the search takes at most {} words",
                (1 << ID_BITS) - 1
            ))),
            Some(_) => Ok(positions),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub deadline: Option<Instant>,
    pub effort: Option<u64>,
    pub threads: usize,
    /// Bytes for the table.
    pub memory: usize,
    pub keeps_trees: bool,
}

/// What ended a search before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Seconds,
    Effort,
    Memory,
    Interrupt,
}

impl Limits {
    /// Which limit was reached, by a search that has run out of its budget.
    pub(super) fn reached(self, control: &Control) -> Stop {
        if control.is_stopped() {
            Stop::Interrupt
        } else if self.deadline.is_some_and(|end| Instant::now() >= end) {
            Stop::Seconds
        } else {
            Stop::Effort
        }
    }

    pub(super) fn budget(self, control: &Control) -> Budget<'_> {
        let (work, control) = (self.effort.unwrap_or(u64::MAX), Some(control));
        Budget { work, deadline: self.deadline, control, nodes: control }
    }
}

/// The bounds on the shape in hand, for another thread to read.
#[derive(Debug, Default)]
pub struct Progress(Mutex<Option<(f64, f64)>>);

impl Progress {
    /// The lower and the upper one; none before the first strategy is found.
    pub fn bounds(&self) -> Option<(f64, f64)> {
        *self.0.lock().ok()?
    }

    pub(super) fn set(&self, bounds: (f64, f64)) {
        if let Ok(mut shown) = self.0.lock() {
            *shown = Some(bounds);
        }
    }
}

//! From a board to a letter: a belief and a strategy put together.

mod policy;
mod book;
mod advice;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

pub use advice::Advice;

use crate::belief::Prior;
use crate::board::Board;
use crate::control::{Control, with_pool};
use crate::strategy::{Goal, Strategy};
use crate::wordlist::WordList;
use crate::{Error, Result};

#[derive(Clone)]
pub struct Solver {
    pub prior: Prior,
    pub strategy: Strategy,
    /// What a game starts with; none for no limit.
    pub lives: Option<u64>,
    /// The work that a searched strategy may spend on a board.
    pub effort: u64,
    /// Whether offensive words may be shown.
    pub offensive: bool,
}

impl Solver {
    pub fn words(&self) -> &WordList {
        &self.prior.words
    }

    /// The same solver, told a clue.
    pub fn told(&self, clue: &str) -> Result<Self> {
        /// What a lost game is then worth in misses. If wins came first at any price, the last
        /// thousandth of the weight would decide every move: the case that the clue is wrong.
        const LOSS: u64 = 100;
        let mut told = Self { prior: self.prior.told(clue)?, ..self.clone() };
        if let (Some(_), Strategy::Searched(Goal::Best)) = (&told.prior.clue, &told.strategy) {
            told.strategy = Strategy::Searched(Goal::Priced(LOSS));
        }
        Ok(told)
    }

    /// Depends on the list, the board and the settings alone.
    pub fn advise(self: &Arc<Self>, board: Board, control: &Control) -> Result<Advice> {
        Advice::new(self, board, true, control)
    }

    /// The same advice, perhaps without its outlook, for playing games.
    pub(crate) fn decide(self: &Arc<Self>, board: Board, control: &Control) -> Result<Advice> {
        Advice::new(self, board, false, control)
    }

    /// As `advise` on each in turn. The boards after the first error are given up as `Stopped`.
    pub fn advise_many<T: Sync>(
        &self,
        boards: &[T],
        read: impl Fn(&T) -> Result<Board> + Sync,
        threads: usize,
        control: &Control,
    ) -> Result<Vec<Result<Advice>>> {
        let first_error = AtomicUsize::new(usize::MAX);
        let advise = |solver: &mut Arc<Self>, (number, board): (usize, &T)| {
            if number > first_error.load(Relaxed) || control.is_stopped() {
                return Err(Error::Stopped);
            }
            let board = read(board).map_err(|error| match error {
                Error::Board(fault) => Error::Board(format!("boards[{number}]: {fault}")),
                other => other,
            });
            board.and_then(|board| solver.advise(board, control)).inspect_err(|_| {
                first_error.fetch_min(number, Relaxed);
            })
        };
        // Threads that shared one solver would contend for its reference count.
        let own_solver = || Arc::new(self.clone());
        match self.threads_of(threads).min(boards.len()) {
            0 | 1 => {
                let mut solver = own_solver();
                Ok(boards.iter().enumerate().map(|board| advise(&mut solver, board)).collect())
            }
            threads => with_pool(threads, || {
                boards.par_iter().enumerate().map_init(own_solver, advise).collect()
            }),
        }
    }

    /// A caller's rule may keep state, and should see the boards one at a time.
    pub(crate) fn threads_of(&self, threads: usize) -> usize {
        if matches!(self.strategy, Strategy::Custom(_)) { 1 } else { threads }
    }
}

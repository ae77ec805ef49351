//! From a board to a letter: a belief and a strategy put together.

mod policy;
mod book;
mod advice;

use std::sync::Arc;

pub use advice::Advice;

use crate::batch::{Ready, map_in_order};
use crate::belief::Prior;
use crate::board::Board;
use crate::control::Control;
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

    /// As `advise` on each in turn, up to the first error. `take` gets the advice in order as it
    /// comes, on the caller's thread, and is called often enough to listen for Ctrl-C.
    pub fn advise_many<T: Sync>(
        &self,
        boards: &[T],
        read: impl Fn(&T) -> Result<Board> + Sync,
        threads: usize,
        control: &Control,
        take: impl FnMut(Ready<Advice>) -> Result<()>,
    ) -> Result<()> {
        // Threads that shared one solver would all be counting its references.
        let own = || Arc::new(self.clone());
        let advise = |solver: &Arc<Self>, number: usize| {
            let board = read(&boards[number]).map_err(|error| match error {
                Error::Board(fault) => Error::Board(format!("boards[{number}]: {fault}")),
                other => other,
            });
            solver.advise(board?, control)
        };
        map_in_order(boards.len(), self.threads_of(threads), control, own, advise, take)
    }

    /// A caller's rule may keep state, and should see the boards one at a time.
    pub(crate) fn threads_of(&self, threads: usize) -> usize {
        if matches!(self.strategy, Strategy::Custom(_)) { 1 } else { threads }
    }
}

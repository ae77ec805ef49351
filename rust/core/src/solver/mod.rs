//! From a board to a letter: the list, the letter model and a strategy put together.

mod slot;
mod unlisted;
mod phrase;
mod advice;

use std::sync::Arc;

pub use advice::{Advice, SlotSummary};

use crate::Result;
use crate::board::Board;
use crate::control::Control;
use crate::strategy::Strategy;
use crate::wordlist::WordList;

#[derive(Clone)]
pub struct Solver {
    pub words: Arc<WordList>,
    pub strategy: Strategy,
    /// What a game starts with; none for no limit.
    pub lives: Option<u64>,
    /// The work that a searched strategy may spend on a board.
    pub effort: u64,
    /// The prior chance that the secret is unlisted.
    pub unknown: f64,
    /// Whether offensive words may be shown.
    pub offensive: bool,
}

impl Solver {
    /// Depends on the list, the board and the settings alone.
    pub fn advise(&self, board: Board, control: &Control) -> Result<Advice> {
        Advice::new(self, board, true, control)
    }

    /// The same advice, perhaps without its outlook, for playing games.
    pub(crate) fn decide(&self, board: Board, control: &Control) -> Result<Advice> {
        Advice::new(self, board, false, control)
    }
}

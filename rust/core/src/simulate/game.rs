//! The outcome of one game.

use crate::board::{Status, lives_after};

/// How one game went. Unless a bench says otherwise, it is played on after its loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Letters until the secret was the only candidate; for an unlisted one or a phrase, all.
    pub guesses: u8,
    pub misses: u8,
    /// The letters that were played for a custom strategy without asking it.
    pub aided: u8,
    /// False if it was stopped early, or the secret holds a letter that the solver's alphabet lacks.
    pub complete: bool,
}

impl Game {
    pub fn is_won(self, lives: Option<u64>) -> bool {
        Status::of(self.complete, self.lives_left(lives)) == Status::Won
    }

    pub(super) fn lives_left(self, lives: Option<u64>) -> Option<u64> {
        lives_after(lives, self.misses.into())
    }

    /// The game after one more letter, which is not counted once the secret is `known`.
    pub(super) fn after(self, hit: bool, known: bool) -> Self {
        Self {
            guesses: self.guesses + u8::from(!known),
            misses: self.misses + u8::from(!hit),
            ..self
        }
    }
}

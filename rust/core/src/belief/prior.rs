//! What is believed before any board is seen.

use std::sync::Arc;

use super::clue::{Clue, Expectation};
use crate::Result;
use crate::board::Board;
use crate::shipped::Shipped;
use crate::wordlist::WordList;

/// The chance of an unlisted secret that is assumed once everything listed has been denied.
const UNKNOWN_AFTER_DENIALS: f64 = 0.02;

#[derive(Clone)]
pub struct Prior {
    /// Under the clue, if there is one.
    pub words: Arc<WordList>,
    /// The chance that the secret is unlisted.
    pub unknown: f64,
    pub clue: Option<Arc<Clue>>,
    pub shipped: Arc<Shipped>,
}

impl Prior {
    /// With a clue as well. One that tells nothing changes nothing.
    pub fn told(&self, text: &str) -> Result<Self> {
        Ok(match Clue::read(text, &self.words, &self.shipped)? {
            Some(clue) => {
                Self { words: clue.words().clone(), clue: Some(Arc::new(clue)), ..self.clone() }
            }
            None => self.clone(),
        })
    }

    /// None unless a clue asks for a name, and the secret may be any word of the language.
    pub(super) fn expectation(&self, board: &Board) -> Option<Expectation> {
        let clue = self.clue.as_ref().filter(|_| self.words.is_general() && self.unknown > 0.0)?;
        clue.expectation(board.length(), self.unknown)
    }

    /// `unknown`, as a clue that asks for a name raises it for the secrets of a board's length.
    pub(crate) fn unknown_on(&self, board: &Board) -> f64 {
        self.expectation(board).map_or(self.unknown, |expectation| expectation.unknown_on(board))
    }

    /// The odds that the secret is unlisted, against its being listed.
    pub(super) fn unlisted_odds(&self) -> f64 {
        self.unknown / (1.0 - self.unknown)
    }

    /// For a board on which every listed reading was denied, so that the secret is unlisted after all.
    pub(super) fn allowing_unlisted(&self) -> Self {
        Self { unknown: UNKNOWN_AFTER_DENIALS, ..self.clone() }
    }
}

//! Decides whether a board is one word or a phrase, and makes the belief of that kind.

use std::ops::Deref;

use super::clue::Clue;
use super::interface::Belief;
use super::phrase;
use super::prior::Prior;
use super::told::{self, Told};
use super::word::Word;
use crate::Result;
use crate::board::Board;
use crate::weights::Usage;

/// A belief of either kind. A word is not boxed: that would add much to the time of a suggestion.
#[expect(clippy::large_enum_variant)]
pub(crate) enum AnyBelief {
    Word(Word),
    Phrase(Box<dyn Belief>),
    /// Either, under a clue that says more than the list's weights can carry.
    Told(Box<Told>),
}

impl Deref for AnyBelief {
    type Target = dyn Belief;

    #[inline]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Word(word) => word,
            Self::Phrase(phrase) => &**phrase,
            Self::Told(told) => &**told,
        }
    }
}

impl AnyBelief {
    /// Whether it is of a phrase whose words are weighed, and not of a whole entry.
    pub fn is_word_by_word(&self) -> bool {
        self.last_life().is_some()
    }

    pub fn as_told(&self) -> Option<&Told> {
        if let Self::Told(told) = self { Some(told) } else { None }
    }
}

impl Prior {
    #[inline(always)]
    pub(crate) fn on(&self, board: Board) -> Result<AnyBelief> {
        match &self.clue {
            Some(clue) => self.under(clue, board),
            None => self.by_weights(board),
        }
    }

    /// Adds to the belief what a clue says beyond the list's weights, if it says anything.
    fn under(&self, clue: &Clue, board: Board) -> Result<AnyBelief> {
        let belief = Self { unknown: self.unknown_on(&board), ..self.clone() }.by_weights(board)?;
        let fitting = self.expectation(belief.board()).map(|expectation| {
            let word = if let AnyBelief::Word(word) = &belief { Some(word) } else { None };
            told::fitting(self, clue, &expectation, belief.board(), word)
        });
        // The weights of entries already follow the letters that the clue names.
        let is_an_entry = !belief.is_word_by_word() && belief.unlisted() <= 0.5;
        let letters = if is_an_entry { Vec::new() } else { clue.named_letters(belief.board()) };
        let ordinary: Box<dyn Belief> = match belief {
            _ if fitting.is_none() && letters.is_empty() => return Ok(belief),
            AnyBelief::Word(word) => Box::new(word),
            AnyBelief::Phrase(phrase) => phrase,
            AnyBelief::Told(told) => told,
        };
        Ok(AnyBelief::Told(Box::new(Told::new(ordinary, self.words.clone(), fitting, &letters))))
    }

    /// A board that an entry fits is read as one word, unless the list has a model of phrases.
    #[inline(always)]
    fn by_weights(&self, board: Board) -> Result<AnyBelief> {
        self.words.make_room(board.length())?;
        let mut candidates = self.words.candidates(&board);
        if board.denied_count() > 0 && board.is_phrase() {
            candidates = candidates.and_then(|all| all.less(|key| board.strikes(key)));
        }
        let is_whole = candidates.is_some() && !(self.words.is_general() && board.is_phrase());
        let phrase = if is_whole { None } else { phrase::on(self, &board)? };
        let belief = match phrase {
            Some(phrase) => AnyBelief::Phrase(phrase),
            None => AnyBelief::Word(Word::new(self, board, candidates, Usage::Secret)),
        };
        self.words.check()?;
        Ok(belief)
    }
}

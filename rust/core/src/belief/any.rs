//! Decides whether a board is one word or a phrase, and makes the belief of that kind.

use std::ops::Deref;

use super::interface::Belief;
use super::phrase;
use super::prior::Prior;
use super::word::Word;
use crate::Result;
use crate::board::Board;
use crate::weights::Usage;

/// A belief of either kind. A word is not boxed: that would add much to the time of a suggestion.
#[expect(clippy::large_enum_variant)]
pub(crate) enum AnyBelief {
    Word(Word),
    Phrase(Box<dyn Belief>),
}

impl Deref for AnyBelief {
    type Target = dyn Belief;

    #[inline]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Word(word) => word,
            Self::Phrase(phrase) => &**phrase,
        }
    }
}

impl Prior {
    /// A board that an entry fits is read as one word, unless the list has a model of phrases.
    #[inline(always)]
    pub(crate) fn on(&self, board: Board) -> Result<AnyBelief> {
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

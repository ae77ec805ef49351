//! What the solver believes of the secret, behind one interface: as one word, from the list and the
//! letter model, or as a phrase. A clue changes the weights that either starts from.

mod unlisted;
mod word;
mod clue;
mod phrase;

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

pub use clue::Clue;

use self::word::Word;
use crate::Result;
use crate::alphabet::LetterSet;
use crate::board::Board;
use crate::index::Candidates;
use crate::partition::{Detail, Odds};
use crate::shipped::Shipped;
use crate::weights::{Usage, Weights};
use crate::wordlist::WordList;

/// What is believed before any board is seen.
#[derive(Clone)]
pub struct Prior {
    /// Under the clue, if there is one.
    pub words: Arc<WordList>,
    /// The chance that the secret is unlisted.
    pub unknown: f64,
    pub clue: Option<Arc<Clue>>,
    pub shipped: Arc<Shipped>,
}

/// A way to fill the board, and its chance to be the secret.
pub type Reading<'a> = (Cow<'a, str>, f64);

/// Readings that are few enough to search.
pub(crate) struct Shortlist<'a> {
    pub candidates: Cow<'a, Candidates>,
    pub weights: Arc<Weights>,
    /// The chance that the secret is none of them.
    pub doubt: f64,
}

/// One word of a phrase.
pub struct SlotSummary {
    pub pattern: String,
    pub count: usize,
    pub words: Vec<String>,
    pub guesses: Vec<String>,
    pub unlisted: f64,
}

/// Wherever `offensive` is false, offensive words are left out. They count in every chance.
pub(crate) trait Belief: Send + Sync {
    fn board(&self) -> &Board;

    /// The odds of the unguessed `letters`, by alphabet.
    fn odds(&self, letters: LetterSet, detail: Detail) -> Vec<Odds>;

    /// Those of the unguessed `letters` that hit in every listed reading.
    fn certain(&self, letters: LetterSet) -> LetterSet;

    /// How many readings the list gives.
    fn count(&self) -> u128;

    /// How many of those are offensive.
    fn offensive(&self) -> u128;

    /// The chance that the secret, or some word of it, is not listed.
    fn unlisted(&self) -> f64;

    /// Whether one reading is left, and the secret is another with a chance of `doubt` at most.
    fn is_settled(&self, doubt: f64) -> bool;

    /// The listed readings, likeliest first and then by alphabet.
    fn readings(&self, limit: usize, offensive: bool) -> Vec<Reading<'_>>;

    /// The likeliest readings that need the letter model.
    fn guesses(&self, limit: usize, offensive: bool) -> Vec<String>;

    /// The words of a phrase; none for a board that is read as a whole.
    fn slots(&self, _limit: usize, _offensive: bool) -> Vec<SlotSummary> {
        Vec::new()
    }

    /// None if the readings are too many to search, or there are none.
    fn shortlist(&self) -> Option<Shortlist<'_>>;

    /// Where it spans several words, so that there is much to learn from each letter: what the last
    /// life is worth in the bits of its odds.
    fn last_life(&self) -> Option<f64> {
        None
    }
}

/// Any belief. Most are of one word, and so quick that a box would add much to their time.
#[expect(clippy::large_enum_variant)]
pub(crate) enum Believed {
    Word(Word),
    Phrase(Box<dyn Belief>),
}

impl Deref for Believed {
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
    /// With a clue as well. One that tells nothing changes nothing.
    pub fn told(&self, text: &str) -> Result<Self> {
        Ok(match Clue::read(text, &self.words, &self.shipped)? {
            Some(clue) => {
                Self { words: clue.words().clone(), clue: Some(Arc::new(clue)), ..self.clone() }
            }
            None => self.clone(),
        })
    }

    /// A board that an entry fits is one word, unless the list knows phrases beyond its entries.
    #[inline(always)]
    pub(crate) fn on(&self, board: Board) -> Result<Believed> {
        self.words.make_room(board.length())?;
        let mut candidates = self.words.candidates(&board);
        if board.denied_count() > 0 && board.is_phrase() {
            candidates = candidates.and_then(|all| all.less(|key| board.strikes(key)));
        }
        let is_whole = candidates.is_some() && !(self.words.is_general() && board.is_phrase());
        let phrase = if is_whole { None } else { phrase::on(self, &board)? };
        let belief = match phrase {
            Some(phrase) => Believed::Phrase(phrase),
            None => Believed::Word(Word::new(self, board, candidates, Usage::Secret)),
        };
        self.words.check()?;
        Ok(belief)
    }
}

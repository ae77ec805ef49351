//! What a guesser was told of the secret, as a change of weights. No weight falls to zero, so a
//! wrong clue costs guesses and never rules the secret out.

mod spellings;
mod meanings;
mod wording;
mod scan;
mod subject;
mod matching;
mod interpretation;

use std::sync::Arc;

use self::interpretation::Interpretation;
use self::meanings::Meanings;
use crate::Result;
use crate::shipped::Shipped;
use crate::wordlist::WordList;

pub struct Clue {
    interpretation: Arc<Interpretation>,
    plain: Arc<WordList>,
    words: Arc<WordList>,
}

impl Clue {
    /// None if it tells nothing of this list's words.
    pub fn read(text: &str, words: &Arc<WordList>, shipped: &Shipped) -> Result<Option<Self>> {
        let Some(interpretation) = Interpretation::new(text, words, shipped.get::<Meanings>()?)
        else {
            return Ok(None);
        };
        let interpretation = Arc::new(interpretation);
        let shared = interpretation.clone();
        let scaled = words.scaled(move |list, length, usage| shared.factors(list, length, usage));
        Ok(Some(Self { interpretation, plain: words.clone(), words: Arc::new(scaled) }))
    }

    /// The list under the clue.
    pub fn words(&self) -> &Arc<WordList> {
        &self.words
    }

    /// The list without it.
    pub fn plain(&self) -> &Arc<WordList> {
        &self.plain
    }

    /// How surely the clue means a category, from 0 to 1: `movie` means `films`.
    pub fn names(&self, category: &str) -> f64 {
        self.interpretation.matcher().category(category)
    }

    /// How many times likelier one word is by its meaning. It is 1 for a word that has none, and
    /// for a word of the clue.
    pub fn factor(&self, word: &str) -> f64 {
        self.interpretation.factor(word)
    }
}

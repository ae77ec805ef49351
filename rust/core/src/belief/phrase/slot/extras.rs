//! The words that may fill a slot besides the list's own entries.

use std::collections::BTreeMap;

use crate::belief::phrase::file::Vocabulary;
use crate::belief::phrase::forms::{self, Form};
use crate::belief::prior::Prior;
use crate::board::Board;

/// The running weight of a word that only the model of phrases has is multiplied by this, and by the
/// odds on an unlisted word.
const HEARD_WORD: f64 = 20.0;

#[derive(Clone, Copy)]
pub struct ExtraWord {
    pub running: f64,
    /// Whether it is a form of a listed word, and so as good as listed.
    pub is_listed: bool,
    pub is_offensive: bool,
}

impl ExtraWord {
    /// A word that is only on the board, or only in a known phrase.
    pub const UNHEARD: Self = Self::unlisted(0.1);

    const fn unlisted(running: f64) -> Self {
        Self { running, is_listed: false, is_offensive: false }
    }

    fn form(form: &Form) -> Self {
        Self { running: form.running, is_listed: true, is_offensive: form.is_offensive }
    }
}

/// By key: forms with an apostrophe, the words that only the model has, and the word itself if it is
/// finished. Some may be entries of the list too.
pub fn extra_words(
    prior: &Prior,
    vocabulary: &Vocabulary,
    board: &Board,
) -> BTreeMap<String, ExtraWord> {
    let mut extras = BTreeMap::new();
    let forms = prior.shipped.is_english().then(|| forms::fitting(&prior.words, board));
    for form in forms.into_iter().flatten() {
        let word = ExtraWord::form(&form);
        extras.insert(form.key, word);
    }
    if prior.unknown > 0.0 {
        for (key, running) in vocabulary.unlisted_words().filter(|(key, _)| board.fits(key)) {
            let running = running * HEARD_WORD * prior.unlisted_odds();
            let word = extras.entry(key.into()).or_insert(ExtraWord::unlisted(running));
            word.running = word.running.max(running);
        }
    }
    if board.is_complete() {
        extras.entry(board.pattern().to_owned()).or_insert(ExtraWord::UNHEARD);
    }
    extras
}

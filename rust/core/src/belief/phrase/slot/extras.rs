//! The words that may fill a slot besides the list's own entries.

use std::collections::BTreeMap;

use crate::belief::phrase::file::Vocabulary;
use crate::belief::phrase::forms::{self, Form};
use crate::belief::prior::Prior;
use crate::board::Board;

/// The running weight of a word that only the model of phrases has is multiplied by this, and by the
/// odds on an unlisted word.
const HEARD_WORD: f64 = 20.0;
/// The running weight of a word that is only on the board, or only in a known phrase.
const UNHEARD: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct ExtraWord {
    pub running: f64,
    /// Whether it is a form of a listed word, and so as good as listed.
    pub is_listed: bool,
    pub is_offensive: bool,
}

impl ExtraWord {
    fn unlisted(running: f64) -> Self {
        Self { running, is_listed: false, is_offensive: false }
    }

    fn form(form: &Form) -> Self {
        Self { running: form.running, is_listed: true, is_offensive: form.is_offensive }
    }
}

/// By key: forms with an apostrophe, the words that only the model has, what the `known` phrases
/// have here, and the word itself if it is finished. Some may be entries of the list too.
pub fn extra_words<'a>(
    prior: &Prior,
    vocabulary: &Vocabulary,
    board: &Board,
    known: impl Iterator<Item = &'a str>,
) -> BTreeMap<String, ExtraWord> {
    let mut extras = BTreeMap::new();
    for form in forms::fitting(&prior.words, board) {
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
    let finished = board.is_complete().then(|| board.pattern().to_owned());
    for key in known.map(str::to_owned).chain(finished) {
        extras.entry(key).or_insert(ExtraWord::unlisted(UNHEARD));
    }
    extras
}

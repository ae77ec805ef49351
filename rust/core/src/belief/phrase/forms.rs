//! The forms that an apostrophe makes of listed words: `john's`, `boys'` and `rollin'`.

use std::borrow::Cow;

use crate::board::Board;
use crate::orthography::is_place;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// How often a word is possessive, how often it drops its g, and how often it has an apostrophe after
/// it for any other reason. Only the ratios on one board count.
const POSSESSIVE: f64 = 0.01;
const CLIPPED: f64 = 0.05;
const OTHERWISE: f64 = 1e-4;

pub struct Form {
    pub key: String,
    pub running: f64,
    pub is_offensive: bool,
}

/// What comes before the apostrophe, if a pattern may be such a form.
pub fn stem(pattern: &str) -> Option<&str> {
    let (stem, ending) = pattern.split_once('\'')?;
    (matches!(ending, "" | "s" | "_") && !stem.is_empty() && stem.chars().all(is_place))
        .then_some(stem)
}

/// `rolling` for `rollin'`, which has the same neighbours. Any other word stays as it is.
pub fn in_full(key: &str) -> Cow<'_, str> {
    key.strip_suffix("in'").map_or(key.into(), |start| format!("{start}ing").into())
}

pub fn fitting(words: &WordList, board: &Board) -> Vec<Form> {
    let Some(stem) = stem(board.pattern()) else { return Vec::new() };
    let form = |key: String, word: &str, share: f64| {
        let (entry, running) = words.find(word).zip(words.weight(word, Usage::InPhrase))?;
        Some(Form { key, running: running * share, is_offensive: entry.is_offensive() })
    };
    let mut forms = Vec::new();
    let is_bare = board.pattern().ends_with('\'');
    if let Some(stems) = words.candidates(&board.part(stem)) {
        let (group, weight_of) = (&stems.group, words.weigher(&stems.group, Usage::InPhrase));
        forms.extend(stems.words.iter().map(|word| {
            let key = group.key(word) + if is_bare { "'" } else { "'s" };
            let share = if is_bare && !key.ends_with("s'") { OTHERWISE } else { POSSESSIVE };
            Form { key, running: weight_of(word) * share, is_offensive: group.is_offensive(word) }
        }));
    }
    // The g is not on the board, so it may have been guessed in vain: the index cannot be asked.
    let full = is_bare.then(|| words.entries(Some(board.length())));
    for word in
        full.into_iter().flatten().map(|entry| entry.spelling).filter(|word| word.ends_with("ing"))
    {
        let key = format!("{}'", &word[..word.len() - 1]);
        if board.fits(&key) {
            forms.extend(form(key, word, CLIPPED));
        }
    }
    forms.retain(|form| board.fits(&form.key));
    forms
}

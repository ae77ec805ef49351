//! What a guesser was told of the secret, as a change of weights. No weight falls to zero, so a
//! wrong clue costs guesses and never rules the secret out.
//!
//! A clue has up to three parts, and each weighs the list that the one before it leaves: what its
//! words mean, the kind of name that it asks for, and its claims about spelling.

mod spellings;
mod meanings;
mod glossary;
mod dictionary;
mod typos;
mod wording;
mod scan;
mod subject;
mod matching;
mod interpretation;
mod claims;
mod names;
mod account;
mod reading;

use std::sync::Arc;

pub use account::Account;
pub(super) use claims::DOUBT as CLAIM_DOUBT;
pub(super) use names::length_share;

use self::claims::{Claims, Weighing};
use self::interpretation::Interpretation;
use self::names::Names;
use self::reading::Reading;
use crate::Result;
use crate::board::Board;
use crate::lazy::Lazy;
use crate::orthography::MAX_LENGTH;
use crate::shipped::Shipped;
use crate::weights::Usage;
use crate::wordlist::WordList;

pub struct Clue {
    interpretation: Option<Arc<Interpretation>>,
    names: Option<Arc<Names>>,
    claims: Arc<WeighedClaims>,
    /// Of all but the claims.
    account: Account,
    plain: Arc<WordList>,
    words: Arc<WordList>,
}

/// The claims, with what they make of each length of a list.
struct WeighedClaims {
    claims: Claims,
    list: Arc<WordList>,
    by_length: Vec<Lazy<Weighing>>,
}

impl WeighedClaims {
    fn of(&self, length: usize) -> &Weighing {
        self.by_length[length].get_or_init(|| self.claims.weigh(&self.list, length))
    }
}

/// What a clue that asks for a name expects of the secrets of one length. The chances are shares of
/// all secrets, of any length.
pub struct Expectation {
    /// The chance of a listed word.
    pub listed: f64,
    /// The chance of a word that nothing knows.
    pub unknown: f64,
    /// The chance of an unknown word in a phrase.
    unknown_in_phrase: f64,
    /// The chance of any secret that is no known name, of whatever length.
    pub no_name: f64,
}

impl Expectation {
    /// The chance of an unlisted secret, if it is none of the names that the list lacks.
    pub fn unknown_on(&self, board: &Board) -> f64 {
        match board.is_phrase() {
            true => self.unknown_in_phrase,
            false => self.unknown / (self.unknown + self.listed),
        }
    }
}

impl Clue {
    /// None if it tells nothing of this list's words.
    pub fn read(text: &str, plain: &Arc<WordList>, shipped: &Shipped) -> Result<Option<Self>> {
        let Reading { interpretation, names, claims, account } =
            Reading::new(text, plain, shipped)?;
        if interpretation.is_none() && names.is_none() && claims.all.is_empty() {
            return Ok(None);
        }
        let mut words = plain.clone();
        if let Some(meaning) = interpretation.clone() {
            // A name seldom means what asks for it: `finale` is no `last name`.
            let is_mild = names.is_some() && plain.is_general();
            let factors = move |list: &WordList, length, usage| {
                let factors = meaning.factors(list, length, usage);
                if is_mild { factors.into_iter().map(f64::sqrt).collect() } else { factors }
            };
            words = Arc::new(words.scaled(factors));
        }
        if let Some(names) = names.clone() {
            words = scaled_as_secrets(&words, move |list, length| names.factors(list, length));
        }
        let by_length = (0..=MAX_LENGTH).map(|_| Lazy::new()).collect();
        let claims = Arc::new(WeighedClaims { claims, list: words.clone(), by_length });
        if !claims.claims.all.is_empty() {
            let claims = claims.clone();
            words = scaled_as_secrets(&words, move |_, length| claims.of(length).factors.clone());
        }
        Ok(Some(Self { interpretation, names, claims, account, plain: plain.clone(), words }))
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
        self.interpretation.as_ref().map_or(0.0, |meaning| meaning.matcher().category(category))
    }

    /// How many times likelier one word is by its meaning. It is 1 for a word that has none, and
    /// for a word of the clue.
    pub fn factor(&self, word: &str) -> f64 {
        self.interpretation.as_ref().map_or(1.0, |meaning| meaning.factor(word))
    }

    /// How it was understood. Of a phrase that is read word by word, only those claims can be used
    /// that name its letters.
    pub fn account(&self, is_word_by_word: bool) -> Account {
        let mut account = self.account.clone();
        for claim in &self.claims.claims.all {
            let is_used = !is_word_by_word || !claim.named_letters().is_empty();
            let parts = if is_used { &mut account.understood } else { &mut account.not_understood };
            parts.push(claim.description());
        }
        account
    }

    /// The letters that it says the secret holds (true) or lacks (false), unless the board shows
    /// that claim to be wrong.
    pub(super) fn named_letters(&self, board: &Board) -> Vec<(char, bool)> {
        let standing = self.claims.claims.all.iter().filter(|c| !c.is_refuted_by(board.pattern()));
        standing
            .flat_map(|claim| claim.named_letters().into_iter().map(|c| (c, !claim.is_denied)))
            .collect()
    }

    /// None unless it asks for a name. `unknown` is the chance of an unlisted word without a clue.
    pub(super) fn expectation(&self, length: usize, unknown: f64) -> Option<Expectation> {
        let names = self.names.as_ref()?;
        let members = &names.members(&self.plain, length).listed;
        let of_members: f64 = members.iter().map(|(_, chance)| chance).sum();
        let of_any_length = names.unknown + names.ordinary * unknown;
        let of_others = names.ordinary + names.stray;
        Some(Expectation {
            listed: (of_others * length_share(length) + of_members) * (1.0 - unknown),
            unknown: of_any_length * length_share(length),
            // Most names of several words are made of listed ones.
            unknown_in_phrase: unknown.max(of_any_length / 2.0),
            no_name: names.unknown + of_others,
        })
    }

    /// The names that it asks for, that the list lacks and that fit a board, with their chances
    /// before any board was seen.
    pub(super) fn unlisted_names(&self, board: &Board) -> Vec<(String, f64)> {
        let Some(names) = &self.names else { return Vec::new() };
        let (length, orthography) = (board.length(), self.plain.orthography());
        let weighed = |(name, chance): &(String, f64)| {
            let factor = self.claims.claims.factor(name, self.claims.of(length), orthography);
            (name.clone(), chance * factor)
        };
        let members = names.members(&self.plain, length).unlisted.iter();
        members.filter(|(name, _)| board.fits(name) && !board.strikes(name)).map(weighed).collect()
    }
}

/// With factors for whole secrets, which leave the words of a phrase as they are.
fn scaled_as_secrets(
    list: &Arc<WordList>,
    factors: impl Fn(&WordList, usize) -> Vec<f64> + Send + Sync + 'static,
) -> Arc<WordList> {
    Arc::new(list.scaled(move |list, length, usage| match usage {
        Usage::Secret => factors(list, length),
        Usage::InPhrase => Vec::new(),
    }))
}

//! The letter to guess, and on request the odds and words behind it.

use std::ops::Deref;
use std::sync::Arc;

use super::policy::{Choice, Policy};
use super::{Solver, book};
use crate::Result;
use crate::alphabet::Letter;
use crate::belief::{Account, AnyBelief, Belief, Reading, SlotSummary};
use crate::board::Board;
use crate::control::Control;
use crate::lazy::Lazy;
use crate::mistakes::{Mistake, is_loose, likely_mistakes};
use crate::partition::{Detail, Odds};

pub struct Advice {
    solver: Arc<Solver>,
    belief: AnyBelief,
    choice: Choice,
    mistakes: Lazy<Vec<Mistake>>,
}

impl Advice {
    pub(super) fn new(
        solver: &Arc<Solver>,
        board: Board,
        with_outlook: bool,
        control: &Control,
    ) -> Result<Self> {
        let belief = solver.prior.on(board)?;
        let choice = match book::choice(solver, &*belief)? {
            Some(known) => known,
            None => Policy { solver, belief: &*belief }.choose(with_outlook, control)?,
        };
        control.check()?;
        Ok(Self { solver: solver.clone(), belief, choice, mistakes: Lazy::new() })
    }

    fn policy(&self) -> Policy<'_> {
        Policy { solver: &self.solver, belief: &*self.belief }
    }

    fn char(&self, letter: Letter) -> char {
        self.solver.words().alphabet().char(letter)
    }

    pub fn board(&self) -> &Board {
        self.belief.board()
    }

    /// None when no blank is left, or no letter of the alphabet.
    pub fn letter(&self) -> Option<char> {
        self.choice.letter.map(|letter| self.char(letter))
    }

    pub(crate) fn is_aided(&self) -> bool {
        self.choice.is_aided
    }

    /// Every unguessed letter, best first.
    pub fn letters(&self) -> Vec<(char, Odds)> {
        let mut odds = self.belief.odds(self.policy().unguessed(), Detail::All);
        self.policy().rule().rank(&mut odds);
        odds.sort_by_key(|odds| Some(odds.letter) != self.choice.letter);
        odds.into_iter().map(|odds| (self.char(odds.letter), odds)).collect()
    }

    /// The unguessed letters that hit in every candidate.
    pub fn certain(&self) -> String {
        self.belief
            .certain(self.policy().unguessed())
            .iter()
            .map(|letter| self.char(letter))
            .collect()
    }

    /// The candidates, or for a phrase the readings that listed words give.
    pub fn count(&self) -> u128 {
        self.belief.count()
    }

    /// How many of those are withheld as offensive.
    pub fn hidden(&self) -> u128 {
        if self.solver.offensive { 0 } else { self.belief.offensive() }
    }

    /// The chance that the secret, or some word of a phrase, is not listed.
    pub fn unlisted(&self) -> f64 {
        // Where denials leave no spelling at all, a belief has nothing to share out.
        if self.belief.count() == 0 { 1.0 } else { self.belief.unlisted() }
    }

    /// It assumes that the secret is listed. But a clue that asks for a name puts that in doubt,
    /// and then a secret that is neither listed nor a known name counts as lost.
    pub fn win_chance(&self) -> Option<f64> {
        let unknown = self.belief.as_told().map_or(0.0, |told| told.unknown_chance());
        self.choice.outlook.map(|outlook| outlook.win_chance * (1.0 - unknown))
    }

    pub fn is_proven(&self) -> bool {
        self.choice.outlook.is_some_and(|outlook| outlook.proven) && self.belief.as_told().is_none()
    }

    /// How the clue was understood; empty without one.
    pub fn account_of_clue(&self) -> Account {
        let clue = self.solver.prior.clue.as_ref();
        clue.map(|clue| clue.account(self.belief.is_word_by_word())).unwrap_or_default()
    }

    /// The names that the clue asks for, that the list lacks and that fit: the likeliest first.
    pub fn names(&self, limit: usize) -> Vec<(&str, f64)> {
        self.belief.as_told().iter().flat_map(|told| told.unlisted_names()).take(limit).collect()
    }

    /// The likeliest candidates first, then by alphabet.
    pub fn readings(&self, limit: usize) -> Vec<Reading<'_>> {
        self.belief.readings(limit, self.solver.offensive)
    }

    /// The text of `readings`, if that is sure to take just a moment.
    pub fn brief_words(&self, limit: usize) -> Option<impl Deref<Target = [&str]>> {
        match &self.belief {
            AnyBelief::Word(word) if word.count() < 50_000 => {
                Some(word.words(limit, self.solver.offensive))
            }
            _ => None,
        }
    }

    /// The model's likeliest unlisted spellings. In a phrase, it spells the words that nothing fits.
    pub fn guesses(&self, limit: usize) -> Vec<String> {
        self.belief.guesses(limit, self.solver.offensive)
    }

    /// The words of a phrase; none for a board that is read as a whole.
    pub fn slots(&self, limit: usize) -> Vec<SlotSummary> {
        self.belief.slots(limit, self.solver.offensive)
    }

    /// What the host may have got wrong, likeliest first; none unless one is worth asking about.
    pub fn mistakes(&self) -> Result<&[Mistake]> {
        let Solver { prior, offensive, .. } = &*self.solver;
        Ok(self.mistakes.get_or_try_init(|| likely_mistakes(prior, &*self.belief, *offensive))?)
    }

    /// The shown letters, if they were likelier given than guessed.
    pub fn loose(&self) -> Result<String> {
        let is_loose = is_loose(&self.solver.prior, &*self.belief)?;
        Ok(if is_loose { self.board().loosened().given().iter().collect() } else { String::new() })
    }
}

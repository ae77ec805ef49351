//! Which letter a strategy plays, given what is believed.

use std::borrow::Cow;

use super::Solver;
use crate::alphabet::{Letter, LetterSet};
use crate::belief::{Belief, Shortlist};
use crate::control::Control;
use crate::error::quoted;
use crate::search::{Outlook, Plan};
use crate::strategy::{CustomRule, Goal, Greedy, Strategy};
use crate::{Error, Result};

/// Up to this chance that the secret is not on the shortlist, a search of that is trusted, and a
/// lone candidate is spelt out.
pub(super) const SMALL_DOUBT: f64 = 0.15;

/// Under a clue, a whole language has no book of first moves, and a long search seldom changes the
/// first letter. So at most this many of the likeliest words are searched, and where that or the
/// shortlist leaves some out, with this many times less effort.
const MOST_SEARCHED_UNDER_A_CLUE: usize = 8000;
const LESS_EFFORT_UNDER_A_CLUE: u64 = 10;

#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub letter: Option<Letter>,
    pub outlook: Option<Outlook>,
    /// Whether the letter was played for a caller's rule that was not asked.
    pub is_aided: bool,
}

#[derive(Clone, Copy)]
pub struct Policy<'a> {
    pub solver: &'a Solver,
    pub belief: &'a dyn Belief,
}

impl Policy<'_> {
    pub fn choose(self, with_outlook: bool, control: &Control) -> Result<Choice> {
        let (letter, outlook) = match &self.solver.strategy {
            Strategy::Greedy(_) => (None, None),
            Strategy::Searched(goal) => self.search(*goal, with_outlook, control)?,
            Strategy::Custom(rule) => (self.ask(rule.as_ref())?, None),
        };
        let is_aided = letter.is_none() && matches!(self.solver.strategy, Strategy::Custom(_));
        Ok(Choice { letter: letter.or_else(|| self.greedy_choice()), outlook, is_aided })
    }

    pub fn unguessed(self) -> LetterSet {
        self.belief.board().unguessed(self.solver.words().alphabet())
    }

    fn lives_left(self) -> Option<u64> {
        self.belief.board().lives_left(self.solver.lives)
    }

    /// Whether there is a clue about a word of a whole language.
    fn is_told(self) -> bool {
        self.solver.prior.clue.is_some() && self.solver.words().is_general()
    }

    fn search(
        self,
        goal: Goal,
        with_outlook: bool,
        control: &Control,
    ) -> Result<(Option<Letter>, Option<Outlook>)> {
        let Some(shortlist) = self.belief.shortlist() else { return Ok((None, None)) };
        let words = self.searched_words(&shortlist);
        let is_whole = !self.is_told() || words.len() as u128 >= self.belief.count();
        let plan = Plan {
            group: &shortlist.candidates.group,
            words: &words,
            blanks: shortlist.candidates.blanks,
            weights: &shortlist.weights,
            goal,
            lives_left: self.lives_left(),
            effort: self.solver.effort / if is_whole { 1 } else { LESS_EFFORT_UNDER_A_CLUE },
            control,
        };
        plan.make_room()?;
        // An outlook assumes that the secret is listed, and one word.
        let with_outlook =
            with_outlook && self.solver.prior.unknown < 1.0 && !self.belief.board().is_phrase();
        let (letter, outlook) = if shortlist.doubt <= SMALL_DOUBT {
            plan.choose(with_outlook)
        } else {
            let letter = self.greedy_choice();
            (letter, letter.filter(|_| with_outlook).map(|letter| plan.outlook_after(letter)))
        };
        let outlook = outlook.map(|found| Outlook { proven: found.proven && is_whole, ..found });
        Ok((letter, outlook.filter(|_| with_outlook)))
    }

    /// The candidates that the search plays for, in ascending order.
    fn searched_words(self, shortlist: &Shortlist) -> Vec<u32> {
        let mut words = shortlist.candidates.to_vec();
        if self.is_told() && words.len() > MOST_SEARCHED_UNDER_A_CLUE {
            let rank = |&word: &u32| (std::cmp::Reverse(shortlist.weights.of(word)), word);
            words.select_nth_unstable_by_key(MOST_SEARCHED_UNDER_A_CLUE, rank);
            words.truncate(MOST_SEARCHED_UNDER_A_CLUE);
            words.sort_unstable();
        }
        words
    }

    /// A custom rule is not asked where there is nothing to choose from, or nothing to choose.
    fn ask(self, rule: &CustomRule) -> Result<Option<Letter>> {
        let (board, words) = (self.belief.board(), self.solver.words());
        if self.belief.count() == 0 || self.belief.is_settled(0.0) || board.is_complete() {
            return Ok(None);
        }
        let readings = self.belief.readings(usize::MAX, true);
        let answer =
            rule(board, &readings.into_iter().map(|(text, _)| text).collect::<Vec<Cow<str>>>())?;
        let refuse = |fault: &str| {
            let (pattern, answer) = (board.pattern(), quoted(&answer));
            Error::Strategy(format!("on {pattern} the strategy chose {answer}, which {fault}"))
        };
        let letter =
            words.orthography().letter(&answer).map_err(|_| refuse("is not one letter"))?;
        if board.is_guessed(letter) {
            return Err(refuse("was already guessed"));
        }
        words
            .alphabet()
            .letter(letter)
            .map(Some)
            .ok_or_else(|| refuse("is not in the list's alphabet"))
    }

    /// The rule that ranks the letters, and picks one where no other does.
    pub fn rule(self) -> Greedy {
        match self.solver.strategy {
            Strategy::Greedy(rule) if self.belief.is_settled(SMALL_DOUBT) => rule.among(1),
            Strategy::Greedy(rule) => rule,
            _ => Greedy::Likeliest,
        }
    }

    fn greedy_choice(self) -> Option<Letter> {
        if self.belief.board().is_complete() {
            return None;
        }
        let rule = match (&self.solver.strategy, self.belief.last_life()) {
            (Strategy::Searched(goal), Some(bits)) if !self.belief.is_settled(SMALL_DOUBT) => {
                goal.without_search(bits, self.lives_left())
            }
            _ => self.rule(),
        };
        let odds = self.belief.odds(self.unguessed(), rule.detail());
        rule.choose(odds.into_iter())
    }
}

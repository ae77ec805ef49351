//! The letter to guess, and on request the odds and words behind it.

use std::borrow::Cow;

use super::Solver;
use super::phrase::Phrase;
use super::slot::Slot;
use crate::alphabet::{Letter, LetterSet};
use crate::board::Board;
use crate::control::Control;
use crate::error::quoted;
use crate::partition::Odds;
use crate::search::{Outlook, Plan};
use crate::strategy::{CustomRule, Goal, Greedy, Strategy};
use crate::wordlist::Usage;
use crate::{Error, Result};

/// Up to this chance that the secret is unlisted, a search of the listed words is trusted, and a
/// lone candidate is spelt out.
const SMALL_DOUBT: f64 = 0.15;

enum Reading {
    Whole(Slot),
    Phrase(Board, Phrase),
}

pub struct Advice {
    solver: Solver,
    reading: Reading,
    letter: Option<Letter>,
    outlook: Option<Outlook>,
}

/// One word of a phrase.
pub struct SlotSummary {
    pub pattern: String,
    pub count: usize,
    pub words: Vec<String>,
    pub guesses: Vec<String>,
    pub unlisted: f64,
}

impl Advice {
    pub(super) fn new(
        solver: &Solver,
        board: Board,
        with_outlook: bool,
        control: &Control,
    ) -> Result<Self> {
        let (words, unknown) = (&*solver.words, solver.unknown);
        let candidates = words.candidates(&board);
        let reading =
            match candidates.is_none().then(|| Phrase::on(words, &board, unknown)).flatten() {
                Some(phrase) => Reading::Phrase(board, phrase),
                None => Reading::Whole(Slot::new(words, board, candidates, Usage::Secret, unknown)),
            };
        let mut advice = Self { solver: solver.clone(), reading, letter: None, outlook: None };
        let chosen = match &solver.strategy {
            Strategy::Greedy(_) => None,
            Strategy::Searched(goal) => advice.search(*goal, with_outlook, control),
            Strategy::Custom(rule) => advice.ask(rule.as_ref())?,
        };
        advice.letter = chosen.or_else(|| advice.greedy_choice());
        control.check().map(|()| advice)
    }

    fn search(&mut self, goal: Goal, with_outlook: bool, control: &Control) -> Option<Letter> {
        let Reading::Whole(slot @ Slot { candidates: Some(candidates), .. }) = &self.reading else {
            return None;
        };
        let words = candidates.to_vec();
        let lives_left = self.solver.lives.map(|lives| slot.board.lives_left(lives));
        let plan = Plan {
            group: &candidates.group,
            words: &words,
            unguessed: self.unguessed(),
            goal,
            lives_left,
            effort: self.solver.effort,
            control,
        };
        // An outlook assumes that the secret is listed, and one word.
        let with_outlook = with_outlook && self.solver.unknown < 1.0 && !slot.board.is_phrase();
        let (letter, outlook) = if slot.unlisted_chance() <= SMALL_DOUBT {
            plan.choose(with_outlook)
        } else {
            let letter = self.greedy_choice();
            (letter, letter.filter(|_| with_outlook).map(|letter| plan.outlook_after(letter)))
        };
        self.outlook = outlook.filter(|_| with_outlook);
        letter
    }

    /// A custom rule is not asked where there is nothing to choose from, or nothing to choose.
    fn ask(&self, rule: &CustomRule) -> Result<Option<Letter>> {
        let board = self.board();
        if self.count() == 0 || self.is_settled(0.0) || board.is_complete() {
            return Ok(None);
        }
        let answer = rule(board, &self.listed(usize::MAX, true))?;
        let refuse = |fault: &str| {
            Error::Strategy(format!(
                "on {} the strategy chose {}, which {fault}",
                board.pattern(),
                quoted(&answer)
            ))
        };
        let letter = self
            .solver
            .words
            .orthography()
            .letter(&answer)
            .map_err(|_| refuse("is not one letter"))?;
        if board.is_guessed(letter) {
            return Err(refuse("was already guessed"));
        }
        self.solver
            .words
            .alphabet()
            .letter(letter)
            .map(Some)
            .ok_or_else(|| refuse("is not in the list's alphabet"))
    }

    /// Whether one candidate is left, and the secret is another word with a chance of `doubt` at most.
    fn is_settled(&self, doubt: f64) -> bool {
        self.open_slots().all(|slot| slot.count() == 1 && slot.unlisted_chance() <= doubt)
    }

    /// The rule that ranks the letters, and picks one where no other does.
    fn rule(&self) -> Greedy {
        match self.solver.strategy {
            Strategy::Greedy(rule) if self.is_settled(SMALL_DOUBT) => rule.among(1),
            Strategy::Greedy(rule) => rule,
            _ => Greedy::Likeliest,
        }
    }

    fn greedy_choice(&self) -> Option<Letter> {
        let rule = match (&self.solver.strategy, &self.reading) {
            (Strategy::Searched(goal), Reading::Phrase(board, _))
                if !self.is_settled(SMALL_DOUBT) =>
            {
                goal.without_search(self.solver.lives.map(|lives| board.lives_left(lives)))
            }
            _ => self.rule(),
        };
        let best =
            (!self.board().is_complete()).then(|| rule.choose(self.odds(Some(rule)).into_iter()));
        best.flatten().map(|odds| odds.letter)
    }

    fn unguessed(&self) -> LetterSet {
        self.solver.words.alphabet().except(self.board().guessed())
    }

    fn odds(&self, rule: Option<Greedy>) -> Vec<Odds> {
        match &self.reading {
            Reading::Whole(slot) => slot.odds(self.unguessed(), rule),
            Reading::Phrase(_, phrase) => phrase.odds(self.unguessed()),
        }
    }

    fn open_slots(&self) -> impl Iterator<Item = &Slot> {
        let (whole, phrase) = match &self.reading {
            Reading::Whole(slot) => (Some(slot), None),
            Reading::Phrase(_, phrase) => (None, Some(phrase)),
        };
        whole.into_iter().chain(phrase.into_iter().flat_map(Phrase::unfinished))
    }

    fn char(&self, letter: Letter) -> char {
        self.solver.words.alphabet().char(letter)
    }

    pub fn board(&self) -> &Board {
        match &self.reading {
            Reading::Whole(Slot { board, .. }) | Reading::Phrase(board, _) => board,
        }
    }

    /// None when no blank is left, or no letter of the alphabet.
    pub fn letter(&self) -> Option<char> {
        self.letter.map(|letter| self.char(letter))
    }

    /// Every unguessed letter, best first.
    pub fn letters(&self) -> Vec<(char, Odds)> {
        let mut odds = self.odds(None);
        self.rule().rank(&mut odds);
        odds.sort_by_key(|odds| Some(odds.letter) != self.letter);
        odds.into_iter().map(|odds| (self.char(odds.letter), odds)).collect()
    }

    /// The unguessed letters that every candidate holds.
    pub fn certain(&self) -> String {
        let certain: LetterSet =
            self.open_slots().flat_map(|slot| slot.certain(self.unguessed())).collect();
        certain.iter().map(|letter| self.char(letter)).collect()
    }

    fn count_by(&self, count: impl Fn(&Slot) -> usize) -> u128 {
        match &self.reading {
            Reading::Whole(slot) => count(slot) as u128,
            Reading::Phrase(board, phrase) => phrase.count(&self.solver.words, board, count),
        }
    }

    /// The candidates, or for a phrase the readings that listed words give.
    pub fn count(&self) -> u128 {
        self.count_by(Slot::count)
    }

    /// How many of those are withheld as offensive.
    pub fn hidden(&self) -> u128 {
        if self.solver.offensive {
            0
        } else {
            self.count() - self.count_by(|slot| slot.count() - slot.offensive())
        }
    }

    /// The chance that the secret, or some word of a phrase, is not listed.
    pub fn unlisted(&self) -> f64 {
        self.open_slots()
            .map(Slot::unlisted_chance)
            .fold(0.0, |some, one| some + (1.0 - some) * one)
    }

    pub fn win_chance(&self) -> Option<f64> {
        self.outlook.map(|outlook| outlook.win_chance)
    }

    pub fn is_proven(&self) -> bool {
        self.outlook.is_some_and(|outlook| outlook.proven)
    }

    fn listed(&self, limit: usize, offensive: bool) -> Vec<Cow<'_, str>> {
        match &self.reading {
            Reading::Whole(slot) => spellings(slot.likeliest(limit, offensive)),
            Reading::Phrase(board, phrase) => {
                let readings = phrase.readings(&self.solver.words, board, limit, |slot, limit| {
                    slot.likeliest(limit, offensive)
                });
                readings.into_iter().map(Cow::from).collect()
            }
        }
    }

    /// The likeliest candidates first, then by alphabet.
    pub fn words(&self, limit: usize) -> Vec<Cow<'_, str>> {
        self.listed(limit, self.solver.offensive)
    }

    /// The model's likeliest unlisted spellings. In a phrase, it spells the words that nothing fits.
    pub fn guesses(&self, limit: usize) -> Vec<String> {
        let words = &self.solver.words;
        match &self.reading {
            Reading::Whole(slot) => spellings(slot.guesses(words, limit)),
            Reading::Phrase(_, phrase) if phrase.unfinished().all(|slot| slot.count() > 0) => {
                Vec::new()
            }
            Reading::Phrase(board, phrase) => {
                phrase.readings(words, board, limit, |slot, limit| match slot.count() {
                    0 => slot.guesses(words, limit),
                    _ => slot.likeliest(limit, self.solver.offensive),
                })
            }
        }
    }

    /// The words of a phrase; none for a board that is read as a whole.
    pub fn slots(&self, limit: usize) -> Vec<SlotSummary> {
        let Reading::Phrase(_, phrase) = &self.reading else { return Vec::new() };
        let summary = |(_, slot): &(usize, Slot)| SlotSummary {
            pattern: slot.board.pattern().to_owned(),
            count: slot.count(),
            words: spellings(slot.likeliest(limit, self.solver.offensive)),
            guesses: spellings(slot.guesses(&self.solver.words, limit)),
            unlisted: slot.unlisted_chance(),
        };
        phrase.slots.iter().map(summary).collect()
    }
}

fn spellings<'a, T: From<Cow<'a, str>>>(weighted: Vec<(Cow<'a, str>, f64)>) -> Vec<T> {
    weighted.into_iter().map(|(word, _)| word.into()).collect()
}

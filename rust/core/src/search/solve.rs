//! Searches for as long as it is allowed, to prove an optimum or to fence it in.

use std::sync::Mutex;
use std::time::Instant;

use super::engine::{Pass, Search, search};
use super::problem::Task;
use super::shared::Budget;
use super::table::ID_BITS;
use super::tree::{Branch, Tree};
use super::{Cost, EVERY_LETTER, NO_STAKE, Prices, UNBOUNDED, Width, at_stake};
use crate::board::Board;
use crate::control::Control;
use crate::wordlist::{Candidates, Group, Usage, Weights, WordList};
use crate::{Error, Result};

/// From cheap to dear: each pass's width, and its target in percent of the best cost so far. Narrow
/// passes lower the upper bound, and exact ones with easy targets raise the lower one, so that a
/// search that is stopped has both to show.
const SCHEDULE: [(Width, u64); 9] = [
    (EVERY_LETTER, 10),
    (2, 100),
    (EVERY_LETTER, 50),
    (3, 100),
    (EVERY_LETTER, 75),
    (EVERY_LETTER, 88),
    (4, 100),
    (EVERY_LETTER, 95),
    (EVERY_LETTER, 100),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Most words won with this many lives.
    Wins(u64),
    Misses,
    Guesses,
    /// Fewest misses against a perfect cheat.
    Worst,
}

#[derive(Clone, Debug)]
pub enum Start {
    /// Every word of a length.
    Length(usize),
    Board(Board),
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub deadline: Option<Instant>,
    pub effort: Option<u64>,
    pub threads: usize,
    /// Bytes for the table.
    pub memory: usize,
}

/// Values are in the list's own weights.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub words: usize,
    pub weight: f64,
    /// What the trees achieve.
    pub value: f64,
    pub lower: f64,
    pub upper: f64,
    pub proven: bool,
    /// The first guess, for the shape with most words.
    pub letter: Option<char>,
    pub nodes: u64,
    /// A strategy for each opening pattern.
    pub trees: Vec<(String, Tree)>,
}

/// The bounds on the shape in hand, for another thread to read.
#[derive(Debug, Default)]
pub struct Progress(Mutex<Option<(f64, f64)>>);

impl Progress {
    /// The lower and the upper one; none before the first strategy is found.
    pub fn bounds(&self) -> Option<(f64, f64)> {
        *self.0.lock().ok()?
    }
}

pub fn solve(
    words: &WordList,
    start: &Start,
    objective: Objective,
    limits: Limits,
    control: &Control,
    progress: &Progress,
) -> Result<Solution> {
    let boards = match start {
        Start::Length(length) => {
            words.groups(*length).keys().map(|shape| Board::opening(shape)).collect()
        }
        Start::Board(board) => vec![board.clone()],
    };
    let mut positions: Vec<(Board, Candidates)> = boards
        .into_iter()
        .filter_map(|board| words.candidates(&board).map(|found| (board, found)))
        .collect();
    // The largest comes last and gets whatever time is left.
    positions.sort_by_key(|(_, candidates)| candidates.count);
    match positions.last() {
        None => {
            return Err(Error::WordList(
                "no listed word fits, so there is nothing to solve".into(),
            ));
        }
        Some((_, largest)) if largest.count >> ID_BITS > 0 => {
            return Err(Error::WordList(format!(
                "the search takes at most {} words",
                (1 << ID_BITS) - 1
            )));
        }
        Some(_) => {}
    }

    let mut solution = Solution { proven: true, ..Solution::default() };
    let mut worst_case = (0, 0);
    for (board, candidates) in &positions {
        let (group, members) = (&*candidates.group, candidates.to_vec());
        let even = Weights::even(group.size());
        let weights =
            if objective == Objective::Worst { &even } else { group.weights(Usage::Secret) };
        let (objective, prices) = match objective {
            Objective::Wins(lives) => (Objective::Wins(board.lives_left(lives)), Prices::LOSSES),
            Objective::Misses => (objective, Prices::MISSES),
            Objective::Guesses => (objective, Prices::GUESSES),
            Objective::Worst => (objective, Prices::LOSSES),
        };
        let task = Task { group, words: &members, weights, prices };
        let in_list_terms = |lower: Cost, upper: Cost| match objective {
            Objective::Wins(_) => {
                (weights.worth(task.weight() - upper), weights.worth(task.weight() - lower))
            }
            _ => (weights.worth(lower), weights.worth(upper)),
        };
        let report = |lower, upper| {
            if let Ok(mut bounds) = progress.0.lock() {
                *bounds = Some(in_list_terms(lower, upper));
            }
        };
        let budget = Budget {
            work: limits.effort.unwrap_or(u64::MAX),
            deadline: limits.deadline,
            control: Some(control),
            nodes: Some(control),
        };
        let mut proof = Proof::new(task, objective, limits, budget, &report);
        proof.work_out();

        let (lower, upper) = in_list_terms(proof.lower, proof.upper);
        if objective == Objective::Worst {
            worst_case = (worst_case.0.max(proof.lower), worst_case.1.max(proof.upper));
            (solution.lower, solution.upper) = in_list_terms(worst_case.0, worst_case.1);
            solution.proven = worst_case.0 == worst_case.1;
        } else {
            (solution.lower, solution.upper) = (solution.lower + lower, solution.upper + upper);
            solution.proven &= proof.lower == proof.upper;
        }
        solution.words += members.len();
        solution.weight += members.iter().map(|&word| group.entry(word).weight).sum::<f64>();
        solution.nodes += proof.search.nodes();
        solution.letter = proof.strategy.letter().map(|letter| words.alphabet().char(letter));
        solution.trees.push((board.pattern().to_owned(), spelt_out(&proof.strategy, group, board)));
    }
    solution.value =
        if matches!(objective, Objective::Wins(_)) { solution.lower } else { solution.upper };
    Ok(solution)
}

fn spelt_out(branch: &Branch, group: &Group, board: &Board) -> Tree {
    let Branch::Guess(letter, answers) = branch else {
        return Tree::Word(group.key(branch.any_word()));
    };
    let letter = group.script.alphabet.char(*letter);
    let mut answers: Vec<_> = (answers.iter())
        .map(|(_, next)| {
            let board = board.after(letter, &group.key(next.any_word()));
            (board.pattern().to_owned(), spelt_out(next, group, &board))
        })
        .collect();
    answers.sort_by(|a, b| a.0.cmp(&b.0));
    Tree::Guess(letter, answers)
}

/// The state of the work on one shape. The upper bound is always the score of a strategy in hand,
/// never a number from the table.
struct Proof<'a> {
    task: Task<'a>,
    objective: Objective,
    search: Box<dyn Search + 'a>,
    budget: Budget<'a>,
    report: &'a dyn Fn(Cost, Cost),
    strategy: Branch,
    lower: Cost,
    upper: Cost,
}

impl<'a> Proof<'a> {
    fn new(
        task: Task<'a>,
        objective: Objective,
        limits: Limits,
        budget: Budget<'a>,
        report: &'a dyn Fn(Cost, Cost),
    ) -> Self {
        let search = search(task, limits.threads, limits.memory);
        let lower = if objective == Objective::Wins(0) { task.weight() } else { 0 };
        Self {
            task,
            objective,
            search,
            budget,
            report,
            strategy: Branch::Word(0),
            lower,
            upper: UNBOUNDED,
        }
    }

    /// The pass that asks whether the objective can be brought below `target`.
    fn pass_below(&self, target: Cost, width: Width) -> Pass {
        match self.objective {
            Objective::Wins(lives) => Pass { lives: at_stake(lives), width, cutoff: target },
            Objective::Misses | Objective::Guesses => {
                Pass { lives: NO_STAKE, width, cutoff: target }
            }
            // Fewer than `target` misses on every word: none lost with that many lives.
            Objective::Worst => Pass { lives: at_stake(target), width, cutoff: 1 },
        }
    }

    /// Takes the strategy that the table now describes, if it is the best so far.
    fn adopt(&mut self, pass: Pass, budget: Budget) {
        let Some(strategy) = self.search.strategy(None, pass, budget) else { return };
        let lives = if let Objective::Wins(lives) = self.objective { lives } else { 0 };
        let score = strategy.score(self.task.weights, lives);
        let value = match self.objective {
            Objective::Wins(_) => score.lost,
            Objective::Misses => score.misses,
            Objective::Guesses => score.guesses,
            Objective::Worst => score.worst,
        };
        if value < self.upper {
            (self.strategy, self.upper) = (strategy, value);
        }
    }

    /// Tries for less than `target`, and moves whichever bounds that moves. False once stopped.
    fn try_below(&mut self, target: Cost, width: Width) -> bool {
        let pass = self.pass_below(target, width);
        let found = self.search.pass(pass, self.budget);
        if found.best.is_some_and(|(cost, _)| cost < pass.cutoff) {
            self.adopt(pass, self.budget);
            if self.upper >= target {
                // No time to search again: follow the table, and fill its gaps greedily.
                self.adopt(Pass { width: 1, ..pass }, Budget::NONE);
            }
        }
        match found.lower {
            Some(lost) if self.objective == Objective::Worst => {
                self.lower = self.lower.max(if lost > 0 { target } else { 0 })
            }
            Some(lower) => self.lower = self.lower.max(lower),
            None => {}
        }
        (self.report)(self.lower, self.upper);
        found.finished
    }

    fn work_out(&mut self) {
        self.adopt(self.pass_below(UNBOUNDED, 1), Budget::NONE);
        for (width, percent) in SCHEDULE {
            loop {
                let (before, target) =
                    (self.upper, (u128::from(self.upper) * u128::from(percent) / 100) as Cost);
                if self.lower < target && !self.try_below(target, width) {
                    return;
                }
                // A pass for the worst case only asks for one miss less, so it is worth asking again.
                if self.objective != Objective::Worst || self.upper == before {
                    break;
                }
            }
        }
    }
}

//! Searches for as long as it is allowed, to prove an optimum or to fence it in.

use std::sync::Mutex;
use std::time::Instant;

use super::engine::search;
use super::problem::Task;
use super::proof::{Objective, Proof};
use super::shared::Budget;
use super::table::ID_BITS;
use super::tree::{Branch, Tree};
use super::{Cost, Prices};
use crate::alphabet::MAX_ALPHABET;
use crate::board::Board;
use crate::control::Control;
use crate::wordlist::{Candidates, Group, Usage, Weights, WordList};
use crate::{Error, Result};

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
        let mut proof = Proof::new(
            task,
            objective,
            search(task, limits.threads, limits.memory),
            budget,
            &report,
        );
        proof.work_out();

        if objective == Objective::Worst {
            worst_case = (worst_case.0.max(proof.lower), worst_case.1.max(proof.upper));
            (solution.lower, solution.upper) = in_list_terms(worst_case.0, worst_case.1);
            solution.proven = worst_case.0 == worst_case.1;
        } else {
            // With rough weights, each word's cost may be off by a unit for every letter.
            let doubt =
                if weights.is_rough && proof.upper > 0 { members.len() * MAX_ALPHABET } else { 0 };
            let least = proof.lower.saturating_sub(doubt as Cost);
            let (proven, value) =
                (least == proof.upper, achieved(&proof.strategy, group, objective));
            let (lower, upper) = match (in_list_terms(least, proof.upper), objective) {
                _ if proven => (value, value),
                ((_, upper), Objective::Wins(_)) => (value, upper.max(value)),
                ((lower, _), _) => (lower.min(value), value),
            };
            (solution.lower, solution.upper) = (solution.lower + lower, solution.upper + upper);
            solution.proven &= proven;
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

/// A strategy's total in the list's own weights, which no scaling has touched.
fn achieved(strategy: &Branch, group: &Group, objective: Objective) -> f64 {
    let mut total = 0.0;
    strategy.each_game(|word, guesses, misses| {
        let count = match objective {
            Objective::Wins(lives) => u64::from(misses < lives),
            Objective::Guesses => guesses,
            Objective::Misses | Objective::Worst => misses,
        };
        total += group.entry(word).weight * count as f64;
    });
    total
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

//! Searches for as long as it is allowed, to prove an optimum or to fence it in.

use std::sync::Arc;

use super::Cost;
use super::engine::search;
use super::problem::Task;
use super::proof::{Objective, Proof};
use super::request::{Limits, Progress, Start};
use super::solution::Solution;
use super::tree::{Branch, Tree, is_lost};
use crate::Result;
use crate::board::Board;
use crate::control::Control;
use crate::index::{Candidates, Group};
use crate::weights::{Usage, Weights};
use crate::wordlist::WordList;

/// About what a word takes in a tree that is written out, here and in its caller's copy.
const TREE_BYTES: usize = 700;

pub fn solve(
    words: &WordList,
    start: &Start,
    objective: Objective,
    limits: Limits,
    control: &Control,
    progress: &Progress,
) -> Result<Solution> {
    let positions = start.positions(words)?;
    let mut solution = Solution { proven: true, ..Solution::default() };
    let run = Run { words, limits, control, progress };
    for (board, candidates) in &positions {
        let objective = match objective {
            Objective::Wins(lives) => {
                Objective::Wins(board.lives_left(Some(lives)).unwrap_or(lives))
            }
            other => other,
        };
        let found = run.work_out(candidates, objective)?;
        if objective == Objective::Worst {
            solution.lower = solution.lower.max(found.lower);
            solution.upper = solution.upper.max(found.upper);
            solution.proven = solution.lower == solution.upper;
        } else {
            solution.lower += found.lower;
            solution.upper += found.upper;
            solution.proven &= found.proven;
        }
        solution.words += candidates.count;
        solution.weight += found.weight;
        solution.nodes += found.nodes;
        let letter = found.strategy.as_ref().and_then(Branch::letter);
        solution.letter = letter.map(|letter| words.alphabet().char(letter));
        if let Some(strategy) = found.strategy.filter(|_| limits.keeps_trees) {
            solution
                .trees
                .push((board.pattern().to_owned(), spelt_out(&strategy, &candidates.group, board)));
        }
    }
    if solution.trees.len() < positions.len() {
        solution.trees.clear();
    }
    solution.value =
        if matches!(objective, Objective::Wins(_)) { solution.lower } else { solution.upper };
    solution.stopped_by = (!solution.proven).then(|| limits.reached(control));
    words.check().map(|()| solution)
}

#[derive(Clone, Copy)]
struct Run<'a> {
    words: &'a WordList,
    limits: Limits,
    control: &'a Control,
    progress: &'a Progress,
}

/// What is known of one shape, in the list's own weights.
#[derive(Default)]
struct Found {
    weight: f64,
    lower: f64,
    upper: f64,
    proven: bool,
    nodes: u64,
    /// None if it was stopped before it had any.
    strategy: Option<Branch>,
}

impl Run<'_> {
    /// Integers cannot tell slight weights apart beside huge ones. But a word that outweighs the whole
    /// cost of some strategy costs nothing in the best one, and that stays so if its weight is capped
    /// just above that cost. So the search is run again with the cap, until the rounding is harmless.
    fn work_out(self, candidates: &Candidates, objective: Objective) -> Result<Found> {
        let (group, members) = (&*candidates.group, candidates.to_vec());
        let weight_of = self.words.weigher(group, Usage::Secret);
        let weight = members.iter().copied().map(&weight_of).sum();
        let mut found = Found { weight, ..Found::default() };
        let mut weights = match objective {
            Objective::Worst => Arc::new(Weights::even(group.size())),
            _ => self.words.weights_among(group, Usage::Secret, || members.clone()),
        };
        loop {
            let task = Task::new(group, &members, candidates.blanks, &weights, objective.prices());
            let cost = self.prove(task, objective, &mut found)?;
            let heaviest =
                weights.worth(members.iter().map(|&word| weights.of(word)).max().unwrap_or(0));
            if !(found.proven && weights.is_rough && cost > 0.0 && 4.0 * cost < heaviest) {
                return Ok(found);
            }
            weights = Arc::new(Weights::among(group.size(), &members, |word| {
                weight_of(word).min(2.0 * cost)
            }));
        }
    }

    /// Returns the cost of the best strategy found.
    fn prove(self, task: Task, objective: Objective, found: &mut Found) -> Result<f64> {
        let Self { limits, control, progress, .. } = self;
        task.make_room(if limits.keeps_trees { TREE_BYTES } else { 0 })?;
        let weight = found.weight;
        let in_list_terms = |lower: Cost, upper: Cost| {
            let [lower, upper] = [lower, upper].map(|cost| task.weights.worth(cost));
            match objective {
                Objective::Wins(_) => ((weight - upper).max(0.0), (weight - lower).max(0.0)),
                _ => (lower, upper),
            }
        };
        let report = |lower, upper| progress.set(in_list_terms(lower, upper));
        let budget = limits.budget(control);
        let search = search(task, limits.threads, limits.memory);
        let mut proof = Proof::new(task, objective, search, budget, &report);
        proof.work_out();

        found.nodes += proof.search.nodes();
        found.proven = proof.lower == proof.upper;
        (found.lower, found.upper) = in_list_terms(proof.lower, proof.upper);
        let weight_of = self.words.weigher(task.group, Usage::Secret);
        let strategy = proof.strategy;
        let (value, cost) = match &strategy {
            Some(strategy) if objective != Objective::Worst => {
                achieved(strategy, weight_of, objective)
            }
            _ => (if let Objective::Wins(_) = objective { 0.0 } else { found.upper }, 0.0),
        };
        (found.lower, found.upper) = match objective {
            _ if found.proven => (value, value),
            Objective::Wins(_) => (value, found.upper.max(value)),
            _ => (found.lower.min(value), value),
        };
        found.strategy = strategy;
        Ok(cost)
    }
}

/// A strategy's value and its cost in the list's own weights, which no scaling has touched.
fn achieved(strategy: &Branch, weight_of: impl Fn(u32) -> f64, objective: Objective) -> (f64, f64) {
    let (mut value, mut cost) = (0.0, 0.0);
    strategy.each_game(|word, guesses, misses| {
        let (counted, paid) = match objective {
            Objective::Wins(lives) => {
                (u64::from(!is_lost(lives, misses)), u64::from(is_lost(lives, misses)))
            }
            Objective::Guesses => (guesses, guesses),
            Objective::Misses | Objective::Worst => (misses, misses),
        };
        value += weight_of(word) * counted as f64;
        cost += weight_of(word) * paid as f64;
    });
    (value, cost)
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

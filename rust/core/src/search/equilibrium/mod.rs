//! Hangman as a game of two: the picker mixes words, and the guesser mixes strategies.
//!
//! Each round searches for better replies to the picker's mix (`reply`), adds them to a graph of
//! strategies (`regrow`), and finds both sides' best mixes within that graph (`balance`). The lower
//! bound is what the guesser's mix wins on its worst word, and the upper one is a proven best reply.

mod graph;
mod balance;
mod reply;
mod regrow;
mod mix;
mod standing;
mod game;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use mix::{Mix, Next, Turn};
use standing::{OutOf, Rounds, Standing};

use super::problem::Task;
use super::proof::greedy_budget;
use super::{Limits, Prices, Progress, Solution, Start, Stop, at_stake};
use crate::Result;
use crate::control::Control;
use crate::index::Group;
use crate::weights::Weights;
use crate::wordlist::WordList;

/// Bounds this close count as having met.
const TOLERANCE: f64 = 1e-6;
/// A game that has taken less than this much work goes on to this finer tolerance.
const SLIGHT_WORK: u64 = 10_000_000;
const FINE_TOLERANCE: f64 = 1e-10;
/// Bounds that have met stop short of the finer tolerance after this many rounds that move neither.
const MOST_IDLE_ROUNDS: u32 = 200;
/// Any mix holds the guesser to a chance of 1, so no time is spent on listing more words than this.
const MOST_ARBITRARY_SECRETS: usize = 10_000;
/// About what a word takes in the first graph, and in its mix when that is written out.
const WORD_BYTES: usize = 1500;

/// The picker's mix.
pub struct Secrets {
    group: Arc<Group>,
    /// The words that it uses and their weights, heaviest first.
    picked: Vec<(u32, u64)>,
}

impl Secrets {
    fn new(group: Arc<Group>, weights: impl Iterator<Item = (u32, u64)>) -> Self {
        let mut picked: Vec<_> = weights.filter(|&(_, weight)| weight > 0).collect();
        picked.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
        Self { group, picked }
    }

    pub fn chances(&self) -> impl Iterator<Item = (&str, f64)> {
        let total = self.picked.iter().map(|(_, weight)| weight).sum::<u64>() as f64;
        self.picked
            .iter()
            .map(move |&(word, weight)| (self.group.spelling(word), weight as f64 / total))
    }
}

/// Both sides' mixes.
#[derive(Default)]
pub struct Mixes {
    /// One for each opening pattern; none if it was stopped before it had them all.
    pub guesser: Vec<Mix>,
    /// No strategy achieves more against it than the solution's upper bound.
    pub picker: Option<Secrets>,
}

/// Bounds on the chance to win when both sides play perfectly. The list's weights play no part.
///
/// The shape of the secret is shown, so the picker keeps to the hardest, and the value is the least
/// of the shapes' values.
pub fn equilibrium(
    words: &WordList,
    start: &Start,
    lives: u64,
    limits: Limits,
    control: &Control,
    progress: &Progress,
) -> Result<(Solution, Mixes)> {
    let shapes = start.positions(words)?;
    let lives = shapes[0].0.lives_left(Some(lives)).unwrap_or(lives);
    let members: Vec<Vec<u32>> = shapes.iter().map(|(_, found)| found.to_vec()).collect();
    let (count, even) = (members.iter().map(Vec::len).sum::<usize>(), Weights::even(0));
    let budget = limits.budget(control);
    let (mut tasks, mut games) = (Vec::new(), Vec::<Box<dyn Rounds>>::new());
    for ((_, found), members) in shapes.iter().zip(&members) {
        let task = Task::new(&found.group, members, found.blanks, &even, Prices::LOSSES);
        task.make_room(WORD_BYTES)?;
        let memory = (limits.memory as u128 * members.len() as u128 / count as u128) as usize;
        games.push(if lives == 0 || members.len() == 1 {
            Box::new(Standing::foregone(members.len(), lives > 0))
        } else {
            game::game(task, at_stake(lives), limits.threads, memory, greedy_budget(task, budget))
        });
        tasks.push(task);
    }

    let (mut out_of, mut idle_rounds) = (None, 0);
    let (lower, upper, hardest) = loop {
        let (weakest, lower) = least(games.iter_mut().map(|game| game.standing().lower()));
        let (hardest, upper) = least(games.iter_mut().map(|game| game.standing().upper));
        progress.set((lower, upper));
        let is_refining = games[weakest].work() < SLIGHT_WORK && idle_rounds < MOST_IDLE_ROUNDS;
        let tolerance = if is_refining { FINE_TOLERANCE } else { TOLERANCE };
        if upper - lower <= tolerance || out_of.is_some() {
            break (lower, upper, hardest);
        }
        let game = &mut games[weakest];
        let before = game.standing().gap();
        out_of = game.play_round(budget).err();
        idle_rounds = if game.standing().gap() < before { 0 } else { idle_rounds + 1 };
    };

    let proven = upper - lower <= TOLERANCE;
    let stopped_by = out_of.filter(|_| !proven).map(|out_of| match out_of {
        OutOf::Budget => limits.reached(control),
        OutOf::Memory => Stop::Memory,
    });
    let weights = members[hardest].iter().copied().zip(games[hardest].standing().secrets.drain(..));
    let weights = weights.take(if upper < 1.0 { usize::MAX } else { MOST_ARBITRARY_SECRETS });
    let picker = Some(Secrets::new(shapes[hardest].1.group.clone(), weights));
    let mixes = (games.iter_mut().zip(tasks).zip(&shapes)).map(|((game, task), (board, found))| {
        Some(Mix::new(game.standing().play.take()?, task, found.group.clone(), board.clone()))
    });
    let mixes: Vec<Mix> = mixes.collect::<Option<_>>().unwrap_or_default();
    words.check()?;
    let solution = Solution {
        words: count,
        weight: 1.0,
        value: lower,
        lower,
        upper,
        proven,
        stopped_by,
        letter: mixes.last().and_then(Mix::likeliest_opening),
        nodes: games.iter().map(|game| game.nodes()).sum(),
        trees: Vec::new(),
    };
    let guesser = if limits.keeps_trees { mixes } else { Vec::new() };
    Ok((solution, Mixes { guesser, picker }))
}

/// The least of some chances, and its place; of equal ones, the last.
fn least(chances: impl Iterator<Item = f64>) -> (usize, f64) {
    chances.enumerate().fold((0, 1.0), |least, next| if next.1 <= least.1 { next } else { least })
}

//! Sums up the games of a bench.

use super::bench::{Clues, games_by_length};
use super::game::Game;
use crate::Result;
use crate::control::Control;
use crate::solver::Solver;
use crate::wordlist::WordList;

/// The games of one length. The `weighted` sums count each game by its secret's weight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    pub length: usize,
    pub games: u64,
    pub won: u64,
    pub guesses: u64,
    pub misses: u64,
    pub worst: u64,
    pub aided: u64,
    pub weight: f64,
    pub weighted_won: f64,
    pub weighted_guesses: f64,
    pub weighted_misses: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub by_length: Vec<Totals>,
    /// The secrets that cost most misses, then most guesses; offensive ones only if allowed.
    pub hardest: Vec<(String, Game)>,
}

/// Plays every secret, with the same results as `trace` on any number of threads.
pub fn play_all(
    solver: &Solver,
    secrets: &WordList,
    threads: usize,
    hardest: usize,
    clues: Option<Clues>,
    control: &Control,
) -> Result<Results> {
    let mut results = Results::default();
    let mut showable = Vec::new();
    for (length, games) in games_by_length(solver, secrets, clues, threads, control)? {
        let mut totals = Totals { length, ..Totals::default() };
        for ((entry, [weight, _]), game) in secrets.weighed(Some(length)).zip(games) {
            let won = game.is_won(solver.lives);
            totals.games += 1;
            totals.won += u64::from(won);
            totals.guesses += u64::from(game.guesses);
            totals.misses += u64::from(game.misses);
            totals.aided += u64::from(game.aided);
            totals.worst = totals.worst.max(u64::from(game.misses));
            totals.weight += weight;
            totals.weighted_won += weight * f64::from(won);
            totals.weighted_guesses += weight * f64::from(game.guesses);
            totals.weighted_misses += weight * f64::from(game.misses);
            if hardest > 0 && (solver.offensive || !entry.is_offensive()) {
                showable.push((entry.spelling, game));
            }
        }
        results.by_length.push(totals);
    }
    let rank = |&(word, game): &(_, Game)| (std::cmp::Reverse((game.misses, game.guesses)), word);
    if hardest < showable.len() {
        showable.select_nth_unstable_by_key(hardest, rank);
        showable.truncate(hardest);
    }
    showable.sort_unstable_by_key(rank);
    results.hardest = showable.into_iter().map(|(word, game)| (word.to_owned(), game)).collect();
    Ok(results)
}

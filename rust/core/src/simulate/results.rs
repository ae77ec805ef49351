//! The games of a bench, and the hardest of its secrets.

use std::cmp::Reverse;

use super::bench::{Settings, games_by_length};
use super::game::Game;
use crate::Result;
use crate::control::Control;
use crate::solver::Solver;
use crate::wordlist::WordList;

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// Each length's games, in the order of its entries.
    pub by_length: Vec<(usize, Vec<Game>)>,
    /// The secrets that cost most misses, then most guesses; offensive ones only if allowed.
    pub hardest: Vec<(String, Game)>,
}

/// Plays every secret, with the same results as `trace` on any number of threads.
pub fn play_all(
    solver: &Solver,
    secrets: &WordList,
    settings: Settings,
    hardest: usize,
    control: &Control,
) -> Result<Results> {
    let by_length = games_by_length(solver, secrets, settings, control)?;
    let mut showable = Vec::new();
    for (length, games) in by_length.iter().filter(|_| hardest > 0) {
        for (entry, &game) in secrets.entries(Some(*length)).zip(games) {
            if solver.offensive || !entry.is_offensive() {
                showable.push((entry.spelling, game));
            }
        }
    }
    let rank = |&(word, game): &(_, Game)| (Reverse((game.misses, game.guesses)), word);
    if hardest < showable.len() {
        showable.select_nth_unstable_by_key(hardest, rank);
        showable.truncate(hardest);
    }
    showable.sort_unstable_by_key(rank);
    let hardest = showable.into_iter().map(|(word, game)| (word.to_owned(), game)).collect();
    Ok(Results { by_length, hardest })
}

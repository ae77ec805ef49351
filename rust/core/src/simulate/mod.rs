//! Plays whole games: one with every step shown, or a list of them for their totals.

mod walk;
mod guesser;
mod field;
mod crowd;

pub use crowd::Crowd;
pub use guesser::Guesser;

use std::sync::Arc;

use crate::Result;
use crate::board::{Board, Status, lives_after};
use crate::control::Control;
use crate::solver::{Advice, Solver};
use crate::wordlist::WordList;

/// How one game went. Every game is played to its end, whatever the lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Letters until the secret was the only candidate; for an unlisted one or a phrase, all.
    pub guesses: u8,
    pub misses: u8,
    /// The letters that were played for a caller's rule without asking it.
    pub aided: u8,
    /// False if the secret holds a letter that the solver's alphabet lacks.
    pub complete: bool,
}

impl Game {
    pub fn is_won(self, lives: Option<u64>) -> bool {
        Status::of(self.complete, self.lives_left(lives)) == Status::Won
    }

    fn lives_left(self, lives: Option<u64>) -> Option<u64> {
        lives_after(lives, self.misses.into())
    }

    /// The game after one more letter, which is not counted once the secret is `known`.
    fn after(self, hit: bool, known: bool) -> Self {
        Self {
            guesses: self.guesses + u8::from(!known),
            misses: self.misses + u8::from(!hit),
            ..self
        }
    }
}

/// What each game's solver is told of its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    Category,
    Hint,
}

/// Whether the secret `key` is the only candidate, and no phrase.
fn is_known(solver: &Solver, advice: &Advice, key: &str) -> bool {
    advice.count() == 1 && !advice.board().is_phrase() && solver.words().find(key).is_some()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub letter: char,
    pub hit: bool,
    /// The pattern and the number of candidates after the guess.
    pub pattern: String,
    pub candidates: u128,
}

pub fn trace(solver: &Arc<Solver>, secret: &str, control: &Control) -> Result<(Vec<Step>, Game)> {
    let orthography = solver.words().orthography();
    let key = orthography.key(&orthography.spelling(secret)?);
    let (mut steps, mut game) = (Vec::new(), Game::default());
    let mut advice = solver.decide(Board::opening(&key), control)?;
    while let Some(letter) = advice.letter() {
        let hit = advice.board().is_hit(letter, &key);
        game = game.after(hit, is_known(solver, &advice, &key));
        advice = solver.decide(advice.board().after(letter, &key), control)?;
        steps.push(Step {
            letter,
            hit,
            pattern: advice.board().pattern().to_owned(),
            candidates: advice.count(),
        });
    }
    Ok((steps, Game { complete: advice.board().is_complete(), ..game }))
}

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
    for (length, games) in walk::games_by_length(solver, secrets, clues, threads, control)? {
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

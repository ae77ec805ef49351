//! A solver plays every secret of a list, on a pool of threads. Each game's outcome has its own
//! place, so the order of the work never shows.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rayon::Scope;

use super::by_board::{self, Move, Player, Secret};
use super::by_candidates::{self, Choices, ListedSecrets, Players};
use super::game::Game;
use crate::alphabet::Letter;
use crate::board::Board;
use crate::control::{Control, with_pool};
use crate::index::Group;
use crate::partition::Tally;
use crate::pattern::Positions;
use crate::search::Plan;
use crate::solver::Solver;
use crate::strategy::Strategy;
use crate::weights::Usage;
use crate::wordlist::WordList;
use crate::{Error, Result};

/// From this many candidates, a position is enough work to be worth a task of its own.
const GREEDY_TASK_SIZE: usize = 1000;
const SEARCHED_TASK_SIZE: usize = 30;

/// What each game's solver is told of its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    Category,
    Hint,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub clues: Option<Clues>,
    /// Whether a game that is lost goes on until its secret is found.
    pub play_on: bool,
    pub threads: usize,
}

/// Each length's games, in the order of its entries.
pub fn games_by_length(
    solver: &Solver,
    secrets: &WordList,
    Settings { clues, play_on, threads }: Settings,
    control: &Control,
) -> Result<Vec<(usize, Vec<Game>)>> {
    let places = |length| (length, vec![OnceLock::new(); secrets.bucket(length).len()]);
    let lengths: Vec<(usize, Vec<OnceLock<Game>>)> =
        secrets.lengths().into_iter().map(places).collect();
    let failure = OnceLock::new();
    let shared = &Arc::new(solver.clone());
    let play_all = || {
        rayon::scope(|scope| {
            for (length, games) in &lengths {
                let bench = Bench { solver: shared, games, play_on, control, failure: &failure };
                for group in secrets.groups(*length).values() {
                    bench.spawn(scope, move |scope| match clues {
                        None => bench.play(scope, group),
                        Some(clues) => bench.play_with_clues(scope, group, clues),
                    });
                }
            }
        });
    };
    with_pool(solver.threads_of(threads), play_all)?;
    if let Some(failure) = failure.into_inner() {
        return Err(failure);
    }
    let finished = |games: Vec<OnceLock<Game>>| {
        games.into_iter().map(OnceLock::into_inner).collect::<Option<_>>()
    };
    lengths
        .into_iter()
        .map(|(length, games)| Ok((length, finished(games).ok_or(Error::Stopped)?)))
        .collect()
}

/// What the tasks for one length share.
#[derive(Clone, Copy)]
struct Bench<'a> {
    solver: &'a Arc<Solver>,
    games: &'a [OnceLock<Game>],
    play_on: bool,
    control: &'a Control,
    /// The first error of any task, which ends the others.
    failure: &'a OnceLock<Error>,
}

impl<'a> Bench<'a> {
    fn is_over(self) -> bool {
        self.control.is_stopped() || self.failure.get().is_some()
    }

    fn stops_with(self, lives_left: Option<u64>) -> bool {
        !self.play_on && lives_left == Some(0)
    }

    fn spawn(self, scope: &Scope<'a>, task: impl FnOnce(&Scope<'a>) -> Result<()> + Send + 'a) {
        scope.spawn(move |scope| {
            if !self.is_over()
                && let Err(error) = task(scope)
            {
                self.failure.get_or_init(|| error);
            }
        });
    }

    fn record(self, place: usize, game: Game) {
        self.games[place].get_or_init(|| game);
    }

    /// Plays the secrets of one shape: by their candidates where that can be done, else by board.
    fn play(self, scope: &Scope<'a>, secrets: &Arc<Group>) -> Result<()> {
        let words = self.solver.words();
        words.make_room(secrets.length)?;
        let needs_boards = self.solver.prior.unknown > 0.0
            || Board::opening(&secrets.shape).is_phrase()
            || matches!(self.solver.strategy, Strategy::Custom(_));
        let group = words.groups(secrets.length).get(&secrets.shape).filter(|_| !needs_boards);
        let (mut listed, mut others) = (Vec::new(), Vec::new());
        for secret in 0..secrets.size() as u32 {
            let word = match group {
                Some(group) if Arc::ptr_eq(group, secrets) => Some(secret),
                Some(group) => group.find(&secrets.key(secret)),
                None => None,
            };
            match word {
                Some(word) => listed.push((word, secrets.place(secret))),
                None => others.push(Secret::new(secrets.key(secret), secrets.place(secret), words)),
            }
        }
        if let Some(group) = group {
            let listed = ListedSecrets::new(group.clone(), listed);
            self.spawn_listed(scope, listed.opening(), listed);
        }
        if others.is_empty() {
            return Ok(());
        }
        let mut player = SolverOnBoards { bench: self, scope, solver: self.solver.clone() };
        by_board::Position::opening(others).play(&mut player)
    }

    /// Secrets with the same clue share a solver, and their work.
    fn play_with_clues(self, scope: &Scope<'a>, secrets: &'a Group, clues: Clues) -> Result<()> {
        let mut by_clue = BTreeMap::<&str, Vec<Secret>>::new();
        for word in 0..secrets.size() as u32 {
            let clue = match clues {
                Clues::Category => secrets.entry(word).categories().next().unwrap_or_default(),
                Clues::Hint => secrets.entry(word).hint,
            };
            let secret = Secret::new(secrets.key(word), secrets.place(word), self.solver.words());
            by_clue.entry(clue).or_default().push(secret);
        }
        for (clue, secrets) in by_clue {
            self.spawn(scope, move |scope| {
                let solver = Arc::new(self.solver.told(clue)?);
                let mut player = SolverOnBoards { bench: self, scope, solver };
                by_board::Position::opening(secrets).play(&mut player)
            });
        }
        Ok(())
    }

    fn spawn_listed(self, scope: &Scope<'a>, at: by_candidates::Position, secrets: ListedSecrets) {
        self.spawn(scope, move |scope| {
            let group = &*secrets.group;
            let tally = Tally::new(group, Positions::ALL);
            let mut player = SolverOnCandidates { bench: self, scope, group, tally, finished: 0 };
            secrets.play(&at, &mut player, &());
            self.control.advance(player.finished);
            Ok(())
        });
    }
}

/// The solver as a player on boards. Each board is a task of its own.
struct SolverOnBoards<'a, 'task> {
    bench: Bench<'a>,
    scope: &'task Scope<'a>,
    /// Under the secrets' clue, if they have one.
    solver: Arc<Solver>,
}

impl Player for SolverOnBoards<'_, '_> {
    fn choose(&mut self, board: &Board) -> Result<Option<Move>> {
        if self.bench.stops_with(board.lives_left(self.solver.lives)) {
            return Ok(None);
        }
        Ok(Move::advised(&self.solver.decide(board.clone(), self.bench.control)?))
    }

    fn finish(&mut self, secrets: &[Secret], game: Game) {
        self.bench.control.advance(secrets.len() as u64);
        secrets.iter().for_each(|secret| self.bench.record(secret.place, game));
    }

    fn play_on(&mut self, position: by_board::Position) -> Result<()> {
        let (bench, solver) = (self.bench, self.solver.clone());
        bench.spawn(self.scope, move |scope| {
            position.play(&mut SolverOnBoards { bench, scope, solver })
        });
        Ok(())
    }
}

/// The solver as a player on candidates. It chooses the letters that it would on their boards.
struct SolverOnCandidates<'a, 'task> {
    bench: Bench<'a>,
    scope: &'task Scope<'a>,
    group: &'task Group,
    tally: Tally<'task>,
    /// The games that this task has finished.
    finished: u64,
}

impl SolverOnCandidates<'_, '_> {
    fn letter(&mut self, position: &by_candidates::Position) -> Option<Letter> {
        let (Bench { solver, control, .. }, group) = (self.bench, self.group);
        let by_candidates::Position { words, unguessed, so_far } = position;
        let weights = &solver.words().weights_among(group, Usage::Secret, || words.to_vec());
        match solver.strategy {
            Strategy::Greedy(rule) => rule.choose(self.tally.odds(words, weights, *unguessed)),
            Strategy::Searched(goal) => {
                let is_blank = group.letters(words[0]).iter().map(|&held| unguessed.contains(held));
                let blanks =
                    Positions(is_blank.fold(0, |bits, blank| bits << 1 | u64::from(blank)));
                let (lives_left, effort) = (so_far.lives_left(solver.lives), solver.effort);
                let plan =
                    Plan { group, words, blanks, weights, goal, lives_left, effort, control };
                plan.choose(false).0
            }
            Strategy::Custom(_) => unreachable!("a custom strategy plays on boards"),
        }
    }
}

impl Players for SolverOnCandidates<'_, '_> {
    /// There is only the solver.
    type Who = ();

    fn choose(&mut self, position: &by_candidates::Position, _: &()) -> Choices<()> {
        match self.letter(position) {
            Some(letter) if !self.bench.is_over() => Choices::from_buf([(letter, ())]),
            _ => Choices::new(),
        }
    }

    fn finish(&mut self, place: usize, game: Game, _: &()) {
        self.bench.record(place, game);
        self.finished += 1;
    }

    fn play_on(&mut self, secrets: &ListedSecrets, position: by_candidates::Position, _: &()) {
        if self.bench.stops_with(position.so_far.lives_left(self.bench.solver.lives)) {
            return secrets.stop(&position, self, &());
        }
        let task_size = match self.bench.solver.strategy {
            Strategy::Greedy(_) => GREEDY_TASK_SIZE,
            _ => SEARCHED_TASK_SIZE,
        };
        if position.words.len() >= task_size {
            self.bench.spawn_listed(self.scope, position, secrets.clone());
        } else {
            secrets.play(&position, self, &());
        }
    }
}

//! Games that share a board share the work: the decision tree is walked once, its branches in
//! parallel. Each game's result has its own place, so the order of the work never shows.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rayon::Scope;

use super::{Game, is_known};
use crate::alphabet::{Letter, LetterSet};
use crate::board::Board;
use crate::control::Control;
use crate::partition::Tally;
use crate::search::Plan;
use crate::solver::Solver;
use crate::strategy::Strategy;
use crate::wordlist::{Group, Usage, WordList};
use crate::{Error, Result};

/// Each length's games, in the order of its entries.
pub fn games_by_length(
    solver: &Solver,
    secrets: &WordList,
    threads: usize,
    control: &Control,
) -> Result<Vec<(usize, Vec<Game>)>> {
    let places = |length| (length, vec![OnceLock::new(); secrets.shelf(length).len()]);
    let lengths: Vec<(usize, Vec<OnceLock<Game>>)> =
        secrets.lengths().into_iter().map(places).collect();
    let failure = OnceLock::new();
    // A caller's rule may keep state, and should see the boards one at a time.
    let threads = if matches!(solver.strategy, Strategy::Custom(_)) { 1 } else { threads };
    // A pool of our own, gone when we return: a child forked from a process with a live pool hangs.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let walk_all = |pool: &rayon::ThreadPool| {
        pool.scope(|scope| {
            for (length, games) in &lengths {
                let walk = Walk { solver, games, control, failure: &failure };
                for group in secrets.groups(*length).values() {
                    scope.spawn(move |scope| walk.start(scope, group));
                }
            }
        });
    };
    pool.build_scoped(rayon::ThreadBuilder::run, walk_all)
        .map_err(|error| Error::Setting(format!("cannot start {threads} threads: {error}")))?;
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

/// The games of one length.
#[derive(Clone, Copy)]
struct Walk<'a> {
    solver: &'a Solver,
    games: &'a [OnceLock<Game>],
    control: &'a Control,
    failure: &'a OnceLock<Error>,
}

/// A secret's key, and its place among the games.
type Secret = (String, usize);

impl<'a> Walk<'a> {
    fn is_over(self) -> bool {
        self.control.is_stopped() || self.failure.get().is_some()
    }

    fn record(self, place: usize, game: Game) {
        self.games[place].get_or_init(|| game);
    }

    fn start(self, scope: &Scope<'a>, secrets: &'a Group) {
        let board = Board::opening(&secrets.shape);
        let is_plain = self.solver.unknown == 0.0
            && !board.is_phrase()
            && !matches!(self.solver.strategy, Strategy::Custom(_));
        let listed = self
            .solver
            .words
            .groups(secrets.shape.chars().count())
            .get(&secrets.shape)
            .filter(|_| is_plain);
        let mut places = vec![None; listed.map_or(0, |group| group.size())];
        let mut others = Vec::new();
        for secret in 0..secrets.size() as u32 {
            let word = listed.and_then(|group| {
                if std::ptr::eq(&**group, secrets) {
                    Some(secret)
                } else {
                    group.find(&secrets.key(secret))
                }
            });
            match word {
                Some(word) => places[word as usize] = Some(secrets.place(secret) as u32),
                None => others.push((secrets.key(secret), secrets.place(secret))),
            }
        }
        if let Some(group) = listed {
            let words = (0..group.size() as u32).collect();
            ListedWalk { walk: self, group, places: places.into() }.spawn(
                scope,
                words,
                self.solver.words.alphabet().all(),
                Game::default(),
            );
        }
        if !others.is_empty() {
            self.by_boards(scope, board, others, Game::default());
        }
    }

    /// Plays any secrets with any solver, by asking it about each board.
    fn by_boards(self, scope: &Scope<'a>, board: Board, secrets: Vec<Secret>, so_far: Game) {
        if self.is_over() {
            return;
        }
        let advice = match self.solver.decide(board, self.control) {
            Ok(advice) => advice,
            Err(error) => return drop(self.failure.set(error)),
        };
        let Some(letter) = advice.letter() else {
            self.control.advance(secrets.len() as u64);
            let game = Game { complete: advice.board().is_complete(), ..so_far };
            return secrets.into_iter().for_each(|(_, place)| self.record(place, game));
        };
        let mut branches = BTreeMap::<_, Vec<Secret>>::new();
        for secret in secrets {
            let answer: Vec<bool> = secret.0.chars().map(|c| c == letter).collect();
            branches
                .entry((answer, is_known(self.solver, &advice, &secret.0)))
                .or_default()
                .push(secret);
        }
        for ((answer, known), secrets) in branches {
            let (board, game) = (
                advice.board().after(letter, &secrets[0].0),
                so_far.after(answer.contains(&true), known),
            );
            scope.spawn(move |scope| self.by_boards(scope, board, secrets, game));
        }
    }
}

/// The fast way, for secrets that are sure to be listed: a position is just its candidates, and a
/// game is decided once it has only one.
#[derive(Clone)]
struct ListedWalk<'a> {
    walk: Walk<'a>,
    group: &'a Group,
    /// By word: its place among the games, if it is a secret.
    places: std::sync::Arc<[Option<u32>]>,
}

impl<'a> ListedWalk<'a> {
    fn spawn(&self, scope: &Scope<'a>, words: Vec<u32>, unguessed: LetterSet, so_far: Game) {
        let this = self.clone();
        scope.spawn(move |scope| {
            let mut tally = Tally::new(this.group, this.group.weights(Usage::Secret));
            this.walk.control.advance(this.descend(scope, &mut tally, &words, unguessed, so_far));
        });
    }

    /// Returns how many games it finished itself.
    fn descend(
        &self,
        scope: &Scope<'a>,
        tally: &mut Tally,
        words: &[u32],
        unguessed: LetterSet,
        so_far: Game,
    ) -> u64 {
        let Some(place) = words.iter().find_map(|&word| self.places[word as usize]) else {
            return 0;
        };
        if words.len() == 1 {
            self.walk.record(place as usize, Game { complete: true, ..so_far });
            return 1;
        }
        let Some(letter) =
            self.choose(tally, words, unguessed, so_far).filter(|_| !self.walk.is_over())
        else {
            return 0;
        };
        // A branch goes to the pool if it is work enough to repay that.
        let worth_sharing =
            if matches!(self.walk.solver.strategy, Strategy::Greedy(_)) { 1000 } else { 30 };
        let mut finished = 0;
        for (answer, words) in self.group.split(words, letter) {
            let (unguessed, game) =
                (unguessed.without(letter), so_far.after(answer.count() > 0, false));
            if words.len() >= worth_sharing {
                self.spawn(scope, words, unguessed, game);
            } else {
                finished += self.descend(scope, tally, &words, unguessed, game);
            }
        }
        finished
    }

    fn choose(
        &self,
        tally: &mut Tally,
        words: &[u32],
        unguessed: LetterSet,
        so_far: Game,
    ) -> Option<Letter> {
        let Walk { solver, control, .. } = self.walk;
        match solver.strategy {
            Strategy::Greedy(rule) => {
                rule.choose(tally.odds(words, unguessed)).map(|odds| odds.letter)
            }
            Strategy::Searched(goal) => {
                let lives_left =
                    solver.lives.map(|lives| lives.saturating_sub(u64::from(so_far.misses)));
                Plan {
                    group: self.group,
                    words,
                    unguessed,
                    goal,
                    lives_left,
                    effort: solver.effort,
                    control,
                }
                .choose(false)
                .0
            }
            Strategy::Custom(_) => None,
        }
    }
}

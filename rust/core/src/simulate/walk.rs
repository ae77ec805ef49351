//! Games that share a board share the work: the decision tree is walked once, its branches in
//! parallel. Each game's result has its own place, so the order of the work never shows.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rayon::Scope;

use super::{Clues, Game, is_known};
use crate::alphabet::{Letter, LetterSet};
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

/// Each length's games, in the order of its entries.
pub fn games_by_length(
    solver: &Solver,
    secrets: &WordList,
    clues: Option<Clues>,
    threads: usize,
    control: &Control,
) -> Result<Vec<(usize, Vec<Game>)>> {
    let places = |length| (length, vec![OnceLock::new(); secrets.shelf(length).len()]);
    let lengths: Vec<(usize, Vec<OnceLock<Game>>)> =
        secrets.lengths().into_iter().map(places).collect();
    let failure = OnceLock::new();
    let shared = &Arc::new(solver.clone());
    let walk_all = || {
        rayon::scope(|scope| {
            for (length, games) in &lengths {
                let walk = Walk { solver: shared, games, control, failure: &failure };
                for group in secrets.groups(*length).values() {
                    scope.spawn(move |scope| match clues {
                        None => walk.start(scope, group),
                        Some(clues) => walk.start_told(scope, group, clues),
                    });
                }
            }
        });
    };
    with_pool(solver.threads_of(threads), walk_all)?;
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
    solver: &'a Arc<Solver>,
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
        if let Err(error) = self.solver.words().make_room(secrets.length) {
            return drop(self.failure.set(error));
        }
        let board = Board::opening(&secrets.shape);
        let is_plain = self.solver.prior.unknown == 0.0
            && !board.is_phrase()
            && !matches!(self.solver.strategy, Strategy::Custom(_));
        let listed =
            self.solver.words().groups(secrets.length).get(&secrets.shape).filter(|_| is_plain);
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
                self.solver.words().alphabet().all(),
                Game::default(),
            );
        }
        if !others.is_empty() {
            self.by_boards(scope, self.solver.clone(), board, others, Game::default());
        }
    }

    /// Secrets with the same clue share a solver, and their work.
    fn start_told(self, scope: &Scope<'a>, secrets: &'a Group, clues: Clues) {
        let mut by_clue = BTreeMap::<&str, Vec<Secret>>::new();
        for secret in 0..secrets.size() as u32 {
            let clue = match clues {
                Clues::Category => secrets.entry(secret).categories().next().unwrap_or_default(),
                Clues::Hint => secrets.entry(secret).hint,
            };
            by_clue.entry(clue).or_default().push((secrets.key(secret), secrets.place(secret)));
        }
        for (clue, alike) in by_clue {
            scope.spawn(move |scope| match (!self.is_over()).then(|| self.solver.told(clue)) {
                Some(Ok(solver)) => {
                    let board = Board::opening(&secrets.shape);
                    self.by_boards(scope, Arc::new(solver), board, alike, Game::default());
                }
                Some(Err(error)) => drop(self.failure.set(error)),
                None => {}
            });
        }
    }

    /// Plays any secrets with any solver, by asking it about each board.
    fn by_boards(
        self,
        scope: &Scope<'a>,
        solver: Arc<Solver>,
        board: Board,
        secrets: Vec<Secret>,
        so_far: Game,
    ) {
        if self.is_over() {
            return;
        }
        let advice = match solver.decide(board, self.control) {
            Ok(advice) => advice,
            Err(error) => return drop(self.failure.set(error)),
        };
        let Some(letter) = advice.letter() else {
            self.control.advance(secrets.len() as u64);
            let game = Game { complete: advice.board().is_complete(), ..so_far };
            return secrets.into_iter().for_each(|(_, place)| self.record(place, game));
        };
        let so_far = Game { aided: so_far.aided + u8::from(advice.is_aided()), ..so_far };
        let mut branches = BTreeMap::<_, Vec<Secret>>::new();
        for secret in secrets {
            let answer: Vec<bool> = secret.0.chars().map(|c| c == letter).collect();
            branches
                .entry((answer, is_known(&solver, &advice, &secret.0)))
                .or_default()
                .push(secret);
        }
        for ((answer, known), secrets) in branches {
            let (board, game) = (
                advice.board().after(letter, &secrets[0].0),
                so_far.after(answer.contains(&true), known),
            );
            let solver = solver.clone();
            scope.spawn(move |scope| self.by_boards(scope, solver, board, secrets, game));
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
    places: Arc<[Option<u32>]>,
}

impl<'a> ListedWalk<'a> {
    fn spawn(&self, scope: &Scope<'a>, words: Vec<u32>, unguessed: LetterSet, so_far: Game) {
        let this = self.clone();
        scope.spawn(move |scope| {
            let mut tally = Tally::new(this.group, Positions::ALL);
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
        for (answer, words) in self.group.split(words, letter, Positions::ALL) {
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
        let weights = &solver.words().weights_among(self.group, Usage::Secret, || words.to_vec());
        match solver.strategy {
            Strategy::Greedy(rule) => rule.choose(tally.odds(words, weights, unguessed)),
            Strategy::Searched(goal) => {
                let spelt = self.group.letters(words[0]).iter();
                let blanks =
                    spelt.fold(0, |bits, &held| bits << 1 | u64::from(unguessed.contains(held)));
                Plan {
                    group: self.group,
                    words,
                    blanks: Positions(blanks),
                    weights,
                    goal,
                    lives_left: so_far.lives_left(solver.lives),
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

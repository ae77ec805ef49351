//! Runs passes of the search: owns the table, grows it, and starts the threads.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::mask::Mask;
use super::moves::Move;
use super::problem::{Problem, Task, Word};
use super::searcher::Searcher;
use super::shared::{Budget, Counts, Halt, Shared};
use super::table::{Bounds, TranspositionTable};
use super::tree::Branch;
use super::{Cost, Lives, Width};
use crate::alphabet::Letter;

/// The table grows by this factor whenever it is half full.
const GROWTH: usize = 4;

/// One search of the root.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub lives: Lives,
    pub width: Width,
    pub cutoff: Cost,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Findings {
    /// The best opening known, and what it costs. A pass that is stopped may have one too.
    pub best: Option<(Cost, Letter)>,
    /// If the pass left nothing out, a lower bound: the cost itself, or at least the cutoff.
    pub lower: Option<Cost>,
    pub finished: bool,
}

/// An engine, whatever the size of its alphabet.
pub trait Search {
    fn pass(&mut self, pass: Pass, budget: Budget) -> Findings;
    /// The first letter that `achieves` the pass, of those that win a tie against `letter`: the
    /// likelier hits, and then by alphabet.
    fn preferred_to(&mut self, letter: Letter, pass: Pass, budget: Budget) -> Option<Letter>;
    /// Whether opening with `letter` is shown to cost less than the cutoff.
    fn achieves(&mut self, letter: Letter, pass: Pass, budget: Budget) -> bool;
    /// The best strategy known, if it costs less than the cutoff; else a poor one. It starts
    /// with `opening`, if given.
    fn strategy(&mut self, opening: Option<Letter>, pass: Pass, budget: Budget) -> Option<Branch>;
    fn work(&self) -> u64;
    fn nodes(&self) -> u64;
}

/// A search whose tables never take more than `memory` bytes together.
pub fn search<'a>(task: Task<'a>, threads: usize, memory: usize) -> Box<dyn Search + 'a> {
    let letters = task.open_letters();
    if letters.len() <= u32::BITS as usize {
        Box::new(Engine::<u32>::new(task, letters, threads, memory))
    } else {
        Box::new(Engine::<u128>::new(task, letters, threads, memory))
    }
}

pub struct Engine<'a, M> {
    task: Task<'a>,
    pub problem: Problem<M>,
    table: TranspositionTable<M>,
    /// The sizes that the table may still grow to, largest first.
    sizes: Vec<usize>,
    threads: usize,
    totals: Counts<AtomicU64>,
}

impl<'a, M: Mask> Engine<'a, M> {
    pub fn new(task: Task<'a>, letters: Vec<Letter>, threads: usize, memory: usize) -> Self {
        // While it grows, the old table and the new one both count.
        let largest = memory / (GROWTH + 1) * GROWTH;
        let smaller = |&size: &usize| {
            Some(size / GROWTH).filter(|&size| size >= 32 * (task.words.len() + 32))
        };
        let mut sizes: Vec<usize> = std::iter::successors(Some(largest), smaller).collect();
        let table = TranspositionTable::new(sizes.pop().unwrap_or(largest));
        Self {
            task,
            problem: Problem::new(task, letters),
            table,
            sizes,
            threads: threads.max(1),
            totals: Counts::default(),
        }
    }

    /// Runs `job` on each of `threads` threads until one of them is done. When the table is full
    /// it grows and the job starts again, which costs little since the table keeps the work.
    pub fn run<T: Send>(
        &mut self,
        threads: usize,
        width: Width,
        budget: Budget,
        job: impl Fn(&mut Searcher<M>) -> Result<T, Halt> + Sync,
    ) -> Option<T> {
        while self.work() < budget.work && !budget.is_cancelled() {
            let shared = Shared::new(&self.table, self.can_grow(), threads, budget, &self.totals);
            let results = on_threads(threads, || {
                let mut searcher = Searcher::new(&self.problem, &shared, width);
                let result = job(&mut searcher).inspect(|_| shared.announce_answer());
                // Only the counts matter now.
                let _ = searcher.poll();
                result
            });
            let is_full = results.iter().any(|result| matches!(result, Err(Halt::TableFull)));
            match results.into_iter().find_map(Result::ok) {
                None if is_full => self.grow(budget),
                answer => return answer,
            }
        }
        None
    }

    /// Starts afresh on other weights for `all` the task's words, in a table of the same size.
    pub fn reweigh(&mut self, all: &[Word<M>], weights: &[Cost]) {
        self.problem.reweigh(all, weights);
        self.table.clear();
        *self.totals.entries.get_mut() = 0;
    }

    /// Counts work that was done outside the search.
    pub fn charge(&mut self, work: u64) {
        *self.totals.work.get_mut() += work;
    }

    /// Whether the memory cap allows a larger table.
    pub fn can_grow(&self) -> bool {
        !self.sizes.is_empty()
    }

    pub fn grow(&mut self, budget: Budget) {
        match self.sizes.pop().and_then(|size| self.table.grown(size, || !budget.is_cancelled())) {
            Some(table) => self.table = table,
            None => self.sizes.clear(),
        }
    }

    /// Every letter of the root, with no bound on its cost.
    fn root_moves(&self) -> impl Iterator<Item = Move> {
        let root = self.problem.root(0);
        root.open.letters().map(move |letter| {
            let holders = root.words.iter().filter(|word| word.letters.has(letter));
            Move { letter, hit: holders.map(|&word| self.problem.weight(word)).sum(), floor: 0 }
        })
    }

    fn letter(&self, number: u8) -> Letter {
        self.problem.letters[usize::from(number)]
    }
}

/// Runs `work` on this thread and on others. One that the system refuses is one helper less.
fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work();
        let joined = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(own).chain(joined).collect()
    })
}

impl<M: Mask> Search for Engine<'_, M> {
    fn pass(&mut self, pass: Pass, budget: Budget) -> Findings {
        if self.problem.root(0).words.len() == 1 {
            return Findings { best: None, lower: Some(0), finished: true };
        }
        let found = Mutex::new(Vec::new());
        let threads = if pass.width == 1 { 1 } else { self.threads };
        let answer = self.run(threads, pass.width, budget, |searcher| {
            let mut bounds = Bounds::at_least(0);
            let searched =
                searcher.tighten(searcher.problem.root(pass.lives), pass.cutoff, &mut bounds);
            if let (Some(letter), Ok(mut found)) = (bounds.letter, found.lock()) {
                found.push((bounds.upper, letter));
            }
            searched.map(|()| (searcher.shortcuts == 0).then_some(bounds.lower))
        });
        let best = found.into_inner().unwrap_or_default().into_iter().min();
        let best = best.map(|(cost, letter)| (cost, self.letter(letter)));
        Findings { best, lower: answer.flatten(), finished: answer.is_some() }
    }

    fn preferred_to(&mut self, letter: Letter, pass: Pass, budget: Budget) -> Option<Letter> {
        let mut moves: Vec<Move> = self.root_moves().collect();
        moves.sort_by_key(|choice| std::cmp::Reverse(choice.hit));
        let letters: Vec<Letter> = moves.iter().map(|choice| self.letter(choice.letter)).collect();
        letters
            .into_iter()
            .take_while(|&other| other != letter)
            .find(|&other| self.achieves(other, pass, budget))
    }

    fn achieves(&mut self, letter: Letter, pass: Pass, budget: Budget) -> bool {
        let Some(choice) = self.root_moves().find(|choice| self.letter(choice.letter) == letter)
        else {
            return false;
        };
        let cost = self.run(self.threads, pass.width, budget, |searcher| {
            let root = searcher.problem.root(pass.lives);
            searcher.with_frame(|searcher, frame| {
                searcher.move_cost(root, choice, pass.cutoff, None, frame)
            })
        });
        cost.is_some_and(|cost| cost < pass.cutoff)
    }

    fn strategy(&mut self, opening: Option<Letter>, pass: Pass, budget: Budget) -> Option<Branch> {
        let words = self.task.words;
        let opening = self
            .problem
            .letters
            .iter()
            .position(|&letter| Some(letter) == opening)
            .map(|number| number as u8);
        self.run(1, pass.width, budget, |searcher| {
            searcher.strategy(searcher.problem.root(pass.lives), opening, pass.cutoff, words)
        })
    }

    fn work(&self) -> u64 {
        self.totals.work.load(Relaxed)
    }

    fn nodes(&self) -> u64 {
        self.totals.nodes.load(Relaxed)
    }
}

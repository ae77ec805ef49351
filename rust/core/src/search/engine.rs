//! Runs passes of the search: owns the table, grows it, starts the threads and stops them.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::mask::Mask;
use super::node::Searcher;
use super::problem::{Problem, Task};
use super::table::{Key, Table};
use super::tree::Branch;
use super::{Cost, Lives, Width};
use crate::alphabet::Letter;
use crate::control::Control;

/// The table grows by this factor whenever it is half full.
const GROWTH: usize = 4;
const CLAIM_SLOTS: usize = 1 << 10;

/// When to give up.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// Counted from the engine's start.
    pub work: u64,
    pub deadline: Option<Instant>,
    pub control: Option<&'a Control>,
    /// Where to count the positions searched.
    pub nodes: Option<&'a Control>,
}

impl Budget<'_> {
    pub const NONE: Self = Self { work: u64::MAX, deadline: None, control: None, nodes: None };

    fn is_cancelled(&self) -> bool {
        self.control.is_some_and(Control::is_stopped)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    OutOfBudget,
    TableFull,
    /// Another thread has the answer.
    Answered,
}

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
    /// What opening with `letter` costs, or at least the cutoff; none if the budget runs out.
    fn letter_cost(&mut self, letter: Letter, pass: Pass, budget: Budget) -> Option<Cost>;
    /// The best strategy known, if it costs less than the cutoff; else a poor one.
    fn strategy(&mut self, pass: Pass, budget: Budget) -> Option<Branch>;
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

#[derive(Default)]
struct Counters {
    work: AtomicU64,
    nodes: AtomicU64,
    entries: AtomicU64,
}

/// What the threads of one pass have in common.
pub struct Shared<'a, M> {
    pub table: &'a Table<M>,
    pub threads: usize,
    budget: Budget<'a>,
    counters: &'a Counters,
    /// The number of entries at which the table should grow.
    crowded: u64,
    answered: AtomicBool,
    claims: Vec<AtomicU64>,
}

/// A thread's word that it is trying one letter of one position, until this is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl<'a, M: Mask> Shared<'a, M> {
    /// Takes a thread's latest counts, and tells it whether to go on.
    pub fn poll(&self, work: u64, nodes: u64, entries: u64) -> Result<(), Halt> {
        let work = self.counters.work.fetch_add(work, Relaxed) + work;
        let entries = self.counters.entries.fetch_add(entries, Relaxed) + entries;
        self.counters.nodes.fetch_add(nodes, Relaxed);
        self.budget.nodes.inspect(|control| control.advance(nodes));
        if self.answered.load(Relaxed) {
            Err(Halt::Answered)
        } else if work >= self.budget.work || self.budget.is_cancelled() {
            Err(Halt::OutOfBudget)
        } else if entries >= self.crowded {
            Err(Halt::TableFull)
        } else {
            Ok(())
        }
    }

    /// None if another thread is at it. A false alarm only changes the order of the work.
    pub fn claim(&self, position: Key, letter: u8) -> Option<Claim<'_>> {
        let slot = &self.claims
            [(position.hash() as usize).wrapping_add(usize::from(letter) * 8) % CLAIM_SLOTS];
        (slot.swap(1, Relaxed) == 0).then(|| Claim(slot))
    }
}

struct Engine<'a, M> {
    task: Task<'a>,
    problem: Problem<M>,
    table: Table<M>,
    /// The sizes that the table may still grow to, largest first.
    sizes: Vec<usize>,
    threads: usize,
    counters: Counters,
}

impl<'a, M: Mask> Engine<'a, M> {
    fn new(task: Task<'a>, letters: Vec<Letter>, threads: usize, memory: usize) -> Self {
        // While it grows, the old table and the new one both count.
        let largest = memory / (GROWTH + 1) * GROWTH;
        let smaller = |&size: &usize| {
            Some(size / GROWTH).filter(|&size| size >= 32 * (task.words.len() + 32))
        };
        let mut sizes: Vec<usize> = std::iter::successors(Some(largest), smaller).collect();
        let table = Table::new(sizes.pop().unwrap_or(largest));
        Self {
            task,
            problem: Problem::new(task, letters),
            table,
            sizes,
            threads,
            counters: Counters::default(),
        }
    }

    /// Runs `job` on `threads` threads, which share out the work through the table, until one is done.
    fn run<T: Send>(
        &mut self,
        threads: usize,
        width: Width,
        budget: Budget,
        job: impl Fn(&mut Searcher<M>, &Problem<M>) -> Result<T, Halt> + Sync,
    ) -> Option<T> {
        loop {
            let shared = Shared {
                table: &self.table,
                threads,
                budget,
                counters: &self.counters,
                crowded: if self.sizes.is_empty() { u64::MAX } else { self.table.capacity() / 2 },
                answered: AtomicBool::new(false),
                claims: (0..if threads > 1 { CLAIM_SLOTS } else { 0 })
                    .map(|_| AtomicU64::new(0))
                    .collect(),
            };
            let problem = &self.problem;
            let work = || {
                let mut searcher = Searcher::new(problem, &shared, width);
                let result = job(&mut searcher, problem);
                shared.answered.fetch_or(result.is_ok(), Relaxed);
                // Only the counts matter now.
                let _ = searcher.poll();
                result
            };
            let results: Vec<_> = std::thread::scope(|scope| {
                // A thread that the system refuses is one helper less.
                let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
                let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
                let own = work();
                let joined = helpers.into_iter().map(|helper| {
                    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                });
                std::iter::once(own).chain(joined).collect()
            });
            let is_full = results.iter().any(|result| matches!(result, Err(Halt::TableFull)));
            match results.into_iter().find_map(Result::ok) {
                None if is_full => self.grow(budget),
                answer => return answer,
            }
        }
    }

    fn grow(&mut self, budget: Budget) {
        let go_on = || !budget.is_cancelled();
        match self.sizes.pop().and_then(|size| self.table.grown(size, go_on)) {
            Some(table) => self.table = table,
            None => self.sizes.clear(),
        }
    }
}

impl<M: Mask> Search for Engine<'_, M> {
    fn pass(&mut self, pass: Pass, budget: Budget) -> Findings {
        if self.task.words.len() == 1 {
            return Findings { best: None, lower: Some(0), finished: true };
        }
        let best = std::sync::Mutex::new(None);
        let threads = if pass.width == 1 { 1 } else { self.threads };
        let answer = self.run(threads, pass.width, budget, |searcher, problem| {
            let root = problem.root();
            let bounds = searcher.bounds(root, root.stake(pass.lives), pass.cutoff);
            let found = bounds.map_or(searcher.root_best, |bounds| {
                bounds.letter.map(|letter| (bounds.upper, letter))
            });
            let mut best = best.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
            *best = best.into_iter().chain(found).min();
            bounds.map(|bounds| (searcher.shortcuts == 0).then_some(bounds.lower))
        });
        let best = best.into_inner().unwrap_or_default();
        let best = best
            .map(|(cost, letter): (Cost, u8)| (cost, self.problem.letters[usize::from(letter)]));
        Findings { best, lower: answer.flatten(), finished: answer.is_some() }
    }

    fn letter_cost(&mut self, letter: Letter, pass: Pass, budget: Budget) -> Option<Cost> {
        let number = self.problem.letters.iter().position(|&open| open == letter)? as u8;
        self.run(1, pass.width, budget, |searcher, problem| {
            searcher.letter_cost(problem.root(), pass.lives, number, pass.cutoff)
        })
    }

    fn strategy(&mut self, pass: Pass, budget: Budget) -> Option<Branch> {
        let words = self.task.words;
        self.run(1, pass.width, budget, |searcher, problem| {
            searcher.strategy(problem.root(), pass.lives, pass.cutoff, words)
        })
    }

    fn work(&self) -> u64 {
        self.counters.work.load(Relaxed)
    }

    fn nodes(&self) -> u64 {
        self.counters.nodes.load(Relaxed)
    }
}

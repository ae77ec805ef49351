//! What the threads of one pass have in common. They all search the same root, and share out the
//! work by leaving alone the letters that another has claimed.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::mask::Mask;
use super::table::{Key, TranspositionTable};
use crate::control::Control;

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

    pub fn is_cancelled(&self) -> bool {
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts<T = u64> {
    pub work: T,
    pub nodes: T,
    /// Positions new to the table.
    pub entries: T,
}

pub struct Shared<'a, M> {
    pub table: &'a TranspositionTable<M>,
    pub threads: usize,
    budget: Budget<'a>,
    totals: &'a Counts<AtomicU64>,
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
    pub fn new(
        table: &'a TranspositionTable<M>,
        can_grow: bool,
        threads: usize,
        budget: Budget<'a>,
        totals: &'a Counts<AtomicU64>,
    ) -> Self {
        let crowded = if can_grow { table.capacity() / 2 } else { u64::MAX };
        let claims = (0..(threads - 1) << 12).map(|_| AtomicU64::new(0)).collect();
        Self { table, threads, budget, totals, crowded, answered: AtomicBool::new(false), claims }
    }

    /// Takes a thread's latest counts, and tells it whether to go on.
    pub fn poll(&self, counts: Counts) -> Result<(), Halt> {
        let work = self.totals.work.fetch_add(counts.work, Relaxed) + counts.work;
        let entries = self.totals.entries.fetch_add(counts.entries, Relaxed) + counts.entries;
        self.totals.nodes.fetch_add(counts.nodes, Relaxed);
        self.budget.nodes.inspect(|control| control.advance(counts.nodes));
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

    pub fn announce_answer(&self) {
        self.answered.store(true, Relaxed);
    }

    /// None if another thread is at it. A false alarm only changes the order of the work.
    pub fn claim(&self, position: Key, letter: u8) -> Option<Claim<'_>> {
        let slot = (position.hash() as usize).wrapping_add(usize::from(letter) * 8);
        let slot = &self.claims[slot % self.claims.len()];
        (slot.swap(1, Relaxed) == 0).then(|| Claim(slot))
    }
}

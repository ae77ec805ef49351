//! Turns the counts into chances, by interpolated Kneser-Ney smoothing.
//!
//! The n-grams form a trie, stored level by level. A node is both an n-gram, with the chance of
//! its last symbol after the others, and the context of its children. A board visits few contexts,
//! so the counts under each are turned into chances only when it is first visited.

use std::ops::Range;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::counts::{Counts, Trie};
use super::symbols::{FOREIGN, NodeId, ORDER, ROOT, START, Symbol};
use crate::lazy::Lazy;
use crate::platform::zeroed_cells;

// A node's cells. The first three are set with its parent's `BACKOFF`, and the next with its own.
// Threads that meet there write the same values.
/// The same n-gram without its first symbol.
const SHORTER: usize = 0;
const CHANCE: usize = 1;
/// Its symbol, and above that how many children it has.
const SHAPE: usize = 2;
const FIRST_CHILD: usize = 3;
/// What the shorter context's chances are worth, for symbols never seen after this one. Never zero.
const BACKOFF: usize = 4;
const CELLS: usize = 5;

/// Rows of chances are summed this many at a time, and are padded to a multiple of it.
pub const LANES: usize = 8;
/// The chance given to a shown letter that no listed word holds.
const FOREIGN_CHANCE: f32 = 1e-4;

pub struct Ngrams {
    pub counts: Counts,
    cells: Vec<AtomicU32>,
    width: usize,
    /// The rows of the contexts of up to two symbols, which every board needs, by node.
    short_rows: Vec<Lazy<Vec<f32>>>,
    /// The context that each two symbols make, by the first and then the second.
    pair_contexts: Vec<Lazy<Vec<NodeId>>>,
}

impl Ngrams {
    pub fn new(counts: Counts) -> Self {
        let cells = zeroed_cells(CELLS * counts.levels[ORDER + 1] as usize);
        let width = (counts.trie().children(ROOT).len() + 1).next_multiple_of(LANES);
        let short_rows = (0..counts.levels[3]).map(|_| Lazy::new()).collect();
        let pair_contexts = (0..width).map(|_| Lazy::new()).collect();
        let ngrams = Self { counts, cells, width, short_rows, pair_contexts };
        ngrams.place(ROOT, 0, &ngrams.counts.trie());
        ngrams.children(ROOT);
        ngrams
    }

    /// The length of a row of chances by symbol.
    pub fn width(&self) -> usize {
        self.width
    }

    #[inline]
    fn cell(&self, node: NodeId, cell: usize) -> &AtomicU32 {
        &self.cells[node as usize * CELLS + cell]
    }

    #[inline]
    fn shorter(&self, node: NodeId) -> NodeId {
        self.cell(node, SHORTER).load(Relaxed)
    }

    #[inline]
    fn chance(&self, node: NodeId) -> f32 {
        f32::from_bits(self.cell(node, CHANCE).load(Relaxed))
    }

    #[inline]
    fn symbol(&self, node: NodeId) -> Symbol {
        self.cell(node, SHAPE).load(Relaxed) as Symbol
    }

    /// Of a context whose children have been asked for.
    #[inline]
    fn backoff(&self, context: NodeId) -> f32 {
        f32::from_bits(self.cell(context, BACKOFF).load(Relaxed))
    }

    /// The nodes after a context, with their chances worked out.
    #[inline]
    fn children(&self, context: NodeId) -> Range<NodeId> {
        if self.cell(context, BACKOFF).load(Acquire) == 0 {
            self.smooth(context);
        }
        let first = self.cell(context, FIRST_CHILD).load(Relaxed);
        first..first + (self.cell(context, SHAPE).load(Relaxed) >> 8)
    }

    fn place(&self, node: NodeId, symbol: Symbol, trie: &Trie) {
        let children = trie.children(node);
        self.cell(node, FIRST_CHILD).store(children.start, Relaxed);
        self.cell(node, SHAPE).store((children.len() as u32) << 8 | u32::from(symbol), Relaxed);
    }

    #[cold]
    fn smooth(&self, context: NodeId) {
        let trie = self.counts.trie();
        let level = self.counts.levels.partition_point(|&start| start <= context) - 1;
        let discount = |node| self.counts.discounts[level][trie.count(node).min(3) as usize];
        let children = trie.children(context);
        let total = children.clone().map(|child| trie.count(child)).sum::<u32>().max(1) as f32;
        let freed: f32 = children.clone().map(discount).sum();
        let backoff = if freed > 0.0 { freed / total } else { 1.0 };
        let even_chance = 1.0 / children.len() as f32;
        // Both rows of children are sorted, and the shorter context's holds the other's.
        let mut rivals = if context == ROOT { 0..0 } else { self.children(self.shorter(context)) };
        for child in children {
            let shorter = rivals.find(|&rival| self.symbol(rival) == trie.symbol(child));
            let below = shorter.map_or(even_chance, |shorter| self.chance(shorter));
            let chance = (trie.count(child) as f32 - discount(child)) / total + backoff * below;
            self.place(child, trie.symbol(child), &trie);
            self.cell(child, SHORTER).store(shorter.unwrap_or(ROOT), Relaxed);
            self.cell(child, CHANCE).store(chance.to_bits(), Relaxed);
        }
        self.cell(context, BACKOFF).store(backoff.to_bits(), Release);
    }

    /// The context that holds once the n-gram `node` has been read. The longest are no contexts.
    #[inline]
    fn context_after(&self, node: NodeId) -> NodeId {
        if node < self.counts.levels[ORDER] { node } else { self.shorter(node) }
    }

    /// Fills `row` with the chance of each symbol in `context`.
    pub fn chances_after(&self, context: NodeId, row: &mut [f32]) {
        match self.kept_row(context) {
            Some(kept) => row.copy_from_slice(kept),
            None => self.work_out_chances(context, row),
        }
    }

    #[inline]
    fn kept_row(&self, context: NodeId) -> Option<&[f32]> {
        Some(self.short_rows.get(context as usize)?.get_or_init(|| {
            let mut row = vec![0.0; self.width];
            self.work_out_chances(context, &mut row);
            (row[usize::from(FOREIGN)], row[usize::from(START)]) = (FOREIGN_CHANCE, 1.0);
            row
        }))
    }

    fn work_out_chances(&self, context: NodeId, row: &mut [f32]) {
        let children = self.children(context);
        if context != ROOT {
            self.chances_after(self.shorter(context), row);
            let backoff = self.backoff(context);
            row.iter_mut().for_each(|chance| *chance *= backoff);
        }
        children.for_each(|child| row[usize::from(self.symbol(child))] = self.chance(child));
    }

    /// The same row in the context of just two symbols.
    #[inline]
    pub fn chances_after_two(&self, first: Symbol, second: Symbol) -> &[f32] {
        let contexts = self.pair_contexts[usize::from(first)].get_or_init(|| {
            let symbols = 0..self.children(ROOT).end as Symbol;
            symbols.map(|second| self.step(first.into(), second).1).collect()
        });
        self.kept_row(contexts[usize::from(second)]).unwrap_or_default()
    }

    /// The chance of `symbol` in `context`, and the context after it.
    pub fn step(&self, mut context: NodeId, symbol: Symbol) -> (f32, NodeId) {
        match symbol {
            FOREIGN => return (FOREIGN_CHANCE, ROOT),
            START => return (1.0, START.into()),
            _ => {}
        }
        let mut scale = 1.0;
        // The root has every symbol for a child, so this ends.
        loop {
            if let Some(node) = self.children(context).find(|&node| self.symbol(node) == symbol) {
                return (scale * self.chance(node), self.context_after(node));
            }
            scale *= self.backoff(context);
            context = self.shorter(context);
        }
    }
}

//! Turns the counts into chances.
//!
//! The n-grams form a trie, stored level by level. A node is both an n-gram, with the chance of
//! its last symbol after the others, and the context of its children. A board visits few contexts,
//! so the counts under each are turned into chances only when it is first visited.

use std::ops::Range;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::counts::{Counts, Trie};
use super::symbols::{FIRST_LETTER, NodeId, ORDER, ROOT, Symbol};
use crate::board::MAX_PATTERN;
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

pub struct Model {
    pub(super) counts: Counts,
    cells: Vec<AtomicU32>,
    pub(super) letters: usize,
    /// The chance that a word has each length, worked out when first needed.
    pub(super) length_chances: Vec<Lazy<f64>>,
}

impl Model {
    pub fn new(counts: Counts) -> Self {
        let cells = zeroed_cells(CELLS * counts.levels[ORDER + 1] as usize);
        let letters = counts.trie().children(ROOT).len() + 1 - usize::from(FIRST_LETTER);
        let length_chances = (0..=MAX_PATTERN).map(|_| Lazy::new()).collect();
        let model = Self { counts, cells, letters, length_chances };
        model.place(ROOT, 0, &model.counts.trie());
        model.children(ROOT);
        model
    }

    #[inline]
    fn cell(&self, node: NodeId, cell: usize) -> &AtomicU32 {
        &self.cells[node as usize * CELLS + cell]
    }

    #[inline]
    pub(super) fn shorter(&self, node: NodeId) -> NodeId {
        self.cell(node, SHORTER).load(Relaxed)
    }

    #[inline]
    pub(super) fn chance(&self, node: NodeId) -> f32 {
        f32::from_bits(self.cell(node, CHANCE).load(Relaxed))
    }

    #[inline]
    pub(super) fn symbol(&self, node: NodeId) -> Symbol {
        self.cell(node, SHAPE).load(Relaxed) as Symbol
    }

    /// Of a context whose children have been asked for.
    #[inline]
    pub(super) fn backoff(&self, context: NodeId) -> f32 {
        f32::from_bits(self.cell(context, BACKOFF).load(Relaxed))
    }

    /// The nodes after a context, with their chances worked out.
    #[inline]
    pub(super) fn children(&self, context: NodeId) -> Range<NodeId> {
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
    pub(super) fn context_after(&self, node: NodeId) -> NodeId {
        if node < self.counts.levels[ORDER] { node } else { self.shorter(node) }
    }

    /// The chance of `symbol` in `context`, and the context after it.
    pub(super) fn step(&self, mut context: NodeId, symbol: Symbol) -> (f32, NodeId) {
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

//! The counted n-grams, laid out alike whether they were just learnt or are mapped from a file.
//!
//! In 32-bit little-endian words: where each level starts, and the last ends;
//! each level's four discounts; each context's first child, and one more; each node's count. Then
//! each node's symbol, a byte each.

use std::ops::Range;
use std::sync::Arc;

use super::symbols::{NodeId, ORDER, Symbol};
use crate::shipped::{Bytes, DataFile};

const HEADER: usize = (ORDER + 2) + 4 * ORDER;

#[derive(Clone)]
pub struct Counts {
    bytes: Bytes,
    /// Where the nodes of each length start, from the root's on, and where the longest end.
    pub(super) levels: [NodeId; ORDER + 2],
    /// By the context's length: what is taken from a count of 0, 1, 2 and more.
    pub(super) discounts: [[f32; 4]; ORDER],
}

pub(super) struct Trie<'a> {
    first_children: &'a [[u8; 4]],
    counts: &'a [[u8; 4]],
    symbols: &'a [Symbol],
}

impl Trie<'_> {
    pub fn children(&self, node: NodeId) -> Range<NodeId> {
        match self.first_children.get(node as usize..node as usize + 2) {
            Some(&[first, next]) => u32::from_le_bytes(first)..u32::from_le_bytes(next),
            _ => 0..0,
        }
    }

    pub fn count(&self, node: NodeId) -> u32 {
        u32::from_le_bytes(self.counts[node as usize])
    }

    pub fn symbol(&self, node: NodeId) -> Symbol {
        self.symbols[node as usize]
    }
}

impl Counts {
    pub(super) fn new(
        levels: [NodeId; ORDER + 2],
        discounts: [[f32; 4]; ORDER],
        first_children: &[NodeId],
        counts: &[u32],
        symbols: &[Symbol],
    ) -> Self {
        let mut bytes = Vec::with_capacity(4 * (HEADER + first_children.len()) + 5 * counts.len());
        let discount_bits: Vec<u32> =
            discounts.as_flattened().iter().map(|d| d.to_bits()).collect();
        for part in [&levels[..], &discount_bits, first_children, counts] {
            bytes.extend(part.iter().flat_map(|word| word.to_le_bytes()));
        }
        bytes.extend(symbols);
        Self { bytes: Arc::new(bytes), levels, discounts }
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub(super) fn trie(&self) -> Trie<'_> {
        let [.., contexts, nodes] = self.levels.map(|start| start as usize);
        let (words, symbols) = self.bytes().split_at(self.bytes().len() - nodes);
        let (first_children, counts) = words.as_chunks().0[HEADER..].split_at(contexts + 1);
        Trie { first_children, counts, symbols }
    }
}

/// Those of the built-in list.
impl DataFile for Counts {
    const NAME: &str = "spelling.bin";

    fn read(bytes: Bytes) -> Option<Self> {
        let content = (*bytes).as_ref();
        let header = content.as_chunks().0.get(..HEADER)?;
        let word = |index: usize| u32::from_le_bytes(header[index]);
        let levels = std::array::from_fn(word);
        let discount = |level, count| f32::from_bits(word(ORDER + 2 + 4 * level + count));
        let discounts =
            std::array::from_fn(|level| std::array::from_fn(|count| discount(level, count)));
        Some(Self { bytes, levels, discounts })
    }
}

//! All readings of a phrase at once: a layer of words for each slot, and a link between neighbours.
//!
//! A reading scores the product of its words' weights, a factor for each pair and one for each
//! triple. Most pairs have just the factor of their two classes, and a link holds only the others.

use std::ops::Range;
use std::sync::Arc;

use super::file::{PairKeys, PhraseModel};
use super::stored::StoredPair;
use crate::Result;
use crate::bitset::ones;

/// No such node or pair.
pub const NONE: u32 = u32::MAX;
/// The place of a rank that no node of a layer has.
const ABSENT: u16 = u16::MAX;

/// A word that may stand in a slot.
#[derive(Clone, Copy)]
pub struct Node {
    pub weight: f64,
    pub keys: PairKeys,
}

/// A node that has a rank, and so may be in pairs of its own.
#[derive(Clone, Copy)]
pub struct RankedNode {
    pub node: u32,
    rank: u16,
    pub leading: u8,
    pub following: u8,
}

pub struct Layer {
    /// The characters in each word; 0 for the edge of the phrase.
    pub length: usize,
    pub nodes: Vec<Node>,
    /// In the order of their ranks. An index into this is called a place.
    pub ranked: Vec<RankedNode>,
    /// By rank: its place, or `ABSENT`.
    places: Vec<u16>,
}

#[derive(Clone, Copy)]
pub struct Pair {
    /// The places of its two words.
    pub from: u16,
    pub to: u16,
    pub factor: f32,
    /// The factor that the two classes would give.
    shared: f32,
}

impl Pair {
    pub fn factor(&self) -> f64 {
        self.factor.into()
    }

    /// What it has beyond the factor of its classes.
    pub fn excess(&self) -> f64 {
        self.factor() - f64::from(self.shared)
    }
}

/// A pair of the link before, followed by a pair of this one.
#[derive(Clone, Copy)]
pub struct Triple {
    pub first: u32,
    pub second: u32,
    pub factor: f32,
}

impl Triple {
    /// The share by which it raises a score.
    pub fn gain(&self) -> f64 {
        f64::from(self.factor) - 1.0
    }
}

/// Pairs are in the order of `from` and then `to`, and triples in the order of `first`.
pub struct Link {
    pub pairs: Vec<Pair>,
    pub triples: Vec<Triple>,
    /// By place in the layer before: where its pairs start. One more marks the end.
    starts: Vec<u32>,
}

impl Link {
    fn leaving(&self, from: u16) -> Range<u32> {
        self.starts[usize::from(from)]..self.starts[usize::from(from) + 1]
    }

    fn pair(&self, from: u16, to: u16) -> Option<u32> {
        let Range { start, end } = self.leaving(from);
        let row = &self.pairs[start as usize..end as usize];
        row.binary_search_by_key(&to, |pair| pair.to).ok().map(|at| start + at as u32)
    }

    pub fn triples_after(&self, pair: u32) -> impl Iterator<Item = &Triple> {
        let start = self.triples.partition_point(|triple| triple.first < pair);
        self.triples[start..].iter().take_while(move |triple| triple.first == pair)
    }
}

impl Layer {
    pub fn new(length: usize, nodes: Vec<Node>) -> Self {
        // Sorting by rank would take much longer than marking the ranks and reading them off. Index 0
        // takes the nodes without one, so that the loop has no branch.
        let index = |node: &Node| node.keys.rank.map_or(0, |rank| usize::from(rank) + 1);
        let ranks = nodes.iter().map(index).max().unwrap_or(0);
        let (mut by_index, mut marks) = (vec![0; ranks + 1], vec![0u64; ranks / 64 + 1]);
        for (number, node) in (0..).zip(&nodes) {
            by_index[index(node)] = number;
            marks[index(node) / 64] |= 1 << (index(node) % 64);
        }
        marks[0] &= !1;
        let (mut ranked, mut places) = (Vec::with_capacity(nodes.len()), vec![ABSENT; ranks]);
        for (start, &marks) in (0..).step_by(64).zip(&marks) {
            for index in ones(marks).map(|bit| start + bit) {
                let (node, rank) = (by_index[index], index - 1);
                let PairKeys { leading, following, .. } = nodes[node as usize].keys;
                places[rank] = ranked.len() as u16;
                ranked.push(RankedNode { node, rank: rank as u16, leading, following });
            }
        }
        Self { length, nodes, ranked, places }
    }

    fn edge() -> Self {
        Self::new(0, vec![Node { weight: 1.0, keys: PairKeys::EDGE }])
    }

    #[inline]
    fn place_of_rank(&self, rank: u16) -> Option<u16> {
        self.places.get(usize::from(rank)).copied().filter(|&place| place != ABSENT)
    }

    fn place(&self, node: u32) -> Option<u16> {
        self.place_of_rank(self.nodes[node as usize].keys.rank?)
    }
}

/// `links[n]` joins `layers[n]` to the next. The first and the last layer are the phrase's edges.
pub struct Trellis {
    pub model: Arc<PhraseModel>,
    pub layers: Vec<Layer>,
    pub links: Vec<Link>,
}

impl Trellis {
    pub fn new(model: Arc<PhraseModel>, slots: impl Iterator<Item = Layer>) -> Result<Self> {
        let layers = [Layer::edge()].into_iter().chain(slots).chain([Layer::edge()]).collect();
        let mut trellis = Self { model, layers, links: Vec::new() };
        for at in 0..trellis.layers.len() - 1 {
            trellis.links.push(trellis.link(at)?);
            if at > 0 {
                trellis.links[at].triples = trellis.triples(at)?;
            }
        }
        Ok(trellis)
    }

    fn link(&self, at: usize) -> Result<Link> {
        let (left, right) = (&self.layers[at], &self.layers[at + 1]);
        let stored = self.model.pairs(left.length, right.length)?;
        // The pairs of one row whose second word is in the layer: its place, and the pair's level.
        let mut kept = vec![(0, 0); right.ranked.len() + 1];
        let mut starts = Vec::with_capacity(left.ranked.len() + 1);
        let mut pairs = Vec::with_capacity(left.ranked.len() + right.ranked.len());
        for (from, first) in (0..).zip(&left.ranked) {
            let mut count = 0;
            for &StoredPair { second, level } in stored.row(first.rank) {
                // The row is sorted, so once a rank is beyond the layer's, the rest are too.
                let Some(&to) = right.places.get(usize::from(second)) else { break };
                // Always written and only sometimes kept: a branch here would be a coin toss.
                kept[count] = (to, level);
                count += usize::from(to != ABSENT);
            }
            let by_class = self.model.after_class(first.leading);
            starts.push(pairs.len() as u32);
            pairs.extend(kept[..count].iter().map(|&(to, level)| {
                let shared = by_class[usize::from(right.ranked[usize::from(to)].following)];
                Pair { from, to, factor: shared * self.model.stored_factor(level), shared }
            }));
        }
        starts.push(pairs.len() as u32);
        Ok(Link { pairs, triples: Vec::new(), starts })
    }

    /// Those that end with a pair of link `at`.
    fn triples(&self, at: usize) -> Result<Vec<Triple>> {
        let [left, middle, right] = [at - 1, at, at + 1].map(|at| &self.layers[at]);
        let stored = self.model.triples([left.length, middle.length, right.length])?;
        let mut triples = Vec::new();
        for (from, word) in (0..).zip(&left.ranked) {
            for alike in stored.row(word.rank).chunk_by(|a, b| a.second == b.second) {
                let Some(through) = middle.place_of_rank(alike[0].second) else { continue };
                let Some(first) = self.links[at - 1].pair(from, through) else { continue };
                triples.extend(alike.iter().filter_map(|triple| {
                    let second =
                        self.links[at].pair(through, right.place_of_rank(triple.third)?)?;
                    Some(Triple { first, second, factor: self.model.stored_factor(triple.level) })
                }));
            }
        }
        Ok(triples)
    }

    /// The numbers of the pairs of link `at` that leave a node.
    pub fn pairs_from(&self, at: usize, node: u32) -> Range<u32> {
        self.layers[at].place(node).map_or(0..0, |from| self.links[at].leaving(from))
    }

    /// The node that a pair of link `at` leads to.
    pub fn target(&self, at: usize, pair: u32) -> u32 {
        self.layers[at + 1].ranked[usize::from(self.links[at].pairs[pair as usize].to)].node
    }

    /// The factor of two words' classes, across link `at`.
    pub fn between(&self, at: usize, from: u32, to: u32) -> f32 {
        let leading = self.layers[at].nodes[from as usize].keys.leading;
        let following = self.layers[at + 1].nodes[to as usize].keys.following;
        self.model.after_class(leading)[usize::from(following)]
    }

    /// The score of one reading, given as a node for each slot.
    pub fn score(&self, reading: &[u32]) -> f64 {
        let (mut score, mut from, mut last_pair) = (1.0, 0, None);
        for (at, (link, &to)) in self.links.iter().zip(reading.iter().chain(&[0])).enumerate() {
            let places = self.layers[at].place(from).zip(self.layers[at + 1].place(to));
            let pair = places.and_then(|(from, to)| link.pair(from, to));
            let triple = last_pair.zip(pair).and_then(|(first, second)| {
                link.triples_after(first).find(|triple| triple.second == second)
            });
            let factor = match pair {
                Some(pair) => link.pairs[pair as usize].factor,
                None => self.between(at, from, to),
            };
            score *= self.layers[at + 1].nodes[to as usize].weight
                * f64::from(factor)
                * f64::from(triple.map_or(1.0, |triple| triple.factor));
            (from, last_pair) = (to, pair);
        }
        score
    }
}

//! All readings of a phrase at once: a layer of words for each slot, and a link between neighbours.
//!
//! A reading scores the product of its words' weights, a factor for each pair and one for each
//! triple. Most pairs have just the factor of their two classes, and a link holds only the others.

use std::sync::Arc;

use super::file::{PairKeys, PhraseModel};
use crate::Result;
use crate::alphabet::LetterSet;

/// No such node or pair.
pub const NONE: u32 = u32::MAX;

/// A word that may stand in a slot.
#[derive(Clone, Copy)]
pub struct Node {
    pub weight: f64,
    pub keys: PairKeys,
    /// What it puts in the blanks.
    pub letters: LetterSet,
}

pub struct Layer {
    /// The characters in each word; 0 for the edge of the phrase.
    pub length: usize,
    pub nodes: Vec<Node>,
    /// The last node may stand for all unlisted words: then this is each letter's chance to hit one.
    pub unlisted_hits: Option<Vec<f64>>,
}

#[derive(Clone, Copy)]
pub struct Pair {
    pub from: u32,
    pub to: u32,
    pub factor: f32,
    /// The factor that the two classes would give.
    shared: f32,
}

impl Pair {
    pub fn factor(&self) -> f64 {
        self.factor.into()
    }

    pub fn shared(&self) -> f64 {
        self.shared.into()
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

/// Pairs with the same `from` stand together, and triples are in the order of `first`.
#[derive(Default)]
pub struct Link {
    pub pairs: Vec<Pair>,
    pub triples: Vec<Triple>,
    /// For each node of the layer before, where its pairs are.
    leaving: Vec<(u32, u32)>,
}

impl Link {
    pub fn pairs_from(&self, node: u32) -> impl Iterator<Item = (u32, &Pair)> {
        let (start, end) = self.leaving[node as usize];
        (start..end).zip(&self.pairs[start as usize..end as usize])
    }

    pub fn triples_after(&self, pair: u32) -> impl Iterator<Item = &Triple> {
        let start = self.triples.partition_point(|triple| triple.first < pair);
        self.triples[start..].iter().take_while(move |triple| triple.first == pair)
    }
}

/// `links[n]` joins `layers[n]` to the next. The first and the last layer are the phrase's edges.
pub struct Trellis {
    pub model: Arc<PhraseModel>,
    pub layers: Vec<Layer>,
    pub links: Vec<Link>,
}

/// How the stored pairs of a link are numbered, as the file's triples refer to them.
#[derive(Default)]
struct PairNumbering {
    /// For each, its number in the link, or `NONE`.
    kept: Vec<u32>,
    /// For each rank of a first word, the first of its pairs.
    rows: Vec<u32>,
}

impl Layer {
    fn edge() -> Self {
        let node = Node { weight: 1.0, keys: PairKeys::EDGE, letters: LetterSet::default() };
        Self { length: 0, nodes: vec![node], unlisted_hits: None }
    }

    fn nodes_by_rank(&self) -> Vec<u32> {
        let ranks = || (0..).zip(&self.nodes).filter_map(|(at, node)| Some((at, node.keys.rank?)));
        let size = ranks().map(|(_, rank)| usize::from(rank) + 1).max();
        let mut nodes = vec![NONE; size.unwrap_or(0)];
        ranks().for_each(|(at, rank)| nodes[usize::from(rank)] = at);
        nodes
    }
}

fn entry(table: &[u32], at: u32) -> Option<u32> {
    table.get(at as usize).copied().filter(|&found| found != NONE)
}

impl Trellis {
    pub fn new(model: Arc<PhraseModel>, slots: impl Iterator<Item = Layer>) -> Result<Self> {
        let layers = [Layer::edge()].into_iter().chain(slots).chain([Layer::edge()]).collect();
        let mut trellis = Self { model, layers, links: Vec::new() };
        let mut before = PairNumbering::default();
        for at in 0..trellis.layers.len() - 1 {
            let (mut link, stored) = trellis.link(at)?;
            if at > 0 {
                link.triples = trellis.triples(at, &before, &stored)?;
            }
            trellis.links.push(link);
            before = stored;
        }
        Ok(trellis)
    }

    fn link(&self, at: usize) -> Result<(Link, PairNumbering)> {
        let (left, right) = (&self.layers[at], &self.layers[at + 1]);
        let (lefts, rights) = (left.nodes_by_rank(), right.nodes_by_rank());
        let mut link = Link { leaving: vec![(0, 0); left.nodes.len()], ..Link::default() };
        let mut stored = PairNumbering { kept: Vec::new(), rows: vec![NONE; lefts.len()] };
        for cell in self.model.pairs(left.length, right.length)? {
            let Some(row) = stored.rows.get_mut(cell.row as usize) else { break };
            *row = (*row).min(stored.kept.len() as u32);
            let Some((from, to)) = entry(&lefts, cell.row).zip(entry(&rights, cell.column)) else {
                stored.kept.push(NONE);
                continue;
            };
            let number = link.pairs.len() as u32;
            let leaving = &mut link.leaving[from as usize];
            *leaving = (if leaving.1 == 0 { number } else { leaving.0 }, number + 1);
            let shared = self.between(at, from, to);
            link.pairs.push(Pair { from, to, factor: shared * cell.factor, shared });
            stored.kept.push(number);
        }
        Ok((link, stored))
    }

    fn triples(
        &self,
        at: usize,
        before: &PairNumbering,
        after: &PairNumbering,
    ) -> Result<Vec<Triple>> {
        let cells = self.model.triples([at - 1, at, at + 1].map(|at| self.layers[at].length))?;
        let cells = cells.take_while(|cell| (cell.row as usize) < before.kept.len());
        let kept = cells.filter_map(|cell| {
            let first = entry(&before.kept, cell.row)?;
            let middle = self.links[at - 1].pairs[first as usize].to;
            let rank = self.layers[at].nodes[middle as usize].keys.rank?;
            let second = entry(&after.kept, entry(&after.rows, rank.into())? + cell.column)?;
            Some(Triple { first, second, factor: cell.factor })
        });
        Ok(kept.collect())
    }

    /// The factor of two words' classes, across link `at`.
    pub fn between(&self, at: usize, from: u32, to: u32) -> f32 {
        let leading = self.layers[at].nodes[from as usize].keys.leading;
        let following = self.layers[at + 1].nodes[to as usize].keys.following;
        self.model.after_class(leading)[usize::from(following)]
    }

    /// The score of one reading, given as a node for each slot.
    pub fn score(&self, reading: &[u32]) -> f64 {
        let (mut score, mut from, mut last_pair) = (1.0, 0, NONE);
        for (at, (link, &to)) in self.links.iter().zip(reading.iter().chain(&[0])).enumerate() {
            let pair = link.pairs_from(from).find(|(_, pair)| pair.to == to);
            let number = pair.map_or(NONE, |(number, _)| number);
            let triple = link.triples_after(last_pair).find(|triple| triple.second == number);
            score *= self.layers[at + 1].nodes[to as usize].weight
                * f64::from(pair.map_or(self.between(at, from, to), |(_, pair)| pair.factor))
                * f64::from(triple.map_or(1.0, |triple| triple.factor));
            (from, last_pair) = (to, number);
        }
        score
    }
}

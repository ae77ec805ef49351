//! The readings of a trellis, likeliest first.
//!
//! A pass back finds the best ending after every word and pair. With those known, the search never
//! backtracks: each reading differs from an earlier one at some word, and has the best ending after it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::file::CLASSES;
use super::trellis::{Layer, NONE, Trellis};

/// A word that a reading may use, and the share of its node's weight that it has. Only the node of
/// the unlisted words stands for several.
#[derive(Clone, Copy)]
pub struct Pick {
    pub node: u32,
    pub share: f64,
}

/// A way to go on from one layer to the next.
#[derive(Clone, Copy)]
struct Move {
    pick: u32,
    pair: u32,
    factor: f64,
    /// The factor, times the best ending after it.
    best_score: f64,
}

#[derive(Default)]
struct Stage {
    picks: Vec<Pick>,
    /// For each node, its pick, or `NONE`.
    by_node: Vec<u32>,
    /// The best ending after each pick, and after the pairs that a triple leads on from.
    endings: Vec<f64>,
    after_pairs: FxHashMap<u32, f64>,
    /// Each pick, its following class, and its weight times its ending, greatest first.
    ranked: Vec<(u32, u8, f64)>,
}

/// The first words of a reading.
#[derive(Clone, Copy)]
struct Prefix {
    before: Option<usize>,
    at: usize,
    pick: u32,
    pair: u32,
    score: f64,
}

pub struct Ranking<'a> {
    trellis: &'a Trellis,
    stages: Vec<Stage>,
    moves: FxHashMap<(usize, u32, u32), Vec<Move>>,
    prefixes: Vec<Prefix>,
    /// The best score in reach, as bits, which sort like the float; the prefix; and the rank of its move.
    queue: BinaryHeap<(u64, Reverse<usize>, usize)>,
}

impl<'a> Ranking<'a> {
    /// `slots` holds each slot's picks. Where readings tie, those that come first are preferred.
    pub fn new(trellis: &'a Trellis, slots: Vec<Vec<Pick>>) -> Self {
        let edge = || vec![Pick { node: 0, share: 1.0 }];
        let picks = [edge()].into_iter().chain(slots).chain([edge()]);
        let stage = |(picks, layer): (Vec<Pick>, &Layer)| {
            let mut by_node = vec![NONE; layer.nodes.len()];
            (0..).zip(&picks).for_each(|(number, pick)| by_node[pick.node as usize] = number);
            Stage { endings: vec![1.0; picks.len()], picks, by_node, ..Stage::default() }
        };
        let mut ranking = Self {
            trellis,
            stages: picks.zip(&trellis.layers).map(stage).collect(),
            moves: FxHashMap::default(),
            prefixes: vec![Prefix { before: None, at: 0, pick: 0, pair: NONE, score: 1.0 }],
            queue: BinaryHeap::new(),
        };
        (1..ranking.stages.len()).rev().for_each(|at| ranking.find_endings(at));
        ranking.offer(0, 0);
        ranking
    }

    fn weight(&self, at: usize, pick: u32) -> f64 {
        let Pick { node, share } = self.stages[at].picks[pick as usize];
        self.trellis.layers[at].nodes[node as usize].weight * share
    }

    fn moved(&self, at: usize, pick: u32, pair: u32, factor: f32) -> Move {
        let (next, factor) = (&self.stages[at + 1], f64::from(factor) * self.weight(at + 1, pick));
        let ending = next.after_pairs.get(&pair).unwrap_or(&next.endings[pick as usize]);
        Move { pick, pair, factor, best_score: factor * ending }
    }

    /// The move along a stored pair of link `at`, if its second word may be used.
    fn along(&self, at: usize, number: u32, factor: f32) -> Option<Move> {
        let pair = &self.trellis.links[at].pairs[number as usize];
        let pick = self.stages[at + 1].by_node[self.trellis.target(at, number) as usize];
        (pick != NONE).then(|| self.moved(at, pick, number, pair.factor * factor))
    }

    fn find_endings(&mut self, at: usize) {
        if let Some(link) = self.trellis.links.get(at) {
            let mut paired_with = vec![NONE; self.stages[at + 1].picks.len()];
            let mut most = [None; CLASSES];
            let ending = |&Pick { node, .. }: &Pick| {
                let mut best = 0.0f64;
                for step in
                    self.trellis.pairs_from(at, node).filter_map(|pair| self.along(at, pair, 1.0))
                {
                    paired_with[step.pick as usize] = node;
                    best = best.max(step.best_score);
                }
                let leading = self.trellis.layers[at].nodes[node as usize].keys.leading;
                let factors = self.trellis.model.after_class(leading);
                let most = *most[usize::from(leading)]
                    .get_or_insert_with(|| factors.iter().fold(0.0, |a, &b| b.max(a)));
                for &(pick, following, worth) in &self.stages[at + 1].ranked {
                    if worth * f64::from(most) <= best {
                        break;
                    } else if paired_with[pick as usize] != node {
                        best = best.max(worth * f64::from(factors[usize::from(following)]));
                    }
                }
                best
            };
            self.stages[at].endings = self.stages[at].picks.iter().map(ending).collect();
            // No triple's factor is below 1, so the best ending without one stays on offer.
            for triple in &link.triples {
                let middle = self.trellis.target(at - 1, triple.first);
                let pick = self.stages[at].by_node[middle as usize];
                if let Some(&plain) = self.stages[at].endings.get(pick as usize)
                    && let Some(step) = self.along(at, triple.second, triple.factor)
                    && step.best_score > plain
                {
                    let best = self.stages[at].after_pairs.entry(triple.first).or_insert(0.0);
                    *best = best.max(step.best_score);
                }
            }
        }
        let worth = |(pick, ending): (u32, &f64)| {
            let node =
                &self.trellis.layers[at].nodes[self.stages[at].picks[pick as usize].node as usize];
            (pick, node.keys.following, self.weight(at, pick) * ending)
        };
        let mut ranked: Vec<_> = (0..).zip(&self.stages[at].endings).map(worth).collect();
        ranked.sort_unstable_by(|a, b| b.2.total_cmp(&a.2));
        self.stages[at].ranked = ranked;
    }

    /// Every move from a prefix, best first.
    fn moves_from(&self, Prefix { at, pick, pair, .. }: Prefix) -> Vec<Move> {
        let (link, node) = (&self.trellis.links[at], self.stages[at].picks[pick as usize].node);
        let plain = |(pick, next): (u32, &Pick)| {
            self.moved(at, pick, NONE, self.trellis.between(at, node, next.node))
        };
        let mut moves: Vec<Move> = (0..).zip(&self.stages[at + 1].picks).map(plain).collect();
        let pairs = self.trellis.pairs_from(at, node).map(|number| (number, 1.0));
        let triples = link.triples_after(pair).map(|triple| (triple.second, triple.factor));
        for step in pairs.chain(triples).filter_map(|(pair, factor)| self.along(at, pair, factor)) {
            moves[step.pick as usize] = step;
        }
        moves.sort_by(|a, b| b.best_score.total_cmp(&a.best_score));
        moves
    }

    fn move_of(&mut self, prefix: usize, rank: usize) -> Option<Move> {
        let prefix = self.prefixes[prefix];
        let key = (prefix.at, prefix.pick, prefix.pair);
        if !self.moves.contains_key(&key) {
            self.moves.insert(key, self.moves_from(prefix));
        }
        self.moves[&key].get(rank).copied()
    }

    fn offer(&mut self, prefix: usize, rank: usize) {
        if let Some(step) = self.move_of(prefix, rank) {
            self.queue.push((
                (self.prefixes[prefix].score * step.best_score).to_bits(),
                Reverse(prefix),
                rank,
            ));
        }
    }
}

impl Iterator for Ranking<'_> {
    /// Each slot's pick, by its number, and the reading's score.
    type Item = (Vec<u32>, f64);

    fn next(&mut self) -> Option<Self::Item> {
        let (_, Reverse(mut prefix), mut rank) = self.queue.pop()?;
        while self.prefixes[prefix].at < self.trellis.links.len() {
            self.offer(prefix, rank + 1);
            let (Move { pick, pair, factor, .. }, from) =
                (self.move_of(prefix, rank)?, self.prefixes[prefix]);
            let (at, score) = (from.at + 1, from.score * factor);
            self.prefixes.push(Prefix { before: Some(prefix), at, pick, pair, score });
            (prefix, rank) = (self.prefixes.len() - 1, 0);
        }
        let path = std::iter::successors(self.prefixes[prefix].before, |&prefix| {
            self.prefixes[prefix].before
        });
        let mut picks: Vec<u32> = path.map(|prefix| self.prefixes[prefix].pick).collect();
        picks.pop();
        picks.reverse();
        Some((picks, self.prefixes[prefix].score))
    }
}

//! Every likely way to spell a board, as a graph with one layer of contexts per character.
//!
//! A forward pass builds it and a backward pass conditions it on the whole board. From then on each
//! edge holds the chance of its letter given the path so far, so that paths' chances sum to one.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::model::Model;
use super::symbols::{APOSTROPHE, END, FIRST_LETTER, NodeId, ROOT, START, symbol};
use crate::alphabet::{Alphabet, Letter, LetterSet};
use crate::board::Board;
use crate::orthography::{BLANK, is_letter};
use crate::platform::Vectors;

/// A path with less than this share of its layer goes on in a shorter context. That merges it with
/// others instead of dropping it, so that a rare letter further on can still call it back.
const FAINT: f32 = 1.0 / 2000.0;
/// A path with less than this share is dropped, unless it leaves a `MAJOR` state.
const LOST: f32 = 1.0 / 16_000.0;
const MAJOR: f32 = 1.0 / 20.0;
/// The chance given to a shown letter that no listed word holds.
const STRANGE: f32 = 1e-4;

#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    chance: f32,
    /// What fills the blank; unused in the layer of a shown character.
    letter: Letter,
}

#[derive(Default)]
struct Layer {
    is_blank: bool,
    edges: Vec<Edge>,
    /// Where each state's edges end.
    ends: Vec<u32>,
}

impl Layer {
    fn range(&self, state: usize) -> std::ops::Range<usize> {
        state.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
            ..self.ends[state] as usize
    }

    fn edges(&self, state: usize) -> &[Edge] {
        &self.edges[self.range(state)]
    }
}

pub struct Lattice {
    layers: Vec<Layer>,
    letters: usize,
    /// The chance that the model spells a word that fits.
    mass: f64,
}

/// The contexts reached after some characters, each with its share of the paths.
#[derive(Default)]
struct Frontier {
    states: Vec<(NodeId, f32)>,
    numbers: FxHashMap<NodeId, u32>,
}

impl Frontier {
    fn reach(&mut self, context: NodeId, share: f32) -> u32 {
        let number = *self.numbers.entry(context).or_insert(self.states.len() as u32);
        match self.states.get_mut(number as usize) {
            Some(state) => state.1 += share,
            None => self.states.push((context, share)),
        }
        number
    }
}

impl Lattice {
    /// No blank hides a guessed letter.
    pub fn new(model: &Model, alphabet: &Alphabet, board: &Board) -> Self {
        let unguessed = board.unguessed(alphabet);
        let mut lattice = Self { layers: Vec::new(), letters: model.letters, mass: 1.0 };
        let mut states = vec![(NodeId::from(START), 1.0)];
        let mut next = Frontier::default();
        // The thresholds suit four blanks. With fewer, single paths decide the game and come cheap.
        let blanks = board.pattern().matches(BLANK).count().clamp(1, 12) as f32;
        let care = 16.0 / (blanks * blanks);
        // The closing space ends the last word.
        for c in board.pattern().chars().chain([' ']) {
            let mut layer = Layer { is_blank: c == BLANK, ..Layer::default() };
            for &(context, share) in &states {
                if layer.is_blank {
                    model.each_letter(
                        context,
                        share * care,
                        unguessed,
                        |letter, chance, context| {
                            layer.edges.push(Edge {
                                to: next.reach(context, share * chance),
                                chance,
                                letter,
                            });
                        },
                    );
                } else {
                    let (chance, context) = model.shown(context, c, alphabet);
                    layer.edges.push(Edge {
                        to: next.reach(context, share * chance),
                        chance,
                        letter: Letter(0),
                    });
                }
                layer.ends.push(layer.edges.len() as u32);
            }
            next.numbers.clear();
            states = std::mem::take(&mut next.states);
            let total = states.iter().map(|state| state.1).sum::<f32>().max(f32::MIN_POSITIVE);
            states.iter_mut().for_each(|state| state.1 /= total);
            lattice.mass *= f64::from(total);
            lattice.layers.push(layer);
        }
        lattice.condition(states.len());
        lattice
    }

    /// The backward pass.
    fn condition(&mut self, last_states: usize) {
        let mut onward = vec![1.0f32; last_states];
        for layer in self.layers.iter_mut().rev() {
            let mut before = Vec::with_capacity(layer.ends.len());
            for state in 0..layer.ends.len() {
                let range = layer.range(state);
                let edges = &mut layer.edges[range];
                edges.iter_mut().for_each(|edge| edge.chance *= onward[edge.to as usize]);
                let total =
                    edges.iter().map(|edge| edge.chance).sum::<f32>().max(f32::MIN_POSITIVE);
                edges.iter_mut().for_each(|edge| edge.chance /= total);
                before.push(total);
            }
            let largest = before.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
            onward = before.into_iter().map(|total| total / largest).collect();
        }
    }

    /// The chance that an unlisted word of the board's length fits the board.
    pub fn evidence(&self, model: &Model, alphabet: &Alphabet) -> f64 {
        let length = (self.layers.len() - 1).min(model.length_chances.len() - 1);
        let opening = || Self::new(model, alphabet, &Board::opening(&"_".repeat(length))).mass;
        (self.mass / model.length_chances[length].get_or_init(opening).max(f64::MIN_POSITIVE))
            .min(1.0)
    }

    /// The chance of one way to fill the blanks.
    pub fn chance_of(&self, mut filling: impl Iterator<Item = Letter>) -> f64 {
        let (mut state, mut chance) = (0, 1.0);
        for layer in &self.layers {
            let letter = if layer.is_blank { filling.next() } else { Some(Letter(0)) };
            let Some(edge) = layer.edges(state).iter().find(|edge| Some(edge.letter) == letter)
            else {
                return 0.0;
            };
            (state, chance) = (edge.to as usize, chance * f64::from(edge.chance));
        }
        chance
    }

    /// Each letter's chance to be in any blank, and blank after blank its chance to be in that one.
    pub fn letter_chances(&self) -> (Vec<f64>, Vec<f64>) {
        // A state's row holds, for each letter, the chance to get here without it; the last column,
        // the chance to get here at all.
        let row = (self.letters + 1).next_multiple_of(8);
        let mut without = vec![1.0f32; row];
        let mut at = Vec::new();
        for layer in &self.layers {
            let states = layer.edges.iter().map(|edge| edge.to as usize + 1).max().unwrap_or(1);
            let mut next = vec![0.0f32; states * row];
            let mut here = vec![0.0; self.letters];
            Vectors::fastest().run(
                #[inline(always)]
                || {
                    for (state, from) in
                        without.chunks_exact(row).enumerate().take(layer.ends.len())
                    {
                        // Skipping the negligible also keeps clear of slow subnormal floats.
                        for edge in layer
                            .edges(state)
                            .iter()
                            .filter(|edge| from[row - 1] * edge.chance > 1e-9)
                        {
                            let to = &mut next[edge.to as usize * row..][..row];
                            let before = to[edge.letter.index()];
                            to.iter_mut()
                                .zip(from)
                                .for_each(|(to, from)| *to += from * edge.chance);
                            if layer.is_blank {
                                to[edge.letter.index()] = before;
                                here[edge.letter.index()] += f64::from(from[row - 1] * edge.chance);
                            }
                        }
                    }
                },
            );
            if layer.is_blank {
                at.extend(here);
            }
            without = next;
        }
        let total = f64::from(without[row - 1].max(f32::MIN_POSITIVE));
        let hits = without[..self.letters]
            .iter()
            .map(|&absent| (1.0 - f64::from(absent) / total).max(0.0));
        (hits.collect(), at)
    }

    /// The ways to fill the blanks with their chances, likeliest first.
    pub fn fillings(&self) -> impl Iterator<Item = (Vec<Letter>, f64)> {
        // With the best way on from each state known, the search never takes a wrong turn.
        let mut best = vec![Vec::new(); self.layers.len() + 1];
        best[self.layers.len()] = vec![1.0];
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            let through = |edge: &Edge| f64::from(edge.chance) * best[depth + 1][edge.to as usize];
            let states = 0..layer.ends.len();
            best[depth] = states
                .map(|state| layer.edges(state).iter().map(through).fold(0.0, f64::max))
                .collect();
        }
        let mut paths = BinaryHeap::from([Path {
            promise: 1.0,
            chance: 1.0,
            depth: 0,
            state: 0,
            filling: Vec::new(),
        }]);
        std::iter::from_fn(move || {
            let mut path = paths.pop()?;
            while let Some(layer) = self.layers.get(path.depth) {
                let mut onward: BinaryHeap<Path> = (layer.edges(path.state).iter())
                    .map(|edge| {
                        let (chance, depth, state) = (
                            path.chance * f64::from(edge.chance),
                            path.depth + 1,
                            edge.to as usize,
                        );
                        let filling = path
                            .filling
                            .iter()
                            .copied()
                            .chain(layer.is_blank.then_some(edge.letter))
                            .collect();
                        Path { promise: chance * best[depth][state], chance, depth, state, filling }
                    })
                    .collect();
                path = onward.pop()?;
                paths.extend(onward);
            }
            Some((path.filling, path.chance))
        })
    }
}

/// The start of a spelling, ordered by the chance of its best ending.
#[derive(PartialEq)]
struct Path {
    promise: f64,
    chance: f64,
    depth: usize,
    state: usize,
    filling: Vec<Letter>,
}

impl Eq for Path {}

impl Ord for Path {
    fn cmp(&self, other: &Self) -> Ordering {
        self.promise.total_cmp(&other.promise).then_with(|| other.filling.cmp(&self.filling))
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Model {
    /// Calls `visit` with each of `wanted`, its chance in `context`, and the context after it.
    fn each_letter(
        &self,
        mut context: NodeId,
        share: f32,
        mut wanted: LetterSet,
        mut visit: impl FnMut(Letter, f32, NodeId),
    ) {
        // A context of one symbol is where faint paths pool, and keeps them all.
        let may_drop = context >= self.counts.levels[2];
        let mut scale = 1.0;
        loop {
            for node in self.children(context) {
                let Some(letter) = self.symbol(node).checked_sub(FIRST_LETTER).map(Letter) else {
                    continue;
                };
                if wanted.contains(letter) {
                    wanted = wanted.without(letter);
                    let chance = scale * self.chance(node);
                    let mut next = self.context_after(node);
                    let mut pooled = share * chance;
                    if pooled < LOST && share < MAJOR && may_drop {
                        continue;
                    }
                    while pooled < FAINT && next != NodeId::from(symbol(letter)) {
                        next = self.shorter(next);
                        // Each symbol forgotten pools about this many contexts.
                        pooled *= 8.0;
                    }
                    visit(letter, chance, next);
                }
            }
            if context == ROOT {
                return;
            }
            scale *= self.backoff(context);
            context = self.shorter(context);
        }
    }

    /// The chance of a shown character in `context`, and the context after it.
    fn shown(&self, context: NodeId, c: char, alphabet: &Alphabet) -> (f32, NodeId) {
        match alphabet.letter(c) {
            Some(letter) => self.step(context, symbol(letter)),
            None if c == '\'' => self.step(context, APOSTROPHE),
            None if is_letter(c) => (STRANGE, ROOT),
            None if context == NodeId::from(START) => (1.0, context),
            None => (self.step(context, END).0, NodeId::from(START)),
        }
    }
}

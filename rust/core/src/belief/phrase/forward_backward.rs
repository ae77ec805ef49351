//! Sums over all readings, from left to right and back.
//!
//! A step pools the words by class, and then corrects for the pairs and triples that have factors
//! of their own. So its time grows with the words and stored pairs, not with all possible pairs.

use super::file::CLASSES;
use super::trellis::{NONE, Node, Trellis};
use crate::alphabet::{Letter, LetterSet, MAX_ALPHABET};
use crate::platform::Vectors;

/// The sums are vectors. Each letter has a lane for the readings without it, and the last is for all.
const LETTER_LANES: usize = 31;
const LANES: usize = LETTER_LANES + 1;
type Lanes = [f32; LANES];

/// Each lane's bit, as a table, which the compiler turns into vector masks.
const LANE_BITS: [u32; LANES] = {
    let (mut bits, mut lane) = ([0; LANES], 0);
    while lane < LANES {
        bits[lane] = 1 << lane;
        lane += 1;
    }
    bits
};

trait Sum: Copy {
    const ZERO: Self;
    fn add(&mut self, other: &Self, factor: f64);
}

impl Sum for f64 {
    const ZERO: Self = 0.0;

    #[inline(always)]
    fn add(&mut self, other: &Self, factor: f64) {
        *self += other * factor;
    }
}

impl Sum for Lanes {
    const ZERO: Self = [0.0; _];

    #[inline(always)]
    fn add(&mut self, other: &Self, factor: f64) {
        for lane in 0..LANES {
            self[lane] += other[lane] * factor as f32;
        }
    }
}

/// Sums for only some of the numbers in a range.
struct SparseSums<S> {
    places: Vec<u32>,
    sums: Vec<S>,
}

impl<S: Sum> SparseSums<S> {
    fn new(size: usize, wanted: impl Iterator<Item = u32>) -> Self {
        let (mut places, mut count) = (vec![NONE; size], 0);
        for at in wanted {
            if places[at as usize] == NONE {
                places[at as usize] = count;
                count += 1;
            }
        }
        Self { places, sums: vec![S::ZERO; count as usize] }
    }

    #[inline(always)]
    fn get(&self, at: u32) -> Option<&S> {
        self.sums.get(self.places[at as usize] as usize)
    }

    #[inline(always)]
    fn get_mut(&mut self, at: u32) -> Option<&mut S> {
        self.sums.get_mut(self.places[at as usize] as usize)
    }

    #[inline(always)]
    fn add(&mut self, at: u32, sum: &S, factor: f64) {
        if let Some(held) = self.get_mut(at) {
            held.add(sum, factor);
        }
    }
}

/// The summed scores of the readings so far, up to one layer.
struct ForwardSums<S> {
    /// By following class: what reaches a word that is in no stored pair, before its own weight.
    reaching: Vec<S>,
    /// By the leading class of the last word.
    classes: Vec<S>,
    /// By the last word, where it has a rank.
    nodes: SparseSums<S>,
    /// By the last pair, where a triple starts with it.
    pairs: SparseSums<S>,
}

impl<S: Sum> ForwardSums<S> {
    fn at_edge(one: S) -> Self {
        let (mut classes, mut nodes) = (vec![S::ZERO; CLASSES], SparseSums::new(1, 0..1));
        (classes[0], nodes.sums[0]) = (one, one);
        Self { reaching: Vec::new(), classes, nodes, pairs: SparseSums::new(0, 0..0) }
    }
}

fn distinct(classes: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut is_used = [false; CLASSES];
    classes.for_each(|class| is_used[usize::from(class)] = true);
    (0..=u8::MAX).filter(|&class| is_used[usize::from(class)]).collect()
}

/// What the model says of a board, known phrases aside.
pub struct Marginals {
    /// The logarithm of the score of all readings together.
    pub log_score: f64,
    /// For each slot, each node's chance.
    pub chances: Vec<Vec<f64>>,
}

impl Trellis {
    /// Calls `visit` with each leading class before link `at`, each following class after it, and
    /// their factor.
    #[inline(always)]
    fn each_two_classes(&self, at: usize, mut visit: impl FnMut(usize, usize, f64)) {
        let following = distinct(self.layers[at + 1].nodes.iter().map(|node| node.keys.following));
        for leading in distinct(self.layers[at].nodes.iter().map(|node| node.keys.leading)) {
            let factors = self.model.after_class(leading);
            for class in following.iter().map(|&class| usize::from(class)) {
                visit(leading.into(), class, factors[class].into());
            }
        }
    }

    /// Crosses link `at`. `weigh` multiplies a sum by what a node of the next layer is worth.
    #[inline(always)]
    fn step<S: Sum>(
        &self,
        at: usize,
        from: &ForwardSums<S>,
        weigh: impl Fn(u32, &mut S),
    ) -> ForwardSums<S> {
        let (link, layer) = (&self.links[at], &self.layers[at + 1]);
        let mut reaching = vec![S::ZERO; CLASSES];
        self.each_two_classes(
            at,
            #[inline(always)]
            |leading, following, factor| reaching[following].add(&from.classes[leading], factor),
        );
        let ranked = (0..).zip(&layer.nodes).filter(|(_, node)| node.keys.rank.is_some());
        let mut nodes = SparseSums::new(layer.nodes.len(), ranked.map(|(number, _)| number));
        let onward = self.links.get(at + 1).map_or(&[][..], |link| &link.triples);
        let mut pairs = SparseSums::new(link.pairs.len(), onward.iter().map(|triple| triple.first));
        for (number, pair) in (0..).zip(&link.pairs) {
            let Some(start) = from.nodes.get(pair.from) else { continue };
            nodes.add(pair.to, start, pair.factor() - pair.shared());
            pairs.add(number, start, pair.factor());
        }
        for triple in &link.triples {
            let Some(start) = from.pairs.get(triple.first) else { continue };
            let pair = &link.pairs[triple.second as usize];
            nodes.add(pair.to, start, triple.gain() * pair.factor());
            pairs.add(triple.second, start, triple.gain() * pair.factor());
        }
        let mut classes = vec![S::ZERO; CLASSES];
        for (number, node) in (0..).zip(&layer.nodes) {
            let mut unranked = S::ZERO;
            let sum = nodes.get_mut(number).unwrap_or(&mut unranked);
            sum.add(&reaching[usize::from(node.keys.following)], 1.0);
            weigh(number, sum);
            classes[usize::from(node.keys.leading)].add(sum, 1.0);
        }
        for (number, pair) in (0..).zip(&link.pairs) {
            if let Some(sum) = pairs.get_mut(number) {
                weigh(pair.to, sum);
            }
        }
        ForwardSums { reaching, classes, nodes, pairs }
    }

    /// Scales each layer's weights so that a reading's score is its chance, and sums those up.
    pub fn normalise(&mut self) -> Marginals {
        let (mut all, mut log_score) = (vec![ForwardSums::at_edge(1.0)], 0.0);
        for at in 0..self.links.len() {
            let nodes = &self.layers[at + 1].nodes;
            let mut next = self.step(at, &all[at], |node, sum| *sum *= nodes[node as usize].weight);
            let total = next.classes.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            let weights = self.layers[at + 1].nodes.iter_mut().map(|node| &mut node.weight);
            let sums = [&mut next.classes, &mut next.nodes.sums, &mut next.pairs.sums];
            weights.chain(sums.into_iter().flatten()).for_each(|amount| *amount /= total);
            log_score += libm::log(total);
            all.push(next);
        }
        Marginals { log_score, chances: self.chances(&all) }
    }

    /// The pass back, which sums the ways to end a reading and joins them to its `starts`.
    fn chances(&self, starts: &[ForwardSums<f64>]) -> Vec<Vec<f64>> {
        let mut chances = Vec::new();
        // The endings after each node, and what triples add to that after each pair.
        let last = self.links.len() - 1;
        let (mut endings, mut extras) = (vec![1.0], vec![0.0; self.links[last].pairs.len()]);
        for at in (1..=last).rev() {
            let (link, before) = (&self.links[at], &self.links[at - 1]);
            let (nodes, next) = (&self.layers[at].nodes, &self.layers[at + 1].nodes);
            let (mut following, mut leading) = ([0.0; CLASSES], [0.0; CLASSES]);
            for (node, ending) in next.iter().zip(&endings) {
                following[usize::from(node.keys.following)] += node.weight * ending;
            }
            self.each_two_classes(at, |from, to, factor| leading[from].add(&following[to], factor));
            let through = |number: u32| {
                let pair = &link.pairs[number as usize];
                let (weight, ending) = (next[pair.to as usize].weight, endings[pair.to as usize]);
                (weight * ending, weight * (ending + extras[number as usize]))
            };
            let mut earlier: Vec<f64> =
                nodes.iter().map(|node| leading[usize::from(node.keys.leading)]).collect();
            for (number, pair) in (0..).zip(&link.pairs) {
                let (plain, whole) = through(number);
                earlier[pair.from as usize].add(&whole, pair.factor());
                earlier[pair.from as usize].add(&plain, -pair.shared());
            }
            let mut added = vec![0.0; before.pairs.len()];
            for triple in &link.triples {
                let factor = triple.gain() * link.pairs[triple.second as usize].factor();
                added[triple.first as usize].add(&through(triple.second).1, factor);
            }

            let ForwardSums { reaching, nodes: ranked, pairs, .. } = &starts[at];
            let chance = |(number, node): (u32, &Node)| {
                let unranked = reaching[usize::from(node.keys.following)] * node.weight;
                ranked.get(number).unwrap_or(&unranked) * earlier[number as usize]
            };
            let mut here: Vec<f64> = (0..).zip(nodes).map(chance).collect();
            for ((number, pair), added) in (0..).zip(&before.pairs).zip(&added) {
                here[pair.to as usize] += pairs.get(number).unwrap_or(&0.0) * added;
            }
            chances.push(here);
            (endings, extras) = (earlier, added);
        }
        chances.reverse();
        chances
    }

    /// For each of `letters`, the chance that no blank holds it.
    pub fn misses(&self, letters: &[Letter]) -> Vec<f64> {
        let of_some = |letters: &[Letter]| {
            let sums = Vectors::fastest().run(
                #[inline(always)]
                || self.sums_without(letters),
            );
            let all = f64::from(sums[LETTER_LANES].max(f32::MIN_POSITIVE));
            (0..letters.len()).map(move |lane| (f64::from(sums[lane]) / all).clamp(0.0, 1.0))
        };
        letters.chunks(LETTER_LANES).flat_map(of_some).collect()
    }

    /// The same for one letter, in double floats.
    pub fn exact_miss(&self, letter: Letter) -> f64 {
        let mut starts = ForwardSums::at_edge(1.0);
        for (at, layer) in self.layers[1..].iter().enumerate() {
            starts = self.step(at, &starts, |number, sum| {
                let node = &layer.nodes[number as usize];
                let unlisted = layer
                    .unlisted_hits
                    .as_ref()
                    .filter(|_| number as usize == layer.nodes.len() - 1);
                let hit = unlisted
                    .map_or(node.letters.contains(letter).into(), |hits| hits[letter.index()]);
                *sum *= node.weight * (1.0 - hit);
            });
        }
        starts.classes[0]
    }

    #[inline(always)]
    fn sums_without(&self, letters: &[Letter]) -> Lanes {
        let mut bits = [0u32; MAX_ALPHABET];
        (0..).zip(letters).for_each(|(lane, letter)| bits[letter.index()] = 1 << lane);
        let lanes_of =
            |set: LetterSet| set.iter().fold(0, |all, letter| all | bits[letter.index()]);
        let mut starts = ForwardSums::at_edge([1.0; _]);
        for (at, layer) in self.layers[1..].iter().enumerate() {
            let worth: Vec<(f32, u32)> = layer
                .nodes
                .iter()
                .map(|node| (node.weight as f32, lanes_of(node.letters)))
                .collect();
            starts = self.step(
                at,
                &starts,
                #[inline(always)]
                |node: u32, sums: &mut Lanes| {
                    let (weight, held) = worth[node as usize];
                    for (sum, lane) in sums.iter_mut().zip(&LANE_BITS) {
                        *sum *= if held & lane == 0 { weight } else { 0.0 };
                    }
                    if let Some(hits) = &layer.unlisted_hits
                        && node as usize == worth.len() - 1
                    {
                        let misses = letters.iter().map(|letter| 1.0 - hits[letter.index()] as f32);
                        sums.iter_mut().zip(misses).for_each(|(sum, miss)| *sum *= miss);
                    }
                },
            );
        }
        starts.classes[0]
    }
}

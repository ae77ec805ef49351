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

trait Sum: Copy + PartialEq {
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

/// Sums for the pairs of a link with which a triple starts.
struct PairSums<S> {
    /// By pair: its index in the other two, or `NONE`.
    indices: Vec<u32>,
    pairs: Vec<u32>,
    sums: Vec<S>,
}

impl<S: Sum> PairSums<S> {
    fn new(trellis: &Trellis, at: usize) -> Self {
        let onward = trellis.links.get(at + 1).map_or(&[][..], |link| &link.triples);
        let mut pairs: Vec<u32> = onward.iter().map(|triple| triple.first).collect();
        pairs.dedup();
        let mut indices = vec![NONE; pairs.last().map_or(0, |&last| last as usize + 1)];
        (0..).zip(&pairs).for_each(|(index, &pair)| indices[pair as usize] = index);
        Self { indices, sums: vec![S::ZERO; pairs.len()], pairs }
    }

    #[inline(always)]
    fn get(&self, pair: u32) -> Option<&S> {
        self.sums.get(*self.indices.get(pair as usize)? as usize)
    }

    #[inline(always)]
    fn get_mut(&mut self, pair: u32) -> Option<&mut S> {
        self.sums.get_mut(*self.indices.get(pair as usize)? as usize)
    }
}

/// The summed scores of the readings so far, up to one layer.
struct ForwardSums<S> {
    /// By following class: what reaches a word that is in no stored pair, before its own weight.
    reaching: Vec<S>,
    /// By the leading class of the last word.
    classes: Vec<S>,
    /// By the place of the last word, where it has one.
    ranked: Vec<S>,
    /// By the last pair.
    pairs: PairSums<S>,
}

impl<S: Sum> ForwardSums<S> {
    fn at_edge(one: S) -> Self {
        let mut classes = vec![S::ZERO; CLASSES];
        classes[0] = one;
        let pairs = PairSums { indices: Vec::new(), pairs: Vec::new(), sums: Vec::new() };
        Self { reaching: Vec::new(), classes, ranked: vec![one], pairs }
    }
}

/// The summed scores of the ways to end a reading, from one layer on.
struct BackwardSums {
    /// By the following class of the first word.
    classes: Vec<f64>,
    /// By the place of the first word, where it has one.
    ranked: Vec<f64>,
    /// What triples add to that, by the pair that leads to the first word.
    pairs: PairSums<f64>,
}

impl BackwardSums {
    fn at_edge(trellis: &Trellis, last: usize) -> Self {
        let (weight, mut classes) = (trellis.layers[last + 1].nodes[0].weight, vec![0.0; CLASSES]);
        classes[0] = weight;
        Self { classes, ranked: vec![weight], pairs: PairSums::new(trellis, last) }
    }
}

/// Carries the `sums` of one side's classes to the other side's. `factors` gives a class's row.
#[inline(always)]
fn across_classes<'a, S: Sum>(sums: &[S], factors: impl Fn(u8) -> &'a [f32; CLASSES]) -> Vec<S> {
    let mut carried = vec![S::ZERO; CLASSES];
    for (class, sum) in (0..=u8::MAX).zip(sums).filter(|(_, sum)| **sum != S::ZERO) {
        for (other, &factor) in carried.iter_mut().zip(factors(class)) {
            other.add(sum, factor.into());
        }
    }
    carried
}

/// What the model says of a board, known phrases aside.
pub struct Marginals {
    /// The logarithm of the score of all readings together.
    pub log_score: f64,
    /// For each slot, each node's chance.
    pub chances: Vec<Vec<f64>>,
}

/// The letters that the nodes of one slot put in its blanks.
pub struct Held {
    /// For each node that is one word.
    pub letters: Vec<LetterSet>,
    /// A last node may stand for all unlisted words. By letter, the chance to hit one of them.
    pub unlisted_hits: Vec<f64>,
}

impl Held {
    fn hit(&self, node: u32, letter: Letter) -> f64 {
        match self.letters.get(node as usize) {
            Some(letters) => letters.contains(letter).into(),
            None => self.unlisted_hits[letter.index()],
        }
    }
}

impl Trellis {
    /// Crosses link `at`. `weigh` multiplies a sum by what a node of the next layer is worth.
    #[inline(always)]
    fn step<S: Sum>(
        &self,
        at: usize,
        from: &ForwardSums<S>,
        weigh: impl Fn(u32, &mut S),
    ) -> ForwardSums<S> {
        let (link, layer) = (&self.links[at], &self.layers[at + 1]);
        let reaching = across_classes(&from.classes, |leading| self.model.after_class(leading));
        let mut classes = vec![S::ZERO; CLASSES];
        for (number, node) in (0..).zip(&layer.nodes) {
            let mut sum = reaching[usize::from(node.keys.following)];
            weigh(number, &mut sum);
            classes[usize::from(node.keys.leading)].add(&sum, 1.0);
        }

        // What the stored pairs and triples add to that.
        let mut ranked = vec![S::ZERO; layer.ranked.len()];
        for pair in &link.pairs {
            ranked[usize::from(pair.to)].add(&from.ranked[usize::from(pair.from)], pair.excess());
        }
        let mut pairs = PairSums::<S>::new(self, at);
        for (sum, &number) in pairs.sums.iter_mut().zip(&pairs.pairs) {
            let pair = &link.pairs[number as usize];
            sum.add(&from.ranked[usize::from(pair.from)], pair.factor());
        }
        for triple in &link.triples {
            let Some(start) = from.pairs.get(triple.first) else { continue };
            let pair = &link.pairs[triple.second as usize];
            ranked[usize::from(pair.to)].add(start, triple.gain() * pair.factor());
            if let Some(sum) = pairs.get_mut(triple.second) {
                sum.add(start, triple.gain() * pair.factor());
            }
        }
        for (sum, &number) in pairs.sums.iter_mut().zip(&pairs.pairs) {
            weigh(self.target(at, number), sum);
        }
        for (sum, word) in ranked.iter_mut().zip(&layer.ranked) {
            let mut added = *sum;
            weigh(word.node, &mut added);
            classes[usize::from(word.leading)].add(&added, 1.0);
            sum.add(&reaching[usize::from(word.following)], 1.0);
            weigh(word.node, sum);
        }
        ForwardSums { reaching, classes, ranked, pairs }
    }

    /// Scales each layer's weights so that a reading's score is its chance, and sums those up.
    pub fn normalise(&mut self) -> Marginals {
        let (mut all, mut log_score) = (vec![ForwardSums::at_edge(1.0)], 0.0);
        for at in 0..self.links.len() {
            let nodes = &self.layers[at + 1].nodes;
            let mut next = Vectors::fastest().run(
                #[inline(always)]
                || self.step(at, &all[at], |node, sum| *sum *= nodes[node as usize].weight),
            );
            let total = next.classes.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            let scale = total.recip();
            self.layers[at + 1].nodes.iter_mut().for_each(|node| node.weight *= scale);
            for sums in [&mut next.classes, &mut next.ranked, &mut next.pairs.sums] {
                sums.iter_mut().for_each(|sum| *sum *= scale);
            }
            log_score += libm::log(total);
            all.push(next);
        }
        let chances = Vectors::fastest().run(
            #[inline(always)]
            || self.chances(&all),
        );
        Marginals { log_score, chances }
    }

    /// The pass back, which sums the ways to end a reading and joins them to its `starts`.
    #[inline(always)]
    fn chances(&self, starts: &[ForwardSums<f64>]) -> Vec<Vec<f64>> {
        let mut chances = Vec::new();
        let last = self.links.len() - 1;
        let mut endings = BackwardSums::at_edge(self, last);
        for at in (1..=last).rev() {
            let (layer, start) = (&self.layers[at], &starts[at]);
            let (by_class, by_place, pairs) = self.step_back(at, &endings);
            let ranked = Vec::with_capacity(layer.ranked.len());
            endings = BackwardSums { classes: vec![0.0; CLASSES], ranked, pairs };

            let mut here = vec![0.0; layer.nodes.len()];
            for (chance, Node { weight, keys }) in here.iter_mut().zip(&layer.nodes) {
                let ending = weight * by_class[usize::from(keys.leading)];
                endings.classes[usize::from(keys.following)] += ending;
                *chance = start.reaching[usize::from(keys.following)] * ending;
            }
            for ((word, added), start) in layer.ranked.iter().zip(by_place).zip(&start.ranked) {
                let weight = layer.nodes[word.node as usize].weight;
                let after = by_class[usize::from(word.leading)] + added;
                endings.classes[usize::from(word.following)] += weight * added;
                endings.ranked.push(weight * after);
                here[word.node as usize] = start * after;
            }
            let PairSums { pairs, sums, .. } = &mut endings.pairs;
            for ((&pair, added), start) in pairs.iter().zip(sums).zip(&start.pairs.sums) {
                let node = self.target(at - 1, pair) as usize;
                here[node] += start * *added;
                *added *= layer.nodes[node].weight;
            }
            chances.push(here);
        }
        chances.reverse();
        chances
    }

    /// Crosses link `at` backwards. Gives the endings after each leading class, what stored pairs add
    /// to that after each place, and what triples add after each pair of the link before.
    #[inline(always)]
    fn step_back(&self, at: usize, next: &BackwardSums) -> (Vec<f64>, Vec<f64>, PairSums<f64>) {
        let link = &self.links[at];
        let by_class = across_classes(&next.classes, |class| self.model.before_class(class));
        let mut by_place = vec![0.0; self.layers[at].ranked.len()];
        for pair in &link.pairs {
            by_place[usize::from(pair.from)] += next.ranked[usize::from(pair.to)] * pair.excess();
        }
        for (&number, added) in next.pairs.pairs.iter().zip(&next.pairs.sums) {
            let pair = &link.pairs[number as usize];
            by_place[usize::from(pair.from)] += added * pair.factor();
        }
        let mut pairs = PairSums::<f64>::new(self, at - 1);
        for triple in &link.triples {
            let pair = &link.pairs[triple.second as usize];
            let added = next.pairs.get(triple.second).unwrap_or(&0.0);
            if let Some(sum) = pairs.get_mut(triple.first) {
                *sum += (next.ranked[usize::from(pair.to)] + added) * triple.gain() * pair.factor();
            }
        }
        (by_class, by_place, pairs)
    }

    /// The score of all readings, when each node keeps a `share` of its weight, by slot and node.
    pub fn total(&self, share: impl Fn(usize, u32) -> f64) -> f64 {
        let mut starts = ForwardSums::at_edge(1.0);
        for (at, layer) in self.layers[1..].iter().enumerate() {
            let is_edge = at + 1 == self.links.len();
            let worth = |(number, node): (u32, &Node)| {
                if is_edge { node.weight } else { node.weight * share(at, number) }
            };
            let worth: Vec<f64> = (0..).zip(&layer.nodes).map(worth).collect();
            starts = self.step(at, &starts, |node, sum| *sum *= worth[node as usize]);
        }
        starts.classes[0]
    }

    /// The chance that no blank holds a letter, in double floats.
    pub fn exact_miss(&self, letter: Letter, held: &[Held]) -> f64 {
        self.total(|at, node| 1.0 - held[at].hit(node, letter))
    }

    /// The same for many letters at once, in single floats.
    pub fn misses(&self, letters: &[Letter], held: &[Held]) -> Vec<f64> {
        let of_some = |letters: &[Letter]| {
            let sums = Vectors::fastest().run(
                #[inline(always)]
                || self.sums_without(letters, held),
            );
            let all = f64::from(sums[LETTER_LANES].max(f32::MIN_POSITIVE));
            (0..letters.len()).map(move |lane| (f64::from(sums[lane]) / all).clamp(0.0, 1.0))
        };
        letters.chunks(LETTER_LANES).flat_map(of_some).collect()
    }

    #[inline(always)]
    fn sums_without(&self, letters: &[Letter], held: &[Held]) -> Lanes {
        let mut bits = [0u32; MAX_ALPHABET];
        (0..).zip(letters).for_each(|(lane, letter)| bits[letter.index()] = 1 << lane);
        let lanes_of =
            |set: &LetterSet| set.iter().fold(0, |all, letter| all | bits[letter.index()]);
        let edge = Held { letters: vec![LetterSet::default()], unlisted_hits: Vec::new() };
        let mut starts = ForwardSums::at_edge([1.0; _]);
        for (at, held) in held.iter().chain([&edge]).enumerate() {
            let nodes = &self.layers[at + 1].nodes;
            let lanes: Vec<u32> = held.letters.iter().map(lanes_of).collect();
            starts = self.step(
                at,
                &starts,
                #[inline(always)]
                |node: u32, sums: &mut Lanes| {
                    let weight = nodes[node as usize].weight as f32;
                    let struck = lanes.get(node as usize).unwrap_or(&0);
                    for (sum, lane) in sums.iter_mut().zip(&LANE_BITS) {
                        *sum *= if struck & lane == 0 { weight } else { 0.0 };
                    }
                    if node as usize == lanes.len() {
                        let misses = letters.iter().map(|&letter| 1.0 - held.hit(node, letter));
                        sums.iter_mut().zip(misses).for_each(|(sum, miss)| *sum *= miss as f32);
                    }
                },
            );
        }
        starts.classes[0]
    }
}

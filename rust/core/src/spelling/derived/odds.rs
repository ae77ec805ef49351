//! How likely each word that the rules make is to be a real one.
//!
//! Many of those words are listed, and a logistic regression learns to tell which, from the rules that
//! make a word and from its relatives. It never sees the word's own entry. So where it expects a word
//! and the list lacks it, the word is likely to be real and missing. If a list lacks a random share
//! of all words, a word's chance to be among those is in proportion to the regression's odds.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::rules::{Affix, Rule, Rules, Side};
use crate::alphabet::Letter;
use crate::random::scramble;

/// The rules may make this many words for each listed one, and this many in all. These bound the time.
const MADE_A_WORD: usize = 6;
const MOST_MADE: usize = 1_500_000;
/// A word of lower odds is not worth keeping.
const LEAST_ODDS: f32 = 0.01;
/// The features share this many weights, by their hashes.
const WEIGHTS: usize = 1 << 18;
const LEARNING_RATE: f32 = 0.15;

/// A word that a rule has made.
pub type Made = SmallVec<[Letter; 16]>;

/// A weight's number.
type Feature = u32;

/// One way to make a word: a rule, and the listed word that it is applied to.
#[derive(Clone, Copy)]
struct Derivation {
    /// The `fingerprint` of the word that is made.
    made: u64,
    source: u32,
    rule: u32,
    is_listed: bool,
    length: u8,
    /// The made word's last letters.
    ending: Feature,
    /// The change of affix: alone, and with each of the things that `derivations` tells of.
    changes: [Feature; 4],
}

/// The unlisted words that the rules make, with their odds. `words` must be distinct.
pub fn derive(words: &[&[Letter]]) -> Vec<(Made, f32)> {
    let rules = Rules::find(words, MOST_MADE.min(MADE_A_WORD * words.len()));
    if rules.all.is_empty() {
        return Vec::new();
    }
    let mut all = derivations(words, &rules);
    // This brings each word's derivations together, and shuffles the words for the learning.
    all.sort_unstable_by_key(|way| (way.made, way.source, way.rule));
    let by_word = || all.chunk_by(|a, b| a.made == b.made);
    let mut regression = Regression::new();
    by_word().for_each(|ways| regression.learn(ways));

    let mut made = Vec::new();
    let likely = |ways: &[Derivation]| {
        let odds = Some(regression.odds(ways)).filter(|&odds| odds >= LEAST_ODDS)?;
        rules.all[ways[0].rule as usize].apply(words[ways[0].source as usize], &mut made);
        Some((Made::from_slice(&made), odds))
    };
    by_word().filter(|ways| !ways[0].is_listed).filter_map(likely).collect()
}

/// Two words have the same with a chance of 2^-64.
fn fingerprint(word: &[Letter]) -> u64 {
    word.chunks(8).fold(0, |hash, part| scramble(hash ^ Affix::of(part, Side::End, 8).0))
}

fn feature(kind: u64, first: u64, second: u64) -> Feature {
    (scramble(scramble(first.rotate_left(8) ^ kind) ^ second) % WEIGHTS as u64) as Feature
}

/// The listed words that the rules of one side make from a word.
#[derive(Clone, Copy, Default)]
struct Relatives {
    count: u64,
    /// The hashes of those changes, combined so that one can be taken out again.
    changes: u64,
}

fn derivations(words: &[&[Letter]], rules: &Rules) -> Vec<Derivation> {
    let listed: FxHashSet<u64> = words.iter().map(|word| fingerprint(word)).collect();
    let change_of =
        |rule: &Rule| scramble(scramble(rule.old.0 << 1 | rule.side as u64) ^ rule.new.0);
    let changes: Vec<u64> = rules.all.iter().map(change_of).collect();
    let (mut all, mut made) = (Vec::with_capacity(rules.made), Vec::new());
    for (source, word) in (0..).zip(words) {
        let (first, mut relatives) = (all.len(), [Relatives::default(); 2]);
        for number in rules.fitting(word) {
            let rule = &rules.all[number as usize];
            rule.apply(word, &mut made);
            let is_listed = listed.contains(&fingerprint(&made));
            if is_listed {
                relatives[rule.side as usize].count += 1;
                relatives[rule.side as usize].changes ^= changes[number as usize];
            }
            all.push(Derivation {
                made: fingerprint(&made),
                source,
                rule: number,
                is_listed,
                length: made.len() as u8,
                ending: feature(0, Affix::of(&made, Side::End, 4).0, 0),
                changes: [0; _],
            });
        }
        for way in &mut all[first..] {
            let (rule, change) = (&rules.all[way.rule as usize], changes[way.rule as usize]);
            way.changes = change_features(word, rule, change, relatives, way.is_listed);
        }
    }
    all
}

/// A `change` on its own, with the stem's letters next to it, with the other forms that the `source`
/// has on that side, and with how many it has on each side.
fn change_features(
    source: &[Letter],
    rule: &Rule,
    change: u64,
    relatives: [Relatives; 2],
    is_listed: bool,
) -> [Feature; 4] {
    let (mut near, far) = (relatives[rule.side as usize], relatives[1 - rule.side as usize]);
    if is_listed {
        // A word must not vouch for itself.
        near = Relatives { count: near.count - 1, changes: near.changes ^ change };
    }
    [
        feature(1, change, 0),
        feature(2, change, Affix::of(rule.stem(source), rule.side, 2).0),
        feature(3, change, near.changes),
        feature(4, change, near.count.min(6) << 8 | far.count.min(3)),
    ]
}

/// The features of the word that some derivations make, each with its value.
fn features(ways: &[Derivation]) -> impl Iterator<Item = (usize, f32)> {
    let sizes = feature(5, ways[0].length.into(), ways.len().min(8) as u64);
    let own = [feature(6, 0, 0), sizes, ways[0].ending].map(|feature| (feature, 1.0));
    // Relatives tell much the same, so each counts for less when there are many.
    let share = (ways.len() as f32).sqrt().recip();
    let changes = ways.iter().flat_map(move |way| way.changes.map(|feature| (feature, share)));
    own.into_iter().chain(changes).map(|(feature, value)| (feature as usize, value))
}

/// Learns in one pass, by AdaGrad.
struct Regression {
    /// Each weight, and the sum of the squares of its gradients.
    weights: Vec<(f32, f32)>,
}

impl Regression {
    fn new() -> Self {
        Self { weights: vec![(0.0, 0.0); WEIGHTS] }
    }

    fn odds(&self, ways: &[Derivation]) -> f32 {
        libm::expf(features(ways).map(|(feature, value)| self.weights[feature].0 * value).sum())
    }

    fn learn(&mut self, ways: &[Derivation]) {
        let expected = 1.0 - 1.0 / (1.0 + self.odds(ways));
        let error = f32::from(ways[0].is_listed) - expected;
        features(ways).for_each(|(feature, value)| {
            let (gradient, (weight, squares)) = (error * value, &mut self.weights[feature]);
            *squares += gradient * gradient;
            *weight += LEARNING_RATE * gradient / (1.0 + *squares).sqrt();
        });
    }
}

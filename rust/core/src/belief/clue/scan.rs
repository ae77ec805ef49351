//! Rates every head against a clue's heads. `data/clues/fit.py` weighs the same evidence.
//!
//! Sums are of integers or in a fixed order, and `exp` is computed in software, so the result is the
//! same on every machine.

use std::array::from_fn;
use std::iter::successors;

use super::meanings::{DIMENSIONS, Meanings, PART_WIDTH, PARTS, Vector};
use super::spellings::Headword;

/// The whole clue and its seven most important words are compared with a head at once.
const LANES: usize = 8;
const WHOLE: usize = LANES - 1;
type Lanes = [i16; LANES];
/// By part of a vector and by the point that its code picks: the nearness that it adds in each lane.
type NearnessTable = [[Lanes; 256]; PARTS];

/// The fixed-point 1: a standard deviation of nearness, or a factor of e in a score.
const UNIT: f32 = 1024.0;
/// Scores are rounded to a few steps, so that a head's likelihood is one look-up.
const STEP: u32 = 16;
const STEPS: u32 = 3000;
/// Being nearer than this to one word counts no more, so a head gains most by being near them all.
const NEAR: i16 = (3.25 * UNIT) as i16;
/// A head that is nearer than this to a word of the clue is a mere variant of that word.
const SAME: i16 = (5.0 * UNIT) as i16;

/// The direction of a whole clue, as a unit vector.
pub fn direction(heads: &[Headword], meanings: &Meanings) -> Vector {
    let mut sum = [0.0; DIMENSIONS];
    for &head in heads {
        let (word, importance) = (unit(meanings.direction(head)), meanings.importance(head));
        sum = from_fn(|at| sum[at] + f32::from(importance) * word[at]);
    }
    unit(sum)
}

pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn unit(vector: Vector) -> Vector {
    let length = dot(&vector, &vector).sqrt().max(f32::MIN_POSITIVE);
    vector.map(|value| value / length)
}

/// How many times likelier each head is, if the clue is true. The mean over all secrets is 1.
pub struct Likelihoods {
    /// For each head, how many steps it is below the likeliest.
    steps: Vec<u16>,
    by_step: Vec<f64>,
}

impl Likelihoods {
    /// The clue's `own` heads are left out of the mean, and are rated like the likeliest other head.
    pub fn new(clue: &[Headword], own: &[Headword], meanings: &Meanings) -> Self {
        let mut scores = scores(clue, meanings);
        own.iter().for_each(|&head| scores[head] = i32::MIN);
        let best = scores.iter().copied().max().unwrap_or_default();
        let step = |&score: &i32| (best.abs_diff(score) / STEP).min(STEPS - 1) as u16;
        let mut steps: Vec<u16> = scores.iter().map(step).collect();
        let mut weights = vec![0u64; STEPS as usize];
        for (&step, &commonness) in steps.iter().zip(meanings.commonness()) {
            weights[usize::from(step)] += 1 << (commonness % 32);
        }
        own.iter().for_each(|&head| steps[head] = 0);

        let fall = libm::exp(-f64::from(STEP) / f64::from(UNIT));
        let falling = || successors(Some(1.0), |last| Some(last * fall)).take(STEPS as usize);
        let after: f64 = falling().zip(&weights).map(|(one, &weight)| one * weight as f64).sum();
        let scale = weights.iter().sum::<u64>() as f64 / after;
        Self { steps, by_step: falling().map(|one| one * scale).collect() }
    }

    #[inline]
    pub fn of(&self, head: Headword) -> f64 {
        self.by_step[usize::from(self.steps[head])]
    }
}

/// The logarithms of the likelihoods, up to a constant.
fn scores(clue: &[Headword], meanings: &Meanings) -> Vec<i32> {
    let mut weights: Vec<f32> = clue.iter().map(|&head| meanings.importance(head).into()).collect();
    let length = dot(&weights, &weights).sqrt();
    weights.iter_mut().for_each(|weight| *weight /= length);
    // A subject's name and a description are read differently, and most clues are in between.
    let focus: f32 = weights.iter().map(|weight| (weight * weight) * (weight * weight)).sum();
    let [one_word, many_words] = meanings.coefficients();
    let [whole, each, same, kind, mention] =
        from_fn(|at| focus * one_word[at] + (1.0 - focus) * many_words[at]);

    let table = nearness_table(clue, meanings);
    let lane_weights: Lanes =
        from_fn(|lane| weights.get(lane).map_or(0, |weight| (weight * UNIT) as i16));
    let score = |near: &Lanes| {
        let (mut to_each, mut nearest) = (0, SAME);
        for lane in 0..WHOLE {
            to_each += i32::from(near[lane].clamp(0, NEAR)) * i32::from(lane_weights[lane]);
            nearest = nearest.max(near[lane]);
        }
        let beyond = f32::from(nearest - SAME);
        (whole * f32::from(near[WHOLE]) + each / UNIT * to_each as f32 + same * beyond) as i32
    };
    let mut scores = Vec::with_capacity(meanings.secret_codes().len());
    let mut block = [[0; LANES]; 256];
    for codes in meanings.secret_codes().chunks(block.len()) {
        sum_nearness(&table, codes, &mut block);
        scores.extend(block[..codes.len()].iter().map(score));
    }

    for (&term, weight) in clue.iter().zip(weights) {
        let rarity = meanings.rarity(term) / (clue.len() as f32).sqrt();
        let mut add = |worth: f32, (head, strength): (Headword, f32)| {
            scores[head] = scores[head].saturating_add((worth * strength * UNIT) as i32);
        };
        meanings.kinds(term).for_each(|link| add(kind * weight, link));
        meanings.mentions(term).for_each(|link| add(mention * rarity, link));
    }
    scores
}

/// The nearness of some heads. Not inlined, so that it compiles to one vector addition for each part.
#[inline(never)]
fn sum_nearness(table: &NearnessTable, heads: &[[u8; PARTS]], sums: &mut [Lanes]) {
    for (codes, sum) in heads.iter().zip(sums) {
        let mut near = [0i16; LANES];
        for (row, &code) in table.iter().zip(codes) {
            let part = &row[usize::from(code)];
            for lane in 0..LANES {
                near[lane] = near[lane].wrapping_add(part[lane]);
            }
        }
        *sum = near;
    }
}

/// For each part and point, what it adds to the nearness to each word, and last to the whole clue.
fn nearness_table(clue: &[Headword], meanings: &Meanings) -> Box<NearnessTable> {
    let standardised = |vector: Vector| {
        let scaled: Vec<f32> = meanings.spread().zip(vector).map(|(a, b)| a * b).collect();
        let deviation = dot(&scaled, &scaled).sqrt();
        vector.map(|value| value / deviation * UNIT)
    };
    let queries: [Vector; LANES] = from_fn(|lane| match clue.get(lane) {
        _ if lane == WHOLE => standardised(direction(clue, meanings)),
        Some(&head) => standardised(meanings.direction(head)),
        None => [0.0; DIMENSIONS],
    });
    let by_dimension: [[f32; LANES]; DIMENSIONS] = from_fn(|at| from_fn(|lane| queries[lane][at]));
    let mut table = Box::new([[[0; LANES]; 256]; PARTS]);
    let parts = by_dimension.as_chunks::<PART_WIDTH>().0.iter().zip(meanings.points().chunks(256));
    for (row, (query, points)) in table.iter_mut().zip(parts) {
        for (lanes, &[a, b, c, d]) in row.iter_mut().zip(points) {
            let signed = |byte: u8| f32::from(byte as i8);
            let (a, b, c, d) = (signed(a), signed(b), signed(c), signed(d));
            for (lane, sum) in lanes.iter_mut().enumerate() {
                *sum = (a * query[0][lane]
                    + b * query[1][lane]
                    + c * query[2][lane]
                    + d * query[3][lane]) as i16;
            }
        }
    }
    table
}

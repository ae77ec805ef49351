//! Thins a set of weighted items without bias (Fearnhead and Clifford's resampling).
//!
//! The heavy items are all kept. The light ones are laid end to end, and cut into stretches as long as
//! the threshold. One point is drawn in each stretch, and the item there stands for all its weight.
//! The same point in every stretch would not do: rows of letters that are alike would all keep the
//! same letter.

use super::lookahead::sum_in_lanes;
use super::ngrams::LANES;
use crate::random::scramble;

/// Keeps about `size` items at most: each one's index, and the factor by which its weight grows. The
/// same weights and `seed` keep the same items.
pub fn thin(weights: &[f32], size: usize, seed: u64) -> impl Iterator<Item = (usize, f64)> {
    let threshold = f64::from(threshold(weights, size));
    let point = move |stretch: u32| {
        let fraction =
            (scramble(seed << 32 | u64::from(stretch)) >> 32) as f64 / (1u64 << 32) as f64;
        (f64::from(stretch) + fraction) * threshold
    };
    let (mut passed, mut stretch, mut next_point) = (0.0, 0, point(0));
    weights.iter().map(|&weight| f64::from(weight)).enumerate().filter_map(
        move |(index, weight)| {
            if weight > threshold {
                return Some((index, 1.0));
            }
            passed += weight;
            let first = stretch;
            while next_point < passed {
                stretch += 1;
                next_point = point(stretch);
            }
            (stretch > first).then(|| (index, f64::from(stretch - first) * threshold / weight))
        },
    )
}

/// The weight above which an item is heavy; 0 if all can be kept. Each round lowers it, to make use
/// of the room that the heavy items leave.
fn threshold(weights: &[f32], size: usize) -> f32 {
    const ROUNDS: usize = 4;
    let count_above = |least: f32| weights.iter().filter(|&&weight| weight > least).count();
    if count_above(0.0) <= size {
        return 0.0;
    }
    let (chunks, rest) = weights.as_chunks::<LANES>();
    let lowered = |threshold: f32, _| {
        let if_light = |weight: f32| if weight > threshold { 0.0 } else { weight };
        let light = sum_in_lanes(chunks.iter().map(|chunk| chunk.map(if_light)))
            + rest.iter().copied().map(if_light).sum::<f32>();
        light / size.saturating_sub(count_above(threshold)).max(1) as f32
    };
    (0..ROUNDS).fold(f32::INFINITY, lowered)
}

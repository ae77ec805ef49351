//! Sets of word numbers, one bit a word.

use crate::platform::Vectors;

/// The blocks in a cache line.
const LINE: usize = 8;

/// Rows of bits of one width, in one allocation.
#[derive(Debug)]
pub struct BitRows {
    blocks: Vec<u64>,
    stride: usize,
}

impl BitRows {
    pub fn new(rows: usize, width: usize) -> Self {
        let stride = width.div_ceil(64);
        Self { blocks: vec![0; rows * stride], stride }
    }

    /// Sets some bits in one block of a row, and returns the block as it was.
    #[inline]
    pub fn insert(&mut self, row: usize, block: usize, bits: u64) -> u64 {
        let block = &mut self.blocks[row * self.stride + block];
        std::mem::replace(block, *block | bits)
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.blocks[row * self.stride..][..self.stride]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    pub fn full(width: usize) -> Self {
        let mut blocks = vec![u64::MAX; width / 64];
        blocks.extend((!width.is_multiple_of(64)).then(|| (1 << (width % 64)) - 1));
        Self(blocks)
    }

    /// Keeps the members that are in every row of `within` and in none of `outside`.
    pub fn narrow(&mut self, within: &[&[u64]], outside: &[&[u64]], vectors: Vectors) {
        vectors.run(
            #[inline(always)]
            || {
                // Two shown letters leave most lines empty, and those need read no further rows.
                let (first, within) = within.split_at(within.len().min(2));
                for row in first {
                    self.0.iter_mut().zip(*row).for_each(|(block, mask)| *block &= mask);
                }
                let (lines, rest) = self.0.as_chunks_mut::<LINE>();
                let rest_start = lines.len() * LINE;
                for (index, line) in lines.iter_mut().enumerate() {
                    narrow_stretch(line, index * LINE, within, outside);
                }
                narrow_stretch(rest, rest_start, within, outside);
            },
        );
    }

    /// How many members are in `row` too.
    pub fn count_in(&self, row: &[u64], vectors: Vectors) -> u64 {
        vectors.run(
            #[inline(always)]
            || {
                self.0
                    .iter()
                    .zip(row)
                    .map(|(block, mask)| u64::from((block & mask).count_ones()))
                    .sum()
            },
        )
    }

    pub fn count(&self) -> usize {
        self.count_in(&self.0, Vectors::fastest()) as usize
    }

    pub fn remove(&mut self, bit: u32) {
        self.0[bit as usize / 64] &= !(1 << (bit % 64));
    }

    /// The members, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let (mut unread, mut bits) = (0, 0u64);
        std::iter::from_fn(move || {
            if bits == 0 {
                // Most sets are sparse, so the empty stretches are passed a line at a time.
                let lines = self.0[unread..].as_chunks::<LINE>().0;
                unread += LINE * lines.iter().take_while(|line| is_empty(&line[..])).count();
                unread += self.0[unread..].iter().position(|&block| block != 0)? + 1;
                bits = self.0[unread - 1];
            }
            let lowest = (unread as u32 - 1) * 64 + bits.trailing_zeros();
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

#[inline(always)]
fn narrow_stretch(blocks: &mut [u64], start: usize, within: &[&[u64]], outside: &[&[u64]]) {
    if is_empty(blocks) {
        return;
    }
    for (rows, flip) in [(within, 0), (outside, u64::MAX)] {
        for row in rows {
            let masks = &row[start..][..blocks.len()];
            blocks.iter_mut().zip(masks).for_each(|(block, mask)| *block &= mask ^ flip);
        }
    }
}

#[inline(always)]
fn is_empty(blocks: &[u64]) -> bool {
    blocks.iter().fold(0, |any, block| any | block) == 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::scramble;

    #[test]
    fn every_variant_agrees_with_a_naive_loop() {
        for width in [0, 1, 63, 64, 65, 255, 256, 511, 513, 1024, 2049, 5000] {
            let is_set =
                |row: usize, bit: usize| !scramble((row * width + bit) as u64).is_multiple_of(3);
            let mut rows = BitRows::new(4, width);
            for (row, bit) in (0..4).flat_map(|row| (0..width).map(move |bit| (row, bit))) {
                if is_set(row, bit) {
                    rows.insert(row, bit / 64, 1 << (bit % 64));
                }
            }
            let kept: Vec<usize> = (0..width)
                .filter(|&bit| is_set(0, bit) && is_set(1, bit) && !is_set(2, bit))
                .collect();
            for vectors in Vectors::available() {
                let mut set = BitSet::full(width);
                set.narrow(&[rows.row(0), rows.row(1)], &[rows.row(2)], vectors);
                assert_eq!(
                    set.iter().map(|bit| bit as usize).collect::<Vec<_>>(),
                    kept,
                    "{vectors:?}"
                );
                let shared = kept.iter().filter(|&&bit| is_set(3, bit)).count();
                assert_eq!(set.count_in(rows.row(3), vectors), shared as u64, "{vectors:?}");
            }
        }
    }
}

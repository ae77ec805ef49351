//! Sets of word numbers, one bit a word.

mod line;
mod stored;

use smallvec::SmallVec;

pub use line::{LINE, Line, combine, ones};
pub use stored::{InterleavedRows, Row, RowStore};

use self::line::BLOCKS;
use crate::platform::Vectors;

/// Blocks of words, each with its number. Most sets are sparse, and are made without the empty ones.
#[derive(Clone, Debug)]
pub struct BitSet(SmallVec<[(usize, u64); 4]>);

impl BitSet {
    pub fn full(width: usize) -> Self {
        Self::matching(width, &[], &[], Vectors::fastest())
    }

    /// Of `width` words, those that are in every row of `within` and in none of `outside`.
    pub fn matching(width: usize, within: &[Row], outside: &[Row], vectors: Vectors) -> Self {
        /// The lines that are worked on together.
        const STRETCH: usize = 64;
        let start = within.iter().map(|row| row.start).max().unwrap_or(0);
        let end = within.iter().map(|row| row.end()).fold(width.div_ceil(LINE), usize::min);
        let mut kept = SmallVec::<[_; 256]>::new();
        for from in (start..end).step_by(STRETCH) {
            let count = STRETCH.min(end - from);
            let mut lines = SmallVec::<[Line; STRETCH]>::new();
            vectors.run(
                #[inline(always)]
                || {
                    match within.first() {
                        Some(row) => lines.extend_from_slice(row.lines(from, count)),
                        None => {
                            lines.extend((from..from + count).map(|line| Line::of(width, line)))
                        }
                    }
                    let lines = &mut lines[..];
                    for row in within.iter().skip(1) {
                        combine(lines, row.lines(from, count), |a, b| a & b);
                    }
                    // A few shown letters leave most lines empty, and those need read no further
                    // rows. The rest are noted as bits, since a branch would be a coin toss.
                    let mut left = 0;
                    for line in lines.iter().rev() {
                        left = left << 1 | u64::from(!line.is_empty());
                    }
                    for &row in outside {
                        for at in ones(left) {
                            lines[at] = lines[at].with(row.line(from + at), |a, b| a & !b);
                        }
                    }
                    for at in ones(left) {
                        for block in ones(lines[at].held()) {
                            kept.push(((from + at) * BLOCKS + block, lines[at].0[block % BLOCKS]));
                        }
                    }
                },
            );
        }
        Self(SmallVec::from_slice(&kept))
    }

    /// How many members are in `row` too.
    pub fn count_in(&self, row: Row, vectors: Vectors) -> u64 {
        self.count_where(|number| row.block(number), vectors)
    }

    pub fn count(&self) -> usize {
        self.count_where(|_| u64::MAX, Vectors::fastest()) as usize
    }

    #[inline(always)]
    fn count_where(&self, block: impl Fn(usize) -> u64, vectors: Vectors) -> u64 {
        vectors.run(
            #[inline(always)]
            || {
                let mut count = 0;
                for &(number, bits) in &self.0 {
                    count += u64::from((bits & block(number)).count_ones());
                }
                count
            },
        )
    }

    /// As `count_in` on each of the interleaved rows, and a bit for each row whose count is not 0.
    pub fn count_in_each(
        &self,
        interleaved: &InterleavedRows,
        vectors: Vectors,
    ) -> ([u64; InterleavedRows::ROWS], u64) {
        vectors.run(
            #[inline(always)]
            || {
                let mut counts = [Line::EMPTY; InterleavedRows::ROWS / BLOCKS];
                for &(number, bits) in &self.0 {
                    let add = |count, block: u64| count + u64::from((block & bits).count_ones());
                    for (counts, line) in counts.iter_mut().zip(&interleaved.0[number]) {
                        *counts = counts.with(line, add);
                    }
                }
                let held = counts.iter().rev().fold(0, |held, line| held << BLOCKS | line.held());
                (std::array::from_fn(|row| counts[row / BLOCKS].0[row % BLOCKS]), held)
            },
        )
    }

    pub fn is_within(&self, row: Row) -> bool {
        self.0.iter().all(|&(number, bits)| bits & !row.block(number) == 0)
    }

    pub fn remove(&mut self, bit: u32) {
        if let Ok(block) = self.0.binary_search_by_key(&(bit as usize / 64), |block| block.0) {
            self.0[block].1 &= !(1 << (bit % 64));
        }
    }

    /// The members, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let members =
            |&(number, bits): &(usize, u64)| ones(bits).map(move |bit| (number * 64 + bit) as u32);
        self.0.iter().flat_map(members)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::scramble;

    #[test]
    fn every_variant_agrees_with_a_naive_loop() {
        for width in [0, 1, 63, 64, 65, 255, 256, 511, 512, 513, 1024, 2049, 40_000] {
            // The last row ends early, and the one before it starts late.
            let is_set = |row: usize, bit: usize| {
                !scramble((row * width + bit) as u64).is_multiple_of(3)
                    && (row != 5 || bit < LINE)
                    && (row != 4 || bit >= LINE)
            };
            let mut store = RowStore::with_capacity(0, 0);
            for row in 0..6 {
                let mut lines = vec![Line::EMPTY; width.div_ceil(LINE)];
                for bit in (0..width).filter(|&bit| is_set(row, bit)) {
                    lines[bit / LINE].0[bit % LINE / 64] |= 1 << (bit % 64);
                }
                store.push(&lines);
            }
            let rows: Vec<Row> = (0..6).map(|row| store.row(row)).collect();
            let interleaved = InterleavedRows::new(&rows, width);
            for (shown, vectors) in
                (0..6).flat_map(|n| Vectors::available().into_iter().map(move |v| (n, v)))
            {
                let fits = |&bit: &usize| (0..shown).all(|row| is_set(row, bit)) && !is_set(5, bit);
                let kept: Vec<usize> = (0..width).filter(fits).collect();
                let set = BitSet::matching(width, &rows[..shown], &rows[5..], vectors);
                assert_eq!(
                    set.iter().map(|bit| bit as usize).collect::<Vec<_>>(),
                    kept,
                    "{vectors:?}"
                );
                assert_eq!(set.count(), kept.len());
                for (number, &row) in rows.iter().enumerate() {
                    let shared = kept.iter().filter(|&&bit| is_set(number, bit)).count();
                    assert_eq!(set.count_in(row, vectors), shared as u64, "{vectors:?}");
                    let (counts, held) = set.count_in_each(&interleaved, vectors);
                    assert_eq!(
                        (counts[number], held >> number & 1),
                        (shared as u64, shared.min(1) as u64)
                    );
                    assert_eq!(set.is_within(row), shared == kept.len());
                }
            }
        }
    }
}

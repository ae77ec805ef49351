//! The sets that an index keeps, laid out for the way that they are read.

use super::line::{BLOCKS, Line};

/// Many rows in one allocation.
#[derive(Debug)]
pub struct RowStore {
    lines: Vec<Line>,
    /// By row: the number of its first line, and where in `lines` it begins and ends.
    spans: Vec<[u32; 3]>,
}

impl RowStore {
    pub fn with_capacity(rows: usize, lines: usize) -> Self {
        Self { lines: Vec::with_capacity(lines), spans: Vec::with_capacity(rows) }
    }

    #[inline(always)]
    pub fn push(&mut self, row: &[Line]) {
        let end = row.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
        let start = row[..end].iter().position(|line| !line.is_empty()).unwrap_or(0);
        let begins = self.lines.len();
        self.lines.extend_from_slice(&row[start..end]);
        self.spans.push([start, begins, self.lines.len()].map(|number| number as u32));
    }

    #[inline]
    pub fn row(&self, number: usize) -> Row<'_> {
        let [start, begins, ends] = self.spans[number].map(|number| number as usize);
        Row { start, lines: &self.lines[begins..ends] }
    }
}

/// A set that is stored whole, from the first line that has a member to the last.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(super) start: usize,
    lines: &'a [Line],
}

impl Row<'_> {
    pub(super) fn end(&self) -> usize {
        self.start + self.lines.len()
    }

    #[inline(always)]
    pub(super) fn lines(&self, from: usize, count: usize) -> &[Line] {
        &self.lines[from - self.start..][..count]
    }

    #[inline(always)]
    pub(super) fn line(&self, number: usize) -> &Line {
        self.lines.get(number.wrapping_sub(self.start)).unwrap_or(&Line::EMPTY)
    }

    #[inline(always)]
    pub(super) fn block(&self, number: usize) -> u64 {
        self.line(number / BLOCKS).0[number % BLOCKS]
    }
}

/// Some rows side by side, a block of each and then the next, to count a set in all at once.
#[derive(Debug)]
pub struct InterleavedRows(pub(super) Vec<[Line; InterleavedRows::ROWS / BLOCKS]>);

impl InterleavedRows {
    pub const ROWS: usize = 32;

    /// Of `width` words. Any rows that it is short of are empty.
    pub fn new(rows: &[Row], width: usize) -> Self {
        let mut interleaved = vec![[Line::EMPTY; Self::ROWS / BLOCKS]; width.div_ceil(64)];
        for (place, row) in rows.iter().enumerate() {
            for (number, blocks) in interleaved.iter_mut().enumerate() {
                blocks[place / BLOCKS].0[place % BLOCKS] = row.block(number);
            }
        }
        Self(interleaved)
    }
}

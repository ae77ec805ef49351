//! The pairs and triples of words that have factors of their own, unpacked from the file.
//!
//! A word is given by its rank among the model's words of its length, and a factor by its level.

use std::ops::Range;

/// The pairs of two lengths: a row for each first word, sorted by the second.
pub struct StoredPairs {
    /// Where each row starts, and the last one ends.
    starts: Vec<u32>,
    seconds: Vec<u16>,
    levels: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct StoredTriple {
    pub ranks: [u16; 3],
    pub level: u8,
}

impl StoredPairs {
    pub fn unpack(block: &[u8]) -> Self {
        let mut pairs = Self { starts: Vec::new(), seconds: Vec::new(), levels: Vec::new() };
        for cell in cells(block) {
            pairs.starts.resize(cell.row as usize + 1, pairs.seconds.len() as u32);
            pairs.seconds.push(cell.column as u16);
            pairs.levels.push(cell.level);
        }
        pairs.starts.push(pairs.seconds.len() as u32);
        pairs
    }

    fn range(&self, first: u16) -> Range<usize> {
        match self.starts.get(usize::from(first)..usize::from(first) + 2) {
            Some(&[start, end]) => start as usize..end as usize,
            _ => 0..0,
        }
    }

    /// The second words that go with a first, and their levels.
    pub fn row(&self, first: u16) -> (&[u16], &[u8]) {
        (&self.seconds[self.range(first)], &self.levels[self.range(first)])
    }
}

/// In the file a triple is the number of its `first` pair, and that of its `second` within its row.
pub fn unpack_triples(
    block: &[u8],
    first: &StoredPairs,
    second: &StoredPairs,
) -> Option<Vec<StoredTriple>> {
    let mut row = 0;
    let triple = |cell: Cell| {
        while *first.starts.get(row + 1)? <= cell.row {
            row += 1;
        }
        let middle = *first.seconds.get(cell.row as usize)?;
        let last = *second.row(middle).0.get(cell.column as usize)?;
        Some(StoredTriple { ranks: [row as u16, middle, last], level: cell.level })
    };
    cells(block).map(triple).collect()
}

/// The little-endian 32-bit number at a byte.
pub fn number(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

struct Cell {
    row: u32,
    column: u32,
    level: u8,
}

fn cells(block: &[u8]) -> impl Iterator<Item = Cell> {
    let streams = || {
        let (levels, gaps) = block.get(8..)?.split_at_checked(number(block, 0)?)?;
        Some((levels, gaps.split_at_checked(number(block, 4)?)?))
    };
    let (levels, (rows, columns)) = streams().unwrap_or_default();
    let (mut rows, mut columns, mut row, mut column) = (rows.iter(), columns.iter(), 0, 0);
    levels.iter().map(move |&level| {
        let down = varint(&mut rows);
        row += down;
        column = varint(&mut columns) + if down == 0 { column } else { 0 };
        Cell { row, column, level }
    })
}

#[inline]
fn varint(bytes: &mut std::slice::Iter<u8>) -> u32 {
    let mut number = 0;
    for shift in [0, 7, 14] {
        let byte = bytes.next().copied().unwrap_or(0);
        number |= u32::from(byte & 127) << shift;
        if byte < 128 {
            break;
        }
    }
    number
}

//! The pairs and triples of words that have factors of their own, unpacked from the file.
//!
//! A word is given by its rank among the model's words of its length, and a factor by its level.

/// A row of items for each first word.
pub struct Rows<T> {
    /// Where each row starts, and the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

/// The rest of a pair. A row is sorted by `second`.
pub struct StoredPair {
    pub second: u16,
    pub level: u8,
}

/// The rest of a triple. A row is sorted by `second` and then `third`.
pub struct StoredTriple {
    pub second: u16,
    pub third: u16,
    pub level: u8,
}

impl<T> Rows<T> {
    #[inline]
    pub fn row(&self, first: u16) -> &[T] {
        match self.starts.get(usize::from(first)..usize::from(first) + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }
}

/// From items with their rows, in the order of the rows.
impl<T> FromIterator<(usize, T)> for Rows<T> {
    fn from_iter<I: IntoIterator<Item = (usize, T)>>(rows: I) -> Self {
        let rows = rows.into_iter();
        let (mut starts, mut items) = (Vec::new(), Vec::with_capacity(rows.size_hint().0));
        for (row, item) in rows {
            if starts.len() <= row {
                starts.resize(row + 1, items.len() as u32);
            }
            items.push(item);
        }
        starts.push(items.len() as u32);
        Self { starts, items }
    }
}

pub fn unpack_pairs(block: &[u8]) -> Rows<StoredPair> {
    let pair = |cell: Cell| StoredPair { second: cell.column as u16, level: cell.level };
    cells(block).map(|cell| (cell.row as usize, pair(cell))).collect()
}

/// In the file a triple is the number of its `first` pair, and that of its `last` within its row.
pub fn unpack_triples(
    block: &[u8],
    first: &Rows<StoredPair>,
    last: &Rows<StoredPair>,
) -> Option<Rows<StoredTriple>> {
    let mut row = 0;
    let triple = |cell: Cell| {
        while *first.starts.get(row + 1)? <= cell.row {
            row += 1;
        }
        let second = first.items.get(cell.row as usize)?.second;
        let third = last.row(second).get(cell.column as usize)?.second;
        Some((row, StoredTriple { second, third, level: cell.level }))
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

//! The rows of bits that make matching a board a few ANDs.
//!
//! ```text
//!                 bread dread treat
//! r at place 1      1     1     1      a shown letter: keep these
//! d more than once  0     1     0      more than are shown, or a missed letter: drop these
//! ```

use crate::alphabet::Letter;
use crate::bitset::{LINE, Line, Row, RowStore, combine};
use crate::platform::{Vectors, unrolled};

/// Both kinds go by letter, and then by place or by times.
#[derive(Debug)]
pub struct Rows {
    width: usize,
    at: RowStore,
    more_than: RowStore,
}

impl Rows {
    /// `letters` holds the words one after another, each `width` letters long.
    pub fn new(letters: &[Letter], width: usize, alphabet_size: usize) -> Self {
        let size = letters.len() / width;
        let (count, lines) = (alphabet_size * width, size.div_ceil(LINE));
        let digits = (usize::BITS - alphabet_size.leading_zeros()) as usize;
        let mut at = RowStore::with_capacity(count, count * lines);
        let mut more_than = RowStore::with_capacity(count, alphabet_size * 4 * lines);
        Vectors::fastest().run(
            #[inline(always)]
            || {
                let planes = unrolled(
                    width,
                    #[inline(always)]
                    |width| planes(letters, width, digits),
                );
                let (mut row, mut counts) = (vec![Line::EMPTY; lines], Vec::new());
                for code in 1..=alphabet_size {
                    for planes in planes.chunks_exact(digits * lines) {
                        row.fill(Line::FULL);
                        for (digit, plane) in planes.chunks_exact(lines).enumerate() {
                            let flip = if code >> digit & 1 == 1 { 0 } else { u64::MAX };
                            combine(&mut row, plane, |a, b| a & (b ^ flip));
                        }
                        at.push(&row);
                        count_up(&mut counts, &mut row);
                    }
                    let mut each = counts.chunks_exact(lines);
                    (0..width).for_each(|_| more_than.push(each.next().unwrap_or_default()));
                    counts.clear();
                }
            },
        );
        Self { width, at, more_than }
    }

    /// The words with `letter` at `place`.
    #[inline]
    pub fn with_at(&self, letter: Letter, place: usize) -> Row<'_> {
        self.at.row(letter.index() * self.width + place)
    }

    /// The words that hold `letter` more than `times` times, which is less than the width.
    #[inline]
    pub fn with_more(&self, letter: Letter, times: usize) -> Row<'_> {
        self.more_than.row(letter.index() * self.width + times)
    }
}

/// By place, a row for each binary digit of the letter there. Letters count from 1, so that the
/// room after the last word holds none.
#[inline(always)]
fn planes(letters: &[Letter], width: usize, digits: usize) -> Vec<Line> {
    let lines = letters.len().div_ceil(LINE * width);
    let mut planes = vec![Line::EMPTY; width * digits * lines];
    for (number, words) in letters.chunks(LINE * width).enumerate() {
        for (place, planes) in (0..width).zip(planes.chunks_exact_mut(digits * lines)) {
            let mut column = [0; LINE];
            for (code, spelt) in column.iter_mut().zip(words.chunks_exact(width)) {
                *code = spelt[place].0 + 1;
            }
            for (digit, plane) in planes.chunks_exact_mut(lines).enumerate() {
                plane[number] = Line::of_digit(&column, digit);
            }
        }
    }
    planes
}

/// Counts a letter once more in some `words`, which it uses up. `counts` has a row for each time so
/// far. Like a carry, the words that are in one row already move up to the next.
#[inline(always)]
fn count_up(counts: &mut Vec<Line>, words: &mut [Line]) {
    let is_empty = |words: &[Line]| words.iter().all(Line::is_empty);
    for row in counts.chunks_exact_mut(words.len()) {
        if is_empty(words) {
            return;
        }
        combine(row, words, |held, new| held ^ new);
        combine(words, row, |new, just_one| new & !just_one);
        combine(row, words, |just_one, both| just_one | both);
    }
    if !is_empty(words) {
        counts.extend_from_slice(words);
    }
}

//! How well the rest of a board can follow any two symbols, by the trigrams alone.
//!
//! A sample that grows from the left needs it to keep the rare start that a shown letter calls for,
//! such as `zigz` in `____ag`. It steers the sample only, and is no part of any chance.

use super::ngrams::{LANES, Ngrams};
use super::symbols::{Place, START, Symbol, symbol};
use crate::alphabet::LetterSet;

pub struct Lookahead {
    width: usize,
    /// For each place, a square table: by the symbol before it, and then by its own. It is zero for a
    /// symbol that cannot stand there.
    tables: Vec<Vec<f32>>,
}

impl Lookahead {
    pub fn new(ngrams: &Ngrams, places: &[Place], letters: LetterSet) -> Self {
        let hidden: Vec<Symbol> = letters.iter().map(symbol).collect();
        let options = |at: Option<usize>| match at.map(|at| &places[at]) {
            None => &[START][..],
            Some(Place::Shown(symbol)) => std::slice::from_ref(symbol),
            Some(Place::Blank) => &hidden,
        };
        let width = ngrams.width();
        let mut tables = vec![Vec::new(); places.len()];
        for at in (0..places.len()).rev() {
            let mut table = vec![0.0; width * width];
            for &before in options(at.checked_sub(1)) {
                for &own in options(Some(at)) {
                    let onward = |next: &Vec<f32>| {
                        let chances = ngrams.chances_after_two(before, own);
                        dot_product(chances, &next[usize::from(own) * width..][..width])
                    };
                    table[usize::from(before) * width + usize::from(own)] =
                        tables.get(at + 1).map_or(1.0, onward);
                }
            }
            // Only the ratios matter, and a long board's chances would be too small for a float.
            let scale = table.iter().copied().fold(f32::MIN_POSITIVE, f32::max).recip();
            table.iter_mut().for_each(|onward| *onward *= scale);
            tables[at] = table;
        }
        Self { width, tables }
    }

    /// By the symbol at a place: how well the rest follows it and the one `before`.
    pub fn after(&self, at: usize, before: Symbol) -> &[f32] {
        &self.tables[at][usize::from(before) * self.width..][..self.width]
    }
}

fn dot_product(a: &[f32], b: &[f32]) -> f32 {
    let chunks = a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0);
    sum_in_lanes(chunks.map(|(a, b)| std::array::from_fn(|lane| a[lane] * b[lane])))
}

/// The compiler can make vectors of this, and the order of the additions is the same everywhere.
#[inline(always)]
pub fn sum_in_lanes(chunks: impl Iterator<Item = [f32; LANES]>) -> f32 {
    let add =
        |sums: [f32; LANES], chunk: [f32; LANES]| std::array::from_fn(|at| sums[at] + chunk[at]);
    chunks.fold([0.0; LANES], add).iter().sum()
}

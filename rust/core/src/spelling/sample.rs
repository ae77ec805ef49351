//! Spells a board with the n-grams: every way if there are few, and otherwise a fair sample of them.
//!
//! The spellings grow from left to right, and are thinned at each blank. Thinning leaves the expected
//! weight of any set of spellings as it is, so no kind of spelling is favoured. It goes by how likely a
//! start is together with the rest of the board, which a `Lookahead` estimates.

use smallvec::SmallVec;

use super::lookahead::Lookahead;
use super::ngrams::Ngrams;
use super::symbols::{FIRST_LETTER, NodeId, Place, START, Symbol};
use super::thinning::thin;
use crate::alphabet::{Letter, LetterSet};

/// A very long board's chance is taken to be at least this, so that it stays within a float.
const LEAST_CHANCE: f64 = 1e-200;

/// One way to fill the blanks.
#[derive(Clone, Debug)]
pub struct Spelling {
    pub filling: SmallVec<[Letter; 16]>,
    /// Its own chance.
    pub chance: f64,
    /// The chance of all that it stands for in a sample.
    pub weight: f64,
}

impl Spelling {
    pub(super) fn scale(&mut self, factor: f64) {
        self.chance *= factor;
        self.weight *= factor;
    }
}

/// The start of a spelling. Its chance and weight are relative to the heaviest prefix's weight.
#[derive(Clone, Copy)]
struct Prefix {
    context: NodeId,
    last: Symbol,
    chance: f64,
    weight: f64,
}

/// How a prefix came about at a blank: the number of the prefix before, and the letter.
type Origin = (u32, Letter);

/// At most `size` spellings, in alphabetical order. A blank holds one of the `letters`.
pub fn sample(ngrams: &Ngrams, places: &[Place], letters: LetterSet, size: usize) -> Vec<Spelling> {
    let lookahead = Lookahead::new(ngrams, places, letters);
    let mut prefixes =
        vec![Prefix { context: START.into(), last: START, chance: 1.0, weight: 1.0 }];
    let (mut origins, mut scale) = (Vec::<Vec<Origin>>::new(), 1.0);
    for (at, &place) in places.iter().enumerate() {
        if let Place::Shown(symbol) = place {
            prefixes.iter_mut().for_each(|prefix| *prefix = prefix.then(ngrams, symbol));
        } else {
            let promises = promises(ngrams, &prefixes, |last| lookahead.after(at, last));
            let (longer, came_from) =
                fill_blank(ngrams, &prefixes, thin(&promises, size, at as u64));
            prefixes = longer;
            origins.push(came_from);
        }
        scale = LEAST_CHANCE.max(scale * rescale(&mut prefixes));
    }
    let spelling = |(mut number, prefix): (u32, &Prefix)| {
        let mut filling = SmallVec::from_elem(Letter(0), origins.len());
        for (letter, came_from) in filling.iter_mut().zip(&origins).rev() {
            (number, *letter) = came_from[number as usize];
        }
        Spelling { filling, chance: scale * prefix.chance, weight: scale * prefix.weight }
    };
    (0..).zip(&prefixes).map(spelling).collect()
}

impl Prefix {
    fn then(&self, ngrams: &Ngrams, symbol: Symbol) -> Self {
        let (chance, context) = ngrams.step(self.context, symbol);
        let chance = f64::from(chance);
        Self { context, last: symbol, chance: self.chance * chance, weight: self.weight * chance }
    }
}

/// Divides by the heaviest weight, and returns that.
fn rescale(prefixes: &mut [Prefix]) -> f64 {
    let heaviest = prefixes.iter().map(|prefix| prefix.weight).fold(f64::MIN_POSITIVE, f64::max);
    for prefix in prefixes {
        prefix.chance /= heaviest;
        prefix.weight /= heaviest;
    }
    heaviest
}

/// For each prefix and each symbol after it, about how much of the board's chance lies that way.
fn promises<'a>(
    ngrams: &Ngrams,
    prefixes: &[Prefix],
    onward: impl Fn(Symbol) -> &'a [f32],
) -> Vec<f32> {
    let mut promises = vec![0.0; prefixes.len() * ngrams.width()];
    for (prefix, row) in prefixes.iter().zip(promises.chunks_exact_mut(ngrams.width())) {
        ngrams.chances_after(prefix.context, row);
        for (chance, onward) in row.iter_mut().zip(onward(prefix.last)) {
            *chance *= prefix.weight as f32 * onward;
        }
    }
    promises
}

/// The longer prefixes, from the indices of the `promises` that were kept.
fn fill_blank(
    ngrams: &Ngrams,
    prefixes: &[Prefix],
    kept: impl Iterator<Item = (usize, f64)>,
) -> (Vec<Prefix>, Vec<Origin>) {
    let longer = |(index, growth): (usize, f64)| {
        let (before, symbol) = (index / ngrams.width(), (index % ngrams.width()) as Symbol);
        let prefix = prefixes[before].then(ngrams, symbol);
        let origin = (before as u32, Letter(symbol - FIRST_LETTER));
        (Prefix { weight: prefix.weight * growth, ..prefix }, origin)
    };
    kept.map(longer).unzip()
}

//! What each letter would do to a set of candidates: its families, its hits and its information.

use std::cell::Cell;

use crate::alphabet::{Letter, LetterSet, MAX_ALPHABET};
use crate::bitset::{InterleavedRows, ones};
use crate::index::{Candidates, Families, Family, Group};
use crate::lazy::Lazy;
use crate::orthography::MAX_LETTERS;
use crate::pattern::Positions;
use crate::platform::{Vectors, prefetch};
use crate::weights::Weights;

/// The prospects of one letter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub letter: Letter,
    /// The chance that the secret holds it.
    pub hit: f64,
    /// The Shannon entropy of the answer.
    pub bits: f64,
    /// How many blanks it fills, on average.
    pub fills: f64,
    /// Whether the answer is in any doubt.
    pub splits: bool,
}

impl Odds {
    /// Without `bits`, from sums of weights.
    #[inline]
    fn of(letter: Letter, hit: u64, fills: u64, total: u64, splits: bool) -> Self {
        // Signed, since that converts in one instruction.
        let share = |amount: u64| amount as i64 as f64 / total as i64 as f64;
        Self { letter, hit: share(hit), bits: 0.0, fills: share(fills), splits }
    }

    /// The odds of a letter that is sure to miss.
    pub fn hopeless(letter: Letter) -> Self {
        Self { letter, hit: 0.0, bits: 0.0, fills: 0.0, splits: false }
    }
}

/// The figures of `Odds` that a caller reads, least first. Fewer can be quicker to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// `hit` and `splits`. But for `All`, a letter that cannot hit may be left out.
    Hits,
    Fills,
    /// `bits` and `splits`, without `hit`.
    Entropy,
    Bits,
    /// Every figure, of every letter.
    All,
}

/// `x log2 x`. The logarithm is software, so that it is the same on every machine.
pub fn x_log_x(x: f64) -> f64 {
    if x > 0.0 { x * libm::log2(x) } else { 0.0 }
}

/// `x_log_x` of a whole number.
#[inline]
pub fn n_log_n(n: u64) -> f64 {
    static SMALL: Lazy<[f64; 1024]> = Lazy::new();
    let small = SMALL.get_or_init(|| std::array::from_fn(|n| x_log_x(n as f64)));
    small.get(n as usize).copied().unwrap_or_else(|| x_log_x(n as f64))
}

#[derive(Clone, Copy, Default)]
struct LetterSums {
    hit: u64,
    fills: u64,
    n_log_n: f64,
    families: u32,
}

/// Weighs the families of sets of words from one group. It keeps its buffers between sets.
pub(crate) struct Tally<'a> {
    families: &'a Families,
    blanks: Positions,
    buffers: Buffers,
}

#[derive(Default)]
struct Buffers {
    /// By family number; all zero between sets.
    sums: Vec<u64>,
    /// The families met, and one spare place.
    met: Vec<u32>,
    letters: Vec<LetterSums>,
}

thread_local! {
    /// Clearing new buffers would take longer than tallying most sets.
    static SPARE: Cell<Buffers> = Cell::default();
}

impl Drop for Tally<'_> {
    fn drop(&mut self) {
        const MOST_KEPT: usize = 1 << 16;
        if self.buffers.sums.len() <= MOST_KEPT && !std::thread::panicking() {
            SPARE.set(std::mem::take(&mut self.buffers));
        }
    }
}

impl<'a> Tally<'a> {
    /// A family is the part of one that lies in `blanks`.
    pub fn new(group: &'a Group, blanks: Positions) -> Self {
        let families = group.families();
        let count = families.all.len();
        let mut buffers = SPARE.take();
        buffers.sums.resize(count.max(buffers.sums.len()), 0);
        buffers.met.resize(buffers.sums.len() + 1, 0);
        buffers.letters.resize(group.script.alphabet.size(), LetterSums::default());
        Self { families, blanks, buffers }
    }

    /// Calls `visit` with each family that the words fall into and its weight. Returns their total.
    pub fn each_family(
        &mut self,
        words: &[u32],
        weight_of: impl Fn(u32) -> u64,
        mut visit: impl FnMut(Family, u64),
    ) -> u64 {
        let (families, sums) = (self.families, &mut self.buffers.sums[..self.families.all.len()]);
        let (met, mut met_count, mut total) = (&mut self.buffers.met[..], 0, 0);
        // Always written and only sometimes kept: a branch here would be a coin toss.
        let mut note = |family, is_new| {
            met[met_count] = family;
            met_count += usize::from(is_new);
        };
        // For many words it is quicker to look through all the families afterwards.
        let are_many = words.len() > sums.len() / 4;
        families.each(
            words,
            #[inline(always)]
            |word, families| {
                let weight = weight_of(word);
                total += weight;
                for &family in families {
                    let sum = &mut sums[family as usize];
                    if !are_many {
                        note(family, (*sum == 0) & (weight > 0));
                    }
                    *sum += weight;
                }
            },
        );
        if are_many {
            (0..).zip(&*sums).for_each(|(family, &sum)| note(family, sum > 0));
        }
        for &number in &met[..met_count] {
            let weight = std::mem::take(&mut sums[number as usize]);
            let family = families.all[number as usize];
            let positions = family.positions & self.blanks;
            if positions == family.positions && number != Families::NONE {
                visit(family, weight);
            } else if !positions.is_empty() {
                visit(Family { positions, count: positions.count() as u8, ..family }, weight);
            }
        }
        total
    }

    /// The odds of those of `letters` that can hit, by alphabet.
    pub fn odds(
        &mut self,
        words: &[u32],
        weights: &Weights,
        letters: LetterSet,
    ) -> impl Iterator<Item = Odds> + use<'_> {
        let (mut sums, mut held) =
            (std::mem::take(&mut self.buffers.letters), LetterSet::default());
        sums.fill(LetterSums::default());
        let total = self.each_family(
            words,
            |word| weights.of(word),
            |family, weight| {
                let sum = &mut sums[family.letter.index()];
                sum.hit += weight;
                sum.fills += weight * u64::from(family.count);
                sum.n_log_n += n_log_n(weight);
                sum.families += 1;
                held = held.with(family.letter);
            },
        );
        self.buffers.letters = sums;
        let (sums, whole) = (&self.buffers.letters, n_log_n(total));
        (held & letters).iter().map(move |letter| {
            let sum = sums[letter.index()];
            let splits = sum.hit < total || sum.families > 1;
            let information = whole - sum.n_log_n - n_log_n(total - sum.hit);
            Odds {
                bits: (information / total as f64).max(0.0),
                ..Odds::of(letter, sum.hit, sum.fills, total, splits)
            }
        })
    }
}

/// The odds of the letters that can hit, by reading each word, which needs no index.
/// It cannot give `bits`.
pub(crate) fn scanned_odds(candidates: &Candidates, weights: &Weights) -> Vec<Odds> {
    #[derive(Clone, Copy, Default)]
    struct Sums {
        hit: u64,
        fills: u64,
        /// One more than the last word that held the letter.
        holder: u32,
    }
    let group = &candidates.group;
    let words = candidates.to_vec();
    // The words lie far apart, so they are all sent for before the first is read.
    let all = group.all_letters();
    let letters_of = |word: u32| &all[word as usize * group.width..][..group.width];
    words.iter().for_each(|&word| prefetch(&letters_of(word)[0]));
    let first = letters_of(words[0]);
    let (mut blanks, mut blank_count) = ([0; MAX_LETTERS], 0);
    for place in 0..first.len() {
        blanks[blank_count] = place as u8;
        blank_count += usize::from(candidates.blanks.has(place, first.len()));
    }
    let blanks = || blanks[..blank_count].iter().map(|&place| usize::from(place));
    let mut sums = vec![Sums::default(); group.script.alphabet.size()];
    // The places at which some word differs from the first.
    let (mut total, mut varied) = (0, 0u64);
    for &word in &words {
        let (weight, spelt) = (weights.of(word), letters_of(word));
        total += weight;
        for place in blanks() {
            varied |= u64::from(spelt[place] != first[place]) << place;
            let sum = &mut sums[spelt[place].index()];
            sum.hit += weight * u64::from(std::mem::replace(&mut sum.holder, word + 1) <= word);
            sum.fills += weight;
        }
    }
    // A letter tells nothing if it fills its places in the first word in every word, and no others.
    let splits = |letter, sum: &Sums| {
        let places = || blanks().filter(|&place| first[place] == letter);
        sum.hit < total
            || places().any(|place| varied >> place & 1 == 1)
            || sum.fills > total * places().count() as u64
    };
    // Always written and only sometimes kept, as above.
    let (mut held, mut held_count) = ([Letter(0); MAX_ALPHABET], 0);
    for (letter, sum) in (0..).map(Letter).zip(&sums) {
        held[held_count] = letter;
        held_count += usize::from(sum.hit > 0);
    }
    let odds = |&letter: &Letter| {
        let sum = &sums[letter.index()];
        Odds::of(letter, sum.hit, sum.fills, total, splits(letter, sum))
    };
    held[..held_count].iter().map(odds).collect()
}

/// Half of a game's boards have one candidate, and need no sums.
pub(crate) fn lone_odds(candidates: &Candidates) -> Vec<Odds> {
    let (spelt, blanks) = (candidates.first(), candidates.blanks);
    let (mut held, mut times) = (LetterSet::default(), [0u8; MAX_ALPHABET]);
    for (place, &letter) in spelt.iter().enumerate() {
        if blanks.has(place, spelt.len()) {
            held = held.with(letter);
            times[letter.index() % MAX_ALPHABET] += 1;
        }
    }
    held.iter().map(|letter| Odds::of(letter, 1, times[letter.index()].into(), 1, false)).collect()
}

/// The odds of `letters` among equally likely candidates, by counting bits. It cannot give `bits`,
/// and gives `fills` only if asked.
pub(crate) fn counted_odds(
    candidates: &Candidates,
    letters: LetterSet,
    with_fills: bool,
) -> Vec<Odds> {
    let Candidates { group, words, blanks, .. } = candidates;
    let (total, vectors) = (candidates.count as u64, Vectors::fastest());
    let with_more = |letter, times| match times < group.width {
        true => words.count_in(group.rows().with_more(letter, times), vectors),
        false => 0,
    };
    let places = |letter| {
        let first = candidates.first();
        (0..group.width).filter(move |&place| first[place] == letter)
    };
    // A letter that they all hold tells nothing if they hold it just as the first does.
    let is_placed_alike = |letter| {
        places(letter).all(|place| words.is_within(group.rows().with_at(letter, place)))
            && with_more(letter, places(letter).count()) == 0
    };
    let mut all = Vec::with_capacity(group.script.alphabet.size());
    for (start, interleaved) in (0..).step_by(InterleavedRows::ROWS).zip(group.holders()) {
        let (holders, held) = words.count_in_each(interleaved, vectors);
        for row in ones(held) {
            let (letter, mut hit, mut times) = (Letter((start + row) as u8), holders[row], 0);
            if !letters.contains(letter) {
                continue;
            }
            // A given letter is shown already, as often in one candidate as in any other.
            if hit == total {
                times = places(letter).filter(|&place| !blanks.has(place, group.width)).count();
                hit = if times > 0 { with_more(letter, times) } else { hit };
            }
            let repeats = (times + 1..).map(|times| with_more(letter, times));
            let fills = if with_fills { repeats.take_while(|&words| words > 0).sum() } else { 0 };
            let splits = if hit < total { hit > 0 } else { !is_placed_alike(letter) };
            all.push(Odds::of(letter, hit, hit + fills, total, splits));
        }
    }
    all
}

/// The information that `letter` gives about equally likely keys, of any lengths.
pub fn entropy(keys: &[String], letter: char) -> f64 {
    let mut sizes = std::collections::BTreeMap::<Vec<usize>, u64>::new();
    for key in keys {
        let places = key.chars().enumerate().filter(|&(_, c)| c == letter).map(|(place, _)| place);
        *sizes.entry(places.collect()).or_default() += 1;
    }
    let parts: f64 = sizes.into_values().map(n_log_n).sum();
    (n_log_n(keys.len() as u64) - parts) / keys.len().max(1) as f64
}

//! A few readings written out, so that they can be tallied and searched as words are.

use std::borrow::Cow;
use std::sync::Arc;

use crate::belief::interface::Shortlist;
use crate::bitset::BitSet;
use crate::index::{Bucket, Candidates, Entry, Group, Script};
use crate::orthography::MAX_LETTERS;
use crate::pattern::Positions;
use crate::weights::Weights;
use crate::wordlist::WordList;

/// The most whole readings that are ever listed.
pub const MAX_READINGS: usize = 1000;

/// Each reading is given by the letters that it puts in the blanks, with its weight. None if there is
/// no reading, or if the blanks are none or more than a word may have.
pub fn shortlist(
    words: &WordList,
    mut fillings: Vec<(String, f64)>,
    doubt: f64,
) -> Option<Shortlist<'static>> {
    let blanks = fillings.first()?.0.chars().count();
    if !(1..=MAX_LETTERS).contains(&blanks) {
        return None;
    }
    fillings.sort_by(|a, b| a.0.cmp(&b.0));
    let mut bucket = Bucket::default();
    fillings.iter().for_each(|(letters, _)| bucket.push(Entry::new(letters)));
    let script =
        Script { orthography: words.orthography().clone(), alphabet: words.alphabet().clone() };
    let (_, group) = Group::all_of(&Arc::new(bucket), blanks, &Arc::new(script)).pop_first()?;
    let count = fillings.len();
    let candidates =
        Candidates { group, words: BitSet::full(count), count, blanks: Positions::ALL };
    let weights = Arc::new(Weights::new(fillings.iter().map(|(_, weight)| *weight)));
    Some(Shortlist { candidates: Cow::Owned(candidates), weights, doubt })
}

//! Lists for the property tests.

mod invariants;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::index::Entry;
use crate::orthography::Orthography;
use crate::wordlist::{Builder, WordList};

/// Distinct words with their weights.
pub type Entries = Vec<(String, u64)>;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Words that match a regular expression; half of the lists are weighted.
pub fn entries(word: &'static str, size: std::ops::Range<usize>) -> impl Strategy<Value = Entries> {
    let weight = prop_oneof![3 => 1..4u64, 1 => 1..200u64];
    (prop::collection::btree_map(word, weight, size), any::<bool>()).prop_map(
        |(entries, weighted)| {
            entries
                .into_iter()
                .map(|(word, weight)| (word, if weighted { weight } else { 1 }))
                .collect()
        },
    )
}

pub fn list_of(entries: &Entries) -> WordList {
    let mut builder = Builder::new(Orthography::default(), true);
    for (word, weight) in entries {
        builder.add((Entry { written: word, ..Entry::default() }, [*weight as f64; 2])).unwrap();
    }
    builder.finish().unwrap().0
}

//! The names that a clue asks for: `a Pokémon`, `a girl's name`.
//!
//! They are kept beside the word list, and only such a clue brings them into play. The secret is
//! then one of the kind's members, or another listed word, or a word that nothing knows. Members
//! that the list holds gain weight there, and the others are weighed against it as unlisted words.

mod file;
mod request;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use file::NameFile;
pub use request::{Request, asking_words, request};

use self::request::Narrowing;
use super::interpretation::Interpretation;
use crate::index::Entry;
use crate::lazy::Lazy;
use crate::orthography::MAX_LENGTH;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// The chance that the clue is wrong or misread.
const DOUBT: f64 = 0.03;
/// The share of their chance that a kind's members keep when the clue says more than the kind.
const KEPT_IF_DESCRIBED: f64 = 0.8;
const KEPT_IF_NAMED: f64 = 0.5;
/// The most that the rest of such a clue changes one member's chance by, up or down.
const MOST_BY_MEANING: f64 = 5.0;
/// The factor of a member that the clue itself holds, as `Mario` in `a Mario character`.
const IN_CLUE: f64 = 0.2;
/// The factor of a member in a user's list, where the secret is one of few and may be any of them.
const OWN_MEMBER: f64 = 30.0;
/// The share of the names that no kind has which the word list holds after all.
const STRAY: f64 = 0.3;
/// How many times likelier an entry is to be such a name if it is written with a capital.
const CAPITALISED: f64 = 5.0;
/// The share of all secrets that have each length, from 1 on. Each greater length has the last.
const LENGTH_SHARES: [f64; 14] =
    [0.001, 0.005, 0.05, 0.13, 0.17, 0.18, 0.15, 0.12, 0.08, 0.05, 0.025, 0.015, 0.01, 0.005];

pub struct Names {
    file: Arc<NameFile>,
    pub request: Request,
    /// The chance that the secret is a member of the kind.
    known: f64,
    /// The chance that it is another name, which the word list holds.
    pub stray: f64,
    /// The chance that it is another name, which nothing knows.
    pub unknown: f64,
    /// The chance that it is a listed word that the clue describes, or that the clue is wrong.
    pub ordinary: f64,
    /// What the clue means, if it says more than the kind.
    meaning: Option<Arc<Interpretation>>,
    members: Vec<Lazy<Members>>,
}

/// Those of one length, each with its chance to be the secret.
#[derive(Default)]
pub struct Members {
    /// By their places in the list.
    pub listed: Vec<(usize, f64)>,
    pub unlisted: Vec<(String, f64)>,
}

pub fn length_share(length: usize) -> f64 {
    LENGTH_SHARES[length.clamp(1, LENGTH_SHARES.len()) - 1]
}

impl Names {
    pub fn new(
        file: Arc<NameFile>,
        request: Request,
        meaning: Option<Arc<Interpretation>>,
    ) -> Self {
        let kind = &file.kinds[request.kind];
        let (known, unknown) = match request.narrowing {
            Narrowing::None => (kind.known, kind.unknown),
            Narrowing::Described => (kind.known * KEPT_IF_DESCRIBED, kind.unknown),
            Narrowing::Named => {
                (kind.known * KEPT_IF_NAMED, kind.unknown + kind.known * (1.0 - KEPT_IF_NAMED))
            }
        };
        Self {
            known: known * (1.0 - DOUBT),
            stray: unknown * (1.0 - DOUBT) * STRAY,
            unknown: unknown * (1.0 - DOUBT) * (1.0 - STRAY),
            ordinary: 1.0 - (known + unknown) * (1.0 - DOUBT),
            meaning: meaning.filter(|_| request.narrowing != Narrowing::None),
            members: (0..=MAX_LENGTH).map(|_| Lazy::new()).collect(),
            file,
            request,
        }
    }

    pub fn label(&self) -> &str {
        &self.file.kinds[self.request.kind].label
    }

    pub fn members(&self, list: &WordList, length: usize) -> &Members {
        let find = || {
            let mut members = Members::default();
            for (name, chance) in self.chances(length) {
                match list.bucket(length).find(name, list.orthography()) {
                    Some(place) => members.listed.push((place, chance)),
                    None => members.unlisted.push((name.to_owned(), chance)),
                }
            }
            members
        };
        // No name is empty, so length 0 answers for all that are too long.
        self.members.get(length).unwrap_or(&self.members[0]).get_or_init(find)
    }

    pub fn has_members_in(&self, list: &WordList) -> bool {
        list.lengths().into_iter().any(|length| !self.members(list, length).listed.is_empty())
    }

    fn chances(&self, length: usize) -> BTreeMap<&str, f64> {
        let mut chances = BTreeMap::new();
        for (name, chance) in self.file.members(&self.file.kinds[self.request.kind], length) {
            let is_in_clue = self.request.words.iter().any(|word| word == name);
            let factor = if is_in_clue { IN_CLUE } else { 1.0 };
            *chances.entry(name).or_insert(0.0) += self.known * chance * factor;
        }
        if let Some(meaning) = &self.meaning {
            choose_by_meaning(&mut chances, meaning);
        }
        chances
    }

    /// For the entries of one length, by place.
    pub fn factors(&self, list: &WordList, length: usize) -> Vec<f64> {
        let (weights, bucket) = (list.column(length, Usage::Secret), list.bucket(length));
        let members = &self.members(list, length).listed;
        if !list.is_general() {
            let mut factors = vec![1.0; bucket.len()];
            members.iter().for_each(|&(place, _)| factors[place] = OWN_MEMBER);
            return factors;
        }
        let mut chances = self.chances_of_strays(list, length);
        members.iter().for_each(|&(place, chance)| chances[place] += chance);
        let total: f64 = (0..bucket.len()).map(|place| weights.get(place)).sum();
        let weight_of_certainty = total / (self.ordinary * length_share(length));
        let factor = |(place, chance)| 1.0 + chance * weight_of_certainty / weights.get(place);
        chances.into_iter().enumerate().map(factor).collect()
    }

    /// How `stray` is shared among the entries of one length. Whether a word is familiar, or near
    /// the clue in meaning, says little of whether something was named so.
    fn chances_of_strays(&self, list: &WordList, length: usize) -> Vec<f64> {
        let share = |entry: Entry| if entry.written.is_empty() { 1.0 } else { CAPITALISED };
        let shares: Vec<f64> = list.bucket(length).entries().map(share).collect();
        let scale = self.stray * length_share(length) / shares.iter().sum::<f64>();
        shares.into_iter().map(|share| share * scale).collect()
    }
}

/// Moves chance among the members whose meaning is known, towards those that the clue describes.
fn choose_by_meaning(chances: &mut BTreeMap<&str, f64>, meaning: &Interpretation) {
    let mut rated: Vec<(f64, &mut f64)> = chances
        .iter_mut()
        .filter_map(|(name, chance)| Some((meaning.likelihood(name)?.sqrt(), chance)))
        .collect();
    let total: f64 = rated.iter().map(|(_, chance)| **chance).sum();
    let mean = rated.iter().map(|(rating, chance)| rating * **chance).sum::<f64>() / total;
    for (rating, chance) in &mut rated {
        **chance *= (*rating / mean).clamp(1.0 / MOST_BY_MEANING, MOST_BY_MEANING);
    }
}

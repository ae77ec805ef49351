//! Weighs the list against the letter model by Bayes' rule: each one's prior, times the chance that a
//! word of its kind and of this length would show this board.

use std::sync::Arc;

use super::rough::Independent;
use super::spelt::Spelt;
use crate::alphabet::LetterSet;
use crate::belief::interface::Reading;
use crate::belief::listed::Listed;
use crate::board::Board;
use crate::index::{Candidates, Family};
use crate::lazy::Lazy;
use crate::partition::{Odds, Tally};
use crate::weights::Usage;
use crate::wordlist::WordList;

/// In the rough estimate, words unlike any candidate count as this many candidates.
const STRANGERS: f64 = 1.0;
/// The rough estimate is trusted where this many words fit and it puts the unlisted chance below
/// `SMALL`, or wherever it puts it below `NEGLIGIBLE`.
const MANY: usize = 10;
const SMALL: f64 = 0.15;
const NEGLIGIBLE: f64 = 0.002;
/// The size of the letter model's sample, and the same where the rough estimate is below `SMALL`.
const FULL_SAMPLE: usize = 1000;
const SMALL_SAMPLE: usize = 150;
/// A secret that is said to be surely unlisted is still listed with this chance, so that it is found.
const LISTED_AFTER_ALL: f64 = 0.02;

/// The secret is a candidate by weight, or with `chance` something else. Of that, `like_listed` is
/// taken to resemble a candidate, each one alike, and the rest is as `strangers` says.
pub struct Unlisted {
    words: Arc<WordList>,
    pub chance: f64,
    pub like_listed: f64,
    strangers: Strangers,
    /// The word's odds with this doubt in them, which serve every rule alike.
    pub(in crate::belief) blended: Lazy<Vec<Odds>>,
    /// A phrase asks for these of each word, and again for the whole.
    pub(in crate::belief) first_guesses: Lazy<Vec<Reading<'static>>>,
}

/// The unlisted words that are unlike the candidates.
enum Strangers {
    Rough(Independent),
    Spelt(Spelt),
}

/// The chance that the secret is unlisted, given the `prior` chance of that, and the chances that a
/// listed and an unlisted secret would show the board.
fn bayes(prior: f64, listed_fit: f64, unlisted_fit: f64) -> f64 {
    let (listed, unlisted) = ((1.0 - prior) * listed_fit, prior * unlisted_fit);
    if listed == 0.0 { 1.0 } else { unlisted / (unlisted + listed) }
}

/// The candidates' share of the weight of all words of their shape.
pub(super) fn share_of_weight(words: &WordList, candidates: &Candidates, usage: Usage) -> f64 {
    let weights = words.weights(&candidates.group, usage);
    let fitting: u64 = candidates.words.iter().map(|word| weights.of(word)).sum();
    fitting as f64 / weights.total as f64
}

impl Unlisted {
    /// None where there is nothing to weigh: no blank, or candidates and no doubt.
    pub fn on(
        words: &Arc<WordList>,
        board: &Board,
        listed: Option<&Listed>,
        usage: Usage,
        unknown: f64,
    ) -> Option<Box<Self>> {
        if board.is_complete() || (listed.is_some() && unknown == 0.0) {
            return None;
        }
        let Some(Listed { candidates, .. }) = listed else {
            let spelt = Spelt::new(words, board, FULL_SAMPLE);
            return Some(Box::new(Self::new(words, 1.0, 0.0, Strangers::Spelt(spelt))));
        };
        let listed_fit = share_of_weight(words, candidates, usage);
        let rough = Self::rough(words, board, candidates, unknown, listed_fit);
        if rough.chance <= if candidates.count >= MANY { SMALL } else { NEGLIGIBLE } {
            return Some(Box::new(rough));
        }
        let size = if rough.chance <= SMALL { SMALL_SAMPLE } else { FULL_SAMPLE };
        let spelt = Spelt::new(words, board, size);
        Some(Box::new(Self::by_model(words, spelt, candidates, unknown, listed_fit)))
    }

    fn new(words: &Arc<WordList>, chance: f64, like_listed: f64, strangers: Strangers) -> Self {
        let (blended, first_guesses) = (Lazy::new(), Lazy::new());
        Self { words: words.clone(), chance, like_listed, strangers, blended, first_guesses }
    }

    /// Unlisted words fit a board about as often as listed ones do, counted without weights.
    fn rough(
        words: &Arc<WordList>,
        board: &Board,
        candidates: &Candidates,
        unknown: f64,
        listed_fit: f64,
    ) -> Self {
        let fitting = candidates.count as f64 + STRANGERS;
        let unlisted_fit = fitting / (candidates.group.size() as f64 + STRANGERS);
        let (chance, like_listed) =
            (bayes(unknown, listed_fit, unlisted_fit), 1.0 - STRANGERS / fitting);
        let strangers = Strangers::Rough(Independent::new(&candidates.group, board));
        Self::new(words, chance, like_listed, strangers)
    }

    pub(super) fn by_model(
        words: &Arc<WordList>,
        spelt: Spelt,
        candidates: &Candidates,
        unknown: f64,
        listed_fit: f64,
    ) -> Self {
        let chance = bayes(unknown, listed_fit, spelt.evidence.min(1.0));
        let even_fit = candidates.count as f64 / candidates.group.size() as f64;
        let listed_prior = if unknown == 1.0 { LISTED_AFTER_ALL } else { 0.0 };
        let like_listed = 1.0 - bayes(1.0 - listed_prior, even_fit, spelt.evidence);
        Self::new(words, chance, like_listed, Strangers::Spelt(spelt))
    }

    /// Where no candidate fits: the chance that an unlisted word of this length would.
    pub fn evidence(&self) -> f64 {
        match &self.strangers {
            Strangers::Rough(_) => 1.0,
            Strangers::Spelt(spelt) => spelt.evidence.min(1.0),
        }
    }

    pub fn odds(&self, candidates: Option<&Listed>, letters: LetterSet) -> Vec<Odds> {
        let listed = candidates.map(|listed| self.listed_families(listed)).unwrap_or_default();
        let share = self.chance * (1.0 - self.like_listed);
        let odds_of = |letter| {
            let start = listed.partition_point(|(family, _)| family.letter < letter);
            let own = listed[start..].iter().take_while(|(family, _)| family.letter == letter);
            let answers = own.map(|&(family, chance)| (family.positions, chance));
            match &self.strangers {
                Strangers::Rough(independent) => independent.odds(letter, share, answers),
                Strangers::Spelt(spelt) => spelt.odds(letter, share, answers),
            }
        };
        letters.iter().map(odds_of).collect()
    }

    /// The answers that the candidates and the words like them give, by letter, with their chances.
    fn listed_families(&self, Listed { candidates, weights }: &Listed) -> Vec<(Family, f64)> {
        /// A tally takes a chance as a whole number of these parts, and may add it up 64 times over.
        const PARTS: f64 = (1u64 << 56) as f64;
        let words = candidates.to_vec();
        let total: u64 = words.iter().map(|&word| weights.of(word)).sum();
        let by_weight = PARTS * (1.0 - self.chance) / total as f64;
        let alike = PARTS * self.chance * self.like_listed / words.len() as f64;
        let parts = |word| ((weights.of(word) as f64 * by_weight + alike) as i64).max(1) as u64;
        let mut families = Vec::new();
        Tally::new(&candidates.group, candidates.blanks).each_family(
            &words,
            parts,
            |family, parts| {
                families.push((family, parts as f64 / PARTS));
            },
        );
        families.sort_by_key(|(family, _)| family.letter);
        families
    }

    pub fn guesses(&self, board: &Board, limit: usize) -> Vec<Reading<'static>> {
        match &self.strangers {
            Strangers::Spelt(spelt) if limit > 0 => {
                spelt.likeliest(board, self.words.alphabet(), limit)
            }
            _ => Vec::new(),
        }
    }
}

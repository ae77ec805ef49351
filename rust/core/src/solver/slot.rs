//! What is believed of one word: its candidates, and how far the secret may be none of them.

use super::unlisted::Unlisted;
use crate::alphabet::LetterSet;
use crate::board::Board;
use crate::partition::{Odds, Tally, counted_odds};
use crate::strategy::Greedy;
use crate::wordlist::{Candidates, Usage, WordList};

/// A whole board, or one word of a phrase.
pub struct Slot {
    pub board: Board,
    pub candidates: Option<Candidates>,
    usage: Usage,
    /// None where the secret is taken to be listed.
    pub unlisted: Option<Unlisted>,
}

impl Slot {
    pub fn new(
        words: &WordList,
        board: Board,
        candidates: Option<Candidates>,
        usage: Usage,
        unknown: f64,
    ) -> Self {
        let unlisted = Unlisted::on(words, &board, candidates.as_ref(), usage, unknown);
        Self { board, candidates, usage, unlisted }
    }

    pub fn count(&self) -> usize {
        self.candidates.as_ref().map_or(0, |candidates| candidates.count)
    }

    pub fn unlisted_chance(&self) -> f64 {
        self.unlisted
            .as_ref()
            .map_or(f64::from(self.candidates.is_none()), |unlisted| unlisted.chance)
    }

    /// The odds of `letters`, by alphabet. Given a `rule`, only what that reads need be filled in.
    pub fn odds(&self, letters: LetterSet, rule: Option<Greedy>) -> Vec<Odds> {
        if let Some(unlisted) = &self.unlisted {
            return unlisted.odds(self.candidates.as_ref(), self.usage, letters);
        }
        let Some(candidates) = &self.candidates else {
            return letters.iter().map(Odds::hopeless).collect();
        };
        let (group, weights) = (&candidates.group, candidates.group.weights(self.usage));
        match rule {
            Some(rule)
                if weights.is_even()
                    && !rule.needs_bits()
                    && candidates.count * 128 > group.size() =>
            {
                letters
                    .iter()
                    .map(|letter| counted_odds(candidates, letter, rule == Greedy::Count))
                    .collect()
            }
            _ => Tally::new(group, weights).odds(&candidates.to_vec(), letters).collect(),
        }
    }

    /// The letters that every candidate holds; none if there is no candidate.
    pub fn certain(&self, letters: LetterSet) -> impl Iterator<Item = crate::alphabet::Letter> {
        let is_certain = |&letter: &_| {
            self.candidates.as_ref().is_some_and(|all| counted_odds(all, letter, false).hit == 1.0)
        };
        letters.iter().filter(is_certain)
    }

    /// How many candidates are offensive.
    pub fn offensive(&self) -> usize {
        let marked = self.candidates.iter().filter(|candidates| candidates.group.has_marks());
        marked
            .map(|all| {
                all.words.iter().filter(|&word| all.group.entry(word).is_offensive()).count()
            })
            .sum()
    }

    /// Candidates with their weights, likeliest first and then by alphabet.
    pub fn likeliest(&self, limit: usize, offensive: bool) -> Vec<(&str, f64)> {
        let Some(Candidates { group, words, .. }) = &self.candidates else { return Vec::new() };
        let weights = group.weights(self.usage);
        let shown = words.iter().filter(|&word| offensive || !group.entry(word).is_offensive());
        let mut words: Vec<u32> =
            shown.take(if weights.is_even() { limit } else { usize::MAX }).collect();
        let rank = |&word: &u32| (std::cmp::Reverse(weights.of(word)), word);
        if limit < words.len() {
            words.select_nth_unstable_by_key(limit, rank);
            words.truncate(limit);
        }
        words.sort_unstable_by_key(rank);
        words
            .into_iter()
            .map(|word| (group.entry(word).spelling, weights.of(word) as f64))
            .collect()
    }

    /// The model's likeliest spellings that are not listed, with their chances.
    pub fn guesses(&self, words: &WordList, limit: usize) -> Vec<(String, f64)> {
        self.unlisted
            .as_ref()
            .map(|unlisted| unlisted.guesses(words, &self.board, limit))
            .unwrap_or_default()
    }
}

//! What is believed of one word: its candidates, and how far the secret may be none of them.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::unlisted::Unlisted;
use crate::alphabet::LetterSet;
use crate::board::Board;
use crate::partition::{Odds, Tally, counted_odds, scanned_odds};
use crate::strategy::Greedy;
use crate::wordlist::{Candidates, Usage, WordList};

/// A whole board, or one word of a phrase.
pub struct Slot {
    pub board: Board,
    pub candidates: Option<Candidates>,
    usage: Usage,
    /// None where the secret is taken to be listed.
    pub unlisted: Option<Unlisted>,
    /// The odds with that doubt in them, which serve every rule alike.
    blended: OnceLock<Vec<Odds>>,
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
        Self { board, candidates, usage, unlisted, blended: OnceLock::new() }
    }

    pub fn count(&self) -> usize {
        self.candidates.as_ref().map_or(0, |candidates| candidates.count)
    }

    pub fn unlisted_chance(&self) -> f64 {
        self.unlisted
            .as_ref()
            .map_or(f64::from(self.candidates.is_none()), |unlisted| unlisted.chance)
    }

    /// The odds of the unguessed `letters`, by alphabet. Given a `rule`, it may leave out what cannot change that
    /// rule's choice: letters that are sure to miss, and figures that the rule does not read.
    pub fn odds(&self, letters: LetterSet, rule: Option<Greedy>) -> Vec<Odds> {
        if let Some(unlisted) = &self.unlisted {
            let blend = || unlisted.odds(self.candidates.as_ref(), self.usage, letters);
            return self.blended.get_or_init(blend).clone();
        }
        let Some(candidates) = &self.candidates else {
            return letters.iter().map(Odds::hopeless).collect();
        };
        let (group, weights) = (&candidates.group, candidates.group.weights(self.usage));
        // Counting bits takes the same time for any set, and reading words is quicker for a few.
        let is_dense = weights.is_even() && candidates.count * 192 > group.size();
        match rule.filter(|rule| !rule.needs_bits()) {
            Some(rule) if is_dense => letters
                .iter()
                .map(|letter| counted_odds(candidates, letter, rule == Greedy::Count))
                .collect(),
            Some(_) => scanned_odds(candidates, weights, letters),
            None => {
                let mut tally = Tally::new(group, weights);
                let words = candidates.to_vec();
                let mut odds = tally.odds(&words, letters).peekable();
                if rule.is_some() {
                    return odds.collect();
                }
                let of = |letter| {
                    odds.next_if(|odds| odds.letter == letter).unwrap_or(Odds::hopeless(letter))
                };
                letters.iter().map(of).collect()
            }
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
            .map(|all| all.words.iter().filter(|&word| all.group.is_offensive(word)).count())
            .sum()
    }

    /// Candidates with their weights, likeliest first and then by alphabet.
    pub fn likeliest(&self, limit: usize, offensive: bool) -> Vec<(Cow<'_, str>, f64)> {
        let Some(Candidates { group, words, .. }) = &self.candidates else { return Vec::new() };
        let weights = group.weights(self.usage);
        let shows_all = offensive || !group.has_marks();
        let shown = words.iter().filter(|&word| shows_all || !group.is_offensive(word));
        let limit = limit.min(self.count());
        let mut words = Vec::with_capacity(limit);
        if weights.is_even() {
            words.extend(shown.take(limit));
        } else {
            words.extend(shown);
            let rank = |&word: &u32| (std::cmp::Reverse(weights.of(word)), word);
            if limit < words.len() {
                words.select_nth_unstable_by_key(limit, rank);
                words.truncate(limit);
            }
            words.sort_unstable_by_key(rank);
        }
        words
            .into_iter()
            .map(|word| (group.spelling(word).into(), weights.of(word) as f64))
            .collect()
    }

    /// The model's likeliest spellings that are not listed, with their chances.
    pub fn guesses(&self, words: &WordList, limit: usize) -> Vec<(Cow<'_, str>, f64)> {
        self.unlisted
            .as_ref()
            .map(|unlisted| unlisted.guesses(words, &self.board, limit))
            .unwrap_or_default()
    }
}

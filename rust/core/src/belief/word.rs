//! What is believed of one word: its candidates, and the chance that the secret is none of them.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::interface::{Belief, Reading, Shortlist};
use super::listed::Listed;
use super::prior::Prior;
use super::unlisted::Unlisted;
use crate::alphabet::LetterSet;
use crate::board::Board;
use crate::index::Candidates;
use crate::partition::{Detail, Odds, Tally, counted_odds, lone_odds, scanned_odds};
use crate::weights::Usage;

/// A whole board, or one word of a phrase.
pub struct Word {
    board: Board,
    pub listed: Option<Listed>,
    /// None where the secret is taken to be listed.
    pub unlisted: Option<Box<Unlisted>>,
}

impl Word {
    #[inline(always)]
    pub fn new(prior: &Prior, board: Board, candidates: Option<Candidates>, usage: Usage) -> Self {
        let words = &prior.words;
        let listed = candidates.map(|candidates| {
            let weights = words.weights_among(&candidates.group, usage, || candidates.to_vec());
            Listed { candidates, weights }
        });
        let unlisted = Unlisted::on(words, &board, listed.as_ref(), usage, prior.unknown);
        Self { board, listed, unlisted }
    }

    /// The candidates that may be shown, by number: the likeliest first, and then by alphabet.
    #[inline]
    fn ranked(&self, limit: usize, offensive: bool) -> SmallVec<[u32; 16]> {
        let mut words = SmallVec::new();
        let Some(Listed { candidates, weights }) = &self.listed else { return words };
        let (group, shows_all) = (&candidates.group, offensive || !candidates.group.has_marks());
        let wanted = if weights.is_even() { limit } else { usize::MAX };
        for word in candidates.words.iter() {
            if words.len() == wanted {
                break;
            } else if shows_all || !group.is_offensive(word) {
                words.push(word);
            }
        }
        if !weights.is_even() {
            let rank = |&word: &u32| (std::cmp::Reverse(weights.of(word)), word);
            if limit < words.len() {
                words.select_nth_unstable_by_key(limit, rank);
                words.truncate(limit);
            }
            words.sort_unstable_by_key(rank);
        }
        words
    }

    /// As `readings`, without their chances.
    pub fn words(&self, limit: usize, offensive: bool) -> SmallVec<[&str; 16]> {
        let mut words = SmallVec::new();
        if let Some(Listed { candidates, .. }) = &self.listed {
            let ranked = self.ranked(limit, offensive);
            ranked.iter().for_each(|&word| words.push(candidates.group.spelling(word)));
        }
        words
    }

    /// The letter model's likeliest spellings that are not listed, with their chances by that model.
    pub fn spellings(&self, limit: usize) -> Vec<Reading<'_>> {
        const KEPT: usize = 12;
        let Some(unlisted) = &self.unlisted else { return Vec::new() };
        let find = |limit| unlisted.guesses(&self.board, limit);
        if !(1..=KEPT).contains(&limit) {
            return find(limit);
        }
        unlisted.first_guesses.get_or_init(|| find(KEPT)).iter().take(limit).cloned().collect()
    }
}

impl Belief for Word {
    fn board(&self) -> &Board {
        &self.board
    }

    fn odds(&self, letters: LetterSet, detail: Detail) -> Vec<Odds> {
        if let Some(unlisted) = &self.unlisted {
            let blend = || unlisted.odds(self.listed.as_ref(), letters);
            return unlisted.blended.get_or_init(blend).clone();
        }
        let Some(Listed { candidates, weights }) = &self.listed else {
            return letters.iter().map(Odds::hopeless).collect();
        };
        if detail < Detail::Entropy {
            return match (candidates.count, weights.is_even()) {
                (1, _) => lone_odds(candidates),
                (_, true) => counted_odds(candidates, letters, detail == Detail::Fills),
                (_, false) => scanned_odds(candidates, weights),
            };
        }
        let mut tally = Tally::new(&candidates.group, candidates.blanks);
        let odds = tally.odds(&candidates.to_vec(), weights, letters);
        if detail < Detail::All {
            let mut all = Vec::with_capacity(candidates.group.script.alphabet.size());
            odds.for_each(|odds| all.push(odds));
            return all;
        }
        let mut odds = odds.peekable();
        let of =
            |letter| odds.next_if(|odds| odds.letter == letter).unwrap_or(Odds::hopeless(letter));
        letters.iter().map(of).collect()
    }

    fn certain(&self, letters: LetterSet) -> LetterSet {
        let odds = self.listed.iter().flat_map(|all| counted_odds(&all.candidates, letters, false));
        odds.filter(|odds| odds.hit == 1.0).map(|odds| odds.letter).collect()
    }

    fn count(&self) -> u128 {
        self.listed.as_ref().map_or(0, |listed| listed.candidates.count as u128)
    }

    fn offensive(&self) -> u128 {
        let marked =
            self.listed.iter().map(|listed| &listed.candidates).filter(|all| all.group.has_marks());
        marked.flat_map(|all| all.words.iter().filter(|&word| all.group.is_offensive(word))).count()
            as u128
    }

    fn unlisted(&self) -> f64 {
        match &self.unlisted {
            Some(unlisted) => unlisted.chance,
            None => f64::from(self.listed.is_none()),
        }
    }

    fn is_settled(&self, doubt: f64) -> bool {
        self.count() == 1 && self.unlisted() <= doubt
    }

    fn readings(&self, limit: usize, offensive: bool) -> Vec<Reading<'_>> {
        let Some(listed @ Listed { candidates, weights }) = &self.listed else { return Vec::new() };
        let (total, share) = (listed.weight() as f64, 1.0 - self.unlisted());
        let reading = |&word: &u32| {
            (candidates.group.spelling(word).into(), share * weights.of(word) as f64 / total)
        };
        self.ranked(limit, offensive).iter().map(reading).collect()
    }

    fn guesses(&self, limit: usize, _offensive: bool) -> Vec<String> {
        self.spellings(limit).into_iter().map(|(spelling, _)| spelling.into()).collect()
    }

    fn shortlist(&self) -> Option<Shortlist<'_>> {
        let Listed { candidates, weights } = self.listed.as_ref()?;
        Some(Shortlist {
            candidates: Cow::Borrowed(candidates),
            weights: weights.clone(),
            doubt: self.unlisted(),
        })
    }
}

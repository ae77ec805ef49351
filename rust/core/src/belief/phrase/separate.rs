//! A phrase whose words are taken to be independent. Each is matched by itself under the same guessed
//! letters, and only a denied reading ties them together.

use std::collections::BinaryHeap;
use std::sync::Arc;

use super::answers::add_independent;
use super::pieces::{Piece, word_of};
use crate::alphabet::{Letter, LetterSet};
use crate::belief::interface::{Belief, Reading, Shortlist, SlotSummary};
use crate::belief::listed::Listed;
use crate::belief::prior::Prior;
use crate::belief::shortlist::{MAX_READINGS, shortlist};
use crate::belief::word::Word;
use crate::board::Board;
use crate::orthography::BLANK;
use crate::partition::{Detail, Odds, Tally};
use crate::weights::Usage;
use crate::wordlist::WordList;

pub struct Separate {
    words: Arc<WordList>,
    board: Board,
    /// Each word, with where it starts in the pattern.
    slots: Vec<(usize, Word)>,
    denied: Vec<DeniedReading>,
}

/// A denied reading that is made of candidates.
struct DeniedReading {
    /// What it puts in the blanks.
    letters: LetterSet,
    /// The chance that the words would give it.
    chance: f64,
    is_offensive: bool,
}

impl Separate {
    pub fn new(prior: &Prior, board: &Board, pieces: &[Piece]) -> Self {
        let slot = |&(start, text): &Piece| {
            let board = board.part(text);
            let candidates = prior.words.candidates(&board);
            (start, Word::new(prior, board, candidates, Usage::InPhrase))
        };
        let (words, slots) = (prior.words.clone(), pieces.iter().map(slot).collect());
        let mut phrase = Self { words, board: board.clone(), slots, denied: Vec::new() };
        let denied = board.denied().filter(|key| board.shows(key));
        phrase.denied = denied.filter_map(|key| phrase.denial(key)).collect();
        if prior.unknown == 0.0 && !phrase.denied.is_empty() && phrase.count() == 0 {
            return Self::new(&prior.allowing_unlisted(), board, pieces);
        }
        phrase
    }

    fn denial(&self, key: &str) -> Option<DeniedReading> {
        let letters = self.filling(key).filter_map(|c| self.words.alphabet().letter(c)).collect();
        let mut denied = DeniedReading { letters, chance: 1.0, is_offensive: false };
        for (start, slot) in self.slots.iter().filter(|(_, slot)| !slot.board().is_complete()) {
            let text = word_of(key, self.board.pattern(), (*start, slot.board().pattern()));
            let listed @ Listed { candidates, weights } = slot.listed.as_ref()?;
            let word = candidates.group.find(text).filter(|_| slot.board().fits(text))?;
            denied.chance *=
                (1.0 - slot.unlisted()) * weights.of(word) as f64 / listed.weight() as f64;
            denied.is_offensive |= candidates.group.is_offensive(word);
        }
        Some(denied)
    }

    /// What a key puts in the blanks.
    fn filling(&self, key: &str) -> impl Iterator<Item = char> {
        let places = self.board.pattern().chars().zip(key.chars());
        places.filter(|&(shown, _)| shown == BLANK).map(|(_, c)| c)
    }

    /// The chance that the words would give a reading that was not denied.
    fn left(&self) -> f64 {
        f64::max(1.0 - self.denied.iter().map(|denied| denied.chance).sum::<f64>(), f64::EPSILON)
    }

    /// The words that still have a blank. A finished word is certain, listed or not.
    fn unfinished(&self) -> impl Iterator<Item = &Word> {
        self.slots.iter().map(|(_, slot)| slot).filter(|slot| !slot.board().is_complete())
    }

    /// How many readings there are with `count` words in each slot, less the denied ones `among` them.
    fn count_by(
        &self,
        count: impl Fn(&Word) -> u128,
        among: impl Fn(&&DeniedReading) -> bool,
    ) -> u128 {
        self.unfinished()
            .fold(1u128, |product, slot| product.saturating_mul(count(slot)))
            .saturating_sub(self.denied.iter().filter(among).count() as u128)
    }

    /// The exact odds, where the secret is one of a few readings.
    fn exact_odds(&self, letters: LetterSet) -> Option<Vec<Odds>> {
        if self.unlisted() > 0.0 || self.count() > MAX_READINGS as u128 {
            return None;
        }
        let filling = |(text, chance): Reading| {
            (self.filling(&self.words.orthography().key_of(&text)).collect(), chance)
        };
        let fillings = self.readings(MAX_READINGS, true).into_iter().map(filling).collect();
        let Shortlist { candidates, weights, .. } = shortlist(&self.words, fillings, 0.0)?;
        let mut tally = Tally::new(&candidates.group, candidates.blanks);
        let held: Vec<Odds> = tally.odds(&candidates.to_vec(), &weights, letters).collect();
        let of = |letter| {
            held.iter()
                .copied()
                .find(|odds| odds.letter == letter)
                .unwrap_or(Odds::hopeless(letter))
        };
        Some(letters.iter().map(of).collect())
    }

    /// The likeliest whole readings, from each slot's `choices`, which come likeliest first.
    fn combined(
        &self,
        limit: usize,
        choices: impl Fn(&Word, usize) -> Vec<Reading<'_>>,
    ) -> Vec<Reading<'_>> {
        let Self { words, board, .. } = self;
        let (limit, left) = (limit.min(MAX_READINGS), self.left());
        let open: Vec<_> = (self.slots.iter().filter(|(_, slot)| !slot.board().is_complete()))
            .map(|(start, slot)| {
                (
                    *start..start + slot.board().pattern().len(),
                    choices(slot, limit + board.denied_count()),
                )
            })
            .collect();
        if open.iter().any(|(_, choices)| choices.is_empty()) {
            return Vec::new();
        }
        // Whole numbers, so that equal products tie whatever their order.
        let merit = |slot: usize, pick: usize| {
            (libm::log2(open[slot].1[pick].1.max(f64::MIN_POSITIVE)) * 1e9) as i64
        };
        let mut queue = BinaryHeap::from([(0, std::cmp::Reverse(vec![0; open.len()]))]);
        let best_first = std::iter::from_fn(|| {
            let (total, std::cmp::Reverse(picks)) = queue.pop()?;
            // Stepping on only from the last slot that has moved reaches each reading just once.
            let last_moved = picks.iter().rposition(|&pick| pick > 0).unwrap_or(0);
            for slot in
                (last_moved..open.len()).filter(|&slot| picks[slot] + 1 < open[slot].1.len())
            {
                let mut next = picks.clone();
                next[slot] += 1;
                queue.push((
                    total - merit(slot, picks[slot]) + merit(slot, next[slot]),
                    std::cmp::Reverse(next),
                ));
            }
            let (mut reading, mut chance) = (board.pattern().to_owned(), 1.0 / left);
            for ((range, choices), pick) in open.iter().zip(picks).rev() {
                reading.replace_range(range.clone(), &choices[pick].0);
                chance *= choices[pick].1;
            }
            Some((reading.into(), chance))
        });
        best_first
            .filter(|(reading, _): &Reading| !board.is_denied(&words.orthography().key(reading)))
            .take(limit)
            .collect()
    }
}

impl Belief for Separate {
    fn board(&self) -> &Board {
        &self.board
    }

    /// A letter hits if any word holds it, and the words answer independently.
    fn odds(&self, letters: LetterSet, _: Detail) -> Vec<Odds> {
        if !self.denied.is_empty()
            && let Some(odds) = self.exact_odds(letters)
        {
            return odds;
        }
        let mut all: Vec<Odds> = letters.iter().map(Odds::hopeless).collect();
        for slot in self.unfinished() {
            all.iter_mut()
                .zip(slot.odds(letters, Detail::All))
                .for_each(|(all, one)| add_independent(all, &one));
        }
        let left = self.left();
        for odds in all.iter_mut().filter(|odds| odds.hit < 1.0) {
            let holders = self.denied.iter().filter(|denied| denied.letters.contains(odds.letter));
            odds.hit = ((odds.hit - holders.map(|denied| denied.chance).sum::<f64>()) / left)
                .clamp(0.0, 1.0);
        }
        all
    }

    fn certain(&self, letters: LetterSet) -> LetterSet {
        if self.denied.is_empty() || self.count() == 0 {
            return self.unfinished().flat_map(|slot| slot.certain(letters).iter()).collect();
        }
        let is_certain = |&letter: &Letter| {
            let without = |Listed { candidates, .. }: &Listed| {
                let families =
                    candidates.group.split(&candidates.to_vec(), letter, candidates.blanks);
                families
                    .first()
                    .filter(|(places, _)| places.is_empty())
                    .map_or(0, |(_, words)| words.len() as u128)
            };
            self.count_by(
                |slot| slot.listed.as_ref().map_or(0, without),
                |denied| !denied.letters.contains(letter),
            ) == 0
        };
        letters.iter().filter(is_certain).collect()
    }

    fn count(&self) -> u128 {
        self.count_by(Word::count, |_| true)
    }

    fn offensive(&self) -> u128 {
        self.count()
            - self.count_by(|slot| slot.count() - slot.offensive(), |denied| !denied.is_offensive)
    }

    fn unlisted(&self) -> f64 {
        let some = self
            .unfinished()
            .map(Belief::unlisted)
            .fold(0.0, |some, one| some + (1.0 - some) * one);
        f64::min(some / self.left(), 1.0)
    }

    fn is_settled(&self, doubt: f64) -> bool {
        match self.denied.is_empty() {
            true => self.unfinished().all(|slot| slot.is_settled(doubt)),
            false => self.count() == 1 && self.unlisted() <= doubt,
        }
    }

    fn readings(&self, limit: usize, offensive: bool) -> Vec<Reading<'_>> {
        self.combined(limit, |slot, limit| slot.readings(limit, offensive))
    }

    fn guesses(&self, limit: usize, offensive: bool) -> Vec<String> {
        if self.unfinished().all(|slot| slot.count() > 0) {
            return Vec::new();
        }
        texts(self.combined(limit, |slot, limit| match slot.count() {
            0 => slot.spellings(limit),
            _ => slot.readings(limit, offensive),
        }))
    }

    fn slots(&self, limit: usize, offensive: bool) -> Vec<SlotSummary> {
        let summary = |(_, slot): &(usize, Word)| SlotSummary {
            pattern: slot.board().pattern().to_owned(),
            count: slot.count() as usize,
            words: texts(slot.readings(limit, offensive)),
            guesses: slot.guesses(limit, offensive),
            unlisted: Belief::unlisted(slot),
        };
        self.slots.iter().map(summary).collect()
    }

    fn shortlist(&self) -> Option<Shortlist<'_>> {
        None
    }

    fn last_life(&self) -> Option<f64> {
        Some(20.0)
    }
}

fn texts(readings: Vec<Reading>) -> Vec<String> {
    readings.into_iter().map(|(text, _)| text.into()).collect()
}

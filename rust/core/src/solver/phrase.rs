//! A board of several words. Each is matched by itself under the same guessed letters, so the time
//! grows with the number of words and not with the number of ways to combine them.

use std::borrow::Cow;
use std::collections::BinaryHeap;

use super::slot::Slot;
use crate::alphabet::LetterSet;
use crate::board::Board;
use crate::orthography::is_place;
use crate::partition::Odds;
use crate::wordlist::{Usage, WordList};

/// The most whole readings that are ever listed.
const MAX_READINGS: usize = 1000;

pub struct Phrase {
    /// Each word, with where it starts in the pattern.
    pub slots: Vec<(usize, Slot)>,
}

fn is_outside_words(c: char) -> bool {
    !(is_place(c) || c.is_numeric() || c == '\'')
}

/// The stretches of `text` that are free of `separates` and hold a letter or blank, with their starts.
fn pieces(start: usize, text: &str, separates: impl Fn(char) -> bool) -> Vec<(usize, &str)> {
    let offset = |piece: &str| start + (piece.as_ptr().addr() - text.as_ptr().addr());
    let trimmed = text.split(separates).map(|piece| piece.trim_matches(is_outside_words));
    trimmed.filter(|piece| piece.contains(is_place)).map(|piece| (offset(piece), piece)).collect()
}

/// Parts `john's` before the apostrophe, where it tells the model of an ending, and `l'eau` at it.
fn at_apostrophes(start: usize, text: &str) -> Vec<(usize, &str)> {
    const LONGEST_ENDING: usize = 2;
    let ending = text
        .rfind('\'')
        .filter(|&at| (1..=LONGEST_ENDING).contains(&text[at + 1..].chars().count()));
    let (stem, ending) = text.split_at(ending.unwrap_or(text.len()));
    let mut found = pieces(start, stem, |c| c == '\'');
    found.extend(pieces(start + stem.len(), ending, |_| false));
    found
}

impl Phrase {
    /// None if the board is one word. A piece stays whole wherever a listed entry fits it.
    pub fn on(words: &WordList, board: &Board, unknown: f64) -> Option<Self> {
        let mut found = pieces(0, board.pattern(), |c| c == ' ');
        let at_hyphens = |start, text| pieces(start, text, is_outside_words);
        for split in [&at_hyphens as &dyn Fn(_, _) -> _, &at_apostrophes] {
            let stays = |text: &str| {
                text.chars().all(is_place) || words.candidates(&board.part(text)).is_some()
            };
            found = found
                .into_iter()
                .flat_map(
                    |(start, text)| {
                        if stays(text) { vec![(start, text)] } else { split(start, text) }
                    },
                )
                .collect();
        }
        if found.iter().all(|&(_, text)| text == board.pattern()) {
            return None;
        }
        let slot = |(start, text)| {
            let board = board.part(text);
            let candidates = words.candidates(&board);
            (start, Slot::new(words, board, candidates, Usage::InPhrase, unknown))
        };
        Some(Self { slots: found.into_iter().map(slot).collect() })
    }

    /// The words that still have a blank. A finished one is what it is, listed or not.
    pub fn unfinished(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().map(|(_, slot)| slot).filter(|slot| !slot.board.is_complete())
    }

    /// A letter hits if any word holds it, and the words answer independently.
    pub fn odds(&self, letters: LetterSet) -> Vec<Odds> {
        let mut all: Vec<Odds> = letters.iter().map(Odds::hopeless).collect();
        for slot in self.unfinished() {
            for (all, one) in all.iter_mut().zip(slot.odds(letters, None)) {
                all.hit = 1.0 - (1.0 - all.hit) * (1.0 - one.hit);
                all.bits += one.bits;
                all.fills += one.fills;
                all.splits |= one.splits;
            }
        }
        all
    }

    /// How many readings there are with `count` words in each slot, less those that were denied.
    pub fn count(&self, words: &WordList, board: &Board, count: impl Fn(&Slot) -> usize) -> u128 {
        let is_reading = |key: &&String| {
            let key: Vec<char> = key.chars().collect();
            self.slots.iter().filter(|(_, slot)| !slot.board.is_complete()).all(|(start, slot)| {
                let word = key
                    .iter()
                    .skip(board.pattern()[..*start].chars().count())
                    .take(slot.board.pattern().chars().count());
                words.find(&word.collect::<String>()).is_some()
            })
        };
        let denied =
            board.denied().iter().filter(|key| board.shows(key)).filter(is_reading).count();
        self.unfinished()
            .fold(1u128, |product, slot| product.saturating_mul(count(slot) as u128))
            .saturating_sub(denied as u128)
    }

    /// The likeliest whole readings, from each slot's `choices`, which come likeliest first.
    pub fn readings(
        &self,
        words: &WordList,
        board: &Board,
        limit: usize,
        choices: impl Fn(&Slot, usize) -> Vec<(Cow<'_, str>, f64)>,
    ) -> Vec<String> {
        let limit = limit.min(MAX_READINGS);
        let open: Vec<_> = (self.slots.iter().filter(|(_, slot)| !slot.board.is_complete()))
            .map(|(start, slot)| {
                (
                    *start..start + slot.board.pattern().len(),
                    choices(slot, limit + board.denied().len()),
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
            let mut reading = board.pattern().to_owned();
            for ((range, choices), pick) in open.iter().zip(picks).rev() {
                reading.replace_range(range.clone(), &choices[pick].0);
            }
            Some(reading)
        });
        best_first
            .filter(|reading| !board.denied().contains(&words.orthography().key(reading)))
            .take(limit)
            .collect()
    }
}

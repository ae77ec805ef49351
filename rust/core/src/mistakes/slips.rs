//! Explains a board by a word that the host spells with one slip.
//!
//! ```text
//! the word    s e p a r a t e
//! the board   s e p _ r a t e      a was asked for, so no blank hides one
//!             -----   -------      3 letters fit from the start and 4 from the end,
//!                   ^              so the slip can only be here
//! ```

use std::ops::Range;

use super::places::Places;
use super::rates;
use crate::alphabet::{Letter, LetterSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// The letter becomes one of these.
    Changed(LetterSet),
    /// It changes places with the next.
    Swapped,
    Dropped,
    /// One of these comes before it, or at the end.
    Added(LetterSet),
    /// A blank that no letter fills comes there.
    ExtraBlank,
}

#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub edit: Edit,
    pub place: usize,
    /// The odds that a host with this word in mind makes the slip, with any of the edit's letters.
    pub chance: f64,
}

impl Slip {
    /// The same for one of those letters.
    fn chance_of_one(self) -> f64 {
        match self.edit {
            Edit::Changed(letters) | Edit::Added(letters) => self.chance / letters.count() as f64,
            _ => self.chance,
        }
    }

    /// The host's spelling, with None for a blank too many. Of several letters it takes the `best`.
    pub fn applied(
        self,
        word: &[Letter],
        best: impl Fn(LetterSet) -> Option<Letter>,
    ) -> Vec<Option<Letter>> {
        let mut spelling: Vec<_> = word.iter().copied().map(Some).collect();
        match self.edit {
            Edit::Changed(letters) => spelling[self.place] = best(letters),
            Edit::Swapped => spelling.swap(self.place, self.place + 1),
            Edit::Dropped => drop(spelling.remove(self.place)),
            Edit::Added(letters) => spelling.insert(self.place, best(letters)),
            Edit::ExtraBlank => spelling.insert(self.place, None),
        }
        spelling
    }
}

/// Finds the slips that make a word fit some places.
pub struct SlipFinder<'a> {
    pub places: &'a Places,
    pub vowels: LetterSet,
    pub alphabet_size: usize,
}

impl SlipFinder<'_> {
    /// The likeliest such slip, and the chance of them all.
    pub fn likeliest_and_total(
        &self,
        word: &[Letter],
        within: Range<usize>,
    ) -> Option<(Slip, f64)> {
        let (mut likeliest, mut total) = (None::<Slip>, 0.0);
        self.each(word, within, |slip| {
            total += slip.chance;
            if likeliest.is_none_or(|so_far| slip.chance_of_one() > so_far.chance_of_one()) {
                likeliest = Some(slip);
            }
        });
        likeliest.map(|slip| (slip, total))
    }

    /// Calls `found` with each such slip at one of the places `within`. The word has as many letters
    /// as there are places, or one more or less.
    fn each(&self, word: &[Letter], within: Range<usize>, mut found: impl FnMut(Slip)) {
        let (start, end) = (self.places.fitting_start(word), self.places.fitting_end(word));
        // The places where a slip that takes `width` letters of the word leaves the others fitting.
        let room_for = |width: usize| {
            let first = word.len().saturating_sub(end + width).max(within.start);
            first..(start + 1).min(within.end).min(word.len() + 1 - width)
        };
        let mut note = |edit: Edit, place: usize, share: f64| {
            let rarity = if place == 0 { rates::AT_FIRST_LETTER } else { 1.0 };
            if share > 0.0 {
                found(Slip { edit, place, chance: rates::MISSPELT * rarity * share });
            }
        };
        match word.len().cmp(&self.places.each.len()) {
            std::cmp::Ordering::Equal => {
                room_for(1).for_each(|place| self.changes(word, place, &mut note));
                room_for(2).for_each(|place| self.swap(word, place, &mut note));
            }
            std::cmp::Ordering::Greater => {
                room_for(1).for_each(|place| note(Edit::Dropped, place, dropped(word, place)));
            }
            std::cmp::Ordering::Less => {
                room_for(0).for_each(|place| self.additions(word, place, &mut note));
            }
        }
    }

    fn changes(&self, word: &[Letter], place: usize, note: &mut impl FnMut(Edit, usize, f64)) {
        let others = self.places.each[place].allowed.without(word[place]);
        let each_other = rates::CHANGED / (word.len() * (self.alphabet_size - 1).max(1)) as f64;
        note(Edit::Changed(others), place, each_other * others.count() as f64);
        if self.vowels.contains(word[place]) {
            let held = word.iter().filter(|&&letter| self.vowels.contains(letter)).count();
            let each_vowel =
                rates::VOWEL_CHANGED / (held * (self.vowels.count() - 1).max(1)) as f64;
            let vowels = others & self.vowels;
            note(Edit::Changed(vowels), place, each_vowel * vowels.count() as f64);
        }
    }

    fn swap(&self, word: &[Letter], place: usize, note: &mut impl FnMut(Edit, usize, f64)) {
        let (first, second) = (word[place], word[place + 1]);
        if first != second
            && self.places.allows(place, second)
            && self.places.allows(place + 1, first)
        {
            note(Edit::Swapped, place, rates::SWAPPED / (word.len() - 1) as f64);
        }
    }

    fn additions(&self, word: &[Letter], place: usize, note: &mut impl FnMut(Edit, usize, f64)) {
        let (target, gaps) = (self.places.each[place], (word.len() + 1) as f64);
        let share_of_letters = target.allowed.count() as f64 / self.alphabet_size as f64;
        note(Edit::Added(target.allowed), place, rates::ADDED / gaps * share_of_letters);
        let vowels = target.allowed & self.vowels;
        let share_of_vowels = vowels.count() as f64 / self.vowels.count().max(1) as f64;
        note(Edit::Added(vowels), place, rates::VOWEL_ADDED / gaps * share_of_vowels);
        if let Some(&before) =
            word[..place].last().filter(|&&before| target.allowed.contains(before))
        {
            let again = LetterSet::default().with(before);
            note(Edit::Added(again), place, rates::DOUBLED / word.len() as f64);
        }
        if target.shown.is_none() {
            note(Edit::ExtraBlank, place, rates::EXTRA_BLANK / gaps);
        }
    }
}

/// The share of a word's slips that drop the letter at `place`.
fn dropped(word: &[Letter], place: usize) -> f64 {
    let is_second_of_double = word[..place].last() == Some(&word[place]);
    rates::DROPPED / word.len() as f64 + if is_second_of_double { rates::UNDOUBLED } else { 0.0 }
}

//! How many readings of a phrase fit, and which letters all of them hold.

use super::posterior::Joint;
use crate::alphabet::{Letter, LetterSet};
use crate::belief::phrase::counting::{Run, count_without};
use crate::belief::phrase::forward_backward::Held;
use crate::belief::phrase::slot::Slot;

impl Joint {
    pub(super) fn count_all(&self) -> u128 {
        *self.count.get_or_init(|| {
            let sizes: Vec<usize> = self.slots.iter().map(Slot::listed_count).collect();
            self.count_among(&sizes, |_, _| true, &[])
        })
    }

    pub(super) fn count_inoffensive(&self) -> u128 {
        self.count_where(|at, choice| !self.slots[at].is_offensive(choice), self.offensive_runs())
    }

    pub(super) fn certain_letters(&self, letters: LetterSet) -> LetterSet {
        if self.count_all() == 0 {
            return LetterSet::default();
        }
        // Counting is slow. Without denials, a certain letter is in every choice of some slot.
        let in_all = |(slot, held): (&Slot, &Held)| {
            let listed = (0..).zip(&held.letters).filter(|&(choice, _)| slot.is_listed(choice));
            listed.fold(letters, |all, (_, &letters)| all & letters).iter()
        };
        let held = self.held();
        let possible = match self.denied.is_empty() {
            true => self.slots.iter().zip(held).flat_map(in_all).collect(),
            false => letters,
        };
        let is_certain = |&letter: &Letter| {
            let lacks =
                |at: usize, choice: u32| !held[at].letters[choice as usize].contains(letter);
            self.count_where(lacks, &[]) == 0
        };
        possible.iter().filter(is_certain).collect()
    }

    /// The known phrases that hold an unlisted word. They count as listed.
    fn known_beyond_list(&self) -> impl Iterator<Item = &Vec<u32>> {
        self.known.keys().filter(|reading| !self.is_listed(reading))
    }

    /// How many readings have only `wanted` choices, by slot and number, and hold no `barred` run.
    fn count_where(&self, wanted: impl Fn(usize, u32) -> bool, barred: &[Run]) -> u128 {
        let is_counted = |at: usize, choice| self.slots[at].is_listed(choice) && wanted(at, choice);
        let size =
            |at: usize| (0..self.slots[at].len()).filter(|&choice| is_counted(at, choice)).count();
        let sizes: Vec<usize> = (0..self.slots.len()).map(size).collect();
        self.count_among(&sizes, wanted, barred)
    }

    /// The same, given how many listed choices are wanted in each slot.
    fn count_among(
        &self,
        sizes: &[usize],
        wanted: impl Fn(usize, u32) -> bool,
        barred: &[Run],
    ) -> u128 {
        let is_counted = |at: usize, choice| self.slots[at].is_listed(choice) && wanted(at, choice);
        let denied: Vec<Run> =
            self.denied.keys().map(|choices| Run { start: 0, choices: choices.clone() }).collect();
        let is_among = |run: &&Run| {
            (run.start..).zip(&run.choices).all(|(at, &choice)| is_counted(at, choice))
        };
        let runs: Vec<&Run> = denied.iter().chain(barred).filter(is_among).collect();
        let more = self.known_beyond_list().filter(|reading| {
            reading.iter().enumerate().all(|(at, &choice)| wanted(at, choice))
                && !barred.iter().any(|run| run.is_in(reading))
        });
        count_without(sizes, &runs).saturating_add(more.count() as u128)
    }
}

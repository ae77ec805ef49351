//! How many readings of a phrase fit, and which letters all of them hold.

use super::posterior::Joint;
use crate::alphabet::{Letter, LetterSet};
use crate::belief::phrase::counting::{Run, count_without};
use crate::belief::phrase::slot::Slot;
use crate::belief::phrase::trellis::Layer;

impl Joint {
    pub(super) fn count_all(&self) -> u128 {
        *self.count.get_or_init(|| self.count_where(|_, _| true, &[]))
    }

    pub(super) fn count_inoffensive(&self) -> u128 {
        self.count_where(|at, choice| !self.slots[at].is_offensive(choice), &self.offensive)
    }

    pub(super) fn certain_letters(&self, letters: LetterSet) -> LetterSet {
        if self.count_all() == 0 {
            return LetterSet::default();
        }
        // Counting is slow. Without denials, a certain letter is in every choice of some slot.
        let in_all = |(slot, layer): (&Slot, &Layer)| {
            let listed = (0..).zip(&layer.nodes).filter(|&(choice, _)| slot.is_listed(choice));
            listed.fold(letters, |all, (_, node)| all & node.letters).iter()
        };
        let layers = &self.trellis.layers[1..];
        let possible = match self.denied.is_empty() {
            true => self.slots.iter().zip(layers).flat_map(in_all).collect(),
            false => letters,
        };
        let is_certain = |&letter: &Letter| {
            let lacks = |at: usize, choice: u32| {
                !layers[at].nodes[choice as usize].letters.contains(letter)
            };
            self.count_where(lacks, &[]) == 0
        };
        possible.iter().filter(is_certain).collect()
    }

    /// The known phrases that hold an unlisted word. They count as listed.
    fn known_beyond_list(&self) -> impl Iterator<Item = &Vec<u32>> {
        let is_listed = |(slot, &choice): (&Slot, &u32)| slot.is_listed(choice);
        self.known.keys().filter(move |reading| !self.slots.iter().zip(*reading).all(is_listed))
    }

    /// How many readings have only `wanted` choices, by slot and number, and hold no `barred` run.
    fn count_where(&self, wanted: impl Fn(usize, u32) -> bool, barred: &[Run]) -> u128 {
        let is_counted = |at: usize, choice| self.slots[at].is_listed(choice) && wanted(at, choice);
        let size =
            |at: usize| (0..self.slots[at].len()).filter(|&choice| is_counted(at, choice)).count();
        let sizes: Vec<usize> = (0..self.slots.len()).map(size).collect();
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
        count_without(&sizes, &runs).saturating_add(more.count() as u128)
    }
}

//! Which letters a position needs to try, and in what order.

use super::mask::Mask;
use super::problem::{Problem, Set};
use super::{Cost, Lives, Prices};
use crate::partition::n_log_n;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub letter: u8,
    /// The weight of the words that hold the letter.
    pub hit: Cost,
}

pub struct MoveFinder<'a, M> {
    problem: &'a Problem<M>,
    /// By letter: the weight that holds it, and the letters that always come with it.
    holders: Vec<(Cost, M)>,
    /// By family; all zero between positions.
    family_weights: Vec<Cost>,
    met: Vec<(u8, u32)>,
}

impl<'a, M: Mask> MoveFinder<'a, M> {
    pub fn new(problem: &'a Problem<M>) -> Self {
        let families = if problem.prices.hits_are_free() { 0 } else { problem.family_count };
        Self {
            problem,
            holders: vec![(0, M::NONE); M::BITS],
            family_weights: vec![0; families],
            met: Vec::new(),
        }
    }

    /// The letters worth trying, the likeliest hit first.
    ///
    /// Where hits are free, a letter is not worth trying if all its words hold some other letter:
    /// that one misses no more often, and after a hit the first can still be played.
    #[inline(always)]
    pub fn find(&mut self, set: Set<M>, moves: &mut Vec<Move>) {
        let holders = &mut self.holders[..M::BITS];
        set.open
            .letters()
            .for_each(|letter| holders[usize::from(letter) % M::BITS] = (0, set.open));
        for &word in set.words {
            let weight = self.problem.weight(word);
            for letter in (word.letters & set.open).letters() {
                let (hit, companions) = &mut holders[usize::from(letter) % M::BITS];
                *hit += weight;
                *companions &= word.letters;
            }
        }
        moves.clear();
        for letter in set.open.letters() {
            let (hit, companions) = holders[usize::from(letter) % M::BITS];
            // Of letters with the very same words, the first stays.
            let outdoes =
                |other: u8| other < letter || holders[usize::from(other) % M::BITS].0 > hit;
            if !(self.problem.prices.hits_are_free() && companions.letters().any(outdoes)) {
                moves.push(Move { letter, hit });
            }
        }
        moves.sort_unstable_by_key(|choice| {
            std::cmp::Reverse(choice.hit << 8 | Cost::from(!choice.letter))
        });
    }

    /// Reorders the moves for objectives that pay by the guess: most information first, less what
    /// its misses would cost.
    pub fn order_by_information(&mut self, set: Set<M>, moves: &mut [Move]) {
        /// About what a guess tells, and so what a miss at the same price is worth.
        const BITS_PER_GUESS: f64 = 1.5;
        for &word in set.words {
            for letter in (word.letters & set.open).letters() {
                let family = self.problem.families(letter)[word.id as usize];
                if self.family_weights[family as usize] == 0 {
                    self.met.push((letter, family));
                }
                self.family_weights[family as usize] += self.problem.weight(word);
            }
        }
        let mut doubt = [0.0; crate::alphabet::MAX_ALPHABET];
        for (letter, family) in self.met.drain(..) {
            doubt[usize::from(letter)] +=
                n_log_n(std::mem::take(&mut self.family_weights[family as usize]));
        }
        for choice in moves.iter() {
            let missed = set.weight - choice.hit;
            let penalty = BITS_PER_GUESS * (missed * self.problem.prices.miss) as f64;
            doubt[usize::from(choice.letter)] += n_log_n(missed) + penalty;
        }
        moves.sort_by(|a, b| doubt[usize::from(a.letter)].total_cmp(&doubt[usize::from(b.letter)]));
    }
}

/// A lower bound on what words of weight `missed` pay for a miss and for those that follow it, were
/// the `next` letters, likeliest first, never to share a word.
#[inline(always)]
pub fn miss_chain(
    prices: Prices,
    mut lives: Lives,
    mut missed: Cost,
    mut next: impl Iterator<Item = Cost>,
) -> Cost {
    let mut cost = 0;
    while missed > 0 {
        cost += missed * prices.of_miss(lives);
        lives = lives.saturating_sub(1);
        missed = next.next().map_or(0, |hit| missed.saturating_sub(hit));
    }
    cost
}

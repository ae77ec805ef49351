//! Which letters a position needs to try, and in what order.

use super::mask::Mask;
use super::problem::{Position, Problem};
use super::{Cost, NO_STAKE, Prices, UNBOUNDED};
use crate::alphabet::MAX_ALPHABET;
use crate::partition::n_log_n;
use crate::strategy::BITS_PER_GUESS;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub letter: u8,
    /// The weight of the words that hold the letter.
    pub hit: Cost,
    /// A lower bound on its cost, which need hold only if no other letter is better.
    pub floor: Cost,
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
    pub fn find(&mut self, at: Position<M>, moves: &mut Vec<Move>) {
        let holders = &mut self.holders[..M::BITS];
        at.open.letters().for_each(|letter| holders[usize::from(letter) % M::BITS] = (0, at.open));
        for &word in at.words {
            let weight = self.problem.weight(word);
            for letter in (word.letters & at.open).letters() {
                let (hit, companions) = &mut holders[usize::from(letter) % M::BITS];
                *hit += weight;
                *companions &= word.letters;
            }
        }
        moves.clear();
        for letter in at.open.letters() {
            let (hit, companions) = holders[usize::from(letter) % M::BITS];
            // Of letters with the very same words, the first stays.
            let outdoes =
                |other: u8| other < letter || holders[usize::from(other) % M::BITS].0 > hit;
            if !(self.problem.prices.hits_are_free() && companions.letters().any(outdoes)) {
                moves.push(Move { letter, hit, floor: 0 });
            }
        }
        moves.sort_unstable_by_key(|choice| {
            std::cmp::Reverse(choice.hit << 8 | Cost::from(!choice.letter))
        });
    }

    /// Reorders the moves for objectives that pay by the guess: most information first, less what
    /// its misses would cost.
    pub fn order_by_information(&mut self, at: Position<M>, moves: &mut [Move]) {
        for &word in at.words {
            for letter in (word.letters & at.open).letters() {
                let family = self.problem.families(letter)[word.id as usize];
                if self.family_weights[family as usize] == 0 {
                    self.met.push((letter, family));
                }
                self.family_weights[family as usize] += self.problem.weight(word);
            }
        }
        let mut doubt = [0.0; MAX_ALPHABET];
        for (letter, family) in self.met.drain(..) {
            doubt[usize::from(letter)] +=
                n_log_n(std::mem::take(&mut self.family_weights[family as usize]));
        }
        for choice in moves.iter() {
            let missed = at.weight - choice.hit;
            let penalty = BITS_PER_GUESS * (missed * self.problem.prices.miss) as f64;
            doubt[usize::from(choice.letter)] += n_log_n(missed) + penalty;
        }
        moves.sort_by(|a, b| doubt[usize::from(a.letter)].total_cmp(&doubt[usize::from(b.letter)]));
    }
}

/// Sets the floors of moves that come likeliest first, and drops those whose floor reaches `target`.
/// Returns a floor for the dropped ones: a rarer letter never has a lower floor.
#[inline]
pub fn rate<M: Mask>(prices: Prices, at: Position<M>, moves: &mut Vec<Move>, target: Cost) -> Cost {
    for index in 0..moves.len() {
        let (hit, missed) = (moves[index].hit, at.weight - moves[index].hit);
        let others = moves[..index].iter().chain(&moves[index + 1..]).map(|other| other.hit);
        let mut floor = miss_chain(prices, at, missed, others);
        // If this letter is best, putting it off until after t misses gains nothing. So at least
        // `missed - t * hit` of the words that lack it miss t more times.
        if prices.hits_are_free() && at.lives == NO_STAKE && index > 0 {
            floor =
                floor.max(miss_chain(prices, at, missed, std::iter::repeat_n(hit, MAX_ALPHABET)));
        }
        if floor >= target {
            moves.truncate(index);
            return floor;
        }
        moves[index].floor = floor;
    }
    UNBOUNDED
}

/// What a guess costs if words of weight `missed` miss it and go on missing, while each further
/// letter rescues the `next` weight of them.
#[inline]
fn miss_chain<M: Mask>(
    prices: Prices,
    at: Position<M>,
    mut missed: Cost,
    next: impl Iterator<Item = Cost>,
) -> Cost {
    let (mut cost, mut lives) = (prices.of_guess(at, missed), at.lives);
    for hit in next {
        if missed <= hit {
            break;
        }
        (missed, lives) = (missed - hit, lives.saturating_sub(1));
        cost += missed * prices.of_miss(lives);
    }
    cost
}

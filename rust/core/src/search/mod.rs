//! One branch-and-bound search for every objective. docs/search.md says why each bound is sound.
//!
//! A *position* is a set of candidates and the lives left. Its *cost* is the least that any
//! strategy pays over all its words, at the `Prices` of a guess, a miss and a lost game.

mod mask;
mod problem;
mod split;
mod table;
mod moves;
mod shared;
mod searcher;
mod relax;
mod node;
mod tree;
mod engine;
mod advise;
mod cheat;
mod proof;
mod request;
mod solution;
mod solve;
mod equilibrium;
#[cfg(test)]
mod tests;

pub use advise::DEFAULT_EFFORT;
pub(crate) use advise::{Outlook, Plan};
pub(crate) use cheat::cruellest;
pub use equilibrium::{Mix, Mixes, Next, Secrets, Turn, equilibrium};
pub use proof::Objective;
pub use request::{Limits, Progress, Start, Stop};
pub use solution::Solution;
pub use solve::solve;
pub use tree::Tree;

/// A price times a weight, summed over words.
type Cost = u64;
/// More than any strategy costs, with room to add to it.
const UNBOUNDED: Cost = 1 << 62;

/// The misses that lose the game, or `NO_STAKE`.
type Lives = u8;
/// The game cannot be lost from here, or is lost and paid for already.
const NO_STAKE: Lives = 0;

/// How many of the most promising letters each position tries.
type Width = u8;
const EVERY_LETTER: Width = Width::MAX;
/// The passes of a search for one move, and the bytes that its table may grow to.
const WIDTHS: [Width; 5] = [1, 2, 3, 5, EVERY_LETTER];
const MOVE_MEMORY: usize = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Prices {
    guess: Cost,
    miss: Cost,
    loss: Cost,
}

impl Prices {
    const LOSSES: Self = Self { guess: 0, miss: 0, loss: 1 };
    const MISSES: Self = Self { guess: 0, miss: 1, loss: 0 };
    const GUESSES: Self = Self { guess: 1, miss: 0, loss: 0 };
    const GUESSES_AND_MISSES: Self = Self { guess: 1, miss: 1, loss: 0 };

    /// What a word of weight 1 pays for a miss with `lives` left.
    #[inline]
    fn of_miss(self, lives: Lives) -> Cost {
        self.miss + if lives == 1 { self.loss } else { 0 }
    }

    /// What a position pays for a guess that misses words of weight `missed`.
    #[inline]
    fn of_guess<M>(self, at: problem::Position<M>, missed: Cost) -> Cost {
        self.guess * at.weight + self.of_miss(at.lives) * missed
    }

    /// Whether a guess that hits costs nothing, so that information is free to take.
    #[inline]
    fn hits_are_free(self) -> bool {
        self.guess == 0
    }
}

/// No alphabet allows more misses than `Lives` can count.
fn at_stake(lives: u64) -> Lives {
    Lives::try_from(lives).unwrap_or(NO_STAKE)
}

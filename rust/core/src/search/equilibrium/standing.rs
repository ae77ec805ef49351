//! How far the game for one shape has come.

use super::mix::GuesserMix;
use crate::search::Cost;
use crate::search::shared::Budget;

/// The best mix of each side so far.
pub struct Standing {
    /// None if it was stopped before it had any strategy.
    pub play: Option<GuesserMix>,
    /// The picker's weights, by id.
    pub secrets: Vec<Cost>,
    /// No strategy wins more often against them.
    pub upper: f64,
}

impl Standing {
    pub fn lower(&self) -> f64 {
        self.play.as_ref().map_or(0.0, |play| play.guarantee)
    }

    pub fn gap(&self) -> f64 {
        self.upper - self.lower()
    }

    /// A game that is over before a guess: there is only one word, or no life.
    pub fn foregone(words: usize, is_won: bool) -> Self {
        Self {
            play: Some(GuesserMix::none(words, is_won)),
            secrets: vec![1; words],
            upper: f64::from(is_won),
        }
    }
}

/// Why a game can have no further round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutOf {
    Budget,
    Memory,
}

/// A game, whatever the size of its alphabet.
pub trait Rounds {
    fn play_round(&mut self, budget: Budget) -> Result<(), OutOf>;
    fn standing(&mut self) -> &mut Standing;
    fn work(&self) -> u64;
    fn nodes(&self) -> u64;
}

impl Rounds for Standing {
    fn play_round(&mut self, _: Budget) -> Result<(), OutOf> {
        unreachable!("the bounds of a foregone game have met")
    }

    fn standing(&mut self) -> &mut Standing {
        self
    }

    fn work(&self) -> u64 {
        0
    }

    fn nodes(&self) -> u64 {
        0
    }
}

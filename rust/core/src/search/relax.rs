//! Lower bounds from easier games, which take a search of their own and save a larger one.
//!
//! Both rest on one fact: a strategy for some words is also a strategy for any part of them.

use super::mask::Mask;
use super::moves::Move;
use super::problem::Position;
use super::searcher::{Frame, Searcher};
use super::shared::Halt;
use super::{Cost, Prices, UNBOUNDED};

/// Smaller positions are quicker to search than to relax.
const RELAXED_SIZE: usize = 6;
/// Beyond this many times the cutoff, a letter's words make the easier game the harder proof.
const MOST_OVERSHOOT: Cost = 5;
/// An answer that hits less than one word in this many simplifies too little.
const RAREST_FREE_HIT: Cost = 6;

/// A lower bound on the weight that a position loses with one life less.
#[derive(Clone, Copy, Default)]
pub struct OneLifeLessBound(Cost);

impl OneLifeLessBound {
    /// A lower bound on what is lost after `choice` misses. That position has one life less too,
    /// and lacks only the words that hold the letter, which at worst were all among the lost.
    #[inline]
    pub fn bound_after(self, choice: Move) -> Cost {
        self.0.saturating_sub(choice.hit)
    }
}

impl<M: Mask> Searcher<'_, M> {
    /// A lower bound on the cost of the miss of `choice`, from one search that serves all the rarer
    /// letters too. It searches only where it can hope to reach the cutoff.
    pub fn life_less_bound(
        &mut self,
        at: Position<M>,
        choice: Move,
        cutoff: Cost,
        known: &mut OneLifeLessBound,
    ) -> Result<Cost, Halt> {
        let applies = self.is_exact() && self.problem.prices == Prices::LOSSES && at.lives > 1;
        if applies && at.words.len() >= RELAXED_SIZE && choice.hit / MOST_OVERSHOOT <= cutoff {
            let (easier, needed) = (Position { lives: at.lives - 1, ..at }, cutoff + choice.hit);
            if self.estimate(easier)? >= needed {
                known.0 = self.cost(easier, needed)?;
            }
        }
        Ok(known.bound_after(choice))
    }

    /// A lower bound on the cost of a position: its cost if the answer to `choice` were given for
    /// nothing. It stops searching once the cutoff is reached, or out of reach.
    pub fn free_answer_bound(
        &mut self,
        at: Position<M>,
        choice: Move,
        cutoff: Cost,
        frame: &mut Frame<M>,
    ) -> Result<Cost, Halt> {
        let applies = self.is_exact()
            && self.problem.prices.hits_are_free()
            && at.words.len() >= RELAXED_SIZE;
        if !applies || choice.hit < at.weight / RAREST_FREE_HIT {
            return Ok(0);
        }
        self.split(at, choice.letter, &mut frame.split)?;
        let mut total = self.look_up_parts(frame, 0, false);
        let parts = || {
            frame
                .unsettled
                .iter()
                .map(|unsettled| (frame.split.position(unsettled.part, false), unsettled.lower))
        };
        if total >= cutoff {
            return Ok(total);
        }
        let mut most = total;
        for (part, lower) in parts() {
            most += self.estimate(part)?.saturating_sub(lower);
        }
        for (part, lower) in parts() {
            if total >= cutoff || most < cutoff {
                break;
            }
            let gap = self.estimate(part)?.saturating_sub(lower);
            let gain = self.cost(part, cutoff - total + lower)?.saturating_sub(lower);
            (total, most) = (total + gain, (most + gain).saturating_sub(gap));
        }
        Ok(total)
    }

    /// An upper bound: what the best strategy in the table costs, or else a greedy one.
    fn estimate(&mut self, at: Position<M>) -> Result<Cost, Halt> {
        if let Some(cost) = self.obvious(at) {
            return Ok(cost);
        }
        let mut bounds = self.recall(at);
        if bounds.upper == UNBOUNDED {
            self.with_frame(|this, Frame { moves, split, .. }| {
                this.find_moves(at, moves)?;
                this.split(at, moves[0].letter, split)?;
                bounds.letter = Some(moves[0].letter);
                bounds.upper = this.problem.prices.of_guess(at, at.weight - moves[0].hit);
                for part in 0..split.len() {
                    bounds.upper += this.estimate(split.position(part, true))?;
                }
                Ok(())
            })?;
            self.remember(at, bounds, 1);
        }
        Ok(bounds.upper)
    }
}

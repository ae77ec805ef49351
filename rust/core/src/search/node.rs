//! The recursion: the cost of a position is that of its best letter, and the cost of a letter is
//! its own price plus the costs of its answers.
//!
//! Every function that takes a `cutoff` returns the cost itself if that is below the cutoff, and
//! otherwise a lower bound of at least the cutoff.

use super::mask::Mask;
use super::moves::{self, Move};
use super::problem::Position;
use super::relax::OneLifeLessBound;
use super::searcher::{Frame, Searcher, Unsettled};
use super::shared::Halt;
use super::table::{Bounds, Key};
use super::{Cost, EVERY_LETTER, UNBOUNDED};

/// Smaller positions are over too soon to be worth sharing between threads.
const SHARED_SIZE: usize = 24;

impl<M: Mask> Searcher<'_, M> {
    pub fn cost(&mut self, at: Position<M>, cutoff: Cost) -> Result<Cost, Halt> {
        if let Some(cost) = self.obvious(at) {
            return Ok(cost);
        }
        let mut bounds = Bounds::at_least(0);
        self.tighten(at, cutoff, &mut bounds).map(|()| bounds.lower)
    }

    /// Sets `bounds` to what is known of a position, and tightens them until they meet or the lower
    /// one reaches the cutoff. They hold even if the search halts.
    pub fn tighten(
        &mut self,
        at: Position<M>,
        cutoff: Cost,
        bounds: &mut Bounds,
    ) -> Result<(), Halt> {
        let (shortcuts, nodes) = (self.shortcuts, self.nodes);
        *bounds = self.recall(at);
        if bounds.settle(cutoff) {
            return Ok(());
        }
        let searched = self.with_frame(|this, frame| this.expand(at, cutoff, bounds, frame));
        bounds.lower = bounds.lower.min(bounds.upper);
        if bounds.lower == 0 {
            self.shortcuts = shortcuts;
        }
        bounds.width = if self.shortcuts == shortcuts { EVERY_LETTER } else { self.width };
        self.remember(at, *bounds, self.nodes - nodes);
        searched
    }

    fn expand(
        &mut self,
        at: Position<M>,
        cutoff: Cost,
        bounds: &mut Bounds,
        frame: &mut Frame<M>,
    ) -> Result<(), Halt> {
        // Step 1: list the letters, less those that hit too few words to matter.
        self.find_moves(at, &mut frame.moves)?;
        let likeliest = frame.moves[0];
        let floor =
            moves::rate(self.problem.prices, at, &mut frame.moves, cutoff.min(bounds.upper));
        bounds.lower = bounds.lower.max(frame.moves.first().map_or(floor, |first| first.floor));
        if bounds.settle(cutoff) {
            return Ok(());
        }

        // Step 2: see whether the position costs too much even with its first answer thrown in.
        if frame.moves.len() > 1 && cutoff < bounds.upper {
            bounds.lower = bounds.lower.max(self.free_answer_bound(at, likeliest, cutoff, frame)?);
            if bounds.settle(cutoff) {
                return Ok(());
            }
        }

        // Step 3: put the most promising letters first.
        if !self.problem.prices.hits_are_free() {
            self.order_by_information(at, &mut frame.moves)?;
        }
        if let Some(place) =
            frame.moves.iter().position(|choice| Some(choice.letter) == bounds.letter)
        {
            frame.moves[..=place].rotate_right(1);
        }
        if frame.moves.len() > usize::from(self.width) {
            frame.moves.truncate(usize::from(self.width));
            self.shortcuts += 1;
        }

        // Step 4: try them.
        let floor = floor.min(self.try_moves(at, cutoff, bounds, frame)?);
        bounds.lower = bounds.lower.max(floor);
        Ok(())
    }

    /// Lowers the upper bound where a move allows. Returns a lower bound on the best move's cost.
    fn try_moves(
        &mut self,
        at: Position<M>,
        cutoff: Cost,
        bounds: &mut Bounds,
        frame: &mut Frame<M>,
    ) -> Result<Cost, Halt> {
        let is_shared = self.shared.threads > 1 && at.words.len() >= SHARED_SIZE;
        let (count, mut floor) = (frame.moves.len(), UNBOUNDED);
        let mut life_less = OneLifeLessBound::default();
        for index in 0.. {
            let Some(&choice) = frame.moves.get(index) else { break };
            // The first letter sets the mark for the rest, so every thread helps with that one.
            // A later letter that another thread has in hand is put off to the end.
            let claim = is_shared.then(|| self.shared.claim(Key::of(at), choice.letter));
            if matches!(claim, Some(None)) && (1..count).contains(&index) {
                frame.moves.push(choice);
                continue;
            }
            let target = cutoff.min(bounds.upper);
            let mut cost = choice.floor.max(life_less.bound_after(choice));
            if cost < target {
                cost = self.move_cost(
                    at,
                    choice,
                    target,
                    (index > 0).then_some(&mut life_less),
                    frame,
                )?;
            }
            if cost < target {
                (bounds.upper, bounds.letter) = (cost, Some(choice.letter));
                if bounds.settle(cutoff) {
                    return Ok(bounds.lower);
                }
            }
            floor = floor.min(cost);
        }
        Ok(floor)
    }

    /// The cost of opening with `choice`. As with its floor, a bound that it gives in place of the
    /// cost need hold only if no other letter is better.
    pub fn move_cost(
        &mut self,
        at: Position<M>,
        choice: Move,
        cutoff: Cost,
        mut life_less: Option<&mut OneLifeLessBound>,
        frame: &mut Frame<M>,
    ) -> Result<Cost, Halt> {
        self.split(at, choice.letter, &mut frame.split)?;
        let price = self.problem.prices.of_guess(at, at.weight - choice.hit);
        let miss_floor = life_less
            .as_ref()
            .map_or(0, |known| known.bound_after(choice))
            .max(choice.floor.saturating_sub(price));
        let mut total = price + self.look_up_parts(frame, miss_floor, true);
        for &Unsettled { part, lower } in &frame.unsettled {
            if total >= cutoff {
                break;
            }
            let others = total - lower;
            if let Some(known) = life_less.as_mut().filter(|_| frame.split.is_miss(part)) {
                let bound = self.life_less_bound(at, choice, cutoff - others, known)?;
                if others + bound >= cutoff {
                    return Ok(others + bound);
                }
            }
            total = others + self.cost(frame.split.position(part, true), cutoff - others)?;
        }
        Ok(total)
    }

    /// A lower bound on the sum of the costs of a split's parts, without search. Lists those that
    /// are not settled, smallest first: they are cheap, and leave the large ones a tight cutoff.
    #[inline]
    pub fn look_up_parts(
        &mut self,
        frame: &mut Frame<M>,
        miss_floor: Cost,
        miss_costs_life: bool,
    ) -> Cost {
        let Frame { split, unsettled, .. } = frame;
        let mut total = 0;
        unsettled.clear();
        for part in 0..split.len() {
            let next = split.position(part, miss_costs_life);
            match self.obvious(next) {
                Some(cost) => total += cost,
                None => {
                    self.shared.table.prefetch(Key::of(next));
                    unsettled.push(Unsettled { part, lower: 0 });
                }
            }
        }
        unsettled.retain_mut(|Unsettled { part, lower }| {
            let known = self.recall(split.position(*part, miss_costs_life));
            let is_settled = known.lower >= known.upper;
            *lower = if split.is_miss(*part) && !is_settled {
                known.lower.max(miss_floor)
            } else {
                known.lower
            };
            total += *lower;
            !is_settled
        });
        unsettled.sort_unstable_by_key(|unsettled| (split.size(unsettled.part), unsettled.part));
        total
    }
}

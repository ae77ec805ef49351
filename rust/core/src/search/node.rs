//! The recursion: the cost of a position is that of its best letter, and the cost of a letter is
//! its own price plus the costs of its answers.
//!
//! Every function that takes a `cutoff` returns the cost itself if that is below the cutoff, and
//! otherwise a lower bound of at least the cutoff.

use super::engine::{Halt, Shared};
use super::mask::Mask;
use super::moves::{Move, MoveFinder, miss_chain};
use super::problem::{Problem, Set};
use super::split::{Split, Splitter};
use super::table::{Bounds, Key};
use super::tree::Branch;
use super::{Cost, EVERY_LETTER, Lives, NO_STAKE, UNBOUNDED, Width, knob};

/// The work between two looks at the clock, the budget and the other threads.
const POLL_WORK: u64 = 1 << 13;
/// A look at a set costs about as much as this many of its words.
const VISIT_WORK: u64 = 8;
/// Smaller positions are over too soon to be worth sharing between threads.
const SHARED_SIZE: usize = 24;

/// The buffers of one level of the recursion.
#[derive(Default)]
struct Frame<M> {
    moves: Vec<Move>,
    split: Split<M>,
    answers: Vec<Answer>,
}

/// A part of a split that is not settled yet.
#[derive(Clone, Copy)]
struct Answer {
    part: usize,
    lives: Lives,
    lower: Cost,
    upper: Cost,
}

/// One thread's search.
pub struct Searcher<'a, M> {
    problem: &'a Problem<M>,
    shared: &'a Shared<'a, M>,
    width: Width,
    finder: MoveFinder<'a, M>,
    splitter: Splitter<'a, M>,
    frames: Vec<Frame<M>>,
    /// How often a letter was left untried, or a bound was used that rests on that.
    pub shortcuts: u64,
    /// The best letter found at the root, and its cost.
    pub root_best: Option<(Cost, u8)>,
    nodes: u64,
    /// Since the last poll.
    unreported: (u64, u64, u64),
}

impl<'a, M: Mask> Searcher<'a, M> {
    pub fn new(problem: &'a Problem<M>, shared: &'a Shared<'a, M>, width: Width) -> Self {
        let (finder, splitter) = (MoveFinder::new(problem), Splitter::new(problem));
        Self {
            problem,
            shared,
            width,
            finder,
            splitter,
            frames: Vec::new(),
            shortcuts: 0,
            root_best: None,
            nodes: 0,
            unreported: (0, 0, 0),
        }
    }

    pub fn poll(&mut self) -> Result<(), Halt> {
        let (work, nodes, entries) = std::mem::take(&mut self.unreported);
        self.shared.poll(work, nodes, entries)
    }

    #[inline(always)]
    fn work_on(&mut self, set: Set<M>) -> Result<(), Halt> {
        self.unreported.0 += set.words.len() as u64 + VISIT_WORK;
        if self.unreported.0 < POLL_WORK { Ok(()) } else { self.poll() }
    }

    #[inline(always)]
    fn with_frame<T>(&mut self, job: impl FnOnce(&mut Self, &mut Frame<M>) -> T) -> T {
        let mut frame = self.frames.pop().unwrap_or_default();
        let result = job(self, &mut frame);
        self.frames.push(frame);
        result
    }

    /// The cost of a position that needs no search.
    #[inline(always)]
    fn obvious(&self, set: Set<M>, lives: Lives) -> Option<Cost> {
        let prices = self.problem.prices;
        match *set.words {
            [_] => Some(0),
            _ if lives == NO_STAKE && prices.guess + prices.miss == 0 => Some(0),
            [one, other] => {
                let can_both_hit = one.letters & other.letters & set.open != M::NONE;
                let missed = if can_both_hit {
                    0
                } else {
                    self.problem.weight(one).min(self.problem.weight(other))
                };
                Some(prices.guess * set.weight + prices.of_miss(lives) * missed)
            }
            _ => None,
        }
    }

    /// What the table knows of a position, as far as it holds at this width.
    #[inline(always)]
    fn recall(&mut self, set: Set<M>, lives: Lives) -> Bounds {
        let first_guess = Bounds::at_least(self.problem.prices.guess * set.weight);
        match self.shared.table.get(Key::new(set, lives)) {
            None => first_guess,
            Some(known) if known.width < self.width => {
                Bounds { upper: known.upper, letter: known.letter, ..first_guess }
            }
            Some(known) => {
                self.shortcuts += u64::from(known.width != EVERY_LETTER);
                known
            }
        }
    }

    pub fn cost(&mut self, set: Set<M>, lives: Lives, cutoff: Cost) -> Result<Cost, Halt> {
        let lives = set.stake(lives);
        match self.obvious(set, lives) {
            Some(cost) => Ok(cost),
            None => self.bounds(set, lives, cutoff).map(|bounds| bounds.lower),
        }
    }

    /// Tightens a position's bounds until they meet or the lower one reaches the cutoff.
    pub fn bounds(&mut self, set: Set<M>, lives: Lives, cutoff: Cost) -> Result<Bounds, Halt> {
        let (shortcuts, nodes) = (self.shortcuts, self.nodes);
        let mut bounds = self.recall(set, lives);
        if bounds.lower >= cutoff.min(bounds.upper) {
            return Ok(bounds);
        }
        self.nodes += 1;
        self.unreported.1 += 1;
        self.work_on(set)?;
        let searched =
            self.with_frame(|this, frame| this.try_letters(set, lives, cutoff, &mut bounds, frame));
        bounds.lower = bounds.lower.min(bounds.upper);
        bounds.width = if self.shortcuts == shortcuts || bounds.lower == 0 {
            EVERY_LETTER
        } else {
            self.width
        };
        if bounds.width == EVERY_LETTER {
            self.shortcuts = shortcuts;
        }
        // An unfinished position is stored too: what it has found so far still holds.
        let worth = (self.nodes - nodes).ilog2() as u8 + 1;
        self.unreported.2 += u64::from(self.shared.table.put(Key::new(set, lives), bounds, worth));
        if set.words.len() == self.problem.root_size() {
            self.root_best = bounds.letter.map(|letter| (bounds.upper, letter));
        }
        searched.map(|()| bounds)
    }

    fn try_letters(
        &mut self,
        set: Set<M>,
        lives: Lives,
        cutoff: Cost,
        bounds: &mut Bounds,
        frame: &mut Frame<M>,
    ) -> Result<(), Halt> {
        let prices = self.problem.prices;
        let Frame { moves, split, answers } = frame;
        self.finder.find(set, moves);
        let first_guess = prices.guess * set.weight;
        let mut hits = [0; 16];
        hits.iter_mut().zip(moves.iter()).for_each(|(hit, choice)| *hit = choice.hit);
        let all_hits: Vec<Cost> =
            if moves.len() > 16 { moves.iter().map(|m| m.hit).collect() } else { Vec::new() };
        let hits = if moves.len() > 16 { &all_hits[..] } else { &hits[..moves.len()] };
        let chain = |choice: Move| {
            let mut skipped = false;
            let others = hits.iter().copied().filter(|&hit| {
                skipped || {
                    skipped = hit == choice.hit;
                    !skipped
                }
            });
            first_guess + miss_chain(prices, lives, set.weight - choice.hit, others)
        };
        bounds.lower = bounds.lower.max(chain(moves[0]));
        if bounds.lower >= cutoff.min(bounds.upper) {
            return Ok(());
        }
        if !prices.hits_are_free() {
            self.work_on(set)?;
            self.finder.order_by_information(set, moves);
        }
        if let Some(place) = moves.iter().position(|choice| Some(choice.letter) == bounds.letter) {
            moves[..=place].rotate_right(1);
        }

        let mut floor = UNBOUNDED;
        let is_shared = self.shared.threads > 1 && set.words.len() >= SHARED_SIZE;
        let count = moves.len();
        let mut index = 0;
        while let Some(&choice) = moves.get(index) {
            index += 1;
            let target = cutoff.min(bounds.upper);
            if bounds.lower >= target {
                return Ok(());
            }
            let mut cost = chain(choice);
            if cost < target {
                if index <= count && index > usize::from(self.width) {
                    self.shortcuts += 1;
                    continue;
                }
                let claim =
                    is_shared.then(|| self.shared.claim(Key::new(set, lives), choice.letter));
                if matches!(claim, Some(None)) && (2..=count).contains(&index) {
                    moves.push(choice);
                    continue;
                }
                self.work_on(set)?;
                self.splitter.split(set, choice.letter, split);
                let missed = set.weight - choice.hit;
                let price = first_guess + prices.of_miss(lives) * missed;
                let after_miss = lives.saturating_sub(1);
                if index == 1
                    && knob(0) > 0
                    && self.width == EVERY_LETTER
                    && missed > 0
                    && count > 1
                    && set.words.len() as u64 >= knob(0)
                    && target < bounds.upper
                {
                    let free = self.sum_of(split, answers, lives, lives, target)?;
                    bounds.lower = bounds.lower.max(free);
                    if free >= target {
                        return Ok(());
                    }
                }
                cost = price
                    + self.sum_of(
                        split,
                        answers,
                        lives,
                        after_miss,
                        target.saturating_sub(price),
                    )?;
                if cost < target {
                    (bounds.upper, bounds.letter) = (cost, Some(choice.letter));
                }
            }
            floor = floor.min(cost);
        }
        bounds.lower = bounds.lower.max(floor);
        Ok(())
    }

    /// The sum of the costs of a split's parts.
    #[inline(always)]
    fn sum_of(
        &mut self,
        split: &Split<M>,
        answers: &mut Vec<Answer>,
        lives: Lives,
        after_miss: Lives,
        cutoff: Cost,
    ) -> Result<Cost, Halt> {
        let mut total = 0;
        answers.clear();
        for (index, part) in split.parts.iter().enumerate() {
            let set = split.set(part);
            let lives = set.stake(if part.is_miss { after_miss } else { lives });
            match self.obvious(set, lives) {
                Some(cost) => total += cost,
                None => {
                    self.shared.table.prefetch(Key::new(set, lives));
                    answers.push(Answer { part: index, lives, lower: 0, upper: UNBOUNDED });
                }
            }
        }
        answers.retain_mut(|answer| {
            let known = self.recall(split.set(&split.parts[answer.part]), answer.lives);
            (answer.lower, answer.upper) = (known.lower, known.upper);
            total += known.lower;
            known.lower < known.upper
        });
        if total >= cutoff {
            return Ok(total);
        }
        // The small parts are cheap to settle, and leave the large ones a tight cutoff.
        answers.sort_unstable_by_key(|answer| split.parts[answer.part].size());
        if knob(1) == 1 {
            answers.reverse();
        }
        for answer in answers.iter() {
            let others = total - answer.lower;
            let set = split.set(&split.parts[answer.part]);
            total = others + self.bounds(set, answer.lives, cutoff - others)?.lower;
            if total >= cutoff {
                break;
            }
        }
        Ok(total)
    }

    /// The cost of opening with `letter`.
    pub fn letter_cost(
        &mut self,
        set: Set<M>,
        lives: Lives,
        letter: u8,
        cutoff: Cost,
    ) -> Result<Cost, Halt> {
        self.with_frame(|this, Frame { split, answers, .. }| {
            this.splitter.split(set, letter, split);
            let missed: Cost = split
                .parts
                .iter()
                .filter(|part| part.is_miss)
                .map(|part| split.set(part).weight)
                .sum();
            let price = this.problem.prices.guess * set.weight
                + this.problem.prices.of_miss(lives) * missed;
            Ok(price
                + this.sum_of(
                    split,
                    answers,
                    lives,
                    lives.saturating_sub(1),
                    cutoff.saturating_sub(price),
                )?)
        })
    }

    /// Writes out the best strategy known for a position that costs less than `cutoff`, searching
    /// again wherever the table has lost it. `words` are the group's numbers of the problem's.
    pub fn strategy(
        &mut self,
        set: Set<M>,
        lives: Lives,
        cutoff: Cost,
        words: &[u32],
    ) -> Result<Branch, Halt> {
        if let [word] = set.words {
            return Ok(Branch::Word(words[word.id as usize]));
        }
        let lives = set.stake(lives);
        let known = self.bounds(set, lives, cutoff)?.letter;
        self.with_frame(|this, Frame { moves, split, .. }| {
            let letter = known.unwrap_or_else(|| {
                this.finder.find(set, moves);
                moves[0].letter
            });
            this.splitter.split(set, letter, split);
            let answers = split.parts.iter().map(|part| {
                let lives = lives.saturating_sub(Lives::from(part.is_miss));
                Ok((part.is_miss, this.strategy(split.set(part), lives, cutoff, words)?))
            });
            let answers = answers.collect::<Result<_, _>>()?;
            Ok(Branch::Guess(this.problem.letters[usize::from(letter)], answers))
        })
    }
}

//! Searches on a small budget of work, for one move of a player. They run on one thread and
//! keep nothing, so a board gets the same answer on every machine and at every time.

use super::engine::{Pass, Search, search};
use super::problem::Task;
use super::shared::Budget;
use super::{
    Cost, EVERY_LETTER, Lives, MOVE_MEMORY, NO_STAKE, Prices, UNBOUNDED, WIDTHS, Width, at_stake,
};
use crate::alphabet::{Letter, LetterSet, MAX_ALPHABET};
use crate::board::lives_after;
use crate::control::Control;
use crate::index::Group;
use crate::pattern::Positions;
use crate::strategy::Goal;
use crate::weights::Weights;

/// Work is counted in words looked at.
pub const DEFAULT_EFFORT: u64 = 2_000_000;

/// A total weight of this many bits, times a price of that weight and more, still fits a cost.
const PRICED_BITS: u32 = 26;

/// What is known of the chance to win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// What some strategy that was found achieves.
    pub win_chance: f64,
    /// Whether none does better.
    pub proven: bool,
}

/// The best that widening passes found.
#[derive(Clone, Copy)]
struct Best {
    cost: Cost,
    letter: Option<Letter>,
    proven: bool,
    /// The width of the pass that found it.
    width: Width,
}

/// Searches ever more widely until the cost is proven or the budget is spent. The first, greedy
/// pass is finished unless the search is cancelled.
fn widen(search: &mut dyn Search, lives: Lives, budget: Budget) -> Best {
    let mut best = Best { cost: UNBOUNDED, letter: None, proven: false, width: 1 };
    for width in WIDTHS {
        let found = search.pass(
            Pass { lives, width, cutoff: best.cost },
            if width == 1 { Budget { work: u64::MAX, ..budget } } else { budget },
        );
        if let Some((cost, letter)) = found.best.filter(|&(cost, _)| cost < best.cost) {
            best = Best { cost, letter: Some(letter), proven: false, width };
        }
        best.proven = found.lower.is_some_and(|lower| lower >= best.cost);
        if best.proven || !found.finished || search.work() >= budget.work {
            break;
        }
    }
    best
}

/// As `widen`. Once the cost is proven, a tie goes to the likelier hit, and then by alphabet.
fn widen_and_break_ties(search: &mut dyn Search, lives: Lives, budget: Budget) -> Best {
    let best = widen(search, lives, budget);
    let pass = Pass { lives, width: EVERY_LETTER, cutoff: best.cost + 1 };
    let preferred = best
        .letter
        .filter(|_| best.proven)
        .and_then(|letter| search.preferred_to(letter, pass, budget));
    Best { letter: preferred.or(best.letter), ..best }
}

/// A searched strategy's question about one board.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub group: &'a Group,
    /// The candidates, ascending.
    pub words: &'a [u32],
    pub blanks: Positions,
    pub weights: &'a Weights,
    pub goal: Goal,
    /// None for no limit.
    pub lives_left: Option<u64>,
    pub effort: u64,
    pub control: &'a Control,
}

impl<'a> Plan<'a> {
    fn task(&self, prices: Prices) -> Task<'a> {
        Task::new(self.group, self.words, self.blanks, self.weights, prices)
    }

    pub fn make_room(&self) -> crate::Result<()> {
        self.task(Prices::LOSSES).make_room(0)
    }

    fn budget(&self, work: u64) -> Budget<'a> {
        Budget { work, control: Some(self.control), ..Budget::NONE }
    }

    /// The outlook where no choice of letter changes it.
    fn foregone(&self) -> Option<Outlook> {
        let certain = |win_chance| Some(Outlook { win_chance, proven: true });
        match self.lives_left {
            Some(0) => certain(0.0),
            Some(lives) if lives < self.words.len().min(MAX_ALPHABET + 1) as u64 => None,
            _ => certain(1.0),
        }
    }

    fn outlook(&self, lost: Cost, proven: bool) -> Outlook {
        let (weight, proven) = (self.task(Prices::LOSSES).weight(), proven || lost == 0);
        Outlook { win_chance: weight.saturating_sub(lost) as f64 / weight as f64, proven }
    }

    /// The first letter that every candidate holds. It risks nothing, and must be played some time.
    fn free_letter(&self) -> Option<Letter> {
        let mut common = self.group.script.alphabet.all();
        for &word in self.words {
            let spelt = self.group.letters(word).iter().enumerate();
            let hidden = spelt.filter(|&(place, _)| self.blanks.has(place, self.group.width));
            common = common & hidden.map(|(_, &letter)| letter).collect::<LetterSet>();
            common.iter().next()?;
        }
        common.iter().next()
    }

    /// The letter to play, if there are two candidates or more. The outlook may be left out unless
    /// it is `wanted`.
    pub fn choose(&self, wanted: bool) -> (Option<Letter>, Option<Outlook>) {
        match (self.goal, self.foregone()) {
            (_, outlook) if self.words.len() == 1 => (None, outlook),
            (Goal::Best | Goal::Priced(_), outlook) if self.free_letter().is_some() => {
                (self.free_letter(), outlook.or_else(|| wanted.then(|| self.wins().2)))
            }
            (Goal::Best, None) => self.most_wins(),
            (Goal::Priced(loss), None) => self.least_cost(loss, wanted),
            (Goal::Best | Goal::Priced(_), outlook) => {
                let mut search = search(self.task(Prices::MISSES), 1, MOVE_MEMORY);
                (
                    widen_and_break_ties(&mut *search, NO_STAKE, self.budget(self.effort)).letter,
                    outlook,
                )
            }
            (Goal::Balanced, outlook) => {
                let task = self.task(Prices::GUESSES_AND_MISSES);
                let mut search = search(task, 1, MOVE_MEMORY);
                let letter =
                    widen_and_break_ties(&mut *search, NO_STAKE, self.budget(self.effort)).letter;
                let played_out = || {
                    let pass = Pass { lives: NO_STAKE, width: 1, cutoff: UNBOUNDED };
                    let strategy = search.strategy(letter, pass, Budget::NONE)?;
                    Some(self.outlook(strategy.score(task.weights, self.lives_left?).lost, false))
                };
                (letter, outlook.or_else(|| wanted.then(played_out).flatten()))
            }
        }
    }

    fn lives(&self) -> Lives {
        self.lives_left.map_or(NO_STAKE, at_stake)
    }

    fn wins(&self) -> (Box<dyn Search + 'a>, Best, Outlook) {
        let mut search = search(self.task(Prices::LOSSES), 1, MOVE_MEMORY);
        let best = widen(&mut *search, self.lives(), self.budget(self.effort));
        (search, best, self.outlook(best.cost, best.proven))
    }

    /// Wins come first, on their own, since that search prunes best. What effort it leaves goes
    /// into fewer misses, whose letter is played only if it is shown to win as often.
    fn most_wins(&self) -> (Option<Letter>, Option<Outlook>) {
        let ((mut wins, best, outlook), lives) = (self.wins(), self.lives());
        let spare = self.effort.saturating_sub(wins.work());
        // The greedy pass alone takes about this much.
        if spare < 32 * self.words.len() as u64 {
            return (best.letter, Some(outlook));
        }
        // The lightest lost word must cost more than all misses together. Fine weights leave no room
        // for such a price, so this search takes them more coarsely, and its letter is then checked.
        let mut task = self.task(Prices::LOSSES);
        task.coarsened = (task.weight() >> PRICED_BITS).checked_ilog2().map_or(0, |bits| bits + 1);
        let loss = task.weight() * MAX_ALPHABET as Cost;
        task.prices = Prices { guess: 0, miss: 1, loss };
        let mut both = search(task, 1, MOVE_MEMORY);
        let thrifty = widen_and_break_ties(&mut *both, lives, self.budget(spare - spare / 4));
        let wins_as_often = |&letter: &Letter| {
            let pass = Pass { lives, width: best.width.max(thrifty.width), cutoff: best.cost + 1 };
            // Misses only add to the cost, so the losses are at most the cost over their price.
            (task.coarsened == 0 && thrifty.cost / loss <= best.cost)
                || wins.achieves(letter, pass, self.budget(self.effort.saturating_sub(both.work())))
        };
        (thrifty.letter.filter(wins_as_often).or(best.letter), Some(outlook))
    }

    /// The fewest misses, with a lost game counted as `loss` more.
    fn least_cost(&self, loss: Cost, wanted: bool) -> (Option<Letter>, Option<Outlook>) {
        let (lives, budget) = (self.lives(), self.budget(self.effort));
        let mut both = search(self.task(Prices { guess: 0, miss: 1, loss }), 1, MOVE_MEMORY);
        let letter = widen_and_break_ties(&mut *both, lives, budget).letter;
        let outlook = letter.filter(|_| wanted).map(|letter| {
            let (mut wins, best, outlook) = self.wins();
            let pass = Pass { lives, width: best.width, cutoff: best.cost + 1 };
            let wins_as_often = best.letter == Some(letter) || wins.achieves(letter, pass, budget);
            if wins_as_often { outlook } else { self.outlook_after(letter) }
        });
        (letter, outlook)
    }

    /// The outlook if `letter` is played whatever the search thinks of it.
    pub fn outlook_after(&self, letter: Letter) -> Outlook {
        let Some(lives) = self.lives_left.filter(|&lives| lives > 0) else {
            return Outlook { win_chance: f64::from(self.lives_left.is_none()), proven: true };
        };
        let lost =
            self.group.split(self.words, letter, self.blanks).into_iter().map(|(answer, words)| {
                let task = Task { words: &words, ..self.task(Prices::LOSSES) };
                let share = (u128::from(self.effort) * words.len() as u128
                    / self.words.len() as u128) as u64;
                match lives_after(Some(lives), answer.is_empty().into()).unwrap_or(lives) {
                    0 => task.weight(),
                    _ if words.len() == 1 => 0,
                    lives => {
                        widen(
                            &mut *search(task, 1, MOVE_MEMORY),
                            at_stake(lives),
                            self.budget(share),
                        )
                        .cost
                    }
                }
            });
        self.outlook(lost.fold(0, Cost::saturating_add), false)
    }
}

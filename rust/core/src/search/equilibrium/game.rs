//! The rounds that close in on the equilibrium for the words of one shape.

use std::ops::RangeInclusive;

use super::balance::balance;
use super::graph::{Graph, RegretState};
use super::mix::GuesserMix;
use super::regrow::{Pruning, regrow};
use super::reply::{Agenda, picked, seed};
use super::standing::{OutOf, Rounds, Standing};
use crate::alphabet::Letter;
use crate::control::check_memory;
use crate::search::engine::{Engine, Search};
use crate::search::mask::Mask;
use crate::search::problem::{Problem, Task, Word};
use crate::search::shared::Budget;
use crate::search::{Cost, EVERY_LETTER, Lives, UNBOUNDED, Width};

/// The picker's chances are taken in units of one in this many.
const UNITS: f64 = (1u64 << 48) as f64;
/// How long the two sides may play within the graph in a round.
const STEPS: RangeInclusive<u64> = 50..=100_000;
/// The rounds for which an idle choice stays, to keep the picker from going back to what it beats.
const PATIENCE: u8 = 20;
/// A gain, or the weight of some words, below this share of the gap is not worth its cost yet.
const SLIGHT: f64 = 0.02;
/// The search leaves its reply in the table, which may drop parts of it before the graph has them.
/// After this many rounds in a row that lose the reply so, the table grows.
const FORGETFUL_ROUNDS_TO_GROW: u32 = 2;
/// After this many, with a table that cannot grow, the run is out of memory.
const MOST_FORGETFUL_ROUNDS: u32 = 200;
/// The graph and the table may each take this much, whatever the cap.
const LEAST_ROOM: usize = 8 << 20;

/// A game of two words or more, whose first round is greedy and has a `budget` of its own.
pub fn game<'a>(
    task: Task<'a>,
    lives: Lives,
    threads: usize,
    memory: usize,
    budget: Budget,
) -> Box<dyn Rounds + 'a> {
    let letters = task.open_letters();
    if letters.len() <= u32::BITS as usize {
        Box::new(Game::<u32>::new(task, letters, lives, threads, memory, budget))
    } else {
        Box::new(Game::<u128>::new(task, letters, lives, threads, memory, budget))
    }
}

struct Game<'a, M> {
    /// Searches the words that the picker uses.
    engine: Engine<'a, M>,
    whole: Problem<M>,
    words: Vec<Word<M>>,
    lives: Lives,
    threads: usize,
    /// The bytes for the graph, and whether it had more in the last round.
    room: usize,
    was_crowded: bool,
    /// The rounds in a row whose reply did not reach the graph.
    forgetful_rounds: u32,
    graph: Graph<M>,
    picker: Vec<RegretState>,
    /// The picker's mix of the last round, as the search weighs it.
    weights: Vec<Cost>,
    /// What the guesser's mix of the last round guarantees.
    guarantee: f64,
    /// What the best reply found in the last round won beyond that.
    gap: f64,
    standing: Standing,
    steps: u64,
}

impl<'a, M: Mask> Game<'a, M> {
    fn new(
        task: Task<'a>,
        letters: Vec<Letter>,
        lives: Lives,
        threads: usize,
        memory: usize,
        budget: Budget,
    ) -> Self {
        let (whole, count) = (Problem::new(task, letters.clone()), task.words.len());
        let mut game = Self {
            engine: Engine::new(task, letters, threads, (memory / 2).max(LEAST_ROOM)),
            words: whole.root(lives).words.to_vec(),
            whole,
            lives,
            threads,
            // While it is rebuilt, the old graph and the new one both count.
            room: (memory / 4).max(LEAST_ROOM),
            was_crowded: false,
            forgetful_rounds: 0,
            graph: Graph::new(count),
            picker: vec![RegretState { regret: 0.0, chance: 1.0 / count as f64 }; count],
            weights: vec![1; count],
            guarantee: 0.0,
            gap: 1.0,
            standing: Standing { play: None, secrets: vec![1; count], upper: 1.0 },
            steps: *STEPS.start(),
        };
        if game.grow(&[], budget).is_some() {
            game.standing.play =
                Some(GuesserMix::new(&game.graph, &vec![1.0; game.graph.choices.len()], 0.0));
        }
        game
    }

    /// Leaves better strategies in the table, and returns what the best of them loses.
    fn search_nearby(&mut self, values: &[Cost], budget: Budget) -> Option<Cost> {
        let (graph, links) = (&self.graph, &self.graph.links);
        self.engine.run(1, 1, budget, |searcher| seed(searcher, graph, values))?;
        let is_played =
            |&at: &usize| links.choices(at).any(|choice| graph.choices[choice].idle == 0);
        let agenda = Agenda::new(links.positions().filter(is_played));
        self.engine
            .run(self.threads, 1, budget, |searcher| agenda.work_through(searcher, graph))?;
        self.least_lost(1, UNBOUNDED, budget)
    }

    /// What the root loses if that is below the cutoff, and otherwise at least the cutoff.
    fn least_lost(&mut self, width: Width, cutoff: Cost, budget: Budget) -> Option<Cost> {
        let root = self.whole.root(self.lives);
        self.engine.run(if width == 1 { 1 } else { self.threads }, width, budget, |searcher| {
            let mut words = Vec::new();
            picked(searcher.problem, root, &mut words).map_or(Ok(0), |at| searcher.cost(at, cutoff))
        })
    }

    /// Proves what it can of the best reply, which is known to lose no more than `lost`. It may
    /// take as much work as all before it, so a proof that is out of reach leaves time for the rest.
    /// Returns what the best reply loses, if it got that far.
    fn prove(&mut self, lost: Cost, budget: Budget) -> Option<Cost> {
        let budget = Budget { work: budget.work.min(2 * self.engine.work()), ..budget };
        let total: Cost = self.weights.iter().sum();
        let chance = |lost: Cost| (total - lost) as f64 / total as f64;
        let mut best = None;
        for cutoff in [lost / 2, lost - lost / 8, UNBOUNDED] {
            if cutoff < lost && chance(cutoff) >= self.standing.upper {
                continue;
            }
            let Some(least) = self.least_lost(EVERY_LETTER, cutoff, budget) else { break };
            if least < cutoff {
                best = Some(least);
            }
            if chance(least) < self.standing.upper {
                self.standing.upper = chance(least);
                self.standing.secrets.clone_from(&self.weights);
            }
        }
        best
    }

    fn grow(&mut self, values: &[Cost], budget: Budget) -> Option<()> {
        let patience = if self.was_crowded { 0 } else { PATIENCE };
        let pruning = Pruning { old: &self.graph, values, patience, least_gain: self.gap * SLIGHT };
        let (whole, root) = (&self.whole, self.whole.root(self.lives));
        self.graph =
            self.engine.run(1, 1, budget, |searcher| regrow(searcher, whole, root, pruning))?;
        Some(())
    }

    /// Finds both sides' mixes within the graph, with at least a third of the search's `work`.
    fn settle(&mut self, work: u64, budget: Budget) {
        let Graph { links, states, choices, .. } = &mut self.graph;
        let step_work = (links.answer_count() + links.word_count) as u64;
        let affordable = budget.work.saturating_sub(self.engine.work()) / step_work;
        let steps = (work / 3 / step_work).clamp(self.steps, *STEPS.end()).min(affordable + 1);
        let played = balance(links, states, &mut self.picker, steps, || !budget.is_cancelled());
        self.engine.charge(steps * step_work);
        let least_flow = self.gap.min(0.01) / 1000.0;
        for (choice, &flow) in choices.iter_mut().zip(&played.flows) {
            choice.idle = if flow > least_flow { 0 } else { choice.idle.saturating_add(1) };
        }
        let play = GuesserMix::best(&self.graph, &played.flows, self.gap);
        self.guarantee = play.guarantee;
        if play.guarantee > self.standing.lower() {
            self.standing.play = Some(play);
        }
        self.weigh(&played.secrets);
    }

    /// Has the search take the picker's mix, less the lightest words: together they weigh too
    /// little to matter yet, and the search is much quicker without them.
    fn weigh(&mut self, secrets: &[f64]) {
        let mut sorted = secrets.to_vec();
        sorted.sort_unstable_by(f64::total_cmp);
        let mut spare = self.gap.min(0.05) * SLIGHT;
        let lightest = sorted.into_iter().find(|chance| {
            spare -= chance;
            spare < 0.0
        });
        let units =
            |&chance: &f64| if Some(chance) < lightest { 0 } else { (chance * UNITS) as Cost };
        self.weights = secrets.iter().map(units).collect();
        self.engine.reweigh(&self.words, &self.weights);
        let slight: Vec<Cost> = self.weights.iter().map(|units| units + 1).collect();
        self.whole.reweigh(&self.words, &slight);
    }

    /// Makes more room in the table if the graph keeps missing the reply, which has `won` this weight.
    fn check_graph_has_reply(&mut self, won: Cost, budget: Budget) {
        let links = &self.graph.links;
        let missing = won.saturating_sub(links.best_values(&self.weights)[links.root()]);
        let gain = won as f64 - self.guarantee * self.weights.iter().sum::<Cost>() as f64;
        let is_forgotten = missing > 0 && missing as f64 > gain / 2.0;
        self.forgetful_rounds = if is_forgotten { self.forgetful_rounds + 1 } else { 0 };
        if self.forgetful_rounds >= FORGETFUL_ROUNDS_TO_GROW && self.engine.can_grow() {
            self.engine.grow(budget);
            self.forgetful_rounds = 0;
        }
    }

    fn has_room(&mut self) -> bool {
        let bytes = self.graph.bytes();
        let is_crowded = bytes > self.room;
        let stays_crowded = std::mem::replace(&mut self.was_crowded, is_crowded) && is_crowded;
        !stays_crowded && check_memory(4 * bytes, String::new).is_ok()
    }

    fn round(&mut self, budget: Budget) -> Option<()> {
        let (began, values) = (self.engine.work(), self.graph.links.best_values(&self.weights));
        let mut lost = self.search_nearby(&values, budget)?;
        let total: Cost = self.weights.iter().sum();
        let beyond = |won: Cost| (won as f64 / total as f64 - self.guarantee).max(0.0);
        self.gap = beyond(total - lost);
        // If the graph already held most of that, the two sides have not played for long enough.
        let fifths = if beyond(values[self.graph.links.root()]) > self.gap / 2.0 { 6 } else { 4 };
        self.steps = (self.steps * fifths / 5).clamp(*STEPS.start(), *STEPS.end());
        // A proof is dear, and can show no less than what this reply wins.
        if self.gap <= self.standing.gap() / 2.0 {
            lost = self.prove(lost, budget).unwrap_or(lost);
        }
        self.grow(&values, budget)?;
        self.check_graph_has_reply(total - lost, budget);
        self.settle(self.engine.work() - began, budget);
        Some(())
    }
}

impl<M: Mask> Rounds for Game<'_, M> {
    fn play_round(&mut self, budget: Budget) -> Result<(), OutOf> {
        if self.standing.play.is_none() {
            return Err(OutOf::Budget);
        }
        if self.forgetful_rounds >= MOST_FORGETFUL_ROUNDS || !self.has_room() {
            return Err(OutOf::Memory);
        }
        self.round(budget).ok_or(OutOf::Budget)
    }

    fn standing(&mut self) -> &mut Standing {
        &mut self.standing
    }

    fn work(&self) -> u64 {
        self.engine.work()
    }

    fn nodes(&self) -> u64 {
        self.engine.nodes()
    }
}

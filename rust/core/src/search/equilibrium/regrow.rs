//! Builds the next round's graph: the choices of the last that are still of use, and the better
//! ones that the search has left in its table.

use super::graph::{Choice, Graph, RegretState, Vertex};
use super::reply::picked;
use crate::search::mask::Mask;
use crate::search::moves::{Move, MoveFinder};
use crate::search::problem::{Position, Problem, Word};
use crate::search::searcher::Searcher;
use crate::search::shared::Halt;
use crate::search::split::Splitter;
use crate::search::table::Bounds;
use crate::search::{Cost, UNBOUNDED};

#[derive(Clone, Copy)]
pub struct Pruning<'a, M> {
    pub old: &'a Graph<M>,
    /// What the old graph wins from each vertex.
    pub values: &'a [Cost],
    /// The rounds for which an idle choice stays.
    pub patience: u8,
    /// A new letter must win this much more of its position's weight.
    pub least_gain: f64,
}

struct Grower<'a, 'b, M> {
    pruning: Pruning<'a, M>,
    searcher: &'a mut Searcher<'b, M>,
    finder: MoveFinder<'a, M>,
    splitter: Splitter<'a, M>,
    graph: Graph<M>,
    words: Vec<Word<M>>,
    moves: Vec<Move>,
    /// The choices of the positions in hand, and their answers.
    choices: Vec<(Choice, RegretState, usize)>,
    answers: Vec<Vertex>,
}

/// `whole` has every word, with a slight weight for those that the searcher does not see.
pub fn regrow<M: Mask>(
    searcher: &mut Searcher<M>,
    whole: &Problem<M>,
    root: Position<M>,
    pruning: Pruning<M>,
) -> Result<Graph<M>, Halt> {
    let mut grower = Grower {
        pruning,
        searcher,
        finder: MoveFinder::new(whole),
        splitter: Splitter::new(whole),
        graph: Graph::new(whole.root_size()),
        words: Vec::new(),
        moves: Vec::new(),
        choices: Vec::new(),
        answers: Vec::new(),
    };
    grower.vertex(root).map(|_| grower.graph)
}

impl<M: Mask> Grower<'_, '_, M> {
    fn vertex(&mut self, at: Position<M>) -> Result<Vertex, Halt> {
        if let [word] = at.words {
            return Ok(word.id);
        }
        if let Some(vertex) = self.graph.find(at) {
            return Ok(vertex);
        }
        let (first, first_answer) = (self.choices.len(), self.answers.len());
        self.list_choices(at)?;
        let mut frame = self.searcher.take_frame();
        for index in first..self.choices.len() {
            self.searcher.work_on(at)?;
            let split = &mut frame.split;
            self.splitter.split(at, self.choices[index].0.letter, split);
            for part in (0..split.len()).filter(|&part| at.lives != 1 || !split.is_miss(part)) {
                let next = self.vertex(split.position(part, true))?;
                self.answers.push(next);
            }
            self.choices[index].2 = self.answers.len();
        }
        self.searcher.return_frame(frame);

        let total: f64 = self.choices[first..].iter().map(|(_, state, _)| state.chance).sum();
        let (even, mut start) = (1.0 / (self.choices.len() - first) as f64, first_answer);
        for (choice, mut state, end) in self.choices.drain(first..) {
            state.chance = if total > 0.0 { state.chance / total } else { even };
            self.graph.add_choice(choice, state, &self.answers[start..end]);
            start = end;
        }
        self.answers.truncate(first_answer);
        Ok(self.graph.end_position(at))
    }

    fn list_choices(&mut self, at: Position<M>) -> Result<(), Halt> {
        let Pruning { old, values, patience, .. } = self.pruning;
        let (first, known) = (self.choices.len(), old.find(at).map(|vertex| vertex as usize));
        if let Some(vertex) = known {
            let choices = old.links.choices(vertex);
            let best =
                choices.clone().find(|&choice| old.links.won(choice, values) == values[vertex]);
            for choice in choices {
                if old.choices[choice].idle <= patience || Some(choice) == best {
                    self.choices.push((old.choices[choice], old.states[choice], 0));
                }
            }
        }
        if let Some(letter) = self.better_letter(at, known.map(|vertex| values[vertex]))?
            && self.choices[first..].iter().all(|(choice, ..)| choice.letter != letter)
        {
            self.choices.push((Choice { letter, idle: 0 }, RegretState::default(), 0));
        }
        Ok(())
    }

    /// The best letter known, unless it wins little more than the old graph has `won` here.
    fn better_letter(&mut self, at: Position<M>, won: Option<Cost>) -> Result<Option<u8>, Halt> {
        let (mut bounds, mut weight) = (Bounds { upper: 0, ..Bounds::at_least(0) }, 0);
        if let Some(seen) = picked(self.searcher.problem, at, &mut self.words) {
            weight = seen.weight;
            match self.searcher.obvious(seen) {
                Some(cost) => bounds.upper = cost,
                None => {
                    bounds = self.searcher.recall(seen);
                    if bounds.letter.is_none() && won.is_none() {
                        self.searcher.tighten(seen, UNBOUNDED, &mut bounds)?;
                    }
                }
            }
        }
        let slack = (weight as f64 * self.pruning.least_gain) as Cost;
        if won.is_some_and(|won| weight.saturating_sub(bounds.upper) <= won + slack) {
            return Ok(None);
        }
        // Where the search has no need of a letter, the likeliest hit is as good as any.
        Ok(bounds.letter.or_else(|| {
            self.finder.find(at, &mut self.moves);
            Some(self.moves[0].letter)
        }))
    }
}

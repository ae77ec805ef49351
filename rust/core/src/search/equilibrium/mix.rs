//! The guesser's mix: a chance for each letter at each position. Its guarantee is worked out in
//! integers that only round down.

use std::sync::Arc;

use super::graph::{Graph, Links, Vertex};
use crate::alphabet::Letter;
use crate::board::Board;
use crate::index::Group;
use crate::search::mask::Mask;
use crate::search::problem::Task;

/// Chances are whole multiples of one in this many, so that they are written in few digits.
const PARTS: u64 = 1_000_000_000_000;
/// A chance of 1, where chances are multiplied.
const CERTAIN: u64 = 1 << 62;

/// The part of a graph that is played.
pub struct GuesserMix {
    links: Links,
    /// By choice: its letter and its parts.
    choices: Vec<(u8, u64)>,
    /// By vertex: the id of one of its words.
    examples: Vec<u32>,
    /// It wins every word at least this often.
    pub guarantee: f64,
}

impl GuesserMix {
    /// Plays each choice in proportion to its flow. One whose flow is below `least` is dropped,
    /// unless it has the most at its position.
    pub fn new<M: Mask>(graph: &Graph<M>, flows: &[f64], least: f64) -> Self {
        let links = &graph.links;
        let (mut parts, mut reach) = (vec![0; flows.len()], vec![None; links.positions().end]);
        reach[links.root()] = Some(CERTAIN);
        for position in links.positions().rev() {
            let (Some(reached), choices) = (reach[position], links.choices(position)) else {
                continue;
            };
            share_out(&flows[choices.clone()], least, &mut parts[choices.clone()]);
            for choice in choices.filter(|&choice| parts[choice] > 0) {
                let flow = u128::from(reached) * u128::from(parts[choice]) / u128::from(PARTS);
                for &next in links.answers(choice) {
                    *reach[next as usize].get_or_insert(0) += flow as u64;
                }
            }
        }
        let worst = reach[..links.word_count].iter().map(|won| won.unwrap_or(0)).min().unwrap_or(0);
        let mut play = Self {
            links: Links::new(links.word_count),
            choices: Vec::new(),
            examples: (0..links.word_count as u32).collect(),
            guarantee: (worst >> 10) as f64 / (CERTAIN >> 10) as f64,
        };
        let mut renumbered: Vec<Vertex> = (0..links.positions().end as Vertex).collect();
        for position in links.positions().filter(|&position| reach[position].is_some()) {
            for choice in links.choices(position).filter(|&choice| parts[choice] > 0) {
                play.links.add_choice(
                    links.answers(choice).iter().map(|&next| renumbered[next as usize]),
                );
                play.choices.push((graph.choices[choice].letter, parts[choice]));
            }
            play.examples.push(graph.position(position).words[0].id);
            renumbered[position] = play.links.end_position();
        }
        play
    }

    /// A strategy that wins every word, if the graph has one. Otherwise the `flows`, without the
    /// slightest of them if that gives up little of the `gap`.
    pub fn best<M: Mask>(graph: &Graph<M>, flows: &[f64], gap: f64) -> Self {
        let links = &graph.links;
        let counts = links.best_values(&vec![1; links.word_count]);
        if counts[links.root()] == links.word_count as u64 {
            let won: Vec<f64> =
                (0..flows.len()).map(|choice| links.won(choice, &counts) as f64).collect();
            return Self::new(graph, &won, f64::INFINITY);
        }
        let (full, lean) = (Self::new(graph, flows, 0.0), Self::new(graph, flows, gap / 1e4));
        if lean.guarantee >= full.guarantee - gap / 20.0 { lean } else { full }
    }

    /// For a game that is over before a guess.
    pub fn none(word_count: usize, is_won: bool) -> Self {
        let (links, guarantee) = (Links::new(word_count), f64::from(is_won));
        Self { links, choices: Vec::new(), examples: Vec::new(), guarantee }
    }
}

/// Sets `parts` that add up to `PARTS`.
fn share_out(flows: &[f64], least: f64, parts: &mut [u64]) {
    let total: f64 = flows.iter().filter(|&&flow| flow > least).sum();
    let most = (0..flows.len()).max_by(|&a, &b| flows[a].total_cmp(&flows[b])).unwrap_or(0);
    for (index, &flow) in
        flows.iter().enumerate().filter(|&(index, &flow)| index != most && flow > least)
    {
        parts[index] = (flow / total * PARTS as f64) as u64;
    }
    parts[most] = PARTS - parts.iter().sum::<u64>();
}

/// A mix in words and patterns, as it is saved.
pub struct Mix {
    play: GuesserMix,
    group: Arc<Group>,
    words: Vec<u32>,
    letters: Vec<Letter>,
    board: Board,
}

pub struct Turn {
    pub letter: char,
    pub chance: f64,
    /// By the pattern that this letter alone leaves on the opening. The miss that loses is left out.
    pub answers: Vec<(String, Next)>,
}

pub enum Next {
    Word(String),
    Position(usize),
}

impl Mix {
    pub(super) fn new(play: GuesserMix, task: Task, group: Arc<Group>, board: Board) -> Self {
        Self { play, group, words: task.words.to_vec(), letters: task.open_letters(), board }
    }

    pub fn opening(&self) -> &str {
        self.board.pattern()
    }

    /// Where play begins. If no life is left, any word stands for all.
    pub fn start(&self) -> Next {
        self.next(self.play.links.root())
    }

    /// The turns of each position. The start is the first, and each leads only to later ones.
    pub fn positions(&self) -> impl Iterator<Item = Vec<Turn>> {
        let links = &self.play.links;
        links
            .positions()
            .rev()
            .map(|at| links.choices(at).map(|choice| self.turn(choice)).collect())
    }

    pub(super) fn likeliest_opening(&self) -> Option<char> {
        let turns = self.positions().next()?.into_iter();
        turns.max_by(|a, b| a.chance.total_cmp(&b.chance)).map(|turn| turn.letter)
    }

    fn next(&self, vertex: usize) -> Next {
        match self.words.get(vertex) {
            Some(&word) => Next::Word(self.group.key(word)),
            None => Next::Position(self.play.links.root() - vertex),
        }
    }

    fn turn(&self, choice: usize) -> Turn {
        let (letter, parts) = self.play.choices[choice];
        let letter = self.group.script.alphabet.char(self.letters[usize::from(letter)]);
        let answer = |&vertex: &Vertex| {
            let word = self.words[self.play.examples[vertex as usize] as usize];
            let after = self.board.after(letter, &self.group.key(word));
            (after.pattern().to_owned(), self.next(vertex as usize))
        };
        let answers = self.play.links.answers(choice).iter().map(answer).collect();
        Turn { letter, chance: parts as f64 / PARTS as f64, answers }
    }
}

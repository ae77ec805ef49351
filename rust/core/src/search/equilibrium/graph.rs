//! The strategies that the guesser has found so far, as one graph of positions. Each position
//! offers a few letters, and any way through the graph is a strategy.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::search::mask::Mask;
use crate::search::problem::{Position, Word};
use crate::search::table::Key;
use crate::search::{Cost, Lives};

/// The words come first, by id: one is reached when it is the only candidate, and so is won. The
/// positions follow, each after all that it leads to. The last is the root.
pub type Vertex = u32;

/// What the rounds have learnt of one letter at one position.
#[derive(Clone, Copy, Default)]
pub struct RegretState {
    pub regret: f64,
    /// The chance that it is played there.
    pub chance: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub letter: u8,
    /// The rounds since it was last of use.
    pub idle: u8,
}

#[derive(Clone, Copy)]
struct Place<M> {
    words_end: usize,
    open: M,
    lives: Lives,
}

/// A position's choices, and a choice's answers, are stretches of one array each.
#[derive(Clone, Default)]
pub struct Links {
    pub word_count: usize,
    choice_starts: Vec<u32>,
    answer_starts: Vec<u32>,
    /// The miss that loses leads nowhere, and is left out.
    answers: Vec<Vertex>,
}

impl Links {
    pub fn new(word_count: usize) -> Self {
        Self { word_count, choice_starts: vec![0], answer_starts: vec![0], answers: Vec::new() }
    }

    /// The vertices that are no words.
    pub fn positions(&self) -> Range<usize> {
        self.word_count..self.word_count + self.choice_starts.len() - 1
    }

    pub fn root(&self) -> usize {
        self.positions().end - 1
    }

    #[inline]
    pub fn choices(&self, position: usize) -> Range<usize> {
        let number = position - self.word_count;
        self.choice_starts[number] as usize..self.choice_starts[number + 1] as usize
    }

    #[inline]
    pub fn answers(&self, choice: usize) -> &[Vertex] {
        &self.answers[self.answer_starts[choice] as usize..self.answer_starts[choice + 1] as usize]
    }

    pub fn answer_count(&self) -> usize {
        self.answers.len()
    }

    /// What a choice wins, given what each vertex does.
    #[inline]
    pub fn won<T: Copy + std::iter::Sum>(&self, choice: usize, values: &[T]) -> T {
        self.answers(choice).iter().map(|&next| values[next as usize]).sum()
    }

    /// Adds to the position in hand.
    pub fn add_choice(&mut self, answers: impl IntoIterator<Item = Vertex>) {
        self.answers.extend(answers);
        self.answer_starts.push(self.answers.len() as u32);
    }

    pub fn end_position(&mut self) -> Vertex {
        self.choice_starts.push(self.answer_starts.len() as u32 - 1);
        self.root() as Vertex
    }

    /// For each vertex, the most weight that a strategy of the graph wins from there.
    pub fn best_values(&self, weights: &[Cost]) -> Vec<Cost> {
        let mut values = weights.to_vec();
        for position in self.positions() {
            let best = self.choices(position).map(|choice| self.won(choice, &values)).max();
            values.push(best.unwrap_or(0));
        }
        values
    }
}

pub struct Graph<M> {
    pub links: Links,
    pub choices: Vec<Choice>,
    pub states: Vec<RegretState>,
    places: Vec<Place<M>>,
    words: Vec<Word<M>>,
    vertices: FxHashMap<Key, Vertex>,
}

impl<M: Mask> Graph<M> {
    pub fn new(word_count: usize) -> Self {
        Self {
            links: Links::new(word_count),
            choices: Vec::new(),
            states: Vec::new(),
            places: Vec::new(),
            words: Vec::new(),
            vertices: FxHashMap::default(),
        }
    }

    pub fn find(&self, at: Position<M>) -> Option<Vertex> {
        self.vertices.get(&Key::of(at)).copied()
    }

    /// Without its weight, which the graph does not know.
    pub fn position(&self, vertex: usize) -> Position<'_, M> {
        let number = vertex - self.links.word_count;
        let start = number.checked_sub(1).map_or(0, |before| self.places[before].words_end);
        let Place { words_end, open, lives } = self.places[number];
        Position { words: &self.words[start..words_end], weight: 0, open, lives }
    }

    pub fn add_choice(&mut self, choice: Choice, state: RegretState, answers: &[Vertex]) {
        self.links.add_choice(answers.iter().copied());
        self.choices.push(choice);
        self.states.push(state);
    }

    pub fn end_position(&mut self, at: Position<M>) -> Vertex {
        self.words.extend_from_slice(at.words);
        self.places.push(Place { words_end: self.words.len(), open: at.open, lives: at.lives });
        let vertex = self.links.end_position();
        self.vertices.insert(Key::of(at), vertex);
        vertex
    }

    /// About what it takes, with the arrays that a round keeps beside it.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
            + self.places.len() * (size_of::<Place<M>>() + 100)
            + self.choices.len() * 60
            + self.links.answer_count() * 8
    }
}

//! The game loop for secrets that the players know to be listed. A position is just its candidates,
//! and a game is decided once it has only one, since that word's letters are sure to hit.
//!
//! Games that come to the same position share the work, whether they differ in their secret or in
//! their player.

use std::sync::Arc;

use smallvec::SmallVec;

use super::game::Game;
use crate::alphabet::{Letter, LetterSet};
use crate::index::Group;
use crate::pattern::Positions;

pub struct Position {
    /// The candidates, as the group numbers them.
    pub words: Vec<u32>,
    pub unguessed: LetterSet,
    pub so_far: Game,
}

/// Each letter that is played at a position, and who plays it.
pub type Choices<Who> = SmallVec<[(Letter, Who); 1]>;

pub trait Players: Sized {
    /// Says which of the players have come to a position.
    type Who;

    /// With no choice, the games at this position are left unfinished.
    fn choose(&mut self, position: &Position, who: &Self::Who) -> Choices<Self::Who>;

    /// Takes the outcome of the games on the secret at `place`.
    fn finish(&mut self, place: usize, game: Game, who: &Self::Who);

    /// Plays on after an answer. The players may leave that to another thread.
    fn play_on(&mut self, secrets: &ListedSecrets, position: Position, who: &Self::Who) {
        secrets.play(&position, self, who);
    }
}

/// The words of one group, some of which are secrets.
#[derive(Clone)]
pub struct ListedSecrets {
    pub group: Arc<Group>,
    /// By word: its place among the caller's games, if it is a secret.
    places: Arc<[Option<u32>]>,
}

impl ListedSecrets {
    /// Each secret is a word of the group and its place. No word may come twice.
    pub fn new(group: Arc<Group>, secrets: impl IntoIterator<Item = (u32, usize)>) -> Self {
        let mut places = vec![None; group.size()];
        for (word, place) in secrets {
            places[word as usize] = Some(place as u32);
        }
        Self { group, places: places.into() }
    }

    pub fn opening(&self) -> Position {
        Position {
            words: (0..self.group.size() as u32).collect(),
            unguessed: self.group.script.alphabet.all(),
            so_far: Game::default(),
        }
    }

    /// Ends the game on each secret among the position's words as it stands.
    pub fn stop<P: Players>(&self, position: &Position, players: &mut P, who: &P::Who) {
        for place in position.words.iter().filter_map(|&word| self.places[word as usize]) {
            players.finish(place as usize, position.so_far, who);
        }
    }

    /// Plays the game on each secret among the position's words to its end.
    pub fn play<P: Players>(&self, position: &Position, players: &mut P, who: &P::Who) {
        let Position { words, unguessed, so_far } = position;
        let Some(place) = words.iter().find_map(|&word| self.places[word as usize]) else {
            return;
        };
        if words.len() == 1 {
            return players.finish(place as usize, Game { complete: true, ..*so_far }, who);
        }
        for (letter, who) in players.choose(position, who) {
            let unguessed = unguessed.without(letter);
            for (answer, words) in self.group.split(words, letter, Positions::ALL) {
                let so_far = so_far.after(!answer.is_empty(), false);
                players.play_on(self, Position { words, unguessed, so_far }, &who);
            }
        }
    }
}

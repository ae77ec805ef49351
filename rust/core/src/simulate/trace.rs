//! One game of a solver's, with every step shown.

use std::sync::Arc;

use super::by_board::{Move, Player, Position, Secret};
use super::game::Game;
use crate::Result;
use crate::board::Board;
use crate::control::Control;
use crate::solver::Solver;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub letter: char,
    pub hit: bool,
    /// The pattern and the number of candidates after the guess.
    pub pattern: String,
    pub candidates: u128,
}

pub fn trace(solver: &Arc<Solver>, secret: &str, control: &Control) -> Result<(Vec<Step>, Game)> {
    let orthography = solver.words().orthography();
    let key = orthography.key(&orthography.spelling(secret)?);
    let mut tracer =
        Tracer { solver, control, last_letter: None, steps: Vec::new(), game: Game::default() };
    Position::opening(vec![Secret::new(key, 0, solver.words())]).play(&mut tracer)?;
    Ok((tracer.steps, tracer.game))
}

/// Plays as the solver advises, and notes what came of each letter.
struct Tracer<'a> {
    solver: &'a Arc<Solver>,
    control: &'a Control,
    last_letter: Option<char>,
    steps: Vec<Step>,
    game: Game,
}

impl Player for Tracer<'_> {
    fn choose(&mut self, board: &Board) -> Result<Option<Move>> {
        let advice = self.solver.decide(board.clone(), self.control)?;
        if let Some(letter) = self.last_letter {
            self.steps.push(Step {
                letter,
                hit: !board.missed().contains(&letter),
                pattern: board.pattern().to_owned(),
                candidates: advice.count(),
            });
        }
        self.last_letter = advice.letter();
        Ok(Move::advised(&advice))
    }

    fn finish(&mut self, _: &[Secret], game: Game) {
        self.game = game;
    }
}

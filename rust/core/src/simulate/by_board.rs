//! The game loop for any secrets. Games that have had the same answers share a board, so the player
//! is asked about it only once.

use std::collections::BTreeMap;

use super::game::Game;
use crate::Result;
use crate::board::Board;
use crate::solver::Advice;
use crate::wordlist::WordList;

pub struct Secret {
    key: String,
    /// Its place among the caller's games.
    pub place: usize,
    is_listed: bool,
}

impl Secret {
    /// `words` is the list that the player knows.
    pub fn new(key: String, place: usize, words: &WordList) -> Self {
        Self { is_listed: words.find(&key).is_some(), key, place }
    }
}

/// A player's letter on one board.
#[derive(Clone, Copy)]
pub struct Move {
    pub letter: char,
    /// It was played for a custom strategy that was not asked.
    pub is_aided: bool,
    /// The board is one word, and just one entry fits it. So a listed secret is known already.
    pub has_one_candidate: bool,
}

impl Move {
    /// None when no letter is left to play.
    pub fn advised(advice: &Advice) -> Option<Self> {
        Some(Self {
            letter: advice.letter()?,
            is_aided: advice.is_aided(),
            has_one_candidate: advice.count() == 1 && !advice.board().is_phrase(),
        })
    }
}

pub trait Player: Sized {
    /// None ends the games on this board.
    fn choose(&mut self, board: &Board) -> Result<Option<Move>>;

    /// Takes the outcome of the games on `secrets`.
    fn finish(&mut self, secrets: &[Secret], game: Game);

    /// Plays on after an answer. A player may leave that to another thread.
    fn play_on(&mut self, position: Position) -> Result<()> {
        position.play(self)
    }
}

/// A board, and the games that have come to it.
pub struct Position {
    board: Board,
    secrets: Vec<Secret>,
    so_far: Game,
}

impl Position {
    /// The start of the games on some secrets of one shape. There must be at least one.
    pub fn opening(secrets: Vec<Secret>) -> Self {
        Self { board: Board::opening(&secrets[0].key), secrets, so_far: Game::default() }
    }

    /// Plays each game to its end.
    pub fn play(self, player: &mut impl Player) -> Result<()> {
        let Self { board, secrets, mut so_far } = self;
        let Some(Move { letter, is_aided, has_one_candidate }) = player.choose(&board)? else {
            player.finish(&secrets, Game { complete: board.is_complete(), ..so_far });
            return Ok(());
        };
        so_far.aided += u8::from(is_aided);

        let mut by_answer = BTreeMap::<_, Vec<Secret>>::new();
        for secret in secrets {
            let answer: Vec<bool> = secret.key.chars().map(|c| c == letter).collect();
            let is_known = has_one_candidate && secret.is_listed;
            by_answer.entry((answer, is_known)).or_default().push(secret);
        }
        for ((_, is_known), secrets) in by_answer {
            let key = &secrets[0].key;
            let so_far = so_far.after(board.is_hit(letter, key), is_known);
            player.play_on(Self { board: board.after(letter, key), secrets, so_far })?;
        }
        Ok(())
    }
}

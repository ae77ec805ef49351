//! Plays whole games. There are two loops, and each takes its letters from whoever plays:
//!
//! - `by_board` plays any secret, by asking for a letter on each board.
//! - `by_candidates` is the fast one for listed secrets, and needs no boards.
//!
//! `trace` has a solver play one secret, `bench` has it play a list of them, and `fallible` has
//! guessers who make human choices play them.

mod game;
mod by_board;
mod by_candidates;
mod trace;
mod bench;
mod results;
mod guesser;
mod fallible;

pub use bench::{Clues, Settings};
pub use fallible::FallibleGuessers;
pub use game::Game;
pub use guesser::Guesser;
pub use results::{Results, play_all};
pub use trace::{Step, trace};

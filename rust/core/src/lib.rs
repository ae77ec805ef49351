//! The Hangman engine. It knows no Python, opens no file and prints nothing.
//!
//! Each module uses only those above it in this list.

#![deny(unsafe_code)]

pub mod error;
pub mod control;
pub mod batch;
pub mod lazy;
pub mod shipped;
#[allow(unsafe_code)]
mod platform;
mod random;
mod bitset;

pub mod alphabet;
pub mod orthography;
pub mod pattern;
pub mod board;

pub mod index;
pub mod weights;
mod spelling;
pub mod wordlist;
pub mod partition;
pub mod belief;
pub mod mistakes;

pub mod strategy;
pub mod search;
pub mod solver;
pub mod host;
pub mod simulate;

#[cfg(test)]
mod tests;

pub use error::{Error, Result};

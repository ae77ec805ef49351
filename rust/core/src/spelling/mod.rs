//! The letter model, for secrets that are in no list. An unlisted word is either derived from a
//! listed one by changing an affix, or spelt letter by letter with n-grams.

mod symbols;
mod counts;
mod learn;
mod ngrams;
mod lookahead;
mod thinning;
mod sample;
mod derived;
mod length_fit;
mod model;

#[cfg(test)]
mod tests;

pub use counts::Counts;
pub use model::{DerivedFile, Model, blank_places};
pub use sample::Spelling;

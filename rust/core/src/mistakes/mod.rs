//! Whether the host has made a mistake, and which.
//!
//! A board has these explanations: the secret is listed, it is unlisted, one letter was answered
//! wrongly, the host spells the word with one slip, or the shown letters were given and may hide in
//! blanks too. Each weighs as much as its word times the chance of its error, and Bayes' rule
//! divides by the sum of them all. None of this changes the advice on the board as it was told.

mod rates;
mod places;
mod answers;
mod slips;
mod word;
mod parts;
mod given;
mod report;
mod diagnosis;
#[cfg(test)]
mod tests;

pub(crate) use diagnosis::likely_mistakes;
pub(crate) use given::is_loose;
pub use report::{Kind, Mistake};

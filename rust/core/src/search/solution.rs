//! What a long search has found.

use super::request::Stop;
use super::tree::Tree;

/// Values are in the list's own weights, or for the equilibrium chances.
#[derive(Default)]
pub struct Solution {
    pub words: usize,
    pub weight: f64,
    /// What the trees achieve.
    pub value: f64,
    pub lower: f64,
    pub upper: f64,
    pub proven: bool,
    /// None if it is proven.
    pub stopped_by: Option<Stop>,
    /// The first guess, for the shape with most words.
    pub letter: Option<char>,
    pub nodes: u64,
    /// A strategy for each opening pattern; none if it was stopped before it had them all. The
    /// equilibrium has mixes instead.
    pub trees: Vec<(String, Tree)>,
}

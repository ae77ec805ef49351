//! A letter model, for secrets that are in no list: interpolated Kneser-Ney n-grams.

mod symbols;
mod counts;
mod learn;
mod model;
mod lattice;

pub use counts::Counts;
pub use lattice::Lattice;
pub use model::Model;

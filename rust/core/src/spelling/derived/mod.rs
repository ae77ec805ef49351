//! Words that a list lacks, though it has their relatives: `parking`, beside `park` and `parked`.

mod rules;
mod odds;
mod table;

pub use table::{DerivedWords, LONGEST_DERIVED};

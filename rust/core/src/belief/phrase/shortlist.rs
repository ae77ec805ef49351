//! The shortlist of a phrase is made as any other.

pub use crate::belief::shortlist::{MAX_READINGS, shortlist};

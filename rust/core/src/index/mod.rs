//! The words of a list and their index, which know nothing of weights.
//!
//! A list has a `Bucket` of entries for each length, and a bucket has a `Group` for each shape.

mod strings;
mod bucket;
mod families;
mod rows;
mod group;
mod candidates;

pub(crate) use bucket::{Bucket, first_where};
pub use bucket::{Entry, Mark};
pub(crate) use candidates::Candidates;
pub(crate) use families::{Families, Family};
pub(crate) use group::Group;
pub(crate) use strings::Strings;

use crate::alphabet::Alphabet;
use crate::orthography::Orthography;

/// How a list's spellings turn into letters.
#[derive(Debug)]
pub(crate) struct Script {
    pub orthography: Orthography,
    pub alphabet: Alphabet,
}

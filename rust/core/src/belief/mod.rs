//! What the solver believes of the secret, behind one interface: as one word, from the list and the
//! letter model, or as a phrase. A clue changes the weights that either starts from.

mod interface;
mod shortlist;
mod clue;
mod prior;
mod listed;
mod unlisted;
mod word;
mod phrase;
mod told;
mod any;

pub(crate) use any::AnyBelief;
pub use clue::{Account, Clue};
pub(crate) use interface::{Belief, Shortlist};
pub use interface::{Reading, SlotSummary};
pub use prior::Prior;

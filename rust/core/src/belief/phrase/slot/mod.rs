//! One word's place in a phrase that is read as a whole.

mod extras;
mod choices;
mod odds;
mod layer;

pub use choices::Slot;

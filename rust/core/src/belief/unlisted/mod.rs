//! The chance that the secret is in no list, and what the letters' odds are if it may be so.

mod rough;
mod spelt;
mod weighing;

#[cfg(test)]
mod tests;

pub use weighing::Unlisted;

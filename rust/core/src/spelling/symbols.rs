//! The symbols that n-grams are made of, and how n-grams are numbered.

use crate::alphabet::Letter;

/// The longest n-gram.
pub const ORDER: usize = 6;

/// 0 stands for no symbol; the letters follow these.
pub type Symbol = u8;
pub const START: Symbol = 1;
pub const END: Symbol = 2;
pub const APOSTROPHE: Symbol = 3;
pub const FIRST_LETTER: Symbol = 4;

pub fn symbol(letter: Letter) -> Symbol {
    FIRST_LETTER + letter.0
}

/// A node's number. The root, 0, is the empty context, and its child for symbol `s` is node `s`.
pub type NodeId = u32;
pub const ROOT: NodeId = 0;

//! How English words sound, and their parts of speech, as `data/clues/dictionary.py` builds them.
//!
//! The file is `MAGIC` and a row of `ROW_BYTES` for each spelling of `Meanings`, in the same order.
//! It holds the first byte of every row, then the second of every row, and so on.

use crate::shipped::{Bytes, DataFile};

const MAGIC: &[u8] = b"hwdict01";
const ROW_BYTES: usize = 9;

/// In the number of a rhyme or an ending: the dictionary has no such pronunciation.
const NOT_PRONOUNCED: u16 = 0;
/// Likewise: no other word sounds so.
const RHYMES_WITH_NOTHING: u16 = 1;

const PLURAL: u8 = 1;
const PAST: u8 = 2;
const NAME: u8 = 4;
const SYLLABLES_SHIFT: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Pronoun,
    Preposition,
    Conjunction,
    Interjection,
}

/// How often a word is used as one part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    Never,
    Rarely,
    Often,
    Mainly,
}

/// What the dictionary says of one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facts {
    /// Two bits for each `Part`.
    parts: u16,
    /// The sounds from the last stressed vowel on, for up to two pronunciations.
    rhymes: [u16; 2],
    /// The sounds from the last vowel on.
    ending: u16,
    marks: u8,
}

pub struct Dictionary(Bytes);

impl DataFile for Dictionary {
    const NAME: &str = "dictionary.bin";

    fn read(bytes: Bytes) -> Option<Self> {
        let rows = (*bytes).as_ref().strip_prefix(MAGIC)?;
        (rows.len() % ROW_BYTES == 0).then_some(Self(bytes))
    }
}

impl Dictionary {
    /// By the number that `Spellings` gives a word.
    pub fn facts(&self, number: usize) -> Option<Facts> {
        let table = &(*self.0).as_ref()[MAGIC.len()..];
        let rows = table.len() / ROW_BYTES;
        let byte = |column: usize| table[column * rows + number];
        let pair = |column| u16::from_le_bytes([byte(column), byte(column + 1)]);
        (number < rows).then(|| Facts {
            parts: pair(0),
            rhymes: [pair(2), pair(4)],
            ending: pair(6),
            marks: byte(8),
        })
    }
}

impl Facts {
    pub fn use_as(self, part: Part) -> Use {
        let level = self.parts >> (2 * part as u16) & 0b11;
        [Use::Never, Use::Rarely, Use::Often, Use::Mainly][usize::from(level)]
    }

    pub fn is_plural(self) -> bool {
        self.marks & PLURAL != 0
    }

    pub fn is_past(self) -> bool {
        self.marks & PAST != 0
    }

    /// Whether it is always written with a capital.
    pub fn is_name(self) -> bool {
        self.marks & NAME != 0
    }

    pub fn is_pronounced(self) -> bool {
        self.ending != NOT_PRONOUNCED
    }

    /// 0 unless it is pronounced.
    pub fn syllables(self) -> usize {
        usize::from(self.marks >> SYLLABLES_SHIFT)
    }

    pub fn rhymes_with(self, other: Self) -> bool {
        self.rhymes
            .iter()
            .any(|&rhyme| rhyme > RHYMES_WITH_NOTHING && other.rhymes.contains(&rhyme))
    }

    /// Whether their last syllables sound alike, stressed or not: `happy` and `bee`.
    pub fn ends_like(self, other: Self) -> bool {
        self.ending > RHYMES_WITH_NOTHING && self.ending == other.ending
    }
}

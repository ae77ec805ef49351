//! A board's pattern, with what is asked of it at every move read once.

use std::ops::Deref;

use smol_str::SmolStr;

use crate::bitset::ones;
use crate::orthography::{BLANK, is_place};
use crate::pattern::Positions;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    text: SmolStr,
    blanks: Positions,
    length: u32,
    /// How many of its characters are places: blanks or letters.
    places: u32,
}

impl Pattern {
    pub fn new(text: &str) -> Self {
        Self::plain(text).unwrap_or_else(|| {
            let places = || text.chars().filter(|&c| is_place(c));
            Self {
                text: text.into(),
                blanks: Positions(places().fold(0, |bits, c| bits << 1 | u64::from(c == BLANK))),
                length: text.chars().count() as u32,
                places: places().count() as u32,
            }
        })
    }

    /// One word of `a` to `z` and blanks, as most are. It means the same however it is read.
    #[inline]
    pub fn plain(text: &str) -> Option<Self> {
        let (mut blanks, mut is_plain) = (0, (1..=64).contains(&text.len()));
        for byte in text.bytes().take(64) {
            blanks = blanks << 1 | u64::from(byte == BLANK as u8);
            is_plain &= (byte == BLANK as u8) | byte.is_ascii_lowercase();
        }
        let (blanks, length) = (Positions(blanks), text.len() as u32);
        is_plain.then(|| Self { text: text.into(), blanks, length, places: length })
    }

    /// Which of the last 64 places are blank.
    pub fn blanks(&self) -> Positions {
        self.blanks
    }

    /// In characters.
    pub fn length(&self) -> usize {
        self.length as usize
    }

    /// Whether it has nothing but blanks and letters.
    pub fn is_one_word(&self) -> bool {
        self.places == self.length
    }

    pub fn has_blank(&self) -> bool {
        !self.blanks.is_empty() || (self.places > 64 && self.contains(BLANK))
    }

    /// Calls `visit` with each shown letter and its place.
    #[inline]
    pub fn each_shown(&self, mut visit: impl FnMut(usize, char)) {
        let bytes = self.as_bytes();
        if bytes.len() == self.places as usize && (1..=64).contains(&bytes.len()) {
            // A branch for each place would be a coin toss.
            let shown = !self.blanks.0 & u64::MAX >> (64 - bytes.len());
            for place in ones(shown).map(|after| bytes.len() - 1 - after) {
                visit(place, char::from(bytes[place]));
            }
        } else {
            let places = self.chars().filter(|&c| is_place(c)).enumerate();
            places.filter(|&(_, c)| c != BLANK).for_each(|(place, c)| visit(place, c));
        }
    }
}

impl Deref for Pattern {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.text
    }
}

impl FromIterator<char> for Pattern {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        Self::new(&SmolStr::from_iter(chars))
    }
}

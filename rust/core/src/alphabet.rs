//! Letters as small numbers.

use crate::bitset::ones;
use crate::{Error, Result};

pub const MAX_ALPHABET: usize = 128;

/// A letter's place in its list's alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(pub u8);

impl Letter {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LetterSet(u128);

/// Each letter as a set, since shifting 128 bits is slow. No byte is out of its range.
static ALONE: [u128; 256] = {
    let (mut sets, mut letter) = ([0; 256], 0);
    while letter < MAX_ALPHABET {
        sets[letter] = 1 << letter;
        letter += 1;
    }
    sets
};

impl LetterSet {
    pub fn contains(self, letter: Letter) -> bool {
        self.0 & ALONE[letter.index()] != 0
    }

    #[must_use]
    pub fn with(self, letter: Letter) -> Self {
        Self(self.0 | ALONE[letter.index()])
    }

    #[must_use]
    pub fn without(self, letter: Letter) -> Self {
        Self(self.0 & !ALONE[letter.index()])
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> {
        let later = ones((self.0 >> 64) as u64).map(|bit| bit + 64);
        ones(self.0 as u64).chain(later).map(|index| Letter(index as u8))
    }
}

impl std::ops::BitAnd for LetterSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Sub for LetterSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), Self::with)
    }
}

/// The letters that can be guessed, in code point order.
#[derive(Clone, Debug)]
pub struct Alphabet {
    chars: Vec<char>,
    ascii: [Option<Letter>; 128],
}

/// The everyday letters of some scripts. A short list lacks many that a secret may hold.
const SCRIPTS: [&str; 7] = [
    "abcdefghijklmnopqrstuvwxyz",
    "αβγδεζηθικλμνξοπρςστυφχψω",
    "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
    "ابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
    "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
    "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ",
];

impl Alphabet {
    /// The distinct letters of a list, and as far as there is room the rest of their main script,
    /// less any letter that is played as another.
    pub fn of(mut chars: Vec<char>, is_played: impl Fn(char) -> bool) -> Result<Self> {
        if chars.len() > MAX_ALPHABET {
            let is_korean = chars.iter().any(|c| ('가'..='힣').contains(c));
            let remedy = if is_korean { ": for Korean, give the language ko" } else { "" };
            return Err(Error::WordList(format!(
                "the words hold more than {MAX_ALPHABET} distinct letters, which is the limit{remedy}"
            )));
        }
        let share = |script: &&str| chars.iter().filter(|&&c| script.contains(c)).count();
        let script = SCRIPTS.into_iter().rev().max_by_key(share).filter(|script| share(script) > 0);
        for extra in script.unwrap_or_default().chars() {
            if chars.len() < MAX_ALPHABET && is_played(extra) && !chars.contains(&extra) {
                chars.push(extra);
            }
        }
        chars.sort_unstable();
        Ok(Self::sorted(chars))
    }

    pub fn english() -> Self {
        Self::sorted(('a'..='z').collect())
    }

    fn sorted(chars: Vec<char>) -> Self {
        let mut ascii = [None; 128];
        for (index, &c) in chars.iter().enumerate().filter(|(_, c)| c.is_ascii()) {
            ascii[c as usize] = Some(Letter(index as u8));
        }
        Self { chars, ascii }
    }

    pub fn size(&self) -> usize {
        self.chars.len()
    }

    pub fn chars(&self) -> &[char] {
        &self.chars
    }

    pub fn char(&self, letter: Letter) -> char {
        self.chars[letter.index()]
    }

    #[inline]
    pub fn letter(&self, c: char) -> Option<Letter> {
        match self.ascii.get(c as usize) {
            Some(&letter) => letter,
            None => self.other_letter(c),
        }
    }

    #[inline(never)]
    fn other_letter(&self, c: char) -> Option<Letter> {
        self.chars.binary_search(&c).ok().map(|index| Letter(index as u8))
    }

    pub fn all(&self) -> LetterSet {
        // The bits below the one after the last letter's; for a full alphabet that one is 0.
        LetterSet(ALONE[self.size()].wrapping_sub(1))
    }
}

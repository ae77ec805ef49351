//! The board that a game opens with.

use std::str::FromStr;

use super::{Board, Pattern, sorted};
use crate::alphabet::Alphabet;
use crate::error::quoted;
use crate::orthography::{BLANK, Orthography, is_letter};
use crate::pattern::{redact, shape};
use crate::{Error, Result};

/// What a host shows before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Give {
    First,
    Ends,
    Vowels,
}

impl FromStr for Give {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "first" => Ok(Self::First),
            "ends" => Ok(Self::Ends),
            "vowels" => Ok(Self::Vowels),
            _ => {
                Err(Error::Setting(format!("give is first, ends or vowels, not {}", quoted(name))))
            }
        }
    }
}

impl Board {
    /// With nothing shown, for a key or a shape.
    pub fn opening(key: &str) -> Self {
        Self { pattern: Pattern::new(&shape(key)), ..Self::default() }
    }

    /// With something shown, but never all: the last letter is held back from a secret that would
    /// have no blank left.
    pub fn giving(key: &str, give: Give, orthography: &Orthography, alphabet: &Alphabet) -> Self {
        let letters: Vec<(usize, char)> =
            key.char_indices().filter(|&(_, c)| is_letter(c)).collect();
        let shown = match (give, &letters[..]) {
            (Give::Vowels, [.., (_, last)]) => {
                let are_all_vowels = letters.iter().all(|&(_, c)| orthography.is_vowel(c));
                let is_free =
                    |&c: &char| orthography.is_vowel(c) && !(are_all_vowels && c == *last);
                let known = alphabet.chars().iter().copied().chain(key.chars());
                let free = sorted(known.filter(is_free));
                let pattern = Pattern::new(&redact(key, |c| free.contains(&c), BLANK));
                return Self { pattern, free: free[..].into(), ..Self::default() };
            }
            (Give::Ends, [first, _, .., last]) => vec![*first, *last],
            (_, [first, _, ..]) => vec![*first],
            _ => Vec::new(),
        };
        let cell = |(at, c)| if is_letter(c) && !shown.contains(&(at, c)) { BLANK } else { c };
        let given = sorted(shown.iter().map(|&(_, c)| c))[..].into();
        Self { pattern: key.char_indices().map(cell).collect(), given, ..Self::default() }
    }
}

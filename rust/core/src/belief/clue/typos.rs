//! Finds the word that a misspelt one was meant to be.

use std::cmp::Reverse;

use super::meanings::Meanings;

/// A shorter word is one slip away from too many others.
const LEAST_LETTERS: usize = 4;
/// From this length on, the slip may be in the first letter.
const LEAST_FOR_FIRST_LETTER: usize = 6;
/// From this length on, a word may have two slips between its first and last letters.
const LEAST_FOR_TWO_SLIPS: usize = 7;
/// Only a familiar word is taken to have been meant. This is the binary logarithm of its weight.
const LEAST_COMMONNESS: u8 = 5;

/// How many slips turn `meant` into `typed`, if that is few enough for a typo. A slip is a letter
/// that is changed, left out, added, or swapped with the next.
pub fn slips<T: PartialEq>(typed: &[T], meant: &[T]) -> Option<u8> {
    let starts_right = typed.first() == meant.first();
    if typed.len() < LEAST_LETTERS || !(starts_right || typed.len() >= LEAST_FOR_FIRST_LETTER) {
        return None;
    }
    let may_have_two = starts_right
        && typed.last() == meant.last()
        && (LEAST_FOR_TWO_SLIPS..=meant.len()).contains(&typed.len());
    let most = if may_have_two { 2 } else { 1 };
    (1..=most).find(|&slips| is_within(typed, meant, slips))
}

fn is_within<T: PartialEq>(one: &[T], other: &[T], slips: u8) -> bool {
    let shared = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[shared..], &other[shared..]);
    if one.is_empty() || other.is_empty() {
        return one.len() + other.len() <= usize::from(slips);
    }
    let rest_agrees = |ours: usize, theirs: usize| {
        slips > 0 && is_within(&one[ours..], &other[theirs..], slips - 1)
    };
    let is_swapped = one.get(1) == other.first() && other.get(1) == one.first();
    rest_agrees(1, 1) || rest_agrees(1, 0) || rest_agrees(0, 1) || (is_swapped && rest_agrees(2, 2))
}

/// The familiar English word with the fewest slips, and of those the commonest.
pub fn meant(typed: &str, meanings: &Meanings) -> Option<String> {
    // Spelling by sound is two slips, but likelier than any one: `elefant` is not `elegant`.
    let by_sound = typed.replace('f', "ph");
    if meanings.head(&by_sound).is_some() {
        return Some(by_sound);
    }
    let lengths = typed.len().saturating_sub(1)..=typed.len() + 2;
    let spellings = lengths.flat_map(|length| meanings.spellings(length).into_words());
    let near = spellings.filter_map(|spelling| {
        let slips = slips(typed.as_bytes(), spelling)?;
        let word = str::from_utf8(spelling).ok()?;
        let commonness = meanings.commonness()[meanings.head(word)?];
        (commonness >= LEAST_COMMONNESS).then_some((slips, Reverse(commonness), word))
    });
    near.min().map(|(_, _, word)| word.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_word_may_have_more_wrong_with_it() {
        let cases = [
            ("frut", "fruit", Some(1)),
            ("brid", "bird", Some(1)),
            ("annimal", "animal", Some(1)),
            ("begetable", "vegetable", Some(1)),
            ("elefant", "elephant", Some(2)),
            ("dgo", "dog", None),
            ("eine", "wine", None),
            ("frot", "fruit", None),
            ("pflanze", "plane", None),
        ];
        for (typed, meant, expected) in cases {
            assert_eq!(slips(typed.as_bytes(), meant.as_bytes()), expected, "{typed}");
        }
    }
}

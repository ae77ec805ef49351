//! What a host decides. It keeps no state: the plausible words follow from the board.

use crate::Result;
use crate::board::Board;
use crate::index::{Candidates, Mark};
use crate::random::{pick, running_totals, scramble};
use crate::search::cruellest;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// How a cheating host picks its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// The family with most words.
    Largest,
    /// The family that forces most misses, and of those the largest.
    Cruellest,
}

/// The lengths at which a host has a word to draw.
pub fn lengths(words: &WordList) -> Vec<usize> {
    let mut lengths = words.lengths();
    lengths.retain(|&length| words.entries(Some(length)).any(|entry| entry.is_drawable()));
    lengths
}

/// A secret of one length or of any, picked by weight.
pub fn draw(words: &WordList, length: Option<usize>, ticket: u64) -> Option<&str> {
    let total = |length| words.draw_totals(length).last().copied().unwrap_or(0.0);
    let mut lengths = length.map_or_else(|| words.lengths(), |length| vec![length]);
    lengths.retain(|&length| total(length) > 0.0);
    let totals = running_totals(lengths.iter().map(|&length| total(length)));
    let length = lengths[pick(&totals, ticket)?];
    pick(words.draw_totals(length), scramble(ticket))
        .map(|place| words.bucket(length).spelling(place))
}

fn drawable(candidates: &Candidates) -> Vec<u32> {
    candidates.words.iter().filter(|&word| candidates.group.mark(word) == Mark::Drawable).collect()
}

/// The spellings that fit the board and that a host may draw, by alphabet.
pub fn plausible(words: &WordList, board: &Board) -> Result<Vec<String>> {
    words.make_room(board.length())?;
    let spellings = |found: Candidates| {
        drawable(&found).into_iter().map(|word| found.group.spelling(word).to_owned()).collect()
    };
    Ok(words.candidates(board).map(spellings).unwrap_or_default())
}

/// A new secret from the family that the host keeps on `guess`, or with no guess from all the
/// plausible words. None if there are none.
pub fn new_secret(
    words: &WordList,
    board: &Board,
    guess: Option<char>,
    cheat: Cheat,
    ticket: u64,
) -> Result<Option<String>> {
    words.make_room(board.length())?;
    let Some(candidates) = words.candidates(board) else { return Ok(None) };
    let (group, mut kept) = (&candidates.group, drawable(&candidates));
    if let Some(letter) = guess.and_then(|guess| words.alphabet().letter(guess)) {
        let families = group.split(&kept, letter, candidates.blanks);
        let mut forced = vec![0; families.len()];
        if cheat == Cheat::Cruellest && families.len() > 1 {
            let answers: Vec<_> =
                families.iter().map(|(answer, words)| (answer.count() == 0, &words[..])).collect();
            forced = cruellest(&candidates, &answers)?;
        }
        // A blank sorts before a letter, so the pattern that sorts first has the least positions.
        let rated = families.into_iter().zip(forced);
        let chosen = rated.min_by_key(|((answer, words), forced)| {
            (std::cmp::Reverse((*forced, words.len())), answer.count(), *answer)
        });
        kept = chosen.map(|((_, family), _)| family).unwrap_or_default();
    }
    let totals = running_totals(kept.iter().copied().map(words.weigher(group, Usage::Secret)));
    Ok(pick(&totals, ticket).map(|index| group.spelling(kept[index]).to_owned()))
}

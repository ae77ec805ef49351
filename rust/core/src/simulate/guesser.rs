//! A guesser who plays as a person might: by the odds, but not always the likeliest letter.

use crate::alphabet::{Letter, LetterSet};
use crate::random::scramble;

#[derive(Clone, Copy, Debug)]
pub struct Guesser {
    /// It goes by letter frequency unless the board gives some letter this chance to hit. With none,
    /// it never reads the board.
    pub notices: Option<f64>,
    /// It draws a letter in proportion to this power of its chance.
    pub care: u8,
    pub ticket: u64,
}

impl Guesser {
    /// One of the `unguessed` letters. `chances` on this board and `frequencies` are by letter.
    pub(super) fn choose(
        self,
        unguessed: LetterSet,
        chances: &[f64],
        frequencies: &[f64],
    ) -> Option<Letter> {
        let most =
            |of: &[f64]| unguessed.iter().map(|letter| of[letter.index()]).fold(0.0, f64::max);
        let (odds, top) = match self.notices.map(|least| (least, most(chances))) {
            Some((least, top)) if top >= least && top > 0.0 => (chances, top),
            _ => (frequencies, most(frequencies)),
        };
        // By multiplying, which unlike `powi` is the same on every machine.
        let appeal = |letter: Letter| {
            let share = odds[letter.index()] / top;
            (0..self.care).fold(1.0, |power, _| power * share)
        };
        // The luck of a turn is the same whatever the secret, so that secrets compare fairly.
        let luck = scramble(scramble(self.ticket) ^ unguessed.count() as u64) >> 11;
        let mut rest =
            unguessed.iter().map(appeal).sum::<f64>() * luck as f64 / (1u64 << 53) as f64;
        let drawn = unguessed.iter().find(|&letter| {
            rest -= appeal(letter);
            rest < 0.0
        });
        drawn.or_else(|| unguessed.iter().next())
    }

    /// The order of its guesses, if that is the same on every board.
    pub(super) fn fixed_order(self, all: LetterSet, frequencies: &[f64]) -> Option<Vec<Letter>> {
        let mut unguessed = all;
        let next = || {
            let letter = self.choose(unguessed, &[], frequencies)?;
            unguessed = unguessed.without(letter);
            Some(letter)
        };
        self.notices.is_none().then(|| std::iter::from_fn(next).collect())
    }
}

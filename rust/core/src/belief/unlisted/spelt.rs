//! What the letter model's spellings of a board say of its letters.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::alphabet::{Alphabet, Letter, MAX_ALPHABET};
use crate::belief::interface::Reading;
use crate::board::Board;
use crate::lazy::Lazy;
use crate::orthography::{BLANK, is_place};
use crate::partition::{Odds, x_log_x};
use crate::pattern::Positions;
use crate::spelling::{Spelling, blank_places};
use crate::wordlist::WordList;

pub struct Spelt {
    spellings: Vec<Spelling>,
    /// The chance that an unlisted word of this length would show the board.
    pub evidence: f64,
    /// Each blank's bit in `Positions`. Beyond 64 places, some blanks share one.
    bits: Vec<u64>,
    /// By letter: each answer that hits, in order, with its chance.
    answers: Lazy<Vec<Vec<(Positions, f64)>>>,
}

impl Spelt {
    /// With at most about `size` spellings of each kind.
    pub fn new(words: &WordList, board: &Board, size: usize) -> Self {
        let spellings = words.spell(board, size);
        let evidence = spellings.iter().map(|spelling| spelling.weight).sum();
        let width = board.pattern().chars().filter(|&c| is_place(c)).count();
        let bits = blank_places(board).iter().map(|at| 1 << ((width - 1 - at) % 64)).collect();
        Self { spellings, evidence, bits, answers: Lazy::new() }
    }

    fn tally(&self) -> Vec<Vec<(Positions, f64)>> {
        let mut sums = FxHashMap::<(Letter, Positions), f64>::default();
        let mut positions = [0u64; MAX_ALPHABET];
        for Spelling { filling, weight, .. } in &self.spellings {
            filling
                .iter()
                .zip(&self.bits)
                .for_each(|(letter, bit)| positions[letter.index()] |= bit);
            for &letter in filling {
                let answer = Positions(std::mem::take(&mut positions[letter.index()]));
                if !answer.is_empty() {
                    *sums.entry((letter, answer)).or_default() += weight;
                }
            }
        }
        let mut answers = vec![Vec::new(); MAX_ALPHABET];
        for ((letter, answer), weight) in sums {
            answers[letter.index()].push((answer, weight / self.evidence));
        }
        answers.iter_mut().for_each(|all| all.sort_unstable_by_key(|&(answer, _)| answer));
        answers
    }

    /// A letter's odds when these words have a `share` of the chance, beside some `listed` answers.
    pub fn odds(
        &self,
        letter: Letter,
        share: f64,
        listed: impl Iterator<Item = (Positions, f64)>,
    ) -> Odds {
        let own = &self.answers.get_or_init(|| self.tally())[letter.index()];
        let mut all: Vec<_> =
            own.iter().map(|&(answer, chance)| (answer, share * chance)).chain(listed).collect();
        all.sort_by_key(|&(answer, _)| answer);
        let mut odds = Odds { splits: true, ..Odds::hopeless(letter) };
        for alike in all.chunk_by(|a, b| a.0 == b.0) {
            let chance: f64 = alike.iter().map(|(_, chance)| chance).sum();
            odds.hit += chance;
            odds.fills += chance * f64::from(alike[0].0.count());
            odds.bits -= x_log_x(chance);
        }
        let hit = odds.hit.min(1.0);
        Odds { hit, bits: (odds.bits - x_log_x(1.0 - hit)).max(0.0), ..odds }
    }

    /// The likeliest spellings, each with its chance among all of them.
    pub fn likeliest(
        &self,
        board: &Board,
        alphabet: &Alphabet,
        limit: usize,
    ) -> Vec<Reading<'static>> {
        let mut all: Vec<&Spelling> = self.spellings.iter().collect();
        all.sort_by_key(|spelling| &spelling.filling);
        let merged = |alike: &[&Spelling]| alike.iter().map(|spelling| spelling.chance).sum();
        let mut distinct: Vec<(&[Letter], f64)> = all
            .chunk_by(|a, b| a.filling == b.filling)
            .map(|alike| (&alike[0].filling[..], merged(alike)))
            .collect();
        distinct.sort_by(|a, b| b.1.total_cmp(&a.1));
        let reading = |(filling, chance): (&[Letter], f64)| {
            let mut letters = filling.iter().map(|&letter| alphabet.char(letter));
            let fill = |c| if c == BLANK { letters.next().unwrap_or(c) } else { c };
            let key: String = board.pattern().chars().map(fill).collect();
            (Cow::from(key), chance / self.evidence)
        };
        distinct.into_iter().take(limit).map(reading).collect()
    }
}

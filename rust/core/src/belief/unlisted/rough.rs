//! A stand-in for the letter model where it would hardly count: each blank holds a letter on its own.

use crate::alphabet::Letter;
use crate::board::Board;
use crate::index::Group;
use crate::partition::{Odds, x_log_x};
use crate::pattern::Positions;

pub struct Independent {
    /// By letter, its chance to be in any one blank.
    chances: Vec<f64>,
    blanks: usize,
}

impl Independent {
    /// A blank holds each unguessed letter as often as the group's words do.
    pub fn new(group: &Group, board: &Board) -> Self {
        let alphabet = &group.script.alphabet;
        let mut chances = vec![0.0; alphabet.size()];
        for letter in board.unguessed(alphabet).iter() {
            chances[letter.index()] = 1.0 + f64::from(group.frequencies()[letter.index()]);
        }
        let total = chances.iter().sum::<f64>().max(1.0);
        chances.iter_mut().for_each(|chance| *chance /= total);
        Self { chances, blanks: board.blanks().count() as usize }
    }

    /// A letter's odds when these words have a `share` of the chance, beside some `listed` answers.
    pub fn odds(
        &self,
        letter: Letter,
        share: f64,
        listed: impl Iterator<Item = (Positions, f64)>,
    ) -> Odds {
        let (chance, blanks) = (self.chances[letter.index()], self.blanks);
        // The chance that the letter takes some given blanks, `count` of them, and no others.
        let of_answer = |count: usize| -> f64 {
            (0..blanks).map(|blank| if blank < count { chance } else { 1.0 - chance }).product()
        };
        let nowhere = of_answer(0);
        let (mut hit, mut fills) = (share * (1.0 - nowhere), share * chance * blanks as f64);
        // The sum of x log x over every answer that hits, in closed form.
        let all_answers = blanks as f64 * (x_log_x(chance) + x_log_x(1.0 - chance));
        let mut sum = x_log_x(share) * (1.0 - nowhere) + share * (all_answers - x_log_x(nowhere));
        for (positions, listed) in listed {
            let own = share * of_answer(positions.count() as usize);
            sum += x_log_x(listed + own) - x_log_x(own);
            hit += listed;
            fills += listed * f64::from(positions.count());
        }
        let hit = hit.min(1.0);
        Odds { letter, hit, bits: (0.0 - sum - x_log_x(1.0 - hit)).max(0.0), fills, splits: true }
    }
}

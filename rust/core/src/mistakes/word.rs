//! Weighs the explanations of one word: the whole board, or a word of a phrase. Weights are in the
//! list's own units.

use std::ops::Range;
use std::sync::Arc;

use super::answers::{WrongAnswer, wrong_answer};
use super::places::Places;
use super::rates;
use super::slips::{Slip, SlipFinder};
use crate::Result;
use crate::board::Board;
use crate::index::{Group, Mark};
use crate::orthography::BLANK;
use crate::pattern::shape;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// Even where the solver takes the secret to be listed, it is unlisted with this chance.
const LEAST_UNKNOWN: f64 = 0.001;
/// Stands for a share of nothing, so that odds stay finite.
pub const NO_SHARE: f64 = 1e-100;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Answer(WrongAnswer),
    /// The likeliest of the slips that would do.
    Spelling(Slip),
}

/// A listed word that does not fit, but explains the board if the host has erred.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    pub group: &'a Group,
    pub word: u32,
    /// The likelier kind of error.
    pub fault: Fault,
    /// With either kind.
    pub weight: f64,
}

/// All the explanations that need a mistake.
#[derive(Default)]
pub struct Faults<'a> {
    /// The heaviest first.
    pub suspects: Vec<Suspect<'a>>,
    /// With the slips that the board does not betray yet, in words that fit it too.
    pub weight: f64,
}

/// A group whose words one slip can give the board's shape, and the places where it may be made.
pub type Neighbour<'a> = (&'a Arc<Group>, Range<usize>);

pub struct WordOnBoard<'a> {
    pub words: &'a WordList,
    /// The byte at which it starts in the whole pattern.
    pub start: usize,
    pub board: Board,
    pub usage: Usage,
    /// Its share of the host's errors, which are no more for a phrase than for one word.
    pub share: f64,
}

impl<'a> WordOnBoard<'a> {
    /// Of the listed words that fit as it is told.
    pub fn listed_weight(&self) -> f64 {
        self.weight_fitting(&self.board)
    }

    /// Of the listed words that fit another board of its shape.
    pub fn weight_fitting(&self, board: &Board) -> f64 {
        self.words.candidates(board).map_or(0.0, |candidates| {
            candidates.words.iter().map(self.words.weigher(&candidates.group, self.usage)).sum()
        })
    }

    /// Of the unlisted words that fit, if a secret is unlisted with a chance of `unknown`.
    pub fn unlisted_weight(&self, neighbours: &[Neighbour], unknown: f64) -> f64 {
        let total = |(group, _): &Neighbour| self.weights(group).sum::<f64>();
        // If the list has no word of this shape, unlisted ones are as common as those next to it.
        let listed = match neighbours.iter().find(|(group, _)| group.length == self.board.length())
        {
            Some(same_shape) => total(same_shape),
            None => neighbours.iter().map(total).sum(),
        };
        let unknown = unknown.max(LEAST_UNKNOWN);
        listed * unknown / (1.0 - unknown) * self.words.unlisted_fit(&self.board)
    }

    /// Of the explanations without a mistake: the listed words that fit, and the `unlisted` ones.
    pub fn honest_weight(&self, unlisted: f64) -> f64 {
        (self.listed_weight() + unlisted).max(f64::MIN_POSITIVE)
    }

    fn weights<'b>(&'b self, group: &'b Group) -> impl Iterator<Item = f64> + 'b {
        (0..group.size() as u32).map(self.words.weigher(group, self.usage))
    }

    /// No suspect can weigh more than this.
    pub fn heaviest_possible(&self, neighbours: &[Neighbour]) -> f64 {
        let weights = neighbours.iter().flat_map(|(group, _)| self.weights(group));
        weights.fold(0.0, f64::max) * self.share * rates::LIKELIEST_MISTAKE
    }

    /// The group of its own shape, and those with a letter more or less in one run of letters.
    pub fn neighbours(&self) -> Result<Vec<Neighbour<'a>>> {
        let own = shape(self.board.pattern());
        let mut shapes = vec![(own.clone(), 0..own.matches(BLANK).count())];
        let mut first = 0;
        for run in own.split(|c| c != BLANK).filter(|run| !run.is_empty()) {
            let (before, from_run) = own.split_at(run.as_ptr().addr() - own.as_ptr().addr());
            let end = first + run.len();
            shapes.push((format!("{before}{BLANK}{from_run}"), first..end + 1));
            if run.len() > 1 {
                shapes.push((format!("{before}{}", &from_run[1..]), first..end));
            }
            first = end;
        }
        let mut neighbours = Vec::new();
        for (shape, within) in shapes {
            let length = shape.chars().count();
            self.words.make_room(length)?;
            neighbours.extend(self.words.groups(length).get(&shape).map(|group| (group, within)));
        }
        Ok(neighbours)
    }

    /// Tries every word of the `neighbours`, and keeps the suspects that weigh at least `least`.
    /// `phrase` is the whole board.
    pub fn faults(&self, neighbours: &[Neighbour<'a>], phrase: &Board, least: f64) -> Faults<'a> {
        let (alphabet, orthography) = (self.words.alphabet(), self.words.orthography());
        let places = Places::new(&self.board, alphabet);
        let vowels = alphabet.all().iter().filter(|&it| orthography.is_vowel(alphabet.char(it)));
        let slips = SlipFinder {
            places: &places,
            vowels: vowels.collect(),
            alphabet_size: alphabet.size(),
        };
        let mut faults = Faults::default();
        for (group, within) in neighbours {
            let weight_of = self.words.weigher(group, self.usage);
            let denied: Vec<u32> = phrase.denied().filter_map(|key| group.find(key)).collect();
            let has_same_shape = group.width == places.each.len();
            for (word, letters) in (0..).zip(group.all_letters().chunks_exact(group.width)) {
                let answer = has_same_shape
                    .then(|| wrong_answer(&places, letters, alphabet, phrase.pattern()))
                    .flatten()
                    .map(|answer| (Fault::Answer(answer), answer.chance));
                let spelling = slips
                    .likeliest_and_total(letters, within.clone())
                    .map(|(slip, chance)| (Fault::Spelling(slip), chance));
                let (fault, odds) = match (answer, spelling) {
                    (None, None) => continue,
                    _ if denied.contains(&word) => continue,
                    (Some(only), None) | (None, Some(only)) => only,
                    (Some((answer, as_answer)), Some((slip, as_slip))) => {
                        (if as_answer >= as_slip { answer } else { slip }, as_answer + as_slip)
                    }
                };
                let care =
                    if group.mark(word) == Mark::Obscure { rates::IN_OBSCURE_WORD } else { 1.0 };
                let weight = weight_of(word) * odds * care * self.share;
                faults.weight += weight;
                let fits = has_same_shape && places.fitting_start(letters) == letters.len();
                if weight >= least && !fits {
                    faults.suspects.push(Suspect { group, word, fault, weight });
                }
            }
        }
        faults.suspects.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        faults
    }
}

//! Weighs the explanations of a whole board against each other.
//!
//! The words of a phrase are taken to be independent, and at most one mistake is explained at a
//! time. So each explanation has odds against an honest board, which are its weight over that of its
//! word's honest explanations, and its chance is its share of all odds.

use super::parts::words_of;
use super::rates;
use super::report::{Mistake, report};
use super::word::{Faults, Suspect, WordOnBoard};
use crate::Result;
use crate::belief::{Belief, Prior};
use crate::board::Board;

const MOST_MISTAKES: usize = 3;
/// Nothing is worth asking unless the likeliest mistake has this chance,
const WORTH_ASKING: f64 = 0.15;
/// and then the others that have this one are told too.
const WORTH_TELLING: f64 = 0.02;
const LIKELIER_THAN_NOT: f64 = 0.5;
/// Stands for a weight of nothing, so that odds stay finite.
const NO_WEIGHT: f64 = 1e-100;

#[derive(Default)]
pub struct Diagnosis {
    /// The likeliest first.
    pub mistakes: Vec<Mistake>,
    /// That a shown letter hides in a blank as well is likelier than that the board is right as told.
    pub is_loose: bool,
}

/// One word's explanations.
struct Weighed<'a> {
    word: WordOnBoard<'a>,
    /// The weight of those without a mistake: the listed and the unlisted words that fit.
    honest: f64,
    /// What is added to that if the shown letters were given.
    if_given: f64,
    faults: Faults<'a>,
}

pub(crate) fn diagnose(prior: &Prior, belief: &dyn Belief, offensive: bool) -> Result<Diagnosis> {
    let board = belief.board();
    let is_unplayed = board.misses() == 0 && board.guessed().next().is_none();
    if prior.unknown == 1.0 || (is_unplayed && belief.count() > 0) {
        return Ok(Diagnosis { mistakes: Vec::new(), is_loose: shows_given_ends(board) });
    }
    let unknown = prior.unknown_on(board).max(rates::LEAST_UNKNOWN);
    let weigh = |word| Weighed::new(word, board, unknown);
    let mut words = words_of(prior, belief)?.into_iter().map(weigh).collect::<Result<Vec<_>>>()?;
    // A name that the clue asks for explains the board without a mistake too.
    words.iter_mut().for_each(|word| word.honest /= belief.no_name().max(NO_WEIGHT));
    prior.words.check()?;

    let odds = |of: fn(&Weighed) -> f64| words.iter().map(move |word| of(word) / word.honest);
    let given = given_odds(board, odds(|word| word.honest + word.if_given));
    let all = 1.0 + given + odds(|word| word.faults.weight).sum::<f64>();
    let partial: f64 = odds(|word| word.faults.partial_weight).sum();
    let is_loose = is_strict(board) && given + partial > 1.0;

    let mut likely: Vec<(f64, &Weighed, &Suspect)> = Vec::new();
    for word in &words {
        let showable = |it: &&Suspect| offensive || !it.group.is_offensive(it.word);
        for suspect in word.faults.suspects.iter().filter(showable).take(MOST_MISTAKES) {
            likely.push((suspect.weight / word.honest / all, word, suspect));
        }
    }
    likely.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_worth_asking = likely.first().is_some_and(|&(chance, ..)| chance >= WORTH_ASKING);
    likely.retain(|&(chance, ..)| is_worth_asking && chance >= WORTH_TELLING);
    likely.truncate(MOST_MISTAKES);

    // A letter that was denied in one word of a phrase may be missing from others too.
    let evident: Vec<_> = words.iter().filter_map(Weighed::evident_suspect).collect();
    let mistake = |(chance, word, suspect): (f64, &Weighed, &Suspect)| {
        report(board, (&word.word, suspect), &evident, chance)
    };
    Ok(Diagnosis { mistakes: likely.into_iter().map(mistake).collect(), is_loose })
}

/// False if `diagnose` cannot find the board loose. It needs only the index, and so is far quicker.
pub(crate) fn may_be_loose(prior: &Prior, belief: &dyn Belief) -> Result<bool> {
    let board = belief.board();
    if !is_strict(board) {
        return Ok(false);
    }
    let gain =
        |word: &WordOnBoard| 1.0 + if_given(word, board) / word.listed_weight().max(NO_WEIGHT);
    let gain: f64 = words_of(prior, belief)?.iter().map(gain).product();
    Ok(shows_given_ends(board) || gain * (rates::OVERLOOKED + rates::GIVEN_ANY) > 1.0)
}

impl<'a> Weighed<'a> {
    fn new(word: WordOnBoard<'a>, board: &Board, unknown: f64) -> Result<Self> {
        let (neighbours, listed) = (word.neighbours()?, word.listed_weight());
        let if_given = if_given(&word, board);
        // The scan of the list, and then the letter model, are spared where the listed words that
        // fit outweigh whatever they could bear on.
        let matters = |heaviest: f64| {
            heaviest > listed * WORTH_ASKING || if_given * rates::OVERLOOKED > listed
        };
        let faults = match matters(word.heaviest_possible(&neighbours)) {
            true => word.faults(&neighbours, board, listed * WORTH_TELLING),
            false => Faults::default(),
        };
        let unlisted = match matters(faults.suspects.first().map_or(0.0, |first| first.weight)) {
            true => word.unlisted_weight(&neighbours, unknown),
            false => 0.0,
        };
        Ok(Self { word, honest: (listed + unlisted).max(NO_WEIGHT), if_given, faults })
    }

    /// A suspect that is likelier than not, going by this word alone.
    fn evident_suspect(&self) -> Option<(&WordOnBoard<'a>, &Suspect<'a>)> {
        let suspect = self.faults.suspects.first()?;
        let chance = suspect.weight / (self.honest + self.faults.weight);
        (chance > LIKELIER_THAN_NOT).then_some((&self.word, suspect))
    }
}

fn is_strict(board: &Board) -> bool {
    board.given().is_empty() && !board.is_complete()
}

fn shows_given_ends(board: &Board) -> bool {
    is_strict(board) && board.shows_only_its_ends()
}

/// The weight of the listed words that fit only if the shown letters were given.
fn if_given(word: &WordOnBoard, board: &Board) -> f64 {
    if !is_strict(board) {
        return 0.0;
    }
    let loosened = board.loosened().part(word.board.pattern());
    word.weight_fitting(&loosened) - word.listed_weight()
}

/// The odds that the shown letters were given, from how many times likelier each word is then.
fn given_odds(board: &Board, gains: impl Iterator<Item = f64>) -> f64 {
    let rate = if shows_given_ends(board) { rates::GIVEN_ENDS } else { rates::GIVEN_ANY };
    if is_strict(board) { (rate * gains.product::<f64>()).min(1.0 / NO_WEIGHT) } else { 0.0 }
}

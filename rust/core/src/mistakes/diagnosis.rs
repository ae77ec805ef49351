//! Weighs the explanations of a whole board against each other.
//!
//! The words of a phrase are taken to be independent, and at most one mistake is explained at a
//! time. So each explanation has odds against an honest board, which are its weight over that of its
//! word's honest explanations, and its chance is its share of all odds.

use super::given::given_odds;
use super::parts::words_of;
use super::report::{Mistake, report};
use super::word::{Faults, NO_SHARE, Suspect, WordOnBoard};
use crate::Result;
use crate::belief::{Belief, Prior};
use crate::board::Board;

const MOST_MISTAKES: usize = 3;
/// Nothing is worth asking unless the likeliest few have this chance together.
const WORTH_ASKING: f64 = 1.0 / 3.0;
/// For that, the first of them needs these odds against an honest board.
const LEAST_ODDS: f64 = WORTH_ASKING / (1.0 - WORTH_ASKING) / MOST_MISTAKES as f64;
/// One with less than this chance is never told.
const WORTH_TELLING: f64 = 0.02;
const LIKELIER_THAN_NOT: f64 = 0.5;

/// One word's explanations.
struct Weighed<'a> {
    word: WordOnBoard<'a>,
    /// The weight of those without a mistake: the listed and the unlisted words that fit.
    honest: f64,
    faults: Faults<'a>,
}

/// The likeliest first; none unless one is worth asking about.
pub(crate) fn likely_mistakes(
    prior: &Prior,
    belief: &dyn Belief,
    offensive: bool,
) -> Result<Vec<Mistake>> {
    let board = belief.board();
    let is_unplayed = board.misses() == 0 && board.guessed().next().is_none();
    if prior.unknown == 1.0 || (is_unplayed && belief.count() > 0) {
        return Ok(Vec::new());
    }
    let weigh = |word| Weighed::new(word, board, prior.unknown_on(board));
    let mut words = words_of(prior, belief)?.into_iter().map(weigh).collect::<Result<Vec<_>>>()?;
    // A name that the clue asks for explains the board without a mistake too.
    words.iter_mut().for_each(|word| word.honest /= belief.no_name().max(NO_SHARE));
    prior.words.check()?;

    let honest: Vec<_> = words.iter().map(|weighed| (&weighed.word, weighed.honest)).collect();
    let fault_odds: f64 = words.iter().map(|word| word.faults.weight / word.honest).sum();
    let all = 1.0 + given_odds(board, &honest) + fault_odds;

    let mut likely: Vec<(f64, &Weighed, &Suspect)> = Vec::new();
    for word in &words {
        let showable = |it: &&Suspect| offensive || !it.group.is_offensive(it.word);
        for suspect in word.faults.suspects.iter().filter(showable).take(MOST_MISTAKES) {
            likely.push((suspect.weight / word.honest / all, word, suspect));
        }
    }
    likely.sort_by(|a, b| b.0.total_cmp(&a.0));
    likely.retain(|&(chance, ..)| chance >= WORTH_TELLING);
    likely.truncate(MOST_MISTAKES);
    if likely.iter().map(|(chance, ..)| chance).sum::<f64>() < WORTH_ASKING {
        likely.clear();
    }

    // A letter that was denied in one word of a phrase may be missing from others too.
    let evident: Vec<_> = words.iter().filter_map(Weighed::evident_suspect).collect();
    let mistake = |(chance, word, suspect): (f64, &Weighed, &Suspect)| {
        report(board, (&word.word, suspect), &evident, chance)
    };
    Ok(likely.into_iter().map(mistake).collect())
}

impl<'a> Weighed<'a> {
    fn new(word: WordOnBoard<'a>, board: &Board, unknown: f64) -> Result<Self> {
        let (neighbours, listed) = (word.neighbours()?, word.listed_weight());
        // The scan of the list, and then the letter model, are spared where the listed words that
        // fit outweigh any suspect.
        let matters = |heaviest: f64| heaviest > listed * LEAST_ODDS;
        let faults = match matters(word.heaviest_possible(&neighbours)) {
            true => word.faults(&neighbours, board, listed * WORTH_TELLING),
            false => Faults::default(),
        };
        let unlisted = match matters(faults.suspects.first().map_or(0.0, |first| first.weight)) {
            true => word.unlisted_weight(&neighbours, unknown),
            false => 0.0,
        };
        let honest = word.honest_weight(unlisted).max(faults.weight * NO_SHARE);
        Ok(Self { honest, word, faults })
    }

    /// A suspect that is likelier than not, going by this word alone.
    fn evident_suspect(&self) -> Option<(&WordOnBoard<'a>, &Suspect<'a>)> {
        let suspect = self.faults.suspects.first()?;
        let chance = suspect.weight / (self.honest + self.faults.weight);
        (chance > LIKELIER_THAN_NOT).then_some((&self.word, suspect))
    }
}

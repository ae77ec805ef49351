//! Each reading's chance: the model's score, with more for a known phrase and nothing for a denied one.
//!
//! Scores are chances before any board is seen, so adding a known phrase's to the model's and
//! dividing by the sum over all that fit is Bayes' rule.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Result;
use crate::belief::interface::Reading;
use crate::belief::phrase::clue_factors::ClueFactors;
use crate::belief::phrase::counting::Run;
use crate::belief::phrase::file::PhraseModel;
use crate::belief::phrase::forward_backward::Held;
use crate::belief::phrase::known;
use crate::belief::phrase::pieces::{Piece, leans_on_next, word_of};
use crate::belief::phrase::slot::Slot;
use crate::belief::phrase::trellis::{Layer, Trellis};
use crate::belief::prior::Prior;
use crate::board::Board;
use crate::lazy::Lazy;
use crate::partition::Odds;
use crate::wordlist::WordList;

/// Less than this share of the model's score may be mere rounding.
const NOTHING: f64 = 1e-11;
/// Bounds the logarithm of a known phrase's odds, so that their sum stays finite.
const LARGEST_LOG_ODDS: f64 = 200.0;

/// Amounts that are added to the chances of single readings.
type Corrections = BTreeMap<Vec<u32>, f64>;

/// A reading is given as a choice for each slot.
pub struct Joint {
    pub words: Arc<WordList>,
    pub board: Board,
    pub slots: Vec<Slot>,
    pub trellis: Trellis,
    /// A reading's chance is its score in the trellis times this, plus any correction.
    pub scale: f64,
    /// What each known phrase gains.
    pub known: Corrections,
    /// What each denied reading loses, as a negative amount.
    pub denied: Corrections,
    /// For each slot, each choice's chance.
    pub chances: Vec<Vec<f64>>,
    offensive: Lazy<Vec<Run>>,
    unlisted: Lazy<f64>,
    held: Lazy<Vec<Held>>,
    /// The letters' odds as sums over the words, and the same with exact chances to hit.
    pub summed_odds: Lazy<Vec<Odds>>,
    pub odds: Lazy<Vec<Odds>>,
    pub count: Lazy<u128>,
    /// The first readings, without and with the offensive ones.
    pub first: [Lazy<Vec<Reading<'static>>>; 2],
}

impl Joint {
    pub fn new(prior: &Prior, board: &Board, pieces: &[Piece]) -> Result<Self> {
        let model = prior.shipped.get::<PhraseModel>()?;
        let factors = ClueFactors::new(prior, &model)?;
        let known_phrases = known::fitting(prior, &factors, &model, board)?;
        let (slots, layers) = slots_and_layers(&factors, &model, board, pieces, &known_phrases)?;
        // These are read later, where a damaged file could no longer be reported.
        model.offensive().map(drop)?;
        let mut trellis = Trellis::new(model, layers.into_iter())?;
        let marginals = trellis.normalise();

        let known = gains(&known_phrases, &slots, marginals.log_score);
        let denied = losses(board, &slots, &trellis);
        let total = 1.0 + denied.values().sum::<f64>() + known.values().sum::<f64>();
        if total < NOTHING && prior.unknown == 0.0 {
            return Self::new(&prior.allowing_unlisted(), board, pieces);
        }
        let mut joint = Self {
            words: prior.words.clone(),
            board: board.clone(),
            slots,
            trellis,
            scale: 1.0 / total.max(NOTHING),
            known,
            denied,
            chances: marginals.chances,
            offensive: Lazy::new(),
            unlisted: Lazy::new(),
            held: Lazy::new(),
            summed_odds: Lazy::new(),
            odds: Lazy::new(),
            count: Lazy::new(),
            first: Default::default(),
        };
        joint.apply_corrections();
        Ok(joint)
    }

    /// Turns shares of the model's score into chances, and adds the corrections to each word's.
    fn apply_corrections(&mut self) {
        let scale = self.scale;
        for chances in &mut self.chances {
            chances.iter_mut().for_each(|chance| *chance *= scale);
        }
        for (reading, amount) in self.denied.iter_mut().chain(&mut self.known) {
            *amount *= scale;
            for (chances, &choice) in self.chances.iter_mut().zip(reading) {
                chances[choice as usize] = (chances[choice as usize] + *amount).max(0.0);
            }
        }
    }

    pub fn is_listed(&self, reading: &[u32]) -> bool {
        self.slots.iter().zip(reading).all(|(slot, &choice)| slot.is_listed(choice))
    }

    /// The chance of the readings that have an unlisted word, and are neither known nor denied.
    pub fn unlisted_chance(&self) -> f64 {
        if !self.slots.iter().any(Slot::may_be_unlisted) {
            return 0.0;
        }
        *self.unlisted.get_or_init(|| {
            let listed = self.trellis.total(|at, choice| self.slots[at].is_listed(choice).into());
            let singled_out = self.known.keys().chain(self.denied.keys());
            let with_unlisted = singled_out.filter(|reading| !self.is_listed(reading));
            let theirs: f64 = with_unlisted.map(|reading| self.trellis.score(reading)).sum();
            ((1.0 - listed - theirs) * self.scale).clamp(0.0, 1.0)
        })
    }

    /// For each slot, the letters of each choice.
    pub fn held(&self) -> &[Held] {
        self.held.get_or_init(|| self.slots.iter().map(Slot::held).collect())
    }

    /// Runs of words that offend together.
    pub fn offensive_runs(&self) -> &[Run] {
        let find = || offensive_runs(&self.trellis.model, &self.slots).unwrap_or_default();
        self.offensive.get_or_init(find)
    }

    pub fn offends(&self, reading: &[u32]) -> bool {
        self.slots.iter().zip(reading).any(|(slot, &choice)| slot.is_offensive(choice))
            || self.offensive_runs().iter().any(|run| run.is_in(reading))
    }
}

/// Each word's slot, and its layer of the trellis.
fn slots_and_layers(
    factors: &ClueFactors,
    model: &PhraseModel,
    board: &Board,
    pieces: &[Piece],
    known: &BTreeMap<String, f64>,
) -> Result<(Vec<Slot>, Vec<Layer>)> {
    let slot_and_layer = |&piece: &Piece| {
        let vocabulary = model.vocabulary(piece.1.chars().count())?;
        let known: Vec<_> = known.keys().map(|key| word_of(key, board.pattern(), piece)).collect();
        let slot = Slot::new(&factors.prior, &vocabulary, board, piece, &known);
        let is_just_before = |&(start, text): &Piece| start + text.len() == piece.0;
        let before = pieces.iter().copied().find(is_just_before);
        let follows_elision = before.is_some_and(|before| leans_on_next(board.pattern(), before));
        let layer = slot.layer(factors, &vocabulary, follows_elision);
        Ok((slot, layer))
    };
    pieces.iter().map(slot_and_layer).collect()
}

/// The choice that a key makes in each slot; none if some slot lacks its word.
fn reading_of(key: &str, board: &Board, slots: &[Slot]) -> Option<Vec<u32>> {
    let choice = |slot: &Slot| {
        let piece = (slot.range.start, slot.board.pattern());
        slot.find(word_of(key, board.pattern(), piece))
    };
    slots.iter().map(choice).collect()
}

/// What the `known` phrases add, as shares of the model's score of all readings.
fn gains(known: &BTreeMap<String, f64>, slots: &[Slot], log_score: f64) -> Corrections {
    let share = |weight: f64| libm::exp((libm::log(weight) - log_score).min(LARGEST_LOG_ODDS));
    let reading = |at: usize| slots.iter().map(|slot| slot.known[at]).collect::<Option<Vec<u32>>>();
    let gain = |(at, &weight): (usize, &f64)| Some((reading(at)?, share(weight)));
    known.values().enumerate().filter_map(gain).collect()
}

/// What the denied readings take away, likewise.
fn losses(board: &Board, slots: &[Slot], trellis: &Trellis) -> Corrections {
    let loss = |key: &String| {
        let reading = reading_of(key, board, slots)?;
        let score = trellis.score(&reading);
        Some((reading, -score))
    };
    board.denied().filter(|key| board.shows(key)).filter_map(loss).collect()
}

/// Where the model's offensive runs fit. One that is all on the board needs no hiding.
fn offensive_runs(model: &PhraseModel, slots: &[Slot]) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    for text in model.offensive()? {
        for start in 0..slots.len() {
            let (mut rest, mut choices) = (text, Vec::new());
            for slot in &slots[start..] {
                let Some((word, after)) = rest.split_at_checked(slot.range.len()) else { break };
                let is_word = after.is_empty() || after.starts_with(' ');
                let Some(choice) = is_word.then(|| slot.find(&word.replace(' ', "-"))).flatten()
                else {
                    break;
                };
                choices.push(choice);
                rest = after.trim_start();
            }
            if rest.is_empty()
                && slots[start..][..choices.len()].iter().any(|slot| !slot.board.is_complete())
            {
                runs.push(Run { start, choices });
            }
        }
    }
    Ok(runs)
}

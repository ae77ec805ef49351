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
use crate::belief::phrase::known;
use crate::belief::phrase::pieces::{Piece, word_of};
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
    /// Runs of words that offend together.
    pub offensive: Vec<Run>,
    /// For each slot, each choice's chance.
    pub chances: Vec<Vec<f64>>,
    pub unlisted: f64,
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
        let offensive = offensive_runs(&model, &slots)?;
        let mut trellis = Trellis::new(model, layers.into_iter())?;
        let marginals = trellis.normalise();

        let known = gains(&known_phrases, board, &slots, marginals.log_score);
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
            offensive,
            chances: marginals.chances,
            unlisted: 0.0,
            odds: Lazy::new(),
            count: Lazy::new(),
            first: Default::default(),
        };
        joint.apply_scale();
        joint.apply_corrections();
        Ok(joint)
    }

    /// Turns shares of the model's score into chances.
    fn apply_scale(&mut self) {
        let corrections = self.known.values_mut().chain(self.denied.values_mut());
        let amounts = corrections.chain(self.chances.iter_mut().flatten());
        amounts.for_each(|amount| *amount *= self.scale);
    }

    /// Corrects each word's chance for the known and denied readings, and finds `unlisted`.
    fn apply_corrections(&mut self) {
        let by_model = |reading: &[u32]| self.trellis.score(reading) * self.scale;
        let modelled: Vec<_> = self.known.keys().map(|known| (known, by_model(known))).collect();
        add(&mut self.chances, self.denied.iter().map(|(reading, &loss)| (reading, loss)));
        // The known phrases count as listed, so they are left out while `unlisted` is found.
        add(&mut self.chances, modelled.iter().map(|&(reading, chance)| (reading, -chance)));
        self.unlisted = any_unlisted(&self.slots, &self.chances);
        let whole =
            modelled.iter().map(|&(reading, chance)| (reading, chance + self.known[reading]));
        add(&mut self.chances, whole);
    }

    pub fn offends(&self, reading: &[u32]) -> bool {
        self.slots.iter().zip(reading).any(|(slot, &choice)| slot.is_offensive(choice))
            || self.offensive.iter().any(|run| run.is_in(reading))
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
        let known = known.keys().map(|key| word_of(key, board.pattern(), piece));
        let slot = Slot::new(&factors.prior, &vocabulary, board, piece, known);
        let layer = slot.layer(factors, &vocabulary);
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
fn gains(
    known: &BTreeMap<String, f64>,
    board: &Board,
    slots: &[Slot],
    log_score: f64,
) -> Corrections {
    let share = |weight: f64| libm::exp((libm::log(weight) - log_score).min(LARGEST_LOG_ODDS));
    let gain = |(key, &weight): (&String, _)| Some((reading_of(key, board, slots)?, share(weight)));
    known.iter().filter_map(gain).collect()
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

/// Adds amounts for whole readings to the chances of their words.
fn add<'a>(chances: &mut [Vec<f64>], amounts: impl Iterator<Item = (&'a Vec<u32>, f64)>) {
    for (reading, amount) in amounts {
        for (chances, &choice) in chances.iter_mut().zip(reading) {
            chances[choice as usize] = (chances[choice as usize] + amount).max(0.0);
        }
    }
}

/// The chance that some word is unlisted, from each slot's `chances`, which have the same sum. In this
/// the slots are taken to be independent.
fn any_unlisted(slots: &[Slot], chances: &[Vec<f64>]) -> f64 {
    let total = chances.first().map_or(0.0, |chances| chances.iter().sum());
    let share = |(slot, chances): (&Slot, &Vec<f64>)| {
        slot.unlisted_among(chances) / f64::max(total, f64::MIN_POSITIVE)
    };
    (total * slots.iter().zip(chances).map(share).fold(0.0, |some, one| some + (1.0 - some) * one))
        .min(1.0)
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

//! The factors by which a clue changes a phrase's words and the known phrases.

use std::sync::Arc;

use super::file::{CLASSES, Category, PhraseModel};
use crate::Result;
use crate::belief::clue::Clue;
use crate::belief::prior::Prior;

/// The share of its weight that a known phrase keeps when the clue surely names another category.
const ELSEWHERE: f64 = 0.3;
/// The share of all known phrases' weight that the named categories gain.
const NAMED: f64 = 0.5;
/// How strongly the classes of words that a named category uses are favoured, from 0 to 1.
const STYLE: f64 = 0.7;
/// No category is taken for a smaller share of the known phrases than this, which bounds its gain.
const LEAST_SHARE: f64 = 0.02;

pub struct ClueFactors {
    /// With the list's weights before the clue: rating just the words that fit is quicker than all.
    pub prior: Prior,
    /// The clue, where it tells a subject.
    subject: Option<Arc<Clue>>,
    /// A factor for the known phrases of each category; none without a clue.
    categories: Vec<f64>,
    /// A factor for the words of each following class: sayings have more pronouns than dishes do.
    pub classes: [f64; CLASSES],
}

impl ClueFactors {
    pub fn new(prior: &Prior, model: &PhraseModel) -> Result<Self> {
        let mut clue_factors =
            Self { prior: prior.clone(), subject: None, categories: Vec::new(), classes: [1.0; _] };
        let Some(clue) = &prior.clue else { return Ok(clue_factors) };
        // The high power makes a partial match count for little.
        let sureness = |category: &Category| {
            libm::pow(
                category.names.split(',').map(|name| clue.names(name)).fold(0.0, f64::max),
                4.0,
            )
        };
        let named: Vec<(f64, Category)> =
            model.categories()?.map(|category| (sureness(&category), category)).collect();
        clue_factors.prior.words = clue.plain().clone();
        // A film's title is not about films.
        let is_form = named.iter().any(|(sure, category)| *sure == 1.0 && category.is_form);
        clue_factors.subject = (!is_form).then(|| clue.clone());
        let surest = named.iter().map(|(sure, _)| *sure).fold(0.0, f64::max);
        let share: f64 = named.iter().map(|(sure, category)| sure * category.share).sum();
        let gain = NAMED * surest / (share + LEAST_SHARE);
        clue_factors.categories =
            named.iter().map(|(sure, _)| 1.0 - (1.0 - ELSEWHERE) * surest + gain * sure).collect();
        let all = named.iter().map(|(sure, _)| sure).sum::<f64>().max(1.0);
        for (sure, category) in named.iter().filter(|(sure, _)| *sure > 0.0) {
            for (factor, &level) in clue_factors.classes.iter_mut().zip(category.style) {
                *factor += STYLE * sure / all * (model.factor(level) - 1.0);
            }
        }
        Ok(clue_factors)
    }

    /// The factor for a word by its meaning. It is mild: only some of a phrase's words are on its subject.
    pub fn on_word(&self, word: &str) -> f64 {
        self.subject.as_ref().map_or(1.0, |clue| clue.factor(word).sqrt())
    }

    /// The factor for a known phrase, by its category and its words.
    pub fn on_known(&self, text: &str, category: usize) -> f64 {
        let words: f64 = text.split(' ').map(|word| self.on_word(word)).product();
        self.categories.get(category).unwrap_or(&1.0) * words
    }
}

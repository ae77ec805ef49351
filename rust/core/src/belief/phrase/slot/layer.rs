//! A slot's choices as a layer of the trellis.

use std::sync::Arc;

use super::choices::Slot;
use crate::belief::phrase::clue_factors::ClueFactors;
use crate::belief::phrase::file::{PairKeys, Vocabulary};
use crate::belief::phrase::forms;
use crate::belief::phrase::trellis::{Layer, Node};
use crate::belief::unlisted::Unlisted;
use crate::index::Group;
use crate::weights::Usage;

/// The weight that the letter model's words have together is multiplied by this.
const SPELT_WORDS: f64 = 0.4;
/// Where no listed word fits, the odds on an unlisted one are taken to be at least this.
const LEAST_UNLISTED_ODDS: f64 = 1e-6;
/// The factor of a word that starts with a consonant and follows an elided one.
const CONSONANT_AFTER_ELISION: f64 = 0.002;
/// Keeps a layer's sum above zero.
const LEAST_WEIGHT: f64 = 1e-200;

impl Slot {
    pub fn layer(
        &self,
        factors: &ClueFactors,
        vocabulary: &Vocabulary,
        follows_elision: bool,
    ) -> Layer {
        let (mut nodes, listed_weight) = self.candidate_nodes(vocabulary);
        nodes.extend(self.extra_nodes(vocabulary));
        if follows_elision {
            self.favour_vowels(&mut nodes);
        }
        if let Some(unlisted) = &self.alone.unlisted {
            let odds = factors.prior.unlisted_odds();
            let running = self.unlisted_weight(unlisted, listed_weight, odds);
            let record = vocabulary.rare(self.rare_keys());
            let weight = (running * SPELT_WORDS * vocabulary.bias(record)).max(LEAST_WEIGHT);
            nodes.push(Node { weight, keys: record.keys });
        }
        if factors.prior.clue.is_some() {
            self.apply_clue(factors, &mut nodes);
        }
        Layer::new(self.board.length(), nodes)
    }

    /// The candidates' nodes, and their running weight together.
    fn candidate_nodes(&self, vocabulary: &Vocabulary) -> (Vec<Node>, f64) {
        let (mut nodes, mut total) = (Vec::with_capacity(self.len() as usize + 1), 0.0);
        let Some(group) = &self.group else { return (nodes, total) };
        let records = vocabulary.records(group);
        let weight_of = self.words.weigher(group, Usage::InPhrase);
        nodes.extend(self.candidates.iter().map(|&word| {
            let (record, running) = (records[word as usize], weight_of(word));
            total += running;
            Node { weight: running * vocabulary.bias(record), keys: record.keys }
        }));
        (nodes, total)
    }

    fn extra_nodes(&self, vocabulary: &Vocabulary) -> impl Iterator<Item = Node> {
        let rare = vocabulary.rare(self.rare_keys());
        self.extras.iter().map(move |(key, extra)| {
            let record = vocabulary.find(&forms::in_full(key)).unwrap_or(rare);
            Node { weight: extra.running * vocabulary.bias(record), keys: record.keys }
        })
    }

    /// The keys of a word here that neither the list nor the model has.
    fn rare_keys(&self) -> PairKeys {
        let has_apostrophe = forms::stem(self.board.pattern()).is_some();
        if has_apostrophe { PairKeys::POSSESSIVE } else { PairKeys::RARE }
    }

    /// The running weight of all unlisted words that fit, on the scale of the candidates'.
    fn unlisted_weight(&self, unlisted: &Unlisted, listed_weight: f64, prior_odds: f64) -> f64 {
        if self.group.is_some() {
            return listed_weight * unlisted.chance / (1.0 - unlisted.chance).max(f64::EPSILON);
        }
        self.weight_of_length() * prior_odds.max(LEAST_UNLISTED_ODDS) * unlisted.evidence()
    }

    /// The running weight of all plain words of this length.
    fn weight_of_length(&self) -> f64 {
        let length = self.board.length();
        let weights = |group: &Arc<Group>| self.words.weights(group, Usage::InPhrase);
        let plain = self.words.groups(length).get(&"_".repeat(length)).map(weights);
        plain.map_or(1.0, |weights| weights.worth(weights.total))
    }

    /// A word is elided only before a vowel, or an h that is not heard.
    fn favour_vowels(&self, nodes: &mut [Node]) {
        let opens_with_vowel = |c: char| c == 'h' || self.words.orthography().is_vowel(c);
        for (choice, node) in (0..).zip(nodes) {
            if !self.spelling(choice).starts_with(opens_with_vowel) {
                node.weight *= CONSONANT_AFTER_ELISION;
            }
        }
    }

    fn apply_clue(&self, factors: &ClueFactors, nodes: &mut [Node]) {
        for (choice, node) in (0..).zip(nodes) {
            // A word that is too rare for the model to have is not worth looking up.
            let meaning = node.keys.rank.map_or(1.0, |_| factors.on_word(self.spelling(choice)));
            node.weight *= meaning * factors.classes[usize::from(node.keys.following)];
        }
    }
}

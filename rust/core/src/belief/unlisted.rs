//! The chance that the secret is in no list, and what the letters' odds are if it may be so.
//!
//! The list and the letter model are weighed by Bayes' rule: each one's prior, times the chance that
//! a word of its kind and of this length would show this board.

use std::borrow::Cow;
use std::sync::Arc;

use super::interface::Reading;
use super::listed::Listed;
use crate::alphabet::{Letter, LetterSet};
use crate::board::Board;
use crate::index::{Candidates, Family, Group};
use crate::lazy::Lazy;
use crate::orthography::{BLANK, is_place};
use crate::partition::{Odds, Tally, x_log_x};
use crate::pattern::Positions;
use crate::spelling::Lattice;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// In the rough estimate, words unlike any candidate count as this many candidates.
const STRANGERS: f64 = 1.0;
/// The rough estimate is trusted where this many words fit and it puts the unlisted chance below
/// `SMALL`, or wherever it puts it below `NEGLIGIBLE`.
const MANY: usize = 10;
const SMALL: f64 = 0.15;
const NEGLIGIBLE: f64 = 0.002;
/// Beyond this many, the candidates are a fair sample of the model, and not worth taking out of it.
const MOST_EXCLUDED: usize = 500;
/// The share of its chance that a candidate keeps in the model. It only keeps rounding from leaving
/// the model with nothing, but where the model plays alone it must still be able to find such a word.
const KEPT: f64 = 1e-3;
const KEPT_ALONE: f64 = 0.2;

/// The secret is a candidate by weight, or with `chance` something else. Of that, `like_listed` is
/// taken to resemble a candidate, each one alike, and the rest follows `letters`.
pub struct Unlisted {
    words: Arc<WordList>,
    pub chance: f64,
    pub like_listed: f64,
    letters: LetterChances,
    lattice: Option<Lattice>,
    /// For each letter of the pattern, whether it is blank.
    blanks: Vec<bool>,
    /// The word's odds with this doubt in them, which serve every rule alike.
    pub(super) blended: Lazy<Vec<Odds>>,
    /// A phrase asks for these of each word, and again for the whole.
    pub(super) first_guesses: Lazy<Vec<Reading<'static>>>,
}

struct LetterChances {
    /// By letter: the chance that some blank holds it.
    hit: Vec<f64>,
    /// Blank after blank, each letter's chance to be there.
    at: Vec<f64>,
}

/// Weighs the list against the letter model on one board.
#[derive(Clone, Copy)]
struct Bayes {
    /// The prior chance that the secret is unlisted.
    unknown: f64,
    /// The chance that a listed secret would show this board.
    listed_fit: f64,
}

impl Bayes {
    /// `unlisted_fit` is the chance that an unlisted secret would show this board.
    fn unlisted_chance(self, unlisted_fit: f64) -> f64 {
        let listed = (1.0 - self.unknown) * self.listed_fit;
        let unlisted = self.unknown * unlisted_fit;
        if listed == 0.0 { 1.0 } else { unlisted / (unlisted + listed) }
    }
}

/// The candidates' share of the weight of all words of their shape.
fn share_of_weight(words: &WordList, candidates: &Candidates, usage: Usage) -> f64 {
    let weights = words.weights(&candidates.group, usage);
    let fitting: u64 = candidates.words.iter().map(|word| weights.of(word)).sum();
    fitting as f64 / weights.total as f64
}

/// For each letter of the pattern, whether it is blank.
fn blank_places(board: &Board) -> Vec<bool> {
    board.pattern().chars().filter(|&c| is_place(c)).map(|c| c == BLANK).collect()
}

/// The ways to fill the blanks that an unlisted secret cannot be: the candidates and the denied
/// words. Each comes with the share of its chance that it keeps.
fn ruled_out(
    words: &WordList,
    board: &Board,
    candidates: Option<&Candidates>,
    unknown: f64,
) -> impl Iterator<Item = (Vec<Letter>, f64)> {
    let blanks = blank_places(board);
    let filling = |spelt: &[Letter]| -> Vec<Letter> {
        spelt.iter().zip(&blanks).filter(|(_, blank)| **blank).map(|(letter, _)| *letter).collect()
    };
    let mut fillings = Vec::new();
    if let Some(all) = candidates.filter(|all| all.count <= MOST_EXCLUDED) {
        let kept = if unknown < 1.0 { KEPT } else { KEPT_ALONE };
        fillings.extend(all.words.iter().map(|word| (filling(all.group.letters(word)), kept)));
    }
    for key in board.denied().filter(|key| board.shows(key)) {
        let spelt: Vec<Letter> = key.chars().filter_map(|c| words.alphabet().letter(c)).collect();
        fillings.push((filling(&spelt), KEPT));
    }
    fillings.into_iter()
}

impl Unlisted {
    /// None where there is nothing to weigh: no blank, or candidates and no doubt.
    pub fn on(
        words: &Arc<WordList>,
        board: &Board,
        listed: Option<&Listed>,
        usage: Usage,
        unknown: f64,
    ) -> Option<Box<Self>> {
        let candidates = listed.map(|listed| &listed.candidates);
        if board.is_complete() || (candidates.is_some() && unknown == 0.0) {
            return None;
        }
        let Some(candidates) = candidates else {
            return Some(Box::new(Self::by_model(words, board, None, unknown).0));
        };
        let bayes = Bayes { unknown, listed_fit: share_of_weight(words, candidates, usage) };
        let unlisted = Self::rough(words, board, candidates, bayes).unwrap_or_else(|| {
            let (unlisted, not_listed) = Self::by_model(words, board, Some(candidates), unknown);
            Self { chance: bayes.unlisted_chance(not_listed * unlisted.evidence()), ..unlisted }
        });
        Some(Box::new(unlisted))
    }

    fn certain(words: &Arc<WordList>, board: &Board, letters: LetterChances) -> Self {
        Self {
            words: words.clone(),
            chance: 1.0,
            like_listed: 0.0,
            letters,
            lattice: None,
            blanks: blank_places(board),
            blended: Lazy::new(),
            first_guesses: Lazy::new(),
        }
    }

    /// Unlisted words fit a board about as often as listed ones do, counted without weights. None
    /// if that leaves enough doubt for the letter model to be worth its time.
    fn rough(
        words: &Arc<WordList>,
        board: &Board,
        candidates: &Candidates,
        bayes: Bayes,
    ) -> Option<Self> {
        let fitting = candidates.count as f64 + STRANGERS;
        let chance = bayes.unlisted_chance(fitting / (candidates.group.size() as f64 + STRANGERS));
        let most_trusted = if candidates.count >= MANY { SMALL } else { NEGLIGIBLE };
        (chance <= most_trusted).then(|| {
            let letters = LetterChances::by_frequency(&candidates.group, board);
            let like_listed = 1.0 - STRANGERS / fitting;
            Self { chance, like_listed, ..Self::certain(words, board, letters) }
        })
    }

    /// What the letter model says if the secret is surely unlisted, and the share of its spellings
    /// that are neither candidates nor denied.
    fn by_model(
        words: &Arc<WordList>,
        board: &Board,
        candidates: Option<&Candidates>,
        unknown: f64,
    ) -> (Self, f64) {
        let lattice = Lattice::new(words.model(), words.alphabet(), board);
        let (hit, at) = lattice.letter_chances();
        let mut letters = LetterChances { hit, at };
        let rest = letters.exclude(&lattice, ruled_out(words, board, candidates, unknown));
        (Self { lattice: Some(lattice), ..Self::certain(words, board, letters) }, rest)
    }

    /// Where no candidate fits: the chance that an unlisted word of this length would.
    pub fn evidence(&self) -> f64 {
        let words = &self.words;
        let evidence = |lattice: &Lattice| lattice.evidence(words.model(), words.alphabet());
        self.lattice.as_ref().map_or(1.0, evidence)
    }

    pub fn odds(&self, candidates: Option<&Listed>, letters: LetterSet) -> Vec<Odds> {
        let mut listed: Vec<(Family, f64)> = Vec::new();
        if let Some(Listed { candidates, weights }) = candidates.filter(|_| self.chance < 1.0) {
            let (group, words) = (&candidates.group, candidates.to_vec());
            // Each candidate's chance, as a whole number of very small parts. A tally may add
            // it up 64 times over.
            const PARTS: f64 = (1u64 << 56) as f64;
            let total: u64 = words.iter().map(|&word| weights.of(word)).sum();
            let by_weight = PARTS * (1.0 - self.chance) / total as f64;
            let alike = PARTS * self.chance * self.like_listed / words.len() as f64;
            let parts = |word| ((weights.of(word) as f64 * by_weight + alike) as i64).max(1) as u64;
            Tally::new(group, candidates.blanks).each_family(&words, parts, |family, parts| {
                listed.push((family, parts as f64 / PARTS))
            });
        }
        listed.sort_by_key(|(family, _)| family.letter);
        let families_of = |letter| {
            let start = listed.partition_point(|(family, _)| family.letter < letter);
            listed[start..]
                .iter()
                .take_while(move |(family, _)| family.letter == letter)
                .map(|&(family, share)| (family.positions, share))
        };
        letters.iter().map(|letter| self.odds_of(letter, families_of(letter))).collect()
    }

    /// Blends the `listed` answers to a letter with all those that `letters` allows. Among the
    /// latter, the blanks are taken to be independent, given that the letter hits at all.
    fn odds_of(&self, letter: Letter, listed: impl Iterator<Item = (Positions, f64)>) -> Odds {
        let share = self.chance * (1.0 - self.like_listed);
        let at: Vec<f64> = self
            .letters
            .at
            .iter()
            .skip(letter.index())
            .step_by(self.letters.hit.len())
            .map(|chance| chance.min(1.0))
            .collect();
        let nowhere: f64 = at.iter().map(|chance| 1.0 - chance).product();
        let mut hit = share * self.letters.hit[letter.index()];
        let scale = if nowhere < 1.0 { hit / (1.0 - nowhere) } else { 0.0 };
        // The sum of x log x over every set of blanks but the empty one, in closed form.
        let independent: f64 =
            at.iter().map(|&chance| x_log_x(chance) + x_log_x(1.0 - chance)).sum();
        let mut sum = x_log_x(scale) * (1.0 - nowhere) + scale * (independent - x_log_x(nowhere));
        let mut fills = share * at.iter().sum::<f64>();
        for (positions, chance) in listed {
            let blanks = self.blanks.iter().enumerate().filter(|(_, blank)| **blank);
            let taken = blanks.map(|(place, _)| positions.has(place, self.blanks.len()));
            let modelled = scale
                * taken
                    .zip(&at)
                    .map(|(taken, &at)| if taken { at } else { 1.0 - at })
                    .product::<f64>();
            sum += x_log_x(chance + modelled) - x_log_x(modelled);
            hit += chance;
            fills += chance * f64::from(positions.count());
        }
        let hit = hit.min(1.0);
        Odds { letter, hit, bits: (0.0 - sum - x_log_x(1.0 - hit)).max(0.0), fills, splits: true }
    }

    pub fn guesses(&self, board: &Board, limit: usize) -> Vec<Reading<'static>> {
        /// On a short board the likeliest spellings may all be listed.
        const MOST_TRIED: usize = 2000;
        let words = &self.words;
        let spell = |filling: Vec<Letter>| {
            let mut letters = filling.into_iter().map(|letter| words.alphabet().char(letter));
            board
                .pattern()
                .chars()
                .map(|c| if c == BLANK { letters.next().unwrap_or(c) } else { c })
                .collect::<String>()
        };
        let fillings =
            self.lattice.iter().filter(|_| limit > 0).flat_map(Lattice::fillings).take(MOST_TRIED);
        let spellings = fillings.map(|(filling, chance)| (Cow::from(spell(filling)), chance));
        spellings
            .filter(|(key, _)| words.find(key).is_none() && board.fits(key))
            .take(limit)
            .collect()
    }
}

impl LetterChances {
    /// Each blank on its own holds an unguessed letter, as often as the group's words do.
    fn by_frequency(group: &Group, board: &Board) -> Self {
        let alphabet = &group.script.alphabet;
        let mut one = vec![0.0; alphabet.size()];
        for letter in board.unguessed(alphabet).iter() {
            one[letter.index()] = 1.0 + f64::from(group.frequencies()[letter.index()]);
        }
        let total = one.iter().sum::<f64>().max(1.0);
        one.iter_mut().for_each(|chance| *chance /= total);
        let blanks = board.pattern().matches(BLANK).count();
        let hit = one
            .iter()
            .map(|chance| 1.0 - std::iter::repeat_n(1.0 - chance, blanks).product::<f64>());
        Self { hit: hit.collect(), at: one.repeat(blanks) }
    }

    /// Cuts some ways to fill the blanks to a share of their chances. Returns the share of the
    /// lattice that is left.
    fn exclude(
        &mut self,
        lattice: &Lattice,
        fillings: impl Iterator<Item = (Vec<Letter>, f64)>,
    ) -> f64 {
        let (mut rest, size) = (1.0, self.hit.len());
        for (filling, kept) in fillings {
            let chance = lattice.chance_of(filling.iter().copied()) * (1.0 - kept);
            rest -= chance;
            filling
                .iter()
                .zip(self.at.chunks_exact_mut(size))
                .for_each(|(letter, at)| at[letter.index()] -= chance);
            filling
                .into_iter()
                .collect::<LetterSet>()
                .iter()
                .for_each(|letter| self.hit[letter.index()] -= chance);
        }
        let rest = f64::max(rest, KEPT);
        self.hit
            .iter_mut()
            .chain(&mut self.at)
            .for_each(|chance| *chance = (*chance / rest).clamp(0.0, 1.0));
        rest
    }
}

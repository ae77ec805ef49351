//! A language's own list: wordfreq's words, weighted by how likely people are to pick them, and
//! marked by the package's lexicon. The tokens are sorted by length once, and a length is made into
//! entries only when a board needs it.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::build::Builder;
use super::frequencies::{self, Rarity};
use super::lexicon::{Kind, Lexeme, Lexicon};
use super::store::{Draft, LazyEntries};
use super::tokens::{LONGEST, Tokens, WordShape};
use crate::alphabet::Alphabet;
use crate::index::{Entry, Mark, Script};
use crate::orthography::Orthography;
use crate::shipped::{Bytes, Shipped};
use crate::{Error, Result};

/// Rarer tokens would win few games, and every command would wait for them.
const MOST_TOKENS: usize = 515_000;
/// People pick `the` far less often than they write it: past once in 10⁵, commoner is no likelier.
const COMMONEST_SECRET: Rarity = 500;
/// A token that is this much rarer than in English, which is 50 times, is stray English.
const STRAY_ENGLISH: Rarity = 170;
/// The rarity of a word that wordfreq lacks: a category's member, or one with a hyphen.
const UNCOUNTED: Rarity = 700;
/// In a phrase a word weighs its frequency to this power: phrases favour rarer words than prose does.
const IN_PHRASE_POWER: f64 = 0.8;
/// Where nothing is known of the words, hosts go by their rarity and length.
const RAREST_DEALT: Rarity = 520;
const SHORTEST_DEALT: usize = 3;
const FEWEST_SYLLABLES_DEALT: usize = 2;
/// The letter model learns from about this many of the commonest tokens.
const TOKENS_LEARNT: usize = 60_000;

/// One of wordfreq's files.
pub struct FrequencyFile {
    pub path: String,
    pub content: Bytes,
}

/// What a language's list is made from, besides the package's own data.
pub struct Language {
    pub shape: WordShape,
    /// Words that wordfreq does not count by themselves, such as the French `l'`.
    pub more_words: Vec<(String, Rarity)>,
    pub frequencies: FrequencyFile,
    /// None if the language has other letters than English.
    pub english: Option<FrequencyFile>,
}

/// The tokens of one length, commonest first.
#[derive(Default)]
struct Counted {
    text: Vec<u8>,
    /// Where each token ends in `text`, and its rarity.
    tokens: Vec<(u32, Rarity)>,
}

impl Counted {
    fn push(&mut self, spelling: &[u8], rarity: Rarity) {
        self.text.extend_from_slice(spelling);
        self.tokens.push((self.text.len() as u32, rarity));
    }

    fn iter(&self) -> impl Iterator<Item = (&str, Rarity)> {
        let mut start = 0;
        self.tokens.iter().filter_map(move |&(end, rarity)| {
            let start = std::mem::replace(&mut start, end as usize);
            Some((str::from_utf8(&self.text[start..end as usize]).ok()?, rarity))
        })
    }
}

pub struct LanguageWords {
    tokens: Tokens,
    by_length: Vec<Counted>,
    more_words: Vec<(String, Rarity)>,
    in_english: FxHashMap<SmallVec<[u8; 16]>, Rarity>,
    lexicon: Arc<Lexicon>,
    rarest_learnt: Rarity,
}

impl FrequencyFile {
    fn read(&self, visit: impl FnMut(&[u8], Rarity)) -> Result<()> {
        frequencies::read((*self.content).as_ref(), MOST_TOKENS, visit).ok_or_else(|| {
            let path = self.path.escape_debug();
            Error::WordList(format!("cannot read {path} (it is damaged): reinstall wordfreq"))
        })
    }
}

impl LanguageWords {
    pub fn new(language: Language, orthography: Orthography, shipped: &Shipped) -> Result<Self> {
        let lexicon = shipped.get::<Lexicon>()?;
        let tokens = Tokens::new(language.shape, orthography, &lexicon);
        let mut by_length: Vec<Counted> = (0..=LONGEST).map(|_| Counted::default()).collect();
        let (mut seen, mut rarest_learnt) = (0, 0);
        language.frequencies.read(|token, rarity| {
            seen += 1;
            if seen <= TOKENS_LEARNT {
                rarest_learnt = rarity;
            }
            let (spelling, length) = tokens.spelt(token);
            if let Some(counted) = by_length.get_mut(length) {
                counted.push(&spelling, rarity);
            }
        })?;
        let mut in_english = FxHashMap::default();
        if let Some(english) = language.english {
            english.read(|token, rarity| _ = in_english.insert(token.into(), rarity))?;
        }
        Ok(Self {
            tokens,
            by_length,
            more_words: language.more_words,
            in_english,
            lexicon,
            rarest_learnt,
        })
    }

    pub(super) fn script(&self) -> Result<Script> {
        let orthography = self.tokens.orthography.clone();
        let alphabet = Alphabet::of(self.tokens.played_letters(), |c| orthography.played(c) == c)?;
        Ok(Script { orthography, alphabet })
    }

    /// The tokens of a length that are words of the language, commonest first.
    fn counted(&self, length: usize) -> impl Iterator<Item = (&str, Rarity)> {
        let tokens = self.by_length.get(length).into_iter().flat_map(Counted::iter);
        tokens.filter(|&(spelling, rarity)| {
            let is_commoner = |&english: &Rarity| english + STRAY_ENGLISH <= rarity;
            self.tokens.is_word(spelling)
                && !self.in_english.get(spelling.as_bytes()).is_some_and(is_commoner)
        })
    }

    /// Calls `add` with the entries of a length as they are written, with their weights by `Usage`.
    /// They are in no order, and a few may be of another length.
    fn each_entry(&self, length: usize, mut add: impl FnMut((Entry, [f64; 2]))) {
        let mut lexemes: FxHashMap<&str, Lexeme> =
            self.lexicon.of_length(length).map(|lexeme| (lexeme.spelling, lexeme)).collect();
        let mut weights = WeightsByRarity::default();
        let mut add = |spelling: &str, rarity: Rarity, lexeme: Option<Lexeme>| {
            let categories = lexeme.map_or(String::new(), |it| it.categories.replace(',', "\n"));
            let written = lexeme.map(|it| it.written).filter(|written| !written.is_empty());
            let entry = Entry {
                written: written.unwrap_or(spelling),
                categories: &categories,
                mark: self.mark(spelling, rarity, lexeme),
                ..Entry::default()
            };
            let [as_secret, in_phrase] = weights.of(rarity);
            add((entry, [as_secret * lexeme.map_or(1.0, times_likelier), in_phrase]));
        };
        for (spelling, rarity) in self.counted(length) {
            add(spelling, rarity, lexemes.remove(spelling));
        }
        for (spelling, rarity) in &self.more_words {
            add(spelling, *rarity, lexemes.remove(&**spelling));
        }
        let stands_alone =
            |lexeme: &Lexeme| is_in_category(lexeme) || lexeme.spelling.contains('-');
        let mut uncounted: Vec<_> = lexemes.into_values().filter(stands_alone).collect();
        uncounted.sort_unstable_by_key(|lexeme| lexeme.spelling);
        uncounted.into_iter().for_each(|lexeme| add(lexeme.spelling, UNCOUNTED, Some(lexeme)));
    }

    fn mark(&self, spelling: &str, rarity: Rarity, lexeme: Option<Lexeme>) -> Mark {
        match lexeme.map(|lexeme| lexeme.kind) {
            Some(Kind::Offensive) => Mark::Offensive,
            Some(Kind::Pictured | Kind::Familiar) => Mark::Drawable,
            _ if lexeme.as_ref().is_some_and(is_in_category) => Mark::InCategory,
            _ if self.lexicon.is_empty() && seems_fair(spelling, rarity) => Mark::Drawable,
            _ => Mark::Obscure,
        }
    }
}

impl LazyEntries for LanguageWords {
    fn draft(&self, length: usize) -> Draft {
        let mut builder = Builder::new(self.tokens.orthography.clone(), true);
        // Only a wrong weight or a huge hint is an error, and these entries have neither.
        self.each_entry(length, |entry| _ = builder.add(entry));
        builder.finish_length(length)
    }

    fn surely_has(&self, length: usize) -> bool {
        self.counted(length).next().is_some()
    }

    fn commonest(&self) -> Vec<&str> {
        let is_learnt = |&(_, rarity): &(&str, Rarity)| rarity <= self.rarest_learnt;
        let of_length = |length| self.counted(length).take_while(is_learnt);
        (1..=LONGEST).flat_map(of_length).map(|(word, _)| word).collect()
    }
}

fn is_in_category(lexeme: &Lexeme) -> bool {
    !lexeme.categories.is_empty()
}

fn times_likelier(lexeme: Lexeme) -> f64 {
    match lexeme.kind {
        _ if is_in_category(&lexeme) => 40.0,
        Kind::Pictured => 40.0,
        Kind::Familiar | Kind::BaseForm => 10.0,
        Kind::Offensive | Kind::Other => 1.0,
    }
}

fn seems_fair(spelling: &str, rarity: Rarity) -> bool {
    let is_korean = spelling.starts_with(|c| ('가'..='힣').contains(&c));
    let shortest = if is_korean { FEWEST_SYLLABLES_DEALT } else { SHORTEST_DEALT };
    rarity <= RAREST_DEALT
        && spelling.chars().count() >= shortest
        && spelling.trim_matches('\'') == spelling
}

/// The weights that a rarity gives, by `Usage`. Words come by rarity, so the last one is kept.
#[derive(Default)]
struct WeightsByRarity(Option<(Rarity, [f64; 2])>);

impl WeightsByRarity {
    /// As a secret, a word weighs the root of its frequency. Whole numbers stay exact in sums.
    fn of(&mut self, rarity: Rarity) -> [f64; 2] {
        if let Some((last, weights)) = self.0
            && last == rarity
        {
            return weights;
        }
        let frequency = |rarity: Rarity| libm::pow(10.0, -f64::from(rarity) / 100.0);
        let as_secret = (1e11 * frequency(rarity.max(COMMONEST_SECRET))).sqrt();
        let in_phrase = 1e7 * libm::pow(frequency(rarity), IN_PHRASE_POWER);
        self.0.insert((rarity, [as_secret, in_phrase].map(|weight| weight.round().max(1.0)))).1
    }
}

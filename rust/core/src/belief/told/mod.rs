//! A belief under a clue that says more than the list's weights can carry: it asks for names that
//! the list lacks, or names letters of a secret that is no entry.
//!
//! The ordinary belief and the names are weighed by Bayes' rule. What fits, and so every count,
//! stays that of the ordinary belief.

mod fitting;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use fitting::fitting;

use self::fitting::Fitting;
use super::clue::CLAIM_DOUBT;
use super::interface::{Belief, Reading, Shortlist, SlotSummary};
use super::shortlist::{MAX_READINGS, shortlist};
use crate::alphabet::{Letter, LetterSet};
use crate::board::Board;
use crate::orthography::{BLANK, is_letter};
use crate::partition::{Detail, Odds, Tally, x_log_x};
use crate::wordlist::WordList;

/// How many of a phrase's readings are searched beside the names. Finding more takes long.
const MOST_PHRASE_READINGS: usize = 20;

pub(crate) struct Told {
    ordinary: Box<dyn Belief>,
    words: Arc<WordList>,
    /// The names that fit and are no entry, the likeliest first.
    names: Vec<Name>,
    /// The chance that the secret is none of them.
    rest: f64,
    /// Whether the clue made unlisted words likelier.
    expects_unlisted: bool,
    /// Letters that the clue says the secret holds (true) or lacks, where no weight says so.
    named_letters: Vec<(Letter, bool)>,
}

struct Name {
    key: String,
    chance: f64,
    /// Whether it is a phrase of listed words, and so one of the ordinary readings as well.
    is_reading: bool,
}

impl Told {
    /// `fitting` is None unless the clue asks for a name.
    pub(super) fn new(
        ordinary: Box<dyn Belief>,
        words: Arc<WordList>,
        fitting: Option<Fitting>,
        named_letters: &[(char, bool)],
    ) -> Self {
        let expects_unlisted = fitting.is_some();
        let Fitting { names, others } = fitting.unwrap_or(Fitting { names: vec![], others: 1.0 });
        let total = others + names.iter().map(|(_, chance)| chance).sum::<f64>();
        let name = |(key, chance): (String, f64)| {
            let mut parts = key.split(|c| !is_letter(c) && c != '\'').filter(|w| !w.is_empty());
            let is_reading = ordinary.count() > 0 && parts.all(|word| words.find(word).is_some());
            Name { key, chance: chance / total, is_reading }
        };
        let mut names: Vec<Name> = names.into_iter().map(name).collect();
        names.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        let rest = if names.is_empty() { 1.0 } else { others / total };
        let in_alphabet = |&(c, is_held)| Some((words.alphabet().letter(c)?, is_held));
        let named_letters = named_letters.iter().filter_map(in_alphabet).collect();
        Self { ordinary, words, names, rest, expects_unlisted, named_letters }
    }

    /// The names that are no reading, with their chances.
    pub fn unlisted_names(&self) -> impl Iterator<Item = (&str, f64)> {
        self.names.iter().filter(|name| !name.is_reading).map(|name| (&*name.key, name.chance))
    }

    /// Where the clue asks for a name: the chance that the secret is neither listed nor a known one.
    pub fn unknown_chance(&self) -> f64 {
        if self.expects_unlisted { self.rest * self.ordinary.unlisted() } else { 0.0 }
    }

    /// The first ordinary readings together with some names, the likeliest first.
    fn merged<'a>(
        &'a self,
        readings: Vec<Reading<'a>>,
        names: impl Iterator<Item = &'a Name>,
    ) -> Vec<Reading<'a>> {
        let mut chances: BTreeMap<_, f64> =
            readings.into_iter().map(|(text, chance)| (text, self.rest * chance)).collect();
        names.for_each(|name| *chances.entry((&*name.key).into()).or_default() += name.chance);
        let mut merged: Vec<Reading> = chances.into_iter().collect();
        merged.sort_by(|one, other| other.1.total_cmp(&one.1));
        merged
    }

    fn shortlist_of<'a>(
        &self,
        readings: impl Iterator<Item = (&'a str, f64)>,
    ) -> Option<Shortlist<'static>> {
        let filling = |(text, chance): (&str, f64)| {
            let places =
                self.board().pattern().chars().zip(self.words.orthography().key_chars(text));
            (places.filter(|&(shown, _)| shown == BLANK).map(|(_, c)| c).collect(), chance)
        };
        let fillings: Vec<(String, f64)> = readings.filter(|r| r.1 > 0.0).map(filling).collect();
        let doubt = 1.0 - fillings.iter().map(|(_, chance)| chance).sum::<f64>();
        shortlist(&self.words, fillings, doubt.max(0.0))
    }

    /// The odds of the letters that some name holds, if the secret is one of the names.
    fn odds_among_names(&self, letters: LetterSet) -> Vec<Odds> {
        let names = self.shortlist_of(self.names.iter().map(|name| (&*name.key, name.chance)));
        names.map_or_else(Vec::new, |Shortlist { candidates, weights, .. }| {
            let mut tally = Tally::new(&candidates.group, candidates.blanks);
            tally.odds(&candidates.to_vec(), &weights, letters).collect()
        })
    }

    /// A letter's ordinary odds, moved to where the clue says that it is held or lacked.
    fn as_told(&self, odds: Odds) -> Odds {
        let told = self.named_letters.iter().find(|(letter, _)| *letter == odds.letter);
        let Some(&(_, is_held)) = told.filter(|_| 0.0 < odds.hit && odds.hit < 1.0) else {
            return odds;
        };
        let hit = CLAIM_DOUBT * odds.hit + (1.0 - CLAIM_DOUBT) * f64::from(is_held);
        let bits = bits_of_hit(hit) + bits_of_places(odds) * hit / odds.hit;
        Odds { hit, bits, fills: odds.fills * hit / odds.hit, ..odds }
    }
}

/// The information in whether a letter hits.
fn bits_of_hit(hit: f64) -> f64 {
    0.0 - x_log_x(hit) - x_log_x(1.0 - hit)
}

/// The rest of an answer's information, which is in where the letter stands.
fn bits_of_places(odds: Odds) -> f64 {
    (odds.bits - bits_of_hit(odds.hit)).max(0.0)
}

/// The odds if the secret follows `one` with the chance `share`, and otherwise `other`. The bits
/// leave out what a letter's places tell of which it follows, so they may be up to one too few.
fn mixed(one: Odds, share: f64, other: Odds) -> Odds {
    let mix = |figure: fn(Odds) -> f64| share * figure(one) + (1.0 - share) * figure(other);
    let hit = mix(|odds| odds.hit).min(1.0);
    Odds {
        letter: one.letter,
        hit,
        bits: bits_of_hit(hit) + mix(bits_of_places),
        fills: mix(|odds| odds.fills),
        splits: one.splits || other.splits || one.hit != other.hit,
    }
}

impl Belief for Told {
    fn board(&self) -> &Board {
        self.ordinary.board()
    }

    fn odds(&self, letters: LetterSet, _: Detail) -> Vec<Odds> {
        let ordinary =
            self.ordinary.odds(letters, Detail::All).into_iter().map(|o| self.as_told(o));
        if self.names.is_empty() {
            return ordinary.collect();
        }
        let among_names = self.odds_among_names(letters);
        let mix = |odds: Odds| {
            let named = among_names.iter().find(|named| named.letter == odds.letter);
            mixed(odds, self.rest, named.copied().unwrap_or(Odds::hopeless(odds.letter)))
        };
        ordinary.map(mix).collect()
    }

    fn certain(&self, letters: LetterSet) -> LetterSet {
        self.ordinary.certain(letters)
    }

    fn count(&self) -> u128 {
        self.ordinary.count()
    }

    fn offensive(&self) -> u128 {
        self.ordinary.offensive()
    }

    fn unlisted(&self) -> f64 {
        let of_names: f64 = self.unlisted_names().map(|(_, chance)| chance).sum();
        (self.rest * self.ordinary.unlisted() + of_names).min(1.0)
    }

    fn no_name(&self) -> f64 {
        self.rest
    }

    fn is_settled(&self, doubt: f64) -> bool {
        let is_one_name = self.names.first().is_some_and(|name| 1.0 - name.chance <= doubt);
        is_one_name || (self.count() == 1 && self.unlisted() <= doubt)
    }

    fn readings(&self, limit: usize, offensive: bool) -> Vec<Reading<'_>> {
        let mut readings = self.ordinary.readings(limit, offensive);
        if self.names.iter().any(|name| name.is_reading) {
            readings = self.merged(readings, self.names.iter().filter(|name| name.is_reading));
            readings.truncate(limit.min(MAX_READINGS));
        } else {
            readings.iter_mut().for_each(|(_, chance)| *chance *= self.rest);
        }
        readings
    }

    fn guesses(&self, limit: usize, offensive: bool) -> Vec<String> {
        let mut guesses: Vec<String> =
            self.unlisted_names().take(limit).map(|(name, _)| name.to_owned()).collect();
        let spellings = self.ordinary.guesses(limit - guesses.len(), offensive).into_iter();
        guesses.extend(spellings.filter(|guess| self.names.iter().all(|name| name.key != *guess)));
        guesses
    }

    fn slots(&self, limit: usize, offensive: bool) -> Vec<SlotSummary> {
        self.ordinary.slots(limit, offensive)
    }

    fn shortlist(&self) -> Option<Shortlist<'_>> {
        if self.names.is_empty() {
            // A search of a phrase's readings would not heed the letters that the clue names.
            let heeds_clue = self.named_letters.is_empty() || self.last_life().is_none();
            return heeds_clue.then(|| self.ordinary.shortlist()).flatten();
        }
        let most = if self.last_life().is_some() { MOST_PHRASE_READINGS } else { MAX_READINGS };
        let likeliest = self.merged(self.ordinary.readings(most, true), self.names.iter());
        self.shortlist_of(likeliest.iter().map(|(text, chance)| (&**text, *chance)))
    }

    fn last_life(&self) -> Option<f64> {
        self.ordinary.last_life()
    }
}

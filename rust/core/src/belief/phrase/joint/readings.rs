//! The likeliest readings of an English phrase, and the likeliest words of each slot.

use std::borrow::Cow;

use super::posterior::Joint;
use crate::belief::interface::{Reading, Shortlist, SlotSummary};
use crate::belief::phrase::counting::Run;
use crate::belief::phrase::ranking::{Pick, Ranking};
use crate::belief::shortlist::{MAX_READINGS, shortlist};

/// How many readings may be passed over as offensive or struck before the list of them is cut short.
const MOST_PASSED: usize = 5000;
/// The most words that all slots together offer. With dozens of slots, the first readings use only
/// the first few words of each.
const MOST_CHOICES: usize = 12_000;
/// From this chance on, a word's unlisted spellings are worth showing.
const WORTH_GUESSING: f64 = 0.25;
/// A search takes no more readings than this, and none of less chance.
const MOST_SEARCHED: usize = 200;
const LEAST_SEARCHED: f64 = 1e-4;
/// The most that the other readings may have together.
const MOST_UNSEARCHED: f64 = 0.1;
/// A letter with this chance to hit is played without a search.
const LIKELY_HIT: f64 = 0.7;

impl Joint {
    /// At most `limit` of a slot's choices that are `wanted`, likeliest first.
    fn likeliest(&self, at: usize, limit: usize, wanted: impl Fn(u32) -> bool) -> Vec<u32> {
        if limit == 0 {
            return Vec::new();
        }
        let chances = &self.chances[at][..self.slots[at].len() as usize];
        let order = |&a: &u32, &b: &u32| {
            chances[b as usize].total_cmp(&chances[a as usize]).then(a.cmp(&b))
        };
        // Most choices are less likely than `limit` earlier ones, and need no closer look.
        let (mut choices, mut to_beat) = (Vec::new(), f64::NEG_INFINITY);
        for (choice, &chance) in (0..).zip(chances) {
            if chance > to_beat && wanted(choice) {
                choices.push(choice);
            }
            if choices.len() / 2 > limit {
                let (_, &mut first_left_out, _) = choices.select_nth_unstable_by(limit, order);
                to_beat = chances[first_left_out as usize];
                choices.truncate(limit);
            }
        }
        choices.sort_unstable_by(order);
        choices.truncate(limit);
        choices
    }

    /// Tells whether a choice offends on its own, or with the finished words beside it.
    fn offence_test(&self, at: usize) -> impl Fn(u32) -> bool {
        let completion = |run: &Run| {
            let choice = *run.choices.get(at.checked_sub(run.start)?)?;
            let mut slots = run.start..run.start + run.choices.len();
            slots
                .all(|other| other == at || self.slots[other].board.is_complete())
                .then_some(choice)
        };
        let completions: Vec<u32> = self.offensive_runs().iter().filter_map(completion).collect();
        move |choice| self.slots[at].is_offensive(choice) || completions.contains(&choice)
    }

    /// The readings that each slot's `choices` make, among them the known phrases that are `wanted`,
    /// likeliest first.
    fn ranked(
        &self,
        choices: Vec<Vec<u32>>,
        wanted: impl Fn(&[u32]) -> bool,
    ) -> impl Iterator<Item = (Vec<u32>, f64)> {
        let whole = |(reading, more): (&Vec<u32>, &f64)| {
            (reading.clone(), self.trellis.score(reading) * self.scale + more)
        };
        let mut known: Vec<_> =
            self.known.iter().filter(|(reading, _)| wanted(reading)).map(whole).collect();
        known.sort_by(|a, b| b.1.total_cmp(&a.1));
        let picks =
            |choices: &Vec<u32>| choices.iter().map(|&node| Pick { node, share: 1.0 }).collect();
        let ranking = Ranking::new(&self.trellis, choices.iter().map(picks).collect());
        let others = ranking
            .map(move |(picks, score)| {
                let reading =
                    picks.iter().zip(&choices).map(|(&pick, choices)| choices[pick as usize]);
                (reading.collect(), score * self.scale)
            })
            .filter(|(reading, _)| {
                !self.known.contains_key(reading) && !self.denied.contains_key(reading)
            });
        let (mut known, mut others) = (known.into_iter().peekable(), others.peekable());
        std::iter::from_fn(move || {
            let rival = others.peek().map_or(0.0, |(_, chance)| *chance);
            known.next_if(|(_, chance)| *chance >= rival).or_else(|| others.next())
        })
    }

    /// The board with a word in each unfinished slot; none if that was denied.
    fn spelt<'a>(&self, words: impl DoubleEndedIterator<Item = &'a str>) -> Option<String> {
        let mut text = self.board.pattern().to_owned();
        for (slot, word) in self.slots.iter().rev().zip(words.rev()) {
            if !slot.board.is_complete() {
                text.replace_range(slot.range.clone(), word);
            }
        }
        let key = self.words.orthography().key_of(&text);
        (!self.board.is_denied(&key) && !self.board.strikes(&key)).then_some(text)
    }

    fn listed_choices(&self, at: usize, limit: usize, offensive: bool) -> Vec<u32> {
        let is_hidden = self.offence_test(at);
        self.likeliest(at, limit, |choice| {
            self.slots[at].is_listed(choice) && (offensive || !is_hidden(choice))
        })
    }

    /// Whatever the limit, each slot offers the same words, so that a short list is the start of a longer one.
    pub fn listed_readings(&self, limit: usize, offensive: bool) -> Vec<Reading<'static>> {
        let limit = limit.min(MAX_READINGS);
        if limit == 0 {
            return Vec::new();
        }
        let open = self.slots.iter().filter(|slot| !slot.board.is_complete()).count();
        let each = MAX_READINGS.min(MOST_CHOICES / open.max(1));
        let choices = (0..self.slots.len()).map(|at| self.listed_choices(at, each, offensive));
        let is_shown = |reading: &[u32]| offensive || !self.offends(reading);
        let spelt = |(reading, chance): (Vec<u32>, f64)| {
            let words =
                self.slots.iter().zip(&reading).map(|(slot, &choice)| slot.spelling(choice));
            Some((self.spelt(words)?.into(), chance.min(1.0)))
        };
        let ranked = self.ranked(choices.collect(), is_shown).take(limit + MOST_PASSED);
        ranked.filter(|(reading, _)| is_shown(reading)).filter_map(spelt).take(limit).collect()
    }

    /// A slot's likeliest unlisted words: those that the model has heard, and the letter model's.
    fn unlisted_words(
        &self,
        at: usize,
        limit: usize,
        offensive: bool,
    ) -> Vec<(Pick, Cow<'_, str>)> {
        let (slot, chances) = (&self.slots[at], &self.chances[at]);
        let is_hidden = self.offence_test(at);
        let heard = self.likeliest(at, limit, |choice| {
            !slot.is_listed(choice) && (offensive || !is_hidden(choice))
        });
        let heard =
            heard.into_iter().map(|node| (Pick { node, share: 1.0 }, slot.spelling(node).into()));
        let spelt =
            slot.alone.spellings(limit).into_iter().filter(|(key, _)| slot.find(key).is_none());
        let mut words: Vec<_> = heard
            .chain(spelt.map(|(key, share)| (Pick { node: slot.len(), share }, key)))
            .collect();
        let chance = |pick: &Pick| chances[pick.node as usize] * pick.share;
        words.sort_by(|a, b| chance(&b.0).total_cmp(&chance(&a.0)));
        words.truncate(limit);
        words
    }

    fn doubt(&self, at: usize) -> f64 {
        self.slots[at].unlisted_among(&self.chances[at]).min(1.0)
    }

    /// The likeliest readings with an unlisted word in the slot that is most in doubt.
    pub fn unlisted_readings(&self, limit: usize, offensive: bool) -> Vec<String> {
        let (limit, slots) = (limit.min(MAX_READINGS), 0..self.slots.len());
        let most = slots.clone().map(|at| self.doubt(at)).fold(WORTH_GUESSING, f64::max);
        let is_guessed = |at| self.doubt(at) >= most.min(0.5);
        if !slots.clone().any(is_guessed) {
            return Vec::new();
        }
        let (enough, is_listed) = (limit + self.board.denied_count(), |at| !is_guessed(at));
        let words_of = |at: usize| match is_listed(at) {
            true => {
                let word = |node| (Pick { node, share: 1.0 }, self.slots[at].spelling(node).into());
                self.listed_choices(at, enough, offensive).into_iter().map(word).unzip()
            }
            false => self.unlisted_words(at, enough, offensive).into_iter().unzip(),
        };
        let (picks, words): (Vec<Vec<Pick>>, Vec<Vec<Cow<str>>>) = slots.map(words_of).unzip();
        let is_shown = |chosen: &Vec<u32>| {
            let reading: Vec<u32> =
                chosen.iter().zip(&picks).map(|(&pick, all)| all[pick as usize].node).collect();
            !self.known.contains_key(&reading) && (offensive || !self.offends(&reading))
        };
        let spelt = |chosen: Vec<u32>| {
            self.spelt(chosen.iter().zip(&words).map(|(&pick, all)| &*all[pick as usize]))
        };
        let ranked = Ranking::new(&self.trellis, picks.clone()).map(|(chosen, _)| chosen);
        ranked.take(limit + MOST_PASSED).filter(is_shown).filter_map(spelt).take(limit).collect()
    }

    pub fn summary(&self, at: usize, limit: usize, offensive: bool) -> SlotSummary {
        let slot = &self.slots[at];
        let (words, doubt) = (self.listed_choices(at, limit, offensive), self.doubt(at));
        let guesses = if doubt >= LEAST_SEARCHED {
            self.unlisted_words(at, limit, offensive)
        } else {
            Vec::new()
        };
        SlotSummary {
            pattern: slot.board.pattern().to_owned(),
            count: slot.listed_count(),
            words: words.into_iter().map(|choice| slot.spelling(choice).to_owned()).collect(),
            guesses: guesses.into_iter().map(|(_, word)| word.into()).collect(),
            unlisted: doubt,
        }
    }

    /// The likely readings as words for the search, each made of what it puts in the blanks.
    /// None while some letter is a likely hit: playing it tells more than a search would gain.
    pub fn likely_shortlist(&self) -> Option<Shortlist<'_>> {
        if self.letter_odds().iter().any(|odds| odds.hit >= LIKELY_HIT) {
            return None;
        }
        let is_likely =
            |at: usize, choice: u32| self.chances[at][choice as usize] >= LEAST_SEARCHED;
        let choices = (0..self.slots.len())
            .map(|at| self.likeliest(at, MOST_SEARCHED, |choice| is_likely(at, choice)));
        let is_wanted =
            |reading: &[u32]| reading.iter().enumerate().all(|(at, &choice)| is_likely(at, choice));
        let alphabet = self.words.alphabet();
        let filling = |(reading, chance): (Vec<u32>, f64)| {
            let letters =
                self.slots.iter().zip(reading).flat_map(|(slot, choice)| slot.filling(choice));
            // Whole millionths leave the search room to count misses as well as lost games.
            (letters.map(|letter| alphabet.char(letter)).collect(), (chance * 1e6).round())
        };
        let ranked = self.ranked(choices.collect(), is_wanted).take(MOST_SEARCHED);
        let likely: Vec<_> = ranked.take_while(|(_, chance)| *chance >= LEAST_SEARCHED).collect();
        let doubt = 1.0 - likely.iter().map(|(_, chance)| chance).sum::<f64>();
        if doubt > MOST_UNSEARCHED {
            return None;
        }
        shortlist(&self.words, likely.into_iter().map(filling).collect(), doubt)
    }
}

//! Lists made from a list. Each keeps all that its source knows of an entry.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::build::{category_names, check_weight, least_beside};
use super::store::{Draft, Store};
use super::{Builder, Report, Weighed, WordList};
use crate::error::quoted;
use crate::index::{Entry, Mark};
use crate::orthography::{MAX_LENGTH, Orthography};
use crate::random::scramble;
use crate::weights::{Column, Usage};
use crate::{Error, Result};

const USAGES: [Usage; 2] = [Usage::Secret, Usage::InPhrase];

/// Which entries to keep. Each part that is given narrows it.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub lengths: Option<Vec<usize>>,
    pub category: Option<String>,
    /// Those that a host may draw, or those that it may not.
    pub familiar: Option<bool>,
    /// An even sample of this size from the rest, and its seed.
    pub sample: Option<(usize, u64)>,
}

impl Selection {
    fn keeps<'a>(&self, (mut entry, weights): Weighed<'a>) -> Option<Weighed<'a>> {
        if let Some(category) = &self.category {
            // It is there as a member of this category, whatever else it belongs to.
            entry.categories = entry.categories().find(|name| name == category)?;
            if entry.mark == Mark::InCategory {
                entry.mark = Mark::Drawable;
            }
        }
        self.familiar.is_none_or(|wanted| entry.is_drawable() == wanted).then_some((entry, weights))
    }
}

impl WordList {
    /// The same store under other weights.
    fn weighing(&self, weighting: impl Fn(usize, Usage) -> Column + Send + Sync + 'static) -> Self {
        Self {
            weighting: Some(Arc::new(weighting)),
            ..Self::new(self.store.clone(), true, self.general)
        }
    }

    /// The same entries, all equally likely.
    #[must_use]
    pub fn uniform(&self) -> Self {
        Self { weighted: false, ..self.weighing(|_, _| Column::default()) }
    }

    /// Each weight times a positive factor. `factors` is given this list, and is asked for one
    /// length's, by place in the bucket, when they are first needed. It may give none for no change.
    pub fn scaled(
        self: &Arc<Self>,
        factors: impl Fn(&Self, usize, Usage) -> Vec<f64> + Send + Sync + 'static,
    ) -> Self {
        let source = self.clone();
        self.weighing(move |length, usage| {
            let (column, mut weights) =
                (source.column(length, usage), factors(&source, length, usage));
            for (place, weight) in weights.iter_mut().enumerate() {
                *weight = (*weight * column.get(place)).clamp(f64::MIN_POSITIVE, 1e300);
            }
            if weights.is_empty() { column.clone() } else { weights.into() }
        })
    }

    /// With new weights for some listed words. In a phrase a word gains or loses in proportion.
    pub fn reweighted<'a>(&self, changes: impl Iterator<Item = (&'a str, f64)>) -> Result<Self> {
        let mut changed = BTreeMap::<usize, [Vec<f64>; 2]>::new();
        let mut zeros = Vec::new();
        let mut set = |(length, place): (usize, usize), weight: f64| {
            let copy = |usage| {
                let column = self.column(length, usage);
                (0..self.bucket(length).len()).map(|place| column.get(place)).collect()
            };
            let [secret, running] = changed.entry(length).or_insert_with(|| USAGES.map(copy));
            running[place] = (running[place] / secret[place] * weight).max(f64::from_bits(1));
            secret[place] = weight;
        };
        let mut lightest = f64::MAX;
        for (word, weight) in changes {
            check_weight(word, weight)?;
            let found = self.listed(word)?;
            if weight > 0.0 {
                set(found, weight);
                lightest = lightest.min(weight);
            } else {
                zeros.push(found);
            }
        }
        if !zeros.is_empty() {
            let lightest =
                self.weighed(None).map(|(_, [weight, _])| weight).fold(lightest, f64::min);
            zeros.into_iter().for_each(|found| set(found, least_beside(lightest)));
        }
        // Every length is settled now, so that a long chain of weightings holds on to none before it.
        let mut columns: BTreeMap<usize, [Column; 2]> = changed
            .into_iter()
            .map(|(length, columns)| (length, columns.map(Column::from)))
            .collect();
        for length in self.lengths().into_iter().filter(|_| self.weighting.is_some()) {
            columns
                .entry(length)
                .or_insert_with(|| USAGES.map(|usage| self.column(length, usage).clone()));
        }
        let store = self.store.clone();
        Ok(self.weighing(move |length, usage| {
            columns.get(&length).unwrap_or_else(|| &store.length(length).columns)[usage as usize]
                .clone()
        }))
    }

    /// Some of the entries, as a list of its own, in which the secret is taken to be.
    #[must_use]
    pub fn select(&self, selection: &Selection) -> Self {
        let kept = |length: usize| {
            let is_wanted =
                selection.lengths.as_ref().is_none_or(|wanted| wanted.contains(&length));
            self.weighed(Some(if is_wanted { length } else { 0 }))
                .filter_map(|entry| selection.keeps(entry))
        };
        let size = || (0..=MAX_LENGTH).map(|length| kept(length).count() as u64).sum::<u64>();
        let mut sample = selection.sample.map(|(places, seed)| (places as u64, size(), seed));
        // Each entry in turn is taken with the chance (places left) / (entries left).
        let mut is_taken = || {
            let Some((places, left, seed)) = &mut sample else { return true };
            let taken = scramble(scramble(*seed) ^ *left) % *left < *places;
            *places -= u64::from(taken);
            *left -= 1;
            taken
        };
        let drafts =
            (0..=MAX_LENGTH).map(|length| kept(length).filter(|_| is_taken()).collect::<Draft>());
        let store = Store::new(self.store.script.clone(), drafts.collect(), None);
        Self::new(Arc::new(store), self.weighted, false)
    }

    /// With new hints and categories for some listed words.
    pub fn annotated(
        &self,
        hints: &[(String, String)],
        categories: &[(String, String)],
    ) -> Result<Self> {
        let by_place = |notes: &[(String, String)], tidy: fn(&str) -> Cow<str>| {
            let placed =
                |(word, note): &(String, String)| Ok((self.listed(word)?, tidy(note).into_owned()));
            notes.iter().map(placed).collect::<Result<BTreeMap<_, _>>>()
        };
        let (hints, categories) =
            (by_place(hints, |hint| hint.trim().into())?, by_place(categories, category_names)?);
        let draft = |length| {
            let entries =
                self.weighed(Some(length)).enumerate().map(|(place, (mut entry, weights))| {
                    entry.hint = hints.get(&(length, place)).map_or(entry.hint, String::as_str);
                    entry.categories =
                        categories.get(&(length, place)).map_or(entry.categories, String::as_str);
                    (entry, weights)
                });
            entries.collect::<Draft>()
        };
        let store =
            Store::new(self.store.script.clone(), (0..=MAX_LENGTH).map(draft).collect(), None);
        Ok(Self::new(Arc::new(store), self.weighted, self.general))
    }

    fn listed(&self, word: &str) -> Result<(usize, usize)> {
        self.locate(word)
            .ok_or_else(|| Error::WordList(format!("{} is not in the list", quoted(word))))
    }

    /// The same entries under other letter rules.
    pub fn respelt(&self, orthography: Orthography) -> Result<(Self, Report)> {
        self.rebuilder(orthography, self.weighted, self.weighed(None))?.finish()
    }

    /// With the entries of a list of the same letter rules. A word that both have keeps its mark, takes
    /// what else it lacks, and weighs as in `more` if that has weights.
    ///
    /// If it has none, an added word weighs what a secret of its length weighs on average, since it
    /// was added to be found. A word that is listed already weighs no less than before.
    pub fn extended(&self, more: &Self) -> Result<(Self, Report)> {
        let typical: Vec<Option<[f64; 2]>> = (0..=MAX_LENGTH)
            .map(|length| more.store.held().contains(&length).then(|| self.typical(length)))
            .collect();
        let weights_of = |(length, place): (usize, usize), before: [f64; 2]| match typical[length] {
            Some(typical) if !more.weighted => {
                [0, 1].map(|usage| typical[usage].max(before[usage]))
            }
            _ => USAGES.map(|usage| more.column(length, usage).get(place)),
        };
        let mut builder =
            self.rebuilder(self.orthography().clone(), self.weighted || more.weighted, [])?;
        for (entry, weights) in self.weighed(None) {
            let Some(twin) = more.locate(entry.spelling) else {
                builder.add((written(entry), weights))?;
                continue;
            };
            // The two are merged as duplicates are, and their weights add up.
            builder.add((written(entry), weights_of(twin, weights)))?;
            let added = Entry { mark: Mark::Obscure, ..more.bucket(twin.0).entry(twin.1) };
            builder.add((written(added), [0.0; 2]))?;
        }
        for length in more.lengths() {
            for (place, entry) in more.bucket(length).entries().enumerate() {
                if self.locate(entry.spelling).is_none() {
                    builder.add((written(entry), weights_of((length, place), [0.0; 2])))?;
                }
            }
        }
        builder.finish()
    }

    /// The mean weight of a word of some length that is drawn by weight; for a length that the list
    /// lacks, of any word.
    fn typical(&self, length: usize) -> [f64; 2] {
        let entries =
            || self.weighed(Some(length).filter(|&length| self.store.held().contains(&length)));
        let total: f64 = entries().map(|(_, [weight, _])| weight).sum();
        let mean =
            |usage: usize| entries().map(|(_, both)| both[0] / total * both[usage]).sum::<f64>();
        // Whole, where the list's weights may be, so that they stay exact.
        [0, 1].map(mean).map(|mean| if mean > 0.999 { mean.round() } else { mean })
    }

    fn rebuilder<'a>(
        &self,
        orthography: Orthography,
        weighted: bool,
        entries: impl IntoIterator<Item = Weighed<'a>>,
    ) -> Result<Builder> {
        let mut builder = Builder::new(orthography, weighted).general(self.general);
        entries
            .into_iter()
            .try_for_each(|(entry, weights)| builder.add((written(entry), weights)))?;
        Ok(builder)
    }
}

/// An entry as a builder takes it.
fn written(entry: Entry) -> Entry {
    Entry { written: entry.as_written(), ..entry }
}

//! From the text of a clue to its parts.

use std::sync::Arc;

use super::account::{Account, SubjectUse};
use super::claims::{self, Claims};
use super::dictionary::Dictionary;
use super::glossary::Glossary;
use super::interpretation::Interpretation;
use super::matching::Matcher;
use super::meanings::Meanings;
use super::names::{self, NameFile, Names};
use super::typos;
use super::wording::{Wording, head_of};
use crate::Result;
use crate::orthography::is_a_to_z;
use crate::shipped::Shipped;
use crate::wordlist::WordList;

/// A user's list is taken for English if this share of its words is. Other languages share a few.
const LEAST_ENGLISH_SHARE: f64 = 0.3;
/// How many entries of each length that is judged by.
const SAMPLE_SIZE: usize = 50;

pub struct Reading {
    pub interpretation: Option<Arc<Interpretation>>,
    pub names: Option<Arc<Names>>,
    pub claims: Claims,
    /// Of all but the claims that were read.
    pub account: Account,
}

impl Reading {
    pub fn new(text: &str, list: &WordList, shipped: &Shipped) -> Result<Self> {
        let (glossary, name_file) = (Glossary::new(shipped)?, shipped.get::<NameFile>()?);
        let meanings = glossary.meanings.clone();
        // Typos, sounds, grammar and unlisted names are all known of English alone.
        let is_english = shipped.is_english() && is_english(list, &meanings);
        let parts = claims::take_apart(text, list, is_english, shipped)?;
        let mut subject = Wording::in_language(&parts.subject, &glossary);
        if is_english {
            subject = subject.respelt(&meanings, |word| meant(word, list, &name_file, &glossary));
        }
        let whole = Wording::in_language(text, &glossary);
        let interpretation =
            Interpretation::new(subject.clone(), whole, list, glossary).map(Arc::new);

        let dictionary = shipped.get::<Dictionary>()?;
        let names = names::request(&subject, &name_file, &meanings, &dictionary)
            .map(|request| Arc::new(Names::new(name_file, request, interpretation.clone())))
            .filter(
                |names| if list.is_general() { is_english } else { names.has_members_in(list) },
            );

        let used = SubjectUse {
            kind: names.as_ref().map(|names| (names.label(), &*names.request.words)),
            has_meaning: interpretation.as_ref().is_some_and(|found| found.has_meaning),
            matches_notes: interpretation.as_ref().is_some_and(|found| found.matches_notes),
        };
        let mut account = Account::of_subject(&subject, &used, &meanings);
        account.not_understood.extend(parts.unread);
        Ok(Self { interpretation, names, claims: parts.claims, account })
    }
}

fn is_english(list: &WordList, meanings: &Meanings) -> bool {
    if list.is_general() {
        return true;
    }
    let (mut english, mut all) = (0.0, 0.0);
    for bucket in list.buckets() {
        // Each entry of the sample stands for `step` of its length.
        let step = 1 + bucket.len() / SAMPLE_SIZE;
        for spelling in (0..bucket.len()).step_by(step).map(|place| bucket.spelling(place)) {
            let has_meaning = spelling.split([' ', '-']).all(|w| head_of(w, meanings).is_some());
            english += step as f64 * f64::from(has_meaning);
            all += step as f64;
        }
    }
    english >= LEAST_ENGLISH_SHARE * all
}

/// The word that was meant by one that is not English. None where it may be meant as it stands.
fn meant(word: &str, list: &WordList, names: &NameFile, glossary: &Glossary) -> Option<String> {
    let meanings = &*glossary.meanings;
    let is_asking = || names::asking_words(names).any(|asking| asking.eq_ignore_ascii_case(word));
    let is_noted = || {
        let clue = Wording::new(word, meanings);
        Matcher { glossary, clue: &clue, whole: &clue, subject: None }.matches_notes_of(list)
    };
    if !is_a_to_z(word) || is_asking() || list.find(word).is_some() || is_noted() {
        return None;
    }
    let titles = names::asking_words(names).filter(|asking| asking.starts_with(char::is_uppercase));
    let mut titles = titles.map(str::to_lowercase);
    let title = || titles.find(|title| typos::slips(word.as_bytes(), title.as_bytes()) == Some(1));
    typos::meant(word, meanings).or_else(title)
}

//! The quick scan and its short cuts, against a twin that writes out every edit of every word.

use std::sync::Arc;

use proptest::prelude::*;

use super::word::WordOnBoard;
use super::{Kind, is_loose, likely_mistakes, rates};
use crate::belief::Prior;
use crate::board::{Board, Notes};
use crate::orthography::Orthography;
use crate::shipped::Shipped;
use crate::tests::{entries, list_of, seeded};
use crate::weights::Usage;

const VOWELS: &str = "aeiou";
const UNKNOWN: f64 = 0.05;

/// Every misspelling of a word, with its share of the slips. A `_` is a blank too many.
fn misspellings(word: &str) -> Vec<(String, f64)> {
    let (length, bytes) = (word.len() as f64, word.as_bytes());
    let vowels_held = word.matches(|c| VOWELS.contains(c)).count() as f64;
    let mut all = Vec::new();
    for at in 0..=word.len() {
        let mut note = |put: &str, taken: usize, share: f64| {
            let rarity = if at == 0 { rates::AT_FIRST_LETTER } else { 1.0 };
            all.push((format!("{}{put}{}", &word[..at], &word[at + taken..]), share * rarity));
        };
        note("_", 0, rates::EXTRA_BLANK / (length + 1.0));
        for letter in ('a'..='z').map(String::from) {
            let is_vowel = VOWELS.contains(&letter);
            note(&letter, 0, rates::ADDED / (length + 1.0) / 26.0);
            if is_vowel {
                note(&letter, 0, rates::VOWEL_ADDED / (length + 1.0) / 5.0);
            }
            if word[..at].ends_with(&letter) {
                note(&letter, 0, rates::DOUBLED / length);
            }
            if at < word.len() && !word[at..].starts_with(&letter) {
                note(&letter, 1, rates::CHANGED / length / 25.0);
                if is_vowel && VOWELS.contains(&word[at..=at]) {
                    note(&letter, 1, rates::VOWEL_CHANGED / vowels_held / 4.0);
                }
            }
        }
        if at < word.len() {
            let is_double = at > 0 && bytes[at - 1] == bytes[at];
            note("", 1, rates::DROPPED / length + f64::from(is_double) * rates::UNDOUBLED);
        }
        if at + 1 < word.len() && bytes[at] != bytes[at + 1] {
            let swapped = String::from_iter(word[at..at + 2].chars().rev());
            note(&swapped, 2, rates::SWAPPED / (length - 1.0));
        }
    }
    all
}

fn misspelt_odds(board: &Board, word: &str) -> f64 {
    // No board here has a guess at `z`, so it fits just where a blank too many does.
    let fitting =
        misspellings(word).into_iter().filter(|(it, _)| board.fits(&it.replace('_', "z")));
    rates::MISSPELT * fitting.map(|(_, share)| share).sum::<f64>()
}

fn answer_odds(board: &Board, word: &str) -> f64 {
    let places = |text: &str, letter| -> Vec<usize> {
        text.match_indices(letter).map(|(place, _)| place).collect()
    };
    let mut wrong: Vec<char> = board.guessed().collect();
    wrong.sort_unstable();
    wrong.dedup();
    wrong.retain(|&letter| places(word, letter) != places(board.pattern(), letter));
    let (&[letter], true) = (&wrong[..], word.len() == board.length()) else { return 0.0 };
    let (told, right) = (places(board.pattern(), letter), places(word, letter));
    let hidden: Vec<_> = right.iter().filter(|place| !told.contains(place)).collect();
    let misplaced: Vec<_> = told.iter().filter(|place| !right.contains(place)).collect();
    match (&hidden[..], &misplaced[..]) {
        _ if told.is_empty() => rates::DENIED,
        (_, []) => rates::OVERLOOKED * rates::FURTHER_OVERLOOKED.powi(hidden.len() as i32 - 1),
        ([one], [other]) if one.abs_diff(**other) == 1 => rates::ONE_PLACE_OFF,
        _ => rates::OTHER_ANSWER,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_chances_are_those_of_every_explanation_written_out(
        entries in entries("[abcde]{3,5}", 5..60),
        pattern in "[abc__]{4}",
        missed in "d?e?",
    ) {
        let notes = Notes { missed: &missed, ..Notes::default() };
        let board = Board::new(&pattern, notes, &Orthography::PLAIN).unwrap();
        prop_assume!(board.guessed().next().is_some() && !board.shows_only_its_ends());
        let shipped = Arc::new(Shipped::new(|_| unreachable!("an own list needs no data file")));
        let prior = Prior { words: Arc::new(list_of(&entries)), unknown: UNKNOWN, clue: None, shipped };

        let whole = WordOnBoard {
            words: &prior.words, start: 0, board: board.clone(), usage: Usage::Secret, share: 1.0,
        };
        let unlisted = whole.unlisted_weight(&whole.neighbours().unwrap(), UNKNOWN);
        let given = if board.is_complete() { 0.0 } else { rates::GIVEN_ANY };
        let weight_fitting = |board: &Board| -> f64 {
            let fitting = entries.iter().filter(|(word, _)| board.fits(word));
            unlisted + fitting.map(|&(_, weight)| weight as f64).sum::<f64>()
        };
        let (honest, if_given) = (weight_fitting(&board), given * weight_fitting(&board.loosened()));
        let (mut total, mut suspects) = (honest + if_given, Vec::new());
        for (word, weight) in &entries {
            let (weight, fits) = (*weight as f64, board.fits(word));
            let odds = [answer_odds(&board, word), misspelt_odds(&board, word)];
            total += weight * (odds[0] + odds[1]);
            if !fits {
                suspects.push((word, odds[0] >= odds[1], weight * (odds[0] + odds[1])));
            }
        }
        suspects.sort_by(|a, b| b.2.total_cmp(&a.2));
        let mut expected: Vec<f64> = suspects.iter().take(3).map(|it| it.2 / total).collect();
        expected.retain(|&chance| chance >= 0.02);
        if expected.iter().sum::<f64>() < 1.0 / 3.0 {
            expected.clear();
        }

        let belief = prior.on(board.clone()).unwrap();
        let found = likely_mistakes(&prior, &*belief, true).unwrap();
        prop_assert_eq!(is_loose(&prior, &*belief).unwrap(), if_given > honest);
        prop_assert_eq!(found.len(), expected.len());
        for (mistake, chance) in found.iter().zip(expected) {
            let is_answer = matches!(mistake.kind, Kind::Answer { .. });
            let own = suspects.iter().find(|it| (it.0, it.1) == (&mistake.word, is_answer)).unwrap();
            prop_assert!((mistake.chance - chance).abs() + (own.2 / total - chance).abs() < 1e-9);
            match &mistake.kind {
                Kind::Answer { board, .. } => prop_assert!(board.fits(&mistake.word)),
                Kind::Spelling { spelling, .. } => {
                    prop_assert!(board.fits(&spelling.replace('_', "z")));
                    prop_assert!(misspellings(&mistake.word).iter().any(|(it, _)| it == spelling));
                }
            }
        }
    }
}

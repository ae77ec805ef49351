//! What must hold of any list and board. The index is compared with the plain rules.

use std::sync::Arc;

use proptest::prelude::*;

use crate::belief::Prior;
use crate::board::{Board, Notes};
use crate::control::Control;
use crate::host::{Cheat, new_secret};
use crate::orthography::{Orthography, is_letter};
use crate::partition::entropy;
use crate::shipped::{Shipped, damaged};
use crate::simulate::{Settings, play_all, trace};
use crate::solver::Solver;
use crate::tests::{Entries, entries, list_of, seeded};

fn solver(entries: &Entries, strategy: &str, unknown: f64) -> Arc<Solver> {
    let (words, strategy) = (Arc::new(list_of(entries)), strategy.parse().unwrap());
    let shipped = Arc::new(Shipped::new(|name| Err(damaged(name))));
    let prior = Prior { words, unknown, clue: None, shipped };
    Arc::new(Solver { prior, strategy, lives: Some(3), effort: 20_000, offensive: false })
}

/// From a handful of words to several cache lines of them, in three shapes.
fn lists() -> impl Strategy<Value = Entries> {
    prop_oneof![
        entries("[a-eé]{4}|[a-e]-[a-e]{2}|[a-e]{3}", 1..60),
        entries("[a-fж]{5}", 600..1300)
    ]
}

fn board_in_a_game(entries: &Entries, secret: prop::sample::Index, guesses: &str) -> Board {
    let key = &secret.get(entries).0;
    guesses.chars().fold(Board::opening(key), |board, letter| board.after(letter, key))
}

fn strategies() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &["entropy", "count", "safe", "cautious", "cautious=all", "best", "balanced"][..],
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_index_finds_the_words_that_fit(entries in lists(), secret: prop::sample::Index, guesses in "[a-gé]{0,4}") {
        let board = board_in_a_game(&entries, secret, &guesses);
        let mut fitting: Entries = entries.iter().filter(|(word, _)| board.fits(word)).cloned().collect();
        fitting.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
        let advice = solver(&entries, "safe", 0.0).advise(board, &Control::default()).unwrap();
        prop_assert_eq!(advice.readings(usize::MAX).into_iter().map(|(word, _)| word).collect::<Vec<_>>(), fitting.iter().map(|(word, _)| word.as_str()).collect::<Vec<_>>());

        let weight_with = |letter| fitting.iter().filter(|(word, _)| word.contains(letter)).map(|entry| entry.1).sum::<u64>();
        let total: u64 = fitting.iter().map(|entry| entry.1).sum();
        let keys: Vec<String> = fitting.iter().map(|(word, _)| word.clone()).collect();
        for (letter, odds) in advice.letters() {
            prop_assert_eq!(odds.hit, weight_with(letter) as f64 / total as f64);
            prop_assert!(total > keys.len() as u64 || (odds.bits - entropy(&keys, letter)).abs() < 1e-9);
        }
    }

    #[test]
    fn the_bench_equals_game_by_game(
        entries in entries("[a-e]{4}|[a-e]-[a-e]{2}", 1..40),
        strategy in strategies(),
        unknown in prop_oneof![Just(0.0), Just(0.3)],
        threads in 1..4usize,
    ) {
        let (solver, control) = (solver(&entries, strategy, unknown), Control::default());
        let settings = Settings { clues: None, play_on: true, threads };
        let results = play_all(&solver, solver.words(), settings, entries.len(), &control).unwrap();
        prop_assert_eq!(results.hardest.len(), entries.len());
        for (word, game) in results.hardest {
            prop_assert_eq!(game, trace(&solver, &word, &control).unwrap().1);
        }
    }

    #[test]
    fn a_cheat_keeps_to_the_board(
        entries in entries("[a-f]{4}", 1..80),
        secret: prop::sample::Index,
        guesses in "[a-f]{0,2}",
        cheat in prop_oneof![Just(Cheat::Largest), Just(Cheat::Cruellest)],
        ticket: u64,
    ) {
        let board = board_in_a_game(&entries, secret, &guesses);
        let secret = new_secret(&list_of(&entries), &board, Some('c'), cheat, ticket).unwrap().unwrap();
        prop_assert!(board.fits(&secret));
    }

    #[test]
    fn the_letter_model_gives_chances(entries in entries("[a-h]{1,7}", 1..50), pattern in "[a-j_]{0,6}_[a-j_ '-]{0,5}") {
        let board = Board::new(&pattern, Notes { missed: "k", ..Notes::default() }, &Orthography::default()).unwrap();
        let advice = solver(&entries, "safe", 0.5).advise(board.clone(), &Control::default()).unwrap();
        prop_assert!(advice.letter().is_some_and(|letter| !board.is_guessed(letter)));
        let letters = advice.letters();
        prop_assert!(letters.iter().all(|(_, odds)| (0.0..=1.0).contains(&odds.hit) && odds.bits >= 0.0));
        // Every blank holds exactly one letter.
        let fills: f64 = letters.iter().map(|(_, odds)| odds.fills).sum();
        prop_assert!((fills - pattern.matches('_').count() as f64).abs() < 0.02, "{fills}");
        prop_assert!(advice.guesses(5).iter().all(|guess| board.fits(guess)));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_spelling_stays_as_it_is_when_read_again(text in "\\PC{0,6}|[a-eIİẞΣæœ\u{300}-\u{308} ’-]{0,8}", turkish: bool, fold: bool) {
        let orthography = Orthography { turkish, fold, ..Orthography::PLAIN };
        if let Ok(spelling) = orthography.spelling(&text) {
            prop_assert_eq!(&orthography.spelling(&spelling).unwrap(), &spelling);
            let key = orthography.key(&spelling);
            for letter in key.chars().filter(|&c| is_letter(c)) {
                prop_assert_eq!(orthography.letter(&letter.to_string()).unwrap(), letter);
            }
            let opening = Board::opening(&key);
            prop_assert_eq!(Board::new(opening.pattern(), Notes::default(), &orthography).unwrap(), opening);
        }
    }
}

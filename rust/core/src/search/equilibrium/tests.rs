//! Each bound against a check of its own: the upper one against the brute force, and the lower one
//! against a replay of the mix. Bounds that pass both and meet are the value of the game.

use proptest::prelude::*;

use super::{Mix, Mixes, Next, TOLERANCE, equilibrium};
use crate::board::Board;
use crate::control::Control;
use crate::search::tests::{AMPLE, BruteForce, hard_lists};
use crate::search::{Limits, Objective, Progress, Solution, Start, Turn};
use crate::tests::{Entries, entries, list_of, seeded};

fn solved(entries: &Entries, lives: u64, limits: Limits) -> (Solution, Mixes) {
    let (words, start) = (list_of(entries), Start::Length(entries[0].0.chars().count()));
    equilibrium(&words, &start, lives, limits, &Control::default(), &Progress::default()).unwrap()
}

fn best_reply(entries: &Entries, lives: u64, mixes: &Mixes) -> f64 {
    const SCALE: f64 = (1u64 << 50) as f64;
    let secrets = mixes.picker.as_ref().unwrap();
    let chance =
        |word: &str| secrets.chances().find(|secret| secret.0 == word).map_or(0.0, |s| s.1);
    let weighed = entries.iter().map(|(word, _)| (word.clone(), (chance(word) * SCALE) as u64));
    BruteForce::optimum(&weighed.collect(), Objective::Wins(lives)) / SCALE
}

fn chance_to_win(positions: &[Vec<Turn>], next: &Next, word: &str, lives: u64) -> f64 {
    let turns = match next {
        Next::Word(named) => return f64::from(named == word),
        Next::Position(number) => &positions[*number],
    };
    let won = |turn: &Turn| {
        let lives = lives - u64::from(!word.contains(turn.letter));
        let shown = Board::opening(word).after(turn.letter, word);
        match turn.answers.iter().find(|(pattern, _)| pattern == shown.pattern()) {
            Some((_, next)) if lives > 0 => {
                turn.chance * chance_to_win(positions, next, word, lives)
            }
            _ => 0.0,
        }
    };
    turns.iter().map(won).sum()
}

fn worst_chance(entries: &Entries, lives: u64, mix: &Mix) -> f64 {
    let positions: Vec<_> = mix.positions().collect();
    let chances =
        entries.iter().map(|(word, _)| chance_to_win(&positions, &mix.start(), word, lives));
    chances.fold(1.0, f64::min)
}

fn check_bounds(entries: &Entries, lives: u64, (found, mixes): &(Solution, Mixes)) {
    assert!(best_reply(entries, lives, mixes) <= found.upper + 1e-12);
    assert!((worst_chance(entries, lives, &mixes.guesser[0]) - found.lower).abs() < 1e-12);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn both_bounds_hold_and_meet(
        entries in hard_lists(),
        lives in 1..5u64,
        threads in 1..3usize,
    ) {
        let found = solved(&entries, lives, Limits { threads, ..AMPLE });
        check_bounds(&entries, lives, &found);
        prop_assert!(found.0.proven && found.0.upper - found.0.lower <= TOLERANCE);
    }

    #[test]
    fn they_hold_wherever_it_is_stopped(entries in hard_lists(), lives in 1..5u64, effort in 0..400_000u64) {
        check_bounds(&entries, lives, &solved(&entries, lives, Limits { effort: Some(effort), ..AMPLE }));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn so_they_do_with_more_letters_than_fit_a_narrow_mask(
        entries in entries("[a-z][а-я][α-π][a-c][ա-ֆ]", 11..13),
    ) {
        let found = solved(&entries, 1, AMPLE);
        check_bounds(&entries, 1, &found);
        prop_assert!(found.0.proven);
    }
}

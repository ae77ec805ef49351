//! The rough estimate and the samples, against the letter model summed exactly, on real words.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rough::Independent;
use super::spelt::Spelt;
use super::weighing::{Unlisted, share_of_weight};
use crate::alphabet::Letter;
use crate::belief::listed::Listed;
use crate::board::Board;
use crate::partition::{Odds, x_log_x};
use crate::pattern::Positions;
use crate::random::scramble;
use crate::tests::list_of;
use crate::weights::Usage;
use crate::wordlist::WordList;

/// Room for every spelling.
const EXACT: usize = usize::MAX / 4;

/// The built-in list's plain words of up to six letters, with their weights.
fn short_words() -> Arc<WordList> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../python/hangwise/data/english.tsv");
    let entry = |line: &str| {
        let mut fields = line.split('\t');
        let word = fields.next().filter(|word| word.bytes().all(|c| c.is_ascii_lowercase()))?;
        (word.len() <= 6).then_some((word.to_owned(), fields.next()?.parse().ok()?))
    };
    let text = std::fs::read_to_string(path).unwrap();
    Arc::new(list_of(&text.lines().filter_map(entry).collect()))
}

/// Boards of games on words of six letters, once at most four blanks are left.
fn boards(words: &WordList) -> impl Iterator<Item = Board> {
    let secrets: Vec<&str> = words.entries(Some(6)).map(|entry| entry.spelling).collect();
    (0..60).map(move |game: u64| {
        let secret = secrets[scramble(game) as usize % secrets.len()];
        let mut board = Board::opening(secret);
        for letter in "eaiorstnludcmpbhgyfkwvzxjq".chars() {
            if board.blanks().count() > 2 + game as u32 % 3 {
                board = board.after(letter, secret);
            }
        }
        board
    })
}

fn worst_gap(some: &[Odds], others: &[Odds], figure: impl Fn(&Odds) -> f64) -> f64 {
    some.iter().zip(others).map(|(a, b)| (figure(a) - figure(b)).abs()).fold(0.0, f64::max)
}

#[test]
fn what_is_stated_is_near_the_exact_weighing() {
    let words = short_words();
    for board in boards(&words).filter(|board| !board.is_complete()) {
        let candidates = words.candidates(&board).unwrap();
        let listed_fit = share_of_weight(&words, &candidates, Usage::Secret);
        let weights = words.weights(&candidates.group, Usage::Secret).clone();
        let (listed, letters) = (Listed { candidates, weights }, board.unguessed(words.alphabet()));
        for unknown in [0.02, 1.0] {
            let spelt = Spelt::new(&words, &board, EXACT);
            let exact = Unlisted::by_model(&words, spelt, &listed.candidates, unknown, listed_fit);
            let stated =
                Unlisted::on(&words, &board, Some(&listed), Usage::Secret, unknown).unwrap();
            let (odds, exact_odds) =
                (stated.odds(Some(&listed), letters), exact.odds(Some(&listed), letters));
            let gaps = [
                (stated.chance - exact.chance).abs(),
                worst_gap(&odds, &exact_odds, |odds| odds.hit),
                worst_gap(&odds, &exact_odds, |odds| odds.bits),
            ];
            assert!(gaps[0] < 0.04 && gaps[1] < 0.07 && gaps[2] < 0.35, "{board:?}: {gaps:?}");
        }
    }
}

#[test]
fn the_closed_form_for_independent_blanks_is_the_sum_over_their_fillings() {
    let words = Arc::new(list_of(&["აბგ", "აად", "ბაგ"].map(|word| (word.into(), 1)).into()));
    let board = Board::opening("___");
    let group = words.candidates(&board).unwrap().group;
    let (letter, share, listed) = (Letter(0), 0.4, [(Positions(0b100), 0.5)]);
    // The letter stands 4 times among 9, and each of the 4 letters counts once more.
    let in_blank: f64 = 5.0 / 13.0;
    let by_answer = |bits: u64| {
        let held = bits.count_ones() as i32;
        (Positions(bits), share * in_blank.powi(held) * (1.0 - in_blank).powi(3 - held))
    };
    let mut hits: BTreeMap<Positions, f64> = (1..8).map(by_answer).collect();
    listed.iter().for_each(|(answer, chance)| *hits.get_mut(answer).unwrap() += chance);
    let hit: f64 = hits.values().sum();
    let bits = -x_log_x(1.0 - hit) - hits.values().copied().map(x_log_x).sum::<f64>();
    let fills: f64 = hits.iter().map(|(answer, chance)| f64::from(answer.count()) * chance).sum();

    let odds = Independent::new(&group, &board).odds(letter, share, listed.into_iter());
    for (stated, exact) in [(odds.hit, hit), (odds.bits, bits), (odds.fills, fills)] {
        assert!((stated - exact).abs() < 1e-12);
    }
}

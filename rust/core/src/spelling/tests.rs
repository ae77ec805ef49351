//! Each sample and each shortcut, against the exact sum that it stands for.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::counts::Counts;
use super::derived::DerivedWords;
use super::ngrams::Ngrams;
use super::sample::{Spelling, sample};
use super::symbols::{NodeId, Place, START, places, symbol};
use super::thinning::thin;
use crate::alphabet::{Letter, LetterSet};
use crate::board::Board;
use crate::random::scramble;
use crate::tests::{Entries, entries, list_of, seeded};
use crate::wordlist::WordList;

/// Georgian letters, since an alphabet is not filled up with the rest of that script.
const SMALL_WORD: &str = "[ა-დ]{2,7}";

fn plain(words: impl IntoIterator<Item = String>) -> WordList {
    list_of(&words.into_iter().map(|word| (word, 1)).collect())
}

fn ngrams_of<'a>(list: &WordList, words: impl Iterator<Item = &'a str>) -> Ngrams {
    Ngrams::new(Counts::learn(words, list.orthography(), list.alphabet()))
}

fn whole_ngrams(list: &WordList) -> Ngrams {
    ngrams_of(list, list.entries(None).map(|entry| entry.spelling))
}

/// Every way to fill the blanks, with its chance.
fn written_out(ngrams: &Ngrams, places: &[Place], letters: LetterSet) -> Vec<Spelling> {
    let mut all = vec![(Vec::new(), NodeId::from(START), 1.0)];
    for &place in places {
        let longer = |(filling, context, chance): &(Vec<Letter>, NodeId, f64)| {
            let step = |filling, symbol| {
                let (own, context) = ngrams.step(*context, symbol);
                (filling, context, chance * f64::from(own))
            };
            let with = |letter| step([filling, &[letter][..]].concat(), symbol(letter));
            match place {
                Place::Shown(symbol) => vec![step(filling.clone(), symbol)],
                Place::Blank => letters.iter().map(with).collect(),
            }
        };
        all = all.iter().flat_map(longer).collect();
    }
    let spelling = |(filling, _, chance): (Vec<Letter>, _, f64)| Spelling {
        filling: filling.into(),
        chance,
        weight: chance,
    };
    all.into_iter().map(spelling).collect()
}

fn total(spellings: &[Spelling]) -> f64 {
    spellings.iter().map(|spelling| spelling.weight).sum()
}

fn hit(spellings: &[Spelling], letter: Letter) -> f64 {
    let holders = spellings.iter().filter(|spelling| spelling.filling.contains(&letter));
    holders.map(|spelling| spelling.weight).sum::<f64>() / total(spellings)
}

fn worst_gap(some: &[Spelling], others: &[Spelling], letters: LetterSet) -> f64 {
    letters.iter().map(|letter| (hit(some, letter) - hit(others, letter)).abs()).fold(0.0, f64::max)
}

fn board_of(secret: &str, guesses: &str) -> Board {
    guesses.chars().fold(Board::opening(secret), |board, letter| board.after(letter, secret))
}

fn lists() -> impl Strategy<Value = Entries> {
    entries(SMALL_WORD, 1..200)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_row_of_chances_is_what_single_steps_give(entries in lists(), start in "[ა-დ]{0,7}") {
        let list = list_of(&entries);
        let ngrams = whole_ngrams(&list);
        let letters = start.chars().filter_map(|c| list.alphabet().letter(c));
        let context = letters.fold(START.into(), |at, letter| ngrams.step(at, symbol(letter)).1);
        let mut row = vec![0.0; ngrams.width()];
        ngrams.chances_after(context, &mut row);
        for symbol in list.alphabet().all().iter().map(symbol) {
            let exact = ngrams.step(context, symbol).0;
            prop_assert!((row[usize::from(symbol)] / exact - 1.0).abs() < 1e-5);
        }
        // `START` never follows, and takes only a little from the others.
        let sum: f32 = row[usize::from(START) + 1..].iter().sum();
        prop_assert!((0.85..1.0001).contains(&sum), "{sum}");
    }

    #[test]
    fn a_sample_with_room_for_all_is_exact(entries in lists(), pattern in "[ა-ე_' -]{1,6}") {
        let list = list_of(&entries);
        let (ngrams, letters) = (whole_ngrams(&list), list.alphabet().all());
        let places = places(&pattern, list.alphabet());
        let exact = written_out(&ngrams, &places, letters);
        let sampled = sample(&ngrams, &places, letters, exact.len());
        prop_assert_eq!(sampled.len(), exact.len());
        for (sampled, exact) in sampled.iter().zip(&exact) {
            prop_assert_eq!(&sampled.filling, &exact.filling);
            prop_assert!((sampled.weight / exact.chance - 1.0).abs() < 1e-9);
        }
    }

    #[test]
    fn a_thinned_sample_is_near_the_exact_sum(
        entries in entries("[ა-ვ]{3,8}", 50..300),
        pattern in "[ა-ვ]?___[ა-ვ]?___[ა-ვ]?",
    ) {
        let list = list_of(&entries);
        let (ngrams, letters) = (whole_ngrams(&list), list.alphabet().all());
        let places = places(&pattern, list.alphabet());
        let exact = written_out(&ngrams, &places, letters);
        let sampled = sample(&ngrams, &places, letters, 1000);
        prop_assert!(sampled.len() <= 1001 && exact.len() > 40_000);
        prop_assert!((total(&sampled) / total(&exact) - 1.0).abs() < 0.15);
        prop_assert!(worst_gap(&sampled, &exact, letters) < 0.07);
    }

    #[test]
    fn thinning_keeps_each_weight_on_average(
        weights in prop::collection::vec(prop_oneof![Just(0.0f32), 0.2..1.0f32, 5.0..50.0f32], 1..60),
        size in 5..30usize,
    ) {
        const SEEDS: u64 = 4000;
        let mut sums = vec![0.0; weights.len()];
        for (index, growth) in (0..SEEDS).flat_map(|seed| thin(&weights, size, seed)) {
            sums[index] += growth * f64::from(weights[index]) / SEEDS as f64;
        }
        let share = f64::from(weights.iter().sum::<f32>()) / size as f64;
        for (sum, &weight) in sums.iter().zip(&weights) {
            prop_assert!((sum - f64::from(weight)).abs() <= 0.04 * share + 1e-9);
        }
    }

    #[test]
    fn the_unlisted_words_of_a_length_share_one_whole(
        entries in lists(),
        secret in "[ა-დ]{5}",
        guesses in "[ა-დ]{0,2}",
    ) {
        let list = list_of(&entries);
        prop_assume!(list.alphabet().size() == 4);
        let chances = |board: &Board| {
            let mut all = BTreeMap::<String, f64>::new();
            for Spelling { filling, weight, .. } in list.spell(board, usize::MAX / 4) {
                let mut letters = filling.iter().map(|&letter| list.alphabet().char(letter));
                let fill = |c| if c == '_' { letters.next().unwrap() } else { c };
                *all.entry(board.pattern().chars().map(fill).collect()).or_default() += weight;
            }
            all
        };
        let mut all = chances(&Board::opening(&secret));
        prop_assert!((all.values().sum::<f64>() - 1.0).abs() < 1e-4);
        prop_assert_eq!(all.len() + list.entries(Some(5)).count(), 4usize.pow(5));
        prop_assert!(all.keys().all(|word| list.find(word).is_none()));

        // A board only rules words out, and leaves the others' chances as they were.
        let board = board_of(&secret, &guesses).denying(&secret);
        all.retain(|word, _| board.fits(word));
        let later = chances(&board);
        prop_assert!(later.keys().eq(all.keys()));
        prop_assert!(later.values().zip(all.values()).all(|(a, b)| (a / b - 1.0).abs() < 1e-6));
    }
}

/// Every stem takes every ending, but for one word in twenty. Gives the kept words and the others.
fn inflected() -> (Vec<String>, Vec<String>) {
    let letter = |ticket| char::from(b"bcfhjklmnpqtvwxz"[scramble(ticket) as usize % 16]);
    let stem = |number: u64| {
        String::from_iter([
            letter(3 * number),
            'a',
            letter(3 * number + 1),
            'o',
            letter(3 * number + 2),
        ])
    };
    let forms = |stem: String| ["", "s", "ed", "ing"].map(|ending| format!("{stem}{ending}"));
    let all: BTreeSet<String> = (0..400).map(stem).flat_map(forms).collect();
    let (kept, missing): (Vec<_>, Vec<_>) = (0..).zip(all).partition(|(at, _)| at % 21 != 0);
    [kept, missing].map(|words| words.into_iter().map(|(_, word)| word).collect()).into()
}

fn letters_of(word: &str) -> Vec<Letter> {
    word.bytes().map(|byte| Letter(byte - b'a')).collect()
}

/// The rules come from neighbours alone, and only the likeliest words are kept, at rounded chances.
/// The exact answer is known here: the missing words of one length are all equally likely.
#[test]
fn the_words_that_a_list_lacks_are_derived() {
    let (kept, missing) = inflected();
    let kept: Vec<Vec<Letter>> = kept.iter().map(|word| letters_of(word)).collect();
    let derived = DerivedWords::learn(&kept.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let every_letter: LetterSet = (0..26).map(Letter).collect();
    for length in 5..=8 {
        let anywhere = vec![every_letter; length];
        let chances: BTreeMap<Vec<u8>, f32> =
            derived.fitting(&anywhere).map(|(word, chance)| (word.to_vec(), chance)).collect();
        let missing: Vec<&String> = missing.iter().filter(|word| word.len() == length).collect();
        for word in &missing {
            let key: Vec<u8> = letters_of(word).iter().map(|letter| letter.0).collect();
            let share_of_exact = chances[&key] * missing.len() as f32;
            assert!((0.1..1.5).contains(&share_of_exact), "{word}: {share_of_exact}");
        }
        let sum: f64 = chances.values().copied().map(f64::from).sum();
        assert!((sum - derived.share(length)).abs() < 1e-6);
    }
}

/// A start that hardly branches must not outlast the many likely ones.
#[test]
fn a_rare_chain_of_letters_stays_rare() {
    let (mut words, _) = inflected();
    words.push("yuyuyuyuyu".into());
    let list = plain(words);
    let y = list.alphabet().letter('y').unwrap();
    assert!(hit(&list.spell(&board_of("________", "e"), 1000), y) < 0.02);
}

/// A very long list is learnt from every so many words.
#[test]
fn ngrams_from_a_sample_of_the_words_are_near_those_from_all() {
    let (words, _) = inflected();
    let list = plain(words.clone());
    let (places, letters) = (places("_a_o_ing", list.alphabet()), list.alphabet().all());
    let [from_all, from_some] = [1, 3].map(|stride| {
        let ngrams = ngrams_of(&list, words.iter().map(String::as_str).step_by(stride));
        written_out(&ngrams, &places, letters)
    });
    assert!(worst_gap(&from_all, &from_some, letters) < 0.06);
}

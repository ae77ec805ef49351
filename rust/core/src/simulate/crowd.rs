//! Many guessers play many secrets, each game to its end. A game's misses depend on its guesser and
//! its secret alone, whatever else is played beside it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use rayon::prelude::*;

use super::Guesser;
use super::field::Field;
use crate::Result;
use crate::alphabet::{Letter, LetterSet};
use crate::belief::Prior;
use crate::board::Board;
use crate::control::{Control, with_pool};
use crate::index::Group;
use crate::partition::Detail;
use crate::pattern::shape;
use crate::wordlist::WordList;

pub struct Crowd {
    prior: Prior,
    guessers: Vec<Guesser>,
    /// By letter: one more than the familiar entries that hold it.
    frequencies: Vec<f64>,
    /// By guesser: its order of letters, if it has a fixed one.
    orders: Vec<Option<Vec<Letter>>>,
}

impl Crowd {
    /// The guessers take the secret to be listed until no entry fits, whatever `prior` doubts.
    pub fn new(prior: Prior, guessers: Vec<Guesser>) -> Self {
        let (words, alphabet) = (&prior.words, prior.words.alphabet());
        let mut frequencies = vec![1.0; alphabet.size()];
        for entry in words.entries(None).filter(|entry| entry.is_drawable()) {
            let held = letters_of(words, &words.orthography().key(entry.spelling));
            held.iter().for_each(|letter| frequencies[letter.index()] += 1.0);
        }
        let order = |guesser: &Guesser| guesser.fixed_order(alphabet.all(), &frequencies);
        let orders = guessers.iter().map(order).collect();
        Self { prior: Prior { unknown: 0.0, ..prior }, guessers, frequencies, orders }
    }

    /// Secret after secret, the misses of each guesser.
    pub fn misses(&self, secrets: &[String], threads: usize, control: &Control) -> Result<Vec<u8>> {
        let words = &*self.prior.words;
        let keys: Vec<_> = secrets.iter().map(|secret| words.orthography().key(secret)).collect();
        let (mut listed, mut others) = (BTreeMap::new(), Vec::new());
        for (place, key) in keys.iter().enumerate() {
            words.make_room(key.chars().count())?;
            match self.entry_of(key) {
                Some((group, word)) => {
                    let of_shape = listed.entry(&group.shape).or_insert((group, Vec::new()));
                    of_shape.1.push((word, place));
                }
                None => others.push(place),
            }
        }
        let count = self.guessers.len();
        let mut all = vec![0; secrets.len() * count];
        with_pool(threads, || -> Result<()> {
            for (group, secrets) in listed.values() {
                let columns = self.play_listed(group, secrets, control);
                for (guesser, column) in columns.iter().enumerate() {
                    for (&(_, place), &misses) in secrets.iter().zip(column) {
                        all[place * count + guesser] = misses;
                    }
                }
            }
            let rows = others.par_iter().map(|&place| self.play_any(&keys[place], control));
            for (place, row) in others.iter().zip(rows.collect::<Result<Vec<_>>>()?) {
                all[place * count..][..count].copy_from_slice(&row);
            }
            Ok(())
        })??;
        control.check().and_then(|()| words.check()).map(|()| all)
    }

    /// Where a secret is listed, unless its boards would be read as any phrase of the language.
    fn entry_of(&self, key: &str) -> Option<(&Group, u32)> {
        let words = &self.prior.words;
        let group = words.groups(key.chars().count()).get(&shape(key))?;
        let word = group.find(key)?;
        (!(words.is_general() && Board::opening(key).is_phrase())).then_some((&**group, word))
    }

    /// By guesser, the misses on each of the `secrets`, which are a word of the group and a place.
    fn play_listed(
        &self,
        group: &Group,
        secrets: &[(u32, usize)],
        control: &Control,
    ) -> Vec<Vec<u8>> {
        let words: Vec<u32> = secrets.iter().map(|&(word, _)| word).collect();
        let field = Field::new(&self.prior.words, group, &words, &self.frequencies);
        let readers: Vec<Guesser> =
            self.guessers.iter().copied().filter(|guesser| guesser.notices.is_some()).collect();
        let share = readers.len().div_ceil(rayon::current_num_threads()).max(1);
        let walked: Vec<Vec<u8>> =
            readers.par_chunks(share).flat_map_iter(|some| field.play(some, control)).collect();
        let mut walked = walked.into_iter();
        let held = |&word: &u32| group.letters(word).iter().copied().collect();
        let column = |order: &Option<Vec<Letter>>| match order {
            Some(order) => words.iter().map(|word| misses_in(order, held(word))).collect(),
            None => walked.next().unwrap_or_default(),
        };
        self.orders.iter().map(column).collect()
    }

    /// Each guesser's misses on any secret, by what the solver would believe of each board.
    fn play_any(&self, key: &str, control: &Control) -> Result<Vec<u8>> {
        let words = &*self.prior.words;
        let mut seen = BTreeMap::<Vec<Letter>, Vec<f64>>::new();
        let play = |(guesser, order): (&Guesser, &Option<Vec<Letter>>)| -> Result<u8> {
            if let Some(order) = order {
                return Ok(misses_in(order, letters_of(words, key)));
            }
            let (mut board, mut unguessed) = (Board::opening(key), words.alphabet().all());
            while !board.is_complete() {
                control.check()?;
                let chances = match seen.entry(unguessed.iter().collect()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(self.chances(&board, unguessed)?),
                };
                let Some(letter) = guesser.choose(unguessed, chances, &self.frequencies) else {
                    break;
                };
                board = board.after(words.alphabet().char(letter), key);
                unguessed = unguessed.without(letter);
            }
            Ok(board.misses() as u8)
        };
        self.guessers.iter().zip(&self.orders).map(play).collect()
    }

    fn chances(&self, board: &Board, unguessed: LetterSet) -> Result<Vec<f64>> {
        let mut chances = vec![0.0; self.frequencies.len()];
        for odds in self.prior.on(board.clone())?.odds(unguessed, Detail::Hits) {
            chances[odds.letter.index()] = odds.hit;
        }
        Ok(chances)
    }
}

fn letters_of(words: &WordList, key: &str) -> LetterSet {
    key.chars().filter_map(|c| words.alphabet().letter(c)).collect()
}

/// The misses before the last of the `held` letters comes up.
fn misses_in(order: &[Letter], held: LetterSet) -> u8 {
    let guesses =
        order.iter().rposition(|&letter| held.contains(letter)).map_or(0, |last| last + 1);
    (guesses - held.count()) as u8
}

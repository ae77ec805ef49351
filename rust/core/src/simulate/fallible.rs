//! Many fallible guessers play many secrets, to rate how hard those are. A game's misses depend on
//! its guesser and its secret alone, whatever else is played beside it.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::by_board::{self, Move, Player, Secret};
use super::by_candidates::{self, Choices, ListedSecrets, Players};
use super::game::Game;
use super::guesser::Guesser;
use crate::Result;
use crate::alphabet::{Letter, LetterSet};
use crate::belief::Prior;
use crate::board::Board;
use crate::control::{Control, with_pool};
use crate::index::Group;
use crate::partition::Detail;
use crate::pattern::shape;
use crate::weights::Usage;
use crate::wordlist::WordList;

pub struct FallibleGuessers {
    prior: Prior,
    guessers: Vec<Guesser>,
    /// By letter: one more than the familiar entries that hold it.
    frequencies: Vec<f64>,
    /// By guesser: its order of letters, if it has a fixed one.
    orders: Vec<Option<Vec<Letter>>>,
}

impl FallibleGuessers {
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
        let (mut listed_by_shape, mut others) = (BTreeMap::new(), Vec::new());
        for key in BTreeSet::from_iter(&keys) {
            words.make_room(key.chars().count())?;
            match self.entry_of(key) {
                Some((group, word)) => {
                    let (_, listed) =
                        listed_by_shape.entry(&group.shape).or_insert((group, Vec::new()));
                    listed.push((key, word));
                }
                None => others.push(key),
            }
        }
        let mut misses_by_key = BTreeMap::new();
        with_pool(threads, || -> Result<()> {
            for (group, listed) in listed_by_shape.into_values() {
                let (keys, words): (Vec<&String>, Vec<u32>) = listed.into_iter().unzip();
                let by_guesser = self.play_listed(group, &words, control);
                for (place, key) in keys.into_iter().enumerate() {
                    misses_by_key.insert(key, by_guesser.iter().map(|all| all[place]).collect());
                }
            }
            let played = others.par_iter().map(|&key| Ok((key, self.play_any(key, control)?)));
            misses_by_key.extend(played.collect::<Result<Vec<_>>>()?);
            Ok(())
        })??;
        control.check()?;
        words.check()?;
        Ok(keys.iter().flat_map(|key| &misses_by_key[key]).copied().collect())
    }

    /// Where a secret is listed, unless its boards would be read as any phrase of the language.
    fn entry_of(&self, key: &str) -> Option<(&Arc<Group>, u32)> {
        let words = &self.prior.words;
        let group = words.groups(key.chars().count()).get(&shape(key))?;
        let word = group.find(key)?;
        (!(words.is_general() && Board::opening(key).is_phrase())).then_some((group, word))
    }

    /// By guesser, the misses on each of the `secrets`, which are distinct words of the group.
    fn play_listed(&self, group: &Arc<Group>, secrets: &[u32], control: &Control) -> Vec<Vec<u8>> {
        let letters = |word: u32| -> LetterSet { group.letters(word).iter().copied().collect() };
        let weight = self.prior.words.weigher(group, Usage::Secret);
        let words: Vec<_> =
            (0..group.size() as u32).map(|word| (letters(word), weight(word))).collect();
        let listed = ListedSecrets::new(group.clone(), secrets.iter().copied().zip(0..));
        let play_together = |guessers: &[Guesser]| {
            let mut players = GuessersOnCandidates {
                guessers,
                frequencies: &self.frequencies,
                words: &words,
                control,
                misses: vec![vec![0; secrets.len()]; guessers.len()],
            };
            listed.play(&listed.opening(), &mut players, &(0..guessers.len()).collect());
            players.misses
        };

        // Only the guessers who look at the board need to play. Each thread takes some of them.
        let attentive: Vec<Guesser> =
            self.guessers.iter().copied().filter(|guesser| guesser.notices.is_some()).collect();
        let per_thread = attentive.len().div_ceil(rayon::current_num_threads()).max(1);
        let played: Vec<_> =
            attentive.par_chunks(per_thread).flat_map_iter(play_together).collect();
        let mut played = played.into_iter();
        let misses = |order: &Option<Vec<Letter>>| match order {
            Some(order) => secrets.iter().map(|&word| misses_in(order, letters(word))).collect(),
            None => played.next().unwrap_or_default(),
        };
        self.orders.iter().map(misses).collect()
    }

    /// Each guesser's misses on any secret, by what the solver would believe of each board.
    fn play_any(&self, key: &str, control: &Control) -> Result<Vec<u8>> {
        let words = &*self.prior.words;
        let mut chances = BTreeMap::new();
        let play = |(&guesser, order): (&Guesser, &Option<Vec<Letter>>)| -> Result<u8> {
            if let Some(order) = order {
                return Ok(misses_in(order, letters_of(words, key)));
            }
            let mut player =
                GuesserOnBoards { all: self, guesser, chances: &mut chances, control, misses: 0 };
            let secret = Secret::new(key.to_owned(), 0, words);
            by_board::Position::opening(vec![secret]).play(&mut player)?;
            Ok(player.misses)
        };
        self.guessers.iter().zip(&self.orders).map(play).collect()
    }

    /// By letter, the chance that it hits.
    fn chances_on(&self, board: &Board, unguessed: LetterSet) -> Result<Vec<f64>> {
        let mut chances = vec![0.0; self.frequencies.len()];
        for odds in self.prior.on(board.clone())?.odds(unguessed, Detail::Hits) {
            chances[odds.letter.index()] = odds.hit;
        }
        Ok(chances)
    }
}

/// One guesser as a player on the boards of one secret.
struct GuesserOnBoards<'a> {
    all: &'a FallibleGuessers,
    guesser: Guesser,
    /// The chances on the boards that any guesser has met, by the letters still unguessed.
    chances: &'a mut BTreeMap<Vec<Letter>, Vec<f64>>,
    control: &'a Control,
    misses: u8,
}

impl Player for GuesserOnBoards<'_> {
    fn choose(&mut self, board: &Board) -> Result<Option<Move>> {
        self.control.check()?;
        if board.is_complete() {
            return Ok(None);
        }
        let alphabet = self.all.prior.words.alphabet();
        let unguessed = board.unguessed(alphabet);
        let chances = match self.chances.entry(unguessed.iter().collect()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.all.chances_on(board, unguessed)?),
        };
        let letter = self.guesser.choose(unguessed, chances, &self.all.frequencies);
        Ok(letter.map(|letter| Move {
            letter: alphabet.char(letter),
            is_aided: false,
            has_one_candidate: false,
        }))
    }

    fn finish(&mut self, _: &[Secret], game: Game) {
        self.misses = game.misses;
    }
}

/// Several guessers as players on the candidates of one group.
struct GuessersOnCandidates<'a> {
    guessers: &'a [Guesser],
    frequencies: &'a [f64],
    /// By word: its letters and its weight.
    words: &'a [(LetterSet, f64)],
    control: &'a Control,
    /// By guesser, then by secret.
    misses: Vec<Vec<u8>>,
}

impl GuessersOnCandidates<'_> {
    /// By letter, the chance that it hits.
    fn chances(&self, position: &by_candidates::Position) -> Vec<f64> {
        let (mut chances, mut total) = (vec![0.0; self.frequencies.len()], 0.0);
        for &word in &position.words {
            let (letters, weight) = self.words[word as usize];
            total += weight;
            for letter in (letters & position.unguessed).iter() {
                chances[letter.index()] += weight;
            }
        }
        chances.iter_mut().for_each(|chance| *chance /= total);
        chances
    }
}

impl Players for GuessersOnCandidates<'_> {
    /// Places among the `guessers`.
    type Who = Vec<usize>;

    fn choose(&mut self, at: &by_candidates::Position, who: &Vec<usize>) -> Choices<Vec<usize>> {
        let mut choices = Choices::<Vec<usize>>::new();
        if self.control.is_stopped() {
            return choices;
        }
        let chances = self.chances(at);
        for &number in who {
            let guesser = self.guessers[number];
            let Some(letter) = guesser.choose(at.unguessed, &chances, self.frequencies) else {
                continue;
            };
            match choices.iter_mut().find(|(chosen, _)| *chosen == letter) {
                Some((_, alike)) => alike.push(number),
                None => choices.push((letter, vec![number])),
            }
        }
        choices
    }

    fn finish(&mut self, place: usize, game: Game, who: &Vec<usize>) {
        who.iter().for_each(|&number| self.misses[number][place] = game.misses);
    }
}

fn letters_of(words: &WordList, key: &str) -> LetterSet {
    key.chars().filter_map(|c| words.alphabet().letter(c)).collect()
}

/// The misses of a fixed `order` of letters, before the last of the `held` ones comes up.
fn misses_in(order: &[Letter], held: LetterSet) -> u8 {
    let guesses =
        order.iter().rposition(|&letter| held.contains(letter)).map_or(0, |last| last + 1);
    (guesses - held.count()) as u8
}

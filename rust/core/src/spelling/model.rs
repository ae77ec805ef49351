//! The chance of each unlisted word among those of its length.
//!
//! The derived words have their own chances. The rest is shared among all spellings that are not
//! listed, in proportion to their chances by the n-grams. A `LengthFit` then adjusts both.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::counts::Counts;
use super::derived::{DerivedWords, LONGEST_DERIVED};
use super::length_fit::LengthFit;
use super::ngrams::Ngrams;
use super::sample::{Spelling, sample};
use super::symbols::places;
use super::thinning::thin;
use crate::alphabet::{Alphabet, Letter, LetterSet};
use crate::board::{Board, MAX_PATTERN};
use crate::index::{Candidates, Group};
use crate::lazy::Lazy;
use crate::orthography::{BLANK, is_place};
use crate::pattern::shape;
use crate::shipped::{Bytes, DataFile};

/// The size of the sample on which a length is fitted.
const FIT_SAMPLE: usize = 2000;
/// The same beyond `LONGEST_DERIVED`, where a spelling costs most and hardly any word is listed.
const LONG_FIT_SAMPLE: usize = 250;
/// A sample has room for this many derived words for each of the n-grams' spellings, as they cost less.
const DERIVED_ROOM: usize = 2;

/// The listed words of one length, by shape.
type Groups = BTreeMap<String, Arc<Group>>;

pub struct Model {
    ngrams: Ngrams,
    derived: DerivedWords,
    /// By length, from 1.
    fits: Vec<Lazy<LengthFit>>,
}

/// The derived words of the built-in list, followed by the fit of each of their lengths.
#[derive(Clone)]
pub struct DerivedFile {
    words: DerivedWords,
    fits: Vec<LengthFit>,
}

impl DataFile for DerivedFile {
    const NAME: &str = "derived.bin";

    fn read(bytes: Bytes) -> Option<Self> {
        let words = DerivedWords::read(bytes.clone())?;
        let rest = &(*bytes).as_ref()[words.bytes().len()..];
        let fits = rest.chunks((rest.len() / LONGEST_DERIVED).max(1)).map(LengthFit::from_bytes);
        Some(Self { fits: fits.collect::<Option<_>>()?, words })
    }
}

impl Model {
    /// `words` are the list's plain words, each once.
    pub fn learn(counts: Counts, words: &[&[Letter]]) -> Self {
        Self::stored(counts, DerivedFile { words: DerivedWords::learn(words), fits: Vec::new() })
    }

    pub fn stored(counts: Counts, file: DerivedFile) -> Self {
        let mut fits: Vec<_> = file.fits.into_iter().map(Lazy::from).collect();
        fits.resize_with(MAX_PATTERN, Lazy::new);
        Self { ngrams: Ngrams::new(counts), derived: file.words, fits }
    }

    /// The names and contents of the data files that would hold it. `groups` gives each length's.
    pub fn files<'a>(
        &self,
        alphabet: &Alphabet,
        groups: impl Fn(usize) -> &'a Groups,
    ) -> [(&'static str, Vec<u8>); 2] {
        let fit = |length| self.fit(length, alphabet, groups(length)).to_bytes();
        let mut derived = self.derived.bytes().to_vec();
        derived.extend((1..=LONGEST_DERIVED).flat_map(fit));
        [(Counts::NAME, self.ngrams.counts.bytes().to_vec()), (DerivedFile::NAME, derived)]
    }

    /// The unlisted words that fit a board, or a sample of them if they are more than `size`. The
    /// weights add up to the chance that an unlisted word of that length fits. A word may stand twice:
    /// as derived, and as spelt. `groups` are those of the board's length.
    pub fn spell(
        &self,
        board: &Board,
        alphabet: &Alphabet,
        groups: &Groups,
        size: usize,
    ) -> Vec<Spelling> {
        let fit = self.fit(board.length().clamp(1, MAX_PATTERN), alphabet, groups);
        // A blank board gets the very sample that was fitted, and so has the list's own letters.
        let is_blank = board.unguessed(alphabet) == alphabet.all()
            && board.pattern().chars().all(|c| c == BLANK);
        let size = match is_blank {
            true if board.length() > LONGEST_DERIVED => LONG_FIT_SAMPLE,
            true => size.max(FIT_SAMPLE),
            false => size,
        };
        let mut spellings = self.by_ngrams(board, alphabet, groups, size);
        spellings.iter_mut().for_each(|spelling| spelling.scale(fit.ngram_scale.into()));
        spellings.extend(self.by_derivation(board, alphabet, DERIVED_ROOM * size));
        if board.is_one_word() {
            let shown: LetterSet =
                board.pattern().chars().filter_map(|c| alphabet.letter(c)).collect();
            for spelling in &mut spellings {
                spelling.scale(
                    fit.factor(spelling.filling.iter().copied().fold(shown, LetterSet::with)),
                );
            }
        }
        for key in board.denied().filter(|key| board.shows(key)) {
            let hidden = board.pattern().chars().zip(key.chars()).filter(|&(c, _)| c == BLANK);
            let denied: Vec<Letter> = hidden.filter_map(|(_, c)| alphabet.letter(c)).collect();
            spellings.retain(|spelling| spelling.filling[..] != denied);
        }
        spellings
    }

    fn fit(&self, length: usize, alphabet: &Alphabet, groups: &Groups) -> &LengthFit {
        self.fits[length - 1].get_or_init(|| {
            let blank = Board::opening(&"_".repeat(length));
            let size = if length > LONGEST_DERIVED { LONG_FIT_SAMPLE } else { FIT_SAMPLE };
            let mut spellings = self.by_ngrams(&blank, alphabet, groups, size);
            let total: f64 = spellings.iter().map(|spelling| spelling.weight).sum();
            let scale = (((1.0 - self.derived.share(length)) / total) as f32).min(f32::MAX);
            spellings.iter_mut().for_each(|spelling| spelling.scale(scale.into()));
            spellings.extend(self.by_derivation(&blank, alphabet, DERIVED_ROOM * FIT_SAMPLE));
            let listed = groups.get(blank.pattern()).map(Arc::as_ref);
            LengthFit::new(scale, &spellings, listed, alphabet.all())
        })
    }

    /// With their chances by the n-grams alone.
    fn by_ngrams(
        &self,
        board: &Board,
        alphabet: &Alphabet,
        groups: &Groups,
        size: usize,
    ) -> Vec<Spelling> {
        let (places, letters) = (places(board.pattern(), alphabet), board.unguessed(alphabet));
        let mut spellings = sample(&self.ngrams, &places, letters, size);
        let group = groups.get(&shape(board.pattern()));
        if let Some(listed) = group.and_then(|group| Candidates::on(board, group)) {
            remove_listed(&mut spellings, &listed, board);
        }
        spellings
    }

    fn by_derivation(&self, board: &Board, alphabet: &Alphabet, size: usize) -> Vec<Spelling> {
        let unguessed = board.unguessed(alphabet);
        let allowed =
            |c| if c == BLANK { unguessed } else { alphabet.letter(c).into_iter().collect() };
        let allowed: Vec<LetterSet> = board.pattern().chars().map(allowed).collect();
        let (words, chances): (Vec<&[u8]>, Vec<f32>) = self.derived.fitting(&allowed).unzip();
        let blanks = blank_places(board);
        let spelling = |(index, growth): (usize, f64)| {
            let filling = blanks.iter().map(|&at| Letter(words[index][at])).collect();
            let chance = f64::from(chances[index]);
            Spelling { filling, chance, weight: chance * growth }
        };
        thin(&chances, size, 0).map(spelling).collect()
    }
}

/// Which of a board's letters and blanks are the blanks.
pub fn blank_places(board: &Board) -> Vec<usize> {
    let places = board.pattern().chars().filter(|&c| is_place(c)).enumerate();
    places.filter(|&(_, c)| c == BLANK).map(|(at, _)| at).collect()
}

/// Both are in alphabetical order.
fn remove_listed(spellings: &mut Vec<Spelling>, listed: &Candidates, board: &Board) {
    let blanks = blank_places(board);
    let filling = |word| {
        let letters = listed.group.letters(word);
        blanks.iter().map(move |&at| &letters[at])
    };
    let mut words = listed.words.iter().peekable();
    spellings.retain(|spelling| {
        while words.next_if(|&word| filling(word).lt(&spelling.filling)).is_some() {}
        !words.peek().is_some_and(|&word| filling(word).eq(&spelling.filling))
    });
}

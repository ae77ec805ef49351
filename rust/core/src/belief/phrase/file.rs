//! Reads phrases.bin, which data/phrases/README.md describes. It is made of blocks, each for words
//! of certain lengths. A block is checked and unpacked when it is first used.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::stored::{Rows, StoredPair, StoredTriple, number, unpack_pairs, unpack_triples};
use crate::Result;
use crate::index::{Group, first_where};
use crate::lazy::Lazy;
use crate::shipped::{Bytes, DataFile, damaged};

const MAGIC: &[u8] = b"hangwise phrases 1\n\0";
const HEADER: usize = MAGIC.len() + 12;
const RECORD: usize = 16;
const FIRST_OTHER_LETTER: u8 = 128;

pub const CLASSES: usize = 256;

/// The steps in which the file gives logarithms: those of pairs and triples, and all others.
const COARSE: f64 = 0.5;
const FINE: f64 = 0.25;

/// What a word's factors with its neighbours are looked up by.
#[derive(Clone, Copy, Debug)]
pub struct PairKeys {
    /// Its number among the words of its length; none for a word that has no pairs of its own.
    pub rank: Option<u16>,
    /// Its class as the first word of a pair, and as the second.
    pub leading: u8,
    pub following: u8,
}

impl PairKeys {
    pub const EDGE: Self = Self { rank: Some(0), leading: 0, following: 0 };
    pub const RARE: Self = Self { rank: None, leading: 1, following: 1 };
    pub const POSSESSIVE: Self = Self { rank: None, leading: 2, following: 2 };
}

pub struct PhraseModel {
    bytes: Bytes,
    /// For each block, and one more for any that the file lacks.
    blocks: Vec<Unpacked>,
    /// The letters beyond ASCII, in order. In the file's texts each takes one byte, from 128 on.
    other_letters: Vec<char>,
    /// The factor that each byte stands for.
    coarse: [f32; 256],
    fine: [f64; 256],
    /// The factors of two classes: by the leading one and then the following, and the reverse.
    after_classes: Vec<[f32; CLASSES]>,
    before_classes: Vec<[f32; CLASSES]>,
}

/// What has been made of one block so far.
#[derive(Default)]
struct Unpacked {
    is_checked: Lazy<()>,
    pairs: Lazy<Rows<StoredPair>>,
    triples: Lazy<Rows<StoredTriple>>,
    /// The numbers of the known phrases, by `spacing`.
    by_spacing: Lazy<FxHashMap<u64, Vec<u32>>>,
}

/// A bit for each space among the last 64 characters.
fn spacing(text: impl Iterator<Item = char>) -> u64 {
    text.fold(0, |bits, c| bits << 1 | u64::from(c == ' '))
}

fn checked(bytes: &[u8], sum: usize) -> Option<&[u8]> {
    (crc32fast::hash(bytes) as usize == sum).then_some(bytes)
}

impl DataFile for PhraseModel {
    const NAME: &str = "phrases.bin";
    const IS_BY_LANGUAGE: bool = true;

    fn read(bytes: Bytes) -> Option<Self> {
        let content = (*bytes).as_ref();
        let header = content.strip_prefix(MAGIC)?;
        let (blocks, size) = (number(header, 0)?, number(header, 4)?);
        let (directory, rest) = content.get(HEADER..)?.split_at_checked(blocks * RECORD)?;
        checked(directory, number(header, 8)?).filter(|_| rest.len() == size)?;
        let factor = |step: f64, byte: usize| libm::exp(step * f64::from(byte as u8 as i8));
        let mut model = Self {
            bytes,
            blocks: (0..=blocks).map(|_| Unpacked::default()).collect(),
            other_letters: Vec::new(),
            coarse: std::array::from_fn(|byte| factor(COARSE, byte) as f32),
            fine: std::array::from_fn(|byte| factor(FINE, byte)),
            after_classes: Vec::new(),
            before_classes: Vec::new(),
        };
        let (levels, _) = model.block(b'c', [0; 3]).ok()?;
        let rows: &[[u8; CLASSES]; CLASSES] = levels.as_chunks().0.try_into().ok()?;
        let after: Vec<_> =
            rows.iter().map(|row| row.map(|level| model.factor(level) as f32)).collect();
        let column = |following: usize| std::array::from_fn(|leading| after[leading][following]);
        model.before_classes = (0..CLASSES).map(column).collect();
        model.after_classes = after;
        model.other_letters = model.lines(b'a').ok()?.flat_map(str::chars).collect();
        Some(model)
    }
}

impl PhraseModel {
    /// Empty if there is none.
    fn block(&self, kind: u8, lengths: [usize; 3]) -> Result<(&[u8], &Unpacked)> {
        let [first, second, third] = lengths.map(|length| length.min(255) as u8);
        let (key, count) = ([kind, first, second, third], self.blocks.len() - 1);
        let (directory, content) = (*self.bytes).as_ref()[HEADER..].split_at(count * RECORD);
        let at = first_where(count, |at| directory[at * RECORD..][..4] >= key[..]);
        let Some(record) = directory[at * RECORD..].strip_prefix(&key) else {
            return Ok((&[], &self.blocks[count]));
        };
        let block = || {
            let bytes = content.get(number(record, 0)?..)?.get(..number(record, 4)?)?;
            let check =
                || number(record, 8).and_then(|sum| checked(bytes, sum)).map(drop).ok_or(());
            self.blocks[at].is_checked.get_or_try_init(check).ok()?;
            Some((bytes, &self.blocks[at]))
        };
        block().ok_or_else(|| damaged(Self::NAME))
    }

    fn lines(&self, kind: u8) -> Result<std::str::Lines<'_>> {
        let text = str::from_utf8(self.block(kind, [0; 3])?.0);
        Ok(text.map_err(|_| damaged(Self::NAME))?.lines())
    }

    /// The character that a byte of a word or of a known phrase stands for.
    pub fn character(&self, byte: u8) -> char {
        match byte.checked_sub(FIRST_OTHER_LETTER) {
            Some(at) => self.other_letters.get(usize::from(at)).copied().unwrap_or_default(),
            None => byte.into(),
        }
    }

    /// A text as the file would have it; none if the file lacks one of its letters.
    fn encoded<'a>(&self, text: &'a str) -> Option<Cow<'a, [u8]>> {
        if text.is_ascii() {
            return Some(text.as_bytes().into());
        }
        let byte = |c: char| match c.is_ascii() {
            true => Some(c as u8),
            false => Some(FIRST_OTHER_LETTER + self.other_letters.binary_search(&c).ok()? as u8),
        };
        text.chars().map(byte).collect()
    }

    pub fn factor(&self, byte: u8) -> f64 {
        self.fine[usize::from(byte)]
    }

    /// The factor that the level of a pair or triple stands for.
    #[inline]
    pub fn stored_factor(&self, level: u8) -> f32 {
        self.coarse[usize::from(level)]
    }

    /// The factors of one leading class, by following class.
    #[inline]
    pub fn after_class(&self, leading: u8) -> &[f32; CLASSES] {
        &self.after_classes[usize::from(leading)]
    }

    /// The factors of one following class, by leading class.
    #[inline]
    pub fn before_class(&self, following: u8) -> &[f32; CLASSES] {
        &self.before_classes[usize::from(following)]
    }

    pub fn vocabulary(&self, length: usize) -> Result<Vocabulary<'_>> {
        let (spellings, columns) = table(self.block(b'w', [length, 0, 0])?.0, length);
        let (rare, _) = self.block(b'r', [0; 3])?;
        let rare_level = rare.get(length).or(rare.last()).copied().unwrap_or(0);
        Ok(Vocabulary { model: self, length, spellings, columns, rare_level })
    }

    pub fn pairs(&self, first: usize, second: usize) -> Result<&Rows<StoredPair>> {
        let (block, unpacked) = self.block(b'p', [first, second, 0])?;
        Ok(unpacked.pairs.get_or_init(|| unpack_pairs(block)))
    }

    pub fn triples(
        &self,
        lengths @ [first, second, third]: [usize; 3],
    ) -> Result<&Rows<StoredTriple>> {
        let (block, unpacked) = self.block(b't', lengths)?;
        let unpack = || {
            unpack_triples(block, self.pairs(first, second)?, self.pairs(second, third)?)
                .ok_or_else(|| damaged(Self::NAME))
        };
        unpacked.triples.get_or_try_init(unpack)
    }

    /// The known phrases that are as long as a pattern and spaced like it, by alphabet.
    pub fn known(&self, pattern: &str) -> Result<impl Iterator<Item = KnownPhrase<'_>>> {
        let length = pattern.chars().count();
        let (block, unpacked) = self.block(b'k', [length, 0, 0])?;
        let (texts, [categories, weights]) = table(block, length);
        let text = move |at: usize| &texts[at * length..][..length];
        let by_spacing = unpacked.by_spacing.get_or_init(|| {
            let mut numbers = FxHashMap::<_, Vec<_>>::default();
            for at in 0..weights.len() {
                numbers
                    .entry(spacing(text(at).iter().map(|&byte| byte.into())))
                    .or_default()
                    .push(at as u32);
            }
            numbers
        });
        let alike = by_spacing.get(&spacing(pattern.chars())).into_iter().flatten();
        Ok(alike.map(|&at| at as usize).map(move |at| KnownPhrase {
            text: text(at),
            category: categories[at].into(),
            weight: self.factor(weights[at]),
        }))
    }

    /// The categories of the known phrases, by number.
    pub fn categories(&self) -> Result<impl Iterator<Item = Category<'_>>> {
        let styles = self.block(b's', [0; 3])?.0.chunks_exact(CLASSES);
        Ok(self.lines(b'n')?.zip(styles).map(|(line, style)| {
            let mut fields = line.split('\t');
            let names = fields.next().unwrap_or_default();
            let share = fields.next().and_then(|share| share.parse().ok()).unwrap_or(0.0);
            Category { names, share, is_form: fields.next() == Some("form"), style }
        }))
    }

    /// The runs of words that offend together.
    pub fn offensive(&self) -> Result<impl Iterator<Item = &str>> {
        self.lines(b'x')
    }
}

/// Parts a block into its equally long texts, and the `N` columns of a byte for each that follow.
fn table<const N: usize>(block: &[u8], length: usize) -> (&[u8], [&[u8]; N]) {
    let count = block.len() / (length + N);
    let (texts, columns) = block.split_at(count * length);
    (texts, std::array::from_fn(|column| &columns[column * count..][..count]))
}

pub struct KnownPhrase<'a> {
    /// Words with one space between them, and a byte for each `character`.
    pub text: &'a [u8],
    pub category: usize,
    /// What its being known adds to its score.
    pub weight: f64,
}

pub struct Category<'a> {
    /// With commas between them.
    pub names: &'a str,
    /// Of the known phrases' weight.
    pub share: f64,
    /// Whether it is a form, such as titles, that may be about anything.
    pub is_form: bool,
    /// For each following class, the level by which its phrases favour it.
    pub style: &'a [u8],
}

/// The model's words of one length, by alphabet.
pub struct Vocabulary<'a> {
    model: &'a PhraseModel,
    length: usize,
    spellings: &'a [u8],
    columns: [&'a [u8]; 6],
    /// The level of any other word's bias.
    rare_level: u8,
}

/// What the model has on a word.
#[derive(Clone, Copy)]
pub struct WordRecord {
    pub keys: PairKeys,
    /// The level of the factor that turns its running weight into its part of a phrase's score.
    bias: u8,
}

impl<'a> Vocabulary<'a> {
    fn len(&self) -> usize {
        self.columns[0].len()
    }

    fn spelling(&self, word: usize) -> &'a [u8] {
        &self.spellings[word * self.length..][..self.length]
    }

    fn record(&self, word: usize) -> WordRecord {
        let [low, high, leading, following, bias, _] = self.columns.map(|column| column[word]);
        let rank = Some(u16::from_le_bytes([low, high]));
        WordRecord { keys: PairKeys { rank, leading, following }, bias }
    }

    /// The record of a word that the model lacks.
    pub fn rare(&self, keys: PairKeys) -> WordRecord {
        WordRecord { keys, bias: self.rare_level }
    }

    pub fn find(&self, key: &str) -> Option<WordRecord> {
        let key = &*self.model.encoded(key)?;
        let at = first_where(self.len(), |word| self.spelling(word) >= key);
        (at < self.len() && self.spelling(at) == key).then(|| self.record(at))
    }

    /// The record of each word of a group of this length. Both are in alphabetical order.
    pub fn records<'g>(&self, group: &'g Group) -> &'g Vec<WordRecord> {
        group.phrase_records(|| {
            let mut ahead = (0..self.len()).peekable();
            let record = |word| {
                let key = group.script.orthography.key_of(group.spelling(word));
                let found = self.model.encoded(&key).and_then(|key| {
                    while ahead.next_if(|&at| self.spelling(at) < &*key).is_some() {}
                    ahead.peek().copied().filter(|&at| self.spelling(at) == &*key)
                });
                found.map_or(self.rare(PairKeys::RARE), |at| self.record(at))
            };
            (0..group.size() as u32).map(record).collect()
        })
    }

    #[inline]
    pub fn bias(&self, record: WordRecord) -> f64 {
        self.model.factor(record.bias)
    }

    /// The inoffensive words that the built-in list lacks, with a running weight for each.
    pub fn unlisted_words(&self) -> impl Iterator<Item = (&'a str, f64)> {
        let weights = self.columns[5].iter().enumerate().filter(|(_, byte)| **byte != 0);
        weights.filter_map(|(word, &byte)| {
            Some((str::from_utf8(self.spelling(word)).ok()?, self.model.factor(byte)))
        })
    }
}

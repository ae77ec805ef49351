//! Reads phrases.bin, which data/phrases/README.md describes. It is made of blocks, each for words
//! of certain lengths, and a block is checked when it is used.

use crate::Result;
use crate::index::first_where;
use crate::shipped::{Bytes, DataFile, damaged};

const MAGIC: &[u8] = b"hangwise phrases 1\n\0";
const HEADER: usize = MAGIC.len() + 12;
const RECORD: usize = 16;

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
    blocks: usize,
    /// The factor that each byte stands for.
    coarse: [f32; 256],
    fine: [f64; 256],
    between: Vec<f32>,
}

fn number(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

fn checked(bytes: &[u8], sum: usize) -> Option<&[u8]> {
    (crc32fast::hash(bytes) as usize == sum).then_some(bytes)
}

impl DataFile for PhraseModel {
    const NAME: &str = "phrases.bin";

    fn read(bytes: Bytes) -> Option<Self> {
        let content = (*bytes).as_ref();
        let header = content.strip_prefix(MAGIC)?;
        let (blocks, size) = (number(header, 0)?, number(header, 4)?);
        let (directory, rest) = content.get(HEADER..)?.split_at_checked(blocks * RECORD)?;
        checked(directory, number(header, 8)?).filter(|_| rest.len() == size)?;
        let factor = |step: f64, byte: usize| libm::exp(step * f64::from(byte as u8 as i8));
        let mut model = Self {
            bytes,
            blocks,
            coarse: std::array::from_fn(|byte| factor(COARSE, byte) as f32),
            fine: std::array::from_fn(|byte| factor(FINE, byte)),
            between: Vec::new(),
        };
        let classes = model.block(b'c', [0; 3]).ok()?;
        model.between = classes.iter().map(|&byte| model.factor(byte) as f32).collect();
        (model.between.len() == CLASSES * CLASSES).then_some(model)
    }
}

impl PhraseModel {
    /// Empty if there is none.
    fn block(&self, kind: u8, lengths: [usize; 3]) -> Result<&[u8]> {
        let [first, second, third] = lengths.map(|length| length.min(255) as u8);
        let key = [kind, first, second, third];
        let (directory, content) = (*self.bytes).as_ref()[HEADER..].split_at(self.blocks * RECORD);
        let at = first_where(self.blocks, |at| directory[at * RECORD..][..4] >= key[..]);
        let Some(record) = directory[at * RECORD..].strip_prefix(&key) else { return Ok(&[]) };
        let block = || {
            let bytes = content.get(number(record, 0)?..)?.get(..number(record, 4)?)?;
            checked(bytes, number(record, 8)?)
        };
        block().ok_or_else(|| damaged(Self::NAME))
    }

    /// A block of equally long texts, followed by `N` columns of a byte for each.
    fn table<const N: usize>(&self, kind: u8, length: usize) -> Result<(&str, [&[u8]; N])> {
        let block = self.block(kind, [length, 0, 0])?;
        let count = block.len() / (length + N);
        let (texts, columns) = block.split_at(count * length);
        Ok((text(texts)?, std::array::from_fn(|column| &columns[column * count..][..count])))
    }

    pub fn factor(&self, byte: u8) -> f64 {
        self.fine[usize::from(byte)]
    }

    /// The factors of one leading class, by following class.
    pub fn after_class(&self, leading: u8) -> &[f32] {
        &self.between[usize::from(leading) * CLASSES..][..CLASSES]
    }

    pub fn vocabulary(&self, length: usize) -> Result<Vocabulary<'_>> {
        let (spellings, columns) = self.table(b'w', length)?;
        let rare = self.block(b'r', [0; 3])?;
        let rare_bias = rare.get(length).or(rare.last()).map_or(1.0, |&byte| self.factor(byte));
        Ok(Vocabulary { model: self, length, spellings, columns, rare_bias })
    }

    /// A row is the rank of the first word, and a column that of the second.
    pub fn pairs(&self, first: usize, second: usize) -> Result<impl Iterator<Item = Cell>> {
        Ok(self.cells(self.block(b'p', [first, second, 0])?))
    }

    /// A row is the number of the first two words among their pairs. A column is the number of the
    /// last two among those of theirs that start with the same word.
    pub fn triples(&self, lengths: [usize; 3]) -> Result<impl Iterator<Item = Cell>> {
        Ok(self.cells(self.block(b't', lengths)?))
    }

    fn cells<'a>(&'a self, block: &'a [u8]) -> impl Iterator<Item = Cell> {
        let streams = || {
            let (factors, gaps) = block.get(8..)?.split_at_checked(number(block, 0)?)?;
            Some((factors, gaps.split_at_checked(number(block, 4)?)?))
        };
        let (factors, (rows, columns)) = streams().unwrap_or_default();
        let (mut rows, mut columns, mut row, mut column) = (rows.iter(), columns.iter(), 0, 0);
        factors.iter().map(move |&byte| {
            let down = varint(&mut rows);
            row += down;
            column = varint(&mut columns) + if down == 0 { column } else { 0 };
            Cell { row, column, factor: self.coarse[usize::from(byte)] }
        })
    }

    /// The known phrases of `length` characters, by alphabet.
    pub fn known(&self, length: usize) -> Result<impl Iterator<Item = KnownPhrase<'_>>> {
        let (texts, [categories, weights]) = self.table(b'k', length)?;
        Ok((0..weights.len()).map(move |at| KnownPhrase {
            text: &texts[at * length..][..length],
            category: categories[at].into(),
            weight: self.factor(weights[at]),
        }))
    }

    /// The categories of the known phrases, by number.
    pub fn categories(&self) -> Result<impl Iterator<Item = Category<'_>>> {
        let styles = self.block(b's', [0; 3])?.chunks_exact(CLASSES);
        Ok(text(self.block(b'n', [0; 3])?)?.lines().zip(styles).map(|(line, style)| {
            let mut fields = line.split('\t');
            let names = fields.next().unwrap_or_default();
            let share = fields.next().and_then(|share| share.parse().ok()).unwrap_or(0.0);
            Category { names, share, is_form: fields.next() == Some("form"), style }
        }))
    }

    /// The runs of words that offend together.
    pub fn offensive(&self) -> Result<impl Iterator<Item = &str>> {
        Ok(text(self.block(b'x', [0; 3])?)?.lines())
    }
}

fn text(bytes: &[u8]) -> Result<&str> {
    str::from_utf8(bytes)
        .ok()
        .filter(|text| text.is_ascii())
        .ok_or_else(|| damaged(PhraseModel::NAME))
}

#[inline]
fn varint(bytes: &mut std::slice::Iter<u8>) -> u32 {
    let mut number = 0;
    for shift in [0, 7, 14] {
        let byte = bytes.next().copied().unwrap_or(0);
        number |= u32::from(byte & 127) << shift;
        if byte < 128 {
            break;
        }
    }
    number
}

pub struct Cell {
    pub row: u32,
    pub column: u32,
    pub factor: f32,
}

pub struct KnownPhrase<'a> {
    /// Words with one space between them.
    pub text: &'a str,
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
    spellings: &'a str,
    columns: [&'a [u8]; 6],
    /// The bias of any other word.
    pub rare_bias: f64,
}

impl<'a> Vocabulary<'a> {
    fn len(&self) -> usize {
        self.columns[0].len()
    }

    fn spelling(&self, word: usize) -> &'a str {
        &self.spellings[word * self.length..][..self.length]
    }

    /// Looks up words that are asked for in alphabetical order. Each search starts where the last ended.
    pub fn finder(&self) -> impl FnMut(&str) -> Option<usize> {
        let mut at = 0;
        move |key| {
            let is_reached =
                |word| word >= self.len() || self.spelling(word).bytes().ge(key.bytes());
            let mut stride = 1;
            while !is_reached(at + stride - 1) {
                at += stride;
                stride *= 2;
            }
            at += first_where(stride - 1, |ahead| is_reached(at + ahead));
            (at < self.len() && self.spelling(at) == key).then_some(at)
        }
    }

    /// The factor that turns a word's running weight into its part of a phrase's score, and its keys.
    /// A word that the model lacks has the keys `otherwise`.
    pub fn bias_and_keys(&self, word: Option<usize>, otherwise: PairKeys) -> (f64, PairKeys) {
        let Some(word) = word else { return (self.rare_bias, otherwise) };
        let [low, high, leading, following, bias, _] = self.columns.map(|column| column[word]);
        let rank = Some(u16::from_le_bytes([low, high]));
        (self.model.factor(bias), PairKeys { rank, leading, following })
    }

    /// The inoffensive words that the built-in list lacks, with a running weight for each.
    pub fn unlisted_words(&self) -> impl Iterator<Item = (&'a str, f64)> {
        let weights = self.columns[5].iter().enumerate().filter(|(_, byte)| **byte != 0);
        weights.map(|(word, &byte)| (self.spelling(word), self.model.factor(byte)))
    }
}

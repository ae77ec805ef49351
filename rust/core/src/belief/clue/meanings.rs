//! What English words mean, as `data/clues/` builds it and the package ships it.
//!
//! A *head* (headword) is a word with a vector, which its inflections share. The first heads are also *terms*:
//! they have a second vector, for use in a clue, and WordNet's links to other heads.
//!
//! The file is `MAGIC`, the size of each `Section` in 32 bits, and the sections, all little-endian.

use std::ops::Range;

use super::spellings::{Headword, Spellings};
use crate::shipped::{Bytes, DataFile};

const MAGIC: &[u8] = b"hwclues1";
/// A vector is stored as a byte for each part, which picks one of 256 points.
pub const PARTS: usize = 32;
pub const PART_WIDTH: usize = 4;
pub const DIMENSIONS: usize = PARTS * PART_WIDTH;
pub const KINDS_OF_EVIDENCE: usize = 5;
const STRONGEST_LINK: usize = 4;
/// The importance of a head that is not a term. Those are rare words.
const RARE_IMPORTANCE: u8 = 60;

pub type Vector = [f32; DIMENSIONS];

#[derive(Clone, Copy)]
enum Section {
    /// Two rows of `KINDS_OF_EVIDENCE`, in thousandths.
    Coefficients,
    /// How many spellings there are of each length.
    Counts,
    /// By length and then alphabet, with nothing between them.
    Spellings,
    /// The low byte of each spelling's head, then all middle bytes, then all high ones.
    Heads,
    /// Sorted pairs: a plural that is a head, and its singular.
    Singulars,
    /// For each head, the binary logarithm of its weight as a secret.
    Commonness,
    Points,
    /// The heads' standard deviation in each dimension, in 256ths.
    Spread,
    SecretCodes,
    ClueCodes,
    /// For each term. 0 marks a silent one, and an odd number a vague one.
    Importance,
    /// For each term, how telling it is to find it in a definition, in hundredths.
    Rarity,
    KindStarts,
    /// Rows of LEB128 numbers, each a gap between heads times 4, plus a strength.
    Kinds,
    MentionStarts,
    Mentions,
}

const SECTIONS: usize = Section::Mentions as usize + 1;

pub struct Meanings {
    bytes: Bytes,
    sections: Vec<Range<usize>>,
    /// For each length, the numbers of its spellings and where their text starts.
    lengths: Vec<(Range<usize>, usize)>,
}

impl DataFile for Meanings {
    const NAME: &str = "clues.bin";

    fn read(bytes: Bytes) -> Option<Self> {
        let content = (*bytes).as_ref();
        let sizes = content.strip_prefix(MAGIC)?.get(..4 * SECTIONS)?;
        let mut end = MAGIC.len() + sizes.len();
        let next = |size: u32| {
            let start = end;
            end = end.saturating_add(size as usize);
            start..end
        };
        let sections: Vec<_> = numbers(sizes).map(next).collect();
        if end != content.len() {
            return None;
        }
        let (mut lengths, mut words, mut text) = (Vec::new(), 0usize, 0);
        for (length, count) in
            numbers(&content[sections[Section::Counts as usize].clone()]).enumerate()
        {
            let first = words;
            words = words.checked_add(count as usize)?;
            lengths.push((first..words, text));
            text = length.checked_mul(count as usize)?.checked_add(text)?;
        }
        let read = Self { bytes, sections, lengths };
        let (heads, terms) = (read.commonness().len(), read.get(Section::Importance).len());
        let sizes = [
            (Section::Coefficients, 4 * 2 * KINDS_OF_EVIDENCE),
            (Section::Spellings, text),
            (Section::Heads, words.checked_mul(3)?),
            (Section::Points, 256 * DIMENSIONS),
            (Section::Spread, 4 * DIMENSIONS),
            (Section::SecretCodes, heads * PARTS),
            (Section::ClueCodes, terms * PARTS),
            (Section::Rarity, terms),
            (Section::KindStarts, 4 * (terms + 1)),
            (Section::MentionStarts, 4 * (terms + 1)),
        ];
        sizes.iter().all(|&(section, size)| read.get(section).len() == size).then_some(read)
    }
}

impl Meanings {
    fn get(&self, section: Section) -> &[u8] {
        &(*self.bytes).as_ref()[self.sections[section as usize].clone()]
    }

    /// The weights of the kinds of evidence: for a clue of one word, and for a very long one.
    pub fn coefficients(&self) -> [[f32; KINDS_OF_EVIDENCE]; 2] {
        let all: Vec<_> = numbers(self.get(Section::Coefficients)).collect();
        let row = |first: usize| std::array::from_fn(|at| all[first + at] as i32 as f32 / 1000.0);
        [0, KINDS_OF_EVIDENCE].map(row)
    }

    pub fn spellings(&self, length: usize) -> Spellings<'_> {
        let (words, start) = self.lengths.get(length).cloned().unwrap_or_default();
        let heads = self.get(Section::Heads);
        Spellings {
            length,
            first: words.start,
            text: &self.get(Section::Spellings)[start..],
            heads: [0, 1, 2].map(|byte| &heads[byte * heads.len() / 3..][words.clone()]),
            head_count: self.commonness().len(),
        }
    }

    pub fn head(&self, word: &str) -> Option<Headword> {
        self.spellings(word.len()).head(word)
    }

    /// Each plural that has a meaning of its own, such as `glasses`, and its singular.
    pub fn plurals(&self) -> impl Iterator<Item = (Headword, Headword)> {
        let pairs = self.get(Section::Singulars).as_chunks().0.iter().map(|&pair| split(pair));
        pairs.filter(|&(plural, singular)| plural.max(singular) < self.commonness().len())
    }

    pub fn singular(&self, head: Headword) -> Headword {
        let pairs = self.get(Section::Singulars).as_chunks().0;
        let found = pairs.binary_search_by_key(&head, |&pair| split(pair).0);
        found.map_or(head, |at| split(pairs[at]).1.min(self.commonness().len() - 1))
    }

    pub fn commonness(&self) -> &[u8] {
        self.get(Section::Commonness)
    }

    /// 256 for each part in turn. The bytes are signed.
    pub fn points(&self) -> &[[u8; PART_WIDTH]] {
        self.get(Section::Points).as_chunks().0
    }

    pub fn spread(&self) -> impl Iterator<Item = f32> {
        numbers(self.get(Section::Spread)).map(|spread| spread as f32 / 256.0)
    }

    pub fn secret_codes(&self) -> &[[u8; PARTS]] {
        self.get(Section::SecretCodes).as_chunks().0
    }

    /// What a head adds to a clue, at any scale.
    pub fn direction(&self, head: Headword) -> Vector {
        let own = self.get(Section::ClueCodes).as_chunks::<PARTS>().0.get(head);
        let (codes, points) = (own.unwrap_or(&self.secret_codes()[head]), self.points());
        std::array::from_fn(|at| {
            let part = at / PART_WIDTH;
            f32::from(points[256 * part + usize::from(codes[part])][at % PART_WIDTH] as i8)
        })
    }

    /// How much a head counts in a clue beside others.
    pub fn importance(&self, head: Headword) -> u8 {
        self.get(Section::Importance).get(head).copied().unwrap_or(RARE_IMPORTANCE)
    }

    /// Whether it never says anything of a secret, as `the` and `something` do not.
    pub fn is_silent(&self, head: Headword) -> bool {
        self.importance(head) == 0
    }

    /// Whether it says nothing by itself, as `word` and `hard` do not.
    pub fn is_vague(&self, head: Headword) -> bool {
        self.importance(head) % 2 == 1
    }

    pub fn rarity(&self, head: Headword) -> f32 {
        self.get(Section::Rarity).get(head).map_or(0.0, |&rarity| f32::from(rarity) / 100.0)
    }

    /// Its kinds and instances, each with a strength up to 1.
    pub fn kinds(&self, head: Headword) -> impl Iterator<Item = (Headword, f32)> {
        self.links(Section::KindStarts, Section::Kinds, head)
    }

    /// Likewise, the heads that are defined with it.
    pub fn mentions(&self, head: Headword) -> impl Iterator<Item = (Headword, f32)> {
        self.links(Section::MentionStarts, Section::Mentions, head)
    }

    fn links(
        &self,
        starts: Section,
        rows: Section,
        of: Headword,
    ) -> impl Iterator<Item = (Headword, f32)> {
        let bounds = self.get(starts).get(4 * of..).and_then(<[u8]>::first_chunk);
        let (start, end) = bounds.map_or((0, 0), |&pair| split(pair));
        let row = self.get(rows).get(start..end).unwrap_or_default();
        let heads = self.commonness().len();
        row.split_inclusive(|&byte| byte < 128).scan(0usize, move |head, bytes| {
            let value = bytes.iter().rfold(0, |value, &byte| value << 7 | usize::from(byte & 127));
            *head += value / STRONGEST_LINK;
            let strength = (value % STRONGEST_LINK + 1) as f32 / STRONGEST_LINK as f32;
            (*head < heads).then_some((*head, strength))
        })
    }
}

fn numbers(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number))
}

fn split(pair: [u8; 8]) -> (usize, usize) {
    let both = u64::from_le_bytes(pair);
    (both as u32 as usize, (both >> 32) as usize)
}

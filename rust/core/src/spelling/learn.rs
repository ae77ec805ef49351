//! Counts the n-grams of a list. Sorting all windows of the words lays out the trie in one pass.

use super::counts::Counts;
use super::symbols::{APOSTROPHE, END, FIRST_LETTER, NodeId, ORDER, START, Symbol, symbol};
use crate::alphabet::Alphabet;
use crate::orthography::Orthography;
use crate::platform::prefer_large_pages;

/// One length of n-gram, in sorted order.
#[derive(Default)]
struct Level {
    symbols: Vec<Symbol>,
    counts: Vec<u32>,
    /// Counted within the next level.
    first_children: Vec<u32>,
}

impl Counts {
    /// A longer list is learnt from an even sample, which bounds the time and the memory.
    pub const MOST_LETTERS: usize = 8 << 20;

    /// Every word counts once, whatever its weight: unlisted words are like the rare ones.
    pub fn learn<'a>(
        spellings: impl Iterator<Item = &'a str>,
        orthography: &Orthography,
        alphabet: &Alphabet,
    ) -> Self {
        let symbol_count = usize::from(FIRST_LETTER) + alphabet.size();
        let (mut symbols, mut counts, mut first_children) = (vec![0], vec![0], vec![1]);
        let mut starts = [0; ORDER + 2];
        let levels = count_ngrams(&to_symbols(spellings, orthography, alphabet), symbol_count);
        for (length, level) in (1..).zip(levels) {
            starts[length] = symbols.len() as NodeId;
            symbols.extend(level.symbols);
            counts.extend(level.counts);
            if length < ORDER {
                first_children.extend(
                    level.first_children.iter().map(|first| symbols.len() as NodeId + first),
                );
            }
        }
        starts[ORDER + 1] = symbols.len() as NodeId;
        first_children.push(starts[ORDER + 1]);
        count_continuations(&first_children, &symbols, &mut counts);
        let of_level =
            |length: usize| &counts[starts[length] as usize..starts[length + 1] as usize];
        let discounts = std::array::from_fn(|context| discounts(of_level(context + 1)));
        Self::new(starts, discounts, &first_children, &counts, &symbols)
    }
}

/// Kneser-Ney counts a shorter n-gram by how many symbols it follows; one that opens a word follows
/// none, and keeps its own count.
fn count_continuations(first_children: &[NodeId], symbols: &[Symbol], counts: &mut [u32]) {
    let contexts = first_children.len() - 1;
    let (mut shorter_of, mut follows) = (vec![0; contexts], vec![0; contexts]);
    for parent in 1..contexts {
        // Both rows of children are sorted, and the shorter context's holds the other's.
        let mut shorter = first_children[shorter_of[parent] as usize];
        for child in first_children[parent] as usize..first_children[parent + 1] as usize {
            while symbols[shorter as usize] != symbols[child] {
                shorter += 1;
            }
            if child < contexts {
                shorter_of[child] = shorter;
            }
            follows[shorter as usize] += 1;
        }
    }
    for (count, follows) in counts.iter_mut().zip(follows).filter(|&(_, follows)| follows > 0) {
        *count = follows;
    }
    counts[usize::from(START)] = 0;
}

/// All words as one run of `START letters END`. A space, hyphen or digit parts two words.
fn to_symbols<'a>(
    spellings: impl Iterator<Item = &'a str>,
    orthography: &Orthography,
    alphabet: &Alphabet,
) -> Vec<Symbol> {
    let mut text = Vec::new();
    for spelling in spellings {
        text.push(START);
        for c in orthography.key_chars(spelling) {
            match alphabet.letter(c) {
                Some(letter) => text.push(symbol(letter)),
                None if c == '\'' => text.push(APOSTROPHE),
                None if text.last() != Some(&START) => text.extend([END, START]),
                None => {}
            }
        }
        if text.pop_if(|last| *last == START).is_none() {
            text.push(END);
        }
    }
    text
}

/// Calls `visit` with the up to `ORDER` symbols from each place to its word's end, a byte each.
fn each_window(text: &[Symbol], mut visit: impl FnMut(u64)) {
    let mut window = 0;
    for &symbol in text.iter().rev() {
        window =
            u64::from(symbol) << (8 * (ORDER - 1)) | if symbol == END { 0 } else { window >> 8 };
        visit(window);
    }
}

fn count_ngrams(text: &[Symbol], symbol_count: usize) -> [Level; ORDER] {
    // Bucketed by their first two symbols, the windows' other four fit 32 bits and sort in cache.
    let bucket = |window: u64| (window >> 32) as usize;
    let mut ends = vec![0; symbol_count << 8];
    each_window(text, |window| ends[bucket(window)] += 1);
    let mut total = 0;
    for end in &mut ends {
        total += std::mem::replace(end, total);
    }
    let mut tails = Vec::with_capacity(text.len());
    prefer_large_pages(&mut tails);
    tails.resize(text.len(), 0u32);
    each_window(text, |window| {
        tails[ends[bucket(window)]] = window as u32;
        ends[bucket(window)] += 1;
    });

    let mut levels: [Level; ORDER] = Default::default();
    let (mut start, mut previous) = (0, 0);
    let mut add = |window: u64, times: u32| {
        let shared = ((window ^ previous).leading_zeros() / 8) as usize - (8 - ORDER);
        previous = window;
        for (depth, &symbol) in
            window.to_be_bytes()[8 - ORDER..].iter().enumerate().take_while(|(_, s)| **s != 0)
        {
            if depth >= shared {
                let first_child = levels.get(depth + 1).map_or(0, |next| next.symbols.len());
                levels[depth].symbols.push(symbol);
                levels[depth].counts.push(0);
                levels[depth].first_children.push(first_child as u32);
            }
            if let Some(count) = levels[depth].counts.last_mut() {
                *count += times;
            }
        }
    };
    for (head, &end) in ends.iter().enumerate().skip(1 << 8) {
        let head = (head as u64) << 32;
        // Every symbol is a child of the root, even one that no word holds.
        if head.trailing_zeros() >= 40 {
            add(head, 0);
        }
        tails[start..end].sort_unstable();
        for run in tails[start..end].chunk_by(|a, b| a == b) {
            add(head | u64::from(run[0]), run.len() as u32);
        }
        start = end;
    }
    levels
}

/// What is taken from a count of 0, 1, 2 and more: Chen and Goodman's estimates, kept sane on a
/// list too short for them.
fn discounts(counts: &[u32]) -> [f32; 4] {
    let mut seen = [1u32; 6];
    counts.iter().for_each(|&count| seen[count.min(5) as usize] += 1);
    let seen = seen.map(|times| times as f32);
    let ratio = seen[1] / (seen[1] + 2.0 * seen[2]);
    std::array::from_fn(|count| {
        let size = count as f32;
        (size - (size + 1.0) * ratio * seen[count + 1] / seen[count]).clamp(0.25 * size, 0.9 * size)
    })
}

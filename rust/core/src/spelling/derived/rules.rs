//! Finds how a list's words differ at one end, as in `-y` to `-ies`, or `un-` to nothing.

use rustc_hash::FxHashMap;

use crate::alphabet::Letter;

/// The most letters that a rule takes away and adds, together.
const MOST_CHANGED: usize = 7;
/// The fewest letters that it leaves.
const SHORTEST_STEM: usize = 3;
/// A rule looks at no fewer letters than this, so that `-s` can be told from `-es`.
const SHORTEST_CONTEXT: usize = 2;
/// Each word is compared with this many that follow it in alphabetical order.
const NEIGHBOURS: usize = 4;
/// A rule must hold for this many words.
const FEWEST_EXAMPLES: usize = 3;
/// A rule's reliability is counted as if it had failed for this many more words.
const ASSUMED_FAILURES: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Start,
    End,
}

const SIDES: [Side; 2] = [Side::Start, Side::End];

/// Up to eight letters at one end of a word, a byte each. The outermost is the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Affix(pub u64);

impl Affix {
    #[inline]
    pub fn of(word: &[Letter], side: Side, length: usize) -> Self {
        let length = length.min(word.len());
        let add = |bytes: u64, letter: &Letter| bytes << 8 | u64::from(letter.0 + 1);
        Self(match side {
            Side::Start => word[..length].iter().rfold(0, add),
            Side::End => word[word.len() - length..].iter().fold(0, add),
        })
    }

    fn length(self) -> usize {
        8 - self.0.leading_zeros() as usize / 8
    }

    /// From the outside inwards.
    fn letters(self) -> impl DoubleEndedIterator<Item = Letter> {
        (0..self.length()).map(move |at| Letter((self.0 >> (8 * at)) as u8 - 1))
    }
}

/// Replaces the `old` affix with the `new`, in the words that have the `context` on that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule {
    /// The old affix, and if that is short, the letters of the stem next to it.
    context: Affix,
    pub new: Affix,
    pub old: Affix,
    pub side: Side,
}

impl Rule {
    /// The rule that makes one word from another with the same `stem`, which is a number of letters.
    fn between(side: Side, from: &[Letter], to: &[Letter], stem: usize) -> Self {
        let old = from.len() - stem;
        Self {
            side,
            context: Affix::of(from, side, old.max(SHORTEST_CONTEXT)),
            old: Affix::of(from, side, old),
            new: Affix::of(to, side, to.len() - stem),
        }
    }

    /// What is left of a word without the old affix.
    pub fn stem<'a>(&self, word: &'a [Letter]) -> &'a [Letter] {
        match self.side {
            Side::Start => &word[self.old.length()..],
            Side::End => &word[..word.len() - self.old.length()],
        }
    }

    /// Writes the new word into `made`.
    pub fn apply(&self, word: &[Letter], made: &mut Vec<Letter>) {
        made.clear();
        if self.side == Side::Start {
            made.extend(self.new.letters());
        }
        made.extend(self.stem(word));
        if self.side == Side::End {
            made.extend(self.new.letters().rev());
        }
    }
}

/// A rule, with how well it does on the list.
struct Found {
    rule: Rule,
    /// How many words have its context.
    applies: usize,
    /// About the share of those from which it makes a listed word.
    reliability: f32,
}

#[derive(Default)]
pub struct Rules {
    pub all: Vec<Rule>,
    /// The most words that they make from the list.
    pub made: usize,
    /// The numbers of the rules, by side and context.
    by_context: FxHashMap<(Side, Affix), Vec<u32>>,
}

impl Rules {
    /// The most reliable rules, as many as make `most_made` words from the list.
    pub fn find(words: &[&[Letter]], most_made: usize) -> Self {
        let mut found: Vec<Found> =
            SIDES.into_iter().flat_map(|side| rules_of_side(words, side)).collect();
        found.sort_by(|a, b| b.reliability.total_cmp(&a.reliability));
        let mut rules = Self::default();
        for Found { rule, applies, .. } in found {
            if rules.made + applies > most_made {
                break;
            }
            rules.made += applies;
            let number = rules.all.len() as u32;
            rules.by_context.entry((rule.side, rule.context)).or_default().push(number);
            rules.all.push(rule);
        }
        rules
    }

    /// The numbers of the rules that apply to a word.
    pub fn fitting(&self, word: &[Letter]) -> impl Iterator<Item = u32> {
        let of_side = move |side| {
            contexts(word, side).filter_map(move |context| self.by_context.get(&(side, context)))
        };
        let numbers = SIDES.into_iter().flat_map(of_side).flatten().copied();
        numbers.filter(|&rule| self.all[rule as usize].stem(word).len() >= SHORTEST_STEM)
    }
}

/// Each context that a rule may have in a word.
fn contexts(word: &[Letter], side: Side) -> impl Iterator<Item = Affix> {
    let lengths = SHORTEST_CONTEXT..=MOST_CHANGED.min(word.len());
    lengths.map(move |length| Affix::of(word, side, length))
}

fn rules_of_side(words: &[&[Letter]], side: Side) -> Vec<Found> {
    let mut examples = examples(words, side);
    examples.sort_unstable();
    let repeated = || examples.chunk_by(|a, b| a == b).filter(|all| all.len() >= FEWEST_EXAMPLES);
    let mut applies: FxHashMap<Affix, usize> = repeated().map(|all| (all[0].context, 0)).collect();
    for context in words.iter().flat_map(|word| contexts(word, side)) {
        if let Some(count) = applies.get_mut(&context) {
            *count += 1;
        }
    }
    let found = |all: &[Rule]| {
        let (rule, applies) = (all[0], applies[&all[0].context]);
        let reliability = (all.len() - 1) as f32 / (applies as f32 + ASSUMED_FAILURES);
        Found { rule, applies, reliability }
    };
    repeated().map(found).collect()
}

/// The rules between any two neighbours. Words with one stem are neighbours once they are sorted by
/// their letters from the other side.
fn examples(words: &[&[Letter]], side: Side) -> Vec<Rule> {
    let mut text: Vec<Letter> = words.concat();
    let mut rest = &mut text[..];
    let mut with_keys = Vec::with_capacity(words.len());
    for &word in words {
        let key = rest.split_off_mut(..word.len()).unwrap_or_default();
        if side == Side::Start {
            key.reverse();
        }
        // The first letters as one number settle most comparisons.
        with_keys.push((Affix::of(key, Side::Start, 8).0.swap_bytes(), &*key, word));
    }
    with_keys.sort_unstable();

    let mut examples = Vec::new();
    for (at, &(_, key, word)) in with_keys.iter().enumerate() {
        for &(_, other_key, other) in with_keys[at + 1..].iter().take(NEIGHBOURS) {
            let stem = key.iter().zip(other_key).take_while(|(a, b)| a == b).count();
            if stem >= SHORTEST_STEM && word.len() + other.len() - 2 * stem <= MOST_CHANGED {
                examples.push(Rule::between(side, word, other, stem));
                examples.push(Rule::between(side, other, word, stem));
            }
        }
    }
    examples
}

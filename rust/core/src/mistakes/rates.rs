//! How likely each error is, as odds against the host's getting it right.
//!
//! They are those of a careless host, who errs every other game. That is as high as they can be
//! while an honest host is seldom doubted: benchmarks/mistakes.py measures both sides. The shares of
//! the slips follow codespell's misspellings, with more for vowels and double letters.

// Wrong answers, each time that a letter is asked for.

/// No, to a letter that is there.
pub const DENIED: f64 = 0.06;
/// One of its places is left out,
pub const OVERLOOKED: f64 = 0.08;
/// and each further one makes that so much rarer.
pub const FURTHER_OVERLOOKED: f64 = 0.3;
/// It is written in the place next to its own.
pub const ONE_PLACE_OFF: f64 = 0.01;
/// Any other wrong answer, such as yes to a letter that is not there.
pub const OTHER_ANSWER: f64 = 0.0002;

// Slips of spelling.

/// That the host's spelling has one. The shares below are of these.
pub const MISSPELT: f64 = 0.2;
pub const DROPPED: f64 = 0.25;
pub const ADDED: f64 = 0.09;
pub const VOWEL_ADDED: f64 = 0.07;
pub const DOUBLED: f64 = 0.09;
pub const CHANGED: f64 = 0.1;
pub const VOWEL_CHANGED: f64 = 0.17;
pub const SWAPPED: f64 = 0.15;
/// A blank too many, which no letter fills.
pub const EXTRA_BLANK: f64 = 0.05;
/// For each double letter, that it is written once.
pub const UNDOUBLED: f64 = 0.15;
/// A slip in the first letter is so much rarer than one elsewhere.
pub const AT_FIRST_LETTER: f64 = 0.2;

/// Whoever picks an obscure word knows it well, and errs so much more rarely.
pub const IN_OBSCURE_WORD: f64 = 0.5;

// Shown letters that were given, as odds against the strict rule.

/// On a board that shows just its ends and has no miss, which guessing hardly ever leads to.
pub const GIVEN_ENDS: f64 = 5.0;
/// On any other.
pub const GIVEN_ANY: f64 = 0.01;

/// Mistakes do not explain a board by one word with greater odds than these.
pub const LIKELIEST_MISTAKE: f64 = MISSPELT + OVERLOOKED.max(DENIED);

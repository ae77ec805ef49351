//! The rules that pick the next letter.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

use crate::alphabet::Letter;
use crate::board::Board;
use crate::error::quoted;
use crate::partition::{Detail, Odds, x_log_x};
use crate::{Error, Result};

/// About what a guess tells, and so what a miss is worth where the two cost the same.
pub(crate) const BITS_PER_GUESS: f64 = 1.5;

/// A caller's own rule: from a board and its candidates, likeliest first, to a letter.
pub type CustomRule = dyn Fn(&Board, &[Cow<str>]) -> Result<String> + Send + Sync;

#[derive(Clone)]
pub enum Strategy {
    Greedy(Greedy),
    Searched(Goal),
    Custom(Arc<CustomRule>),
}

/// What a searched strategy plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Most wins with the lives left, then fewest misses.
    Best,
    /// Fewest misses, with a lost game counted as so many more.
    Priced(u64),
    /// Fewest guesses plus misses.
    Balanced,
}

impl Goal {
    /// The rule that comes nearest on a phrase, whose readings are too many to search. The
    /// `last_life` is worth so many bits, and with several left each is worth its share.
    pub(crate) fn without_search(self, last_life: f64, lives_left: Option<u64>) -> Greedy {
        Greedy::Cautious(match (self, lives_left) {
            (Self::Balanced, _) => BITS_PER_GUESS,
            (_, Some(lives @ 1..=6)) => last_life / lives as f64,
            _ => last_life / 6.0,
        })
    }
}

/// A rule that looks one guess ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Greedy {
    Entropy,
    Count,
    Safe,
    /// Entropy, with a miss counted this many bits less.
    Cautious(f64),
    /// Entropy, with a miss counted as nothing.
    HitsOnly,
    /// The likeliest hit, whether or not it tells anything.
    Likeliest,
}

impl Greedy {
    /// Greater is better. Equal merits go by alphabet.
    fn merit(self, odds: &Odds) -> (f64, f64) {
        // Equal sums of logarithms can differ in their last digits, and must still tie.
        let rounded = |bits: f64| (bits * (1u64 << 32) as f64 + 0.5) as i64 as f64;
        let splits = f64::from(odds.splits);
        match self {
            Self::Entropy => (rounded(odds.bits), splits),
            Self::Count => (odds.fills, 0.0),
            Self::Safe => (splits, odds.hit),
            Self::Cautious(penalty) => (rounded(odds.bits + penalty * odds.hit), odds.hit),
            Self::HitsOnly => (rounded(odds.bits + x_log_x(1.0 - odds.hit)), odds.hit),
            Self::Likeliest => (odds.hit, 0.0),
        }
    }

    /// The rule as it applies among `count` candidates: a lone one is simply spelt out.
    pub(crate) fn among(self, count: usize) -> Self {
        if count == 1 && self != Self::Count { Self::Likeliest } else { self }
    }

    /// The best of `odds`, which come by alphabet.
    pub(crate) fn choose(self, odds: impl Iterator<Item = Odds>) -> Option<Letter> {
        let (mut best, mut most) = (None, (f64::NEG_INFINITY, 0.0));
        for odds in odds {
            let merit = self.merit(&odds);
            if merit > most {
                (best, most) = (Some(odds.letter), merit);
            }
        }
        best
    }

    /// Sorts `odds`, which come by alphabet, best first.
    pub(crate) fn rank(self, odds: &mut [Odds]) {
        odds.sort_by(|a, b| {
            let (a, b) = (self.merit(a), self.merit(b));
            b.0.total_cmp(&a.0).then(b.1.total_cmp(&a.1))
        });
    }

    /// The figures that it reads.
    pub(crate) fn detail(self) -> Detail {
        match self {
            Self::Safe | Self::Likeliest => Detail::Hits,
            Self::Count => Detail::Fills,
            Self::Entropy => Detail::Entropy,
            Self::Cautious(_) | Self::HitsOnly => Detail::Bits,
        }
    }
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        const LARGEST_PENALTY: f64 = 1e6;
        Ok(match name {
            "best" => Self::Searched(Goal::Best),
            "balanced" => Self::Searched(Goal::Balanced),
            "entropy" => Self::Greedy(Greedy::Entropy),
            "count" => Self::Greedy(Greedy::Count),
            "safe" => Self::Greedy(Greedy::Safe),
            "cautious" => Self::Greedy(Greedy::Cautious(1.0)),
            "cautious=all" => Self::Greedy(Greedy::HitsOnly),
            _ => {
                let Some(penalty) = name.strip_prefix("cautious=") else {
                    return Err(Error::Strategy(format!(
                        "unknown strategy {}: choose best, balanced, safe, entropy, count, cautious, \
                         cautious=BITS or cautious=all",
                        quoted(name)
                    )));
                };
                match penalty.parse() {
                    Ok(bits) if (0.0..=LARGEST_PENALTY).contains(&bits) => {
                        Self::Greedy(Greedy::Cautious(bits))
                    }
                    _ => {
                        return Err(Error::Strategy(format!(
                            "the strategy cautious takes all or 0 to {LARGEST_PENALTY} bits, not {}",
                            quoted(penalty)
                        )));
                    }
                }
            }
        })
    }
}

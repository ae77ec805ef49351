//! Weights as integers, so that every comparison of chances or costs is exact.

/// Which of an entry's two weights applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Secret,
    InPhrase,
}

/// A float holds any sum of weights exactly, and a cost of 256 a word still fits 61 bits.
const LARGEST_TOTAL: f64 = (1u64 << 52) as f64;
/// From here up, rounding changes a weight by less than a millionth.
const LEAST_FAITHFUL: u64 = 1 << 20;

#[derive(Debug)]
pub struct Weights {
    /// Empty when all are 1.
    units: Vec<u64>,
    pub total: u64,
    /// `units` units are worth `worth` in the list's own weights.
    rate: (f64, f64),
    /// Whether some weight is so slight beside the rest that its units only roughly stand for it.
    pub is_rough: bool,
}

impl Weights {
    pub fn even(count: usize) -> Self {
        Self { units: Vec::new(), total: count as u64, rate: (1.0, 1.0), is_rough: false }
    }

    /// Whole numbers and short decimals scale exactly; others round to one part in 2^52 of the sum.
    pub fn new(weights: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let first = weights.clone().next().unwrap_or(1.0);
        if weights.clone().all(|weight| weight == first) {
            return Self { rate: (1.0, first), ..Self::even(weights.len()) };
        }
        let rounded = |amount: f64| (amount + 0.5) as i64;
        let sum: f64 = weights.clone().sum();
        let is_exact = |&scale: &f64| {
            weights.clone().all(|weight| rounded(weight * scale) as f64 / scale == weight)
        };
        let scales = (0..=15).map(|digits| 10u64.pow(digits) as f64);
        let exact = scales.take_while(|scale| sum * scale <= LARGEST_TOTAL).find(is_exact);
        let rate = exact.map_or((LARGEST_TOTAL, sum), |scale| (scale, 1.0));
        let units: Vec<u64> =
            weights.map(|weight| rounded(weight / rate.1 * rate.0).max(1) as u64).collect();
        let is_rough = exact.is_none() && units.iter().any(|&units| units < LEAST_FAITHFUL);
        Self { total: units.iter().sum(), units, rate, is_rough }
    }

    #[inline]
    pub fn of(&self, word: u32) -> u64 {
        self.units.get(word as usize).copied().unwrap_or(1)
    }

    pub fn is_even(&self) -> bool {
        self.units.is_empty()
    }

    /// A sum of units in the list's own weights.
    pub fn worth(&self, units: u64) -> f64 {
        units as f64 / self.rate.0 * self.rate.1
    }
}

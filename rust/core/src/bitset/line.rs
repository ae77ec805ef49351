//! As many bits as the processor's cache reads at once, and its widest instructions work on.

/// The words in a line.
pub const LINE: usize = 512;
/// The blocks of 64 words in a line.
pub(super) const BLOCKS: usize = LINE / 64;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Line(pub [u64; BLOCKS]);

impl Line {
    pub const EMPTY: Self = Self([0; BLOCKS]);
    pub const FULL: Self = Self([u64::MAX; BLOCKS]);

    /// The words whose byte has a binary `digit` set.
    #[inline(always)]
    pub fn of_digit(bytes: &[u8; LINE], digit: usize) -> Self {
        let mut packed = [0; LINE / 8];
        for (packed, &eight) in packed.iter_mut().zip(bytes.as_chunks().0) {
            let bits = u64::from_le_bytes(eight) >> digit & (u64::MAX / 0xff);
            *packed = [7, 14, 28].iter().fold(bits, |bits, gap| bits | bits >> gap) as u8;
        }
        Self(std::array::from_fn(|block| u64::from_le_bytes(packed.as_chunks().0[block])))
    }

    /// A line of the set of all `width` words.
    pub(super) fn of(width: usize, number: usize) -> Self {
        let bits = |block| width.saturating_sub(number * LINE + 64 * block).min(64) as u32;
        Self(std::array::from_fn(|block| u64::MAX.checked_shr(64 - bits(block)).unwrap_or(0)))
    }

    #[inline(always)]
    pub fn with(self, other: &Self, how: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|block| how(self.0[block], other.0[block])))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, block| any | block) == 0
    }

    /// A bit for each block that has members.
    #[inline(always)]
    pub(super) fn held(&self) -> u64 {
        (0..BLOCKS).fold(0, |held, block| held | u64::from(self.0[block] != 0) << block)
    }
}

/// Changes each line by its fellow among `others`.
#[inline(always)]
pub fn combine(lines: &mut [Line], others: &[Line], how: impl Fn(u64, u64) -> u64) {
    for (line, other) in lines.iter_mut().zip(others) {
        *line = line.with(other, &how);
    }
}

/// The bits that are set, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

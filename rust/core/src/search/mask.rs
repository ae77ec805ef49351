//! Sets of letters in as few bits as the problem needs: most fit 32, and search twice as fast so.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

pub trait Mask:
    Copy
    + Default
    + Eq
    + Send
    + Sync
    + 'static
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const BITS: usize;
    const NONE: Self;

    fn only(letter: u8) -> Self;
    fn pop_lowest(&mut self) -> Option<u8>;

    #[inline]
    fn has(self, letter: u8) -> bool {
        self & Self::only(letter) != Self::NONE
    }

    #[inline]
    fn letters(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.pop_lowest())
    }
}

macro_rules! mask {
    ($bits:ty) => {
        impl Mask for $bits {
            const BITS: usize = <$bits>::BITS as usize;
            const NONE: Self = 0;

            #[inline]
            fn only(letter: u8) -> Self {
                1 << letter
            }

            #[inline]
            fn pop_lowest(&mut self) -> Option<u8> {
                let lowest = (*self != 0).then(|| self.trailing_zeros() as u8)?;
                *self &= *self - 1;
                Some(lowest)
            }
        }
    };
}

mask!(u32);
mask!(u128);

//! What depends on the processor or the system. All of the engine's `unsafe` is here, and none of
//! it changes a result.

use std::sync::atomic::AtomicU32;

use crate::lazy::Lazy;

/// A set of vector instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Level);

#[derive(Clone, Copy, Debug)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// Every variant that can run here, slowest first.
    pub fn available() -> Vec<Self> {
        #[cfg_attr(not(target_arch = "x86_64"), expect(unused_mut))]
        let mut found = vec![Self(Level::Portable)];
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
        {
            found.push(Self(Level::Avx2));
            if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vpopcntdq") {
                found.push(Self(Level::Avx512));
            }
        }
        found
    }

    pub fn fastest() -> Self {
        static FASTEST: Lazy<Vectors> = Lazy::new();
        *FASTEST.get_or_init(|| Self::available().pop().unwrap_or(Self(Level::Portable)))
    }

    /// Runs a plain loop, compiled for these instructions. Mark the closure `#[inline(always)]`.
    #[inline]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self.0 {
            Level::Portable => kernel(),
            // SAFETY: only `available` makes a level, after detecting each feature that it enables.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { with_avx2(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { with_avx512(kernel) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt,bmi1")]
fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt,bmi1,avx512f,avx512vpopcntdq")]
fn with_avx512<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

/// Runs a loop over words with the commonest widths as constants, so that their letters take no
/// loop of their own. Mark the closure `#[inline(always)]`.
#[inline(always)]
pub fn unrolled<T>(width: usize, kernel: impl FnOnce(usize) -> T) -> T {
    match width {
        5 => kernel(5),
        6 => kernel(6),
        7 => kernel(7),
        8 => kernel(8),
        9 => kernel(9),
        10 => kernel(10),
        11 => kernel(11),
        12 => kernel(12),
        _ => kernel(width),
    }
}

/// Starts to load `value` into the cache.
#[inline]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Cells that take no memory until they are written, since the system hands out zeros for nothing.
pub fn zeroed_cells(count: usize) -> Vec<AtomicU32> {
    let zeros = Box::into_raw(vec![0u32; count].into_boxed_slice());
    const { assert!(align_of::<u32>() == align_of::<AtomicU32>()) };
    // SAFETY: the two types have one size, alignment and set of valid bits, and the box is ours.
    unsafe { Box::from_raw(zeros as *mut [AtomicU32]) }.into_vec()
}

/// Asks for large pages behind a buffer that will be read at random.
pub fn prefer_large_pages<T>(buffer: &mut Vec<T>) {
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let start = buffer.as_mut_ptr().cast::<u8>();
        let skip = start.align_offset(PAGE);
        let pages = (buffer.capacity() * size_of::<T>()).saturating_sub(skip) / PAGE;
        if pages > 0 {
            // SAFETY: the range lies within the buffer, and this advice leaves its contents alone.
            unsafe { libc::madvise(start.add(skip).cast(), pages * PAGE, libc::MADV_HUGEPAGE) };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = buffer;
}

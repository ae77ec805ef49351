//! What is known of the positions seen so far, shared by all threads without locks.
//!
//! A key is exact, never a hash. A position holds every root word that agrees with its first word
//! on all the letters that are not open, so those two and the lives name it completely.

use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::mask::Mask;
use super::problem::Position;
use super::{Cost, EVERY_LETTER, UNBOUNDED, Width};
use crate::platform::{prefer_large_pages, prefetch};

/// A word's id has this many bits in a key.
pub const ID_BITS: u32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// No strategy that keeps to `width` letters a position costs less.
    pub lower: Cost,
    /// Some strategy that starts with `letter` costs this much.
    pub upper: Cost,
    pub letter: Option<u8>,
    pub width: Width,
}

impl Bounds {
    pub fn at_least(lower: Cost) -> Self {
        Self { lower, upper: UNBOUNDED, letter: None, width: EVERY_LETTER }
    }

    /// Whether they leave a search with this cutoff nothing to do.
    #[inline]
    pub fn settle(&self, cutoff: Cost) -> bool {
        self.lower >= cutoff.min(self.upper)
    }
}

/// The first cell is never zero; the other two are zero for up to 32 letters, and not stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key([u64; 3]);

impl Key {
    #[inline]
    pub fn of<M: Mask>(at: Position<M>) -> Self {
        let open: u128 = at.open.into();
        let first = u64::from(at.words[0].id) << 8 | u64::from(at.lives);
        match M::BITS {
            32 => Self([(open as u64) << 32 | first, 0, 0]),
            _ => Self([1 << 32 | first, open as u64, (open >> 64) as u64]),
        }
    }

    #[inline]
    pub fn hash(self) -> u64 {
        let mix = |hash: u64, cell: u64| {
            let product = u128::from(hash ^ cell) * 0x9e37_79b9_7f4a_7c15;
            (product >> 64) as u64 ^ product as u64
        };
        mix(mix(self.0[1].rotate_left(29), self.0[0]), self.0[2].rotate_left(47))
    }
}

// An entry's cells. The stamp is  version:40 | worth:8 | width:8 | letter:8,  and its version is
// odd while a thread writes the entry.
const STAMP: usize = 0;
const LOWER: usize = 1;
const UPPER: usize = 2;
const KEY: usize = 3;
const VERSION: u64 = 1 << 24;
const NO_LETTER: u8 = u8::MAX;
/// Entries that a key may take. For up to 32 letters they share one cache line.
const WAYS: usize = 2;

pub struct TranspositionTable<M> {
    cells: Vec<AtomicU64>,
    /// The first cell that starts a cache line.
    start: usize,
    buckets: usize,
    mask: PhantomData<M>,
}

impl<M: Mask> TranspositionTable<M> {
    const ENTRY: usize = if M::BITS == 32 { 4 } else { 6 };
    const BUCKET: usize = WAYS * Self::ENTRY;

    pub fn new(bytes: usize) -> Self {
        let cells = (0..Self::cells_in(bytes)).map(|_| AtomicU64::new(0));
        Self::over(cells.collect())
    }

    /// The same entries in `bytes` bytes; none if the system refuses, or `go_on` says no more.
    pub fn grown(&self, bytes: usize, go_on: impl Fn() -> bool) -> Option<Self> {
        const STRIDE: usize = 3 << 18;
        let (mut cells, size) = (Vec::new(), Self::cells_in(bytes));
        cells.try_reserve_exact(size).ok()?;
        prefer_large_pages(&mut cells);
        while cells.len() < size {
            go_on()
                .then(|| cells.resize_with(size.min(cells.len() + STRIDE), AtomicU64::default))?;
        }
        let table = Self::over(cells);
        for stretch in self.cells[self.start..][..self.buckets * Self::BUCKET].chunks(STRIDE) {
            go_on()
                .then(|| stretch.chunks_exact(Self::ENTRY).for_each(|entry| table.adopt(entry)))?;
        }
        Some(table)
    }

    pub fn clear(&mut self) {
        self.cells.iter_mut().for_each(|cell| *cell.get_mut() = 0);
    }

    /// Seven cells are spare, for the first bucket to start on a cache line.
    fn cells_in(bytes: usize) -> usize {
        (bytes / 8).max(Self::BUCKET + 7)
    }

    fn over(cells: Vec<AtomicU64>) -> Self {
        let (start, buckets) =
            (cells.as_ptr().align_offset(64).min(7), (cells.len() - 7) / Self::BUCKET);
        Self { cells, start, buckets, mask: PhantomData }
    }

    fn adopt(&self, entry: &[AtomicU64]) {
        let key = Key(std::array::from_fn(|cell| {
            entry.get(KEY + cell).map_or(0, |cell| cell.load(Relaxed))
        }));
        if let Some((bounds, worth)) = Self::read(entry, key).filter(|_| key.0[0] != 0) {
            self.put(key, bounds, worth);
        }
    }

    pub fn capacity(&self) -> u64 {
        (self.buckets * WAYS) as u64
    }

    #[inline]
    fn bucket(&self, key: Key) -> &[AtomicU64] {
        let bucket = ((u128::from(key.hash()) * self.buckets as u128) >> 64) as usize;
        &self.cells[self.start + bucket * Self::BUCKET..][..Self::BUCKET]
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch(&self.bucket(key)[0]);
    }

    #[inline]
    fn holds(entry: &[AtomicU64], key: Key) -> bool {
        entry[KEY..].iter().zip(key.0).all(|(cell, part)| cell.load(Relaxed) == part)
    }

    /// Nothing if the entry has another key, or changed while it was read.
    #[inline]
    fn read(entry: &[AtomicU64], key: Key) -> Option<(Bounds, u8)> {
        let stamp = entry[STAMP].load(Acquire);
        if !Self::holds(entry, key) {
            return None;
        }
        let (lower, upper) = (entry[LOWER].load(Relaxed), entry[UPPER].load(Relaxed));
        fence(Acquire);
        let [letter, width, worth, ..] = stamp.to_le_bytes();
        let bounds =
            Bounds { lower, upper, width, letter: (letter != NO_LETTER).then_some(letter) };
        (stamp & VERSION == 0 && entry[STAMP].load(Relaxed) == stamp).then_some((bounds, worth))
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Bounds> {
        self.bucket(key)
            .chunks_exact(Self::ENTRY)
            .find_map(|entry| Self::read(entry, key))
            .map(|(bounds, _)| bounds)
    }

    /// Stores over the key's own entry, or else the one of least `worth`. Says if the key is new.
    #[inline]
    pub fn put(&self, key: Key, bounds: Bounds, worth: u8) -> bool {
        let worth_of = |entry: &[AtomicU64]| entry[STAMP].load(Relaxed).to_le_bytes()[2];
        let (first, second) = self.bucket(key).split_at(Self::ENTRY);
        let own = [first, second].into_iter().find(|entry| Self::holds(entry, key));
        let entry = own.unwrap_or(if worth_of(first) <= worth_of(second) { first } else { second });
        let worth = own.map_or(worth, |entry| worth.max(worth_of(entry)));
        let stamp = entry[STAMP].load(Relaxed) & !VERSION;
        // If another thread is writing here, its entry is as good as ours.
        if entry[STAMP].compare_exchange(stamp, stamp | VERSION, Acquire, Relaxed).is_ok() {
            fence(Release);
            entry[KEY..].iter().zip(key.0).for_each(|(cell, part)| cell.store(part, Relaxed));
            entry[LOWER].store(bounds.lower, Relaxed);
            entry[UPPER].store(bounds.upper, Relaxed);
            let details = u64::from_le_bytes([
                bounds.letter.unwrap_or(NO_LETTER),
                bounds.width,
                worth,
                0,
                0,
                0,
                0,
                0,
            ]);
            entry[STAMP]
                .store((stamp & !(VERSION - 1)).wrapping_add(2 * VERSION) | details, Release);
        }
        own.is_none()
    }
}

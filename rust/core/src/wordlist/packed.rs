//! The built-in list as it is shipped, in lines of
//! `word<TAB>weight<TAB>running<TAB>mark[<TAB>category[<TAB>Spelling]]`. They are sorted by length and
//! then alphabet, so that a binary search finds one length without reading the rest.

use std::sync::Arc;

use super::Weighed;
use crate::index::{Entry, Mark, first_where};
use crate::lazy::Lazy;
use crate::shipped::{Bytes, DataFile, Shipped, damaged};
use crate::{Error, Result};

pub struct Packed {
    bytes: Bytes,
    /// The data files that go with it; none for an earlier edition.
    pub(super) shipped: Option<Arc<Shipped>>,
    /// The first fault met in it or in those files. They are read lazily, where no error can be returned.
    fault: Lazy<String>,
}

impl Packed {
    pub const NAME: &str = "english.tsv";

    pub fn new(bytes: Bytes, shipped: Option<Arc<Shipped>>) -> Self {
        Self { bytes, shipped, fault: Lazy::new() }
    }

    /// An error if there is a fault in what has been read so far.
    pub(super) fn check(&self) -> Result<()> {
        self.fault.get().map_or(Ok(()), |fault| Err(Error::Data(fault.clone())))
    }

    fn note_fault(&self, error: &Error) {
        self.fault.get_or_init(|| error.to_string());
    }

    /// One of the data files that go with it. If that cannot be read, `check` tells why.
    pub(super) fn data_file<T: DataFile>(&self) -> Option<Arc<T>> {
        self.shipped.as_ref()?.get().inspect_err(|error| self.note_fault(error)).ok()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// Where the first word of at least `length` characters starts.
    fn offset(&self, length: usize) -> usize {
        let bytes = self.bytes();
        first_where(bytes.len(), |at| {
            let line = bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            bytes[line..].iter().take_while(|&&byte| byte != b'\t').count() >= length
        })
    }

    pub(super) fn lines(&self, length: usize) -> &[u8] {
        self.bytes().get(self.offset(length)..self.offset(length + 1)).unwrap_or_default()
    }

    /// A damaged line ends them: it must not put a word where the index has no place for it.
    pub(super) fn entries(&self, length: usize) -> impl Iterator<Item = Weighed<'_>> {
        let mut rest = str::from_utf8(self.lines(length)).unwrap_or("?");
        std::iter::from_fn(move || {
            let entry = next_entry(&mut rest, length);
            if entry.is_none() && !rest.is_empty() {
                self.note_fault(&damaged(Self::NAME));
            }
            entry
        })
    }
}

/// Takes the first line off `rest`, if it is sound.
#[inline]
fn next_entry<'a>(rest: &mut &'a str, length: usize) -> Option<Weighed<'a>> {
    let (spelling, fields) = rest.split_at_checked(length)?;
    let is_known = |byte: u8| byte.is_ascii_lowercase() | matches!(byte, b'\'' | b'-' | b' ');
    let is_sound = spelling.bytes().fold(true, |sound, byte| sound & is_known(byte));
    let is_sound = is_sound && spelling.bytes().any(|byte| byte.is_ascii_lowercase());
    let mut bytes = fields.as_bytes().strip_prefix(b"\t").filter(|_| is_sound)?.iter();
    let mut number = || {
        let digits = bytes.by_ref().take_while(|&&byte| byte != b'\t');
        let shifted =
            |number: u32, digit: &u8| number.wrapping_mul(10).wrapping_add(u32::from(digit & 0xf));
        f64::from(digits.fold(0, shifted).max(1))
    };
    let weights = [number(), number()];
    let mut entry = Entry { mark: Mark::of(*bytes.next()?)?, ..Entry::new(spelling) };
    let tail = &fields[fields.len() - bytes.len()..];
    let end = bytes.position(|&byte| byte == b'\n')?;
    if end > 0 {
        let notes = tail[..end].strip_prefix('\t')?;
        (entry.categories, entry.written) = notes.split_once('\t').unwrap_or((notes, ""));
    }
    *rest = &tail[end + 1..];
    Some((entry, weights))
}

//! The built-in list as it is shipped: `word<TAB>weight<TAB>running<TAB>flags` lines, sorted by
//! length and then alphabet, so that a binary search finds one length without reading the rest.

use std::sync::Arc;

use super::shelf::{Entry, Mark, Shelf, first_where};
use crate::orthography::MAX_LENGTH;

#[derive(Clone)]
pub struct Packed(pub Arc<dyn AsRef<[u8]> + Send + Sync>);

impl Packed {
    fn bytes(&self) -> &[u8] {
        (*self.0).as_ref()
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

    fn entries(&self, length: usize) -> impl Iterator<Item = Entry<'_>> {
        let mut rest = str::from_utf8(self.lines(length)).unwrap_or_default();
        std::iter::from_fn(move || next_entry(&mut rest, length))
    }

    pub(super) fn shelf(&self, length: usize, weighted: bool) -> Shelf {
        Shelf::of(self.entries(length), weighted)
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = &str> {
        (1..=MAX_LENGTH).flat_map(|length| self.entries(length)).map(|entry| entry.spelling)
    }
}

/// Takes the first line off `rest`. A damaged one ends the shelf: it must not put a word there that
/// the index has no place for.
#[inline]
fn next_entry<'a>(rest: &mut &'a str, length: usize) -> Option<Entry<'a>> {
    let (spelling, fields) = rest.split_at_checked(length)?;
    let is_sound = spelling
        .bytes()
        .fold(true, |sound, byte| sound & (byte.is_ascii_lowercase() | (byte == b'\'')));
    let mut bytes = fields.as_bytes().strip_prefix(b"\t").filter(|_| is_sound)?.iter();
    let mut number = || {
        let digits = bytes.by_ref().take_while(|&&byte| byte != b'\t');
        f64::from(
            digits
                .fold(0u32, |number, digit| {
                    number.wrapping_mul(10).wrapping_add(u32::from(digit & 0xf))
                })
                .max(1),
        )
    };
    let (weight, running) = (number(), number());
    let mark = match bytes.next()? {
        b'h' => Mark::Drawable,
        b'x' => Mark::Offensive,
        _ => Mark::Obscure,
    };
    bytes.position(|&byte| byte == b'\n')?;
    *rest = &fields[fields.len() - bytes.len()..];
    Some(Entry { spelling, weight, running, hint: "", mark })
}

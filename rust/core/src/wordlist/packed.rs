//! The built-in list as it is shipped: `word<TAB>weight<TAB>running<TAB>flags` lines, sorted by
//! length and then alphabet, so that a binary search finds one length without reading the rest.

use std::sync::Arc;

use super::shelf::{Entry, Mark, Shelf, first_where};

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

    pub(super) fn shelf(&self, length: usize, weighted: bool) -> Shelf {
        // A damaged line must not put a word on the shelf that the index has no place for.
        let is_sound = |word: &str| {
            word.len() == length
                && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\'')
        };
        Shelf::of(entries(self.lines(length)).filter(|entry| is_sound(entry.spelling)), weighted)
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = &str> {
        entries(self.bytes()).map(|entry| entry.spelling)
    }
}

fn entries(lines: &[u8]) -> impl Iterator<Item = Entry<'_>> {
    let mut rest = str::from_utf8(lines).unwrap_or_default();
    // The fields are a few bytes long, too short for a vectorised search to pay.
    let mut field = move || {
        let end = rest.bytes().position(|byte| byte == b'\t' || byte == b'\n')?;
        let field = &rest[..end];
        rest = &rest[end + 1..];
        Some(field)
    };
    std::iter::from_fn(move || {
        let spelling = field()?;
        let weight = f64::from(field()?.parse::<u32>().ok()?.max(1));
        let running = f64::from(field()?.parse::<u32>().ok()?.max(1));
        let mark = match field()?.as_bytes().first() {
            Some(b'h') => Mark::Drawable,
            Some(b'x') => Mark::Offensive,
            _ => Mark::Obscure,
        };
        Some(Entry { spelling, weight, running, hint: "", mark })
    })
}

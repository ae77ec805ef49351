//! What the readers of word lists need: a file's bytes as text, and its unplayable entries.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;

use crate::orthography::Orthography;

/// The detector sees this many bytes, from the first one beyond ASCII. More would only cost time.
const DETECTED_BYTES: usize = 16 * 1024;

/// The text of a file, and the name of its encoding. A byte that is not valid becomes U+FFFD.
#[pyfunction]
pub fn decode<'py>(
    py: Python<'py>,
    bytes: &[u8],
    country: Option<&str>,
) -> (Bound<'py, PyString>, &'static str) {
    let (text, encoding) = py.detach(|| match str::from_utf8(bytes) {
        Ok(text) => (Cow::Borrowed(text), encoding_rs::UTF_8),
        Err(_) => {
            // A byte order mark overrules the guess.
            let (text, encoding, _) = guess(bytes, country).decode(bytes);
            (text, encoding)
        }
    });
    (PyString::new(py, &text), encoding.name())
}

/// The code page of bytes that are not UTF-8. `country` is a top-level domain, such as `cz`.
fn guess(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(country.map(str::as_bytes), Utf8Detection::Deny)
}

/// The index and the flaw of the first entries that cannot be played, up to `most` of them.
#[pyfunction]
pub fn flaws(
    entries: Vec<PyBackedStr>,
    orthography: &Orthography,
    most: usize,
) -> Vec<(usize, String)> {
    let written = entries.iter().enumerate().filter(|(_, entry)| !entry.trim().is_empty());
    written
        .filter_map(|(index, entry)| Some((index, orthography.0.spell(entry).err()?.to_string())))
        .take(most)
        .collect()
}

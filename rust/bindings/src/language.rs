//! What Python says of a language, for the engine to make its list from.

use std::sync::Arc;

use hangwise_core::wordlist::{FrequencyFile, Language, WordShape};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

/// A file's path and its content.
type File = (String, PyBackedBytes);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct LanguageArgument {
    letters: String,
    marks: String,
    lone_letters: String,
    more_words: Vec<(String, u16)>,
    frequencies: File,
    english: Option<File>,
}

impl From<LanguageArgument> for Language {
    fn from(given: LanguageArgument) -> Self {
        let LanguageArgument { letters, marks, lone_letters, more_words, .. } = given;
        let file = |(path, content): File| FrequencyFile { path, content: Arc::new(content) };
        Self {
            shape: WordShape { letters, marks, lone_letters },
            more_words,
            frequencies: file(given.frequencies),
            english: given.english.map(file),
        }
    }
}

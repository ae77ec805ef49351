//! How a language turns text into letters.

use hangwise_core::orthography::{self, Writing};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::OrRaise;

#[pyclass(frozen, module = "hangwise._core")]
pub struct Orthography(pub orthography::Orthography);

#[pymethods]
impl Orthography {
    #[new]
    #[pyo3(signature = (turkish = false, fold = false, keep = "", writing = "", same = "", *, vowels = ""))]
    fn new(
        turkish: bool,
        fold: bool,
        keep: &str,
        writing: &str,
        same: &str,
        vowels: &str,
    ) -> PyResult<Self> {
        let writing = match writing {
            "" => Writing::Other,
            "hebrew" => Writing::Hebrew,
            "arabic" => Writing::Arabic,
            "hangul" => Writing::Hangul,
            _ => return Err(PyValueError::new_err(format!("unknown writing system {writing:?}"))),
        };
        let same = same.chars().step_by(2).zip(same.chars().skip(1).step_by(2)).collect();
        let (keep, vowels) = (keep.to_owned(), vowels.to_owned());
        Ok(Self(orthography::Orthography { turkish, fold, keep, writing, same, vowels }))
    }

    fn spelling(&self, entry: &str) -> PyResult<String> {
        self.0.spelling(entry).or_raise()
    }

    fn key(&self, entry: &str) -> PyResult<String> {
        Ok(self.0.key(&self.spelling(entry)?))
    }

    fn letter(&self, guess: &str) -> PyResult<char> {
        self.0.letter(guess).or_raise()
    }

    fn display(&self, pattern: &str, secret: Option<&str>) -> String {
        self.0.display(pattern, secret)
    }
}

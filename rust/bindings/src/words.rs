//! Word lists, and the hosts' choices among them.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use hangwise_core::host::{self, Cheat};
use hangwise_core::wordlist::{Builder, Packed, Report, WordList};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::errors::{FileError, OrRaise};
use crate::rules::{Orthography, read_board};
use crate::watch::watch_whole;

#[derive(FromPyObject)]
enum Entries {
    Lines(PyBackedStr),
    Each(Vec<PyBackedStr>),
}

#[pyclass(frozen, module = "hangwise._core")]
pub struct Words {
    pub list: Arc<WordList>,
    report: Report,
}

impl From<WordList> for Words {
    fn from(list: WordList) -> Self {
        Self { list: Arc::new(list), report: Report::default() }
    }
}

#[pymethods]
impl Words {
    #[new]
    fn new(
        py: Python,
        entries: Entries,
        weights: Option<Vec<f64>>,
        hints: Option<Vec<PyBackedStr>>,
        orthography: &Orthography,
    ) -> PyResult<Self> {
        let build = |control: &_| {
            let mut builder = Builder::new(orthography.0.clone(), weights.is_some());
            let mut add = |(index, entry): (usize, &str)| {
                let weight =
                    weights.as_ref().and_then(|weights| weights.get(index)).copied().unwrap_or(1.0);
                let hint =
                    hints.as_ref().and_then(|hints| hints.get(index)).map_or("", |hint| hint);
                hangwise_core::control::Control::check(control)?;
                builder.add(entry, weight, hint)
            };
            match &entries {
                Entries::Lines(text) => text
                    .split(['\n', '\r'])
                    .filter(|line| !line.is_empty())
                    .enumerate()
                    .try_for_each(&mut add)?,
                Entries::Each(entries) => {
                    entries.iter().map(|entry| &**entry).enumerate().try_for_each(&mut add)?
                }
            }
            builder.finish()
        };
        let (list, report) = watch_whole(py, build, |_, _| Ok(()))?;
        Ok(Self { list: Arc::new(list), report })
    }

    #[staticmethod]
    fn built_in(path: PathBuf) -> PyResult<Self> {
        // SAFETY: the file is the package's own data. Like the extension module beside it, which
        // is mapped too, an installer replaces it and never rewrites it in place.
        let mapped = File::open(&path).and_then(|file| unsafe { memmap2::Mmap::map(&file) });
        let mapped = mapped.map_err(|error| {
            FileError::new_err(format!("cannot read {}: {error}", path.display()))
        })?;
        Ok(WordList::from_packed(Packed(Arc::new(mapped))).into())
    }

    #[getter]
    fn orthography(&self) -> Orthography {
        Orthography(self.list.orthography().clone())
    }

    #[getter]
    fn weighted(&self) -> bool {
        self.list.is_weighted()
    }

    #[getter]
    fn duplicates(&self) -> usize {
        self.report.duplicates
    }

    #[getter]
    fn skipped(&self) -> Vec<(String, usize, &str)> {
        self.report
            .skipped
            .iter()
            .map(|(flaw, skipped)| (flaw.to_string(), skipped.count, &*skipped.example))
            .collect()
    }

    fn __len__(&self) -> usize {
        self.list.size()
    }

    fn alphabet(&self) -> String {
        self.list.alphabet().chars().iter().collect()
    }

    fn lengths(&self) -> Vec<usize> {
        self.list.lengths()
    }

    #[pyo3(signature = (length = None))]
    fn spellings(&self, length: Option<usize>) -> Vec<&str> {
        self.list.entries(length).map(|entry| entry.spelling).collect()
    }

    #[pyo3(signature = (length = None))]
    fn weights(&self, length: Option<usize>) -> Vec<f64> {
        self.list.entries(length).map(|entry| entry.weight).collect()
    }

    fn hints(&self) -> Option<Vec<&str>> {
        let hints = || self.list.entries(None).map(|entry| entry.hint);
        hints().any(|hint| !hint.is_empty()).then(|| hints().collect())
    }

    fn find(&self, entry: &str) -> Option<(&str, f64, Option<&str>)> {
        self.list.find(entry).map(|entry| {
            (entry.spelling, entry.weight, Some(entry.hint).filter(|hint| !hint.is_empty()))
        })
    }

    fn is_offensive(&self, entry: &str) -> bool {
        self.list.find(entry).is_some_and(|entry| entry.is_offensive())
    }

    fn uniform(&self, py: Python) -> Self {
        py.detach(|| self.list.uniform()).into()
    }

    fn select(
        &self,
        py: Python,
        lengths: Option<Vec<usize>>,
        sample: Option<usize>,
        seed: u64,
    ) -> Self {
        py.detach(|| self.list.select(lengths.as_deref(), sample, seed)).into()
    }

    fn host_lengths(&self, py: Python) -> Vec<usize> {
        py.detach(|| host::lengths(&self.list))
    }

    fn draw(&self, py: Python, length: Option<usize>, ticket: u64) -> Option<&str> {
        py.detach(|| host::draw(&self.list, length, ticket))
    }

    fn plausible(
        &self,
        py: Python,
        pattern: &str,
        missed: &str,
        denied: Vec<String>,
    ) -> PyResult<Vec<String>> {
        let board = read_board(self.list.orthography(), pattern, missed, &denied, false)?;
        Ok(py.detach(|| host::plausible(&self.list, &board)))
    }

    #[expect(clippy::too_many_arguments)]
    fn cheat(
        &self,
        py: Python,
        pattern: &str,
        missed: &str,
        denied: Vec<String>,
        letter: Option<&str>,
        ticket: u64,
        look_ahead: bool,
    ) -> PyResult<Option<String>> {
        let board = read_board(self.list.orthography(), pattern, missed, &denied, false)?;
        let letter =
            letter.map(|letter| self.list.orthography().letter(letter)).transpose().or_raise()?;
        let cheat = if look_ahead { Cheat::Cruellest } else { Cheat::Largest };
        Ok(py.detach(|| host::new_secret(&self.list, &board, letter, cheat, ticket)))
    }
}

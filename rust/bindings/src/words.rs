//! Word lists, and the hosts' choices among them.

use std::sync::Arc;

use hangwise_core::control::Control;
use hangwise_core::host::{self, Cheat};
use hangwise_core::index::{Entry, Mark};
use hangwise_core::weights::Usage;
use hangwise_core::wordlist::{Builder, Packed, Report, Selection, WordList, category_names};
use hangwise_core::{Result, board};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::board::{Board, BoardArgument, OwnedNotes};
use crate::errors::OrRaise;
use crate::language::LanguageArgument;
use crate::orthography::Orthography;
use crate::shipped::Shipped;
use crate::watch::run;

/// From this many entries, one call may take long enough for a user to interrupt it.
const LARGE: usize = 400_000;

#[derive(FromPyObject)]
enum Entries {
    Lines(PyBackedStr),
    Each(Vec<PyBackedStr>),
}

#[derive(FromPyObject)]
enum Text<'py> {
    Shipped(Bound<'py, Shipped>),
    Bytes(pyo3::pybacked::PyBackedBytes),
}

type Texts = Option<Vec<PyBackedStr>>;
/// Spelling, weight, hint, main category, and as it was written.
type Found<'a> = (&'a str, f64, Option<&'a str>, Option<&'a str>, &'a str);

#[pyclass(frozen, module = "hangwise._core")]
pub struct Words {
    pub list: Arc<WordList>,
    report: Report,
    pub is_large: bool,
}

impl Words {
    fn built((list, report): (WordList, Report)) -> Self {
        Self { is_large: list.size() >= LARGE, list: Arc::new(list), report }
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python,
        job: impl FnOnce(&WordList) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        run(py, self.is_large, &self.list, |list, _| {
            job(list).and_then(|done| list.check().map(|()| done))
        })
    }

    fn derive(
        &self,
        py: Python,
        job: impl FnOnce(&WordList) -> Result<WordList> + Send + 'static,
    ) -> PyResult<Self> {
        let list = Arc::new(self.run(py, job)?);
        Ok(Self {
            is_large: self.is_large && list.size() >= LARGE,
            list,
            report: Report::default(),
        })
    }

    /// One text of each entry; none if all are empty.
    fn column<'a>(&'a self, of: impl Fn(Entry<'a>) -> &'a str) -> Option<Vec<&'a str>> {
        let texts = || self.list.entries(None).map(&of);
        texts().any(|text| !text.is_empty()).then(|| texts().collect())
    }

    fn checked<T>(&self, value: T) -> PyResult<T> {
        self.list.check().map(|()| value).or_raise()
    }
}

#[pymethods]
impl Words {
    #[new]
    #[pyo3(signature = (entries, weights, hints, orthography, *, categories = None, marks = None, running = None, general = false))]
    #[expect(clippy::too_many_arguments)]
    fn new(
        py: Python,
        entries: Entries,
        weights: Option<Vec<f64>>,
        hints: Texts,
        orthography: &Orthography,
        categories: Texts,
        marks: Option<PyBackedStr>,
        running: Option<Vec<f64>>,
        general: bool,
    ) -> PyResult<Self> {
        let is_long = match &entries {
            Entries::Lines(text) => text.len() >= LARGE,
            Entries::Each(entries) => entries.len() >= LARGE / 8,
        };
        let mut builder = Builder::new(orthography.0.clone(), weights.is_some()).general(general);
        let build = move |_: &(), control: &Control| {
            fn text(texts: &Texts, index: usize) -> &str {
                texts.as_ref().and_then(|texts| texts.get(index)).map_or("", |text| text)
            }
            let add = |(index, written): (usize, &str)| {
                let number = |numbers: &Option<Vec<f64>>| numbers.as_ref()?.get(index).copied();
                let mark = marks.as_ref().and_then(|marks| Mark::of(*marks.as_bytes().get(index)?));
                let (hint, categories) = (text(&hints, index), text(&categories, index));
                let entry = Entry {
                    spelling: "",
                    written,
                    hint,
                    categories,
                    mark: mark.unwrap_or_default(),
                };
                let weight = number(&weights).unwrap_or(1.0);
                control.check()?;
                builder.add((entry, [weight, number(&running).unwrap_or(weight)]))
            };
            match &entries {
                Entries::Lines(text) => {
                    let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
                    lines.enumerate().try_for_each(add)?
                }
                Entries::Each(each) => {
                    each.iter().map(|entry| &**entry).enumerate().try_for_each(add)?
                }
            }
            // The texts come back, to be let go of under the GIL.
            Ok((builder.finish()?, (entries, hints, categories)))
        };
        run(py, is_long, &(), build).map(|(built, _)| Self::built(built))
    }

    #[staticmethod]
    fn built_in(text: Text) -> PyResult<Self> {
        let packed = match text {
            Text::Shipped(shipped) => {
                let shipped = &shipped.get().0;
                Packed::new(shipped.open(Packed::NAME).or_raise()?, Some(shipped.clone()))
            }
            Text::Bytes(bytes) => Packed::new(Arc::new(bytes), None),
        };
        let list = Arc::new(WordList::from_packed(packed));
        list.check().or_raise()?;
        Ok(Self { list, report: Report::default(), is_large: false })
    }

    #[staticmethod]
    fn of_language(
        py: Python,
        language: LanguageArgument,
        orthography: &Orthography,
        shipped: &Shipped,
    ) -> PyResult<Self> {
        let (language, orthography) = (language.into(), orthography.0.clone());
        let list = py.detach(|| WordList::of_language(language, orthography, &shipped.0));
        Ok(Self { list: Arc::new(list.or_raise()?), report: Report::default(), is_large: false })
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
    fn general(&self) -> bool {
        self.list.is_general()
    }

    #[getter]
    fn duplicates(&self) -> usize {
        self.report.duplicates
    }

    #[getter]
    fn skipped(&self) -> Vec<(String, usize, &str)> {
        let skipped = self.report.skipped.iter();
        skipped
            .map(|(flaw, skipped)| (flaw.to_string(), skipped.count, &*skipped.example))
            .collect()
    }

    fn __len__(&self) -> PyResult<usize> {
        self.checked(self.list.size())
    }

    fn alphabet(&self) -> String {
        self.list.alphabet().chars().iter().collect()
    }

    fn lengths(&self) -> Vec<usize> {
        self.list.lengths()
    }

    fn category_names(&self) -> PyResult<Vec<&str>> {
        self.checked(self.list.categories().into_iter().collect())
    }

    #[pyo3(signature = (length = None))]
    fn spellings(&self, length: Option<usize>) -> PyResult<Vec<&str>> {
        self.checked(self.list.entries(length).map(|entry| entry.spelling).collect())
    }

    #[pyo3(signature = (length = None, running = false))]
    fn weights(&self, length: Option<usize>, running: bool) -> Vec<f64> {
        self.list.weighed(length).map(|(_, weights)| weights[usize::from(running)]).collect()
    }

    fn written(&self) -> Vec<&str> {
        self.list.entries(None).map(|entry| entry.as_written()).collect()
    }

    fn hints(&self) -> Option<Vec<&str>> {
        self.column(|entry| entry.hint)
    }

    fn categories(&self) -> Option<Vec<&str>> {
        self.column(|entry| entry.categories)
    }

    fn marks(&self) -> Option<String> {
        let entries = || self.list.entries(None);
        entries()
            .any(|entry| !entry.is_drawable())
            .then(|| entries().map(|entry| entry.mark.code()).collect())
    }

    fn find(&self, entry: &str) -> PyResult<Option<Found<'_>>> {
        let found = self.list.find(entry).zip(self.list.weight(entry, Usage::Secret));
        self.checked(found.map(|(entry, weight)| {
            let hint = Some(entry.hint).filter(|hint| !hint.is_empty());
            (entry.spelling, weight, hint, entry.categories().next(), entry.as_written())
        }))
    }

    fn model_files(&self, py: Python) -> PyResult<Vec<(&'static str, Vec<u8>)>> {
        self.run(py, |list| Ok(list.model_files()))
    }

    fn is_offensive(&self, entry: &str) -> bool {
        self.list.find(entry).is_some_and(|entry| entry.is_offensive())
    }

    fn uniform(&self, py: Python) -> PyResult<Self> {
        self.derive(py, |list| Ok(list.uniform()))
    }

    fn reweighted(&self, py: Python, words: Vec<PyBackedStr>, weights: Vec<f64>) -> PyResult<Self> {
        self.derive(py, move |list| list.reweighted(words.iter().map(|word| &**word).zip(weights)))
    }

    fn annotated(
        &self,
        py: Python,
        hints: Vec<(String, String)>,
        categories: Vec<(String, String)>,
    ) -> PyResult<Self> {
        self.derive(py, move |list| list.annotated(&hints, &categories))
    }

    #[pyo3(signature = (lengths, sample, seed, category = None, familiar = None))]
    fn select(
        &self,
        py: Python,
        lengths: Option<Vec<usize>>,
        sample: Option<usize>,
        seed: u64,
        category: Option<&str>,
        familiar: Option<bool>,
    ) -> PyResult<Self> {
        let category = category.map(|name| category_names(name).into_owned());
        let selection =
            Selection { lengths, category, familiar, sample: sample.map(|size| (size, seed)) };
        self.derive(py, move |list| Ok(list.select(&selection)))
    }

    fn extended(&self, py: Python, more: &Self) -> PyResult<Self> {
        let more = more.list.clone();
        self.run(py, move |list| list.extended(&more)).map(Self::built)
    }

    fn respelt(&self, py: Python, orthography: &Orthography) -> PyResult<Self> {
        let orthography = orthography.0.clone();
        self.run(py, move |list| list.respelt(orthography)).map(Self::built)
    }

    fn board(&self, board: BoardArgument, notes: OwnedNotes) -> PyResult<Board> {
        board.read(&self.list, notes.borrowed()).map(Board).or_raise()
    }

    fn opening(&self, secret: &str, give: Option<&str>) -> PyResult<Board> {
        let (orthography, alphabet) = (self.list.orthography(), self.list.alphabet());
        let key = orthography.key(&orthography.spelling(secret).or_raise()?);
        Ok(Board(match give {
            Some(give) => {
                board::Board::giving(&key, give.parse().or_raise()?, orthography, alphabet)
            }
            None => board::Board::opening(&key),
        }))
    }

    fn host_lengths(&self, py: Python) -> PyResult<Vec<usize>> {
        self.run(py, |list| Ok(host::lengths(list)))
    }

    fn draw(&self, py: Python, length: Option<usize>, ticket: u64) -> PyResult<Option<&str>> {
        self.checked(py.detach(|| host::draw(&self.list, length, ticket)))
    }

    fn plausible(&self, py: Python, board: &Board) -> PyResult<Vec<String>> {
        let board = board.0.clone();
        self.run(py, move |list| host::plausible(list, &board))
    }

    fn cheat(
        &self,
        py: Python,
        board: &Board,
        letter: Option<&str>,
        ticket: u64,
        look_ahead: bool,
    ) -> PyResult<Option<String>> {
        let letter =
            letter.map(|letter| self.list.orthography().letter(letter)).transpose().or_raise()?;
        let (board, cheat) =
            (board.0.clone(), if look_ahead { Cheat::Cruellest } else { Cheat::Largest });
        self.run(py, move |list| host::new_secret(list, &board, letter, cheat, ticket))
    }
}

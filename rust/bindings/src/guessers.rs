//! The guessers that secrets are rated against.

use std::sync::Arc;

use hangwise_core::belief::Prior;
use hangwise_core::simulate::{self, Guesser};
use pyo3::prelude::*;

use crate::shipped::Shipped;
use crate::watch::run;
use crate::words::Words;

#[pyclass(frozen, module = "hangwise._core")]
pub struct FallibleGuessers(Arc<simulate::FallibleGuessers>);

#[pymethods]
impl FallibleGuessers {
    #[new]
    fn new(
        py: Python,
        words: &Words,
        shipped: &Shipped,
        guessers: Vec<(Option<f64>, u8, u64)>,
    ) -> PyResult<Self> {
        let prior = Prior {
            words: words.list.clone(),
            unknown: 0.0,
            clue: None,
            shipped: shipped.0.clone(),
        };
        let guesser = |(notices, care, ticket)| Guesser { notices, care, ticket };
        let guessers = guessers.into_iter().map(guesser).collect();
        run(py, words.is_large, &prior, |prior, _| {
            Ok(Self(Arc::new(simulate::FallibleGuessers::new(prior.clone(), guessers))))
        })
    }

    fn misses(&self, py: Python, secrets: Vec<String>, threads: usize) -> PyResult<Vec<u8>> {
        run(py, true, &self.0, move |all, control| all.misses(&secrets, threads, control))
    }
}

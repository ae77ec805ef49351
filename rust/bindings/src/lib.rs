//! `hangwise._core`: converts values, releases the GIL and maps errors. It holds no game logic.
//! python/hangwise/_core.pyi documents it.

mod errors;
mod watch;
mod shipped;
mod orthography;
mod board;
mod rules;
mod reading;
mod language;
mod words;
mod advice;
mod solver;
mod solve;
mod guessers;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::advice::{Advice, AdviceBase};
    #[pymodule_export]
    use crate::board::Board;
    #[pymodule_export]
    use crate::guessers::FallibleGuessers;
    #[pymodule_export]
    use crate::orthography::Orthography;
    #[pymodule_export]
    use crate::reading::{decode, flaws};
    #[pymodule_export]
    use crate::rules::{bitmask, entropy, partition, redact};
    #[pymodule_export]
    use crate::shipped::Shipped;
    #[pymodule_export]
    use crate::solve::{Solved, solve};
    #[pymodule_export]
    use crate::solver::Solver;
    #[pymodule_export]
    use crate::words::Words;

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_EFFORT: u64 = hangwise_core::search::DEFAULT_EFFORT;
}

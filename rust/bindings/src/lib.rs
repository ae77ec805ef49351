//! `hangwise._core`: converts values, releases the GIL and maps errors. It holds no game logic.
//! python/hangwise/_core.pyi documents it.

mod errors;
mod watch;
mod rules;
mod words;
mod solver;
mod solve;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::rules::{Orthography, bitmask, entropy, guessed, matches, partition, redact};
    #[pymodule_export]
    use crate::solve::{Solved, solve};
    #[pymodule_export]
    use crate::solver::{Advice, Solver, Tally};
    #[pymodule_export]
    use crate::words::Words;

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_EFFORT: u64 = hangwise_core::search::DEFAULT_EFFORT;
}

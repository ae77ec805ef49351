//! The package's data folder, whose files are mapped for the engine.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hangwise_core::shipped::{self, Bytes};
use hangwise_core::{Error, Result};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::errors::OrRaise;

#[pyclass(frozen, module = "hangwise._core")]
pub struct Shipped(pub Arc<shipped::Shipped>);

#[pymethods]
impl Shipped {
    #[new]
    fn new(folder: PathBuf) -> Self {
        Self(Arc::new(shipped::Shipped::new(move |name| mapped(&folder.join(name)))))
    }

    fn in_language(&self, folder: &str) -> Self {
        Self(Arc::new(self.0.in_language(folder)))
    }

    fn read<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, (*self.0.open(name).or_raise()?).as_ref()))
    }
}

fn mapped(path: &Path) -> Result<Bytes> {
    // SAFETY: the file is the package's own data. Like the extension module beside it, which is
    // mapped too, an installer replaces it and never rewrites it in place.
    match File::open(path).and_then(|file| unsafe { memmap2::Mmap::map(&file) }) {
        Ok(mapped) => Ok(Arc::new(mapped)),
        Err(error) => Err(Error::Data(format!(
            "cannot read the data file {}: {error}; install hangwise again",
            path.display()
        ))),
    }
}

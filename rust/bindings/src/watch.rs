//! Runs a long job so that Ctrl-C can stop it. Python hears signals only on its main thread, so
//! the job goes to another while this one listens.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Duration;

use hangwise_core::control::Control;
use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError};
use pyo3::prelude::*;

use crate::errors::OrRaise;

const TICK: Duration = Duration::from_millis(100);
/// How long a stopped job is waited for. One that is in a step that cannot be cut short, such as a
/// sort, is left to finish that step by itself.
const PATIENCE: Duration = Duration::from_millis(600);

/// The job's result, and the exception that cut it short, if one did: Ctrl-C's or `tick`'s.
pub fn watch<T: Send + 'static>(
    py: Python,
    job: impl FnOnce(&Control) -> T + Send + 'static,
    tick: impl Fn(Python, &Control) -> PyResult<()> + Sync,
) -> (Option<T>, Option<PyErr>) {
    let control = Arc::new(Control::default());
    let (shared, (sender, receiver)) = (control.clone(), channel());
    let work = move || drop(sender.send(catch_unwind(AssertUnwindSafe(|| job(&shared)))));
    let Ok(worker) = std::thread::Builder::new().spawn(work) else {
        return (None, Some(PyMemoryError::new_err("cannot start a thread")));
    };
    let tick = &tick;
    py.detach(move || {
        let (result, raised) = loop {
            if let Ok(result) = receiver.recv_timeout(TICK) {
                break (Some(result), None);
            }
            let heard = Python::attach(|py| py.check_signals().and_then(|()| tick(py, &control)));
            if let Err(raised) = heard {
                control.stop();
                break (receiver.recv_timeout(PATIENCE).ok(), Some(raised));
            }
        };
        // No thread outlives a call that has ended in the usual way, so a fork after it is clean.
        let result = result.inspect(|_| drop(worker.join()));
        (result.map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))), raised)
    })
}

/// As `watch`, for a job whose result is worthless once it is cut short.
pub fn watch_whole<T: Send + 'static>(
    py: Python,
    job: impl FnOnce(&Control) -> hangwise_core::Result<T> + Send + 'static,
    tick: impl Fn(Python, &Control) -> PyResult<()> + Sync,
) -> PyResult<T> {
    match watch(py, job, tick) {
        (Some(result), None) => result.or_raise(),
        (_, raised) => Err(raised.unwrap_or_else(|| PyKeyboardInterrupt::new_err(()))),
    }
}

/// Runs a job without the GIL. One that is over in a moment, or listens for Ctrl-C between such
/// steps, is not worth a thread, or even a copy of its `subject`.
pub fn run<S: Clone + Send + Sync + 'static, T: Send + 'static>(
    py: Python,
    is_long: bool,
    subject: &S,
    job: impl FnOnce(&S, &Control) -> hangwise_core::Result<T> + Send + 'static,
) -> PyResult<T> {
    if !is_long {
        return py.detach(|| job(subject, &Control::default())).or_raise();
    }
    let subject = subject.clone();
    watch_whole(py, move |control| job(&subject, control), |_, _| Ok(()))
}

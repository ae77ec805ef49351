//! Runs a long job so that Ctrl-C can stop it. Python hears signals only on its main thread, so
//! the job goes to another while this one listens.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use hangwise_core::control::Control;
use pyo3::prelude::*;

const TICK: Duration = Duration::from_millis(100);

/// The job's result, and the exception that cut it short, if one did: Ctrl-C's or `tick`'s.
pub fn watch<T: Send>(
    py: Python,
    job: impl FnOnce(&Control) -> T + Send,
    tick: impl Fn(Python, &Control) -> PyResult<()> + Sync,
) -> (T, Option<PyErr>) {
    let control = &Control::default();
    py.detach(|| {
        std::thread::scope(|scope| {
            // Nothing is ever sent: the channel closes when the job ends, even by a panic.
            let (running, ended) = channel::<()>();
            let worker = scope.spawn(move || {
                let _running = running;
                job(control)
            });
            let mut raised = None;
            while raised.is_none() && ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                raised =
                    Python::attach(|py| py.check_signals().and_then(|()| tick(py, control))).err();
            }
            control.stop();
            (worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), raised)
        })
    })
}

/// As `watch`, for a job whose result is worthless once it is cut short.
pub fn watch_whole<T: Send>(
    py: Python,
    job: impl FnOnce(&Control) -> hangwise_core::Result<T> + Send,
    tick: impl Fn(Python, &Control) -> PyResult<()> + Sync,
) -> PyResult<T> {
    match watch(py, job, tick) {
        (_, Some(raised)) => Err(raised),
        (result, None) => crate::errors::OrRaise::or_raise(result),
    }
}

//! How another thread watches and stops a long job.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

#[derive(Debug, Default)]
pub struct Control {
    stopped: AtomicBool,
    done: AtomicU64,
}

impl Control {
    /// Asks the job to end soon.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// An error once the job is asked to end.
    pub fn check(&self) -> crate::Result<()> {
        if self.is_stopped() { Err(crate::Error::Stopped) } else { Ok(()) }
    }

    /// The games played or the positions searched so far.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Relaxed);
    }
}

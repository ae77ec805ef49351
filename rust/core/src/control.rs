//! What a long job needs: threads, memory, and a way for another thread to watch and stop it.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::{Error, Result};

/// Runs a job on a pool of its own, gone when it returns: a child forked from a process with a live
/// pool hangs.
pub(crate) fn with_pool<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build_scoped(rayon::ThreadBuilder::run, |pool| pool.install(job))
        .map_err(|error| cannot_start(threads, error))
}

pub(crate) fn cannot_start(threads: usize, error: impl Display) -> Error {
    Error::Setting(format!("cannot start {threads} threads: {error}"))
}

/// An error if the system will not grant the `bytes` that some `work` is about to take. A failed
/// allocation in the middle of it would end the process.
pub(crate) fn check_memory(bytes: usize, work: impl FnOnce() -> String) -> Result<()> {
    const SURE: usize = 16 << 20;
    let mut probe = Vec::<u8>::new();
    if bytes > SURE && std::hint::black_box(&mut probe).try_reserve_exact(bytes).is_err() {
        let (work, megabytes) = (work(), bytes >> 20);
        return Err(Error::Memory(format!("{work} needs about {megabytes} MB, which is not free")));
    }
    std::hint::black_box(probe);
    Ok(())
}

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
    pub fn check(&self) -> Result<()> {
        if self.is_stopped() { Err(Error::Stopped) } else { Ok(()) }
    }

    /// The games played or the positions searched so far.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Relaxed);
    }
}

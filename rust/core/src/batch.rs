//! Many small jobs on several threads, with their results handed over in order as they come.
//!
//! Unlike rayon, it has the caller's thread work too, and turn results into Python's while the others
//! go on. That saves about a seventh of a batch of greedy suggestions on two cores.

use std::collections::BTreeMap;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use crate::Result;
use crate::control::{Control, cannot_start};

/// The longest time between two calls of `take`, unless a single job takes longer.
const TICK: Duration = Duration::from_millis(50);
/// The most jobs that a thread takes at once.
const LARGEST_SHARE: usize = 32;

/// A share's number, and its results or the first error among them.
type Share<R> = (usize, Result<Vec<R>>);

/// The next results, in order.
pub type Ready<R> = std::iter::Flatten<std::vec::IntoIter<Vec<R>>>;

/// Runs `count` jobs by number, with a state that is each thread's `own`. `take` gets the results in
/// order on the caller's thread, or none at a tick. The first error, its own too, stops `control`.
pub(crate) fn map_in_order<S, R: Send>(
    count: usize,
    threads: usize,
    control: &Control,
    own: impl Fn() -> S + Sync,
    job: impl Fn(&S, usize) -> Result<R> + Sync,
    take: impl FnMut(Ready<R>) -> Result<()>,
) -> Result<()> {
    let threads = threads.min(count).max(1);
    let size = (count / threads / 16).clamp(1, LARGEST_SHARE);
    let next = AtomicUsize::new(0);
    // `between` comes after each job, and is told whether that ended a share.
    let work = |done: Sender<Share<R>>, between: &mut dyn FnMut(bool) -> Result<()>| {
        let state = own();
        loop {
            let number = next.fetch_add(1, Relaxed);
            let share = number * size..count.min((number + 1) * size);
            if share.is_empty() {
                return Ok(());
            }
            let mut results = Ok(Vec::with_capacity(size));
            for item in share {
                let Ok(so_far) = &mut results else { break };
                match control.check().and_then(|()| job(&state, item)) {
                    Ok(result) => so_far.push(result),
                    Err(error) => results = Err(error),
                }
                between(false)?;
            }
            drop(done.send((number, results)));
            between(true)?;
        }
    };
    let (done, shares) = channel();
    let mut outlet = Outlet { shares, early: BTreeMap::new(), due: 0, last: Instant::now(), take };
    std::thread::scope(|scope| {
        let mut helpers = Vec::new();
        let outcome = (|| {
            for done in std::iter::repeat_n(&done, threads - 1).cloned() {
                let help = || work(done, &mut |_| Ok(()));
                let helper = std::thread::Builder::new().spawn_scoped(scope, help);
                helpers.push(helper.map_err(|error| cannot_start(threads, error))?);
                outlet.offer(false)?;
            }
            work(done, &mut |is_done| outlet.offer(is_done))?;
            outlet.finish()
        })();
        if outcome.is_err() {
            control.stop();
        }
        for helper in helpers {
            drop(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        outcome
    })
}

/// Puts finished shares in order for the caller.
struct Outlet<R, F> {
    shares: Receiver<Share<R>>,
    /// Those that wait for an earlier one.
    early: BTreeMap<usize, Result<Vec<R>>>,
    due: usize,
    last: Instant,
    take: F,
}

impl<R, F: FnMut(Ready<R>) -> Result<()>> Outlet<R, F> {
    /// Hands over what is ready, if it `has_news` or a tick has passed.
    fn offer(&mut self, has_news: bool) -> Result<()> {
        if !has_news && self.last.elapsed() < TICK {
            return Ok(());
        }
        self.early.extend(self.shares.try_iter());
        let mut ready = Vec::new();
        while let Some(results) = self.early.remove(&self.due) {
            ready.push(results?);
            self.due += 1;
        }
        (self.take)(ready.into_iter().flatten()).map(|()| self.last = Instant::now())
    }

    /// Waits for the other threads' last shares.
    fn finish(&mut self) -> Result<()> {
        loop {
            match self.shares.recv_timeout(TICK) {
                Ok((number, results)) => drop(self.early.insert(number, results)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            self.offer(true)?;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    fn doubled(count: usize, threads: usize, bad: &[usize]) -> Result<Vec<usize>> {
        let mut all = Vec::new();
        let job = |_: &(), item: usize| match bad.contains(&item) {
            true => Err(Error::Board(item.to_string())),
            false => Ok(2 * item),
        };
        let take = |ready| {
            all.extend(ready);
            Ok(())
        };
        map_in_order(count, threads, &Control::default(), || (), job, take).map(|()| all)
    }

    #[test]
    fn results_and_errors_come_in_order() {
        for (count, threads) in [(0, 3), (1, 3), (5, 1), (100, 2), (10_001, 7)] {
            let expected: Vec<usize> = (0..count).map(|item| 2 * item).collect();
            assert_eq!(doubled(count, threads, &[]).unwrap(), expected);
        }
        assert_eq!(doubled(10_000, 4, &[9999, 705, 703, 704]).unwrap_err().to_string(), "703");
    }

    #[test]
    fn the_caller_can_end_the_work_in_the_middle_of_a_share() {
        let started = AtomicUsize::new(0);
        let slowly = |_: &(), _| {
            started.fetch_add(1, Relaxed);
            std::thread::sleep(TICK);
            Ok(())
        };
        let control = Control::default();
        let ended = map_in_order(10_000, 2, &control, || (), slowly, |_| Err(Error::Stopped));
        assert!(matches!(ended, Err(Error::Stopped)) && control.is_stopped());
        assert!(started.into_inner() < LARGEST_SHARE);
    }
}

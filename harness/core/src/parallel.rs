//! Spreads work over threads. A panic on any of them becomes the caller's.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, ScopedJoinHandle};

use anyhow::Result;

pub fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Does two things at once.
pub fn both<First, Second: Send>(
    first: impl FnOnce() -> First,
    second: impl FnOnce() -> Second + Send,
) -> (First, Second) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), join(second))
    })
}

/// Runs `work` once on each of `jobs` threads, with the thread's number.
pub fn on_threads<Done: Send>(
    jobs: usize,
    work: impl Fn(usize) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let work = &work;
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|job| scope.spawn(move || work(job))).collect();
        workers.into_iter().map(join).collect()
    })
}

/// Starts on the items in order, `jobs` at a time, and gives the results in that order. After an
/// error no more are started.
pub fn map<'a, Item: Sync, Done: Send>(
    items: &'a [Item],
    jobs: usize,
    work: impl Fn(&'a Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let next = AtomicUsize::new(0);
    let shares = on_threads(jobs.min(items.len()), |_| {
        let mut share = Vec::new();
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(item) = items.get(index)
        {
            let done = work(item).inspect_err(|_| next.store(items.len(), Ordering::Relaxed))?;
            share.push((index, done));
        }
        Ok(share)
    })?;
    let mut numbered: Vec<_> = shares.into_iter().flatten().collect();
    numbered.sort_by_key(|(index, _)| *index);
    Ok(numbered.into_iter().map(|(_, done)| done).collect())
}

fn join<Done>(worker: ScopedJoinHandle<'_, Done>) -> Done {
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_order_of_their_items() {
        let items: Vec<_> = (0..1000).collect();
        let doubled = map(&items, 4, |item| Ok(item * 2)).unwrap();
        assert_eq!(doubled, (0..2000).step_by(2).collect::<Vec<_>>());
    }

    #[test]
    fn nothing_is_started_after_an_error() {
        let started = AtomicUsize::new(0);
        let failed = map(&[1, 2, 3], 1, |item| {
            started.fetch_add(1, Ordering::Relaxed);
            anyhow::ensure!(*item < 2, "too large");
            Ok(())
        });
        assert_eq!(failed.unwrap_err().to_string(), "too large");
        assert_eq!(started.into_inner(), 2);
    }
}

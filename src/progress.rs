//! How far a run has come, for a caller on another thread to show.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Clones share their counts.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counts>);

#[derive(Debug, Default)]
struct Counts {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    /// Announces `steps` more steps.
    pub fn expect(&self, steps: usize) {
        self.0.total.fetch_add(steps, Relaxed);
    }

    pub fn step(&self) {
        self.0.done.fetch_add(1, Relaxed);
    }

    /// The steps done, and the steps announced.
    pub fn counts(&self) -> (usize, usize) {
        (self.0.done.load(Relaxed), self.0.total.load(Relaxed))
    }
}

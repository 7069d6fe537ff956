//! Stops a site's script that takes too long, or whose answer nobody waits for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How often a wait for the network looks up.
const POLL: Duration = Duration::from_millis(20);

/// A site's script is input like any other, so it may neither hang nor exhaust the machine.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub memory_bytes: usize,
    /// For loading the runtime, and again for each call.
    pub time: Duration,
}

impl Limits {
    /// For a deployed site, which may be anyone's.
    pub const DEPLOYED: Self = Self { memory_bytes: 256 << 20, time: Duration::from_secs(30) };
}

impl Default for Limits {
    fn default() -> Self {
        Self { memory_bytes: 1 << 30, time: Duration::from_secs(60) }
    }
}

/// Set from any thread, it ends a runtime's work for good.
pub type Cancelled = Arc<AtomicBool>;

#[derive(Clone)]
pub struct Watchdog {
    pub limits: Limits,
    pub started: Instant,
    pub cancelled: Cancelled,
}

impl Watchdog {
    /// Why the work must stop, if it must.
    pub fn objection(&self) -> Option<String> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Some("the call was cancelled".to_owned());
        }
        let limit = self.limits.time;
        (self.started.elapsed() > limit).then(|| format!("it ran past the limit of {limit:?}"))
    }

    /// The next of `results`, unless the work must stop first.
    pub fn wait<T>(&self, results: &Receiver<T>) -> Option<T> {
        while self.objection().is_none() {
            match results.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return ended.ok(),
            }
        }
        None
    }
}

//! The latest build, and the stream of events that tells open pages about the next.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Snapshot;
use crate::Result;

/// Only a write reveals that a page has gone, so a quiet stream repeats itself this often.
const HEARTBEAT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct State {
    /// The last good site.
    pub site: Arc<Snapshot>,
    /// Names that site. It is a time, so that it differs after a restart too.
    pub version: String,
    /// Why the latest build failed.
    pub error: Option<String>,
}

#[derive(Default)]
pub struct Live {
    state: Mutex<Arc<State>>,
    changed: Condvar,
}

impl Live {
    pub fn current(&self) -> Arc<State> {
        Arc::clone(&self.lock())
    }

    pub fn publish(&self, outcome: Result<Snapshot>) {
        // Held until the pages have been told, since freeing a large site takes a while.
        let last = self.current();
        let next = match outcome {
            Ok(site) => State {
                site: Arc::new(site),
                version: jiff::Timestamp::now().as_nanosecond().to_string(),
                error: None,
            },
            Err(error) => State {
                site: Arc::clone(&last.site),
                version: last.version.clone(),
                error: Some(error.to_string()),
            },
        };
        *self.lock() = Arc::new(next);
        self.changed.notify_all();
    }

    /// Writes a response of server-sent events, until the page stops listening.
    pub fn stream(&self, mut page: impl Write) -> io::Result<()> {
        page.write_all(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n")?;
        page.write_all(b"Cache-Control: no-store\r\nConnection: close\r\n\r\nretry: 500\n")?;
        loop {
            let told = self.current();
            let event = serde_json::json!({ "version": told.version, "error": told.error });
            page.write_all(format!("data: {event}\n\n").as_bytes())?;
            page.flush()?;
            let unchanged = |state: &mut Arc<State>| Arc::ptr_eq(state, &told);
            drop(self.changed.wait_timeout_while(self.lock(), HEARTBEAT, unchanged));
        }
    }

    fn lock(&self) -> MutexGuard<'_, Arc<State>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

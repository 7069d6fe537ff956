//! The latest build, and the stream of events that tells open pages about the next.

use std::sync::Arc;

use futures_util::stream::unfold;
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;
use hyper::header::CONTENT_TYPE;
use tokio::sync::watch;

use super::Snapshot;
use crate::Result;
use crate::http::server::{Response, with_header};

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
    state: watch::Sender<Arc<State>>,
}

impl Live {
    pub fn current(&self) -> Arc<State> {
        Arc::clone(&self.state.borrow())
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
        self.state.send_replace(Arc::new(next));
    }

    /// Server-sent events: the current state, and then each later one.
    pub fn events(&self) -> Response {
        let mut states = self.state.subscribe();
        states.mark_changed();
        let events = unfold(states, |mut states| async {
            states.changed().await.ok()?;
            let state = Arc::clone(&states.borrow_and_update());
            let State { version, error, site } = &*state;
            let warnings = if error.is_none() { site.warnings() } else { Vec::new() };
            let event =
                serde_json::json!({ "version": version, "error": error, "warnings": warnings });
            let frame = Frame::data(format!("retry: 500\ndata: {event}\n\n").into());
            Some((Ok::<_, !>(frame), states))
        });
        let response = Response::new(StreamBody::new(events).boxed());
        with_header(response, CONTENT_TYPE, "text/event-stream")
    }
}

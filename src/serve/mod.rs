//! The preview: a site served from memory on loopback, with live reload and a tool inspector.
//!
//! The caller builds, hands each outcome to [`Server::show`], and builds again whenever
//! [`Watcher::wait`] returns. Nothing is written to disk.

mod live;
mod routes;
mod snapshot;
mod watch;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread;

pub use snapshot::Snapshot;
pub use watch::Watcher;

use crate::{Diagnostic, Result};
use live::Live;

pub const DEFAULT_PORT: u16 = 4747;

/// Answers requests until the process ends.
pub struct Server {
    address: SocketAddr,
    live: Arc<Live>,
}

impl Server {
    /// Listens on `port`, where 0 picks a free one. Without a port it prefers [`DEFAULT_PORT`].
    pub fn start(port: Option<u16>) -> Result<Self> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let wanted = port.unwrap_or(DEFAULT_PORT);
        let refused = |cause: &dyn std::fmt::Display| {
            Diagnostic::error(format!("cannot listen on port {wanted}: {cause}"))
                .help("choose another with `--port`; `--port 0` picks a free one")
        };
        let listener = bind(wanted)
            .or_else(|cause| if port.is_none() { bind(0) } else { Err(cause) })
            .map_err(|cause| refused(&cause))?;
        let address = listener.local_addr().map_err(|cause| refused(&cause))?;
        let http = tiny_http::Server::from_listener(listener, None).map_err(|e| refused(&e))?;

        let live = Arc::new(Live::default());
        let shared = Arc::clone(&live);
        thread::spawn(move || {
            // A thread each, because every open page holds a request for as long as it is seen.
            for request in http.incoming_requests() {
                let live = Arc::clone(&shared);
                thread::spawn(move || routes::answer(request, &live));
            }
        });
        Ok(Self { address, live })
    }

    /// Makes open pages reload to a new site, or show why there is none and keep the last.
    pub fn show(&self, outcome: Result<Snapshot>) {
        self.live.publish(outcome);
    }

    /// The address of the home page.
    pub fn site_url(&self) -> String {
        format!("http://{}{}", self.address, self.live.current().site.root())
    }

    pub fn inspector_url(&self) -> String {
        format!("http://{}{}", self.address, routes::OWN_FOLDER)
    }
}

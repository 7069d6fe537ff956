//! The preview: a site served from memory on loopback, with live reload and a tool inspector.
//!
//! The caller builds, hands each outcome to [`Server::show`], and builds again whenever
//! [`Watcher::wait`] returns. Nothing is written to disk.

mod finished;
mod leftovers;
mod live;
mod routes;
pub mod scripts;
mod snapshot;
mod watch;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::thread;

pub use finished::Finished;
pub use leftovers::Leftovers;
pub use snapshot::Snapshot;
pub use watch::{Watcher, link_targets};

use crate::http::server;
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
        let event_loop = server::event_loop()?;
        let bind = |port| event_loop.block_on(server::listen((Ipv4Addr::LOCALHOST, port).into()));
        let wanted = port.unwrap_or(DEFAULT_PORT);
        let (listener, address) = bind(wanted)
            .or_else(|cause| if port.is_none() { bind(0) } else { Err(cause) })
            .map_err(|cause| {
                Diagnostic::error(format!("cannot listen on port {wanted}: {cause}"))
                    .help("choose another with `--port`; `--port 0` picks a free one")
            })?;

        let live = Arc::new(Live::default());
        let shared = Arc::clone(&live);
        let answer = move |request| routes::answer(request, Arc::clone(&shared));
        thread::spawn(move || event_loop.block_on(server::serve(listener, answer)));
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

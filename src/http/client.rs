//! Fetches the files of one deployed site, which may be a stranger's.

use std::io::Read;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ureq::http::{HeaderMap, Response};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::transport::DefaultConnector;
use ureq::{Agent, Body, Proxy};
use url::Url;

use super::reach::{self, OneSide};
use crate::limits::FETCHED_BYTES;

const REDIRECTS: usize = 5;
/// The longest silence of a host, and the longest time for a whole file.
const STALL: Duration = Duration::from_secs(8);
const WHOLE_FILE: Duration = Duration::from_secs(25);

pub struct Client {
    for_local_hosts: Agent,
    for_public_hosts: Agent,
    is_local: fn(IpAddr) -> bool,
    /// Set once the site has answered from a public address. Its name may not turn local later.
    is_site_public: AtomicBool,
}

pub struct Fetched {
    /// Where the redirects ended.
    pub url: Url,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Fetched {
    /// Every value of the header `name`, with commas between.
    pub fn header(&self, name: &str) -> Option<String> {
        let values = self.headers.get_all(name).into_iter();
        let values: Vec<_> = values.map(|it| String::from_utf8_lossy(it.as_bytes())).collect();
        (!values.is_empty()).then(|| values.join(", "))
    }
}

impl Default for Client {
    fn default() -> Self {
        Self::new(Proxy::try_from_env(), reach::is_local, STALL)
    }
}

impl Client {
    pub(super) fn new(proxy: Option<Proxy>, is_local: fn(IpAddr) -> bool, stall: Duration) -> Self {
        // ring lacks post-quantum key exchange, which public files do not need.
        #[allow(deprecated)]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(provider);
        let config = Agent::config_builder()
            .proxy(proxy)
            .tls_config(tls.build())
            .user_agent(concat!("toolmatter/", env!("CARGO_PKG_VERSION")))
            .accept_encoding("gzip")
            .http_status_as_error(false)
            .max_redirects(0)
            .max_idle_connections_per_host(8)
            .timeout_connect(Some(stall))
            .timeout_per_read(Some(stall))
            .timeout_global(Some(WHOLE_FILE))
            .build();
        let agent = |local| {
            let resolver = OneSide { local, is_local };
            Agent::with_parts(config.clone(), DefaultConnector::new(), resolver)
        };
        Self {
            for_local_hosts: agent(true),
            for_public_hosts: agent(false),
            is_local,
            is_site_public: AtomicBool::new(false),
        }
    }

    /// The file at `url`, or why there is none. A redirect must lead to a path that ends in `ending`.
    pub fn get(&self, url: &Url, ending: &str) -> Result<Fetched, String> {
        let mut url = url.clone();
        let mut is_past_public = self.is_site_public.load(Ordering::Relaxed);
        for hop in 0..=REDIRECTS {
            let is_local = self.is_local_host(&url);
            if is_local && is_past_public {
                return Err(format!("a public host may not lead to the local address {url}"));
            }
            let agent = if is_local { &self.for_local_hosts } else { &self.for_public_hosts };
            let response = agent.get(url.as_str()).call().map_err(explain)?;
            is_past_public |= !is_local;
            self.is_site_public.fetch_or(hop == 0 && !is_local, Ordering::Relaxed);

            let location = response.headers().get("location");
            let Some(location) = location.filter(|_| response.status().is_redirection()) else {
                return read(url, response);
            };
            url = follow(&url, &String::from_utf8_lossy(location.as_bytes()), ending)?;
        }
        Err(format!("it redirects more than {REDIRECTS} times"))
    }

    /// A name that only a proxy can resolve counts as public.
    fn is_local_host(&self, url: &Url) -> bool {
        let name = url.domain().unwrap_or_default().trim_end_matches('.');
        name.rsplit('.').next() == Some("localhost")
            || (url.socket_addrs(|| None))
                .is_ok_and(|all| all.iter().all(|address| (self.is_local)(address.ip())))
    }
}

pub(super) fn follow(from: &Url, location: &str, ending: &str) -> Result<Url, String> {
    let to = from.join(location).map_err(|_| "it redirects to something that is no URL")?;
    if to.scheme() != "https" && to.scheme() != from.scheme() {
        return Err(format!("it redirects to {to}, which is not https"));
    }
    if !to.path().ends_with(ending) {
        return Err(format!("it redirects to {to}, which is another file"));
    }
    Ok(to)
}

fn read(url: Url, response: Response<Body>) -> Result<Fetched, String> {
    if response.status() != 200 {
        return Err(format!("HTTP {}", response.status()));
    }
    let (head, body) = response.into_parts();
    let most = FETCHED_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    let is_gzip = head.headers.get("content-encoding").is_some_and(|name| name == "gzip");
    let body = body.into_reader();
    // The limit is on what comes out, since a small archive can hold a huge file.
    let copied = match is_gzip {
        true => flate2::read::MultiGzDecoder::new(body).take(most).read_to_end(&mut bytes),
        false => body.take(most).read_to_end(&mut bytes),
    };
    if copied.map_err(|cause| explain(cause.into()))? > FETCHED_BYTES {
        return Err(format!("it is over the limit of {} MiB for a file", FETCHED_BYTES >> 20));
    }
    Ok(Fetched { url, headers: head.headers, bytes })
}

fn explain(error: ureq::Error) -> String {
    match error {
        ureq::Error::Timeout(_) => "it timed out, as the host stalled".to_owned(),
        ureq::Error::Io(cause) => cause.to_string(),
        other => other.to_string(),
    }
}

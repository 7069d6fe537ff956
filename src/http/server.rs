//! An HTTP/1.1 server on one thread.

use std::net::SocketAddr;
use std::time::Duration;

use http_body_util::combinators::BoxBody;
use http_body_util::{BodyExt, Full};
use hyper::StatusCode;
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderName};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::Diagnostic;

pub type Request = hyper::Request<Incoming>;
pub type Response = hyper::Response<BoxBody<Bytes, !>>;

/// Out of file descriptors, `accept` fails at once until a connection has closed.
const AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

pub fn event_loop() -> Result<Runtime, Diagnostic> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|cause| Diagnostic::error(format!("cannot start the server: {cause}")))
}

/// Listens at `address`, and says which port that came to.
pub async fn listen(address: SocketAddr) -> std::io::Result<(TcpListener, SocketAddr)> {
    let listener = TcpListener::bind(address).await?;
    listener.local_addr().map(|address| (listener, address))
}

/// Answers requests until the process ends.
pub async fn serve<Answer>(
    listener: TcpListener,
    answer: impl Fn(Request) -> Answer + Clone + Send + 'static,
) -> !
where
    Answer: Future<Output = Response> + Send + 'static,
{
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(AFTER_FAILED_ACCEPT).await;
            continue;
        };
        // Otherwise the second write of a response waits 40 ms for the first to be acknowledged.
        let _ = stream.set_nodelay(true);
        let answer = answer.clone();
        let service = hyper::service::service_fn(move |request| {
            let response = answer(request);
            async { Ok::<_, !>(response.await) }
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).title_case_headers(true);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

pub fn respond(status: StatusCode, kind: &str, bytes: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(bytes.into()).boxed());
    *response.status_mut() = status;
    with_header(response, CONTENT_TYPE, kind)
}

pub fn text(status: StatusCode, message: &'static str) -> Response {
    respond(status, "text/plain; charset=utf-8", message)
}

pub fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    response.headers_mut().extend(value.parse().map(|value| (name, value)));
    response
}

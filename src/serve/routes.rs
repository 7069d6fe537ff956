//! Answers one request, from the site or from the preview's own files.

use std::sync::Arc;

use http_body_util::BodyExt;
use hyper::header::{ALLOW, CACHE_CONTROL, LOCATION};
use hyper::http::request::Parts;
use hyper::{Method, StatusCode};

use super::live::{Live, State};
use super::snapshot::Served;
use crate::http::server::{Request, Response, respond, text, with_header};

/// Where the inspector and live reload are, whatever the site's base path.
pub const OWN_FOLDER: &str = "/__toolmatter/";

const OWN_FILES: &[(&str, &str)] = &[
    ("agent.js", include_str!("browser/agent.js")),
    ("answer.js", include_str!("browser/answer.js")),
    ("builds.js", include_str!("browser/builds.js")),
    ("card.js", include_str!("browser/card.js")),
    ("dom.js", include_str!("browser/dom.js")),
    ("fields.js", include_str!("browser/fields.js")),
    ("index.html", include_str!("browser/index.html")),
    ("inspector.css", include_str!("browser/inspector.css")),
    ("inspector.js", include_str!("browser/inspector.js")),
    ("page.js", include_str!("browser/page.js")),
    ("typed.js", include_str!("browser/typed.js")),
];

const NOT_FOUND: &str = "<!doctype html><html lang=\"en\"><title>Not found</title>\
    <h1>Not found</h1><p>The site has nothing at this address. <a href=\"/\">Go to its home page.</a>";

pub async fn answer(request: Request, live: Arc<Live>) -> Response {
    let (request, mut body) = request.into_parts();
    // A browser shows no answer until it has sent the whole of a form.
    while let Some(Ok(_)) = body.frame().await {}
    // A large file takes a while to read, and other requests need not wait for it.
    let response = tokio::task::spawn_blocking(move || route(&request, &live)).await;
    let failed = |_| text(StatusCode::INTERNAL_SERVER_ERROR, "The preview failed.");
    with_header(response.unwrap_or_else(failed), CACHE_CONTROL, "no-cache")
}

fn route(request: &Parts, live: &Live) -> Response {
    let header = |name| request.headers.get(name).and_then(|value| value.to_str().ok());
    let host = header("Host").unwrap_or_default();
    if !is_loopback(host) {
        return text(StatusCode::FORBIDDEN, "This preview answers only at localhost.");
    }
    // A form may post to a page, as it does on hosts that receive forms.
    if !matches!(request.method, Method::GET | Method::HEAD | Method::POST) {
        let refusal = text(StatusCode::METHOD_NOT_ALLOWED, "This preview only serves files.");
        return with_header(refusal, ALLOW, "GET, HEAD, POST");
    }
    let path = request.uri.path();
    let query = &request.uri.query().map_or_default(|query| format!("?{query}"));
    match path.strip_prefix(OWN_FOLDER) {
        Some("events") => live.events(),
        Some(name) => own_file(name, &live.current()),
        None if OWN_FOLDER.strip_suffix('/') == Some(path) => redirect(OWN_FOLDER, query),
        None => {
            // HTML that a script fetches may be a fragment, and must arrive as it is.
            let fetched = header("Sec-Fetch-Dest") == Some("empty");
            site_file(path, query, (!fetched).then_some(host), &live.current())
        }
    }
}

/// Any other name that leads here belongs to a foreign site, whose scripts could read the drafts.
fn is_loopback(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = name.map_or(host, |(name, _)| name).to_ascii_lowercase();
    ["localhost", "127.0.0.1", "[::1]"].contains(&name.as_str())
}

fn own_file(name: &str, state: &State) -> Response {
    if name == "site.json" {
        let site = serde_json::json!({ "root": state.site.root() });
        return file(StatusCode::OK, name, site.to_string().into());
    }
    let name = if name.is_empty() { "index.html" } else { name };
    match OWN_FILES.iter().find(|(own, _)| *own == name) {
        Some((_, source)) => file(StatusCode::OK, name, source.as_bytes().to_vec()),
        None => text(StatusCode::NOT_FOUND, "Not found."),
    }
}

/// With `reload_host`, a page gains the live-reload script from there.
fn site_file(path: &str, query: &str, reload_host: Option<&str>, state: &State) -> Response {
    let (status, name, mut bytes) = match state.site.look_up(path) {
        Served::File { name, bytes } => (StatusCode::OK, name, bytes),
        Served::Redirect(to) => return redirect(&to, query),
        Served::Missing => {
            let page = state.site.not_found_page(path).unwrap_or(NOT_FOUND.into());
            (StatusCode::NOT_FOUND, "404.html".to_owned(), page)
        }
    };
    let is_page = mime_guess::from_path(&name).first_raw() == Some("text/html");
    if let Some(host) = reload_host.filter(|_| is_page) {
        // The URL is absolute because of `<base href>`. Browsers move a late tag into the body.
        let script = format!("http://{host}{OWN_FOLDER}page.js?{}", state.version);
        bytes.extend(format!("<script type=\"module\" src=\"{script}\"></script>").bytes());
    }
    file(status, &name, bytes)
}

fn file(status: StatusCode, name: &str, bytes: Vec<u8>) -> Response {
    let mut kind = mime_guess::from_path(name).first_or_octet_stream().to_string();
    // A page in a legacy encoding declares it itself, and a header would overrule that.
    if kind.starts_with("text/") && str::from_utf8(&bytes).is_ok() {
        kind.push_str("; charset=utf-8");
    }
    respond(status, &kind, bytes)
}

fn redirect(path: &str, query: &str) -> Response {
    with_header(text(StatusCode::FOUND, ""), LOCATION, &format!("{path}{query}"))
}

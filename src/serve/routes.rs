//! Answers one request, from the site or from the preview's own files.

use std::io::{self, Cursor, Write};

use tiny_http::{Header, Method, Request};

use super::live::{Live, State};
use super::snapshot::Served;

type Response = tiny_http::Response<Cursor<Vec<u8>>>;

/// Where the inspector and live reload are, whatever the site's base path.
pub const OWN_FOLDER: &str = "/__toolmatter/";

const OWN_FILES: &[(&str, &str)] = &[
    ("agent.js", include_str!("browser/agent.js")),
    ("card.js", include_str!("browser/card.js")),
    ("dom.js", include_str!("browser/dom.js")),
    ("fields.js", include_str!("browser/fields.js")),
    ("index.html", include_str!("browser/index.html")),
    ("inspector.css", include_str!("browser/inspector.css")),
    ("inspector.js", include_str!("browser/inspector.js")),
    ("page.js", include_str!("browser/page.js")),
];

const NOT_FOUND: &str = "<!doctype html><html lang=\"en\"><title>Not found</title>\
    <h1>Not found</h1><p>The site has nothing at this address. <a href=\"/\">Go to its home page.</a>";

/// Fails only if the browser has gone.
pub fn answer(request: Request, live: &Live) -> io::Result<()> {
    let host = header(&request, "Host").unwrap_or_default();
    if !is_loopback(host) {
        return send(request, text(403, "This preview answers only at localhost."));
    }
    // A form may post to a page, as it does on hosts that receive forms.
    if !matches!(request.method(), Method::Get | Method::Head | Method::Post) {
        let refusal =
            with(text(405, "This preview only serves files."), "Allow", "GET, HEAD, POST");
        return send(request, refusal);
    }
    let url = request.url();
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let response = match path.strip_prefix(OWN_FOLDER) {
        Some("events") => return live.stream(request.into_writer()),
        Some(name) => own_file(name, &live.current()),
        None if OWN_FOLDER.strip_suffix('/') == Some(path) => redirect(OWN_FOLDER, query),
        None => {
            // HTML that a script fetches may be a fragment, and must arrive as it is.
            let fetched = header(&request, "Sec-Fetch-Dest") == Some("empty");
            site_file(path, query, (!fetched).then_some(host), &live.current())
        }
    };
    send(request, response)
}

/// Any other name that leads here belongs to a foreign site, whose scripts could read the drafts.
fn is_loopback(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = name.map_or(host, |(name, _)| name).to_ascii_lowercase();
    ["localhost", "127.0.0.1", "[::1]"].contains(&name.as_str())
}

fn own_file(name: &str, state: &State) -> Response {
    if name == "site.json" {
        return file(name, serde_json::json!({ "root": state.site.root() }).to_string().into());
    }
    let name = if name.is_empty() { "index.html" } else { name };
    match OWN_FILES.iter().find(|(own, _)| *own == name) {
        Some((_, source)) => file(name, source.as_bytes().to_vec()),
        None => text(404, "Not found."),
    }
}

/// With `reload_host`, a page gains the live-reload script from there.
fn site_file(path: &str, query: &str, reload_host: Option<&str>, state: &State) -> Response {
    let (status, name, mut bytes) = match state.site.look_up(path) {
        Served::File { name, bytes } => (200, name, bytes),
        Served::Redirect(to) => return redirect(&to, query),
        Served::Missing => {
            (404, "404.html".to_owned(), state.site.not_found_page().unwrap_or(NOT_FOUND.into()))
        }
    };
    let is_page = mime_guess::from_path(&name).first_raw() == Some("text/html");
    if let Some(host) = reload_host.filter(|_| is_page) {
        // The URL is absolute because of `<base href>`. Browsers move a late tag into the body.
        let script = format!("http://{host}{OWN_FOLDER}page.js?{}", state.version);
        bytes.extend(format!("<script type=\"module\" src=\"{script}\"></script>").bytes());
    }
    file(&name, bytes).with_status_code(status)
}

fn file(name: &str, bytes: Vec<u8>) -> Response {
    let mut kind = mime_guess::from_path(name).first_or_octet_stream().to_string();
    // A page in a legacy encoding declares it itself, and a header would overrule that.
    if kind.starts_with("text/") && str::from_utf8(&bytes).is_ok() {
        kind.push_str("; charset=utf-8");
    }
    with(Response::from_data(bytes), "Content-Type", &kind)
}

fn redirect(path: &str, query: &str) -> Response {
    with(text(302, ""), "Location", &format!("{path}{query}"))
}

fn text(status: u16, message: &str) -> Response {
    Response::from_string(message).with_status_code(status)
}

fn header<'a>(request: &'a Request, name: &'static str) -> Option<&'a str> {
    let found = request.headers().iter().find(|header| header.field.equiv(name));
    found.map(|header| header.value.as_str())
}

fn with(response: Response, name: &str, value: &str) -> Response {
    Header::from_bytes(name, value).into_iter().fold(response, Response::with_header)
}

/// Sends `response` in one write. In two, the second waits 40 ms for the first to be acknowledged.
fn send(request: Request, response: Response) -> io::Result<()> {
    let response = with(response, "Cache-Control", "no-cache").with_chunked_threshold(usize::MAX);
    let (version, only_head) = (request.http_version().clone(), *request.method() == Method::Head);
    let mut bytes = Vec::new();
    response.raw_print(&mut bytes, version, request.headers(), only_head, None)?;
    let mut browser = request.into_writer();
    browser.write_all(&bytes)?;
    browser.flush()
}

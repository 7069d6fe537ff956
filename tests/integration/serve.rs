//! `toolmatter serve` over HTTP. What needs a browser is under `tests/browser`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Fixture, html};

struct Preview {
    server: Child,
    url: url::Url,
}

impl Preview {
    fn start(site: &Fixture, args: &[&str]) -> Self {
        let mut command = site.command(&[&["serve", "--port", "0"], args].concat());
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { server, url: line.parse().expect("the site's address on stdout") }
    }

    /// The whole response to a request that is sent exactly as it is given.
    fn request(&self, line: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(self.url.authority()).unwrap();
        write!(stream, "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    fn get(&self, path: &str) -> String {
        self.request(&format!("GET {path}"), &format!("Host: {}", self.url.authority()))
    }

    #[track_caller]
    fn answers(&self, path: &str, status: u16, text: &str) {
        let response = self.get(path);
        assert!(is(&response, status, text), "{path}: wanted {status} with {text:?}:\n{response}");
    }

    #[track_caller]
    fn comes_to_answer(&self, path: &str, status: u16, text: &str) {
        self.comes_to(|| is(&self.get(path), status, text));
        self.answers(path, status, text);
    }

    fn comes_to(&self, is_reached: impl Fn() -> bool) {
        let give_up = Instant::now() + Duration::from_secs(30);
        while !is_reached() && Instant::now() < give_up {
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn is(response: &str, status: u16, text: &str) -> bool {
    response.starts_with(&format!("HTTP/1.1 {status} ")) && response.contains(text)
}

#[test]
fn a_site_is_served_below_its_base_path_as_a_host_would() {
    let site = Fixture::new(&[
        ("content/kiln.md", "# Kiln"),
        ("static/c# caffè.html", &html("Tips", "")),
        ("static/plan.svg", "<svg/>"),
        ("static/a.wasm", ""),
    ]);
    let preview = Preview::start(&site, &["--base-url", "https://example.org/sub/"]);
    assert_eq!((preview.url.host_str(), preview.url.path()), (Some("127.0.0.1"), "/sub/"));
    preview.answers("/sub/kiln/?q=1", 200, "Content-Type: text/html; charset=utf-8");
    preview.answers("/sub/kiln?q=1", 302, "Location: /sub/kiln/?q=1\r");
    preview.answers("/", 302, "Location: /sub/\r");
    preview.answers("/sub", 302, "Location: /sub/\r");
    preview.answers("/sub/c%23%20caff%C3%A8", 200, "Tips");
    preview.answers("/sub/plan.svg", 200, "Content-Type: image/svg+xml");
    preview.answers("/sub/a.wasm", 200, "Content-Type: application/wasm");
    preview.answers("/sub/toolmatter/tools.js", 200, "Content-Type: text/javascript");
    preview.answers("/sub/gone/", 404, "<toolmatter-search");
    preview.answers("/kiln/", 404, "<toolmatter-search");
    assert!(preview.request("HEAD /sub/kiln/", "Host: localhost").ends_with("\r\n\r\n"));
    assert!(is(&preview.request("DELETE /sub/kiln/", "Host: localhost"), 405, "Allow"));
    assert!(!site.exists("public"));
}

#[test]
fn only_requests_for_localhost_are_answered() {
    let site = Fixture::new(&[("content/index.md", "# Kiln")]);
    let preview = Preview::start(&site, &[]);
    for host in ["localhost", "LOCALHOST:8080", "127.0.0.1:1", "[::1]:80"] {
        assert!(is(&preview.request("GET /", &format!("Host: {host}")), 200, "Kiln"), "{host}");
    }
    for header in
        ["Host: example.org", "Host: localhost.example.org", "Host: localhost:\">", "A: b"]
    {
        for line in ["GET /", "GET /__toolmatter/events"] {
            assert!(is(&preview.request(line, header), 403, "localhost"), "{header}");
        }
    }
}

#[test]
fn nothing_outside_the_site_is_served() {
    let site = Fixture::new(&[
        ("public/index.html", &html("Kiln", "")),
        ("public/a/index.html", &html("A", "")),
        ("public/.git/config", "private"),
        ("public/.well-known/security.txt", "Contact"),
        ("private.txt", "private"),
    ]);
    #[cfg(unix)]
    for (link, target) in [("public/up", ".."), ("public/git", ".git")] {
        std::os::unix::fs::symlink(target, site.path(link)).unwrap();
    }
    let preview = Preview::start(&site, &["--built", "public"]);
    preview.answers("/.well-known/security.txt", 200, "Contact");
    for path in [
        "/../private.txt",
        "/a/%2e%2e/%2E%2E/private.txt",
        "/..%2fprivate.txt",
        "/..%5cprivate.txt",
        "/__toolmatter/../../private.txt",
        &format!("/{}", site.path("private.txt").display()),
        "/up/private.txt",
        "/.git/config",
        "/git/config",
        "//a",
        "/%00%ff",
    ] {
        preview.answers(path, 404, "");
    }
}

#[test]
fn inputs_that_appear_change_or_go_are_followed() {
    let site = Fixture::new(&[("content/kiln.md", "# Kiln")]);
    let preview = Preview::start(&site, &[]);
    site.write("content/new/deep/clay.md", "# Clay");
    preview.comes_to_answer("/new/deep/clay/", 200, "Clay");
    site.write("static/a.txt", "one");
    preview.comes_to_answer("/a.txt", 200, "one");
    site.write("static/b.txt", "two");
    preview.comes_to_answer("/b.txt", 200, "two");
    site.write("toolmatter.yaml", "title: Pottery");
    preview.comes_to_answer("/kiln/", 200, "Pottery");
    site.remove("content/new");
    preview.comes_to_answer("/new/deep/clay/", 404, "");
}

#[test]
fn a_data_file_and_the_target_of_a_link_are_followed() {
    let tool = "{name: list_talks, kind: list, description: Lists talks., items: {from: data/talks.yaml, fields: {title: title}}}";
    let site = Fixture::new(&[
        ("content/index.md", "# Home"),
        ("notes/kiln.md", "# Kiln"),
        ("data/talks.yaml", "- title: Clay"),
        ("toolmatter.yaml", &format!("webmcp: [{tool}]")),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("../notes/kiln.md", site.path("content/kiln.md")).unwrap();
    let preview = Preview::start(&site, &[]);
    let version = |response: String| response.split("page.js?").nth(1).unwrap().to_owned();
    let first = version(preview.get("/"));
    site.write("data/talks.yaml", "- title: Glaze");
    preview.comes_to(|| version(preview.get("/")) != first);
    assert_ne!(version(preview.get("/")), first);
    #[cfg(unix)]
    for text in ["Stoneware", "Porcelain"] {
        site.write("notes/kiln.md", format!("# {text}"));
        preview.comes_to_answer("/kiln/", 200, text);
    }
}

#[test]
fn each_language_shows_its_own_page_for_a_missing_address() {
    let site = Fixture::new(&[
        ("content/index.md", "# Home"),
        ("content/de/_index.md", "---\nlang: de\n---"),
    ]);
    let preview = Preview::start(&site, &["--base-url", "/sub/"]);
    preview.answers("/sub/de/blog/weg/", 404, "Seite nicht gefunden");
    preview.answers("/sub/gone/", 404, "Page not found");
}

#[test]
fn drafts_are_served_only_when_asked_for() {
    let site = Fixture::new(&[
        ("content/index.md", "# Home"),
        ("content/kiln.md", "---\ndraft: true\n---\n# Kiln"),
    ]);
    Preview::start(&site, &[]).answers("/kiln/", 404, "");
    Preview::start(&site, &["--drafts"]).answers("/kiln/", 200, "Kiln");
}

#[test]
fn a_plain_folder_gets_tools_without_being_changed() {
    let site = Fixture::new(&[
        ("public/index.html", &html("Kiln", "")),
        ("public/card.html", "<li>Kiln</li>"),
    ]);
    site.write(
        "public/old.html",
        b"<!doctype html><meta charset=windows-1252><title>Caff\xe8</title>",
    );
    let before = site.snapshot("");
    let preview = Preview::start(&site, &["--built", "public"]);
    preview.answers("/", 200, "toolmatter/tools.js");
    preview.answers("/toolmatter/index.json", 200, "application/json");
    preview.answers("/old.html", 200, "Content-Type: text/html\r");
    let fetched = preview.request("GET /card.html", "Host: localhost\r\nSec-Fetch-Dest: empty");
    assert!(fetched.ends_with("\r\n\r\n<li>Kiln</li>"), "{fetched}");
    assert_eq!(site.snapshot(""), before);
}

#[test]
fn a_finished_site_keeps_its_own_tools_and_base_path() {
    let page = "---\nwebmcp: [{name: find_kilns, description: Finds kilns.}]\n---\n# Kiln";
    let site = Fixture::new(&[("content/index.md", page)]);
    site.run(&["build", "--base-url", "https://example.org/sub/"]).succeeds();
    let preview = Preview::start(&site, &["--built", "public"]);
    preview.answers("/sub/toolmatter/tools.js", 200, "find_kilns");
    assert_eq!(site.files_mentioning("public", "__toolmatter"), [""; 0]);
}

#[test]
fn a_taken_port_and_a_missing_site_are_refused() {
    let site = Fixture::new(&[("content/kiln.md", "# Kiln")]);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    site.run(&["serve", "--port", &port]).fails().says(&port).says("--port 0");
    site.run(&["serve", "nowhere", "--port", "0"]).fails().says("nowhere");
    site.run(&["serve", "--built", "nowhere", "--port", "0"]).fails().says("nowhere");
}

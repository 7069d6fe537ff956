//! Every server here is on loopback. `127.0.0.2` plays a public host.

use std::io::{BufRead, BufReader, Write};
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ureq::Proxy;
use url::Url;

use super::Client;
use super::client::follow;
use super::reach::is_local;

const LOCAL: Ipv4Addr = Ipv4Addr::LOCALHOST;
const PUBLIC: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const FILE: &str = "200 OK\r\nContent-Length: 2\r\n\r\nhi";

/// Sends `response` to every request, and keeps the connection open. Gives each request's first line.
fn host(address: Ipv4Addr, response: &str) -> (Url, Receiver<String>) {
    let listener = TcpListener::bind((address, 0)).unwrap();
    let url = format!("http://{}/file", listener.local_addr().unwrap()).parse().unwrap();
    let response = response.replacen("\r\n", "\r\nConnection: close\r\n", 1);
    let (log, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let mut open = Vec::new();
        for mut stream in listener.incoming().map(Result::unwrap) {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let _ = log.send(head[0].clone());
            write!(stream, "HTTP/1.1 {response}").unwrap();
            open.push(stream);
        }
    });
    (url, requests)
}

fn redirect(to: impl std::fmt::Display) -> String {
    format!("302 Found\r\nLocation: {to}\r\nContent-Length: 0\r\n\r\n")
}

fn client(proxy: Option<&Url>) -> Client {
    let proxy = proxy.map(|url| Proxy::new(&url.origin().ascii_serialization()).unwrap());
    Client::new(proxy, |address| address != PUBLIC, Duration::from_secs(20))
}

fn failure(client: &Client, url: &Url) -> String {
    client.get(url, "/file").err().expect("a failure")
}

#[test]
fn local_addresses_are_known_in_every_form() {
    let judge = |address: &str| is_local(address.parse::<IpAddr>().unwrap());
    let local = "127.9.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.0.7 100.64.0.1 \
                 255.255.255.255 :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:a00:1::";
    let public =
        "203.0.113.7 172.32.0.1 100.128.0.1 2001:db8::1 ::ffff:203.0.113.7 64:ff9b::cb00:7107";
    local.split(' ').for_each(|address| assert!(judge(address), "{address}"));
    public.split(' ').for_each(|address| assert!(!judge(address), "{address}"));
}

#[test]
fn a_redirect_may_not_lead_from_a_public_host_to_a_local_one() {
    let (local, requests) = host(LOCAL, FILE);
    let port = local.port().unwrap();
    for name in ["127.0.0.1", "localhost", "app.localhost.", "0x7f.1", "[::ffff:127.0.0.1]"] {
        let (public, _) = host(PUBLIC, &redirect(format!("http://{name}:{port}/file")));
        let (first, _) = host(LOCAL, &redirect(&public));
        for start in [public, first] {
            assert!(failure(&client(None), &start).contains("local address"), "{name}");
        }
    }
    assert_eq!(requests.try_iter().count(), 0);
}

#[test]
fn other_redirects_are_followed() {
    for (from, to) in [(LOCAL, LOCAL), (LOCAL, PUBLIC), (PUBLIC, PUBLIC)] {
        let (end, _) = host(to, FILE);
        let (start, _) = host(from, &redirect(&end));
        let client = client(None);
        for _ in 0..2 {
            let fetched = client.get(&start, "/file").unwrap();
            assert_eq!((&fetched.url, &fetched.bytes[..]), (&end, &b"hi"[..]));
        }
    }
}

#[test]
fn a_site_that_was_public_stays_so() {
    let ((public, _), (local, requests)) = (host(PUBLIC, FILE), host(LOCAL, FILE));
    let client = client(None);
    client.get(&public, "").unwrap();
    assert!(failure(&client, &local).contains("local address"));
    assert_eq!(requests.try_iter().count(), 0);
}

#[test]
fn a_local_proxy_serves_a_public_host_under_the_same_rule() {
    let ((public, direct), (local, _)) = (host(PUBLIC, FILE), host(LOCAL, FILE));
    let (proxy, requests) = host(LOCAL, &redirect(local));
    assert!(failure(&client(Some(&proxy)), &public).contains("local address"));
    assert_eq!(Vec::from_iter(requests.try_iter()), [format!("GET {public} HTTP/1.1")]);
    assert_eq!(direct.try_iter().count(), 0);
}

#[test]
fn a_redirect_keeps_the_file_and_the_encryption() {
    let from = "https://example.org/a/file".parse().unwrap();
    let follow = |location| follow(&from, location, "/file");
    assert_eq!(follow("//www.example.org/file").unwrap().as_str(), "https://www.example.org/file");
    assert!(follow("/login?next=/file").unwrap_err().contains("another file"));
    assert!(follow("http://example.org/file").unwrap_err().contains("not https"));
    assert!(follow("file:///file").unwrap_err().contains("not https"));
    assert!(failure(&client(None), &host(LOCAL, &redirect("/file")).0).contains("5 times"));
}

#[test]
fn a_host_that_stalls_is_given_up() {
    let impatient = Client::new(None, is_local, Duration::from_millis(100));
    for unfinished in ["200 OK\r\n", "200 OK\r\nContent-Length: 9\r\n\r\nhi"] {
        let message = failure(&impatient, &host(LOCAL, unfinished).0);
        assert!(message.contains("timed out"), "{message}");
    }
}

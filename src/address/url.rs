//! Encodes, decodes and resolves URLs.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::{Position, Url};

/// `+` is escaped because Amazon S3 reads it as a space.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b'@');

/// Stands in for the host of a site that names none.
const NO_HOST: &str = "https://host.invalid";

pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

pub fn decode(path: &str) -> Cow<'_, str> {
    percent_decode_str(path).decode_utf8_lossy()
}

/// The URL path, below the site root, at which hosts serve `file`.
pub fn of_file(file: &str) -> String {
    let path = format!("/{}", encode(file));
    match path.strip_suffix("/index.html") {
        Some(folder) => format!("{folder}/"),
        None => path,
    }
}

/// `target` as seen from `base`, with a host only if one of them has one.
pub fn join(base: &str, target: &str) -> String {
    match resolve(base, target) {
        Some(url) if url.as_str().starts_with(NO_HOST) => url[Position::BeforePath..].to_owned(),
        Some(url) => url.into(),
        None => target.to_owned(),
    }
}

/// The origin, if it names one, and the decoded path of `target` as seen from `base`.
pub fn split(base: &str, target: &str) -> Option<(Option<String>, String)> {
    let url = resolve(base, target).filter(|url| url.scheme().starts_with("http"))?;
    let origin = Some(url.origin().ascii_serialization()).filter(|origin| origin != NO_HOST);
    Some((origin, decode(url.path()).into_owned()))
}

/// The decoded path of `url`, which names a host.
pub fn path_of(url: &str) -> Option<Cow<'_, str>> {
    // Many themes write every link in full, and parsing each would take a tenth of a run.
    let after_scheme = url.strip_prefix("https://").or(url.strip_prefix("http://"));
    let path = after_scheme.and_then(|rest| rest.find('/').map(|start| &rest[start..]));
    let is_plain = |byte: u8| byte > b' ' && !b"\\?#".contains(&byte);
    match path.filter(|_| url.bytes().all(is_plain)).map(decode) {
        Some(path) if !path.contains("/.") => Some(path),
        _ => Some(split("/", url)?.1.into()),
    }
}

fn resolve(base: &str, target: &str) -> Option<Url> {
    static ROOT: LazyLock<Url> = LazyLock::new(|| Url::parse(NO_HOST).expect("a valid URL"));
    if target.starts_with("https://") {
        return Url::parse(target).ok();
    }
    ROOT.join(base).ok()?.join(target).ok()
}

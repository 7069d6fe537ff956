//! Response headers that would block the script, its fetches or WebMCP itself.

use url::Url;

use super::subject::Subject;
use crate::Diagnostic;
use crate::built::host::headers::{Header, is_sent};
use crate::declare::{Engine, Kind};
use crate::diagnostic::{counted, sample};
use crate::emit::policy::{blocking_directive, blocks_webassembly, sandbox_blocks};

pub fn audit(subject: &Subject, headers: &[Header]) -> Vec<Diagnostic> {
    let base_url = subject.base_url().map(ToString::to_string);
    let base_path = subject.base_url().map_or("/", |base| &base.path);
    let uses_pagefind = (subject.site.tools.iter())
        .any(|tool| matches!(tool.kind, Kind::Search { engine: Some(Engine::Pagefind(_)), .. }));
    let audit_one = |(index, header): (usize, &Header)| {
        let (name, value) = (&header.name, header.value.as_deref()?);
        let (cause, help) = blockage(name, value, base_url.as_deref(), uses_pagefind)?;
        let is_blocked = |file: &&str| is_sent(headers, index, file, base_path);
        let pages: Vec<&str> = subject.page_files().filter(is_blocked).collect();
        (!pages.is_empty()).then(|| blocked(&cause, &pages).at(header.place.clone()).help(help))
    };
    headers.iter().enumerate().filter_map(audit_one).collect()
}

pub fn blocked(cause: &str, pages: &[&str]) -> Diagnostic {
    let count = counted(pages.len(), "page");
    Diagnostic::warning(format!("{cause} would block the tools on {count}: {}", sample(pages)))
}

/// What in the header `name` blocks us, and what to do about it.
pub fn blockage(
    name: &str,
    value: &str,
    base_url: Option<&str>,
    uses_pagefind: bool,
) -> Option<(String, &'static str)> {
    let (cause, help) = match name {
        "content-security-policy" if sandbox_blocks(value) => (
            "`sandbox` in Content-Security-Policy",
            "remove it, or give it allow-scripts and allow-same-origin",
        ),
        "content-security-policy" => match blocking_directive(value, base_url) {
            Some(directive) => {
                let help = "allow 'self' for scripts and connections, without 'strict-dynamic'";
                return Some((format!("`{directive}` in Content-Security-Policy"), help));
            }
            None if uses_pagefind && blocks_webassembly(value) => (
                "a Content-Security-Policy that forbids Pagefind's WebAssembly",
                "add 'wasm-unsafe-eval' to the sources for scripts",
            ),
            None => return None,
        },
        "permissions-policy" if forbids_tools(value, base_url) => {
            ("`tools` in Permissions-Policy", "remove it, or write tools=(self)")
        }
        "integrity-policy" if demands_hashes(value) => (
            "`script` in Integrity-Policy",
            "remove it from blocked-destinations, since toolmatter loads its scripts without hashes",
        ),
        "origin-agent-cluster" if value.split(';').next() == Some("?0") => {
            ("`Origin-Agent-Cluster: ?0`", "remove the header, or set it to ?1")
        }
        _ => return None,
    };
    Some((cause.to_owned(), help))
}

/// The items of the member `name` of a structured header. Of a repeated member, the last counts.
fn items<'a>(header: &'a str, name: &str) -> Option<impl Iterator<Item = &'a str>> {
    let list = header.rsplit(',').find_map(|it| it.trim().strip_prefix(name)?.strip_prefix('='))?;
    Some(list.split(['(', ')', ' ', ';']))
}

fn demands_hashes(policy: &str) -> bool {
    let has = |name, wanted| items(policy, name).map(|mut items| items.any(|item| item == wanted));
    has("blocked-destinations", "script") == Some(true) && has("sources", "inline") != Some(false)
}

fn forbids_tools(policy: &str, base_url: Option<&str>) -> bool {
    let own = base_url.and_then(|base| Url::parse(base).ok());
    let admits_us = |item: &str| {
        let named = Url::parse(item.trim_matches('"')).ok();
        matches!(item, "self" | "*")
            || named.zip(own.as_ref()).is_some_and(|(a, b)| a.origin() == b.origin())
    };
    items(policy, "tools").is_some_and(|mut allowed| !allowed.any(admits_us))
}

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
    let audit_one = |(index, header): (usize, &Header)| {
        let (cause, help) =
            blockage(header, base_url.as_deref()).or_else(|| pagefind_blockage(header, subject))?;
        let is_blocked = |file: &&str| is_sent(headers, index, file, base_path);
        let pages: Vec<&str> = subject.page_files().filter(is_blocked).collect();
        (!pages.is_empty()).then(|| {
            let count = counted(pages.len(), "page");
            let message = format!("{cause} would block the tools on {count}: {}", sample(pages));
            Diagnostic::warning(message).at(header.place.clone()).help(help)
        })
    };
    headers.iter().enumerate().filter_map(audit_one).collect()
}

/// What in `header` blocks us, and what to do about it.
fn blockage(header: &Header, base_url: Option<&str>) -> Option<(String, &'static str)> {
    let value = header.value.as_deref()?;
    match header.name.as_str() {
        "content-security-policy" if sandbox_blocks(value) => Some((
            "`sandbox` in Content-Security-Policy".to_owned(),
            "remove it, or give it allow-scripts and allow-same-origin",
        )),
        "content-security-policy" => Some((
            format!("`{}` in Content-Security-Policy", blocking_directive(value, base_url)?),
            "allow 'self' for scripts and connections, without 'strict-dynamic'",
        )),
        "permissions-policy" if forbids_tools(value, base_url) => {
            Some(("`tools` in Permissions-Policy".to_owned(), "remove it, or write tools=(self)"))
        }
        "origin-agent-cluster" if value.split(';').next() == Some("?0") => {
            Some(("`Origin-Agent-Cluster: ?0`".to_owned(), "remove the header, or set it to ?1"))
        }
        _ => None,
    }
}

fn pagefind_blockage(header: &Header, subject: &Subject) -> Option<(String, &'static str)> {
    let policy = header.value.as_deref().filter(|_| header.name == "content-security-policy")?;
    let mut kinds = subject.site.tools.iter().map(|tool| &tool.kind);
    let is_used =
        kinds.any(|kind| matches!(kind, Kind::Search { engine: Some(Engine::Pagefind(_)), .. }));
    (is_used && blocks_webassembly(policy)).then(|| {
        let cause = "a Content-Security-Policy that forbids Pagefind's WebAssembly";
        (cause.to_owned(), "add 'wasm-unsafe-eval' to the sources for scripts")
    })
}

fn forbids_tools(policy: &str, base_url: Option<&str>) -> bool {
    // Of a repeated feature, the last counts.
    let allowed = policy.rsplit(',').find_map(|member| member.trim().strip_prefix("tools="));
    let own = base_url.and_then(|base| Url::parse(base).ok());
    let admits_us = |item: &str| {
        let named = Url::parse(item.trim_matches('"')).ok();
        matches!(item, "self" | "*")
            || named.zip(own.as_ref()).is_some_and(|(a, b)| a.origin() == b.origin())
    };
    allowed.is_some_and(|list| !list.split(['(', ')', ' ', ';']).any(admits_us))
}

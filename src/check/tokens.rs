//! The origin-trial tokens that reach a browser, whoever put them there.

use jiff::Timestamp;

use super::subject::{OUR_SCRIPT, Subject, TOKEN};
use crate::Diagnostic;
use crate::address::BaseUrl;
use crate::built::host::headers::Header;
use crate::diagnostic::Place;
use crate::emit::origin_trial;
use crate::fields::Located;

pub fn audit(subject: &Subject, headers: &[Header], now: Timestamp) -> Vec<Diagnostic> {
    let mut tokens = in_pages(subject);
    tokens.extend(in_headers(headers));
    let mut found = judge(tokens, subject.base_url(), now);
    let said_by_the_pass = &subject.site.report.diagnostics;
    found.retain(|fault| said_by_the_pass.iter().all(|said| said.message != fault.message));
    found
}

/// `tokens` are all that one page gets.
pub fn judge(
    mut tokens: Vec<Located<String>>,
    base_url: Option<&BaseUrl>,
    now: Timestamp,
) -> Vec<Diagnostic> {
    // A theme or a host may well have tokens for other trials.
    tokens.retain(|token| origin_trial::is_for_webmcp(&token.value));
    if tokens.is_empty() {
        let note = Diagnostic::note(
            "the site has no origin-trial token for WebMCP, so only browsers with the flag set see its tools",
        );
        return vec![note.help("register the site's origin for the trial, and list the token under `origin_trial` in toolmatter.yaml")];
    }
    origin_trial::audit(&tokens, base_url, now)
}

/// Tokens come from a template or the configuration, so the first page with our script will do.
fn in_pages(subject: &Subject) -> Vec<Located<String>> {
    let home = subject.page_files().filter(|file| *file == "index.html");
    let has_script = |file: &&str| !subject.attributes(file, OUR_SCRIPT, "src").is_empty();
    let Some(file) = home.chain(subject.page_files()).find(has_script) else { return Vec::new() };
    let tokens = subject.attributes(file, TOKEN, "content");
    let place = Place::file(subject.location(file));
    tokens.into_iter().map(|value| Located { value, place: place.clone() }).collect()
}

fn in_headers(headers: &[Header]) -> impl Iterator<Item = Located<String>> {
    headers.iter().filter(|it| it.name == "origin-trial" && !it.paths.is_elsewhere).flat_map(
        |header| {
            let tokens = header.value.iter().flat_map(|value| value.split(','));
            tokens.map(|token| Located { value: token.to_owned(), place: header.place.clone() })
        },
    )
}

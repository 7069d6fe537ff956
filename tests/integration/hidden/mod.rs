//! What an owner hid reaches no agent, and all else does.

mod hosts;
mod projects;
mod repeats;
mod stale;
mod switches;

use crate::support::{Fixture, html};

/// The word that only hidden pages have.
const SECRET: &str = "zeppelin";

/// `files`, a home page, and for each of `pages` a built page that has the secret word.
fn site(files: &[(&str, &str)], pages: &[&str]) -> Fixture {
    let site = Fixture::new(files);
    if !site.exists("public/index.html") {
        site.write("public/index.html", html("Home", "<p>Welcome to the pottery."));
    }
    for page in pages {
        site.write(&format!("public/{page}"), html(page, &format!("<p>The {SECRET} lands.")));
    }
    site
}

/// The files for agents that hold `word`.
fn leaks(site: &Fixture, word: &str) -> Vec<String> {
    let mut files = site.files_mentioning("public", word);
    files.retain(|it| it.starts_with("toolmatter/") || it == "llms.txt" || it.ends_with(".md"));
    files
}

/// The paths of the pages that agents find by the secret word.
#[track_caller]
fn found(site: &Fixture) -> Vec<String> {
    let answer = site.call("search_site", serde_json::json!({ "query": SECRET, "limit": 20 }));
    let urls = crate::support::column(&answer, "url").into_iter();
    let mut paths: Vec<String> = urls.map(|url| url.replace("https://example.org", "")).collect();
    paths.sort();
    paths
}

const NONE: [&str; 0] = [];

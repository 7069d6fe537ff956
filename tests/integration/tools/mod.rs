//! Declared tools as an agent meets them, through `call` and `tools`.

mod budgets;
mod commands;
mod discovery;
mod filters;
mod forms;
mod input;
mod kinds;
mod read;

use serde_json::Value;

use crate::support::{Fixture, column};

/// File name, title, other front matter and text.
const PROJECTS: [(&str, &str, &str, &str); 5] = [
    ("anvil", "Anvil", "date: 2023-01-15\ntags: [Rust, CLI]\nyear: 2023\nopen: true", "A parser."),
    ("bellows", "Bellows", "date: 2024-03-01\ntags: [Rust]\nyear: 2024\nopen: false", "A cache."),
    ("crucible", "Crucible", "date: 2024-12-31\ntags: [Python]\nyear: 2024\nopen: true", "A bot."),
    ("dynamo", "Dynamo", "date: 2025-03-31\ntags: [Rust, Python]\nyear: 2025", "A scheduler."),
    ("easel", "Easel", "fee: confidential-fee", "A sketch."),
];

/// The sources of a small portfolio, with `declarations` as the entries of `webmcp`.
pub fn portfolio_sources(declarations: &str) -> Fixture {
    let site = Fixture::new(&[
        ("content/_index.md", "---\ntitle: Home\n---\nWelcome to the workshop.\n"),
        ("content/about.md", "---\ntitle: About\nkeywords: [biography]\n---\nI build software.\n"),
    ]);
    let webmcp = if declarations.is_empty() { "" } else { "webmcp:\n" };
    let section = format!("---\ntitle: Projects\n{webmcp}{declarations}\n---\nSoftware I made.\n");
    site.write("content/projects/_index.md", section);
    for (name, title, fields, text) in PROJECTS {
        let head = format!("---\ntitle: {title}\ndescription: All about {title}.\n{fields}\n---");
        site.write(&format!("content/projects/{name}.md"), format!("{head}\n{text} Software.\n"));
    }
    site
}

#[track_caller]
fn portfolio(declarations: &str) -> Fixture {
    let site = portfolio_sources(declarations);
    site.build();
    site
}

/// The titles among the results, sorted.
#[track_caller]
fn titles(answer: &Value) -> Vec<&str> {
    let mut titles = column(answer, "title");
    titles.sort_unstable();
    titles
}

/// The entry of `toolmatter tools --json` for the tool `name`.
#[track_caller]
fn listed(site: &Fixture, name: &str) -> Value {
    let manifest = site.run(&["tools", "public", "--json"]).succeeds().json();
    let tool = manifest["tools"].as_array().unwrap().iter().find(|tool| tool["name"] == name);
    tool.unwrap_or_else(|| panic!("no {name} in {manifest}")).clone()
}

#[track_caller]
fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

/// Asserts that the text under `key` holds each of `parts`.
#[track_caller]
fn assert_mentions(answer: &Value, key: &str, parts: &[&str]) {
    let text = answer[key].as_str().unwrap_or_else(|| panic!("no {key} in {answer}"));
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}

/// Every answer that following `next_offset` leads to.
#[track_caller]
fn all_answers(site: &Fixture, tool: &str, mut input: Value) -> Vec<Value> {
    let bundle = toolmatter::quickjs::Bundle::in_folder(&site.path("public")).unwrap();
    let runtime = bundle.start().unwrap();
    let mut answers = Vec::new();
    loop {
        let answer = runtime.call(tool, &input, None).unwrap();
        let next = answer["next_offset"].as_u64();
        answers.push(answer);
        let Some(next) = next else { return answers };
        assert!(next > input["offset"].as_u64().unwrap_or(0), "paging is stuck at {next}");
        input["offset"] = next.into();
    }
}

/// The size of an answer as JavaScript counts it.
fn chars(answer: &Value) -> usize {
    answer.to_string().encode_utf16().count()
}

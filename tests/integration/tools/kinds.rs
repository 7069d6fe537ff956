use serde_json::json;

use super::{assert_mentions, keys, listed, portfolio, titles};
use crate::support::{Fixture, column};

fn names(site: &Fixture) -> Vec<String> {
    let manifest = site.run(&["tools", "public", "--json"]).json();
    let tools = manifest["tools"].as_array().unwrap();
    tools.iter().map(|tool| tool["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn declared_tools_replace_the_defaults() {
    assert_eq!(names(&portfolio("")), ["search_site", "list_pages", "read_page"]);
    assert_eq!(names(&portfolio("  - {name: find, description: Finds.}")), ["find"]);
}

#[test]
fn search_returns_title_url_date_and_excerpt() {
    let site = portfolio("");
    let found = &site.search("parser")["results"][0];
    assert_eq!(keys(found), ["title", "url", "date", "excerpt"]);
    assert_eq!(found["date"], "2023-01-15");
    assert_mentions(found, "excerpt", &["A parser."]);
    assert_eq!(keys(&site.search("sketch")["results"][0]), ["title", "url", "excerpt"]);
}

#[test]
fn query_and_returns_rename_the_input_and_the_answer() {
    let site = portfolio(
        "  - name: suchen
    description: Sucht.
    query: {name: stichwort, description: Ein Begriff}
    returns: {titel: title, jahr: year, themen: tags, offen: open}",
    );
    let schema = &listed(&site, "suchen")["inputSchema"];
    assert_eq!(schema["required"], json!(["stichwort"]));
    assert_eq!(schema["properties"]["stichwort"]["description"], "Ein Begriff");
    assert_eq!(
        site.call("suchen", json!({"stichwort": "parser"}))["results"],
        json!([{"titel": "Anvil", "jahr": 2023, "themen": ["Rust", "CLI"], "offen": true}])
    );
}

#[test]
fn a_tool_knows_nothing_of_pages_that_it_does_not_cover() {
    let site = portfolio("  - {name: find, description: Finds., pages: /projects/**}");
    let answer = site.call("find", json!({"query": "software", "limit": 20}));
    assert_eq!(titles(&answer), ["Anvil", "Bellows", "Crucible", "Dynamo", "Easel"]);
    let answer = site.call("find", json!({"query": "workshop"}));
    assert_eq!((&answer["total"], &answer["unmatched"]), (&json!(0), &json!(["workshop"])));
}

#[test]
fn a_field_that_no_tool_names_is_not_published() {
    let site = portfolio("  - {name: all, kind: list, description: Lists., filters: [year]}");
    assert_eq!(site.files_mentioning("public", "confidential-fee"), [""; 0]);
}

#[test]
fn a_list_is_newest_first_unless_sorted_otherwise() {
    let site = portfolio(
        "  - {name: newest, kind: list, description: Lists., pages: /projects/**}
  - {name: by_year, kind: list, description: Lists., pages: /projects/**, sort: year}
  - {name: backwards, kind: list, description: Lists., pages: /projects/**, sort: -title}",
    );
    let newest = site.call("newest", json!({}));
    assert_eq!(keys(&newest), ["total", "results"]);
    assert_eq!(keys(&newest["results"][0]), ["title", "url", "date", "description"]);
    assert_eq!(column(&newest, "title"), ["Dynamo", "Crucible", "Bellows", "Anvil", "Easel"]);
    let order = |tool| column(&site.call(tool, json!({})), "title").join(" ");
    assert_eq!(order("by_year"), "Anvil Bellows Crucible Dynamo Easel");
    assert_eq!(order("backwards"), "Easel Dynamo Crucible Bellows Anvil");
}

#[test]
fn data_is_answered_as_declared() {
    let site = portfolio(
        "  - name: profile
    kind: data
    description: Who I am.
    data: {name: '</script> \"Ada\"', rate: 90.5, free: true, skills: [Rust, {years: 3}], from: 2025-03-04}",
    );
    let wanted = json!({
        "name": "</script> \"Ada\"", "rate": 90.5, "free": true,
        "skills": ["Rust", {"years": 3}], "from": "2025-03-04",
    });
    assert_eq!(site.call("profile", json!({})), wanted);
}

#[test]
fn call_says_when_a_tool_needs_a_browser() {
    let site = portfolio(
        "  - {name: quote, kind: script, description: Quotes., run: window.quote, read_only: true}
  - {name: own, description: Finds., engine: window.find}",
    );
    assert_mentions(&site.call("quote", json!({})), "error", &["browser"]);
    assert_mentions(&site.call("own", json!({"query": "a"})), "error", &["browser"]);
}

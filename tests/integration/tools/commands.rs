use serde_json::json;

use super::{assert_mentions, listed, portfolio, portfolio_sources};
use crate::support::column;

#[test]
fn urls_follow_the_base_url_or_are_root_relative() {
    let site = portfolio_sources("");
    for (options, url) in [
        (&[][..], "/projects/anvil/"),
        (&["--base-url", "/sub"], "/sub/projects/anvil/"),
        (&["--base-url", "https://example.org/sub"], "https://example.org/sub/projects/anvil/"),
    ] {
        site.run(&[&["build"], options].concat()).succeeds();
        assert_eq!(column(&site.search("parser"), "url"), [url]);
    }
}

#[test]
fn the_exit_status_tells_an_answer_from_a_refusal_and_wrong_usage() {
    let site = portfolio("");
    let call = |input| site.run(&["call", "public", "search_site", input]);
    assert_eq!(call(r#"{"query": "zeppelin"}"#).succeeds().json()["total"], 0);
    assert!(call("{}").fails().json()["error"].is_string());
    call("{query: parser}").exits(2).says("JSON object");
}

#[test]
fn data_with_an_error_key_is_an_answer() {
    for data in [json!({"mean": 3, "error": 0.2}), json!({"error": "within 2%"})] {
        let site =
            portfolio(&format!("  - {{name: fit, kind: data, description: Fits., data: {data}}}"));
        assert_eq!(site.run(&["call", "public", "fit"]).succeeds().json(), data);
        let refusal = site.run(&["call", "public", "fit", r#"{"order": 2}"#]).fails().json();
        assert_mentions(&refusal, "error", &["order"]);
    }
}

#[test]
fn an_unknown_tool_gets_a_suggestion() {
    let run = portfolio("").run(&["call", "public", "search_sit"]).fails();
    assert_eq!(run.says("did you mean `search_site`?").stdout, "");
}

#[test]
fn a_folder_without_tools_is_explained() {
    let site = portfolio("");
    site.run(&["tools", "."]).fails().says("name the built site, ./public");
    site.run(&["call", "content", "search_site"]).fails().says("toolmatter inject");
    site.run(&["tools", "missing"]).fails().says("cannot read missing");
}

#[test]
fn a_missing_index_file_is_an_error_and_not_an_empty_answer() {
    let site = portfolio("");
    let head: serde_json::Value =
        serde_json::from_str(&site.read("public/toolmatter/index.json")).unwrap();
    for path in site.snapshot("public/toolmatter").into_keys() {
        if path != "index.json" && head["runtime"] != path && head["manifest"] != path {
            site.remove(&format!("public/toolmatter/{path}"));
        }
    }
    let answer = site.search("parser");
    assert!(answer["error"].is_string() && answer.get("results").is_none(), "{answer}");
}

#[test]
fn the_current_page_is_a_path_or_a_url() {
    let site = portfolio_sources("");
    site.run(&["build", "--base-url", "https://example.org/sub/"]).succeeds();
    for page in ["/about/", "about", "https://example.org/sub/about/"] {
        let run = site.run(&["call", "public", "read_page", "--page", page]).succeeds();
        assert_eq!(run.json()["title"], "About");
    }
}

#[test]
fn tools_shows_the_pages_and_fields_that_are_exposed() {
    let site = portfolio(
        "  - {name: find, description: Finds., pages: [/projects/**, '!/projects/easel'], filters: [year], offer_on: /about}",
    );
    let tool = listed(&site, "find");
    let covered = ["anvil", "bellows", "crucible", "dynamo"].map(|p| format!("/projects/{p}/"));
    assert_eq!(tool["pages"], json!(covered));
    assert!(tool["fields"].as_array().unwrap().contains(&json!("year")), "{tool}");

    let shown = site.run(&["tools", "public"]).succeeds().stdout;
    for part in
        ["find (search)", "query (required)", "4 pages: /projects/anvil/", "1 page: /about/"]
    {
        assert!(shown.contains(part), "{part:?} is not in:\n{shown}");
    }
}

#[cfg(unix)]
#[test]
fn no_file_is_read_through_a_link_out_of_the_bundle() {
    let site = portfolio("");
    std::fs::rename(site.path("public/toolmatter/index.json"), site.path("outside.json")).unwrap();
    let link = site.path("public/toolmatter/index.json");
    std::os::unix::fs::symlink(site.path("outside.json"), link).unwrap();
    site.run(&["tools", "public"]).fails().says("cannot read toolmatter/index.json");
}

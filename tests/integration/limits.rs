//! Input past a limit is refused, and awkward input below it is not, within 2 GB of memory.

#![cfg(target_os = "linux")]

use std::fs::File;

use serde_json::json;
use toolmatter::limits::{FRONT_MATTER_BYTES, HTML_BYTES, MARKDOWN_BYTES, QUERY_CHARS, TOOLS};

use crate::support::{Fixture, Run, column, html};

const BUILD: &[&str] = &["build"];
const INJECT: &[&str] = &["inject", "public", "--content", "content"];
/// Reading a file of this size before measuring it would break the cap.
const BEYOND_THE_CAP: usize = 3 << 30;

/// Each thread reserves address space, so their number is fixed too. Only Linux enforces the cap.
fn capped(site: &Fixture, args: &[&str]) -> Run {
    if !cfg!(target_os = "linux") {
        return site.run(args);
    }
    site.run_after("ulimit -v 2000000; export RAYON_NUM_THREADS=2", args)
}

/// Pads a file to `bytes` with a hole, which takes no room on the disk.
fn lengthen(site: &Fixture, path: &str, bytes: usize) {
    File::options().write(true).open(site.path(path)).unwrap().set_len(bytes as u64).unwrap();
}

/// Both commands stop at a source that matches no built page, so that it could be anyone's.
#[track_caller]
fn assert_source_refused(site: &Fixture, limit: &str) {
    capped(site, BUILD).fails().says("big.md").says(limit);
    assert!(!site.exists("public"));
    site.write("public/other.html", html("Other", "<p>Text."));
    capped(site, INJECT).fails().says("big.md").says(limit);
    assert!(!site.exists("public/toolmatter"));
}

#[test]
fn a_markdown_file_past_its_limit_is_refused() {
    for bytes in [MARKDOWN_BYTES + 1, BEYOND_THE_CAP] {
        let site = Fixture::new(&[("content/big.md", "# Big\n")]);
        lengthen(&site, "content/big.md", bytes);
        assert_source_refused(&site, "16 MiB");
    }
}

#[test]
fn front_matter_past_its_limit_is_refused_in_every_format() {
    let text = "a".repeat(FRONT_MATTER_BYTES);
    for source in [
        format!("---\nnote: {text}\n---\n"),
        format!("+++\nnote = \"{text}\"\n+++\n"),
        format!("{{\n\"note\": \"{text}\"\n}}\n"),
    ] {
        assert_source_refused(&Fixture::new(&[("content/big.md", &source)]), "256 KiB");
    }
}

#[test]
fn aliases_that_expand_past_the_limit_are_refused() {
    let level = |n: usize| format!("k{n}: &k{n} [{}]\n", format!("*k{},", n - 1).repeat(9));
    let nested = format!("k0: &k0 []\n{}", (1..12).map(level).collect::<String>());
    let wide = format!("k0: &k0 {}\nk1: [{}]\n", "a".repeat(100_000), "*k0,".repeat(30_000));
    for yaml in [nested, wide] {
        let site = Fixture::new(&[("content/big.md", &format!("---\n{yaml}---\n"))]);
        assert_source_refused(&site, "256 KiB");
    }
}

#[test]
fn an_html_file_past_its_limit_is_refused() {
    for bytes in [HTML_BYTES + 1, BEYOND_THE_CAP] {
        for (path, args) in [("public/big.html", INJECT), ("static/big.html", BUILD)] {
            let site = Fixture::new(&[("content/a.md", "# A"), (path, &html("Big", ""))]);
            lengthen(&site, path, bytes);
            capped(&site, args).fails().says("big.html").says("64 MiB");
            assert!(!site.exists("public/toolmatter"));
        }
    }
}

#[test]
fn one_tool_past_the_limit_is_refused() {
    let declaring = |count| {
        let tool = |n| format!("  - {{name: tool{n}, description: Searches.}}\n");
        format!("---\nwebmcp:\n{}---\n# Tools", (0..count).map(tool).collect::<String>())
    };
    let site = Fixture::new(&[("content/many.md", &declaring(TOOLS + 1))]);
    capped(&site, BUILD).fails().says("many.md").says("200");
    site.write("content/many.md", declaring(TOOLS));
    capped(&site, BUILD).succeeds();
}

#[test]
fn a_query_past_its_limit_is_answered_with_an_error() {
    let site = Fixture::new(&[("public/kiln.html", &html("Kiln", "<p>Bricks."))]);
    site.inject(&[]);
    let ask = |length| {
        let words = (0..).flat_map(|n| format!("kiln word{n} ").into_bytes());
        let query: String = words.take(length - 1).map(char::from).chain(['x']).collect();
        capped(&site, &["call", "public", "search_site", &json!({ "query": query }).to_string()])
    };
    let error = ask(QUERY_CHARS + 1).fails().json()["error"].to_string();
    assert!(error.replace(',', "").contains("4000"), "{error}");
    assert_eq!(column(&ask(QUERY_CHARS).succeeds().json(), "title"), ["Kiln"]);
}

#[test]
fn deeply_nested_html_is_indexed() {
    for tag in ["<div>", "<blockquote>", "<ul><li>", "<b><i>", "<table><tr><td>"] {
        let body = format!("{}Needle", format!("{tag}hay ").repeat(20_000));
        let site = Fixture::new(&[("public/deep.html", &html("Deep", &body))]);
        capped(&site, &["inject", "public"]).succeeds();
        let written: usize = site.snapshot("public/toolmatter").values().map(Vec::len).sum();
        assert!(written < 50 * body.len(), "{tag} gave {written} bytes");
        assert_eq!(column(&site.search("needle"), "title"), ["Deep"], "{tag}");
    }
}

#[test]
fn deeply_nested_markdown_is_built() {
    for opening in ["> ", "- ", "[", "*a **b "] {
        let source = format!("# Deep\n\n{}Needle", opening.repeat(20_000));
        let site = Fixture::new(&[("content/deep.md", &source)]);
        capped(&site, BUILD).succeeds();
        assert_eq!(column(&site.search("needle"), "title"), ["Deep"], "{opening}");
    }
}

#[test]
fn markdown_nested_past_its_limit_is_refused() {
    for opening in [">", "> 1. ", "- "] {
        let source = format!("# Deep\n\n{}Needle", opening.repeat(15_000_000 / opening.len()));
        let site = Fixture::new(&[("content/deep.md", &source)]);
        let run = capped(&site, BUILD).fails().says("deep.md:3").says("25000 levels");
        assert!(run.stderr.len() < 1000);
    }
}

#[test]
fn deeply_nested_front_matter_gets_a_message() {
    let nested = format!("{}{}", "[".repeat(50_000), "]".repeat(50_000));
    for source in [
        format!("---\na: {nested}\n---\n"),
        format!("+++\na = {nested}\n+++\n"),
        format!("{{\n\"a\": {nested}\n}}\n"),
        format!("---js\n{{ a: {nested} }}\n---\n"),
    ] {
        capped(&Fixture::new(&[("content/deep.md", &source)]), BUILD).fails().says("deep.md");
    }
}

//! `toolmatter check`.

mod audits;
mod examples;
mod json;
mod policies;
mod tokens;

use crate::support::{Fixture, Run, html};
use crate::tools::portfolio_sources;

/// Two built pages, with `config` as toolmatter.yaml.
fn built_site(config: &str) -> Fixture {
    Fixture::new(&[
        ("toolmatter.yaml", config),
        ("public/index.html", &html("Home", "<p>Welcome.</p>")),
        ("public/notes/kiln/index.html", &html("Kiln", "<p>Clay.</p>")),
    ])
}

fn check_built(site: &Fixture) -> Run {
    site.run(&["check", "--built", "public"])
}

#[test]
fn a_sound_site_passes_and_nothing_changes() {
    for (site, args) in
        [(portfolio_sources(""), &["check"][..]), (built_site(""), &["check", "--built", "public"])]
    {
        let before = site.snapshot(".");
        let run = site.run(args).succeeds().says("Check passed: 3 tools").never_says("warning");
        assert_eq!(run.stdout, "");
        assert_eq!(site.snapshot("."), before);
    }
}

#[test]
fn a_warning_that_build_lets_pass_fails_the_check() {
    let site = portfolio_sources("  - {name: find, description: Finds., pages: /nowhere/**}");
    site.build().says("warning");
    site.run(&["check"]).fails().says("/nowhere/**").says("Check failed");
}

#[test]
fn a_file_that_build_would_refuse_to_overwrite_fails_the_check() {
    let site = portfolio_sources("");
    site.write("public/about/index.html", "Mine.");
    site.run(&["check"]).fails().says("about/index.html").says("1 error");
    site.run(&["check", "--out", "elsewhere"]).succeeds();
}

#[test]
fn the_options_of_build_apply() {
    let site = portfolio_sources("");
    site.write("content/soon.md", "---\ntitle: Soon\ndraft: true\n---\n[Gone](/gone/)");
    site.run(&["check", ".", "--out", "site", "--base-url", "/sub/"]).succeeds();
    site.run(&["check", "--verbose"]).succeeds().says("left out 404.html");
    site.run(&["check", "--drafts"]).fails().says("/gone/");
    assert!(!site.exists("site") && !site.exists("public"));
}

#[test]
fn the_options_of_build_and_inject_do_not_mix() {
    let site = built_site("");
    site.run(&["check", "--built", "public", "--drafts"]).exits(2);
    site.run(&["check", ".", "--built", "public"]).exits(2);
    site.run(&["check", "--content", "content"]).exits(2);
}

#[test]
fn an_injected_folder_is_checked_with_its_own_tools_even_without_their_sources() {
    let site = built_site("");
    let source = |description: &str| {
        let tool = format!(
            "{{name: find, description: {description}, examples: [{{input: {{query: clay}}, expect: /notes/kiln}}]}}"
        );
        site.write("content/notes/kiln.md", format!("---\nwebmcp: [{tool}]\n---\n"));
        site.inject(&["--content", "content"]);
    };
    source("Finds.");
    check_built(&site).succeeds().says("examples were not run: find").says("Check passed: 1 tool,");
    let with_sources = site.run(&["check", "--built", "public", "--content", "content"]);
    with_sources.succeeds().says("1 of 1 example passed").never_says("not run");

    source(&"Finds. ".repeat(80));
    check_built(&site).fails().says("the description of `find`");
}

#[test]
fn the_output_of_build_can_be_checked_as_it_stands() {
    let site = portfolio_sources("  - {name: find, description: Finds.}");
    site.build();
    check_built(&site).succeeds().says("Check passed: 1 tool,");
}

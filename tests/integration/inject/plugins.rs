//! What a generator's plugin sends, and Pagefind's languages.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::{Fixture, Run};

fn page(language: &str, title: &str, text: &str) -> String {
    format!("<html lang={language}><title>{title}</title><main><h1>{title}</h1><p>{text}</main>")
}

fn site(config: &str) -> Fixture {
    Fixture::new(&[
        ("toolmatter.yaml", config),
        ("public/index.html", &page("en", "Home", "Welcome to the pottery.")),
        ("public/kiln/index.html", &page("en", "Kiln", "Clay is fired here.")),
        ("public/de/index.html", &page("de", "Start", "Willkommen in der Werkstatt.")),
    ])
}

fn inject_as_plugin(site: &Fixture, sent: Value, args: &[&str]) -> Run {
    site.write("sent.json", sent.to_string());
    let mut command = site.command(&[&["inject", "public", "--plugin"], args].concat());
    Run::of(command.stdin(File::open(site.path("sent.json")).unwrap()))
}

#[test]
fn options_count_beside_the_file_and_may_not_repeat_its_keys() {
    let site = site("withhold: /kiln/\n");
    let options = json!({ "synonyms": [["pottery", "ceramics"]] });
    inject_as_plugin(&site, json!({ "options": options }), &[]).succeeds();
    assert_eq!(site.search("ceramics")["total"], 1);
    assert_eq!(site.search("clay")["total"], 0);

    let run = inject_as_plugin(&site, json!({ "options": { "withhold": "/de/" } }), &[]).fails();
    assert!(run.stderr.contains("`withhold` is set twice"), "{}", run.stderr);
    assert!(run.stderr.contains("the plugin's options:2"), "{}", run.stderr);
    let run = inject_as_plugin(&site, json!({ "options": [1] }), &[]).fails();
    assert!(run.stderr.contains("its options are an object"), "{}", run.stderr);
}

#[test]
fn the_configuration_is_found_in_the_root_that_the_plugin_names() {
    let site = site("");
    site.remove("toolmatter.yaml");
    site.write("website/toolmatter.yaml", "withhold: /kiln/\n");
    inject_as_plugin(&site, json!({ "root": "website" }), &[]).succeeds();
    assert_eq!(site.search("clay")["total"], 0);
}

#[test]
fn listed_sources_are_read_wherever_they_lie_and_no_others() {
    let site = site("");
    site.write("docs/kiln.md", "---\ntitle: Kiln\nsearch: false\n---\nClay is fired here.");
    site.write("website/other.md", "---\ntitle: Other\nsearch: false\n---\nNo page has this.");
    let sent = json!({ "sources": ["docs/kiln.md"] });
    inject_as_plugin(&site, sent, &["--content", "website"]).succeeds();
    assert_eq!(site.search("clay")["total"], 0);
}

#[test]
fn a_base_path_keeps_the_configured_host() {
    let site = site("base_url: https://example.org/\n");
    site.inject(&["--base-url", "/sub/"]);
    assert_eq!(site.search("clay")["results"][0]["url"], "https://example.org/sub/kiln/");
}

#[test]
fn pagefind_over_several_languages_is_a_warning_unless_it_has_one_index() {
    let warns = |pages: &str, indexes: Value| {
        let tool = format!("{{name: find, description: Finds., engine: pagefind{pages}}}");
        let site = site(&format!("webmcp: [{tool}]"));
        site.write("public/pagefind/pagefind.js", "");
        let entry = json!({ "languages": indexes });
        site.write("public/pagefind/pagefind-entry.json", entry.to_string());
        site.inject(&[]).stderr.contains("`find` covers several languages (de, en)")
    };
    assert!(warns("", json!({ "en": {}, "de": {} })));
    assert!(!warns("", json!({ "en": {} })));
    assert!(!warns(", pages: /de/", json!({ "en": {}, "de": {} })));
}

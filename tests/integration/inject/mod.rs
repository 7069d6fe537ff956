//! `inject --content`: which sources are read, what they inherit, and which page gets them.

mod inheritance;
mod matching;
mod plugins;
mod withholding;

use serde_json::{Value, json};

use crate::support::{Fixture, Run, html};

/// Lists every public page with the field `mark`, by which tests tell the sources apart.
const CONFIG: &str = "webmcp:
  - { name: marks, kind: list, description: Lists., returns: [url, mark, tags, date] }
";

/// `files`, and for each of `pages` a built page with that file, title and paragraph.
fn site(files: &[(&str, &str)], pages: &[(&str, &str, &str)]) -> Fixture {
    let site = Fixture::new(files);
    if !site.exists("toolmatter.yaml") {
        site.write("toolmatter.yaml", CONFIG);
    }
    for (file, title, text) in pages {
        site.write(&format!("public/{file}"), html(title, &format!("<p>{text}</p>")));
    }
    site
}

fn inject(site: &Fixture, content: &str) -> Run {
    site.run(&["inject", "public", "--content", content, "--verbose"])
}

/// The value of `field` for each page that agents see, by its URL.
fn listed(site: &Fixture, field: &str) -> Value {
    let answer = site.call("marks", json!({ "limit": 50 }));
    let results = answer["results"].as_array().unwrap_or_else(|| panic!("{answer}"));
    results.iter().map(|page| (page["url"].as_str().unwrap(), page[field].clone())).collect()
}

#[test]
fn a_whole_project_can_be_the_content() {
    let hidden = "---\nsearch: false\n---\n";
    let site = site(
        &[
            ("kiln.njk", "---\ntitle: Kiln\nmark: kiln\n---\n"),
            ("README.md", "# How to build this site"),
            ("feed.njk", "---\npermalink: /feed.xml\nsearch: false\n---\n"),
            ("node_modules/a/b.md", hidden),
            ("vendor/bundle/b.md", hidden),
            (".github/b.md", hidden),
            ("_includes/b.html", hidden),
            ("public/b.md", hidden),
        ],
        &[("kiln/index.html", "Kiln", "Clay")],
    );
    inject(&site, ".").succeeds().says("unmatched README.md").never_says("b.md");
    assert_eq!(listed(&site, "mark"), json!({ "/kiln/": "kiln" }));
}

#[test]
fn a_hugo_project_has_its_pages_under_content() {
    let site = site(
        &[
            ("hugo.toml", ""),
            ("archetypes/default.md", "+++\ndate = {{ .Date }}\n+++\n"),
            ("content/vendor/acme.md", "---\nmark: acme\n---\n"),
        ],
        &[("vendor/acme/index.html", "Acme", "Clay")],
    );
    inject(&site, ".").succeeds().never_says("archetypes");
    assert_eq!(listed(&site, "mark"), json!({ "/vendor/acme/": "acme" }));
}

#[test]
fn values_that_suit_the_generator_do_not_stop_it() {
    let site = site(
        &[
            (
                "content/a.md",
                "---\ndate: git Last Modified\npermalink: \"/{{ page.fileSlug }}/\"\nmark: a\n---\n",
            ),
            ("content/b.md", "---\ndate: 03/04/2025\nmark: b\n---\n"),
            ("content/c.md", "---\npermalink: false\nsearch: false\n---\n"),
        ],
        &[("a/index.html", "A", "Clay"), ("b/index.html", "B", "Glaze")],
    );
    inject(&site, "content").succeeds().says("ambiguous").never_says("not a date");
    assert_eq!(listed(&site, "mark"), json!({ "/a/": "a", "/b/": "b" }));
    assert_eq!(listed(&site, "date"), json!({ "/a/": null, "/b/": null }));
}

#[test]
fn a_source_declares_tools_even_without_a_page() {
    let declares = "---\nwebmcp: { name: find, description: Finds. }\n---\n";
    let site = site(&[("content/tools.md", declares)], &[("kiln.html", "Kiln", "Clay")]);
    inject(&site, "content").succeeds().says("matched no built page");
    assert_eq!(site.call("find", json!({ "query": "clay" }))["total"], 1);
}

#[test]
fn a_missing_content_folder_is_an_error() {
    inject(&site(&[], &[("kiln.html", "Kiln", "Clay")]), "contnet").fails().says("contnet");
}

#[cfg(unix)]
#[test]
fn linked_sources_count_and_broken_links_do_not_stop_it() {
    let site = site(
        &[("elsewhere/rates.md", "---\nsearch: false\n---\n"), ("content/kiln.md", "Clay")],
        &[("kiln.html", "Kiln", "Clay"), ("more/rates.html", "Rates", "Ninety")],
    );
    for (target, link) in
        [("../elsewhere", "more"), (".", "loop"), ("gone", "a.md"), ("b.md", "b.md")]
    {
        std::os::unix::fs::symlink(target, site.path("content").join(link)).unwrap();
    }
    inject(&site, "content").succeeds();
    assert_eq!(listed(&site, "mark"), json!({ "/kiln.html": null }));
}

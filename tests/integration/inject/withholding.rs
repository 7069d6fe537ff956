//! Sources that keep their page from agents.

use serde_json::json;

use super::{CONFIG, inject, listed, site};

const KILN: (&str, &str, &str) = ("kiln.html", "Kiln", "Clay");

#[test]
fn a_built_draft_is_hidden_and_the_owner_is_told() {
    let site = site(
        &[
            (
                "content/a.md",
                "---\nDraft: yes\nwebmcp: [{ name: zirconium, description: A. }, 1]\n---\n",
            ),
            ("content/_drafts/b.md", "---\ntitle: Later\nwebmcp: nonsense\n---\n"),
            ("content/unbuilt.md", "---\ndraft: true\n---\n"),
        ],
        &[KILN, ("a.html", "A", "Zirconium"), ("2025/b.html", "Later", "Zirconium")],
    );
    inject(&site, "content").succeeds().says("2 drafts built").never_says("unbuilt");
    assert_eq!(site.files_mentioning("public/toolmatter", "zirconium"), [""; 0]);
    assert_eq!(listed(&site, "mark"), json!({ "/kiln.html": null }));
}

#[test]
fn a_draft_is_recognised_by_its_text_and_in_every_copy() {
    let text = "The recipe needs zirconium.\n\nFire it twice over.";
    let built = "The recipe needs zirconium.</p><p>Fire it twice over.";
    let site = site(
        &[("content/a.md", &format!("---\ntitle: Glaze\ndraft: true\n---\n{text}"))],
        &[
            KILN,
            ("p/17.html", "Glaze", built),
            ("p/18.html", "Glaze", built),
            ("p/19.html", "Untitled", built),
        ],
    );
    inject(&site, "content").succeeds();
    assert_eq!(listed(&site, "mark"), json!({ "/kiln.html": null }));
}

#[test]
fn every_page_of_a_paginated_source_is_hidden() {
    let site = site(
        &[("content/log.njk", "---\nsearch: false\npagination: { data: log, size: 1 }\n---\n")],
        &[KILN, ("log/index.html", "Log", "One"), ("log/1/index.html", "Log", "Two")],
    );
    inject(&site, "content").succeeds();
    assert_eq!(listed(&site, "mark"), json!({ "/kiln.html": null }));
}

#[test]
fn a_future_post_that_was_built_is_public() {
    let post = "---\ndate: 2099-01-01\nmark: soon\n---\n";
    let site = site(&[("content/kiln.md", post), ("content/unbuilt.md", post)], &[KILN]);
    inject(&site, "content").succeeds().never_says("unbuilt");
    assert_eq!(listed(&site, "mark"), json!({ "/kiln.html": "soon" }));
}

#[test]
fn an_unreadable_source_has_its_page_left_out() {
    let site = site(
        &[
            ("content/a.md", "---\ntitle: Glaze: a diary\n---\n"),
            ("content/b.md", "---\npermalink: /elsewhere/\n\tdraft: true\n---\n"),
        ],
        &[KILN, ("a.html", "Glaze: a diary", "One"), ("elsewhere/index.html", "B", "Two")],
    );
    inject(&site, "content").succeeds().says("content/a.md:2").says("2 pages left out");
    assert_eq!(listed(&site, "mark"), json!({ "/kiln.html": null }));
}

#[test]
fn unreadable_declarations_stop_the_run() {
    let text = "---\nwebmcp:\n  - name: find\n    description: Finds.\n    pages: **/posts\n---\n";
    inject(&site(&[("content/kiln.md", text)], &[KILN]), "content").fails().says("in quotes");
}

#[test]
fn it_stops_before_writing_if_it_cannot_tell_which_page_to_hide() {
    for front_matter in ["search: false", "title: a: b"] {
        let text = format!("---\n{front_matter}\n---\n");
        let site = site(&[("content/parts/rates.md", &text)], &[KILN]);
        let before = site.snapshot("public");
        inject(&site, "content").fails().says("content/parts/rates.md").says("ignore_sources");
        assert_eq!(site.snapshot("public"), before);

        for glob in ["parts/**", "parts/", "content/parts/rates.md"] {
            site.write("toolmatter.yaml", format!("{CONFIG}ignore_sources: ['{glob}']"));
            inject(&site, "content").succeeds();
        }
    }
}

#[test]
fn a_tie_is_not_good_enough_for_search_false() {
    let site = site(
        &[("content/rates.md", "---\ntitle: Rates\nsearch: false\n---\n")],
        &[("a.html", "Rates", "One"), ("b.html", "Rates", "Two")],
    );
    inject(&site, "content").fails().says("a.html, b.html");
}

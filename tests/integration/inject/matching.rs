//! Which page gets the fields of a source.

use serde_json::json;

use super::{inject, listed, site};

#[test]
fn each_generators_conventions_are_followed() {
    // All share one title, so that only the address can tell them apart.
    let cases = [
        ("a/kiln.md", "", "a/kiln.html"),
        ("b/_index.md", "", "b/index.html"),
        ("c/README.md", "", "c/index.html"),
        ("bot/bot.md", "", "bot/index.html"),
        ("d/Rechnungs Bot.md", "", "d/rechnungs-bot/index.html"),
        ("e/2025-03-04_Größe_Bot.md", "", "e/grosse-bot/index.html"),
        ("f/Cafe\u{301}.md", "", "f/caf\u{e9}/index.html"),
        ("_projekte/kiln.md", "", "projekte/kiln.html"),
        ("_posts/2024-03-04-kiln.md", "", "pottery/2024/03/03/kiln.html"),
        ("_posts/2023-01-01-kiln.md", "", "2023/01/01/kiln.html"),
        ("blog/posts/first.md", "date: 2022-05-06", "blog/2022/05/06/same/index.html"),
        ("g/kiln.de.md", "", "de/g/kiln/index.html"),
        ("g/kiln.md", "", "g/kiln/index.html"),
        ("src/pages/cv.mdx", "", "cv/index.html"),
        ("src/content/work/wheel.md", "", "projekte/wheel/index.html"),
        ("h/one.md", "slug: 007", "h/007/index.html"),
        ("h/two.md", "permalink: /i/two%20b.html", "i/two b.html"),
        ("h/three.md", "url: /j/", "j/index.html"),
        ("h/four.md", "path: k/l", "k/l/index.html"),
        ("h/five.md", "permalink: /ignored/\nslug: ignored", "h/five/index.html"),
        ("c++.md", "", "c++/index.html"),
        ("c#.md", "", "c#/index.html"),
    ];
    let site = site(&[], &cases.map(|(source, _, page)| (page, "Same", source)));
    for (source, fields, _) in cases {
        site.write(&format!("content/{source}"), format!("---\ntitle: Same\n{fields}\n---\n"));
    }
    let mut run = inject(&site, "content").succeeds();
    for (source, _, page) in cases {
        run = run.says(&format!("matched content/{source} to {page} by"));
    }
}

#[test]
fn a_title_matches_only_if_it_is_unique() {
    let site = site(
        &[
            ("content/a.md", "---\ntitle: It's a kiln\nmark: a\n---\n"),
            ("content/b.md", "---\ntitle: Notes\nmark: b\n---\n"),
        ],
        &[
            ("x.html", "It’s a Kiln | Site", "Clay"),
            ("y.html", "Notes", "One"),
            ("z.html", "Notes", "Two"),
        ],
    );
    inject(&site, "content").succeeds().says("1 source matched no built page: content/b.md");
    assert_eq!(listed(&site, "mark"), json!({ "/x.html": "a", "/y.html": null, "/z.html": null }));
}

#[test]
fn text_tells_namesakes_apart() {
    let site = site(
        &[
            (
                "content/a.md",
                "---\ntitle: Notes\nmark: a\n---\nAbout [the kiln](k.md) and **clay**.",
            ),
            ("content/b.md", "---\ntitle: Notes\nmark: b\n---\nAbout the wheel\nand its pedal."),
        ],
        &[
            ("y.html", "Notes", "About the wheel and its pedal."),
            ("z.html", "Notes", "About <a href=k>the kiln</a> and <b>clay</b>."),
        ],
    );
    inject(&site, "content").succeeds();
    assert_eq!(listed(&site, "mark"), json!({ "/y.html": "b", "/z.html": "a" }));
}

#[test]
fn a_page_never_gets_the_fields_of_another() {
    let site = site(
        &[
            // The generator ignored this permalink, and this `url` is only a link.
            ("content/a.md", "---\ntitle: A\npermalink: /b/\nmark: a\n---\n"),
            ("content/b.md", "---\ntitle: B\nmark: b\n---\n"),
            ("content/card.md", "---\ntitle: Card\nurl: /calculator/\nmark: card\n---\n"),
            // These were not built.
            ("content/old/prices.md", "---\ntitle: Old prices\nmark: old\n---\n"),
            ("content/old/b.md", "---\ntitle: B\ndraft: true\n---\n"),
            ("content/de/help.md", "---\ntitle: Help\nmark: de\n---\n"),
        ],
        &[
            ("a/index.html", "A", "One"),
            ("b/index.html", "B", "Two"),
            ("calculator/index.html", "Calculator", "Three"),
            ("shop/prices/index.html", "Prices", "Four"),
            ("help/index.html", "Help", "Five"),
        ],
    );
    inject(&site, "content").succeeds().says("3 sources matched no built page");
    assert_eq!(
        listed(&site, "mark"),
        json!({ "/a/": "a", "/b/": "b", "/calculator/": null, "/shop/prices/": null, "/help/": null })
    );
}

#[test]
fn the_redirect_at_its_old_address_is_not_its_page() {
    let site = site(
        &[
            ("content/old.md", "---\ntitle: Kiln\nmark: kiln\n---\n"),
            (
                "public/old/index.html",
                "<!doctype html><title>Kiln</title><meta http-equiv=refresh content='0; url=/new/'>",
            ),
        ],
        &[("new/index.html", "Kiln", "Clay")],
    );
    inject(&site, "content").succeeds();
    assert_eq!(listed(&site, "mark"), json!({ "/new/": "kiln" }));
}

#[test]
fn many_pages_of_one_name_and_title_each_find_their_source() {
    let site = site(&[], &[]);
    for version in 0..100 {
        site.write(&format!("content/v{version}/setup.md"), "# Setup");
        site.write(
            &format!("public/manual/v{version}/setup.html"),
            crate::support::html("Setup", "Go"),
        );
    }
    let run = inject(&site, "content").succeeds().never_says("unmatched");
    run.says("matched content/v57/setup.md to manual/v57/setup.html");
}

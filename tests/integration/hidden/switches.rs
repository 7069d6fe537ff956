//! Front matter, markup and configuration that hide a page.

use super::{NONE, SECRET, found, leaks, site};
use crate::support::{Fixture, html};

/// Under `build` these pages are not written at all.
const DRAFTS: [&str; 10] = [
    "password: hunter2",
    "private: true",
    "status: draft",
    "expiryDate: 2020-01-01",
    "unpublishdate: 2020-01-01T10:00:00+01:00",
    "headless: true",
    "build: { render: never }",
    "_build: { render: false }",
    "render: false",
    "extra: { Private: yes }",
];

const FOR_VISITORS_ONLY: [&str; 19] = [
    "noindex: true",
    "noindex: 1",
    "robots: none",
    "robots: [noindex]",
    "robots: noindex, nofollow",
    "unlisted: true",
    "unlisted: y",
    "in_search_index: false",
    "build: { list: never }",
    "searchHidden: true",
    "params: { searchhidden: 'true' }",
    "exclude_search: true",
    "excludeSearch: true",
    "bookSearchExclude: true",
    "excludeFromSearch: true",
    "search_exclude: true",
    "indexing: false",
    "pagefind: false",
    "robotsNoIndex: true",
];

const HARMLESS: [&str; 11] = [
    "published: Nature",
    "hidden: true",
    "sitemap: false",
    "eleventyExcludeFromCollections: true",
    "expiryDate: 2999-01-01",
    "status: completed",
    "password: ''",
    "robots: index, max-image-preview:large",
    "build: { list: local }",
    "render: katex",
    "searchHidden: false",
];

fn sources(switches: &[&str]) -> Fixture {
    let site = site(&[], &[]);
    for (number, switch) in switches.iter().enumerate() {
        let text = format!("---\ntitle: Page {number}\n{switch}\n---\nThe {SECRET} lands.");
        site.write(&format!("content/p{number}.md"), text);
        let page = html(&format!("Page {number}"), &format!("<p>The {SECRET} lands."));
        site.write(&format!("public/p{number}/index.html"), page);
    }
    site
}

#[test]
fn each_switch_withholds_its_page_under_inject_and_is_counted() {
    let site = sources(&[&DRAFTS[..], &FOR_VISITORS_ONLY].concat());
    site.inject(&["--content", "content"])
        .says("29 withheld (3 draft, 10 kept out of search, 6 noindex, 3 private, 7 unlisted)");
    assert_eq!(leaks(&site, SECRET), NONE);
}

#[test]
fn each_switch_withholds_its_page_under_build() {
    let site = sources(&DRAFTS);
    site.remove("public");
    site.build().says("10 drafts left out");
    assert_eq!(site.files_mentioning("public", SECRET), NONE);

    let site = sources(&FOR_VISITORS_ONLY);
    site.remove("public");
    site.build().says("19 withheld");
    assert_eq!(leaks(&site, SECRET), NONE);
    assert!(site.read("public/p1/index.html").contains("noindex"));
}

#[test]
fn keys_that_stand_on_ordinary_pages_hide_nothing() {
    let site = sources(&HARMLESS);
    site.inject(&["--content", "content"]).never_says("withheld");
    assert_eq!(found(&site).len(), HARMLESS.len());
    site.remove("public");
    site.build();
    assert_eq!(found(&site).len(), HARMLESS.len());
}

#[test]
fn a_switch_that_cannot_be_understood_is_an_error_with_its_line() {
    for (text, line) in [
        ("---\ntitle: A\nsearch: flase\n---\n", 3),
        ("---\ndraft: ture\n---\n", 2),
        ("---\npublished: fasle\n---\n", 2),
        ("---\nexpiryDate: soon\n---\n", 2),
        ("---\ncascade:\n  noindex: maybe\n---\n", 3),
        ("title: A\ndraft: true\n---\nText", 2),
        ("---\n---\ntitle: A\ndraft: true\n---\nText", 4),
        ("---\ntitle: A\n---\ndraft: true\n---\nText", 4),
    ] {
        let site = site(&[("content/a.md", text)], &["a/index.html"]);
        let place = format!("content/a.md:{line}:");
        site.run(&["inject", "public", "--content", "content"]).fails().says(&place);
        site.run(&["build", "--out", "other"]).fails().says(&place);
    }
}

#[test]
fn an_article_may_open_with_a_line_that_looks_like_a_switch() {
    let text = format!("Status: draft\n\nThe {SECRET} proposal.\n\n```\ndraft: true\n```");
    let site = Fixture::new(&[("content/a.md", &text)]);
    site.build();
    assert_eq!(found(&site), ["/a/"]);
}

#[test]
fn search_true_overrides_what_is_inferred_but_no_draft_or_password() {
    let switches =
        ["noindex: true", "title: B", "draft: true", "password: x", "title: E", "title: F"];
    let switches = switches.map(|it| format!("search: true\n{}", it.replace("title:", "mark:")));
    let site = sources(&switches.each_ref().map(String::as_str));
    site.write("public/robots.txt", "User-agent: *\nDisallow: /p1/");
    site.write("public/sitemap.xml", "<urlset><url><loc>https://example.org/</loc></url></urlset>");
    site.write("public/_headers", "/p4/*\n  Basic-Auth: a:b");
    site.write("toolmatter.yaml", "withhold: [/p5]");
    site.inject(&["--content", "content"]);
    assert_eq!(found(&site), ["/p0/", "/p1/"]);
}

#[test]
fn markup_withholds_a_page() {
    let page = html("A", &format!("<p>The {SECRET} lands."));
    let prompt = "<html class=staticrypt-html><title>Protected</title><input type=password>";
    let site = site(
        &[
            ("public/a.html", &page.replace("</head>", "<meta name=googlebot content=noindex>")),
            ("public/b.html", &page.replace("<body>", "<body data-toolmatter-ignore>")),
            ("public/c.html", &page.replace("<html ", "<html data-pagefind-ignore ")),
            ("public/d.html", prompt),
            ("content/d.md", &format!("---\ntitle: The {SECRET}\ndescription: A {SECRET}\n---\n")),
        ],
        &[],
    );
    site.inject(&["--content", "content"]).says("4 withheld");
    assert_eq!(leaks(&site, SECRET), NONE);
}

#[test]
fn a_later_run_without_sources_or_settings_keeps_pages_withheld() {
    let script = "<script type=module src=/toolmatter/tools.js></script></head>";
    let own_tag = html("A", &format!("<p>The {SECRET} lands.")).replace("</head>", script);
    let site = site(
        &[
            ("content/a.md", "---\nsearch: false\n---\n"),
            ("public/a.html", &own_tag),
            ("own.yaml", "withhold: /members/**"),
        ],
        &["members/rates.html"],
    );
    site.inject(&["--content", "content", "--config", "own.yaml"]);
    site.inject(&[]).says("2 withheld");
    assert_eq!(found(&site), NONE);

    site.write("content/a.md", "---\ntitle: A\n---\n");
    site.write("own.yaml", "withhold: []");
    site.inject(&["--content", "content", "--config", "own.yaml"]);
    assert_eq!(found(&site), ["/a.html", "/members/rates.html"]);
}

#[test]
fn a_draft_saved_under_another_name_or_in_another_case_is_not_published() {
    let draft = format!("---\ndraft: true\n---\nThe {SECRET} lands.");
    let site = Fixture::new(&[("content/kiln.md", "Clay"), ("content/notes.txt", "Glaze")]);
    for name in ["kiln.md.old", "kiln.md.txt", "kiln", "wheel", "_Drafts/a.md"] {
        site.write(&format!("content/{name}"), &draft);
    }
    site.build();
    assert_eq!(site.files_mentioning("public", SECRET), NONE);
    assert!(site.exists("public/notes.txt") && site.exists("public/kiln/index.html"));
}

#[test]
fn a_post_that_states_a_time_and_zone_waits_for_it() {
    let at =
        |minutes| (jiff::Timestamp::now() + jiff::SignedDuration::from_mins(minutes)).to_string();
    let site = Fixture::new(&[
        ("content/soon.md", &format!("---\ndate: {}\n---\n", at(30))),
        ("content/out.md", &format!("---\ndate: {}\n---\n", at(-30))),
    ]);
    site.build().says("1 future post left out");
    assert!(site.exists("public/out") && !site.exists("public/soon"));
}

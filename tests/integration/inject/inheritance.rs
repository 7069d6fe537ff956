//! Fields that a source gets from elsewhere.

use serde_json::json;

use super::{inject, listed, site};

const PAGES: [(&str, &str, &str); 4] = [
    ("work/a/index.html", "A", "One"),
    ("work/b/index.html", "B", "Two"),
    ("work/deep/c/index.html", "C", "Three"),
    ("private/d/index.html", "D", "Four"),
];

/// Each generator's `settings` must give `a` and `c` the marks of their folders and hide `d`.
fn assert_inherited(settings: &[(&str, &str)]) -> crate::support::Fixture {
    let sources = [
        ("content/work/a.md", "---\ntags: [own]\n---\n"),
        ("content/work/b.md", "---\nMark: own\ndraft: false\n---\n"),
        ("content/work/deep/c.md", ""),
        ("content/private/d.md", ""),
    ];
    let site = site(&[&sources, settings].concat(), &PAGES);
    inject(&site, "content").succeeds();
    let marks = json!({ "/work/a/": "work", "/work/b/": "own", "/work/deep/c/": "deep" });
    assert_eq!(listed(&site, "mark"), marks);
    site
}

#[test]
fn hugo_cascades() {
    assert_inherited(&[
        (
            "hugo.toml",
            "[cascade]\nsearch = false\n[cascade.target]\npath = '/private/**'\nkind = 'page'",
        ),
        (
            "content/work/_index.md",
            "---\ncascade:\n- { _target: { path: '{/work/deep/**}' }, mark: deep }\n- params: { mark: work }\n---\n",
        ),
    ]);
}

#[test]
fn a_draft_section_hides_its_pages() {
    assert_inherited(&[
        ("content/_index.md", "---\ndraft: true\ncascade: { mark: work }\n---\n"),
        ("content/work/deep/_index.md", "+++\n[cascade]\nmark = 'deep'\n+++\n"),
        ("content/private/_index.md", "---\ndraft: true\n---\n"),
    ]);
}

#[test]
fn jekyll_defaults() {
    let site = assert_inherited(&[(
        "content/_config.yml",
        "defaults:
  - { scope: { path: 'work/*/c.md' }, values: { mark: deep, tags: clay raku } }
  - { scope: { path: '', type: pages }, values: { mark: work } }
  - { scope: { path: '', type: posts }, values: { mark: post } }
  - { scope: { path: private }, values: { published: false } }",
    )]);
    assert_eq!(listed(&site, "tags")["/work/deep/c/"], json!(["clay", "raku"]));
}

#[test]
fn eleventy_data_files() {
    let site = assert_inherited(&[
        ("content/work/work.json", r#"{ "mark": "work", "tags": "shared" }"#),
        ("content/work/b.json", r#"{ "draft": true }"#),
        (
            "content/work/deep/deep.11tydata.js",
            "module.exports = { mark: 'deep', url: (d) => d.url };",
        ),
        ("content/private/private.11tydata.js", "export default { draft: true };"),
    ]);
    assert_eq!(listed(&site, "tags")["/work/a/"], json!(["shared", "own"]));
}

#[test]
fn mkdocs_meta_files() {
    let site = assert_inherited(&[
        ("content/work/.meta.yml", "mark: work\ntags: [shared]"),
        ("content/work/deep/.meta.yml", "mark: deep"),
        ("content/private/.meta.yml", "search:\n  exclude: true"),
    ]);
    assert_eq!(listed(&site, "tags")["/work/a/"], json!(["shared", "own"]));
}

#[test]
fn unreadable_settings_that_may_hide_pages_do() {
    for broken in [
        ("content/private/.meta.yml", "title: a: b\ndraft: true"),
        ("content/private/private.11tydata.js", "export default { draft: isLate() };"),
    ] {
        assert_inherited(&[
            ("content/work/.meta.yml", "mark: work"),
            ("content/work/work.json", "[\"a list that mentions drafts\"]"),
            ("content/work/deep/.meta.yml", "mark: deep"),
            broken,
        ]);
    }
}

//! `build`: what is not published, and what agents do not see.

use crate::build_pages::post;
use crate::support::Fixture;

const TOOL: &str = "webmcp: {name: zeppelin_tool, description: Finds.}";

/// Every kind of draft, each holding the word "zeppelin".
fn site_with_drafts() -> Fixture {
    Fixture::new(&[
        ("toolmatter.yaml", "base_url: https://example.org"),
        ("content/blog/open.md", "---\ndate: 2024-01-01\n---\n![](shared.png)"),
        ("content/blog/shared.png", ""),
        (
            "content/blog/a.md",
            "---\nDraft: \"true\"\ntags: zeppelin\naliases: /zeppelin\n---\n![](shared.png) ![](zeppelin.png)",
        ),
        ("content/blog/zeppelin.png", ""),
        ("content/blog/a/zeppelin.pdf", ""),
        ("content/blog/b/index.md", "\u{feff}---\r\npublished: no\r\n---\r\nZeppelin"),
        ("content/blog/b/zeppelin.svg", ""),
        ("content/blog/b/demo.html", &crate::support::html("Demo", "<p>Zeppelin")),
        ("content/blog/c/c.md", "---\ndraft: yes\n---\nZeppelin"),
        ("content/blog/c/zeppelin.txt", ""),
        ("content/blog/future.md", &post("Zeppelin", "2099-01-01", TOOL)),
        ("content/plans/_index.md", "---\ndraft: true\n---"),
        ("content/plans/deep/x.md", &format!("---\n{TOOL}\n---\nZeppelin")),
        ("content/_drafts/y.md", "Zeppelin"),
    ])
}

/// The files that mention the drafts' word, among those that are written for agents or crawlers.
fn leaks(site: &Fixture) -> Vec<String> {
    let mut files = site.files_mentioning("public", "zeppelin");
    files.retain(|it| {
        it.starts_with("toolmatter/")
            || it == "llms.txt"
            || it.ends_with(".md")
            || it.ends_with(".xml")
    });
    files
}

#[test]
fn drafts_and_their_files_are_in_no_output_file() {
    let site = site_with_drafts();
    site.build().says("6 drafts left out, 1 future post left out");
    assert_eq!(site.files_mentioning("public", "zeppelin"), [""; 0]);
    assert!(site.exists("public/blog/shared.png") && !site.exists("public/plans"));
}

#[test]
fn with_the_option_drafts_are_written_but_kept_from_agents() {
    let site = site_with_drafts();
    site.run(&["build", "--drafts"]).succeeds();
    for page in ["blog/a", "blog/b", "blog/future", "plans/deep/x", "_drafts/y"] {
        assert!(site.read(&format!("public/{page}/index.html")).contains("noindex"), "{page}");
    }
    assert!(site.exists("public/blog/b/zeppelin.svg"));
    assert_eq!(leaks(&site), [""; 0]);
    assert_eq!(site.search("zeppelin")["total"], 0);
}

#[test]
fn a_post_is_published_once_its_day_has_begun_anywhere() {
    let today = jiff::tz::Offset::constant(14).to_datetime(jiff::Timestamp::now()).date();
    let later = today.tomorrow().unwrap().tomorrow().unwrap();
    let site = Fixture::new(&[
        ("content/today.md", &post("Today", &today.to_string(), "")),
        ("content/later.md", &post("Later", &later.to_string(), "")),
    ]);
    crate::support::Run::of(site.command(&["build"]).env("TZ", "Pacific/Pago_Pago")).succeeds();
    assert!(site.exists("public/today/index.html") && !site.exists("public/later"));
}

#[test]
fn pages_that_opt_out_are_published_for_visitors_only() {
    let site = Fixture::new(&[
        ("content/blog/_index.md", "# Blog"),
        ("content/blog/a.md", "---\nsearch: false\n---\nZeppelin"),
        ("content/blog/b.md", "---\nnoindex: true\n---\nZeppelin"),
        ("content/blog/c.md", "---\nunlisted: true\n---\nZeppelin"),
        ("content/blog/d.md", "Open <!-- zeppelin -->"),
    ]);
    site.build();
    assert!(site.exists("public/blog/c/index.html") && site.exists("public/blog/d/index.md"));
    assert_eq!(
        crate::build_pages::listed(&site, "public/blog/index.html"),
        ["/blog/a/", "/blog/b/", "/blog/d/"]
    );
    assert_eq!(leaks(&site), [""; 0]);
}

#[test]
fn a_withdrawn_page_leaves_no_trace() {
    let site = Fixture::new(&[
        ("content/a.md", &post("Zeppelin", "2024-01-01", "tags: zeppelin")),
        ("content/b.md", &post("Zeppelin", "2024-01-01", "aliases: /zeppelin")),
        ("content/c.md", "Stays"),
    ]);
    site.build();
    site.remove("content/a.md");
    site.write("content/b.md", post("Zeppelin", "2024-01-01", "draft: true"));
    site.build();
    assert_eq!(site.files_mentioning("public", "zeppelin"), [""; 0]);
    assert!(!site.exists("public/a") && !site.exists("public/b"));
}

#[test]
fn backups_and_other_generators_sources_are_not_copied() {
    let draft = "---\ndraft: true\n---\nZeppelin";
    let names = ["a.md~", "a.md.bak", ".a.md", "b.mdx", "c.html", ".obsidian/d.json"];
    let site = Fixture::new(&[]);
    names.iter().for_each(|name| site.write(&format!("content/{name}"), draft));
    site.build().says("left out 2 sources not written in Markdown: content/b.mdx, content/c.html");
    assert_eq!(site.files_mentioning("public", "zeppelin"), [""; 0]);
}

#[test]
fn a_page_inherits_its_folders_fields() {
    let site = Fixture::new(&[
        ("content/de/_index.md", "---\ncascade: {lang: de}\n---"),
        ("content/de/ofen.md", "Ton"),
        ("content/hugo/_index.md", "---\ncascade: {draft: true}\n---"),
        ("content/hugo/a.md", "Zeppelin"),
        ("content/eleventy/eleventy.11tydata.json", r#"{"draft": true, "x": "zeppelin"}"#),
        ("content/eleventy/b.md", "Zeppelin"),
        ("content/mkdocs/.meta.yml", "search: {exclude: true}\nx: zeppelin"),
        ("content/mkdocs/c.md", "Text"),
    ]);
    site.build();
    assert!(site.read("public/de/ofen/index.html").contains("<html lang=\"de\">"));
    assert_eq!(site.files_mentioning("public", "zeppelin"), [""; 0]);
    assert!(site.exists("public/mkdocs/c/index.html") && !site.exists("public/mkdocs/c/index.md"));
}

#[test]
fn ignored_sources_are_not_read() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "ignore_sources: [templates, '**/README.md']"),
        ("content/templates/a.md", "---\n: not: YAML\n---\nZeppelin"),
        ("content/blog/README.md", "Zeppelin"),
    ]);
    site.build().says("Built 0 pages");
    assert_eq!(site.files_mentioning("public", "zeppelin"), [""; 0]);
}

//! `build`: what stops it before anything is written.

use crate::support::{Fixture, Run};

#[track_caller]
fn refused(files: &[(&str, &str)]) -> Run {
    let site = Fixture::new(files);
    let run = site.run(&["build"]).fails();
    assert_eq!(site.snapshot(".").len(), files.len());
    run
}

#[test]
fn two_sources_at_one_path_are_both_named() {
    let permalink = "---\npermalink: /x/\n---";
    for [first, second] in [
        [("content/kiln.md", ""), ("content/kiln/index.md", "")],
        [("content/a/index.md", ""), ("content/a/_index.md", "")],
        [("content/a.md", permalink), ("content/b.md", permalink)],
        [("content/a.md", ""), ("static/a/index.html", "")],
        [("content/a.md", ""), ("static/a", "")],
        [("content/a.md", ""), ("content/b.md", "---\nslug: A\n---")],
        [("content/a.png", ""), ("static/a.png", "")],
    ] {
        refused(&[first, second]).says("two sources").says(first.0).says(second.0);
    }
}

#[test]
fn an_address_that_leaves_the_output_is_an_error_at_its_line() {
    for field in [
        "permalink: /../x",
        "permalink: /a/%2e%2e/%2e%2e/x",
        "permalink: 'C:\\x'",
        "slug: ../../x",
        "aliases: [../../../x]",
    ] {
        let source = format!("---\ntitle: A\n{field}\n---");
        refused(&[("content/blog/a.md", &source)])
            .says("leaves the output folder")
            .says("content/blog/a.md:3");
    }
}

#[test]
fn one_run_reports_every_fault() {
    refused(&[
        ("toolmatter.yaml", "paginate: many"),
        ("content/a.md", "---\ntitle: Kiln: a diary\ndraft: true\n---"),
        ("content/b.md", "---\npermalink: /:year/:title/\n---"),
        ("content/c.md", "---\ndate: 03/04/2025\n---"),
        ("content/toolmatter/d.md", ""),
    ])
    .says("toolmatter.yaml:1")
    .says("content/a.md:2")
    .says("content/b.md:2")
    .says("content/c.md:2")
    .says("content/toolmatter/d.md");
}

#[test]
fn a_folder_without_content_is_pointed_to_init() {
    refused(&[("index.md", "")]).says("there is no folder content").says("toolmatter init");
}

#[test]
fn the_output_may_not_overlap_the_sources() {
    let site = Fixture::new(&[("site/content/a.md", "")]);
    for out in [".", "site", "site/content", "site/content/new", "site/static", "site/x/../theme"] {
        site.run(&["build", "site", "--out", out]).fails().says("overlaps the site's sources");
    }
    assert_eq!(site.snapshot(".").len(), 1);
}

#[cfg(unix)]
#[test]
fn only_links_to_files_of_the_site_are_followed() {
    let site = Fixture::new(&[
        ("site/content/a.md", ""),
        ("site/README.md", "# Read me"),
        ("private.md", "Zeppelin"),
    ]);
    let link = |target, path| std::os::unix::fs::symlink(target, site.path(path)).unwrap();
    link("../README.md", "site/content/readme.md");
    link("../../private.md", "site/content/outside.md");
    link("gone.md", "site/content/dangling.md");
    link("self.md", "site/content/self.md");
    link(".", "site/content/loop");
    link("site/content", "out");
    site.run(&["build", "site"]).succeeds().says("site/content/outside.md").says("4 warnings");
    assert!(site.exists("site/public/readme/index.html"));
    assert_eq!(site.files_mentioning("site/public", "zeppelin"), [""; 0]);
    site.run(&["build", "site", "--out", "out"]).fails().says("overlaps");
}

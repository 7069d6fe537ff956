//! Where our script goes, and that nothing else changes.

use super::without_script;
use crate::in_memory::finish;
use crate::support::{Fixture, html};

/// `expected` is the page with `@` where our script belongs.
#[track_caller]
fn assert_inserted(expected: &str) {
    let site = finish(&[("a.html", expected.replace('@', ""))]);
    let script = "<script type=\"module\" src=\"toolmatter/tools.js\" data-toolmatter></script>";
    assert_eq!(
        String::from_utf8(site.read("a.html").unwrap()).unwrap(),
        expected.replace('@', script)
    );
}

#[test]
fn the_script_ends_the_head_whichever_tags_are_missing() {
    assert_inserted(
        "<!doctype html><html><head><meta charset=utf-8><title>Kiln</title>\n@</head><body>Clay",
    );
    assert_inserted("<!doctype html><title>Kiln</title>@<p>Clay");
    assert_inserted("\u{feff}<!doctype html><meta charset=utf-8>@Clay");
    assert_inserted(
        "<HTML><HEAD><script>'</head>'</script><!-- </head> --><template><p></p></template>@<BODY>",
    );
    assert_inserted("<!doctype html><title>Kiln</title>@<!-- never closed");
}

#[test]
fn the_script_precedes_a_base_and_follows_an_import_map() {
    assert_inserted("<head><meta charset=utf-8>@<base href=/docs/><title>Kiln</title></head>");
    assert_inserted("<head></head><body><script type=importmap>{}</script>@<p>Clay");
}

#[test]
fn fragments_and_verification_files_stay_as_they_are() {
    let files = [
        ("public/parts/card.html", "<li>Kiln</li>"),
        ("public/google1a2b.html", "google-site-verification: google1a2b.html"),
        ("public/yandex_1a2b.html", "<html><head></head><body>Verification: 1a2b</body></html>"),
    ];
    let site = Fixture::new(&files);
    site.write("public/index.html", html("Home", "<p>Clay"));
    site.inject(&["--verbose"]).says("parts/card.html: it is a fragment");
    files.iter().for_each(|(path, text)| assert_eq!(site.read(path), *text));
    assert_eq!(site.search("kiln verification")["total"], 0);
}

#[test]
fn a_second_run_changes_no_byte_and_a_renamed_tool_is_replaced() {
    let quoting = html(
        "Post",
        "<code>&lt;script type=\"module\" src=\"/toolmatter/tools.js\" data-toolmatter&gt;</code>",
    );
    let site = Fixture::new(&[
        ("public/post/index.html", &quoting),
        ("toolmatter.yaml", "webmcp:\n- {name: find_pots, description: Finds.}"),
    ]);
    site.inject(&[]);
    let first = site.snapshot("public");
    assert_eq!(without_script(&first["post/index.html"]), (quoting.into_bytes(), 1));
    site.inject(&[]).says("0 files changed");
    assert_eq!(site.snapshot("public"), first);

    site.write("toolmatter.yaml", "webmcp:\n- {name: find_jugs, description: Finds.}");
    site.inject(&["--base-url", "/sub/"]);
    assert_eq!(site.files_mentioning("public", "find_pots"), [""; 0]);
    assert_eq!(without_script(&site.read_bytes("public/post/index.html")).1, 1);
    assert!(site.read("public/post/index.html").contains("src=\"/sub/toolmatter/tools.js\""));
}

#[test]
fn a_policy_that_blocks_us_is_named_and_left_alone() {
    let page = "<head><meta http-equiv=Content-Security-Policy content=\"connect-src 'none'\"></head><p>Clay";
    let site = Fixture::new(&[("public/index.html", page)]);
    site.inject(&[]).says("warning").says("connect-src");
    assert_eq!(without_script(&site.read_bytes("public/index.html")).0, page.as_bytes());
}

#[test]
fn the_base_path_comes_from_canonical_links_or_the_sitemap_and_never_from_a_redirect() {
    let stub = "<head><link rel=canonical href=https://old.example/x/a/><meta http-equiv=refresh content='0; url=/'>";
    let site = Fixture::new(&[
        ("public/a/index.html", stub),
        ("public/b/index.html", &html("B", "<p>Clay")),
    ]);
    site.inject(&[]).says("no base URL");
    assert!(site.read("public/b/index.html").contains("src=\"../toolmatter/tools.js\""));

    site.write("public/c/index.html", html("C", "<p>Withdrawn"));
    site.write(
        "public/sitemap.xml",
        "<urlset><url><loc>https://example.org/pots/b/</loc></url></urlset>",
    );
    site.inject(&[]).says("https://example.org/pots/ (sitemap)").says("1 withheld (1 unlisted)");

    site.write(
        "public/c/index.html",
        html("C", "<link rel=canonical href=https://example.org/jugs/c/>"),
    );
    site.inject(&[]).says("https://example.org/jugs/ (canonical links)");
    assert_eq!(site.search("clay")["results"][0]["url"], "https://example.org/jugs/b/");
}

#[test]
fn a_withheld_page_stays_so_in_a_run_without_sources_until_its_source_relents() {
    let site = Fixture::new(&[("content/a.md", "---\ntitle: A\nsearch: false\n---\nZeppelin")]);
    site.build();
    site.inject(&[]);
    assert_eq!(site.search("zeppelin")["total"], 0);
    site.write("content/a.md", "---\ntitle: A\n---\nZeppelin");
    site.inject(&["--content", "content"]);
    assert_eq!(site.search("zeppelin")["total"], 1);
}

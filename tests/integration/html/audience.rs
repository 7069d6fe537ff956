//! Which pages agents see, and under which address and details.

use serde_json::json;

use crate::in_memory::{Answering, finish};
use crate::support::html;

fn with_head(head: &str, title: &str, body: &str) -> String {
    html(title, body).replace("</head>", &format!("{head}</head>"))
}

fn canonical(url: &str, title: &str, body: &str) -> String {
    with_head(&format!("<link rel=canonical href={url}>"), title, body)
}

#[test]
fn redirects_error_pages_and_noindex_pages_are_left_out() {
    let site = Answering::new(&[
        (
            "old/index.html",
            with_head("<meta http-equiv=refresh content='0; url=/new/'>", "Moved", ""),
        ),
        (
            "zola/index.html",
            with_head(
                "<noscript><meta http-equiv=refresh content='0; url=/new/'></noscript>",
                "Moved",
                "",
            ),
        ),
        ("404.html", html("Lost", "")),
        ("404/index.html", html("Lost", "")),
        ("de/404.html", html("Weg", "")),
        ("quiet.html", with_head("<meta name=ROBOTS content='nofollow, NOINDEX'>", "Quiet", "")),
        ("fixing-404s/index.html", html("Fixing 404s", "")),
        ("live.html", with_head("<meta http-equiv=refresh content=30>", "Live", "")),
    ]);
    assert_eq!(site.listed(), ["/fixing-404s/", "/live.html"]);
}

#[test]
fn tag_and_pagination_listings_are_left_out() {
    let files = ["posts/kiln/", "tags/clay/", "page/2/", "de/categories/ton/", "blog/page3/"];
    let site = Answering::new(
        &files.map(|path| (format!("{path}index.html"), html(path, "<p>Raku firing"))),
    );
    assert_eq!(site.titles("raku"), ["posts/kiln/"]);
}

#[test]
fn a_gathering_page_keeps_its_introduction_and_loses_its_teasers() {
    let teasers = [
        "<article><h2>Building a kiln</h2><p>Raku firing</p><a class=cover href=/posts/kiln/></a></article>",
        "<ul><li><time>2025</time> <a href=posts/kiln/>Building a kiln</a><p>Raku firing</ul>",
        "<h3>Building a kiln</h3><p>Raku firing</p><a href=/posts/kiln/>Read more</a>",
        "<p><a href=/posts/kiln/>Building a kiln</a><br>Raku firing",
        "<h3><a href=/sub/posts/kiln/>Building a kiln</a></h3><p>Raku firing",
        "<a href=/posts/kiln/><h3>Building a kiln</h3><p>Raku firing</p></a>",
        "<div class=card><a href=/posts/kiln/>Building a kiln</a><p>Raku firing</div>",
    ];
    for teaser in teasers {
        let site = Answering::new(&[
            (
                "index.html",
                html(
                    "Home",
                    &format!(
                        "<p>I make <a href=/posts/kiln/>pots</a>.</p><h2>Recent</h2><div>{teaser}</div>"
                    ),
                ),
            ),
            ("posts/index.html", html("Posts", &teaser.replace("=posts", "=/posts"))),
            ("posts/kiln/index.html", html("Building a kiln", "<p>Raku firing")),
        ]);
        assert_eq!(site.markdown("/"), "# Home\n\nI make [pots](/posts/kiln/).", "{teaser}");
        assert_eq!(site.listed(), ["/", "/posts/kiln/"], "{teaser}");
    }
}

#[test]
fn a_post_keeps_its_own_words_about_a_page_that_it_links_to() {
    let body = "<p>These three helped me most when I began to fire at home.<ul><li><a href=/kiln.html>Kiln</a> is thorough</ul>";
    let site = Answering::new(&[
        ("reading.html", html("Reading", body)),
        ("kiln.html", html("Kiln", "<p>Raku")),
    ]);
    assert_eq!(site.titles("thorough"), ["Reading"]);
}

#[test]
fn copies_count_once_and_a_wrong_canonical_link_loses_no_page() {
    let copy = canonical("https://example.org/kiln/", "Kiln", "<p>Raku");
    let site = Answering::new(&[("amp/kiln/index.html", &copy), ("kiln/index.html", &copy)]);
    assert_eq!(site.listed(), ["https://example.org/kiln/"]);

    let pages = ["index", "kiln", "wheel"]
        .map(|name| (format!("{name}.html"), canonical("/", name, "<p>Raku")));
    let report = finish(&pages).report;
    assert_eq!(report.indexed, 3);
    assert!(report.diagnostics[0].message.contains("canonical link"));
}

#[test]
fn a_url_follows_its_canonical_link_and_is_escaped() {
    let site = Answering::new(&[
        ("cv.html", canonical("/cv", "CV", "")),
        ("c# tips.html", html("Tips", "")),
    ]);
    assert_eq!(site.listed(), ["/c%23%20tips.html", "/cv"]);
    assert_eq!(site.markdown("/c%23%20tips.html"), "# Tips");
}

#[test]
fn a_pages_own_metadata_counts_unless_the_theme_invented_it() {
    let meta = |date: &str, description: &str| {
        format!(
            "<meta property=article:published_time content={date}><meta name=description content='{description}'>"
        )
    };
    let site = Answering::new(&[
        (
            "a.html",
            with_head(
                &(meta("2025-03-04T23:00:00-08:00", "Own")
                    + "<meta property=article:tag content=raku>"),
                "A",
                "",
            ),
        ),
        ("b.html", with_head(&meta("0001-01-01T00:00:00Z", "Everywhere"), "B", "")),
        ("c.html", with_head(&meta("2026-05-06T10:11:12Z", "Everywhere"), "C", "")),
        ("d.html", with_head(&meta("2026-05-06T10:11:12Z", "Everywhere"), "D", "")),
    ]);
    let own = json!({ "title": "A", "url": "/a.html", "date": "2025-03-04", "description": "Own" });
    let bare =
        |title: &str| json!({ "title": title, "url": format!("/{}.html", title.to_lowercase()) });
    assert_eq!(
        site.call("list_pages", json!({}))["results"],
        json!([own, bare("B"), bare("C"), bare("D")])
    );
    assert_eq!(site.titles("raku"), ["A"]);
}

#[test]
fn an_authors_own_words_after_a_link_are_no_teaser_even_on_the_home_page() {
    let body = "<ul><li><a href=/kiln.html>Kiln</a>: led a team at Siemens</ul>\
                <table><tr><td><a href=/kiln.html>Kiln</a><td>500</table>\
                <h2><a href=/kiln.html>Kiln</a></h2><p>Preheat overnight";
    let site =
        Answering::new(&[("index.html", html("CV", body)), ("kiln.html", html("Kiln", "<p>Raku"))]);
    for word in ["siemens", "500", "preheat"] {
        assert_eq!(site.titles(word), ["CV"]);
    }
}

#[test]
fn a_withheld_pages_text_goes_from_every_page_that_repeats_it() {
    let secret = "<p>The merger closes soon";
    let site = Answering::new(&[
        ("plan.html", with_head("<meta name=robots content=noindex>", "Secret plan", secret)),
        (
            "print.html",
            html("Book", &format!("<p>{}<h2>Secret plan</h2>{secret}", "Preface ".repeat(30))),
        ),
    ]);
    assert_eq!(site.titles("preface"), ["Book"]);
    assert_eq!(site.search("merger secret")["total"], 0);
}

#[test]
fn a_page_with_its_own_text_is_no_listing_for_its_address_alone() {
    let site = Answering::new(&[
        ("docs/tags/index.html", html("Tags", "<p>Git tags mark releases.")),
        ("page2.html", html("Chapter two", "<p>The morning came at last.")),
        ("posts/404.html", html("Room 404", "<p>A story.")),
    ]);
    assert_eq!(site.listed(), ["/docs/tags/", "/page2.html", "/posts/404.html"]);
}

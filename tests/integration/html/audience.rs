//! Which pages agents see, and under which address and details.

use serde_json::json;

use crate::in_memory::{Answering, finish};
use crate::support::{Fixture, column, html};

pub fn with_head(head: &str, title: &str, body: &str) -> String {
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
fn a_page_with_its_own_text_is_no_listing_for_its_address_alone() {
    let site = Answering::new(&[
        ("docs/tags/index.html", html("Tags", "<p>Git tags mark releases.")),
        ("page2.html", html("Chapter two", "<p>The morning came at last.")),
        ("posts/404.html", html("Room 404", "<p>A story.")),
    ]);
    assert_eq!(site.listed(), ["/docs/tags/", "/page2.html", "/posts/404.html"]);
}

#[test]
fn an_overview_of_categories_has_no_text_in_its_counts() {
    let overview =
        "<div><a href=/categories/clay/>Clay</a> <span>2 categories, 14 posts</span></div>";
    let site = Fixture::new(&[
        ("content/categories.md", "---\ntitle: Categories\n---\n"),
        ("public/categories/index.html", &html("Categories", overview)),
        ("public/categories/clay/index.html", &html("Clay", "")),
        ("public/kiln/index.html", &html("Kiln", "<p>Fired")),
    ]);
    site.inject(&["--content", "content"]);
    assert_eq!(column(&site.call("list_pages", json!({})), "url"), ["/kiln/"]);
}

#[test]
fn a_themes_sentence_on_each_tags_or_months_page_is_no_text_of_its_own() {
    let listing = |path: &str| {
        let line = format!("<p>Here are all the posts of this site that were filed under {path}");
        (format!("{path}/index.html"), html("Posts", &line))
    };
    let listings = ["tags/raku", "archives/2024/05"].map(listing);
    let kiln = ("archives/2024/05/kiln.html".to_owned(), html("Kiln", "<p>Fired"));
    let site = Answering::new(&[&listings[..], &[kiln]].concat());
    assert_eq!(site.listed(), ["/archives/2024/05/kiln.html"]);
}

#[test]
fn a_keyword_that_most_pages_repeat_finds_none() {
    let site = Answering::new(&["raku", "salt", "wood"].map(|own| {
        let keywords = format!("<meta name=keywords content='Pottery, {own}'>");
        (format!("{}.html", &own[..1]), with_head(&keywords, &own[..1], ""))
    }));
    assert_eq!((site.titles("pottery").len(), site.titles("salt")), (0, vec!["s".to_owned()]));
}

#[test]
fn links_to_documents_and_an_article_at_a_tags_address_are_no_listings() {
    let papers: String =
        (0..31).map(|n| format!("<li><a href=/papers/{n}.pdf>Glaze study {n}</a>")).collect();
    let article = format!(
        "<p>{}<p><a href=/kiln.html>Kiln</a>",
        "The video element plays a film. ".repeat(9)
    );
    let site = Answering::new(&[
        ("papers.html", html("Papers", &format!("<ul>{papers}</ul>"))),
        ("html/tags/video.html", html("Video", &article)),
        ("kiln.html", html("Kiln", "<p>Raku")),
    ]);
    assert_eq!(site.listed(), ["/html/tags/video.html", "/kiln.html", "/papers.html"]);
}

#[test]
fn search_archive_and_taxonomy_pages_without_text_are_left_out_even_with_a_source() {
    let entry = "<h2>2025</h2><ul><li>May 5, 2025 <a href=/kiln/>Kiln</a></ul>";
    let site = Fixture::new(&[
        ("content/search.md", "---\ntitle: Suche\n---\n"),
        ("content/past.md", "---\ntitle: Past\n---\n"),
        ("content/kiln.md", "---\ntitle: Kiln\ndate: 2025-05-05\n---\n"),
        ("public/search/index.html", &html("Suche", "<input type=search>")),
        ("public/past/index.html", &html("Past", entry)),
        ("public/clays/raku/index.html", &html("Raku", entry)),
        ("public/kiln/index.html", &html("Kiln", "<p>Fired")),
    ]);
    site.inject(&["--content", "content"]);
    assert_eq!(column(&site.call("list_pages", json!({})), "url"), ["/kiln/"]);
}

#[test]
fn a_title_is_the_one_that_visitors_see() {
    let site = Fixture::new(&[
        ("content/_index.md", "---\ntitle: index\n---\n"),
        ("content/a.md", "---\ntitle: The <code>fire</code> command\n---\n"),
        ("content/b.md", "---\ntitle: Vec<T>\n---\n"),
        ("public/index.html", &html("Ada Example", "")),
        ("public/a.html", &html("The <code>fire</code> command", "")),
        ("public/b.html", &html("Vec&lt;T&gt;", "")),
    ]);
    site.inject(&["--content", "content"]);
    let titles = ["Ada Example", "The fire command", "Vec<T>"];
    assert_eq!(column(&site.call("list_pages", json!({})), "title"), titles);
}

#[test]
fn an_address_is_spelt_as_the_sitemap_or_the_links_spell_it() {
    let deploy = ("public/guide/deploy.html", &*html("Deploy", "<p>Upload"));
    let sitemap = "<urlset><url><loc>/guide/deploy</loc></url></urlset>";
    let home = html("Home", "<nav><a href=/guide/deploy>Deploy</a></nav>");
    for says_so in [("public/sitemap.xml", sitemap), ("public/index.html", &home)] {
        let site = Fixture::new(&[deploy, says_so]);
        site.inject(&[]);
        assert_eq!(column(&site.search("upload"), "url"), ["/guide/deploy"]);
    }
}

#[test]
fn a_page_without_a_language_takes_the_configured_one_or_gets_a_note() {
    let page = html("Four", "<p>Les chevaux").replace(" lang=\"en\"", "");
    let site = Fixture::new(&[("public/index.html", &page)]);
    site.inject(&[]).says("set `language` in toolmatter.yaml");
    site.write("toolmatter.yaml", "language: fr");
    site.inject(&[]).never_says("`language`");
    assert_eq!(site.search("cheval")["total"], 1);
}

#[test]
fn verbose_gives_the_reason_for_each_page_and_block() {
    let site = Fixture::new(&[
        ("public/index.html", &html("Home", "<p>Pots<p><a href=kiln.html>Kiln</a>")),
        ("public/kiln.html", &html("Kiln", "<p>Raku")),
        ("public/404.html", &html("Lost", "")),
    ]);
    site.inject(&["--verbose"])
        .says("left out 404.html: it is the 404 page")
        .says("dropped \"Kiln\" from index.html: it announces kiln.html");
}

#[test]
fn a_page_among_drafts_needs_a_link_from_an_indexed_page() {
    let site = Answering::new(&[
        ("index.html", html("Home", "<p>Read <a href=drafts/shared.html>what I have so far</a>.")),
        ("drafts/shared.html", html("Shared", "<p>Clay")),
        ("drafts/rant.html", html("Rant", "<p><a href=other.html>Next</a>")),
        ("drafts/other.html", html("Other", "<p><a href=rant.html>Back</a>")),
        ("games/drafts/rules.html", html("Rules", "<p>Twelve men")),
    ]);
    assert_eq!(site.listed(), ["/", "/drafts/shared.html", "/games/drafts/rules.html"]);
}

#[test]
fn a_later_page_of_titles_and_an_empty_shell_are_left_out() {
    let entry = "<ul><li><a href=/kiln.html>Building a brick kiln<h2>Raku firing</h2></a></ul>";
    let site = Answering::new(&[
        ("page/2/index.html", html("Ada", entry)),
        ("index2.html", html("Ada", entry)),
        ("200.html", "<!doctype html><div id=root></div>".to_owned()),
        ("kiln.html", html("Building a brick kiln", "<p>Raku firing")),
    ]);
    assert_eq!(site.listed(), ["/kiln.html"]);
}

#[test]
fn pages_with_only_the_sites_title_go_by_their_file_names() {
    let page = |text| format!("<title>Ada</title><div><h3>Menu</h3></div><p>{text}");
    let site = Answering::new(&[
        ("index.html", page("Hello")),
        ("cv.html", page("Delft")),
        ("talks.html", page("Oslo")),
    ]);
    assert_eq!([site.titles("delft"), site.titles("oslo")], [["cv"], ["talks"]]);
}

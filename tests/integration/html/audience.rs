//! Which pages agents see, and under which address and details.

use serde_json::json;

use crate::in_memory::{Answering, finish};
use crate::support::{Fixture, column, html};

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
fn a_gathering_page_is_read_with_its_teasers_and_searched_without() {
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
        let home = site.markdown("/");
        let entry = home.strip_prefix("# Home\n\nI make [pots](/posts/kiln/).\n\n## Recent\n");
        assert!(
            entry.is_some_and(|it| it.contains("Building a kiln") && it.contains("posts/kiln/")),
            "{home}"
        );
        assert_eq!(site.titles("recent building raku"), ["Building a kiln"], "{teaser}");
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

#[test]
fn a_sentence_that_differs_from_another_pages_is_the_authors_own() {
    let site = Answering::new(&[
        ("index.html", html("Home", "<h2>Pricing</h2><p>The Pro plan is not available in Canada.")),
        ("pricing.html", html("Pricing", "<p>The Pro plan is available monthly.")),
    ]);
    assert!(site.markdown("/").ends_with("## Pricing\n\nThe Pro plan is not available in Canada."));
}

#[test]
fn what_only_a_card_says_counts_as_text_of_its_page() {
    let card = "<div class=card><h3><a href=kiln/>Kiln</a></h3><p>A kiln that logs its heat.\
                <p>The <a href=kiln/>logger</a> ran on Kubernetes. <a href=kiln/>More</a><p><a href=https://example.com/code>Code</a></div>";
    let site = Answering::new(&[
        ("work/index.html", html("Work", card)),
        ("work/kiln/index.html", html("Kiln", "<p>A kiln that logs its heat.")),
    ]);
    assert_eq!(site.titles("kubernetes"), ["Kiln"]);
    let markdown = "# Kiln\n\nThe logger ran on Kubernetes.\n\n[Code](https://example.com/code)\n\nA kiln that logs its heat.";
    assert_eq!(site.markdown("/work/kiln/"), markdown);
}

#[test]
fn a_cards_date_and_tags_go_with_it_and_moved_text_joins_no_other() {
    let card = |name: &str| {
        format!(
            "<div><div><h3><a href=/{name}.html>{name}</a></h3><p>Only this card tells of the {name}.</div>\
             <div>02.02.2022 <a href=/tags/raku.html>Raku</a></div></div>"
        )
    };
    let post = |name| format!("<title>{name}</title><meta name=date content=2022-02-02><p>Fired.");
    let site = Answering::new(&[
        ("index.html", html("Home", &["Kiln", "Loom"].map(card).concat())),
        ("Kiln.html", post("Kiln")),
        ("Loom.html", post("Loom")),
        ("tags/raku.html", html("Raku", "")),
    ]);
    assert_eq!(site.titles("card raku"), ["Kiln", "Loom"]);
    assert_eq!(site.markdown("/Loom.html"), "Only this card tells of the Loom.\n\nFired.");
}

#[test]
fn a_withheld_pages_entry_goes_though_it_calls_the_page_otherwise() {
    let entry =
        "<p>I fire pots.<ul><li><a href=plan.html><b>Next year</b><br>On the merger.</a></ul>";
    let site = Answering::new(&[
        ("index.html", html("Home", entry)),
        ("plan.html", with_head("<meta name=robots content=noindex>", "Secret plan", "")),
    ]);
    assert_eq!(site.markdown("/"), "# Home\n\nI fire pots.");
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
fn two_pages_that_quote_each_other_do_not_both_lose_the_text() {
    let text = "<p>Both of them are fired at the same heat.";
    let site = Answering::new(&[
        ("a.html", html("Cups", &format!("<h2>Bowls</h2>{text}"))),
        ("b.html", html("Bowls", &format!("<h2>Cups</h2>{text}"))),
    ]);
    assert_eq!(site.titles("heat").len(), 2);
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
fn a_teaser_that_is_read_names_no_withheld_page() {
    let card = "<div><h3><a href=/posts/kiln/>Kiln</a></h3><p>Fired after <a href=/posts/plan/>The merger plan</a> was done.</div>";
    let site = Answering::new(&[
        (
            "index.html",
            html(
                "Home",
                &format!(
                    "<p>I fire pots.{card}<h2>Coming soon</h2><p><a href=/posts/plan/>The merger plan</a>"
                ),
            ),
        ),
        (
            "posts/kiln/index.html",
            html("Kiln", "<p>Fired after <a href=/posts/plan/>The merger plan</a> was done."),
        ),
        (
            "posts/plan/index.html",
            with_head("<meta name=robots content=noindex>", "The merger plan", ""),
        ),
    ]);
    let home = site.markdown("/");
    assert!(home.contains("Kiln") && !home.contains("merger") && !home.contains("soon"), "{home}");
}

#[test]
fn a_section_or_a_line_of_news_stays_where_it_stands() {
    let news = |name| format!("<li><p>May 2025<p><a href=/work/{name}/>{name}</a> won a prize.");
    let section = "<section><div><h2>Projects</h2><a href=projects.html>all projects</a></div><p>These three sold out.</section>";
    let site = Answering::new(&[
        (
            "index.html",
            html(
                "Home",
                &format!("{section}<h2>News</h2><ul>{}</ul>", ["Kiln", "Loom"].map(news).concat()),
            ),
        ),
        ("projects.html", html("Projects", "<p>Everything that I have made.")),
        ("work/Kiln/index.html", html("Kiln", "<p>Fired.")),
        ("work/Loom/index.html", html("Loom", "<p>Woven.")),
    ]);
    assert_eq!(site.markdown("/projects.html"), "# Projects\n\nEverything that I have made.");
    assert_eq!(site.markdown("/work/Kiln/"), "# Kiln\n\nFired.");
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

#[test]
fn an_archives_row_moves_to_its_post_as_a_paragraph() {
    let row = |name| format!("<tr><th>May 22, 2021<td><a href=/{name}/>{name} notes</a>");
    let site = Answering::new(&[
        (
            "archive/index.html",
            html("2021", &format!("<table>{}</table>", ["Clay", "Slip"].map(row).concat())),
        ),
        ("Clay/index.html", html("Clay notes", "<p>Fired.")),
        ("Slip/index.html", html("Slip notes", "<p>Poured.")),
    ]);
    assert_eq!(site.markdown("/Slip/"), "# Slip notes\n\nMay 22, 2021 | Slip notes\n\nPoured.");
}

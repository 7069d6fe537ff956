//! What becomes of the text by which one page presents another.

use super::audience::with_head;
use crate::in_memory::Answering;
use crate::support::html;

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
fn two_pages_that_quote_each_other_do_not_both_lose_the_text() {
    let text = "<p>Both of them are fired at the same heat.";
    let site = Answering::new(&[
        ("a.html", html("Cups", &format!("<h2>Bowls</h2>{text}"))),
        ("b.html", html("Bowls", &format!("<h2>Cups</h2>{text}"))),
    ]);
    assert_eq!(site.titles("heat").len(), 2);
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

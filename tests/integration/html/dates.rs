//! Each date goes with the page or the entry that it is the date of.

use serde_json::{Value, json};

use super::markdown::assert_reads;
use crate::in_memory::Answering;

const TIME: &str = "<time datetime=2017-01-24T10:00:19Z>24 January 2017</time>";

fn first_result(pages: &[(&str, &str)], query: &str) -> Value {
    let pages =
        Vec::from_iter(pages.iter().map(|(file, body)| (*file, format!("<!doctype html>{body}"))));
    Answering::new(&pages).call("search_site", json!({ "query": query }))["results"][0].clone()
}

#[test]
fn a_page_is_dated_neither_by_a_hidden_time_nor_by_a_card() {
    let date = |body: String| {
        first_result(&[("a/b/c.html", &format!("<h1>Ada</h1>{body}<p>I make pots."))], "pots")["date"].clone()
    };
    for own in ["<div>@</div>", "<h2>Potter</h2><div>@</div>", "<h5>@</h5>"] {
        assert_eq!(date(own.replace('@', TIME)), "2017-01-24", "{own}");
    }
    for other in [
        TIME.replace("<time", "<time hidden"),
        TIME.replace("<time", "<time data-toolmatter-ignore"),
        format!("<div><h3>Kiln</h3>{TIME}</div>"),
        format!("<h2>Projects</h2><h3>Kiln</h3><div>{TIME}</div>"),
    ] {
        assert_eq!(date(other.clone()), Value::Null, "{other}");
    }
}

/// The date of the page at `file`, whose `@` is its title.
fn date_of(file: &str, body: &str) -> Value {
    let body = format!("<title>Kiln</title>{}<p>I make pots.", body.replace('@', "<h1>Kiln</h1>"));
    first_result(&[(file, &body)], "pots")["date"].clone()
}

#[test]
fn a_date_in_plain_text_by_the_title_is_the_pages() {
    for own in [
        "@<p>3 May 2024</p>",
        "@<small>2024-05-03</small>",
        "<p>May 3, 2024 · 1 min read</p>@",
        "<p>五月 03, 2024</p>@",
        "@<p>By Ada on May 3rd, 2024</p>",
        "@<p>On firing</p><p>Posted on 3 May 2024 by Ada</p><h2>Clay</h2>",
        "@<div class=post-meta><b>Ada</b> <span>3 May 2024</span> <i>Updated 9 June 2024</i></div>",
        "@<time datetime=broken>Fri 3 May 2024</time>",
        "<h2>Kiln</h2><span>3 May 2024</span>",
        "<meta name=dcterms.date content=2024-05-03>@",
    ] {
        assert_eq!(date_of("a/b/c.html", own), "2024-05-03", "{own}");
    }
    assert_eq!(date_of("2024/05/03/kiln.html", "@"), "2024-05-03");
}

#[test]
fn a_date_that_may_be_another_things_is_not() {
    for other in [
        "@<p>It was lit on 3 May 2024.</p>",
        "@<p><b>Deadline:</b> 3 May 2024</p>",
        "@<p>Next firing</p><p>3 May 2024</p>",
        "@<div class=post-meta><b>Last updated</b> <span>3 May 2024</span></div>",
        "@<p>Last updated on <time datetime=2024-05-03>3 May 2024</time></p>",
        "@<p>3 May 2024 – 5 May 2024</p>",
        "@<p>03/05/2024</p>",
        "@<p hidden>3 May 2024</p>",
        "@<p>3 May 2024</p><p>New job</p><p>June 2021</p><p>Prize</p>",
        "@<p>3 May 2024</p><h2>New job</h2>",
        "@<div><div>3 May 2024</div><div>New job</div></div>",
        "@<div><p class=meta>3 May 2024</p><h3>Loom</h3></div>",
    ] {
        assert_eq!(date_of("a/b/c.html", other), Value::Null, "{other}");
    }
    let page = |name| format!("<h1>{name}</h1><p>3 May 2024</p><p>I make pots.");
    let all_alike = [("a.html", &*page("Kiln")), ("b.html", &page("Loom"))];
    assert_eq!(first_result(&all_alike, "pots")["date"], Value::Null);
}

#[test]
fn a_moment_in_utc_gives_way_to_the_day_that_is_shown() {
    let page = "<meta property=article:published_time content=2024-05-02T16:16:03Z>@<time datetime='2024-05-03 00:16'>Today</time>";
    assert_eq!(date_of("a.html", page), "2024-05-03");
}

#[test]
fn a_post_keeps_the_moment_that_its_listings_are_stamped_with() {
    let page =
        |body| format!("<meta property=article:published_time content=2024-05-03T10:11:12Z>{body}");
    let (post, listing) = (page("<h1>Kiln</h1><p>Fires pots."), page("<h1>Clay</h1>"));
    let pages =
        [("posts/kiln.html", &*post), ("posts/index.html", &listing), ("tags/clay.html", &listing)];
    assert_eq!(first_result(&pages, "pots")["date"], "2024-05-03");
}

#[test]
fn a_post_keeps_its_date_though_a_listing_shows_it() {
    let post =
        |title| format!("<article><h1>{title}</h1><div>{TIME}</div><p>Fires pottery.</article>");
    let (own, other) =
        (post("<a href=kiln.html>Kiln</a>"), "<article><h1>Loom</h1><p>Weaves.</article>");
    for listing in
        [format!("<title>Ada</title>{own}{other}"), format!("<title>Ada</title>{other}{own}")]
    {
        let result =
            first_result(&[("index.html", &listing), ("kiln.html", &post("Kiln"))], "kiln");
        assert_eq!((&result["url"], &result["date"]), (&json!("/kiln.html"), &json!("2017-01-24")));
    }
}

#[test]
fn a_date_before_its_heading_is_read_below_it() {
    assert_reads(
        "<div><span>2023 – 2025</span><h3>Kiln</h3><p>Fires.</div><div><p>2018</p><div><h3>Loom</h3>Weaves.</div></div>",
        "### Kiln\n\n2023 – 2025\n\nFires.\n\n### Loom\n\n2018\n\nWeaves.",
    );
}

#[test]
fn an_excerpt_ends_before_the_date_of_the_next_entry() {
    let row = |date, text| format!("<div><div><b>{date}</b></div><div><p>{text}</p></div></div>");
    let rows = [row("2026/01", "New job"), row("2025/08", "Keynote"), row("2024/03", "Prize")];
    let result =
        first_result(&[("a/b/news.html", &format!("<h1>News</h1>{}", rows.concat()))], "keynote");
    assert_eq!(result["excerpt"], "2025/08 · Keynote");
}

#[test]
fn a_byline_set_as_a_heading_dates_the_page_and_starts_no_section() {
    let page = "<h1>Kiln</h1><h2>Oct 18, 2019 06:28 · 15 words · 1 minute read</h2><p>I make pots.";
    let result = first_result(&[("a.html", page)], "pots");
    assert_eq!((&result["date"], &result["section"]), (&json!("2019-10-18"), &Value::Null));
}

#[test]
fn a_name_of_eight_digits_dates_a_post_and_a_time_of_change_does_not() {
    let date = |file, body| first_result(&[(file, body)], "pots")["date"].clone();
    assert_eq!(date("posts/20191018/index.html", "<h1>Kiln</h1><p>I make pots."), "2019-10-18");
    assert_eq!(date("posts/20191399/index.html", "<h1>Kiln</h1><p>I make pots."), Value::Null);
    let changed =
        "<h1>Talks</h1><time datetime=2026-04-01>Last updated: April 1, 2026</time><p>On pots.";
    assert_eq!(date("talks.html", changed), Value::Null);
}

#[test]
fn a_later_update_leaves_a_page_its_date_and_a_home_page_takes_no_posts() {
    let both = "<h1>Clay</h1><p class=post-meta>Created on January 27, 2024, last updated on April 14, 2024</p><p>On pots.";
    assert_eq!(first_result(&[("a.html", both)], "pots")["date"], "2024-01-27");
    let page = |text| {
        format!("<meta property=article:published_time content=2025-01-15T00:00:00Z><p>{text}")
    };
    let (home, post) = (page("Welcome"), page("Pots"));
    let pages = [("index.html", &*home), ("posts/a.html", &post)];
    assert_eq!(first_result(&pages, "welcome")["date"], Value::Null);
    assert_eq!(first_result(&pages, "pots")["date"], "2025-01-15");
}

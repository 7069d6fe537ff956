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

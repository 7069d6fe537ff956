//! What is an item's title or section, and what only looks like one.

use serde_json::Value;

use super::{one_page, only};

/// The only result for `query` on a page that has `entry` once for each of three names.
#[track_caller]
fn among_three(start: &str, entry: &str, end: &str, query: &str) -> Value {
    let entries = ["Kiln", "Loom", "Lathe"].map(|name| entry.replace("NAME", name)).concat();
    only(&one_page(&format!("<h2>Work</h2>{start}{entries}{end}"), ""), query)
}

#[test]
fn link_buttons_and_tags_title_no_item() {
    let link = |label| format!("<a href=https://example.org/{label}>{label}</a> ");
    for rows in [
        ["Paper", "Code"]
            .map(|it| format!("<li><a href=https://example.org/><img src=a.png><h4>{it}</h4></a>"))
            .concat(),
        format!(
            "<div><p>{}(2020)</p></div><div><p>{}(2021)</p></div>",
            link("Paper"),
            link("Code")
        ),
        format!(
            "<ul><li>{}{}<li>{}{}</ul>",
            link("Aufsatz"),
            link("Folien"),
            link("Daten"),
            link("Film")
        ),
    ] {
        let site = one_page(&rows, "");
        assert_eq!(only(&site, "paper aufsatz")["url"], "/", "{rows}");
    }
    let pictured = "<a href=https://example.org/NAME><img src=a.png><div><b>NAME</b></div></a>";
    assert_eq!(among_three("<div>", pictured, "</div>", "loom")["title"], "Loom");
    let tags = "<div><span class=tag>NAME-wright</span><span class=tag>Apprenticeship</span><span class=tag>Woodwork</span></div>";
    let links = format!("<div><div>{}</div><div>Done</div></div>", link("NAME-Quelle"));
    let card = format!("<div class=card><h3>NAME</h3><div>{tags}{links}</div></div>");
    assert_eq!(among_three("", &card, "", "loom")["title"], "Loom");
}

#[test]
fn headings_that_every_card_repeats_are_its_fields() {
    let card = "<div class=card><div><div>NAME</div><p>A tool to work with.</p><div><div>Rust</div><div>Go</div></div></div>\
                <div><div><h3>Type</h3><p>A tool like a NAME, for the workshop</p></div>\
                <div><h3>Details</h3><p>The NAME was built in a week of evenings</p></div></div></div>";
    let site = one_page(
        &format!("<h2>Work</h2>{}", ["Kiln", "Lathe"].map(|it| card.replace("NAME", it)).concat()),
        "",
    );
    let found = only(&site, "lathe");
    assert_eq!([&found["title"], &found["section"]], ["Lathe", "Work"]);
}

#[test]
fn a_column_of_labels_and_values_is_no_item() {
    for column in [
        "<div class=col><ul><li><b>NAME day:</b> 12 October 1996<li><b>Phone:</b> 555 0100</ul></div>",
        "<div><table><thead><tr><th>NAME<th>Rate</thead><tr><td>Firing by the hour<td>On request only</table></div>",
        "<table><tr><td>NAME<td>Slab Pro 2021<tr><td>Monitor<td>A very wide and flat one</table>",
    ] {
        assert_eq!(among_three("<div>", column, "</div>", "loom")["url"].as_str().unwrap(), "/");
    }
}

#[test]
fn a_section_is_no_tables_header_button_or_place() {
    let row = "<tr><td>2020-03-04<td><a href=https://example.org/a>On the NAME</a>";
    let start = "<table><thead><tr><th>Date<th>Title</thead><tbody>";
    assert_eq!(among_three(start, row, "</table>", "loom")["section"], "Work");

    let button = "<ul><li><a href=https://example.org/><h3>Code</h3></a></ul>";
    let card = "<div class=card><h4>NAME</h4><p>May 2020</p></div>";
    assert_eq!(among_three(button, card, "", "loom")["section"], "Work");

    let role = |name| format!("<li><p class=title>{name}</p><p>May 2015 – May 2017</p></li>");
    let firm = "<div><p><a href=https://example.org/>NAME Works</a></p><p>Bergen</p></div>";
    let entry = format!("<li>{firm}<ul>{}{}</ul></li>", role("NAME-pilot"), role("Cook"));
    let site = one_page(
        &format!("<ol>{}</ol>", ["Kiln", "Loom"].map(|it| entry.replace("NAME", it)).concat()),
        "",
    );
    assert_eq!(site.search("loom-pilot")["results"][0]["section"], "Loom Works");
}

#[test]
fn a_period_that_ends_a_title_is_the_items_date() {
    let card = "<div class=card><h3>NAME (2012–2015)</h3><p>Prize of 2017</p></div>";
    assert_eq!(among_three("", card, "", "loom")["date"], "2012");
}

#[test]
fn an_open_period_is_the_date_and_not_the_title() {
    for period in ["Since 2021", "2021 – Present"] {
        let row = format!("<tr><td>{period}<td>NAME maker<td>In a workshop");
        let found = among_three("<table>", &row, "</table>", "loom");
        assert_eq!([&found["title"], &found["date"]], ["Loom maker", "2021"]);
    }
}

#[test]
fn a_citation_is_titled_by_what_follows_its_authors() {
    for citation in [
        "[j1] Bo Li, <b>Ada Example</b> and Carl M. Test (2021) <i>TITLE</i>. Journal of Clay, 23.",
        "Bo Li and Carl M. Test (2021) TITLE. Journal of Clay and Wool, 23.",
        "Bo Li and <b>Ada Example</b> (in press) <i>TITLE</i>, Journal of Clay. Volume 3.",
        "<b>Ada Example</b> (MSc., 2010) <i>TITLE</i>. School of Clay. <b>[won the NAME prize too]</b>",
        "<b>NAME-Smith, J.</b> (2020). <a href=https://example.org/>TITLE</a>. <i>Clay, 4.</i>",
        "<b>Example A</b>, Li B, Test C ; TITLE. <a href=https://example.org/>DOI</a>",
        "Ada Example, Bo Li, Carl Test, TITLE, in <em>The Third Conference on Clay</em>",
        "<b>TITLE</b>, Bo Li, Clay Group, Harbour Works, School of Clay and Wool, 2020",
    ] {
        let entry = format!("<li>{}", citation.replace("TITLE", "Oiling a NAME in winter"));
        let found = among_three("<ul>", &entry, "</ul>", "loom");
        assert_eq!(found["title"], "Oiling a Loom in winter", "{citation}");
    }
    let praised = "<li><b>NAME Plan</b>, Bo Li. The client wrote to us when it was all over, \
                   and had this to say: “We like the NAME a lot”";
    assert_eq!(among_three("<ul>", praised, "</ul>", "loom")["title"], "Loom Plan");
}

#[test]
fn the_heading_of_a_list_titles_no_citation() {
    let group = "<div class=row><h3>NAME Papers</h3><ul><li>Ada Example, Bo Li, Carl Test, \
                 Oiling it in winter, <a href=https://example.org/>Clay, 2020</a></ul></div>";
    assert_eq!(among_three("", group, "", "loom")["url"], "/");
}

#[test]
fn a_date_at_either_end_of_a_title_is_the_items() {
    for (title, date) in [
        ("January 2019 / present - NAME maker", Some("2019-01")),
        ("Diploma in NAME making, 2014-2018", Some("2014")),
        ("2001: A NAME Odyssey", None),
    ] {
        let card = format!("<div class=card><h3>{title}</h3><p>In a workshop</p></div>");
        assert_eq!(among_three("", &card, "", "loom")["date"].as_str(), date, "{title}");
    }
}

#[test]
fn the_date_that_is_shown_beats_an_attribute_that_contradicts_it() {
    for (shown, date) in
        [("Dec 4, 2025", "2025-12-04"), ("June 2025", "2025-06-12"), ("Today", "2025-06-12")]
    {
        let card =
            format!("<article><h3>NAME</h3><time datetime=2025-06-12>{shown}</time></article>");
        assert_eq!(among_three("", &card, "", "loom")["date"], date, "{shown}");
    }
}

#[test]
fn an_entry_keeps_what_it_folds_away_and_what_makes_it_long() {
    let citing =
        "<li><a href=https://example.org/>Oiling a NAME in winter</a><div>Clay, 2025</div>";
    let duties = "<p>I kept the workshop in order, and oiled all that had to be oiled.</p>";
    for entry in [
        format!(
            "<h3>NAME</h3><p>2024</p><details><summary>Cited by</summary><ul>{citing}{}</ul></details>",
            citing.replace("Oil", "Mend")
        ),
        format!(
            "<details><summary>NAME</summary><h3>Aim</h3>{duties}<h3>End</h3>{duties}</details>"
        ),
        format!("<h3>NAME</h3><p>2024</p>{}", duties.repeat(40)),
    ] {
        let found = among_three("<ul>", &format!("<li>{entry}</li>"), "</ul>", "loom");
        assert_eq!(found["title"], "Loom", "{entry}");
    }
}

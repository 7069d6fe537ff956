//! What an excerpt says, and the `section` beside it.

use serde_json::{Value, json};

use crate::in_memory::Answering;
use crate::support::{Fixture, html};

/// Sentences that no query here matches.
fn padding(sentences: usize) -> String {
    (0..sentences).map(|number| format!("Shelf {number} stood empty all week long. ")).collect()
}

fn first_result(body: &str, query: &str) -> Value {
    let site = Answering::titled("en", &[("Studio", body)]);
    site.call("search_site", json!({ "query": query }))["results"][0].clone()
}

#[test]
fn an_excerpt_is_the_whole_sentence_that_answers() {
    let answer = "Dr. Example fired the big kiln at 1,280 degrees on 3 May.";
    let body = format!("<p>The kiln is old. {0} {answer} {0}</p>", padding(30));
    let result = first_result(&body, "At how many degrees was the big kiln fired?");
    let excerpt = result["excerpt"].as_str().unwrap();
    assert!(excerpt.contains(answer) && excerpt.ends_with('.'), "{excerpt}");
}

#[test]
fn an_excerpt_joins_distant_parts_and_names_the_section_of_each() {
    let body = format!(
        "<h2 id=a>Glazes</h2><p>Cobalt gives blue.</p><h2>Storage</h2><p>{}</p>\
         <h2 id=b>Prices</h2><p>A teapot costs 40 euros.</p>",
        padding(300)
    );
    let result = first_result(&body, "cobalt blue teapot");
    assert_eq!(result["excerpt"], "Cobalt gives blue. … Prices … A teapot costs 40 euros.");
    assert_eq!((&result["section"], &result["url"]), (&json!("Glazes"), &json!("/0.html#a")));
}

#[test]
fn the_section_is_the_heading_above_the_match_however_far() {
    let body =
        format!("<p>Hello.</p><h2>The <em>big</em> kiln</h2><p>{}</p><p>Cobalt.</p>", padding(300));
    assert_eq!(first_result(&body, "cobalt")["section"], "The big kiln");
    assert_eq!(first_result(&body, "hello").get("section"), None);
}

#[test]
fn the_likeliest_result_gets_most_of_the_budget() {
    let long = |words: &str| {
        format!(
            "<p>{}</p>",
            Vec::from_iter((0..40).map(|n| format!("Test {n} used {words} again."))).join(" ")
        )
    };
    let mut pages = vec![("Best", long("cobalt and rutile"))];
    pages.extend(["A", "B", "C", "D"].map(|title| (title, long("cobalt"))));
    let answer =
        Answering::titled("en", &pages).call("search_site", json!({ "query": "cobalt rutile" }));
    let length = |rank: usize| answer["results"][rank]["excerpt"].as_str().unwrap().len();
    assert!(length(0) > 3 * length(4) && answer.to_string().len() <= 1500, "{answer}");
}

#[test]
fn an_excerpt_is_prose_without_markup() {
    for (body, excerpt) in [
        (
            "<table><tr><th>Plan<th>Seats<tr><td><b>Cobalt</b><td>5</table>",
            "Plan: Cobalt; Seats: 5",
        ),
        (
            "<blockquote><p>Use <a href=/x><code>cobalt_2</code></a> *with* <em>care</em>.</blockquote>",
            "Use cobalt_2 *with* care.",
        ),
        (
            "<blockquote><pre><code>mix(cobalt)\nfire()</code></pre></blockquote>",
            "mix(cobalt) fire()",
        ),
        ("<p>Cobalt is 40<sup><a href='#fn1'>1</a></sup> euros.</p>", "Cobalt is 40 euros."),
        (
            "<ul class=docnav><li><a href=/a>Prev</a><li><a href=/b>Next: cobalt</a></ul><p>Cobalt is blue.",
            "Cobalt is blue.",
        ),
    ] {
        let found = first_result(body, "cobalt");
        assert_eq!(found["excerpt"], excerpt);
    }
}

#[test]
fn a_cell_keeps_its_label_however_long_that_is() {
    let table = "<table><tr><th>Project<th>Design<th>Answers the requests and incidents of all users\
                 <tr><td>Kiln<td>no<td>yes</table>";
    let excerpt = first_result(table, "kiln")["excerpt"].to_string();
    assert!(
        excerpt.contains("Design: no; Answers the requests") && excerpt.contains("…: yes"),
        "{excerpt}"
    );
}

#[test]
fn a_page_does_not_repeat_the_text_of_its_item() {
    let site = Answering::with_home(
        "<p>I like cobalt.</p><h2>Projects</h2>\
         <div class=card><h3>Cobalt jug</h3><p>Cobalt glaze on a jug.</p></div>\
         <div class=card><h3>Tide clock</h3><p>Shows when the harbour floods.</p></div>",
    );
    let page = json!({ "title": "Home", "url": "/", "excerpt": "I like cobalt." });
    assert_eq!(site.search("cobalt jug")["results"][1], page);
}

#[test]
fn an_items_excerpt_keeps_the_facts_under_its_title() {
    let job = |role, firm| {
        format!(
            "<div class=card><h4>{role}</h4><h5>Mar. 2023 - Dec. 2024</h5><p>{firm} Ltd.</p>\
             <p>I was one of a crew that kept the whole place going. {} I mixed {firm}-blue.</p></div>",
            padding(30)
        )
    };
    let site = Answering::with_home(&(job("Intern", "Kilnworks") + &job("Pilot", "Harbour")));
    for (query, rest) in [("intern", "I was one of"), ("intern mixed", "I mixed Kilnworks-blue.")] {
        let answer = site.search(query);
        let excerpt = answer["results"][0]["excerpt"].as_str().unwrap();
        assert!(excerpt.starts_with("Mar. 2023 - Dec. 2024 · Kilnworks Ltd. "), "{excerpt}");
        assert!(excerpt.contains(rest), "{excerpt}");
    }
}

#[test]
fn a_description_made_of_the_pages_opening_is_not_quoted_twice() {
    let page = html("Kiln", "<p>alone I fire it<br>what together we glaze</p>").replace(
        "<title>",
        "<meta name=description content='Kiln alone I fire it what together we glaze'><title>",
    );
    let site = Fixture::new(&[("public/index.html", &page)]);
    site.inject(&[]);
    let excerpt = site.search("kiln alone fire")["results"][0]["excerpt"].to_string();
    assert_eq!(excerpt.matches("alone I fire").count(), 1, "{excerpt}");
}

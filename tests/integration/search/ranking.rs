//! The order of results, and where each points.

use serde_json::json;

use crate::in_memory::Answering;
use crate::support::{Fixture, column, html};

fn filler(words: usize) -> String {
    (0..words).map(|number| format!("filler{number} ")).collect()
}

#[test]
fn a_title_of_function_words_ranks_first() {
    let site = Answering::titled(
        "en",
        &[
            ("Notes", "<p>about it, about it, about it</p>"),
            ("About", "<p>Me</p>"),
            ("IT support", "<p>Help</p>"),
        ],
    );
    assert_eq!(site.titles("about")[0], "About");
    assert_eq!(site.titles("it")[0], "IT support");
}

#[test]
fn the_page_that_a_query_names_leads_those_that_use_the_name() {
    let many = "<p>SELECT INTO is SELECT. Select, select.</p>";
    let site = Answering::titled("en", &[("SELECT INTO", many), ("SELECT", "<p>Reads rows.</p>")]);
    assert_eq!(site.titles("select"), ["SELECT", "SELECT INTO"]);

    let project = "<h2>RAG</h2><p>RAG for law, with RAG tests and RAG metrics.</p>";
    for title in ["RAG", "Retrieval-augmented generation (RAG)"] {
        let pages = [("A RAG bot for lawyers", project), (title, "<p>Answers from documents.</p>")];
        assert_eq!(Answering::titled("en", &pages).titles("What is RAG?")[0], title);
    }
}

#[test]
fn a_title_beats_repetition_and_a_real_word_is_not_corrected() {
    let long = format!("<p>{}</p>", filler(800));
    let site = Answering::titled(
        "en",
        &[
            ("Heap", "<p>compost compost compost</p>"),
            ("Compost", &long),
            ("Music", "<p>compose</p>"),
        ],
    );
    assert_eq!(site.titles("compost"), ["Compost", "Heap"]);
}

#[test]
fn a_heading_beats_the_text_and_the_exact_form_beats_its_stem() {
    let site = Answering::titled(
        "en",
        &[
            ("0", "<p>gardens here</p>"),
            ("1", "<p>garden here</p>"),
            ("2", "<h2>garden</h2><p>here</p>"),
        ],
    );
    assert_eq!(site.titles("garden"), ["2", "1", "0"]);
}

#[test]
fn matching_more_of_the_query_leads_and_the_rest_follows() {
    let site = Answering::saying(
        "en",
        &["kiln kiln kiln kiln", "a kiln and a glaze for the shelf", "glaze"],
    );
    assert_eq!(site.titles("kiln glaze")[0], "1");
    assert_eq!(site.titles("kiln glaze").len(), 3);
}

#[test]
fn a_phrase_in_a_longer_query_raises_its_page() {
    let site = Answering::saying(
        "en",
        &["tuning database vector", "tuning the big old vector database again"],
    );
    assert_eq!(site.titles("tuning vector database"), ["0", "1"]);
    assert_eq!(site.titles("tuning \"vector database\""), ["1", "0"]);
}

#[test]
fn the_current_pages_language_leads_among_equals() {
    let german = html("Brennofen", "<p>Raku</p>").replace("\"en\"", "\"de\"");
    let site = Answering::new(&[("de.html", german), ("en.html", html("Kiln", "<p>Raku</p>"))]);
    let from = |page| site.call_on(page, "search_site", json!({ "query": "raku" }));
    assert_eq!(column(&from("/de.html"), "title"), ["Brennofen", "Kiln"]);
    assert_eq!(column(&from("/en.html"), "title"), ["Kiln", "Brennofen"]);
}

#[test]
fn a_result_points_at_the_section_that_matches_however_deep_in_the_page() {
    let section =
        |number: usize| format!("<h2 id=s{number}>Part {number}</h2><p>{}</p>", filler(150));
    let body = format!(
        "<p>Opening words.</p>{}<h2 id=\"glaze ü\">Glaze</h2><h3>Recipe</h3><p>{} Add <b>cobalt</b> &amp; <a href=/x>stir</a>. {}</p>{}",
        (0..20).map(section).collect::<String>(),
        filler(900),
        filler(90),
        section(21),
    );
    let site = Answering::titled("en", &[("Kiln", body)]);
    let result = &site.search("cobalt")["results"][0];
    assert_eq!(result["url"], "/0.html#glaze%20%C3%BC");
    assert!(result["excerpt"].as_str().unwrap().contains("Add cobalt & stir."), "{result}");
    assert_eq!(site.search("opening")["results"][0]["url"], "/0.html");
    assert_eq!(site.search("kiln")["results"][0]["url"], "/0.html");
}

#[test]
fn a_long_question_prefers_the_page_among_others_on_its_subject() {
    let mut texts: Vec<String> =
        (0..50).map(|number| format!("other{number} theme{}", number / 2)).collect();
    texts.extend(["kiln glaze cone firing oxide slip"; 3].map(String::from));
    texts.extend(["kiln theme1 other2", "kiln oxide slip"].map(String::from));
    let site = Answering::saying("en", &texts);
    assert_eq!(site.titles("kiln")[..2], ["53", "54"]);
    assert_eq!(site.titles("kiln glaze cone firing")[3..], ["54", "53"]);
}

#[test]
fn a_description_that_repeats_a_section_does_not_cost_its_anchor() {
    let page = html("Kiln", "<h2 id=glaze>Glaze</h2><p>Add cobalt.</p>");
    let page = page.replace("</head>", "<meta name=description content='Add cobalt.'></head>");
    assert_eq!(
        Answering::new(&[("a.html", page)]).search("cobalt")["results"][0]["url"],
        "/a.html#glaze"
    );
}

#[test]
fn a_page_that_matches_only_by_its_keywords_shows_its_description_or_opening() {
    let body = "<p>Docs / Firing</p><ul><li>Overview<li>Setup</ul><h2>Start</h2><p>Load it gently.";
    let excerpt = |description: &str| {
        let site = Fixture::new(&[
            ("content/kiln.md", &format!("---\ntitle: Kiln\nkeywords: [oven]\n{description}\n---")),
            ("public/kiln/index.html", &html("Kiln", body)),
        ]);
        site.inject(&["--content", "content"]);
        site.search("oven")["results"][0]["excerpt"].clone()
    };
    assert_eq!(excerpt("description: How to fire."), "How to fire.");
    assert_eq!(excerpt(""), "Load it gently.");
}

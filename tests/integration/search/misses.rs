//! What an answer offers where a word matched nothing.

use serde_json::json;

use crate::in_memory::Answering;
use crate::support::{Fixture, html};

#[test]
fn a_miss_on_a_small_site_comes_with_all_titles_and_advice() {
    let pages = [("Tutor", "<p>Built on a language model.</p>"), ("Tide clock", "<p>Brass.</p>")];
    let site = Answering::titled("en", &pages);
    assert_eq!(
        site.search("Has she worked with LLMs?"),
        json!({
            "total": 0,
            "results": [],
            "unmatched": ["llms"],
            "note": "None of this tool's pages has the word llms. The pages may use other words: \
                     try synonyms, and spell out abbreviations. outline has all their titles.",
            "outline": ["Tutor", "Tide clock"],
        })
    );
    assert_eq!(site.search("brass").get("outline"), None);
}

#[test]
fn a_miss_on_a_site_of_one_page_names_its_main_headings() {
    let body =
        "<h2>Work in <em>C#</em></h2><h3>Mill</h3><p>Two years.<h2>Education</h2><p>A degree.";
    let answer = Answering::titled("en", &[("Ada", body)]).search("Where did she study?");
    assert_eq!(answer["outline"], json!(["Ada", "Work in C#", "Education"]));
}

#[test]
fn a_miss_on_a_large_site_names_its_main_sections_within_the_budget() {
    let page = |number: usize| {
        let folder = if number < 100 { "glazes" } else { "kilns" };
        (format!("{folder}/{number}.html"), html(&format!("Firing log number {number}"), "<p>Hot."))
    };
    let site = Answering::new(&Vec::from_iter((0..300).map(page)));
    let answer = site.call("search_site", json!({ "query": "zeppelin" }));
    assert_eq!(answer["outline"].as_array().unwrap()[..2], ["kilns", "glazes"]);
    assert!(answer["note"].as_str().unwrap().contains("only some"), "{answer}");
    assert!(answer.to_string().len() <= 1500);
}

#[test]
fn outline_and_similar_draw_only_on_the_pages_that_the_tool_covers() {
    let config = "webmcp:\n  - { name: search_work, description: Finds my work., pages: /work/** }";
    let site = Fixture::new(&[
        ("toolmatter.yaml", config),
        ("public/work/clock.html", &html("Tide clock", "<p>A contract for one garden.</p>")),
        ("public/work/index.html", &html("Workshop", "<p>Welcome to the bench.</p>")),
        (
            "public/diary.html",
            &html("Diary", "<p>JavaScript, contracts, Kubernetes, gardening.</p>"),
        ),
        ("public/talk.html", &html("Talk", "<p>On Natural Language Processing.</p>")),
    ]);
    site.inject(&[]);
    let search = |query| site.call("search_work", json!({ "query": query }));
    for query in ["java", "kuberentes", "NLP", "k8s"] {
        let answer = search(query);
        assert_eq!((&answer["total"], &answer["outline"]), (&json!(0), &json!(["Tide clock"])));
        assert_eq!((answer.get("similar"), answer.get("corrected")), (None, None), "{answer}");
    }
    assert_eq!(
        search("contacts contact")["similar"],
        json!({ "contacts": ["contract"], "contact": ["contract"] })
    );
    assert_eq!(search("gardneing")["corrected"], json!({ "gardneing": "garden" }));
}

#[test]
fn the_frame_of_a_question_draws_no_remark() {
    let site = Answering::saying("en", &["Remove the footer in the settings."]);
    let answer = site.search("How do I get rid of the footer?");
    assert_eq!(Vec::from_iter(answer.as_object().unwrap().keys()), ["total", "results"]);
}

#[test]
fn the_description_of_the_query_asks_for_synonyms() {
    let site = Fixture::new(&[("public/index.html", &html("Home", "<p>Hello.</p>"))]);
    site.inject(&[]);
    let advice = "Matches words, not meaning, and any one is enough: add synonyms and spell out";
    assert!(site.read("public/toolmatter/tools.js").contains(advice));
}

//! What an answer admits.

use serde_json::json;

use super::NOTHING;
use crate::in_memory::Answering;
use crate::support::html;

/// That `query` has no results, for want of `word`.
#[track_caller]
fn assert_lacks(site: &Answering, query: &str, word: &str) {
    let answer = site.search(query);
    assert_eq!((&answer["total"], &answer["unmatched"]), (&json!(0), &json!([word])), "{answer}");
    assert_eq!(answer.get("corrected"), None);
}

#[test]
fn a_word_that_no_page_holds_gives_no_results() {
    let site = Answering::saying(
        "en",
        &["Work in an office", "Java services", "We reach regular scale with graphs"],
    );
    for word in ["angular", "javascript", "react", "scala", "graphql"] {
        assert_lacks(&site, word, word);
    }
}

#[test]
fn the_frame_of_a_question_is_no_evidence() {
    let site = Answering::saying("en", &["My experience with Rust", "It worked with what she has"]);
    for question in ["Experience with Kubernetes?", "Has she worked with Kubernetes?"] {
        assert_lacks(&site, question, "kubernetes");
    }
    assert_eq!(site.titles("Has she worked with Rust?"), ["0"]);
    assert_eq!(site.titles("What experience does she have?"), ["0"]);
    assert_eq!(site.titles("How much experience?"), ["0"]);
}

#[test]
fn results_for_the_other_words_come_with_a_note() {
    let answer = Answering::saying("en", &["Services in Rust"]).search("Rust on Kubernetes");
    assert_eq!((&answer["total"], &answer["unmatched"]), (&json!(1), &json!(["kubernetes"])));
    assert_eq!(
        answer["note"],
        "None of this tool's pages has the word kubernetes. Results match only the other words. \
         Try synonyms. outline has all their titles."
    );
}

#[test]
fn quotes_around_the_query_demand_the_phrase() {
    let site = Answering::titled(
        "en",
        &[
            ("0", "<p>a vector database</p>"),
            ("1", "<p>database of vector art</p>"),
            ("2", "<p>a vector</p><p>database</p>"),
        ],
    );
    assert_eq!(site.titles("\"vector database\""), ["0"]);
    assert_eq!(site.titles("“database of vector”"), ["1"]);
    let answer = site.search("\"art vector\"");
    assert!(answer["total"] == 0 && answer["note"].as_str().unwrap().contains("exact phrase"));
}

#[test]
fn a_name_is_not_taken_for_an_everyday_word() {
    let site = Answering::saying(
        "en",
        &["The next string on a ragged, rusty docket: GPT-4 and an expression"],
    );
    for name in ["Next.js", "Spring", "RAG", "Rust", "Docker", "GPT-5", "Express"] {
        assert_lacks(&site, &format!("Has she worked with {name}?"), &name.to_lowercase());
    }
    let site = Answering::saying("en", &["React, OAuth2 and APIs in Python 3.11"]);
    for name in ["React.js", "OAuth", "API", "3"] {
        assert_eq!(site.titles(&format!("Has she worked with {name}?")), ["0"], "{name}");
    }
}

#[test]
fn a_function_word_of_another_language_counts_only_where_it_is_none() {
    let german = html("Werk", "<p>Die Arbeit mit Ton</p>").replace("\"en\"", "\"de\"");
    let site = Answering::new(&[
        ("de.html", german),
        ("index.html", html("Home", "<p>A die for coins</p>")),
    ]);
    assert_lacks(&site, "Erfahrung mit Kubernetes", "kubernetes");
    assert_eq!(site.titles("die casting"), ["Home"]);
}

#[test]
fn part_of_a_word_without_spaces_is_no_evidence() {
    assert_eq!(Answering::saying("ja", &["図書を読む"]).titles("図書館"), NOTHING);
    let scattered =
        Answering::saying("ja", &["コンサート、オリンピック、メニュー、センター、データ"]);
    assert_eq!(scattered.search("コンピューター")["unmatched"], json!(["コンピ"]));
    assert_eq!(Answering::saying("ko", &["학교에서 공부"]).titles("부산에서"), NOTHING);
}

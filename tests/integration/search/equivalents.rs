//! Words and phrases that mean the same.

use serde_json::json;

use super::NOTHING;
use crate::in_memory::Answering;
use crate::support::{Fixture, column, html};

fn with_synonyms(synonyms: &str) -> Fixture {
    Fixture::new(&[
        ("toolmatter.yaml", &format!("title: Ada\nsynonyms: {synonyms}\n")),
        ("public/a.html", &html("Tutor", "<p>It runs on small language models.</p>")),
        ("public/b.html", &html("Judge", "<p>An LLM marks the essays.</p>")),
        ("public/c.html", &html("Career", "<p>Here is my résumé.</p>")),
        ("public/d.html", &html("Trains", "<p>I resumed a model in another language.</p>")),
    ])
}

#[test]
fn configured_synonyms_find_each_other() {
    let site = with_synonyms("[[LLM, language model], [CV, résumé]]");
    site.inject(&[]);
    let titles = |query| column(&site.search(query), "title").join(" ");
    assert_eq!(titles("Has she worked with LLMs?"), "Tutor Judge");
    assert!(titles("language model").contains("Judge"));
    assert_eq!(titles("cv"), "Career");
    assert_eq!(site.search("cv")["results"][0]["excerpt"], "Here is my résumé.");
    assert!(!titles("language").contains("Judge"));
}

#[test]
fn a_malformed_group_of_synonyms_is_refused_with_its_line() {
    for (synonyms, cause) in [("[LLM, language model]", "two or more"), ("[[a, '?']]", "no word")] {
        let run = with_synonyms(synonyms).run(&["inject", "public"]);
        run.fails().says("toolmatter.yaml:2").says(cause);
    }
}

#[test]
fn an_abbreviation_that_one_page_spells_out_is_known_for_all() {
    let texts = ["The time to first byte (TTFB) fell.", "Our TTFB is low.", "A byte at a time."];
    let site = Answering::saying("en", &texts);
    let mut leaders = site.titles("time to first byte")[..2].to_vec();
    leaders.sort();
    assert_eq!(leaders, ["0", "1"]);

    let site = Answering::saying(
        "en",
        &["RAG (retrieval-augmented generation)", "Retrieval augmented generation"],
    );
    assert_eq!(site.titles("RAG"), ["0", "1"]);
}

#[test]
fn an_abbreviation_is_not_the_word_that_is_spelled_like_it() {
    let site = Answering::saying("en", &["Computer aided translation (CAT)", "A cat sleeps."]);
    assert_eq!(site.titles("computer aided translation"), ["0"]);
}

#[test]
fn initials_find_the_phrase_that_a_page_capitalises() {
    let texts = ["I teach Natural Language Processing.", "Processing a natural language"];
    let site = Answering::saying("en", &texts);
    assert_eq!(site.titles("NLP"), ["0"]);
    assert_eq!(site.search("NLP")["corrected"], json!({ "nlp": "natural language processing" }));
    assert_eq!(Answering::saying("en", &["no lunch planned"]).titles("NLP"), NOTHING);
}

#[test]
fn a_numeronym_and_its_word_find_each_other() {
    let site = Answering::saying("en", &["Kubernetes", "An a11y audit", "Ten kilometers"]);
    assert_eq!(site.titles("k8s"), ["0"]);
    assert_eq!(site.titles("accessibility"), ["1"]);
}

#[test]
fn the_forms_of_an_irregular_verb_find_each_other() {
    let site = Answering::titled(
        "en",
        &[("CV", "<h2>Teaching</h2><p>Algebra"), ("Prizes", "I won twice.")],
    );
    assert_eq!(site.titles("What has he taught?"), ["CV"]);
    assert_eq!(site.titles("What did she win?"), ["Prizes"]);
    assert_eq!(Answering::saying("en", &["It won't start."]).titles("win"), NOTHING);
}

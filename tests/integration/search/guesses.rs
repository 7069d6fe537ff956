//! Which guesses a tool applies, and which it only reports. The browser's tests have `typing`.

use serde_json::json;

use super::NOTHING;
use crate::in_memory::Answering;

#[test]
fn a_near_word_that_may_mean_something_else_is_only_reported() {
    for (text, query, near) in [
        ("JavaScript", "java", "javascript"),
        ("scalable", "scala", "scalable"),
        ("rustic", "rust", "rustic"),
        ("a contract", "contact", "contract"),
        ("change", "charge", "change"),
        ("hypertension", "hypotension", "hypertension"),
        ("northeastern", "northwestern", "northeastern"),
        ("a trial", "trail", "trial"),
        ("its deprecation", "depreciation", "deprecation"),
        ("Automation notes", "auto", "automation"),
        ("a new kiln", "news", "new"),
        ("by rail", "rails", "rail"),
        ("Los Alamos", "loss", "los"),
        ("an organization", "organ", "organization"),
        ("important", "import", "important"),
        ("internal", "intern", "internal"),
        ("CSS", "css3", "css"),
        ("Running Kubernetes", "cubernetes", "kubernetes"),
        ("Running Kubernetes", "kubernatis", "kubernetes"),
    ] {
        let answer = Answering::saying("en", &[text]).search(query);
        assert_eq!(
            (&answer["total"], &answer["unmatched"], &answer["similar"]),
            (&json!(0), &json!([query]), &json!({ query: [near] })),
            "{answer}"
        );
        assert_eq!(answer.get("corrected"), None);
    }
}

#[test]
fn an_abbreviation_with_a_letter_more_or_less_is_only_reported() {
    let site = Answering::saying("en", &["CGPA and a CNN, by 3 cm, over HTTPS"]);
    for (query, near) in [("GPA", "cgpa"), ("RCNN", "cnn"), ("CMS", "cm"), ("HTTP", "https")] {
        let answer = site.search(query);
        let similar = json!({ query.to_lowercase(): [near] });
        assert_eq!((&answer["total"], &answer["similar"]), (&json!(0), &similar), "{answer}");
    }
    assert_eq!(site.titles("CNNs"), ["0"]);
}

#[test]
fn a_correction_names_a_whole_word_of_the_site() {
    let site = Answering::saying("en", &["PostgreSQL and readTideGauge"]);
    let corrected = json!({ "postgres": "postgresql", "gauges": "gauge" });
    assert_eq!(site.search("postgres gauges")["corrected"], corrected);
}

#[test]
fn a_slip_of_the_fingers_in_a_long_word_is_corrected_to_the_sites_spelling() {
    let site = Answering::saying("en", &["Running Kubernetes", "pg_dump", "Postgres", "Node.js"]);
    for (slip, word) in [
        ("kuberentes", "kubernetes"),
        ("ukbernetes", "kubernetes"),
        ("kubbernetes", "kubernetes"),
        ("pg_dmup", "pg_dump"),
        ("postgress", "postgres"),
        ("ndoejs", "node.js"),
    ] {
        let answer = site.search(&slip.to_uppercase());
        assert_eq!((&answer["total"], &answer["corrected"]), (&json!(1), &json!({ slip: word })));
    }
    assert_eq!(site.search("kubernetes").get("corrected"), None);
}

#[test]
fn an_ending_that_makes_another_word_is_not_taken_off() {
    let site = Answering::saying("en", &["We pass a per-user pin, counting dime."]);
    for word in ["passion", "pining", "counties", "dimming", "peruse"] {
        assert_eq!(site.titles(word), NOTHING, "{word}");
    }
}

#[test]
fn british_and_american_spellings_are_one_word() {
    let site = Answering::saying("en", &["colour, organisation, hemoglobin", "Good morning"]);
    for word in ["color", "organization", "haemoglobin"] {
        assert_eq!(site.titles(word), ["0"], "{word}");
    }
    assert_eq!(site.titles("mourning"), NOTHING);
}

#[test]
fn the_halves_of_a_compound_must_stand_close_together() {
    let site = Answering::saying("de", &["Die Arbeit ruht, denn der Winter kam auf seine Weise."]);
    let answer = site.search("Arbeitsweise");
    assert_eq!(
        (&answer["total"], &answer["similar"]["arbeitsweise"][0]),
        (&json!(0), &json!("arbeit weise"))
    );
}

#[test]
fn a_question_does_not_complete_a_name() {
    let site = Answering::saying("en", &["JavaScript widgets"]);
    assert_eq!(site.titles("Does she know Java?"), NOTHING);
}

#[test]
fn a_word_of_the_same_family_is_found_or_reported() {
    let answer =
        Answering::saying("en", &["She was advised by Ada."]).search("Who was her advisor?");
    assert_eq!(answer["similar"], json!({ "advisor": ["advised"] }), "{answer}");
}

#[test]
fn the_end_of_a_german_compound_is_found_or_reported() {
    let site = Answering::saying("de", &["Hafengebührenordnung. Segelboot."]);
    for (query, compound) in [("gebühren", "hafengebührenordnung"), ("boot", "segelboot")] {
        let answer = site.search(query);
        assert!(answer["total"] == 1 || answer["similar"][query] == json!([compound]), "{answer}");
    }
}

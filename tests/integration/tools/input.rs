//! Browsers do not hold an agent's input against the schema, so anything may arrive.

use serde_json::json;

use super::{assert_mentions, keys, portfolio};
use crate::support::column;

#[test]
fn obvious_intent_is_accepted() {
    let site = portfolio("");
    let plain = site.call("search_site", json!({"query": "software", "limit": 2, "offset": 1}));
    assert_eq!(column(&plain, "title").len(), 2);
    let as_text = json!({"query": "software", "limit": "2", "offset": "1"});
    assert_eq!(site.call("search_site", as_text), plain);
    let nulls = json!({"query": "software", "limit": null, "offset": null});
    assert_eq!(site.call("search_site", nulls), site.search("software"));
    assert_eq!(site.call("search_site", json!({"query": 8086}))["unmatched"], json!(["8086"]));
}

#[test]
fn a_refusal_says_what_was_wrong_and_what_would_work() {
    let site = portfolio("");
    for (input, parts) in [
        (json!({}), &["query"][..]),
        (json!({"query": "  "}), &["query"]),
        (json!({"query": {"text": "a"}}), &["query"]),
        (json!({"query": "a".repeat(4001)}), &["query", "4,000"]),
        (json!({"query": "a", "limit": "many"}), &["limit", "20"]),
        (json!({"query": "a", "limit": 0}), &["limit", "20"]),
        (json!({"query": "a", "offset": -1}), &["offset"]),
        (json!({"query": "a", "sort": "date"}), &["sort", "query", "limit"]),
        (json!({"query": "a", "__proto__": 1}), &["__proto__"]),
        (json!({"query": "a", "constructor": 1}), &["constructor"]),
        (json!([1, 2]), &["object"]),
    ] {
        let answer = site.call("search_site", input);
        assert_eq!(keys(&answer), ["error"], "{answer}");
        assert_mentions(&answer, "error", parts);
    }
}

#[test]
fn a_query_at_the_limit_is_answered() {
    let query = format!("parser {}", "z".repeat(3993));
    assert_eq!(column(&portfolio("").search(&query), "title"), ["Anvil"]);
}

#[test]
fn an_offset_past_the_end_keeps_the_total() {
    let answer = portfolio("").call("search_site", json!({"query": "parser", "offset": 9}));
    assert_eq!((&answer["total"], &answer["results"]), (&json!(1), &json!([])));
    assert_eq!(answer.get("next_offset"), None);
}

#[test]
fn names_that_every_object_inherits_are_ordinary_words() {
    let site = portfolio("");
    for word in ["constructor", "__proto__", "toString"] {
        assert_eq!(site.search(word)["total"], 0, "{word}");
        site.run(&["call", "public", word]).fails().says("no tool named");
        assert!(site.call("read_page", json!({"page": word}))["error"].is_string());
    }
}

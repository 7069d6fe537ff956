//! What holds for any site, over enough words to fill several shards and text files.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::in_memory::{Answering, seeded};
use crate::support::column;

const WORD: &str = "[a-z]{3,9}(s|ed|ing|ung|en)?|[a-zäöüßéñ]{3,8}|[а-я]{3,7}|[a-z]{1,3}[0-9]{1,3}|[一-丠]{2}|[𠀀-𠀃\u{fa0e}-\u{fa11}]{2}";

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn every_indexed_word_finds_its_page(
        pages in vec(vec(WORD, 60..120), 12..20),
        language in prop::sample::select(&["en", "de", "ru"][..]),
    ) {
        let site = Answering::saying(language, &pages.iter().map(|words| words.join(" ")).collect::<Vec<_>>());
        for (number, words) in pages.iter().enumerate() {
            for word in words.iter().step_by(4) {
                let answer = site.search(word);
                prop_assert!(column(&answer, "title").contains(&&*number.to_string()), "{word}: {answer}");
                prop_assert_eq!(answer.get("corrected"), None);
            }
            prop_assert_eq!(site.titles(&format!("\"{}\"", words[20..24].join(" "))), [number.to_string()]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn paging_yields_each_result_once_within_the_budget(
        titles in vec("[a-z\"\\\\é😀 ]{0,280}", 1..30),
        limit in 1..=20_usize,
    ) {
        let pages: Vec<_> = titles.iter().enumerate().map(|(number, title)| (format!("{number} {title}"), format!("<p>kiln {title}</p>"))).collect();
        let site = Answering::titled("en", &pages);
        for (tool, mut input) in [("search_site", json!({ "query": "kiln" })), ("list_pages", json!({}))] {
            let mut urls = Vec::new();
            (input["limit"], input["offset"]) = (json!(limit), json!(0));
            while !input["offset"].is_null() {
                let answer = site.call(tool, input.clone());
                prop_assert!(answer.to_string().encode_utf16().count() <= (300 * limit).max(1500));
                urls.extend(column(&answer, "url").into_iter().map(String::from));
                input["offset"] = answer["next_offset"].clone();
            }
            prop_assert_eq!((urls.len(), urls.iter().collect::<BTreeSet<_>>().len()), (pages.len(), pages.len()));
        }
    }

    #[test]
    fn any_query_is_answered(queries in vec("(\\PC|[\"“ .+#_'-]|kiln|図書|책을){1,30}", 20)) {
        let site = Answering::saying("de", &["kiln 図書館 책이 Node.js"]);
        for query in queries.iter().filter(|query| !query.trim().is_empty()) {
            let answer = site.search(query);
            prop_assert!(answer["total"].is_u64(), "{query}: {answer}");
        }
    }
}

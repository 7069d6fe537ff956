//! What holds for any bytes given as a page.

use proptest::collection::vec;
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser};

use super::without_script;
use crate::in_memory::{Answering, finish, seeded};
use crate::support::html;

const TAGS: &str = "html|head|body|title|script|style|template|svg|noscript|textarea|base|meta|main|article|nav|\
                    h1|h2|p|div|ul|ol|li|dl|dt|dd|table|tr|td|pre|code|a|b|em|img|br|form|input|blockquote|time|\
                    button|dialog|label|sup|math|mfrac|iframe|th|span";
const ATTRIBUTES: &str = "| hidden| id=é| href=/a| href='#'| class=card| alt=x src=y| charset=latin1| colspan=9| data-toolmatter=\"id\"|/|\
                          \x20role=tab| role=tabpanel| aria-controls=é| data-search-exclude| class=post-meta| aria-label=x";

/// Pieces of HTML in any order, with stray bytes between them.
fn soup() -> impl Strategy<Value = Vec<u8>> {
    let text = |pattern: String| {
        proptest::string::string_regex(&pattern).unwrap().prop_map(String::into_bytes)
    };
    let piece = prop_oneof![
        5 => text(format!("<({TAGS})({ATTRIBUTES})>")),
        3 => text(format!("</({TAGS})>")),
        3 => text(r"<!doctype html>|<!--|-->|<|</|&amp;|&#x0;| |\n|`|\$|\\\(|\\\)|4¹|Next|1 min read|[a-z図é]{1,5}".into()),
        1 => vec(any::<u8>(), 1..4),
    ];
    vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn injected(page: &[u8]) -> Vec<u8> {
    finish(&[("a.html", page)]).read("a.html").unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn removing_our_insertion_gives_back_any_page_and_a_second_run_changes_nothing(page in soup()) {
        let once = injected(&page);
        let shown = String::from_utf8_lossy(&once);
        prop_assert!(injected(&once) == once, "{shown}");
        // Attributes that claim to be ours are taken back, as they should be.
        if memchr::memmem::find(&page, b"data-toolmatter").is_none() {
            let (original, scripts) = without_script(&once);
            prop_assert!(original == page && scripts <= 1, "{shown}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn any_text_reads_back_from_our_markdown_as_that_text(texts in vec(r"([ -~]|1\. |- |&lt;|~~|é){1,12}", 40)) {
        let escaped = |text: &String| format!("<p>{}</p>", text.replace('&', "&amp;").replace('<', "&lt;"));
        let site = Answering::new(&[("a.html", html("", &texts.iter().map(escaped).collect::<String>()))]);
        let markdown = site.markdown("/a.html");
        let read: String = Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
            .map(|event| if let Event::Text(text) = event { text.into_string() } else { " ".to_owned() })
            .collect();
        let written = texts.join(" ");
        prop_assert_eq!(read.split_whitespace().collect::<Vec<_>>(), written.split_whitespace().collect::<Vec<_>>());
    }
}

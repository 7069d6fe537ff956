//! Seeded property tests.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::source::{Config, Source, Withheld};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n  ", "\r", "\t", " ", ": ", ":", " = ", "- ", ",", ";", "[", "]", "{", "}", "(", ")",
    "\"", "'", "`", "\\", "\\u", "/", "//", "#", "&a ", "*a", "<<", "!", "!!", "|", ">", "? ", "---",
    "title", "date", "tags", "extra", "webmcp", "name", "kind", "pages", "filters", "const ", "a",
    "true", "3.10", "2025-03-04", "09:15", "é", "図", "\u{85}", "\u{feff}", "\0",
];

fn jumble() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..24).prop_map(|pieces| pieces.concat())
}

fn fences() -> impl Strategy<Value = (&'static str, &'static str)> {
    prop::sample::select(
        &[
            ("---\n", "\n---\n"),
            ("---\nwebmcp:\n  - name: a\n    ", "\n---\n"),
            ("+++\n", "\n+++\n"),
            ("---js\n", "\n---\n"),
            ("{\"a\": ", "}"),
            ("", ""),
        ][..],
    )
}

/// Rendering is part of it: a wrong span would panic there.
fn read_and_report(bytes: &[u8]) -> Result<(), TestCaseError> {
    let file = Path::new("kiln.md");
    let as_config = Config::parse(file, &String::from_utf8_lossy(bytes)).err();
    let as_source = Source::from_bytes(file, bytes).and_then(Source::checked).err();
    for fault in as_source.into_iter().chain(as_config).flat_map(|error| error.diagnostics) {
        prop_assert!(fault.help.is_some() && fault.to_string().contains("kiln.md"), "{fault}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_read_or_refused((open, close) in fences(), bytes in prop::collection::vec(any::<u8>(), 0..64)) {
        read_and_report(&[open.as_bytes(), &bytes, close.as_bytes()].concat())?;
    }

    #[test]
    fn any_jumble_of_syntax_is_read_or_refused((open, close) in fences(), text in jumble()) {
        read_and_report(format!("{open}{text}{close}").as_bytes())?;
    }

    #[test]
    fn nothing_after_it_publishes_a_draft(text in jumble()) {
        for opening in ["---\ndraft: true\n", "---js\nconst draft = true;\n"] {
            let text = format!("{opening}{text}\n---\n");
            if let Ok(read) = Source::from_bytes(Path::new("kiln.md"), text.as_bytes()) {
                prop_assert!(matches!(read.meta.withheld, Some(Withheld::Draft | Withheld::Unreadable)));
            }
        }
    }

    #[test]
    fn json_text_is_read_back_exactly(title in any::<String>()) {
        let text = serde_json::json!({ "name": title }).to_string();
        let read = Source::parse(Path::new("kiln.md"), &text).unwrap();
        prop_assert_eq!(read.meta.fields.to_json().to_string(), text);
    }
}

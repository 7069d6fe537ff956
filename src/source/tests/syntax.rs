//! Finding and parsing front matter.

use std::path::Path;

use super::{assert_refused, meta, source};
use crate::fields::Value;
use crate::source::{Source, Withheld};

#[test]
fn a_draft_stays_one_however_the_file_was_saved() {
    let clean = "---\ntitle: Küche\ndraft: true\n---\nClay";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n"),
        format!("\n\n{clean}"),
        format!("<!-- Licence -->\n{clean}"),
        clean.replace("\n---", "\n..."),
    ];
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
        let read = Source::from_bytes(Path::new("kiln.md"), &bytes).unwrap();
        assert_eq!((&read.meta, read.body()), (&source(clean).meta, "Clay"), "{bytes:?}");
    }
}

#[test]
fn front_matter_may_be_empty_or_absent() {
    for text in ["", "---\n---", "--- \n# Only a comment\n---\n", "+++\n+++\n", "{}\n"] {
        assert_eq!(source(text).body(), "");
    }
    for text in ["Clay", "---\n\nA rule came first.", "{{< figure >}}", "{% raw %}", "{: .note }"] {
        assert_eq!(source(text).body(), text);
    }
}

#[test]
fn every_syntax_gives_the_same_fields() {
    let wanted = meta("title: Kiln\ndate: 2025-03-04\ntags: [clay, 3.10]\nyear: 2025");
    for text in [
        "+++\ntitle = 'Kiln'\ndate = 2025-03-04\n[taxonomies]\ntags = ['clay', 3.10]\n[extra]\nyear = 2025\n+++\nClay",
        "{\"title\": \"Ki\\u006cn\", \"date\": \"2025-03-04\", \"tags\": [\"clay\", 3.10], \"params\": {\"year\": 2025}}\nClay",
        "---js\nconst title = `Kiln`, date = '2025-03-04'\nlet tags = ['clay', 3.10,]; // Two\nexport const year = 2025;\n---\nClay",
        "---js\n{ title: 'Kiln', date: '2025-03-04', tags: ['clay', 3.10], year: 2025 }\n---\nClay",
    ] {
        let read = source(text);
        assert_eq!((read.meta.fields.to_json(), read.body()), (wanted.fields.to_json(), "Clay"));
        assert_eq!((read.meta.date, &read.meta.tags), (wanted.date, &wanted.tags));
    }
}

#[test]
fn code_in_front_matter_is_passed_over() {
    let read = source(
        "---js\nimport { a } from 'a'\nconst title = 'Kiln' + a;\nconst pattern = /['}]/g\n\
         function now(data) {\n  return data.draft ? 1 : `${a}`;\n}\n\
         const when = new Date(), description = 'Clay'\n---\n",
    );
    assert_eq!(read.meta.fields.to_json(), serde_json::json!({ "description": "Clay" }));
}

#[test]
fn code_that_may_decide_on_a_draft_is_unreadable() {
    for code in [
        "const draft = process.env.DRAFT",
        "const draft = false || true",
        "{ title: 'Kiln', draft }",
        "{ ...shared }",
        "const { draft } = shared",
        "if (late) { draft = true }",
        "{ search: { exclude: hidden() } }",
    ] {
        assert_refused(&format!("---js\n{code}\n---\n"), 2, "never run");
    }
}

#[test]
fn a_mistake_is_shown_with_its_line_and_a_next_step() {
    let error =
        Source::parse(Path::new("kiln.md"), "---\ndraft: true\ntitle: Kiln: a diary\n---\n");
    assert_eq!(
        error.unwrap_err().to_string(),
        "error: cannot read this as YAML: mapping values are not allowed in this context
 --> kiln.md:3:1
  |
3 | title: Kiln: a diary
  | ^^^^^^^^^^^^^^^^^^^^
  |
  = help: put the value in quotes: \"Kiln: a diary\""
    );
}

#[test]
fn each_common_mistake_gets_its_own_advice() {
    for (text, line, words) in [
        ("---\na: größe größe größe\ntitle: [WIP] Kiln\nb: c\n---\n", 3, "in quotes"),
        ("---\ntitle: \"Kiln\ndraft: true\n---\n", 2, "close the quotes"),
        ("---\na: b\ntags: [clay\ndraft: true\n---\n", 3, "close the list"),
        ("---\ntags:\n\t- clay\n---\n", 3, "no tabs"),
        ("---\ntitle: Kiln\ndraft:true\n---\n", 3, "space after the colon"),
        ("---\ntitle:\u{a0}Kiln\ndraft: true\n---\n", 2, "U+00A0"),
        ("---\na: b\ntitle: \u{1b}[1mKiln\n---\n", 3, "control character"),
        ("---\ndraft:true\n---\n", 2, "space after the colon"),
        ("---\ntitle: !important notes\n---\n", 2, "in quotes"),
        ("---\ntitle: A\ntitle: B\n---\n", 3, "set twice"),
        ("---\ndraft: true\n\nClay", 1, "never closed"),
        ("----\ndraft: true\n----\n", 1, "does not open"),
        ("—\ndraft: true\n—\n", 1, "does not open"),
        ("+++\ndraft = true\ntitle = Kiln\n+++\n", 3, "in quotes"),
        ("{\n\"draft\": true\n\"title\": \"Kiln\"\n}\n", 3, "commas"),
    ] {
        assert_refused(text, line, words);
    }
}

#[test]
fn bytes_that_are_not_text_are_named() {
    let read = Source::from_bytes(Path::new("kiln.md"), b"---\ntitle: K\xfcche\n---\n").unwrap();
    let error = read.checked().unwrap_err().to_string();
    assert!(error.contains("not UTF-8") && error.contains("kiln.md:2"), "{error}");
}

#[test]
fn aliases_and_merge_keys_are_applied() {
    let read = meta("base: &base { draft: true, version: 3.10 }\n<<: *base\ncopy: *base");
    assert_eq!(read.withheld, Some(Withheld::Draft));
    assert_eq!(read.fields.get("version").and_then(Value::as_text), Some("3.10"));
}

#[test]
fn input_past_a_limit_is_refused() {
    let long = "x".repeat(256 * 1024);
    let laughs: String =
        (0..12).map(|n| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n},").repeat(9))).collect();
    let repeated = |value: &str| format!("---\na: &a {value}\nb: [{}]\n---\n", "*a,".repeat(5000));
    for (text, limit) in [
        ("x".repeat(16 * 1024 * 1024 + 1), "16 MiB"),
        (format!("---\na: {long}\n---\n"), "256 KiB"),
        (format!("{{\"a\": \"{long}\"}}"), "256 KiB"),
        (format!("---\na0: &a0 x\n{laughs}---\n"), "256 KiB"),
        (repeated(&long[..1000]), "256 KiB"),
        (repeated(&format!("0.{}", "1".repeat(100_000))), "256 KiB"),
        ("---\na: &a [*a]\n---\n".to_owned(), "64 levels"),
        (format!("---\na: {}\n---\n", "[".repeat(200_000)), "64 levels"),
        (format!("---\na:\n{}x\n---\n", "- ".repeat(100_000)), "64 levels"),
        (format!("+++\na = {}\n+++\n", "[".repeat(200_000)), "64 levels"),
        (format!("+++\n{}a = 1\n+++\n", "a.".repeat(100_000)), "64 levels"),
        (format!("{{\"a\": {}", "[".repeat(200_000)), "64 levels"),
    ] {
        let error = Source::parse(Path::new("kiln.md"), &text).expect_err("accepted").to_string();
        assert!(
            error.contains(limit) && error.contains("kiln.md") && error.len() < 2000,
            "{error:.2000}"
        );
    }
}

#[test]
fn a_key_is_found_in_every_syntax() {
    for text in [
        "---\ntitle: Größe 図書館\nparams:\n  Slug: kiln\n---\n",
        "+++\ntitle = 'Größe'\n[extra]\nslug = 'kiln'\n+++\n",
        "{\n\"title\": \"Größe\",\n\n\"slug\": \"kiln\"}",
    ] {
        assert_eq!(source(text).place("slug").line(), Some(4), "{text}");
        assert_eq!(source(text).place("absent").line(), None);
    }
}

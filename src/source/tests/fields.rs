//! What fields mean.

use std::path::Path;

use jiff::civil::date;

use super::{assert_refused, meta};
use crate::diagnostic::Severity;
use crate::source::{Source, Withheld};

#[test]
fn a_draft_is_one_in_any_spelling() {
    for yaml in [
        "draft: true",
        "Draft: \"true\"",
        "DRAFT: Yes",
        "draft: on",
        "draft: 1",
        "draft: “true”",
        "isDraft: true",
        "\u{200b}draft: true",
        "published: no",
        "Published: \"False\"",
        "published: 0",
        "published: not yet",
        "extra: { draft: y }",
        "draft: false\nParams: { Draft: true }",
        "draft: true\ndraft: false",
        "draft: true\nsearch: false",
    ] {
        assert_eq!(meta(yaml).withheld, Some(Withheld::Draft), "{yaml}");
    }
    for yaml in ["draft: false", "draft: No", "draft:", "published: yes", "published: 2025-03-04"] {
        assert_eq!(meta(yaml).withheld, None, "{yaml}");
    }
}

#[test]
fn a_page_can_opt_out_of_search() {
    for yaml in
        ["search: false", "Search: 'no'", "search: { exclude: true }", "extra: { search: off }"]
    {
        assert_eq!(meta(yaml).withheld, Some(Withheld::Unsearchable), "{yaml}");
    }
    for yaml in ["search: true", "search: { boost: 2 }", "search: { exclude: false }"] {
        assert_eq!(meta(yaml).withheld, None, "{yaml}");
    }
}

#[test]
fn dates_are_read_as_people_type_them() {
    for yaml in [
        "date: 2025-03-04",
        "date: \"2025-3-4\"",
        "date: 2025-03-04 09:15 +0100",
        "date: 2025-03-04T23:59:59.5-11:00",
        "date: 2025/03/04",
        "date: 20250304",
        "date: Mar 4 2025",
        "date: Tuesday, March 4th, 2025 at 9:15 pm",
        "date: 4 March 2025",
        "date: 04-Mar-2025",
        "date: 4. März 2025",
        "date: 04.03.2025",
        "date: 2025年3月4日",
        "date: { created: 2025-03-04, updated: 2026-01-01 }",
        "pubDate: 'Mar 04 2025'",
        "published: 2025-03-04",
        "path: 2025/03/04/kiln",
    ] {
        assert_eq!(meta(yaml).date, Some(date(2025, 3, 4)), "{yaml}");
    }
    assert_eq!(meta("date: 25/04/2025").date, meta("date: 04/25/2025").date);
    assert_eq!(meta("published: true\ndate:").date, None);
}

#[test]
fn a_dated_name_gives_the_date() {
    for file in ["2025-03-04-kiln.md", "2025-3-4_kiln/index.md"] {
        assert_eq!(Source::parse(Path::new(file), "").unwrap().meta.date, Some(date(2025, 3, 4)));
    }
}

#[test]
fn a_doubtful_date_is_never_guessed() {
    assert_refused(
        "---\ntitle: Kiln\ndate: 03/04/2025\n---\n",
        3,
        "write 2025-04-03 or 2025-03-04",
    );
    for text in ["2025-02-30", "2025", "March 2025", "04.03.25", "soon"] {
        assert_refused(&format!("---\ndate: {text}\n---\n"), 2, "not a date");
    }
}

#[test]
fn another_generators_values_can_be_read_leniently() {
    let text = b"---\ndate: git Last Modified\nkey: !ENV KEY\ntitle: {{ name }}\n---\n";
    let read = Source::from_bytes(Path::new("2025-03-04-kiln.md"), text).unwrap();
    assert_eq!(read.meta.date, None);
    let severities: Vec<_> = read.faults.iter().map(|fault| fault.severity).collect();
    assert_eq!(severities, [Severity::Note; 3]);
}

#[test]
fn tags_are_a_list_however_they_were_written() {
    assert_eq!(meta("tags: clay, raku firing").tags, ["clay", "raku firing"]);
    assert_eq!(meta("tags: raku firing").tags, ["raku firing"]);
    assert_eq!(meta("tags:").tags, [""; 0]);
    assert_eq!(meta("Tags: [clay, \"\", Clay, ~]").tags, ["clay"]);
    assert_eq!(meta("tags: a, b").fields.to_json()["tags"], serde_json::json!(["a", "b"]));
    let post = Source::parse(Path::new("_posts/kiln.md"), "---\ntags: clay raku\n---\n").unwrap();
    assert_eq!(post.meta.tags, ["clay", "raku"]);
}

#[test]
fn text_stays_as_typed() {
    let read = meta("title: 2048\nlang: no\nslug: 007\ntags: [on, 3.10, 0x1F, 1e3]");
    assert_eq!((read.title.as_deref(), read.language.as_deref()), (Some("2048"), Some("no")));
    assert_eq!(read.fields.text("slug"), Some("007"));
    assert_eq!(read.tags, ["on", "3.10", "0x1F", "1e3"]);
    for number in ["12", "-12", "-0", "+49", "0o17", "-0b11", "2.0", "12345678901234567891"] {
        assert_eq!(meta(&format!("tags: [{number}]")).tags, [number]);
    }
    for title in ["1.10", "True", "NULL"] {
        assert_eq!(meta(&format!("title: {title}")).title.as_deref(), Some(title));
    }
}

#[test]
fn nested_fields_are_lifted_and_the_top_level_wins() {
    let read = meta("tools: [Figma, Python]\nyear: 2025\nextra: { Year: 1999, client: Acme }");
    let wanted =
        serde_json::json!({ "tools": ["Figma", "Python"], "year": 2025, "client": "Acme" });
    assert_eq!(read.fields.to_json(), wanted);
}

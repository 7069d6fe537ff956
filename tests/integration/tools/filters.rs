use serde_json::{Value, json};

use super::{assert_mentions, keys, listed, portfolio, portfolio_sources, titles};

const TOOLS: &str = "  - {name: all, kind: list, description: Lists., pages: /projects/**, filters: [tags, year, date, open]}
  - {name: find, description: Finds., pages: /projects/**, filters: [tags, year, date, open]}";

/// Each input must select these titles' initials, from the list and from a search for every page.
#[track_caller]
fn assert_selects(cases: &[(Value, &str)]) {
    let site = portfolio(TOOLS);
    for (input, wanted) in cases {
        let mut search = input.clone();
        search["query"] = "software".into();
        for answer in [site.call("all", input.clone()), site.call("find", search)] {
            let initials: String = titles(&answer).iter().map(|title| &title[..1]).collect();
            assert_eq!(initials, *wanted, "{input}");
            assert_eq!(answer["total"], wanted.len(), "{input}");
        }
    }
}

#[test]
fn parameters_take_their_types_and_values_from_the_content() {
    let schema = &listed(&portfolio(TOOLS), "all")["inputSchema"]["properties"];
    let names = ["tags", "year_from", "year_to", "date_from", "date_to", "open", "limit", "offset"];
    assert_eq!(keys(schema), names);
    assert_eq!(schema["open"]["type"], "boolean");
    assert!(schema["tags"].to_string().contains(r#""enum":["CLI","Python","Rust"]"#), "{schema}");
    assert_mentions(&schema["year_from"], "description", &["2023", "2025"]);
}

#[test]
fn more_than_thirty_values_make_no_enum() {
    for (extra, has_enum) in [(27, true), (28, false)] {
        let site = portfolio_sources(TOOLS);
        let tags: Vec<String> = (0..extra).map(|n| format!("topic{n}")).collect();
        site.write(
            "content/projects/many.md",
            format!("---\ntitle: Many\ntags: {tags:?}\n---\nAll."),
        );
        site.build();
        let schema = listed(&site, "all")["inputSchema"]["properties"]["tags"].to_string();
        assert_eq!(schema.contains("\"enum\""), has_enum, "{schema}");
        assert_eq!(titles(&site.call("all", json!({"tags": "topic7"}))), ["Many"]);
    }
}

#[test]
fn any_text_value_matches_in_any_letter_case() {
    assert_selects(&[
        (json!({"tags": "Rust"}), "ABD"),
        (json!({"tags": "rUST"}), "ABD"),
        (json!({"tags": ["cli", "Python"]}), "ACD"),
        (json!({"tags": ["CLI", "Cobol"]}), "A"),
        (json!({"tags": []}), "ABCDE"),
    ]);
}

#[test]
fn ranges_are_inclusive_and_take_partial_dates() {
    assert_selects(&[
        (json!({"year_from": 2024}), "BCD"),
        (json!({"year_from": "2024", "year_to": 2024}), "BC"),
        (json!({"date_to": "2024"}), "ABC"),
        (json!({"date_from": 2024}), "BCD"),
        (json!({"date_from": "2024-03", "date_to": "2025-03"}), "BCD"),
        (json!({"date_from": "2024-03-02", "date_to": "2025-03-30"}), "C"),
    ]);
}

#[test]
fn all_filters_must_hold() {
    assert_selects(&[
        (json!({"tags": "Rust", "year_from": 2024}), "BD"),
        (json!({"tags": "Rust", "open": true}), "A"),
        (json!({"open": "true"}), "AC"),
    ]);
}

#[test]
fn an_empty_answer_names_the_filter_and_the_values_that_exist() {
    let site = portfolio(TOOLS);
    for (tool, input, parts) in [
        ("all", json!({"tags": "Cobol"}), &["tags", "CLI", "Python", "Rust"][..]),
        ("all", json!({"tags": "Rust", "year_from": 2030}), &["year", "2023", "2025"]),
        ("find", json!({"query": "parser", "tags": "Python"}), &["tags", "Rust"]),
    ] {
        let answer = site.call(tool, input);
        assert_eq!(answer["total"], 0, "{answer}");
        assert_mentions(&answer, "note", parts);
    }
}

#[test]
fn a_value_of_the_wrong_type_is_refused_by_name() {
    let site = portfolio(TOOLS);
    for (name, value) in [
        ("year_from", json!("recently")),
        ("date_to", json!("last spring")),
        ("date_from", json!("2024-13")),
        ("open", json!("perhaps")),
        ("tags", json!({"any": "Rust"})),
    ] {
        assert_mentions(&site.call("all", json!({name: value})), "error", &[name]);
    }
}

#[test]
fn mixed_types_need_a_stated_type() {
    let with_filters = |filters: &str| {
        let site = portfolio_sources(&format!(
            "  - {{name: all, kind: list, description: Lists., filters: {filters}}}"
        ));
        site.write("content/projects/old.md", "---\ntitle: Old\nyear: long ago\n---\nOld.");
        site
    };
    with_filters("[year]").run(&["build"]).fails().says("projects/_index.md:4").says("`year`");
    let site = with_filters("{year: text}");
    site.build();
    assert_eq!(titles(&site.call("all", json!({"year": ["long ago", 2023]}))), ["Anvil", "Old"]);
}

#[test]
fn a_filter_may_not_take_the_name_of_another_parameter() {
    let site = portfolio_sources("  - {name: find, description: Finds., filters: [limit]}");
    site.write("content/projects/fast.md", "---\ntitle: Fast\nlimit: none\n---\nFast.");
    site.run(&["build"]).fails().says("projects/_index.md:4").says("`limit`");
}

#[test]
fn covered_pages_that_lack_a_field_are_counted() {
    let tool =
        "  - {name: all, kind: list, description: Lists., pages: /projects/**, filters: [open]}";
    let said = portfolio_sources(tool).build().stderr;
    assert!(said.lines().any(|line| line.contains("open") && line.contains('2')), "{said}");
}

#[test]
fn a_returned_field_has_its_filters_type_or_else_its_typed_form() {
    let site = portfolio_sources(
        "  - {name: all, kind: list, description: Lists., pages: /old/*, filters: {year: number}, returns: [year, version]}",
    );
    site.write("content/old/a.md", "---\ntitle: A\nyear: '2023'\nversion: 3.10\n---");
    site.write("content/old/b.md", "---\ntitle: B\nyear: soon\nversion: 4\n---");
    site.build().says("warning").says("`soon`, which is no number");
    let results = json!([{"year": 2023, "version": "3.10"}, {"year": "soon", "version": 4}]);
    assert_eq!(site.call("all", json!({}))["results"], results);
    assert_eq!(site.call("all", json!({"year_from": 2000}))["total"], 1);
}

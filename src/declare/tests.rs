use std::path::Path;

use serde_json::json;

use super::*;
use crate::address::page_key;
use crate::source::Source;

fn declared(file: &str, text: &str) -> Result<Vec<Tool>> {
    Source::parse(Path::new(file), text).map(|source| source.tools)
}

/// A tool whose further `keys` start on line 5.
fn entry(keys: &str) -> Result<Tool> {
    let keys = keys.replace('\n', "\n    ");
    let text = format!("---\nwebmcp:\n  - name: find\n    description: Finds.\n    {keys}\n---\n");
    declared("kiln.md", &text).map(|mut tools| tools.remove(0))
}

#[track_caller]
fn assert_fault(error: crate::Error, place: &str, words: &str) {
    let error = error.to_string();
    assert!(error.contains(place) && error.contains(words), "{place} {words}\n{error}");
}

#[test]
fn a_search_tool_takes_every_key() {
    let tool = entry(
        "query: { name: stichwort, description: Ein Wort }\nfilters: { tags: , year: number }\n\
         returns: { titel: title }\nengine: /js/a.js#find\nexposed_to: https://agent.example/\n\
         examples: [{ input: { stichwort: 3.10, limit: 2 }, expect: /a%20b/index.html }]",
    )
    .unwrap();
    let Kind::Search { query, filters, returns: Some(returns), engine } = tool.kind else {
        panic!()
    };
    assert_eq!((&*query.name, query.description.as_deref()), ("stichwort", Some("Ein Wort")));
    let types: Vec<_> = filters.iter().map(|filter| (&*filter.field, filter.stated_type)).collect();
    assert_eq!(types, [("tags", None), ("year", Some(FieldType::Number))]);
    assert_eq!((&*returns[0].name, &*returns[0].field), ("titel", "title"));
    assert!(
        matches!(engine, Some(Engine::Function(Function::Export { name, .. })) if name == "find")
    );
    assert_eq!(tool.exposed_to, ["https://agent.example"]);
    assert_eq!(tool.examples[0].input, json!({ "stichwort": "3.10", "limit": 2 }));
    assert_eq!(tool.examples[0].expect, Expect::Result("/a%20b/index.html".into()));
}

#[test]
fn the_other_kinds_take_their_keys() {
    let kind = |keys| entry(keys).unwrap().kind;
    assert!(
        matches!(kind("kind: list\nsort: -year"), Kind::List { sort: Some(s), .. } if s.descending)
    );
    std::assert_matches!(kind("kind: read\nquery: term"), Kind::Read { page } if page.name == "term");
    assert!(
        matches!(kind("kind: data\ndata: { rate: 90 }"), Kind::Data(d) if d == json!({ "rate": 90 }))
    );
    let form = kind("kind: form\nform: '#contact'\nfields: { email: Where to reply }");
    assert!(
        matches!(form, Kind::Form(form) if form.fields[0].0.value == "email" && !form.autosubmit)
    );
}

#[test]
fn a_script_that_changes_things_is_consequential_unless_it_says_not() {
    for (keys, wanted) in [("true", false), ("false", true), ("no\nconsequential: no", false)] {
        let tool =
            entry(&format!("kind: script\nrun: window.shop.buy\nread_only: {keys}")).unwrap();
        std::assert_matches!(tool.kind, Kind::Script { consequential, .. } if consequential == wanted);
    }
}

#[test]
fn each_mistake_names_its_line_and_a_next_step() {
    const SCRIPT: &str = "\nkind: script\nrun: window.a\nread_only: true";
    for (keys, line, words) in [
        ("filter: [tags]", 5, "did you mean `filters`?"),
        ("offerOn: /a", 5, "did you mean `offer_on`?"),
        ("kind: serach", 5, "did you mean `search`?"),
        ("description: Again.", 5, "set twice"),
        ("sort: date", 5, "`kind: list`"),
        ("pages: **/posts", 5, "put the glob in quotes: \"**/posts\""),
        ("pages: !drafts/**", 5, "put the glob in quotes: \"!drafts/**\""),
        ("pages: [/a/**, !/a/b]", 5, "put the glob in quotes: \"!/a/b\""),
        ("pages:\n  - /a/**\n  - !/a/b", 7, "put the glob in quotes"),
        ("pages: /a/{b", 5, "not a valid glob"),
        ("pages: []", 5, "is empty"),
        ("filters: [tags, limit]", 5, "clashes with the parameter `limit`"),
        ("query: topic\nfilters: topic", 6, "rename the search parameter"),
        ("filters: { year: number, year_to: text }", 5, "`year_to`"),
        ("filters: { year: int32 }", 5, "text, boolean, number and date"),
        ("query: { name: offset }", 5, "already has"),
        ("query: { description: RAG, or n8n }", 5, "needs quotes"),
        ("engine: https://example.org/a.js#find", 5, "`pagefind`"),
        ("engine: /a/../../b.js#find", 5, "names no function"),
        ("max_chars: lots", 5, "whole number"),
        ("exposed_to: [http://example.org]", 5, "secure origins"),
        ("examples:\n  - query: RAG", 6, "under `input`"),
        ("kind: data", 3, "no `data`"),
        ("kind: script\nrun: window.a", 3, "read_only: true"),
        (&format!("parameters: {{ days: number }}{SCRIPT}"), 5, "JSON Schema"),
        (&format!("parameters: {{ properties: {{ a: {{ type: str }} }} }}{SCRIPT}"), 5, "`string`"),
        ("kind: form\nform: #contact", 6, "needs quotes"),
        ("kind: form\nform: 'form['", 6, "CSS selector"),
    ] {
        assert_fault(entry(keys).expect_err(keys), &format!("kiln.md:{line}:"), words);
    }
}

#[test]
fn names_are_checked_in_every_syntax() {
    for text in [
        "---\nparams:\n  webmcp:\n  - name: find projects\n    description: Finds.\n---\n",
        "+++\n[[extra.webmcp]]\ndescription = 'Finds.'\nname = 'find projects'\n+++\n",
        "{\n\"webmcp\": {\n\"description\": \"Finds.\",\n\"name\": \"find projects\"}}",
        "---js\nconst webmcp = [{\ndescription: 'Finds.',\nname: 'find projects' }]\n---\n",
    ] {
        assert_fault(declared("kiln.md", text).unwrap_err(), "kiln.md:4:", "`find_projects`");
    }
    let accented = declared("kiln.md", "---\nwebmcp: { name: cerca_attività }\n---\n").unwrap_err();
    assert_eq!(accented.diagnostics.len(), 2, "the missing description is reported too");
    assert_fault(accented, "kiln.md:2:", "`cerca_attivita`");
}

#[test]
fn a_draft_declares_nothing_and_its_faults_do_not_matter() {
    let text = "---\ndraft: true\nwebmcp: [{ name: a, description: A. }, { nmae: b }]\n---\n";
    assert!(declared("kiln.md", text).unwrap().is_empty());
}

#[test]
fn a_site_has_the_defaults_or_exactly_its_own_tools() {
    let names =
        |tools| site_tools(tools, false).unwrap().into_iter().map(|t| t.name).collect::<Vec<_>>();
    assert_eq!(names(vec![]), ["search_site", "list_pages", "read_page"]);
    assert_eq!(names(vec![entry("").unwrap()]), ["find"]);
}

#[test]
fn one_name_twice_shows_both_places() {
    let mut tools =
        declared("a.md", "---\nwebmcp: { name: find, description: A. }\n---\n").unwrap();
    tools.push(entry("").unwrap());
    assert_fault(site_tools(tools, false).unwrap_err(), "a.md:2:", "kiln.md:3:");
}

#[test]
fn more_than_200_tools_are_refused() {
    let tools = |count| (0..count).map(|n| Tool { name: format!("t{n}"), ..entry("").unwrap() });
    assert!(site_tools(tools(200).collect(), false).is_ok());
    assert_fault(
        site_tools(tools(201).collect(), false).unwrap_err(),
        "kiln.md:3:",
        "limit of 200",
    );
}

#[test]
fn globs_ignore_how_an_address_ends() {
    let selects = |patterns: &str, path: &str| {
        entry(&format!("pages: {patterns}")).unwrap().pages.unwrap().matches(&page_key(path))
    };
    for (patterns, selected, other) in [
        ("/a/**", "/a/b/c.html", "/a/"),
        ("a/*/", "/a/b/index.html", "/a/b/c/"),
        ("/a/*.html", "/a/b/", "/ab/"),
        ("'**/posts'", "/posts/", "/posts/a/"),
        ("[/a/**, '!/a/b/']", "/a/c", "/a/b.html"),
        ("'!/a/**'", "/", "/a/b"),
        ("/gr%C3%B6sse", "/gro\u{308}sse/", "/grosse/"),
        ("/", "/index.html", "/a"),
    ] {
        assert!(selects(patterns, selected) && !selects(patterns, other), "{patterns}");
    }
    let regexes = entry("pages: [/ä/*, '!/b']").unwrap().pages.unwrap().to_regexes();
    assert_eq!(regexes, (vec![r"^/\xc3\xa4/[^/]*$".into()], vec!["^/b$".into()]));
}

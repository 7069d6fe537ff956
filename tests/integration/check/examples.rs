use crate::support::Run;
use crate::tools::portfolio_sources;

/// Checks a tool with further `keys` and `examples`, the first of which stands on line 9.
fn check(keys: &str, examples: &[&str]) -> Run {
    let examples: String = examples.iter().map(|example| format!("\n      - {example}")).collect();
    let site = portfolio_sources(&format!(
        "  - name: it\n    description: Answers.\n    pages: /projects/**\n    {keys}\n    examples:{examples}"
    ));
    site.write("content/projects/öfen.md", "---\ntitle: Öfen\n---\nWarm.\n\n## Heat\n\nEmbers.");
    site.run(&["check", "--base-url", "https://example.org/sub/"])
}

#[test]
fn an_expected_page_is_found_however_it_is_spelt() {
    let examples = [
        "{input: {query: parser}, expect: /projects/anvil/}",
        "{input: {query: parser}, expect: /projects/anvil}",
        "{input: {query: parser}, expect: /projects/anvil.html}",
        "{input: {query: embers}, expect: /projects/öfen/}",
        "{input: {query: zeppelin}, expect: none}",
    ];
    check("returns: {link: url}", &examples).succeeds().says("5 of 5 examples passed");
}

#[test]
fn every_failed_example_is_shown_at_its_line_with_what_came_back() {
    let examples = [
        "{input: {query: parser}, expect: /projects/easel/}",
        "{input: {query: cache}, expect: none}",
        "{input: {query: workshop}, expect: /about/}",
        "{input: {qeury: zeppelin}, expect: none}",
    ];
    check("", &examples)
        .fails()
        .says("projects/_index.md:9")
        .says(r#"expected /projects/easel for {"query":"parser"}, got /projects/anvil/"#)
        .says(r#"expected no results for {"query":"cache"}, got /projects/bellows/"#)
        .says("the tool covers no page /about")
        .says(r#"the tool refused {"qeury":"zeppelin"}"#)
        .says("0 of 4 examples passed");
}

#[test]
fn a_page_beyond_the_limit_is_not_among_the_results() {
    let example = "{input: {limit: 1}, expect: /projects/anvil/}";
    check("kind: list", &[example]).fails().says("raise its `limit`");
}

#[test]
fn a_read_tool_gives_one_page_or_none() {
    let sound = [
        "{input: {page: Anvil}, expect: /projects/anvil/}",
        "{input: {page: Zeppelin}, expect: none}",
    ];
    check("kind: read", &sound).succeeds();
    let wrong = ["{input: {page: Anvil}, expect: none}", "{input: {term: Zeppelin}, expect: none}"];
    check("kind: read", &wrong).fails().says("0 of 2");
}

#[test]
fn results_without_a_url_are_explained() {
    let example = "{input: {query: parser}, expect: /projects/anvil/}";
    check("returns: [title]", &[example]).fails().says("add `url` to `returns`");
}

#[test]
fn a_tool_that_needs_a_browser_is_noted_without_failing() {
    let example = "{input: {query: parser}, expect: /projects/easel/}";
    check("engine: window.find", &[example]).succeeds().says("without a browser: it (1 example)");
}

#[test]
fn data_with_an_error_key_passes_and_its_refusal_fails() {
    let check = |input: &str| {
        let keys = format!("kind: data, data: {{error: small}}, examples: [{{input: {input}}}]");
        portfolio_sources(&format!("  - {{name: fit, description: Fits., {keys}}}")).run(&["check"])
    };
    check("{}").succeeds().says("1 of 1");
    check("{order: 2}").fails().says(r#"the tool refused {"order":2}"#);
}

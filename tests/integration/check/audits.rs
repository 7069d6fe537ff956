//! Character budgets, the number of tools and their names.

use super::{built_site, check_built};
use crate::support::{Run, html};

fn check_tools(tools: &[String]) -> Run {
    check_built(&built_site(&format!("webmcp: [{}]", tools.join(",\n  "))))
}

fn form(name: &str) -> String {
    format!(
        "<form id=f toolname={name} tooldescription=Asks><input name=q><button>Go</button></form>"
    )
}

#[test]
fn each_character_budget_is_held_to_the_character() {
    for (budget, letter, tool) in [
        (30, "n", "{name: TEXT, description: Finds.}"),
        (30, "n", "{name: find, description: Finds., query: {name: TEXT}}"),
        (500, "ü", "{name: find, description: TEXT}"),
        (150, "ü", "{name: find, description: Finds., query: {description: TEXT}}"),
        (
            150,
            "ü",
            "{name: run, kind: script, description: Runs., run: window.run, read_only: true, parameters: {type: object, properties: {a: {type: array, items: {type: object, properties: {b: {type: string, description: TEXT}}}}}}}",
        ),
    ] {
        let of_length = |length| check_tools(&[tool.replace("TEXT", &letter.repeat(length))]);
        of_length(budget).succeeds();
        of_length(budget + 1).fails().says(&format!("at most {budget}")).says("toolmatter.yaml:1");
    }
}

#[test]
fn large_data_needs_max_chars() {
    let tool = |keys| {
        let text = "x".repeat(1500);
        format!("{{name: facts, kind: data, description: Tells., data: {{a: {text}}}, {keys}}}")
    };
    check_tools(&[tool("")]).fails().says("`facts`").says("max_chars");
    check_tools(&[tool("max_chars: 2000")]).succeeds();
}

#[test]
fn tools_are_counted_page_by_page() {
    let tools = |offer_on: fn(usize) -> &'static str, count| -> Vec<String> {
        let tool = |n| format!("{{name: t{n}, description: Finds., offer_on: {}}}", offer_on(n));
        (0..count).map(tool).collect()
    };
    check_tools(&tools(|n| if n < 40 { "/" } else { "/notes/**" }, 80)).succeeds();
    check_tools(&tools(|_| "/notes/**", 41)).fails().says("41 tools").says("notes/kiln/index.html");

    let site = built_site(&format!("webmcp: [{}]", tools(|_| "/", 40).join(", ")));
    site.write("public/index.html", html("Home", &form("ask")));
    check_built(&site).fails().says("41 tools");
}

#[test]
fn a_hand_written_form_clashes_with_a_tool_on_its_page() {
    let check = |config: &str, body: &str| {
        let site = built_site(config);
        site.write("public/index.html", html("Home", body));
        check_built(&site)
    };
    check("", &form("ask")).succeeds();
    check("", &form("search_site")).fails().says("`search_site`").says("public/index.html");
    check("", &form("ask").repeat(2)).fails().says("`ask`");

    let declared = |keys| format!("webmcp: [{{name: ask, description: Asks., {keys}}}]");
    check(&declared("offer_on: /"), &form("ask")).fails().says("toolmatter.yaml:1");
    check(&declared("offer_on: /notes/**"), &form("ask")).succeeds();
    check(&declared("kind: form, form: '#f', offer_on: /"), &form("ask")).succeeds();
}

#[test]
fn our_own_annotation_is_no_clash() {
    let site = built_site(
        "webmcp: [{name: ask, description: Asks., kind: form, form: form, offer_on: /}]",
    );
    site.write("public/index.html", html("Home", "<form><input name=q><button>Go</button></form>"));
    site.inject(&[]);
    check_built(&site).succeeds();
}

use serde_json::{Value, json};

use super::{all_answers, chars};
use crate::support::{Fixture, column, html};

const PAGES: usize = 23;

/// Pages whose titles and text grow when they are written as JSON.
fn wordy_site(max_chars: &str) -> Fixture {
    let config = format!(
        "webmcp:
  - {{name: find, description: Finds., {max_chars}}}
  - {{name: all, kind: list, description: Lists., {max_chars}}}"
    );
    let site = Fixture::new(&[("toolmatter.yaml", &config)]);
    for page in 0..PAGES {
        let title = format!("Glaze {page} {}", "\"🏺\" \\ ".repeat(page * 2));
        let text =
            format!("<p>{}</p>", format!("The \"glaze\" 🏺 of batch {page} ran. ").repeat(60));
        site.write(&format!("public/{page}.html"), html(&title, &text));
    }
    site.inject(&[]);
    site
}

#[track_caller]
fn assert_pages_within(site: &Fixture, tool: &str, input: Value, budget: usize) {
    let answers = all_answers(site, tool, input);
    for answer in &answers {
        assert!(chars(answer) <= budget, "{} characters: {answer}", chars(answer));
        assert_eq!(answer["total"], PAGES);
    }
    let mut urls: Vec<&str> = answers.iter().flat_map(|answer| column(answer, "url")).collect();
    assert_eq!(urls.len(), PAGES);
    urls.sort_unstable();
    urls.dedup();
    assert_eq!(urls.len(), PAGES);
}

#[test]
fn paging_yields_each_result_once_within_the_budget() {
    let site = wordy_site("");
    for (limit, budget) in [(1, 1500), (5, 1500), (7, 2100), (20, 6000)] {
        assert_pages_within(&site, "find", json!({"query": "glaze", "limit": limit}), budget);
        assert_pages_within(&site, "all", json!({"limit": limit}), budget);
    }
}

#[test]
fn max_chars_overrides_the_budget() {
    let site = wordy_site("max_chars: 700");
    assert_pages_within(&site, "find", json!({"query": "glaze", "limit": 20}), 700);
    assert_pages_within(&site, "all", json!({"limit": 50}), 700);
}

#[test]
fn excerpts_shrink_before_results_move() {
    let site = Fixture::new(&[(
        "toolmatter.yaml",
        "webmcp: [{name: find, description: Finds., max_chars: 800}]",
    )]);
    for page in 0..5 {
        let text = format!("<p>{}</p>", format!("The glaze of batch {page} ran. ").repeat(60));
        site.write(&format!("public/{page}.html"), html(&format!("Batch {page}"), &text));
    }
    site.inject(&[]);
    let answer = site.call("find", json!({"query": "glaze"}));
    assert!(chars(&answer) <= 800, "{answer}");
    let excerpts = column(&answer, "excerpt");
    assert!(excerpts.len() == 5 && excerpts.iter().all(|text| text.contains("glaze")), "{answer}");
}

#[test]
fn long_input_does_not_burst_the_budget() {
    let site = wordy_site("");
    let unknown: Vec<String> = (0..400).map(|n| format!("zq{n}xv")).collect();
    for input in [
        json!({"query": format!("glaze {}", unknown.join(" "))}),
        json!({"query": "z".repeat(4000)}),
        json!({"query": "glaze", "limit": "z".repeat(4000)}),
        json!({"query": "glaze", "z".repeat(4000): 1}),
    ] {
        let answer = site.call("find", input);
        assert!(chars(&answer) <= 1500, "{answer}");
    }
}

#[test]
fn a_result_larger_than_the_budget_is_cut_and_keeps_its_url() {
    let page = html(&"Glaze ".repeat(600), "<p>It ran.</p>");
    let site = Fixture::new(&[("public/long.html", &page)]);
    site.inject(&[]);
    let answer = site.search("glaze");
    assert!(chars(&answer) <= 1500, "{answer}");
    assert_eq!(column(&answer, "url"), ["/long.html"]);
}

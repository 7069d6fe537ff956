use serde_json::{Value, json};

use super::{all_answers, assert_mentions, chars, portfolio, portfolio_sources};
use crate::support::{Fixture, html};

fn site_of(body: &str) -> Fixture {
    let site = Fixture::new(&[("public/notes/kiln/index.html", &html("Kiln", body))]);
    site.inject(&["--base-url", "https://example.org/sub/"]);
    site
}

fn read(site: &Fixture, page: &str) -> Value {
    site.call("read_page", json!({"page": page}))
}

#[test]
fn a_page_is_found_by_url_path_title_or_keyword() {
    let site = portfolio_sources("");
    site.run(&["build", "--base-url", "https://example.org/sub/"]).succeeds();
    for name in [
        "https://example.org/sub/about/",
        "https://example.org/sub/about/?from=agent",
        "/sub/about/",
        "/about",
        "about/index.html",
        "About",
        " aBOUT ",
        "Biography",
    ] {
        assert_eq!(read(&site, name)["url"], "https://example.org/sub/about/", "{name}");
    }
}

#[test]
fn a_file_and_a_folder_of_one_name_are_each_read_as_themselves() {
    let site = Fixture::new(&[
        ("public/api.html", &html("File", "<p>One.")),
        ("public/api/index.html", &html("Folder", "<p>Two.")),
    ]);
    site.inject(&[]);
    for name in ["/api.html", "/api", "/api?from=/", "/api.md", "/API"] {
        assert_eq!(read(&site, name)["title"], "File", "{name}");
    }
    for name in ["/api/", "/api/index.html", "/api/#top", "/api/index.md", "/API/"] {
        assert_eq!(read(&site, name)["title"], "Folder", "{name}");
    }
}

#[test]
fn a_plus_sign_in_a_path_may_be_spelt_either_way() {
    let site = Fixture::new(&[("public/c++/index.html", &html("Notes", "<p>Templates."))]);
    site.inject(&["--base-url", "https://example.org/a+b/"]);
    let url = &site.search("templates")["results"][0]["url"];
    assert!(url.as_str().unwrap().ends_with("/c%2B%2B/"), "{url}");
    for name in ["/c++/", "/a%2Bb/c%2b%2b", "https://example.org/a+b/c++/", "/a%2bb/c++/"] {
        assert_eq!(&read(&site, name)["url"], url, "{name}");
    }
}

#[test]
fn an_unsure_name_gets_candidates_and_never_a_guess() {
    let site = portfolio_sources("");
    site.write("content/notes/anvil.md", "---\ntitle: Anvil\n---\nAnother one.");
    site.build();
    assert_mentions(&read(&site, "Anvil"), "error", &["/notes/anvil/", "/projects/anvil/"]);
    assert_mentions(&read(&site, "Crucibel"), "error", &["Crucible"]);
    assert_mentions(&read(&site, "Zeppelin"), "error", &["Zeppelin"]);
    assert!(read(&site, "https://elsewhere.example/about/")["error"].is_string());
}

#[test]
fn a_glossary_reads_only_its_own_pages() {
    let site = portfolio(
        "  - {name: define, kind: read, description: Defines., pages: /projects/**, query: {name: term}}",
    );
    assert_eq!(site.call("define", json!({"term": "anvil"}))["title"], "Anvil");
    let outside = site.call("define", json!({"term": "/about/"}));
    assert!(outside["error"].is_string(), "{outside}");
}

#[test]
fn markdown_keeps_the_structure_of_the_page() {
    let site = site_of(
        "<h2 id=plan>Plan</h2><p>Use <strong>dry</strong> <code>clay</code>, see \
         <a href=../glaze/#mix>glazes</a>.</p><ol><li>Load<ul><li>gently</ul><li>Fire</ol>\
         <pre><code class=language-sh>if a &lt; b; then\n  fire\nfi</code></pre>\
         <table><tr><th>Cone<th>Heat<tr><td>6<td>a|b</table><blockquote><p>Wait.</blockquote>",
    );
    let parts = [
        "## Plan",
        "Use **dry** `clay`",
        "[glazes](https://example.org/sub/notes/glaze/#mix)",
        "1. Load\n   - gently\n2. Fire",
        "```sh\nif a < b; then\n  fire\nfi\n```",
        "| Cone | Heat |\n| --- | --- |\n| 6 | a\\|b |",
        "> Wait.",
    ];
    assert_mentions(&read(&site, "Kiln"), "markdown", &parts);
}

#[test]
fn a_section_is_read_with_its_subsections() {
    let site = site_of(
        "<p>Intro.<h2 id=load>Loading up</h2><p>Shelves.<h3 id=posts>Posts</h3><p>Stilts.\
         <h2 id=fire>Firing</h2><p>Flames.",
    );
    for input in [
        json!({"page": "Kiln", "section": "Loading up"}),
        json!({"page": "Kiln", "section": "load"}),
        json!({"page": "Kiln", "section": "#load"}),
    ] {
        let answer = site.call("read_page", input);
        assert_mentions(&answer, "markdown", &["Shelves.", "Stilts."]);
        assert!(!answer["markdown"].to_string().contains("Flames"), "{answer}");
        assert_eq!(answer["url"], "https://example.org/sub/notes/kiln/#load");
    }
    let missing = site.call("read_page", json!({"page": "Kiln", "section": "Zeppelin"}));
    assert_mentions(&missing, "error", &["Zeppelin", "Firing"]);
}

#[test]
fn the_url_of_a_search_result_can_be_read() {
    let site = site_of("<p>Intro.<h2 id=fire>Firing</h2><p>Flames.");
    let url = &site.search("flames")["results"][0]["url"];
    assert_eq!(url, "https://example.org/sub/notes/kiln/#fire");
    assert_mentions(&read(&site, url.as_str().unwrap()), "markdown", &["Flames."]);
}

#[test]
fn paging_a_long_page_loses_nothing() {
    let words =
        |range: std::ops::Range<usize>| range.map(|n| format!("w{n}🏺\"")).collect::<Vec<_>>();
    let sections: String = (0..150)
        .map(|n| format!("<h2 id=s{n}>Step {n}</h2><p>{}", words(n * 10..n * 10 + 10).join(" ")))
        .collect();
    let unbroken = words(1500..4000).concat();
    let answers = all_answers(
        &site_of(&format!("{sections}<p>{unbroken}")),
        "read_page",
        json!({"page": "Kiln"}),
    );

    assert!(answers.len() > 3 && answers.iter().all(|answer| chars(answer) <= 8000));
    assert!(answers[0]["sections"].to_string().contains("Step 1"), "{}", answers[0]);
    let whole: String = answers.iter().map(|answer| answer["markdown"].as_str().unwrap()).collect();
    let found: Vec<String> = whole
        .split('w')
        .skip(1)
        .map(|rest| format!("w{}", rest.split_inclusive('"').next().unwrap()))
        .collect();
    assert_eq!(found, words(0..4000));
}

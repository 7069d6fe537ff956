//! `items` by selector, from a data file and from front matter, and `default_tools`.

use serde_json::json;

use super::{CARDS, one_page, only, read};
use crate::support::{Fixture, column, html};

const SELECTING: &str = "default_tools: true
webmcp:
  - name: projects
    description: Finds my projects.
    pages: /
    items: &cards
      select: .card
      fields: { title: h3, date: time@datetime, tags: .tag, repo: a.github@href, stars: .stars }
    filters: [tags, date, stars]
    returns: [title, url, date, repo, tags, stars]
    examples:
      - { input: { query: pottery }, expect: /#kiln }
      - { input: { query: harbour }, expect: Tide Clock }
  - { name: by_stars, kind: list, description: Lists my projects., pages: /, items: *cards, sort: -stars }
  - { name: read_project, kind: read, description: Reads a project., pages: /, items: .card }
";

const TALKS: &str = "\
- { name: Sails, video: 'https://example.org/v/1', held: 2023-05-04, abstract: Canvas *rots* in <b>rain</b>., fee: FEEMARK }
- { name: Anchors, held: 2025, abstract: Flukes drag., place: { city: Bremen } }
- { name: DRAFTMARK, draft: true }
- { name: Lamps, video: 'javascript:alert(1)', held: March 2024, abstract: Wicks smoke. }
";

fn talks(from: &str) -> String {
    format!(
        "default_tools: true
webmcp:
  - name: talks
    kind: list
    description: Lists my talks.
    items:
      from: {from}
      fields: {{ title: name, url: video, date: held, text: abstract, city: place.city }}
    filters: [date]
"
    )
}

#[test]
fn selected_fields_are_typed_filters_and_results() {
    let site = one_page(CARDS, SELECTING);
    let titles = |tool, input| column(&site.call(tool, input), "title").join("; ");
    assert_eq!(
        site.call("projects", json!({ "query": "harbour" }))["results"],
        json!([{ "title": "Tide Clock", "url": "/#:~:text=Tide%20Clock", "date": "2022-07-01", "repo": "/notes/tide.html", "tags": ["Go"], "stars": 9 }])
    );
    assert_eq!(titles("projects", json!({ "tags": ["Rust"], "stars_from": 100 })), "Kiln");
    assert_eq!(titles("projects", json!({ "date_to": "2023-01-01" })), "Tide Clock");
    assert_eq!(titles("by_stars", json!({})), "Kiln; Knot, Guide; Tide Clock");
    assert_eq!(site.call("projects", json!({ "query": "boats" }))["total"], 0);
    assert_eq!(site.call("read_project", json!({ "page": "/#kiln" }))["title"], "Kiln");
    assert_eq!(only(&site, "pottery")["title"], "Kiln");
    site.run(&["check", "--built", "public"]).succeeds();
    site.write("toolmatter.yaml", SELECTING.replace("expect: Tide Clock", "expect: /#kiln"));
    site.run(&["check", "--built", "public"]).fails().says("expected /#kiln");
}

#[test]
fn teasers_can_be_declared_but_not_those_of_withheld_pages() {
    let teaser = |name| {
        format!(
            "<div class=card><h3><a href=/p/{name}/>The {name} project</a></h3><p>All about {name} in one line.</p></div>"
        )
    };
    let page = |name| {
        html(&format!("The {name} project"), &format!("<p>All about {name} in one line.</p>"))
    };
    let site = Fixture::new(&[
        ("public/index.html", &html("Home", "<p>Hello.</p>")),
        ("public/p/index.html", &html("All", &["kiln", "secretmark"].map(teaser).concat())),
        ("public/p/kiln/index.html", &page("kiln")),
        ("public/p/secretmark/index.html", &page("secretmark")),
        (
            "toolmatter.yaml",
            "default_tools: true\nwithhold: /p/secretmark/\nwebmcp:\n  - { name: cards, kind: list, description: Lists., pages: /p/, items: .card }",
        ),
    ]);
    site.inject(&[]).never_says("warning");
    assert_eq!(column(&site.call("cards", json!({})), "title"), ["The kiln project"]);
    assert_eq!(only(&site, "kiln")["url"], "/p/kiln/");
    assert_eq!(site.files_mentioning("public/toolmatter", "secretmark"), [""; 0]);
}

#[test]
fn records_give_only_their_named_keys_in_every_syntax() {
    let list: serde_json::Value = serde_yaml::from_str(TALKS).unwrap();
    let toml = toml::to_string(&json!({ "all": { "talks": list } })).unwrap();
    let windows = format!("\u{feff}{}", TALKS.replace('\n', "\r\n"));
    for (file, key, text) in [
        ("t.yml", "", TALKS),
        ("t.yaml", "", &windows),
        ("t.json", "", &list.to_string()),
        ("t.toml", "#all.talks", &toml),
    ] {
        let site = one_page("<div id=app></div>", "");
        site.write(&format!("_data/{file}"), text);
        site.write("toolmatter.yaml", talks(&format!("_data/{file}{key}")));
        site.inject(&[]).says("3 items").never_says("warning");
        let listed = site.call("talks", json!({}));
        assert_eq!(column(&listed, "date"), ["2025", "2024-03", "2023-05-04"], "{file}");
        assert_eq!(column(&listed, "url"), ["/", "/", "https://example.org/v/1"]);
        assert_eq!(site.call("talks", json!({ "date_from": "2024-01-01" }))["total"], 2);
        assert_eq!(only(&site, "bremen")["title"], "Anchors");
        let excerpt = only(&site, "canvas")["excerpt"].to_string();
        assert!(excerpt.contains("Canvas *rots* in <b>rain</b>."), "{excerpt}");
        assert!(read(&site, "Anchors").contains("city: Bremen"));
        for mark in ["FEEMARK", "DRAFTMARK", "alert(1)"] {
            assert_eq!(site.files_mentioning("public", mark), [""; 0]);
        }
    }
}

#[test]
fn build_takes_records_from_front_matter_and_does_not_publish_a_data_file() {
    let own = "---\ntitle: Prizes\nprizes:\n  - { name: Blue Cup, note: NOTEMARK }\nwebmcp:\n  - name: prizes\n    description: Finds prizes.\n    items: { from: '#prizes', fields: { title: name } }\n---\n";
    let site = Fixture::new(&[
        ("content/_index.md", "# Home"),
        ("content/prizes.md", own),
        ("content/talks.yml", TALKS),
        ("toolmatter.yaml", &talks("content/talks.yml")),
    ]);
    site.build();
    assert_eq!(column(&site.call("prizes", json!({ "query": "cup" })), "url"), ["/prizes/"]);
    assert_eq!(site.call("talks", json!({}))["total"], 3);
    for mark in ["FEEMARK", "DRAFTMARK", "NOTEMARK"] {
        assert_eq!(site.files_mentioning("public", mark), [""; 0]);
    }
}

#[test]
fn faults_are_told_with_file_and_line() {
    let outside = Fixture::new(&[("t.yml", TALKS)]);
    let site = one_page(CARDS, "");
    site.write("t.yml", TALKS);
    site.write("broken.json", "[\n{\"name\": }]");
    site.write("unclear.yml", "- name: A\n  draft: ture\n");
    site.write("slashes.yml", "- name: A\n  held: 01/03/2024\n");
    site.write("large.yml", "# x\n".repeat(4 << 20) + "- name: A");
    let absolute = outside.path("t.yml").display().to_string();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&absolute, site.path("link.yml")).unwrap();
    let select =
        |items| format!("webmcp:\n  - name: a\n    description: Finds.\n    items: {items}\n");
    for (config, status, message, place) in [
        (select(".nothing"), 0, "`.nothing` matches nothing", "toolmatter.yaml:4"),
        (
            select("{ select: .card, fields: { x: .no } }"),
            0,
            "`x` matches nothing in 3 items",
            "toolmatter.yaml:4",
        ),
        (
            select("{ select: .card, fields: { x: 'a >' } }"),
            1,
            "cannot use this CSS selector",
            "toolmatter.yaml:4",
        ),
        (select("{ fields: { title: h3 } }"), 1, "either `select` or `from`", "toolmatter.yaml:4"),
        (
            talks("t.yml").replace("abstract", "abstrct"),
            0,
            "did you mean `abstract`",
            "toolmatter.yaml:8",
        ),
        (
            talks("t.yml").replace("title: name", "title: nome"),
            1,
            "no record has the key `nome`",
            "toolmatter.yaml:8",
        ),
        (talks("t.yml#talks"), 1, "has no key `talks`", "toolmatter.yaml:7"),
        (talks("none.yml"), 1, "there is no file none.yml", "toolmatter.yaml:7"),
        (talks("../t.yml"), 1, "outside the project", "toolmatter.yaml:7"),
        (talks(&absolute), 1, "outside the project", "toolmatter.yaml:7"),
        #[cfg(unix)]
        (talks("link.yml"), 1, "outside the project", "toolmatter.yaml:7"),
        (talks("broken.json"), 1, "expected a value", "broken.json:2"),
        (talks("unclear.yml"), 1, "whether `draft` hides", "unclear.yml:2"),
        (talks("slashes.yml"), 0, "it may be 1 March or 3 January", "slashes.yml:2"),
        (talks("large.yml"), 1, "limit of 16 MiB", "large.yml"),
    ] {
        site.write("toolmatter.yaml", config);
        site.run(&["inject", "public"]).exits(status).says(message).says(place);
    }
}

#[test]
fn default_tools_stay_on_request_and_the_summary_offers_them() {
    let own = "webmcp:\n  - { name: search_site, description: My own search. }\n";
    let site = one_page(CARDS, own);
    site.inject(&[]).says("`default_tools: true`").says("1 tool,");
    site.write("toolmatter.yaml", format!("{own}default_tools: false"));
    site.inject(&[]).never_says("default_tools");
    site.write("toolmatter.yaml", format!("{own}default_tools: true"));
    site.inject(&[]).never_says("default_tools").says("3 tools");
    assert!(site.run(&["tools", "public"]).stdout.contains("My own search."));
}

//! `build`: what Markdown becomes.

use crate::build_pages::between;
use crate::support::{Fixture, Run};

pub fn build(markdown: &str) -> (String, Run) {
    let site = Fixture::new(&[("content/a.md", &format!("---\ntitle: A\n---\n{markdown}"))]);
    let run = site.build();
    (site.read("public/a/index.html"), run)
}

#[test]
fn headings_get_distinct_ids_and_a_table_of_contents() {
    let (html, _) = build(
        "## C++ & *you*\n## Use\n### Use\n## Use-1\n## Größe {#my_size}\n## fn a() {}\n#### Deep",
    );
    let ids = ["c--you", "use", "use-1", "use-1-1", "my_size", "fn-a-"];
    assert_eq!(between(&html, "class=\"anchor\" href=\"#", "\"")[..6], ids);
    let contents = between(&html, "<nav class=\"toc\"", "</nav>")[0];
    assert_eq!(between(contents, "href=\"#", "\""), ids);
    assert!(contents.contains(">Größe<") && contents.contains(">fn a() {}<"));
}

#[test]
fn tables_task_lists_and_callouts_need_no_inline_style() {
    let (html, _) =
        build("| a | b |\n|:-:|--:|\n| 1 | 2 |\n\n- [x] fire\n- [ ] glaze\n\n> [!WARNING]\n> Hot");
    assert!(html.contains(r#"<td class="center">1</td><td class="right">2</td>"#));
    assert!(
        html.contains(r#"checked aria-label="Done"> fire"#)
            && html.contains(r#"disabled aria-label="To do"> glaze"#)
    );
    assert!(html.contains(r#"<p class="callout-title">Warning</p>"#));
    assert!(!html.contains("style="));
}

#[test]
fn footnotes_are_numbered_as_cited_and_none_is_lost() {
    let (html, _) = build("[^a]: First.\n\nx[^B] y[^a] z[^b]\n\n[^b]: Second.\n\n[^c]: Uncited.\n");
    assert_eq!(between(&html, "<a href=\"#note:", "\""), ["1", "2", "1"]);
    assert_eq!(between(&html, " id=\"cite:", "\""), ["1", "2", "1:2"]);
    assert_eq!(between(&html, "href=\"#cite:", "\""), ["1", "1:2", "2"]);
    let notes = between(&html, "class=\"footnotes\"", "</section>")[0];
    assert_eq!(between(notes, "<p>", "</p>"), ["Second.", "First.", "Uncited."]);
}

#[test]
fn the_languages_that_developers_post_are_highlighted() {
    let samples = [
        ("rust,ignore", "fn a() {}"),
        ("toml", "a = \"b\""),
        ("ts", "const a = 1"),
        ("yaml", "a: 1"),
        ("python", "def a(): pass"),
        ("sh", "if true; then :; fi"),
        ("go", "func a() {}"),
        ("sql", "select 1"),
        ("Dockerfile", "FROM scratch"),
        ("c#", "class A {}"),
        ("diff", "+a"),
    ];
    let markdown = samples.map(|(name, code)| format!("```{name}\n{code}\n```\n")).concat();
    let (html, _) = build(&format!("{markdown}```\"><x\n<b>\n```"));
    let blocks = between(&html, "<pre", "</pre>");
    for ((name, _), block) in samples.iter().zip(&blocks) {
        assert!(block.contains("<span class=\"hl-"), "{name}");
    }
    assert!(blocks[samples.len()].ends_with("<code class=\"language-x\">&lt;b&gt;\n</code>"));
}

#[test]
fn reading_time_counts_words_with_and_without_spaces() {
    for (text, minutes) in
        [("Hi".to_owned(), 1), ("clay ".repeat(1000), 5), ("図書館".repeat(400), 3)]
    {
        let site = Fixture::new(&[("content/2024-01-01-a.md", &text)]);
        site.build();
        assert!(
            site.read("public/2024-01-01-a/index.html").contains(&format!(">{minutes} min read<"))
        );
    }
}

#[test]
fn template_tags_stay_as_text_with_one_warning() {
    let site = Fixture::new(&[
        ("content/hugo.md", "{{< figure src=\"a\" >}} and {{<kbd>}}"),
        ("content/jekyll.md", "{% include x.html %} [a]({{site.url}}/a) {{ 1 + 1 }}"),
        ("content/code.md", "`{{ a }}` and \\{\\{ b }} and {{ alone\n\n    {% c %}"),
    ]);
    let run = site.build().says("in 2 pages: content/hugo.md, content/jekyll.md");
    assert_eq!(run.stderr.matches("warning:").count(), 1);
    assert!(
        site.read("public/hugo/index.html")
            .contains("<p>{{&lt; figure src=\"a\" &gt;}} and {{&lt;kbd&gt;}}</p>")
    );
    assert!(site.read("public/jekyll/index.html").contains("{{ 1 + 1 }}</p>"));
}

#[test]
fn text_that_looks_like_markup_stays_text_everywhere() {
    let text = r#"</script><img src=x> "a" & {{ b }} ]]> <!--"#;
    let site = Fixture::new(&[
        (
            "toolmatter.yaml",
            &format!("title: '{text}'\nauthor: '{text}'\nbase_url: https://example.org"),
        ),
        (
            "content/blog/a.md",
            &format!(
                "---\ntitle: '{text}'\ndescription: '{text}'\ntags: ['{text}']\nlang: '{text}'\n\
                 facts: {{'{text}': '{text}'}}\naliases: [/b]\ndate: 2024-01-01\n---\nA\u{8}b"
            ),
        ),
    ]);
    site.build();
    for (path, bytes) in site.snapshot("public") {
        let is_markup = path.ends_with(".html") || path.ends_with(".xml");
        assert!(!is_markup || !String::from_utf8_lossy(&bytes).contains("<img"), "{path}");
    }
    let page = site.read("public/blog/a/index.html");
    let data = between(&page, "<script type=\"application/ld+json\">", "</script>")[0];
    assert_eq!(serde_json::from_str::<serde_json::Value>(data).unwrap()["headline"], text);
    assert!(!site.read("public/feed.xml").contains('\u{8}'));
    assert_eq!(site.search("script")["results"][0]["title"], text);
}

#[test]
fn hidden_text_does_not_become_a_pages_summary() {
    let (html, _) = build("<div hidden>\n\nZeppelin\n\n</div>\n\nVisible");
    assert_eq!(html.matches("Zeppelin").count(), 1);
    let (html, _) =
        build("<!-- note -->\n\n![x](https://example.org/x.png)\n\n<kbd>First</kbd> *words*.");
    assert!(html.contains(r#"<meta name="description" content="First words.">"#));
}

#[test]
fn deep_nesting_and_many_equal_headings_are_built() {
    let (html, _) =
        build(&format!("{} deep\n\n{}", ">".repeat(20_000), "## Same\n".repeat(20_000)));
    assert_eq!(html.matches("<blockquote>").count(), 20_000);
    assert!(html.contains("id=\"same-19999\""));
}

#[test]
fn a_page_gives_the_same_html_however_it_was_saved() {
    let clean = "---\ntitle: Größe des Ofens\n---\n# Größe des Ofens\n\n```rust\nfn a() {}\n```\n";
    let variants = [
        clean.to_owned(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace("# Größe des", "# Gro\u{308}ße\u{a0}Des"),
    ];
    let pages = variants.map(|source| {
        let site = Fixture::new(&[("content/a.md", &source)]);
        site.build();
        site.read("public/a/index.html")
    });
    assert_eq!(pages[0].matches("<h1").count(), 1);
    pages.iter().for_each(|page| assert_eq!(page, &pages[0]));
}

#[test]
fn tables_and_images_survive_in_a_long_page() {
    let rows = "| ![a *b*](https://example.org/c.png) |\n".repeat(500);
    let (html, _) = build(&format!("| h |\n|--:|\n{rows}"));
    let cell =
        r#"<td class="right"><img src="https://example.org/c.png" alt="a b" loading="lazy"></td>"#;
    assert_eq!(html.matches(cell).count(), 500);
}

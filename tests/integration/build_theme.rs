//! `build`: a site's own theme files.

use crate::support::Fixture;

#[test]
fn a_file_replaces_its_built_in_namesake_and_no_other() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "base_url: /sub/\nextra: {motto: Fire & clay}"),
        ("content/a.md", "Text"),
        (
            "theme/parts/footer.html",
            "\u{feff}<a href=\"{{ \"/x\" | url }}\">{{ site.extra.motto }}</a>",
        ),
        ("theme/words/en.json", r#"{"skip": "Jump"}"#),
        ("theme/custom.css", "p {}"),
    ]);
    site.build();
    let html = site.read("public/a/index.html");
    for expected in [
        "</main>\n<a href=\"/sub/x\">Fire &amp; clay</a>",
        ">Jump<",
        "/sub/theme/custom.css?v=",
        "/sub/theme/style.css?v=",
    ] {
        assert!(html.contains(expected), "{expected}");
    }
    assert_eq!(site.read("public/theme/custom.css"), "p {}");
}

#[test]
fn a_template_can_extend_the_one_that_it_replaces_or_add_a_layout() {
    let site = Fixture::new(&[
        ("content/a.md", "Text"),
        ("content/b.md", "---\nlayout: talk\nvenue: <Oslo>\n---"),
        (
            "theme/page.html",
            "{% extends \"default/page.html\" %}{% block main %}{{ super() }}<hr id=mine>{% endblock %}",
        ),
        (
            "theme/talk.html",
            "{% extends \"base.html\" %}{% block main %}At {{ page.fields.venue }}{% endblock %}",
        ),
    ]);
    site.build();
    assert!(site.read("public/a/index.html").contains("</article>\n<hr id=mine>"));
    assert!(site.read("public/b/index.html").contains("At &lt;Oslo&gt;"));
}

#[test]
fn a_fault_in_a_template_is_shown_once_at_its_line() {
    for template in ["<p>\n{{ page.titel }}", "<p>\n{% if %}"] {
        let site = Fixture::new(&[
            ("content/a.md", ""),
            ("content/b.md", ""),
            ("theme/page.html", template),
        ]);
        let run = site.run(&["build"]).fails().says("theme/page.html:2");
        assert_eq!(run.stderr.matches("error:").count(), 1);
    }
}

#[test]
fn an_unknown_layout_falls_back_to_the_default() {
    let site = Fixture::new(&[("content/a.md", "---\nlayout: layouts/post.njk\n---\nText")]);
    site.build()
        .says("note: the default layout stands in for `layouts/post.njk`")
        .never_says("warning");
    assert!(site.read("public/a/index.html").contains("<p>Text</p>"));
    site.write("content/a.md", "---\nlayout: card\n---");
    site.build().says("did you mean `cards`?");
}

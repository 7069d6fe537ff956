//! `build`: hidden text, comments and notes in Markdown.

use crate::build_pages::between;
use crate::support::Fixture;

fn site(markdown: &str) -> Fixture {
    Fixture::new(&[("content/a.md", &format!("---\ndate: 2020-01-01\n---\n{markdown}"))])
}

#[test]
fn hidden_text_is_in_no_title_anchor_contents_summary_or_feed() {
    let site = site(
        "<div hidden>\n\n# Secret title\n\nSecret opening[^a]\n\n[^a]: Secret note\n\n</div>\n\n# Kiln\n\nFire <b class=d-none>secret</b> it.\n\n\
         ## Plan <span hidden>secret</span>\n\n## Clay <span style=\"display:none\">secret\n\n## Glaze\n\n## Slip\n",
    );
    site.build();
    assert_eq!(site.files_mentioning("public", "secret"), ["a/index.html"]);
    let page = site.read("public/a/index.html");
    assert!(between(&page, "<title>", "</title>")[0].starts_with("Kiln"), "{page}");
    let contents = between(&page, "<nav class=\"toc\"", "</nav>")[0];
    assert_eq!(between(contents, "href=\"#", "\""), ["plan", "clay", "glaze", "slip"]);
    assert!(!contents.contains("ecret") && !page.contains("id=\"secret"), "{page}");
    assert!(!page.contains("Secret note") && site.read("public/feed.xml").contains("Glaze"));
}

#[test]
fn comments_and_notes_are_in_no_file() {
    let site = site(
        "%%\n# Secret\n\n```\nsecret\n```\n\n100%% secret\n%%\n\n# Kiln <!-- secret --> %%secret%%\n\nOne %%a *secret*%% two<!-- secret -->\n\
         %% secret %%\nthree %%secret\n\nsecret%% four\n\n- a\n\n<!-- secret -->\n\n- b\n\n\
         <div title=\"<!--\">\n<!-- secret\n\nsecret -->\n%%secret%% five\n</div>\n\n<!-- secret without an end",
    );
    site.build();
    assert_eq!(site.files_mentioning("public", "secret"), [""; 0]);
    let page = site.read("public/a/index.html");
    assert!(page.contains("<p>One two\nthree four</p>") && page.contains("five\n</div>"), "{page}");
    assert!(page.contains("<li>a</li>\n</ul>") && page.matches("<!--").count() == 1, "{page}");
}

#[test]
fn percent_signs_in_prose_and_code_lose_no_text() {
    let paragraphs = [
        "Use %%time first and (%%time) again.",
        "I am 100%% sure, or 90%% at least.",
        "Then %%bash once.",
    ];
    let code = "`%%a%% <!-- b -->`\n\n```\n%%c%% <!-- d -->\n```\n\n<script>e('%%f%% <!-- g -->')</script>";
    let site = site(&format!("{}\n\n{code}\n", paragraphs.join("\n\n")));
    site.build();
    let page = site.read("public/a/index.html");
    for kept in paragraphs.into_iter().chain(["%%a%% &lt;!-- b", "%%c%% &lt;!-- d", "%%f%% <!-- g"])
    {
        assert!(page.contains(kept), "{kept} is not in {page}");
    }
}

#[test]
fn a_message_names_the_line_as_written() {
    let site = site("%%\none\n\ntwo\n%%\n<!-- three\nfour -->\n\n%%five%% [gone](gone.md)\n");
    site.run(&["build"]).says("a.md:12:10");
}

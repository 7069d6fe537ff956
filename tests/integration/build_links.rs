//! `build`: links, redirects, the feed and the sitemap, with and without a base URL.

use crate::build_pages::{between, post};
use crate::support::Fixture;

fn linking(markdown: &str) -> Fixture {
    Fixture::new(&[
        ("toolmatter.yaml", "base_url: https://example.org/sub/"),
        ("content/blog/a.md", &format!("---\ntitle: A\n---\n{markdown}")),
        ("content/blog/beside.png", ""),
        ("content/blog/my post.md", "## Größe"),
        ("content/work/kiln/index.md", "---\nslug: oven\n---\n## Firing\n![](plan.svg)"),
        ("content/work/kiln/plan.svg", "<svg/>"),
        ("content/secret.md", "---\ndraft: true\n---"),
        ("static/cv.pdf", ""),
    ])
}

fn own_text(site: &Fixture) -> String {
    between(&site.read("public/blog/a/index.html"), "class=\"prose\">", "class=\"outro\"")[0]
        .to_owned()
}

#[test]
fn links_to_sources_and_addresses_get_the_base_path() {
    let links = [
        ("../work/kiln/index.md#firing", "/sub/work/oven/#firing"),
        ("/work/kiln/index.md", "/sub/work/oven/"),
        ("@/work/kiln/index.md", "/sub/work/oven/"),
        ("my%20post.md#größe", "/sub/blog/my%20post/#gr%C3%B6%C3%9Fe"),
        ("<my post.md>", "/sub/blog/my%20post/"),
        ("../work/kiln/plan.svg", "/sub/work/oven/plan.svg"),
        ("beside.png", "/sub/blog/beside.png"),
        ("../../work/oven/", "/sub/work/oven/"),
        ("/work/oven?q=1", "/sub/work/oven/?q=1"),
        ("/sub/cv.pdf", "/sub/cv.pdf"),
        ("/", "/sub/"),
        ("/llms.txt", "/sub/llms.txt"),
        ("//example.com/a.md", "//example.com/a.md"),
        ("mailto:a@example.org", "mailto:a@example.org"),
    ];
    let site = linking(&links.map(|(written, _)| format!("[x]({written})\n")).concat());
    site.build().never_says("warning");
    assert_eq!(between(&own_text(&site), "href=\"", "\""), links.map(|(_, url)| url));
    assert!(site.exists("public/work/oven/plan.svg") && !site.exists("public/work/kiln"));
}

#[test]
fn links_in_raw_html_get_it_too() {
    let site = linking(
        "<p>\n<img\n src='/cv.pdf' srcset='beside.png 2x'></p>\n\nA <a href=\"/?a&amp;b\">b</a> `/c`\n\n<form action=/api></form>",
    );
    site.build().never_says("warning");
    let html = own_text(&site);
    assert!(html.contains(r#"<form action="/sub/api">"#));
    assert!(html.contains(r#"src="/sub/cv.pdf" srcset="/sub/blog/beside.png 2x""#), "{html}");
    assert!(html.contains(r#"<a href="/sub/?a&amp;b">b</a> <code>/c</code>"#));
}

#[test]
fn a_broken_link_is_a_warning_with_its_line() {
    linking("[a](gone.md)\n[b](../secret.md)\n[c](/secret/)\n[d](/work/oven/#glazing)")
        .build()
        .says("`gone.md` leads nowhere\n --> content/blog/a.md:4:1")
        .says("`../secret.md` leads to a draft")
        .says("`/secret/` leads to a draft")
        .says("`/work/oven/#glazing` names an anchor that its page lacks");
}

#[test]
fn many_broken_links_are_listed_briefly() {
    let site = linking(&(0..25).map(|number| format!("[a]({number}.md)\n")).collect::<String>());
    site.build().says("5 more broken links").says("content/blog/a.md: 20.md, 21.md");
}

#[test]
fn an_alias_redirects_unless_it_is_taken_or_has_a_wildcard() {
    let site = Fixture::new(&[
        ("content/a.md", "---\naliases: [/old/, old.html, /B/, /posts/*, /a/]\n---\nZeppelin"),
        ("content/b.md", "The real page"),
    ]);
    let run = site.run(&["build", "--base-url", "/sub/"]).succeeds();
    run.says("the alias `/B/` is taken").says("`/posts/*` has a wildcard").says("2 warnings");
    for stub in ["public/old/index.html", "public/old.html"] {
        assert!(site.read(stub).contains(r#"content="0; url=/sub/a/""#));
    }
    assert!(site.read("public/b/index.html").contains("The real page"));
}

fn blog(configuration: &str) -> Fixture {
    let site = Fixture::new(&[
        ("toolmatter.yaml", configuration),
        ("content/old.md", &post("Old", "2024-01-01", "updated: 2024-06-01")),
        ("content/new.md", &post("New", "2024-02-01", "image: /card.png")),
        ("content/hidden.md", &post("Hidden", "2024-03-01", "noindex: true")),
        ("content/about.md", "# About"),
        ("static/card.png", ""),
    ]);
    site.build().never_says("warning");
    site
}

#[test]
fn with_a_base_url_crawlers_and_feed_readers_get_absolute_addresses() {
    let site = blog("base_url: https://example.org/sub");
    let absolute = |paths: &[&str]| {
        paths.iter().map(|it| format!("https://example.org/sub/{it}")).collect::<Vec<_>>()
    };
    let (feed, sitemap) = (site.read("public/feed.xml"), site.read("public/sitemap.xml"));
    assert_eq!(between(&feed, "<id>", "<"), absolute(&["", "new/", "old/"]));
    assert_eq!(between(&feed, "<updated>", "T"), ["2024-06-01", "2024-02-01", "2024-06-01"]);
    assert_eq!(between(&sitemap, "<loc>", "<"), absolute(&["", "about/", "new/", "old/"]));
    assert!(
        site.read("public/robots.txt").contains("Sitemap: https://example.org/sub/sitemap.xml")
    );
    let page = site.read("public/new/index.html");
    assert_eq!(between(&page, "\"canonical\" href=\"", "\""), absolute(&["new/"]));
    assert_eq!(between(&page, "\"og:image\" content=\"", "\""), absolute(&["card.png"]));
    assert!(!between(&page, "<body>", "</body>")[0].contains("example.org"));
    assert!(!site.read("public/404.html").contains("canonical"));
}

#[test]
fn without_a_base_url_no_host_is_invented() {
    let site = blog("title: Pots");
    let feed = site.read("public/feed.xml");
    assert_eq!(between(&feed, "<link href=\"", "\""), ["/", "/new/", "/old/"]);
    assert!(between(&feed, "<id>", "<").iter().all(|id| id.starts_with("urn:")));
    assert!(
        !site.exists("public/sitemap.xml") && !site.read("public/robots.txt").contains("Sitemap")
    );
    assert!(!site.read("public/new/index.html").contains("canonical"));
}

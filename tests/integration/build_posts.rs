//! `build`: posts as people write them in other tools.

use atom_syndication::Feed;

use crate::build_markdown::build;
use crate::build_pages::{between, listed};
use crate::support::Fixture;

/// The header of a JPEG of 400 by 300 pixels, with an Exif `orientation`.
fn photo(orientation: u8) -> Vec<u8> {
    let exif = b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    [exif, &[orientation][..], b"\0\0\0\0\0\0\xff\xc0\0\x0b\x08\x01\x2c\x01\x90\x01\x01\x11\0"]
        .concat()
}

#[test]
fn callouts_take_titles_and_other_tools_kinds() {
    let (html, _) = build(
        "> [!TIP] Fire *slowly*\n> Text\n\n> [!INFO]\n> - a\n\n> [!danger]- \n> > [!note]\n\n> [!x](/)",
    );
    assert_eq!(between(&html, "class=\"callout ", "\""), ["tip", "note", "caution", "note"]);
    let titles = between(&html, "callout-title\">", "</p>");
    assert_eq!(titles, ["Fire <em>slowly</em>", "Info", "Danger", "Note"]);
    assert!(html.contains("<p>Text</p>") && html.contains("<li>a</li>"));
}

#[test]
fn a_bare_address_is_a_link_without_the_signs_around_it() {
    let (html, _) = build(
        "See https://a.example/_x_/b_(c)?d=1&copy=2.[^1] (**http://b.example**), `https://no.example`\n\
         [https://no.example](https://c.example) <a href=\"https://d.example\">https://no.example</a>",
    );
    let links = between(between(&html, "class=\"prose\"", "</div>")[0], "href=\"", "\"");
    let first = "https://a.example/_x_/b_(c)?d=1&amp;copy=2";
    assert_eq!(links, [first, "http://b.example", "https://c.example", "https://d.example"]);
}

#[test]
fn pictures_have_their_size_and_may_have_spaces_in_their_names() {
    let text = "![x](Screen Shot (1).jpg \"T\") ![y](up.jpg) <img src=\"plan.svg\"> a[i](x, y)";
    let svg = "<?xml version=\"1.0\"?><svg width=\"100%\" viewBox=\"0 0 64 32.2\"/>";
    let page = format!("---\nimage: up.jpg\n---\n{text}");
    let site = Fixture::new(&[("content/a.md", &page), ("content/plan.svg", svg)]);
    site.write("content/Screen Shot (1).jpg", photo(1));
    site.write("content/up.jpg", photo(6));
    site.build().never_says("warning");
    let html = site.read("public/a/index.html");
    let expected = [
        r#"class="cover" src="/up.jpg" alt="" width="300" height="400""#,
        r#"src="/Screen%20Shot%20%281%29.jpg" alt="x" title="T" width="400" height="300" loading="lazy""#,
        r#"src="/up.jpg" alt="y" width="300" height="400" loading="lazy""#,
        r#"src="/plan.svg" width="64" height="32" loading="lazy""#,
    ];
    assert_eq!(between(&html, "<img ", ">"), expected);
    assert!(html.contains("a[i](x, y)"));
}

#[test]
fn links_work_in_the_footer_in_facts_and_in_styles_on_a_sub_path() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "base_url: /sub/\nfooter: '<b> *a* [Imprint](/a/)'"),
        (
            "content/a.md",
            "---\nfacts: {Code: ['[Plan](/p.svg)', 'https://example.org/a']}\n---\n\
             <object data=\"/p.svg\"></object>\n\n<p style=\"background: url('/p.svg')\">x</p>\n\n\
             <style>a > b { mask: url( /p.svg ), url(#m) }</style>",
        ),
        ("static/p.svg", "<svg/>"),
        ("theme/custom.css", "a { mask: url(\"/p.svg\"), url(/sub/p.svg), url(own.svg) }"),
    ]);
    site.build().never_says("warning");
    let html = site.read("public/a/index.html");
    for expected in [
        "&lt;b&gt; *a* <a href=\"/sub/a/\">Imprint</a>",
        "<a href=\"/sub/p.svg\">Plan</a>, <a href=\"https://example.org/a\">example.org/a</a>",
        "data=\"/sub/p.svg\"",
        "url('/sub/p.svg')",
        "a > b { mask: url( /sub/p.svg ), url(#m) }",
    ] {
        assert!(html.contains(expected), "{expected} is not in {html}");
    }
    let sheet = "a { mask: url(\"/sub/p.svg\"), url(/sub/p.svg), url(own.svg) }";
    assert_eq!(site.read("public/theme/custom.css"), sheet);
}

#[test]
fn the_teaser_is_the_first_prose() {
    for opening in [
        "![x](https://example.org/x.png)\n*The kiln at dawn.*",
        "![x](https://example.org/x.png)\n\nPhoto: A. Potter",
        "<figure><img src=\"https://example.org/x.png\"><figcaption>Dawn</figcaption></figure>",
        "> [!NOTE] Old\n> This is out of date.",
        "<div class=\"aside\">\n\nAn aside.\n\n</div>",
        "$$x^2$$",
    ] {
        let (html, _) = build(&format!("{opening}\n\nWe <a href=\"/\">fired</a> it.\n\nLater."));
        assert_eq!(
            between(&html, "name=\"description\" content=\"", "\""),
            ["We fired it."],
            "{opening}"
        );
    }
}

#[test]
fn a_page_has_one_h1_and_a_box_around_each_table() {
    let (html, _) = build("# Other\n## Part\n\n<table>\n\n<tr><td>a</table>\n\n| b |\n|---|");
    assert_eq!(html.matches("<h1").count(), 1);
    assert!(html.contains("<h2 id=\"other\">") && html.contains("<h3 id=\"part\">"));
    assert_eq!(html.matches("<div class=\"table\"").count(), 2);
    assert_eq!(html.matches("</table></div>").count(), 2);
}

#[test]
fn posts_of_one_day_go_by_their_time_in_lists_and_in_a_valid_feed() {
    let post = |title, date| format!("---\ntitle: {title}\ndate: {date}\ntags: [x]\n---\n$a<b$ &");
    let site = Fixture::new(&[
        ("toolmatter.yaml", "base_url: https://example.org/\ntitle: Kiln"),
        ("content/blog/a.md", &post("A & b", "2024-03-04")),
        ("content/blog/b.md", &post("B", "2024-03-04T09:30:00+02:00")),
        ("content/blog/c.md", &post("C", "4 March 2024 6:05 pm")),
        ("content/blog/d.md", "+++\ntitle = 'D'\ndate = 2024-03-04 20:00:01\ntags = ['x']\n+++"),
    ]);
    site.build();
    for listing in ["public/blog/index.html", "public/tags/x/index.html"] {
        assert_eq!(listed(&site, listing), ["/blog/d/", "/blog/c/", "/blog/b/", "/blog/a/"]);
    }
    let feed: Feed = site.read("public/feed.xml").parse().unwrap();
    let times =
        Vec::from_iter(feed.entries.iter().map(|it| it.published.unwrap().time().to_string()));
    assert_eq!(times, ["20:00:01", "18:05:00", "07:30:00", "00:00:00"]);
    assert_eq!((feed.updated, &*feed.id), (feed.entries[0].updated, "https://example.org/"));
    assert_eq!(feed.authors[0].name, "Kiln");
    let oldest = &feed.entries[3];
    assert_eq!((&*oldest.title.value, &*oldest.id), ("A & b", "https://example.org/blog/a/"));
    assert!(oldest.content.as_ref().unwrap().value().unwrap().contains("</math> &amp;"));
}

#[test]
fn a_relative_alias_starts_in_the_folder_around_the_page() {
    let site = Fixture::new(&[("content/a/b/c.md", "---\naliases: [../old, near, /top]\n---")]);
    site.build();
    for alias in ["a/old", "a/b/near", "top"] {
        assert!(site.read(&format!("public/{alias}/index.html")).contains("url=/a/b/c/"));
    }
}

#[test]
fn jekyll_is_turned_off_also_where_the_owner_has_done_so() {
    for own in [
        &[][..],
        &[("public/.nojekyll", "")],
        &[("public/.nojekyll", "\n")],
        &[("static/.nojekyll", "")],
    ] {
        let site = Fixture::new(&[own, &[("content/a.md", "# A")]].concat());
        site.build();
        site.inject(&[]);
        assert!(site.exists("public/.nojekyll"));
    }
}

//! `build`: where pages go, and what lists them.

use crate::support::Fixture;

pub fn post(title: &str, date: &str, more: &str) -> String {
    format!("---\ntitle: {title}\ndate: {date}\n{more}\n---\nText of {title}.\n")
}

/// The texts of `html` that lie between each `before` and the next `after`.
pub fn between<'a>(html: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    html.split(before).skip(1).map(|rest| rest.split(after).next().unwrap()).collect()
}

/// The addresses that a listing shows.
pub fn listed(site: &Fixture, file: &str) -> Vec<String> {
    let html = site.read(file);
    between(&html, "<h2><a href=\"", "\"").into_iter().map(Into::into).collect()
}

#[test]
fn sources_become_folders_unless_they_choose_an_address() {
    let site = Fixture::new(&[
        ("content/index.md", "# Home"),
        ("content/a/b.md", "# B"),
        ("content/a/c/index.markdown", "# C"),
        ("content/a/d.md", "---\nslug: 007\n---\n# D"),
        ("content/a/e.md", "---\npermalink: /old/e.html\n---\n# E"),
        ("content/a/c# tips.md", "# Tips"),
        ("content/a/cafe\u{301}.md", "# Café"),
    ]);
    site.build().never_says("warning").says("Built 7 pages into public");
    let expected = ["/a/b/", "/a/c/", "/a/caf%C3%A9/", "/a/007/", "/old/e.html", "/a/c%23%20tips/"];
    assert_eq!(listed(&site, "public/a/index.html"), expected);
    for file in ["a/b/", "a/c/", "a/007/", "a/c# tips/", "a/café/"] {
        assert!(site.exists(&format!("public/{file}index.html")), "{file}");
    }
    assert!(site.read("public/old/e.html").contains(">E</h1>"));
}

#[test]
fn the_title_falls_back_to_the_first_heading_and_then_the_file_name() {
    let site = Fixture::new(&[
        ("content/heading.md", "--- \n---\n# Salt *and* `iron`\n\nText"),
        ("content/empty.md", ""),
        ("content/fences.md", "---\n---"),
        ("content/kiln/index.md", "Only text"),
    ]);
    site.build();
    let titles = |page: &str| {
        let html = site.read(&format!("public/{page}/index.html"));
        between(&html, "<h1", "</h1>")
            .iter()
            .map(|it| it.split_once('>').unwrap().1.to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(titles("heading"), ["Salt and iron"]);
    for name in ["empty", "fences", "kiln"] {
        assert_eq!(titles(name), [name]);
    }
}

#[test]
fn a_section_lists_every_page_once_and_links_neighbours() {
    let site = Fixture::new(&[("content/blog/_index.md", "---\npaginate: 2\n---\nMy preface")]);
    for day in 1..=5 {
        site.write(
            &format!("content/blog/2024/p{day}.md"),
            post("Post", &format!("2024-01-0{day}"), ""),
        );
    }
    site.build();
    let shown =
        ["", "page/2/", "page/3/"].map(|it| listed(&site, &format!("public/blog/{it}index.html")));
    let expected: Vec<_> = (1..=5).rev().map(|day| format!("/blog/2024/p{day}/")).collect();
    assert_eq!(shown.concat(), expected);
    let second = site.read("public/blog/page/2/index.html");
    assert!(
        second.contains(r#"rel="prev" href="/blog/""#)
            && second.contains(r#"rel="next" href="/blog/page/3/""#)
    );
    assert!(!second.contains("<p>My preface"));
    let middle = site.read("public/blog/2024/p3/index.html");
    assert!(middle.contains(r#"rel="prev" href="/blog/2024/p2/""#));
    assert!(middle.contains(r#"rel="next" href="/blog/2024/p4/""#));
}

#[test]
fn a_page_at_a_listings_second_page_stays_and_the_listing_loses_nothing() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "paginate: 1"),
        ("content/book/a.md", ""),
        ("content/book/page/2.md", "Mine"),
    ]);
    site.build();
    assert!(site.read("public/book/page/2/index.html").contains("Mine"));
    assert_eq!(listed(&site, "public/book/index.html").len(), 2);
}

#[test]
fn a_glossary_is_alphabetical_whatever_the_case_or_accent() {
    let site = Fixture::new(&[("content/terms/_index.md", "---\nlayout: glossary\n---")]);
    for (file, title) in ["Zinc", "ash", "Éclat", "Bisque", "engobe", "3D"].iter().enumerate() {
        site.write(&format!("content/terms/{file}.md"), format!("# {title}"));
    }
    site.build();
    let html = site.read("public/terms/index.html");
    assert_eq!(between(&html, "<h2 id=\"letter.", "\""), ["#", "A", "B", "E", "Z"]);
    assert_eq!(between(&html, "<dt><a href=\"/terms/", "/"), ["5", "1", "3", "2", "4", "0"]);
}

#[test]
fn tags_differ_by_their_signs_but_not_by_letter_case() {
    let site = Fixture::new(&[
        ("content/a.md", &post("A", "2024-01-02", "tags: [Rust, C, 'C#']")),
        ("content/b.md", &post("B", "2024-01-01", "tags: [rust, C++]")),
    ]);
    site.build();
    let index = site.read("public/tags/index.html");
    assert_eq!(
        between(&index, "<li><a href=\"/tags/", "/"),
        ["c", "c-sharp", "c-plus-plus", "rust"]
    );
    assert_eq!(listed(&site, "public/tags/rust/index.html"), ["/a/", "/b/"]);
    assert_eq!(listed(&site, "public/tags/c-plus-plus/index.html"), ["/b/"]);
}

#[test]
fn any_tag_gets_a_page_of_its_own_inside_the_tags_folder() {
    let long = "図".repeat(200);
    let tags = format!("tags: ['../..', 'a b', a-b, a/b, 🔥, 🎉, {long}a, {long}b]");
    let site = Fixture::new(&[("content/a.md", &post("A", "2024-01-02", &tags))]);
    site.build();
    assert_eq!(site.snapshot("public/tags").len(), 8 + 1);
}

#[test]
fn the_owners_page_for_a_tag_lists_its_pages() {
    let site = Fixture::new(&[
        ("content/tags/clay.md", "# About clay\n\nIt is mud."),
        ("content/a.md", &post("A", "2024-01-02", "tags: Clay")),
    ]);
    site.build();
    assert!(site.read("public/tags/clay/index.html").contains("It is mud."));
    assert_eq!(listed(&site, "public/tags/clay/index.html"), ["/a/"]);
}

#[test]
fn a_paragraph_that_listings_repeat_is_one_result() {
    let site = Fixture::new(&[("toolmatter.yaml", "paginate: 1"), ("content/blog/_index.md", "")]);
    site.write("content/blog/kiln.md", "---\ndate: 2024-01-01\ntags: clay\n---\nA zeppelin flew.");
    site.write("content/blog/glaze.md", post("Glaze", "2024-01-02", "tags: clay"));
    site.build();
    assert!(site.read("public/tags/clay/page/2/index.html").contains("zeppelin"));
    assert_eq!(crate::support::column(&site.search("zeppelin"), "url"), ["/blog/kiln/"]);
    assert_eq!(site.search("feed")["total"], 0);
}

#[test]
fn pages_speak_their_language_and_link_to_their_translations() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "base_url: https://example.org\nlanguages: {de: {title: Töpferei}}"),
        ("content/kiln.md", &post("Kiln", "2025-03-04", "translation_key: kiln")),
        ("content/about.md", "# About"),
        ("content/de/_index.md", "---\nlang: de\nlayout: home\n---"),
        ("content/de/about.md", "---\nlang: de\n---\n# Über"),
        ("content/de/ofen.md", &post("Ofen", "2025-03-04", "lang: de\ntranslation_key: kiln")),
        ("content/forno.md", &post("Forno", "2025-03-04", "lang: IT_ch")),
        ("content/tannur.md", &post("تنور", "2025-03-04", "lang: ar")),
    ]);
    site.build();
    for (page, expected) in [
        ("kiln", r#"<html lang="en">"#),
        ("kiln", ">4 March 2025<"),
        ("kiln", r#"hreflang="de" href="https://example.org/de/ofen/""#),
        ("about", r#"<a href="/de/about/" lang="de" hreflang="de">Deutsch</a>"#),
        ("de/ofen", ">4. März 2025<"),
        ("de/ofen", r#"<a class="brand" href="/de/">Töpferei</a>"#),
        ("de/ofen", r#"<a href="/de/about/">Über</a>"#),
        ("forno", ">4 marzo 2025<"),
        ("forno", r#"<a href="/de/" lang="de""#),
        ("tannur", r#"<html lang="ar" dir="rtl">"#),
        ("tannur", ">2025-03-04<"),
    ] {
        assert!(
            site.read(&format!("public/{page}/index.html")).contains(expected),
            "{page}: {expected}"
        );
    }
}

#[test]
fn static_files_are_copied_and_take_the_place_of_generated_ones() {
    let site = Fixture::new(&[
        ("content/a.md", "# A"),
        ("static/robots.txt", "mine"),
        ("static/feed.xml", "mine"),
        ("static/llms.txt", "mine"),
        ("static/a/index.md", "mine"),
        ("static/.well-known/security.txt", "mine"),
        ("static/404.html", &crate::support::html("Lost", "")),
        ("static/cv.html", &crate::support::html("CV", "<p>Zeppelin pilot")),
    ]);
    site.build().never_says("warning");
    for file in ["robots.txt", "feed.xml", "llms.txt", "a/index.md", ".well-known/security.txt"] {
        assert_eq!(site.read(&format!("public/{file}")), "mine");
    }
    assert!(site.read("public/404.html").contains("Lost"));
    assert_eq!(crate::support::column(&site.search("zeppelin"), "url"), ["/cv.html"]);
}

#[test]
fn the_same_site_gives_the_same_bytes_anywhere() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/example-site");
    let [first, second] = [("UTC", "1"), ("Pacific/Kiritimati", "7")].map(|(zone, threads)| {
        let site = Fixture::new(&[]);
        site.snapshot(example).iter().rev().for_each(|(path, bytes)| site.write(path, bytes));
        let mut command = site.command(&["build", "--out", "built"]);
        crate::support::Run::of(command.env("TZ", zone).env("RAYON_NUM_THREADS", threads))
            .succeeds();
        site.snapshot("built")
    });
    assert!(first.len() > 50 && first == second);
}

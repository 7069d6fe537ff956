//! `build`: a reader of a second language stays in it.

use crate::build_pages::{between, listed};
use crate::support::Fixture;

fn site(more: &[(&str, &str)]) -> Fixture {
    let post = "---\ndate: 2024-01-01\ntags: [Rust]\n---\nText";
    let files = [
        ("content/_index.md", "# Home"),
        ("content/blog/a.md", post),
        ("content/de/blog/b.md", post),
    ];
    let site = Fixture::new(&[&files, more].concat());
    site.build().never_says("warning");
    site
}

#[test]
fn each_language_has_its_own_home_listings_tags_and_page_for_missing_addresses() {
    for german in [
        ("content/de/_index.md", "---\nlang: de\ntitle: Start\n---"),
        ("toolmatter.yaml", "languages: {de: {title: Ofen}}"),
    ] {
        let site = site(&[german]);
        let post = site.read("public/de/blog/b/index.html");
        assert_eq!(between(&post, "class=\"brand\" href=\"", "\""), ["/de/"]);
        assert!(post.contains("href=\"/de/tags/rust/\"") && !post.contains("href=\"/tags/"));
        for listing in ["de/blog", "de/tags/rust"] {
            assert_eq!(listed(&site, &format!("public/{listing}/index.html")), ["/de/blog/b/"]);
        }
        assert_eq!(listed(&site, "public/tags/rust/index.html"), ["/blog/a/"]);
        for page in ["index.html", "blog/index.html", "tags/index.html", "404.html"] {
            assert!(
                site.read(&format!("public/de/{page}")).contains("<html lang=\"de\""),
                "{page}"
            );
        }
    }
}

#[test]
fn a_languages_own_404_page_is_in_no_menu_and_no_answer() {
    let site = site(&[
        ("content/de/_index.md", "---\nlang: de\n---"),
        ("content/de/404.md", "# Verlaufen\n\nHier ist nichts."),
    ]);
    assert_eq!(site.files_mentioning("public", "Verlaufen"), ["de/404.html"]);
}

#[test]
fn a_folders_name_alone_makes_no_language() {
    assert!(site(&[]).read("public/de/blog/b/index.html").contains("<html lang=\"en\""));
}

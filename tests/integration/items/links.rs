//! Documents, addresses and profiles.

use super::{one_page, only, read};
use crate::support::{Fixture, html};

const FRAME: &str = r#"<nav><a href="/files/ada-resume.pdf">Résumé</a> <a href="/gone.pdf">Gone</a>
<a href="https://github.com/ada-example" aria-label="GitHub"><svg></svg></a></nav>
<footer><a href="mailto:ada@example.org?subject=Hi"><i class="fa fa-envelope"></i></a> <a href="tel:+495550100">Call</a>
<a href="https://twitter.com/intent/tweet?url=https://example.org/">Twitter</a>
<p>Made with <a href="https://github.com/someone/theme">Plainish</a>.</p>
<a hidden href="mailto:secret@example.org">Private</a></footer>"#;

fn site(config: &str) -> Fixture {
    let page = |title, body| html(title, body).replace("</main>", &format!("</main>{FRAME}"));
    let site = Fixture::new(&[
        (
            "public/index.html",
            &page(
                "Ada",
                "<p>I studied with <a href=https://github.com/bo>Professor Sample</a>.</p>",
            ),
        ),
        (
            "public/notes/a/index.html",
            &page(
                "Notes",
                "<p>See <a href=../../files/deck%20one.pdf>the slides</a> and <a href=/members/fees.pdf>fees</a>.</p>",
            ),
        ),
        ("public/files/ada-resume.pdf", ""),
        ("public/files/deck one.pdf", ""),
        ("public/files/unlinked.pdf", ""),
        ("public/members/fees.pdf", ""),
        ("toolmatter.yaml", config),
    ]);
    site.inject(&[]);
    site
}

#[test]
fn each_link_is_one_result_found_by_label_kind_host_and_file_name() {
    let site = site("");
    for (query, url) in [
        ("Does she have a CV?", "/files/ada-resume.pdf"),
        ("resume", "/files/ada-resume.pdf"),
        ("deck", "/files/deck%20one.pdf"),
        ("email", "mailto:ada@example.org"),
        ("telephone", "tel:+495550100"),
        ("github", "https://github.com/ada-example"),
    ] {
        assert_eq!(only(&site, query)["url"], url, "{query}");
    }
    assert_eq!(site.search("PDF")["total"], 3);
    assert!(read(&site, "/files/deck%20one.pdf").contains("](/files/deck%20one.pdf)"));
    assert!(read(&site, "mailto:ada@example.org").contains("ada@example.org"));
}

#[test]
fn credits_sharing_and_what_is_hidden_missing_or_withheld_are_no_results() {
    let site = site("withhold: [/members/**]");
    for query in ["plainish", "twitter", "private", "gone", "unlinked"] {
        assert_eq!(site.search(query)["total"], 0, "{query}");
    }
    assert_eq!(site.search("PDF")["total"], 2);
    assert_eq!(only(&site, "professor")["url"], "/");
    assert_eq!(site.files_mentioning("public/toolmatter", "secret@"), [""; 0]);
}

#[test]
fn a_document_has_its_address_below_the_base_path() {
    let page = html(
        "Ada",
        "<p>My <a href=/me/cv.pdf>CV</a> and <a href=https://example.org/me/talk.pdf>talk</a>.</p>",
    );
    let site = Fixture::new(&[
        ("public/index.html", &page),
        ("public/cv.pdf", ""),
        ("public/talk.pdf", ""),
    ]);
    site.inject(&["--base-url", "https://example.org/me/"]);
    let urls = crate::support::column(&site.search("pdf"), "url").join(" ");
    assert!(
        urls.contains("https://example.org/me/cv.pdf")
            && urls.contains("https://example.org/me/talk.pdf"),
        "{urls}"
    );
}

#[test]
fn a_cv_is_found_as_a_page_on_another_host_and_in_our_own_theme() {
    let outside =
        html("Ada", "<p>Here is <a href=https://files.example.org/d/1/view>my resume</a>.</p>");
    let site = Fixture::new(&[
        ("public/index.html", &outside),
        ("public/r.html", &html("Résumé", "<p>Sailor.</p>")),
    ]);
    site.inject(&[]);
    assert_eq!(site.search("CV")["total"], 2);

    let links = "links: [{ title: Download my CV, url: /a.pdf }]";
    let site = Fixture::new(&[
        ("content/_index.md", "# Ada"),
        ("static/a.pdf", ""),
        ("toolmatter.yaml", links),
    ]);
    site.build();
    assert_eq!(only(&site, "resume")["title"], "Download my CV");
}

#[test]
fn a_telephone_number_is_found_in_the_pages_language() {
    let page = html("Ada", "<a href=tel:+495550100>555 0100</a>").replace("\"en\"", "de");
    let site = Fixture::new(&[("public/index.html", &page)]);
    site.inject(&[]);
    assert_eq!(only(&site, "Telefonnummer")["url"], "tel:+495550100");
}

#[test]
fn a_number_in_plain_text_is_a_telephone_number_unless_it_is_a_faxs() {
    let site = one_page(
        "<h2>Reach me</h2><p><b>Fax:</b> +1 555 010 0199</p><p>+1 (555) 010-0123</p><p>+1 200</p>\
         <p><i class=fa-fax></i> +1 555 010 0198</p><p hidden>+1 555 010 0197</p>",
        "",
    );
    assert_eq!(only(&site, "phone")["url"], "tel:+15550100123");
}

#[test]
fn the_owners_icons_are_profiles_and_links_to_others_are_not() {
    let card = |name| {
        format!(
            "<a href=https://example.org/><div class=card><h3>{name}</h3><p>May 2020</p>\
             <div><a href=https://gitlab.com/{name}>GitLab</a></div></div></a>"
        )
    };
    let body = format!(
        "<ul aria-hidden=true><li><a href=https://twitter.com/ada><i class=icon></i></a>\
         <li><a href=https://twitter.com/menu>Twitter</a>\
         <li hidden><a href=https://twitter.com/old><i class=icon></i></a></ul>\
         <p class=private aria-hidden=true><a href=https://twitter.com/own><i class=icon></i></a></p>\
         <p><a href=https://github.com/adaexample>Ada Example</a>, \
         <a href=https://twitter.com/bosample>Bo Sample</a></p>{}",
        ["Kiln", "Loom"].map(card).concat()
    );
    let site = one_page(&body, "ignore_selectors: [.private]");
    let found = site.search("profile");
    let mut urls = crate::support::column(&found, "url");
    urls.sort();
    assert_eq!(urls, ["https://github.com/adaexample", "https://twitter.com/ada"]);
}

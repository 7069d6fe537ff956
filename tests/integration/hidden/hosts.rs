//! The host's files, `robots.txt` and the sitemap.

use super::{NONE, SECRET, found, site};
use crate::support::{Fixture, html};

const PAGES: [&str; 3] = ["members/index.html", "members/rates.html", "open/index.html"];

#[test]
fn a_rule_on_a_path_withholds_its_pages() {
    for (file, text) in [
        ("public/_headers", "/members/*\n  Basic-Auth: ada:secret"),
        ("public/_headers", "\u{feff}/members/*\r\n  X-Robots-Tag: googlebot: noindex\r\n"),
        ("public/_headers", "/:any/*\n  X-Robots-Tag: none\n/open/*\n  ! X-Robots-Tag"),
        ("public/_redirects", "/members/* 200! Role=member\n/members/* /login 401"),
        ("public/_redirects", "/open/ /elsewhere 301\n/members/* /open/ 301!"),
        ("public/robots.txt", "User-agent: other\nUser-agent: *\nDisallow: /members # staff"),
        ("public/robots.txt", "User-agent: *\nDisallow: /*e*/\nAllow: /open/$"),
        ("netlify.toml", "[[headers]]\nfor = '/members/*'\n[headers.values]\nBasic-Auth = 'a:b'"),
        ("netlify.toml", "[[redirects]]\nfrom = '/members/*'\nto = '/open/'\nforce = true"),
        (
            "netlify.toml",
            "[[redirects]]\nfrom = '/members/*'\nto = '/members/:splat'\nconditions = { Role = ['a'] }",
        ),
        ("toolmatter.yaml", "withhold: [/members/, /members/**]"),
    ] {
        let site = site(&[(file, text)], &PAGES);
        site.inject(&[]).says("2 withheld");
        assert_eq!(found(&site), ["/open/"], "{text}");
    }
}

#[test]
fn a_rule_that_leaves_a_page_open_withholds_nothing() {
    for (file, text) in [
        ("_redirects", "/members/* /open/ 301"),
        ("_redirects", "/members/* /open/ 302! Country=de"),
        ("_redirects", "/members/rates.html /members/rates 301!"),
        ("_redirects", "/members/* /members/:splat 200!"),
        ("_headers", "/members/*\n  X-Robots-Tag: otherbot: noindex, nofollow"),
        ("robots.txt", "User-agent: GPTBot\nDisallow: /members/\n\nUser-agent: *\nDisallow:"),
        ("robots.txt", "User-agent: *\nDisallow: /*?\nDisallow: /index.html"),
    ] {
        let site = site(&[(&format!("public/{file}"), text)], &PAGES);
        site.inject(&[]).never_says("withheld");
        assert_eq!(found(&site).len(), PAGES.len(), "{text}");
    }
}

#[test]
fn a_rule_over_the_whole_site_or_for_a_preview_host_is_a_note() {
    for (file, text) in [
        ("_headers", "/*\n  Basic-Auth: ada:secret"),
        ("_headers", "https://:project.pages.dev/members/*\n  X-Robots-Tag: noindex"),
        ("_redirects", "/* https://example.com/:splat 301!"),
        ("robots.txt", "User-agent: *\nDisallow: /"),
    ] {
        let site = site(&[(&format!("public/{file}"), text)], &PAGES);
        site.inject(&[]).says("note: this rule is about").says(file);
        assert_eq!(found(&site).len(), PAGES.len(), "{text}");
    }
}

#[test]
fn a_rule_over_the_whole_site_does_not_mask_one_on_a_path() {
    let robots = "User-agent: *\nDisallow: /\nDisallow: /members/";
    let site = site(&[("public/robots.txt", robots)], &PAGES);
    site.inject(&[]);
    assert_eq!(found(&site), ["/open/"]);
}

#[test]
fn build_reads_the_hosts_files_too() {
    let site = Fixture::new(&[
        ("content/members/rates.md", SECRET),
        ("content/staff.md", SECRET),
        ("static/_headers", "/members/*\n  Basic-Auth: ada:secret"),
        ("netlify.toml", "[[redirects]]\nfrom = '/staff/'\nto = '/'\nforce = true"),
    ]);
    site.build();
    assert_eq!(super::leaks(&site, SECRET), NONE);
}

#[test]
fn host_settings_that_cannot_be_read_stop_the_run() {
    let site = site(&[("netlify.toml", "[[headers]\nfor = '/members/*'")], &PAGES);
    site.run(&["inject", "public"]).fails().says("netlify.toml:1");
}

fn sitemap(paths: &[&str]) -> String {
    let entry = |path: &&str| format!("<url><loc>https://example.org{path}</loc></url>");
    format!("<urlset>{}</urlset>", paths.iter().map(entry).collect::<String>())
}

#[test]
fn a_page_that_the_sitemap_omits_is_withheld_unless_an_indexed_page_leads_to_it() {
    let site = site(
        &[
            ("public/sitemap.xml", &sitemap(&["/", "/listed/"])),
            ("public/index.html", &html("Home", "<nav><a href=menu.html>Menu</a></nav>")),
            (
                "public/menu.html",
                &html("Menu", "<p>See <a href=/deep/#x>it</a><iframe src=demo.html></iframe>"),
            ),
            // A listing that an earlier build left behind vouches for nothing.
            ("public/old-list.html", &html("Old", "<p>Do read <a href=/deleted/>this</a>")),
        ],
        &["listed/index.html", "deep/index.html", "demo.html", "deleted/index.html"],
    );
    site.inject(&[]).says("2 withheld (2 unlisted)");
    assert_eq!(found(&site), ["/deep/", "/demo.html", "/listed/"]);
}

#[test]
fn a_sitemap_speaks_only_where_it_is_whole_and_fits() {
    let index =
        "<sitemapindex><sitemap><loc>https://example.org/a.xml.gz</loc></sitemap></sitemapindex>";
    for files in [
        &[("public/sitemap.xml", &*sitemap(&["/another/", "/site/"]))][..],
        &[("public/open/sitemap.xml", &*sitemap(&["/open/"]))],
        &[("public/sitemap.xml", index), ("public/sitemap-1.xml", &*sitemap(&["/open/"]))],
    ] {
        let site = site(files, &PAGES);
        site.inject(&[]).never_says("withheld");
        assert_eq!(found(&site).len(), PAGES.len());
    }
}

//! `llms.txt` and the Markdown copies, for agents that have no browser.

use super::portfolio_sources;
use crate::support::{Fixture, html};

#[test]
fn build_writes_llms_txt_with_a_working_link_to_each_copy() {
    let site = portfolio_sources("");
    site.write("toolmatter.yaml", "title: Workshop\nbase_url: https://example.org/sub/");
    site.write("content/odd.md", "---\ntitle: 'Odd [one] (out)'\n---\nOdd.");
    site.build();
    let index = site.read("public/llms.txt");
    assert!(index.starts_with("# Workshop\n"), "{index}");
    assert!(index.contains("[Odd \\[one\\] (out)]("), "{index}");
    assert!(index.contains("/projects/anvil/index.md): All about Anvil."), "{index}");

    let links = index.split("](https://example.org/sub/").skip(1);
    let copies: Vec<&str> = links.map(|rest| rest.split(')').next().unwrap()).collect();
    assert_eq!(copies.len(), 9, "{index}");
    for copy in copies {
        assert!(site.read(&format!("public/{copy}")).starts_with("# "), "{copy}");
    }
    assert!(site.read("public/projects/anvil/index.md").contains("A parser."));
}

#[test]
fn a_page_kept_from_agents_is_in_neither() {
    let site = portfolio_sources("");
    site.write("content/private.md", "---\ntitle: Zeppelin\nsearch: false\n---\nHidden.");
    site.build();
    assert!(site.exists("public/private/index.html") && !site.exists("public/private/index.md"));
    assert!(!site.read("public/llms.txt").contains("Zeppelin"));
    assert!(!site.exists("public/404.md") && !site.exists("public/tags/rust/index.md"));
}

#[test]
fn build_can_do_without_them() {
    let site = portfolio_sources("");
    site.build();
    site.write("toolmatter.yaml", "llms_txt: false");
    site.build();
    assert!(!site.exists("public/llms.txt") && !site.exists("public/about/index.md"));
}

#[test]
fn inject_writes_them_only_when_asked() {
    let site = Fixture::new(&[("public/kiln.html", &html("Kiln", "<p>Clay.</p>"))]);
    site.inject(&[]).says("`llms_txt: true`");
    assert!(!site.exists("public/llms.txt") && !site.exists("public/kiln.md"));
    site.write("toolmatter.yaml", "llms_txt: true");
    site.inject(&[]).never_says("llms_txt");
    let index = site.read("public/llms.txt");
    assert!(index.starts_with("# ") && index.contains("kiln.md)"), "{index}");
    assert_eq!(site.read("public/kiln.md").trim_end(), "# Kiln\n\nClay.");
}

#[test]
fn an_owners_files_are_never_overwritten() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "llms_txt: true"),
        ("public/kiln.html", &html("Kiln", "<p>Clay.</p>")),
        ("public/kiln.md", "Mine."),
        ("public/llms.txt", "Mine too."),
    ]);
    site.inject(&[]);
    site.inject(&[]);
    assert_eq!([site.read("public/kiln.md"), site.read("public/llms.txt")], ["Mine.", "Mine too."]);

    let built = portfolio_sources("");
    built.write("static/llms.txt", "Mine.");
    built.build();
    assert_eq!(built.read("public/llms.txt"), "Mine.");
}

#[test]
fn a_page_links_to_its_copy_for_as_long_as_it_has_one() {
    let unlisted =
        html("Hidden", "").replace("<title>", "<meta name=robots content=noindex><title>");
    let site = Fixture::new(&[
        ("toolmatter.yaml", "llms_txt: false"),
        ("public/notes/c# tips.html", &html("Tips", "<p>Clay.</p>")),
        ("public/hidden.html", &unlisted),
    ]);
    site.inject(&[]).never_says("llms_txt");
    let page = || site.read("public/notes/c# tips.html");
    let without = page();
    assert!(!without.contains("alternate"));

    site.write("toolmatter.yaml", "llms_txt: true");
    for (args, root) in [(&[][..], "../"), (&["--base-url", "/sub/"], "/sub/")] {
        site.inject(args);
        site.inject(args).says("0 files changed");
        let link =
            format!(r#"rel="alternate" type="text/markdown" href="{root}notes/c%23%20tips.md""#);
        assert_eq!([page().matches(&link).count(), page().matches("<link").count()], [1, 1]);
    }
    assert!(!site.read("public/hidden.html").contains("alternate"));

    site.write("toolmatter.yaml", "llms_txt: false");
    site.inject(&[]);
    assert_eq!(page(), without);
}

//! Files of an earlier run that hold the text of a page which has since been withdrawn.

use super::{NONE, SECRET, leaks};
use crate::support::Fixture;

const PROMPT: &str =
    "<!doctype html><html class=staticrypt-html><title>Locked</title><input type=password>";

fn built() -> Fixture {
    let site = Fixture::new(&[
        ("content/blog/plan.md", &format!("---\ntitle: The {SECRET}\n---\nThe {SECRET} lands.")),
        ("content/blog/kiln.md", "Clay"),
    ]);
    site.build();
    site
}

fn withdraw(site: &Fixture) {
    site.write("content/blog/plan.md", "---\ndraft: true\n---\n");
}

/// Gives each file a twin with the same bytes, which is all that matters of a compressed one.
fn compress(site: &Fixture) {
    for (path, bytes) in site.snapshot("public") {
        site.write(&format!("public/{path}.gz"), bytes);
    }
}

#[test]
fn a_page_that_is_encrypted_after_build_loses_its_copy() {
    let site = built();
    site.write("public/blog/plan/index.html", PROMPT);
    site.run(&["check", "--built", "public"]).fails().says("blog/plan/index.html");
    site.inject(&[]);
    assert_eq!(leaks(&site, SECRET), NONE);
    assert!(
        site.read("public/llms.txt").contains("kiln") && site.exists("public/blog/kiln/index.md")
    );
    site.run(&["check", "--built", "public"]).succeeds();
}

#[test]
fn inject_leaves_the_owners_own_llms_txt_in_a_built_site() {
    let site = built();
    site.write("static/llms.txt", "# Mine");
    site.build();
    site.inject(&[]);
    assert_eq!(site.read("public/llms.txt"), "# Mine");
}

#[test]
fn line_ends_make_no_file_someone_elses() {
    let site = built();
    for (path, bytes) in site.snapshot("public") {
        site.write(
            &format!("public/{path}"),
            String::from_utf8(bytes).unwrap().replace('\n', "\r\n"),
        );
    }
    withdraw(&site);
    site.build();
    assert_eq!(site.files_mentioning("public", SECRET), NONE);
}

#[test]
fn a_formatted_file_with_withdrawn_text_fails_the_run_until_it_is_deleted() {
    let site = built();
    let formatted = ["public/llms.txt", "public/blog/plan/index.md"];
    formatted.iter().for_each(|file| site.write(file, site.read(file) + "\n"));
    site.build();
    withdraw(&site);
    for file in formatted {
        site.run(&["build"]).fails().says("withdrawn page").says(file);
        site.remove(file);
    }
    site.build();
    assert_eq!(site.files_mentioning("public", SECRET), NONE);
}

#[test]
fn compressed_twins_of_a_withdrawn_page_fail_the_run() {
    let site = built();
    compress(&site);
    withdraw(&site);
    let run = site.run(&["build"]).fails();
    let error = &run.stderr[run.stderr.find("error:").unwrap()..];
    let holders = site.files_mentioning("public", SECRET).into_iter();
    for twin in holders.filter(|it| it.ends_with(".gz") && !it.starts_with("toolmatter/")) {
        assert!(error.contains(&twin), "{twin} in {error}");
        site.remove(&format!("public/{twin}"));
    }
    site.build();
    assert_eq!(site.files_mentioning("public", SECRET), NONE);
}

#[test]
fn stale_twins_of_the_index_go_and_the_others_are_named() {
    let site = super::site(&[("public/toolmatter/source.tar.gz", "theirs")], &["a.html"]);
    site.inject(&[]);
    compress(&site);
    site.inject(&[]).never_says("compressed");
    assert!(site.exists("public/toolmatter/index.json.gz"));

    site.write("toolmatter.yaml", "withhold: /a");
    site.inject(&[]).says("1 compressed file").says("public/a.html.gz");
    assert_eq!(leaks(&site, SECRET), NONE);
    assert!(!site.exists("public/toolmatter/index.json.gz"));
    assert_eq!(site.read("public/toolmatter/source.tar.gz"), "theirs");
}

//! `toolmatter init`.

use crate::support::Fixture;

#[test]
fn the_starter_site_builds_answers_and_passes_check() {
    let site = Fixture::new(&[]);
    site.run(&["init", "."]).succeeds();
    site.run(&["check"]).succeeds();
    site.build().never_says("warning");
    assert_eq!(site.search("first post")["results"][0]["url"], "/blog/first-post/");
}

#[test]
fn it_writes_nothing_where_a_site_already_is() {
    for (file, named) in [("toolmatter.yaml", "toolmatter.yaml"), ("content/index.md", "content")] {
        let site = Fixture::new(&[(file, "mine")]);
        site.run(&["init", "."]).fails().says(named);
        assert_eq!(
            site.snapshot(".").into_iter().collect::<Vec<_>>(),
            [(file.into(), b"mine".into())]
        );
    }
}

#[test]
fn a_repositorys_own_files_stay() {
    let site = Fixture::new(&[("new/.gitignore", "mine"), ("new/README.md", "mine")]);
    site.run(&["init", "new"]).succeeds();
    assert_eq!(site.read("new/.gitignore"), "mine");
    assert!(site.exists("new/content/_index.md"));
}

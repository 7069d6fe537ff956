//! Finding a project's sources, and what its generator's settings say of them.

use super::{NONE, SECRET, found, site};
use crate::support::{Fixture, Run, html};

const HIDDEN: &str = "---\nsearch: false\n---\n";

#[test]
fn the_sources_are_found_unasked() {
    for (mark, text, source) in [
        ("hugo.toml", "", "content/a.md"),
        ("config/_default/config.yaml", "contentDir: pages", "pages/a.md"),
        ("config.toml", "base_url = 'https://example.org'", "content/a.md"),
        ("_config.yml", "title: Kiln", "a.md"),
        ("_config.yml", "source: src", "src/a.md"),
        ("mkdocs.yml", "docs_dir: manual\nx: !!python/name:a.b", "manual/a.md"),
        ("eleventy.config.js", "", "a.md"),
        ("package.json", r#"{"dependencies": {"hexo": "7"}}"#, "source/a.md"),
        ("astro.config.mjs", "", "src/pages/a.md"),
        ("docusaurus.config.ts", "", "docs/a.md"),
    ] {
        let site = site(&[(mark, text), (source, HIDDEN)], &["a/index.html"]);
        site.inject(&["--no-content"]).never_says("Using the sources");
        assert_eq!(found(&site), ["/a/"], "{mark}");
        site.inject(&[]).says("Using the sources in");
        assert_eq!(found(&site), NONE, "{mark}");
    }
}

#[test]
fn the_project_and_its_configuration_are_found_from_any_folder() {
    let site = site(
        &[("hugo.toml", ""), ("content/a.md", HIDDEN), ("toolmatter.yaml", "withhold: /b")],
        &["a/index.html", "b/index.html"],
    );
    Run::of(site.command(&["inject", "."]).current_dir(site.path("public"))).succeeds();
    assert_eq!(found(&site), NONE);
}

#[test]
fn a_project_without_settings_is_known_by_its_folders() {
    let page = html("Kiln", SECRET);
    let site =
        Fixture::new(&[("_includes/a.njk", ""), ("a.md", HIDDEN), ("_site/a/index.html", &page)]);
    site.run(&["inject", "_site"]).succeeds().says("1 withheld");
}

#[test]
fn a_folder_of_fragments_gets_a_warning() {
    let site = Fixture::new(&[("public/index.html", "<h2>Projects</h2>")]);
    site.inject(&[]).says("only a fragment").says("index.html");
}

#[test]
fn the_templates_of_any_known_generator_are_left_alone() {
    let template = html("{{ .Title }}", "{{ .Content }}");
    let site =
        Fixture::new(&[("hugo.toml", ""), ("content/a.md", ""), ("layouts/all.html", &template)]);
    site.run(&["inject", "."]).fails().says("layouts/all.html");
    let page = html("Layouts", "Our floor plans.");
    let site =
        Fixture::new(&[("config.json", "{}"), ("content/a.md", ""), ("layouts/all.html", &page)]);
    site.run(&["inject", "."]).succeeds();
}

#[test]
fn a_projects_root_is_refused_as_the_output() {
    let site = Fixture::new(&[
        ("_config.yml", ""),
        ("_layouts/default.html", &html("{{ page.title }}", "{{ content }}")),
        ("about.html", "---\ndraft: true\n---\n<p>Text"),
    ]);
    let before = site.snapshot(".");
    site.run(&["inject", ".", "--content", "."]).fails().says("holds a site's sources");
    site.run(&["inject", "."]).fails().says("_site");
    assert_eq!(site.snapshot("."), before);
}

#[test]
fn out_writes_a_finished_copy_and_leaves_the_input_alone() {
    let site = site(
        &[("public/.nojekyll", ""), ("public/a.css", "a{}"), ("toolmatter.yaml", "llms_txt: true")],
        &["a.html", "b.html"],
    );
    site.inject(&[]);
    site.write("toolmatter.yaml", "llms_txt: true\nwithhold: /a");
    site.remove("public/b.html");
    let before = site.snapshot("public");
    site.inject(&["--out", "done"]).says("into done");
    assert_eq!(site.snapshot("public"), before);
    assert_eq!(site.files_mentioning("done", SECRET), ["a.html"]);
    assert!(
        site.exists("done/.nojekyll") && site.exists("done/a.css") && site.exists("done/index.md")
    );

    site.remove("public/a.html");
    site.inject(&["--out", "done"]);
    assert_eq!(site.files_mentioning("done", SECRET), NONE);
    site.run(&["inject", "public", "--out", "public/done"]).fails().says("overlaps");
}

const PAGES: [&str; 3] = ["a/index.html", "de/a/index.html", "work/b/index.html"];

fn hugo(settings: &[(&str, &str)]) -> Fixture {
    let sources = [("content/a.md", ""), ("content/a.de.md", ""), ("content/work/b.md", "")];
    site(&[settings, &sources].concat(), &PAGES)
}

#[test]
fn hugos_configuration_folder_is_merged_for_the_environment() {
    let site = hugo(&[
        ("config/_default/hugo.json", "{}"),
        ("config/_default/cascade.toml", "searchHidden = true\n[target]\npath = '/work/**'"),
        ("config/staging/hugo.yaml", "cascade: { target: { path: /a } }"),
    ]);
    site.inject(&[]);
    assert_eq!(found(&site), ["/a/", "/de/a/"]);
    Run::of(site.command(&["inject", "public"]).env("HUGO_ENVIRONMENT", "staging")).succeeds();
    assert_eq!(found(&site), ["/work/b/"]);
}

#[test]
fn a_cascade_applies_only_to_its_environment_and_languages() {
    for (target, public) in [
        ("environment = 'staging'", &["/a/", "/de/a/", "/work/b/"][..]),
        ("environment = '{staging,production}'", &[]),
        ("lang = 'de'", &["/a/", "/work/b/"]),
        ("sites.matrix.languages = ['de']", &["/a/", "/work/b/"]),
        ("sites.matrix.languages = ['! de']", &["/de/a/"]),
    ] {
        let site = hugo(&[(
            "hugo.toml",
            &format!("[[cascade]]\ndraft = true\n[cascade.target]\n{target}"),
        )]);
        site.inject(&[]);
        assert_eq!(found(&site), public, "{target}");
    }
}

#[test]
fn hugos_sources_may_lie_in_several_folders() {
    let by_language =
        "[languages.en]\ncontentDir = 'english'\n[languages.de]\ncontentDir = 'deutsch'";
    let by_mount = "[[module.mounts]]\nsource = 'english'\ntarget = 'content'\n\
                    [[module.mounts]]\nsource = 'deutsch'\ntarget = 'content'\nlang = 'de'";
    for settings in [by_language, by_mount] {
        let files = [("hugo.toml", settings), ("english/a.md", ""), ("deutsch/a.md", HIDDEN)];
        for args in [&[][..], &["--content", "."], &["--content", "english"]] {
            let site = site(&files, &PAGES);
            site.inject(args);
            assert_eq!(found(&site), ["/a/", "/work/b/"], "{settings} {args:?}");
        }
    }
}

#[test]
fn a_section_or_a_collection_can_keep_its_pages_out() {
    let zola = [
        ("config.toml", ""),
        ("content/work/_index.md", "+++\nin_search_index = false\n+++\n"),
        ("content/work/b.md", ""),
        ("content/work/deep/_index.md", "+++\n+++\n"),
        ("content/work/deep/c.md", ""),
    ];
    let settings = "collections: { work: { output: true } }\n\
                    just_the_docs: { collections: { work: { search_exclude: true } } }";
    let jekyll = [("_config.yml", settings), ("_work/b.md", "---\n---\n")];
    for files in [&zola[..], &jekyll] {
        let site = site(files, &["work/b/index.html", "work/deep/c/index.html"]);
        site.write("public/work/index.html", html("Work", "<p>What I have made."));
        site.inject(&[]);
        assert_eq!(found(&site), ["/work/deep/c/"]);
    }
}

#[test]
fn eleventy_pages_inherit_from_layouts_and_computed_data() {
    let data = "work/work.11tydata.js";
    for (files, warns) in [
        (
            &[
                ("work/work.json", r#"{"layout": "inner"}"#),
                ("_includes/inner.njk", "---\nlayout: layouts/outer.njk\n---\n"),
                ("_includes/layouts/outer.njk", HIDDEN),
            ][..],
            false,
        ),
        (
            &[(
                data,
                "export default { eleventyComputed: { search: false, title: (it) => it.name } }",
            )],
            false,
        ),
        (&[(data, "const data = { draft: true };\nmodule.exports = data;")], false),
        (&[(data, "module.exports = require('../shared.js');")], true),
        (&[(data, "export default { eleventyComputed: { noindex: (it) => it.old } }")], true),
    ] {
        let sources =
            [("eleventy.config.js", ""), ("a.md", ""), ("work/b.md", "---\nsearch: true\n---\n")];
        let site = site(&[files, &sources].concat(), &["a/index.html", "work/b/index.html"]);
        if files.len() > 1 {
            site.write("work/b.md", "---\ntitle: work/b/index.html\n---\n");
        }
        assert_eq!(site.inject(&[]).stderr.contains("it is code"), warns, "{files:?}");
        assert_eq!(found(&site), ["/a/"], "{files:?}");
    }
}

#[test]
fn a_source_that_is_never_built_is_nothing_to_report() {
    let text = "---\nsearch: false\n---\n";
    for files in [
        &[
            ("hugo.toml", ""),
            ("content/old.md", "---\nsearch: false\nexpiryDate: 2020-01-01\n---\n"),
        ][..],
        &[("hugo.toml", ""), ("content/later.md", "---\nsearch: false\ndate: 2999-01-01\n---\n")],
        &[("mkdocs.yml", "exclude_docs: |\n  /parts/  # pieces\n"), ("docs/parts/a.md", text)],
        &[("mkdocs.yml", "draft_docs: |\n  *_wip.md\n  !b_wip.md\n"), ("docs/x/a_wip.md", text)],
        &[("_config.yml", "collections: [people]"), ("_people/ada.md", text)],
        &[("_config.yml", "exclude: [notes]"), ("notes/a.md", "---\ntitle: a: b\n---\n")],
    ] {
        let site = site(files, &[]);
        site.run(&["check", "--built", "public", "--content", "."]).succeeds().never_says(".md");
    }
}

#[test]
fn the_text_of_a_source_without_a_page_stays_where_it_is_shown() {
    let text = format!("The {SECRET} lands at noon.\n\nIt leaves again at dusk.");
    let site = site(
        &[
            ("hugo.toml", ""),
            ("content/parts/news/index.md", &format!("---\nheadless: true\n---\n{text}")),
            ("public/now.html", &html("Now", &format!("<p>{}", text.replace("\n\n", "<p>")))),
        ],
        &[],
    );
    site.inject(&[]);
    assert_eq!(found(&site), ["/now.html"]);
}

#[test]
fn the_summary_says_when_no_sources_were_found() {
    let site = site(&[("pages/a.md", HIDDEN)], &["a/index.html"]);
    site.inject(&[]).says("no sources read");
    site.inject(&["--no-content"]).never_says("no sources");
}

#[test]
fn a_configuration_that_is_named_nearly_right_is_not_passed_over() {
    for name in ["toolmatter.yml", "toolmatter.toml", "toolmatter.yaml.txt"] {
        let site = site(&[(name, "withhold: [/a/]"), ("content/a.md", "Text.")], &["a/index.html"]);
        for command in [&["inject", "public"][..], &["build"]] {
            site.run(command).exits(1).says("must be named toolmatter.yaml").says(name);
        }
        site.inject(&["--config", name]);
        assert_eq!(found(&site), NONE, "{name}");
    }
}

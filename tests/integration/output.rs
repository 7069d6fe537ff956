//! What a run leaves in the output folder.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::support::{Fixture, Run, column, html};

fn portfolio() -> Fixture {
    Fixture::new(&[
        ("toolmatter.yaml", "title: Pottery\nbase_url: https://example.org/\n"),
        ("content/_index.md", "# Pottery\n\nA small workshop."),
        ("content/posts/_index.md", "# Posts"),
        (
            "content/posts/kiln.md",
            "---\ndate: 2024-03-04 23:30\ntags: [fire]\n---\n# Kiln\n\nBricks.",
        ),
        ("content/posts/raku.md", "---\ndate: 2024-03-05\ntags: [fire]\n---\n# Raku\n\nSawdust."),
        ("content/posts/wheel.md", "---\ntags: [spinning]\n---\n# Wheel\n\nA flywheel."),
        ("static/robots.txt", "User-agent: *\n"),
    ])
}

#[test]
fn a_deleted_page_and_a_new_draft_leave_no_trace() {
    let site = portfolio();
    site.build();
    assert!(!site.files_mentioning("public/toolmatter", "sawdust").is_empty());
    site.remove("content/posts/wheel.md");
    site.write("content/posts/raku.md", "---\ndraft: true\n---\n# Raku\n\nSawdust.");
    site.build();

    for word in ["raku", "sawdust", "wheel", "spinning"] {
        assert_eq!(site.files_mentioning("public", word), [""; 0], "{word}");
    }
    assert!(!site.exists("public/posts/raku") && !site.exists("public/tags/spinning"));
    site.run(&["build", "--out", "clean"]).succeeds();
    assert!(site.snapshot("public") == site.snapshot("clean"));
}

#[test]
fn inject_forgets_a_page_that_is_gone() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "llms_txt: true\n"),
        ("public/kiln/index.html", &html("Kiln", "<p>Bricks.")),
        ("public/raku/index.html", &html("Raku", "<p>Sawdust.")),
    ]);
    site.inject(&[]);
    assert!(site.exists("public/raku/index.md"));
    site.remove("public/raku/index.html");
    site.inject(&[]);
    assert_eq!(site.files_mentioning("public", "raku"), [""; 0]);
    assert_eq!(site.files_mentioning("public", "sawdust"), [""; 0]);
}

#[test]
fn words_of_drafts_and_comments_are_in_nothing_written_for_agents() {
    let site = portfolio();
    site.write("content/draft.md", "---\ndraft: true\n---\n# Plans\n\nZebrawood.");
    site.write("content/later/_index.md", "---\ndraft: true\n---\n# Later");
    site.write("content/later/deep/page.md", "# Deep\n\nYttrium.");
    site.write(
        "content/glaze.md",
        "---\nclient: Wolfram\n---\n# Glaze\n\n<!-- Xylophone -->\n\nAsh.",
    );
    site.build();
    for word in ["zebrawood", "yttrium", "wolfram"] {
        assert_eq!(site.files_mentioning("public", word), [""; 0], "{word}");
    }
    let with_comment = site.files_mentioning("public", "xylophone");
    assert!(with_comment.iter().all(|path| path == "glaze/index.html"), "{with_comment:?}");
    assert_eq!(column(&site.search("ash"), "title"), ["Glaze"]);
}

#[test]
fn the_source_of_an_encrypted_page_is_not_published() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "llms_txt: true\n"),
        ("content/diary.md", "---\ntitle: Diary\npassword: hunter2\n---\nZebrawood."),
        (
            "public/diary/index.html",
            &html("Diary", "<p>Enter the password.<script>'9f3c'</script>"),
        ),
    ]);
    site.inject(&["--content", "content"]);
    assert_eq!(site.search("diary")["total"], 0);
    for word in ["zebrawood", "hunter2"] {
        assert_eq!(site.files_mentioning("public", word), [""; 0], "{word}");
    }
}

#[test]
fn the_owners_files_in_the_output_survive() {
    let site = portfolio();
    let own = ["public/.git/HEAD", "public/CNAME", "public/llms.txt", "public/posts/wheel/cv.pdf"];
    own.iter().for_each(|path| site.write(path, "mine"));
    site.build();
    site.remove("content/posts/wheel.md");
    site.build();
    assert_eq!(own.map(|path| site.read(path)), ["mine"; 4]);
}

#[test]
fn a_clash_with_the_owners_file_is_refused_before_anything_is_written() {
    let site = portfolio();
    site.write("public/index.html", "mine");
    site.run(&["build"]).fails().says("index.html").says("did not write");
    assert_eq!(site.snapshot("public").len(), 1);
}

#[test]
fn a_failed_build_leaves_the_last_good_site() {
    let site = portfolio();
    site.build();
    let good = site.snapshot("public");
    site.write("content/posts/kiln.md", "# Kiln\n\nNew bricks.");
    site.write("content/broken.md", "---\ntitle: Kiln: a diary\n---\n");
    site.run(&["build"]).fails().says("broken.md");
    assert!(site.snapshot("public") == good);
}

#[test]
fn inject_and_build_take_turns_on_one_folder() {
    let site = portfolio();
    site.build();
    let built = site.snapshot("public");
    site.inject(&["--base-url", "https://example.org/sub/"]);
    let outside = built.keys().filter(|path| !path.starts_with("toolmatter/"));
    outside.for_each(|path| assert!(site.exists(&format!("public/{path}")), "{path} is lost"));
    site.build();
    assert!(site.snapshot("public") == built);
}

#[test]
fn a_second_run_rewrites_no_file() {
    let site = portfolio();
    site.build();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    set_times(&site, "public", long_ago);
    site.build();
    for path in site.snapshot("public").keys() {
        let modified = site.path("public").join(path).metadata().unwrap().modified().unwrap();
        assert_eq!(modified, long_ago, "{path}");
    }
}

fn set_times(site: &Fixture, folder: &str, time: SystemTime) {
    for path in site.snapshot(folder).keys() {
        let file = File::options().write(true).open(site.path(folder).join(path)).unwrap();
        file.set_modified(time).unwrap();
    }
}

#[test]
fn the_output_depends_on_no_folder_time_zone_or_thread_count() {
    let outputs = [("Pacific/Kiritimati", 1), ("America/Los_Angeles", 7)].map(|(zone, threads)| {
        let site = portfolio();
        // Folders list their entries in an order that may follow creation.
        for number in (0..200).map(|number| number * threads % 200) {
            let text = format!("word{} word{} common", number % 13, number % 29);
            let source = format!("---\ntags: [t{}]\n---\n# Note\n\n{text}", number % 5);
            site.write(&format!("content/notes/{number}.md"), source);
            site.write(&format!("other/{number}/index.html"), html("Note", &text));
        }
        set_times(&site, "", SystemTime::UNIX_EPOCH + Duration::from_secs(threads * 100_000_000));
        for args in [&["build"][..], &["inject", "other"]] {
            let mut command = site.command(args);
            Run::of(command.env("TZ", zone).env("RAYON_NUM_THREADS", threads.to_string()))
                .succeeds();
        }
        site.snapshot("")
    });
    assert!(outputs[0].keys().eq(outputs[1].keys()));
    for (path, bytes) in &outputs[0] {
        assert!(*bytes == outputs[1][path], "{path} differs");
    }
}

#[test]
fn eleven_thousand_pages_gain_far_fewer_files() {
    let site = Fixture::new(&[]);
    for number in 0..11_000 {
        let page = html(&format!("Note {number}"), &format!("<p>Sample{number}x is here."));
        site.write(&format!("public/{number}.html"), page);
    }
    site.inject(&[]);
    let added = site.snapshot("public").len() - 11_000;
    assert!(added < 1100, "{added} files were added");
    assert_eq!(column(&site.search("sample10987x"), "title")[0], "Note 10987");
}

#[cfg(unix)]
#[test]
fn links_in_the_output_are_neither_followed_nor_removed() {
    use std::os::unix::fs::symlink;

    let site = portfolio();
    site.write("elsewhere/page.html", html("Elsewhere", "<p>Far away."));
    let untouched = site.snapshot("elsewhere");
    site.build();
    let links = [
        ("public/dangling.html", "nowhere"),
        ("public/posts/loop", ".."),
        ("public/page.html", "../elsewhere/page.html"),
        ("public/toolmatter/shared", "../../elsewhere"),
    ];
    links.iter().for_each(|(link, target)| symlink(target, site.path(link)).unwrap());
    site.remove("content/posts/wheel.md");
    site.build();
    site.inject(&[]);
    assert!(site.snapshot("elsewhere") == untouched);
    assert!(links.iter().all(|(link, _)| site.path(link).is_symlink()));
}

#[test]
fn the_weights_of_an_abbreviation_do_not_depend_on_the_number_of_threads() {
    let index_with = |threads| {
        let body = "<p>A slow cooling kiln (SCK) is rare. Slow cooling kilns (SCKs) crack less.";
        let site = Fixture::new(&[]);
        for name in ["a", "b", "c", "d"] {
            site.write(&format!("public/{name}.html"), crate::support::html(name, body));
        }
        Run::of(site.command(&["inject", "public"]).env("RAYON_NUM_THREADS", threads)).succeeds();
        site.snapshot("public/toolmatter")
    };
    assert!(index_with("1") == index_with("4"));
}

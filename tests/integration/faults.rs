//! Runs that are killed, run out of space, meet a read-only folder or meet each other.

#![cfg(unix)]

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::support::{BINARY, Fixture, Run, column, html};

const STAGING: &str = ".toolmatter-staging";

type Snapshot = BTreeMap<String, Vec<u8>>;

const PAGES: usize = 60;
const INJECT: &[&str] = &["inject", "public"];

fn write_sources(site: &Fixture, folder: &str, word: &str) {
    for number in 0..PAGES {
        site.write(&format!("{folder}/content/{number}.md"), format!("# Note {number}\n\n{word}"));
    }
}

/// A built site whose sources have all changed since, and what building it again should give.
fn due_for_build() -> (Fixture, Snapshot) {
    let site = Fixture::new(&[("content/gone.md", "# Gone")]);
    write_sources(&site, ".", "Clay");
    site.build();
    site.remove("content/gone.md");
    write_sources(&site, ".", "Porcelain");
    site.write(
        "content/zz-long.md",
        format!("# Long\n\n{}", "Porcelain is white. ".repeat(20_000)),
    );
    site.run(&["build", "--out", "wanted"]).succeeds();
    let wanted = site.snapshot("wanted");
    (site, wanted)
}

/// Pages of another generator, and what `inject` should make of them.
fn due_for_inject() -> (Fixture, Snapshot) {
    let site = Fixture::new(&[]);
    for folder in ["public", "wanted"] {
        for number in 0..PAGES {
            let text = "<p>Porcelain is white.".repeat(if number == 30 { 20_000 } else { 1 });
            site.write(&format!("{folder}/{number}/index.html"), html("Note", &text));
        }
    }
    site.run(&["inject", "wanted"]).succeeds();
    let wanted = site.snapshot("wanted");
    (site, wanted)
}

type Prepare = fn() -> (Fixture, Snapshot);

const COMMANDS: [(&[&str], Prepare); 2] = [(&["build"], due_for_build), (INJECT, due_for_inject)];

/// Each page is whole, be it the old one or the new, and the next run finishes the job.
#[track_caller]
fn assert_sound_and_repairable(
    site: &Fixture,
    args: &[&str],
    before: &Snapshot,
    wanted: &Snapshot,
) {
    let now = site.snapshot("public");
    let paths = before.keys().chain(wanted.keys());
    for page in paths.filter(|path| path.ends_with(".html")) {
        assert!([before.get(page), wanted.get(page)].contains(&now.get(page)), "{page} is torn");
    }
    if now.contains_key("toolmatter/index.json") {
        assert!(!column(&site.search("note"), "url").is_empty());
    }
    site.run(args).succeeds();
    assert!(site.snapshot("public") == *wanted);
    assert!(!site.exists(&format!("public/{STAGING}")));
}

#[test]
fn a_killed_run_leaves_whole_pages_and_the_next_repairs_all() {
    let staging = format!("public/{STAGING}");
    let milestones = [&*staging, "public/toolmatter/index.json", "public/2/index.html"];
    for (args, prepare) in COMMANDS {
        for milestone in milestones {
            let (site, wanted) = prepare();
            let before = site.snapshot("public");
            let inode = || site.path(milestone).metadata().map(|file| file.ino()).ok();
            let at_first = inode();
            let mut child = site.command(args).stderr(Stdio::null()).spawn().unwrap();
            while inode() == at_first && child.try_wait().unwrap().is_none() {}
            child.kill().unwrap();
            child.wait().unwrap();
            assert_sound_and_repairable(&site, args, &before, &wanted);
        }
    }
}

#[test]
fn a_run_that_dies_in_the_middle_of_a_file_is_repaired() {
    for (args, prepare) in COMMANDS {
        let (site, wanted) = prepare();
        let before = site.snapshot("public");
        assert_eq!(site.run_after("ulimit -c 0; ulimit -f 200", args).status, None);
        assert_sound_and_repairable(&site, args, &before, &wanted);
    }
}

#[test]
fn a_run_out_of_space_changes_nothing() {
    for (args, prepare) in COMMANDS {
        let (site, wanted) = prepare();
        let before = site.snapshot("public");
        site.run_after("trap '' XFSZ; ulimit -f 200", args).fails().says("cannot write public/");
        assert!(site.snapshot("public") == before);
        assert_sound_and_repairable(&site, args, &before, &wanted);
    }
}

#[test]
fn a_read_only_folder_takes_the_whole_run_back() {
    for (args, prepare) in COMMANDS {
        let (site, wanted) = prepare();
        let before = site.snapshot("public");
        let set_mode =
            |path, mode| fs::set_permissions(site.path(path), PermissionsExt::from_mode(mode));
        set_mode("public/7", 0o555).unwrap();
        set_mode("public/8/index.html", 0o444).unwrap();
        Run::of(unprivileged(&site).args(args)).fails().says("public/7/").says("writable");
        assert!(site.snapshot("public") == before);

        set_mode("public/7", 0o755).unwrap();
        Run::of(unprivileged(&site).args(args)).succeeds();
        assert!(site.snapshot("public") == wanted);
    }
}

/// Permissions do not bind root, so root hands the site and a copy of the binary to nobody.
fn unprivileged(site: &Fixture) -> Command {
    const NOBODY: u32 = 65534;
    if ![0, NOBODY].contains(&site.root().metadata().unwrap().uid()) {
        return site.command(&[]);
    }
    Run::of(Command::new("cp").arg(BINARY).arg(site.path("binary"))).succeeds();
    let owner = format!("{NOBODY}:{NOBODY}");
    Run::of(Command::new("chown").args(["-R", &owner]).arg(site.root())).succeeds();
    let mut command = Command::new(site.path("binary"));
    command.current_dir(site.root()).uid(NOBODY).gid(NOBODY);
    command
}

fn run_together(site: &Fixture, runs: &[&[&str]]) {
    std::thread::scope(|scope| {
        for args in runs {
            scope.spawn(|| site.run(args).succeeds());
        }
    });
}

#[test]
fn builds_of_two_sites_at_once_leave_one_of_them_whole() {
    let site = Fixture::new(&[("a/content/only-a.md", "# A"), ("b/content/only-b.md", "# B")]);
    let wanted = [("a", "Clay"), ("b", "Porcelain")].map(|(folder, word)| {
        write_sources(&site, folder, word);
        site.run(&["build", folder]).succeeds();
        site.snapshot(&format!("{folder}/public"))
    });
    let (a, b) = (["build", "a", "--out", "public"], ["build", "b", "--out", "public"]);
    for _ in 0..3 {
        run_together(&site, &[&a, &b, &a, &b]);
        assert!(wanted.contains(&site.snapshot("public")));
    }
}

#[test]
fn injections_at_once_give_what_one_gives() {
    let (site, wanted) = due_for_inject();
    run_together(&site, &[INJECT; 4]);
    assert!(site.snapshot("public") == wanted);
}

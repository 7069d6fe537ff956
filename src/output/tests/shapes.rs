//! Paths, links and permissions.

use super::*;

#[test]
fn paths_that_leave_the_folder_or_are_kept_for_us_are_refused() {
    let out = Output::new();
    for path in ["../a", "/a", "a/../../b", "a//b", "./a", "a/", "", "a\0", ".toolmatter-staging/a"]
    {
        assert!(out.refusal(&ours(&[(path, "x")])).contains("another path"), "{path}");
    }
}

#[test]
fn files_that_one_folder_cannot_hold_are_refused() {
    let out = Output::new();
    for (a, b) in [("A.png", "a.png"), ("é", "e\u{301}"), ("feed", "feed/a"), ("CV", "cv/a")] {
        let message = out.refusal(&ours(&[(a, "1"), (b, "2")]));
        assert!(message.contains(a) && message.contains(b), "{message}");
    }
}

#[test]
fn a_name_too_long_for_the_disk_takes_the_whole_run_back() {
    let out = Output::new();
    out.write(&ours(&[("a.css", "old"), ("gone.html", "old"), (HEAD, "old")]));
    let long = format!("{}.html", "z".repeat(300));
    out.refusal(&ours(&[("a.css", "new"), ("b/new.html", "new"), (HEAD, "new"), (&long, "new")]));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn nothing_is_written_or_deleted_through_a_link() {
        let (out, elsewhere) = (Output::new(), Output::new());
        out.write(&ours(&[("old/index.html", "old"), ("index.html", "home")]));
        fs::rename(out.path("old"), elsewhere.path("old")).unwrap();
        let untouched = elsewhere.tree();
        symlink(elsewhere.path("old"), out.path("old")).unwrap();
        symlink(elsewhere.path("absent"), out.path("dangling")).unwrap();
        symlink(".", out.path("loop")).unwrap();

        for path in ["old/index.html", "old/new.html", "dangling", "dangling/a", "loop/a"] {
            assert!(out.refusal(&ours(&[(path, "new")])).contains("symbolic link"), "{path}");
        }
        out.write(&ours(&[("index.html", "home")]));
        let written = out.write(&out.injecting("old/index.html"));
        assert!(written.diagnostics[0].message.contains("old/index.html"));
        assert_eq!(elsewhere.tree(), untouched);
    }

    #[test]
    fn a_replaced_page_keeps_its_permissions_and_spares_its_hard_links() {
        let out = Output::new();
        out.put("a.html", "a");
        fs::hard_link(out.path("a.html"), out.path("source")).unwrap();
        fs::set_permissions(out.path("a.html"), fs::Permissions::from_mode(0o440)).unwrap();
        out.write(&out.injecting("a.html"));
        assert_eq!(out.path("a.html").metadata().unwrap().mode() & 0o777, 0o440);
        assert_eq!([out.read("a.html"), out.read("source")], ["+a", "a"]);
    }

    #[test]
    fn unchanged_files_are_not_rewritten() {
        let out = Output::new();
        let inode = |path: &str| out.path(path).metadata().unwrap().ino();
        out.write(&ours(&[("same.html", "1"), ("other.html", "1")]));
        let same = inode("same.html");
        let second = ours(&[("same.html", "1"), ("other.html", "2")]);
        let written = out.write(&second);
        assert_eq!((written.changed, written.unchanged, inode("same.html")), (1, 1, same));
        let record = inode(COPIES[0]);
        assert_eq!((out.write(&second).changed, inode(COPIES[0])), (0, record));
    }
}

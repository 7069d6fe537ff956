//! Whose files may be replaced and removed.

use super::*;

fn with_llms_txt(content: &str) -> Files {
    let mut files = ours(&[(HEAD, "head")]);
    files.insert("llms.txt", text(content), Claim::UnlessTaken);
    files
}

#[test]
fn stale_files_and_emptied_folders_go_and_other_peoples_stay() {
    let out = Output::new();
    out.write(&ours(&[("a/b/1.html", "1"), ("c/2.html", "2"), ("toolmatter/x/old.json", "3")]));
    out.put("c/CNAME", "mine");
    let written = out.write(&ours(&[("index.html", "home")]));
    assert_eq!(written.removed, 3);
    assert_eq!(out.site(), ["c", "c/CNAME", "index.html"]);
    assert!(!out.path("toolmatter/x").exists());
}

#[test]
fn every_clash_is_named_before_anything_is_written() {
    let out = Output::new();
    for path in ["a.html", "b", "c/inside", "toolmatter/tools.js"] {
        out.put(path, "mine");
    }
    let paths = ["a.html", "b/index.html", "c", "new.html", "toolmatter/tools.js"];
    let message = out.refusal(&ours(&paths.map(|path| (path, "ours"))));
    assert!(message.contains("4 files that toolmatter did not write"), "{message}");
}

#[test]
fn a_rehearsal_refuses_the_same_and_writes_nothing() {
    let out = Output::new();
    out.put("a.html", "mine");
    let clashing = ours(&[("a.html", "ours")]);
    assert_eq!(clashing.rehearse(out.0.path()).unwrap_err().to_string(), out.refusal(&clashing));
    assert_eq!(clashing.rehearse(&out.path("new")), Ok(Vec::new()));
    assert_eq!(ours(&[("b.html", "ours")]).rehearse(out.0.path()), Ok(Vec::new()));
    assert_eq!(out.tree().len(), 1);
}

#[test]
fn a_foreign_file_with_our_bytes_is_no_clash() {
    let out = Output::new();
    out.put("index.html", "home");
    assert_eq!(out.write(&ours(&[("index.html", "home")])).unchanged, 1);
    out.write(&ours(&[("index.html", "new home")]));
    assert_eq!(out.read("index.html"), "new home");
}

#[test]
fn the_owners_twin_of_a_static_file_is_never_deleted() {
    let (sources, out) = (Output::new(), Output::new());
    sources.put("CNAME", "example.org");
    out.put("CNAME", "example.org");
    let mut files = ours(&[("index.html", "home")]);
    files.insert("CNAME", Content::CopyOf(sources.path("CNAME")), Claim::Ours);
    out.write(&files);
    out.write(&ours(&[("index.html", "home")]));
    assert_eq!(out.read("CNAME"), "example.org");
}

#[test]
fn a_later_edit_is_neither_overwritten_nor_deleted() {
    let out = Output::new();
    let files = ours(&[("index.html", "home"), ("CNAME", "example.org")]);
    out.write(&files);
    out.put("CNAME", "example.com");
    assert!(out.refusal(&files).contains("changed"));

    let written = out.write(&ours(&[("index.html", "home")]));
    assert_eq!(out.read("CNAME"), "example.com");
    assert!(written.diagnostics[0].message.contains("CNAME"));
}

#[test]
fn damaged_runtime_files_and_emptied_pages_are_mended() {
    let out = Output::new();
    let files = ours(&[("index.html", "home"), (HEAD, "head")]);
    out.write(&files);
    let sound = out.tree();
    out.put("index.html", "");
    out.put(HEAD, "he");
    out.put(COPIES[0], "Hash");
    out.write(&files);
    assert_eq!(out.tree(), sound);
}

#[test]
fn a_file_that_yields_is_ours_only_until_the_owner_has_one() {
    let out = Output::new();
    out.write(&with_llms_txt("first"));
    out.write(&with_llms_txt("second"));
    assert_eq!(out.read("llms.txt"), "second");
    out.write(&ours(&[(HEAD, "head")]));
    assert_eq!(out.tree().into_keys().collect::<Vec<_>>(), ["toolmatter", HEAD, COPIES[0]]);

    out.write(&with_llms_txt("third"));
    out.put("llms.txt", "mine");
    out.write(&with_llms_txt("fourth"));
    out.write(&ours(&[(HEAD, "head")]));
    assert_eq!(out.read("llms.txt"), "mine");
}

#[test]
fn either_copy_of_the_record_is_enough() {
    for lose in [
        |out: &Output| fs::remove_dir_all(out.path("toolmatter")),
        |out: &Output| fs::remove_file(out.path(COPIES[1])),
    ] {
        let out = Output::new();
        out.write(&ours(&[("a.html", "a"), ("b.html", "b"), (HEAD, "old")]));
        lose(&out).unwrap();
        out.write(&ours(&[("a.html", "new"), (HEAD, "new")]));
        assert_eq!(out.site(), ["a.html"]);
        assert_eq!(out.read("a.html"), "new");
    }
}

#[test]
fn the_record_names_no_page_and_has_a_version() {
    let out = Output::new();
    let files = ours(&[("unlisted/index.html", "psst")]);
    out.write(&files);
    let record = out.read(COPIES[0]);
    assert!(!record.contains("unlisted"));
    out.put(COPIES[0], &record.replace("Format 1", "Format 2"));
    assert!(out.refusal(&files).contains("format 2"));
}

#[test]
fn someone_elses_file_at_the_records_path_is_a_clash() {
    let out = Output::new();
    out.put(COPIES[0], "my notes");
    assert!(out.refusal(&ours(&[("index.html", "home")])).contains("did not write"));
}

#[test]
fn inject_keeps_a_built_site_and_build_takes_it_back() {
    let out = Output::new();
    let mut built = ours(&[("a.html", "a"), ("style.css", "css"), (HEAD, "built")]);
    built.insert("toolmatter/index.html", text("a post about toolmatter"), Claim::Ours);
    built.insert("llms.txt", text("llms"), Claim::UnlessTaken);
    out.write(&built);
    let as_built = out.tree();

    let mut injected = out.injecting("a.html");
    injected.insert("llms.txt", text("llms"), Claim::UnlessTaken);
    out.write(&injected);
    assert!(out.tree().keys().eq(as_built.keys()));
    assert_eq!(out.read("a.html"), "+a");
    out.write(&built);
    assert_eq!(out.tree(), as_built);
}

#[test]
fn build_keeps_the_pages_that_inject_changed() {
    let out = Output::new();
    out.put("theirs.html", "theirs");
    out.write(&out.injecting("theirs.html"));
    assert!(out.refusal(&ours(&[("theirs.html", "ours")])).contains("did not write"));
    out.write(&ours(&[("index.html", "home"), (HEAD, "built")]));
    assert_eq!(out.read("theirs.html"), "+theirs");
}

#[test]
fn a_page_that_changed_after_it_was_read_is_not_cut() {
    let out = Output::new();
    out.put("a.html", "as read");
    let files = out.injecting("a.html");
    out.put("a.html", "newer");
    assert!(out.refusal(&files).contains("changed while toolmatter ran"));
}

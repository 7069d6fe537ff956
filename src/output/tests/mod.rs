mod ownership;
mod sequences;
mod shapes;

use std::collections::BTreeMap;
use std::fs;

use tempfile::TempDir;

use super::record::COPIES;
use super::{Claim, Content, Edit, Files, Written};

const HEAD: &str = "toolmatter/index.json";

struct Output(TempDir);

impl Output {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, path: &str) -> std::path::PathBuf {
        self.0.path().join(path)
    }

    /// Writes a file as someone other than toolmatter.
    fn put(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    #[track_caller]
    fn write(&self, files: &Files) -> Written {
        files.write_to(self.0.path()).unwrap_or_else(|error| panic!("{error}"))
    }

    /// The message of a run that must fail and change nothing.
    #[track_caller]
    fn refusal(&self, files: &Files) -> String {
        let before = self.tree();
        let error = files.write_to(self.0.path()).unwrap_err();
        assert_eq!(self.tree(), before);
        error.to_string()
    }

    /// Every entry, with the text of those that are files.
    fn tree(&self) -> BTreeMap<String, Option<String>> {
        let entries = walkdir::WalkDir::new(self.0.path()).min_depth(1).into_iter();
        let describe = |entry: walkdir::DirEntry| {
            let path = entry.path().strip_prefix(self.0.path()).unwrap().to_string_lossy();
            let text = entry.file_type().is_file().then(|| self.read(&path));
            (path.replace('\\', "/"), text)
        };
        entries.map(Result::unwrap).map(describe).collect()
    }

    /// The files and folders outside `toolmatter/`, but for the record.
    fn site(&self) -> Vec<String> {
        self.tree().into_keys().filter(|p| !p.starts_with("toolmatter") && p != COPIES[1]).collect()
    }

    /// What `inject` brings: a mark at the start of `page`, and a head.
    fn injecting(&self, page: &str) -> Files {
        let hash = xxhash_rust::xxh3::xxh3_64(self.read(page).as_bytes());
        let edits = vec![Edit { range: 0..0, text: b"+".to_vec() }];
        let mut files = ours(&[(HEAD, "injected")]);
        files.insert(
            page,
            Content::Edited { file: self.path(page), hash, edits },
            Claim::OwnersPage,
        );
        files
    }
}

fn text(text: &str) -> Content {
    Content::Bytes(text.into())
}

fn ours(entries: &[(&str, &str)]) -> Files {
    let mut files = Files::default();
    for (path, content) in entries {
        files.insert(*path, text(content), claim_for(path));
    }
    files
}

/// What the pass would claim for a file at `path`.
fn claim_for(path: &str) -> Claim {
    match path {
        HEAD => Claim::Head,
        "toolmatter/tools.js" => Claim::EntryScript,
        _ if path.ends_with(".html") => Claim::OurPage,
        _ if path.starts_with("toolmatter/") => Claim::Runtime,
        _ => Claim::Ours,
    }
}

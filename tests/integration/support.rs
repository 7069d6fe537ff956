//! A temporary site, and the binary run inside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_toolmatter");

/// A folder that lasts as long as the test. Commands run inside it, and their output lies in
/// `public/`: `build` writes there, and `inject` expects the built pages there.
pub struct Fixture {
    folder: TempDir,
}

impl Fixture {
    /// A folder holding each `(path, text)`.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let fixture = Self { folder: TempDir::new().unwrap() };
        for (path, text) in files {
            fixture.write(path, text);
        }
        fixture
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let file = self.path(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    #[track_caller]
    pub fn read_bytes(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap_or_else(|cause| panic!("cannot read {path}: {cause}"))
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        String::from_utf8(self.read_bytes(path)).unwrap()
    }

    pub fn exists(&self, path: &str) -> bool {
        self.path(path).symlink_metadata().is_ok()
    }

    /// Removes a file or a whole folder.
    pub fn remove(&self, path: &str) {
        let path = self.path(path);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
    }

    /// The binary with `args`, for tests that set its environment or do not wait for it.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(self.root());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Runs the binary once a shell has run `setup`, such as a `ulimit`.
    pub fn run_after(&self, setup: &str, args: &[&str]) -> Run {
        let script = format!("set -e; {setup}; exec \"$@\"");
        let mut shell = Command::new("sh");
        Run::of(shell.args(["-c", &script, "sh", BINARY]).args(args).current_dir(self.root()))
    }

    /// Runs `build`, which must succeed.
    #[track_caller]
    pub fn build(&self) -> Run {
        self.run(&["build"]).succeeds()
    }

    /// Runs `inject public` with further `args`, which must succeed.
    #[track_caller]
    pub fn inject(&self, args: &[&str]) -> Run {
        self.run(&[&["inject", "public"], args].concat()).succeeds()
    }

    /// The answer of a tool of `public/`, be it a result or an `error`.
    #[track_caller]
    pub fn call(&self, tool: &str, input: Value) -> Value {
        self.run(&["call", "public", tool, &input.to_string()]).json()
    }

    /// The answer of `search_site`.
    #[track_caller]
    pub fn search(&self, query: &str) -> Value {
        self.call("search_site", serde_json::json!({ "query": query }))
    }

    /// Every file below `folder`, by its path from there. Links are not followed.
    pub fn snapshot(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let folder = self.path(folder);
        let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
        entries
            .filter(|entry| entry.file_type().is_file())
            .map(|entry| {
                let path = entry.path().strip_prefix(&folder).unwrap();
                (path.to_string_lossy().replace('\\', "/"), fs::read(entry.path()).unwrap())
            })
            .collect()
    }

    /// The files below `folder` whose path or bytes hold `text`, in any letter case.
    pub fn files_mentioning(&self, folder: &str, text: &str) -> Vec<String> {
        let text = text.to_lowercase();
        let holds = |bytes: &[u8]| String::from_utf8_lossy(bytes).to_lowercase().contains(&text);
        let files = self.snapshot(folder).into_iter();
        files
            .filter(|(path, bytes)| holds(path.as_bytes()) || holds(bytes))
            .map(|(path, _)| path)
            .collect()
    }
}

/// A command that has ended.
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            // Tests spell the paths in messages with `/` on every system.
            stderr: stderr.replace(std::path::MAIN_SEPARATOR, "/"),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    /// The site or the call is at fault.
    #[track_caller]
    pub fn fails(self) -> Self {
        self.exits(1)
    }

    /// Its messages hold `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "{text:?} is not in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.stderr.contains(text), "{text:?} is in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("no JSON in:\n{}{}", self.stdout, self.stderr))
    }
}

/// A whole HTML page; `body` follows its heading.
pub fn html(title: &str, body: &str) -> String {
    format!(
        "<!doctype html><html lang=\"en\"><head><meta charset=\"utf-8\"><title>{title}</title>\
         </head><body><main><h1>{title}</h1>{body}</main></body></html>"
    )
}

/// A text field of each result of an answer, in order.
#[track_caller]
pub fn column<'a>(answer: &'a Value, field: &str) -> Vec<&'a str> {
    let results = answer["results"].as_array().unwrap_or_else(|| panic!("no results in {answer}"));
    results.iter().map(|result| result[field].as_str().unwrap()).collect()
}

//! Joins modules into one file, so that a call waits for no chain of imports and a failed load can
//! be tried again under another URL.
//!
//! It works on lines, which asks this of the sources: named imports without `as`, top-level names
//! that are unique in a bundle, and no template literal that spans lines.

use std::collections::BTreeSet;

pub struct Linker<'a> {
    /// Each module's path below `src/runtime/`, and its text.
    sources: &'a [(&'a str, &'a str)],
    linked: BTreeSet<String>,
    code: String,
}

impl<'a> Linker<'a> {
    pub fn new(sources: &'a [(&'a str, &'a str)]) -> Self {
        Self { sources, linked: BTreeSet::new(), code: String::new() }
    }

    /// Adds `code` in place of the module at `path`.
    pub fn define(mut self, path: &str, code: &str) -> Self {
        self.linked.insert(path.to_owned());
        self.code.push_str(code);
        self
    }

    /// Adds a module and all that it imports. Its exports become the bundle's.
    pub fn entry(mut self, path: &str) -> Self {
        self.add(path, true);
        self
    }

    pub fn finish(self) -> String {
        self.code
    }

    fn add(&mut self, path: &str, keeps_exports: bool) {
        if !self.linked.insert(path.to_owned()) {
            return;
        }
        let (_, source) = self
            .sources
            .iter()
            .find(|(name, _)| *name == path)
            .unwrap_or_else(|| panic!("{path} is not embedded"));
        let mut lines = source.lines().map(str::trim);
        while let Some(line) = lines.next() {
            if line.starts_with("import {") || line.starts_with("export {") {
                let mut statement = line.to_owned();
                while !statement.ends_with(';') {
                    statement.extend(lines.next().or(Some(";")));
                }
                let (names, target) =
                    statement.split_once(" from \"").expect("names come from a module");
                self.add(&resolve(path, target.trim_end_matches("\";")), false);
                if line.starts_with("export") {
                    self.push(&format!("{names};"));
                }
            } else if line.starts_with("/*") && !line.contains("*/") {
                lines.find(|line| line.ends_with("*/"));
            } else if !line.starts_with("//") {
                self.push(line.strip_prefix("export ").filter(|_| !keeps_exports).unwrap_or(line));
            }
        }
    }

    /// Adds a line without its type comments and the white space that it can do without.
    fn push(&mut self, line: &str) {
        let mut bare = String::new();
        let mut rest = line;
        while let Some((before, comment)) = rest.split_once("/** ")
            && let Some((_, after)) = comment.split_once("*/")
        {
            bare.push_str(before);
            rest = after.trim_start();
        }
        bare.push_str(rest);
        if self.code.ends_with(|last: char| !"{([,;\n".contains(last))
            && !bare.starts_with(['}', ')', ']', '.'])
        {
            self.code.push('\n');
        }
        // Only a parser could tell where a string or a pattern ends, so all from the first sign of
        // one to the last stays as it is.
        let signs = ['"', '\'', '`', '/'];
        let first = bare.find(signs).unwrap_or(bare.len());
        let after = bare.rfind(signs).map_or(first, |last| last + 1);
        self.code.extend([
            &*squeeze(&bare[..first]),
            &bare[first..after],
            &squeeze(&bare[after..]),
        ]);
    }
}

/// Keeps a space only between two words, or two signs that would read as one.
fn squeeze(code: &str) -> String {
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || b"_$#".contains(&byte);
    let mut squeezed = String::new();
    for piece in code.split(' ').filter(|piece| !piece.is_empty()) {
        let (last, next) = (squeezed.bytes().last().unwrap_or(b' '), piece.as_bytes()[0]);
        if (is_word(last) && is_word(next)) || (last == next && b"+-".contains(&next)) {
            squeezed.push(' ');
        }
        squeezed.push_str(piece);
    }
    squeezed
}

fn resolve(importer: &str, target: &str) -> String {
    let mut folders: Vec<&str> = importer.split('/').collect();
    folders.pop();
    for name in target.split('/').filter(|name| *name != ".") {
        if name == ".." { _ = folders.pop() } else { folders.push(name) }
    }
    folders.join("/")
}

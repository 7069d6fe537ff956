//! What can still be told about a source whose front matter cannot be read.

use std::path::Path;

use crate::fields::{Fields, Value, read_start};

pub(crate) struct Unreadable {
    /// The lines that should have been its front matter.
    head: String,
    pub body: String,
}

impl Unreadable {
    pub fn read(file: &Path) -> Self {
        let text = read_start(file).unwrap_or_default();
        let is_fence = |line: &str| matches!(line.trim_end(), "---" | "+++" | "}" | "...");
        let mut lines = text.trim_start().lines().skip(1);
        let head: Vec<&str> = lines.by_ref().take_while(|line| !is_fence(line)).collect();
        Self { head: head.join("\n"), body: lines.collect::<Vec<_>>().join("\n") }
    }

    /// Whether its front matter holds the lower-case `word`, in any letter case.
    pub fn mentions(&self, word: &str) -> bool {
        self.head.to_lowercase().contains(word)
    }

    pub(super) fn may_hide_pages(&self) -> bool {
        super::settings::may_hide_pages(&self.head)
    }

    /// Each line that looks like a key and a value. These are guesses, never to be published.
    pub fn hints(&self) -> Fields {
        let plain = |text: &str| text.trim_matches([' ', '\t', '"', '\'', ',']).to_owned();
        let pairs = self.head.lines().rev().filter_map(|line| line.split_once([':', '=']));
        Fields(pairs.map(|(key, value)| (plain(key), Value::Text(plain(value)))).collect())
    }
}

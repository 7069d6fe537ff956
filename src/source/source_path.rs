//! What the path of a source says.

use crate::conventions::is_language;

pub(crate) struct SourcePath<'a> {
    pub folders: Vec<&'a str>,
    /// The file's name without its extension and language.
    pub stem: &'a str,
    /// The language in a name such as `kiln.de.md`.
    pub suffix: Option<&'a str>,
}

impl<'a> SourcePath<'a> {
    pub fn of(path: &'a str) -> Self {
        let mut folders: Vec<&str> = path.split('/').collect();
        let name = folders.pop().unwrap_or_default();
        let stem = crate::paths::stem(name);
        match stem.rsplit_once('.').filter(|(_, suffix)| is_language(suffix)) {
            Some((stem, suffix)) => Self { folders, stem, suffix: Some(suffix) },
            None => Self { folders, stem, suffix: None },
        }
    }

    /// Whether it is the page of its folder.
    pub fn is_index(&self) -> bool {
        ["index", "_index", "readme"].iter().any(|name| self.stem.eq_ignore_ascii_case(name))
    }

    /// The folders, and the stem unless it is an index.
    pub fn names(&self) -> Vec<&'a str> {
        self.folders.iter().copied().chain((!self.is_index()).then_some(self.stem)).collect()
    }

    pub fn language_folder(&self) -> Option<&'a str> {
        self.folders.first().copied().filter(|folder| is_language(folder))
    }

    pub fn language(&self) -> Option<&'a str> {
        self.suffix.or(self.language_folder())
    }
}

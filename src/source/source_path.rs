//! What the path of a source says.

/// ISO 639-1 codes of languages that sites are commonly translated into.
const LANGUAGES: &str = "af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu \
    he hi hr hu hy id is it ja ka kk km kn ko ku lt lv mk ml mn mr ms my nb ne nl nn no pa pl pt ro \
    ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh";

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
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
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

/// As in `de` or `pt-BR`.
pub(crate) fn is_language(name: &str) -> bool {
    let code = primary_language(name);
    code.len() == 2
        && matches!(name.len(), 2 | 5 | 7)
        && LANGUAGES.split(' ').any(|known| known.eq_ignore_ascii_case(code))
}

/// `de` for `de-CH`.
pub(crate) fn primary_language(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

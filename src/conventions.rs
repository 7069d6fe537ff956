//! Names that generators, themes and hosts have in common.

/// The folders in which generators put a page for each tag or the like.
pub const TAXONOMIES: [&str; 11] = [
    "tags",
    "tag",
    "categories",
    "category",
    "series",
    "authors",
    "author",
    "topics",
    "topic",
    "archives",
    "archive",
];

/// What stands between a page's own title and the site's name in a `<title>`.
pub const TITLE_SEPARATORS: [&str; 11] =
    [" | ", " - ", " – ", " — ", " · ", " • ", " :: ", " : ", " » ", " / ", "｜"];

/// The lowest cap on a site's files among the common static hosts.
pub const HOST_FILES: usize = 20_000;

/// The extensions of the files that people link to for others to read.
const DOCUMENTS: [&str; 12] =
    ["pdf", "doc", "docx", "odt", "rtf", "epub", "ppt", "pptx", "odp", "xls", "xlsx", "ods"];

/// Whether a path or a URL names such a file.
pub fn is_document(link: &str) -> bool {
    crate::paths::has_extension(link.split(['#', '?']).next().unwrap_or(link), &DOCUMENTS)
}

/// ISO 639-1 codes of languages that sites are commonly translated into.
const LANGUAGES: &str = "af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu \
    he hi hr hu hy id is it ja ka kk km kn ko ku lt lv mk ml mn mr ms my nb ne nl nn no pa pl pt ro \
    ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh";

/// As in `de` or `pt-BR`.
pub fn is_language(name: &str) -> bool {
    let code = primary_language(name);
    code.len() == 2
        && matches!(name.len(), 2 | 5 | 7)
        && LANGUAGES.split(' ').any(|known| known.eq_ignore_ascii_case(code))
}

/// `de` for `de-CH`.
pub fn primary_language(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

/// A site calls it one of these, and is asked for it by any of the first three.
const CV_NAMES: [&str; 6] =
    ["CV", "résumé", "curriculum vitae", "resume", "curriculum", "lebenslauf"];

/// The usual names of a CV, if `text` has one of its names.
pub fn cv_names(text: &str) -> &'static [&'static str] {
    let is_name = |word: &str| {
        CV_NAMES.iter().any(|name| *name == word || name.to_lowercase() == word.to_lowercase())
    };
    let is_named = text.split(|c: char| !c.is_alphabetic()).any(is_name);
    if is_named { &CV_NAMES[..3] } else { &[] }
}

/// What else people call a page with this title: "My Résumé" is a CV, but "Resume a job" is not.
pub fn other_titles(title: &str) -> &'static [&'static str] {
    let own = title.trim_prefix("My ");
    let is_whole = !own.contains(' ') || own.eq_ignore_ascii_case("curriculum vitae");
    if is_whole && !own.eq_ignore_ascii_case("curriculum") { cv_names(own) } else { &[] }
}

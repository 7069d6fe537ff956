//! The files by which a generator's project is known. Add a generator here.

use std::path::{Path, PathBuf};

pub(super) struct Generator {
    pub name: &'static str,
    /// Files or folders at the project's root. A final `*` stands for any extension of settings.
    marks: &'static [&'static str],
    /// The npm package that shows it where it has no settings of its own.
    package: Option<&'static str>,
    /// Where it keeps its sources, unless its settings say otherwise.
    pub sources: &'static str,
}

const fn generator(
    name: &'static str,
    marks: &'static [&'static str],
    package: Option<&'static str>,
    sources: &'static str,
) -> Generator {
    Generator { name, marks, package, sources }
}

pub(super) const HUGO: &str = "Hugo or Zola";
pub(super) const JEKYLL: &str = "Jekyll";
pub(super) const ELEVENTY: &str = "Eleventy";
pub(super) const MKDOCS: &str = "MkDocs";

/// The first that fits counts, so those with the vaguest marks come last.
const GENERATORS: [Generator; 10] = [
    generator(MKDOCS, &["mkdocs.*"], None, "docs"),
    generator("mdBook", &["book.toml"], None, "src"),
    generator("Astro", &["astro.config.*"], None, "src"),
    generator("Docusaurus", &["docusaurus.config.*"], None, ""),
    generator("VitePress", &[".vitepress"], None, ""),
    generator(ELEVENTY, &["eleventy.config.*", ".eleventy.*"], Some("@11ty/eleventy"), ""),
    generator("Hexo", &[], Some("hexo"), "source"),
    generator(JEKYLL, &["_config.*"], None, ""),
    generator(HUGO, &["hugo.*", "zola.*", "config/_default", "config.*"], None, "content"),
    // `build` leaves this record in its output, beside which its sources lie.
    generator("toolmatter", &["public/.toolmatter-written"], None, "content"),
];

pub const DATA_EXTENSIONS: [&str; 4] = ["toml", "yaml", "yml", "json"];
const SCRIPT_EXTENSIONS: [&str; 5] = ["js", "mjs", "cjs", "ts", "mts"];

/// The generator whose project `folder` is, and the mark that shows it.
pub(super) fn recognise(folder: &Path) -> Option<(&'static Generator, PathBuf)> {
    let manifest = folder.join("package.json");
    let packages = std::fs::read_to_string(&manifest).unwrap_or_default();
    GENERATORS.iter().find_map(|generator| {
        let is_used =
            generator.package.is_some_and(|name| packages.contains(&format!("\"{name}\"")));
        let mark = generator.marks.iter().find_map(|mark| find(folder, mark));
        Some((generator, mark.or_else(|| is_used.then(|| manifest.clone()))?))
    })
}

pub(super) fn find(folder: &Path, mark: &str) -> Option<PathBuf> {
    let Some(stem) = mark.strip_suffix('*') else {
        return Some(folder.join(mark)).filter(|path| path.exists());
    };
    let is_script = stem.ends_with(".config.") || stem.contains("eleventy");
    let extensions = DATA_EXTENSIONS.iter().chain(SCRIPT_EXTENSIONS.iter().filter(|_| is_script));
    extensions
        .map(|extension| folder.join(format!("{stem}{extension}")))
        .find(|file| file.is_file())
}

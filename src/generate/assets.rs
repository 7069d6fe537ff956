//! The files that are published as they are: those of `static/`, and those beside pages.

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use super::drafts::Drafts;
use super::folders::InputFile;
use super::page::PlannedPage;
use crate::Diagnostic;
use crate::address::Address;
use crate::diagnostic::{counted, sample};
use crate::fields::{decode, read_at_most};
use crate::paths::{folders_of, has_extension, is_html, join, real_path, split_name};

/// Sources of other generators. Copied as files, they would give away their drafts and comments.
const FOREIGN_SOURCES: &[&str] = &[
    "adoc", "astro", "liquid", "mdoc", "mdown", "mdx", "mkd", "njk", "org", "qmd", "rmd", "rst",
    "textile", "webc",
];

pub struct Asset {
    pub input: InputFile,
    pub address: Address,
    /// Whether it lies in `content/`, where links may name it by its source path.
    pub is_beside_pages: bool,
    /// Whether it lies among drafts. If it is published even so, agents do not see it.
    pub is_draft: bool,
    /// It may be private, so it is published only if a published page links to it.
    pub needs_link: bool,
}

impl Asset {
    pub fn of_static(input: InputFile) -> Self {
        let address = Address::of_file(&input.path);
        Self { input, address, is_beside_pages: false, is_draft: false, needs_link: false }
    }
}

/// The files of `content/`. `data_files` hold fields for pages.
pub fn beside(
    pages: &[PlannedPage],
    inputs: Vec<InputFile>,
    data_files: &[String],
    drafts: &Drafts,
    with_drafts: bool,
) -> Vec<Asset> {
    let data_files: HashSet<&String> = data_files.iter().collect();
    let moved = |page| Some((PlannedPage::indexed_folder(page)?, &page.address));
    let indexes: HashMap<&str, &Address> = pages.iter().filter_map(moved).collect();
    let asset = |input: InputFile| {
        let is_draft = drafts.contain(&input.path) || drafts.surround(&input.path);
        let needs_link = data_files.contains(&input.path) || (is_draft && !with_drafts);
        let address = address(&input.path, &indexes);
        Asset { input, address, is_beside_pages: true, is_draft, needs_link }
    };
    inputs.into_iter().filter(|it| with_drafts || !drafts.contain(&it.path)).map(asset).collect()
}

/// Keeps the `data_files` that lie in `content/` from being copied, since they may hold drafts and
/// keys that no tool names. A file in `static/` is meant to be public.
pub fn keep_back(assets: &mut [Asset], data_files: &[PathBuf]) {
    for file in data_files {
        let is_it = |asset: &&mut Asset| {
            asset.input.file.file_name() == file.file_name()
                && real_path(&asset.input.file) == real_path(file)
        };
        assets.iter_mut().filter(is_it).for_each(|asset| asset.needs_link |= asset.is_beside_pages);
    }
}

/// A file moves with the page whose folder it lies in.
fn address(path: &str, indexes: &HashMap<&str, &Address>) -> Address {
    match folders_of(path).find_map(|folder| indexes.get_key_value(folder)) {
        Some((folder, page)) if !folder.is_empty() && page.as_str().ends_with('/') => {
            Address::of_file(&join(page.folder(), &path[folder.len() + 1..]))
        }
        _ => Address::of_file(path),
    }
}

/// The `inputs` that are no page's source, in any format. `sources` are the paths of the Markdown
/// files, without their extension.
pub fn without_foreign_sources(
    sources: &HashSet<String>,
    inputs: Vec<InputFile>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<InputFile> {
    let (foreign, files): (Vec<_>, _) = inputs.into_iter().partition(|input| {
        let name = split_name(&input.path).1;
        // A source saved under another name, such as `kiln.md.old` or `kiln`, may be a draft.
        let is_renamed = name.to_lowercase().contains(".md.") || sources.contains(&*input.path);
        let may_be_page =
            is_html(name) || !name.contains('.') || has_extension(name, &["txt", "old"]);
        is_renamed
            || has_extension(name, FOREIGN_SOURCES)
            || (may_be_page && opens_with_front_matter(input))
    });
    if !foreign.is_empty() {
        let names = sample(foreign.iter().map(|input| input.file.display()));
        let count = counted(foreign.len(), "source");
        diagnostics.push(
            Diagnostic::warning(format!("left out {count} not written in Markdown: {names}")).help(
                "convert or rename a page to .md, or move a file to static/ to publish it as it is",
            ),
        );
    }
    files
}

fn opens_with_front_matter(input: &InputFile) -> bool {
    // A file that cannot be read is reported when it is copied.
    let (start, _) = decode(&input.file, &read_at_most(&input.file, 64).unwrap_or_default());
    ["---", "+++"].iter().any(|fence| start.trim_start().starts_with(fence))
}

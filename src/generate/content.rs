//! Reads `content/`, and decides what is published.

use std::io::Read;

use foldhash::{HashMap, HashSet};
use jiff::civil::Date;
use jiff::tz::Offset;
use rayon::prelude::*;

use super::address::{Address, folders_of, has_extension, is_html, is_markdown, join};
use super::folders::Input;
use super::page::{Page, default_folder, indexed_folder};
use super::settings::Settings;
use crate::Diagnostic;
use crate::declare::Tool;
use crate::diagnostic::{Severity, counted, sample};
use crate::source::{Source, Withheld};

/// Sources of other generators. Copied as files, they would give away their drafts and comments.
const FOREIGN_SOURCES: &[&str] = &[
    "adoc", "astro", "liquid", "mdoc", "mdown", "mdx", "mkd", "njk", "org", "qmd", "rmd", "rst",
    "textile", "webc",
];

/// A file that is published as it is.
pub struct Asset {
    pub input: Input,
    pub address: Address,
    /// Whether it lies in `content/`, where links may name it by its source path.
    pub is_beside_pages: bool,
    /// Published only because of `--drafts`.
    pub is_draft: bool,
}

#[derive(Default)]
pub struct Content {
    pub pages: Vec<Page>,
    /// The drafts that are left out.
    pub drafts: Vec<Page>,
    /// How many of `drafts` are left out only for their date.
    pub future: usize,
    pub assets: Vec<Asset>,
    pub tools: Vec<Tool>,
}

impl Content {
    pub fn read(
        inputs: Vec<Input>,
        settings: &Settings,
        with_drafts: bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let (markdown, others): (Vec<_>, _) =
            inputs.into_iter().partition(|input| is_markdown(&input.path));
        let read: Vec<_> = markdown.par_iter().map(|it| Source::read_leniently(&it.file)).collect();
        let mut sources = Vec::with_capacity(read.len());
        for (input, source) in markdown.into_iter().zip(read) {
            match source {
                Ok(source) => sources.push((input.path, source)),
                Err(error) => diagnostics.extend(error.diagnostics),
            }
        }
        let drafts = Drafts::new(&sources, today());
        let mut content = Self::default();
        for (path, mut source) in sources {
            let is_dated_ahead = drafts.is_ahead(&source) && !is_marked_draft(&source);
            let is_draft = is_dated_ahead || is_marked_draft(&source) || drafts.cover(&path);
            if is_draft {
                source.meta.withheld = Some(Withheld::Draft);
                source.tools.clear();
                source.faults.clear();
            }
            content.tools.append(&mut source.tools);
            let faults = std::mem::take(&mut source.faults).into_iter();
            diagnostics
                .extend(faults.map(|fault| Diagnostic { severity: Severity::Error, ..fault }));
            let is_left_out = is_draft && !with_drafts;
            content.future += usize::from(is_left_out && is_dated_ahead);
            match Page::written(path, source, settings) {
                Ok(page) if is_left_out => content.drafts.push(page),
                Ok(page) => content.pages.push(page),
                Err(_) if is_left_out => {}
                Err(error) => diagnostics.push(error),
            }
        }
        content.add_assets(without_foreign_sources(others, diagnostics), &drafts);
        content.assets.retain(|asset| with_drafts || !asset.is_draft);
        content
    }

    /// Files move with the page whose folder they lie in.
    fn add_assets(&mut self, inputs: Vec<Input>, drafts: &Drafts) {
        let folder_pages: HashMap<&str, &Page> =
            self.pages.iter().filter_map(|page| Some((page.indexed_folder()?, page))).collect();
        for input in inputs {
            let owner =
                folders_of(&input.path).find_map(|folder| folder_pages.get_key_value(folder));
            let path = match owner {
                Some((folder, page))
                    if !folder.is_empty() && page.address.as_str().ends_with('/') =>
                {
                    join(page.address.folder(), &input.path[folder.len() + 1..])
                }
                _ => input.path.clone(),
            };
            let is_draft = drafts.cover_file(&input.path);
            let address = Address::of_file(&path);
            self.assets.push(Asset { input, address, is_beside_pages: true, is_draft });
        }
    }

    pub fn add_static(&mut self, inputs: Vec<Input>) {
        self.assets.extend(inputs.into_iter().map(|input| {
            let address = Address::of_file(&input.path);
            Asset { input, address, is_beside_pages: false, is_draft: false }
        }));
    }
}

/// Which folders are drafts as a whole.
struct Drafts {
    today: Date,
    /// Folders whose index is a draft.
    folders: HashSet<String>,
    /// Folders with a published page in or below them, or served at them.
    published: HashSet<String>,
    /// The same for drafts.
    drafted: HashSet<String>,
}

impl Drafts {
    fn new(sources: &[(String, Source)], today: Date) -> Self {
        let (folders, published, drafted) = Default::default();
        let mut drafts = Self { today, folders, published, drafted };
        for (path, source) in sources {
            if is_marked_draft(source) || drafts.is_ahead(source) {
                // A draft home page is only that, not a site of drafts.
                let folder = indexed_folder(path).filter(|folder| !folder.is_empty());
                drafts.folders.extend(folder.map(str::to_owned));
            }
        }
        for (path, source) in sources {
            let is_draft = is_marked_draft(source) || drafts.is_ahead(source) || drafts.cover(path);
            let set = if is_draft { &mut drafts.drafted } else { &mut drafts.published };
            for folder in folders_of(path).chain([default_folder(path)]) {
                if !set.contains(folder) {
                    set.insert(folder.to_owned());
                }
            }
        }
        drafts
    }

    fn is_ahead(&self, source: &Source) -> bool {
        source.meta.date.is_some_and(|date| date > self.today)
    }

    fn cover(&self, path: &str) -> bool {
        folders_of(path).any(|folder| self.folders.contains(folder))
            || path.split('/').any(|part| part == "_drafts")
    }

    /// A file is also a draft's where the nearest folder with pages has only drafts.
    fn cover_file(&self, path: &str) -> bool {
        let mut unpublished =
            folders_of(path).take_while(|folder| !self.published.contains(*folder));
        self.cover(path) || unpublished.any(|folder| self.drafted.contains(folder))
    }
}

fn is_marked_draft(source: &Source) -> bool {
    source.meta.withheld == Some(Withheld::Draft)
}

/// The date where it is latest, so that a post dated today is published in every time zone.
fn today() -> Date {
    Offset::constant(14).to_datetime(jiff::Timestamp::now()).date()
}

fn without_foreign_sources(inputs: Vec<Input>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Input> {
    let (foreign, files): (Vec<_>, _) = inputs.into_iter().partition(|input| {
        has_extension(&input.path, FOREIGN_SOURCES)
            || (is_html(&input.path) && opens_with_front_matter(input))
    });
    if !foreign.is_empty() {
        let names = sample(foreign.iter().map(|input| input.file.display()));
        let count = counted(foreign.len(), "source");
        diagnostics.push(
            Diagnostic::warning(format!("left out {count} not written in Markdown: {names}"))
                .help("convert a page to .md, or move a file to static/ to publish it as it is"),
        );
    }
    files
}

fn opens_with_front_matter(input: &Input) -> bool {
    let mut start = Vec::new();
    // A file that cannot be read is reported when it is copied.
    let _ = std::fs::File::open(&input.file).and_then(|file| file.take(64).read_to_end(&mut start));
    let (start, ..) = encoding_rs::UTF_8.decode(&start);
    ["---", "+++"].iter().any(|fence| start.trim_start().starts_with(fence))
}

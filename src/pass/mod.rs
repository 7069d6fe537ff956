//! The pass: built HTML in; the same pages with one script each, the runtime and the index out.
//!
//! 1. Each [`Page`] is read, on any thread.
//! 2. `choose` decides which pages and which text agents see.
//! 3. `items` adds the results that are smaller than a page.
//! 4. `fit` fits the declarations to that content.
//! 5. `emit` makes the index and the scripts, and changes the pages.

mod site;

pub use crate::built::Page;
pub use crate::choose::Omission;
pub use crate::items::Proposals;
pub use site::{Report, Site};

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::built::host::{Host, HostFile};
use crate::built::{self, Directory, Sitemap, base, folder};
use crate::conventions::is_document;
use crate::declare::{self, Kind, Tool};
use crate::emit::{assets, discovery, insert, origin_trial};
use crate::fields::Located;
use crate::fit::{forms, tools};
use crate::html::Selectors;
use crate::output::{Content, EarlierRun, Files};
use crate::paths::composed;
use crate::source::Config;
use crate::{Diagnostic, Error, Result, choose, items, parallel};

/// One run over one site.
pub struct Pass {
    config: Config,
    tools: Vec<Tool>,
    selectors: Selectors,
    /// Whether `llms.txt` is written where the configuration does not say.
    discoverable: bool,
    /// What `read_folder` found besides pages.
    folder: Option<PathBuf>,
    sitemaps: Vec<String>,
    /// By their paths below the site root.
    documents: BTreeMap<String, PathBuf>,
    /// The folder that data files are looked for in.
    project: PathBuf,
    /// The project's `netlify.toml`.
    host_settings: Option<PathBuf>,
}

impl Pass {
    /// `declared` holds the tools of the sources; those of the configuration are added.
    pub fn new(config: &Config, declared: Vec<Tool>) -> Result<Self> {
        let declared = config.tools.iter().cloned().chain(declared).collect();
        let tools = declare::site_tools(declared, config.default_tools == Some(true))?;
        let forms = tools.iter().filter_map(|tool| match &tool.kind {
            Kind::Form(form) => Some(&form.selector),
            _ => None,
        });
        let selectors = Selectors {
            body: Error::collect(config.body_selectors.iter().map(parse_selector))?,
            ignore: Error::collect(config.ignore_selectors.iter().map(parse_selector))?,
            forms: Error::collect(forms.map(parse_selector))?,
        };
        Ok(Self {
            project: config.document.file().parent().unwrap_or(Path::new("")).to_owned(),
            config: config.clone(),
            documents: BTreeMap::new(),
            tools,
            selectors,
            discoverable: false,
            folder: None,
            sitemaps: Vec::new(),
            host_settings: None,
        })
    }

    /// Writes `llms.txt` and Markdown copies unless the configuration turns them off.
    #[must_use]
    pub fn discoverable(self) -> Self {
        Self { discoverable: true, ..self }
    }

    /// Names the project's root, which `from` is relative to. The default is the configuration's folder.
    #[must_use]
    pub fn in_project(self, root: &Path) -> Self {
        Self { project: root.to_owned(), ..self }
    }

    /// The files that tools take records from. They hold more than is to be published.
    pub fn data_files(&self) -> Vec<PathBuf> {
        self.tools.iter().filter_map(|tool| items::data_file(&self.project, tool)).collect()
    }

    /// Takes the first `netlify.toml` in `folders`. Netlify reads it from the project, so it is
    /// not among the site's files.
    pub(crate) fn look_for_host_settings(&mut self, folders: &[&Path]) {
        self.host_settings =
            folders.iter().map(|it| it.join("netlify.toml")).find(|it| it.is_file());
    }

    /// Reads a page that a generator holds in memory. Any number of threads may call this.
    pub fn read_page(&self, file: &str, html: Vec<u8>) -> Result<Page> {
        Page::from_bytes(file, html, &self.selectors)
    }

    /// Reads the page at `source`, which is to be copied to `file`.
    pub fn read_copy(&self, file: &str, source: &Path) -> Result<Page> {
        Page::from_file(file, source, false, &self.selectors)
    }

    /// Reads every page below `folder`, to be changed in place.
    pub fn read_folder(&mut self, folder: &Path) -> Result<Vec<Page>> {
        let found = folder::list(folder)?;
        let read = |file: &String| Page::from_file(file, &folder.join(file), true, &self.selectors);
        let pages = parallel::map(&found.pages, read);
        // The Markdown copies that `build` made must follow the pages.
        self.discoverable |= EarlierRun::in_folder(folder).was_discoverable_build();
        (self.folder, self.sitemaps) = (Some(folder.to_owned()), found.sitemaps);
        let located = |path: String| (composed(&path), folder.join(path));
        self.documents = found.documents.into_iter().map(located).collect();
        Error::collect(pages)
    }

    /// Indexes `pages` and adds them, the runtime and the index to the generator's other `files`.
    pub fn finish(self, mut pages: Vec<Page>, mut files: Files) -> Result<Site> {
        let data_files = self.data_files();
        let Self {
            config,
            tools,
            selectors,
            discoverable,
            folder,
            mut sitemaps,
            mut documents,
            project,
            host_settings,
        } = self;
        pages.sort_by(|left, right| {
            crate::index::compare(&left.key, &right.key).then(left.file.cmp(&right.file))
        });
        let other_file = |path: &str| other_file(path, &files, folder.as_deref());
        let open = |path: &str| other_file(path).map(|(at, bytes)| HostFile::new(at, &bytes));
        sitemaps
            .extend(files.paths().filter(|it| Sitemap::is_named_like_one(it)).map(str::to_owned));
        let sitemap = Sitemap::read(sitemaps, open);
        let found_base = base::find(&config, &pages, &sitemap);
        let base = found_base.as_ref().map(|(base, _)| base);

        let mut diagnostics =
            origin_trial::audit(&config.origin_trial, base, jiff::Timestamp::now());
        let host = Host::read(open, host_settings.as_deref(), base)?;
        diagnostics.extend(built::audit(&pages, &config).chain(host.notes()));
        let directory = Directory::new(&pages, base);
        let mut choice = choose::choose(&directory, &sitemap, &host, &config, &mut diagnostics);
        diagnostics.extend(choice.public.iter().filter_map(|public| public.page.audit_encoding()));
        let indexed = choice.public.len();

        documents.extend(files.paths().filter(|path| is_document(path)).filter_map(|path| {
            let Content::CopyOf(source) = files.get(path)? else { return None };
            Some((path.to_owned(), source.clone()))
        }));
        let input = items::Input {
            tools: &tools,
            config: &config,
            selectors: &selectors,
            directory: &directory,
            host: &host,
            project: &project,
            files: &documents,
        };
        let proposals = items::add(&input, &mut choice, &mut diagnostics);
        let choose::Choice { public, listings, left_out, marks, .. } = choice;
        diagnostics
            .extend(declare::audit_reading(&tools).filter(|_| config.default_tools.is_none()));
        diagnostics.extend(insert::audit_policies(&pages, base));
        diagnostics.extend(insert::audit_not_found_page(&pages, base));

        let read = |path: &str| other_file(path).map(|(_, bytes)| bytes);
        let fitted = tools::fit(
            &tools,
            &tools::ChosenSite { pages: &pages, public: &public, listings: &listings, read: &read },
            &mut diagnostics,
        );
        let forms = forms::annotate(&tools, &pages, &mut diagnostics);
        let mut diagnostics = Error::check(diagnostics)?;

        let searches_site =
            config.site_search || pages.iter().any(|page| page.document.metadata.searches_site);
        assets::add(
            &assets::Input {
                tools: &fitted,
                forms: &forms,
                pages: &pages,
                public: &public,
                base,
                searches_site,
                synonyms: &config.synonyms,
            },
            &mut files,
        )?;
        if config.llms_txt.unwrap_or(discoverable) {
            diagnostics.extend(discovery::add(
                &config,
                base,
                &public[..indexed],
                pages.len(),
                &mut files,
            ));
        }

        let encrypted = pages.iter().filter(|page| page.document.metadata.is_encrypted);
        encrypted.for_each(|page| files.withdraw(&page.file));

        let report = Report {
            indexed,
            items: public[indexed..].iter().filter(|item| item.is_general()).count(),
            proposals,
            data_files,
            authored_tools: pages
                .iter()
                .flat_map(|page| {
                    page.authored_tools().map(|name| (name.to_owned(), page.file.clone()))
                })
                .collect(),
            missing_fields: fitted.iter().flat_map(tools::Fitted::missing_fields).collect(),
            left_out,
            base_url: found_base.clone(),
            diagnostics,
        };
        drop((fitted, public, listings));
        insert::add_pages(pages, &marks, &forms, &config, base, &mut files);
        Ok(Site { files, folder, tools, report, host })
    }
}

/// A file of the site that is no page, with the place that messages about it name.
fn other_file(path: &str, files: &Files, folder: Option<&Path>) -> Option<(PathBuf, Vec<u8>)> {
    let location = match files.get(path) {
        Some(Content::CopyOf(source)) => source.clone(),
        Some(content) => return Some((path.into(), content.bytes().ok()?.into_owned())),
        None => Some(folder?.join(path)).filter(|file| file.is_file())?,
    };
    let bytes = std::fs::read(&location).ok()?;
    Some((location, bytes))
}

fn parse_selector(selector: &Located<String>) -> Result<lol_html::Selector> {
    selector.value.parse().map_err(|cause| {
        Diagnostic::error(format!("this is not a selector that we can use: {cause}"))
            .at(selector.place.clone())
            .help("use tags, ids, classes and attributes, as in `div.content` or `#contact`")
            .into()
    })
}

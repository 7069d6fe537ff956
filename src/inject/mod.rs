//! Runs the pass on the output of any generator.
//!
//! 1. `walk` finds the sources, and `entry` reads each.
//! 2. They get the fields that they inherit.
//! 3. `matching` finds the built page of each source.
//! 4. `attach` hands the pages their fields, and tells the owner what is left over.

mod attach;
mod copy;
mod entry;
mod matching;
mod openings;
mod plugin;
mod walk;

use std::path::{Path, PathBuf};

use crate::address::BaseUrl;
use crate::diagnostic::{Place, Severity};
use crate::fields::{Located, read_start};
use crate::output::Files;
use crate::pass::{Page, Pass, Site};
use crate::paths::real_path;
use crate::source::{Config, Heir, Project, inherit};
use crate::{Diagnostic, Error, Result, parallel};
pub use attach::Pairing;
use entry::Entry;
pub use plugin::Plugin;

/// What to inject, and with which settings.
#[derive(Clone, Debug, Default)]
pub struct InjectOptions {
    /// The generator's output.
    pub folder: PathBuf,
    /// The folder of its sources. Defaults to those of the project that wrote `folder`, if its
    /// generator is known.
    pub content: Option<PathBuf>,
    /// Reads no sources, so that pages have only their own metadata.
    pub no_content: bool,
    /// Where a finished copy is to go. Without it, `folder` is changed in place.
    pub out: Option<PathBuf>,
    /// Defaults to `toolmatter.yaml` in the current folder, else in the project's.
    pub config: Option<PathBuf>,
    /// Overrides the configuration, and what the site says about itself. A path alone keeps the
    /// configuration's host.
    pub base_url: Option<BaseUrl>,
    pub plugin: Plugin,
}

/// A site with its tools, not yet written.
pub struct Injected {
    pub site: Site,
    /// How many pages have the script, whether or not agents see them.
    pub pages: usize,
    /// Every source that should have a page, in the order of their paths.
    pub sources: Vec<Pairing>,
    /// The folders that the sources were read from.
    pub source_folders: Vec<PathBuf>,
    /// What the configuration says about `llms.txt`, if anything.
    pub llms_txt: Option<bool>,
}

impl InjectOptions {
    /// The folder that the finished site is written to.
    pub fn destination(&self) -> &Path {
        self.out.as_deref().unwrap_or(&self.folder)
    }
}

/// Works out every change and makes none: `site.files.write_to(options.destination())` makes them.
pub fn prepare(options: &InjectOptions) -> Result<Injected> {
    prepare_sifted(options, |_, _| {})
}

/// `sift` may take pages out, once they are paired with their sources.
pub(crate) fn prepare_sifted(
    options: &InjectOptions,
    sift: impl FnOnce(&[Pairing], &mut Vec<Page>),
) -> Result<Injected> {
    let mut diagnostics = Vec::new();
    let project = match &options.content {
        Some(content) => Some(Project::around(content, &mut diagnostics)),
        None => Project::of_output(&options.folder, &mut diagnostics),
    };
    let project_folder =
        options.plugin.root.clone().or(project.as_ref().map(|project| project.folder.clone()));
    let config = read_config(options, project_folder.as_deref())?;
    let root = root(project.as_ref(), &config);
    let project = project.filter(|_| !options.no_content);
    let mut entries = match &project {
        Some(project) => read_sources(project, options, &config, &mut diagnostics)?,
        None => {
            diagnostics.clear();
            Vec::new()
        }
    };
    let declaring = entries.iter_mut().filter(|entry| !entry.meta.is_draft());
    let tools = declaring.flat_map(|entry| std::mem::take(&mut entry.tools)).collect();
    diagnostics.extend(entry::faults(&mut entries));
    let mut pass = along_with(&diagnostics, Pass::new(&config, tools))?.in_project(&root);
    let mut pages = along_with(&diagnostics, pass.read_folder(&options.folder))?;
    refuse_unbuilt(options, &pages)?;
    let above = options.folder.join("..");
    let project_folder = project_folder.as_ref().unwrap_or(&above);
    pass.look_for_host_settings(&[project_folder, &options.folder, &above]);

    let matches = matching::find(&entries, &pages);
    // A project that we found unasked may well hold files that are no pages.
    let unmatched_is = if options.content.is_some() { Severity::Warning } else { Severity::Note };
    let sources = attach::attach(entries, &matches, &mut pages, unmatched_is, &mut diagnostics);
    let mut diagnostics = Error::check(diagnostics)?;
    sift(&sources, &mut pages);

    let documents =
        pages.iter().filter(|page| page.is_document() && page.redirect().is_none()).count();
    if let Some(fragment) = pages.first().filter(|_| !pages.iter().any(Page::is_document)) {
        let warning = Diagnostic::warning("every HTML file is only a fragment, so none gets tools");
        diagnostics
            .push(warning.at(fragment.place()).help("start each page with `<!doctype html>`"));
    }
    let mut site = along_with(&diagnostics, pass.finish(pages, Files::default()))?;
    if let Some(out) = &options.out {
        diagnostics.extend(copy::complete(&mut site.files, &options.folder, out)?);
    }
    diagnostics.append(&mut site.report.diagnostics);
    site.report.diagnostics = diagnostics;
    let mounts = project.into_iter().flat_map(|project| project.mounts);
    let source_folders = mounts.map(|mount| mount.location).collect();
    Ok(Injected { site, pages: documents, sources, source_folders, llms_txt: config.llms_txt })
}

/// Where the generator's settings are, else the configuration's folder, else the current one.
fn root(project: Option<&Project>, config: &Config) -> PathBuf {
    let known = project.filter(|project| project.generator.is_some()).map(|it| &*it.folder);
    known.or(config.document.file().parent()).unwrap_or(Path::new("")).to_owned()
}

/// In a project's root, `inject` would change the templates and index their front matter.
fn refuse_unbuilt(options: &InjectOptions, pages: &[Page]) -> Result<()> {
    const TEMPLATE_FOLDERS: [&str; 6] =
        ["_includes/", "layouts/", "overrides/", "templates/", "theme/", "themes/"];
    let is_own_content =
        options.content.as_deref().map(real_path) == Some(real_path(&options.folder));
    if !is_own_content && Project::in_folder(&options.folder, &mut Vec::new()).is_none() {
        return Ok(());
    }
    // A site may have a section with such a name, but its pages have no template tags.
    let has_tags = |file: &str| {
        TEMPLATE_FOLDERS.iter().any(|folder| file.starts_with(folder))
            && read_start(&options.folder.join(file))
                .is_ok_and(|text| text.contains("{{") || text.contains("{%"))
    };
    let is_template = |page: &&Page| {
        page.has_front_matter || page.file.starts_with("_layouts/") || has_tags(&page.file)
    };
    let Some(template) = pages.iter().find(is_template) else {
        return Ok(());
    };
    let (folder, file) = (options.folder.display(), &template.file);
    let help = "build the site first, and name its output, as in `toolmatter inject _site`";
    let error = Diagnostic::error(format!(
        "{folder} holds a site's sources, not its built pages: {file} is a template with front \
         matter or a layout"
    ));
    Err(error.at(template.place()).help(help).into())
}

/// A failure also tells what was found before it, which may be its cause.
fn along_with<T>(earlier: &[Diagnostic], result: Result<T>) -> Result<T> {
    result.map_err(|error| {
        let earlier = earlier.iter().filter(|found| found.severity > Severity::Note).cloned();
        Error { diagnostics: earlier.chain(error.diagnostics).collect() }
    })
}

fn read_config(options: &InjectOptions, project: Option<&Path>) -> Result<Config> {
    let mut found = [Path::new("")].into_iter().chain(project).map(Config::find);
    let file = options.config.clone().map(Ok).or_else(|| found.find_map(Result::transpose));
    let document = file.map(|file| Config::read_document(&file?)).transpose()?.unwrap_or_default();
    let mut config = Config::of(document.with(options.plugin.document()?))?;
    if let Some(BaseUrl { origin, path }) = options.base_url.clone() {
        let origin = origin.or(config.base_url.and_then(|configured| configured.origin));
        config.base_url = Some(BaseUrl { origin, path });
    }
    let place = Place::file(Path::new("the generator's settings"));
    let excluded = options.plugin.excluded.iter().cloned();
    config.ignore_sources.extend(excluded.map(|value| Located { value, place: place.clone() }));
    Ok(config)
}

fn read_sources(
    project: &Project,
    options: &InjectOptions,
    config: &Config,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Vec<Entry>> {
    let outputs: Vec<PathBuf> = options.out.iter().chain([&options.folder]).cloned().collect();
    let found = match &options.plugin.sources {
        Some(files) => walk::listed(project, files, config)?,
        None => walk::walk(project, &outputs, config)?,
    };
    let mut entries = parallel::map(found.sources, |(path, file)| Entry::read(project, path, file));
    let heirs = entries.iter_mut().map(|Entry { path, meta, .. }| Heir { path, meta });
    inherit(project, &found.other_files, &mut heirs.collect::<Vec<_>>(), diagnostics);
    // A bare template may have inherited a reason to hide its page.
    entries.retain(|entry| entry.is_source() || entry.is_hidden());
    if let Some(content) = options.content.as_ref().filter(|_| entries.is_empty()) {
        diagnostics.push(
            Diagnostic::warning(format!("there are no sources in {}", content.display()))
                .help(walk::WRONG_FOLDER),
        );
    }
    Ok(entries)
}

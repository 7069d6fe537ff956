//! Runs the pass in place on the output of any generator.
//!
//! 1. `walk` finds the sources, and `entry` reads each.
//! 2. They get the fields that they inherit.
//! 3. `matching` finds the built page of each source.
//! 4. `attach` hands the pages their fields, and tells the owner what is left over.

mod attach;
mod entry;
mod matching;
mod openings;
mod walk;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::address::BaseUrl;
use crate::diagnostic::Severity;
use crate::output::Files;
use crate::pass::{Pass, Site};
use crate::source::{Config, Heir, Project, inherit};
use crate::{Diagnostic, Error, Result};
pub use attach::Pairing;
use entry::Entry;

/// What to inject, and with which settings.
#[derive(Clone, Debug, Default)]
pub struct InjectOptions {
    /// The generator's output.
    pub folder: PathBuf,
    /// The folder of its sources. Without it, pages have only their own metadata.
    pub content: Option<PathBuf>,
    /// Defaults to `./toolmatter.yaml`, if there is one.
    pub config: Option<PathBuf>,
    /// Overrides the configuration, and what the site says about itself.
    pub base_url: Option<BaseUrl>,
}

/// A site with its tools, not yet written.
pub struct Injected {
    pub site: Site,
    /// How many pages have the script, whether or not agents see them.
    pub pages: usize,
    /// Every source that should have a page, in the order of their paths.
    pub sources: Vec<Pairing>,
}

/// Works out every change and makes none: `site.files.write_to(&options.folder)` makes them.
pub fn prepare(options: &InjectOptions) -> Result<Injected> {
    let config = read_config(options)?;
    let (mut entries, mut diagnostics) = match &options.content {
        Some(content) => read_sources(content, &options.folder, &config)?,
        None => Default::default(),
    };
    let declaring = entries.iter_mut().filter(|entry| !entry.is_draft());
    let tools = declaring.flat_map(|entry| std::mem::take(&mut entry.tools)).collect();
    diagnostics.extend(entry::faults(&mut entries));
    let mut pass = along_with(&diagnostics, Pass::new(&config, tools))?;
    let mut pages = along_with(&diagnostics, pass.read_folder(&options.folder))?;

    let matches = matching::find(&entries, &pages);
    let sources = attach::attach(entries, &matches, &mut pages, &mut diagnostics);
    let mut diagnostics = Error::check(diagnostics)?;

    let documents =
        pages.iter().filter(|page| page.is_document() && page.redirect().is_none()).count();
    let mut site = along_with(&diagnostics, pass.finish(pages, Files::default()))?;
    diagnostics.append(&mut site.report.diagnostics);
    site.report.diagnostics = diagnostics;
    Ok(Injected { site, pages: documents, sources })
}

/// A failure also tells what was found before it, which may be its cause.
fn along_with<T>(earlier: &[Diagnostic], result: Result<T>) -> Result<T> {
    result.map_err(|error| {
        let earlier = earlier.iter().filter(|found| found.severity > Severity::Note).cloned();
        Error { diagnostics: earlier.chain(error.diagnostics).collect() }
    })
}

fn read_config(options: &InjectOptions) -> Result<Config> {
    let default = Some(Path::new("toolmatter.yaml")).filter(|file| file.exists());
    let file = options.config.as_deref().or(default);
    let mut config = file.map(Config::read).transpose()?.unwrap_or_default();
    config.base_url = options.base_url.clone().or(config.base_url);
    Ok(config)
}

fn read_sources(
    content: &Path,
    output: &Path,
    config: &Config,
) -> Result<(Vec<Entry>, Vec<Diagnostic>)> {
    let project = Project::around(content);
    let found = walk::walk(&project, content, output, config)?;
    let mut entries: Vec<Entry> =
        found.sources.into_par_iter().map(|path| Entry::read(&project, path)).collect();
    let heirs = entries.iter_mut().map(|Entry { path, meta, .. }| Heir { path, meta });
    let mut diagnostics =
        inherit(&project, &found.other_files, &mut heirs.collect::<Vec<_>>()).diagnostics;
    // A bare template may have inherited a reason to hide its page.
    entries.retain(|entry| entry.is_source() || entry.meta.withheld.is_some());
    if entries.is_empty() {
        diagnostics.push(
            Diagnostic::warning(format!("there are no sources in {}", content.display()))
                .help(walk::WRONG_FOLDER),
        );
    }
    Ok((entries, diagnostics))
}

//! Reads `content/`, and decides what is published.

use std::path::Path;

use foldhash::HashMap;

use super::assets::{self, Asset};
use super::drafts::{Drafts, Status};
use super::folders::{InputFile, is_markdown};
use super::page::{PlannedPage, indexed_folder, names_language};
use super::settings::Settings;
use crate::Diagnostic;
use crate::declare::Tool;
use crate::diagnostic::{Severity, or_report};
use crate::parallel;
use crate::paths::stem;
use crate::source::{self, Heir, Project, Source, Withheld};

#[derive(Default)]
pub struct Inventory {
    pub pages: Vec<PlannedPage>,
    /// The drafts that are left out.
    pub drafts: Vec<PlannedPage>,
    /// How many of `drafts` are left out only for their date.
    pub future: usize,
    pub assets: Vec<Asset>,
    pub tools: Vec<Tool>,
}

impl Inventory {
    /// `inputs` are the files of `folder`.
    pub fn read(
        folder: &Path,
        inputs: Vec<InputFile>,
        settings: &Settings,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let (markdown, others): (Vec<_>, Vec<_>) =
            inputs.into_iter().partition(|input| is_markdown(&input.path));
        let read = parallel::map(&markdown, |it| Source::read_leniently(&it.file));
        let mut sources: Vec<_> = (markdown.into_iter().zip(read))
            .filter_map(|(input, read)| Some((input.path, or_report(read, diagnostics)?)))
            .collect();
        let other_paths: Vec<String> = others.iter().map(|input| input.path.clone()).collect();
        let mut heirs: Vec<_> =
            sources.iter_mut().map(|(path, it)| Heir { path, meta: &mut it.meta }).collect();
        let mut faults = Vec::new();
        let project = Project::around(folder, &mut faults).with_only(folder);
        let data_files = source::inherit(&project, &other_paths, &mut heirs, &mut faults);
        diagnostics.extend(faults.into_iter().map(as_error));

        spread_languages(&mut sources, settings);
        let own: Vec<_> =
            parallel::map(&sources, |(path, it)| (path.as_str(), Status::of(&it.meta)));
        let drafts = Drafts::new(&own);
        let statuses: Vec<_> = own.iter().map(|&(path, own)| drafts.status(path, own)).collect();
        let stems = sources.iter().map(|(path, _)| stem(path).to_owned()).collect();
        let mut content = Self::default();
        for ((_, source), status) in sources.iter_mut().zip(&statuses) {
            // A draft declares no tools, and only unreadable front matter stops the build for it.
            if matches!(status, Status::Published | Status::Unrendered) {
                content.tools.append(&mut source.tools);
                diagnostics.extend(source.faults.drain(..).map(as_error));
            }
            if *status != Status::Published {
                source.meta.withheld = Some(Withheld::Draft);
            }
        }
        let written = |(path, source)| PlannedPage::written(path, source, settings);
        let pages = parallel::map(sources, written);
        for (page, status) in pages.into_iter().zip(statuses) {
            let is_left_out = status != Status::Published && !settings.drafts;
            content.future += usize::from(is_left_out && status == Status::Future);
            match page {
                Ok(page) if is_left_out => content.drafts.push(page),
                Ok(page) => content.pages.push(page),
                Err(_) if is_left_out => {}
                Err(error) => diagnostics.push(error),
            }
        }
        let files = assets::without_foreign_sources(&stems, others, diagnostics);
        content.assets =
            assets::beside(&content.pages, files, &data_files, &drafts, settings.drafts);
        content
    }
}

/// A page in `de/` is German unless it says otherwise, if that folder's index says `lang: de` or
/// the configuration has the language. The name alone is no proof: `it/` may be about computers.
fn spread_languages(sources: &mut [(String, Source)], settings: &Settings) {
    let configured = settings.fields.get("languages").and_then(|it| it.as_map());
    let configured = configured.into_iter().flat_map(|it| it.keys()).map(|code| (code, code));
    let stated = sources.iter().filter_map(|(path, source)| {
        let (folder, code) = (indexed_folder(path)?, source.meta.language.as_deref()?);
        names_language(folder, code).then_some((folder, code))
    });
    let by_folder: HashMap<String, String> = configured
        .chain(stated)
        .map(|(folder, code)| (folder.to_lowercase(), code.into()))
        .collect();
    for (path, source) in sources.iter_mut().filter(|(_, it)| it.meta.language.is_none()) {
        let top = path.split_once('/').map(|(top, _)| top.to_lowercase());
        source.meta.language = top.and_then(|top| by_folder.get(&top).cloned());
    }
}

/// A doubt about a source stops `build`, which would publish the page. `inject` only leaves it out
/// of the index.
fn as_error(doubt: Diagnostic) -> Diagnostic {
    doubt.with_severity(Severity::Error)
}

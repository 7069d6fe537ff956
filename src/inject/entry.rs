//! One source, cut down to what `inject` needs of it.

use std::path::{Path, PathBuf};

use super::openings;
use super::walk::is_markdown;
use crate::declare::Tool;
use crate::diagnostic::{Severity, counted};
use crate::fields::{Document, Fields};
use crate::source::{PageMeta, Project, Source, TagStyle, Unreadable, Withheld};
use crate::{Diagnostic, Error};

/// The top-level keys by which generators place a page.
const ADDRESS_KEYS: [&str; 4] = ["permalink", "url", "path", "slug"];

#[derive(Default)]
pub(super) struct Entry {
    /// Below the sources' folder, with `/` between folders.
    pub path: String,
    pub meta: PageMeta,
    pub tools: Vec<Tool>,
    /// Its own values for the [`ADDRESS_KEYS`].
    pub address: Fields,
    /// Its first heading, which stands in for a title.
    pub heading: Option<String>,
    /// How its first paragraphs open.
    pub openings: Vec<u64>,
    pub has_front_matter: bool,
    pub faults: Vec<Diagnostic>,
}

impl Entry {
    pub fn read(project: &Project, path: String, file: PathBuf) -> Self {
        if !is_markdown(&path) && !Document::opens(&file) {
            let meta = PageMeta { file, ..PageMeta::default() };
            return Self { path, meta, ..Self::default() };
        }
        match Source::read_leniently(&file) {
            Ok(source) => Self::of(source, path, project.tag_style(&file)),
            Err(error) => Self::unreadable(&file, path, error),
        }
    }

    fn of(source: Source, path: String, style: TagStyle) -> Self {
        let fields = source.front_matter.fields();
        let address =
            ADDRESS_KEYS.iter().filter_map(|key| Some((key.to_string(), fields.get(key)?.clone())));
        let file = &source.meta.file;
        let restyled = (style != TagStyle::of(file)).then(|| PageMeta {
            withheld: source.meta.withheld,
            ..PageMeta::from_fields(file, fields, style)
        });
        Self {
            path,
            address: Fields(address.collect()),
            heading: first_heading(source.body()),
            openings: openings::of_source(source.body()),
            has_front_matter: source.body_start > 0,
            meta: restyled.unwrap_or(source.meta),
            tools: source.tools,
            faults: source.faults,
        }
    }

    /// Its lines still hint at which page it is. Nothing that they say is published.
    fn unreadable(file: &Path, path: String, error: Error) -> Self {
        let unreadable = Unreadable::read(file);
        let (hints, body) = (unreadable.hints(), &unreadable.body);
        // Without its declarations the site would get the default tools, which cover every page.
        let severity =
            if unreadable.mentions("webmcp") { Severity::Error } else { Severity::Warning };
        let faults = error.diagnostics.into_iter().map(|fault| fault.with_severity(severity));
        Self {
            path,
            meta: PageMeta::withheld(file, Withheld::Unreadable),
            heading: hints.text("title").map(str::to_owned).or_else(|| first_heading(body)),
            address: hints,
            openings: openings::of_source(body),
            has_front_matter: true,
            faults: faults.collect(),
            tools: Vec::new(),
        }
    }

    /// False for a template without front matter, which may be only a part of other pages.
    pub fn is_source(&self) -> bool {
        self.has_front_matter || is_markdown(&self.path)
    }

    /// False where it asks for no page, or for a file such as `feed.xml`.
    pub fn wants_page(&self) -> bool {
        const OTHER_FILES: [&str; 8] =
            [".xml", ".json", ".txt", ".js", ".css", ".xsl", ".webmanifest", ".ics"];
        let target = self.meta.fields.text("permalink").unwrap_or_default();
        let is_other_file = OTHER_FILES.iter().any(|extension| target.ends_with(extension));
        let is_off = target == "false" || self.meta.says(Withheld::Unrendered);
        !(is_other_file || is_off || self.meta.is_pageless)
    }

    /// Whether it is there only to send visitors elsewhere, by a key or a template for that.
    pub fn is_redirect(&self) -> bool {
        let fields = &self.meta.fields;
        let templates = ["layout", "template"].into_iter().filter_map(|key| fields.text(key));
        fields
            .keys()
            .chain(templates)
            .any(|name| name.contains("redirect") && !name.ends_with("from"))
    }

    /// Whether its owner hid it. The text of a source that only asks for no page of its own is
    /// meant to stand on other pages.
    pub fn is_hidden(&self) -> bool {
        self.meta.hidden_as().is_some_and(|reason| reason != Withheld::Unrendered)
    }
}

fn first_heading(body: &str) -> Option<String> {
    const LINES_BEFORE: usize = 10;
    let heading = body.lines().take(LINES_BEFORE).find_map(|line| line.strip_prefix("# "))?;
    Some(heading.split("{#").next()?.trim().to_owned())
}

/// Takes the faults that concern `inject`: every error and unreadable file, and the first few
/// doubts. Notes are about values that the site's generator understands.
pub(super) fn faults(entries: &mut [Entry]) -> Vec<Diagnostic> {
    const DOUBTS_SHOWN: usize = 10;
    let (mut faults, mut doubts) = (Vec::new(), Vec::new());
    for entry in entries.iter_mut().filter(|entry| !entry.meta.is_draft()) {
        for fault in std::mem::take(&mut entry.faults) {
            match fault.severity {
                Severity::Note => {}
                Severity::Warning if entry.meta.is_pageless => {}
                Severity::Warning if entry.meta.withheld != Some(Withheld::Unreadable) => {
                    doubts.push(fault)
                }
                _ => faults.push(fault),
            }
        }
    }
    let more = doubts.len().saturating_sub(DOUBTS_SHOWN);
    faults.extend(doubts.into_iter().take(DOUBTS_SHOWN));
    if more > 0 {
        let message = format!("{} about front matter not shown", counted(more, "further warning"));
        faults.push(Diagnostic::warning(message).help("fix those above to see the rest"));
    }
    faults
}

//! Gives pages the fields of their sources, and says what the owner should know.

use std::path::PathBuf;

use super::entry::Entry;
use super::matching::Match;
use crate::Diagnostic;
use crate::built::Page;
use crate::diagnostic::{Place, Severity, counted, sample};
use crate::source::{PageMeta, Withheld};

/// A source, and the page that was built from it.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub source: PathBuf,
    /// The page's file below the output folder, and how it was recognised, as in "its title".
    pub page: Option<(String, &'static str)>,
}

pub(super) fn attach(
    entries: Vec<Entry>,
    matches: &[Match],
    pages: &mut [Page],
    unmatched_is: Severity,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Pairing> {
    let mut findings = Mismatches::default();
    let mut pairings = Vec::new();
    for (entry, found) in entries.into_iter().zip(matches) {
        if let Some(reason) = entry.meta.hidden_as() {
            for &at in found.page.iter().map(|(at, _)| at).chain(hidden_besides(found)) {
                findings.hide(&entry, reason, &mut pages[at]);
            }
        }
        if found.page.is_none() && !is_expected(&entry) {
            continue;
        }
        let page = found.page.map(|(at, how)| (pages[at].file().to_owned(), how));
        pairings.push(Pairing { source: entry.meta.file.clone(), page });
        match found.page {
            Some((at, _)) => pages[at].meta = Some(entry.meta),
            None => findings.miss(&entry, found, pages),
        }
    }
    diagnostics.extend(findings.into_diagnostics(unmatched_is));
    pairings
}

fn hidden_besides(found: &Match) -> impl Iterator<Item = &usize> {
    found.tied.iter().filter(|_| found.page.is_none()).chain(&found.copies)
}

/// Whether a page should have been built from `entry`. Generators leave out drafts, and some also
/// posts of the future.
fn is_expected(entry: &Entry) -> bool {
    let today = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date();
    let is_held_back = entry.meta.date.is_some_and(|date| date >= today) || entry.meta.is_future();
    entry.is_source() && entry.wants_page() && !entry.meta.is_draft() && !is_held_back
}

#[derive(Default)]
struct Mismatches {
    errors: Vec<Diagnostic>,
    built_drafts: Vec<String>,
    unreadable: Vec<String>,
    unmatched: Vec<String>,
    /// Without front matter, as a project's README is.
    unmatched_bare: Vec<String>,
}

impl Mismatches {
    fn hide(&mut self, entry: &Entry, reason: Withheld, page: &mut Page) {
        let file = &entry.meta.file;
        let list = match reason {
            _ if page.meta.is_some() || page.redirect().is_some() => None,
            Withheld::Draft => Some(&mut self.built_drafts),
            Withheld::Unreadable => Some(&mut self.unreadable),
            _ => None,
        };
        list.into_iter()
            .for_each(|list| list.push(format!("{} (from {})", page.file(), file.display())));
        page.meta = Some(PageMeta::withheld(file, reason));
    }

    fn miss(&mut self, entry: &Entry, found: &Match, pages: &[Page]) {
        let name = entry.meta.file.display().to_string();
        // Every page with a hidden source's prose is hidden already. If the source has no prose and
        // no candidate, nothing shows whether its page was built.
        let is_traceless = entry.openings.is_empty() && hidden_besides(found).next().is_none();
        let why = match entry.meta.hidden_as() {
            Some(Withheld::Unreadable) => "has front matter, or inherits some, that cannot be read",
            Some(Withheld::Unsearchable) => "says `search: false`",
            Some(_) if is_traceless => "keeps its page out of search",
            _ if entry.has_front_matter => return self.unmatched.push(name),
            _ => return self.unmatched_bare.push(name),
        };
        let candidates = match sample(found.tied.iter().map(|at| pages[*at].file())) {
            tied if tied.is_empty() => tied,
            tied => format!(" (it may be {tied})"),
        };
        self.errors.push(
            Diagnostic::error(format!("cannot tell which page to keep from agents: {name} {why}"))
                .at(Place::file(&entry.meta.file))
                .help(format!(
                    "state its page's path as `permalink`{candidates}, or if it is no page, \
                     add it to `ignore_sources` in toolmatter.yaml"
                )),
        );
    }

    fn into_diagnostics(self, unmatched_is: Severity) -> Vec<Diagnostic> {
        let listed = |files: &[String], noun, what| {
            (!files.is_empty())
                .then(|| format!("{} {what}: {}", counted(files.len(), noun), sample(files)))
        };
        let drafts = listed(&self.built_drafts, "draft", "built, and hidden from agents only").map(|message| {
            Diagnostic::warning(message)
                .help("visitors can still open a built draft; make the generator leave it out, and build into an empty folder")
        });
        let unreadable = listed(&self.unreadable, "page", "left out for unreadable front matter")
            .map(|message| {
                Diagnostic::warning(message).help("fix the front matter, and run this again")
            });
        let unmatched = listed(&self.unmatched, "source", "matched no built page").map(|message| {
            Diagnostic::warning(message).with_severity(unmatched_is).help(
                "no page gets their fields; state a page's path as `permalink`, or add what is \
                 no page to `ignore_sources` in toolmatter.yaml",
            )
        });
        let bare =
            listed(&self.unmatched_bare, "file", "without front matter matched no built page");
        let summaries = [drafts, unreadable, unmatched, bare.map(Diagnostic::note)];
        summaries.into_iter().flatten().chain(self.errors).collect()
    }
}

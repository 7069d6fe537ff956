//! Files that we may not touch, but that can keep text which the site has withdrawn: those that
//! someone changed after we wrote them, and the compressed twins that hosts serve in a file's place.

use std::path::Path;

use super::content::hash_file;
use super::listing::{FileKind, Listing};
use super::plan::Plan;
use super::record::{COPIES, Purpose, Record};
use super::{Files, refusal};
use crate::Diagnostic;
use crate::paths::{has_extension, is_html, stem};

/// The file that `path` is a compressed twin of.
pub fn original_of(path: &str) -> Option<&str> {
    has_extension(path, &["gz", "br", "zst"]).then(|| stem(path))
}

pub struct Remains<'a> {
    pub files: &'a Files,
    pub folder: &'a Path,
    pub listing: &'a Listing,
    pub record: &'a Record,
    /// Whether a file that we wrote is no longer part of the site.
    pub is_gone: &'a dyn Fn(&str) -> bool,
}

impl<'a> Remains<'a> {
    /// The twins of our scripts and index that are out of date. They are ours to remove.
    pub fn twins_of_tools(&self) -> impl Iterator<Item = &'a str> {
        let twins = self.twins().filter(|(_, original)| self.is_tools(original));
        twins.filter(|(twin, original)| self.is_outdated(twin, original)).map(|(twin, _)| twin)
    }

    /// An error for the files that hold withdrawn text, and warnings for the other stale ones.
    /// `edited` are no longer part of the site, and someone has changed them.
    pub fn audit(&self, edited: &[&str], plan: &Plan) -> Vec<Diagnostic> {
        let (mut withdrawn, mut edited): (Vec<&str>, Vec<&str>) =
            edited.iter().partition(|path| self.holds_withdrawn_text(path));
        edited.retain(|path| self.record.has(path, Purpose::Generated));
        let was_ours = |path: &&&str| self.record.has(path, Purpose::Added);
        withdrawn.extend(
            plan.yielded.iter().filter(was_ours).filter(|it| self.holds_withdrawn_text(it)),
        );
        let mut twins = Vec::new();
        for (twin, original) in self.twins().filter(|(_, original)| !self.is_tools(original)) {
            let is_concerned = self.files.get(original).is_some() || (self.is_gone)(original);
            if is_concerned && self.is_outdated(twin, original) {
                if self.holds_withdrawn_text(original) { &mut withdrawn } else { &mut twins }
                    .push(twin);
            }
        }
        let explain = |mut paths: Vec<&str>, explain: fn(&Path, &[&str]) -> Diagnostic| {
            paths.sort_unstable();
            (!paths.is_empty()).then(|| explain(self.folder, &paths))
        };
        let found = [
            explain(edited, refusal::edited_leftovers),
            explain(twins, refusal::stale_twins),
            explain(withdrawn, refusal::withdrawn_text),
        ];
        found.into_iter().flatten().collect()
    }

    /// Each twin that the run does not bring itself, with its original.
    fn twins(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let files = self.listing.entries().filter(|(_, kind)| *kind == FileKind::File);
        let twins = files.filter_map(|(path, _)| Some((path, original_of(path)?)));
        twins.filter(|(twin, _)| self.files.get(twin).is_none() && self.record.of(twin).is_empty())
    }

    fn is_tools(&self, path: &str) -> bool {
        // The record forgets an index once it is replaced, so an older one is known by its name.
        let is_hash = |name: &str| name.len() == 12 && name.bytes().all(|b| b.is_ascii_hexdigit());
        let folder =
            path.strip_prefix(crate::address::TOOLS_FOLDER).and_then(|it| it.split_once('/'));
        self.record.has(path, Purpose::Runtime)
            || COPIES.contains(&path)
            || folder.is_some_and(|(folder, _)| is_hash(folder))
    }

    fn is_outdated(&self, twin: &str, original: &str) -> bool {
        let modified = |path| self.folder.join(path).metadata().and_then(|it| it.modified()).ok();
        let Some(content) = self.files.get(original) else { return true };
        content.hash().ok() != hash_file(&self.folder.join(original)).ok()
            || modified(twin)
                .and_then(|time| modified(original)?.duration_since(time).ok())
                .is_some_and(|lag| lag.as_secs() > 0)
    }

    /// Whether the file that is now at `path` is a page that has gone, or links to one.
    fn holds_withdrawn_text(&self, path: &str) -> bool {
        let was_page =
            |path: &str| (is_html(path) || has_extension(path, &["md"])) && (self.is_gone)(path);
        let text = || std::fs::read_to_string(self.folder.join(path)).unwrap_or_default();
        was_page(path)
            || self.files.is_withdrawn(path)
            || self.record.files_named_in(&text()).any(|linked| was_page(&linked))
    }
}

//! Links that lead nowhere, and how they are reported.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashSet;

use super::links::Target;
use crate::Diagnostic;
use crate::diagnostic::{Place, counted, sample};

/// This many are shown with their source line. The rest take one line for each file.
const SHOWN_IN_FULL: usize = 20;

pub struct BrokenLink {
    pub written: String,
    pub fault: Fault,
    pub place: Place,
}

#[derive(Clone, Copy)]
pub enum Fault {
    Missing,
    Draft,
    /// The page exists, but not the place in it.
    Anchor,
}

impl Fault {
    pub fn of(target: Target) -> Option<Self> {
        match target {
            Target::Missing => Some(Self::Missing),
            Target::Draft => Some(Self::Draft),
            _ => None,
        }
    }
}

impl BrokenLink {
    pub fn warning(self) -> Diagnostic {
        let (problem, help) = match self.fault {
            Fault::Missing => (
                "leads nowhere",
                "link to a source, as in ../blog/kiln.md, or to an address, as in /blog/kiln/",
            ),
            Fault::Draft => ("leads to a draft", "publish that page, or remove the link"),
            Fault::Anchor => (
                "names an anchor that its page lacks",
                "a heading's anchor is its text in lower case, with hyphens for spaces",
            ),
        };
        let message = format!("broken link: `{}` {problem}", self.written);
        Diagnostic::warning(message).at(self.place).help(help)
    }
}

/// Each link is reported once for each file that has it.
pub fn report(mut links: Vec<BrokenLink>) -> Vec<Diagnostic> {
    let mut seen = HashSet::default();
    links.retain(|link| seen.insert((link.place.file.clone(), link.written.clone())));
    let rest = links.split_off(links.len().min(SHOWN_IN_FULL));
    let mut by_file: BTreeMap<&Path, Vec<&str>> = BTreeMap::new();
    rest.iter().for_each(|link| by_file.entry(&link.place.file).or_default().push(&link.written));
    let lines =
        by_file.iter().map(|(file, links)| format!("{}: {}", file.display(), sample(links)));
    let summary = (!rest.is_empty()).then(|| {
        Diagnostic::warning(counted(rest.len(), "more broken link"))
            .help(lines.collect::<Vec<_>>().join("\n"))
    });
    links.into_iter().map(BrokenLink::warning).chain(summary).collect()
}

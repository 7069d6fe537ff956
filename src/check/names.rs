//! The tools that meet on each page: how many they are, and whether two share a name.

use std::collections::{BTreeMap, BTreeSet};

use super::subject::{Subject, key_of};
use crate::Diagnostic;
use crate::address::page_key;
use crate::diagnostic::{Place, counted, sample};
use crate::quickjs::{ListedTool, OfferedOn};

/// Lighthouse warns about a page with more.
const TOOLS_ON_A_PAGE: usize = 40;

pub fn audit(subject: &Subject) -> Vec<Diagnostic> {
    let offers = Offers::of(subject);
    let mut crowded = Vec::new();
    let mut clashes: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for file in subject.page_files() {
        let names = offers.names_on(file);
        if names.len() > TOOLS_ON_A_PAGE {
            crowded.push((file, names.len()));
        }
        for pair in names.windows(2).filter(|pair| pair[0] == pair[1]) {
            clashes.entry(pair[0].clone()).or_default().insert(file);
        }
    }
    let clashes = clashes.iter().map(|(name, files)| clash(subject, name, files));
    crowding(&crowded).into_iter().chain(clashes).collect()
}

struct Offers<'a> {
    subject: &'a Subject,
    everywhere: Vec<&'a ListedTool>,
    by_page_key: BTreeMap<String, Vec<&'a ListedTool>>,
    with_authored_forms: BTreeSet<&'a str>,
}

impl<'a> Offers<'a> {
    fn of(subject: &'a Subject) -> Self {
        let (mut everywhere, mut by_page_key) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for tool in &subject.tools {
            let OfferedOn::Pages(pages) = &tool.offered_on else {
                everywhere.push(tool);
                continue;
            };
            for key in pages.iter().map(|page| key_of(page)).collect::<BTreeSet<_>>() {
                by_page_key.entry(key).or_default().push(tool);
            }
        }
        let authored = subject.site.report.authored_tools.iter();
        let with_authored_forms = authored.map(|(_, file)| file.as_str()).collect();
        Self { subject, everywhere, by_page_key, with_authored_forms }
    }

    /// The name of each tool that the page at `file` registers, sorted.
    fn names_on(&self, file: &str) -> Vec<String> {
        // A declaration may be about the very form that its author named, so only the finished
        // page tells which form tools there are.
        let ask_the_page = self.with_authored_forms.contains(file);
        let scoped = self.by_page_key.get(&page_key(file)).into_iter().flatten();
        let offered = self.everywhere.iter().chain(scoped);
        let offered = offered.filter(|tool| !(ask_the_page && tool.kind == "form"));
        let mut names: Vec<String> = offered.map(|tool| tool.name.clone()).collect();
        if ask_the_page {
            names.extend(self.subject.attributes(file, "form[toolname]", "toolname"));
        }
        names.sort();
        names
    }
}

fn crowding(pages: &[(&str, usize)]) -> Option<Diagnostic> {
    let most = pages.iter().map(|(_, count)| count).max()?;
    let message = format!(
        "up to {most} tools are offered at once, and agents choose badly among more than {TOOLS_ON_A_PAGE}, on {}: {}",
        counted(pages.len(), "page"),
        sample(pages.iter().map(|(file, _)| file)),
    );
    let help = "merge tools with `filters`, or keep each to its pages with `offer_on`";
    Some(Diagnostic::warning(message).help(help))
}

fn clash(subject: &Subject, name: &str, files: &BTreeSet<&str>) -> Diagnostic {
    let found = Diagnostic::warning(format!(
        "a form's `toolname` clashes with another tool named `{name}`, so the browser rejects one, in {}",
        sample(files)
    ));
    let first = files.first().map(|file| Place::file(subject.location(file)));
    let found = first.into_iter().fold(subject.at_tool(found, name), Diagnostic::at);
    found.help("rename one of the two")
}

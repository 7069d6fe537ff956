//! Words a declaration for items that we found, for their owner to paste.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::Site;
use crate::choose::Public;
use crate::html::Selectors;
use crate::html::items::selector_for;
use crate::parallel;

/// Nobody wants more tools than this.
const MOST_PROPOSALS: usize = 12;

/// The items that we found and that no tool declares.
#[derive(Default)]
pub struct Proposals {
    sections: Vec<Section>,
    selectors: Selectors,
    taken_names: HashSet<String>,
}

/// Neighbouring items with the same subject.
struct Section {
    subject: String,
    key: String,
    /// Whether a tool names the page already.
    is_named: bool,
    /// The page as it was read, since it is changed before anyone asks for a declaration.
    html: Arc<[u8]>,
    nodes: Vec<Range<usize>>,
}

/// Of the names above an item the shortest is the plainest, unless it is a year.
fn subject<'p>(public: &'p Public) -> &'p str {
    let names = public.item.iter().flat_map(|item| item.labels.iter().chain([&item.section]));
    names
        .filter(|it| it.contains(char::is_alphabetic))
        .min_by_key(|it| it.len())
        .map_or("", |it| it)
}

impl Proposals {
    pub(super) fn new(site: &Site, found: &[Public]) -> Self {
        let are_together = |left: &Public, right: &Public| {
            left.page.file() == right.page.file() && subject(left) == subject(right)
        };
        let mut pages: HashMap<&str, Arc<[u8]>> = HashMap::default();
        let runs = found.chunk_by(are_together).filter(|it| it.len() > 1).take(MOST_PROPOSALS);
        let sections = runs.map(|items| {
            let page = items[0].page;
            let mut globs = site.tools.iter().filter_map(|it| it.pages.as_ref());
            Section {
                subject: subject(&items[0]).to_owned(),
                key: page.key.clone(),
                is_named: globs.any(|it| it.matches(&page.key)),
                html: pages.entry(page.file()).or_insert_with(|| page.html().into()).clone(),
                nodes: items
                    .iter()
                    .filter_map(|it| Some(it.item.as_ref()?.nodes.clone()))
                    .collect(),
            }
        });
        Self {
            sections: sections.collect(),
            selectors: site.selectors.clone(),
            taken_names: site.tools.iter().map(|tool| tool.name.clone()).collect(),
        }
    }

    /// A tool for each section, as an entry of `webmcp` in YAML. This parses each page twice more.
    pub fn declarations(&self) -> Vec<String> {
        let find = |it: &Section| selector_for(&it.html, &self.selectors, &it.nodes);
        let selectors = parallel::map(&self.sections, find);
        let mut sections: Vec<_> = self.sections.iter().zip(selectors).collect();
        sections.dedup_by(|next, first| next.0.key == first.0.key && next.1 == first.1);
        // Where no selector fits, a tool that names the page is the best that can be had.
        sections.retain(|(section, selector)| selector.is_some() || !section.is_named);
        // YAML takes JSON's strings.
        let quoted = |text: String| serde_json::Value::from(text);
        let mut taken = self.taken_names.clone();
        let declare = |(Section { subject, key, .. }, selector): (&Section, Option<String>)| {
            let name = free_name(subject, &mut taken);
            let description = quoted(format!("Searches the entries under “{subject}”."));
            let pages = quoted(globset::escape(key));
            let items =
                selector.map(|it| format!("\n    items: {}", quoted(it))).unwrap_or_default();
            format!("  - name: {name}\n    description: {description}\n    pages: {pages}{items}")
        };
        sections.into_iter().map(declare).collect()
    }
}

fn free_name(subject: &str, taken: &mut HashSet<String>) -> String {
    let folded = crate::words::fold(&subject.to_lowercase()).into_owned();
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words = Some(Vec::from_iter(words.take(3)).join("_")).filter(|it| !it.is_empty());
    let name = format!("search_{}", words.as_deref().unwrap_or("items"));
    let mut names = [name.clone()].into_iter().chain((2..).map(|it| format!("{name}_{it}")));
    names.find(|name| taken.insert(name.clone())).unwrap_or_default()
}
